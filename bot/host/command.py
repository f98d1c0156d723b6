"""The command line: `cubilete`, and its subcommands `play`, `doctor`, `backup`, `restore`, `erase` and `gamebook`."""

import argparse
import asyncio
import io
import logging
import os
import re
import shlex
import signal
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from getpass import getpass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from pydantic import SecretStr

from bot.config import ENV_FILE, Settings, bare_token, discord_id, games_named
from bot.core.state import Table
from bot.core.ui import Refusal, plain
from bot.dice import RandomDice
from bot.discord_io.client import StartFailure, on_stop_signals, run_bot
from bot.features.gamebook.parsing.reader import read_file, require_size
from bot.features.gamebook.parsing.report import Report, draw
from bot.features.privacy.erase import finish_erasures
from bot.features.privacy.privacy_commands import sheet_kinds
from bot.host.console import NEEDS_A_PERSON, Stop, complain, language, words
from bot.host.doctor import doctor
from bot.host.settings import backups_of, load, misspelt, require_sqlite, save, start_logging
from bot.i18n import LANGUAGES, Language, has
from bot.served import INSTALLED
from bot.startup import document_versions
from bot.store import erasures, personal
from bot.store.backups import Backups
from bot.store.database import open_database
from bot.store.erasures import Erasure
from bot.store.files import exclusive
from bot.store.maintenance import back_up_if_due
from bot.store.schema import UnusableDatabase, beside, unusable, verify
from bot.systems import switch_off

log = logging.getLogger(__name__)
INTERRUPTED = 130
_GRAPHVIZ = (".dot", ".gv")


def _parser() -> argparse.ArgumentParser:
    try:
        installed = version("cubilete")
    except PackageNotFoundError:  # run from a checkout
        installed = "?"
    parser = argparse.ArgumentParser(prog="cubilete", description=words("usage"))
    parser.add_argument("--version", action="version", version=f"cubilete {installed}")
    commands = parser.add_subparsers(dest="command")
    sub = {
        name: commands.add_parser(name, help=words(f"usage.{name}"), description=words(f"usage.{name}"))
        for name in ("play", "doctor", "backup", "restore", "erase")
    }
    sub["play"].add_argument("--database", type=_path, metavar="PATH", help=words("usage.database"))
    sub["play"].add_argument("--language", type=str.lower, choices=LANGUAGES, help=words("usage.language"))
    for name in ("backup", "restore"):
        sub[name].add_argument("--database", type=_path, metavar="PATH", help=words("usage.other-database"))
    sub["restore"].add_argument("file", type=_path, nargs="?", help=words("usage.file"))
    sub["doctor"].add_argument("--offline", action="store_true", help=words("usage.offline"))
    sub["erase"].add_argument("whose", type=str.lower, choices=("user", "server"), help=words("usage.whose"))
    sub["erase"].add_argument("id", type=_id, help=words("usage.id"))
    sub["erase"].set_defaults(database=None)
    gamebook = commands.add_parser("gamebook", help=words("gamebook-cli"), description=words("gamebook-cli"))
    verbs = gamebook.add_subparsers(required=True, dest="verb")
    check, convert = (verbs.add_parser(verb, help=words(f"gamebook-cli.{verb}")) for verb in ("check", "convert"))
    for verb in (check, convert):
        verb.add_argument("file", type=_path, help=words("gamebook-cli.book"))
    check.add_argument("--map", dest="output", type=_path, metavar="PATH", help=words("gamebook-cli.map"))
    convert.add_argument("output", type=_path, nargs="?", help=words("gamebook-cli.output"))
    return parser


