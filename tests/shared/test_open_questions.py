"""Decisions do not pile up, and leave the table with their sheets."""

import pytest

from bot.core import limits
from bot.core.play import Decision, TimePasses


async def offer_bruno_time(table):
    await table.ana.give("sketchthulhu")
    await table.bruno.give("sketchthulhu", magia=0)
    return await table.ana.do("/table time 1h")


async def test_time_that_is_not_accepted_adds_up_in_one_question(table):
    await offer_bruno_time(table)
    for _ in range(4):
        await table.ana.do("/table time 1h")
    assert [offer.minutes for offer in await table.documents(TimePasses)] == [300]
    assert "Magia 0 → 5" in await table.bruno.press("Aceptar")
    assert await table.documents(Decision) == []


@pytest.mark.parametrize("leaves", ["deleted", "moved"])
async def test_a_question_leaves_with_its_sheet_and_comes_back_with_it(table, leaves):
    await offer_bruno_time(table)
    if leaves == "deleted":
        await table.bruno.do("/sheet delete")
        await table.bruno.press("Borrar")
    else:
        await table.bruno.at(channel=301).do("/sheet use")
    assert await table.documents(Decision) == []
    await table.bruno.do("/sheet restore Bruno" if leaves == "deleted" else "/sheet use")
    assert "Magia 0 → 1" in await table.bruno.press("Aceptar")


async def test_undoing_a_deletion_brings_its_question_back_once(table):
    await offer_bruno_time(table)
    await table.bruno.do("/sheet delete")
    await table.bruno.press("Borrar")
    await table.bruno.undo()
    assert len(await table.documents(Decision)) == 1


@pytest.mark.parametrize("leaves", ["deleted", "moved"])
async def test_a_guests_questions_go_with_the_sheet(table, leaves):
    await table.seat_gm()
    await table.dario.give("aquelarre")
    await table.dario.do("/aquelarre hurt 2")
    assert await table.documents(Decision)
    if leaves == "deleted":
        await table.dario.do("/sheet delete")
        await table.dario.press("Borrar")
    else:
        await table.dario.at(channel=301).do("/sheet use")
    assert await table.documents(Decision) == []


async def test_the_oldest_of_too_many_questions_lapses(table):
    for player in (table.ana, table.bruno):
        await player.give("sketchthulhu")
    for _ in range(limits.OPEN_QUESTIONS):
        assert "caduca" not in await table.ana.do("/sketchthulhu reward points:1 characters:Bruno")
    assert "caduca" in await table.ana.do("/sketchthulhu reward points:1 characters:Bruno")
    assert len(await table.documents(Decision)) == limits.OPEN_QUESTIONS
