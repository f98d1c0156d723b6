"""The typed arguments that buttons, menu entries and forms carry."""

from functools import cached_property
from typing import Any, Generic, TypeVar, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError

from bot.core.ui.refusal import refuse

A = TypeVar("A", bound=tuple[Any, ...])


class Codec(Generic[A]):
    """Writes a `NamedTuple` as text, and reads it back.

    Posted buttons are stored data, so a codec keeps its separator and its order, and gains fields only at its end,
    with defaults. The last field may hold the separator; if it is a tuple, it takes all the parts that are left.
    """

    def __init__(self, shape: type[A], separator: str = ".") -> None:
        self._shape = shape
        self._separator = separator
        hints = get_type_hints(shape)
        self._fields = list(hints)
        self._open_ended = get_origin(hints[self._fields[-1]]) is tuple

    @cached_property
    def _adapter(self) -> TypeAdapter[A]:
        return TypeAdapter(self._shape)

    def write(self, argument: A) -> str:
        values = list(argument)
        if any(self._separator in _part(value) for value in values[:-1]):
            raise ValueError(f"{argument} holds its own separator")
        if self._open_ended:
            values += values.pop()
        while values and values[-1] is None:
            values.pop()
        return self._separator.join(map(_part, values))

    def read(self, text: str) -> A:
        """An empty or missing part takes its field's default."""
        parts = text.split(self._separator, len(self._fields) - 1)
        given: dict[str, Any] = {name: part for name, part in zip(self._fields, parts, strict=False) if part}
        last = self._fields[-1]
        if self._open_ended and last in given:
            given[last] = given[last].split(self._separator)
        try:
            return self._adapter.validate_python(given)
        except ValidationError:
            raise refuse("click-gone") from None


def _part(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(int(value))
    return str(value)
