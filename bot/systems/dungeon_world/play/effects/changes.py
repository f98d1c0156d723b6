"""Small changes to a sheet: modifiers, hold, Cobertura, debilities and plain damage."""

from collections.abc import Iterable

from bot.core import limits
from bot.core.state import Context, Counter
from bot.core.ui import T, Text, bold, change, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.options import Action, Event, GiveHold, GiveModifier, MarkXp, ShiftCounter
from bot.systems.dungeon_world.content.terms import FIGURE, STATS, Stat
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier, Quarry
from bot.systems.dungeon_world.model.sheet import MOST_GIVEN_MODIFIERS, MOST_OWN_MODIFIERS, MOST_POOLS, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.rules.advances import mark_xp


def grant(ctx: Context, sheet: Character, modifier: Modifier) -> bool:
    """Gives a modifier, or updates the one of that key. Returns True only if a new one was added."""
    had = sheet.boost(modifier.key) if modifier.key else None
    if had:
        had.against, had.dice = modifier.against, max(had.dice, modifier.dice)
        if modifier.stacks:
            had.value = max(-FIGURE, min(FIGURE, had.value + modifier.value))
        elif abs(modifier.value) > abs(had.value):
            had.value = modifier.value
        health.tell_of(ctx, Member(sheet), "📌", [had.described()])
        return False
    most = MOST_GIVEN_MODIFIERS if modifier.key else MOST_OWN_MODIFIERS
    if sum(bool(each.key) == bool(modifier.key) for each in sheet.modifiers) >= most:
        ctx.tell(T("dw-too-many-modifiers", name=sheet.name, most=most))
        return False
    health.tell_of(ctx, Member(sheet), "📌", [sheet.add_modifier(modifier).described()])
    return True


def rolled(ctx: Context, formula: str) -> int:
    """Rolls an action's amount, and shows its dice if it has any."""
    result, shown = party.roll_formula(ctx, formula)
    if result.dice:
        ctx.tell(shown)
    return max(0, result.total)


def set_hold(ctx: Context, sheet: Character, pool: str, points: int) -> int:
    """Leaves a pool with that much hold, if the sheet has room for it, and returns how far it moved."""
    before = sheet.hold.get(pool, 0)
    if pool not in sheet.hold and len(sheet.hold) >= MOST_POOLS:
        ctx.tell(T("dw-too-many-pools", most=MOST_POOLS))
        return 0
    sheet.set_hold(pool, points)
    ctx.tell(change(T("dw-hold-of", move=sheet.repertoire.label(pool)), before, sheet.hold.get(pool, 0)))
    return sheet.hold.get(pool, 0) - before


def shift_counter(ctx: Context, sheet: Character, action: ShiftCounter) -> int:
    """Changes a counter, which it adds if the sheet lacks it and has room, and returns how far it really moved."""
    counter = sheet.counter(action.counter)
    if counter is None and len(sheet.counters) >= limits.COUNTERS:
        ctx.tell(T("counter-full", most=limits.COUNTERS))
        return 0
    counter = counter or sheet.add_counter(Counter(name=action.counter))
    before, (result, shown) = counter.value, party.roll_formula(ctx, action.amount)
    counter.set(result.total if action.sets else before + result.total)
    ctx.tell(shown if result.dice else "", change(counter.label, before, counter.value))
    return counter.value - before


def gain(ctx: Context, sheet: Character, actions: Iterable[Action], pool: str, against: Quarry | None = None) -> None:
    """Carries out the actions that change the character's own sheet and ask nothing. It skips any others."""
    for action in actions:
        match action:
            case GiveModifier():
                grant(ctx, sheet, Modifier.of(action.modifier, against))
            case GiveHold():
                kept = 0 if action.sets else sheet.hold.get(pool, 0)
                set_hold(ctx, sheet, pool, kept + rolled(ctx, action.amount))
            case ShiftCounter():
                shift_counter(ctx, sheet, action)
            case MarkXp():
                ctx.tell(mark_xp(sheet, 1))


def fire(ctx: Context, sheet: Character, event: Event) -> None:
    """Gives the character what each of their triggers gives on that event."""
    for held in sheet.triggers(event):
        gain(ctx, sheet, held.effect.do, held.entry)


def shift_cover(ctx: Context, sheet: Character, points: int) -> int:
    """Adds points of Cobertura, or takes them away, and returns how far it really moved."""
    before = sheet.cover
    sheet.cover = max(0, min(FIGURE, before + points))
    ctx.tell(change(T("dw-cover"), before, sheet.cover))
    if not sheet.cover:
        ctx.tell(T("dw-cover.over"))
    return sheet.cover - before


def debilitate(ctx: Context, sheet: Character, stat: Stat) -> None:
    """Gives a debility and, if it is new, any modifier that the character's moves give for one."""
    had = stat in sheet.debilities
    sheet.debilities = [each for each in STATS if each in (*sheet.debilities, stat)]
    health.tell_of(ctx, Member(sheet), "⚠️", [labels.debility(stat)])
    if not had:
        fire(ctx, sheet, "debility")


def cure(sheet: Character, stat: Stat) -> Text:
    sheet.debilities = [each for each in sheet.debilities if each != stat]
    return T("dw-cleared", what=labels.debility(stat))


class Granting(MemberEffect):
    """Gives a character a modifier."""

    KIND = "dungeon_world.granting"

    modifier: Modifier

    def describe(self, ctx: Context) -> Text:
        return self.modifier.described()

    def apply(self, ctx: Context) -> None:
        grant(ctx, self.member(ctx).sheet, self.modifier)


class Curing(MemberEffect):
    """Takes a debility away."""

    KIND = "dungeon_world.curing"

    stat: Stat

    def describe(self, ctx: Context) -> Text:
        return T("dw-cleared", what=labels.debility(self.stat))

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        health.tell_of(ctx, member, "💚", [cure(member.sheet, self.stat)])


class Harm(MemberEffect):
    """Deals damage that is already worked out, and that nobody can defend against."""

    KIND = "dungeon_world.harm"
    BEFORE_TIME = True

    amount: int

    def describe(self, ctx: Context) -> Text:
        return spaced(bold(self.member(ctx).name), T("dw-damage-title", n=self.amount))

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        health.tell_of(ctx, member, "🩸", health.hurt(ctx, member, self.amount))
