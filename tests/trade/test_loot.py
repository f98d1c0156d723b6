"""Dice as an amount, gifts to several, splitting and selling."""

import pytest

from tests.scripted import ScriptedDice
from tests.trade.conftest import MONEY

every_game = pytest.mark.parametrize("game", MONEY)


@every_game
@pytest.mark.parametrize(
    ("typed", "gained"), [("2d8", 7), ("2D8+1", 8), ("2d8 + 1", 8), ("2d8+ 1", 8), ("2d8x10", 70), ("2d8 × 10", 70)]
)
async def test_dice_are_an_amount(table, sit, purses, game, typed, gained):
    await sit(game)
    table.engine.dice = ScriptedDice(3, 4)
    assert "2d8" in await table.ana.do(f"/ficha objeto añadir {typed} monedas")
    assert await purses() == [22 + gained, 22]


@every_game
async def test_dice_count_items_too_and_may_come_to_none(table, sit, counts, game):
    await sit(game)
    table.engine.dice = ScriptedDice(2)
    await table.ana.do("/ficha objeto añadir 1d3 dagas")
    table.engine.dice = ScriptedDice(1)
    assert "nada cambia" in await table.ana.do("/ficha objeto añadir 1d3-2 dagas")
    assert "dos cantidades" in (await table.ana.do("/ficha objeto añadir 1d3 dagas cantidad:2")).refusal
    assert await counts() == [2, 0]


async def test_a_die_may_be_part_of_a_name(table, sit):
    await sit("sketchthulhu")
    await table.ana.do("/ficha objeto añadir d20 de hueso")
    assert [(item.name, item.quantity) for item in (await table.ana.sheet()).items] == [("d20 de hueso", 1)]


async def test_dice_fill_in_the_form_of_an_unlisted_thing(table, sit, counts):
    await sit("dungeon_world")
    table.engine.dice = ScriptedDice(3)
    await table.ana.do("/ficha objeto añadir 1d4 ópalos")
    await table.ana.fill()
    assert await counts() == [3, 0]


@every_game
async def test_the_gm_splits_money_and_gives_each_an_item(table, sit, purses, counts, game):
    await sit(game)
    table.engine.dice = ScriptedDice(3, 4)
    seen = await table.gm.do("/ficha objeto dar nombre:2d8 monedas a:todos")
    assert "Reparto de 7 entre 2: 3 para cada uno" in seen
    assert len(seen.messages) == 1
    assert await purses() == [26, 25]
    await table.gm.do("/ficha objeto dar nombre:5 monedas a:Bruno y Ana repartir:no")
    assert await purses() == [31, 30]
    await table.gm.do("/ficha objeto dar nombre:daga a:el grupo")
    assert await counts() == [1, 1]
    await table.gm.undo()
    assert await counts() == [0, 0]
    await table.gm.do("/ficha objeto dar nombre:3 dagsa a:Bruno, Ana repartir:sí")
    await table.gm.press("Daga" if game != "sketchthulhu" else "Arma")
    assert await counts() == [1, 2]


async def test_a_thing_that_needs_a_form_is_not_given_to_several(table, sit):
    await sit("dungeon_world")
    assert "créalo antes" in (await table.gm.do("/ficha objeto dar nombre:ópalo a:todos")).refusal


@every_game
async def test_a_player_who_splits_keeps_a_share_and_never_gives_more_than_they_have(table, sit, purses, game):
    await sit(game)
    await table.carla.give(game, **{MONEY[game]: 0})
    await table.ana.do("/ficha objeto dar nombre:21 monedas a:todos")
    assert await purses() == [8, 29]
    short = await table.ana.do("/ficha objeto dar nombre:5 monedas a:Bruno, Carla repartir:no")
    assert "tiene 8, y no puede dar 10" in short.refusal
    await table.carla.do("/mesa ausente")
    await table.ana.do("/ficha objeto dar nombre:8 monedas a:todos")
    assert await purses() == [4, 33]


async def test_with_no_gm_each_accepts_their_share(table, sit, purses):
    await sit("dungeon_world", gm=False)
    await table.ana.do("/ficha objeto dar nombre:20 monedas a:todos")
    assert await purses() == [22, 22]
    await table.bruno.press("Aceptar")
    assert await purses() == [12, 32]


@every_game
async def test_selling_takes_the_list_price_or_the_one_agreed(table, sit, prepare, purses, counts, game):
    await sit(game)
    await prepare("Anillo", "Precio 12")
    await prepare("Guijarro", "Precio 0")
    await table.gm.do("/ficha objeto dar nombre:3 anillos a:Ana")
    await table.gm.do("/ficha objeto dar nombre:Guijarro a:Ana")
    seen = await table.ana.do("/ficha objeto vender anillo")
    assert "22 → 34" in seen
    assert "Solo lleva 2" in (await table.ana.do("/ficha objeto vender 3 anillos")).refusal
    assert "no tiene precio de lista" in (await table.ana.do("/ficha objeto vender guijarro")).refusal
    assert "de 0 a" in (await table.ana.do("/ficha objeto vender guijarro precio:-3")).refusal
    assert "<@101>" in (await table.bruno.do("/ficha objeto vender anillo personaje:Ana")).refusal
    await table.ana.do("/ficha objeto vender anilo cantidad:2 precio:1d6")
    table.engine.dice = ScriptedDice(5)
    await table.ana.press("Anillo")
    assert (await purses(), await counts()) == ([44, 22], [1, 0])
    await table.gm.undo()
    assert (await purses(), await counts()) == ([34, 22], [3, 0])


@every_game
async def test_a_price_takes_no_word_but_the_money_s_name(table, sit, purses, game):
    await sit(game)
    await table.ana.do("/ficha objeto añadir daga")
    for price in ("2 mil", "20 centavos"):
        assert "no es una cantidad" in (await table.ana.do(f"/ficha objeto vender daga precio:{price}")).refusal
    await table.ana.do("/ficha objeto vender daga precio:20 monedas")
    assert await purses() == [42, 22]


async def test_the_party_is_named_with_its_article_as_in_other_lists(table, sit, purses):
    await sit("sketchthulhu")
    await table.gm.do("/ficha objeto dar nombre:4 monedas a:los investigadores")
    assert await purses() == [24, 24]
