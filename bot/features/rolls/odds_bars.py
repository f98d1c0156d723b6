"""Odds as bars of text."""

from collections.abc import Sequence
from fractions import Fraction

from bot import dice
from bot.core.ui import MARKS, Card, Field, Markup, T, Text, bold, decimal, join, percent, spaced
from bot.features.rolls.odds_chart import Share, likely_range

ROWS = 20
BAR = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"


def _bar(share: Fraction) -> str:
    full, part = divmod(round(share * BAR * 8), 8)
    return f"{'█' * full}{_EIGHTHS[part].strip()}".ljust(BAR)


def line(label: Text, chance: Fraction) -> Text:
    return spaced(Markup(f"`{_bar(chance)}`"), bold(percent(chance)), label)


def dice_cards(formulas: Sequence[dice.Formula]) -> list[Card]:
    return [dice_card(formula, dice.odds(formula)) for formula in formulas]


def outcome_lines(shares: Sequence[Share]) -> list[Text]:
    return [line(spaced(Markup(MARKS[share.tone]), share.name), share.chance) for share in shares]


def dice_card(formula: dice.Formula, found: dice.Odds) -> Card:
    fields = [Field(T("odds-mean"), decimal(found.mean, 2)), Field(T("odds-range"), reach(found))]
    lines = [_histogram(found)]
    chance = chance_of_passing(found)
    if chance is not None:
        lines.insert(0, T("odds-passes", chance=percent(chance)))
    if counting := dice.counting_instead(formula):
        lines.append(T("roll-counting-hint", formula=counting))
    return Card(T("odds-title", what=str(formula)), lines, fields)


def reach(found: dice.Odds) -> Text:
    if found.open_ended:
        return T("odds-from", low=found.low)
    return T("odds-between", low=found.low, high=found.high)


def chance_of_passing(found: dice.Odds) -> Fraction | None:
    """Return a test's chance. With exploding dice it is never 0 or 1, since their far tail was cut off."""
    if found.chance is None or not found.open_ended:
        return found.chance
    hair = Fraction(1, 10**12)
    return min(max(found.chance, hair), 1 - hair)


def _histogram(found: dice.Odds) -> Text:
    rows = _rows(found)
    tallest = max(weight for _, weight in rows)
    margin = max(len(label) for label, _ in rows)
    lines = []
    for label, weight in rows:
        bar = Markup(f"{label:>{margin}} {_bar(Fraction(weight, tallest))}")
        lines.append(spaced(bar, percent(Fraction(weight, found.denominator))))
    return join([Markup("```"), *lines, Markup("```")], "\n")


def _rows(found: dice.Odds) -> list[tuple[str, int]]:
    """Return a row for each total or, with too many, equal bands over the likely part and a row for each tail."""
    weights = found.weights
    if len(weights) <= ROWS and not found.open_ended:
        return [(str(total), weight) for total, weight in weights.items()]
    low, high = likely_range(found, 1000)
    step = -(-(high - low + 1) // (ROWS - 2))
    starts = range(low, high + 1, step)
    bands = [0] * (len(starts) + 2)
    for total, weight in weights.items():
        if total < low:
            bands[0] += weight
        elif total > high:
            bands[-1] += weight
        else:
            bands[1 + (total - low) // step] += weight
    names = (str(at) if step == 1 or at == high else f"{at}…{min(at + step - 1, high)}" for at in starts)
    return [row for row in zip([f"<{low}", *names, f">{high}"], bands, strict=True) if row[1]]
