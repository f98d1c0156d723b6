"""Reads a whole book from its file or its text."""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import PurePath

from bot.core import limits
from bot.core.content import read_source
from bot.core.ui import Named, T, exactly, plain, refuse
from bot.features.gamebook.parsing import headings
from bot.features.gamebook.parsing.book import NO_GAME, Book, BookFault, Requirement, Section
from bot.features.gamebook.parsing.directives import Directives, UnreadableDirective, address
from bot.features.gamebook.parsing.foe_blocks import foes_in_prose
from bot.features.gamebook.parsing.glossary import (
    WORDS,
    Glossary,
    games_with_books,
    glossary_of,
    leading_word,
    phrase,
    says,
)
from bot.features.gamebook.parsing.headings import Passage
from bot.features.gamebook.parsing.links import MARKDOWN_LINK, find_links
from bot.features.gamebook.parsing.places import Contents, chapter_of, cited, read_place
from bot.features.gamebook.parsing.proofing import faults_of
from bot.features.gamebook.parsing.prose import Prose, count_changes, count_checks
from bot.i18n import Language
from bot.words import simplify

MOST_BOOK_BYTES = 5 * 1024 * 1024
MOST_SECTIONS = 5_000
MOST_SECTION_LENGTH = 20_000
MOST_PREFACE_LENGTH = 100_000
MOST_WAYS = 25  # out of one section
MOST_OFFERS = 10  # in one section
MOST_LISTED = 30  # gains and losses on arrival, and things, needs, targets or keywords in one list

_MENTION = re.compile(r"@(?:everyone|here)\b")
_WRAPPED_LINE = re.compile(r"(?<=[^\n.:!?])(?:(?<!\))\n(?=\d)(?!\d+[.)] )|\n++(?=[a-záéíóúñ](?![.)] )))")  # not a list
_OTHER_FORMATS = {  # by a file's extension, and by what only such a file holds
    "Twine": (
        (".tw", ".twee"),
        re.compile(rb"<tw-storydata|id=\"store-?[aA]rea\"|^:: ?(?:StoryTitle|StoryData|Start)\b", re.M),
    ),
    "Ink": ((".ink",), re.compile(rb"\"inkVersion\"|^-> ?(?:END|DONE)\b", re.M)),
}
_STATED_TITLE = re.compile(r"^t[ií]t(?:le|ulo): [\"']?(.+?)[\"']?$", re.IGNORECASE)
_TITLE_LINES = 3
_SAMPLE = 200_000  # characters from which a book's game is guessed


