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


def play(database: Path, language: Language) -> None:
    """Play until the player leaves or the input ends."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    asyncio.run(_play(database, language))


async def _play(database: Path, language: Language) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if sys.stdin.isatty():
        lines: Lines = Keyboard()
    else:
        lines = Script(io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"), console)
    async with open_engine(database, RandomDice()) as engine:
        await Game(engine, lines, console, language).run()
