"""The card of a roll in dice notation."""

from bot import dice
from bot.core.play import game_of
from bot.core.rolls import read_formula, result_line, roll_formula
from bot.core.state import Context, Sheet
from bot.core.ui import Card, Markup, T, Text, Tone, italic, join, refuse, spaced


def _lines(command: dice.Command, results: list[dice.Result]) -> list[Text]:
    labels = command.labels or [""] * len(results)
    lines: list[Text] = [italic(command.comment)]
    for label, result in zip(labels, results, strict=True):
        lines.append(join([italic(label), result_line(result)], ": "))
    hints = dict.fromkeys(map(dice.counting_instead, command.formulas))
    return lines + [T("roll-counting-hint", formula=hint) for hint in hints if hint]


def free_roll(ctx: Context, sheet: Sheet | None, typed: str) -> tuple[Card, list[tuple[int, int]]]:
    """Roll dice notation, and return the result's card and its dice."""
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
    lines = _lines(command, results)
    names_a_value = any(formula.has_values for formula in command.formulas)
    if sheet and names_a_value and (waiting := game_of(sheet).left_out(sheet)):
        lines.append(T("roll-left-out", bonuses=join(waiting)))
    card = sheet.card(title, *lines, tone=tone) if sheet else Card(title, lines, tone=tone, author=ctx.caller.name)
    return card, [die for result in results for die in result.dice]
