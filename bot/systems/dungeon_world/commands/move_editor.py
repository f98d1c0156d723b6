"""`/dw move` and `/dw spell`."""

from bot.core import limits
from bot.core.state import Context, seats
from bot.core.ui import Named, Reply, T, exactly
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.custom_moves.editor import (
    form_argument,
    move_card,
    move_form,
    require_author,
    write,
)
from bot.systems.dungeon_world.play.custom_moves.places import TABLE, Slot


def learnable(sheet: Character) -> list[Named[MoveEntry]]:
    """Other classes' moves. Nobody has two ways of casting."""
    repertoire = sheet.repertoire
    known = {move.key for move in repertoire.own}
    others = [move for move in MOVES if move.group == "class" and move.key not in known]
    return [Named(move, move.label) for move in others if not (move.casts and repertoire.casting)]


def command(ctx: Context, part: str, name: str | None, for_table: bool, character: str | None) -> Reply:
    """A known name shows that move, another class's move is learnt, and anything else opens the form."""
    sheet = seats.named_or_active(ctx, Character, character)
    typed = " ".join((name or "").split())
    written = [each for each in places.available(ctx, sheet) if each.place == TABLE or not for_table]
    if found := exactly(typed, [Named(each, each.move.name) for each in written]):
        return move_card(ctx, found.value)
    if for_table or (sheet is None and ctx.is_gm):
        place = TABLE
        ctx.open_table(Character.GAME)
    else:
        sheet = seats.look_up(ctx, Character, character)
        place = f"m{sheet.id}"
    require_author(ctx, place)
    if sheet and place != TABLE and part == "main":
        listed = exactly(typed, learnable(sheet))
        if listed:
            sheet.learn(listed.value)
            ctx.tell(listed.value.text)
            return Reply([ctx.told_card(T("dw-write.learnt", move=listed.label), sheet)])
    return write.form(move_form(part, None, typed[: limits.NAME]), argument=form_argument(part, Slot(place)))
