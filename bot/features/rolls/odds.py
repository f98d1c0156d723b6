"""`/odds`: the exact chances of anything that `/roll` takes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from bot import dice
from bot.core.play import Check, CheckRequest, game_of
from bot.core.rolls import prepare, read_formula
from bot.core.state import Context, Sheet, seats
from bot.core.ui import (
    MARKS,
    Card,
    Field,
    Markup,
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
    spaced,
)
from bot.features.rolls.understanding import understand

ROWS = 20
BAR = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"


def odds(ctx: Context, what: str, character: str | None = None) -> Reply:
    sheet = seats.named_or_active(ctx, Sheet, character)
    call = understand(ctx, sheet, what)
    if isinstance(call, CheckRequest) and sheet:
        return Reply([_check_card(ctx, sheet, call)], private=True)
    formulas = list(dict.fromkeys(read_formula(ctx, sheet, str(call)).formulas))
    try:
        cost = dice.check_odds_budget(formulas)
    except dice.DiceError as error:
        raise dice_refusal(error, str(call)) from None
    if cost > dice.ODDS_INLINE:
        return Reply(work=Work(dice_cards, (formulas,), partial(Reply, private=True)))
    return Reply(dice_cards(formulas), private=True)


def by_luck(ctx: Context, sheet: Sheet, call: CheckRequest) -> dict[int, Check]:
    """The check at each amount of luck that the character could spend on it."""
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
    lines: list[Text]
    if len(checks) > 1 or call.luck:
        lines = [_line(T("odds-luck", n=points), check.chances()[Tone.GOOD]) for points, check in checks.items()]
    else:
        lines = [
            _line(spaced(Markup(MARKS[tone]), first.outcome_name(tone)), chance)
            for tone, chance in first.chances().items()
            if chance or tone is not Tone.MIXED
        ]
    lines += _with_each_bonus(ctx, sheet, call, first)
    return sheet.card(T("odds-title", what=first.label()), join(first.helped_by()), *lines)


def _with_each_bonus(ctx: Context, sheet: Sheet, call: CheckRequest, check: Check) -> list[Text]:
    """The chance of a full success with each thing that the player will be asked about before the roll."""
    question = check.question(ctx, call)
    if question is None or not question.many:
        return []
    lines: list[Text] = [T("odds-with-bonus")]
    for item in question.items:
        answered = call.model_copy(update={"answers": call.answers | {question.key: item.value}})
        lines.append(_line(item.label, prepare(ctx, sheet, answered).chances()[Tone.GOOD]))
    return lines


def _bar(share: Fraction) -> str:
    full, part = divmod(round(share * BAR * 8), 8)
    return f"{'█' * full}{_EIGHTHS[part].strip()}".ljust(BAR)


def _line(label: Text, chance: Fraction) -> Text:
    return spaced(Markup(f"`{_bar(chance)}`"), bold(percent(chance)), label)


def dice_cards(formulas: Sequence[dice.Formula]) -> list[Card]:
    return [_dice_card(formula, dice.odds(formula)) for formula in formulas]


def _dice_card(formula: dice.Formula, found: dice.Odds) -> Card:
    reach = T("odds-from", low=found.low) if found.open_ended else T("odds-between", low=found.low, high=found.high)
    fields = [Field(T("odds-mean"), decimal(found.mean, 2)), Field(T("odds-range"), reach)]
    lines = [_histogram(found)]
    if found.chance is not None:
        lines.insert(
            0, T("odds-passes", chance=percent(_not_certain(found.chance) if found.open_ended else found.chance))
        )
    if counting := dice.counting_instead(formula):
        lines.append(T("roll-counting-hint", formula=counting))
    return Card(T("odds-title", what=str(formula)), lines, fields)


def _not_certain(chance: Fraction) -> Fraction:
    """An exploding die's far tail is cut, so 0 and 1 there only mean "nearly"."""
    hair = Fraction(1, 10**12)
    return min(max(chance, hair), 1 - hair)


def _histogram(found: dice.Odds) -> Text:
    rows = _rows(found)
    tallest = max(weight for _, weight in rows)
    margin = max(len(label) for label, _ in rows)
    lines = (
        spaced(
            Markup(f"{label:>{margin}} {_bar(Fraction(weight, tallest))}"), percent(Fraction(weight, found.denominator))
        )
        for label, weight in rows
    )
    return join([Markup("```"), *lines, Markup("```")], "\n")


def _rows(found: dice.Odds) -> list[tuple[str, int]]:
    """One row a total; with too many, equal bands over the likely part and one row for each far tail."""
    weights = found.weights
    if len(weights) <= ROWS and not found.open_ended:
        return [(str(total), weight) for total, weight in weights.items()]
    likely, seen = [], 0
    for total, weight in weights.items():
        if (seen + weight) * 1000 > found.denominator and seen * 1000 < found.denominator * 999:
            likely.append(total)
        seen += weight
    low, high = likely[0], likely[-1]
    step = -(-(high - low + 1) // (ROWS - 2))
    starts = range(low, high + 1, step)
    bands = [0] * (len(starts) + 2)
    for total, weight in weights.items():
        bands[0 if total < low else -1 if total > high else 1 + (total - low) // step] += weight
    names = (str(at) if step == 1 or at == high else f"{at}…{min(at + step - 1, high)}" for at in starts)
    return [row for row in zip([f"<{low}", *names, f">{high}"], bands, strict=True) if row[1]]
