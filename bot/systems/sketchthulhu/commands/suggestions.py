"""Autocomplete for the options of `/sketchthulhu`."""

from collections.abc import Iterable

from bot.core.state import Context, seats
from bot.core.ui import Filled, Suggestion, among
from bot.systems.sketchthulhu.commands import books, group_rolls, spells
from bot.systems.sketchthulhu.model.sheet import Investigator


def rival_names(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return [*among(typed, (each.label for each in group_rolls.rivals(ctx))), Suggestion(typed)]


def languages_known(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    sheet = seats.look_up(ctx, Investigator, filled.get("character"))
    return [*among(typed, (each.label for each in sheet.languages)), Suggestion(typed)]


def book_titles(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return [Suggestion(typed), *among(typed, books.titles(ctx))]


def spells_known(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    return among(typed, (spell.name for spell in seats.look_up(ctx, Investigator, filled.get("character")).spells))


def spells_on_offer(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return among(typed, (spell.name for spell in spells.on_offer(ctx)))
