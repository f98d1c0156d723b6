"""Reads, checks and writes packs, which hold one game's entries as TOML. docs/en/catalogue.md gives the format."""

import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import tomli_w
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json, to_jsonable_python

from bot.core import limits
from bot.core.content.entries import ANY_GAME, ENTRY_KINDS, DeclaredEffect, Entry, Need, kinds_of
from bot.core.content.models import Json, is_too_large
from bot.core.ui import InvalidField, T, Text, Words, join, refuse
from bot.core.ui.refusal import explain
from bot.words import fold

_FAULTS_EACH = 20  # that are reported of one entry


class Fault(NamedTuple):
    """A fault says what is wrong with an entry that someone wrote, and on which line."""

    line: int
    entry: str
    field: Text
    cause: Text


@dataclass
class Batch:
    """A batch holds the entries of one pack or paste, the faults of those left out, and the doubts of those kept."""

    game: str | None = None
    entries: list[Entry] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    doubts: list[Fault] = field(default_factory=list)
    pictures: list[object] = field(default_factory=list)  # as the pack has them, not yet checked
    scenes: dict[str, str] = field(default_factory=dict)  # by an entry's reference, of those that state one
    keyed: bool = False  # its entries keep their keys; otherwise each takes that of its namesake in the library

    def doubt(self, line: int, entry: str, cause: Text, figure: Text = "") -> None:
        """Note something that may have been misread, or was not used. `line` is 0 where there are no lines."""
        self.doubts.append(Fault(line, entry[:60], figure, cause))

    def add(self, kind: type[Entry], data: Json, fault_at: Callable[[Sequence[str], Text], Fault]) -> None:
        """Keep the entry, or else each of its faults. `fault_at` gets the path to a field, and the cause."""
        too_big = T("entry-too-big", kb=limits.ENTRY_BYTES // 1024)
        if is_too_large(data):
            self.faults.append(fault_at([], too_big))
            return
        try:
            entry = kind.model_validate(data)
        except ValidationError as error:
            self.faults += [fault_at(*explain(each)) for each in error.errors()[:_FAULTS_EACH]]
            return
        if len(to_json(written(entry))) > limits.ENTRY_BYTES:
            self.faults.append(fault_at([], too_big))
            return
        self.entries.append(entry)


def require_few_entries(count: int) -> None:
    if count > limits.ENTRIES:
        raise refuse("library-import.too-many", n=count, most=limits.ENTRIES)


_PATH = r"""[\w\-."' \t]+"""
_HEADING = re.compile(rf"\s*\[\[?({_PATH})\]")
_ASSIGNMENT = re.compile(rf"({_PATH})=")
_LIST_LINES = 100  # that are searched for one of a list's values
MOST_KEY_PARTS = 20  # `tomllib` takes time and memory in the square of their number
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MOST_KEY_PARTS}}}", re.MULTILINE)


class _Lines:
    """Finds the line of a heading or a field, which `tomllib` does not keep."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _first(self) -> dict[tuple[str, ...], int]:
        first: dict[tuple[str, ...], int] = {}
        heading: tuple[str, ...] = ()
        for number, line in enumerate(self._lines, 1):
            opening, assignment = _HEADING.match(line), _ASSIGNMENT.match(line)
            if opening:
                heading = _parts(opening[1])
            path = heading
            if assignment:
                path += _parts(assignment[1])
            for depth in range(1, len(path) + 1):
                first.setdefault(path[:depth], number)
        return first

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def of_value(self, heading: tuple[str, ...], field: Sequence[str], value: str) -> int:
        """Return the line of a field or, if the field is a list that goes on below, the line that holds that value."""
        first = self.fault(heading, field, "").line
        for number, line in enumerate(self._lines[first - 1 : first + _LIST_LINES], first):
            if (opening := _HEADING.match(line)) and "." in opening[1] and _parts(opening[1])[:2] != heading:
                break
            if f'"{value}"' in line or f"'{value}'" in line:
                return number
        return first

    def fault(self, heading: tuple[str, ...], field: Sequence[str], cause: Text) -> Fault:
        path = (*heading, *(part for part in field if not part.isdecimal()))
        while path and path not in self._first:
            path = path[:-1]
        return Fault(self._first.get(path, 1), ".".join(heading)[:100], ".".join(field)[:200], cause)


def _parts(path: str) -> tuple[str, ...]:
    return tuple(part.strip("\"' \t") for part in path.split(".")[:8])


def _is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join(lines) + "\n")
    except (RecursionError, ValueError):
        return False
    return True


def _ends_with_a_repeat(lines: list[str]) -> bool:
    """Whether the last heading or field is valid by itself, as is all above it, so that its fault is being a repeat."""
    starts = [at for at, line in enumerate(lines) if _HEADING.match(line) or _ASSIGNMENT.match(line)]
    return bool(starts) and _is_toml(lines[starts[-1] :]) and _is_toml(lines[: starts[-1]])


def _syntax_fault(text: str, error: tomllib.TOMLDecodeError) -> Fault:
    """Find the line at which `tomllib` stopped, and tell the likely cause from the pack's own text."""
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"(\d+),\D+\d+\)$", str(error))  # before Python 3.14, only the message has the line and column
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    cause = "pack-syntax"
    if _ends_with_a_repeat(lines[:number]):
        cause = "pack-syntax.twice"
    elif re.search(r"[=\[,]\s*[“”«»‘’]", line):
        cause = "pack-syntax.quotes"
    elif "\xa0" in lines[number - 1]:
        cause = "pack-syntax.space"
    elif line.startswith("["):
        cause = "pack-syntax.heading"
    return Fault(number, line[:60], "", T(cause))


