"""Saves the files that a reply carries."""

import re
from itertools import count
from pathlib import Path

from bot.core.ui import File


def save(file: File, folder: Path) -> Path:
    """Never over another file: `name-2.json` comes after `name.json`."""
    wanted = folder / (re.sub(r"[^\w.-]", "_", file.name).lstrip(".") or "file")
    names = (wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}") for number in count(1))
    path = next(name for name in names if not (name.exists() or name.is_symlink()))
    with path.open("xb") as stream:
        stream.write(file.content)
    return path
