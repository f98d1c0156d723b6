"""A monster as the book lays it out, put as `field: value` lines for the reader of stat blocks.

Lobo gris    Grupo, Organizado
Mordisco (d8+1 de daño, 1 penetrante)    6 PG    1 Armadura
Cerca
Caza de noche. Instinto: cercar
• Derribar a la presa
"""

import re

from bot.core.rolls import read_amount
from bot.core.ui import Refusal, T, spellings
from bot.systems.dungeon_world.content import labels
from bot.words import fold

RANGES = ("hand", "close", "reach", "near", "far")

_FIGURE = re.compile(r"\b[0-9]+\s*(?:hp|pg|pv|(?:de\s+)?armadura|armou?r)\b", re.IGNORECASE)
_ATTACK = re.compile(r"[^():.]{1,60}\([^()]{0,20}d[0-9][^()]*\)[^():.]*|(?:daño|damage):?\s+.*d[0-9].*", re.IGNORECASE)
_DAMAGE = re.compile(r"^\s*(?:de\s+)?(?:daño|damage)\b:?", re.IGNORECASE)
_INSTINCT = re.compile(r"\s*[*_]*\b(?:instinct|instinto)[*_]*\s*:[*_]*", re.IGNORECASE)
_BULLET = re.compile(r"(?:[•·▸]\s*|[*\-–]\s+)(.+)")
_QUALITIES = re.compile(r"(?:special qualities|cualidades especiales)\s*:(.*)", re.IGNORECASE)


def _tags_in(text: str) -> list[str] | None:
    """None unless it is nothing but tags."""
    known = {name: key for key in (*labels.TAGS, *labels.FOE_TAGS) for name in spellings(labels.tag(key))}
    words = [fold(word) for word in text.split(",")]
    if all(word in known for word in words):
        return [known[word] for word in words]
    return None


def _tag_lines(tags: list[str], *, of_attack: bool) -> list[str]:
    others = "damage_tags" if of_attack else "tags"
    return [f"{'ranges' if tag in RANGES else others}: {tag}" for tag in tags]


def _attack_lines(text: str) -> list[str]:
    try:
        amount, parts, name = read_amount(_DAMAGE.sub("", text))
    except Refusal:
        return [f"damage: {text}"]  # the entry's own check names the fault
    lines = [f"damage: {re.sub('^1d', 'd', amount.text.replace(' ', ''))}"]
    if name:
        lines.append(f"attack: {name}")
    for part in filter(None, (_DAMAGE.sub("", part).strip() for part in parts)):
        number = re.search("[0-9]+", part)
        if number and fold(part.replace(number[0], "")) in spellings(T("dw-figure-piercing")):
            lines.append(f"piercing: {number[0]}")
        else:
            lines += _tag_lines(_tags_in(part) or [part], of_attack=True)
    return lines


def _name_and_tags(text: str) -> list[str]:
    """Copied from a page, only a space may part them."""
    for gap in list(re.finditer(r"\s+", text))[:8]:
        name, rest = text[: gap.start()], text[gap.end() :]
        tags = _tags_in(rest)
        if tags and "," not in name and (gap[0] != " " or len(tags) > 1 or tags[0] in ("horde", "group", "solitary")):
            return [name, *_tag_lines(tags, of_attack=False)]
    return [text]


def _reworded(text: str) -> list[str]:
    tags = _tags_in(text)
    if tags:
        return _tag_lines(tags, of_attack=any(tag not in labels.FOE_TAGS and tag != "magical" for tag in tags))
    bullet, qualities = _BULLET.fullmatch(text), _QUALITIES.fullmatch(text)
    if qualities:
        return [f"qualities: {qualities[1].replace(',', '|')}"]
    if bullet and not _FIGURE.fullmatch(bullet[1]):
        return [f"moves: {bullet[1]}"]
    prose, *instinct = _INSTINCT.split(text, maxsplit=1)
    if instinct:
        return [*filter(None, [prose]), f"instinct: {instinct[0]}"]
    rest = _FIGURE.sub("", text).strip(" \t,;·")
    if _ATTACK.fullmatch(rest):
        return [*_attack_lines(rest), *_FIGURE.findall(text)]
    return _name_and_tags(text)


def reword_monsters(lines: list[str]) -> list[str]:
    return ["\n".join(each for part in line.split(" / ") for each in _reworded(part.strip())) for line in lines]
