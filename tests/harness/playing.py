"""Players who type commands and press buttons by their labels."""

import json
import re
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from bot.core.play import GAMES
from bot.core.state import KINDS, Caller, Row, Sheet, load
from bot.core.ui import Answer
from bot.discord_io import tree, widgets
from bot.engine.messages import ShownButton, ShownEntry, ShownMenu, ShownUpload
from bot.features.help.command_names import leaves
from bot.store.schema import read_only
from bot.terminal.channel import ChannelPost, place
from bot.terminal.lines import read_line
from bot.terminal.session import LocalSession, _LocalInteraction
from bot.words import fold
from tests.fake_discord import rules

TESTS = Path(__file__).parent.parent
USERS = {"ana": 101, "bruno": 102, "carla": 103, "gm": 109, "dario": 104, "elena": 108, "felix": 107}
SERVER, CHANNEL, WEBHOOK = 200, 300, 900


def unmarked(text):
    """As a player reads it: with no bold or code marks, and with `-` for a minus."""
    return text.replace("**", "").replace("`", "").replace("−", "-")


class Seen:
    """What one command or click was answered with."""

    def __init__(self, messages):
        self.announcements = [message for message in messages if message.channel]
        self.messages = messages = [message for message in messages if not message.channel]
        self.form = messages[0].form
        self.panels = [panel for message in messages for panel in message.panels]
        self.controls = [control for message in messages for row in message.rows for control in row]
        self.files = {file.name: file.content for message in messages for file in message.files}
        self.notified = [user for message in messages for user in message.notify]
        self.private = all(message.private for message in messages)
        self.refused = bool(self.panels) and self.panels[0].description.startswith("⛔")

    @property
    def refusal(self):
        """The text of the refusal, which is empty if the action was accepted."""
        return self.text if self.refused else ""

    @property
    def title(self):
        return self.panels[0].title

    @property
    def text(self):
        lines = []
        for panel in self.panels:
            lines += [
                panel.author,
                panel.title,
                panel.description,
                *(f"{n}: {v}" for n, v, _ in panel.fields),
                panel.footer,
            ]
        return unmarked("\n".join(filter(None, lines)))

    @property
    def offers(self):
        """The labels of buttons and of menu entries, and of a form's inputs."""
        controls = self.form.inputs if self.form else self.controls
        return [unmarked(each.label) for control in controls for each in (control, *getattr(control, "items", ()))]

    def __str__(self):
        return "\n".join(filter(None, [self.text, " ".join(f"[{label}]" for label in self.offers)]))

    __repr__ = __str__

    def __contains__(self, text):
        return unmarked(text) in self.text


def _best(label, candidates):
    """An exact label, else the first that holds it."""
    wanted = fold(label)
    exact = [each for each in candidates if fold(each.label) == wanted or getattr(each, "value", None) == label]
    return next(iter(exact or [each for each in candidates if wanted in fold(each.label)]), None)


class RightClick(NamedTuple):
    """On a member or, with a `post`, on a post of theirs."""

    command: str
    user: int
    post: int | None = None
    text: str = ""
    proxy: str = ""  # the name under which a webhook posted it


class LocalSession(LocalSession):
    async def right_click(self, caller, click):
        menu = next(each for each in tree.menus() if each.name == click.command)
        name = next((name for name, user in USERS.items() if user == click.user), "someone")
        target = SimpleNamespace(id=click.user, bot=False, display_name=name.title())
        if click.post:
            author = SimpleNamespace(id=WEBHOOK, bot=True, display_name=click.proxy) if click.proxy else target
            target = SimpleNamespace(id=click.post, author=author, content=click.text, interaction_metadata=None)
            target.webhook_id = WEBHOOK if click.proxy else None

        async def job(engine, who):
            interaction = _LocalInteraction(engine, who)
            await menu.callback(interaction, target)
            return interaction.messages

        return await self._run(caller, job)


