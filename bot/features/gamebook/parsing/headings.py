"""Splits a book's text at its section headings.

Page numbers, lists and wrapped links look just like headings. Real ones make one rising run, and links lead to them.
"""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from bot.features.gamebook.parsing.glossary import PHRASES, phrase, says
from bot.features.gamebook.parsing.links import MARKDOWN_LINK, linked_numbers
from bot.features.gamebook.parsing.places import CHAPTER, PLACE, chapter_number, key_of
from bot.words import simplify

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\ufeff]")
_EMPHASIS = re.compile(r"\*{1,3}|(?<!\w)_{1,3}(?=\S)|(?<=[^\s_])_{1,3}(?!\w)")
_ESCAPED = re.compile(r"\\([.\-!#()+\[\]@])")
_ANCHOR = re.compile(r"<a (?:name|id)=[^<>]{1,100}>|</a>|\{#[\w-]{1,100}\}")
_RULE = re.compile(r"[-=_* ]{3,}|```\w*")
_HEADING = re.compile(
    rf"[-\[(]?\s?(?P<word>{PHRASES['section']}\s?)?{PLACE}(?:\s?[.:)\]-]{{1,2}})?(?:\s(?:[·:-]\s)?(?P<title>.+))?"
)
_CHAPTER_LINE = re.compile(rf"{PHRASES['chapter']}\s(?P<chapter>{CHAPTER})(?:\s?[.:·-](?:\s.{{1,80}})?)?")
_WRAPPED_LINK = re.compile(rf"\b(?:{PHRASES['before_a_number']}|\w\s{PHRASES['section']})$")
_RUN_IN = re.compile(r"\d\s?[.:)\]-]-?\s")
_YEARS = range(1000, 2100)
_TITLE = 80
_ELSEWHERE = 2  # times that a running title may also be in the text
_GAP = 20  # the most blank lines at the top of a page
_FEWEST_APPENDICES = 2
_FEWEST_PAGES = 3  # that show a pattern


@dataclass
class Passage:
    """A passage is the raw lines of one section, before they are parsed."""

    key: str
    line: int  # of its heading
    title: str = ""
    lines: list[str] = field(default_factory=list)  # blank ones are kept, so that line numbers stay right
    appendix: int = 0  # the line where the book's appendices begin, if they follow this section
    inferred: list[str] = field(default_factory=list)  # the directives that its prose implies, once it is parsed


class _Heading(NamedTuple):
    at: int  # its place among the lines
    chapter: int
    number: int
    title: str
    text: str  # the section's first words, when they share the heading's line
    marked: bool  # Markdown, a chapter or the word "section" shows that it is a heading
    in_a_sentence: bool = False  # it comes in the middle of one, or is its last word

    @property
    def place(self) -> tuple[int, int]:
        return self.chapter, self.number


def _clean(line: str) -> str:
    """Strip Markdown's marks from a line, unless it is a directive or holds an address."""
    if _RULE.fullmatch(line):
        return ""
    line = _ESCAPED.sub(r"\1", " ".join(_ANCHOR.sub("", line).split()))
    if line.startswith("#"):
        line = MARKDOWN_LINK.sub(r"\1", line)
    if line.startswith("@") or "://" in line:
        return line
    return _EMPHASIS.sub("", line).strip("# ")


def _heading(at: int, raw: str, line: str, chapter: int) -> _Heading | None:
    """Read a line of that chapter as a heading, or return None."""
    found = _HEADING.fullmatch(simplify(line))
    if found is None:
        return None
    raw = raw.strip()
    marked = raw.startswith(("#", "**")) or bool(found["word"] or found["chapter"])
    chapter = chapter_number(found["chapter"]) if found["chapter"] else chapter
    heading = _Heading(at, chapter, int(found["number"]), "", "", marked)
    if not found["title"]:
        return heading
    rest = line[found.start("title") :]
    set_apart = raw.startswith("#") or (raw.startswith("**") and raw.endswith("**") and raw.count("**") == 2)
    is_title = len(rest) <= _TITLE and rest[0].isupper() and not rest.endswith(".")
    if set_apart or (marked and is_title):
        return heading._replace(title=rest[:_TITLE])
    if marked or _RUN_IN.search(line[: found.start("title")]):
        return heading._replace(text=rest, marked=False)
    return None


