"""Splits a text into stat blocks, each a name and then figures and prose, and makes an entry of each block."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core import limits
from bot.core.content.entries import Entry, key_for
from bot.core.content.figure_reader import DICE, FigureReader, Said
from bot.core.content.figures import Figure, Shape
from bot.core.content.layout import BULLET, is_bulleted, is_name_label, straightened
from bot.core.content.models import Json
from bot.core.content.packs import Batch, Fault, require_few_entries
from bot.core.content.sources import Part, Source
from bot.core.ui import InvalidField, T, Text, refuse, spellings
from bot.words import ARTICLES, fold

MOST_LINES = 100_000  # in one file

PROSE = ">"  # as a part's `mark`: it is kept as text, and is no name, no figure and no doubt


@dataclass
class Block:
    """A block is one entry as it was typed, before it is validated."""

    line: int = 1
    name: str = ""
    prose: list[str] = field(default_factory=list)
    said: list[tuple[int, Figure, str]] = field(default_factory=list)  # each with its line
    level: int = 0  # of the heading that names it
    is_typed: bool = False  # its name was given apart, as in `/library add`, so it lacks only what its writer left out
    doubts: list[tuple[int, Text]] = field(default_factory=list)  # each with its line
    fields: set[str] = field(default_factory=set)  # those that its lines have given
    before: Json = field(default_factory=dict)  # the stored entry, if it corrects one

    def take(self, field: str) -> list[tuple[int, str]]:
        """Remove what was said of a field, and return it with its lines, for a game to read in its own way."""
        taken = [(line, typed) for line, figure, typed in self.said if figure.field == field and typed]
        self.said = [each for each in self.said if each[1].field != field]
        return taken

    def say(self, kind: type[Entry], line: int, values: Json) -> None:
        """Add values, by field, as if they had been typed on that line. An empty one adds nothing."""
        figures = {figure.field: figure for figure in kind.figures()}
        self.said += [(line, figures[field], str(value)) for field, value in values.items() if value not in ("", None)]

    def add_to(self, batch: Batch, kind: type[Entry], base: Json | None = None, *, lenient: bool = False) -> None:
        """Add the block's entry, or its faults, to the batch. `base` has the fields that hold unless it sets them.

        If `lenient`, a wrong figure that the entry can do without is left out, and is only a doubt.
        """
        data = {"key": key_for(self.name), "name": self.name, "text": "\n".join(self.prose).strip()} | (base or {})
        if kind in _COMPLETERS:
            _COMPLETERS[kind](self, data)
        lines: dict[str, int] = {}
        unread = {}
        for line, figure, typed in self.said:
            try:
                if figure.field in lines and not figure.many:
                    raise InvalidField(figure.field, T("invalid-twice"))
                _set(data, figure, typed, again=figure.field in lines)
            except InvalidField as error:
                unread[figure.label] = Fault(line, self.name[:60], figure.label, error.cause)
            lines[figure.field] = line
        labels = {figure.field: figure.label for figure in kind.figures()}

        def fault_at(path: Sequence[str], cause: Text) -> Fault:
            name = path[0] if path else ""
            return Fault(lines.get(name, self.line), self.name[:60], labels.get(name, name), cause)

        own = Batch()
        own.add(kind, data, fault_at)
        faults = [*unread.values(), *(fault for fault in own.faults if fault.field not in unread)]
        if lenient and own.faults:
            wrong = {fault.field for fault in own.faults}
            own.add(kind, {name: value for name, value in data.items() if labels.get(name) not in wrong}, fault_at)
        if own.entries and (lenient or not faults):
            batch.entries += own.entries
            batch.doubts += [*faults, *(Fault(line, self.name[:60], "", cause) for line, cause in self.doubts)]
        else:
            batch.faults += faults


Completer = Callable[[Block, Json], None]
_COMPLETERS: dict[type[Entry], Completer] = {}


def completer(kind: type[Entry]) -> Callable[[Completer], Completer]:
    """Register a function that may change an entry's data before a block's figures go into it."""
    return lambda complete: _COMPLETERS.setdefault(kind, complete)


def _set(data: Json, figure: Figure, typed: str, *, again: bool) -> None:
    """Put a typed value into an entry's data. An empty one gives the figure its default."""
    if figure.nested:
        data[figure.field] = data.get(figure.field, {}) | {"text": typed}
    elif not typed.strip():
        if not again:
            data.pop(figure.field, None)
    elif again and figure.field in data:
        data[figure.field] += figure.read(typed)
    else:
        data[figure.field] = figure.read(typed)


