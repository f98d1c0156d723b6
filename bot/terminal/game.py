"""A game at the terminal: who is playing, at which table, and what each typed line does."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from rich.console import Console

from bot.core.content import Json
from bot.core.play import HANDLERS, Click, Combat, Draft, Story, pending
from bot.core.state import REFERENCE, SCHEME, Caller, Context, Document, Sheet
from bot.core.ui import Answer, File, Markup, Refusal, T, Text, Tone, exactly, join, ranked, refuse
from bot.engine.engine import Engine
from bot.engine.errors import explanation
from bot.engine.messages import Message
from bot.features.gamebook.play.shelf import shipped_books
from bot.i18n import Language, language_of
from bot.store.database import Connection
from bot.terminal import forms
from bot.terminal.channel import ChannelPost, Pressable, offers_in, pick, place, values
from bot.terminal.completion import LineCompleter
from bot.terminal.keyboard import Lines
from bot.terminal.lines import OWN, USER, Line, named, read_line, require_complete, simple_value, whole_tree
from bot.terminal.roster import Kind, Roster
from bot.terminal.screen import Screen
from bot.terminal.session import LocalSession

V = TypeVar("V")

SERVER = 1
LISTED = 6  # messages whose controls /buttons numbers; a label reaches any


def _is_live(post: ChannelPost) -> bool:
    return any(panel.tone is Tone.LIVE for panel in post.message.panels)


class Game:
    """Reads lines, runs them as the current player at the current table, and shows the answers."""

    def __init__(self, engine: Engine, lines: Lines, console: Console, language: Language) -> None:
        self._roster_file = engine.database.path.with_name(f"{engine.database.path.name}.names.json")
        self._roster = Roster.load(self._roster_file)
        self._session = LocalSession(engine, lambda name: self._enter("player", name))
        self._lines, self._screen = lines, Screen(console, self._roster, language)
        self._at: dict[Kind, int] = {"player": self._roster.player, "table": self._roster.table}
        self._channels: defaultdict[int, list[ChannelPost]] = defaultdict(list)
        self._numbered: list[Pressable] = []
        self._over = False

    @property
    def _caller(self) -> Caller:
        """The current player. They have every permission, since whoever has the terminal has the database."""
        caller = Caller(0, self._at["player"], SERVER, self._at["table"], self._screen.language)
        return replace(caller, manages_server=True, administers=True, name=self._screen.plain(self._name("player")))

    def _name(self, kind: Kind) -> Text:
        return self._roster.name(kind, self._at[kind])

    def _pressable(self) -> list[ChannelPost]:
        """List the posts with controls that the player can see, newest first."""
        posts = reversed(self._channels[self._at["table"]])
        return [post for post in posts if post.controls and post.reader in (None, self._at["player"])]

    def _calls_on_player(self, post: ChannelPost | None) -> bool:
        return post is not None and self._at["player"] in post.message.notify

    def _by_nearness(self) -> list[list[Pressable]]:
        """List the groups in which a typed label is looked for. Questions that call on the player come first."""
        numbered = sorted(self._numbered, key=lambda offer: not self._calls_on_player(offer.post))
        return [numbered, *(offers_in([post]) for post in self._pressable())]

    async def run(self) -> None:
        if self._lines.attended:
            self._screen.say(T("play-welcome"))
            await self._resume()
        while not self._over:
            prompt = f"{self._caller.name} #{self._screen.plain(self._name('table'))} › "
            if (typed := await self._lines.command(prompt, self.completer())) is None:
                return
            await self.do(typed)

    async def do(self, typed: str) -> None:
        """Run one typed line, and show any refusal."""
        try:
            await self._do(typed.strip())
        except Refusal as refusal:
            self._screen.refuse(refusal.text)
        except forms.Dismissed as dismissed:
            self._screen.say(T("cancelled"))
            await self.do(dismissed.line or "/cancel")

    async def _do(self, typed: str) -> None:
        if typed in ("", "?"):
            await self._command("/keys" if typed else "/buttons")
        elif typed.startswith("/"):
            await self._command(typed)
        elif picked := pick(typed, self._numbered, self._by_nearness()):
            post, answer = picked[0].post, Answer(values=values(picked))
            await self._answer(await self._session.click(self._caller, picked[0].control.custom_id, answer), post)
        elif exactly(typed.split()[0], named(whole_tree())):
            await self._command(typed)
        else:
            raise refuse("play-unknown", typed=typed[:100])

    async def _command(self, typed: str) -> None:
        line = read_line(typed, whole_tree())
        require_complete(line, self._screen.language)
        match line.path[0]:
            case "player":
                await self._switch("player", line.typed.get("name"))
            case "channel":
                await self._switch("table", line.typed.get("name"))
            case "language":
                await self._speak(language_of(str(simple_value(line.option("language"), line.typed["language"]))))
            case "buttons" if not self._pressable():
                self._screen.say(T("play-no-buttons"))
            case "buttons":
                self._offer([], self._pressable()[:LISTED])
            case "keys":
                self._screen.say(T("play-keys"))
            case "cancel":
                self._offer([], self._pressable()[:1])
            case "quit":
                self._over = True
            case name:
                await self._answer(await self._session.command(self._caller, typed))
                if name == "help" and not line.typed:
                    self._screen.say(T("play-keys-hint"), "dim")

    async def _answer(self, messages: Sequence[Message], clicked: ChannelPost | None = None) -> None:
        """Show an answer, after filling in its form if it is one, and number the controls now on offer."""
        if form := messages[0].form:
            answer = await forms.fill(form, self._lines, self._screen)
            messages = await self._session.click(self._caller, form.custom_id, answer)
        fresh = [post for post in self._show(messages, clicked) if post.controls]
        older = await self._still_wanted(fresh)
        if older and not fresh and offers_in(older) == self._numbered:
            self._screen.say(T("play-same-numbers"), "dim")
        else:
            self._offer(fresh, older)

    async def _still_wanted(self, fresh: Sequence[ChannelPost]) -> list[ChannelPost]:
        """Return the older posts to keep on offer.

        What was on offer stays until an answer brings controls, and a tracker stays until an answer brings another.
        """
        older = [post for post in self._pressable() if post not in fresh]
        kept = [] if fresh else [post for post in older if any(offer.post is post for offer in self._numbered)]
        live = [] if any(map(_is_live, fresh)) else [post for post in older if _is_live(post)]
        working = await self._look(partial(_not_stale, live)) or []
        return [post for post in kept if not _is_live(post)] + working[:1]

    async def _look(self, at: Callable[[Context], V]) -> V | None:
        """Run a function that only reads the table. If the database cannot be read, say so and return None."""

        async def look(ctx: Context, _: Connection) -> V:
            return at(ctx)

        try:
            return await self._session.engine.read(self._caller, look)
        except Exception as error:
            self._show(explanation(self._caller, error))
            return None

    def _show(self, messages: Sequence[Message], clicked: ChannelPost | None = None) -> list[ChannelPost]:
        for message in messages:
            if message.channel is not None:  # an announcement, for a table that is not on the screen
                continue
            self._screen.message(message, self._name("player"))
            for file in message.files:
                if file.in_text:
                    self._screen.say(Markup(file.in_text))
                elif not (REFERENCE.fullmatch(SCHEME + file.name) and Path(file.name).exists()):  # saved only once
                    self._save(file)
        return place(self._channels[self._at["table"]], self._at["player"], messages, clicked)

    def _save(self, file: File) -> None:
        try:
            self._screen.say(T("play-saved", path=str(save_file(file, Path.cwd()))))
        except OSError as error:
            self._screen.refuse(T("play-not-saved", cause=str(error)))

    def _offer(self, fresh: Sequence[ChannelPost], older: Sequence[ChannelPost]) -> None:
        """Number and show the posts' controls. Each post gets a heading, unless it is the only new one."""
        if len(fresh) > 1:
            fresh, older = [], [*fresh, *older]
        self._numbered = offers_in(fresh)
        self._screen.offers(self._numbered)
        for post in older:
            self._screen.earlier(post.message)
            self._screen.offers(offers := offers_in([post]), len(self._numbered) + 1)
            self._numbered += offers

    def _enter(self, kind: Kind, name: str) -> int:
        number = self._roster.enter(kind, name)
        self._roster.save(self._roster_file)
        return number

    async def _switch(self, kind: Kind, name: str | None) -> None:
        """Change to the player or table of that name, or with no name list those that are known."""
        if not name:
            self._screen.say(T(f"play-known-{kind}", names=join(each.label for each in self._roster.known(kind))))
            return
        self._at[kind] = self._enter(kind, name)
        self._numbered = []
        if self._lines.attended:  # a script does not move the place where its owner left off
            self._roster.player, self._roster.table = self._at["player"], self._at["table"]
            self._roster.save(self._roster_file)
        self._screen.say(T("play-seated", player=self._name("player"), table=self._name("table")))
        if self._lines.attended and not self._pressable():
            await self._resume()
        else:
            own = [post for post in self._pressable() if _is_live(post) and self._calls_on_player(post)]
            waiting = await self._look(partial(_not_stale, own))
            self._offer([], (waiting or self._pressable())[:1])

    async def _speak(self, language: Language) -> None:
        self._screen.language = language
        self._screen.say(T("play-language"))
        if await self._look(lambda ctx: ctx.table_open):
            await self._command(f"/table setup language:{language}")

    async def _resume(self) -> None:
        """Show the player where they left off, or how to start."""
        commands = await self._look(_where_we_were) or []
        self._screen.say(T("play-resume" if commands else "play-start"))
        if not commands and shipped_books():
            commands = ["/help"]  # its buttons offer the adventure
        for command in commands[:-1]:
            self._show(await self._session.command(self._caller, command))
        for command in commands[-1:]:
            await self._command(command)

    def completer(self) -> LineCompleter:
        labels = [offer.label for offer in self._numbered]
        return LineCompleter(whole_tree(), self._screen.language, labels, self._suggest)

    async def _suggest(self, line: Line, option: Json) -> list[tuple[str, str]]:
        if line.path[0] in OWN or option["type"] == USER:
            known = self._roster.known("table" if line.path[0] == "channel" else "player")
            names = [self._screen.plain(each.label) for each in ranked(line.typed.get(option["name"], ""), known)]
            return [(name, name) for name in names]
        choices = await self._session.complete(self._caller, line.path, option["name"], line.typed)
        return [(str(choice.value), choice.name) for choice in choices]


