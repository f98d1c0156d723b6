import asyncio
import shlex
import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.core import limits
from bot.host.command import run
from bot.startup import document_versions, open_engine
from bot.store.backups import Backups
from bot.store.files import exclusive
from bot.store.maintenance import back_up_if_due, do_chores
from bot.store.schema import UnusableDatabase, read_only
from tests.harness.playing import Table
from tests.scripted import SeededDice

START = datetime(2030, 1, 1, tzinfo=UTC)
TOKEN_SHAPED = "aaaa.bbbb.cccc"


def rolls_in(path):
    with closing(read_only(path)) as connection:
        return connection.execute("SELECT count(*) FROM events").fetchone()[0]


def roll(folder, times=1):
    async def play():
        async with open_engine(folder / "cubilete.db", SeededDice(1)) as engine:
            table = Table(engine, folder, None)
            for _ in range(times):
                await table.ana.do("/roll what:2d6")

    asyncio.run(play())


def damage(path):
    with path.open("r+b") as file:
        file.seek(4096 * 3)
        file.write(b"\xff" * 4096 * 6)


def at(backups, **later):
    return replace(backups, now=lambda: START + timedelta(**later))


@pytest.fixture
def backups(home):
    roll(home)
    return Backups(home / "cubilete.db", None, 14)


async def test_a_backup_made_during_play_is_consistent_private_and_one_file(table):
    backups = Backups(table.engine.database.path, None, 14)
    await table.ana.give("aquelarre")
    taking = asyncio.get_running_loop().run_in_executor(None, lambda: [backups.take("manual") for _ in range(5)])
    while not taking.done():
        await table.ana.do("/sheet edit field:maravedies value:+1")
    assert sorted(backups.folder.iterdir()) == sorted(taking.result())
    assert backups.folder.stat().st_mode & 0o777 == 0o700
    for path in taking.result():
        assert path.stat().st_mode & 0o777 == 0o600
        with closing(read_only(path)) as connection:
            money = connection.execute("SELECT json_extract(body, '$.maravedies') FROM documents WHERE owner")
            assert money.fetchone()[0] == 100 + rolls_in(path) - 1


def test_a_bot_that_restarts_often_makes_one_backup_a_day(backups):
    for hours in range(0, 72, 5):
        back_up_if_due(at(backups, hours=hours))
    assert [each.time - START for each in backups.listed()] == [timedelta(hours=n) for n in (50, 25, 0)]


def test_a_backup_dated_in_the_future_does_not_put_off_the_next(backups):
    back_up_if_due(at(backups, days=900))
    assert at(backups, days=0).due()


def test_rotation_deletes_every_kind_by_age_and_nobody_elses_file(backups):
    old = at(backups, days=0)
    source = old.take("daily")
    old.take("manual"), old.take("upgrade")
    (backups.database.parent / "cubilete.db-wal").write_bytes(b"")
    old.restore(source, document_versions())
    (backups.folder / f"{source.name}.partial").touch()
    strangers = [backups.folder / name for name in ("notes.db", "play-20200101T000000Z-daily.db", f"{source.name}.gpg")]
    for path in strangers:
        path.touch()
    for day in range(7, 14):
        back_up_if_due(at(backups, days=day))
    assert {each.reason for each in backups.listed()} == {"daily", "manual", "upgrade", "replaced"}
    back_up_if_due(at(backups, days=14, minutes=1))
    kept = [each.path for each in backups.listed() if each.time > START + timedelta(days=1)]
    assert sorted(backups.folder.iterdir()) == sorted([*kept, *strangers])
    assert len(kept) == 8


def test_after_weeks_switched_off_the_last_backups_wait_for_a_run_of_successors(backups, caplog):
    caplog.set_level("INFO")
    earlier = [at(backups, days=day).take("daily") for day in range(3)]
    earlier.append(manual := at(backups, days=2, hours=1).take("manual"))
    for day in range(23, 29):
        back_up_if_due(at(backups, days=day))
        assert manual.exists()
        assert day > 26 or all(path.exists() for path in earlier)
    back_up_if_due(at(backups, days=29))
    assert not any(path.exists() for path in earlier)
    deletions = [line for line in caplog.messages if line.startswith("Deleted")]
    assert sorted(deletions) == [f"Deleted the old backup {path}" for path in earlier]


@pytest.mark.parametrize("days", [1, 3, 14])
def test_a_running_bot_keeps_no_backup_past_the_days_of_its_policy(backups, days):
    for day in range(days + 3):
        back_up_if_due(today := at(replace(backups, days=days), days=day))
        assert today.now() - today.listed()[-1].time == timedelta(days=min(day, days - 1))


