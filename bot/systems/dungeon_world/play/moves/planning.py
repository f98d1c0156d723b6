"""Turns a request for a move into a plan, and finds the first thing that must be asked before the dice."""

from collections.abc import Callable, Iterator, Sequence

from bot.core import limits
from bot.core.play import CheckRequest, Question, table_rule
from bot.core.state import Context, sheet_lookup
from bot.core.ui import MenuItem, Refusal, T, Text, join, refuse, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import RollBonus
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.options import Heal
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import GAME, AttackKind, Stat
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import Held
from bot.systems.dungeon_world.model.sheet import COINS_PER_WEIGHT, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import find_written
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.followers import roster
from bot.systems.dungeon_world.play.gm_screen import steadings
from bot.systems.dungeon_world.play.moves.cover import not_started
from bot.systems.dungeon_world.play.party import foe_qualifier, quarries, standing_foes
from bot.systems.dungeon_world.play.spells import grimoire, targets
from bot.systems.dungeon_world.play.spells.targets import Targets
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.bonuses import (
    RollOffer,
    add_automatic,
    fits,
    other_stats,
    own_offers,
    starting_cover,
    stats_for,
)
from bot.systems.dungeon_world.rules.healing import require_healable
from bot.systems.dungeon_world.rules.plan import AimedSpell, Costs, MovePlan
from bot.systems.dungeon_world.rules.traits import counts_as_precise
from bot.systems.dungeon_world.views.moves import outcome_of

OVERLOAD = 2  # weight over the load that costs only −1

FEAST = 100  # coins
MOST_FEASTS = 9

MOST_EXTRA_TARGETS = 8


class Planner:
    """Holds a plan in the making, with its first open question and its first obstacle.

    Planning raises a refusal only for what was typed. Anything else that stands in the way is kept as the `obstacle`,
    so that `/odds` can still answer.
    """

    def __init__(self, ctx: Context, sheet: Character, call: CheckRequest) -> None:
        self.ctx, self.sheet, self.call = ctx, sheet, call
        self.question: Question | None = None
        self.obstacle: Refusal | None = None
        self.plan = self._which_move()

    def block(self, obstacle: Refusal) -> None:
        self.obstacle = self.obstacle or obstacle

    def ask(self, question: Question) -> None:
        self.question = self.question or question

    def choose(self, key: str, text: Text, items: Sequence[MenuItem], *, sure: bool = True) -> str | None:
        """Returns what was answered or typed or, if `sure`, the only item. Otherwise it asks and returns None."""
        values = [item.value for item in items]
        for given in (self.call.answers.get(key), *self.call.qualifiers):
            if given in values:
                return given
        if sure and len(values) == 1:
            return values[0]
        if items:
            self.ask(Question(key, text, items[: limits.MENU]))
        return None

    def choose_target(self, text: Text, among: Sequence[Member]) -> Member | None:
        """Chooses one of those members as the plan's target, or asks which."""
        # A comment may be a misspelt name, so then even a lone candidate is confirmed.
        ref = self.choose("target", text, party.member_items(among), sure=not self.call.comment)
        for member in among:
            if member.ref == ref:
                self.plan.target, self.plan.target_name = member.ref, member.name
                return member
        return None

    def _which_move(self) -> MovePlan:
        repertoire = self.sheet.repertoire
        move = repertoire.get(self.call.check)
        if move and move.casts:
            return self._casting(move, self._which_spell())
        if move:
            return MovePlan.of(move)
        if spells.listed(self.sheet, self.call.check):
            return self._casting(self._casting_move(), self.call.check)
        custom = find_written(self.ctx, self.sheet, self.call.check)
        if custom is None:
            raise refuse("check-gone", name=self.sheet.name)
        if custom.spell_level is None:
            return MovePlan.of(None, custom)
        if not custom.prepared:
            self.block(refuse("dw-not-prepared", name=custom.name))
        return MovePlan.of(self._casting_move(), custom)

    def _casting_move(self) -> MoveEntry:
        repertoire, usual = self.sheet.repertoire, TABLES.usual_moves.casting
        move = repertoire.casting or repertoire.get(usual)
        return move or MoveEntry.model_validate({"key": usual, "name": repertoire.label(usual), "adds": "nothing"})

    def _which_spell(self) -> str:
        """Returns the key of the spell to cast, asking if need be. Cantrips go last in the question."""
        everything = sorted(spells.castable(self.sheet), key=lambda spell: not spell.cost)
        for spell in everything:
            if spell.key in self.call.qualifiers:
                return spell.key
        items = [MenuItem(spell.key, spell.label) for spell in everything if spell.prepared][: limits.MENU - 1]
        if not items:
            return ""
        return self.choose("spell", T("dw-ask-spell"), [*items, MenuItem("other", T("dw-ask-spell.other"))]) or ""

    def _casting(self, move: MoveEntry, key: str) -> MovePlan:
        for spell in spells.castable(self.sheet):
            if spell.key == key and not spell.prepared:
                self.block(refuse("dw-not-prepared", name=spell.label))
        plan = MovePlan.of(move, next((each for each in self.sheet.spells if str(each.id) == key), None))
        if entry := spells.listed(self.sheet, key):
            plan.spell = AimedSpell.of(entry)
        return plan


