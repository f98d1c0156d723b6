"""Rate and memory through the fake Discord, beside a bare bot: `python -m benchmarks.load [database folder]`."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

import psutil

from bot.store.schema import read_only
from bot.systems import load_games
from tests.fake_discord import FakeDiscord, Who

IN_FLIGHT = 25
BATCH = 2_000
BATCHES = 15  # memory is read after 10,000, 20,000 and 30,000 commands
PLAYERS = [Who(user=1_000 + n, channel=2_000 + n // 5, locale="es-ES") for n in range(IN_FLIGHT)]


@asynccontextmanager
async def running(module: str, database: Path) -> AsyncIterator[FakeDiscord]:
    async with FakeDiscord(None, places=PLAYERS) as fake:
        await fake.start_bot("-m", module, env={"CUBILETE_DATABASE": str(database)}, output=subprocess.DEVNULL)
        yield fake
        assert not fake.violations, fake.violations[:3]


async def rate(fake: FakeDiscord) -> float:
    async def play(who: Who) -> None:
        for turn in range(BATCH // IN_FLIGHT):
            reply = await fake.slash("roll", who, what=f"2d6+{turn}")
            assert not reply.ephemeral

    start = time.perf_counter()
    await asyncio.gather(*map(play, PLAYERS))
    return BATCH / (time.perf_counter() - start)


def megabytes(fake: FakeDiscord) -> float:
    return float(psutil.Process(fake.process.pid).memory_info().rss) / 2**20


async def main(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        bare, ours = [
            await stack.enter_async_context(running(m, folder / "load.db")) for m in ("benchmarks.bare_bot", "bot")
        ]
        games = load_games()
        for who in PLAYERS:  # five tables of five, every game in play
            await ours.slash("sheet new", who, system=games[who.channel % len(games)].id, quick=True)
        rates = []
        for batch in range(1, BATCHES + 1):
            rates.append((await rate(ours), await rate(bare)))  # by turns, so that both see the same machine
            if batch * BATCH % 10_000 == 0:
                mine, theirs = megabytes(ours), megabytes(bare)
                print(f"memory after {batch * BATCH:,}: {mine:.1f} MB beside {theirs:.1f} MB = {mine / theirs:.2f}×")
        mine, theirs = (statistics.median(each) for each in zip(*rates, strict=True))
        print(f"/roll: {mine:,.0f}/s beside {theirs:,.0f}/s = {mine / theirs:.2f}× (medians of {BATCHES} batches)")
        with closing(read_only(folder / "load.db")) as connection:
            stored = connection.execute("SELECT count(*) FROM events WHERE typed_roll != ''").fetchone()[0]
        assert stored == BATCH * BATCHES, stored


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        asyncio.run(main(Path(scratch)))
