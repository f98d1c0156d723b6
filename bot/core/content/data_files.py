"""Reads a game's rule tables."""

import tomllib
from importlib.resources import files
from typing import Any


def rule_table(game: str, name: str) -> dict[str, Any]:
    """The contents of `data/<game>/<name>.toml`."""
    return tomllib.loads((files("data") / game / f"{name}.toml").read_text(encoding="utf-8"))


def shipped_packs(game: str, kind: str = "") -> list[str]:
    """The text of each `.toml` in `data/<game>/catalogue/`, or in that kind's folder there, in the order of names."""
    folder = files("data") / game / "catalogue"
    if kind:
        folder = folder / kind
    if not folder.is_dir():
        return []
    packs = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in packs]