# Where one block ends and the next begins

_DOUBTFUL, _PLAIN, _CAPITALISED, _HEADING, _ON_ITS_FIGURES = range(5)  # how surely a line is a name


class _Line(NamedTuple):
    number: int
    text: str
    said: Said | None  # None for a name or prose
    after_gap: bool
    level: int = 0  # of a heading
    is_prose: bool = False  # it is known to be nothing else


def _gathered(figures: FigureReader, parts: Iterable[Part]) -> Iterator[Part]:
    """Join a label on a line of its own to the list or number below it, and mark headings such as `Stats` as prose."""
    label: Part | None = None
    for part in parts:
        text = part.text.removeprefix(BULLET)
        if label and (part.kind == "item" or text[:1].isdecimal()):
            yield part._replace(text=f"{label.text}: {text}")
            label = label if part.kind == "item" else None
            continue
        words = fold(text.rstrip(":"))
        figure = figures.by_word.get(words)
        label = part._replace(text=text.rstrip(": ")) if figure and figure.shape is not Shape.FLAG else None
        if words in spellings(T("block-section")):
            yield from [] if label else [part._replace(kind="line", mark=PROSE)]
        elif not label or (part.kind == "heading" and part.level < 3):
            yield part


def _lines(figures: FigureReader, parts: Iterable[Part]) -> Iterator[_Line]:
    """Split the parts into their pieces, and read the figures of each."""
    for part in parts:
        if part.mark == PROSE:
            yield _Line(part.line, part.text, None, part.after_gap, is_prose=True)
            continue
        label, _, name = part.text.partition(":")
        if figures.required and name and is_name_label(label.removeprefix(BULLET)):
            part = Part("heading", part.line, name.strip(), 6, after_gap=True)
        level = part.level if part.kind == "heading" else 0
        for place, piece in enumerate(figures.parts_of(part.text)):
            is_first = place == 0
            yield _Line(part.line, piece, figures.said_in(piece), part.after_gap and is_first, level * is_first)


@dataclass
class _Section:
    """A section is a line that may be a name, and the lines from there to the next such line."""

    lines: list[_Line]
    is_titled: bool = True  # only the first may not be

    @property
    def title(self) -> _Line:
        return self.lines[0]

    @property
    def body(self) -> list[_Line]:
        return self.lines[self.is_titled :]

    @property
    def figures(self) -> list[Figure]:
        """List its figures, but for wordy lists such as moves, which any section of a document may seem to have."""
        said = (each for line in self.body for each in line.said or ())
        return [figure for figure, typed in said if not _is_a_list(figure) or re.search(DICE, typed)]

    @property
    def leads_figures(self) -> bool:
        return bool(self.figures and self.body[0].said)

    @property
    def is_set_apart(self) -> bool:
        return self.title.after_gap or bool(self.title.level) or self.title.number == 1

    @property
    def rank(self) -> int:
        """Say how surely its title is an entry's name."""
        title, words = self.title, self.title.text.split()
        if title.level:
            return _HEADING
        if not self.is_titled or re.search(r"[0-9]$|[.,;!?…»”\"]$|:.", title.text) or fold(words[0]) in ARTICLES:
            return _DOUBTFUL
        if self.leads_figures and self.body[0].number == title.number:
            return _ON_ITS_FIGURES
        if title.text[0].islower():
            return _DOUBTFUL
        if self.leads_figures and title.after_gap and not self.body[0].after_gap:
            return _HEADING
        return _PLAIN if any(word.islower() and len(word) > 3 for word in words) else _CAPITALISED

    @property
    def is_a_titled_text(self) -> bool:
        """Whether it is a title after a gap, no sentence, with text that is no list right below."""
        if not (self.title.after_gap and self.body) or self.body[0].after_gap or is_bulleted(self.body[0].text):
            return False
        return not self.title.text.rstrip('*_»”"').endswith(tuple(".,;:!?…"))


