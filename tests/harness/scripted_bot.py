"""The real bot with its dice read from a file, which notes each interaction once it has finished answering."""

import asyncio
import logging
import os
from pathlib import Path

from bot.config import Settings
from bot.discord_io.client import run_bot
from bot.discord_io.router import Router
from tests.scripted import ScriptedDice, SeededDice


class FileDice:
    def __init__(self, path):
        self._path = path

    def roll(self, sides):
        script = ScriptedDice(*map(int, self._path.read_text().split()))
        face = script.roll(sides)
        self._path.write_text(" ".join(map(str, script.faces)))
        return face


def main():
    settings, serve = Settings(), Router.serve
    folder = Path(settings.database).parent

    async def serve_and_note(self, interaction, *arguments):
        await serve(self, interaction, *arguments)
        (folder / "served" / str(interaction.id)).touch()

    Router.serve = serve_and_note
    logging.basicConfig(level=logging.WARNING)
    seed = os.environ.get("DICE_SEED")
    asyncio.run(run_bot(settings, SeededDice(int(seed)) if seed else FileDice(folder / "dice")))


if __name__ == "__main__":
    main()
