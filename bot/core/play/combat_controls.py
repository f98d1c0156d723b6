"""The tracker buttons that every game has: pick a target, add a foe, and end the fight."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.core.content import Entry
from bot.core.play import npcs
from bot.core.play.clicks import Handler, Who, handler
from bot.core.play.combat import Combat, Side
from bot.core.play.foes import HOW_MANY
from bot.core.play.games import GameSystem, table_game
from bot.core.state import Context, Sheet, Table, sheet_lookup
from bot.core.ui import Answer, Control, MenuItem, Reply, Style, T, Text

C = TypeVar("C", bound=Combat)

FOE_BUTTONS = 5


def open_fight(ctx: Context) -> Combat:
    """Return the table's fight, and start one if there is none."""
    if fight := ctx.first(Combat):
        return fight
    return start_fight(ctx, table_game(ctx))


def start_fight(ctx: Context, game: GameSystem[Sheet], names: str | None = None, ambush: Side | None = None) -> Combat:
    """Start a fight with the characters named, or else with those in the scene."""
    party = sheet_lookup.several(ctx, game.sheet, names) if names else sheet_lookup.party(ctx, game.sheet)
    fight = ctx.add(game.combat(ambush=ambush))
    if ambush:
        ctx.tell(T(f"combat-ambush.{ambush}"))
    fight.begin(ctx, party)
    return fight


@handler("combat.add", Table, Who.NARRATOR, lasting=True)
def add_foe(ctx: Context, _: Table, answer: Answer) -> Reply:
    foes = table_game(ctx).foes
    if answer.fields is None:
        return add_foe.form(foes.form_for(ctx))
    return bring_in(ctx, foes.read(ctx, answer), HOW_MANY.read(answer))


def bring_in(ctx: Context, foe: Entry, count: int, title: str = "combat-foes-added") -> Reply:
    """Add foes to the table's fight, and start one if there is none."""
    fight = open_fight(ctx)
    npcs.enter(ctx, fight, foe, count)
    return fight.report(ctx, T(title))


@handler("combat.end", Combat, Who.NARRATOR)
def end_fight(ctx: Context, fight: Combat, _: Answer) -> Reply:
    fight.end(ctx)
    return fight.report(ctx, T("combat-ended"))


def targets(
    move: Handler[C],
    fight: C,
    foes: Sequence[MenuItem],
    placeholder: Text,
    key: str = "",
    label: Callable[[MenuItem], Text] = lambda foe: foe.label,
) -> list[Control]:
    """Return a button for each foe, or a menu if they overflow a row. `key` tells a handler's menus apart."""
    if len(foes) > FOE_BUTTONS:
        return [move.menu(placeholder, fight, foes, key)]
    return [move.button(label(foe), fight, foe.value, Style.MAIN, new_row=foe is foes[0]) for foe in foes]
