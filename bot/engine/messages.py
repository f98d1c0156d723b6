"""Turns a reply into messages in one language, each within Discord's limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TypeAlias

from bot.core import limits
from bot.core.ui import (
    MESSAGE_LENGTH,
    ROWS,
    Button,
    Card,
    Control,
    File,
    Input,
    MenuItem,
    Mode,
    Number,
    Panel,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    Tone,
    Upload,
    in_rows,
    join,
    plain,
    shorten,
    to_panels,
    width,
)
from bot.i18n import Language

EMBEDS = 10


@dataclass(frozen=True)
class ShownButton:
    """A button with its label in one language."""

    custom_id: str
    label: str
    style: Style


@dataclass(frozen=True)
class ShownItem:
    """One entry of a menu, in one language."""

    value: str
    label: str
    detail: str
    chosen: bool


@dataclass(frozen=True)
class ShownMenu:
    """A menu of a message or of a form, in one language."""

    custom_id: str
    label: str
    items: Sequence[ShownItem]
    fewest: int
    most: int


@dataclass(frozen=True)
class ShownEntry:
    """A form's text box, in one language."""

    custom_id: str
    label: str
    hint: str
    text: str
    required: bool
    most: int
    long: bool


@dataclass(frozen=True)
class ShownUpload:
    """A form's box for a file, in one language."""

    custom_id: str
    label: str


@dataclass(frozen=True)
class ShownForm:
    """A form in one language."""

    custom_id: str
    title: str
    inputs: Sequence[ShownEntry | ShownMenu | ShownUpload]


Row: TypeAlias = list[ShownButton | ShownMenu]


@dataclass
class Message:
    """One message, ready for Discord or the terminal to send."""

    panels: list[Panel] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    private: bool = False
    mode: Mode = Mode.NEW
    notify: list[int] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    form: ShownForm | None = None
    channel: int | None = None  # an announcement, for another channel than the caller's
    hides_options: bool = False  # it must not be a command's first response, unless it is private


def present(reply: Reply, language: Language) -> list[Message]:
    """Lay a reply out as messages. One that is too long keeps its first and last, and goes whole in a file."""
    if reply.form:
        form, route = reply.form
        inputs = [_input(each, language) for each in form.inputs]
        return [Message(form=ShownForm(route.custom_id, _label(form.title, language, 45), inputs), private=True)]
    pages, files = _pages(reply.cards, language), list(reply.files)
    if len(pages) > limits.REPLY_MESSAGES:
        files.append(_as_file(reply.cards, language))
        # The last page may be the tracker or the question that the controls answer.
        pages = [pages[0], to_panels(Card(lines=[T("reply-in-file")]), language), pages[-1]]
    messages = [Message(page) for page in pages]
    messages[0].mode, messages[0].files = reply.mode, files
    messages[0].hides_options = reply.hides_options
    for row in in_rows(reply.controls):
        if len(messages[-1].rows) == ROWS:
            messages.append(Message())
        messages[-1].rows.append([_control(each, language) for each in row])
    if not reply.private:
        messages[-1].notify = list(dict.fromkeys(reply.notify))
    for message in messages:
        message.private, message.channel = reply.private, reply.channel
    return messages


def _pages(cards: Iterable[Card], language: Language) -> list[list[Panel]]:
    """Share the cards out among messages, and return the panels of each."""
    pages: list[list[Panel]] = [[]]
    for panel in (panel for card in cards for panel in to_panels(card, language)):
        if pages[-1] and not _fit_one_message([*pages[-1], panel]):
            pages.append([])
        pages[-1].append(panel)
    return pages


def _fit_one_message(panels: Sequence[Panel]) -> bool:
    return len(panels) <= EMBEDS and sum(panel.size for panel in panels) <= MESSAGE_LENGTH


def _as_file(cards: Iterable[Card], language: Language) -> File:
    blocks = [join(card.texts(), "\n") for card in cards]
    return File(plain(T("reply-in-file.name"), language), plain(join(blocks, "\n\n"), language).encode())


class Placement(Enum):
    """Where a message goes, beside the one that was clicked."""

    NEW = auto()
    EDIT = auto()
    RETIRE = auto()  # it is posted anew, and the clicked one loses its controls and its live cards


def placement(message: Message, clicked: Sequence[Panel], clicked_private: bool) -> tuple[Placement, Message]:
    """Say where the first message that answers a click goes, and return it as it is to be shown there.

    An `EXTEND` message becomes an edit that keeps the clicked one's results, if one message can hold them all. One that
    mentions someone is posted anew, because an edit notifies nobody.
    """
    if message.mode is Mode.NEW:
        return Placement.NEW, message
    if message.private != clicked_private:
        return Placement.RETIRE, message
    if message.mode is Mode.EXTEND and not message.notify:
        panels = [*(panel for panel in clicked if panel.tone is not Tone.LIVE), *message.panels]
        if _fit_one_message(panels):
            return Placement.EDIT, replace(message, panels=panels)
    if message.mode is Mode.REPLACE or message.private:
        return Placement.EDIT, message
    return Placement.RETIRE, message


def superseded(panels: Sequence[Panel]) -> list[Panel]:
    """Return what stays of a message once a newer one takes over its tracker or question. It is never empty."""
    kept = [panel for panel in panels if panel.tone is not Tone.LIVE]
    return kept or [Panel((panels[0].title if panels else "") or "…")]


def _label(text: Text, language: Language, most: int) -> str:
    return shorten(" ".join(plain(text, language).split()), most)


def _control(control: Control, language: Language) -> ShownButton | ShownMenu:
    if isinstance(control, Button):
        return ShownButton(control.route.custom_id, _label(control.label, language, 80), control.style)
    label, items = _label(control.placeholder, language, 150), _items(control.items, language)
    return ShownMenu(control.route.custom_id, label, items, control.fewest, min(control.most, len(items)))


def _items(items: Iterable[MenuItem], language: Language) -> list[ShownItem]:
    return [
        ShownItem(i.value, _label(i.label, language, 100), _label(i.detail, language, 100), i.chosen) for i in items
    ]


def _input(each: Input, language: Language) -> ShownEntry | ShownMenu | ShownUpload:
    label = _label(each.label, language, 45)
    if isinstance(each, Upload):
        return ShownUpload(each.id, label)
    if isinstance(each, Number):
        each = each.as_text_box()
    if isinstance(each, TextBox):
        hint, text = _label(each.hint, language, 100), plain(each.shown, language)
        return ShownEntry(each.id, label, hint, text, each.required, max(each.most, width(text)), each.long)
    items = _items(each.showing(*each.defaults()).items, language)
    return ShownMenu(each.id, label, items, 0 if each.many else 1, len(items) if each.many else 1)
