"""Copies a character that someone wrote as text onto a sheet, in any game."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from bot.core import limits
from bot.core.content import BULLET, Fault, Part, any_phrase, is_name_label
from bot.core.play import GameSystem, NumberField, PaperList, TextField, Transcript, Written
from bot.core.rolls import Lexicon
from bot.core.state import Context, Sheet
from bot.core.ui import Named, Refusal, T, Text, is_called, meant, refuse, require_short, spellings
from bot.features.sheets.belongings import read_count
from bot.words import fold, simplify

_DECORATION = re.compile(r"^[^\w(«\"“¿¡+−.-]+|^\[[ xX]?\]|[▰▱]+")
_NUMBER = r"[+-]?(?:[0-9]{1,3}(?:\.[0-9]{3}){1,2}|[0-9]{1,7})"
_VALUE = (
    r"(?P<dice>[0-9]?d[0-9]{1,2}(?: ?[+-] ?[0-9]{1,2}(?:d[0-9]{1,2})?)*)"
    rf"|(?P<first>{_NUMBER})(?: ?(?:/|de |of ) ?(?P<most>{_NUMBER})| ?\((?P<other>{_NUMBER})\)| [+-][0-9]\b)?"
)
_GAP = " \t,;.:·|/()-–—"
_TOP_LINES = 12  # among which a class or a race may be named with no label
_FEW_WORDS = 8


class _Number(NamedTuple):
    line: int
    value: int
    most: int | None


@dataclass
class _Listed:
    line: int
    listing: PaperList
    name: str
    details: str = ""


@dataclass
class _OpenList:
    listing: PaperList
    level: int  # of its heading, or 0 if its title is none
    described: _Listed | None = None  # a thing with a heading of its own, whose text follows


def _integer(typed: str) -> int:
    return int(typed.replace(".", ""))


def _choices_in(words: Lexicon[tuple[str, str]], text: str) -> list[tuple[str, str]]:
    """Return the choices that a line's first words make, as `Elara, maga elfa` does."""
    starts = [word.start() for word in re.finditer(r"\w+", text)][:_FEW_WORDS]
    return [found[0] for start in starts if (found := words.at(text, start))]