class Player:
    def __init__(self, table, caller):
        self.table, self.caller, self.id = table, caller, caller.user
        self._form = None

    def at(self, **where):
        """The same person with another language, channel, server or permissions."""
        return Player(self.table, replace(self.caller, **where))

    @property
    def posts(self):
        """What this player can see, newest first."""
        posts = self.table.posts_in(self.caller.channel)
        return [post for post in reversed(posts) if post.reader in (None, self.id)]

    async def do(self, line, dice=()):
        seen = await self._act(self.table.session.command(self.caller, line), None, dice)
        if not (seen.messages[0].private or seen.messages[0].hides_options):
            self.table.open_commands.append((self.id, self.caller.channel, line))
        return seen

    async def roll_post(self, text, by=None, post=1, dice=(), proxy=""):
        """Right-click a post, which is the player's own unless it is `by` another."""
        click = RightClick("Roll this post", (by or self).id, post, text, proxy)
        return await self._act(self.table.session.right_click(self.caller, click), None, dice)

    async def look_at(self, player):
        """Right-click a member."""
        return await self._act(
            self.table.session.right_click(self.caller, RightClick("Show sheet", player.id)), None, ()
        )

    async def press(self, label, dice=()):
        """The newest button with this in its label."""
        for post in self.posts:
            if button := _best(label, [c for c in post.controls if isinstance(c, ShownButton)]):
                return await self.click(post, button, dice=dice)
        raise LookupError(f"no button {label!r} in {Seen([post.message for post in self.posts[:3]])}")

    async def undo(self, options=""):
        """`/undo`, and yes if it asks."""
        seen = await self.do(f"/undo {options}")
        confirm = next((each for each in seen.controls if each.custom_id.startswith("undo:")), None)
        return await self.click(self.posts[0], confirm) if confirm else seen

    async def choose(self, *labels, menu="", dice=()):
        """Entries of the newest menu that has them all. `menu` is part of its placeholder."""
        for post in self.posts:
            for control in post.controls:
                if isinstance(control, ShownMenu) and fold(menu) in fold(control.label):
                    left, values = list(control.items), []
                    for label in labels:
                        if item := _best(label, left):
                            left.remove(item)
                            values.append(item.value)
                    if len(values) == len(labels):
                        assert control.fewest <= len(values) <= control.most, (
                            f"{control.label} takes {control.fewest} to {control.most}"
                        )
                        return await self.click(post, control, values, dice)
        raise LookupError(f"no menu with {labels} in {Seen([post.message for post in self.posts[:3]])}")

    async def click(self, post, control, values=(), dice=()):
        click = self.table.session.click(self.caller, control.custom_id, Answer(values=tuple(values)))
        return await self._act(click, post, dice)

    async def fill(self, dice=(), **given):
        return await self.submit(given, dice)

    async def submit(self, given, dice=()):
        """Send the open form, by input id. A menu takes labels or values, and a file bytes; the rest keep defaults."""
        (form, post), fields, files = self._form, {}, {}
        assert set(given) <= {each.custom_id for each in form.inputs}, (
            f"the form has {[i.custom_id for i in form.inputs]}"
        )
        for each in form.inputs:
            value = given.get(each.custom_id)
            if isinstance(each, ShownUpload):
                files[each.custom_id] = value
            elif not isinstance(each, ShownMenu):
                fields[each.custom_id] = (each.text if value is None else str(value),)
            elif value is None:
                fields[each.custom_id] = tuple(item.value for item in each.items if item.chosen)
            else:
                items = [_best(str(label), each.items) for label in (value if isinstance(value, list) else [value])]
                assert all(items), f"{value} is not among {[item.label for item in each.items]}"
                fields[each.custom_id] = tuple(item.value for item in items)
        answer = Answer(fields=fields, files=files)
        return await self._act(self.table.session.click(self.caller, form.custom_id, answer), post, dice)

    async def suggestions(self, line):
        """Autocomplete for the last option of the line, or its first option if none is typed: {label: value}."""
        read = read_line(line, tree.described())
        option = next(reversed(read.typed), None) or read.node["options"][0]["name"]
        choices = await self.table.session.complete(self.caller, read.path, option, read.typed)
        assert not rules.choice_problems([{"name": each.name, "value": each.value} for each in choices])
        self.table.require_no_failure()
        return {each.name: each.value for each in choices}

    async def give(self, game, base="base", **changes):
        """Import a sheet of `tests/<game>/sheets.toml`, with these changes merged in."""
        sheets = tomllib.loads((TESTS / game / "sheets.toml").read_text(encoding="utf-8"))
        data = merged({"name": self.caller.name, **sheets[base]}, changes)
        seen = await self.upload(
            json.dumps(
                {"format": "cubilete-sheet", "game": game, "version": GAMES[game].sheet.version(), "sheet": data},
                ensure_ascii=False,
            ).encode()
        )
        assert not seen.refused, seen
        return seen

    async def upload(self, content):
        path = self.table.folder / "upload.json"
        path.write_bytes(content)
        return await self.do(f"/sheet import file:{path}")

    async def sheet(self):
        """This player's active sheet, as stored."""
        own = [sheet for sheet in await self.table.documents(Sheet) if sheet.owner == self.id]
        return max(own, key=lambda sheet: sheet.seated, default=None)

    async def _act(self, action, clicked, dice):
        table = self.table
        table.load_dice(dice)
        seen = Seen(await action)
        table.transcript.append(f"{self.caller.name}> {seen}")
        table.require_no_failure()
        assert not table.dice_left(), f"dice left unrolled: {table.dice_left()} after {seen}"
        if seen.form:
            self._form = (seen.form, clicked)
        table.place(self.caller, seen.messages + seen.announcements, clicked)
        return seen