def test_many_backups_on_one_day_or_from_a_wrong_clock_are_no_run(backups):
    first = at(backups, days=0).take("manual")
    for number in range(8):
        at(backups, days=30, minutes=number).take("manual")
        at(backups, days=900 + number).take("daily")
    assert at(backups, days=31).rotate() == []
    assert first.exists()


@pytest.mark.parametrize("spoil", [damage, lambda path: path.write_bytes(b"")])
def test_a_successor_that_has_spoiled_does_not_count(backups, spoil, caplog):
    first = at(backups, days=0).take("manual")
    successors = [at(backups, days=day).take("daily") for day in range(20, 27)]
    spoil(successors[3])
    assert at(backups, days=26).rotate() == []
    assert f"{successors[3]} cannot be restored" in caplog.text
    assert back_up_if_due(at(backups, days=27)) == [first]


def test_the_backup_command_names_what_it_deletes(backups, capsys):
    old = [at(backups, days=day - 9000).take("daily") for day in range(7)]
    assert run(["backup"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [f"Deleted the old backup {old[0]}."]


def test_what_a_killed_restore_was_writing_is_not_kept_for_ever(backups, home):
    (partial := home / "cubilete.db.partial").touch()
    assert backups.rotate() == []
    assert replace(backups, now=lambda: datetime.now(UTC) + timedelta(days=1)).rotate() == [partial]


def test_a_damaged_database_is_logged_and_never_displaces_its_last_sound_backup(backups, caplog):
    sound = at(backups, days=0).take("daily")
    damage(backups.database)
    back_up_if_due(at(backups, days=99))
    assert "The daily backup failed" in caplog.text
    assert "damaged" in caplog.text
    assert list(backups.folder.iterdir()) == [sound]


def test_an_emptied_database_never_displaces_its_last_sound_backup(backups):
    sound = at(backups, days=-9000).take("daily")
    backups.database.write_bytes(b"")
    assert run(["backup"]) == 78
    assert list(backups.folder.iterdir()) == [sound]


def test_an_abandoned_backup_leaves_no_file(backups):
    with closing(sqlite3.connect(backups.database)) as connection, connection:
        connection.executemany("INSERT INTO kinds VALUES (?, 1)", [(str(n),) for n in range(20_000)])
    (abandon := threading.Event()).set()
    with pytest.raises(UnusableDatabase):
        backups.take("daily", abandon)
    assert list(backups.folder.iterdir()) == []


async def test_old_changes_stay_in_the_history_and_lose_their_undo(table, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_DEPTH", 3)
    quiet = table.bruno.at(channel=301)
    await quiet.give("aquelarre")
    await table.ana.give("aquelarre")
    for number in range(5):
        await table.ana.do(f"/sheet note text:nota-{number}")
    database = table.engine.database
    await do_chores(database, Backups(database.path, None, 14))
    assert await database.reader.execute_fetchall("SELECT count(DISTINCT event) FROM images") == [(4,)]
    assert "nota-0" in await table.ana.do("/history")
    assert "solo puedes deshacer 3" in (await table.ana.do("/undo steps:4")).refusal
    assert not (await table.ana.do("/undo steps:3")).refused
    assert (await table.ana.sheet()).notes == ["nota-0", "nota-1"]
    assert not (await quiet.do("/undo")).refused


def test_backup_list_restore_and_back_again(backups, home, capsys):
    assert run(["backup"]) == 0
    roll(home, 2)
    assert run(["restore"]) == 0
    name = capsys.readouterr().out.split()[-1]
    assert run(["restore", name]) == 0
    assert rolls_in(backups.database) == 1
    assert backups.database.stat().st_mode & 0o777 == 0o600
    [replaced] = [each.path for each in backups.listed() if each.reason == "replaced"]
    assert run(["restore", str(replaced)]) == 0
    roll(home)
    assert rolls_in(backups.database) == 4


def test_the_terminals_backup_is_restored_as_listed_and_never_over_the_bots_database(
    backups, home, monkeypatch, capsys
):
    (game := home / "my play.db").write_bytes(backups.database.read_bytes())
    name = replace(backups, database=game).take("daily").name
    roll(home)
    assert run(["restore", name]) == 78
    assert "--database" in capsys.readouterr().err
    game.unlink()
    monkeypatch.setenv("CUBILETE_BACKUPS", str(home / "elsewhere"))  # which is for the bot's
    assert run(["restore", "--database", str(game)]) == 0
    assert run(shlex.split(capsys.readouterr().out.rpartition("cubilete ")[2])) == 0
    assert (rolls_in(game), rolls_in(backups.database)) == (1, 2)


def test_restore_keeps_a_damaged_file_and_its_wal_byte_for_byte(backups, home):
    source = backups.take("manual")
    backups.database.write_bytes(b"not a database")
    (home / "cubilete.db-wal").write_bytes(b"its log")
    assert run(["restore", str(source)]) == 0
    kept = sorted(backups.folder.glob("*replaced*"))
    assert [(path.read_bytes(), path.stat().st_mode & 0o777) for path in kept] == [
        (b"not a database", 0o600),
        (b"its log", 0o600),
    ]
    assert not (home / "cubilete.db-wal").exists()
    assert rolls_in(backups.database) == 1


def test_what_was_only_in_the_wal_of_a_killed_bot_is_kept_and_not_replayed(backups, home):
    source = backups.take("manual")
    with closing(sqlite3.connect(backups.database)) as holding:
        holding.execute("SELECT 1 FROM events").fetchall()
        roll(home, 2)
        crashed = replace(backups, database=home / "crashed.db")
        for suffix in ("", "-wal"):
            shutil.copy(f"{backups.database}{suffix}", f"{crashed.database}{suffix}")
    kept = crashed.restore(source, document_versions())
    assert rolls_in(crashed.database) == 1
    crashed.restore(kept, document_versions())
    assert rolls_in(crashed.database) == 3


def _newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "is damaged"),
        (_newer, "newer version"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(b""), "not a Cubilete database"),
        (lambda path: path.unlink(), "There is no file"),
    ],
)
def test_restore_refuses_a_bad_file_and_changes_nothing(backups, capsys, spoil, cause):
    spoil(source := backups.take("manual"))
    before = backups.database.read_bytes()
    assert run(["restore", str(source)]) == 78
    assert cause in capsys.readouterr().err
    assert backups.database.read_bytes() == before
    assert not list(backups.folder.glob("*replaced*"))


