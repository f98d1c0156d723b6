"""Nobody gets a move that is not theirs: by a double click, by arriving late, or by casting in secret."""

import pytest

from bot.core.play import Combat
from bot.systems.sketchthulhu.play.group_rolls import Trial
from tests.harness.scenes import give_details

GAME = "sketchthulhu"
PISTOL = [{"weapon": "pistol_32", "loaded": 8, "in_hand": True}]
SPELLS = [{"name": "Rayo", "magia": 2}]
WE_FIRST, THEY_FIRST = [6, 6, 1, 1], [1, 1, 6, 6]


async def seat(table):
    await table.seat_gm()
    for player in (table.ana, table.bruno):
        await player.give(GAME, items=PISTOL, spells=SPELLS, suerte=5)


async def start_fight(table, initiative):
    await seat(table)
    await table.gm.do("/combat add")
    await table.gm.fill(initiative, name="Sectario", cuerpo=7, mente=5)
    return await give_details(table.gm, vida_max=30)


def control(player, label):
    """As it stands on a screen that has not been refreshed."""
    return next((post, each) for post in player.posts for each in post.controls if label in each.label)


async def fight_at(table):
    return (await table.documents(Combat))[0]


async def test_a_double_click_fires_one_shot_and_leaves_the_button_to_the_others(table):
    await start_fight(table, WE_FIRST)
    shoot = control(table.ana, "⚔️ Sectario")
    await table.ana.click(*shoot, dice=[3, 3])
    assert "ya se ha usado" in await table.ana.click(*shoot)
    assert "(7/8)" in await table.bruno.click(*shoot, dice=[3, 3])
    assert (await table.ana.sheet()).items[0].loaded == 7
    assert "(6/8)" in await table.ana.press("⚔️ Sectario", [3, 3])


async def test_a_double_click_after_an_undo_fires_one_shot(table):
    await start_fight(table, WE_FIRST)
    await table.ana.press("⚔️ Sectario", [3, 3])
    shoot = control(table.ana, "⚔️ Sectario")
    await table.gm.undo()
    await table.ana.click(*shoot, dice=[3, 3])
    assert "se ha quedado viejo" in await table.ana.click(*shoot)
    assert (await table.ana.sheet()).items[0].loaded == 7


async def test_an_attack_form_sent_twice_fires_once(table):
    await start_fight(table, WE_FIRST)
    await table.ana.press("Otro ataque")
    await table.ana.fill([3, 3])
    assert "se ha quedado viejo" in await table.ana.fill()
    await table.ana.press("Otro ataque")
    assert "(6/8)" in await table.ana.fill([3, 3])


async def test_a_double_click_rolls_a_task_once_and_leaves_the_menu_to_the_others(table):
    await seat(table)
    await table.gm.do("/sketchthulhu task what:Bibliotecas goal:30")
    lucky = control(table.ana, "gastando Suerte")
    await table.ana.click(*lucky, ["2"], [2, 2])
    assert "ya se ha usado" in await table.ana.click(*lucky, ["2"])
    await table.bruno.click(*lucky, ["1"], [2, 2])
    await table.ana.press("Tirar", [2, 2])
    assert (await table.ana.sheet()).suerte == 3
    assert (await table.documents(Trial))[0].parties[0].progress == 6 + 5 + 4


async def test_a_latecomer_who_casts_joins_the_fight_and_keeps_to_its_turns(table):
    await start_fight(table, THEY_FIRST)
    await table.carla.give(GAME, spells=SPELLS)
    assert "No es el turno" in await table.carla.do("/roll what:Rayo")
    await table.gm.press("🎩 Guardián")
    await table.gm.press("Fin del turno")
    assert "☑️ Carla" in await table.carla.do("/roll what:Rayo", [2, 2])
    assert "ya ha actuado" in await table.carla.do("/roll what:Rayo")
    assert (await table.carla.sheet()).magia == 6


@pytest.mark.parametrize("dice", [[2, 2], [6, 6]])
@pytest.mark.parametrize("visibility", ["blind", "gm", "private"])
async def test_a_secret_spell_as_the_last_action_passes_the_turn_whatever_its_dice(table, visibility, dice):
    await start_fight(table, WE_FIRST)
    await table.bruno.press("Pasar")
    await table.ana.do(f"/roll what:Rayo visibility:{visibility}", dice)
    assert "turno de los enemigos" in table.bruno.posts[0].message.panels[-1].title
    await (table.ana if visibility == "private" else table.gm).press("Revelar")
    assert (await fight_at(table)).turn == 2


async def test_an_action_has_its_own_title_and_each_investigator_a_whole_row(table):
    await start_fight(table, WE_FIRST)
    action, tracker = (await table.ana.press("⚔️ Sectario", [3, 3])).panels
    assert (action.title, tracker.title) == ("Ataque", "Asalto 1 · turno de los investigadores")
    assert [inline for _, _, inline in tracker.fields] == [False, False, True]


async def test_a_latecomer_brings_a_fresh_wound_into_their_first_action(table):
    await start_fight(table, WE_FIRST)
    await table.carla.give(GAME, spells=SPELLS, suerte=0)
    await table.gm.do("/sketchthulhu damage points:4 target:Carla")
    seen = await table.carla.do("/roll what:Rayo", [2, 2])
    assert "-2 herida" in seen
    assert "Herida -2" in seen
