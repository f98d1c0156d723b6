"""The two forms that describe an NPC."""

import pytest

from bot.core.play import Combat
from tests.harness.scenes import give_details

WE_FIRST = [6, 6, 1, 1]


@pytest.fixture
async def gm(table):
    await table.seat_gm()
    await table.ana.give("sketchthulhu")
    return table.gm


async def npcs(table):
    [fight] = await table.documents(Combat)
    return [fighter.npc for fighter in fight.fighters if fighter.npc]


async def test_one_form_brings_in_a_foe_and_only_its_author_sees_the_usual_details(table, gm):
    await gm.do("/combat add count:2")
    tracker, offer = (await gm.fill(WE_FIRST, name="Sectario", cuerpo=7, mente=5, weapon="light")).messages
    assert not tracker.private
    assert offer.private
    assert "entra con Vida 7" in offer.panels[0].description
    assert [(each.cuerpo, each.mente, each.vida, each.vida_max) for each in await npcs(table)] == [(7, 5, 7, 7)] * 2


async def test_the_details_reach_the_copies_that_came_in_together_and_keep_their_wounds(table, gm):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Perro", cuerpo=4, mente=1)
    await gm.do("/combat add")
    await gm.fill(name="Gul", cuerpo=7, mente=5, count=3)
    await gm.do("/sketchthulhu damage points:2 target:Gul 1")
    await gm.do("/sketchthulhu damage points:7 target:Gul 2")
    await give_details(gm, vida_max=12, extra_damage="+1", traits=["larga"])
    assert [(each.vida, each.vida_max, each.extra_damage, each.band) for each in await npcs(table)] == [
        (4, 4, 0, "short"),
        (10, 12, 1, "long"),
        (0, 12, 1, "long"),
        (12, 12, 1, "long"),
    ]


async def test_two_ranges_are_refused(gm):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5)
    await gm.press("detalles")
    assert "no las dos" in (await gm.fill(traits=["media", "larga"])).refusal


async def test_an_ally_starts_no_turn_until_it_changes_sides(table, gm):
    await gm.do("/combat start")
    await gm.press("Guardián")
    await gm.press("Aliado")
    assert "Iniciativa" not in await gm.fill(name="Agente", cuerpo=8, mente=6)
    [fight] = await table.documents(Combat)
    assert (fight.turn, fight.fighters[1].side) == (0, "party")
    await gm.press("detalles")
    assert "Iniciativa" in await gm.fill(WE_FIRST, traits=[])


async def test_a_quiet_edit_reaches_the_details_too(table, gm):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5)
    public = len(table.ana.posts)
    await gm.do("/combat edit Gul")
    await gm.fill(cuerpo=9, weapon="rifle")
    await give_details(gm, vida_max=5, extra_damage=-1)
    [npc] = await npcs(table)
    assert (npc.cuerpo, npc.weapon.weapon, npc.vida, npc.vida_max, npc.extra_damage) == (9, "rifle", 5, 5, -1)
    assert len(table.ana.posts) == public


async def test_the_copies_details_leave_alone_what_one_of_them_has_of_its_own(table, gm):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5, count=2)
    offer = gm.posts[0]
    await gm.do("/combat edit Gul 2")
    await gm.fill()
    await give_details(gm, vida_max=20, traits=["Esquiva"])
    await gm.click(offer, offer.controls[0])
    await gm.fill(extra_damage=1)
    assert [(each.vida, each.dodges, each.extra_damage) for each in await npcs(table)] == [(7, False, 1), (20, True, 1)]


async def test_more_vida_than_the_maximum_raises_it(table, gm):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5)
    await gm.do("/combat edit Gul")
    await gm.fill(vida=30)
    assert [(each.vida, each.vida_max) for each in await npcs(table)] == [(30, 30)]


@pytest.mark.parametrize(("name", "refused"), [("ana", True), ("Gul 1", True), ("GUL 2", False), ("Jefe", False)])
async def test_an_npc_cannot_take_anothers_name(gm, name, refused):
    await gm.do("/combat add")
    await gm.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5, count=2)
    await gm.do("/combat edit Gul 2")
    assert (await gm.fill(name=name)).refused == refused
