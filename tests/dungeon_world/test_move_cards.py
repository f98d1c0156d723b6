"""A move reads the same, and whole, wherever it is looked up."""

import pytest

from bot.core.ui import join, plain
from bot.systems.dungeon_world.content.catalogue import MOVES

GAME = "dungeon_world"


def test_every_shipped_moves_card_has_its_outcomes_variants_and_lists():
    for move in MOVES:
        card = plain(join(move.card().lines, "\n"), "es")
        results = (move.strong, move.weak, move.miss)
        words = [move.text, *(each.text for each in (*results, *move.variants))]
        words += [each.name for each in (*move.variants, *move.options)]
        assert move.text, move.key
        assert [each.es for each in words if each.es not in card] == [], move.key


@pytest.mark.parametrize("command", ["/dw move", "/help", "/library show"])
@pytest.mark.parametrize("key", ["called_shot", "discern_realities"])
async def test_each_command_shows_the_same_card(table, command, key):
    await table.ana.give(GAME, character_class="ranger")
    seen = await table.ana.do(f"{command} {MOVES.get(key).name.es}")
    for line in MOVES.get(key).card().lines:
        assert plain(line, "es") in seen


async def test_the_advances_on_offer_come_with_their_outcomes_and_lists(table):
    await table.ana.give(GAME, level=6)
    seen = await table.ana.do("/dw level")
    lines = MOVES.get("blacksmith").workings()
    assert lines
    assert all(plain(line, "es") in seen for line in lines)


async def test_a_house_move_says_that_it_is_switched_off(table):
    await table.seat_gm()
    await table.ana.give(GAME)
    assert "juega sin" not in await table.ana.do("/dw move Caída")
    await table.gm.do("/table rules rule:Caída value:No")
    assert "juega sin la regla de la casa «Caída»" in await table.ana.do("/dw move Caída")
    assert "juega sin" not in await table.ana.do("/dw move Cobertura")
