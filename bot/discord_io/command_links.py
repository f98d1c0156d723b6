"""Makes the commands that a reply names clickable.

A message names a command as code, such as `/sheet new`. A user's backticks are always escaped, so no span of code is
theirs. Discord shows a link as it is written and follows it only in English (discord-api-docs, issue 5518), so a
Spanish name stays, with its link beside it.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol, cast

import discord

from bot.core.ui import DESCRIPTION, FIELD_VALUE, MESSAGE_LENGTH, plain, width
from bot.engine.messages import Message
from bot.features.help.command_names import command_name

_ESCAPE_OR_CODE = re.compile(r"\\.|```.*?(?:```|$)|`[^`\n]*`", re.DOTALL)
_DEEPEST = 3  # words in a command's name


class CommandLinks:
    """Turns the names of commands in a message into links."""

    def __init__(self, ids: Mapping[tuple[str, ...], str]) -> None:
        """`ids` has each command that can be run, by its path, with the id that Discord gave its top command."""
        self._english = {f"/{' '.join(path)}": f"</{' '.join(path)}:{key}>" for path, key in ids.items()}
        self._spanish = {plain(command_name(path), "es"): self._english[f"/{' '.join(path)}"] for path in ids}

    def added_to(self, message: Message) -> Message:
        """Link the commands in a message's descriptions and field values, wherever the link fits the limits."""
        room = MESSAGE_LENGTH - sum(panel.size for panel in message.panels)

        def linked(text: str, most: int) -> str:
            nonlocal room
            grown = self._within(text, min(room, most - width(text)))
            room -= width(grown) - width(text)
            return grown

        panels = []
        for panel in message.panels:
            description = linked(panel.description, DESCRIPTION)
            fields = [(name, linked(value, FIELD_VALUE), inline) for name, value, inline in panel.fields]
            panels.append(replace(panel, description=description, fields=fields))
        return replace(message, panels=panels)

    def _within(self, text: str, room: int) -> str:
        def if_it_fits(found: re.Match[str]) -> str:
            nonlocal room
            linked = self._link(found[0])
            growth = width(linked) - width(found[0])
            if growth > room:
                return found[0]
            room -= growth
            return linked

        return _ESCAPE_OR_CODE.sub(if_it_fits, text)

    def _link(self, code: str) -> str:
        if not code.startswith("`/"):
            return code
        words = code.strip("`").split(" ")
        for depth in range(1, _DEEPEST + 1):
            name, options = " ".join(words[:depth]), " ".join(words[depth:]).strip()
            if link := self._english.get(name):
                return f"{link} `{options}`" if options else link
            if name in self._spanish:
                return f"{code} ({self._spanish[name]})"
        return code


class _Linking(Protocol):
    links: CommandLinks


def with_links(client: discord.Client, message: Message) -> Message:
    return cast(_Linking, client).links.added_to(message)
