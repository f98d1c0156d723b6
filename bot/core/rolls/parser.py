"""Reads `Destreza-1 saltar el foso`: a check's name, then its qualifiers and modifiers, then a comment."""

import re
import unicodedata
from collections.abc import Sequence

from bot.core import limits
from bot.core.play.checks import CheckRequest
from bot.core.play.games import game_of
from bot.core.state.context import Context
from bot.core.state.sheets import Sheet
from bot.core.ui.names import Named, match, spellings
from bot.core.ui.refusal import Refusal, pointer, refuse
from bot.core.ui.text import T, join
from bot.words import fold, plain_signs

_NAME_END = re.compile(r"[^\s+\-](?![^\W_])")
_MODIFIER = re.compile(r"[:,]?\s*(\()?\s*([+±-])\s*(\d{1,6})(?(1)\s*\))(?=[\s+-]|$)")
_QUALIFIER_GAP = re.compile(r"\s*\+\s*|\s+")
# Text that touches the check, or could be meant as a figure, is never taken for a comment.
_NOTATION = re.compile(r"^\S|^\s+(?:[\d+\-*/×<>=≤≥]|[dD]\d)|[\s(\[][+-]\s?\d|[(\[]\d+[)\]]")


def leading(text: str, options: Sequence[Named[str]]) -> tuple[str, int] | None:
    """The option with the longest name at the start of `text`, and where that name ends."""
    names = {name: option.value for option in reversed(options) for name in spellings(option.label)}
    for end in reversed([found.end() for found in _NAME_END.finditer(text[: 2 * limits.NAME])]):
        if (name := fold(text[:end]) or text[:end]) in names:
            return names[name], end
    return None


def tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).strip()


def _refuse_figures_in_words(comment: str) -> None:
    """`menos 2` or `con 2 de suerte` would roll as if they were not there."""
    words = re.findall(r"\d+|[^\W\d]+", fold(comment))
    if any(map(str.isdecimal, words)) and set(words) & set(spellings(T("check-figure-word"))):
        raise refuse("check-figure-in-words", typed=comment.strip()[:100])
    if set(words[:2]) & set(spellings(T("check-advantage-word"))):
        raise refuse("check-no-advantage")


def read_request(ctx: Context, sheet: Sheet, typed: str) -> CheckRequest:
    game = game_of(sheet)
    typed, _, comment = tidy(typed).partition(" # ")
    checks = game.checks(ctx, sheet)
    if not leading(typed, checks) and (filler := leading(typed, [Named("", T("check-filler"))])):
        typed = typed[filler[1] :].lstrip()  # "prueba de Destreza", as books word it
    text = plain_signs(typed)
    if (found := leading(text, checks)) is None:
        name = re.split(r"[+±]|-\s*\d", text)[0].rstrip()
        found = match(name, checks, "check-unknown"), len(name)
    call, at = CheckRequest(check=found[0]), found[1]
    qualifiers = game.qualifiers(ctx, sheet, call.check)
    while True:
        if game.read_figures and (end := game.read_figures(text, at, call)):
            at = end
        elif figure := _MODIFIER.match(text, at):
            call.modifier += int(figure[3]) * (-1 if figure[2] == "-" else 1)
            at = figure.end()
        elif (gap := _QUALIFIER_GAP.match(text, at)) and (word := leading(text[gap.end() :], qualifiers)):
            call.qualifiers.append(word[0])
            at = gap.end() + word[1]
        else:
            break
    if stray := _NOTATION.search(text[at:]):
        spot = at + stray.end() - 1
        raise Refusal(join([T("check-unreadable"), pointer(typed, spot, spot + 1)], "\n"))
    _refuse_figures_in_words(text[at:])
    if max(map(abs, [call.modifier, *call.figures.values()])) > limits.MODIFIER:
        raise refuse("check-modifier-range", most=limits.MODIFIER)
    call.comment = f"{typed[at:].strip()} {comment.strip()}".strip()
    return call
