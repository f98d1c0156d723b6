"""A character's move in a fight: attack, shoot, hold back or flee."""

from dataclasses import replace

from bot.core.play import CheckRequest, Decision, Who, handler, waiting_on
from bot.core.state import Context, seats
from bot.core.ui import (
    Answer,
    Form,
    Input,
    MenuItem,
    Number,
    Pick,
    Reply,
    T,
    Tone,
    change,
    join,
    refuse,
    spaced,
)
from bot.systems.aquelarre.model.fight import Fight, Fighter
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import TOP, Character
from bot.systems.aquelarre.play import checks
from bot.systems.aquelarre.play.fight.rounds import advance, disarm
from bot.systems.aquelarre.rules.checks import DIE, ZERO, passes
from bot.systems.aquelarre.rules.damage import after_a_one, damage_dealt, wounded
from bot.systems.aquelarre.views.labels import damage_line, described, foe_figures, label

FISTS = "fists"
LUCK = Number("luck", T("ask-luck-field"), 0, TOP, default=0)
MODIFIER = Number("modifier", T("aq-form-modifier"), -TOP, TOP, default=0)


def mover(ctx: Context, fight: Fight, named: str = "") -> tuple[Fighter, Character]:
    """Whose move the caller makes: their own character's, or as the GM that of the one we wait for."""
    sheet = ctx.get(Character, named) if named else _unnamed(ctx, fight)
    ctx.act_as(sheet)
    sheet.require_alive()
    if all(fighter.sheet != sheet.id for fighter in fight.fighters):
        fight.fighters.append(Fighter(sheet=sheet.id))
        ctx.tell(T("aq-joins", name=sheet.name))
    fighter = fight.fighter(sheet.id)
    if hit := ctx.find(Decision, fighter.hit):
        raise waiting_on(hit, T("aq-hit-first", name=sheet.name))
    if fighter.fled or fighter.acted:
        raise refuse("aq-has-fled" if fighter.fled else "aq-has-acted", name=sheet.name)
    return fighter, sheet


def _unnamed(ctx: Context, fight: Fight) -> Character:
    ready = [sheet for _, sheet in fight.ready(ctx)]
    if own := next((sheet for sheet in ready if sheet.owner == ctx.user), seats.active(ctx, Character)):
        return own
    if ctx.is_gm and len(ready) == 1:
        return ready[0]
    raise refuse("aq-gm-say-who" if ctx.is_gm else "aq-not-in-fight")


def strike(ctx: Context, fight: Fight, fighter: Fighter, place: int, weapon: Item | None, call: CheckRequest) -> Reply:
    sheet, foe = ctx.get(Character, fighter.sheet), fight.foes[place]
    if foe.body.dead:
        raise refuse("aq-foe-is-dead", foe=foe.name)
    check = checks.prepare(ctx, sheet, call)
    shot = weapon is not None and weapon.shoots
    if weapon and shot:
        _load(ctx, fight, sheet, weapon)
    elif weapon and weapon is not sheet.melee_weapon(fighter.dropped):
        sheet.in_hand = weapon.id
    check.pay(ctx)
    spent = ctx.take_told()
    (face,) = ctx.roll_for(sheet, DIE)
    ctx.tell(described(weapon) if weapon else T("aq-unarmed"), check.lines((face,))[0], *spent)
    if hits := passes(face, check.target):
        _wound(
            ctx,
            foe,
            face,
            damage_dealt(face, weapon.multiplier if weapon else None),
            a_one=face == 1 and not shot,
        )
    elif face == ZERO and weapon and not shot:
        fighter.dropped.append(weapon.id)
        spare = sheet.melee_weapon(fighter.dropped)
        ctx.tell(
            spaced(
                T("aq-drops", item=weapon.label), T("aq-drops.spare", item=spare.label) if spare else T("aq-foe-fists")
            )
        )
    fighter.acted, fighter.target, fighter.last_weapon = True, place, weapon.id if weapon else None
    foe.target = sheet.id
    advance(ctx, fight)
    tone = Tone.BAD if sheet.dead or not hits else Tone.GOOD
    return fight.report(ctx, T("aq-attack.hits" if hits else "aq-attack.misses", foe=foe.name), sheet, tone)


