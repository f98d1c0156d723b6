"""Keeps what this version stores, for later ones to open. Once for each release: `python -m tests.released.make`."""

import asyncio
import json
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bot.core.play import HANDLERS
from bot.core.state import KINDS, Sheet, to_json
from bot.engine.db_handlers import DB_HANDLERS
from bot.startup import open_engine
from bot.systems import load_games
from tests.harness.playing import TESTS, Table
from tests.harness.random_player import RandomGroup
from tests.scripted import SeededDice

STEPS = 300


class OneServer(Table):
    """The random player reads `documents` as one table's."""

    def __init__(self, engine, folder, channel, caplog=None):
        super().__init__(engine, folder, caplog)
        self.channel = channel
        for player in self.players.values():
            player.caller = replace(player.caller, channel=channel, server_id=channel)

    async def documents(self, kind):
        return [each for each in await super().documents(kind) if each.table == self.channel]


async def play(scratch, kept):
    async with open_engine(scratch / "cubilete.db", SeededDice(1)) as engine:
        for channel, game in enumerate((game.id for game in load_games()), 300):
            table = OneServer(engine, scratch, channel)
            await table.seat_gm()
            await table.ana.do(f"/sheet new {game} quick:true")
            await RandomGroup(table, game, channel).play(STEPS)
            # Left in mid-play: a draft, a request, a secret roll and a fight.
            check = next(iter((await table.gm.suggestions("/table ask")).values()))
            await table.carla.do(f"/sheet new {game} quick:true")
            await table.carla.do(f"/sheet new {game}")
            await table.gm.do(f"/table ask {check} blind:true")
            await table.carla.do(f"/roll {check} visibility:gm")
            await table.gm.do("/combat start")
            fullest = max(map(to_json, await table.documents(Sheet)), key=len)
            (kept / f"{game}.json").write_bytes(fullest)
    names = {"handlers": sorted([*HANDLERS, *DB_HANDLERS]), "kinds": sorted(KINDS)}
    (kept / "names.toml").write_text("".join(f"{key} = {json.dumps(each, indent=2)}\n" for key, each in names.items()))


if __name__ == "__main__":
    version = tomllib.loads((TESTS.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    (kept := Path(__file__).with_name(version)).mkdir()  # never over a version that was released
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(play(Path(scratch), kept))
        with closing(sqlite3.connect(Path(scratch) / "cubilete.db")) as connection:
            connection.execute("VACUUM INTO ?", (str(kept / "cubilete.db"),))
