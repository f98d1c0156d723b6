"""A random table, which is a kind of entry that every game has."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import Field, StringConstraints, model_validator

from bot import dice
from bot.core import limits
from bot.core.content import ANY_GAME, Entry, Need, Wording, key_for
from bot.core.ui import Card, InvalidField, T, Text, Words, bold, join, shorten, spaced
from bot.words import plain_signs

# Stored rows are read with this, so it never changes. The reader of people's tables rewrites other forms into it.
_RANGE = re.compile(r"\s*([0-9]{1,4})(?:\s*(?:-|a|to)\s*([0-9]{1,4}))?(?:\s*[:.)]\s*|\s+-\s+|\s+)(?=\S)")
_D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]
ROLL_IN_A_ROW = re.compile(r"\[\[((?:(?!\[\[)[^\n]){1,100}?)\]\](?!\])")
_GLIMPSE = 30  # characters of a row, in a preview


class TableRow(NamedTuple):
    """One result, with the rolls that give it."""

    low: int
    high: int
    result: Words

    @property
    def faces(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    @property
    def written(self) -> str:
        """Write the row for storing, so that a result such as `a 3 leguas` is not read back as part of its range."""
        ways = [f"{self.faces.replace('–', '-')} {self.result.es}", f"{self.faces}: {self.result.es}"]
        return ways[0] if numbered_row(Words(ways[0], ways[0])) == self else ways[1]

    def glimpse(self) -> Text:
        return spaced(bold(self.faces), Words(shorten(self.result.es, _GLIMPSE), shorten(self.result.en, _GLIMPSE)))


class TableCall(NamedTuple):
    """A roll on a table as it is typed: `3#Clima +2`."""

    times: int
    name: str
    whole_name: str  # with what seems a modifier, which may be part of the name, as in `Nivel 1-4`

    @classmethod
    def read(cls, typed: str) -> Self:
        repeat = re.match(r"([0-9]{1,4})\s*#\s*", typed)
        rest = typed[repeat.end() :] if repeat else typed
        sign = re.search(r"\+|(?<![0-9])-(?= ?[0-9])|(?<= )-(?=\S)", plain_signs(rest))
        end = sign.start() if sign else len(rest)
        return cls(int(repeat[1]) if repeat else 1, rest[:end].strip(), rest.strip())


def _without_range(text: str) -> str:
    found = _RANGE.match(plain_signs(text))
    return text[found.end() :] if found else text


def _face(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # as percentile tables print it


def numbered_row(row: Words) -> TableRow | None:
    found = _RANGE.match(plain_signs(row.in_language("es")))
    if found is None:
        return None
    result = Words(_without_range(row.es), _without_range(row.en))
    return TableRow(_face(found[1]), _face(found[2] or found[1]), result)


def _formula(typed: str) -> dice.Formula:
    try:
        formula, words = dice.parse_amount(typed)
    except dice.DiceError:
        raise InvalidField("dice", T("entry-table.unreadable")) from None
    if words.strip():
        raise InvalidField("dice", T("entry-table.unreadable"))
    return formula


def rolls_of(typed: str) -> Sequence[int]:
    """Return in order the totals for which a table with these dice needs a row."""
    formula = _formula(typed)
    return _D66 if str(formula) == "d66" else range(formula.reach[0], formula.reach[1] + 1)


class RandomTable(Entry):
    """A table to roll on. Either every row starts with its rolls, as `2-4 Lobos`, or all rows are as likely."""

    GAME = ANY_GAME
    KIND = "table"
    FORM = ("rows", "dice")

    rows: tuple[Wording, ...] = Field(min_length=1, max_length=limits.TABLE_ROWS)
    dice: Annotated[str, StringConstraints(max_length=40)] = ""  # by default, one die with as many faces as it takes

    @cached_property
    def _numbered(self) -> list[TableRow]:
        numbered = [row for row in map(numbered_row, self.rows) if row]
        return sorted(numbered, key=lambda row: row.low) if len(numbered) == len(self.rows) else []

    @cached_property
    def formula(self) -> str:
        """Return the dice to roll. A `d66` is one die of 66 faces only if the table has a row for each of them."""
        typed = self.dice or f"1d{self._numbered[-1].high if self._numbered else len(self.rows)}"
        one_die = re.sub(r"(?i)d\s*66(?![0-9])", "d066", typed)
        if one_die == typed:
            return typed
        rolls = rolls_of(one_die)
        is_one_die = self._numbered[0].low == rolls[0] if self._numbered else len(self.rows) == len(rolls)
        return one_die if is_one_die else typed

    @cached_property
    def outcomes(self) -> list[TableRow]:
        faces = rolls_of(self.formula)
        return self._numbered or [TableRow(face, face, row) for face, row in zip(faces, self.rows, strict=False)]

    @model_validator(mode="after")
    def _one_row_for_each_roll(self) -> Self:
        """Numbered rows may go beyond what the dice roll, for a modifier to reach."""
        if not all(self.rows):
            raise InvalidField("rows", T("invalid-string-too-short"))
        rolls, covered, last = rolls_of(self.formula), 0, None
        if len(self.outcomes) < len(self.rows):
            raise InvalidField("rows", T("entry-table.clash", faces=len(rolls) + 1, dice=self.formula))
        for row in self.outcomes:
            if row.low > row.high or (last is not None and row.low <= last):
                raise InvalidField("rows", T("entry-table.clash", faces=row.faces, dice=self.formula))
            if bisect_left(rolls, row.low) > covered:
                break
            covered, last = bisect_right(rolls, row.high), row.high
        if covered < len(rolls):
            raise InvalidField("rows", T("entry-table.gap", roll=rolls[covered], dice=self.formula))
        return self

    def row_for(self, total: int) -> TableRow:
        """Return the row of a total. One that a modifier takes off the table gets the nearest row."""
        return self.outcomes[min(bisect_left(self.outcomes, total, key=lambda row: row.high), len(self.outcomes) - 1)]

    def result(self, total: int) -> Words:
        return self.row_for(total).result

    def needs(self) -> list[Need]:
        rolls = (each for row in self.rows for each in ROLL_IN_A_ROW.findall(f"{row.es}\n{row.en}"))
        names = dict.fromkeys(TableCall.read(each.strip()).name for each in rolls)
        tables = (name for name in names if name and not dice.looks_like_dice(name))
        return [Need(RandomTable, key_for(name), "rows", "name") for name in tables]

    def summary(self) -> Text:
        first, *others = self.outcomes
        ends = [row.glimpse() for row in (first, *others[-1:])]
        return join([self.formula, T("entry-table.count", n=len(self.rows)), *ends], " · ")

    def card(self) -> Card:
        card = self.outline()
        rows: list[Text] = [spaced(bold(row.faces), row.result) for row in self.outcomes]
        card.lines += [bold(self.formula), join(rows, "\n")]
        return card