def plan_move(planner: Planner, by_procedure: Callable[[Planner], None]) -> None:
    """Works out everything about a move but its dice, and changes nothing else."""
    plan, move = planner.plan, planner.plan.rule
    if move.variants:
        items = [MenuItem(variant.key, variant.label) for variant in move.variants]
        plan.variant = planner.choose("variant", T("dw-ask-variant", move=plan.name()), items)
    if move.attack:
        _attack(planner, move.attack)
    _stat(planner)
    if move.casts:
        _spell(planner)
    by_procedure(planner)
    if move.benefits_another:
        _beneficiary(planner)
    if move.counter:
        counter = planner.sheet.counter(move.counter)
        plan.add(counter.label if counter else move.counter, counter.value if counter else 0)
    if move.adds in ADDITIONS:
        ADDITIONS[move.adds](planner)
    _modifiers(planner)
    if move.declared:
        _declare(planner)


def _attack(planner: Planner, how: AttackKind) -> None:
    """Settles an attack's weapon, target and ammo."""
    sheet, plan, qualifiers = planner.sheet, planner.plan, planner.call.qualifiers
    weapon = sheet.weapon(how)
    if weapon:
        plan.weapon = weapon.id
    named = [foe for foe in standing_foes(planner.ctx) if foe_qualifier(foe) in qualifiers]
    if named:
        plan.foe, *plan.more_foes = (foe.id for foe in named)
        plan.target_name = ", ".join(foe.name for foe in named)
    elif any(each.startswith("foe") for each in qualifiers):
        planner.block(refuse("dw-foe-gone"))
    candidates = named or standing_foes(planner.ctx)
    if len(candidates) == 1:
        plan.against = quarries(planner.ctx, [candidates[0].id])
    if plan.rule.follows("throws_any_weapon"):
        _hurl(planner)
        return
    if how == "melee":
        return
    if weapon is None and any(item.away for item in sheet.items):
        planner.block(refuse("dw-thrown.none-left", name=sheet.name))
    elif weapon is None:
        planner.block(refuse("dw-no-ranged-weapon", name=sheet.name))
    elif not weapon.has("thrown") and not sheet.carrying("ammo"):
        planner.block(refuse("dw-no-ammo", name=sheet.name))
    elif plan.rule.follows("extra_targets"):
        _buy_targets(planner)


def _declared_stat(planner: Planner, stats: Sequence[Stat]) -> str | None:
    """Returns the stat that the player named or that the weapon calls for, if any."""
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


def move_with_stats(plan: MovePlan) -> MoveEntry:
    """Returns the entry that says what is rolled. A written spell with no stat takes that of its casting move."""
    if plan.entry and not (plan.custom and plan.custom.stat):
        return plan.entry
    return plan.rule


