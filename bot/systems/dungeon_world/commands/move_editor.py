"""`/dw move` and `/dw spell`."""

from bot.core import limits
from bot.core.state import Context, seats
from bot.core.ui import Named, Reply, T, exactly
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.custom_moves.editor import _card, _form, _require_author, write
from bot.systems.dungeon_world.play.custom_moves.places import TABLE


def learnable(sheet: Character) -> list[Named[str]]:
    others = (key for key, move in MOVES.items() if move.group == "class" and not sheet.has(key))
    return labels.named((key for key in others if not (MOVES[key].casts and sheet.casting)), labels.move)


def command(ctx: Context, part: str, name: str | None, for_table: bool, character: str | None) -> Reply:
    """A known name shows that move, another class's move is learnt, and anything else opens the form."""
    sheet = seats.named_or_active(ctx, Character, character)
    typed = " ".join((name or "").split())
    written = [each for each in places.available(ctx, sheet) if each.place == TABLE or not for_table]
    if found := exactly(typed, [Named(each, each.move.name) for each in written]):
        return _card(ctx, found.value)
    if for_table or (sheet is None and ctx.is_gm):
        place = TABLE
        ctx.open_table(Character.GAME)
    else:
        sheet = seats.look_up(ctx, Character, character)
        place = f"m{sheet.id}"
    _require_author(ctx, place)
    if sheet and place != TABLE and part == "main" and (listed := exactly(typed, learnable(sheet))):
        sheet.learned.append(listed.value)
        ctx.tell(T(f"dw-move-{listed.value}.about"))
        return Reply([ctx.told_card(T("dw-write.learnt", move=listed.label), sheet)])
    return write.form(_form(part, None, typed[: limits.NAME]), argument=f"{part}|{place}.")
