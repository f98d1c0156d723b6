"""Reads a game's rule tables."""

import tomllib
from importlib.resources import files
from typing import Any


def rule_table(game: str, name: str) -> dict[str, Any]:
    """The contents of `data/<game>/<name>.toml`."""
    return tomllib.loads((files("data") / game / f"{name}.toml").read_text(encoding="utf-8"))