def require_size(size: int) -> None:
    if size > MOST_BOOK_BYTES:
        raise refuse("gamebook-too-big", mb=MOST_BOOK_BYTES // 2**20)


def read_file(content: bytes, name: str, game: str | None, language: Language) -> Book:
    """Parse a book in any format that `read_source` takes. Only the worker or the command line may call this."""
    for tool, (suffixes, sign) in _OTHER_FORMATS.items():
        if PurePath(name).suffix.lower() in suffixes or sign.search(content):
            raise refuse("gamebook-format", tool=tool)
    source = read_source(content, name)
    require_size(len(source.text))
    return read_book(source.text, game, source.stem, language)


def read_book(text: str, game: str | None = None, untitled: str = "?", language: Language = "en") -> Book:
    """Parse a book at a table that plays `game`. Refuse only if it has no sections or is past a limit."""
    exact = any(_directive(line.strip())[0] == "exact" for line in re.findall(r"(?m)^[^\w\n@]*+(@.*)", text[:_SAMPLE]))
    front, *passages = headings.split(text, exact=exact)
    if not passages:
        raise refuse("gamebook-no-sections")
    if len(passages) > MOST_SECTIONS:
        raise refuse("gamebook-too-big.sections", n=len(passages), most=MOST_SECTIONS)
    book = _front_matter(front, untitled)
    if passages[-1].appendix:
        book.faults.append(BookFault(passages[-1].appendix, "appendix", cited(passages[-1].key)))
    firsts: dict[str, Passage] = {}
    for passage in passages:
        if firsts.setdefault(passage.key, passage) is not passage:
            book.faults.append(BookFault(passage.line, "repeated", cited(passage.key)))
    contents = Contents(firsts)
    book.start = _start(book.preface, next(iter(firsts)), contents)
    if all(_directive(line)[0] != "game" for line in front.lines):
        book.game = guess_game(text, game)
    pinned = _read_settings(book, front, contents)
    for key, passage in firsts.items():
        book.sections[key] = read_section(
            passage, glossary_of(book.game), contents, book.faults, None if exact else language
        )
    _pin_maps(book, pinned)
    _close_once_only(book)
    book.faults = sorted([*book.faults, *faults_of(book)])
    book.script = _script(book, front, passages, language)
    return book


def guess_game(text: str, usual: str | None = None) -> str:
    """Return the game whose name, foes and checks the text has most, or `NO_GAME`.

    The `usual` game, which is the table's, needs only one sign, and a gain, a loss or a directive is enough.
    """
    text = text[:_SAMPLE]
    named = [game for game in games_with_books() if says(game, text)]
    if not named and says("other_rules", text):
        return NO_GAME
    signs = {
        game: (game in named) + len(foes_in_prose(text, glossary_of(game))) + count_checks(text, glossary_of(game))
        for game in games_with_books()
    }
    is_stated = says("game_directive", text)
    if usual and (signs[usual] or is_stated or count_changes(text, glossary_of(usual))):
        return usual
    best = max(signs, key=lambda game: signs[game])
    return best if signs[best] or is_stated else NO_GAME


def _start(preface: str, first: str, contents: Contents) -> str:
    """Return the section that the preface says to begin at or ends by turning to, or else the first."""
    if found := phrase("begin_at").search(" ".join(simplify(preface).split())):
        return contents.existing(chapter_of(first), read_place(found["place"])) or first
    last = preface.rpartition("\n")[2][-200:]
    links = find_links(last, chapter_of(first), contents)
    if len(links) == 1 and links[0].end > len(last) - 30 and not says("example", last):
        return contents.existing(0, read_place(cited(links[0].target))) or first
    return first


def _script(book: Book, front: Passage, passages: list[Passage], language: Language) -> str:
    """Write the book out again with its own directives and those inferred, so that it loads with no inference."""
    wordings = WORDS[f"written_{language}"]
    game = plain(T(f"game-{book.game}"), language) if book.game else wordings["no_game"]
    title, rest = _title(front.lines)
    preface = [line for line in rest if _directive(line)[0] not in ("game", "start", "exact")]
    lines = [title or book.title, wordings["front"].format(game=game, start=cited(book.start)), "", *preface]
    for passage in passages:
        heading = " · ".join(filter(None, [cited(passage.key), passage.title]))
        lines += ["", f"## {heading}", "\n".join(passage.lines).strip(), "", *passage.inferred]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"


def _directive(line: str) -> tuple[str | None, str]:
    """Return the name of the directive on that line, or None, and what follows the name."""
    if not _is_directive(line):
        return None, line
    name, rest = leading_word(WORDS["directives"], line[1:].lstrip())
    return name, rest.lstrip(": ")


def _is_directive(line: str) -> bool:
    return line.startswith("@") and not _MENTION.match(line)


def _shown(lines: list[str]) -> str:
    """Return the text that readers see: no directives, no Markdown links, and wrapped lines joined."""
    text = "\n".join(line for line in lines if not _is_directive(line)).strip()
    text = MARKDOWN_LINK.sub(r"\1", text)
    return _WRAPPED_LINE.sub(" ", re.sub(r"\n{3,}", "\n\n", text))


def title_of(text: str) -> str:
    return _front_matter(headings.split(text)[0], "?").title


def _title(lines: list[str]) -> tuple[str, list[str]]:
    """Return the title, and the other lines. It is the first that is no credit, with any that it is wrapped onto."""
    for start, line in enumerate(lines):
        if line and not _is_directive(line) and not says("credit", line):
            end = start + 1
            while end < min(len(lines), start + _TITLE_LINES) and says("unfinished", lines[end - 1]):
                if _is_directive(lines[end]):
                    break
                end += 1
            title = " ".join(lines[start:end]).strip()
            return _STATED_TITLE.sub(r"\1", title), lines[:start] + lines[end:]
    return "", lines


def _front_matter(front: Passage, untitled: str) -> Book:
    """Start a book from the text before its first section: its title and its preface."""
    title, rest = _title(front.lines)
    book = Book((title or untitled)[: limits.NAME].strip(), NO_GAME, _shown(rest))
    if len(book.preface) > MOST_PREFACE_LENGTH:
        book.preface = book.preface[-MOST_PREFACE_LENGTH:]  # the end leads into the story
        book.faults.append(BookFault(1, "preface", str(MOST_PREFACE_LENGTH)))
    return book


def _read_settings(book: Book, front: Passage, contents: Contents) -> str:
    """Read the `@game` and `@start` that come before the first section, and return the address of any `@map`."""
    games = [Named(each, T(f"game-{each}")) for each in games_with_books()]
    pinned = ""
    for at, line in enumerate(front.lines, 1):
        if not _is_directive(line):
            continue
        word, rest = _directive(line)
        try:
            if word == "game" and (named := exactly(rest, games)):
                book.game = named.value
            elif word == "game" and says("no_game", rest):
                book.game = NO_GAME
            elif word == "start" and (key := contents.existing(chapter_of(book.start), read_place(rest))):
                book.start = key
            elif word == "map":
                pinned = address(rest)
            elif word != "exact":
                raise UnreadableDirective
        except UnreadableDirective as error:
            book.faults.append(BookFault(at, error.kind, line))
    return pinned


def _pin_maps(book: Book, of_book: str) -> None:
    """Give each section its chapter's first map, or else the book's."""
    maps = {chapter_of(key): each.map for key, each in reversed(book.sections.items()) if each.map}
    for key, section in book.sections.items():
        section.map = section.map or maps.get(chapter_of(key), of_book)


def _governed(passage: Passage, conditions: Iterable[int]) -> dict[int, int]:
    """Map each line of a conditional paragraph to that of its `@if`. It ends at a blank line or a directive."""
    lines = dict(enumerate(passage.lines, passage.line + 1))
    governed = {}
    for start in conditions:
        at, governed[start] = start + 1, start
        while lines.get(at) == "" and not _prose_of(lines[start]):
            at += 1
        while lines.get(at) and not _is_directive(lines[at]):
            governed[at] = start
            at += 1
    return governed


def _prose_of(line: str) -> str:
    """Return what readers may see of a line. Of a directive, that is only what follows an `@if`'s colon."""
    name, rest = _directive(line)
    if name == "if":
        return rest.partition(":")[2].strip()
    return "" if _is_directive(line) else line


def _write_text(section: Section, passage: Passage, conditions: dict[int, list[Requirement]]) -> None:
    """Give a section its text, and note which of its paragraphs have needs."""
    governed = _governed(passage, conditions)
    paragraphs: list[str] = []
    for start, group in groupby(enumerate(passage.lines, passage.line + 1), lambda each: governed.get(each[0])):
        text = _shown([_prose_of(line) for at, line in group if at in conditions or not _is_directive(line)])
        if text and start:
            section.shown_if[len(paragraphs)] = conditions[start]
        paragraphs += filter(None, text.split("\n\n"))
    section.text = "\n\n".join(paragraphs)


def read_section(
    passage: Passage, glossary: Glossary, contents: Contents, faults: list[BookFault], language: Language | None = "en"
) -> Section:
    """Parse one section, and add its faults to `faults`.

    What its prose implies is added to the passage as directives in that language. With none, nothing is inferred.
    """
    if sum(map(len, passage.lines)) > MOST_SECTION_LENGTH:
        raise refuse("gamebook-too-big.section", line=max(1, passage.line), most=MOST_SECTION_LENGTH)
    section = Section(key=passage.key, line=passage.line, title=passage.title)
    stated = {at: line for at, line in enumerate(passage.lines, passage.line + 1) if _is_directive(line)}
    directives = Directives(section, glossary, contents)
    faults += _read_directives(directives, stated.items())
    _write_text(section, passage, directives.conditions)
    if language:
        governed = _governed(passage, directives.conditions)
        needs = {at: _directive(stated[start])[1].partition(":")[0] for at, start in governed.items()}
        prose = Prose(directives, [_prose_of(line) for line in passage.lines], needs, language)
        prose.infer()
        passage.inferred = [line for _, line in prose.directives]
        faults += [*prose.faults, *_read_directives(directives, prose.directives)]
    try:
        directives.close()
    except UnreadableDirective as error:
        faults.append(BookFault(section.line, error.kind, cited(section.key)))
    if len(section.ways) > MOST_WAYS or max(len(section.offers), len(section.doubts)) > MOST_OFFERS:
        faults.append(BookFault(section.line, "crowded", cited(section.key)))
        del section.ways[MOST_WAYS:], section.offers[MOST_OFFERS:], section.doubts[MOST_OFFERS:]
    if section.longest_list > MOST_LISTED:
        raise refuse("gamebook-long-list", line=section.line, most=MOST_LISTED)
    if not (section.leads_to or section.ending or any(way.kind == "chapter" for way in section.ways)):
        faults.append(BookFault(section.line, "dead-end", cited(section.key)))
    return section


def _read_directives(directives: Directives, lines: Iterable[tuple[int, str]]) -> list[BookFault]:
    faults = []
    for at, line in lines:
        try:
            directives.read(at, line)
        except UnreadableDirective as error:
            faults.append(BookFault(at, error.kind, error.what or line))
    return faults


def _close_once_only(book: Book) -> None:
    """Hide each choice that leads to a once-only section already visited, so that play need not read that section."""
    closed = {key for key, section in book.sections.items() if section.once}
    for section in book.sections.values():
        for way in section.ways:
            if way.kind == "choice" and way.targets[0] in closed:
                way.needs.append(Requirement(kind="visited", name=way.targets[0], negated=True))
