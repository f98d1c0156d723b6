"""Rolls on a random table, with the dice and tables that its rows name, and works out each row's chance."""

import re
from bisect import bisect_left
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import accumulate

from bot import dice
from bot.core.play import ROLL_IN_A_ROW, RandomTable, TableRow, Visibility
from bot.core.rolls import Amount, PendingRoll, hide, read_amount, require_audience, result_line
from bot.core.state import Context, Document, Policy
from bot.core.ui import Card, Markup, Refusal, Reply, T, Text, Words, bold, italic, join, refuse, spaced
from bot.features.rolls import odds_bars, random_tables
from bot.features.rolls.random_tables import TableRoll

TITLE = 200  # characters: a longer result goes below its title
DEPTH = 5  # of tables in the rows of tables
INNER_ROLLS = 50  # that the rows of one result may make
INNER_TEXT = 4_000  # characters that those may bring in
DECKS = 20  # tables whose drawn rows one table of play remembers
_TRAIL = 15  # lines


class DrawnRows(Document):
    """The rows that have come up in draws with no repeats, as the lowest roll of each, by the key of their table."""

    KIND = "table.drawn"
    POLICY = Policy.SECRET_STAYS

    rows: dict[str, list[int]] = {}


def _weights(asked: TableRoll) -> Counter[TableRow]:
    """Return in how many ways each row can come up."""
    if dice.odds_cost(asked.formula) > dice.ODDS_INLINE:
        raise refuse("entry-table.too-hard", name=asked.table.name)
    weights: Counter[TableRow] = Counter()
    for total, weight in dice.odds(asked.formula).weights.items():
        weights[asked.table.row_for(total)] += weight
    return weights


def odds_card(asked: TableRoll) -> Card:
    weights = _weights(asked)
    lines = [odds_bars.line(row.glimpse(), Fraction(weight, weights.total())) for row, weight in weights.items()]
    return Card(T("odds-title", what=asked.table.name), [str(asked.formula), *lines])


class _Draw:
    """One `/roll` on a table, with every roll that its rows lead to."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.trail: list[Text] = []
        self.dice: list[tuple[int, int]] = []
        self.tables: dict[str, RandomTable] = {}  # those that it read
        self.is_cut_short = False
        self.rows_left = 0  # in a draw with no repeats
        self._rolls_left, self._text_left = INNER_ROLLS, INNER_TEXT
        self._asked = cache(lambda typed: random_tables.asked(ctx, None, typed))

    def _roll(self, formula: dice.Formula) -> dice.Result:
        result = Amount(formula).roll(self.ctx)
        self.dice += result.dice
        return result

    def result(self, asked: TableRoll, depth: int = 0) -> Words:
        """Roll on the table once, and return its row with the rolls in it made."""
        self.tables[asked.table.key] = asked.table
        rolled = self._roll(asked.formula)
        row = asked.table.row_for(rolled.total)
        self.trail.append(spaced(Markup("↳" if depth else ""), join([asked.table.name, result_line(rolled)], " · ")))
        if asked.no_repeats and not depth:
            row = self._undrawn(asked, row)
        text = row.result.in_language(self.ctx.table.language)
        if depth:
            self._text_left -= len(text)
        filled = ROLL_IN_A_ROW.sub(lambda found: self._inner(found, depth + 1), text)
        return row.result if filled == text else Words(filled, filled)

    def _inner(self, found: re.Match[str], depth: int) -> str:
        """Make a roll that a row names. A table that is unknown, or hidden from the caller, is left as its name."""
        typed = found[1].strip()
        if not self._has_room(depth):
            return typed
        with suppress(Refusal):
            if asked := self._asked(typed):
                results = [self.result(asked, depth)]
                results += [self.result(asked, depth) for _ in range(asked.times - 1) if self._has_room(depth)]
                return ", ".join(each.in_language(self.ctx.table.language) for each in results)
            amount, words, _ = read_amount(typed)
            rolled = self._roll(amount.formula)
            self.trail.append(spaced(Markup("↳"), result_line(rolled)))
            return " ".join([str(rolled.total), *words])
        return typed

    def _has_room(self, depth: int) -> bool:
        self._rolls_left -= 1
        has_room = depth <= DEPTH and self._rolls_left >= 0 and self._text_left > 0
        self.is_cut_short |= not has_room
        return has_room

    def _undrawn(self, asked: TableRoll, row: TableRow) -> TableRow:
        """Return the row if it has not come up, or else one that has not, by the odds that the table gives each."""
        deck, weights = _deck(self.ctx, asked.table), _weights(asked)
        drawn = set(deck)
        left = {each: weight for each, weight in weights.items() if each.low not in drawn}
        if not left:
            deck.clear()
            left = dict(weights)
            self.trail.append(T("entry-table.reshuffled"))
        if row not in left:
            bounds = list(accumulate(left.values()))
            row = list(left)[bisect_left(bounds, self.ctx.roll(bounds[-1]))]
            self.trail[-1] = join([self.trail[-1], T("entry-table.drawn", faces=bold(row.faces))], " · ")
        deck.append(row.low)
        self.rows_left = len(left) - 1
        return row


def _deck(ctx: Context, table: RandomTable) -> list[int]:
    """Return the table's drawn rows, to be changed in place. The table least lately drawn from is forgotten first."""
    ctx.open_table()
    drawn = ctx.first(DrawnRows) or ctx.add(DrawnRows())
    deck = drawn.rows.pop(table.key, [])
    drawn.rows = dict(list(drawn.rows.items())[1 - DECKS :]) | {table.key: deck}
    return drawn.rows[table.key]


def roll(ctx: Context, asked: TableRoll, visibility: Visibility) -> Reply:
    """Roll on a table. If the result draws on any hidden table it is private, with a button that shows it."""
    require_audience(ctx, visibility)
    if asked.reshuffles:
        _deck(ctx, asked.table).clear()
    draw = _Draw(ctx)
    results = [draw.result(asked) for _ in range(asked.times)]
    card = Card(results[0], [italic(asked.comment)], author=ctx.caller.name)
    if len(results) > 1 or max(len(results[0].es), len(results[0].en)) > TITLE:
        card.title = asked.table.name
        card.lines += [spaced(Markup("•" if len(results) > 1 else ""), each) for each in results]
    card.lines += draw.trail[: max(_TRAIL, asked.times)]
    if len(draw.trail) > max(_TRAIL, asked.times):
        card.lines.append(Markup("…"))
    if draw.is_cut_short:
        card.lines.append(T("entry-table.stopped", depth=DEPTH, most=INNER_ROLLS))
    if asked.no_repeats:
        card.lines.append(T("entry-table.left", n=draw.rows_left))
    if visibility == "public" and any(map(ctx.library.is_hidden, draw.tables.values())):
        visibility = "private"
        ctx.carries_secret()
    if visibility != "public":
        return hide(ctx, PendingRoll.of(card, None, draw.dice), visibility, ctx.user)
    return Reply([card])
