"""The form that writes or corrects an entry of any kind."""

import re
from collections.abc import Callable, Sequence

from bot import i18n
from bot.core import limits
from bot.core.content import Batch, Block, Entry, Figure, Json, Shape, blocks_in, pasted, written
from bot.core.play import RandomTable
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Form,
    Menu,
    MenuItem,
    Pick,
    Reply,
    Route,
    T,
    Text,
    TextBox,
    Words,
    plain,
    require_current,
    width,
)
from bot.engine.handlers import prepared
from bot.features.library.table_reader import read_tables
from bot.i18n import Language

INPUTS = 5  # in one form, as Discord allows
MAIN_FIGURES = INPUTS - 2  # the main form also has the name and the text
_NONE = "-"  # the value of the menu item that leaves a figure unset


class EntryForm:
    """An entry's inputs, one for each of its fields. A form shows its main ones, or those chosen in its `menu`.

    Whatever a form does not show, such as other figures, effects or the other language, stays as it was.
    """

    def __init__(self, kind: type[Entry], language: Language, entry: Entry | None = None, name: str = "") -> None:
        self._kind, self._language, self._entry = kind, language, entry
        figures = {figure.field: figure for figure in kind.figures()}
        first = kind.FORM or [field for field, figure in figures.items() if figure.required]
        self._figures = [figures[field] for field in dict.fromkeys([*first, *figures])]
        inputs = [
            TextBox("name", T("field-name"), self._example("name"), shown=self._plain(entry.name if entry else name)),
            *map(self._input, self._figures),
            self._box("text", T("library-form.text"), self._example("text"), entry.text if entry else "", long=True),
        ]
        # What is too long for a box can be changed only by a pack.
        self._inputs = {each.id: each for each in inputs if width(_as_opened(each)) <= limits.BOX}

    def form(self, chosen: Sequence[str] = ()) -> Form:
        """Make the form of the figures that were chosen in the menu or, with none, the main form."""
        main = ["name", *(figure.field for figure in self._figures[:MAIN_FIGURES]), "text"]
        fields = [field for field in chosen if field in self._inputs] or main
        return Form(self._kind.kind_label(), [each for field, each in self._inputs.items() if field in fields][:INPUTS])

    def menu(self, label: Text, route: Route) -> list[Menu]:
        """Make the menu that picks figures to change. There is none if the main form holds them all."""
        if len(self._figures) <= MAIN_FIGURES:
            return []
        figures = [figure for figure in self._figures if figure.field in self._inputs]
        items = [MenuItem(figure.field, figure.label, self._on_one_line(figure)) for figure in figures]
        return [Menu(label, route, items, most=INPUTS)]

    def _plain(self, text: Text) -> str:
        return plain(text, self._language)

    def _value(self, figure: Figure) -> object:
        if self._entry:
            return figure.of(self._entry)
        if figure.required or figure.nested:
            return None
        return self._kind.model_fields[figure.field].get_default(call_default_factory=True)

    def _on_one_line(self, figure: Figure) -> str:
        return " ".join(self._plain(figure.show(self._value(figure))).split())

    def _example(self, field: str, choices: Sequence[Text] = ()) -> Text:
        """Word a box's example, which is in the kind's message of examples, or else is its first choice or a number."""
        message = f"example-{self._kind.GAME or 'shared'}-{self._kind.KIND}"
        if field != "name":
            message += f".{field}"
        return T("form-example", example=T(message) if i18n.has(message) else next(iter(choices), 2))

    def _box(
        self, field: str, label: Text, hint: Text, shown: Text, *, long: bool = False, required: bool = False
    ) -> TextBox:
        return TextBox(field, label, hint, required=required, most=limits.BOX, long=long, shown=self._plain(shown))

    def _input(self, figure: Figure) -> TextBox | Pick:
        if figure.closed or figure.shape is Shape.FLAG:
            return self._pick(figure)
        value, is_prose = self._value(figure), figure.shape is Shape.PROSE
        hint, shown = self._example(figure.field, list(figure.choices.values())), figure.show(value)
        if figure.many:
            hint = T("library-form.lines" if is_prose else "library-form.commas", example=hint)
        if is_prose and isinstance(value, tuple):
            shown = "\n".join(" ".join(self._plain(row).split()) for row in value)
        return self._box(figure.field, figure.label, hint, shown, long=is_prose, required=figure.required)

    def _pick(self, figure: Figure) -> Pick:
        value, choices = self._value(figure), dict(figure.choices)
        if figure.shape is Shape.FLAG:
            value, choices = "yes" if value else "no", {"yes": T("entry-yes"), "no": T("entry-no")}
        elif self._kind.model_fields[figure.field].default is None:
            value, choices = value or _NONE, {_NONE: "—", **choices}
        chosen = value if isinstance(value, tuple) else (value,)
        items = [MenuItem(key, label, chosen=key in chosen) for key, label in choices.items()]
        return Pick(figure.field, figure.label, items, many=figure.many)

    def submit(
        self, ctx: Context, answer: Answer, then: Callable[[Context, Batch], Reply], stored: Entry | None = None
    ) -> Reply:
        """Read the form and go on with the result. A table's rows may be Markdown, so the worker reads them."""
        if self._kind is RandomTable:
            return prepared(self.read, (answer, stored), then)
        return then(ctx, self.read(answer, stored))

    def read(self, answer: Answer, stored: Entry | None = None) -> Batch:
        """Return the entry as filled in, or its faults. `stored` has the keys of one that was shown with names."""
        require_current(answer, self._inputs.values())
        opened = {field: _as_opened(each) for field, each in self._inputs.items()}
        sent = {field: _as_sent(each, answer) for field, each in self._inputs.items() if field in (answer.fields or ())}
        changed = {field: text for field, text in sent.items() if text != opened[field]}
        typed = opened | changed
        stored = stored or self._entry
        before: Json = written(stored) if stored else {}
        data = dict(before)
        for field in ("name", "text"):
            if field in changed:
                data[field] = self._reworded(field, changed[field])
        batch = Batch()
        if self._kind is RandomTable and "rows" in changed:
            batch = read_tables(pasted(changed.pop("rows"), typed["name"]), typed["dice"])
            if len(batch.entries) != 1 or batch.faults:
                return batch
            table = written(batch.entries.pop())
            data = table | {key: value for key, value in data.items() if key not in ("rows", "dice")}
            changed.pop("dice", None)
        figures = [figure for figure in self._figures if figure.field in changed]
        given = (each for figure in figures for each in self._said(figure, changed[figure.field]))
        said = list({(figure.field, value): (0, figure, value) for _, figure, value in given}.values())
        Block(name=typed["name"], said=said, before=before).add_to(batch, self._kind, data)
        return batch

    def _said(self, figure: Figure, typed: str) -> list[tuple[int, Figure, str]]:
        """List what a box gives. Among tags, `+1 daño` or `peso 2` sets that figure, as it does in a stat block."""
        if not (figure.many and figure.shape is Shape.WORD and re.search("[0-9]", typed)):
            return [(0, figure, typed)]
        tags, figures = [], []
        for part in re.split("[,;]", typed):
            blocks = blocks_in(self._kind, part, figure.field) if re.search("[0-9]", part) else []
            figures += (found := [each for block in blocks for each in block.said])
            tags += [] if found else [part]
        return [(0, figure, ",".join(tags)), *figures]

    def _reworded(self, field: str, typed: str) -> object:
        """Return a name or a text as it was typed, with the other language's wording if the entry has its own."""
        old: Words = getattr(self._entry, field, Words())
        if typed and old.es and old.en and old.es != old.en:
            return {"es": old.es, "en": old.en, self._language: typed}
        return typed


def form_of(ctx: Context, entry: Entry) -> EntryForm:
    """Make an entry's form, with names in place of the keys of the entries that it needs."""
    return EntryForm(type(entry), ctx.caller.language, ctx.library.with_names(entry))


def _as_opened(each: TextBox | Pick) -> str:
    """Return what an input holds when its form opens, written as a stat block would give it."""
    if isinstance(each, TextBox):
        return str(each.shown).strip()
    return _listed([item.value for item in each.items if item.chosen])


def _as_sent(each: TextBox | Pick, answer: Answer) -> str:
    """Return what an input held when its form was sent, written as a stat block would give it."""
    if isinstance(each, TextBox):
        return each.read(answer)
    picked = each.read_all(answer)
    return _listed([item.value for item in each.items if item.value in picked])


def _listed(values: Sequence[str]) -> str:
    return ", ".join(value for value in values if value != _NONE)