def _margins(raw_lines: list[str], lines: list[str]) -> set[int]:
    """Find the page numbers and running titles: lines that recur at the edges of pages, but for a rising number."""
    pages: list[list[int]] = [[]]
    for at, raw in enumerate(raw_lines):
        if "\f" in raw:
            pages.append([])
        if lines[at]:
            pages[-1].append(at)
    alike: dict[tuple[bool, str, int], dict[int, int]] = defaultdict(dict)  # the outermost line of each page
    for page, written in enumerate(pages):
        for is_top, at in [*product([True], written[:2]), *product([False], written[:-3:-1])]:
            if number := re.search(r"\d{1,4}", lines[at]):
                alike[is_top, lines[at].replace(number[0], "", 1), int(number[0]) - page].setdefault(page, at)
            elif page and lines[at][-1].isalnum() and not says("end", lines[at]):
                alike[is_top, lines[at], 0].setdefault(page, at)
    enough = max(_FEWEST_PAGES, len(pages) / 3)
    times = Counter(lines)
    recurring = {
        at
        for each in alike.values()
        for at in each.values()
        if len(each) >= max(enough, times[lines[at]] - _ELSEWHERE) and not linked_numbers(lines[at])
    }
    return recurring | {written[0] for written in pages[1:] if len(written) == 1 and lines[written[0]].isdecimal()}


def _candidates(raw_lines: list[str], lines: list[str], margins: set[int]) -> list[_Heading]:
    """List the lines that look like headings and do not end a wrapped link. Chapters' own lines are blanked."""
    found = []
    chapter, previous = 0, ""
    for at, line in enumerate(lines):
        if heading := _heading(at, raw_lines[at], line, chapter):
            if raw_lines[at].startswith("#") or at in margins or not _WRAPPED_LINK.search(simplify(previous[-40:])):
                following = next(filter(None, lines[at + 1 : at + _GAP]), "")
                goes_on = following[:1].islower() or line.endswith(".")
                found.append(heading._replace(in_a_sentence=goes_on and previous[-1:].islower() and not heading.marked))
                chapter = chapter if heading.text else heading.chapter
        elif named := _CHAPTER_LINE.fullmatch(simplify(line)):
            chapter, lines[at] = chapter_number(named["chapter"]), ""
        if line and at not in margins:
            previous = line
    return found


def _rising_run(headings: list[_Heading]) -> list[_Heading]:
    """Return the longest run of rising numbers. Of two headings that fit one place in it, the later is taken."""
    ends: list[tuple[int, int]] = []
    lengths = []  # of the longest run that ends at each heading
    for heading in headings:
        lengths.append(bisect_left(ends, heading.place))
        ends[lengths[-1] : lengths[-1] + 1] = [heading.place]
    run: list[_Heading] = []
    for heading, length in zip(reversed(headings), reversed(lengths), strict=True):
        if length == len(ends) - len(run) - 1:
            run.append(heading)
    return run[::-1]


def _counting(headings: list[_Heading]) -> set[_Heading]:
    """Find the bare numbers that count up one by one, as those of pages do, if there are several."""
    bare = [each for each in headings if not each.marked]
    pairs = [pair for pair in pairwise(bare) if pair[1].number - pair[0].number in (1, 2)]
    return {each for pair in pairs for each in pair} if len(pairs) >= _FEWEST_PAGES - 1 else set()


def _chosen(candidates: list[_Heading], linked: set[int]) -> tuple[list[_Heading], set[_Heading]]:
    """Choose the real headings, and return them with the page numbers that were found among the rest.

    `12. The door…` may be a list's item, so it counts only if most links lead to such lines, or nothing else fits.
    """
    alone = [each for each in candidates if not each.text]
    run_in = [each for each in candidates if each.text]
    if not alone or len(linked & {each.number for each in run_in}) > len(linked & {each.number for each in alone}):
        usual, unusual = run_in, alone
    else:
        usual, unusual = alone, run_in
    missing = linked - {each.number for each in usual}
    expected = linked | {each.number + 1 for each in usual if each.number not in _YEARS or each.number in linked}
    usual = [each for each in usual if each.marked or each.number not in _YEARS or each.number in expected]
    sound = {each.place for each in usual if not each.in_a_sentence}
    likely = [each for each in usual if not (each.in_a_sentence and each.place in sound)]
    first = min((each.at for each in likely), default=0)
    run = _rising_run(sorted(likely + [each for each in unusual if each.number in missing and each.at > first]))
    places = {each.place for each in run}
    left_over = sorted(set(usual) - set(run))
    among = any(each.at < run[-1].at for each in left_over)  # or else the numbering starts again, which is a fault
    pages = _counting([each for each in left_over if among and not each.text])
    for each in left_over:  # out of order, or repeated
        is_wanted = each.number in linked and each.place not in places
        in_preface = each.at < run[0].at and each.place in places
        if each.marked or is_wanted or not (each.text or each.in_a_sentence or in_preface or each in pages):
            run.append(each)
            places.add(each.place)
    return sorted(run), pages - set(run)