def test_a_link_to_the_database_shares_its_lock(backups, home):
    (link := home / "link.db").symlink_to(backups.database)
    with exclusive(backups.database), pytest.raises(UnusableDatabase, match="in-use"), exclusive(link):
        pass


def test_backup_with_no_database_makes_none(home, capsys):
    assert run(["backup"]) == 78
    assert "There is no database" in capsys.readouterr().err
    assert list(home.iterdir()) == []


def test_doctor_is_content_with_a_new_install_and_with_a_kept_one(home, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN_SHAPED)
    assert run(["doctor", "--offline"]) == 0
    assert list(home.iterdir()) == []
    roll(home)
    assert (run(["doctor", "--offline"]), run(["backup"]), run(["doctor", "--offline"])) == (1, 0, 0)
    assert TOKEN_SHAPED not in capsys.readouterr().out


def _age(backups, _):
    backups.newest().path.rename(backups.folder / "cubilete-20200101T000000Z-daily.db")


def _fill_disk(_, patch):
    usage = shutil.disk_usage(".")._replace(free=2**20)
    patch.setattr(shutil, "disk_usage", lambda _: usage)


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda b, _: damage(b.database), "`cubilete restore` lists"),
        (lambda b, _: b.database.unlink(), "Run `cubilete restore`"),
        (lambda b, _: b.database.chmod(0o644), "chmod 600"),
        (lambda b, _: damage(b.newest().path), "cannot be restored"),
        (_age, "days old"),
        (_fill_disk, "Only 1 MiB"),
        (lambda _, patch: patch.delenv("DISCORD_TOKEN"), "is not set"),
        (lambda _, patch: patch.setenv("DISCORD_TOKEN", "a-client-secret"), "not the Client Secret"),
        (lambda _, patch: patch.setenv("CUBILETE_DATABSE", "x"), "CUBILETE_DATABSE is not a setting"),
        (lambda _, patch: patch.setenv("CUBILETE_BACKUP_DAYS", "0"), "CUBILETE_BACKUP_DAYS is not valid"),
    ],
)
def test_doctor_names_each_fault_and_its_cure(backups, monkeypatch, capsys, spoil, advice):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN_SHAPED)
    backups.take("daily")
    spoil(backups, monkeypatch)
    assert run(["doctor", "--offline"]) == 1
    [fault] = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAULT")]
    assert advice in fault


def test_a_path_under_an_unknown_users_home_is_explained(home, capsys):
    assert run(["restore", "~nobody-has-this-name/copy.db"]) == 78
    assert "~nobody-has-this-name" in capsys.readouterr().err
