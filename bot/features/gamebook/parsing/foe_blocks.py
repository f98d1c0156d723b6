"""Finds the foes in a book's prose: each run of figures, with the name and count before it."""

import re
from typing import NamedTuple

from bot.core import limits
from bot.core.content import Json
from bot.features.gamebook.parsing.book import BookFoe
from bot.features.gamebook.parsing.glossary import NUMBER, PHRASES, Glossary, in_figures, phrase, says
from bot.words import simplify

_COUNT_FIRST = re.compile(rf"({NUMBER})\s(?:[x*]\s)?(.+)")
_COUNT_LAST = re.compile(r"(.+?)\s?\(?(?<![a-z*])[x*]\s?(\d{1,3})\)?")
_COUNT_OF_A_PLURAL = re.compile(r"(?i)(.+?[^áéíóú]s)\s?\((\d{1,3})\)")  # `Bandido (2)` is the second one
_COUNTED_PLURAL = re.compile(rf"\b{NUMBER}\s(?!{PHRASES['units']}\b)[^\W\d]+s\b")
_FACED = re.compile(rf"\b{PHRASES['facing']}\s({NUMBER}\s[\w\s]{{1,40}})$")
_IN_A_SENTENCE = re.compile(rf"(?:(?:el|la|los|las|the)\s)?(.+?){PHRASES['having']}")
_AROUND_A_NAME = " \n:,;.|(-–—·•"
_NEAR = 200  # characters before `cada uno`, in which the foes that it means are looked for


def named_foe(words: str, figures: Json) -> BookFoe:
    """Make a foe from the words that name it, which may count it too: `4 frailes`, `Fraile x4`."""
    name, count = words, "1"
    if found := _COUNT_LAST.fullmatch(simplify(words)) or _COUNT_OF_A_PLURAL.fullmatch(words):
        name, count = words[: found.end(1)], found[2]
    elif found := _COUNT_FIRST.fullmatch(simplify(words)):
        name, count = words[found.start(2) :], in_figures(found[1])
    if name.isupper():
        first, *rest = name.lower().split()
        name = " ".join([first.capitalize(), *(word if says("joining", word) else word.capitalize() for word in rest)])
    return BookFoe(name=name[: limits.NAME].strip(), count=int(count), figures=figures)


class PrintedFoe(NamedTuple):
    start: int  # its position in the text
    foe: BookFoe
    figures: str  # as printed, on one line


def _naming(before: str) -> str:
    """Return the words that name a foe, from the text before its figures. There are none if its number is unclear."""
    words = re.split(r"\n|:|[.!?]\s", before)[-1].strip(_AROUND_A_NAME + ")")
    if found := _IN_A_SENTENCE.fullmatch(simplify(words)):
        words = words[found.start(1)].upper() + words[found.start(1) + 1 : found.end(1)]
    if found := _FACED.search(simplify(words)):
        return words[found.start(1) :].upper()
    if phrase("each").fullmatch(simplify(words)):
        near = before[-_NEAR:]
        counted = [near[each.start() : each.end()] for each in _COUNTED_PLURAL.finditer(simplify(near))]
        return counted[0].upper() if len(counted) == 1 and not says("several", near) else ""
    return f"{words})" if "(" in words else words or "?"


def foes_in_prose(text: str, glossary: Glossary) -> list[PrintedFoe]:
    """List each foe that has all the figures that its game requires."""
    foes = []
    last_end = 0
    for run in glossary.foe_runs(text):
        before = text[last_end : run.start].strip(_AROUND_A_NAME)
        figures = re.sub(r"[,\s]*\n\s*", ", ", text[run.start : run.end])
        foes.append(PrintedFoe(run.start, named_foe(_naming(before), run.values), figures))
        last_end = run.end
    return foes
