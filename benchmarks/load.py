"""Rates and memory through the fake Discord, beside a bare bot: `python -m benchmarks.load --help`."""

import argparse
import asyncio
import statistics
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeAlias

import psutil

from bot.store.schema import read_only
from tests.fake_discord import FakeDiscord, Reply, Who

IN_FLIGHT = 25
SEATS = 5
TURNS = 20  # of each player in one round
FEW_TURNS = 3  # likewise, where every turn needs a new table
TARGET_GAME = "dungeon_world"
MEMORY_TARGET = 2.5
ACKNOWLEDGED = 6  # the callback of a click whose answer comes as a follow-up

Move: TypeAlias = Callable[[], Awaitable[Reply]]
_ids = count(10_000)


class Game(NamedTuple):
    id: str
    check: str
    foe: dict[str, str]  # what the form of /combat add is given


GAMES = [
    Game("dungeon_world", "Discernir la realidad", {"name": "Ogro", "hp": "30"}),
    Game("aquelarre", "Destreza", {"name": "Ogro", "destreza": "7", "resistencia": "30"}),
    Game("sketchthulhu", "Mente", {"name": "Ogro", "cuerpo": "30", "mente": "5", "weapon": "unarmed"}),
]


def newcomer(channel: int | None = None) -> Who:
    return Who(user=next(_ids), channel=channel or next(_ids), locale="es-ES")


async def done(fake: FakeDiscord, move: Awaitable[Reply]) -> Reply:
    """Waits for the answer itself. A refusal is quick, and must not be counted."""
    reply = await move
    if not reply.choices:
        answer = await fake.answer(reply) if reply.callback == ACKNOWLEDGED else reply.message
        assert "⛔" not in str(answer["embeds"]), answer
    return reply


def first_button(fake: FakeDiscord, reply: Reply) -> Move:
    tracker = [reply.message, *reply.followups][-1]
    button = next(part for row in tracker["components"] for part in row["components"] if part["type"] == 2)
    return partial(fake.click, tracker, button["custom_id"], reply.who)


class Bare:
    """Gives the bare bot the nearest thing to each move."""

    def __init__(self, fake: FakeDiscord) -> None:
        self.fake = fake

    async def roll(self, who: Who) -> Move:
        return partial(self.fake.slash, "roll", who, what=f"2d6+{next(_ids) % 100}")

    async def suggest(self, who: Who) -> Move:
        return partial(self.fake.autocomplete, "roll", "what", "", who)

    async def fight(self, who: Who) -> Move:
        return first_button(self.fake, await self.fake.slash("fight", who))

    check = change = roll
    suggest_anew = suggest_changed = suggest


class Playing:
    """Each method makes ready one move of a player's, which is then timed."""

    def __init__(self, fake: FakeDiscord, game: Game) -> None:
        self.fake, self.game = fake, game

    async def seat(self, who: Who) -> Who:
        await done(self.fake, self.fake.slash("sheet new", who, system=self.game.id, quick=True))
        await done(self.fake, self.fake.slash("sheet note", who, text="Nota"))
        return who

    async def roll(self, who: Who) -> Move:
        return partial(self.fake.slash, "roll", who, what=f"2d6+{next(_ids) % 100}")

    async def check(self, who: Who) -> Move:
        """A failed check may leave a question or experience behind, so these would pile up on one sheet."""
        return partial(self.fake.slash, "roll", await self.seat(newcomer()), what=self.game.check)

    async def change(self, who: Who) -> Move:
        return partial(self.fake.slash, "sheet note", who, text=f"Nota {next(_ids)}", remove=1)

    async def suggest(self, who: Who) -> Move:
        return partial(self.fake.autocomplete, "roll", "what", "", who)

    async def suggest_changed(self, who: Who) -> Move:
        """The list is made again, and only the chances of checks that are as they were come from a cache."""
        player = await self.seat(newcomer())
        suggest, change = await self.suggest(player), await self.change(player)
        await done(self.fake, suggest())
        await done(self.fake, change())
        return suggest

    async def suggest_anew(self, who: Who) -> Move:
        """No chance of a new sheet is cached: the worst that a change to a sheet can bring."""
        return await self.suggest(await self.seat(newcomer()))

    async def fight(self, who: Who) -> Move:
        fighter = await self.seat(newcomer())
        form = await self.fake.slash("combat add", fighter)
        return first_button(self.fake, await done(self.fake, self.fake.submit(form, self.game.foe)))


class Measure(NamedTuple):
    title: str
    move: str  # a method of Bare and of Playing
    turns: int
    target: float | None = None


