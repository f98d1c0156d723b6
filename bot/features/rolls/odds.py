"""`/odds`: the exact chances of anything that `/roll` takes, or of several rolls side by side."""

import logging
import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot import dice, drawing
from bot.core import limits
from bot.core.play import Check, CheckRequest, game_of
from bot.core.rolls import leading, prepare, read_formula
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import (
    Card,
    Field,
    File,
    Refusal,
    Reply,
    T,
    Text,
    Tone,
    Work,
    bold,
    decimal,
    dice_refusal,
    join,
    percent,
    refuse,
    render,
    require_short,
    shorten,
    spellings,
    unstyled,
)
from bot.dice.vocabulary import DIE, WORD_START, any_of
from bot.features.rolls import macros, odds_bars, table_rolls
from bot.features.rolls.odds_chart import Outcomes, Share, Totals, to_chart
from bot.features.rolls.understanding import understand
from bot.i18n import Language
from bot.words import simplify

MOST_COMPARED = 4
_DICE = re.compile(WORD_START + DIE)
log = logging.getLogger(__name__)
_ALT_TEXT = 1024  # characters, as Discord allows
_ALT_LABEL = 100


class _Asked(NamedTuple):
    typed: str
    call: CheckRequest | str


def odds(ctx: Context, what: str, character: str | None = None, versus: Sequence[str] = ()) -> Reply:
    sheet = sheet_lookup.named_or_active(ctx, Sheet, character)
    if not versus and (table := macros.table_in(ctx, sheet, what)):
        return Reply([table_rolls.odds_card(table)], private=True)
    asked = [each for typed in (what, *versus) for each in _read(ctx, sheet, typed)]
    if len(asked) > MOST_COMPARED:
        raise refuse("odds-too-many", n=len(asked), most=MOST_COMPARED)
    if len(asked) == 1 and isinstance(asked[0].call, CheckRequest) and sheet:
        return Reply([_check_card(ctx, sheet, asked[0].call)], private=True)
    rolls = _different_rolls(ctx, sheet, asked)
    formulas = [roll for roll in rolls if isinstance(roll, dice.Formula)]
    try:
        cost = dice.check_odds_budget(formulas)
    except dice.DiceError as error:
        raise dice_refusal(error, "; ".join(call for _, call in asked if isinstance(call, str))) from None
    if len(asked) > 1 and len(rolls) > MOST_COMPARED:
        raise refuse("odds-too-many", n=len(rolls), most=MOST_COMPARED)
    if len(asked) > 1 or 1 < len(rolls) <= MOST_COMPARED:
        return Reply(private=True, work=Work(compare, (rolls, ctx.caller.language), lambda reply: reply))
    if cost > dice.ODDS_INLINE:
        return Reply(work=Work(odds_bars.dice_cards, (formulas,), partial(Reply, private=True)))
    return Reply(odds_bars.dice_cards(formulas), private=True)


def _read(ctx: Context, sheet: Sheet | None, typed: str) -> list[_Asked]:
    """Split a text into the rolls to compare. Checks are split at each `;`, and dice are left to their parser."""
    require_short(T("roll-text"), typed, limits.WHAT)
    pieces = [piece.strip() for piece in typed.partition("#")[0].split(";") if piece.strip()]
    if sheet and len(pieces) > 1:
        asked = [_Asked(piece, understand(ctx, sheet, piece)) for piece in pieces]
        if any(isinstance(call, CheckRequest) for _, call in asked):
            return asked
    return _listed(ctx, sheet, typed) or [_Asked(typed, understand(ctx, sheet, typed))]


def _listed(ctx: Context, sheet: Sheet | None, typed: str) -> list[_Asked]:
    """Read `2d6 vs 1d12` or `Destreza, Ingenio`. Return nothing unless all are dice or all are checks."""
    pieces = _pieces(ctx, sheet, typed)
    if len(pieces) < 2 or "#" in typed:
        return []
    try:
        asked = [_Asked(piece, understand(ctx, sheet, piece)) for piece in pieces]
        if all(isinstance(call, CheckRequest) for _, call in asked):
            return asked
        for piece, call in asked:
            if isinstance(call, CheckRequest) or not _DICE.search(simplify(piece)):
                return []
            read_formula(ctx, sheet, call)
    except Refusal:  # then it is one roll, whose own mistake is the one to name
        return []
    return asked


