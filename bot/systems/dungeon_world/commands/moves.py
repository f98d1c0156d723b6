"""`/dw move` and `/dw spell`: showing, learning or writing a move or a spell by its name."""

from bot.core import limits
from bot.core.content import written as as_written
from bot.core.play import Who, handler
from bot.core.state import Context, Table, sheet_lookup
from bot.core.ui import Answer, Button, Filled, Named, Reply, Route, Style, Suggestion, T, Text, among, exactly, meant
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.advances import give_move, learn_or_show, swap_buttons
from bot.systems.dungeon_world.play.custom_moves import (
    TABLE,
    Slot,
    form_argument,
    move_card,
    move_form,
    require_author,
    write,
    written_in_reach,
)
from bot.systems.dungeon_world.play.party import is_switched_off
from bot.systems.dungeon_world.play.spells import grimoire
from bot.systems.dungeon_world.rules import advances, spells


def _in_reach(ctx: Context, typed: str) -> list[Named[MoveEntry]]:
    return [Named(move, move.label) for move in ctx.catalogue(MoveEntry).fitting(typed) if move.key not in MOVES]


def move_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    found = [*among(typed, (each.label for each in _in_reach(ctx, typed))), *_own_move_names(ctx, typed, filled)]
    return list(dict.fromkeys(found))


def move_command(ctx: Context, name: str | None, for_table: bool, character: str | None) -> Reply:
    """Shows a library's move privately, and lets the narrator grant it. Other names go to `_show_or_write`."""
    sheet, typed = sheet_lookup.named_or_active(ctx, Character, character), (name or "").strip()
    found = exactly(typed, _in_reach(ctx, typed))
    written = exactly(typed, [Named(each, each.move.name) for each in written_in_reach(ctx, sheet)])
    # An advance that the character's player was shown is taken as a shipped one is.
    on_a_list = sheet and ctx.controls(sheet) and any(move.of_class for move in advances.named_like(sheet, typed))
    if not written and (listed := _to_read(ctx, sheet, typed, for_table)):
        return listed
    if found is None or written or for_table or on_a_list:
        return _show_or_write(ctx, "main", name, for_table, character)
    reply = Reply([found.value.card(ctx.catalogue)], private=True)
    for each in [sheet] if sheet else sheet_lookup.party(ctx, Character):
        if ctx.narrates and ctx.controls(each) and advances.learnable(each, found.value):
            label = T("dw-library-move.grant", name=each.name)
            reply.controls.append(grant.button(label, each, found.value.key, Style.GOOD))
    if ctx.narrates:
        reply.controls[:0] = found.value.buttons()
    del reply.controls[limits.MENU :]
    if not ctx.narrates and (sheet is None or advances.learnable(sheet, found.value)):
        reply.cards[0].lines.append(T("dw-library-move"))
    return reply


def _to_read(ctx: Context, sheet: Character | None, typed: str, for_table: bool) -> Reply | None:
    """Shows the named move if it is not one to learn: everyone has it, it is a race's, or there is no sheet."""
    catalogue = ctx.library.shown_to(ctx.user)
    moves = [move for move in catalogue(MoveEntry).fitting(typed) if exactly(typed, [Named(move, move.label)])]
    common = [move for move in moves if move.common]
    if common and sheet and not for_table and set(advances.named_like(sheet, typed)) & set(advances.offered(sheet)):
        return None  # an advance of the same name is waiting to be taken
    shipped = [move for move in moves if move.key in MOVES and (sheet is None or move.group == "race")]
    moves = common or ([] if for_table else shipped)
    if not moves:
        return None
    reply = Reply([move.card(catalogue) for move in moves], private=any(map(ctx.library.is_hidden, moves)))
    for move, card in zip(moves, reply.cards, strict=True):
        if is_switched_off(ctx, move.procedure):
            card.lines.append(T("dw-house-rule-off", rule=T(f"table-rule-{move.procedure}")))
    if for_table:
        ctx.require_narrator()
    if common and ctx.narrates and (for_table or ctx.is_gm):
        ctx.open_table(Character.GAME)
        reply.private = True
        reply.cards[0].lines.append(T("dw-table-move" if ctx.table.gm else "dw-table-move.no-gm"))
        reply.controls.append(Button(T("dw-table-move.replace"), Route("library.edit", argument=common[0].reference)))
    return reply