MEASURES = [
    Measure("plain roll", "roll", TURNS, 0.35),
    Measure("change to a sheet", "change", TURNS, 0.33),
    Measure("autocomplete", "suggest", TURNS, 0.15),
    Measure("  after a change", "suggest_changed", FEW_TURNS, 0.12),
    Measure("  with nothing cached", "suggest_anew", FEW_TURNS),
    Measure("named check", "check", FEW_TURNS, 0.17),
    Measure("fight click", "fight", FEW_TURNS, 0.17),
]


async def rate(bot: Bare | Playing, measure: Measure, players: list[Who]) -> tuple[float, float]:
    """Moves a second, and the bot's milliseconds of CPU for each. Every player has one move in flight."""
    prepare = getattr(bot, measure.move)

    async def plan(who: Who) -> list[Move]:
        return [await prepare(who) for _ in range(measure.turns)]

    async def play(moves: list[Move]) -> None:
        for move in moves:
            await done(bot.fake, move())

    plans = await asyncio.gather(*map(plan, players))
    process = psutil.Process(bot.fake.process.pid)
    start, used = time.perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*map(play, plans))
    seconds, cpu = time.perf_counter() - start, sum(process.cpu_times()[:2]) - used
    moves = measure.turns * len(players)
    return moves / seconds, 1000 * cpu / moves


async def report(ours: Playing, bare: Bare, rounds: int) -> None:
    tables = [next(_ids) for _ in range(IN_FLIGHT // SEATS)]
    players = [await ours.seat(newcomer(table)) for table in tables for _ in range(SEATS)]
    print(f"\n{ours.game.id:24}{'a second':>9}{'bare':>7}{'ratio':>7}{'CPU ms':>8}{'bare':>6}  target")
    for measure in MEASURES:
        # By turns, so that both see the same machine.
        taken = [(*await rate(ours, measure, players), *await rate(bare, measure, players)) for _ in range(rounds)]
        mine, my_cpu, theirs, their_cpu = zip(*taken, strict=True)
        ratio = statistics.median(mine) / statistics.median(theirs)
        line = f"{measure.title:24}{statistics.median(mine):9,.0f}{statistics.median(theirs):7,.0f}{ratio:7.2f}"
        line += f"{statistics.mean(my_cpu):8.2f}{statistics.mean(their_cpu):6.2f}"
        if measure.target and ours.game.id == TARGET_GAME:
            line += f"  {measure.target}: {'met' if ratio >= measure.target else 'MISSED'}"
        print(line)
    my_memory, their_memory = megabytes(ours.fake), megabytes(bare.fake)
    ratio = my_memory / their_memory
    verdict = "met" if ratio <= MEMORY_TARGET else "MISSED"
    print(f"{'memory so far, MB':24}{my_memory:9.1f}{their_memory:7.1f}{ratio:7.2f}{'':16}{MEMORY_TARGET}: {verdict}")


def megabytes(fake: FakeDiscord) -> float:
    return float(psutil.Process(fake.process.pid).memory_info().rss) / 2**20


def with_bytecode(folder: Path) -> dict[str, str]:
    """The environment in which a bot keeps its compiled modules, as an installed one has them."""
    return {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}


@asynccontextmanager
async def running(module: str, database: Path) -> AsyncIterator[FakeDiscord]:
    async with FakeDiscord(None) as fake:
        env = with_bytecode(database.parent) | {"CUBILETE_DATABASE": str(database)}
        for _ in range(2):  # the first start compiles, which leaves memory behind
            await fake.start_bot("-m", module, env=env, output=subprocess.DEVNULL)
        yield fake
        assert not fake.violations, fake.violations[:3]


async def main(database: Path, games: list[Game], rounds: int) -> None:
    async with running("benchmarks.bare_bot", database) as bare, running("bot", database) as ours:
        for game in games:
            await report(Playing(ours, game), Bare(bare), rounds)
        with closing(read_only(database)) as connection:
            [stored] = connection.execute("SELECT count(*) FROM events WHERE typed_roll LIKE '2d6+%'").fetchone()
    assert stored == len(games) * rounds * TURNS * IN_FLIGHT, stored


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", help="where to put the database, to try another disk")
    parser.add_argument("--rounds", type=int, default=15, help="fewer make a shorter and rougher run")
    parser.add_argument("--game", choices=[game.id for game in GAMES], help="only this one")
    arguments = parser.parse_args()
    chosen = [game for game in GAMES if arguments.game in (None, game.id)]
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        asyncio.run(main(Path(scratch) / "load.db", chosen, arguments.rounds))
