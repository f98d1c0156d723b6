"""What whoever runs the monsters does: look at them, correct them and deal their attacks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.core import limits
from bot.core.play import Who, add_foe, end_fight, handler, require_unchanged, token
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Card,
    Codec,
    Control,
    Field,
    Form,
    Markup,
    MenuItem,
    Mode,
    Pick,
    Refusal,
    Reply,
    Style,
    T,
    join,
    notice,
    refuse,
    spaced,
)
from bot.systems.dungeon_world.model.body import Damage
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.strikes import ATTACK_BACK
from bot.systems.dungeon_world.play.fight.foes import DAMAGE, MONSTERS, TAGS, typed_damage
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.fight.treasure import roll_treasure
from bot.systems.dungeon_world.play.party import roll_formula
from bot.systems.dungeon_world.rules.damage import of_several
from bot.systems.dungeon_world.views import cards

OTHER_DAMAGE = replace(DAMAGE, label=T("dw-attack.other"))
BUTTONS = 5  # a row


class AttackClick(NamedTuple):
    """The argument of a control that makes one monster attack. With no victim, that is asked next."""

    foe: int
    victim: str | None = None


ATTACK = Codec(AttackClick)


def monsters_card(fight: Fight, foes: Sequence[Foe]) -> Card:
    """Shows the monsters' figures. Those of one kind go together, so that their moves are given once."""
    card = Card(T("dw-foes"))
    for _, group in groupby(sorted(foes, key=lambda foe: foe.kind), key=lambda foe: foe.kind):
        alike = list(group)
        card.fields += [Field(foe.name, cards.foe_figures(foe)) for foe in alike]
        if lines := fight.nature_of(alike[0]).described():
            card.fields.append(Field("", join(lines, "\n"), inline=False))
    return card


@handler("dw.foes", Fight, Who.NARRATOR)
def look(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Shows the narrator the monsters' figures, with the controls for running them."""
    foes = party.foe_items(fight.foes)
    controls: list[Control] = []
    if fight.standing:
        controls.append(attack.button(T("dw-attack"), fight, style=Style.DANGER))
    controls += [add_foe.button(T("combat-add")), end_fight.button(T("combat-end"), fight)]
    controls += [correct.menu(T("dw-foes.correct"), fight, foes), search.menu(T("dw-treasure.of"), fight, foes)]
    return Reply([monsters_card(fight, fight.foes)], controls, private=True)


@handler("dw.foe.treasure", Fight, Who.NARRATOR)
def search(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Rolls the treasure of the monster picked."""
    for foe in fight.foes:
        if str(foe.id) == answer.value:
            return roll_treasure(ctx, foe.name, foe.damage.formula if foe.damage else None, fight.nature_of(foe).tags)
    raise refuse("click-gone")


def _alive(ctx: Context, fight: Fight) -> list[Member]:
    return [member for member in party.alive(ctx) if member.sheet in fight.party(ctx)][: limits.MENU]


def _pairs(foes: Sequence[Foe], victims: Sequence[Member]) -> list[MenuItem]:
    return [
        MenuItem(ATTACK.write(AttackClick(foe.id, victim.ref)), spaced(Markup("👹"), foe.name, "→", victim.name))
        for foe in foes
        for victim in victims
    ]


def usual_attacks(ctx: Context, fight: Fight, victim: Member | None = None) -> list[Control]:
    """Returns one row of controls, each making a monster deal its own damage to that victim, or else to anyone."""
    victims = [victim] if victim else _alive(ctx, fight)
    items = _pairs(fight.standing, victims)
    if victim and len(items) <= BUTTONS:
        return [usual_attack.button(item.label, fight, item.value, Style.DANGER) for item in items]
    if len(items) > limits.MENU:  # the victim is asked next
        items = [
            MenuItem(ATTACK.write(AttackClick(foe.id)), spaced(Markup("👹"), foe.name, "→ …")) for foe in fight.standing
        ]
    return [usual_attack.menu(T("dw-usual-attack"), fight, items)]


@handler("dw.attack.usual", Fight, Who.NARRATOR)
def usual_attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Makes one monster deal its own damage, and asks for the victim if the control named none."""
    chosen = ATTACK.read(answer.value)
    foe = fight.foe(chosen.foe)
    if foe is None:
        raise refuse("dw-foe-gone")
    if chosen.victim is None:
        menu = usual_attack.menu(T("dw-attack.whom"), fight, _pairs([foe], _alive(ctx, fight)))
        return notice(foe.name, controls=[menu])
    if foe.damage is None:
        raise Refusal(T("dw-attack.no-damage", name=foe.name), [attack.button(T("dw-attack"), fight)])
    _deal_attack(ctx, [foe], [party.get(ctx, chosen.victim)], None)
    return Reply()


@handler(ATTACK_BACK, Fight, Who.NARRATOR)
def attack_back(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Makes the monsters that a character has just struck attack them, standing or fallen."""
    shown, sheet = party.DETAILED.read(answer.key)
    victim = party.get(ctx, sheet or "")
    provoked = fight.provoked.pop(victim.ref, [])
    require_unchanged(shown, token(str(provoked)))
    foes = [foe for foe in fight.foes if foe.id in provoked]
    if not foes:
        raise refuse("dw-foe-gone")
    _deal_attack(ctx, foes, [victim], None)
    return Reply(mode=Mode.SUPERSEDE)


@handler("dw.foe.edit", Fight, Who.NARRATOR)
def correct(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    return MONSTERS.edit(ctx, fight, answer, correct)


def _ticked_if_alone(pick: Pick) -> Pick:
    if len(pick.items) == 1:
        return pick.showing(pick.items[0].value)
    return pick


@handler("dw.attack", Fight, Who.NARRATOR)
def attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Opens or takes the form for an attack by several monsters, on several victims or with other damage."""
    alive = _alive(ctx, fight)
    if not fight.standing or not alive:
        raise refuse("dw-attack.nobody")
    who = Pick("foes", T("dw-attack.who"), party.foe_items(fight.standing), many=True)
    whom = Pick("victims", T("dw-attack.whom"), party.member_items(alive), many=True)
    if answer.fields is None:
        inputs = _ticked_if_alone(who), _ticked_if_alone(whom), OTHER_DAMAGE, TAGS
        return attack.form(Form(T("dw-attack"), inputs), fight)
    foes = [foe for foe in fight.standing if str(foe.id) in who.read_all(answer)]
    victims = [member for member in alive if member.ref in whom.read_all(answer)]
    if not foes:
        raise refuse("form-empty", label=who.label)
    if not victims:
        raise refuse("form-empty", label=whom.label)
    _deal_attack(ctx, foes, victims, typed_damage(answer))
    return Reply()


def _deal_attack(ctx: Context, foes: Sequence[Foe], victims: Sequence[Member], typed: Damage | None) -> None:
    """Aims one hit at each victim, with the typed damage or else that of the strongest attacker."""
    leader = max(foes, key=lambda foe: foe.blow.highest if foe.blow else -1)
    damage = typed or leader.blow
    if damage is None:
        raise refuse("dw-attack.no-damage", name=leader.name)
    damage = of_several(damage, len(foes))
    total = None
    if len(victims) > 1:  # one blow on several targets is one roll
        result, _ = roll_formula(ctx, damage.formula)
        total = max(0, result.total)
    attacker = ", ".join(foe.name for foe in foes)
    for victim in victims:
        Hit(damage=damage, attacker=attacker, attackers=len(foes), foe=leader.id, total=total).aim(ctx, victim)
