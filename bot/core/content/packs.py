"""A pack: one game's entries as TOML. docs/catalogue.md gives the format."""

import tomllib

from pydantic import ValidationError

from bot.core.content.entries import ENTRY_KINDS, Entry
from bot.core.ui.refusal import InvalidField, first_fault, require_known
from bot.core.ui.text import T


def read_pack(text: str) -> list[Entry]:
    """Its entries, in the order written. Raises `InvalidField` at the first that is wrong."""
    pack = tomllib.loads(text)
    game = str(pack.pop("game", ""))
    require_known("game", game, sorted({game for game, _ in ENTRY_KINDS}))
    kinds = {name: kind for (its_game, name), kind in ENTRY_KINDS.items() if its_game == game}
    entries = []
    for name, by_key in pack.items():
        require_known(name, name, kinds)
        if not isinstance(by_key, dict):
            raise InvalidField(name, T("invalid-other"))
        entries += [_entry(kinds[name], key, figures) for key, figures in by_key.items()]
    return entries


def _entry(kind: type[Entry], key: str, figures: object) -> Entry:
    heading = f"{kind.KIND}.{key}"
    if not isinstance(figures, dict):
        raise InvalidField(heading, T("invalid-other"))
    try:
        return kind.model_validate({**figures, "key": key})
    except ValidationError as error:
        raise InvalidField(heading, first_fault(error)) from error
