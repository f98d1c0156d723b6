"""`/odds` with several rolls: their figures side by side, and one chart."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from bot import dice, drawing
from bot.core.ui import Card, Field, File, Reply, T, Text, Tone, bold, decimal, join, percent, render, shorten, unstyled
from bot.features.rolls import odds_bars
from bot.features.rolls.odds_chart import Outcomes, Share, Totals, to_chart
from bot.i18n import Language

log = logging.getLogger(__name__)
_ALT_TEXT = 1024  # characters, as Discord allows
_ALT_LABEL = 100


class _Row(NamedTuple):
    drawn: Totals | Outcomes
    figures: Text
    bars: Card


def compare(rolls: Sequence[dice.Formula | Outcomes], language: Language) -> Reply:
    """For the worker process."""
    rows = [_row(roll) for roll in rolls]
    try:
        picture = drawing.draw("odds", to_chart([row.drawn for row in rows], language), "png")
    except Exception:
        log.exception("A chart could not be drawn")
        return Reply([row.bars for row in rows], private=True)
    in_text = join((join([bold(row.bars.title), *row.bars.lines], "\n") for row in rows), "\n")
    chart = File("odds.png", picture.content, _alt_text(rows, language), render(in_text, language))
    fields = [Field(row.drawn.label, row.figures, inline=False) for row in rows]
    return Reply([Card(T("odds-chart"), fields=fields)], private=True, files=[chart])


def _row(roll: dice.Formula | Outcomes) -> _Row:
    if isinstance(roll, Outcomes):
        return _Row(roll, _shares(roll), Card(T("odds-title", what=roll.label), odds_bars.outcome_lines(roll.shares)))
    odds = dice.odds(roll)
    bars = odds_bars.dice_card(roll, odds)
    chance = odds_bars.chance_of_passing(odds)
    if chance is None:
        figures = join([T("odds-chart.mean", mean=bold(decimal(odds.mean, 2))), odds_bars.reach(odds)], " · ")
        return _Row(Totals(str(roll), odds), figures, bars)
    shares = (Share(Tone.GOOD, T("odds-outcome.good"), chance), Share(Tone.BAD, T("odds-outcome.bad"), 1 - chance))
    outcomes = Outcomes(str(roll), shares)
    return _Row(outcomes, _shares(outcomes), bars)


def _shares(roll: Outcomes) -> Text:
    return join((join([share.name, bold(percent(share.chance))], ": ") for share in roll.shares), " · ")


def _alt_text(rows: Sequence[_Row], language: Language) -> str:
    each = (join([shorten(unstyled(row.drawn.label, language), _ALT_LABEL), row.figures], ": ") for row in rows)
    return shorten(unstyled(T("odds-chart.alt", rolls=join(each, "; ")), language), _ALT_TEXT)
