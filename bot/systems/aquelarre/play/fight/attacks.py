"""The controls for a character's move: attack, shoot or hold back."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.play import Who, handler
from bot.core.rolls import AmountBox
from bot.core.state import Context
from bot.core.ui import Answer, Codec, Form, Input, MenuItem, Number, Pick, Reply, T, refuse
from bot.systems.aquelarre.model.fight import Fight, Fighter
from bot.systems.aquelarre.model.sheet import TOP
from bot.systems.aquelarre.play.fight.roster import mover
from bot.systems.aquelarre.play.fight.rounds import advance
from bot.systems.aquelarre.play.fight.strikes import strike
from bot.systems.aquelarre.views.labels import described, foe_figures

FISTS = MenuItem("fists", T("aq-unarmed"))
LUCK = Number("luck", T("ask-luck-field"), 0, TOP, default=0)
MODIFIER = AmountBox("modifier", T("aq-form-modifier"), -TOP, TOP)


class Attack(NamedTuple):
    foe: int
    luck: int = 0


ATTACK = Codec(Attack, "+")


@handler("aq.attack", Fight, Who.ANYONE)
def attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    fighter, sheet = mover(ctx, fight)
    chosen = ATTACK.read(answer.value)
    return strike(ctx, fight, fighter, chosen.foe, sheet.melee_weapon(fighter.dropped), chosen.luck)


@handler("aq.shoot", Fight, Who.ANYONE)
def shoot(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    fighter, sheet = mover(ctx, fight)
    weapon = sheet.ranged_weapon()
    if weapon is None:
        raise refuse("aq-nothing-to-shoot", name=sheet.name)
    return strike(ctx, fight, fighter, ATTACK.read(answer.value).foe, weapon)


@handler("aq.choose", Fight, Who.ANYONE)
def choose_attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """A form for target, weapon, Suerte and the book's modifier. The value, if any, is the sheet."""
    fighter, sheet = mover(ctx, fight, answer.value)
    usable = {str(item.id): item for item in sheet.weapons(fighter.dropped) if fight.shooting or not item.shoots}
    carried = [MenuItem(key, described(item)) for key, item in usable.items()]
    weapons = Pick("weapon", T("aq-form-weapon"), [*carried, FISTS])
    foes = [MenuItem(str(place), foe.name, foe_figures(foe)) for place, foe in enumerate(fight.foes)]
    targets = Pick("foe", T("aq-form-target"), foes)
    if answer.fields is None:
        living = replace(targets, items=[foes[place] for place, _ in fight.engaged_foes()])
        luck = replace(LUCK, label=T("aq-form-luck", n=sheet.suerte), high=sheet.suerte)
        inputs: list[Input] = [living.showing(str(_current_target(fight, fighter))), weapons, luck, MODIFIER.box]
        return choose_attack.form(Form(sheet.name, inputs), fight, sheet.id)
    weapon = usable.get(weapons.read(answer))
    return strike(ctx, fight, fighter, int(targets.read(answer)), weapon, LUCK.read(answer), MODIFIER.roll(ctx, answer))


def _current_target(fight: Fight, fighter: Fighter) -> int:
    living = [place for place, _ in fight.engaged_foes()]
    if not living:
        raise refuse("aq-no-foes")
    if fighter.target in living:
        return fighter.target
    return living[0]


@handler("aq.hold", Fight, Who.ANYONE)
def hold_back(ctx: Context, fight: Fight, _: Answer) -> Reply:
    fighter, sheet = mover(ctx, fight)
    fighter.acted = True
    advance(ctx, fight)
    return fight.report(ctx, T("aq-holds"), sheet)
