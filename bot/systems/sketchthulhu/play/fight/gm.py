"""The Guardián's side of a fight: the private panel, ranges, defences, and ending a turn."""

from typing import Literal, NamedTuple, cast, get_args

from bot.core import limits
from bot.core.play import Side, Who, add_foe, end_fight, handler, waiting_on
from bot.core.state import Context
from bot.core.ui import Answer, Card, Codec, Control, Field, MenuItem, Mode, Reply, T, Text, bold, join
from bot.systems.sketchthulhu.content import BANDS, Band
from bot.systems.sketchthulhu.model.fight import OTHER_SIDE, Guard
from bot.systems.sketchthulhu.play.fight import actions, strikes, turns
from bot.systems.sketchthulhu.play.fight.foes import add_ally, details_button, edit_npc
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.rules import next_turn
from bot.systems.sketchthulhu.views import armed_line, npc_figures


class Ruling(NamedTuple):
    """A ruling is the Guardián's change to a fighter's defence, range band, presence or side."""

    fighter: int | None = None  # with none, every foe
    what: Literal["guard", "band", "move", "side"] = "band"
    value: Guard | Band | Side | Literal["leave", "back"] = "short"


RULING = Codec(Ruling)


def _choice(ruling: Ruling, label: Text) -> MenuItem:
    return MenuItem(RULING.write(ruling), label)


@handler("sk.keeper", Fight, Who.NARRATOR, lasting=True)
def panel(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Show the Guardián, in private, every NPC's figures and the controls that run the fight."""
    actors = fight.actors(ctx)
    npcs = [fighter.npc for fighter in fight.fighters if fighter.npc]
    fields = [Field(npc.name, join([*npc_figures(npc), npc.last_roll], "\n"), inline=False) for npc in npcs]
    controls: list[Control] = []
    for kind in ("npcs", "party"):
        items = [MenuItem(str(a.fighter.id), a.name) for a in actors if bool(a.sheet) == (kind == "party")]
        controls.append(one_panel.menu(T(f"sk-keeper.{kind}"), fight, items[: limits.MENU], kind))
    bands = [_choice(Ruling(None, "band", band), T(f"sk-trait.{band}")) for band in BANDS if npcs]
    controls.append(rule.menu(T("sk-keeper.bands"), fight, bands))
    if fight.turn:
        controls.append(end_turn.button(T("sk-end-turn"), fight))
    controls += [add_foe.button(T("combat-add")), add_ally.button(T("sk-npc.add-ally"), fight)]
    controls.append(end_fight.button(T("combat-end"), fight))
    return Reply([Card(T("sk-keeper"), fields=fields)], controls, private=True)


@handler("sk.keeper.one", Fight, Who.NARRATOR, lasting=True)
def one_panel(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Show the Guardián one fighter's figures, moves and rulings."""
    actor = fight.require_actor(ctx, int(answer.value))
    key, npc = actor.fighter.id, actor.fighter.npc
    controls: list[Control] = []
    if any(each.fighter is actor.fighter for each in fight.ready(ctx)):
        controls += actions.controls(ctx, fight, [actor], key)
    rulings = [_choice(Ruling(key, "guard", guard), T(f"sk-guard.{guard}")) for guard in get_args(Guard)]
    rulings += [_choice(Ruling(key, "band", band), T(f"sk-trait.{band}")) for band in BANDS if npc]
    if actor.fighter.withdrawn:
        rulings.append(_choice(Ruling(key, "move", "back"), T("sk-act.back")))
    else:
        rulings.append(_choice(Ruling(key, "move", "leave"), T("sk-act.leave")))
    if actor.sheet:
        other = OTHER_SIDE[actor.fighter.side]
        rulings.append(_choice(Ruling(key, "side", other), T(f"sk-change-side.{other}")))
    controls.append(rule.menu(T("sk-keeper.rule"), fight, rulings))
    if npc:
        controls += [edit_npc.button(T("sk-keeper.edit"), fight, key), details_button(edit_npc, fight, key)]
    lines = npc_figures(npc) if npc else [armed_line(actor.weapon)]
    return Reply([Card(actor.name, lines)], controls, private=True, mode=Mode.REPLACE)


@handler("sk.rule", Fight, Who.NARRATOR, lasting=True)
def rule(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Apply a ruling to one fighter, or to every standing NPC that is a foe."""
    key, what, value = RULING.read(answer.value)
    if key is None:
        actors = [actor for actor in fight.enemies(ctx, "party") if not actor.sheet]
    else:
        actors = [fight.require_actor(ctx, key)]
    for actor in actors:
        if what == "guard":
            actor.fighter.guard = cast(Guard, value)
            ctx.tell(join([bold(actor.name), T(f"sk-guard.{value}")], ": "))
        elif what == "move":
            actor.fighter.withdrawn = value == "leave"
            ctx.tell(T(f"sk-did.{value}", name=actor.name))
        elif what == "side":
            actor.fighter.side = cast(Side, value)
            ctx.tell(T(f"sk-changed-side.{value}", name=actor.name))
            turns.start_if_opposed(ctx, fight)
        elif actor.fighter.npc:
            actor.fighter.npc.band = cast(Band, value)
            ctx.tell(join([bold(actor.name), T(f"sk-trait.{value}")], ": "))
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-keeper"))


def turncoats(ctx: Context, fight: Fight) -> list[Control]:
    """Make the menu that moves an investigator to the other side, which starts a fight that has no foes."""
    party = [actor for actor in fight.actors(ctx) if actor.sheet and actor.standing]
    if len(party) < 2:
        return []
    items = [_choice(Ruling(actor.fighter.id, "side", "foes"), actor.name) for actor in party]
    return [rule.menu(T("sk-change-side"), fight, items[: limits.MENU])]


@handler("sk.turn", Fight, Who.NARRATOR)
def end_turn(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """End the side's turn, though some have not acted. It refuses while a question of the fight is open."""
    turn = fight.turn
    strikes.go_on(ctx, fight)
    if questions := fight.questions(ctx):
        if not ctx.has_asked:
            raise waiting_on(questions[0], T("sk-turn-waits"))
    elif fight.turn == turn and ctx.find(Fight, fight.id):
        next_turn(fight)
    return fight.report(ctx, T("sk-turn-ended"))
