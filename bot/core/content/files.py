"""Reads files: a game's rule tables and shipped packs, and the text of an upload."""

import math
import tomllib
from importlib.resources import files
from typing import Any

from bot.core.ui import refuse


def rule_table(game: str, name: str) -> dict[str, Any]:
    """Read `data/<game>/<name>.toml`."""
    return tomllib.loads((files("data") / game / f"{name}.toml").read_text(encoding="utf-8"))


def shipped_packs(game: str, kind: str = "") -> list[str]:
    """Read each `.toml` in `data/<game>/catalogue/`, or in that kind's folder there, in the order of their names."""
    folder = files("data") / game / "catalogue"
    if kind:
        folder = folder / kind
    if not folder.is_dir():
        return []
    packs = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in packs]


# Notepad and Word save in these. Given more to choose from, the detector takes Spanish for cp1250 and loses every ñ.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(content: bytes) -> str:
    """Turn an upload into text, with no byte order mark and with Unix line ends. Refuse one that is not text."""
    from charset_normalizer import from_bytes  # here, so that only a process that reads an upload pays its megabyte

    # Take the first encoding that fits. Judged by looks, a few Chinese letters turn UTF-8 into cp1252.
    fitting = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    found = min(fitting, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if found is None or "\0" in str(found):
        raise refuse("file-not-text")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