def _load(ctx: Context, fight: Fight, sheet: Character, weapon: Item) -> None:
    if not fight.shooting:
        raise refuse("aq-no-shooting")
    if weapon.kind == "crossbow":
        if not sheet.bolts:
            raise refuse("aq-no-bolts", name=sheet.name)
        ctx.tell(change(label("bolts"), sheet.bolts, sheet.bolts - 1))
        sheet.bolts -= 1


def _wound(ctx: Context, foe: Foe, face: int, damage: int, *, a_one: bool) -> None:
    before, foe.body = foe.body, wounded(foe.body, damage)
    figures = (change(label(key), getattr(before, key), getattr(foe.body, key)) for key in ("destreza", "resistencia"))
    ctx.tell(join([damage_line(face, damage, before.protection), *figures], " · "))
    if a_one and not foe.body.dead:
        if foe.body.arms == "armed":
            disarm(ctx, foe, "aq-foe-broken")
        else:
            foe.body = after_a_one(foe.body)
            ctx.tell(T("aq-one-kills" if foe.body.dead else "aq-one-immune", foe=foe.name))
    if foe.body.dead:
        ctx.tell(T("aq-foe-dies", foe=foe.name))


def current_target(fight: Fight, fighter: Fighter) -> int:
    if not (living := [place for place, _ in fight.living_foes()]):
        raise refuse("aq-no-foes")
    return fighter.target if fighter.target in living else living[0]


def shooter(sheet: Character) -> Item | None:
    loaded = (item for item in sheet.weapons() if item.shoots and (item.kind != "crossbow" or sheet.bolts))
    return next(loaded, None)


@handler("aq.attack", Fight, Who.ANYONE)
def attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """The value is the foe, and after a `+` the Suerte."""
    fighter, sheet = mover(ctx, fight)
    foe, _, luck = answer.value.partition("+")
    return strike(
        ctx,
        fight,
        fighter,
        int(foe),
        sheet.melee_weapon(fighter.dropped),
        CheckRequest(check="destreza", luck=int(luck or 0)),
    )


@handler("aq.shoot", Fight, Who.ANYONE)
def shoot(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    fighter, sheet = mover(ctx, fight)
    if (weapon := shooter(sheet)) is None:
        raise refuse("aq-nothing-to-shoot", name=sheet.name)
    return strike(ctx, fight, fighter, int(answer.value), weapon, CheckRequest(check="destreza"))


@handler("aq.choose", Fight, Who.ANYONE)
def choose_attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """A form for target, weapon, Suerte and the book's modifier. The value, if any, is the sheet."""
    fighter, sheet = mover(ctx, fight, answer.value)
    usable = {str(item.id): item for item in sheet.weapons(fighter.dropped) if fight.shooting or not item.shoots}
    weapons = Pick(
        "weapon",
        T("aq-form-weapon"),
        [*(MenuItem(k, described(i)) for k, i in usable.items()), MenuItem(FISTS, T("aq-unarmed"))],
    )
    targets = Pick(
        "foe",
        T("aq-form-target"),
        [MenuItem(str(place), foe.name, foe_figures(foe)) for place, foe in enumerate(fight.foes)],
    )
    if answer.fields is None:
        living = replace(targets, items=[targets.items[place] for place, _ in fight.living_foes()])
        luck = replace(LUCK, label=T("aq-form-luck", n=sheet.suerte), high=sheet.suerte)
        inputs: list[Input] = [living.showing(str(current_target(fight, fighter))), weapons, luck, MODIFIER]
        return choose_attack.form(Form(sheet.name, inputs), fight, sheet.id)
    call = CheckRequest(check="destreza", luck=LUCK.read(answer), modifier=MODIFIER.read(answer))
    return strike(ctx, fight, fighter, int(targets.read(answer)), usable.get(weapons.read(answer)), call)


@handler("aq.hold", Fight, Who.ANYONE)
def hold_back(ctx: Context, fight: Fight, _: Answer) -> Reply:
    fighter, sheet = mover(ctx, fight)
    fighter.acted = True
    advance(ctx, fight)
    return fight.report(ctx, T("aq-holds"), sheet)
