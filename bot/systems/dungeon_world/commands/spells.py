"""`/dw spell`."""

from bot.core.state import Context, seats
from bot.core.ui import Filled, Named, Reply, Suggestion, among, exactly, meant
from bot.systems.dungeon_world.commands import move_editor
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.spells import grimoire
from bot.systems.dungeon_world.rules import spells


def _entries(ctx: Context, sheet: Character | None) -> list[Named[SpellEntry]]:
    """The character's own first, and then those of their class."""
    own = [Named(spell.entry, spell.entry.label) for spell in sheet.listed_spells] if sheet else []
    return [*own, *spells.own_list_first(sheet, ctx.catalogue(SpellEntry))]


def names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = seats.named_or_active(ctx, Character, filled.get("character"))
    written = [spell.name for spell in sheet.spells] if sheet else []
    return among(typed, [*written, *dict.fromkeys(each.value.name for each in _entries(ctx, sheet))])


def command(ctx: Context, name: str | None, for_table: bool, character: str | None) -> Reply:
    """With no name it shows a caster's spells. A name that no spell has opens the form."""
    sheet, typed = seats.named_or_active(ctx, Character, character), (name or "").strip()
    if for_table:
        return move_editor.command(ctx, "spell", name, for_table, character)
    if sheet and not typed and (sheet.listed_spells or sheet.magic.kept):
        return grimoire.show(sheet)
    written = exactly(typed, [Named(each, each.move.name) for each in places.available(ctx, sheet)])
    if written is None and typed and (listed := meant(typed, _entries(ctx, sheet))):
        return grimoire.show_entry(listed.value, sheet)
    reply = move_editor.command(ctx, "spell", name, for_table, character)
    if sheet and written:
        reply.controls += grimoire.written_controls(sheet, written.value.move)
    return reply
