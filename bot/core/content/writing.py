"""Entries as a pack holds them."""

from collections.abc import Iterable

import tomli_w
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from bot.core.content.effects import DeclaredEffect
from bot.core.content.entries import Entry
from bot.core.content.models import Json
from bot.core.ui.text import Words


def written(model: BaseModel) -> Json:
    """Its fields, but for those left at their defaults. Validating this gives the model back."""
    data: Json = {}
    if isinstance(model, DeclaredEffect):
        data["effect"] = model.effect
    fields = type(model).model_fields
    for name in sorted(fields, key=lambda name: name not in Entry.model_fields):
        value = getattr(model, name)
        if value != fields[name].get_default(call_default_factory=True):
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
    """Each entry is its kind and its `written` form. They take as many packs as it needs for none to be too big."""
    opening = tomli_w.dumps({"game": game}).encode() if game else b""
    packs = [bytearray(opening)]
    for kind, data in entries:
        figures = {name: value for name, value in data.items() if name != "key"}
        text = b"\n" + tomli_w.dumps({kind: {data["key"]: figures}}).encode()
        if len(packs[-1]) + len(text) > most_bytes:
            packs.append(bytearray(opening))
        packs[-1] += text
    return [bytes(pack) for pack in packs]
