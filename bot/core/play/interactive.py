"""Documents that have a card and controls of their own."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.state.context import Context
from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.ui.reply import Card, Mode, Reply
from bot.core.ui.text import Text


@dataclass(frozen=True)
class Awaiting:
    """Whom something open is waiting for."""

    what: Text  # the kind of thing that they owe. A reminder says no more than this, so it gives nothing away
    users: Sequence[int | None]
    since: str  # the action at which this wait began: a new one is reminded of anew
    title: Text = ""  # as the table knows it, if it can be given a deadline

    @property
    def takes_deadline(self) -> bool:
        return bool(self.title)


class Interactive(Document):
    """A fight, a question, a request or a draft: something that can be posted again with working controls."""

    @abstractmethod
    def show(self, ctx: Context) -> Reply | None:
        """The document as it stands, or None if the caller has nothing to see."""

    def waiting(self, ctx: Context) -> list[Text]:
        """Lines for `/table status`, which also offers `show` under the first of them."""
        return []

    def awaits(self, ctx: Context) -> Awaiting | None:
        """For reminders, deadlines and `/recap`."""
        return None

    def before_time(self, ctx: Context) -> Text | None:
        """Why letting time pass should be asked about while this is open."""
        return None

    def time_passes(self, ctx: Context) -> None:
        """Game time has moved on with this still open."""

    def sheet_leaves(self, ctx: Context, sheet: Sheet) -> None:
        """A sheet has left the table with this still open."""


def supersede(ctx: Context, document: Interactive | None, *cards: Card) -> Reply:
    """These cards and, unless it has ended, the document below them, in place of the message clicked."""
    reply = Reply()
    if document and ctx.find(Interactive, document.id):
        reply = document.show(ctx) or reply
    reply.cards[:0] = cards
    reply.mode = Mode.SUPERSEDE
    return reply
