"""Autocomplete for rolls and macros. Each function gets the text so far and the command's other options."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction

from bot import dice
from bot.core.play import CheckRequest, game_of
from bot.core.rolls import leading, prepare, tidy
from bot.core.state import Context, Sheet, seats
from bot.core.ui import Filled, Markup, Named, Refusal, Suggestion, Text, among, join, percent, plain, ranked, spaced
from bot.features.rolls import macros
from bot.features.rolls.free_rolls import read_formula
from bot.features.rolls.odds import by_luck
from bot.features.rolls.roll_command import understand
from bot.store import events
from bot.store.database import Connection
from bot.words import fold

RECENT = 5


def _sheet(ctx: Context, filled: Filled) -> Sheet | None:
    return seats.named_or_active(ctx, Sheet, filled.get("character"))


def macro_names(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    return among(typed, (macro.label for macro in macros.available(ctx, _sheet(ctx, filled))))


def luck(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    """Each amount that could be spent, beside the chance that it buys."""
    sheet = seats.look_up(ctx, Sheet, filled.get("character"))
    if isinstance(call := understand(ctx, sheet, filled.get("what", "")), CheckRequest):
        for spendable in game_of(sheet).spendables:
            points_typed = filled.get(spendable.box.id, "")
            if points_typed.isdecimal():
                call.figures[spendable.box.id] = int(points_typed)
        for points, check in by_luck(ctx, sheet, call).items():
            if str(points).startswith(typed.strip()):
                yield Suggestion(points, join([points, check.chance_label()], " · "))


async def rolls(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
    """What was typed if it is a roll already, recent rolls, macros, and the sheet's checks, with their chances."""
    sheet = _sheet(ctx, filled)
    # Discord sends the label in place of the value when a player edits a pick.
    typed = tidy(typed.partition(" · ")[0])
    recent = await events.recent_rolls(connection, ctx.caller.server_id, ctx.user)
    again = [each for each in recent if fold(each).startswith(fold(typed))][:RECENT]
    names = _roll_names(ctx, sheet, typed)
    # Half a name would roll its check too, but the whole name says which one that is.
    unfinished = any(fold(name).startswith(fold(typed)) and not leading(typed, [Named("", name)]) for name in names)
    return _with_chances(ctx, sheet, [*([] if unfinished and " " not in typed else [typed]), *again, *names])


def _with_chances(ctx: Context, sheet: Sheet | None, texts: Iterable[str]) -> Iterable[Suggestion]:
    for text in dict.fromkeys(texts):
        with suppress(Refusal):
            yield Suggestion(text, join([text, _chance(ctx, sheet, text)], " · "))


def requested_rolls(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    """The GM has no sheet of their own, and the chances differ from one character to the next."""
    sheets = seats.several(ctx, Sheet, filled.get("characters"))
    return [Suggestion(text) for text in (typed, *_roll_names(ctx, sheets[0], tidy(typed)))]


def _roll_names(ctx: Context, sheet: Sheet | None, typed: str) -> list[str]:
    language = ctx.caller.language
    named = macros.available(ctx, sheet)
    longer: list[Text] = []
    if sheet:
        game = game_of(sheet)
        checks = game.checks(ctx, sheet)
        named += checks
        if found := leading(typed, checks):
            longer = _qualified(typed, found[1], game.qualifiers(ctx, sheet, found[0]))
    fitting = [] if dice.looks_like_dice(typed) else [each.label for each in ranked(typed, named)]
    return [plain(text, language) for text in (*longer, *fitting)]


def _qualified(typed: str, end: int, qualifiers: Sequence[Named[str]]) -> list[Text]:
    """The check whose name runs to `end`, and any linking words after it, with each qualifier that fits the rest."""
    links = [each for each in qualifiers if each.linking]
    while link := leading(rest := typed[end:].lstrip(), links):
        end = len(typed) - len(rest) + link[1]
    words = ranked(rest, [each for each in qualifiers if not each.linking])
    return [spaced(Markup(typed[:end]), word.label) for word in words]


def _chance(ctx: Context, sheet: Sheet | None, text: str) -> Text:
    call = understand(ctx, sheet, text)
    if isinstance(call, CheckRequest) and sheet:
        return prepare(ctx, sheet, call).chance_label()
    formula, *others = read_formula(ctx, sheet, str(call)).formulas
    if formula.has_test and not others and dice.odds_cost(formula) <= dice.ODDS_INLINE:
        return percent(dice.odds(formula).chance or Fraction())
    return "" if call == text else str(call)
