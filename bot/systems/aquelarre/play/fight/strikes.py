"""A character's attack, from the die to what it does to the foe."""

from bot.core.play import CheckRequest
from bot.core.state import Context
from bot.core.ui import Reply, T, Tone, change, join, refuse, spaced
from bot.systems.aquelarre.model.fight import Fight, Fighter
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play import checks
from bot.systems.aquelarre.play.fight.rounds import advance, disarm
from bot.systems.aquelarre.rules.checks import DIE, ZERO, passes
from bot.systems.aquelarre.rules.damage import after_a_one, damage_dealt, wounded
from bot.systems.aquelarre.views.labels import damage_line, label, weapon_name


def strike(
    ctx: Context, fight: Fight, fighter: Fighter, place: int, weapon: Item | None, luck: int = 0, modifier: int = 0
) -> Reply:
    sheet, foe = ctx.get(Character, fighter.sheet), fight.foe(place)
    if foe.body.dead:
        raise refuse("aq-foe-is-dead", foe=foe.name)
    if place not in dict(fight.engaged_foes()):
        raise refuse("aq-terms.waits", foe=foe.name)
    modifier += fight.terms.modifier
    check = checks.prepare(ctx, sheet, CheckRequest(check="destreza", luck=luck, modifier=modifier))
    if weapon and weapon.shoots:
        _load(ctx, fight, sheet, weapon)
    elif weapon and weapon is not sheet.melee_weapon(fighter.dropped):
        sheet.in_hand = weapon.id
    check.pay(ctx)
    spent = ctx.take_told()
    (face,) = ctx.roll_for(sheet, DIE)
    ctx.tell(weapon_name(weapon), check.die_line(face), *spent)
    hits = passes(face, check.target)
    if hits:
        _wound(ctx, foe, face, weapon)
    elif face == ZERO and weapon and not weapon.shoots:
        _drop(ctx, fighter, sheet, weapon)
    fighter.acted = True
    fighter.target = place
    fighter.last_weapon = weapon.id if weapon else None
    foe.target = sheet.id
    advance(ctx, fight)
    if not hits:
        return fight.report(ctx, T("aq-attack.misses", foe=foe.name), sheet, Tone.BAD)
    tone = Tone.BAD if sheet.dead else Tone.GOOD
    return fight.report(ctx, T("aq-attack.hits", foe=foe.name), sheet, tone)


def _load(ctx: Context, fight: Fight, sheet: Character, weapon: Item) -> None:
    if not fight.shooting:
        raise refuse("aq-no-shooting")
    if weapon.kind == "crossbow":
        if not sheet.bolts:
            raise refuse("aq-no-bolts", name=sheet.name)
        ctx.tell(change(label("bolts"), sheet.bolts, sheet.bolts - 1))
        sheet.bolts -= 1


def _drop(ctx: Context, fighter: Fighter, sheet: Character, weapon: Item) -> None:
    fighter.dropped.append(weapon.id)
    goes_on = T("aq-foe-fists")
    if spare := sheet.melee_weapon(fighter.dropped):
        goes_on = T("aq-drops.spare", item=spare.label)
    ctx.tell(spaced(T("aq-drops", item=weapon.label), goes_on))


def _wound(ctx: Context, foe: Foe, face: int, weapon: Item | None) -> None:
    dealt = damage_dealt(face, weapon.multiplier if weapon else None)
    before = foe.body
    foe.body = wounded(before, dealt)
    parts = [
        damage_line(face, dealt, before.protection),
        change(label("destreza"), before.destreza, foe.body.destreza),
        change(label("resistencia"), before.resistencia, foe.body.resistencia),
    ]
    ctx.tell(join(parts, " · "))
    shot = weapon is not None and weapon.shoots
    if face == 1 and not shot and not foe.body.dead:
        _a_one(ctx, foe)
    if foe.body.dead:
        ctx.tell(T("aq-foe-dies", foe=foe.name))


def _a_one(ctx: Context, foe: Foe) -> None:
    if foe.body.arms == "armed":
        disarm(ctx, foe, T("aq-foe-broken", foe=foe.name))
        return
    foe.body = after_a_one(foe.body)
    if foe.body.dead:
        ctx.tell(T("aq-one-kills"))
    else:
        ctx.tell(T("aq-one-immune", foe=foe.name))
