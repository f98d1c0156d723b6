"""Buttons, menus and forms: each names a handler, a document and its stamp, so all survive a restart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from bot.core.play.interactive import Interactive
from bot.core.state import Context, Document, Sheet, Table
from bot.core.ui import (
    Answer,
    Button,
    Form,
    Menu,
    MenuItem,
    Mode,
    Refusal,
    Reply,
    Route,
    Style,
    T,
    Text,
    notice,
    refuse,
)

D = TypeVar("D", bound=Document)


class Who(Enum):
    """Says who may use a control."""

    OWNER = auto()  # the document's owner, or the GM of its table
    ACTOR = auto()  # the same, for a sheet that must still sit here: the click acts as that character
    SELF = auto()  # its owner alone
    NARRATOR = auto()
    ANYONE = auto()  # the handler checks for itself


@dataclass(frozen=True)
class Clickable(Generic[D]):
    """Where a button, a menu or a form leads, and who may use it. Posted buttons carry `action`, so it never changes.

    A `lasting` control keeps working after its document changes. With `kind=Table` it needs no document.
    """

    action: str
    kind: type[D]
    who: Who
    lasting: bool

    def __post_init__(self) -> None:
        if HANDLERS.setdefault(self.action, self) is not self:
            raise ValueError(f"two handlers are called {self.action}")

    def admit(self, ctx: Context, click: "Click") -> D:
        """Return the document clicked, once the place, the caller and the stamp have all been checked."""
        document = ctx.documents.find(self.kind, click.document)
        if isinstance(ctx.table, self.kind):
            document = ctx.table
        if document is None or not _in_reach(ctx, document):
            raise refuse("click-gone")
        _authorise(ctx, self.who, document)
        if not self.lasting and click.stamp != document.stamp:
            raise stale(document)
        return document

    def route(self, document: D | None = None, argument: str | int = "") -> Route:
        return Route(self.action, document, str(argument))

    def button(
        self,
        label: Text,
        document: D | None = None,
        argument: str | int = "",
        style: Style = Style.OTHER,
        *,
        new_row: bool = False,
    ) -> Button:
        return Button(label, self.route(document, argument), style, new_row)

    def menu(self, placeholder: Text, document: D | None, items: Sequence[MenuItem], argument: str | int = "") -> Menu:
        return Menu(placeholder, self.route(document, argument), items)

    def form(self, form: Form, document: D | None = None, argument: str | int = "") -> Reply:
        """Open a form whose answers come to this handler."""
        return Reply(form=(form, self.route(document, argument)))


@dataclass(frozen=True)
class Handler(Clickable[D]):
    """A click that a plain function answers."""

    run: Callable[[Context, D, Answer], Reply]


HANDLERS: dict[str, Clickable[Any]] = {}


def handler(
    action: str, kind: type[D], who: Who, *, lasting: bool = False
) -> Callable[[Callable[[Context, D, Answer], Reply]], Handler[D]]:
    """Register a function as the handler of the clicks that carry `action`."""
    return lambda run: Handler(action, kind, who, lasting, run)


@dataclass(frozen=True)
class Click:
    """The four parts of a control's `custom_id`."""

    action: str
    document: str
    stamp: str
    argument: str

    @classmethod
    def read(cls, custom_id: str) -> "Click":
        action, _, rest = custom_id.partition(":")
        document, _, rest = rest.partition(":")
        stamp, _, argument = rest.partition(":")
        return cls(action, document, stamp, argument)


def _in_reach(ctx: Context, document: Document) -> bool:
    """Say whether a document is at this table, or is the caller's own and of a kind that goes with them."""
    return document.table == ctx.table_id or (document.owner == ctx.user and not document.LOAD_ON_CLICK)


def _authorise(ctx: Context, who: Who, document: Document) -> None:
    if who is Who.NARRATOR or (who is Who.OWNER and document.owner is None):
        ctx.require_narrator()
    elif who is Who.OWNER:
        ctx.require_control(document)
    elif who is Who.ACTOR:
        ctx.act_as(ctx.get(Sheet, document.id))
    elif who is Who.SELF and document.owner != ctx.user:
        raise refuse("click-personal")


def stale(document: Document) -> Refusal:
    """Make the refusal for an outdated control, with a button that shows the document as it is now."""
    if isinstance(document, Interactive):
        return Refusal(T("click-stale"), [show.button(T("show-current"), document)])
    return refuse("click-stale")


@handler("show", Interactive, Who.ANYONE, lasting=True)
def show(ctx: Context, document: Interactive, _: Answer) -> Reply:
    if document.table == ctx.table_id and (reply := document.show(ctx)):
        return reply
    raise refuse("click-gone")


@handler("cancel", Table, Who.ANYONE, lasting=True)
def cancel(ctx: Context, table: Table, _: Answer) -> Reply:
    """Dismiss a private confirmation, which only its reader can click."""
    return notice(T("cancelled"), mode=Mode.REPLACE)
