"""Waiting for posts, deadlines on every wait, timers in an export, and a player who leaves in mid-fight."""

import pytest

from bot.core.play import Combat
from bot.core.state import Packed
from bot.features.by_post.post_requests import PostRequest
from bot.features.by_post.setting import Deadline, Reminders
from tests.by_post.test_timers import Clock
from tests.harness import scenes
from tests.harness.playing import CHANNEL
from tests.scripted import SeededDice
from tests.shared.test_campaigns import exported, imported, party

GAMES = ["aquelarre", "sketchthulhu", "dungeon_world"]


async def test_the_gm_waits_for_posts_and_is_told_when_all_are_in(table):
    await party(table)
    assert "quien dirige" in (await table.ana.do("/mesa pedir ¿Qué hacéis? mensaje:sí")).refusal
    assert "a ciegas" in (await table.gm.do("/mesa pedir ¿Y? mensaje:sí a-ciegas:sí")).refusal
    assert (await table.gm.do("/mesa pedir ¿Qué hacéis? mensaje:sí")).notified == [101, 102]
    assert "ningún mensaje tuyo" in (await table.carla.press("Ya he escrito")).refusal
    assert "Ana: ✅" in await table.ana.press("Ya he escrito")
    assert "Sin respuesta de <@102>" in await table.gm.do("/mesa estado")
    assert (await table.bruno.press("Ya he escrito")).notified == [table.gm.id]
    assert await table.documents(PostRequest) == []


async def test_a_new_request_takes_over_and_nobody_waits_for_one_who_is_away(table):
    await party(table)
    for question in ("Uno", "Dos"):
        await table.gm.do(f"/mesa pedir {question} mensaje:sí")
    assert [each.question for each in await table.documents(PostRequest)] == ["Dos"]
    await table.ana.press("Ya he escrito")
    assert (await table.bruno.do("/mesa ausente")).notified == [table.gm.id]
    await table.gm.do("/mesa pedir Tres mensaje:sí")
    assert "quien dirige" in (await table.ana.press("Cerrar")).refusal
    await table.gm.press("Cerrar")
    assert await table.documents(PostRequest) == []


async def fight(table, game):
    table.engine.dice = SeededDice(5)
    await party(table, game)
    await scenes.ambush(table.gm, game)


async def attack(player, game):
    seen = await player.press("Saja-raja" if game == "dungeon_world" else "Ogro")
    assert not seen.refused, seen


@pytest.mark.parametrize("game", GAMES)
async def test_a_turn_s_deadline_outlasts_a_companion_s_move(table, game):
    await fight(table, game)
    assert "Turno de combate" in await table.gm.do("/mesa plazo 1h")
    await attack(table.ana, game)
    over = await Clock(table).at(hours=2)
    assert "Turno de combate · Sin respuesta de <@102>\n" in over


@pytest.mark.parametrize("game", GAMES)
async def test_leaving_in_mid_fight_passes_the_turn_and_ends_its_deadline(table, game):
    await fight(table, game)
    await table.gm.do("/mesa plazo 1h")
    await attack(table.ana, game)
    assert "sin esperar su turno" in await table.bruno.do("/mesa ausente")
    assert await Clock(table).at(hours=2) is None
    assert "Turno de combate" not in await table.bruno.do("/resumen")


async def test_a_fight_does_not_run_on_by_itself_when_everyone_is_away(table):
    await fight(table, "aquelarre")
    for player in (table.ana, table.bruno):
        await player.do("/mesa ausente")
    assert (await table.documents(Combat))[0].round <= 2


async def test_a_decision_takes_a_deadline(table):
    table.engine.dice = SeededDice(5)
    for player in (table.ana, table.bruno):
        await player.give("sketchthulhu")
    await table.ana.do("/sketchthulhu damage 1 a Bruno")
    await table.ana.do("/mesa plazo 1h")
    assert "Decisión · Sin respuesta de <@102>" in await Clock(table).at(hours=2)


async def test_timers_travel_with_the_campaign(table):
    await party(table)
    there = table.gm.at(server_id=201, channel=CHANNEL)
    for line in ("/mesa recordar tras:3 días", "/mesa pedir Destreza", "/mesa plazo 1h"):
        await table.gm.do(line)
    content = await exported(table.gm)
    for line in ("/mesa plazo no", "/mesa recordar tras:no"):
        await table.gm.do(line)
    for line in ("/table setup gm:gm", "/mesa recordar tras:1h"):
        await there.do(line)
    assert not (await imported(there, content)).refused
    await table.ana.at(server_id=201).press("Ana")
    assert [each.minutes for each in await table.documents(Reminders)] == [3 * 24 * 60]
    assert "Sin respuesta de <@101>" in await Clock(table).at(hours=2)


def test_an_earlier_deadline_keeps_its_matter_and_its_time():
    data = {"secluded": True, "wait": "abc00:abc", "due": "2026-01-02T03:04:05Z"}
    deadline = Packed(kind=Deadline.KIND, version=1, data=data).unpack()
    assert (deadline.matter, deadline.phase, deadline.due.day, deadline.secluded) == ("abc00", "abc", 2, True)


async def test_a_deadline_that_has_fired_stays_out_of_an_export(table):
    await party(table)
    for line in ("/mesa pedir Destreza", "/mesa plazo 1h"):
        await table.gm.do(line)
    assert "Sin respuesta" in await Clock(table).at(hours=2)
    there = table.gm.at(server_id=201)
    assert not (await imported(there, await exported(table.gm))).refused
    await table.ana.at(server_id=201).press("Ana")
    assert await Clock(table).at(hours=3) is None


HIT = [2, 2, 6, 5]  # a Sketchthulhu attack that deals 3, and its defence


@pytest.mark.parametrize("has_gm", [True, False])
@pytest.mark.parametrize("leaves_first", [True, False])
async def test_a_blow_neither_waits_for_one_who_is_away_nor_spares_them(table, has_gm, leaves_first):
    if has_gm:
        await table.seat_gm()
    narrator = table.gm if has_gm else table.ana
    for player in (table.ana, table.bruno):
        await player.give("sketchthulhu")
    for line in ("/combat start ambush:foes", "/combat add"):
        await narrator.do(line)
    await narrator.fill(name="Ogro", cuerpo=6, mente=5, weapon="war")
    await scenes.give_details(narrator, vida_max=90)
    if leaves_first:
        await table.bruno.do("/mesa ausente")
        seen = await narrator.choose("Ogro → Bruno", dice=HIT)
    else:
        await narrator.choose("Ogro → Bruno")
        seen = await table.bruno.do("/mesa ausente", HIT)
    assert "Por actuar: Ana" in seen
    if leaves_first and not has_gm:  # nobody else may change their sheet, so the wound waits for their return
        await table.bruno.do("/mesa ausente")
        assert "herida" in (await table.bruno.do("/decir [[Sin armas]]")).refusal
        await table.bruno.press("Encajar")
    assert (await table.bruno.sheet()).vida == 4


async def test_with_no_gm_an_aquelarre_victory_does_not_wait_for_one_who_is_away(table):
    for player in (table.ana, table.bruno):
        await player.give("aquelarre")
    for line in ("/combat start ambush:foes", "/combat add"):
        await table.ana.do(line)
    await table.ana.fill(name="Ogro", destreza=5, resistencia=1)
    await table.ana.click(table.ana.posts[0], table.ana.posts[0].controls[0], dice=[3])
    await table.ana.do("/mesa ausente")
    await table.bruno.press("Ogro", [3])
    assert await table.documents(Combat) == []
    assert "Percepción 6 → 4" in await table.ana.press("DES −1 · PER −2")
