"""The GM's screen: what they may do after a 6−, and what they look up or roll between moves."""

import re
from collections.abc import Iterable

from bot.core.content import shipped
from bot.core.play import RandomTable, Who, handler
from bot.core.rolls import leading, read_amount
from bot.core.state import Context, Table
from bot.core.ui import Answer, Card, Control, Field, MenuItem, Named, Reply, T, Text, italic, join, refuse, whole
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import move_running
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import gm_lists
from bot.systems.dungeon_world.content.terms import FIGURE, GAME
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.fight import gm
from bot.systems.dungeon_world.play.gm_screen import builder, steadings
from bot.systems.dungeon_world.rules.plan import MovePlan
from bot.systems.dungeon_world.views.moves import TONES, outcome_of, result_lines
from bot.words import plain_signs

MODIFIER = re.compile(r"\s*([+-]\s*\d+)\b")


def _listed(items: Iterable[Text]) -> Text:
    return join((labels.bullet(item) for item in items), "\n")


def command(ctx: Context, victim: str = "") -> Reply:
    """Shows the GM's screen. `victim` is whoever has just missed, and the monsters' attack buttons aim at them."""
    ctx.require_narrator()
    if ctx.table.system not in (None, GAME):
        raise refuse("dw-gm.other-game")
    lists = gm_lists()
    cards = [Card(T("dw-gm.moves"), [_listed(lists.moves), italic(T("dw-gm.then"))])]
    controls: list[Control] = []
    fight = ctx.first(Fight)
    if fight and fight.standing:
        cards.append(gm.monsters_card(fight, fight.standing))
        controls += gm.usual_attacks(ctx, fight, party.find(ctx, victim))
    pages = [MenuItem(key, T(f"dw-gm.{key}")) for key in ("principles", "dungeon")]
    pages += [MenuItem(key, kind.name, T("dw-gm.danger")) for key, kind in lists.dangers.items()]
    controls += [
        turn_to.menu(T("dw-gm.more"), None, pages),
        *steadings.steadings_menu(ctx),
        make_up_npc.button(T("dw-gm.npc")),
        builder.build.button(T("dw-build")),
    ]
    return Reply(cards, controls, private=True)


@handler("dw.screen", Table, Who.NARRATOR, lasting=True)
def open_screen(ctx: Context, _: Table, answer: Answer) -> Reply:
    return command(ctx, answer.key)


def screen_button(sheet: Character) -> Control:
    """Returns the button that opens the GM's screen from under that character's 6−."""
    return open_screen.button(T("dw-gm"), argument=sheet.id)


@handler("dw.screen.page", Table, Who.NARRATOR, lasting=True)
def turn_to(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Shows one of the screen's other pages: the principles, the dungeon moves or a kind of danger."""
    lists = gm_lists()
    if answer.value in lists.dangers:
        kind = lists.dangers[answer.value]
        card = Card(kind.name, [_listed(kind.moves)], [Field(each.name, each.impulse) for each in kind.types.values()])
        card.fields.append(Field("", T("dw-gm.fronts"), inline=False))
    elif answer.value == "dungeon":
        card = Card(T("dw-gm.dungeon"), [_listed(lists.dungeon_moves)])
    else:
        agenda = Field(T("dw-gm.agenda"), _listed(lists.agenda), inline=False)
        card = Card(T("dw-gm.principles"), [_listed(lists.principles)], [agenda])
    return Reply([card], private=True)


@handler("dw.screen.npc", Table, Who.NARRATOR, lasting=True)
def make_up_npc(ctx: Context, _: Table, answer: Answer) -> Reply:
    # The screen opens at any table, and one that plays another game, or none, does not have this game's tables.
    own, printed = ctx.catalogue(RandomTable), shipped(RandomTable, GAME)
    tables = filter(None, (own.get(key) or printed.get(key) for key in gm_lists().npc_tables))
    name, *rest = [table.result(read_amount(table.formula).amount.roll(ctx).total) for table in tables]
    return Reply([Card(name, [_listed(rest)])], [make_up_npc.button(T("dw-gm.another-npc"))], private=True)


def tempt_fate(ctx: Context, typed: str) -> tuple[Card, list[tuple[int, int]]] | None:
    """Rolls Tentar al Destino for someone with no sheet, or returns None if they typed something else."""
    move = move_running(ctx.library.shown(MoveEntry, ctx.user), "chance")
    found = leading(typed, [Named(None, move.label)]) if move else None
    if found is None:
        return None
    party.require_in_use(ctx, "chance")
    plan = MovePlan.of(move)
    rest = plain_signs(typed[found[1] :])
    if modifier := MODIFIER.match(rest):
        plan.add(T("modifier"), whole(modifier[1], T("modifier"), -FIGURE, FIGURE))
        rest = rest[modifier.end() :]
    comment = rest.strip(" ,:#")
    if comment[:1] in ("+", "-"):
        raise refuse("dw-gm.fate-modifier", typed=comment[:100])
    ctx.note_comment(comment)
    faces = [ctx.roll(sides) for sides in plan.dice]
    lines = [italic(comment), *result_lines(plan, faces)]
    card = Card(outcome_of(plan, faces).title, lines, tone=TONES[plan.tier(faces)], author=ctx.caller.name)
    return card, list(zip(plan.dice, faces, strict=True))
