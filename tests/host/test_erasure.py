"""What one person's erasure leaves to the others, and that it ends even if it is cut short."""

# ruff: noqa: F811
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.core.state import Sheet
from bot.core.ui import Card, Reply
from bot.features.history import log_view
from bot.startup import open_engine
from bot.store import erasures, rewriting
from bot.store.schema import read_only
from tests.host.test_privacy import ANA, export, forget, on_disk, play, rows, table  # noqa: F401
from tests.scripted import SeededDice


async def ana_runs_the_table(table):
    await play((table.ana, "/table setup gm:ana"), (table.ana, "/table invite bruno"))
    await table.bruno.give("aquelarre")


async def test_what_an_erased_gm_did_to_a_sheet_is_its_owners_to_undo(table):
    await ana_runs_the_table(table)
    await play((table.bruno, "/sheet note text:mi-nota"), (table.ana, "/sheet note remove:1 character:Bruno"))
    await forget(table.ana)
    assert on_disk(table, ANA) == []
    assert not (await table.bruno.undo()).refused
    assert (await table.bruno.sheet()).notes == ["mi-nota"]


async def test_a_sheet_that_a_gm_deleted_when_gms_could_comes_back_after_their_erasure(table):
    await ana_runs_the_table(table)

    def delete(ctx, _):
        ctx.remove(ctx.first(Sheet))
        return Reply([Card("Deleted")])

    await table.engine.act(replace(table.ana.caller, interaction=1), delete)
    await forget(table.ana)
    assert await table.bruno.sheet() is None
    assert not (await table.bruno.undo()).refused
    assert (await table.bruno.sheet()).name == "Bruno"


async def test_an_action_that_touched_two_sheets_is_still_undone_for_the_one_that_stays(table):
    await table.ana.give("aquelarre", name="Zoraida")
    await table.bruno.give("aquelarre")
    await table.seat_gm()
    await table.gm.do("/table new")
    await table.gm.press("Close the campaign")
    await forget(table.ana)
    assert not (await table.gm.undo()).refused
    assert [(sheet.name, sheet.table) for sheet in await table.documents(Sheet)] == [("Bruno", 300)]
    assert on_disk(table, ANA, "Zoraida") == []


async def test_a_sheet_that_was_handed_on_keeps_its_name_its_notes_and_its_history(table):
    await table.ana.give("aquelarre", name="Zoraida")
    await table.seat_gm()
    await play((table.gm, "/sheet note text:de-la-dj secret:gm character:Zoraida"), (table.ana, "/sheet give bruno"))
    await table.bruno.press("Accept")
    await play((table.bruno, "/sheet note text:de-bruno"))
    await forget(table.ana)
    assert on_disk(table, ANA) == []
    assert "Zoraida" in await table.bruno.do("/history")
    assert "de-la-dj" in await table.gm.do("/sheet note character:Zoraida")
    assert not (await table.bruno.undo()).refused


async def test_every_copy_of_their_sheets_goes(table):
    await table.seat_gm()
    elsewhere, aside = table.ana.at(channel=301), table.gm.at(channel=310, parent=300, secluded=True)
    await table.ana.give("aquelarre", name="Borrada")
    await table.ana.do("/sheet delete")
    await table.ana.press("Delete")
    await table.ana.give("aquelarre", name="Viajera")
    await play((elsewhere, "/sheet use character:Viajera"), (table.gm.at(channel=302), "/table setup gm:gm"))
    await table.ana.at(channel=302).give("aquelarre", name="Invitada")
    await table.ana.give("aquelarre", name="Zoraida")
    await play(
        (table.ana, "/sheet note text:nota-secreta secret:owner"),
        (table.gm, "/sheet note text:nota-de-dj secret:gm character:Zoraida"),
        (table.ana, "/sheet note text:deshecha"),
        (table.ana, "/undo"),
        (table.ana, "/sheet give bruno"),
        (aside, "/sheet note text:retenida character:Zoraida"),
    )
    theirs = [ANA, "Borrada", "Viajera", "Invitada", "Zoraida", "nota-secreta", "nota-de-dj", "deshecha", "retenida"]
    assert on_disk(table, *theirs) == theirs
    files, _ = await export(table.ana)
    exported = b"".join(files.values()).decode()
    assert [each for each in theirs[1:] if each not in exported] == ["nota-de-dj", "retenida"]
    assert "Borrada" in json.dumps(json.loads(files["documents.json"]))
    await forget(table.ana)
    assert on_disk(table, *theirs) == []
    assert rows(table, "SELECT * FROM reversals") == []


