"""Buttons and documents as version 0.1.0 wrote them."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.core.play import Combat
from tests.harness.scenes import give_details

GAME = "sketchthulhu"


async def click_old(player, action, argument, value=None, dice=()):
    """The newest control of that handler, with the argument and the menu value that it had then."""
    post, control = next((p, c) for p in player.posts for c in p.controls if c.custom_id.startswith(f"{action}:"))
    old = replace(control, custom_id=":".join([*control.custom_id.split(":")[:3], argument]))
    return await player.click(post, old, [value] if value else [], dice)


async def start_fight(table):
    await table.ana.give(GAME, items=[{"weapon": "revolver_38", "loaded": 3, "in_hand": True}])
    await table.bruno.give(GAME, vida=-1)
    await table.ana.do("/combat add")
    await table.ana.fill([6, 6, 1, 1], name="Gul", cuerpo=7, mente=5)
    await give_details(table.ana, vida_max=30)


@pytest.mark.parametrize(
    ("argument", "value", "dice", "shown"),
    [
        (".hit.2.0~0", None, [3, 3], "2 de daño"),
        ("more~0", ".hit.2.3", [3, 3], "+3 Suerte"),
        ("0.hit.2.0~0", None, [3, 3], "2 de daño"),
        (".aim~0", None, [], "Ana apunta"),
        ("0.reload~0", None, [], "(6/6)"),
        (".pass~0", None, [], "termina su turno"),
        ("more~0", ".declare.3", [], "declara 3 acciones"),
        ("more~0", ".other", [], "otra cosa"),
        ("more~0", ".leave", [], "deja el combate"),
        ("more~0", ".aid.1", [1, 1], "Primeros auxilios para Bruno"),
        (".dance~0", None, [], "Eso ya está resuelto"),
    ],
)
async def test_a_posted_move_is_still_read(table, argument, value, dice, shown):
    await start_fight(table)
    assert shown in await click_old(table.ana, "sk.act", argument, value, dice)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (".band.long", "Gul: A larga distancia"),
        ("2.band.medium", "Gul: A media distancia"),
        ("0.guard.none", "Ana: Sin defensa"),
        ("2.move.leave", "Gul deja el combate"),
    ],
)
async def test_a_posted_ruling_is_still_read(table, value, shown):
    await start_fight(table)
    await table.ana.press("Guardián")
    assert shown in await click_old(table.ana, "sk.rule", "", value)


async def test_a_posted_form_button_and_shop_step_are_still_read(table):
    await start_fight(table)
    assert "Objetivo" in (await click_old(table.ana, "sk.act", ".form~0")).offers
    await table.ana.do("/sketchthulhu adventure points:9 characters:Ana")
    assert "Suerte +1" in await click_old(table.ana, "decide", "step", "suerte:1")
    assert "Suerte +1" not in await click_old(table.ana, "decide", "step", "suerte:-1")


def as_version_1(table, kind, calls_in):
    """Version 1 of a request had `credit` and `pair`, and no `figures`."""
    with closing(sqlite3.connect(table.folder / "cubilete.db")) as connection, connection:
        (body,) = connection.execute("SELECT body FROM documents WHERE kind = ?", [kind]).fetchone()
        data = json.loads(body)
        for call in filter(None, calls_in(data)):
            call.update({"credit": 0, "pair": None} | call.pop("figures"))
        connection.execute("UPDATE documents SET version = 1, body = ? WHERE kind = ?", [json.dumps(data), kind])
    return data


async def test_a_question_of_version_1_keeps_its_credit_and_its_pair(table):
    await table.seat_gm()
    await table.ana.give(GAME, credito=3, credito_permanent=3)
    await table.ana.do("/roll what:Cordura -2/1 credit:2")
    call = as_version_1(table, "roll.question", lambda data: [data["call"]])["call"]
    assert (call["credit"], call["pair"]) == (2, 1)
    assert "contra 8 (Cordura 8, -2 horror, +2 Crédito)" in await table.gm.press("Permitir", [3, 3])
    sheet = await table.ana.sheet()
    assert (sheet.cordura, sheet.credito) == (7, 1)


async def test_a_trial_of_version_1_plays_on(table):
    await table.seat_gm()
    await table.ana.give(GAME)
    await table.ana.do("/sketchthulhu opposed what:Cuerpo -1 rival:Sombra")
    await table.ana.press("Tirar", [1, 1])
    data = as_version_1(table, "sketchthulhu.trial", lambda data: [party["call"] for party in data["parties"]])
    assert {"credit", "pair"} <= set(data["parties"][0]["call"])
    await table.gm.press("Puntuación")
    assert "Gana Ana por 3" in await table.gm.fill([3, 3], score=7)


async def test_an_npc_stored_with_bare_hands_fights_with_them(table):
    await start_fight(table)
    weapon = (await table.documents(Combat))[0].fighters[2].npc.weapon
    assert (weapon.weapon, weapon.entry, weapon.figures.halves) == ("unarmed", None, True)


async def test_a_defence_that_0_2_0_left_open_still_asks_about_its_wound(table):
    await table.ana.give(GAME, vida=3)
    for line in ("/combat start ambush:foes", "/combat add"):
        await table.ana.do(line)
    await table.ana.fill(name="Ogro", cuerpo=6, mente=5, weapon="war")
    await give_details(table.ana, vida_max=90)
    await table.ana.press("Atacan todos")
    with closing(sqlite3.connect(table.folder / "cubilete.db")) as connection, connection:
        connection.execute("UPDATE documents SET body = json_remove(body, '$.settles_wound')")
    await table.ana.press("Defenderse", [2, 2, 6, 5])
    before = await table.ana.sheet()
    assert (before.vida, before.suerte) == (3, 5)
    await table.ana.press("Encajar")
    assert (await table.ana.sheet()).vida == 0
