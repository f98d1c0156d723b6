"""Reads a game's rule tables."""

import tomllib
from importlib.resources import files
from typing import Any


def rule_table(game: str, name: str) -> dict[str, Any]:
    """The contents of `data/<game>/<name>.toml`."""
    return tomllib.loads((files("data") / game / f"{name}.toml").read_text(encoding="utf-8"))


def shipped_packs(game: str) -> list[str]:
    """The text of each `data/<game>/catalogue/*.toml`, in the order of their names."""
    folder = files("data") / game / "catalogue"
    if not folder.is_dir():
        return []
    packs = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in packs]
