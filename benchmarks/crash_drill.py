"""Kills the real bot at random moments while many tables play, and checks the database after each kill.

    python -m benchmarks.crash_drill [rounds]

SIGKILL tests the program's ordering and SQLite's recovery. It does not test the disk, as a power cut would.
"""

import asyncio
import random
import signal
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.crash_check import audit
from tests.fake_discord import FakeDiscord, Json, Reply, Who
from tests.fake_discord.model import EPHEMERAL

ROOT = Path(__file__).parent.parent
TABLES = 12
LONGEST_PLAY = 0.6  # seconds from a round's first answer to its kill
WRITING_CLICKS = ("aq.attack", "decide")


@dataclass
class Tally:
    rounds: int = 0
    answered: set[int] = field(default_factory=set)  # actions that a table was shown as done
    unanswered: set[int] = field(default_factory=set)
    kills_in_flight: int = 0
    committed_unanswered: int = 0
    multi_document: int = 0
    failures: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        figures = {
            "rounds": self.rounds,
            "actions answered as done": len(self.answered),
            "events that wrote several documents": self.multi_document,
            "kills with actions in flight": self.kills_in_flight,
            "actions in flight at a kill": len(self.unanswered),
            "  of which committed, reply lost": self.committed_unanswered,
            "failures": len(self.failures),
        }
        return "\n".join([*(f"{name:40}{figure:>7}" for name, figure in figures.items()), *self.failures])


class Party:
    """Two Aquelarre players at one table, who fight, end chapters, undo and roll, one action after another."""

    def __init__(self, fake: FakeDiscord, number: int, tally: Tally) -> None:
        self._fake, self._tally, self._random = fake, tally, random.Random(number)
        self._players = [Who(1000 + number * 2 + seat, 2000 + number % 3, 3000 + number) for seat in (0, 1)]
        self._seated: set[Who] = set()
        self._buttons: list[tuple[Json, str]] = []

    async def play(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            reply, writes = await self._move(self._random.choice(self._players))
            if reply.callback == 6:  # only acknowledged: the answer comes as a follow-up
                await self._fake.until(lambda reply=reply: reply.followups or stop.is_set(), 10)
                shown = reply.followups
            else:
                shown = [reply.message, *reply.followups] if reply.message and reply.callback in (4, 7) else []
            if not reply.callback or (reply.callback == 6 and not shown):
                self._tally.unanswered.add(int(reply.id))
            elif shown and not shown[0]["flags"] & EPHEMERAL:
                self._buttons = _writing_buttons(shown) or self._buttons
                if writes:
                    self._tally.answered.add(int(reply.id))

    async def _move(self, who: Who) -> tuple[Reply, bool]:
        """Also says whether a public answer to it means that something was written."""
        slash, luck = self._fake.slash, self._random.random()
        if who not in self._seated or luck < 0.03:  # now and then, in place of the dead
            if who in self._seated:
                await self._delete_sheet(who)
            self._seated.add(who)
            return await slash("sheet new", who, system="aquelarre", quick=True), True
        if luck < 0.85 and self._buttons:
            return await self._fake.click(*self._buttons.pop(self._random.randrange(len(self._buttons))), who), True
        if luck < 0.3:
            return await slash("combat show", who), False
        if luck < 0.5:
            form = await slash("combat add", who)
            foe = {"name": "Bandido", "destreza": "7", "resistencia": "20"}
            return (await self._fake.submit(form, foe) if form.modal and self._fake.connected else form), True
        name, options = self._random.choice(
            [
                ("aquelarre chapter", {"experience": 1}),
                ("roll", {"what": "Destreza", "luck": 1}),
                ("roll", {"what": "2d6"}),
                ("undo", {}),
            ]
        )
        return await slash(name, who, **options), True

    async def _delete_sheet(self, who: Who) -> None:
        question = (await self._fake.slash("sheet delete", who)).message
        if question and question["components"]:
            await self._fake.click(question, question["components"][0]["components"][0]["custom_id"], who)


def _writing_buttons(messages: list[Json]) -> list[tuple[Json, str]]:
    """Each with a copy of its message, which the bot may since have stripped of them."""
    return [
        (dict(message), part["custom_id"])
        for message in messages
        for row in message["components"]
        for part in row["components"]
        if part["custom_id"].partition(":")[0] in WRITING_CLICKS and part["type"] == 2
    ]


async def _round(fake: FakeDiscord, parties: list[Party], tally: Tally, seconds: float) -> None:
    stop, answered, unanswered = asyncio.Event(), len(tally.answered), len(tally.unanswered)
    with fake.may_go_unanswered():
        playing = [asyncio.create_task(party.play(stop)) for party in parties]
    if not await fake.until(lambda: len(tally.answered) > answered, 30):
        tally.failures.append(f"round {tally.rounds}: the bot answered nothing after its restart")
    await asyncio.sleep(seconds)
    stop.set()
    await fake.stop_bot(signal.SIGKILL)
    await asyncio.gather(*playing)
    tally.kills_in_flight += len(tally.unanswered) > unanswered


async def drill(folder: Path, rounds: int) -> Tally:
    """One database throughout: each bot starts from what the last kill left."""
    database, log, tally, moments = folder / "cubilete.db", folder / "log", Tally(), random.Random(0)
    async with FakeDiscord(None) as fake:
        parties = [Party(fake, number, tally) for number in range(TABLES)]
        while tally.rounds < rounds and not tally.failures:
            tally.rounds += 1
            with log.open("w") as output:
                await fake.start_bot("-m", "bot", env={"CUBILETE_DATABASE": str(database)}, cwd=ROOT, output=output)
            await _round(fake, parties, tally, moments.uniform(0, LONGEST_PLAY))
            found = audit(database, tally.answered)
            tally.committed_unanswered = len(tally.unanswered & found.interactions)
            tally.multi_document = found.multi_document
            crashes = [text] if "Traceback" in (text := log.read_text()) else []
            tally.failures += [f"round {tally.rounds}: {each}" for each in found.faults + crashes]
    return tally


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(drill(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200))
    print(tally)
    return bool(tally.failures)


if __name__ == "__main__":
    sys.exit(main())