async def test_other_peoples_private_entries_and_the_tables_macros_stay(table):
    await table.ana.give("aquelarre", name="Zoraida")
    await table.bruno.give("aquelarre")
    await table.seat_gm()
    await play(
        (table.gm, "/macro save name:Zoraida what:2d6 scope:table"),
        (table.bruno, "/roll what:Destreza mi-secreto visibility:private"),
    )
    await forget(table.ana)
    assert "mi-secreto" in await table.bruno.do("/history")
    seen = await table.gm.do("/history")
    assert "Destreza" in seen or "Dexterity" in seen
    assert "mi-secreto" not in seen
    assert not (await table.bruno.do("/roll what:Zoraida")).refused


@pytest.mark.parametrize("step", ["note_survey", "rewrite_events", "delete_some", "close"])
async def test_an_erasure_that_is_cut_short_is_finished_at_the_next_start(table, tmp_path_factory, monkeypatch, step):
    await table.ana.give("aquelarre", name="Zoraida")
    await table.seat_gm()
    await play((table.gm, "/table ask what:Ingenio"), (table.gm, "/roll what:1d6 contra Zoraida"))
    folder, real = tmp_path_factory.mktemp("killed"), getattr(erasures, step)

    async def copy_as_a_kill_would_leave_it(*arguments):
        if not any(folder.iterdir()):
            with closing(read_only(table.folder / "cubilete.db")) as live:
                live.execute("VACUUM INTO ?", (str(folder / "cubilete.db"),))
        return await real(*arguments)

    monkeypatch.setattr(erasures, step, copy_as_a_kill_would_leave_it)
    await forget(table.ana)
    monkeypatch.undo()
    table.folder = folder
    assert on_disk(table, ANA, "Zoraida") == [ANA, "Zoraida"]
    async with open_engine(folder / "cubilete.db", SeededDice(1)):
        assert on_disk(table, ANA, "Zoraida") == []
        assert rows(table, "SELECT * FROM erasures") == []


async def test_an_erasure_that_the_database_fails_is_not_said_to_have_changed_nothing(table):
    await table.ana.give("aquelarre", name="Zoraida")
    async with table.engine.database.transaction() as connection:
        await connection.execute("CREATE TRIGGER broken BEFORE DELETE ON documents BEGIN SELECT RAISE(FAIL, ''); END")
    await table.ana.do("/privacy forget")
    assert "The erasure has begun" in (await table.ana.press("Erase my data")).refusal
    assert len(rows(table, "SELECT * FROM erasures")) == 1


async def test_what_is_played_while_the_file_is_rewritten_is_kept(table, monkeypatch):
    await table.bruno.give("aquelarre")
    await play((table.bruno, "/sheet note text:antes"))
    copy_afresh, expected = rewriting.copy_afresh, []

    def everything():
        with closing(sqlite3.connect(table.folder / "cubilete.db")) as connection:
            return sorted(connection.iterdump())

    async def copy_and_play(*arguments):
        await copy_afresh(*arguments)
        await play((table.bruno, "/undo"), (table.bruno, "/sheet note text:durante"), (table.bruno, "/sheet delete"))
        await table.bruno.press("Delete")
        expected.extend(everything())

    monkeypatch.setattr(rewriting, "copy_afresh", copy_and_play)
    table.engine.database.leave_no_trace()
    await table.engine.database.scrub()
    assert sorted(path.name for path in table.folder.glob("*.db*")) == [f"cubilete.db{s}" for s in ("", "-shm", "-wal")]
    assert everything() == expected
    await play((table.bruno, "/sheet restore character:Bruno"))
    assert (await table.bruno.sheet()).notes == ["durante"]


async def test_the_history_file_counts_the_entries_that_fit(table, monkeypatch):
    monkeypatch.setattr(log_view, "FILE_BYTES", 500)
    await play(*[(table.ana, "/roll what:1d6")] * 20)
    seen = await table.ana.do("/history view:file")
    count = seen.files["cubilete-log.md"].count(b"\n- ")
    assert 1 < count < 20
    assert f"last {count} actions" in seen
