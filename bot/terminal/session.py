"""Runs the real cogs and engine for a caller who is not on Discord."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

from discord import Interaction

from bot.core.content import Json
from bot.core.state import DISCORD_EPOCH, Caller
from bot.core.ui import Answer
from bot.discord_io import arguments, tree
from bot.discord_io.calls import Choices
from bot.engine.engine import Engine
from bot.engine.errors import Job, guarded, typed_in
from bot.engine.messages import Message, ShownEntry, ShownForm
from bot.terminal.lines import ATTACHMENT, USER, Line, file_at, read_line, require_complete, simple_value


@dataclass(frozen=True)
class _User:
    id: int
    bot: bool = False


@dataclass(frozen=True)
class _Attachment:
    path: Path

    @property
    def filename(self) -> str:
        return self.path.name

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    async def read(self) -> bytes:
        return self.path.read_bytes()


@dataclass
class _LocalInteraction:
    """Stands in for as much of an interaction, and of its client, as `discord_io.calls` uses."""

    engine: Engine
    who: Caller
    namespace: list[tuple[str, str]] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)

    @property
    def client(self) -> "_LocalInteraction":
        return self

    def caller(self, _: Interaction) -> Caller:
        return self.who

    async def serve(self, _: Interaction, job: Job) -> None:
        self.messages = await job(self.engine, self.who)


def _command(path: tuple[str, ...]) -> arguments.Command:
    found: Any = next(command for command in tree.top_commands() if command.name == path[0])
    for name in path[1:]:
        found = found.get_command(name)
    return cast(arguments.Command, found)


class LocalSession:
    """Runs commands, clicks and autocomplete through the cogs, and returns their messages."""

    def __init__(self, engine: Engine, find_user: Callable[[str], int]) -> None:
        """`find_user` turns the text of a user option into an id, or refuses."""
        self.engine = engine
        self._find_user = find_user
        self._last_id = 0
        self._forms: dict[int, ShownForm] = {}  # the last that each user was shown

    def _stamped(self, caller: Caller) -> Caller:
        """Give the caller an interaction id as Discord makes them, since history and revisions are ordered by it."""
        self._last_id = max(self._last_id + 1, (time.time_ns() // 10**6 - DISCORD_EPOCH) << 22)
        return replace(caller, interaction=self._last_id)

    async def command(self, caller: Caller, text: str) -> list[Message]:
        async def job(_: Engine, who: Caller) -> list[Message]:
            return await self._invoke(who, read_line(text, tree.described()))

        return await self._run(caller, job)

    async def _run(self, caller: Caller, job: Job, typed: tuple[str, ...] = ()) -> list[Message]:
        messages = await guarded(self.engine, self._stamped(caller), job, typed)
        if form := messages[0].form:
            self._forms[caller.user] = form
        return messages

    async def _without_labels(
        self, caller: Caller, command: arguments.Command, typed: Mapping[str, str], focused: str = ""
    ) -> dict[str, str]:
        """Turn any autocomplete label among the options back into its value."""
        values = await arguments.values_of_labels(self.engine, caller, command, typed, focused)
        return {option: str(values.get(option, text)) for option, text in typed.items()}

    async def _invoke(self, caller: Caller, line: Line) -> list[Message]:
        require_complete(line, caller.language)
        command = _command(line.path)
        given = await self._without_labels(caller, command, line.typed)
        values = {
            each.name: self._value(line.option(each.display_name), typed)
            for each in command.parameters
            if (typed := given.get(each.display_name))
        }
        interaction = _LocalInteraction(self.engine, replace(caller, typed=arguments.free_text(command, given)))
        await cast(Any, command.callback)(command.binding, interaction, **values)
        return interaction.messages

    def _value(self, option: Json, typed: str) -> object:
        if option["type"] == USER:
            return _User(self._find_user(typed))
        if option["type"] == ATTACHMENT:
            return _Attachment(file_at(typed))
        return simple_value(option, typed)

    async def click(self, caller: Caller, custom_id: str, answer: Answer) -> list[Message]:
        caller = replace(caller, typed=self._written(caller, answer))
        return await self._run(caller, lambda engine, who: engine.click(who, custom_id, answer), typed_in(answer))

    def _written(self, caller: Caller, answer: Answer) -> tuple[str, ...]:
        """Return the texts of a form's boxes, without what was picked in its menus."""
        form = self._forms.get(caller.user)
        if not (form and answer.fields):
            return ()
        boxes = [each.custom_id for each in form.inputs if isinstance(each, ShownEntry)]
        return tuple(text for box in boxes for text in answer.fields.get(box, ()))

    async def complete(self, caller: Caller, path: tuple[str, ...], option: str, typed: Mapping[str, str]) -> Choices:
        """Return what Discord would suggest for `option`, given everything typed so far."""
        command, caller = _command(path), self._stamped(caller)
        complete = arguments.completer_of(command, option)
        if complete is None:
            return []
        given = await self._without_labels(caller, command, typed, option)
        interaction = _LocalInteraction(self.engine, caller, list(given.items()))
        return await complete(cast(Interaction, interaction), given.get(option, ""))
