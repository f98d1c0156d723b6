"""`/dw move` and `/dw spell`."""

from bot.core import limits
from bot.core.state import Context, seats
from bot.core.ui import Named, Reply, exactly
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.advances import by_name
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.custom_moves.editor import (
    form_argument,
    move_card,
    move_form,
    require_author,
    write,
)
from bot.systems.dungeon_world.play.custom_moves.places import TABLE, Slot
from bot.systems.dungeon_world.rules import advances


def learnable(sheet: Character) -> list[Named[MoveEntry]]:
    """The classes' moves that the character lacks, those of their own list first."""
    had = advances.known(sheet)
    moves = [move for move in MOVES if move.group in ("class", "advanced") and move.key not in had]
    moves.sort(key=lambda move: move.of_class != sheet.character_class)
    return [Named(move, move.label) for move in moves]


def command(ctx: Context, part: str, name: str | None, for_table: bool, character: str | None) -> Reply:
    """A known name shows that move, a listed one is learnt if it may be, and anything else opens the form."""
    sheet = seats.named_or_active(ctx, Character, character)
    typed = " ".join((name or "").split())
    written = [each for each in places.available(ctx, sheet) if each.place == TABLE or not for_table]
    if found := exactly(typed, [Named(each, each.move.name) for each in written]):
        reply = move_card(ctx, found.value)
        if sheet:
            reply.controls += by_name.swap_buttons(sheet, found.value.move)
        return reply
    if for_table or (sheet is None and ctx.is_gm):
        place = TABLE
        ctx.open_table(Character.GAME)
    else:
        sheet = seats.look_up(ctx, Character, character)
        place = f"m{sheet.id}"
    require_author(ctx, place)
    if sheet and place != TABLE and part == "main":
        listed = advances.named_like(sheet, typed)
        if listed:
            return by_name.reach(ctx, sheet, listed)
    return write.form(move_form(part, None, typed[: limits.NAME]), argument=form_argument(part, Slot(place)))
