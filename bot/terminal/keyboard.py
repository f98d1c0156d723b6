"""Where lines come from: a person at a terminal, or a script on standard input."""

from collections.abc import Iterable
from typing import TypeAlias

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import Completer
from rich.console import Console

from bot.terminal.markdown import literal, printable


class Keyboard:
    """Reads lines from a person at the terminal, with completion."""

    attended = True  # a person is typing

    def __init__(self) -> None:
        self._commands: PromptSession[str] = PromptSession(reserve_space_for_menu=7)
        self._fields: PromptSession[str] = PromptSession()

    async def command(self, prompt: str, completer: Completer) -> str | None:
        """Read a command, or return None when the player leaves."""
        try:
            return await self._commands.prompt_async([("", "\n"), ("bold", printable(prompt))], completer=completer)
        except KeyboardInterrupt:  # drops the line, or leaves if there is none
            return "" if self._commands.default_buffer.text else None
        except EOFError:
            return None

    async def field(self, prompt: str, draft: str = "") -> str | None:
        """Read a form's field, where an empty line is an answer. None dismisses the form."""
        try:
            return await self._fields.prompt_async(printable(prompt), default=draft)
        except (KeyboardInterrupt, EOFError):
            return None


class Script:
    """Reads prepared lines, and echoes each after its prompt. It skips lines that start with `#`."""

    attended = False

    def __init__(self, lines: Iterable[str], console: Console) -> None:
        self._lines = (line for line in map(str.strip, lines) if not line.startswith("#"))
        self._console = console

    async def command(self, prompt: str, completer: Completer) -> str | None:
        return self._echo(f"\n{prompt}", next(filter(None, self._lines), None))

    async def field(self, prompt: str, draft: str = "") -> str | None:
        return self._echo(prompt, next(self._lines, None))

    def _echo(self, prompt: str, line: str | None) -> str | None:
        if line is not None:
            self._console.print(literal(prompt + line, "bold"), soft_wrap=True)
        return line


Lines: TypeAlias = Keyboard | Script
