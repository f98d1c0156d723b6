"""Reads the figures in one line of a stat block, or in the middle of a book's prose."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.core import limits
from bot.core.content.entries import Entry
from bot.core.content.figures import Figure, Shape, words_for
from bot.core.content.layout import BULLET
from bot.core.content.models import Json
from bot.words import fold, simplify

_MOST_FIGURES = 40  # in one line
_LONGEST_ROW = 1_000  # characters of a line that holds a name and then its figures

_NUMBER = r"(?:[+-]\s*)?(?<![0-9])[0-9]+"  # a search that began at every digit would take quadratic time
DICE = r"[+-]?[0-9]?d[0-9]{1,3}(?:[+-][0-9]{1,2})?"
_LINE_GAP = r"[\s,;:=.()*·|/!¡?¿]"
_BETWEEN_IN_A_LINE = re.compile(rf"(?:{_LINE_GAP}|-(?![0-9]))*+(?:(?:y|and)\s)?")
_BETWEEN_IN_PROSE = re.compile(r"[\s,;.|/()·-]*+(?:(?:y|and)\s)?")
_LONE_NUMBER = re.compile(r"""(?<![\w/."=])(?<!\w-)(?:[0-9]{0,2}[dD])?[0-9]{1,3}\b""")  # in no address, and no year
_PAIR = re.compile(r"\b[^\W\d][^\d]{0,30}+[0-9]\S*+")  # a label, known or not, and its number
_NOTED = re.compile(r"([^\d:]{1,30}:\s*+[+-]?[0-9]++(?=[ (-])|[^\d:]{1,30}[0-9]++(?= ?\())[ -]?([^\d\s].*)")

Said = list[tuple[Figure, str]]  # each figure, and its value as typed


@dataclass
class FigureRun:
    """A run is several figures that follow one another in prose, from `start` to `end`."""

    start: int
    end: int
    values: Json = field(default_factory=dict)  # by field, not yet validated


def any_phrase(phrases: Iterable[str]) -> str:
    """Build a pattern for any of these folded phrases, as whole words and the longest first."""
    longest_first = sorted(phrases, key=len, reverse=True)
    # Folding drops the apostrophe of `animal's armor`.
    patterns = [r"[\s_-]+".join(map(re.escape, phrase.split())).replace("s[", "'?s[") for phrase in longest_first]
    return rf"(?:{'|'.join(patterns) or '(?!)'})(?![^\W\d_])"


class FigureReader:
    """Reads the figures of one kind of entry, with its messages for vocabulary (docs/adding-content.md)."""

    def __init__(self, kind: type[Entry]) -> None:
        figures = kind.figures()
        self.required = {figure.field for figure in figures if figure.required}
        self._traits = kind.TRAITS
        self._has_numbers = any(figure.shape is Shape.NUMBER for figure in figures)
        self.by_word = {word: figure for figure in reversed(figures) for word in figure.words}
        self._bare = {  # `Bestia` needs no `Armas:` before it, and `inmune` no `sí` after it
            word: (figure, value)
            for figure in figures
            for value, label in figure.choices.items()
            if figure.closed or figure.many
            for word in words_for(label)
        } | {word: (figure, "yes") for word, figure in self.by_word.items() if figure.shape is Shape.FLAG}
        name = any_phrase(word for word, figure in self.by_word.items() if figure.takes_a_number)
        amount = rf"(?:[x*]\s?)?(?P<value>{DICE}|{_NUMBER})"
        bare = rf"(?P<bare>{any_phrase(self._bare)})"
        number_first = rf"x?(?P<number>{_NUMBER}){_LINE_GAP}*+(?P<of>{name})"  # not in prose: `pierdes 3 PG` is no foe
        self._in_a_line = re.compile(rf"(?P<name>{name}){_LINE_GAP}*+{amount}|{bare}|{number_first}")
        self._in_prose = re.compile(rf"\b(?:(?P<name>{name})[ :=.]{{0,3}}{amount}|{bare})\b")

    def _said(self, found: re.Match[str]) -> tuple[Figure, str]:
        if found["bare"]:
            return self._bare[fold(found["bare"])]
        value = found["value"] or found["number"]
        return self.by_word[fold(found["name"] or found["of"])], "".join(value.split())

    def runs_in(self, prose: str) -> list[FigureRun]:
        """Find each run of figures with only punctuation between them. A figure that repeats starts another run."""
        plain = simplify(prose)
        runs: list[FigureRun] = []
        for found in self._in_prose.finditer(plain):
            figure, value = self._said(found)
            if found["bare"] and figure.field not in self._traits:
                continue
            follows = runs and _BETWEEN_IN_PROSE.fullmatch(plain, runs[-1].end, found.start())
            if not follows or figure.field in runs[-1].values:
                runs.append(FigureRun(found.start(), found.end()))
            runs[-1].end = found.end()
            runs[-1].values[figure.field] = True if figure.shape is Shape.FLAG else value
        return runs

    def said_in(self, text: str) -> Said | None:
        """Read a line's figures, or return None unless the whole line is figures."""
        label, *value = re.split("[:=]", text, maxsplit=1)
        figure = self.by_word.get(fold(label.strip("*_•- "))) if value else None
        if figure is None or figure.shape is Shape.NUMBER:  # more figures may follow a number
            said = self._run(text)
            if said:
                return said
        if figure:
            return [(figure, value[0].strip("* "))]
        first, _, rest = text.partition(" ")
        figure = self.by_word.get(fold(first))
        if figure and len(rest.split()) == 1 and not figure.many:  # `Daño d6`, or the mistake `Destreza tres`
            return [(figure, rest.strip())]
        return None

    def _run(self, text: str) -> Said | None:
        """Read a text that is all figures, as `Destreza 3, Resistencia 12` and `12 PG 1 Armadura` are, or give None."""
        plain = simplify(text).lstrip("-•· ")
        said: Said = []
        at = 0
        while (between := _BETWEEN_IN_A_LINE.match(plain, at)) and between.end() < len(plain):
            found = self._in_a_line.match(plain, between.end())
            if found is None or len(said) == _MOST_FIGURES:
                return None
            said.append(self._said(found))
            at = found.end()
        return said

    def parts_of(self, line: str) -> list[str]:
        """Split a line that holds several parts of a block: `Lobo / Destreza 3`, `Lobo: Destreza 3, Resistencia 5`."""
        said = self.said_in(line) or []
        if any(figure.shape is Shape.PROSE for figure, _ in said):
            return [line]
        parts = [part.strip() for part in re.split(r"\s/\s|\t", line)]
        if len(parts) > 1 and any(map(self.said_in, parts)):
            return list(filter(None, parts))
        is_whole = len(said) > 1 or any(figure.many for figure, _ in said)
        if is_whole or len(line) > _LONGEST_ROW:
            return [line]
        return (not said and self._name_and_figures(line)) or self._pieces(line) or [line]

    def _numbers_in(self, pieces: Iterable[str]) -> list[str]:
        """List the fields to which these pieces of a line give a number."""
        said = (each for piece in pieces for each in self._run(piece) or ())
        return [figure.field for figure, _ in said if figure.takes_a_number]

    def _pieces(self, line: str) -> list[str]:
        """Split a line of figures, so that one that is unknown or has a remark spoils no other. Prose gives nothing."""
        pieces: list[str] = []
        line = line if "(" in line else line.rstrip(").")
        for part in filter(None, map(str.strip, re.split("[,;·|]", line.removeprefix(BULLET)))):
            pairs, noted = _PAIR.findall(part), _NOTED.fullmatch(part)
            if self._run(part):
                pieces.append(part)
            elif len(pairs) > 1 and " ".join(pairs).split() == part.split() and self._numbers_in(pairs):
                pieces += pairs
            elif noted and self._run(noted[1]):
                pieces += [noted[1], f"{noted[1].rstrip('0123456789:+- ')}: {noted[2]}"]
            elif pieces and re.search(r":\s*[^\W\d]", pieces[-1]) and not re.search("[0-9]$|:", part):
                pieces[-1] += f", {part}"  # a list goes on
            else:
                pieces.append(part)
        if len(self._numbers_in(pieces)) > 1 and (self.said_in(pieces[0]) or _PAIR.fullmatch(pieces[0])):
            return pieces
        return pieces if self._numbers_in(pieces[:1]) or all(map(self.said_in, pieces)) else []

    def _name_and_figures(self, line: str) -> list[str]:
        """Split `Lobo: Destreza 5, Res 6` or, if it has every required figure, `LOBO  Destreza 5  Res 6`."""
        for gap in re.finditer(r"[\s:(,.–—-]+", line[: limits.NAME + 1]):
            name, rest = line[: gap.start()], line[gap.end() :]
            if self._numbers_in(_PAIR.findall(name)):
                break
            if not self._in_a_line.match(simplify(rest)) or (rest[0].isdecimal() and not gap[0].strip()):
                continue
            pieces = self._pieces(rest)
            numbers = self._numbers_in(pieces)
            is_marked = bool(gap[0].strip()) and len(self._run(rest) or numbers) > 1
            if is_marked or (len(numbers) > 1 and self.required and self.required <= set(numbers)):
                return [name, *pieces]
        return []

    def seems_a_figure(self, text: str, given: set[str]) -> bool:
        """Whether prose is a few words with a number, or names with its number a figure that was not `given`."""
        if not self._has_numbers or not _LONE_NUMBER.search(text):
            return False
        if len(text.split()) <= (4 if text.endswith(".") else 8):
            return True
        found = (self._said(each)[0] for each in self._in_a_line.finditer(simplify(text)) if not each["bare"])
        return any(figure.required and figure.field not in given for figure in found)