def _where_we_were(ctx: Context) -> list[str]:
    """List the commands that show the player's state without changing it, the most pressing last."""
    commands = []
    if any(sheet.owner == ctx.user for sheet in ctx.all(Sheet)):
        commands.append("/sheet show")
    if ctx.first(Combat):
        commands.append("/combat show")
    elif ctx.first(Story):
        commands.append("/gamebook show")
    elif pending(ctx):
        commands.append("/table status")
    commands += [f"/sheet new system:{draft.GAME}" for draft in ctx.all(Draft) if draft.owner == ctx.user][:1]
    return commands


def _not_stale(posts: Sequence[ChannelPost], ctx: Context) -> list[ChannelPost]:
    """Return the posts that have a control which would still work."""
    return [post for post in posts if any(_works(ctx, Click.read(each.custom_id)) for each in post.controls)]


def _works(ctx: Context, click: Click) -> bool:
    document, handler = ctx.documents.find(Document, click.document), HANDLERS.get(click.action)
    return bool(document and handler and (handler.lasting or document.stamp == click.stamp))


def save_file(file: File, folder: Path) -> Path:
    """Save a reply's file in a folder, never over another: `name-2.json` comes after `name.json`."""
    wanted = folder / (re.sub(r"[^\w.-]", "_", file.name).lstrip(".") or "file")
    names = (wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}") for number in count(1))
    path = next(name for name in names if not (name.exists() or name.is_symlink()))
    with path.open("xb") as stream:
        stream.write(file.content)
    return path
