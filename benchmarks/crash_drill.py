"""Kills the real bot at random moments while many tables play, and checks the database after each kill.

SIGKILL tests the program's ordering and SQLite's recovery. It does not test the disk, as a power cut would.
"""

import argparse
import asyncio
import json
import os
import random
import re
import signal
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

from benchmarks.crash_check import audit
from benchmarks.crash_party import Party
from benchmarks.drilled_bot import MEANT, PID
from bot.core.play import GAMES
from bot.startup import document_versions
from tests.fake_discord import LOADING, FakeDiscord, Reply
from tests.fake_discord.model import AUTOCOMPLETE
from tests.faults.hosting import eventually

ROOT = Path(__file__).parent.parent
TABLES = 6
LONGEST_PLAY = 0.5  # seconds from a round's first answer to its kill
# Python's own complaint, from a worker whose bot was killed while starting it
ORPHANED_WORKER = re.compile(r'Traceback.*\n  File "<string>".*\n.* in spawn_main\n(?:  .*\n)+EOFError')
KILLS_A_DATABASE = 25  # each check reads all of it, so one that kept growing would soon take most of the time


@dataclass
class Tally:
    rounds: int = 0
    answered: Counter[str] = field(default_factory=Counter)  # actions that wrote and were answered, by command
    in_flight: int = 0
    kills_in_flight: int = 0
    committed_unanswered: int = 0
    multi_document: int = 0
    kinds: set[str] = field(default_factory=set)
    stumbles: Counter[str] = field(default_factory=Counter)  # moves that the random player could not make
    failures: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        figures = {
            "kills": self.rounds,
            "actions that wrote and were answered": self.answered.total(),
            "events that wrote several documents": self.multi_document,
            "kills with actions in flight": self.kills_in_flight,
            "actions in flight at a kill": self.in_flight,
            "  of which committed, reply lost": self.committed_unanswered,
            "failures": len(self.failures),
        }
        lines = [f"{name:40}{figure:>7}" for name, figure in figures.items()]
        lines.append("answered: " + ", ".join(f"{what} {n}" for what, n in self.answered.most_common()))
        lines.append("documents written: " + ", ".join(sorted(self.kinds)))
        lines += [f"move not made, {n} times: {why}" for why, n in self.stumbles.most_common(10)]
        return "\n".join([*lines, *self.failures])


class _NotingDiscord(FakeDiscord):
    """Keeps each command, click and form that it sends."""

    def __init__(self) -> None:
        super().__init__(None)
        self.sent: list[Reply] = []

    async def _deliver(self, reply: Reply) -> bool:
        delivered = await super()._deliver(reply)
        if delivered and json.loads(reply.event)["type"] != AUTOCOMPLETE:
            self.sent.append(reply)
        return delivered


def _what(reply: Reply) -> str:
    name = json.loads(reply.event)["data"].get("name")
    return f"/{name}" if name else "a control"


def _answer(reply: Reply) -> list:
    """The messages that the bot sent once it had acted, without a mere acknowledgement."""
    if reply.callback in (4, 5, 7) and not reply.message["flags"] & LOADING:
        return [reply.message, *reply.followups]
    return reply.followups


class Series:
    """Kills on one database: each bot starts from what the last one left."""

    def __init__(self, fake: _NotingDiscord, folder: Path, tally: Tally, chance: random.Random) -> None:
        self._fake, self._folder, self._tally, self._chance = fake, folder, tally, chance
        self._answered: set[int] = set()
        self._multi_document = 0
        self._parties = [
            Party(fake, folder, game, number, chance.getrandbits(32))
            for number, game in zip(range(TABLES), cycle(sorted(GAMES)), strict=False)
        ]
        (folder / "served").mkdir(parents=True)
        (folder / "dice").touch()

    async def round(self) -> list[str]:
        """Returns its faults."""
        self._fake.sent.clear()
        stop, playing = asyncio.Event(), []
        try:
            await self._start()
            with self._fake.may_go_unanswered():
                playing = [asyncio.create_task(self._play(party, stop)) for party in self._parties]
            alive = await self._fake.until(lambda: any(reply.callback for reply in self._fake.sent), 30)
            await asyncio.sleep(self._chance.uniform(0, LONGEST_PLAY))
        finally:
            stop.set()
            await self._kill()
        for task in playing:
            task.cancel()
        await asyncio.wait(playing)
        faults = [] if alive else ["the bot answered nothing after its restart"]
        log = (self._folder / "log").read_text()
        if "Traceback" in ORPHANED_WORKER.sub("", log):
            faults.append(log)
        return faults + self._check()

    async def _start(self) -> None:
        if self._fake.process:
            self._fake.process.send_signal(signal.SIGUSR1)
            await self._fake.until(lambda: self._fake.connected, 30)
            return
        env = {"CUBILETE_DATABASE": str(self._folder / "cubilete.db"), "DICE_SEED": str(self._chance.getrandbits(32))}
        with (self._folder / "log").open("w") as log:
            await self._fake.start_bot("-m", "benchmarks.drilled_bot", env=env, cwd=ROOT, output=log)

    async def _kill(self) -> None:
        pid = self._folder / PID
        if pid.exists():
            os.kill(int(pid.read_text()), signal.SIGKILL)
        await eventually(lambda: not pid.exists() and not self._fake.connected)

    async def _play(self, party: Party, stop: asyncio.Event) -> None:
        while not stop.is_set():
            try:
                await party.step()
            except Exception as error:
                if not stop.is_set():
                    self._tally.stumbles[repr(error)[:150]] += 1
                await asyncio.sleep(0)

    def _check(self) -> list[str]:
        tally, in_flight = self._tally, set()
        meant = set(map(int, (self._folder / MEANT).read_text().split()))
        for reply in self._fake.sent:
            interaction = int(reply.id)
            if not _answer(reply) and not reply.modal:
                in_flight.add(interaction)
            elif interaction in meant:
                self._answered.add(interaction)
                tally.answered[_what(reply)] += 1
        found = audit(self._folder / "cubilete.db", self._answered)
        tally.in_flight += len(in_flight)
        tally.kills_in_flight += bool(in_flight)
        tally.committed_unanswered += len(in_flight & found.interactions)
        tally.multi_document += found.multi_document - self._multi_document
        tally.kinds |= found.kinds
        self._multi_document = found.multi_document
        return found.faults


async def drill(folder: Path, rounds: int, seed: int = 0) -> Tally:
    """The seed fixes the moves, the dice and the moments chosen, though not how far the bot has got by then."""
    document_versions()
    tally, chance = Tally(), random.Random(seed)
    while tally.rounds < rounds:
        async with _NotingDiscord() as fake:
            series = Series(fake, folder / f"from-{tally.rounds + 1}", tally, chance)
            for _ in range(min(KILLS_A_DATABASE, rounds - tally.rounds)):
                tally.rounds += 1
                if faults := await series.round():
                    tally.failures += [f"kill {tally.rounds}: {each}" for each in faults]
                    break  # which leaves that database as it is, to look into
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder in which to leave the databases")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tally = asyncio.run(drill(arguments.keep or Path(scratch), arguments.kills, arguments.seed))
    print(tally)
    return bool(tally.failures)


if __name__ == "__main__":
    sys.exit(main())
