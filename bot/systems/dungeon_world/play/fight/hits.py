"""Damage that a character or follower takes: what can be done before it lands, and how much gets through."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.play import Who, ask, handler, may_change, pending, require_unchanged, token
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Codec,
    Control,
    Mode,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    bold,
    is_called,
    join,
    refuse,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content.options import ChangeHit, Cost, MoveOption
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_TAGS
from bot.systems.dungeon_world.content.triggers import Trigger
from bot.systems.dungeon_world.model.body import Damage
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import Held
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.changes import gain
from bot.systems.dungeon_world.play.effects.open_rolls import spend_modifiers, spend_point
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.effects.own_sheet import can_pay, pay
from bot.systems.dungeon_world.play.party import DETAILED, Detailed, MemberDecision, detailed, report
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.damage import halved, optional_armor

MOST_WAITING = 25
MOST_NEGATIONS = 3  # buttons on a hit for the victim, and as many for allies, to leave room for defenders


def _suffering(pain: Held[Trigger]) -> str:
    return "+".join(cost.amount for cost in pain.effect.all(Cost))


class DefenceClick(NamedTuple):
    """The argument of a button that spends a point of Defender on a hit."""

    option: str
    hit: str
    held: int


class Intervention(NamedTuple):
    """The argument of a button with which an ally cancels a hit."""

    hit: str
    effect: str  # a token of the effect's key


DEFENCE = Codec(DefenceClick)
INTERVENTION = Codec(Intervention)


def guard_points(sheet: Character) -> int:
    """Returns the hold that the character has from Defender."""
    return sheet.hold.get(sheet.repertoire.key_of("guard"), 0)


def _can_react(sheet: Character) -> bool:
    return sheet.state in ("up", "doomed") and not sheet.unconscious


def defenders(ctx: Context) -> list[Character]:
    return [sheet for sheet in ctx.all(Character) if guard_points(sheet) and _can_react(sheet)]


class Hit(MemberDecision):
    """Asks a victim to roll the damage coming at them. If anyone can still react, it then waits to be taken."""

    KIND = "dungeon_world.hit"
    BEFORE_TIME = True
    MOST_ALIKE = MOST_WAITING

    damage: Damage
    attacker: str = ""
    attackers: int = 1  # how many monsters `attacker` names
    foe: int | None = None  # 0 once its fight is over
    tag: str = ""  # a minor tag that the wound leaves
    total: int | None = None
    halved: bool = False
    guards: dict[str, int] = {}  # extra armour that the victim has called on
    deflected: int = 0  # the level of a spell ended to soften it

    @property
    def stamp(self) -> str:
        """Changes only when the damage is rolled, so that a defender's click leaves the victim's button valid."""
        return "" if self.total is None else "rolled"

    def needed(self, member: Member) -> bool:
        return member.body.state != "dead"

    def _guards(self, ctx: Context, member: Member) -> dict[str, tuple[Text, int]]:
        """Returns the extra armour that the victim can still call on, by key."""
        if member.follower or "ignores_armor" in self.damage.tags:
            return {}
        found = optional_armor(member.sheet)
        if not self.attacker and not party.standing_foes(ctx):  # in a fight, no Ratero is leading the way
            for burglar in party.helpers(ctx, "burglar"):
                found["burglar"] = (T("dw-hit.trap", name=burglar.name), burglar.rank)
        return {key: guard for key, guard in found.items() if key not in self.guards}

    def _pains(self, member: Member) -> list[Held[Trigger]]:
        """Lists the trigger, if any, with which the victim may suffer more from this hit for a reward."""
        return [held for held in self._triggers(member) if held.effect.all(Cost)][:1]

    def _triggers(self, member: Member) -> list[Held[Trigger]]:
        """Lists the victim's triggers that let the hit land."""
        if member.follower or "stun" in self.damage.tags:
            return []
        return [held for held in member.sheet.triggers("hit") if not held.effect.all(ChangeHit)]

    def _armor(self, member: Member) -> int:
        return self.damage.armor_left(max(0, member.body.armor() + sum(self.guards.values())))

    def title(self, member: Member) -> Text:
        if not self.attacker:
            return T("dw-hit", name=member.name)
        return T("dw-hit.by", attacker=self.attacker, n=self.attackers, name=member.name)

    def _secret(self, ctx: Context) -> bool:
        return self.foe is not None and party.figures_hidden(ctx)

    def negate(self, ctx: Context, sheet: Character, held: Held[Trigger]) -> Reply:
        victim = self.member(ctx)
        ctx.tell(join([bold(held.source), T("dw-negate", name=victim.name)], " · "))
        for cost in held.effect.all(Cost):
            pay(ctx, sheet, cost, held.entry)
        gain(ctx, sheet, held.effect.do, held.entry, party.quarry(ctx, self.foe))
        return report(ctx, self.title(victim))

    def _call_on(self, ctx: Context, member: Member, key: str) -> None:
        """Adds one of the victim's optional armours to this hit. A Protector spends a rank on it."""
        name, armor = self._guards(ctx, member)[key]
        self.guards[key] = armor
        ctx.tell(T("dw-hit.guard", n=signed(armor), name=name))
        for follower in member.sheet.followers:
            if str(follower.id) == key:
                follower.rank_spent = min(FIGURE, follower.rank_spent + 1)

    def _roll(self, ctx: Context, *, quietly: bool = False) -> int:
        """Rolls the damage, unless it has been rolled already, and returns the total."""
        if self.total is not None:
            return self.total
        result, shown = party.roll_formula(ctx, self.damage.formula)
        self.total = max(0, result.total)
        parts: list[Text] = [T("dw-damage-title", n=self.total)]
        if not self._secret(ctx):
            parts += [shown if result.dice else "", self.damage.notes()]
        if not quietly:
            ctx.tell(join(parts, " · "))
        return self.total

    def land(self, ctx: Context, member: Member, pains: Sequence[Held[Trigger]] = ()) -> Reply:
        """Rolls the hit if need be, takes off the defences and armour, and hurts the victim with the rest."""
        if self.attacker and not member.follower and kept_spells.decoyed(ctx, member.sheet):
            return report(ctx, self.title(member))
        body, amount = member.body, self._roll(ctx)
        if body.exposed:
            amount = party.better_of_two(ctx, self.damage.formula, amount)
        lines: list[Text] = []
        if self.halved:
            amount = halved(amount)
            lines.append(T("dw-hit.half", n=amount))
        if self.deflected:
            amount -= self.deflected
            sources = [held.label for held in member.sheet.following("deflect_with_spell")]
            lines.append(spaced(signed(-self.deflected), *sources[:1]))
        armor = self._armor(member)
        if armor:
            amount -= armor
            lines.append(T("dw-less-armor", n=armor))
        if not member.follower and "ignores_armor" not in self.damage.tags:
            spend_modifiers(ctx, member.sheet, [each.id for each in member.sheet.armor_modifiers if not each.ongoing])
        for pain in pains:
            more = max(0, party.roll_formula(ctx, _suffering(pain))[0].total)
            amount = max(0, amount) + more
            lines.append(spaced(signed(more), pain.source))
        if "stun" in self.damage.tags:
            lines.append(T("dw-stunned"))
        else:
            lines += health.hurt(ctx, member, amount)
        noted = is_called(self.tag, *body.tags)
        if self.tag and amount > 0 and not noted and len(body.tags) < MOST_TAGS:
            body.tags.append(self.tag)
            lines.append(self.tag)
        health.tell_of(ctx, member, "🩸", lines)
        for held in self._triggers(member):
            if held in pains or (amount > 0 and not held.effect.all(Cost)):
                gain(ctx, member.sheet, held.effect.do, held.entry, party.quarry(ctx, self.foe))
        return report(ctx, self.title(member))

    def _deflections(self, member: Member) -> list[Option]:
        """Offers the ongoing spells that the victim may end to soften an attack."""
        if member.follower or self.deflected or not self.attacker:
            return []
        found = []
        for held in member.sheet.following("deflect_with_spell")[:1]:
            one_of_each = {kept.key: kept for kept in spells.spendable(member.sheet)}
            for kept in sorted(one_of_each.values(), key=lambda kept: -kept.entry.level)[:5]:
                label = T("dw-spells.deflect", move=held.label, spell=kept.entry.label, n=kept.entry.level)
                found.append(Option(detailed("spell", kept.id), label, Style.OTHER))
        return found

    def _reactions(self, member: Member) -> list[Option]:
        """Offers the answers that settle the hit at once: taking more damage for a reward, or cancelling it."""
        found = []
        for pain in self._pains(member):
            found.append(Option("!embrace", T("dw-embrace", move=pain.source, dice=_suffering(pain)), Style.OTHER))
        for held in _own_negations(member):
            costs = join(T(f"dw-negate.{cost.of}", n=cost.amount) for cost in held.effect.all(Cost))
            found.append(Option(detailed("!negate", token(held.key)), join([held.source, costs], ": ")))
        return found

    def _can_be_negated(self, ctx: Context, member: Member) -> bool:
        return bool(_own_negations(member) or _allies_negations(ctx, member))

    def _waits(self, ctx: Context, member: Member) -> bool:
        """Rolls the damage ahead if someone could react to it, and returns whether the hit must wait for them."""
        if self.total is not None or not (defenders(ctx) or self._can_be_negated(ctx, member)):
            return False
        if not defenders(ctx) and self.damage.formula.isdecimal() and not self._secret(ctx):
            return False  # the damage is a fixed number, which the victim has seen already
        # With secret figures the question itself gives the total, which is all that may be shown.
        total = self._roll(ctx, quietly=self._secret(ctx))
        return bool(defenders(ctx)) or total > self._armor(member) + self.deflected

    def prompt(self, ctx: Context) -> Prompt:
        member = self.member(ctx)
        total = self.total
        if self._secret(ctx):
            detail: Text = ""
        elif self.damage.formula.isdecimal():
            total, detail = self.damage.highest, self.damage.notes()
        else:
            detail = self.damage.described()
        lines: list[Text] = []
        if total is not None:
            lines.append(T("dw-hit.coming", n=total))
        if self.halved:
            lines.append(T("dw-hit.halved"))
        answers = [Option("go", T("dw-hit.roll" if total is None else "dw-hit.take"), Style.DANGER)]
        for key, (name, armor) in self._guards(ctx, member).items():
            answers.append(Option(key, T("dw-hit.guard", n=signed(armor), name=name)))
        answers += self._deflections(member)
        answers += self._reactions(member)
        answers.append(Option("avoid", T("dw-hit.avoid"), Style.OTHER))
        return Prompt(self.title(member), [*lines, detail], answers)

    def show(self, ctx: Context) -> Reply | None:
        reply = super().show(ctx)
        if reply is None:
            return None
        negations = _allies_negations(ctx, self.member(ctx))
        for sheet, held in negations:
            argument = INTERVENTION.write(Intervention(self.id, token(held.key)))
            reply.controls.append(intervene.button(join([sheet.name, held.source], ": "), sheet, argument))
        for sheet in defenders(ctx):
            reply.controls += self.defence_buttons(sheet)
        if self.total is not None:
            reacting = [*(sheet for sheet, _ in negations), *defenders(ctx)]
            reply.notify += [sheet.owner for sheet in reacting if sheet.owner]
        return reply

    def defence_buttons(self, sheet: Character) -> list[Control]:
        buttons: list[Control] = []
        for option in self.defences(sheet).values():
            argument = DEFENCE.write(DefenceClick(option.key, self.id, guard_points(sheet)))
            buttons.append(defend.button(join([sheet.name, option.label], ": "), sheet, argument, new_row=not buttons))
        return buttons

    def defences(self, sheet: Character) -> dict[str, MoveOption]:
        """Returns the options of Defender that this character could still use on the hit, by key."""
        move = sheet.repertoire.running("guard")
        if move is None:
            return {}
        found = {}
        for option in move.options_of(move.spend):
            taken_already = option.all(ChangeHit, change="take") and self.target == sheet.id
            halved_already = option.all(ChangeHit, change="halve") and self.halved
            if not taken_already and not halved_already:
                found[option.key] = option
        return found

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        member, chosen = self.member(ctx), DETAILED.read(answer.key)
        if chosen.kind == "avoid":
            if self.total is not None and not ctx.narrates:
                raise refuse("dw-hit.seen")
            ctx.tell(T("dw-hit.avoided", name=member.name))
            return report(ctx, self.title(member))
        for held in _own_negations(member):
            if chosen == Detailed("!negate", token(held.key)):
                return self.negate(ctx, member.sheet, held)
        if chosen.kind == "!embrace":
            return self.land(ctx, member, self._pains(member))
        if chosen.kind == "spell" and (kept := member.sheet.magic.find_kept(chosen.detail)):
            self.deflected = kept.entry.level
            kept_spells.end(ctx, member.sheet, kept)
        elif chosen.kind != "go":
            self._call_on(ctx, member, answer.key)
        elif not self._waits(ctx, member):
            return self.land(ctx, member)
        ask(ctx, self)
        return None

    def aim(self, ctx: Context, member: Member) -> Reply | None:
        """Asks the victim about the hit. One with no attacker lands at once, unless someone could react to it."""
        if not self.needed(member):
            raise refuse("dw-is-dead", name=member.name)
        choices = (
            defenders(ctx) or self._guards(ctx, member) or self._pains(member) or self._can_be_negated(ctx, member)
        )
        if not self.attacker and may_change(ctx, member.sheet) and not choices:
            return self.land(ctx, member)
        if len(ctx.all(Hit)) >= MOST_WAITING:
            raise refuse("dw-too-many-hits", most=MOST_WAITING)
        self.put(ctx, member)
        return None


