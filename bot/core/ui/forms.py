"""Forms, and what a player sends back from a button, a menu or a form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from bot.core import limits
from bot.core.ui.controls import MenuItem
from bot.core.ui.refusal import refuse, require_short
from bot.core.ui.text import T, Text
from bot.words import plain_signs


@dataclass(frozen=True)
class Answer:
    """What a player sent back from a button, a menu or a form."""

    key: str = ""  # the argument that the control carried
    values: tuple[str, ...] = ()  # what was chosen in a menu
    fields: Mapping[str, tuple[str, ...]] | None = None  # a submitted form
    files: Mapping[str, bytes] = field(default_factory=dict)  # those sent in it

    @property
    def value(self) -> str:
        """Return the one thing chosen, whether it was a button or a menu entry."""
        return self.values[0] if self.values else self.key

    def field(self, name: str) -> tuple[str, ...]:
        return (self.fields or {}).get(name, ())


@dataclass(frozen=True)
class TextBox:
    """A form's box for free text."""

    id: str
    label: Text
    hint: Text  # stays in view under the label, and ends in an example
    required: bool = True
    most: int = limits.NAME
    long: bool = False
    shown: Text = ""

    def showing(self, text: Text) -> Self:
        return replace(self, shown=text)

    def read(self, answer: Answer) -> str:
        typed = "".join(answer.field(self.id))
        text = typed.strip() if self.long else " ".join(typed.split())
        if self.required and not text:
            raise refuse("form-empty", label=self.label)
        require_short(self.label, text, self.most)
        return text

    def lines(self, answer: Answer) -> list[str]:
        """Read a box that holds one thing on each line."""
        return [" ".join(line.split()) for line in self.read(answer).splitlines() if line.strip()]


@dataclass(frozen=True)
class Number:
    """A text box for a whole number. With a `default` it may be left empty."""

    id: str
    label: Text
    low: int
    high: int
    default: int | None = None
    shown: int | None = None
    example: int = 2  # for its hint, unless it has a default other than 0

    def showing(self, number: int) -> Self:
        return replace(self, shown=number)

    def as_text_box(self) -> TextBox:
        shown = self.default if self.shown is None else self.shown
        example = max(self.low, min(self.high, self.default or self.example))
        hint = T("form-range", low=self.low, high=self.high, example=example)
        return TextBox(self.id, self.label, hint, self.default is None, 12, shown="" if shown is None else str(shown))

    def read(self, answer: Answer) -> int:
        typed = "".join(answer.field(self.id))
        if not typed.strip() and self.default is not None:
            return self.default
        return whole(typed, self.label, self.low, self.high)


@dataclass(frozen=True)
class Pick:
    """A menu inside a form. Unless `many`, one item is chosen: the first, until the player picks another."""

    id: str
    label: Text
    items: Sequence[MenuItem] = field(default_factory=tuple)
    many: bool = False

    def showing(self, *values: str) -> Self:
        return replace(self, items=[replace(item, chosen=item.value in values) for item in self.items])

    def defaults(self) -> list[str]:
        chosen = [item.value for item in self.items if item.chosen]
        return chosen if chosen or self.many else [self.items[0].value]

    def read_all(self, answer: Answer) -> tuple[str, ...]:
        values = answer.field(self.id)
        if not set(values) <= {item.value for item in self.items}:
            raise refuse("click-stale")
        return values

    def read(self, answer: Answer) -> str:
        return (self.read_all(answer) or self.defaults())[0]


@dataclass(frozen=True)
class Upload:
    """A form's input for one file, of up to `limits.IMPORT_BYTES`."""

    id: str
    label: Text

    def read(self, answer: Answer) -> bytes:
        if self.id not in answer.files:
            raise refuse("form-empty", label=self.label)
        return answer.files[self.id]


Input: TypeAlias = TextBox | Number | Pick | Upload


@dataclass(frozen=True)
class Form:
    """A dialog that a player fills in."""

    title: Text
    inputs: Sequence[Input]  # one to five


def require_current(answer: Answer, inputs: Iterable[Input]) -> None:
    """Refuse a form that holds a box which is not among `inputs`, as one that was opened before an upgrade may."""
    if not set(answer.fields or ()) <= {each.id for each in inputs}:
        raise refuse("form-outdated")


def whole(typed: str, label: Text, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`, or refuse it under `label`."""
    found = re.fullmatch(r"\s*[x×]?([+-]?)\s*(\d{1,12})\s*", plain_signs(typed))
    if not found or not low <= (number := int(found[1] + found[2])) <= high:
        raise refuse("number-range", label=label, low=low, high=high, typed=typed.strip()[:40])
    return number