@handler("dw.everyone", Table, Who.NARRATOR, lasting=True)
def give_to_everyone(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Makes a library's move a basic one at this table, and reveals it."""
    move = MoveEntry.model_validate(as_written(ctx.catalogue(MoveEntry).clicked(answer.key)) | {"group": "basic"})
    ctx.library.keep(move)
    if ctx.table.gm:
        ctx.library.reveal(move)
    card = move.card(ctx.library.shown)
    card.author = T("dw-table-move.given")
    return Reply([card])


@handler("dw.grant.own", Character, Who.ACTOR, lasting=True)
def grant(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    ctx.require_narrator()
    return give_move(ctx, sheet, ctx.catalogue(MoveEntry).clicked(answer.key))


def _spells_in_reach(ctx: Context, sheet: Character | None, typed: str) -> list[Named[SpellEntry]]:
    """Lists the spells that can be named: the character's own, then those of their class, then the rest."""
    own = [Named(spell.entry, spell.entry.label) for spell in sheet.listed_spells] if sheet else []
    entries = list(ctx.catalogue(SpellEntry).fitting(typed))
    if sheet and ctx.narrates:  # a hidden version is not the one that the character would learn
        entries = [sheet.catalogue(SpellEntry).get(entry.key) or entry for entry in entries]
    return [*own, *spells.own_list_first(sheet, entries)]


def spell_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = sheet_lookup.named_or_active(ctx, Character, filled.get("character"))
    written = [spell.name for spell in sheet.spells] if sheet else []
    return among(typed, [*written, *dict.fromkeys(each.value.name for each in _spells_in_reach(ctx, sheet, typed))])


def spell_command(ctx: Context, name: str | None, for_table: bool, character: str | None) -> Reply:
    """Shows the named spell or, with no name, all of a caster's spells. An unknown name opens the form."""
    sheet, typed = sheet_lookup.named_or_active(ctx, Character, character), (name or "").strip()
    if for_table:
        return _show_or_write(ctx, "spell", name, for_table, character)
    if sheet and not typed and (sheet.listed_spells or sheet.magic.kept):
        return grimoire.show(sheet)
    written = exactly(typed, [Named(each, each.move.name) for each in written_in_reach(ctx, sheet)])
    if written is None and typed and (listed := meant(typed, _spells_in_reach(ctx, sheet, typed))):
        return grimoire.show_entry(ctx, listed.value, sheet)
    reply = _show_or_write(ctx, "spell", name, for_table, character)
    if sheet and written:
        reply.controls += grimoire.written_controls(sheet, written.value.move)
    return reply


def _learnable(ctx: Context, sheet: Character) -> list[Named[MoveEntry]]:
    """Lists the table's versions of the shipped class moves that the character lacks, their own class's first."""
    had = advances.known(sheet)
    shown = filter(None, map(ctx.library.shown(MoveEntry, ctx.user).get, MOVES.entries))
    moves = [move for move in shown if move.group in ("class", "advanced") and move.key not in had]
    moves.sort(key=lambda move: move.of_class != sheet.character_class)
    return [Named(move, move.label) for move in moves]


def _show_or_write(ctx: Context, part: str, name: str | None, for_table: bool, character: str | None) -> Reply:
    """Shows a written move, learns or shows a listed one, or opens the form for any other name."""
    sheet = sheet_lookup.named_or_active(ctx, Character, character)
    typed = " ".join((name or "").split())
    written = [each for each in written_in_reach(ctx, sheet) if each.place == TABLE or not for_table]
    if found := exactly(typed, [Named(each, each.move.name) for each in written]):
        reply = move_card(ctx, found.value)
        if sheet:
            reply.controls += swap_buttons(sheet, found.value.move)
        return reply
    if for_table or (sheet is None and ctx.is_gm):
        place = TABLE
        ctx.open_table(Character.GAME)
    else:
        sheet = sheet_lookup.look_up(ctx, Character, character)
        place = f"m{sheet.id}"
    require_author(ctx, place)
    if sheet and place != TABLE and part == "main":
        listed = advances.named_like(sheet, typed)
        if listed:
            return learn_or_show(ctx, sheet, listed)
    return write.form(move_form(part, None, typed[: limits.NAME]), argument=form_argument(part, Slot(place)))


def _own_move_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = sheet_lookup.named_or_active(ctx, Character, filled.get("character"))
    names: list[Text] = [each.move.name for each in written_in_reach(ctx, sheet)]
    if sheet:
        names += [each.label for each in _learnable(ctx, sheet)]
    names += [move.label for move in ctx.library.shown(MoveEntry, ctx.user).fitting(typed) if move.common]
    return among(typed, names)
