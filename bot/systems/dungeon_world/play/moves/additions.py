"""What a move adds to its dice in place of a stat."""

from collections.abc import Callable

from bot.core.ui import MenuItem, T, refuse, signed, spaced
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.moves.cover import not_started
from bot.systems.dungeon_world.play.moves.planner import Planner
from bot.systems.dungeon_world.rules.cover import starting_cover
from bot.systems.dungeon_world.views.outcomes import outcome_of

FEAST = 100  # coins
MOST_FEASTS = 9


def _bond(planner: Planner) -> None:
    ctx, sheet, plan = planner.ctx, planner.sheet, planner.plan
    if sheet.id in planner.call.qualifiers:
        raise refuse("dw-not-oneself")
    others = [Member(each) for each in ctx.all(Character) if each is not sheet and each.state != "dead"]
    if not others:
        planner.block(refuse("dw-nobody-to-aid"))
    other = planner.choose_target(T("dw-ask-whom", move=plan.name()), others)
    if other is None:
        return
    plan.add(T("dw-bonds"), sheet.bonds_with(other.sheet))
    rolls = [roll for roll in ctx.all(OpenRoll) if roll.sheet == other.ref and roll.takes(plan.variant)]
    items = [MenuItem(roll.id, outcome_of(roll.plan, roll.faces).title) for roll in reversed(rolls)]
    chosen = planner.choose("roll", T("dw-ask-roll"), [*items, MenuItem("next", T("dw-ask-roll.next"))])
    if chosen != "next":
        plan.amends = chosen
    if planner.call.answers.get("roll", chosen) != chosen:
        planner.block(refuse("dw-too-late"))
    if any(roll.id == chosen and sheet.id in roll.joined for roll in rolls):
        planner.block(refuse("dw-joined-already", name=sheet.name))


def _cover(planner: Planner) -> None:
    sheet = planner.sheet
    if not sheet.cover:
        planner.block(not_started(sheet))
    planner.plan.add(T("dw-cover"), sheet.cover or starting_cover(sheet))


def _luck(planner: Planner) -> None:
    planner.plan.add(T("dw-luck"), planner.sheet.luck)
    for item in planner.sheet.items:
        if item.luck:
            planner.plan.add(item.label, item.luck)


def _loyalty(planner: Planner) -> None:
    followers = [member for member in party.members(planner.ctx) if member.follower]
    named = [member for member in followers if member.ref in planner.call.qualifiers]
    for member in named:
        if not member.body.active:
            raise refuse("dw-follower.cannot-obey", name=member.name)
    candidates = [member for member in followers if member.body.active]
    own = [member for member in candidates if member.sheet is planner.sheet]
    if own and not named:
        candidates = own
    chosen = planner.choose_target(T("dw-ask-whom", move=planner.plan.name()), candidates)
    if chosen is None or chosen.follower is None:
        return
    planner.plan.add(T("dw-loyalty"), chosen.follower.loyalty)
    if chosen.follower.unpaid:
        planner.plan.add(T("dw-hire.unpaid"), -1)
    if chosen.follower.mood:
        planner.plan.add(T("dw-hire.mood"), chosen.follower.mood)
    for item in chosen.sheet.items:
        if item.entry and item.entry.loyalty:
            planner.plan.add(item.label, item.entry.loyalty)


def _coins(planner: Planner) -> None:
    coins = planner.sheet.coins
    if coins < FEAST:
        planner.block(refuse("dw-feast-costs", cost=FEAST, has=coins))
    bonuses = range(min(coins // FEAST, MOST_FEASTS))
    items = [MenuItem(str(n), spaced(T("dw-coins-count", n=FEAST * (n + 1)), signed(n))) for n in bonuses]
    extra = int(planner.choose("coins", T("dw-ask-coins"), items) or 0)
    planner.plan.costs.coins = FEAST * (extra + 1)
    planner.plan.add(T("dw-coins"), extra)


ADDITIONS: dict[str | None, Callable[[Planner], None]] = {
    "bond": _bond,
    "cover": _cover,
    "luck": _luck,
    "loyalty": _loyalty,
    "coins": _coins,
}
