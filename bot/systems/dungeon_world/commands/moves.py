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
    LocatedMove,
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


def _written(ctx: Context, sheet: Character | None, typed: str, *, for_table: bool = False) -> LocatedMove | None:
    """Finds the written move or spell of that name. With `for_table`, it looks only among the table's."""
    in_reach = [each for each in written_in_reach(ctx, sheet) if each.place == TABLE or not for_table]
    found = exactly(typed, [Named(each, each.move.name) for each in in_reach])
    return found.value if found else None


def _show_or_write(ctx: Context, part: str, sheet: Character | None, typed: str, for_table: bool) -> Reply:
    """Shows a written move, learns or shows a listed one, or opens the form for any other name."""
    if written := _written(ctx, sheet, typed, for_table=for_table):
        reply = move_card(ctx, written)
        if sheet:
            reply.controls += swap_buttons(sheet, written.move)
        return reply
    if for_table or (sheet is None and ctx.is_gm):
        place = TABLE
        ctx.open_table(Character.GAME)
    else:
        sheet = sheet or sheet_lookup.look_up(ctx, Character, None)  # which refuses someone with no sheet
        place = f"m{sheet.id}"
    require_author(ctx, place)
    if sheet and place != TABLE and part == "main" and (listed := advances.named_like(sheet, typed)):
        return learn_or_show(ctx, sheet, listed)
    return write.form(move_form(part, None, typed[: limits.NAME]), argument=form_argument(part, Slot(place)))


def _library_moves(ctx: Context, typed: str) -> list[MoveEntry]:
    return [move for move in ctx.catalogue(MoveEntry).fitting(typed) if move.key not in MOVES]


def move_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    """Suggests the library's moves, and then written moves, class moves that could be learnt, and common moves."""
    sheet = sheet_lookup.named_or_active(ctx, Character, filled.get("character"))
    shown = ctx.library.shown(MoveEntry, ctx.user)
    names: list[Text] = [each.move.name for each in written_in_reach(ctx, sheet)]
    if sheet:
        had, versions = advances.known(sheet), filter(None, map(shown.get, MOVES.entries))
        lacked = [move for move in versions if move.group in ("class", "advanced") and move.key not in had]
        names += [move.label for move in sorted(lacked, key=lambda move: move.of_class != sheet.character_class)]
    names += [move.label for move in shown.fitting(typed) if move.common]
    first = among(typed, [move.label for move in _library_moves(ctx, typed)])
    return list(dict.fromkeys([*first, *among(typed, names)]))


def move_command(ctx: Context, name: str | None, for_table: bool, character: str | None) -> Reply:
    """Shows, learns or writes a move. One that is written by hand comes before any listed move of its name."""
    sheet, typed = sheet_lookup.named_or_active(ctx, Character, character), " ".join((name or "").split())
    if not _written(ctx, sheet, typed):
        if reply := _to_read(ctx, sheet, typed, for_table):
            return reply
        found = exactly(typed, [Named(move, move.label) for move in _library_moves(ctx, typed)])
        # An advance that the character's player was shown is taken as a shipped one is.
        on_a_list = sheet and ctx.controls(sheet) and any(move.of_class for move in advances.named_like(sheet, typed))
        if found and not for_table and not on_a_list:
            return _show_library_move(ctx, sheet, found.value)
    return _show_or_write(ctx, "main", sheet, typed, for_table)


def _show_library_move(ctx: Context, sheet: Character | None, move: MoveEntry) -> Reply:
    """Shows a library's move privately. The narrator gets a button for each character who could be given it."""
    card, controls = move.card(ctx.catalogue), []
    if ctx.narrates:
        controls += move.buttons()
        for each in [sheet] if sheet else sheet_lookup.party(ctx, Character):
            if ctx.controls(each) and advances.learnable(each, move):
                controls.append(grant.button(T("dw-library-move.grant", name=each.name), each, move.key, Style.GOOD))
    elif sheet is None or advances.learnable(sheet, move):
        card.lines.append(T("dw-library-move"))
    return Reply([card], controls[: limits.MENU], private=True)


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
    sheet, typed = sheet_lookup.named_or_active(ctx, Character, character), " ".join((name or "").split())
    if for_table:
        return _show_or_write(ctx, "spell", sheet, typed, for_table)
    if sheet and not typed and (sheet.listed_spells or sheet.magic.kept):
        return grimoire.show(sheet)
    written = _written(ctx, sheet, typed)
    if written is None and typed and (listed := meant(typed, _spells_in_reach(ctx, sheet, typed))):
        return grimoire.show_entry(ctx, listed.value, sheet)
    reply = _show_or_write(ctx, "spell", sheet, typed, for_table)
    if sheet and written:
        reply.controls += grimoire.written_controls(sheet, written.move)
    return reply
