"""Finds the random table that a typed roll names, and what is asked of it: `3#Clima +2 sin repetir`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot import dice
from bot.core.content import rule_table
from bot.core.play import RandomTable, TableCall, game_of
from bot.core.rolls import leading, read_amount
from bot.core.state import Context, Sheet
from bot.core.ui import Named, Suggestion, T, Text, exactly, is_called, join, plain, ranked, refuse, spaced
from bot.dice.errors import MAX_REPEATS
from bot.dice.vocabulary import any_of
from bot.words import simplify

SUGGESTED = 10
_WORDS = rule_table("shared", "random_tables")
_NO_REPEATS = re.compile(rf"[ ,](?:{any_of(_WORDS['no_repeats'])}|(?P<reshuffle>{any_of(_WORDS['reshuffle'])}))$")


class TableRoll(NamedTuple):
    """A table, and how it is to be rolled."""

    table: RandomTable
    formula: dice.Formula  # its dice, with any modifier
    times: int = 1
    no_repeats: bool = False
    reshuffles: bool = False  # the rows that were drawn go back first
    comment: str = ""


def without_keyword(typed: str) -> str | None:
    """Return what follows `tabla`, which asks for a table even where a check's name starts the same."""
    first, _, rest = typed.strip().partition(" ")
    if is_called(first, RandomTable.kind_label()):
        return rest.strip()
    return None


def _is_another_roll(ctx: Context, sheet: Sheet | None, typed: str) -> bool:
    return dice.looks_like_dice(typed) or bool(sheet and leading(typed.strip(), game_of(sheet).checks(ctx, sheet)))


def _named(ctx: Context, sheet: Sheet | None, names: Sequence[str]) -> tuple[RandomTable, str] | None:
    """Return the first of these names that is a table's, with its table. After `tabla`, a near name will do."""
    if not names[-1] or _is_another_roll(ctx, sheet, names[-1]):
        return None
    for name in names:
        for spelling in filter(None, [name, without_keyword(name)]):
            if exactly(spelling, ctx.library.options(spelling, [RandomTable])):
                return _only(ctx, spelling), name
    near = without_keyword(names[-1])
    return (_only(ctx, near), names[-1]) if near else None


def _only(ctx: Context, name: str) -> RandomTable:
    table = ctx.library.named(name, [RandomTable])
    assert isinstance(table, RandomTable)
    return table


def asked(ctx: Context, sheet: Sheet | None, typed: str, macros: Sequence[Named[str]] = ()) -> TableRoll | None:
    """Return the roll on a table that a text or its macro asks for, unless it is dice or a check."""
    typed = typed.strip()
    direct = None if exactly(typed, macros) else _asked(ctx, sheet, typed)
    macro = None if direct else leading(typed, macros)
    if macro is None:
        return direct
    what, mark, comment = macro[0].partition(" # ")
    return _asked(ctx, sheet, f"{what}{typed[macro[1] :]}{mark}{comment}")


def _asked(ctx: Context, sheet: Sheet | None, typed: str) -> TableRoll | None:
    text, _, comment = typed.partition(" # ")
    drawing = _NO_REPEATS.search(simplify(text))
    call = TableCall.read(text[: drawing.start()].rstrip(" ,") if drawing else text)
    found = _named(ctx, sheet, list(dict.fromkeys([typed, call.whole_name, call.name])))
    if found is None:
        return None
    table, name = found
    plain_dice = read_amount(table.formula).amount.formula
    if name == typed:
        return TableRoll(table, plain_dice)
    if not 1 <= call.times <= MAX_REPEATS:
        raise refuse("entry-table.too-many", most=MAX_REPEATS)
    modifier = call.whole_name.removeprefix(name)
    amount, words, _ = read_amount(f"{plain_dice}{modifier}", sheet, ctx.table.language)
    if words:
        raise refuse("entry-table.modifier", typed=modifier.strip()[:40])
    return TableRoll(table, amount.formula, call.times, bool(drawing), bool(drawing and drawing["reshuffle"]), comment)


def _like(ctx: Context, typed: str) -> list[Text]:
    return [each.value.name for each in ranked(typed, ctx.library.options(typed, [RandomTable]))[:SUGGESTED]]


def hint(ctx: Context, sheet: Sheet | None, typed: str) -> Text:
    """Name the tables that a refused roll may have meant."""
    names = [] if _is_another_roll(ctx, sheet, typed) else _like(ctx, typed)
    return T("entry-table.near", names=join(names)) if names else ""


def suggest(ctx: Context, typed: str) -> list[Suggestion]:
    if dice.looks_like_dice(typed):
        return []
    name = without_keyword(typed)
    labels = [spaced(T("entry-table"), each) for each in _like(ctx, typed if name is None else name)]
    return [Suggestion(plain(label, ctx.caller.language)) for label in labels]