def _path(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path.expanduser raises for a `~name` that is no user's


def _id(typed: str) -> int:
    try:
        return discord_id(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(words("usage.id")) from None


def run(arguments: Sequence[str]) -> int:
    """Run the `cubilete` command with these arguments, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # or a letter that the locale lacks would raise
    given = _parser().parse_args(arguments)
    try:
        if given.command != "doctor":
            require_sqlite()
        if given.command is None:
            return _start(load())
        with _interruptible():
            status = _subcommand(given)
            sys.stdout.flush()
            return status
    except BrokenPipeError:  # as when piped into `head`; Python would meet it again as it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Stop as stop:
        complain(stop)
    except UnusableDatabase as error:
        complain(words(error.key, **error.arguments))
    except StartFailure as error:
        complain(words(error.key, detail=error.detail))
        return 1 if error.key == "start-no-discord" else NEEDS_A_PERSON  # Discord may come back by itself
    except (KeyboardInterrupt, EOFError):
        complain("")
        return INTERRUPTED
    return NEEDS_A_PERSON


def _interruptible() -> AbstractContextManager[None]:
    """Make SIGINT and SIGTERM raise KeyboardInterrupt.

    Unwinding the stack removes a half-written file and gives the terminal its echo back.
    """
    return on_stop_signals(signal.default_int_handler)


def _subcommand(given: argparse.Namespace) -> int:
    if given.command == "doctor":
        return doctor(offline=given.offline)
    if given.command == "gamebook":
        return _gamebook(given.verb, given.file, given.output)
    settings = load()
    if given.command == "play":
        return _play(settings, given.database, given.language or language())
    backups = _backups(settings, given.database or settings.database)
    try:
        if given.command == "backup":
            _back_up(backups)
        elif given.command == "erase":
            _erase(backups, Erasure(given.whose, given.id))
        elif given.file:
            _restore(backups, given.file)
        else:
            _list_backups(backups, ["--database", str(backups.database)] if given.database else [])
    except OSError as error:
        raise Stop("database-unwritable", path=error.filename, detail=error.strerror) from None
    except sqlite3.DatabaseError as error:
        raise unusable(backups.database, error) from error
    return 0


def _start(settings: Settings) -> int:
    """Run the bot until it is stopped. With no token, ask for one first or play in the terminal instead."""
    if not settings.token.get_secret_value():
        with _interruptible():
            if (token := _ask_for_token()) is None:
                return _play(settings, None, language())
            if "games" not in settings.model_fields_set:
                settings.games = _ask_for_games()
        settings.token = token
    switch_off(settings.games_off)
    start_logging(settings)
    for warning in misspelt():
        log.warning("%s", warning)
    asyncio.run(run_bot(settings, RandomDice()))
    return 0


def _backups(settings: Settings, database: Path) -> Backups:
    """Return a database's backups. Only the bot's own database uses the backup folder of the settings."""
    bots = backups_of(settings)
    return bots if database.resolve() == bots.database.resolve() else replace(bots, database=database, elsewhere=None)


def _play(settings: Settings, chosen: Path | None, spoken: Language) -> int:
    """Play in the terminal, on a database other than the bot's."""
    from bot.terminal.app import play  # here, so that the bot never loads rich or prompt_toolkit

    database = chosen or settings.database.with_name("play.db")
    if database.resolve() == settings.database.resolve():
        raise Stop("start-play-apart", path=database)
    backups = _backups(settings, database)
    with exclusive(database):
        backups.before_upgrade(document_versions())
        if database.exists():
            _tell_deleted(back_up_if_due(backups))
        play(database, spoken)
    return 0


def _back_up(backups: Backups) -> None:
    print(words("backup-done", path=backups.take("manual"), n=backups.days))
    _tell_deleted(backups.rotate())


def _tell_deleted(paths: Sequence[Path]) -> None:
    for path in paths:
        print(words("backup-deleted", path=path))


def _list_backups(backups: Backups, options: Sequence[str]) -> None:
    if not (found := backups.listed()):
        raise Stop("restore-none", path=backups.folder)
    print(words("restore-list", path=backups.folder))
    width = max(len(each.path.name) for each in found)
    for each in found:
        size, reason = -(-each.path.stat().st_size // 1024), words(f"backup-reason.{each.reason}")
        print(f"  {each.path.name:{width}}  {each.time:%Y-%m-%d %H:%M} UTC  {size:>7} KiB  {reason}")
    print(words("restore-list.how", name=shlex.join([*options, (backups.newest() or found[0]).path.name])))


def _restore(backups: Backups, file: Path) -> None:
    """Restore a backup, given by its path or by its name in the backup folder."""
    source = next((path for path in (file, backups.folder / file) if path.exists()), file)
    if source != file and source not in (each.path for each in backups.listed()):  # it may be a backup of play.db
        raise Stop("restore-refused.unlisted", path=source, database=backups.database)
    try:
        kept = backups.restore(source, document_versions())
    except UnusableDatabase as error:
        if error.path != source or error.key == "database-in-use":
            raise
        cause = error.key.removeprefix("database-")
        cause = cause if has(f"restore-refused.{cause}") else "unreadable"
        raise Stop(f"restore-refused.{cause}", **error.arguments) from None
    print(words("restore-done", path=backups.database, source=source))
    if kept:
        print(words("restore-done.kept", path=kept, n=backups.days))


def _ask_for_token() -> SecretStr | None:
    """Ask for a token on the terminal, save it and return it. Return None if the person would rather play."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Stop("start-no-token", steps=words("start-steps"))
    print(words("first-run", steps=words("start-steps")))
    # There is only this hidden prompt, since people paste the token at the first one that they see.
    while typed := bare_token(getpass(f"\n{words('first-run.prompt')} ")).get_secret_value():
        if re.fullmatch(r"[\w.-]{8,}", typed, re.ASCII) and not typed.isdigit():
            save("DISCORD_TOKEN", typed)
            print(words("first-run.saved", path=ENV_FILE.resolve()))
            return SecretStr(typed)
        print(words("first-run.not-a-token"))
    return None


def _ask_for_games() -> frozenset[str]:
    """Ask which games the bot will serve, and save the answer. With no answer it serves them all."""
    print(words("first-run.games", games=", ".join(INSTALLED)))
    while typed := input(f"{words('first-run.games-prompt')} ").strip():
        try:
            games = games_named(typed)
        except ValueError:
            print(words("first-run.not-a-game", games=", ".join(INSTALLED)))
        else:
            save("CUBILETE_GAMES", ",".join(sorted(games)))
            return games
    return frozenset(INSTALLED)


def _erase(backups: Backups, erasure: Erasure) -> None:
    """Erase a user or a server, for someone who can no longer use `/privacy`, once the id is typed again.

    The erasure is given no display name, and finds the user's names in the history.
    """
    kinds = document_versions()
    with exclusive(backups.database):
        verify(backups.database, kinds)
        backups.before_upgrade(kinds)
        print(asyncio.run(_describe(backups.database, erasure)))
        if input(f"{words('erase-confirm')} ").strip() != str(erasure.target):
            raise Stop("erase-confirm.refused")
        asyncio.run(_carry_out(backups.database, erasure))
    print(words("erase-done"))
    if beside(backups.database, ".scrub").exists():
        print(words("erase-done.lingers"))
    if backups.listed():
        print(words("erase-done.backups", path=backups.folder, n=backups.days, run=backups.run))


async def _describe(path: Path, erasure: Erasure) -> str:
    """Say how much is stored of that user or server. Raise `Stop` if nothing is."""
    async with open_database(path, document_versions()) as database:
        if erasure.whose == "user":
            sheets = await personal.count_owned(database.reader, erasure.target, sheet_kinds())
            if places := await personal.places_of(database.reader, erasure.target):
                return words("erase-user", id=str(erasure.target), servers=len(places), sheets=sheets)
            raise Stop("erase-user.unknown", id=str(erasure.target))
        kinds, events = await personal.server_counts(database.reader, erasure.target)
    if not kinds and not events:
        raise Stop("erase-server.unknown", id=str(erasure.target))
    tables, sheets = kinds.get(Table.KIND, 0), sum(kinds.get(kind, 0) for kind in sheet_kinds())
    return words("erase-server", id=str(erasure.target), tables=tables, sheets=sheets, events=events)


async def _carry_out(path: Path, erasure: Erasure) -> None:
    async with open_database(path, document_versions()) as database:
        async with database.transaction() as connection:
            await erasures.request(connection, erasure)
        await finish_erasures(database)
        await database.scrub()


def _gamebook(verb: str, file: Path, output: Path | None) -> int:
    """Check a gamebook and draw its map, or convert it. Return the exit status: 1 if a check finds faults."""
    try:
        require_size(file.stat().st_size)
        book = read_file(file.read_bytes(), file.name, None, language())
        if output and output.exists() and output.samefile(file):
            raise Stop("gamebook-cli.same-file")
        if output and verb == "check":
            output.write_text(draw(book, language(), graphviz=output.suffix.lower() in _GRAPHVIZ), encoding="utf-8")
        elif output:
            output.write_text(book.script, encoding="utf-8")
    except OSError as error:
        raise Stop("gamebook-cli.file", path=error.filename, detail=error.strerror) from None
    except Refusal as refusal:
        raise Stop("gamebook-cli.refused", path=file, cause=plain(refusal.text, language())) from None
    if verb == "convert":
        if output:
            print(words("gamebook-cli.converted", path=output))
        else:
            sys.stdout.buffer.write(book.script.encode())  # it is a file, whatever letters the locale has
        return 0
    report = Report.of(book)
    for line in (book.title, *report.summary(), *report.fault_lines()):
        print(plain(line, language()))
    if output:
        print(words("gamebook-cli.drawn", path=output))
    return 1 if report.faults else 0