def _is_a_list(figure: Figure) -> bool:
    return figure.many and figure.shape is Shape.PROSE


def _may_be_a_name(line: _Line, below: _Line | None, *, is_first: bool) -> bool:
    leads_figures = bool(below and below.said)
    if line.said:  # `Bestia` is a figure, and may also be a name
        is_wordy = not re.search("[0-9:=]", line.text) and line.text[0].isupper()
        return is_wordy and (is_first or (line.after_gap and leads_figures))
    if line.is_prose or (len(line.text) > limits.NAME and not line.level):
        return False
    if is_bulleted(line.text):
        return leads_figures and below is not None and below.number == line.number
    return bool(line.level) or leads_figures or is_first or not line.text.endswith(tuple(".,;!?…"))


def _sections(lines: Sequence[_Line]) -> list[_Section]:
    sections: list[_Section] = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        is_title = _may_be_a_name(line, below, is_first=not sections)
        if is_title or not sections:
            sections.append(_Section([line], is_title))
        else:
            sections[-1].lines.append(line)
    return sections


def _likeliest_name(sections: Sequence[_Section]) -> int:
    """Return the place of the section whose title names the figures of the last one."""
    best, best_rank = 0, sections[0].rank
    for place, section in enumerate(sections):
        rank = section.rank
        is_subtitle = sections[best].is_set_apart and not section.is_set_apart and best_rank != _DOUBTFUL
        if rank == _ON_ITS_FIGURES or (rank > _DOUBTFUL and rank >= best_rank and not is_subtitle):
            best, best_rank = place, rank
    return best


class _Splitter:
    """Deals a text's sections out among blocks. Sections with no figures wait, since one may hold the next name."""

    def __init__(self, figures: FigureReader, name: str | None) -> None:
        self._figures = figures
        self.blocks = [] if name is None else [Block(name=name, is_typed=True)]
        self._by_titles = name is None and not figures.required  # an entry may have no figure
        self._unused: list[tuple[Block | None, _Line]] = []

    def split(self, sections: Sequence[_Section]) -> list[Block]:
        waiting: list[_Section] = []
        for section in sections:
            waiting.append(section)
            if self._by_titles and (not self.blocks or section.is_a_titled_text):
                self._open(waiting, len(waiting) - 1)
            elif not section.figures:
                continue
            elif self._is_new(waiting[start := _likeliest_name(waiting)], section):
                self._open(waiting, start)
            else:
                self._add(line for each in waiting for line in each.lines)
            waiting = []
        if waiting and not self.blocks:
            self._open(waiting, 0)
        else:
            self._close(waiting)
        for block, line in self._unused:
            block = block or self.blocks[0]
            if self._figures.seems_a_figure(line.text, block.fields):
                block.doubts.append((line.number, T("block-unused", text=line.text[:80])))
        return self.blocks

    def _is_new(self, named: _Section, section: _Section) -> bool:
        """Whether a section's figures are another entry's: they repeat, or they follow a title that is set apart."""
        if not self.blocks:
            return True
        block = self.blocks[-1]
        if any(figure.field in block.fields and not _is_a_list(figure) for figure in section.figures):
            return True
        if 0 < named.title.level <= block.level:
            return True
        if block.level or (self._figures.required and all(each.shape is Shape.PROSE for each in section.figures)):
            return False
        is_whole = bool(block.fields) and self._figures.required <= block.fields
        return is_whole and named.is_set_apart and named.leads_figures and named.rank > _DOUBTFUL

    def _open(self, sections: Sequence[_Section], start: int) -> None:
        self._close(sections[:start])
        named = sections[start]
        name = " ".join(named.title.text.strip("#*_:•( ").split()) if named.is_titled else ""
        self.blocks.append(Block(named.title.number, name, level=named.title.level))
        self._add([*named.body, *(line for each in sections[start + 1 :] for line in each.lines)])

    def _close(self, sections: Sequence[_Section]) -> None:
        """End the last block with these sections. From a heading that is not under its own, they are no part of it."""
        block = self.blocks[-1] if self.blocks else None
        is_outside = block is None
        for section in sections:
            if block and 0 < section.title.level <= block.level:
                is_outside = True
                if section.title.level == block.level and section.body:
                    block.doubts.append((section.title.number, T("block-left-out", text=section.title.text[:60])))
            if is_outside:
                self._unused += [(block, line) for line in section.lines if not (line.level or line.is_prose)]
            else:
                self._add(section.lines)

    def _add(self, lines: Iterable[_Line]) -> None:
        block = self.blocks[-1]
        for line in lines:
            if line.said:
                block.said += [(line.number, figure, typed) for figure, typed in line.said]
                block.fields |= {figure.field for figure, _ in line.said}
            elif line.number > 1 or fold(line.text) != fold(block.name):  # a paste may repeat the name given
                block.prose += ["", line.text] if line.after_gap else [line.text]
                if not line.is_prose:
                    self._unused.append((block, line))


