"""What some moves have their player settle before the dice: an effect and an ally, more targets, a weapon."""

from bot.core.state import Context
from bot.core.ui import MenuItem, T, refuse
from bot.systems.dungeon_world.content.effects import DoublePick
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.moves.planner import Planner
from bot.systems.dungeon_world.rules.bonuses import fits

ELSE = "else"  # someone who has no sheet
MOST_EXTRA_TARGETS = 8


def _can_benefit(member: Member, options: list[MoveOption]) -> bool:
    """A follower holds no modifiers."""
    if member.follower and all(option.modifiers for option in options):
        return False
    return member.body.state != "dead"


def allies(ctx: Context, sheet: Character, options: list[MoveOption]) -> list[Member]:
    return [each for each in party.members(ctx) if each.body is not sheet and _can_benefit(each, options)]


def declare(planner: Planner) -> None:
    """After the modifiers, which may have added picks."""
    plan, sheet = planner.plan, planner.sheet
    options = plan.rule.options_of(plan.rule.strong.options)
    for place in range(min(len(options), plan.rule.strong.picks + plan.extra_picks)):
        items = [MenuItem(option.key, option.label) for option in options if option.key not in plan.declared]
        question = T("dw-declare.another" if place else "dw-declare", move=plan.name())
        if chosen := planner.choose(f"effect{place}", question, items):
            plan.declared.append(chosen)
    declared = plan.rule.options_of(plan.declared)
    if any(fits(plan, held.effect.applies) for held in sheet.effects(DoublePick)):
        items = [MenuItem(f"{option.key}*", option.label) for option in declared if option.effects]
        plan.doubled = (planner.choose("doubled", T("dw-declare.doubled"), items) or "").removesuffix("*")
    if not plan.target:
        names = {each.ref: each.name for each in allies(planner.ctx, sheet, declared)}
        items = [*(MenuItem(ref, name) for ref, name in names.items()), MenuItem(ELSE, T("dw-boon.else"))]
        plan.target = planner.choose("target", T("dw-boon"), items) or ""
        plan.target_name = names.get(plan.target, "")


def buy_targets(planner: Planner) -> None:
    """The arrows that are nearest to running out go first."""
    sheet, plan = planner.sheet, planner.plan
    quivers = sorted((item for item in sheet.items if item.has("ammo")), key=lambda item: item.uses)
    ammo = [item.id for item in quivers for _ in range(item.uses or item.quantity)][:MOST_EXTRA_TARGETS]
    weapon = sheet.item(plan.weapon)
    if not ammo or (weapon and weapon.has("thrown")):
        planner.block(refuse("dw-no-ammo", name=sheet.name))
    items = [MenuItem(f"more{n}", T("dw-declare.targets", n=n + 1, ammo=n)) for n in range(1, len(ammo) + 1)]
    chosen = planner.choose("more", T("dw-declare.how-many"), items) or "more0"
    plan.extra_targets = int(chosen.removeprefix("more"))
    for item in ammo[: plan.extra_targets]:
        plan.costs.use(item)


def hurl(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    weapons = {f"w{item.id}": item for item in sheet.items if item.attacks("melee") and item.at_hand}
    if not weapons:
        planner.block(refuse("dw-declare.no-weapon", name=sheet.name))
    items = [MenuItem(key, item.label) for key, item in weapons.items()]
    weapon = weapons.get(planner.choose("weapon", T("dw-declare.weapon"), items) or "")
    plan.weapon, plan.hurled = weapon.id if weapon else None, True
