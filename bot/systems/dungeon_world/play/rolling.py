"""Rolls a formula of damage or healing."""

from bot import dice
from bot.core.state import Context
from bot.core.ui import Markup, Text, spaced


def roll(ctx: Context, formula: str) -> tuple[dice.Result, Text]:
    """The result, and `d8 → [5]` for showing it."""
    (result,) = dice.roll(dice.parse(formula), ctx)
    return result, spaced(formula, Markup("→"), Markup(result.breakdown)) if result.dice else result.total
