"""Reads a command as Discord shows it, such as `/roll what:2d6+1 luck:2`, in either language."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.core.content import Json
from bot.core.ui import Named, T, exactly, join, match, refuse, whole
from bot.discord_io import tree
from bot.features.help.command_names import subcommands
from bot.i18n import LANGUAGES, Language, translate
from bot.words import fold

STRING, INTEGER, BOOLEAN, USER, ATTACHMENT = 3, 4, 5, 6, 11  # Discord's types of option
_OPTION = re.compile(r"(?:^|\s)([\w-]+):")


@dataclass(frozen=True)
class Line:
    """A typed command: its path in the tree, its node there, and the text of each option."""

    path: tuple[str, ...]
    node: Json
    typed: dict[str, str]  # by the option's English name, in the order typed

    def option(self, name: str) -> Json:
        options: list[Json] = self.node["options"]
        return next(option for option in options if option["name"] == name)


def named(nodes: Sequence[Json]) -> list[Named[Json]]:
    """List commands, options or choices under their names in every language."""
    return [
        Named(node, name)
        for node in nodes
        for name in dict.fromkeys([node["name"], *node["name_localizations"].values()])
    ]


def wording(node: Json, part: str, language: Language) -> str:
    """Return the `name` or the `description` of a command, an option or a choice."""
    return str(node[f"{part}_localizations"]["es-ES"] if language == "es" else node[part])


def read_line(text: str, tree: Sequence[Json]) -> Line:
    """Read a typed command. Text before any `option:` belongs to the first option, so `/roll 2d6` works too."""
    rest, nodes = text.strip().removeprefix("/"), tree
    path: tuple[str, ...] = ()
    node: Json = {}
    while nodes:
        word, _, rest = rest.lstrip().partition(" ")
        node = match(word, named(nodes), "line-unknown-command")
        path, nodes = (*path, node["name"]), subcommands(node)
    options = node.get("options", [])
    marks = [
        (found, option.value["name"])
        for found in _OPTION.finditer(rest)
        if (option := exactly(found[1], named(options)))
    ]
    ends = [*(found.start() for found, _ in marks), len(rest)]
    typed = {name: rest[found.end() : end].strip() for (found, name), end in zip(marks, ends[1:], strict=True)}
    if bare := rest[: ends[0]].strip():
        typed = _unnamed(bare, [option for option in options if option["name"] not in typed]) | typed
    return Line(path, node, typed)


def _unnamed(bare: str, free: Sequence[Json]) -> dict[str, str]:
    """Give unnamed text to the first free option, less one word from its end for each other required option."""
    if not free:
        raise refuse("line-stray", typed=bare[:100])
    first, *others = free
    names = [first["name"], *(option["name"] for option in others if option.get("required"))]
    return dict(zip(names, bare.rsplit(maxsplit=len(names) - 1), strict=False))


def require_complete(line: Line, language: Language) -> None:
    missing = [o for o in line.node.get("options", []) if o.get("required") and not line.typed.get(o["name"])]
    if missing:
        raise refuse("line-missing", options=join(wording(option, "name", language) for option in missing))


def simple_value(option: Json, typed: str) -> str | int | bool:
    """Convert an option's text, with the checks that Discord's own client makes before it sends a command."""
    if choices := option.get("choices"):
        by_value = next((choice for choice in choices if fold(str(choice["value"])) == fold(typed)), None)
        value: str | int = (by_value or match(typed, named(choices), "line-unknown-choice"))["value"]
        return value
    if option["type"] == INTEGER:
        return whole(typed, option["name"], option.get("min_value", -(10**9)), option.get("max_value", 10**9))
    if option["type"] == BOOLEAN:
        return match(typed, [Named(True, T("yes")), Named(False, T("no"))], "line-unknown-choice")
    return typed


def file_at(typed: str) -> Path:
    """Return the path that was typed, or refuse it unless it is that of a file that can be read."""
    with suppress(OSError, RuntimeError, ValueError):  # a name that is too long, or a `~name` that is no user's
        path = Path(typed.strip("\"'")).expanduser()
        if path.is_file() and os.access(path, os.R_OK):
            return path
    raise refuse("line-no-file", typed=typed[:200])


# The terminal's own commands, shaped like the bot's so that one reader and one completer serve both

OWN = {"player": "name", "channel": "name", "language": "language", "buttons": "", "keys": "", "cancel": "", "quit": ""}


def _worded(part: str, key: str) -> Json:
    return {part: translate(key, "en"), f"{part}_localizations": {"es-ES": translate(key, "es")}}


def _node(key: str) -> Json:
    return _worded("name", key) | _worded("description", f"{key}.about")


def _option(name: str) -> Json:
    option = _node(f"play-opt-{name}") | {"type": STRING}
    if name == "language":
        choices = [_worded("name", f"language-{each}") | {"value": each} for each in LANGUAGES]
        option |= {"required": True, "choices": choices}
    return option


@cache
def whole_tree() -> list[Json]:
    """Return the bot's commands and the terminal's own."""
    own = [_node(f"play-cmd-{name}") | {"options": [_option(option)] if option else []} for name, option in OWN.items()]
    return [*tree.described(), *own]
