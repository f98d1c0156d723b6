"""What the book or the GM decides in a fight: the foes, who strikes first, and leave to shoot."""

from bot.core import limits
from bot.core.play import HOW_MANY, Who, add_foe, end_fight, foe_names, handler, read_edits, remembering, subject_of
from bot.core.state import Context
from bot.core.ui import Answer, Form, Menu, MenuItem, Number, Pick, Reply, T, TextBox, change, join, plain, refuse
from bot.systems.aquelarre.content import MOST_MULTIPLIER, MOST_PROTECTION, Arms
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.foes import Body, Foe
from bot.systems.aquelarre.play.fight.rounds import advance, foes_turn
from bot.systems.aquelarre.views.labels import foe_figures, label

MOST_DESTREZA = 20
MOST_RESISTENCIA = 200
NAME = TextBox("name", T("field-name"), T("aq-form-foe.name"), required=False)
DESTREZA = Number("destreza", label("destreza"), 1, MOST_DESTREZA)
RESISTENCIA = Number("resistencia", label("resistencia"), 1, MOST_RESISTENCIA)
_TRAITS = ("beast", "fists", "spare", "immune", "damage-2", "damage-3", "protection-1", "protection-2", "protection-3")
TRAITS = Pick("traits", T("aq-trait"), [MenuItem(trait, T(f"aq-trait.{trait}")) for trait in _TRAITS], many=True)
FOE_FORM = Form(T("aq-form-foe"), [NAME, DESTREZA, RESISTENCIA, HOW_MANY, TRAITS])
_EDITABLE = {
    "destreza": DESTREZA,
    "resistencia": Number("resistencia", T("aq-form-foe.resistencia"), 0, MOST_RESISTENCIA),
    "multiplier": Number("multiplier", T("aq-form-foe.multiplier"), 1, MOST_MULTIPLIER, default=1),
    "protection": Number("protection", T("aq-form-foe.protection"), 0, MOST_PROTECTION, default=0),
}


def add_foes(ctx: Context, fight: Fight, answer: Answer) -> None:
    traits = TRAITS.read_all(answer)

    def one_of(*prefixes: str) -> str:
        chosen = [trait for trait in traits if trait.startswith(prefixes)]
        if len(chosen) > 1:
            raise refuse("aq-traits-clash", traits=join(T(f"aq-trait.{trait}") for trait in chosen))
        return chosen[0].rpartition("-")[2] if chosen else ""

    kit = one_of("beast", "fists", "spare")
    arms: Arms = "beast" if kit == "beast" else "fists" if kit == "fists" else "armed"
    multiplier, protection = int(one_of("damage") or 1), int(one_of("protection") or 0)
    body = Body(
        DESTREZA.read(answer),
        RESISTENCIA.read(answer),
        arms,
        multiplier,
        protection,
        kit == "spare",
        "immune" in traits,
    )
    name = NAME.read(answer) or plain(T("aq-form-foe"), ctx.table.language)
    names = foe_names(name, HOW_MANY.read(answer), (foe.name for foe in fight.foes))
    fight.foes += [Foe(name=name, body=body, fresh=body) for name in names]
    ctx.tell(join([join(names), foe_figures(fight.foes[-1])], ": "))


def menu(ctx: Context, fight: Fight) -> Menu:
    first = fight.round == 1 and not any(fighter.acted for fighter in fight.fighters)
    orders = ["foes-first" if first else "foes-now", "forbid" if fight.shooting else "allow", "end"]
    orders[2:2] = [] if fight.truce else ["truce"]
    orders[-1:-1] = ["add"] if len(fight.foes) < limits.FOES else []
    items = [MenuItem(order, T(f"aq-narrator.{order}")) for order in orders]
    items += [MenuItem(str(place), T("aq-narrator.edit", foe=foe.name)) for place, foe in fight.living_foes()]
    return narrate.menu(T("aq-narrator"), fight, items)


@handler("aq.narrate", Fight, Who.NARRATOR)
def narrate(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    order = answer.value
    if order == "add":
        return add_foe.run(ctx, ctx.table, Answer())
    if order == "end":
        return end_fight.run(ctx, fight, Answer())
    if order[0].isdecimal():
        return _edit_foe(ctx, fight, int(subject_of(answer)), answer)
    if order in ("allow", "forbid"):
        fight.shooting = order == "allow"
    elif order == "truce":
        fight.truce = True
    else:
        foes_turn(ctx, fight)
        advance(ctx, fight)
    return fight.report(ctx, T(f"aq-narrated.{order}"))


def _edit_foe(ctx: Context, fight: Fight, place: int, answer: Answer) -> Reply:
    foe = fight.foes[place]
    targets = [
        MenuItem("any", T("aq-form-foe.anyone")),
        *(MenuItem(sheet.id, sheet.name) for _, sheet in fight.standing(ctx)),
    ]
    target = Pick("target", T("aq-form-foe.target"), targets[: limits.MENU]).showing(foe.target or "any")
    boxes = [box.showing(getattr(foe.body, key)) for key, box in _EDITABLE.items()]
    if answer.fields is None:
        return narrate.form(Form(foe.name, [*boxes, target]), fight, remembering(place, boxes))
    destreza, resistencia, multiplier, protection = read_edits(answer, boxes)
    before, foe.target = foe.body, target.read(answer)
    foe.body = before._replace(destreza=destreza, resistencia=resistencia, multiplier=multiplier, protection=protection)
    ctx.tell(
        *(
            change(label(key), was, now)
            for key in _EDITABLE
            if (was := getattr(before, key)) != (now := getattr(foe.body, key))
        )
    )
    advance(ctx, fight)
    return fight.report(ctx, T("field-edited", label=foe.name))


@handler("aq.go-on", Fight, Who.NARRATOR)
def go_on(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """For when those we were waiting for left the table, or died outside the fight."""
    advance(ctx, fight)
    return fight.report(ctx, T("aq-narrated"))
