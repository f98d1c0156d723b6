"""Reads one term of dice with its modifiers, and refuses one that cannot be rolled."""

import re
from dataclasses import replace

from bot.dice.errors import MAX_DICE, MAX_SIDES, Span
from bot.dice.pool import Condition, Pool
from bot.dice.reader import LETTER, Reader

SIGN = r"<=|>=|==|=<|=>|[<>=≤≥]"
SIGNS = {"≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=", "==": "=", "": "="}

# `2d6`, `2d 6` and `2 d 6`, but not `2 d6`, which may be two rolls.
_DICE = re.compile(rf"(?:([0-9]+)(?:\s+(?=d\s+[0-9]))?)?d(?:\s*([0-9]+)|(%)|(f)(?(1)|(?!{LETTER}))|(?!{LETTER}))")
_MODIFIER = re.compile(
    rf"km(?P<middle>[0-9]+)"
    rf"|(?P<select>k[hl]?|d[hl]|d(?=[0-9]))(?P<amount>[0-9]*)"
    rf"|(?P<unclear>![0-9]+|[!e](?:{SIGN})[0-9]*|![!p])"
    rf"|(?P<explode>!|i?e(?P<face>[0-9]+)|i?e(?!{LETTER}))"
    rf"|(?P<rule>ro?|cs|(?:tl?|ir)(?=[0-9]))(?P<sign>{SIGN})?(?P<number>[0-9]+)"
    rf"|\s*(?P<arrows><<|>>)\s*(?P<edge>[0-9]+)"
    rf"|(?P<order>s[ad]?)(?![0-9]|{LETTER})"
    rf"|(?P<foreign>(?:[ifb]|ds|i?rg|cf|mi|ma)[0-9]+)"
)
# A space may come before a modifier that is no word, and that means the same to the rollers that space them.
_SPACE_BEFORE = re.compile(
    rf"""\s+(?=(?:k[hlm]?|d[hls]|i?e|tl?|ir|i?rg|ro|[ifb])[0-9] | (?:ro?|cs)(?:{SIGN})[0-9] | (?:k[hl]?|d[hl])(?![\w'])
    | (?:!|i?e|s)\s*(?:$|[-+*/;]|(?<=\s)(?:\#|(?:{SIGN})\s*[0-9])))(?!!\s*[-*]+\s*{LETTER})""",
    re.VERBOSE,
)
_SPACED_DROP = re.compile(r"\s+d([0-9]+)(?!\w)")
_SPACED_REROLL = re.compile(r"\s+r([0-9]+)(?!\w)")
_EXPLODES_LATER = re.compile(r"(?:\s*[a-z]{1,2}[<>=]*[0-9]+)*?(?:!|\s*i?e[0-9]|\s*(?:!|i?e)\s*(?:$|[-+*/;]))")
_IMPLIED_SIGNS = {"t": ">=", "tl": "<=", "ir": "<=", ">>": ">=", "<<": "<="}
_SELECTIONS = {"k": "kh", "d": "dl"}


def read_pool(reader: Reader) -> Pool | None:
    """Read the term of dice at the reader's position, or return None if there is none."""
    match = reader.take(_DICE)
    if match is None:
        return None
    count, digits, percent, fudge = match.groups()
    if not (digits or percent or fudge):
        raise reader.error("dice-missing-sides", match.span())
    if fudge:
        sides = 3
    elif percent:
        sides = 100
    else:
        sides = int(digits)
    pool = Pool(int(count or 1), sides, bool(fudge))
    if pool.sides == 0:
        raise reader.error("dice-zero-sides", match.span())
    if pool.sides > MAX_SIDES:
        raise reader.error("dice-too-many-sides", match.span(), limit=MAX_SIDES)
    if pool.count == 0:
        raise reader.error("dice-zero-dice", match.span())
    if pool.count > MAX_DICE:
        raise reader.error("dice-too-many-dice", match.span(), limit=MAX_DICE)

    while reader.at < reader.end:
        reader.take(_SPACE_BEFORE)
        modifier = reader.take(_MODIFIER)
        if modifier is None:
            _ask_about_spaced(reader, pool)
            break
        pool = _modified(reader, pool, modifier)
    if reader.at > match.end():
        _check(reader, pool, (match.start(), reader.at))
    return pool


