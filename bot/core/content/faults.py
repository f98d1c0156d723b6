"""What is wrong with something that a GM wrote, and where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from bot.core import limits
from bot.core.content.entries import Entry
from bot.core.content.models import Json
from bot.core.content.writing import written
from bot.core.ui.refusal import explain
from bot.core.ui.text import T, Text


class Fault(NamedTuple):
    line: int
    entry: str
    field: Text
    cause: Text


@dataclass
class Batch:
    """The entries of one pack or paste. It is of use only if it has no faults."""

    game: str | None = None
    entries: list[Entry] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def add(self, kind: type[Entry], data: Json, fault_at: Callable[[Sequence[str], Text], Fault]) -> None:
        """Keep the entry, or else each of its faults. `fault_at` gets the path to a field, and the cause."""
        try:
            entry = kind.model_validate(data)
        except ValidationError as error:
            self.faults += [fault_at(*explain(each)) for each in error.errors()]
            return
        if len(to_json(written(entry))) > limits.ENTRY_BYTES:
            self.faults.append(fault_at([], T("entry-too-big", kb=limits.ENTRY_BYTES // 1024)))
            return
        self.entries.append(entry)
