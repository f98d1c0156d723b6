"""Dice notation, with a sheet's values in it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from bot import dice
from bot.core.play import game_of
from bot.core.state import Context, Sheet
from bot.core.ui import Card, Markup, T, Text, Tone, bold, dice_refusal, italic, join, plain, refuse, spaced, spellings


class _Values(Mapping[str, dice.Value]):
    """Worked out only if the formula names one."""

    def __init__(self, ctx: Context, sheet: Sheet | None) -> None:
        self._sheet, self._language = sheet, ctx.table.language

    @cached_property
    def _by_name(self) -> dict[str, dice.Value]:
        named = game_of(self._sheet).values(self._sheet) if self._sheet else ()
        return {
            name: dice.Value(plain(each.label, self._language), each.value)
            for each in reversed(named)
            for name in spellings(each.label)
        }

    def __getitem__(self, name: str) -> dice.Value:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


def read_formula(ctx: Context, sheet: Sheet | None, typed: str) -> dice.Command:
    try:
        return dice.parse(typed, _Values(ctx, sheet))
    except dice.DiceError as error:
        raise dice_refusal(error, typed) from None


def roll_formula(ctx: Context, command: dice.Command) -> list[dice.Result]:
    try:
        return dice.roll(command, ctx)
    except dice.DiceError as error:
        raise dice_refusal(error, "") from None


def _verdict(result: dice.Result) -> Markup:
    return Markup({None: "", True: "✅", False: "❌"}[result.passed])


def result_line(result: dice.Result) -> Text:
    return spaced(
        str(result.formula), Markup("→"), Markup(result.breakdown), Markup("="), bold(result.total), _verdict(result)
    )


def free_roll(ctx: Context, sheet: Sheet | None, typed: str) -> tuple[Card, list[tuple[int, int]]]:
    """The result's card, and its dice."""
    command = read_formula(ctx, sheet, typed)
    if not any(formula.has_dice for formula in command.formulas) and any(map(str.isalpha, typed)):
        raise refuse("roll-no-dice", typed=typed[:100])  # `-2 destreza` is a check gone wrong, not a sum
    results = roll_formula(ctx, command)
    first = results[0]
    title: Text = spaced(Markup("🎲"), join((result.total for result in results), " · "))
    tone = Tone.PLAIN
    if len(results) == 1 and first.passed is not None:
        title = join([T("success" if first.passed else "failed"), title], " · ")
        tone = Tone.GOOD if first.passed else Tone.BAD
    elif len(results) == 1 and first.counts_successes:
        title = T("roll-successes", n=first.total)
    lines = [italic(command.comment), *map(result_line, results)]
    card = sheet.card(title, *lines, tone=tone) if sheet else Card(title, lines, tone=tone, author=ctx.caller.name)
    return card, [die for result in results for die in result.dice]
