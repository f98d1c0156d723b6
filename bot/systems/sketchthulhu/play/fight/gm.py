"""The Guardián's side of a fight: NPCs and their hidden figures, ranges, defences, and ending a turn."""

import re
from typing import cast, get_args

from bot.core import limits
from bot.core.play import HOW_MANY, Who, foe_names, handler, read_edits, remembering, subject_of, waiting_on
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Card,
    Control,
    Field,
    Form,
    Input,
    MenuItem,
    Mode,
    Number,
    Pick,
    Reply,
    T,
    TextBox,
    bold,
    join,
    refuse,
)
from bot.systems.sketchthulhu.content import BANDS, TABLES, Band
from bot.systems.sketchthulhu.model.fight import Actor, Fight, Fighter, Guard, Npc
from bot.systems.sketchthulhu.model.sheet import TOP, Item
from bot.systems.sketchthulhu.play.fight import actions, strikes, turns
from bot.systems.sketchthulhu.rules.rolls import most_luck
from bot.systems.sketchthulhu.views.fight import figures
from bot.systems.sketchthulhu.views.items import armed_line, weapon_choices
from bot.words import plain_signs

MOST_VIDA = 999
NAME = TextBox("name", T("field-name"), T("sk-npc.name-hint"))
FIGURES = TextBox("figures", T("sk-npc.figures"), "7 5 7", most=30)
WEAPON = Pick("weapon", T("sk-form.weapon"), weapon_choices(TABLES.weapons))
TRAITS = Pick(
    "traits",
    T("sk-trait"),
    [MenuItem(key, T(f"sk-trait.{key}")) for key in ("untrained", "dodges", "medium", "long", "visible", "ally")],
    many=True,
)
VIDA = Number("vida", T("sk-npc.vida"), 0, MOST_VIDA)
FOE_FORM = Form(T("sk-npc"), [NAME, FIGURES, WEAPON, TRAITS, HOW_MANY])
_FIGURES = re.compile(r"(\d+)[\s,/;]+(\d+)(?:[\s,/;]+(\d+))?(?:[\s,/;]*([+-] ?\d+))?")


def _read(answer: Answer) -> Fighter:
    typed, traits = FIGURES.read(answer), TRAITS.read_all(answer)
    found = _FIGURES.fullmatch(plain_signs(typed))
    cuerpo, mente, vida, extra = (
        (int(n.replace(" ", "")) for n in (found[1], found[2], found[3] or found[1], found[4] or "0"))
        if found
        else (0,) * 4
    )
    if not (0 < cuerpo <= TOP and mente <= TOP and 0 < vida <= MOST_VIDA and abs(extra) <= TOP):
        raise refuse("sk-npc.unreadable", typed=typed, top=TOP, vida=MOST_VIDA)
    if {"medium", "long"} <= set(traits):
        raise refuse("sk-npc.one-band")
    npc = Npc(
        name=NAME.read(answer),
        cuerpo=cuerpo,
        mente=mente,
        vida=vida,
        vida_max=vida,
        weapon=Item.armed(WEAPON.read(answer)),
        extra_damage=extra,
        trained="untrained" not in traits,
        dodges="dodges" in traits,
        visible="visible" in traits,
        band=next((band for band in BANDS if band in traits), "short"),
    )
    return Fighter(id=0, side="party" if "ally" in traits else "foes", npc=npc)


def add_npcs(ctx: Context, fight: Fight, answer: Answer) -> None:
    model = _read(answer)
    assert model.npc is not None
    names = foe_names(model.npc.name, HOW_MANY.read(answer), (each.npc.name for each in fight.fighters if each.npc))
    for name in names:
        npc = model.npc.model_copy(update={"name": name}, deep=True)
        fight.fighters.append(Fighter(id=len(fight.fighters), side=model.side, npc=npc))
    ctx.tell(T("sk-npc.enter", names=join(map(bold, names))))
    if not fight.turn and model.side == "foes":
        turns.roll_initiative(ctx, fight)


