"""A table's own moves, classes and house rules, where they meet the rest of the game."""

import pytest

from tests.dungeon_world.test_classes import GAME, create, level_up, offered, publish, starter  # noqa: F401


@pytest.fixture
async def fight(table):
    await table.seat_gm()
    await table.ana.give(GAME)
    await table.gm.do("/combat add foe:Goblin count:3")
    return table


@pytest.mark.parametrize("typed", ["Goblin 2, Gobiln 3 +1", "al Goblin 2 y al Gobln 3 +1"])
async def test_a_mistyped_target_is_asked_about(fight, typed):
    assert "¿Querías decir Goblin 3?" in await fight.ana.do(f"/roll Saja-raja {typed}")
    seen = await fight.ana.press("Goblin 3", [3, 3])
    assert "Goblin 2, Goblin 3" in seen
    assert "= 9" in seen


@pytest.mark.parametrize("text", ["", " text:Reparte leña."])
async def test_a_move_added_under_a_basic_moves_name_starts_from_it(fight, text):
    await fight.gm.do(f"/library add kind:move name:saja-raja{text}")
    assert ("Reparte leña." in await fight.gm.fill(stats="DES")) == bool(text)
    await fight.gm.press("Revelar")
    seen = await fight.ana.do("/roll Saja-raja Goblin 2", [6, 6])
    assert "DES" in seen
    assert "Goblin 2" in await fight.ana.press("Hacer daño", [1])


async def test_a_house_move_comes_before_an_advance_of_its_name(fight):
    await fight.gm.do("/library add kind:move name:Primeros Auxilios")
    assert "recién herido" in await fight.gm.fill()


async def test_a_copied_sheet_keeps_the_words_of_a_bond_of_the_tables_class(starter):  # noqa: F811
    await starter.gm.do("/mesa invitar ana")
    await starter.ana.do("/sheet import")
    figures = "FUE 8 DES 13 CON 15 INT 9 SAB 16 CAR 12"
    await starter.ana.fill(text=f"Lucía, farolera\n{figures}\nVínculos:\n- Una noche guié a Bruno de vuelta a casa.")
    await starter.ana.press("Importar")
    assert "Una noche guié a Bruno de vuelta a casa." in await starter.ana.do("/sheet show")


async def test_an_item_names_the_tables_class_that_it_requires(starter):  # noqa: F811
    await publish(starter, f'game = "{GAME}"\n[item.pole]\nname = "Pértiga"\nrequires = "lamplighter"', "Pértiga")
    await starter.ana.give(GAME)
    await starter.ana.do("/sheet item add Pértiga")
    assert "Farolero" in await starter.ana.do("/sheet show")
