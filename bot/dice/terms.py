"""Reads one term of dice with its modifiers, and refuses one that cannot be rolled."""

import re
from dataclasses import replace

from bot.dice.errors import MAX_DICE, MAX_SIDES, Span
from bot.dice.pool import Condition, Pool, Selection
from bot.dice.reader import LETTER, Reader

SIGN = r"<=|>=|==|=<|=>|[<>=≤≥]"
SIGNS = {"≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=", "==": "=", "": "="}

# `2d6`, `2d 6` and `2 d 6`, but not `2 d6`, which may be two rolls.
_DICE = re.compile(rf"(?:([0-9]+)(?:\s+(?=d\s+[0-9]))?)?d(?:\s*([0-9]+)|(%)|(f)(?(1)|(?!{LETTER}))|(?!{LETTER}))")
_MODIFIER = re.compile(
    rf"(?P<select>k[hl]?|d[hl]|d(?=[0-9]))(?P<amount>[0-9]*)"
    rf"|(?P<unclear>![0-9]+|[!e](?:{SIGN})[0-9]*|![!p])"
    rf"|(?P<explode>!|e[0-9]+)"
    rf"|(?P<rule>ro?|cs|t(?=[0-9]))(?P<sign>{SIGN})?(?P<number>[0-9]+)"
)
_SELECTIONS = {"k": "kh", "d": "dl"}


def read_pool(reader: Reader) -> Pool | None:
    match = reader.take(_DICE)
    if match is None:
        return None
    count, digits, percent, fudge = match.groups()
    if not (digits or percent or fudge):
        raise reader.error("dice-missing-sides", match.span())
    pool = Pool(int(count or 1), 3 if fudge else 100 if percent else int(digits), bool(fudge))
    if pool.sides == 0:
        raise reader.error("dice-zero-sides", match.span())
    if pool.sides > MAX_SIDES:
        raise reader.error("dice-too-many-sides", match.span(), limit=MAX_SIDES)
    if pool.count == 0:
        raise reader.error("dice-zero-dice", match.span())
    if pool.count > MAX_DICE:
        raise reader.error("dice-too-many-dice", match.span(), limit=MAX_DICE)

    while modifier := reader.take(_MODIFIER):
        pool = _modified(reader, pool, modifier)
    if reader.at > match.end():
        _check(reader, pool, (match.start(), reader.at))
    return pool


def _modified(reader: Reader, pool: Pool, match: re.Match[str]) -> Pool:
    if match["select"]:
        selection = Selection(_SELECTIONS.get(match["select"], match["select"]), int(match["amount"] or 1))
        return replace(pool, selections=(*pool.selections, selection))
    if match["unclear"]:
        raise reader.error("dice-unclear-explosion", match.span())

    if match["explode"] and pool.explode_from is None:
        face = pool.faces[-1] if match["explode"] == "!" else int(match["explode"][1:])
        _require_face(reader, pool, Condition(">=", face), match.span())
        return replace(pool, explode_from=max(face, pool.faces[0]))
    if rule := match["rule"]:
        sign = match["sign"] or (">=" if rule == "t" else "")
        condition = Condition(SIGNS.get(sign, sign), int(match["number"]))
        if rule in ("r", "ro") and pool.reroll is None:
            _require_face(reader, pool, condition, match.span())
            return replace(pool, reroll=condition, reroll_once=rule == "ro")
        if rule in ("cs", "t") and pool.success is None:
            if not sign:  # other rollers read `cs7` as exactly 7, as 7 or more, or as a critical
                raise reader.error("dice-unclear-success", match.span())
            return replace(pool, success=condition)
    raise reader.error("dice-repeated-modifier", match.span())


def _require_face(reader: Reader, pool: Pool, condition: Condition, span: Span) -> None:
    if not condition.among(pool.faces):
        raise reader.error("dice-no-such-face", span, low=pool.faces[0], high=pool.faces[-1])


def _check(reader: Reader, pool: Pool, span: Span) -> None:
    if pool.reroll and not pool.reroll_once and pool.weight(pool.faces) == 0:
        raise reader.error("dice-endless-reroll", span)
    if pool.explosion_chance == 1:
        raise reader.error("dice-endless-explosion", span)

    left = pool.count
    for kind, amount in pool.selections:
        if amount == 0:
            raise reader.error("dice-select-zero", span)
        if kind in ("dl", "dh"):
            if amount >= left:
                raise reader.error("dice-drops-all", span, count=left)
            left -= amount
        elif amount > (MAX_DICE if pool.explodes else left):
            raise reader.error("dice-keeps-too-many", span, count=left)
        else:
            left = min(left, amount)
