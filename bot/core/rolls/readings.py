"""A typed line that can be read in several ways, and the buttons that settle which."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.play import Who, handler
from bot.core.state import Context, Document, Policy
from bot.core.ui import Answer, Card, Markup, Mode, Refusal, Reply, Style, T, Text, Tone, join, notice, refuse, spaced

MOST_READINGS = 4  # with the cancel button, one row
KEPT_OPEN = 5  # for each user at a table; an older question gives way
_CANCEL = "cancel"


class Interpretation(NamedTuple):
    """One way to read an unclear line."""

    line: str  # the whole line, retyped so that it has this meaning
    label: Text  # for its button


class Unclear(Refusal):
    """Says that a line has several interpretations. It lists them, unless the command offers them as buttons."""

    def __init__(self, question: Text, readings: Sequence[Interpretation]) -> None:
        self.question = question
        self.readings = readings[:MOST_READINGS]
        super().__init__(join([question, T("readings-retype"), *self.lines()], "\n"))

    def lines(self) -> list[Text]:
        return [spaced(Markup("•"), reading.line) for reading in self.readings]


class OpenReadings(Document):
    """A command that waits for its line to be settled. A subclass holds the command's other options."""

    POLICY = Policy.OFF_RECORD

    lines: list[str] = []

    @abstractmethod
    def run(self, ctx: Context, line: str) -> Reply:
        """Run the command again with this line, checking the caller's rights afresh."""


def offer_readings(ctx: Context, unclear: Unclear, waiting: OpenReadings) -> Reply:
    """Ask which interpretation was meant. It asks in private, since the line may be that of a secret roll."""
    older = ctx.documents.select(OpenReadings, table=ctx.table_id, owner=ctx.user)
    for each in older[: -(KEPT_OPEN - 1)]:
        ctx.remove(each)
    waiting.owner = ctx.user
    waiting.lines = [reading.line for reading in unclear.readings]
    ctx.add(waiting)
    buttons = [choose.button(reading.label, waiting, n, Style.MAIN) for n, reading in enumerate(unclear.readings)]
    card = Card(T("readings-title"), [unclear.question, *unclear.lines()], tone=Tone.LIVE)
    return Reply([card], [*buttons, choose.button(T("cancel"), waiting, _CANCEL)], private=True)


@handler("reading", OpenReadings, Who.SELF)
def choose(ctx: Context, waiting: OpenReadings, answer: Answer) -> Reply:
    if waiting.table != ctx.table_id:
        raise refuse("click-gone")
    ctx.remove(waiting)
    if answer.key == _CANCEL:
        return notice(T("cancelled"), mode=Mode.REPLACE)
    lines = {str(n): line for n, line in enumerate(waiting.lines)}
    if answer.key not in lines:
        raise refuse("click-stale")
    return waiting.run(ctx, lines[answer.key]).in_mode(Mode.SUPERSEDE)
