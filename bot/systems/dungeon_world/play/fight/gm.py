"""What whoever runs the monsters does: add them, look at them, correct them and deal their attacks."""

from bot.core import limits
from bot.core.play import HOW_MANY, Who, foe_names, handler, read_edits, remembering, subject_of
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Card,
    Field,
    Form,
    Input,
    MenuItem,
    Number,
    Pick,
    Reply,
    T,
    TextBox,
    join,
    refuse,
)
from bot.systems.dungeon_world.model import damage
from bot.systems.dungeon_world.model.body import MOST_HP
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.figures import FIGURE
from bot.systems.dungeon_world.play import party, rolling
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.rules import tags
from bot.systems.dungeon_world.views.cards import figures

NAME = TextBox("name", T("field-name"))
HP = Number("hp", T("dw-foe-form.hp"), 1, MOST_HP, default=6)
HP_NOW = Number("hp", T("dw-foe-form.hp-now"), 0, MOST_HP)
ARMOR = Number("armor", T("dw-armor"), 0, FIGURE, default=0)
DAMAGE = TextBox("damage", T("dw-foe-form.damage"), T("dw-foe-form.example"), required=False, most=300)
OTHER_DAMAGE = TextBox("damage", T("dw-attack.other"), T("dw-foe-form.example"), required=False, most=300)
FOE_FORM = Form(T("dw-foe-form"), [NAME, HP, ARMOR, DAMAGE, HOW_MANY])


def _damage(answer: Answer) -> damage.Damage | None:
    return tags.read_damage(typed) if (typed := DAMAGE.read(answer)) else None


def add_foes(ctx: Context, fight: Fight, answer: Answer) -> None:
    hp, armor, damage = HP.read(answer), ARMOR.read(answer), _damage(answer)
    fight.foes, fight.last_blow = fight.standing, None
    names = foe_names(NAME.read(answer), HOW_MANY.read(answer), (foe.name for foe in fight.foes))
    for name in names:
        fight.last_foe += 1
        fight.foes.append(Foe(id=fight.last_foe, name=name, hp=hp, max_hp=hp, armor=armor, damage=damage))
    ctx.tell(join(names))


@handler("dw.foes", Fight, Who.NARRATOR)
def look(ctx: Context, fight: Fight, _: Answer) -> Reply:
    card = Card(T("dw-foes"), fields=[Field(foe.name, figures(foe)) for foe in fight.foes])
    menu = correct.menu(T("dw-foes.correct"), fight, [MenuItem(str(foe.id), foe.name) for foe in fight.foes])
    return Reply([card], [menu], private=True)


@handler("dw.foe.edit", Fight, Who.NARRATOR)
def correct(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    if (foe := next((foe for foe in fight.foes if str(foe.id) == subject_of(answer)), None)) is None:
        raise refuse("click-gone")
    boxes = [HP_NOW.showing(foe.hp), ARMOR.showing(foe.armor)]
    if answer.fields is None:
        damage = DAMAGE.showing(foe.damage.described() if foe.damage else "")
        inputs: list[Input] = [NAME.showing(foe.name), *boxes, damage]
        return correct.form(Form(T("dw-foe-form"), inputs), fight, remembering(foe.id, boxes))
    foe.hp, foe.armor = read_edits(answer, boxes)
    foe.name, foe.max_hp, foe.damage = NAME.read(answer), max(foe.max_hp, foe.hp), _damage(answer)
    fight.last_blow = None
    ctx.tell(join([foe.name, "" if foe.hp else T("dw-foe-falls")], " · "))
    return fight.report(ctx, T("dw-foes.corrected"))


@handler("dw.attack", Fight, Who.NARRATOR)
def attack(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    alive = [member for member in party.members(ctx) if member.body.state != "dead"][: limits.MENU]
    if not fight.standing or not alive:
        raise refuse("dw-attack.nobody")
    who = Pick("foes", T("dw-attack.who"), [MenuItem(str(foe.id), foe.name) for foe in fight.standing], many=True)
    whom = Pick("victims", T("dw-attack.whom"), [MenuItem(member.ref, member.name) for member in alive], many=True)
    if answer.fields is None:
        ticked = (pick.showing(pick.items[0].value) if len(pick.items) == 1 else pick for pick in (who, whom))
        return attack.form(Form(T("dw-attack"), [*ticked, OTHER_DAMAGE]), fight)
    foes = [foe for foe in fight.standing if str(foe.id) in who.read_all(answer)]
    victims = [member for member in alive if member.ref in whom.read_all(answer)]
    if not foes or not victims:
        raise refuse("form-empty", label=whom.label if foes else who.label)
    leader = max(foes, key=lambda foe: foe.damage.highest if foe.damage else -1)
    if (damage := _damage(answer) or leader.damage) is None:
        raise refuse("dw-attack.no-damage", name=leader.name)
    if foes[1:]:
        damage = damage.model_copy(update={"formula": f"{damage.formula}+{len(foes) - 1}"})
    # One blow on several targets is one roll.
    total = max(0, rolling.roll(ctx, damage.formula)[0].total) if victims[1:] else None
    attacker = ", ".join(foe.name for foe in foes)
    for victim in victims:
        Hit(damage=damage, attacker=attacker, foe=leader.id, total=total).aim(ctx, victim)
    return Reply()