class PaperReader:
    """Reads the lines as a sheet of one game. Nothing is copied until `sheet` is called."""

    def __init__(self, ctx: Context, game: GameSystem[Any], parts: Sequence[Part]) -> None:
        assert game.transcript is not None
        self._ctx, self._game = ctx, game
        self._words = Lexicon(game.transcript.words(ctx))
        tops = [part.text for place, part in enumerate(parts) if place < _TOP_LINES or ":" in part.text[:20]]
        choices = [choice for text in [*tops[1:2], *tops] for choice in _choices_in(self._words, text)]
        self._copy: Transcript[Any] = game.transcript(ctx, dict(reversed(choices)))
        self._listings = [*self._copy.listings(), *self._shared_listings()]
        self._labels: dict[str, NumberField | TextField | PaperList] = {
            name: each
            for each in reversed([*self._listings, *self._fields().values()])
            for name in spellings(each.label)
        }
        figure = any_phrase(name for name, each in self._labels.items() if not isinstance(each, PaperList))
        self._figure = re.compile(
            rf"\b(?P<label>{figure})[\s:=.]{{0,5}}(?:{_VALUE})(?!\w)"
            rf"|(?<![\w.])(?P<count>{_NUMBER}) (?P<of>{figure})(?![\s:=]{{0,3}}[+-]?[0-9])"
        )
        self._next_label = re.compile(rf"(?:[,;.·|]\s|\s\s|\t)\s{{0,9}}(?={any_phrase(self._labels)} ?:)")
        self.doubts: list[Fault] = []
        self._name = ""
        self._prose: list[str] = []
        self._numbers: dict[Text, _Number] = {}
        self._texts: list[tuple[int, TextField, str]] = []
        self._listed: list[_Listed] = []
        self._open: _OpenList | None = None
        self._read(parts)

    @property
    def fit(self) -> float:
        """Return the share of the game's required figures that the text gives."""
        return sum(label in self._numbers for label in self._copy.REQUIRED) / len(self._copy.REQUIRED)

    def _fields(self) -> dict[Text, NumberField | TextField]:
        """Return the fields as they stand now. A pool takes the place of the field that has its label."""
        sheet = self._copy.sheet
        own = [*self._copy.fields(), *(pool.now for pool in self._copy.pools())]
        return {each.label: each for each in [*self._game.fields(self._ctx, sheet), *own]}

    def _doubt(self, line: int, cause: Text, label: Text = "") -> None:
        self.doubts.append(Fault(line, "", label, cause))

    # From lines to figures and lists

    def _read(self, parts: Sequence[Part]) -> None:
        above = ""  # a figure's label, alone on the line above its number
        for count, piece in enumerate(self._pieces(parts)):
            if count > limits.PAPER_LINES:
                raise refuse("paper.too-long", most=limits.PAPER_LENGTH, lines=limits.PAPER_LINES)
            part, above = piece._replace(text=f"{above} {piece.text}".strip()), ""
            head, colon, value = map(str.strip, part.text.partition(":"))
            is_heading = part.kind == "heading"
            # A title may have figures after it, as `Mochila 3/7` has.
            labelled = self._labels.get(fold(re.split(r"[(·0-9]", head)[0] if is_heading or colon else head))
            is_under = is_heading and self._open and 0 < self._open.level < part.level
            if self._open and is_under and _option(self._open.listing, head):  # a move may be named as a list is
                labelled = None
            if is_name_label(head) and value:
                self._name = value
            elif self._open and self._open.described and not is_heading:
                self._open.described.details += f"\n{part.text}"
            elif isinstance(labelled, PaperList) and (value or part.kind != "item" or colon):
                self._start_list(part, labelled, value)
            elif self._open and is_under:
                self._open.described = _Listed(part.line, self._open.listing, re.split(r"\s\+", part.text)[0])
                self._listed.append(self._open.described)
            elif isinstance(labelled, NumberField) and not value and not re.search("[0-9]", head):
                if is_heading and labelled.label in self._numbers:
                    self._doubt(part.line, T("paper.second-sheet"))
                    return
                above, self._open = head, None
            elif isinstance(labelled, TextField) and value and not self._figure.search(simplify(part.text)):
                self._take_text(part.line, labelled, value)
            elif self._open and self._is_in_list(part, self._open):
                self._list(part, self._open.listing)
            else:
                self._open = None
                self._loose(part)

    def _take_text(self, line: int, field: TextField, value: str) -> None:
        """Note a field's text, unless it is a choice such as a class, which the blank sheet has already."""
        if not _choices_in(self._words, value):
            self._texts.append((line, field, value.strip(" .")))

    def _start_list(self, part: Part, listing: PaperList, value: str) -> None:
        """Open a list, or read one that is all on its title's line. A list that a heading opened goes on after that."""
        if not value:
            self._open = _OpenList(listing, part.level if part.kind == "heading" else 0)
            return
        self._list(part._replace(kind="line", text=value), listing)
        if self._open and not self._open.level:
            self._open = None

    def _is_in_list(self, part: Part, opened: _OpenList) -> bool:
        """Whether a line goes on with a list. With no heading or bullets, a list ends at a blank line."""
        if part.kind == "heading":
            return False
        if part.kind == "item" or opened.level:
            return True
        return not (part.after_gap and self._listed and self._listed[-1].listing is opened.listing)

    def _pieces(self, parts: Sequence[Part]) -> Iterator[Part]:
        """Yield the lines with no bullets or bars, cut where a second label starts: `Clase: Mago, Raza: Elfo`."""
        for part in parts:
            text, start = _DECORATION.sub("", re.sub(r"\s\s+", "  ", part.text).removeprefix(BULLET)).strip(), 0
            for cut in self._next_label.finditer(simplify(text)):
                yield part._replace(text=text[start : cut.start()].strip())
                start = cut.end()
            if text:
                yield part._replace(text=text[start:])

    def _loose(self, part: Part) -> None:
        """Read a line that is in no list: the name, figures, or a description."""
        rest = self._take_figures(part)
        is_first = not (self._name or self._listed or self._prose) and part.text.startswith(rest[:1] or "\0")
        if is_first and not any(number.line < part.line for number in self._numbers.values()):
            name, *more = re.split(r"[,(·|\t]|\s[-–—]\s", rest, maxsplit=1)
            is_described = more and (rest != part.text or _choices_in(self._words, more[0]))
            self._name, rest = (name, more[0]) if is_described else (rest, "")
        words = rest.strip(_GAP)
        if re.search("[0-9]", words) and (len(words.split()) <= _FEW_WORDS or rest != part.text):
            self._doubt(part.line, T("block-unused", text=re.sub(r"\s*,[\s,]*", ", ", words)[:80]))
        elif words and part.kind != "heading" and not is_called(words, T("block-section")):
            is_choice = _choices_in(self._words, words.partition(":")[0]) and (":" in words or len(words) < limits.NAME)
            if not is_choice:
                self._prose.append(rest.strip(" ,·"))

    def _take_figures(self, part: Part) -> str:
        """Note a line's figures, and return the rest of it."""
        rest, at = "", 0
        for found in self._figure.finditer(simplify(part.text)):
            field = self._labels[fold(found["label"] or found["of"])]
            if isinstance(field, TextField) != bool(found["dice"]):
                continue
            rest, at = f"{rest}{part.text[at : found.start()]},", found.end()
            if isinstance(field, TextField):
                self._texts.append((part.line, field, found["dice"]))
                continue
            typed = found["count"] or found["first"]
            if found["other"] and typed[0] in "+-0":  # `FUE +1 (13)`
                typed = found["other"]
            number = _Number(part.line, _integer(typed), _integer(found["most"]) if found["most"] else None)
            if isinstance(field, NumberField) and field.low > 0 and typed[0] == "+":
                self._doubt(part.line, T("paper.modifier", typed=typed), field.label)
            elif self._numbers.setdefault(field.label, number).value != number.value:
                self._doubt(part.line, T("invalid-twice"), field.label)
        return rest + part.text[at:]

    def _list(self, part: Part, listing: PaperList) -> None:
        """Read a line of a list, which has one thing with its details, or several with commas between them."""
        text = re.sub(r"^\w+ [0-9]: ", "", part.text).strip()  # `Nivel 1: Luz, Guía`
        if listing.sentences:
            self._listed += [_Listed(part.line, listing, text)] if text else []
        elif not self._figure.sub("", simplify(text)).strip(_GAP):
            self._take_figures(part._replace(text=text))
        elif described := re.fullmatch(r"([^,(]+?)(?: ·|:| [-–—]) (.+)|([^,]+?) · (.+)", text):
            self._listed.append(_Listed(part.line, listing, described[1] or described[3], described[2] or described[4]))
        else:
            names = [each.strip() for each in re.split(r"[,;](?![^()]{0,200}\))", text.rstrip(".")) if each.strip()]
            self._require_room(len(names))
            if part.kind == "item" and not any(_option(listing, name) for name in names[1:]):
                self._listed += [_Listed(part.line, listing, name, ", ".join(names[1:])) for name in names[:1]]
                return
            if names and not _option(listing, names[-1]) and "(" not in names[-1]:
                last = re.split(r" (?:y|e|and) ", names[-1], maxsplit=1)
                names[-1:] = last if names[1:] or any(_option(listing, name) for name in last) else names[-1:]
            self._listed += [_Listed(part.line, listing, name) for name in names]

    def _require_room(self, more: int) -> None:
        if len(self._listed) + more > limits.PAPER_THINGS:
            raise refuse("paper.too-many", most=limits.PAPER_THINGS)

    # From figures and lists to the sheet

    def sheet(self) -> Sheet:
        """Copy what was read onto the game's blank sheet, and note in `doubts` whatever did not fit."""
        self._require_room(0)
        sheet: Sheet = self._copy.sheet
        for line, field, typed in self._texts:
            self._attempt(line, field.label, partial(field.set, typed))
        self._set_numbers()
        self._copy.derive()
        for listing in self._listings:
            for listed in (each for each in self._listed if each.listing is listing):
                self._attempt(listed.line, listed.name[:60], partial(listing.add, _written(listed)))
        self._copy.finish()
        self._set_numbers()
        self._fill_pools()
        self._check_numbers()
        sheet.name = " ".join(self._name.strip(_GAP).split())[: limits.NAME] or "?"
        if sheet.name == "?":
            self._doubt(0, T("invalid-missing"), T("field-name"))
        description = "\n".join(self._prose)
        if len(description) > limits.DESCRIPTION:
            self._doubt(0, T("paper.cut", most=limits.DESCRIPTION), T("field-description"))
        sheet.description = description[: limits.DESCRIPTION]
        self.doubts += [Fault(0, "", "", doubt) for doubt in self._copy.doubts]
        return sheet

    def _attempt(self, line: int, label: Text, change: Callable[[], Text | None]) -> None:
        try:
            doubt = change()
        except Refusal as refusal:
            doubt = refusal.text
        if doubt:
            self._doubt(line, doubt, label)

    def _set(self, label: Text, value: int) -> None:
        field = self._fields().get(label)
        if isinstance(field, NumberField) and field.set and field.value != value and field.low <= value <= field.high:
            field.set(value)

    def _set_numbers(self) -> None:
        """Set each figure but the pools' current values, in the order of the game's fields and then the maxima."""
        pools = {pool.now.label: pool.most for pool in self._copy.pools()}
        for label in self._fields():
            if label in self._numbers and label not in pools:
                self._set(label, self._numbers[label].value)
        for pool in self._copy.pools():
            number = self._numbers.get(pool.now.label)
            if number and pool.most not in self._numbers:
                self._set(pool.most, max(number.value, pool.now.high) if number.most is None else number.most)

    def _fill_pools(self) -> None:
        for pool in self._copy.pools():
            self._set(pool.now.label, pool.now.high)
            if number := self._numbers.get(pool.now.label):
                self._set(pool.now.label, number.value)

    def _check_numbers(self) -> None:
        """Doubt each figure that the sheet does not have as written, and each required one that was not written."""
        fields = self._fields()
        maxima = {pool.now.label: pool.now.high for pool in self._copy.pools()}
        for label, (line, value, most) in self._numbers.items():
            field = fields.get(label)
            if not isinstance(field, NumberField):
                continue
            if most is not None and maxima.get(label, most) != most:
                self._doubt(line, T("paper.differs", typed=most, n=maxima[label]), label)
            elif field.value not in (value, None if field.set else most):
                self._doubt(line, T("paper.differs", typed=value, n=field.value), label)
        for label in self._copy.REQUIRED:
            if label not in self._numbers:
                self._doubt(0, T("paper.missing", n=fields[label].value), label)

    # The lists that every game has

    def _shared_listings(self) -> list[PaperList]:
        inventory = self._game.inventory(self._ctx, self._copy.sheet)
        sheet: Sheet = self._copy.sheet

        def carry(written: Written, *, is_weapon: bool = False) -> Text:
            name, quantity = read_count(inventory, written.name, 1)
            if (counter := inventory.counter(name)) and quantity != 1:
                self._numbers.setdefault(counter.label, _Number(0, quantity, None))
                return ""
            require_short(T("field-name"), name, limits.NAME)
            found = written.found
            if not found and (listed := meant(name, inventory.listed(name))):
                found = listed.value
            item = self._copy.item(Written(found and inventory.as_called(found, name), name, written.details))
            inventory.stow(item, quantity)
            return T("paper.no-weapon") if is_weapon and not (found or written.details) else ""

        def note(written: Written) -> None:
            text = re.sub(r"^[0-9]+\. ", "", f"{written.name}{written.details}")
            require_short(T("sheet-notes"), text, limits.NOTE)
            if len(sheet.notes) == limits.NOTES:
                raise refuse("paper.too-many", most=limits.NOTES)
            sheet.notes.append(text)

        return [
            PaperList(T("paper-weapons"), partial(carry, is_weapon=True), inventory.listed),
            PaperList(T("paper-gear"), carry, inventory.listed),
            PaperList(T("paper-notes"), note, sentences=True),
            PaperList(T("field-description"), lambda written: self._prose.append(written.name), sentences=True),
        ]


def _option(listing: PaperList, name: str) -> Named[Any] | None:
    return meant(name, listing.options(name))


def _written(listed: _Listed) -> Written:
    """Find what a name means. What it has in brackets is among its details, unless it is part of a listed name."""
    name, details = listed.name, listed.details.strip()
    found = _option(listed.listing, name)
    bracketed = re.fullmatch(r"([^(]+)\((?![x×] ?[0-9]+\))([^)]*)\)(.*)", name)
    if bracketed and not (found or listed.listing.sentences):
        name, details = f"{bracketed[1].strip()}{bracketed[3]}", f"{bracketed[2]}, {details}".strip(", ")
        found = _option(listed.listing, name)
    return Written(found.value if found else None, name, details)
