"""Autocomplete for characters and their fields."""

from collections.abc import Iterable, Sequence

from bot.core.play import game_of, npcs
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import Filled, Markup, Named, Suggestion, among, join, ranked
from bot.features.sheets import editing
from bot.words import fold


def _sheets(typed: str, sheets: Sequence[Sheet]) -> Iterable[Suggestion]:
    names = [fold(sheet.name) for sheet in sheets]
    for each in ranked(typed, [Named(sheet, sheet.name) for sheet in sheets]):
        sheet = each.value
        if names.count(fold(sheet.name)) == 1:
            yield Suggestion(sheet.name)
        else:
            number = Markup(f"#{sheets.index(sheet) + 1}")
            yield Suggestion(sheet.id, join([sheet.name, number, *game_of(sheet).summary(sheet)[:2]], " · "))


def characters(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    """Suggest the characters that the caller may act for."""
    return _sheets(typed, [sheet for sheet in sheet_lookup.reachable(ctx, Sheet) if ctx.controls(sheet)])


def table_characters(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return _sheets(typed, sheet_lookup.reachable(ctx, Sheet))


def any_characters(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return _sheets(typed, sheet_lookup.reachable(ctx, Sheet, elsewhere=True))


def own_characters(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return _sheets(typed, ctx.mine(Sheet))


def character_list(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    """Complete the last name of a comma-separated list."""
    *done, last = (part.strip() for part in typed.split(","))
    left = [sheet.name for sheet in ctx.all(Sheet) if fold(sheet.name) not in map(fold, done)]
    return [Suggestion(join([*done, each.value])) for each in among(last, left)]


def fields(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    sheet = sheet_lookup.look_up(ctx, Sheet, filled.get("character"))
    editable = [Named(each.value, each.label) for each in editing.fields_of(ctx, sheet) if each.set]
    return [Suggestion(each.label, join([each.label, each.value], " · ")) for each in ranked(typed, editable)]


def counters(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    sheet = sheet_lookup.look_up(ctx, Sheet, filled.get("character"))
    return among(typed, [each.label for each in sheet.counters])


def characters_and_npcs(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    return npcs.with_suggestions(ctx, typed, characters(ctx, typed, filled))
