"""What a Sketchthulhu check takes beyond a modifier: a horror's rating, and Crédito."""

import re

from bot.core.play import CheckRequest, Spendable
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import Number, T
from bot.systems.sketchthulhu.content import TABLES

CREDIT = Spendable(
    T("sk-score-credito"), T("sk-ask-with-credit"), Number("credit", T("sk-ask-credit-field"), 0, 99, default=0)
)

_RATING = re.compile(r"[:,]?\s*(\()?\s*([+±-]|(?=0\s*/))\s*(\d{1,6})\s*/\s*(\d{1,6})(?(1)\s*\))(?=[\s+,;)-]|$)")
_MINIMUM = re.compile(r"[:,]?\s*\(?\s*(?:p[eé]rdida\s+m[ií]nima|minimum\s+loss):?\s*(\d{1,6})\b\s*\)?", re.IGNORECASE)


def read_rating(text: str, at: int, request: CheckRequest) -> int | None:
    """`-2/1`: the modifier, and the least Cordura lost. The latter may come in words, as a check's label has it."""
    if worded := _MINIMUM.match(text, at):
        request.figures["minimum"] = int(worded[1])
        return worded.end()
    found = _RATING.match(text, at)
    if found is None:
        return None
    request.modifier += int(found[3]) * (-1 if found[2] == "-" else 1)
    request.figures["pair"] = int(found[4])
    return found.end()


def read_difficulty(ctx: Context, typed: str) -> int:
    """A command's option."""
    easiest, hardest = TABLES.difficulties["easiest"], TABLES.difficulties["hardest"]
    return roll_amount(ctx, typed, T("sk-form.difficulty"), hardest, easiest)
