"""Draws cards, buttons and menus with rich."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from bot.core import ui
from bot.core.state import SCHEME
from bot.core.ui import Panel, Style, T
from bot.discord_io.widgets import COLOURS
from bot.engine.messages import Message, ShownButton, ShownMenu
from bot.i18n import Language
from bot.terminal.channel import Pressable
from bot.terminal.markdown import Markdown, literal
from bot.terminal.roster import Roster

WIDEST = 100
NARROWEST_COLUMN = 22
NUMBERS = {Style.MAIN: "bright_blue", Style.OTHER: "yellow", Style.GOOD: "green", Style.DANGER: "red"}


class Screen:
    """Prints messages and numbered controls in the player's language."""

    def __init__(self, console: Console, roster: Roster, language: Language) -> None:
        self.console, self.language = console, language
        self._markdown = Markdown(
            lambda kind, number: self.plain(roster.name(kind, number)), console.color_system is not None
        )

    @property
    def _width(self) -> int:
        return min(self.console.width, WIDEST)

    def plain(self, text: ui.Text) -> str:
        return ui.plain(text, self.language)

    def say(self, text: ui.Text, style: str = "") -> None:
        self.console.print(self._markdown(ui.render(text, self.language), style), width=self._width)

    def refuse(self, text: ui.Text) -> None:
        self.say(ui.spaced(ui.Markup("⛔"), text))

    def message(self, message: Message, reader: ui.Text) -> None:
        self.console.print()
        if message.private:
            self.say(T("play-private", player=reader), "dim")
        if message.notify:
            self.say(ui.spaced(ui.Markup("🔔"), *map(ui.mention, message.notify)))
        for place, panel in enumerate(message.panels):
            if place:
                self.console.print()
            self._card(panel)

    def _card(self, panel: Panel) -> None:
        """Print a card with a bar down its left. It has no box, since terminals disagree on the width of emoji."""
        bar = Segment("▌ ", self.console.get_style(f"#{COLOURS[panel.tone]:06x}"))
        options = self.console.options.update_width(self._width - 2)
        lines = self.console.render_lines(Group(*self._parts(panel)), options, pad=False)
        self.console.print(Segments(each for line in lines for each in (bar, *line, Segment.line())))

    def _parts(self, panel: Panel) -> Iterator[RenderableType]:
        if panel.author:
            yield literal(panel.author, "italic")
        if panel.title:
            yield self._markdown(panel.title, f"bold #{COLOURS[panel.tone]:06x}")
        if panel.description:
            yield self._markdown(panel.description)
        across = max(1, min(3, self._width // NARROWEST_COLUMN))
        for inline, fields in groupby(panel.fields, lambda field: field[2]):
            cells = [self._field(name, value) for name, value, _ in fields]
            for block in [self._columns(cells, across)] if inline else cells:
                yield Text()
                yield block
        if panel.picture:
            yield literal(f"🖼 {panel.picture.removeprefix(SCHEME)}", "dim")
        if panel.footer:
            yield literal(panel.footer, "dim")

    def _field(self, name: str, value: str) -> Text:
        heading = [self._markdown(name, "bold")] if name.strip("\u200b") else []
        return Text("\n").join([*heading, self._markdown(value)])

    def _columns(self, cells: Sequence[Text], across: int) -> RenderableType:
        grid = Table.grid(padding=(0, 3, 0, 0))
        for _ in cells[:across]:
            grid.add_column(overflow="fold")
        for start in range(0, len(cells), across):
            if start:
                grid.add_row()
            grid.add_row(*cells[start : start + across])
        return grid

    def offers(self, offers: Sequence[Pressable], first: int = 1) -> None:
        """Print the numbered controls. Buttons flow along the line, and each menu has its own heading."""
        for menu, run in groupby(enumerate(offers, first), lambda pair: _menu(pair[1])):
            numbered = list(run)
            if menu:
                self._menu_heading(menu)
            entries = [self._entry(number, offer) for number, offer in numbered]
            detailed = any(offer.item and offer.item.detail for _, offer in numbered)
            self._flow(entries, "  " if menu else "", one_a_line=detailed)

    def _menu_heading(self, menu: ShownMenu) -> None:
        several = T("play-several", fewest=menu.fewest, most=menu.most) if menu.most > 1 else ""
        self.say(ui.spaced(ui.Markup("  ▾"), ui.bold(menu.label), several))

    def _entry(self, number: int, offer: Pressable) -> Text:
        colour = NUMBERS[offer.control.style if isinstance(offer.control, ShownButton) else Style.OTHER]
        label = self.plain(T("play-none")) if _menu(offer) and not offer.item else offer.label
        entry = Text.assemble((f"[{number}] ", f"bold {colour}"), literal(label))
        if offer.item and offer.item.chosen:
            entry.append(" ✓", "green")
        if offer.item and offer.item.detail:
            entry.append(literal(f" · {offer.item.detail}", "dim"))
        return entry

    def _flow(self, entries: Sequence[Text], indent: str, *, one_a_line: bool) -> None:
        lines: list[Text] = []
        for entry in entries:
            if not lines or one_a_line or lines[-1].cell_len + entry.cell_len + 2 > self._width:
                lines.append(Text(indent))
            lines[-1].append("  ").append(entry)
        self.console.print(*lines, sep="\n", width=self._width)

    def earlier(self, message: Message) -> None:
        """Print a heading that names an earlier message, whose controls come next."""
        panel = message.panels[-1] if message.panels else Panel()
        title = panel.title or panel.description.partition("\n")[0]
        self.say(ui.spaced(ui.Markup("↑"), ui.join([panel.author, ui.Markup(title)], " · ")), "dim")


def _menu(offer: Pressable) -> ShownMenu | None:
    return offer.control if isinstance(offer.control, ShownMenu) else None