def check_limits(message):
    if message.form:
        problems = rules.modal_problems(widgets.modal(message.form).to_dict())
        for box in message.form.inputs:
            if isinstance(box, ShownEntry) and not re.search(r"(Por ejemplo|For example): \S", box.hint):
                problems.append(f"the box {box.label} has no example: {box.hint}")
    else:
        parts = widgets.contents(message)
        payload = {"content": parts.get("content", ""), "embeds": [embed.to_dict() for embed in parts["embeds"]]}
        payload["attachments"] = [{"filename": file.name} for file in message.files]
        problems = rules.message_problems(
            payload | {"components": parts["view"].to_components() if message.rows else []}
        )
    assert not problems, f"{problems} in {message}"


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


class Table:
    """One channel with ana, bruno, carla and gm, who is the GM only after `seat_gm`. Nobody invites dario."""

    def __init__(self, engine, folder, caplog, language="es"):
        self.engine, self.folder, self._caplog = engine, folder, caplog
        self.session = LocalSession(engine, USERS.__getitem__)
        self.channels, self.transcript = {}, []
        self.open_commands = []  # who typed what where, if it was answered in public: anyone there can read it
        self.players = {
            name: Player(self, Caller(0, user, SERVER, CHANNEL, language, manages=name == "gm", name=name.title()))
            for name, user in USERS.items()
        }
        self.elena, _ = self.players.pop("elena"), self.players.pop("felix")
        self.ana, self.bruno, self.carla, self.gm, self.dario = self.players.values()

    def load_dice(self, faces):
        if faces:
            self.engine.dice.faces.extend(faces)

    def dice_left(self):
        return list(getattr(self.engine.dice, "faces", ()))

    def posts_in(self, channel):
        return self.channels.setdefault(channel, [])

    def place(self, caller, messages, clicked):
        """What Discord would do with an answer."""
        for message in messages:
            check_limits(message)
        place(self.posts_in(caller.channel), caller.user, messages, clicked)
        for message in messages:
            if message.channel:
                self.posts_in(message.channel).append(ChannelPost(message, None))

    async def seat_gm(self):
        for line in ("/table setup gm:gm", *(f"/table invite {name}" for name in ("ana", "bruno", "carla"))):
            seen = await self.gm.do(line)
            assert not seen.refused, seen

    async def documents(self, kind):
        query = "SELECT id, kind, version, rev, owner, place, shelved, body FROM documents ORDER BY id"
        with closing(read_only(self.folder / "cubilete.db")) as connection:
            return [load(Row(*row)) for row in connection.execute(query) if issubclass(KINDS[row[1]], kind)]

    def require_no_failure(self):
        """The error boundary turns a bug into an apology, which a test must not mistake for a refusal."""
        for record in self._caplog.records if self._caplog else ():
            if record.exc_info:
                raise record.exc_info[1]


def commands():
    return list(leaves(tree.described()))
