"""Turns a call into a plan, and finds the first thing that must be asked before the dice."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import CheckRequest, Question, already_asked, table_rule, waiting_on
from bot.core.state import Context
from bot.core.ui import MenuItem, Refusal, T, Text, join, refuse, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES, TABLES
from bot.systems.dungeon_world.content.terms import GAME, STATS, Stat
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import COINS_PER_WEIGHT, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.downtime import journeys
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.moves import cover
from bot.systems.dungeon_world.play.moves.choices import Bargain
from bot.systems.dungeon_world.play.moves.offers import offers_for
from bot.systems.dungeon_world.play.scene import standing
from bot.systems.dungeon_world.rules import bonuses
from bot.systems.dungeon_world.rules.first_aid import untreatable
from bot.systems.dungeon_world.rules.plan import Costs, Plan

FEAST = 100  # coins
OVERLOAD = 2  # weight over the load that costs only −1
ROLLED_OPENLY = ("last_breath", journeys.MOVE)  # each is rolled once, and a secret roll counts only when revealed


def stats_for(sheet: Character, key: str) -> list[Stat]:
    extra = [MOVES[move].allows[key] for move in sheet.class_moves if key in MOVES[move].allows]
    return list(dict.fromkeys([*MOVES[key].stats, *extra]))


class Planner:
    """It refuses only for what was typed. What else stands in the way is an `obstacle`, so the odds still show."""

    def __init__(self, ctx: Context, sheet: Character, call: CheckRequest) -> None:
        self.ctx, self.sheet, self.call = ctx, sheet, call
        self.question: Question | None = None
        self.obstacle: Refusal | None = None
        self.plan = self._which_move()
        self.rule = self.plan.rule
        if self.plan.move in ROLLED_OPENLY and call.visibility != "public":
            self._block(refuse("dw-no-secret", move=self.plan.name()))
        self._variant()
        self._attack()
        self._stat()
        if self.plan.move == "first_aid":
            self._patient()
        if TABLES.benefits_another(self.rule):
            self._beneficiary()
        if self.rule.adds and self.rule.adds != "nothing":
            getattr(self, f"_{self.rule.adds}")()
        if self.plan.move == "last_breath":
            self._last_breath()
        self._modifiers()

    def _block(self, obstacle: Refusal) -> None:
        self.obstacle = self.obstacle or obstacle

    def _choose(self, key: str, text: Text, items: Sequence[MenuItem], *, sure: bool = True) -> str | None:
        """What was answered or typed, or the only choice; failing those, it becomes the question."""
        values = [item.value for item in items]
        given = [self.call.answers.get(key), *self.call.qualifiers, *(values if sure and len(values) == 1 else ())]
        found = next((each for each in given if each in values), None)
        if found is None and items:
            self.question = self.question or Question(key, text, items[: limits.MENU])
        return found

    def _which_move(self) -> Plan:
        sheet, key = self.sheet, self.call.check
        custom = None if key in MOVES else places.find(self.ctx, sheet, key)
        if key in MOVES and MOVES[key].casts and (ready := [spell for spell in sheet.spells if spell.prepared]):
            items = [
                MenuItem("other", T("dw-ask-spell.other")),
                *(MenuItem(str(spell.id), spell.name) for spell in ready),
            ]
            chosen = self._choose("spell", T("dw-ask-spell"), items)
            return Plan(move=key, custom=next((spell for spell in ready if str(spell.id) == chosen), None))
        if custom is None:
            return Plan(move=key)
        if custom.spell_level is None:
            return Plan(move=None, custom=custom)
        if not custom.prepared:
            self._block(refuse("dw-not-prepared", name=custom.name))
        return Plan(move=sheet.casting or "cast_prepared", custom=custom)

    def _variant(self) -> None:
        items = [MenuItem(key, labels.variant(key)) for key in self.rule.variants]
        self.plan.variant = self._choose("variant", T("dw-ask-variant", move=self.plan.name()), items)
        if self.plan.move == journeys.MOVE and (clash := journeys.job_clash(self.ctx, self.sheet, self.plan.variant)):
            self._block(clash)

    def _attack(self) -> None:
        if not (how := self.rule.attack):
            return
        weapon = self.sheet.weapon(how)
        self.plan.weapon = weapon.id if weapon else None
        if foe := next((foe for foe in standing(self.ctx) if f"foe{foe.id}" in self.call.qualifiers), None):
            self.plan.foe, self.plan.target_name = foe.id, foe.name
        elif any(each.startswith("foe") for each in self.call.qualifiers):
            self._block(refuse("dw-foe-gone"))
        if how == "ranged" and weapon is None:
            self._block(refuse("dw-no-ranged-weapon", name=self.sheet.name))
        elif how == "ranged" and weapon and not weapon.has("thrown") and not self.sheet.carrying("ammo"):
            self._block(refuse("dw-no-ammo", name=self.sheet.name))

    def _stat(self) -> None:
        sheet, call, plan = self.sheet, self.call, self.plan
        stats = self.rule.stats if plan.custom else stats_for(sheet, plan.key)
        if not stats and plan.custom and plan.move and plan.custom.stat is None:
            stats = MOVES[plan.move].stats
        if not stats:
            return
        # "con" is also the Spanish for "with", so it names the stat only when nothing else follows it.
        typed = [each for each in call.qualifiers if each in stats and (each != "con" or not call.comment)]
        chosen = call.answers.get("stat") or min(typed, key=lambda each: each == "con", default=None)
        if plan.move == "hack_and_slash" and chosen is None:
            weapon = sheet.item(plan.weapon)
            chosen = "dex" if weapon and weapon.has("precise") else "str"
        if chosen not in stats and stats[1:]:
            items = [MenuItem(each, spaced(labels.stat(each), signed(sheet.modifier(each)))) for each in stats]
            self.question = self.question or Question("stat", T("dw-ask-stat", move=plan.name()), items)
        plan.stat = next((each for each in STATS if each == chosen and each in stats), max(stats, key=sheet.modifier))
        plan.add(labels.stat(plan.stat), sheet.modifier(plan.stat))

    def _member(self, text: Text, among: Sequence[Member]) -> Member | None:
        # A comment may be a misspelt name, so then even a lone candidate is confirmed.
        ref = self._choose(
            "target", text, [MenuItem(each.ref, each.name) for each in among], sure=not self.call.comment
        )
        member = next((each for each in among if each.ref == ref), None)
        if member:
            self.plan.target, self.plan.target_name = member.ref, member.name
        return member

    def _patient(self) -> None:
        everyone = party.members(self.ctx)
        for member in everyone:
            if member.ref in self.call.qualifiers and (cause := untreatable(self.sheet, member)):
                raise Refusal(cause)
        patients = [member for member in everyone if not untreatable(self.sheet, member)]
        if not patients:
            self._block(refuse("dw-no-patient"))
        elif patient := self._member(T("dw-ask-patient"), patients):
            self.plan.injury = patient.body.injury

    def _beneficiary(self) -> None:
        """Only if named: otherwise it is asked after the roll, once there is something to give."""
        if member := next((each for each in party.members(self.ctx) if each.ref in self.call.qualifiers), None):
            self.plan.target, self.plan.target_name = member.ref, member.name

    def _bond(self) -> None:
        ctx, sheet = self.ctx, self.sheet
        if sheet.id in self.call.qualifiers:
            raise refuse("dw-not-oneself")
        others = [Member(each) for each in ctx.all(Character) if each is not sheet and each.state != "dead"]
        if not others:
            self._block(refuse("dw-nobody-to-aid"))
        if (other := self._member(T("dw-ask-whom", move=self.plan.name()), others)) is None:
            return
        self.plan.add(T("dw-bonds"), sheet.bonds_with(other.sheet))
        rolls = [roll for roll in ctx.all(OpenRoll) if roll.sheet == other.ref and roll.takes(self.plan.variant)]
        items = [MenuItem(roll.id, roll.plan.outcome(roll.faces).title) for roll in reversed(rolls)]
        chosen = self._choose("roll", T("dw-ask-roll"), [*items, MenuItem("next", T("dw-ask-roll.next"))])
        self.plan.amends = None if chosen == "next" else chosen
        if self.call.answers.get("roll", chosen) != chosen:
            self._block(refuse("dw-too-late"))
        if any(roll.id == chosen and sheet.id in roll.joined for roll in rolls):
            self._block(refuse("dw-joined-already", name=sheet.name))

    def _cover(self) -> None:
        if not self.sheet.cover:
            self._block(cover.not_started(self.sheet))
        self.plan.add(labels.move("cover"), self.sheet.cover or cover.starting(self.sheet))

    def _luck(self) -> None:
        self.plan.add(T("dw-luck"), self.sheet.luck)
        for item in self.sheet.items:
            if item.luck:
                self.plan.add(item.label, item.luck)

    def _loyalty(self) -> None:
        followers = [member for member in party.members(self.ctx) if member.follower]
        everyone = [member for member in followers if member.body.state == "up" and not member.body.unconscious]
        own = [member for member in everyone if member.sheet is self.sheet]
        for named in followers:
            if named.ref in self.call.qualifiers and named not in everyone:
                raise refuse("dw-follower.cannot-obey", name=named.name)
        typed = any(member.ref in self.call.qualifiers for member in everyone)
        member = self._member(T("dw-ask-whom", move=self.plan.name()), everyone if typed or not own else own)
        if member and member.follower:
            self.plan.add(T("dw-loyalty"), member.follower.loyalty)

    def _coins(self) -> None:
        if self.sheet.coins < FEAST:
            self._block(refuse("dw-feast-costs", cost=FEAST, has=self.sheet.coins))
        amounts = range(min(self.sheet.coins // FEAST, 9))
        items = [MenuItem(str(n), spaced(T("dw-coins-count", n=FEAST * (n + 1)), signed(n))) for n in amounts]
        extra = int(self._choose("coins", T("dw-ask-coins"), items) or 0)
        self.plan.costs.coins = FEAST * (extra + 1)
        self.plan.add(T("dw-coins"), extra)

    def _last_breath(self) -> None:
        if self.sheet.state != "dying":
            self._block(refuse("dw-not-dying", name=self.sheet.name))
        if (bargain := already_asked(self.ctx, Bargain, self.sheet)) and bargain.awake(self.ctx):
            self._block(waiting_on(bargain, T("dw-bargain-first")))

    def _modifiers(self) -> None:
        sheet, plan = self.sheet, self.plan
        if self.call.modifier:
            plan.add(T("modifier"), self.call.modifier)
        bonuses.add_automatic(sheet, plan)
        if plan.stat == "cha" and sheet.visible_scars:
            self._scar()
        if not self.rule.bare and sheet.weight > sheet.load + OVERLOAD:
            self._overloaded()
        offers = [] if plan.forced else offers_for(self.ctx, sheet, plan)
        if offers and "bonuses" not in self.call.answers:
            items = [MenuItem(offer.key, offer.label) for offer in offers]
            text = join([plan.name(), T("dw-ask-bonuses")], " · ")
            self.question = self.question or Question("bonuses", text, items, many=True)
        for offer in offers:
            if offer.key in self.call.answers.get("bonuses", "").split(","):
                offer.also()
                if offer.value:
                    plan.add(offer.name, offer.value)

    def _scar(self) -> None:
        effects = {"charm": -1, "threat": 1 if table_rule(self.ctx, GAME, "scar") == "menacing" else -1, "neither": 0}
        items = [MenuItem(key, spaced(T(f"dw-ask-intent.{key}"), signed(n) if n else "")) for key, n in effects.items()]
        if value := effects[self._choose("intent", T("dw-ask-intent"), items) or "neither"]:
            self.plan.add(T("dw-aid-option-scar"), value)

    def _overloaded(self) -> None:
        sheet = self.sheet
        items = [MenuItem("fail", T("dw-ask-drop.fail"))]
        if sheet.coins >= COINS_PER_WEIGHT + self.plan.costs.coins:
            items.append(MenuItem("coins", T("dw-ask-drop.item", item=T("dw-coins-count", n=COINS_PER_WEIGHT))))
        heavy = sorted((item for item in sheet.items if item.weight), key=lambda item: -item.weight)
        items += [MenuItem(str(item.id), T("dw-ask-drop.item", item=item.label)) for item in heavy]
        chosen = self._choose("drop", T("dw-ask-drop", weight=sheet.weight, load=sheet.load), items, sure=False)
        if chosen == "fail":
            self.plan.forced, self.plan.costs = "miss", Costs()
        else:
            self.plan.costs.dropped = chosen or ""