@handler("sk.keeper", Fight, Who.NARRATOR, lasting=True)
def panel(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Private, like everything that leads on from it."""
    actors = fight.actors(ctx)
    npcs = [npc for actor in actors if (npc := actor.fighter.npc)]
    fields = [Field(npc.name, join([*figures(npc), npc.last_roll], "\n"), inline=False) for npc in npcs]
    controls: list[Control] = []
    for kind in ("npcs", "party"):
        items = [MenuItem(str(a.fighter.id), a.name) for a in actors if bool(a.sheet) == (kind == "party")]
        controls.append(one_panel.menu(T(f"sk-keeper.{kind}"), fight, items[: limits.MENU], kind))
    bands = [MenuItem(f".band.{band}", T(f"sk-trait.{band}")) for band in BANDS if npcs]
    controls.append(rule.menu(T("sk-keeper.bands"), fight, bands))
    return Reply([Card(T("sk-keeper"), fields=fields)], controls, private=True)


def _chosen(ctx: Context, fight: Fight, key: str) -> Actor:
    if actor := fight.actor(ctx, int(key)):
        return actor
    raise refuse("sheet-gone")


@handler("sk.keeper.one", Fight, Who.NARRATOR, lasting=True)
def one_panel(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    actor = _chosen(ctx, fight, answer.value)
    key, npc = actor.fighter.id, actor.fighter.npc
    controls: list[Control] = []
    if any(each.fighter is actor.fighter for each in fight.ready(ctx)):
        controls += actions.controls(ctx, fight, key, most_luck(actor.sheet) if actor.sheet else 0)
    rulings = [MenuItem(f"{key}.guard.{guard}", T(f"sk-guard.{guard}")) for guard in get_args(Guard)]
    rulings += [MenuItem(f"{key}.band.{band}", T(f"sk-trait.{band}")) for band in BANDS if npc]
    move = "back" if actor.fighter.withdrawn else "leave"
    controls.append(
        rule.menu(T("sk-keeper.rule"), fight, [*rulings, MenuItem(f"{key}.move.{move}", T(f"sk-act.{move}"))])
    )
    if npc:
        controls.append(edit_npc.button(T("sk-keeper.edit"), fight, key))
    lines = figures(npc) if npc else [armed_line(actor.weapon)]
    return Reply([Card(actor.name, lines)], controls, private=True, mode=Mode.REPLACE)


@handler("sk.rule", Fight, Who.NARRATOR, lasting=True)
def rule(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    key, what, value = answer.value.split(".")
    actors = [_chosen(ctx, fight, key)] if key else [actor for actor in fight.enemies(ctx, "party") if not actor.sheet]
    for actor in actors:
        if what == "guard":
            actor.fighter.guard = cast(Guard, value)
            ctx.tell(join([bold(actor.name), T(f"sk-guard.{value}")], ": "))
        elif what == "move":
            actor.fighter.withdrawn = value == "leave"
            ctx.tell(T(f"sk-did.{value}", name=actor.name))
        elif actor.fighter.npc:
            actor.fighter.npc.band = cast(Band, value)
            ctx.tell(join([bold(actor.name), T(f"sk-trait.{value}")], ": "))
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-keeper"))


@handler("sk.npc", Fight, Who.NARRATOR, lasting=True)
def edit_npc(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    fighter = _chosen(ctx, fight, subject_of(answer)).fighter
    old = fighter.npc
    assert old is not None
    vida = [VIDA.showing(max(0, old.vida))]
    if answer.fields is None:
        typed = f"{old.cuerpo} {old.mente} {old.vida_max} {old.extra_damage:+}"
        flags = {
            "untrained": not old.trained,
            "dodges": old.dodges,
            "visible": old.visible,
            "ally": fighter.side == "party",
        }
        traits = TRAITS.showing(old.band, *(name for name, holds in flags.items() if holds))
        inputs: list[Input] = [NAME.showing(old.name), FIGURES.showing(typed), *vida]
        form = Form(old.name, [*inputs, WEAPON.showing(old.weapon.weapon or ""), traits])
        return edit_npc.form(form, fight, remembering(fighter.id, vida))
    edited = _read(answer)
    new = edited.npc
    assert new is not None
    new.vida, new.last_roll = min(*read_edits(answer, vida), new.vida_max), old.last_roll
    if new.weapon.weapon == old.weapon.weapon:
        new.weapon = old.weapon
    fighter.npc, fighter.side = new, edited.side
    if not fight.turn and edited.side == "foes":
        turns.roll_initiative(ctx, fight)
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-npc-changed", name=new.name))


@handler("sk.turn", Fight, Who.NARRATOR)
def end_turn(ctx: Context, fight: Fight, _: Answer) -> Reply:
    turn = fight.turn
    strikes.go_on(ctx, fight)
    if questions := fight.questions(ctx):
        if not ctx.has_asked:
            raise waiting_on(questions[0], T("sk-turn-waits"))
    elif fight.turn == turn and ctx.find(Fight, fight.id):
        turns.next_turn(ctx, fight)
    return fight.report(ctx, T("sk-turn-ended"))