@handler("dw.intervene", Character, Who.OWNER, lasting=True)
def intervene(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Cancels a hit on an ally with one of the clicker's moves."""
    clicked = INTERVENTION.read(answer.key)
    hit = ctx.get(Hit, clicked.hit)
    if not hit.awake(ctx):
        raise refuse("click-stale")
    for ally, held in _allies_negations(ctx, hit.member(ctx)):
        if ally is sheet and token(held.key) == clicked.effect:
            ctx.act_as(sheet)
            ctx.remove(hit)
            return replace(hit.negate(ctx, sheet, held), mode=Mode.SUPERSEDE)
    raise refuse("click-stale")


def only_hit(ctx: Context, sheet: Character, option: MoveOption) -> Hit | None:
    """Returns the one waiting hit that the option could be for. With several, it refuses to guess which to change."""
    hits = [each for each in pending(ctx) if isinstance(each, Hit) and option.key in each.defences(sheet)]
    if len(hits) == 1:
        return hits[0]
    if hits and option.all(ChangeHit):
        raise refuse("dw-which-hit")
    return None


def defend_against(ctx: Context, sheet: Character, option: MoveOption, hit: Hit) -> Reply:
    """Spends a point of Defender on a hit, carries out its option, and shows the hit again."""
    pool = sheet.repertoire.key_of("guard")
    spend_point(ctx, sheet, pool, option.label)
    if option.all(ChangeHit, change="halve"):
        hit.halved = True
    if option.all(ChangeHit, change="take"):
        hit.target, hit.sheet, hit.owner = sheet.id, sheet.id, sheet.owner
        hit.guards, hit.deflected = {}, 0
    reply = carry_out(ctx, sheet, [option], Circumstances(foe=hit.foe))
    if reply is None:
        reply = Reply([ctx.told_card(sheet.repertoire.label(pool), sheet)])
    ask(ctx, hit)
    return replace(reply, mode=Mode.SUPERSEDE)


@handler("dw.defend", Character, Who.OWNER, lasting=True)
def defend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes a defender's click under a hit."""
    clicked = DEFENCE.read(answer.key)
    hit = ctx.get(Hit, clicked.hit)
    option = hit.defences(sheet).get(clicked.option)
    if option is None or not hit.awake(ctx) or sheet not in defenders(ctx):
        raise refuse("click-stale")
    # An option that changes the hit works only once, so its button needs no guard against a double click.
    if not option.all(ChangeHit):
        require_unchanged(clicked.held, guard_points(sheet), hit.defence_buttons(sheet))
    ctx.act_as(sheet)
    return defend_against(ctx, sheet, option, hit)


def _affordable(sheet: Character) -> list[Held[Trigger]]:
    if not _can_react(sheet):
        return []
    found = []
    for held in sheet.triggers("hit"):
        trigger = held.effect
        unspent = trigger.all(Cost, of="modifier") and any(sheet.boost(each.key) for each in trigger.modifiers)
        if trigger.all(ChangeHit) and not unspent and all(can_pay(sheet, c, held.entry) for c in trigger.all(Cost)):
            found.append(held)
    return found


def _own_negations(victim: Member) -> list[Held[Trigger]]:
    """Lists the ways of cancelling a hit that its victim can pay for."""
    if victim.follower:
        return []
    return [held for held in _affordable(victim.sheet) if held.effect.to not in ("other", "allies")][:MOST_NEGATIONS]


def _allies_negations(ctx: Context, victim: Member) -> list[tuple[Character, Held[Trigger]]]:
    """Lists the ways in which other characters can cancel a hit on that victim."""
    others = [sheet for sheet in sheet_lookup.party(ctx, Character) if sheet is not victim.body]
    found = [(sheet, held) for sheet in others for held in _affordable(sheet) if held.effect.to != "self"]
    return found[:MOST_NEGATIONS]
