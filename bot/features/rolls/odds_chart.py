"""Several rolls as one picture: a curve for each total, and a bar for each roll that succeeds or fails."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, count
from typing import NamedTuple

from bot import dice
from bot.core.content import Json
from bot.core.ui import T, Text, Tone, decimal, percent, plain, shorten, unstyled
from bot.i18n import Language

_POINTS = 120  # of a curve, at most
_MARKERS = 12  # of a curve, about
_AXIS_DIGITS = 30  # that fit along the axis, with their gaps
_LABEL = 70


class Totals(NamedTuple):
    """A roll that is drawn as a curve of its totals."""

    label: Text
    odds: dice.Odds


class Share(NamedTuple):
    """The chance of one outcome of a roll."""

    tone: Tone
    name: Text
    chance: Fraction


class Outcomes(NamedTuple):
    """A roll that is drawn as a bar of its outcomes."""

    label: Text
    shares: tuple[Share, ...]


def to_chart(rolls: Sequence[Totals | Outcomes], language: Language) -> Json:
    """Return the data that `data/drawing/odds.typ` draws."""
    totals = [each for each in rolls if isinstance(each, Totals)]
    outcomes = [each for each in rolls if isinstance(each, Outcomes)]
    return {
        "language": language,
        "curves": _curves(totals, language) if totals else None,
        "bars": _bars(outcomes, language) if outcomes else None,
    }


def _label(roll: Totals | Outcomes, language: Language) -> str:
    return shorten(unstyled(roll.label, language), _LABEL)


def _bars(rolls: Sequence[Outcomes], language: Language) -> Json:
    def part(share: Share) -> Json:
        name, chance = unstyled(share.name, language), plain(percent(share.chance), language)
        return {"tone": share.tone, "name": name, "share": float(share.chance), "percent": chance}

    rows = [{"label": _label(roll, language), "parts": [part(share) for share in roll.shares]} for roll in rolls]
    return {"title": plain(T("odds-chart.outcomes"), language), "rows": rows}


def _curves(rolls: Sequence[Totals], language: Language) -> Json:
    """Return each roll's curve, with its points as shares of the plot's width and height."""
    reaches = [_reach(roll.odds) for roll in rolls]
    low = min(first for first, _ in reaches)
    high = max(last for _, last in reaches) + 1  # where the last curve has come down to nothing
    series = []
    for place, (roll, (first, last)) in enumerate(zip(rolls, reaches, strict=True)):
        totals = sorted({low, *range(first, last + 1, 1 + (last - first) // _POINTS), last + 1})
        chances = _at_least(roll.odds, totals)
        points = [((total - low) / (high - low), chance) for total, chance in zip(totals, chances, strict=True)]
        every = 1 + len(points) * (high - low) // ((last + 1 - first) * 2 * _MARKERS)
        marked = points[place % min(every, len(points)) :: every]  # each curve's markers start at a different point
        mean = plain(T("odds-chart.mean", mean=decimal(roll.odds.mean, 2)), language)
        series.append({"label": _label(roll, language), "mean": mean, "points": points, "marked": marked})
    return {
        "title": plain(T("odds-chart.at-least"), language),
        "levels": [(n / 4, plain(percent(Fraction(n, 4)), language)) for n in range(5)],
        "ticks": [((total - low) / (high - low), plain(total, language)) for total in _ticks(low, high)],
        "series": series,
    }


def _reach(odds: dice.Odds) -> tuple[int, int]:
    """Return the range of totals worth drawing, which for a long one leaves out the far tails."""
    if odds.high - odds.low <= 2 * _MARKERS:
        return odds.low, odds.high
    return likely_range(odds, 1000)[0], likely_range(odds, 100)[1]


def likely_range(odds: dice.Odds, one_in: int) -> tuple[int, int]:
    """Return the first and last totals, leaving out one roll in `one_in` at each end."""
    likely, seen = [], 0
    for total, weight in odds.weights.items():
        if (seen + weight) * one_in > odds.denominator and seen * one_in < odds.denominator * (one_in - 1):
            likely.append(total)
        seen += weight
    return likely[0], likely[-1]


def _at_least(odds: dice.Odds, totals: Sequence[int]) -> list[float]:
    possible = list(odds.weights)
    below = [0, *accumulate(odds.weights.values())]
    return [1 - below[bisect_left(possible, total)] / odds.denominator for total in totals]


def _ticks(low: int, high: int) -> range:
    """Return round totals for the axis, as many as fit."""
    room = max(2, _AXIS_DIGITS // (1 + max(len(str(low)), len(str(high)))))
    steps = (first * 10**zeros for zeros in count() for first in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * room)
    return range(low + -low % step, high + 1, step)
