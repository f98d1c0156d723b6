"""Documents that have a card and controls of their own."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.state import Context, Document, Sheet
from bot.core.ui import Card, Mode, Reply, Text


@dataclass(frozen=True)
class Awaiting:
    """Says whom an open fight, question or request is waiting for."""

    what: Text  # the kind of thing that they owe. A reminder says no more than this, so it gives nothing away
    users: Sequence[int | None]
    since: str  # the action at which this wait began; each new wait gets its own reminder
    title: Text = ""  # its public name, if it has one
    phase: str = ""  # the turn or step that is awaited. A deadline lasts until this changes, whoever answers meanwhile


class Interactive(Document):
    """A fight, a question, a request or a draft: something that can be posted again with working controls."""

    @abstractmethod
    def show(self, ctx: Context) -> Reply | None:
        """Show the document as it stands, or return None if the caller has nothing to see."""

    def waiting(self, ctx: Context) -> list[Text]:
        """Return its lines for `/table status`, which labels a button for `show` with the first of them."""
        return []

    def awaits(self, ctx: Context) -> Awaiting | None:
        """Say whom it is waiting for, which reminders, deadlines and `/recap` need to know."""
        return None

    def before_time(self, ctx: Context) -> Text | None:
        """Return a warning, if the narrator should confirm before time passes with this still open."""
        return None

    def time_passes(self, ctx: Context) -> None:
        """React to game time moving on while this is still open."""

    def sheet_leaves(self, ctx: Context, sheet: Sheet) -> None:
        """React to a sheet leaving the table while this is still open."""


def supersede(ctx: Context, document: Interactive | None, *cards: Card) -> Reply:
    """Replace the message clicked with these cards and, unless it has ended, the document below them."""
    reply = Reply()
    if document and ctx.find(Interactive, document.id):
        reply = document.show(ctx) or reply
    reply.cards[:0] = cards
    return reply.in_mode(Mode.SUPERSEDE)
