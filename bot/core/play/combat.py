"""What `/combat` needs from a game's fight. Turn order, if there is any, is the game's own."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, TypeAlias

from bot.core.play import decisions
from bot.core.play.checks import CheckRequest
from bot.core.play.interactive import Interactive, supersede
from bot.core.play.story import Aftermath, Story
from bot.core.state import Context, Sheet
from bot.core.ui import Card, Named, Reply, T, Text, Tone

Side: TypeAlias = Literal["party", "foes"]


class Combat(Interactive):
    """A table's one fight. It refers to sheets by id and never copies them."""

    GAME: ClassVar[str]
    ALSO_CHECKS: ClassVar[tuple[str, ...]] = ()  # those `attacks` that a post may mean as a plain check
    DIFFICULTIES: ClassVar[Sequence[Named[int]]] = ()  # words that stand for an attack's modifier

    ambush: Side | None = None  # the side that took the other by surprise
    left_scene: list[str] = []  # the sheets that were marked as away during it

    @property
    @abstractmethod
    def stamp(self) -> str:
        """Return a value that changes when old buttons must stop working, which not every click causes."""

    @abstractmethod
    def begin(self, ctx: Context, party: Sequence[Sheet]) -> None:
        """Bring in these characters, and set up the `ambush` if there is one."""

    @abstractmethod
    def show(self, ctx: Context) -> Reply:
        """Show the tracker, which is a `Tone.LIVE` card with its controls."""

    @abstractmethod
    def waiting(self, ctx: Context) -> list[Text]:
        """Say whose move it is, for `/table status`."""

    def questions(self, ctx: Context) -> list[decisions.Decision]:
        """Return the questions that the fight is waiting on."""
        return [decision for decision in decisions.pending(ctx) if decision.parent == self.id]

    def attacks(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        """Return the weapons and skills that are an attack when a post names them. No key has a dot."""
        return []

    def attackable(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        """Return the foes that a character can attack, or refuse if it is not their turn. It changes nothing."""
        return []

    def attack(self, ctx: Context, sheet: Sheet, call: CheckRequest, foe: str) -> Reply:
        """Make the attack that `call.check` names, as the tracker's controls would."""
        raise NotImplementedError

    def sits_out(self, sheet: Sheet) -> bool:
        """Say whether the fight goes on without waiting for a character, who left the scene during it."""
        return sheet.away and sheet.id in self.left_scene

    def pass_turn(self, ctx: Context, sheet: Sheet) -> None:
        """Give up the turn of a character who has just left the scene, if it is theirs, and play on."""

    def wrap_up(self, ctx: Context) -> None:
        """Do the game's own bookkeeping as the fight ends."""

    def end(self, ctx: Context) -> None:
        self.wrap_up(ctx)
        ctx.make_known(Card(T("combat-ended")))
        decisions.close_parent(ctx, self)
        # The story goes last, since it may start another fight with an NPC whose wounds must be on record by then.
        for each in sorted(ctx.all(Aftermath), key=lambda each: isinstance(each, Story)):
            each.fight_ends(ctx, self)

    def report(self, ctx: Context, title: Text, sheet: Sheet | None = None, tone: Tone = Tone.PLAIN) -> Reply:
        """Replace the message clicked with what was told and, unless the fight is over, the tracker."""
        return supersede(ctx, self, ctx.told_card(title, sheet, tone))
