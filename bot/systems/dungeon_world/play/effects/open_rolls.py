"""A roll that can still be aided or interfered with, and what closes it."""

from collections.abc import Callable, Collection

from bot.core.content import Model
from bot.core.play import Decision, close_parent
from bot.core.state import Context, Document
from bot.core.ui import T, Text, bold, change, join
from bot.systems.dungeon_world.content.entries import MoveResult
from bot.systems.dungeon_world.content.terms import Tier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.plan import MovePlan

MOST_UNANSWERED = 5  # per character


class Given(Model):
    """Records what an outcome gave at once, so that it can be taken back if the roll is amended."""

    xp: int = 0
    hold: int = 0
    cover: int = 0
    counters: dict[str, int] = {}  # how far each moved, by name
    boost: str | None = None
    more_boosts: list[str] = []  # the modifiers that the roller's other moves gave

    @property
    def boosts(self) -> list[str]:
        if self.boost:
            return [self.boost, *self.more_boosts]
        return self.more_boosts


class OpenRoll(Document):
    """A roll that has been made, and that aid or interference may still change."""

    KIND = "dungeon_world.roll"
    MOST_ALIKE = MOST_UNANSWERED

    sheet: str
    plan: MovePlan
    faces: list[int]
    given: Given = Given()
    joined: list[str] = []  # the sheets that have had their one try at aid or interference
    followed_up: bool = False  # its further picks have been asked
    final: bool = False  # something that it gave has been used, though a choice may still wait

    @property
    def tier(self) -> Tier:
        return self.plan.tier(self.faces)

    @property
    def grade(self) -> tuple[Tier, int]:
        """Returns the outcome and its hold. If aid leaves both as they were, what the roll gave stands."""
        return self.tier, self.plan.hold(self.faces)

    @property
    def earns_xp(self) -> bool:
        return self.tier == "miss" and self.plan.rule.xp and not self.plan.forced

    @property
    def result(self) -> MoveResult:
        return self.plan.rule.result(self.tier)

    def takes(self, side: str | None) -> bool:
        """Whether the roll can still take that side. Aid and interference each count once, however many join in."""
        counted = any(term.key == side for term in self.plan.terms)
        return not (self.final or self.plan.rule.bare or self.plan.forced or counted)

    def choices(self, ctx: Context) -> list[Decision]:
        return [decision for decision in ctx.all(Decision) if decision.parent == self.id]


def make_final(ctx: Context, sheet: Character, used: Callable[[OpenRoll], bool]) -> None:
    """Marks the character's rolls whose result has been used, so that aid can no longer change them."""
    for roll in ctx.all(OpenRoll):
        if roll.sheet == sheet.id and used(roll):
            roll.final = True


def close_settled(ctx: Context, sheet: Character, move: str | None = None) -> None:
    """Closes the character's rolls that have nothing left to choose: all of them, or those of one move."""
    make_final(ctx, sheet, lambda roll: roll.plan.key == move)
    for roll in ctx.all(OpenRoll):
        if roll.sheet == sheet.id and move in (None, roll.plan.key) and not roll.choices(ctx):
            ctx.remove(roll)


def make_room(ctx: Context, sheet: Character) -> None:
    """Closes the character's settled rolls before a new one, and their oldest unanswered ones past the limit."""
    close_settled(ctx, sheet)
    rolls = ctx.all(OpenRoll)
    for roll in [each for each in rolls if each.sheet == sheet.id][: 1 - MOST_UNANSWERED]:
        ctx.tell(T("dw-lapsed", move=roll.plan.name()))
        close_parent(ctx, roll)
    for roll in rolls:
        if ctx.find(Character, roll.sheet) is None and not roll.choices(ctx):
            ctx.remove(roll)


def spend_modifiers(ctx: Context, sheet: Character, ids: Collection[int]) -> None:
    """Takes those modifiers off the sheet, which makes the rolls that gave them final."""
    keys = [each.key for each in sheet.modifiers if each.id in ids]
    make_final(ctx, sheet, lambda roll: any(key in keys for key in roll.given.boosts))
    sheet.modifiers = [each for each in sheet.modifiers if each.id not in ids]


def spend_point(ctx: Context, sheet: Character, pool: str, on: Text = "") -> None:
    """Spends 1 hold from a pool, which makes the roll that gave it final."""
    points = sheet.hold[pool]
    close_settled(ctx, sheet, pool)
    sheet.lose_hold(pool, 1)
    ctx.tell(join([bold(on), change(T("dw-hold-of", move=sheet.repertoire.label(pool)), points, points - 1)], " · "))


class AfterRoll(Decision):
    """A choice that an outcome brings. Its `parent` is the roll."""

    def roll(self, ctx: Context) -> OpenRoll:
        return ctx.get(OpenRoll, self.parent)