def _split(figures: FigureReader, parts: Iterable[Part], name: str | None) -> list[Block]:
    return _Splitter(figures, name).split(_sections(list(_lines(figures, parts))))


def blocks_in(kind: type[Entry], text: str, name: str | None = None) -> list[Block]:
    """Split a text, taken as it is, into a block for each entry. With a `name`, the first needs none of its own."""
    typed = [line.strip() for line in text.split("\n")]
    parts = [
        Part("line", number + 1, line, after_gap=number > 0 and not typed[number - 1] and not place)
        for number, lines in enumerate(kind.reword(typed))
        for place, line in enumerate(lines.split("\n"))
        if line
    ]
    return _split(FigureReader(kind), parts, name)


Rewording = Callable[[list[Part]], Iterable[Part]]


def printed_blocks(kind: type[Entry], source: Source, reword: Rewording = list) -> list[Block]:
    """Split a document into a block for each entry. `reword` turns a game's own layout into `field: value` lines."""
    if source.data is not None:
        raise refuse("file-unreadable.no-json", kind=kind.kind_label())
    figures = FigureReader(kind)
    return _split(figures, reword(list(_gathered(figures, straightened(source.parts)))), source.name)


def batch_of(kind: type[Entry], blocks: Sequence[Block], settle: Callable[[Block], Json | None] | None = None) -> Batch:
    """Validate blocks as entries. `settle` may first change each, and return its `base`, as `add_to` takes it."""
    require_few_entries(len(blocks))
    batch = Batch(kind.GAME or None)
    keys = set()
    for block in blocks:
        if key_for(block.name) in keys:
            batch.faults.append(Fault(block.line, block.name[:60], "", T("invalid-twice")))
            continue
        keys.add(key_for(block.name))
        block.add_to(batch, kind, settle(block) if settle else None, lenient=True)
    return batch


def read_blocks(kind: type[Entry], text: str, name: str | None = None) -> Batch:
    """Read stat blocks from a text whose Markdown is to be kept, as a note's is."""
    if text.count("\n") > MOST_LINES:
        raise refuse("blocks-too-many-lines", most=MOST_LINES)
    return batch_of(kind, blocks_in(kind, text, name))


Reader = Callable[[Source], Batch]
_READERS: dict[type[Entry], Reader] = {}


def reader(kind: type[Entry]) -> Callable[[Reader], Reader]:
    """Register a function that reads what people paste or upload as that kind, in place of `read_blocks`."""
    return lambda read: _READERS.setdefault(kind, read)


def read_entries(kind: type[Entry], source: Source) -> Batch:
    """Read a source with that kind's own reader or, if it has none, as stat blocks."""
    if kind in _READERS:
        return _READERS[kind](source)
    if source.data is not None or any(figure.required and not figure.many for figure in kind.figures()):
        return batch_of(kind, printed_blocks(kind, source))
    return read_blocks(kind, source.text, source.name)
