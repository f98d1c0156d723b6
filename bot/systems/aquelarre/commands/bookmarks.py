"""`/aquelarre bookmark`."""

import re

from bot.core.play import Story
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, notice, refuse, require_short, whole
from bot.systems.aquelarre.model.sheet import LAST_CHAPTER, SECTION, Character
from bot.systems.aquelarre.views import labels
from bot.words import from_roman

_CHAPTER_WORD = r"(?:cap[ií]tulo|chapter|cap|chap|ch)\.? ?"
_SECTION_WORD = r"(?:secci[oó]n|section|secc?|§)\.? ?"
_ROMAN = r"(?a:(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))"
_CHAPTER = rf"(?P<chapter>[0-9]+|{_ROMAN})"
_SECTION = r"(?P<section>[0-9]+ ?[a-z]{0,3})"
_GAP = r"[ ,.:/\-–—]"
_PLACES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{_CHAPTER_WORD})?{_CHAPTER}{_GAP}+(?:{_SECTION_WORD})?{_SECTION}",
        rf"(?P<chapter>{_ROMAN})(?:{_SECTION_WORD})?{_SECTION}",
        rf"{_CHAPTER_WORD}{_CHAPTER}(?:{_GAP}+(?P<section>.*))?",
        rf"(?P<chapter>{_ROMAN})",
        rf"{_SECTION_WORD}{_SECTION}",
    )
]


def bookmark(ctx: Context, section: str | None, chapter: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    typed = " ".join((section or "").split())
    story = ctx.first(Story)
    if not typed and not chapter and not story:
        return notice(labels.bookmark(sheet))
    require_short(T("opt-aquelarre-bookmark-section"), typed, SECTION)
    named, section = read_place(typed)
    if named and chapter and named != chapter:
        raise refuse("aq-bookmark.two-chapters", typed=typed, named=named, chapter=chapter)
    if story:
        return story.bookmark(ctx, named or chapter, section)
    ctx.tell(T("aq-bookmark.before", place=labels.bookmark(sheet)))
    sheet.section = section
    sheet.chapter = named or chapter or sheet.chapter
    return Reply([ctx.told_card(labels.bookmark(sheet), sheet)])


def read_place(typed: str) -> tuple[int | None, str]:
    """The chapter, if it names one, and the section: `II 51`, as the book cites it, is 2 and "51"."""
    for pattern in _PLACES:
        if found := pattern.fullmatch(typed):
            parts = found.groupdict(default="")
            return _chapter_number(parts.get("chapter", "")), parts.get("section", "")
    return None, typed


def _chapter_number(typed: str) -> int | None:
    if not typed:
        return None
    if typed.isdecimal():
        return whole(typed, T("opt-aquelarre-bookmark-chapter"), 1, LAST_CHAPTER)
    return from_roman(typed)
