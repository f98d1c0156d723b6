"""`cubilete play`."""

import asyncio
import io
import sys
from pathlib import Path

from rich.console import Console

from bot.dice import RandomDice
from bot.i18n import Language
from bot.startup import open_engine
from bot.terminal.game import Game
from bot.terminal.keyboard import Keyboard, Lines, Script

INTERRUPTED = 130


def play(database: Path, language: Language) -> int:
    """Play until the player leaves or the input ends. Returns the exit status, or raises `UnusableDatabase`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    console = Console(markup=False, highlight=False, emoji=False)
    try:
        asyncio.run(_play(database, language, console))
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _lines(console: Console) -> Lines:
    if sys.stdin.isatty():
        return Keyboard()
    return Script(io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"), console)


async def _play(database: Path, language: Language, console: Console) -> None:
    async with open_engine(database, RandomDice()) as engine:
        await Game(engine, _lines(console), console, language).run()