def _stat(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    move = move_with_stats(plan)
    stats = stats_for(sheet, move)
    if not stats:
        return
    declared = _declared_stat(planner, stats)
    plan.stat = next((stat for stat in stats if stat == declared), None)
    if plan.stat is None and len(stats) > 1:
        conditions = {held.effect.stat: held.effect.when for held in other_stats(sheet, move)}
        items = []
        for stat in stats:
            label = spaced(labels.stat(stat), signed(sheet.modifier(stat)))
            items.append(MenuItem(stat, join([label, conditions.get(stat) or ""], " · ")))
        planner.ask(Question("stat", T("dw-ask-stat", move=plan.name()), items))
    plan.stat = plan.stat or max(stats, key=sheet.modifier)
    plan.add(labels.stat(plan.stat), sheet.modifier(plan.stat))


def _beneficiary(planner: Planner) -> None:
    """Notes who benefits, if they were named. Otherwise that is asked after the roll."""
    for member in party.members(planner.ctx):
        if member.ref in planner.call.qualifiers:
            planner.plan.target, planner.plan.target_name = member.ref, member.name
            return


def _modifiers(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    plan.advantage = planner.call.advantage
    plan.extra_dice += planner.call.extra_dice
    if planner.call.modifier:
        plan.add(T("modifier"), planner.call.modifier)
    plan.in_fight = bool(standing_foes(planner.ctx))
    add_automatic(sheet, plan)
    steadings.add_bonus(planner.ctx, plan, planner.choose)
    for _, held in _shared_bonuses(planner.ctx, sheet, plan):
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
    offers = _offers_for(planner.ctx, planner.sheet, plan)
    if answer is not None:
        for offer in offers:
            if offer.key in answer.split(","):
                offer.take(plan)
    elif offers:
        items = [MenuItem(offer.key, offer.label) for offer in offers]
        planner.ask(Question("bonuses", join([plan.name(), T("dw-ask-bonuses")], " · "), items, many=True))


def _scar(planner: Planner) -> None:
    """Asks what a character with a visible scar is trying to do, which decides its modifier to CAR."""
    effects = {"charm": -1, "threat": -1, "neither": 0}
    if table_rule(planner.ctx, GAME, "scar") == "menacing":
        effects["threat"] = 1
    items = [MenuItem(key, spaced(T(f"dw-ask-intent.{key}"), signed(n) if n else "")) for key, n in effects.items()]
    intent = planner.choose("intent", T("dw-ask-intent"), items) or "neither"
    if effects[intent]:
        planner.plan.add(T("dw-aid-option-scar"), effects[intent])


def _overloaded(planner: Planner) -> None:
    """Asks an overloaded character to drop something, or else to fail the move."""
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


def _spell(planner: Planner) -> None:
    """Settles whether the spell can be cast, with what penalty, and on whom."""
    sheet, plan = planner.sheet, planner.plan
    for kept in sheet.magic.kept:
        if kept.entry.blocks_casting:
            planner.block(Refusal(T("dw-spells.blocked", spell=kept.entry.label), grimoire.kept_controls(sheet)))
    for label, value in spells.upkeep(sheet):
        plan.add(label, value)
    if plan.spell is None or plan.spell.entry.target is None:
        return
    chosen = targets.choose(planner.ctx, plan.spell.entry, planner.call)
    if isinstance(chosen, Question):
        planner.ask(chosen)
    else:
        plan.spell.targets = chosen
    if fight := planner.ctx.first(Fight):
        plan.spell.fight = fight.id
    aimed = Targets.of(planner.ctx, plan.spell.targets)
    plan.target_name = ", ".join(each.name for each in aimed.people())
    if plan.spell.entry.all(Heal):
        for member in aimed.members:
            require_healable(member)


def _bond(planner: Planner) -> None:
    """Settles whom aid or interference is for and on which roll, and adds the Vínculos with them."""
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
    """Settles which follower is ordered, and adds their Lealtad."""
    followers = roster.everyone(planner.ctx)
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
    """Asks how much is spent on a feast, and adds the bonus that it buys."""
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


def _declare(planner: Planner) -> None:
    """Asks for the options that are chosen before the roll. It runs after the modifiers, which may add picks."""
    plan, sheet = planner.plan, planner.sheet
    options = plan.rule.options_of(plan.rule.strong.options)
    for place in range(min(len(options), plan.rule.strong.picks + plan.extra_picks)):
        items = [MenuItem(option.key, option.label) for option in options if option.key not in plan.declared]
        question = T("dw-declare.another" if place else "dw-declare", move=plan.name())
        if chosen := planner.choose(f"effect{place}", question, items):
            plan.declared.append(chosen)
    declared = plan.rule.options_of(plan.declared)
    if plan.doubles:
        items = [MenuItem(f"{option.key}*", option.label) for option in declared if option.effects]
        plan.doubled = (planner.choose("doubled", T("dw-declare.doubled"), items) or "").removesuffix("*")
    if not plan.target:
        allies = [each for each in party.alive(planner.ctx) if each.body is not sheet]
        if all(option.modifiers for option in declared):  # a follower cannot hold modifiers
            allies = [each for each in allies if not each.follower]
        names = {each.ref: each.name for each in allies}
        items = [*party.member_items(allies), targets.someone_else()]
        plan.target = planner.choose("target", T("dw-boon"), items) or ""
        plan.target_name = names.get(plan.target, "")


def _buy_targets(planner: Planner) -> None:
    """Asks how many more targets to buy with ammo, and spends first the ammo that is nearest to running out."""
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


def _hurl(planner: Planner) -> None:
    """Asks which melee weapon is thrown."""
    sheet, plan = planner.sheet, planner.plan
    weapons = {f"w{item.id}": item for item in sheet.items if item.attacks("melee")}
    if not weapons:
        planner.block(refuse("dw-declare.no-weapon", name=sheet.name))
    items = [MenuItem(key, item.label) for key, item in weapons.items()]
    weapon = weapons.get(planner.choose("weapon", T("dw-declare.weapon"), items) or "")
    plan.weapon, plan.hurled = weapon.id if weapon else None, True


def _shared_bonuses(ctx: Context, sheet: Character, plan: MovePlan) -> list[tuple[Character, Held[RollBonus]]]:
    """Lists the bonuses that characters at the table lend to this roll. Each counts once, however many have it."""
    found: dict[str, tuple[Character, Held[RollBonus]]] = {}
    for lender in sheet_lookup.party(ctx, Character):
        for held in lender.effects(RollBonus):
            reaches = held.effect.to == "party" or (held.effect.shared and lender is not sheet)
            if reaches and fits(plan, held.effect.applies):
                found.setdefault(held.key, (lender, held))
    return list(found.values())


def _offers_for(ctx: Context, sheet: Character, plan: MovePlan) -> list[RollOffer]:
    """Lists the bonuses that the player is asked about before the roll: their own, and those that others lend."""
    found = own_offers(sheet, plan)
    for lender, held in _shared_bonuses(ctx, sheet, plan):
        if held.effect.when:
            found.append(RollOffer(held.key, join([lender.name, held.label], ": "), held.effect.value))
    if not plan.rule.bare:
        found += _from_others(ctx, sheet, plan)
    return found[: limits.MENU]


def _from_others(ctx: Context, sheet: Character, plan: MovePlan) -> Iterator[RollOffer]:
    if plan.variant == "interfere":
        rival = party.find(ctx, plan.target)
        if rival and rival.sheet.companion:
            yield RollOffer("instinct", T("dw-rival-instinct"), rival.sheet.companion.instinct)
    yield from _from_followers(ctx, sheet, plan)
    if not plan.rule.attack:
        for member in party.members(ctx):
            if bonus := member.body.knowledge_of(sheet.name):
                yield RollOffer(f"k{member.ref}", T("dw-studied", name=member.name), bonus)


def _from_followers(ctx: Context, sheet: Character, plan: MovePlan) -> Iterator[RollOffer]:
    if "protector" in plan.rule.helped_by:
        for follower in sheet.helpers("protector"):
            yield RollOffer(f"f{follower.id}", T("dw-protector-steps-in", name=follower.name), 1, capped=True)
    if "burglar" in plan.rule.helped_by and not plan.in_fight:
        for follower in party.helpers(ctx, "burglar"):
            yield RollOffer("burglar", T("dw-burglar-leads", name=follower.name), follower.rank)
    if plan.spell_level is not None:
        for follower in party.helpers(ctx, "adept"):
            if plan.spell_level < follower.rank:
                yield RollOffer("adept", T("dw-adept", name=follower.name), adept=follower.name)