def _pieces(ctx: Context, sheet: Sheet | None, typed: str) -> list[str]:
    """Split a text at commas and words such as `vs`, but keep a name such as `Ayudar o interferir` whole."""
    between = re.compile(rf",\s+|\s+{any_of(spellings(T('odds-versus')))}\.?\s+", re.IGNORECASE)
    checks = game_of(sheet).checks(ctx, sheet) if sheet else []
    pieces: list[str] = []
    while True:
        named = leading(typed, checks)
        name = typed[: named[1]].rstrip(", ") if named else ""
        cut = between.search(typed, len(name))
        if cut is None:
            return [*pieces, typed]
        pieces.append(typed[: cut.start()])
        typed = typed[cut.end() :]


def _different_rolls(ctx: Context, sheet: Sheet | None, asked: Sequence[_Asked]) -> list[dice.Formula | Outcomes]:
    """Return each distinct roll. A check is labelled as typed, since its own label may not tell it from the next."""
    rolls: list[dice.Formula | Outcomes] = []
    for typed, call in asked:
        if isinstance(call, CheckRequest) and sheet:
            rolls.append(Outcomes(typed, _shares(prepare(ctx, sheet, call))))
        else:
            rolls += read_formula(ctx, sheet, str(call)).formulas
    return list(dict.fromkeys(rolls))


def _shares(check: Check) -> tuple[Share, ...]:
    shares = (Share(tone, check.outcome_name(tone), chance) for tone, chance in check.chances().items())
    return tuple(share for share in shares if share.chance or share.tone is not Tone.MIXED)


def by_luck(ctx: Context, sheet: Sheet, call: CheckRequest) -> dict[int, Check]:
    """Prepare the check at each amount of luck that the character could spend on it."""
    luck = game_of(sheet).luck
    checks = {0: prepare(ctx, sheet, call.model_copy(update={"luck": 0}))}
    for points in range(1, luck(sheet) + 1 if luck else 0):
        try:
            checks[points] = prepare(ctx, sheet, call.model_copy(update={"luck": points}))
        except Refusal:
            break
    return checks


def _check_card(ctx: Context, sheet: Sheet, call: CheckRequest) -> Card:
    checks = {call.luck: prepare(ctx, sheet, call)} if call.luck else by_luck(ctx, sheet, call)
    first = checks[call.luck]
    if len(checks) > 1 or call.luck:
        lines = [odds_bars.line(T("odds-luck", n=n), check.chances()[Tone.GOOD]) for n, check in checks.items()]
    else:
        lines = odds_bars.outcome_lines(_shares(first))
    lines += _with_each_bonus(ctx, sheet, call, first)
    return sheet.card(T("odds-title", what=first.label()), join(first.helped_by()), *lines)


def _with_each_bonus(ctx: Context, sheet: Sheet, call: CheckRequest, check: Check) -> list[Text]:
    """Show the chance of a full success with each bonus that the player will be asked about before the roll."""
    try:
        question = check.question(ctx, call)
    except Refusal:  # what stands in the way of a roll does not hide its odds
        return []
    if question is None or not question.many:
        return []
    lines: list[Text] = [T("odds-with-bonus")]
    for item in question.items:
        answered = call.model_copy(update={"answers": call.answers | {question.key: item.value}})
        lines.append(odds_bars.line(item.label, prepare(ctx, sheet, answered).chances()[Tone.GOOD]))
    return lines


class _Row(NamedTuple):
    drawn: Totals | Outcomes
    figures: Text
    bars: Card


def compare(rolls: Sequence[dice.Formula | Outcomes], language: Language) -> Reply:
    """Draw several rolls in one chart, or as bars of text if that fails. It runs in the worker process."""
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
        bars = Card(T("odds-title", what=roll.label), odds_bars.outcome_lines(roll.shares))
        return _Row(roll, _shares_line(roll), bars)
    odds = dice.odds(roll)
    bars = odds_bars.dice_card(roll, odds)
    chance = odds_bars.chance_of_passing(odds)
    if chance is None:
        figures = join([T("odds-chart.mean", mean=bold(decimal(odds.mean, 2))), odds_bars.reach(odds)], " · ")
        return _Row(Totals(str(roll), odds), figures, bars)
    shares = (Share(Tone.GOOD, T("odds-outcome.good"), chance), Share(Tone.BAD, T("odds-outcome.bad"), 1 - chance))
    outcomes = Outcomes(str(roll), shares)
    return _Row(outcomes, _shares_line(outcomes), bars)


def _shares_line(roll: Outcomes) -> Text:
    return join((join([share.name, bold(percent(share.chance))], ": ") for share in roll.shares), " · ")


def _alt_text(rows: Sequence[_Row], language: Language) -> str:
    each = (join([shorten(unstyled(row.drawn.label, language), _ALT_LABEL), row.figures], ": ") for row in rows)
    return shorten(unstyled(T("odds-chart.alt", rolls=join(each, "; ")), language), _ALT_TEXT)
