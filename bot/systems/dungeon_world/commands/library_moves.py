"""`/dw move` with the name of a move of the library, which the GM can grant to a character."""

from bot.core import limits
from bot.core.play import Who, clicked_entry, handler, names_entries
from bot.core.state import Context, seats
from bot.core.ui import Answer, Filled, Named, Reply, Style, Suggestion, T, among, exactly, refuse
from bot.systems.dungeon_world.commands import move_editor, suggestions
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.advances.picking import announce, ask_what_is_due
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.rules import advances


def _in_reach(ctx: Context) -> list[Named[MoveEntry]]:
    return [Named(move, move.label) for move in ctx.catalogue(MoveEntry) if move.key not in MOVES]


def names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    return [*among(typed, (each.label for each in _in_reach(ctx))), *suggestions.move_names(ctx, typed, filled)]


def command(ctx: Context, name: str | None, for_table: bool, character: str | None) -> Reply:
    """It is shown to the caller alone, since the table may not have seen it. A written namesake comes first."""
    sheet, typed = seats.named_or_active(ctx, Character, character), (name or "").strip()
    found = exactly(typed, _in_reach(ctx))
    written = exactly(typed, [Named(each, each.move.name) for each in places.available(ctx, sheet)])
    if found is None or written or for_table:
        return move_editor.command(ctx, "main", name, for_table, character)
    reply = Reply([found.value.card()], private=True)
    for each in [sheet] if sheet else seats.party(ctx, Character):
        if ctx.narrates and ctx.controls(each) and advances.learnable(each, found.value):
            label = T("dw-library-move.grant", name=each.name)
            reply.controls.append(grant.button(label, each, found.value.key, Style.GOOD))
    del reply.controls[limits.MENU :]
    if not ctx.narrates:
        reply.cards[0].lines.append(T("dw-library-move"))
    return reply


@names_entries(MoveEntry)
@handler("dw.grant.own", Character, Who.ACTOR, lasting=True)
def grant(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    ctx.require_narrator()
    move = clicked_entry(ctx, MoveEntry, answer.key)
    if not advances.learnable(sheet, move):
        raise refuse("click-stale")
    announce(ctx, sheet, advances.be_given(sheet, move))
    reply = Reply([ctx.told_card(T("dw-write.learnt", move=move.label), sheet)])
    ask_what_is_due(ctx, sheet)
    return reply
