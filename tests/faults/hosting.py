"""A real bot process on the fake Discord, and ways to look at what it showed and stored."""

import asyncio
import itertools
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from tests.fake_discord import EPHEMERAL, LOADING, FakeDiscord, Who

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 30  # seconds before a wait gives up: generous, since no test measures speed


def text(message):
    return "\n".join(f"{each.get('title', '')}\n{each.get('description', '')}" for each in message["embeds"])


def is_private(message):
    return bool(message["flags"] & EPHEMERAL)


async def eventually(condition):
    """Returns the first true value. For what changes with no request to the fake, such as a process."""
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return value


class Host:
    def __init__(self, fake, folder):
        self.fake, self.database, self._log = fake, folder / "cubilete.db", folder / "log"
        self.env = {"CUBILETE_DATABASE": str(self.database)}
        self._numbers = itertools.count(1000)

    async def start(self):
        with self._log.open("a") as log:
            await self.fake.start_bot("-m", "bot", env=self.env, cwd=ROOT, output=log)

    @property
    def log(self):
        return self._log.read_text()

    def stranger(self, **where):
        """A new user in a new channel, so that tests can share the process."""
        number = next(self._numbers)
        return Who(user=number, channel=number + 5000, **where)

    async def player(self, **where):
        """With a sheet, whose message is returned too."""
        who = self.stranger(**where)
        reply = await self.fake.slash("sheet new", who, system="aquelarre", quick=True)
        return who, reply.message

    async def fighter(self, **where):
        """With a fight under way, whose tracker is returned too."""
        who, _ = await self.player(**where)
        form = await self.fake.slash("combat add", who)
        reply = await self.fake.submit(
            form, {"name": "Wolf", "destreza": "5", "resistencia": "200", "traits": ["immune"]}
        )
        return who, await self.fake.answer(await self._narrate(who, reply.message, "truce"))

    async def allow_shooting(self, who, tracker):
        """A click that rolls no dice, changes the fight and supersedes the tracker."""
        return await self._narrate(who, tracker, "allow")

    async def attack(self, who, tracker):
        """Whatever the dice, this leads to round 2: the wolf cannot fall to one blow, and does not strike back."""
        return await self.fake.click(tracker, tracker["components"][0]["components"][0]["custom_id"], who)

    async def _narrate(self, who, tracker, order):
        menu = next(p for row in tracker["components"] for p in row["components"] if "narrate" in p["custom_id"])
        return await self.fake.click(tracker, menu["custom_id"], who, [order])

    def shown(self, who, words):
        here = (each for each in self.fake.messages.values() if each["channel_id"] == str(who.channel))
        return [each for each in here if not each["flags"] & LOADING and words in text(each)]

    async def sees(self, who, words):
        """Waits for a message with these words, which must be the only one."""
        (message,) = await eventually(lambda: self.shown(who, words))
        return message

    def connect(self):
        return closing(sqlite3.connect(self.database, isolation_level=None))

    def stored(self, who):
        """This user's events and this channel's documents."""
        with self.connect() as connection:
            return (
                connection.execute("SELECT interaction FROM events WHERE actor = ?", (who.user,)).fetchall(),
                connection.execute("SELECT * FROM documents WHERE place = ? ORDER BY id", (who.channel,)).fetchall(),
            )

    def events(self, who):
        return len(self.stored(who)[0])

    @contextmanager
    def locked(self):
        with self.connect() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    def _callbacks(self):
        return sum("/callback" in line for line in self.fake.log)

    async def under_way(self, *actions):
        """Starts these against a bot that cannot finish them, and returns their tasks once all are deferred."""
        answered = self._callbacks()
        tasks = [asyncio.ensure_future(each) for each in actions]
        await eventually(lambda: self._callbacks() == answered + len(tasks))
        return tasks


@asynccontextmanager
async def hosted(folder):
    async with FakeDiscord() as fake:
        host = Host(fake, folder)
        await host.start()
        yield host
    assert fake.violations == []