def split(text: str, *, exact: bool = False) -> list[Passage]:
    """Return the text before the first heading, and then each section. With `exact`, headings start with `#`."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    raw_lines = re.split(r"\r*\n|[\r\x0b\u2028\u2029]", text)
    lines = [_clean(raw) for raw in raw_lines]
    margins = _margins(raw_lines, lines)
    candidates = _candidates(raw_lines, lines, margins)
    if exact:
        return _passages(lines, [each for each in candidates if raw_lines[each.at].startswith("#")], set())
    linked = linked_numbers("\n".join(line for at, line in enumerate(lines) if at not in margins))
    within = [each for each in candidates if each.at not in margins]
    if 2 * len(linked & {each.number for each in within}) < len(linked & {each.number for each in candidates}):
        within, margins = candidates, set()  # the links lead to pages, so those are the sections
    headings, pages = _chosen(_of_the_story(within, lines, linked), linked)
    end = _appendix(raw_lines, lines, headings, margins)
    passages = _passages(lines[:end], headings, margins | {each.at for each in pages})
    passages[-1].appendix = end + 1 if end else 0
    return passages


def _is_an_appendix_title(line: str) -> bool:
    title = line.strip("=- ")
    return title[:1].isupper() and phrase("appendix").fullmatch(simplify(title)) is not None


def _of_the_story(candidates: list[_Heading], lines: list[str], linked: set[int]) -> list[_Heading]:
    """Leave out the numbers under an appendix's title, if they start again once every link has its section."""
    missing = set(linked)
    for place, (last, following) in enumerate(pairwise(candidates), 1):
        missing.discard(last.number)
        starts_again = linked and not missing and following.place < last.place and not following.marked
        if starts_again and any(map(_is_an_appendix_title, lines[last.at : following.at])):
            return candidates[:place]
    return candidates


def _appendix(raw_lines: list[str], lines: list[str], headings: list[_Heading], margins: set[int]) -> int | None:
    """Find where the rules, errata or licence begin, after the last section. A lone section has none.

    They begin at a title such as `Appendix A`, or at the first of several headings of the sections' level or higher.
    One such heading alone may be an epilogue, and directives show that the story goes on. After a colon, the title
    is taken for something that the reader reads, such as a sign.
    """
    if len(headings) <= 1:
        return None
    after = [at for at in range(headings[-1].at + 1, len(lines)) if at not in margins]
    starts = [at for at in after if _is_an_appendix_title(lines[at])]
    marked = [raw_lines[each.at] for each in headings if raw_lines[each.at].startswith("#")]
    if 2 * len(marked) > len(headings):
        level = len(marked[-1]) - len(marked[-1].lstrip("#"))
        as_high = [at for at in after if re.match(rf"#{{1,{level}}} ", raw_lines[at])]
        if len(as_high) >= _FEWEST_APPENDICES:
            starts += as_high
    if not starts or any(raw.startswith("@") for raw in raw_lines[min(starts) :]):
        return None
    written = "".join(lines[headings[-1].at : min(starts)])
    return None if written.endswith(":") else min(starts)


def _passages(lines: list[str], headings: list[_Heading], margins: set[int]) -> list[Passage]:
    starts = {each.at: each for each in headings}
    passages = [Passage("", 0)]
    for at, line in enumerate(lines):
        if heading := starts.get(at):
            first = [heading.text] if heading.text else []
            passages.append(Passage(key_of(*heading.place), at + 1 - len(first), heading.title, first))
        else:
            passages[-1].lines.append("" if at in margins else line)
    return passages
