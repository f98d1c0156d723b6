"""What whoever runs the monsters does: look at them, correct them and deal their attacks."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import Who, handler
from bot.core.state import Context
from bot.core.ui import Answer, Card, Field, Form, MenuItem, Pick, Reply, T, TextBox, refuse
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import party, rolling
from bot.systems.dungeon_world.play.fight.foes import MONSTERS, typed_damage
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.rules.damage import of_several
from bot.systems.dungeon_world.views import cards

OTHER_DAMAGE = TextBox("damage", T("dw-attack.other"), T("dw-foe-form.example"), required=False, most=300)


@handler("dw.foes", Fight, Who.NARRATOR)
def look(ctx: Context, fight: Fight, _: Answer) -> Reply:
    card = Card(T("dw-foes"), fields=[Field(foe.name, cards.foe_figures(foe)) for foe in fight.foes])
    menu = correct.menu(T("dw-foes.correct"), fight, [MenuItem(str(foe.id), foe.name) for foe in fight.foes])
    return Reply([card], [menu], private=True)


@handler("dw.foe.edit", Fight, Who.NARRATOR)
def correct(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    return MONSTERS.edit(ctx, fight, answer, correct)


def _ticked_if_alone(pick: Pick) -> Pick:
    if len(pick.items) == 1:
        return pick.showing(pick.items[0].value)
    return pick


@handler("dw.attack", Fight, Who.NARRATOR)
def attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    alive = [member for member in party.members(ctx) if member.body.state != "dead"][: limits.MENU]
    if not fight.standing or not alive:
        raise refuse("dw-attack.nobody")
    who = Pick("foes", T("dw-attack.who"), [MenuItem(str(foe.id), foe.name) for foe in fight.standing], many=True)
    whom = Pick("victims", T("dw-attack.whom"), [MenuItem(member.ref, member.name) for member in alive], many=True)
    if answer.fields is None:
        return attack.form(Form(T("dw-attack"), [_ticked_if_alone(who), _ticked_if_alone(whom), OTHER_DAMAGE]), fight)
    foes = [foe for foe in fight.standing if str(foe.id) in who.read_all(answer)]
    victims = [member for member in alive if member.ref in whom.read_all(answer)]
    if not foes:
        raise refuse("form-empty", label=who.label)
    if not victims:
        raise refuse("form-empty", label=whom.label)
    _deal_attack(ctx, foes, victims, typed_damage(answer))
    return Reply()


def _deal_attack(ctx: Context, foes: Sequence[Foe], victims: Sequence[Member], typed: Damage | None) -> None:
    leader = max(foes, key=lambda foe: foe.blow.highest if foe.blow else -1)
    damage = typed or leader.blow
    if damage is None:
        raise refuse("dw-attack.no-damage", name=leader.name)
    damage = of_several(damage, len(foes))
    total = None
    if len(victims) > 1:  # one blow on several targets is one roll
        result, _ = rolling.roll(ctx, damage.formula)
        total = max(0, result.total)
    attacker = ", ".join(foe.name for foe in foes)
    for victim in victims:
        Hit(damage=damage, attacker=attacker, attackers=len(foes), foe=leader.id, total=total).aim(ctx, victim)
