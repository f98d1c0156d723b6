"""Autocomplete for `/sheet item`."""

from collections.abc import Iterable, Sequence

from bot.core.play import sheet_targets, suggest_targets
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import MOST_SUGGESTIONS, Filled, Named, Suggestion, T, Text, among, join, ranked
from bot.features.sheets import belongings, holders, sheet_suggestions
from bot.features.sheets.holders import Holder
from bot.features.sheets.items import gives_from_library


def _holder(ctx: Context, filled: Filled) -> Holder:
    """Return the holder to suggest for. A GM types the item first, so any character stands in until then."""
    character = filled.get("character")
    if gives_from_library(ctx, character) and ctx.all(Sheet):
        return Holder.of(ctx, ctx.all(Sheet)[0])
    return holders.look_up(ctx, character)


def known(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    inventory = _holder(ctx, filled).inventory
    things = (*belongings.prepared(inventory, typed), *inventory.listed(typed), *inventory.items())
    return [*among(typed, (each.label for each in things))[: MOST_SUGGESTIONS - 1], Suggestion(typed)]


def on_sale(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    inventory = _holder(ctx, filled).inventory
    purse = inventory.purse()
    found = ranked(typed, [*belongings.prepared(inventory, typed), *inventory.listed(typed)])
    if not typed:
        found.sort(key=lambda each: not inventory.list_price(each.value))
    for each in found:
        price = inventory.price_of(each.value)
        tag: Text = T("buy.no-price")
        if price.listed and purse:
            tag = T("buy.tag", money=purse.label, n=price.each)
        tag = inventory.open_price(each.value) or tag
        yield Suggestion(each.label, join([each.label, tag], " · "))


def carried(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    inventory = holders.look_up(ctx, filled.get("character")).inventory
    return among(typed, (item.label for item in inventory.items()))


def to_give(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    if gives_from_library(ctx, filled.get("character")):
        return known(ctx, typed, filled)
    inventory = holders.look_up(ctx, filled.get("character")).inventory
    counters = [each for each in inventory.counters() if each.value]
    return among(typed, (each.label for each in (*counters, *inventory.items())))


def _followers(ctx: Context, typed: str, sheets: Sequence[Sheet]) -> Iterable[Suggestion]:
    for each in ranked(typed, [Named(holder, holder.name) for holder in holders.followers(ctx, sheets)]):
        yield Suggestion(each.value.reference, join([each.label, each.value.sheet.name], " · "))


def own_holders(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    sheets = [sheet for sheet in sheet_lookup.reachable(ctx, Sheet) if ctx.controls(sheet)]
    return [*sheet_suggestions.characters(ctx, typed, filled), *_followers(ctx, typed, sheets)]


def receivers(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    ctx.require_member()
    characters = suggest_targets(typed, sheet_targets(ctx, Sheet), helpful=True)
    return [*characters, *_followers(ctx, typed, ctx.all(Sheet))]
