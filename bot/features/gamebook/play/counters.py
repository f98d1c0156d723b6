"""A reading's counters: named numbers that the book or its readers keep, such as STAMINA or the hours gone by."""

import re
from dataclasses import replace

from bot.core import limits
from bot.core.rolls import read_amount, result_line
from bot.core.state import Context
from bot.core.ui import Answer, T, TextBox, change, join, refuse
from bot.features.gamebook.parsing.book import GainOrLoss
from bot.words import fold, plain_signs, simplify

MOST_COUNTERS = 100

_VALUE = re.compile(r"(?P<sign>[-+=]?)\s*(?P<amount>\d*[dD]\d+(?:\s*[-+]\s*\d+)?|\d+)")


def _box(name: str) -> TextBox:
    return TextBox(name, T(f"gamebook-counters.{name}"), T(f"gamebook-counters.{name}-hint"), required=False)


_NAMES_AND_VALUES = [(_box("name"), _box("value")), (_box("other"), _box("other_value"))]  # a foe has two figures


def _key(counters: dict[str, int], name: str) -> str:
    """Return the name as it was first written, whatever its case and accents now."""
    return next((key for key in counters if fold(key) == fold(name)), name)


def value_in(counters: dict[str, int], name: str) -> int:
    return counters.get(_key(counters, name), 0)


def require_kept(counters: dict[str, int], changes: list[GainOrLoss]) -> None:
    """Refuse a loss from a counter that has no value yet, which would take nothing and use up its button."""
    for each in changes:
        if each.kind == "counter" and each.loss and _key(counters, each.name) not in counters:
            raise refuse("gamebook-counters.not-kept", name=each.name)


def count(ctx: Context, counters: dict[str, int], each: GainOrLoss) -> None:
    """Apply a gain or a loss to a counter, which is made if it is new and stops at 0."""
    key = _key(counters, each.name)
    if key not in counters and len(counters) >= MOST_COUNTERS:  # a refusal would stop the page from turning
        ctx.tell(T("gamebook-counters.full", name=key, most=MOST_COUNTERS))
        return
    result = read_amount(each.amount).amount.roll(ctx)
    if result.dice:
        ctx.tell(join([key, result_line(result)], ": "))
    before = counters.get(key, 0)
    now = result.total
    if not each.sets:
        now = before - now if each.loss else before + now
    counters[key] = max(0, min(limits.COUNTER, now))
    ctx.tell(change(key, before, counters[key]))


def _to_remove(counters: dict[str, int]) -> TextBox:
    hint = T("form-example", example=next(reversed(counters), ""))
    return TextBox("remove", T("gamebook-counters.remove"), hint, required=False, most=limits.WHAT, long=True)


def boxes(counters: dict[str, int]) -> list[TextBox]:
    """List the boxes of the form that sets or changes two counters and, if there are any, removes others."""
    found = [box for pair in _NAMES_AND_VALUES for box in pair]
    if counters:
        found.append(_to_remove(counters))
    return found


def apply_form(ctx: Context, counters: dict[str, int], answer: Answer) -> None:
    """Apply the answers to `boxes`. Removals go first, since they may make room for new counters."""
    removed = _to_remove(counters).lines(answer)
    filled = [pair for pair in _NAMES_AND_VALUES if any(box.read(answer) for box in pair)]
    if not removed and not filled:
        raise refuse("form-empty", label=T("gamebook-counters.name"))
    for name in removed:
        _require_known(counters, name)
        del counters[_key(counters, name)]
        ctx.tell(T("counter-removed", name=name))
    for pair in filled:
        name, value = (replace(box, required=True).read(answer) for box in pair)
        count(ctx, counters, _typed_change(counters, name, value))


def _typed_change(counters: dict[str, int], name: str, value: str) -> GainOrLoss:
    if not name[0].isalpha():  # or `in_figures` could take a roll's own numbers for it
        raise refuse("gamebook-counters.no-letter", name=name)
    found = _VALUE.fullmatch(plain_signs(value))
    if found is None:
        raise refuse("gamebook-counters.unreadable", typed=value)
    sign = found["sign"]
    if sign == "-":
        _require_known(counters, name)
    return GainOrLoss(kind="counter", name=name, amount=found["amount"], loss=sign == "-", sets=sign in ("", "="))


def _require_known(counters: dict[str, int], name: str) -> None:
    if _key(counters, name) not in counters:  # it may be misspelt
        raise refuse("gamebook-counters.unknown", name=name)


def in_figures(counters: dict[str, int], typed: str) -> str:
    """Put each counter's value in place of its name, where that follows a sign in a roll: `2d6+SKILL`."""
    for name in sorted(counters, key=len, reverse=True):
        named = re.finditer(rf"(?<=[-+*/<>=])\s*{re.escape(simplify(name))}(?!\w)", simplify(typed))
        for found in reversed(list(named)):
            typed = f"{typed[: found.start()]}{counters[name]}{typed[found.end() :]}"
    return typed
