"""Dice notation with a sheet's values in it, and its errors as refusals or questions."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from bot import dice
from bot.core.play import game_of
from bot.core.rolls.readings import Interpretation, Unclear
from bot.core.state import Context, Sheet
from bot.core.ui import Markup, Refusal, T, Text, bold, dice_refusal, plain, spaced, spellings
from bot.i18n import Language

_VERDICTS = {None: "", True: "✅", False: "❌"}
_LABEL_ROOM = 70


class SheetValues(Mapping[str, dice.Value]):
    """A sheet's values by name, worked out only if a formula has a word that may name one."""

    def __init__(self, sheet: Sheet | None, language: Language) -> None:
        self._sheet, self._language = sheet, language

    @cached_property
    def _by_name(self) -> dict[str, dice.Value]:
        if self._sheet is None:
            return {}
        by_name: dict[str, dice.Value] = {}
        for each in reversed(game_of(self._sheet).all_values(self._sheet)):
            value = dice.Value(plain(each.label, self._language), each.value)
            by_name |= dict.fromkeys(spellings(each.label), value)
        return by_name

    def __getitem__(self, name: str) -> dice.Value:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


def read_formula(ctx: Context, sheet: Sheet | None, typed: str) -> dice.Command:
    values = SheetValues(sheet, ctx.table.language)
    try:
        return dice.parse(typed, values)
    except dice.DiceError as error:
        raise formula_refusal(error, typed, values) from None


def formula_refusal(error: dice.DiceError, typed: str, values: Mapping[str, dice.Value]) -> Refusal:
    """Turn a dice error into a question if it has two readings that can be rolled, or else a plain refusal."""
    readings = [Interpretation(line, label) for line in error.readings if (label := _understood(line, values))]
    if len(readings) < 2:
        return dice_refusal(error, typed)
    return Unclear(T(error.key, **error.details), readings)


def _understood(line: str, values: Mapping[str, dice.Value]) -> str:
    """Spell out what a line would roll, or return "" if it cannot be rolled."""
    try:
        formulas = dice.parse(line, values).formulas
    except dice.DiceError as error:
        return line[:_LABEL_ROOM] if error.readings else ""  # it has a second doubt, to be asked next
    return dice.spell_all(formulas)[:_LABEL_ROOM]


def roll_formula(ctx: Context, command: dice.Command) -> list[dice.Result]:
    try:
        return dice.roll(command, ctx)
    except dice.DiceError as error:
        raise dice_refusal(error, "") from None


def result_line(result: dice.Result) -> Text:
    verdict = Markup(_VERDICTS[result.passed])
    return spaced(str(result.formula), Markup("→"), Markup(result.breakdown), Markup("="), bold(result.total), verdict)
