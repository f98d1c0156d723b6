"""The fields of an entry that a person can read and type, found from its class and worded from the messages."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from bot import i18n
from bot.core.content.models import Model
from bot.core.ui import InvalidField, T, Text, Words, is_called, join, spellings
from bot.core.ui.text import Msg
from bot.words import fold, plain_signs


class Shape(Enum):
    """A shape says what sort of value a figure takes."""

    NUMBER = auto()
    FLAG = auto()
    WORD = auto()  # a key, a formula, or one of a few choices
    PROSE = auto()  # in one language or both


_SHAPES: dict[object, Shape] = {int: Shape.NUMBER, bool: Shape.FLAG, str: Shape.WORD, Words: Shape.PROSE}


@dataclass(frozen=True)
class Figure:
    """A figure is one field of an entry that people read on its card and type in forms and stat blocks."""

    field: str
    shape: Shape
    label: Text
    words: tuple[str, ...]  # folded: those that name it in a stat block
    choices: Mapping[str, Text]  # its known values
    many: bool = False
    closed: bool = False  # it takes no value but its choices
    required: bool = False
    nested: bool = False  # it is the `text` of the model in that field

    @property
    def takes_a_number(self) -> bool:
        """Whether its value is one number or one roll of dice, so that a stat block needs no colon before it."""
        return not self.many and (self.shape is Shape.NUMBER or (self.shape is Shape.WORD and not self.choices))

    def of(self, entry: Model) -> Any:
        """Return the figure's value in that entry."""
        value = getattr(entry, self.field)
        if self.nested:
            return value.text
        return value

    def show(self, value: Any) -> Text:
        """Word a value in a form that `read` takes back."""
        if value is None:
            return ""
        if self.many:
            return join([self._show_one(each) for each in value], " | " if self.shape is Shape.PROSE else ", ")
        return self._show_one(value)

    def _show_one(self, value: Any) -> Text:
        if self.shape is Shape.FLAG:
            return T("entry-yes" if value else "entry-no")
        shown: Text = self.choices.get(value, value)
        return shown

    def read(self, typed: str) -> object:
        """Turn typed text into the value that a pack would hold. The entry's class checks its range."""
        if not self.many:
            return self._read_one(typed.strip())
        parts = re.split(r"\||\n" if self.shape is Shape.PROSE else r"[,;\n]", typed)
        return [self._read_one(part.strip()) for part in parts if part.strip()]

    def _read_one(self, typed: str) -> object:
        if self.shape is Shape.NUMBER:
            number = re.fullmatch(r"[x×]?\s*+([+-]?)\s*([0-9]{1,12})\.?", plain_signs(typed))
            if number is None:
                raise InvalidField(self.field, T("entry-not-a-number", typed=typed[:40]))
            return int(number[1] + number[2])
        if self.shape is Shape.FLAG:
            if fold(typed) not in (*spellings(T("entry-yes")), *spellings(T("entry-no"))):
                raise InvalidField(self.field, T("invalid-enum", expected=join([T("entry-yes"), T("entry-no")])))
            return is_called(typed, T("entry-yes"))
        for value, label in self.choices.items():
            if fold(typed) in (fold(value), *words_for(label)):
                return value
        if self.closed:
            raise InvalidField(self.field, T("invalid-enum", expected=join(self.choices.values())))
        return typed


def _bare(annotation: Any) -> Any:
    """Strip a type of its constraints, and of the None that it may be."""
    if get_origin(annotation) is Annotated:
        return _bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        others = [each for each in get_args(annotation) if each is not NoneType]
        if len(others) == 1:
            return _bare(others[0])
    return annotation


def _worded(message: str, name: str) -> Text:
    if i18n.has(f"{message}.{name}"):
        return T(f"{message}.{name}")
    return name.rpartition("-")[2].replace("_", " ").capitalize()


def words_for(label: Text) -> list[str]:
    """List the folded words that name a figure or a choice: its label, and its `-aka` message, in both languages."""
    words = list(spellings(label))
    for language in i18n.LANGUAGES:
        if isinstance(label, Msg) and i18n.has(f"{label.key}-aka", language):
            words += map(fold, i18n.translate(f"{label.key}-aka", language).split(","))
    return words


def figures_in(kind: type[Model], message: str, choices: Mapping[str, Mapping[str, Text]]) -> Iterator[Figure]:
    """Yield a figure for each field that is a number, a flag, a word, prose or a list. Only packs write the others."""
    for field, info in kind.model_fields.items():
        inner = _bare(info.annotation)
        many = get_origin(inner) is tuple and get_args(inner)[-1] is Ellipsis
        if many:
            inner = _bare(get_args(inner)[0])
        nested = isinstance(info.default, Model) and "text" in type(info.default).model_fields
        known = choices.get(field, {})
        closed = get_origin(inner) is Literal and all(isinstance(each, str) for each in get_args(inner))
        if closed:
            known = {value: known.get(value) or _worded(message, f"{field}-{value}") for value in get_args(inner)}
            inner = str
        shape = Shape.PROSE if nested else _SHAPES.get(inner)
        if shape:
            label = _worded(message, field)
            words = tuple(dict.fromkeys([fold(field), *words_for(label)]))
            yield Figure(field, shape, label, words, known, many, closed, info.is_required(), nested)
