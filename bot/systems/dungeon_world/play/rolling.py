"""Rolls a formula of damage or healing."""

from bot import dice
from bot.core.state import Context
from bot.core.ui import Markup, T, Text, spaced


def roll(ctx: Context, formula: str) -> tuple[dice.Result, Text]:
    """The result, and `d8 → [5]` for showing it."""
    (result,) = dice.roll(dice.parse(formula), ctx)
    return result, spaced(formula, Markup("→"), Markup(result.breakdown)) if result.dice else result.total


def better_of_two(ctx: Context, formula: str, first: int) -> int:
    """For damage against someone whom a poison exposes. It names no dice, which may be a monster's secret."""
    (again,) = dice.roll(dice.parse(formula), ctx)
    if again.dice:
        ctx.tell(T("dw-poison.rolled-twice", first=first, second=max(0, again.total)))
    return max(first, again.total)
