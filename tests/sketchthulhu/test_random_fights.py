"""The random player again, kept inside a fight, which it otherwise seldom plays to the end."""

import os

import pytest

from bot.core.content import shipped
from bot.core.play import Combat
from bot.systems.sketchthulhu.content import BARE_HANDS, Weapon
from tests.harness.random_player import RandomGroup
from tests.harness.scenes import give_details
from tests.scripted import SeededDice

pytestmark = pytest.mark.slow

ITEMS = [{"weapon": "pistol_45", "loaded": 3, "in_hand": True}, {"weapon": "war"}]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_SEEDS", "2"))))
async def test_a_fight_always_offers_a_way_on(table, seed):
    table.engine.dice = SeededDice(seed)
    group = RandomGroup(table, "sketchthulhu", seed)
    pick, narrator = group.random.choice, table.gm if seed % 2 else table.ana
    if seed % 2:
        await table.seat_gm()
    for player in (table.ana, table.bruno):
        order = pick(["ask", "ask", "defend", "dodge", "wounds"])
        await player.give("sketchthulhu", vida=60, vida_bought=53, suerte=30, items=ITEMS, order=order)
    turns = set()
    for _ in range(200):
        if not (fights := await table.documents(Combat)):
            await narrator.do("/combat add")
            await narrator.fill(name="Gul", cuerpo=7, mente=5, weapon=pick([BARE_HANDS, *shipped(Weapon)]).key, count=2)
            await give_details(narrator, vida_max=9)
            continue
        turns.add((fights[0].id, fights[0].turn))
        assert (await narrator.do("/combat show")).controls
        player = pick([table.ana, table.bruno, narrator])
        for _ in range(2):  # the second click reaches the Guardián's private panels
            post = next(post for post in player.posts if post.controls)
            await group.use(player, post, pick([c for c in post.controls if not c.custom_id.startswith("combat.")]))
    await group.settle()
    assert len(turns) > 5
