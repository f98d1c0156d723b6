"""Turns a call into a plan, step by step."""

from collections.abc import Sequence

from bot.core.play import CheckRequest, Question, already_asked, table_rule, waiting_on
from bot.core.state import Context
from bot.core.ui import MenuItem, Refusal, T, join, refuse, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import ExtraTargets, ThrowsAnyWeapon
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import GAME, Attack, Stat
from bot.systems.dungeon_world.model.sheet import COINS_PER_WEIGHT, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.downtime import journeys
from bot.systems.dungeon_world.play.moves import declaring, shapes
from bot.systems.dungeon_world.play.moves.additions import ADDITIONS
from bot.systems.dungeon_world.play.moves.choices import Bargain
from bot.systems.dungeon_world.play.moves.offers import offers_for, shared_bonuses
from bot.systems.dungeon_world.play.moves.planner import Planner
from bot.systems.dungeon_world.play.moves.spell_plans import plan_casting
from bot.systems.dungeon_world.play.scene import foe_qualifier, quarries, standing
from bot.systems.dungeon_world.rules.bonuses import add_automatic, other_stats, stats_for
from bot.systems.dungeon_world.rules.details import counts_as_precise
from bot.systems.dungeon_world.rules.first_aid import untreatable
from bot.systems.dungeon_world.rules.plan import Costs

OVERLOAD = 2  # weight over the load that costs only −1
ROLLED_OPENLY = ("death", "journey")  # each is rolled once, and a secret roll counts only when revealed


def plan_move(ctx: Context, sheet: Character, call: CheckRequest) -> Planner:
    planner = Planner(ctx, sheet, call)
    move = planner.plan.rule
    if move.procedure in ROLLED_OPENLY and call.visibility != "public":
        planner.block(refuse("dw-no-secret", move=planner.plan.name()))
    if move.variants:
        _variant(planner)
    if move.attack:
        _attack(planner, move.attack)
    _stat(planner)
    if move.casts:
        plan_casting(planner)
    if move.procedure == "treatment":
        _patient(planner)
    if move.benefits_another:
        _beneficiary(planner)
    if move.adds in ADDITIONS:
        ADDITIONS[move.adds](planner)
    if move.procedure == "death":
        _last_breath(planner)
    if move.procedure == "shape":
        planner.plan.shape = shapes.named_in(call.comment)
    _modifiers(planner)
    if move.declared:
        declaring.declare(planner)
    return planner


def _variant(planner: Planner) -> None:
    plan = planner.plan
    items = [MenuItem(variant.key, variant.label) for variant in plan.rule.variants]
    plan.variant = planner.choose("variant", T("dw-ask-variant", move=plan.name()), items)
    if plan.rule.procedure == "journey":
        clash = journeys.job_clash(planner.ctx, planner.sheet, plan.variant)
        if clash:
            planner.block(clash)


def _attack(planner: Planner, how: Attack) -> None:
    sheet, plan, qualifiers = planner.sheet, planner.plan, planner.call.qualifiers
    weapon = sheet.weapon(how)
    if weapon:
        plan.weapon = weapon.id
    named = [foe for foe in standing(planner.ctx) if foe_qualifier(foe) in qualifiers]
    if named:
        plan.foe, plan.target_name = named[0].id, named[0].name
    elif any(each.startswith("foe") for each in qualifiers):
        planner.block(refuse("dw-foe-gone"))
    candidates = named[:1] or standing(planner.ctx)
    if len(candidates) == 1:
        plan.against = quarries(planner.ctx, [candidates[0].id])
    if plan.rule.all(ThrowsAnyWeapon):
        declaring.hurl(planner)
        return
    if how == "melee":
        return
    if weapon is None and any(item.away for item in sheet.items):
        planner.block(refuse("dw-thrown.none-left", name=sheet.name))
    elif weapon is None:
        planner.block(refuse("dw-no-ranged-weapon", name=sheet.name))
    elif not weapon.has("thrown") and not sheet.carrying("ammo"):
        planner.block(refuse("dw-no-ammo", name=sheet.name))
    elif plan.rule.all(ExtraTargets):
        declaring.buy_targets(planner)


def _declared_stat(planner: Planner, stats: Sequence[Stat]) -> str | None:
    call, plan = planner.call, planner.plan
    if call.answers.get("stat"):
        return call.answers["stat"]
    for typed in call.qualifiers:
        if typed in stats:
            return typed
    if plan.rule.stat_by_weapon:
        weapon = planner.sheet.item(plan.weapon)
        if weapon and counts_as_precise(planner.sheet, weapon):
            return "dex" if planner.sheet.modifier("dex") > planner.sheet.modifier("str") else "str"
        return "dex" if weapon and weapon.has("precise") else "str"
    return None


