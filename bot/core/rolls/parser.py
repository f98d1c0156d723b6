"""Reads `Destreza-1 saltar el foso`: a check's name, and then its words."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from bot import dice
from bot.core import limits
from bot.core.play import CheckRequest, GameSystem, Vocabulary, game_of
from bot.core.rolls.check_words import CheckWords
from bot.core.rolls.lexicon import leading, tidy
from bot.core.rolls.readings import Interpretation, Unclear
from bot.core.rolls.typed_check import MARK, TypedCheck
from bot.core.state import Context, Sheet
from bot.core.ui import Named, T, Text, UnknownName, match, misspelt, plain, refuse
from bot.i18n import Language
from bot.words import plain_signs

_LONGEST_NAME = 4  # words, when looking for a misspelt one


def is_formula(ctx: Context, sheet: Sheet | None, text: str) -> bool:
    """Tell dice from a check. `Saja-raja +1d4` is a check, but `Destreza+1d6` is a sum, as Destreza is a value."""
    if not dice.looks_like_dice(text):
        return False
    if sheet is None or not text[:1].isalpha():
        return True
    game = game_of(sheet)
    check = leading(text, game.checks(ctx, sheet))
    if check is None or dice.looks_like_dice(text[: check[1]]):
        return True
    if game.read_figures and game.read_figures(text, check[1], CheckRequest(check=check[0])):  # `Cordura 1/1D4`
        return False
    value = leading(text, game.all_values(sheet))
    return value is not None and value[1] >= check[1]


def read_request(ctx: Context, sheet: Sheet, typed: str) -> CheckRequest:
    return _read(ctx, sheet, typed)[0]


def split_comment(ctx: Context, sheet: Sheet, typed: str) -> tuple[str, str]:
    """Split a typed check from its comment, so that more can be added at the check's end."""
    call, line = _read(ctx, sheet, typed)
    return line.explicit(), call.comment


def read_among(
    language: Language,
    game: GameSystem[Sheet],
    typed: str,
    checks: Sequence[Named[str]],
    vocabulary: Callable[[str], Vocabulary],
) -> CheckRequest:
    """Read a typed check for someone with no sheet, such as an NPC."""
    return _read_words(language, game, typed, checks, vocabulary)[0]


def _read(ctx: Context, sheet: Sheet, typed: str) -> tuple[CheckRequest, TypedCheck]:
    game = game_of(sheet)
    return _read_words(ctx.caller.language, game, typed, game.checks(ctx, sheet), partial(game.vocabulary, ctx, sheet))


def _read_words(
    language: Language,
    game: GameSystem[Sheet],
    typed: str,
    checks: Sequence[Named[str]],
    vocabulary: Callable[[str], Vocabulary],
) -> tuple[CheckRequest, TypedCheck]:
    typed, _, marked = tidy(typed).partition(MARK)
    found = leading(plain_signs(typed), checks)
    if found is None and (filler := leading(typed, [Named("", T("check-filler"))])):
        typed = typed[filler[1] :].lstrip()  # "prueba de Destreza", as books word it
        found = leading(plain_signs(typed), checks)
    check, name_end = found or _inexact(language, typed, marked, checks)

    call, line = CheckRequest(check=check), TypedCheck(typed, name_end, marked.strip())
    if name_end < len(typed):
        CheckWords(line, call, game, vocabulary(check)).read()
    if max(map(abs, [call.modifier, call.luck, *call.figures.values()])) > limits.MODIFIER:
        raise refuse("check-modifier-range", most=limits.MODIFIER)
    if line.open:
        raise line.unclear(language)
    call.comment = line.comment()
    return call, line


def _inexact(language: Language, typed: str, marked: str, checks: Sequence[Named[str]]) -> tuple[str, int]:
    """Find the one check whose name starts as typed, and where the name ends. Ask about a misspelt name."""
    name = re.split(r"[+±]|-\s*\d", plain_signs(typed))[0].rstrip()
    try:
        return match(name, checks, "check-unknown"), len(name)
    except UnknownName as unknown:
        near, end = unknown.near, len(name)
        if not near:
            near, end = _misspelt_start(name, checks)
        if not near:
            raise
        rest = typed[end:] + (MARK + marked if marked else "")
        readings = [Interpretation(plain(label, language) + rest, label) for label in near]
        raise Unclear(unknown.text, readings) from None


def _misspelt_start(text: str, checks: Sequence[Named[str]]) -> tuple[list[Text], int]:
    ends = [word.end() for word in re.finditer(r"\S+", text)]
    for end in reversed(ends[:_LONGEST_NAME]):
        if near := misspelt(text[:end], checks):
            return [each.label for each in near], end
    return [], 0