def _ask_about_spaced(reader: Reader, pool: Pool) -> None:
    """Ask about a modifier after a space: `4d6 d1` may add a die, and `4d6 r2` is `ro<=2` in Dice Maiden."""
    drop = _SPACED_DROP.match(reader.text, reader.at)
    if drop and int(drop[1]) < pool.count:
        raise reader.unclear("dice-unclear-modifier", drop.span(), f"dl{drop[1]}", f"+1d{drop[1]}")
    if reroll := _SPACED_REROLL.match(reader.text, reader.at):
        raise reader.unclear("dice-unclear-modifier", reroll.span(), f"ro<={reroll[1]}", f"r{reroll[1]}")


def _modified(reader: Reader, pool: Pool, match: re.Match[str]) -> Pool:
    """Return the pool with one more modifier, or refuse one that is unclear or repeated."""
    if match["select"]:
        return pool.selecting(_SELECTIONS.get(match["select"], match["select"]), int(match["amount"] or 1))
    if match["middle"]:
        return _keeping_middle(reader, pool, match)
    if match["order"]:
        return replace(pool, order="sd" if match["order"] == "sd" else "s")
    if match["unclear"]:
        raise reader.error("dice-unclear-explosion", match.span())
    if match["foreign"]:
        raise reader.error("dice-foreign-modifier", match.span())

    if match["explode"] and pool.explode_from is None:
        face = int(match["face"] or pool.faces[-1])
        _require_face(reader, pool, Condition(">=", face), match.span())
        return replace(pool, explode_from=max(face, pool.faces[0]))
    if rule := match["rule"] or match["arrows"]:
        sign = match["sign"] or _IMPLIED_SIGNS.get(rule, "")
        condition = Condition(SIGNS.get(sign, sign), int(match["number"] or match["edge"]))
        rerolls = rule in ("r", "ro", "ir")
        if rerolls and pool.reroll is None:
            _require_face(reader, pool, condition, match.span())
            return replace(pool, reroll=condition, reroll_once=rule == "ro")
        if not rerolls and pool.success is None:
            if not sign:  # other rollers read `cs7` as exactly 7, as 7 or more, or as a critical
                raise reader.error("dice-unclear-success", match.span())
            return replace(pool, success=condition)
    raise reader.error("dice-repeated-modifier", match.span())


def _keeping_middle(reader: Reader, pool: Pool, match: re.Match[str]) -> Pool:
    """Turn `km1` into a drop from each end. The number of dice must be known, and the rest must split evenly."""
    start, stop = pool.window(pool.count)
    kept = int(match["middle"])
    if kept == 0 or kept >= stop - start:  # `_check` refuses these if they cannot be rolled
        return pool.selecting("kh", kept)
    if pool.explodes or _EXPLODES_LATER.match(reader.text, match.end()):
        raise reader.error("dice-no-middle", match.span())
    each_end, odd = divmod(stop - start - kept, 2)
    if odd:
        spellings = [f"dl{each_end + 1}kl{kept}", f"dh{each_end + 1}kh{kept}"]
        raise reader.unclear("dice-no-middle", match.span(), *spellings)
    return pool.selecting("dl", each_end).selecting("dh", each_end)


def _require_face(reader: Reader, pool: Pool, condition: Condition, span: Span) -> None:
    if not condition.among(pool.faces):
        raise reader.error("dice-no-such-face", span, low=pool.faces[0], high=pool.faces[-1])


def _check(reader: Reader, pool: Pool, span: Span) -> None:
    """Refuse a pool that would roll for ever, or that keeps or drops an impossible number of dice."""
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