def _stat(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    move = plan.rule
    if plan.custom and plan.custom.stat is None and plan.entry:  # a spell takes the stat of the move that casts it
        move = plan.entry
    stats = stats_for(sheet, move)
    if not stats:
        return
    declared = _declared_stat(planner, stats)
    plan.stat = next((stat for stat in stats if stat == declared), None)
    if plan.stat is None:
        plan.stat = max(stats, key=sheet.modifier)
        if len(stats) > 1:
            _ask_stat(planner, move, stats)
    plan.add(labels.stat(plan.stat), sheet.modifier(plan.stat))


def _ask_stat(planner: Planner, move: MoveEntry, stats: Sequence[Stat]) -> None:
    sheet = planner.sheet
    conditions = {held.effect.stat: held.effect.when for held in other_stats(sheet, move)}
    items = []
    for stat in stats:
        label = spaced(labels.stat(stat), signed(sheet.modifier(stat)))
        items.append(MenuItem(stat, join([label, conditions.get(stat) or ""], " · ")))
    planner.ask(Question("stat", T("dw-ask-stat", move=planner.plan.name()), items))


def _patient(planner: Planner) -> None:
    patients = []
    for member in party.members(planner.ctx):
        cause = untreatable(planner.sheet, member)
        if cause is None:
            patients.append(member)
        elif member.ref in planner.call.qualifiers:
            raise Refusal(cause)
    if not patients:
        planner.block(refuse("dw-no-patient"))
    elif patient := planner.choose_target(T("dw-ask-patient"), patients):
        planner.plan.injury = patient.body.injury


def _beneficiary(planner: Planner) -> None:
    """Only if named: otherwise it is asked after the roll, once there is something to give."""
    for member in party.members(planner.ctx):
        if member.ref in planner.call.qualifiers:
            planner.plan.target, planner.plan.target_name = member.ref, member.name
            return


def _last_breath(planner: Planner) -> None:
    if planner.sheet.state != "dying":
        planner.block(refuse("dw-not-dying", name=planner.sheet.name))
    bargain = already_asked(planner.ctx, Bargain, planner.sheet)
    if bargain and bargain.awake(planner.ctx):
        planner.block(waiting_on(bargain, T("dw-bargain-first")))


def _modifiers(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    plan.advantage = planner.call.advantage
    plan.extra_dice += planner.call.extra_dice
    if planner.call.modifier:
        plan.add(T("modifier"), planner.call.modifier)
    plan.in_fight = bool(standing(planner.ctx))
    add_automatic(sheet, plan)
    for _, held in shared_bonuses(planner.ctx, sheet, plan):
        if not held.effect.when:
            plan.add(held.source, held.effect.value)
    if plan.stat == "cha" and sheet.visible_scars:
        _scar(planner)
    if not plan.rule.bare and sheet.weight > sheet.load + OVERLOAD:
        _overloaded(planner)
    if not plan.forced:
        _offers(planner)


def _offers(planner: Planner) -> None:
    plan, answer = planner.plan, planner.call.answers.get("bonuses")
    offers = offers_for(planner.ctx, planner.sheet, plan)
    if answer is not None:
        for offer in offers:
            if offer.key in answer.split(","):
                offer.take(plan)
    elif offers:
        items = [MenuItem(offer.key, offer.label) for offer in offers]
        planner.ask(Question("bonuses", join([plan.name(), T("dw-ask-bonuses")], " · "), items, many=True))


def _scar(planner: Planner) -> None:
    effects = {"charm": -1, "threat": -1, "neither": 0}
    if table_rule(planner.ctx, GAME, "scar") == "menacing":
        effects["threat"] = 1
    items = [MenuItem(key, spaced(T(f"dw-ask-intent.{key}"), signed(n) if n else "")) for key, n in effects.items()]
    intent = planner.choose("intent", T("dw-ask-intent"), items) or "neither"
    if effects[intent]:
        planner.plan.add(T("dw-aid-option-scar"), effects[intent])


def _overloaded(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    items = [MenuItem("fail", T("dw-ask-drop.fail"))]
    if sheet.coins >= COINS_PER_WEIGHT + plan.costs.coins:
        items.append(MenuItem("coins", T("dw-ask-drop.item", item=T("dw-coins-count", n=COINS_PER_WEIGHT))))
    heavy = sorted((item for item in sheet.items if item.weight), key=lambda item: -item.weight)
    items += [MenuItem(str(item.id), T("dw-ask-drop.item", item=item.label)) for item in heavy]
    chosen = planner.choose("drop", T("dw-ask-drop", weight=sheet.weight, load=sheet.load), items, sure=False)
    if chosen == "fail":
        plan.forced, plan.costs = "miss", Costs()
    else:
        plan.costs.dropped = chosen or ""
