"""Finds what is plain to read in a move's text: its stat, outcomes, picks and hold, and the moves that it needs."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from bot.core import limits
from bot.core.content import BULLET, Json, rule_table
from bot.core.ui import Named, T, Text, exactly, shorten
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import GAME, MOST_CHOICES, MOST_HOLD, STATS, TIERS
from bot.words import count_of

_LIST = re.compile(rf"(?:^{BULLET}.*\n*)+", re.MULTILINE)
_PARAGRAPH_END = re.compile(rf"\n\n|\n{BULLET}|\Z")
_TIERS_OF: dict[str, tuple[str, ...]] = {"hit": ("strong", "weak"), **{tier: (tier,) for tier in TIERS}}


@cache
def playbook_words() -> dict[str, Any]:
    return rule_table(GAME, "playbooks")


@cache
def pattern(group: str, name: str = "") -> re.Pattern[str]:
    """Returns one of the expressions of `playbooks.toml`, where a backslash at the end of a line continues it."""
    words = playbook_words()[group]
    return re.compile((words[name] if name else words).replace("\\\n", ""), re.IGNORECASE | re.MULTILINE)


def number(word: str | None) -> int:
    """Reads `2`, `two` or `dos`. Any other word is 0."""
    if word and re.fullmatch("[0-9]{1,3}", word):
        return int(word)
    return count_of(word or "") or 0


def stats_named(words: str) -> list[str]:
    """Lists the stats that the words start with, as in `STR or DEX`."""
    names = [*labels.named(STATS, labels.stat), *labels.named(STATS, labels.score)]
    found = []
    for word in re.findall(r"\w+", words):
        if stat := exactly(word, names):
            found.append(stat.value)
        elif not re.fullmatch("o|or|roll", word, re.IGNORECASE):
            break
    return found


def stats_rolled(text: str) -> list[str]:
    return [stat for words in pattern("moves", "roll").findall(text) for stat in stats_named(words)]


def _outcomes(text: str) -> dict[str, list[tuple[str, int]]]:
    """Returns, for each outcome, the passages that speak of it and where each ends."""
    marks = sorted((found.span(), name) for name in _TIERS_OF for found in pattern("moves", name).finditer(text))
    passages: dict[str, list[tuple[str, int]]] = {}
    for ((start, after), name), following in zip(marks, [*(span[0] for span, _ in marks[1:]), len(text)], strict=False):
        paragraph = _PARAGRAPH_END.search(text, after, max(after, following))
        end = paragraph.start() if paragraph else after
        # A 12+ is a 10+ that keeps its own words, since they do not hold for every 10+.
        words = " ".join(text[start if "12" in text[start:after] else after : end].split()).strip(",:;-–—*✴• ")
        for tier in _TIERS_OF[name]:
            passages.setdefault(tier, []).append((words[:1].upper() + words[1:], end))
    return passages


def _counted(name: str, passages: list[tuple[str, int]], tier: str) -> tuple[int, int]:
    """Returns how many picks, or how much hold, an outcome gives, and where the passage that says so ends."""
    for words, end in passages:
        either = re.sub(r"\b(\d)/(\d)\b", r"\1" if tier == "strong" else r"\2", words)  # `2/1` is for 10+ and 7–9
        for found in pattern("moves", name).finditer(either):
            if count := number(found[found.lastindex or 0]):
                return count, end
    return 0, 0


def mechanics(text: str, doubt: Callable[[Text], None], stats: list[str] | None = None) -> Json:
    """Returns the fields of a move that its text gives. `stats` are those that its file states apart from the text.

    A text with a roll and no outcomes, or with outcomes and no roll, changes another move, and so gets neither.
    """
    outcomes, doubt = _outcomes(text), cache(doubt)  # each doubt is told once
    if stats is None:
        stats = stats_rolled(text)
        unknown = [roll[1] for roll in pattern("moves", "roll").finditer(text) if "+" in roll[0]]
        if not outcomes or not (stats or unknown or pattern("moves", "bare_roll").search(text)):
            return {}
        if not stats and not pattern("moves", "bare_roll").search(text):
            doubt(T("dw-playbook.other-roll", words=unknown[0].split(",")[0][:40]))
    move: Json = {"stats": list(dict.fromkeys(stats))} if stats else {"adds": "nothing"}
    lists = list(_LIST.finditer(text))
    options: dict[str, str] = {}

    def listed_after(place: int) -> list[str]:
        """Returns the keys of the options in the first list after that place, or else in the last one."""
        found = next((each[0] for each in lists if each.start() >= place), lists[-1][0] if lists else "")
        lines = [line.removeprefix(BULLET) for line in found.split("\n") if line.strip(BULLET)]
        lines = [line for line in lines if not any(pattern("moves", name).match(line) for name in _TIERS_OF)]
        if len(lines) > MOST_CHOICES:
            doubt(T("dw-playbook.long-list", most=MOST_CHOICES))
            return []
        return list(dict.fromkeys(options.setdefault(line, f"option_{len(options) + 1}") for line in lines))

    for tier, passages in outcomes.items():
        result: Json = {"text": " ".join(dict.fromkeys(words for words, _ in passages))}
        (hold, held_at), (picks, picked_at) = _counted("hold", passages, tier), _counted("picks", passages, tier)
        for name, implied in (("all_picks", MOST_CHOICES), ("one_pick", 1)):
            if not picks and pattern("moves", name).search(passages[0][0]):
                picks, picked_at = implied, passages[0][1]
        if 0 < hold <= MOST_HOLD:
            result["hold"] = hold
            move["spend"] = listed_after(held_at)
        elif picks and (keys := listed_after(picked_at)):
            result |= {"picks": min(picks, len(keys)), "options": keys}
        if len(passages) > 2 or (lists and not (hold or picks) and pattern("moves", "picks").search(result["text"])):
            doubt(T("dw-playbook.many-outcomes" if len(passages) > 2 else "dw-playbook.how-many"))
        move[tier] = result
    move["options"] = [{"key": key, "name": shorten(line, limits.NAME)} for line, key in options.items()]
    return move


def needed(text: str) -> dict[str, str]:
    """Returns the names that follow `Requires` and `Replaces`, under those fields."""
    found = {field: pattern("moves", field).search(text) for field in ("requires", "replaces")}
    return {field: name[1].strip(" .") for field, name in found.items() if name}


def key_named(name: str, moves: list[Named[str]]) -> str | None:
    """Finds a move by its name, which the move's own text may follow on the same line."""
    found = exactly(name, moves) or exactly(re.split(r"[.:;] |(?<=[!?]) ", name)[0], moves)
    return found.value if found else None
