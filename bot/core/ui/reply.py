"""What an action answers with, free of any language and of Discord."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any

from bot.core.ui.controls import Control, Route
from bot.core.ui.forms import Form
from bot.core.ui.text import Text


class Tone(StrEnum):
    """Says what kind of news a card brings, which sets its colour."""

    PLAIN = auto()
    GOOD = auto()
    MIXED = auto()
    BAD = auto()
    LIVE = auto()  # a tracker or a question: dropped from its message once that is superseded


class Mode(Enum):
    """What happens to the message that was clicked, if there is one."""

    NEW = auto()  # it stays as it is
    REPLACE = auto()  # it becomes the reply
    SUPERSEDE = auto()  # it loses its controls and live cards, and the reply is posted below
    EXTEND = auto()  # the reply takes the place of its controls and live cards, or else supersedes it


@dataclass(frozen=True)
class Field:
    """A named value on a card."""

    name: Text
    value: Text
    inline: bool = True


@dataclass
class Card:
    """A titled block of text, which Discord shows as an embed."""

    title: Text = ""
    lines: list[Text] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    tone: Tone = Tone.PLAIN
    author: Text = ""
    portrait: str = ""
    footer: Text = ""
    picture: str = ""  # the address of one, shown under the text

    def texts(self) -> list[Text]:
        """Return all its texts, from the top down."""
        fields = [text for each in self.fields for text in (each.name, each.value)]
        return [self.author, self.title, *self.lines, *fields, self.footer]


@dataclass(frozen=True)
class File:
    """A file attached to a reply."""

    name: str
    content: bytes
    alt: str = ""  # what a picture shows, for a screen reader
    in_text: str = ""  # markdown that takes a picture's place where none can be shown


@dataclass(frozen=True)
class Work:
    """A calculation too slow to make other players wait for. It runs in another process, after the commit."""

    function: Callable[..., Any]  # at module level, with picklable arguments
    arguments: tuple[Any, ...]
    then: Callable[[Any], "Reply"]
    otherwise: "Reply | None" = None  # the answer if it fails or the worker is busy; with none, that is an error


@dataclass
class Reply:
    """An action's answer: cards with their controls and files, or a form."""

    cards: list[Card] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    private: bool = False
    mode: Mode = Mode.NEW
    notify: list[int] = field(default_factory=list)  # users to whom the turn or a decision passes
    files: list[File] = field(default_factory=list)
    then: list["Reply"] = field(default_factory=list)
    form: tuple[Form, Route] | None = None
    work: Work | None = None
    channel: int | None = None  # an announcement: posted there, if the bot can, and not where the caller is
    hides_options: bool = False  # the engine sets it: see `Context.carries_secret`
    record: Card | None = None  # what /history shows everyone, when that is not the first public card
    speech: Card | None = None  # someone's post, shown in public before the cards. Nothing stores it

    def in_mode(self, mode: Mode) -> "Reply":
        """Say what this reply does to the message that was clicked, and return it."""
        self.mode = mode
        return self


def notice(*lines: Text, controls: Sequence[Control] = (), mode: Mode = Mode.NEW) -> Reply:
    """Reply with a few lines for the caller alone."""
    return Reply([Card(lines=list(lines))], list(controls), private=True, mode=mode)
