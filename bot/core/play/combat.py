"""What `/combat` needs from a game's fight. Turn order, if there is any, is the game's own."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from bot.core import limits
from bot.core.play import decisions
from bot.core.play.interactive import Interactive, supersede
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.forms import Answer, Form
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Reply, Tone
from bot.core.ui.text import Text


class Combat(Interactive):
    """One per table. It refers to sheets by id and never copies them."""

    GAME: ClassVar[str]
    FOE_FORM: ClassVar[Form]

    @property
    @abstractmethod
    def stamp(self) -> str:
        """Changes when old buttons must stop working, and not when one player's click leaves another's valid."""

    @abstractmethod
    def begin(self, ctx: Context) -> None:
        """Bring in the party."""

    def add_foes(self, ctx: Context, answer: Answer) -> None:
        """Read `FOE_FORM`'s answers, and `ctx.tell` the table what it may know."""

    @abstractmethod
    def show(self, ctx: Context) -> Reply:
        """The tracker: a `Tone.LIVE` card and its controls."""

    @abstractmethod
    def waiting(self, ctx: Context) -> list[Text]:
        """Whose move it is, for `/table status`."""

    def questions(self, ctx: Context) -> list[decisions.Decision]:
        """Those that the fight is waiting on."""
        return [decision for decision in decisions.pending(ctx) if decision.parent == self.id]

    def wrap_up(self, ctx: Context) -> None:
        """Bookkeeping when the fight ends."""

    def end(self, ctx: Context) -> None:
        self.wrap_up(ctx)
        decisions.close_parent(ctx, self)

    def report(self, ctx: Context, title: Text, sheet: Sheet | None = None, tone: Tone = Tone.PLAIN) -> Reply:
        """What was told, and below it the tracker unless the fight is over. It supersedes the message clicked."""
        return supersede(ctx, self, ctx.told_card(title, sheet, tone))


def foe_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """`count` names for new foes, numbered where one would repeat. `taken` holds the foes already in the fight."""
    used = list(taken)
    if len(used) + count > limits.FOES:
        raise refuse("too-many-foes", most=limits.FOES)
    if count == 1 and name not in used:
        return [name]
    numbered = (f"{name[: limits.NAME - 3]} {n}" for n in range(2 if name in used else 1, 2 * limits.FOES + 2))
    return [each for each in numbered if each not in used][:count]