def check_pack(text: str, game: str | None = None) -> Batch:
    """Read a pack's entries in the order written, with all its faults. `game` is assumed if it names none."""
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        return Batch(faults=[Fault(line, deep[0][:60], "", T("pack-deep-key", most=MOST_KEY_PARTS))])
    try:
        pack = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return Batch(faults=[_syntax_fault(text, error)])
    except (RecursionError, ValueError):  # brackets nested without end, or a number of thousands of digits
        return Batch(faults=[Fault(1, "", "", T("pack-syntax"))])
    lines = _Lines(text)
    games = sorted({its_game for its_game, _ in ENTRY_KINDS} - {ANY_GAME})
    if "game" in pack:
        named = pack.pop("game")
        game = fold(named).replace(" ", "_") if isinstance(named, str) else ""
    if game is not None and game not in games:
        return Batch(faults=[lines.fault(("game",), [], T("invalid-enum", expected=join(games)))])
    scene = pack.pop("scene", None)
    pictures = pack.pop("picture") if isinstance(pack.get("picture"), dict) else {}
    require_few_entries(len(pictures))
    require_few_entries(sum(len(each) if isinstance(each, dict) and each else 1 for each in pack.values()))
    batch = Batch(game, keyed=True)
    batch.pictures = [each.get("webp") if isinstance(each, dict) else each for each in pictures.values()]
    _add_entries(batch, pack, lines, scene)
    return batch


def _add_entries(batch: Batch, pack: Json, lines: _Lines, usual_scene: object) -> None:
    kinds = kinds_of(batch.game)
    for name, by_key in pack.items():
        if name not in kinds or not isinstance(by_key, dict):
            batch.faults.append(lines.fault((name,), [], T("pack-unknown-kind", kinds=join(kinds))))
            continue
        for key, figures in by_key.items():
            fault_at = partial(lines.fault, (name, key))
            if not re.fullmatch("[a-z0-9_]{1,40}", key) or not isinstance(figures, dict):
                batch.faults.append(fault_at([], T("pack-syntax.heading")))
                continue
            scene = figures.pop("scene", usual_scene)
            if isinstance(scene, str) and len(scene) <= limits.SCENE:
                batch.scenes[f"{name}.{key}"] = scene
            elif scene is not None:
                batch.faults.append(fault_at(["scene"], T("clue-scene.bad", most=limits.SCENE)))
                continue
            batch.add(kinds[name], {**figures, "key": key}, fault_at)


def lines_of_needs(text: str, entries: Sequence[Entry]) -> dict[tuple[str, Need], int]:
    """Return the line of a pack on which each of its entries names another, by that entry's reference and its need."""
    lines = _Lines(text)
    return {
        (entry.reference, need): lines.of_value((entry.KIND, entry.key), need.field.split("."), need.key)
        for entry in entries
        for need in entry.needs()
    }


def read_pack(text: str) -> list[Entry]:
    """Read a pack that ought to be right, such as a shipped one. Raise `InvalidField` at its first fault."""
    batch = check_pack(text)
    for fault in batch.faults:
        raise InvalidField(fault.entry, T("invalid-field", field=fault.field, cause=fault.cause))
    return batch.entries


def written(model: BaseModel) -> Json:
    """Return a model's fields as a pack holds them, without defaults. Validating the result gives the model back."""
    data: Json = {}
    if isinstance(model, DeclaredEffect):
        data["effect"] = model.effect
    fields = type(model).model_fields
    stated = model.model_fields_set.intersection(model.INHERITED) if isinstance(model, Entry) else ()
    for name in sorted(fields, key=lambda name: name not in Entry.model_fields):
        value = getattr(model, name)
        if value != fields[name].get_default(call_default_factory=True) or (name in stated and value is not None):
            data[fields[name].alias or name] = _value(value)
    return data


def _value(value: object) -> object:
    if isinstance(value, BaseModel):
        return written(value)
    if isinstance(value, Words):
        if value.es == value.en and not value.aka:
            return value.es
        return {name: text for name, text in to_jsonable_python(value).items() if text}
    if isinstance(value, tuple | list):
        return [_value(each) for each in value]
    if isinstance(value, dict):
        return {key: _value(each) for key, each in value.items()}
    return to_jsonable_python(value)


def write_packs(game: str | None, entries: Iterable[tuple[str, Json]], most_bytes: int) -> list[bytes]:
    """Write entries, each given as its kind and its `written` form, into as many packs as `most_bytes` needs."""
    opening = tomli_w.dumps({"game": game}).encode() if game else b""
    packs = [bytearray(opening)]
    for kind, data in entries:
        figures = {name: value for name, value in data.items() if name != "key"}
        text = b"\n" + tomli_w.dumps({kind: {data["key"]: figures}}).encode()
        if len(packs[-1]) + len(text) > most_bytes:
            packs.append(bytearray(opening))
        packs[-1] += text
    return [bytes(pack) for pack in packs]
