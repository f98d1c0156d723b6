"""NPCs that last, in every game."""

from types import SimpleNamespace

import pytest

from bot.core.play import Combat, NpcRecord
from bot.systems.aquelarre.play.fight.gm import narrate
from bot.systems.dungeon_world.play.fight.gm import correct
from bot.systems.sketchthulhu.play.fight.foes import edit_npc
from tests.scripted import SeededDice

BLOCKS = {
    "aquelarre": "Destreza 3, Resistencia 17",
    "sketchthulhu": "Cuerpo 7, Mente 9, Vida 17",
    "dungeon_world": "PG 17 / Daño d8+1",
}
LIFE = {"aquelarre": "resistencia", "sketchthulhu": "vida", "dungeon_world": "hp"}
ROLLS = {"aquelarre": ("Destreza", [2]), "sketchthulhu": ("Mente", [2, 2]), "dungeon_world": ("Daño", [4])}
FIGURE = {"aquelarre": "Destreza 3", "sketchthulhu": "Mente 9", "dungeon_world": "d8"}
every_game = pytest.mark.parametrize("game", BLOCKS)


@pytest.fixture
def abbot(sit):
    async def prepare(game):
        table = await sit(game)
        seen = await table.gm.do(f"/library add kind:foe name:Padre Abad text:{BLOCKS[game]}")
        assert not seen.refused, seen
        return table

    return prepare


async def unscripted(table, action):
    scripted, table.engine.dice = table.engine.dice, SeededDice(1)
    seen = await action
    table.engine.dice = scripted
    return seen


async def bring(table, options=""):
    return await unscripted(table, table.gm.do(f"/combat add foe:Padre Abad {options}"))


async def lives(table):
    [fight] = await table.documents(Combat)
    if fight.GAME == "sketchthulhu":
        return [each.npc.vida for each in fight.fighters if each.npc]
    return [foe.hp if fight.GAME == "dungeon_world" else foe.body.resistencia for foe in fight.foes]


async def wound(table, game, left):
    """With the tracker's own form."""
    [fight] = await table.documents(Combat)
    action, key = {"aquelarre": (narrate, 0), "sketchthulhu": (edit_npc, 2), "dungeon_world": (correct, 1)}[game]
    button = SimpleNamespace(custom_id=f"{action.action}:{fight.id}:{fight.stamp}:{key}")
    await table.gm.click(table.gm.posts[0], button)
    await table.gm.fill(**{LIFE[game]: left})


async def set_life(table, game, left):
    await table.gm.do("/library show Padre Abad")
    await table.gm.press("Curar o herir")
    return await table.gm.fill(**{LIFE[game]: left})


@every_game
async def test_wounds_last_from_fight_to_fight_until_they_are_reset(abbot, game):
    table = await abbot(game)
    await bring(table)
    await wound(table, game, 12)
    assert await lives(table) == [12]
    await table.gm.do("/combat end")
    await bring(table)
    assert await lives(table) == [12]
    await table.gm.do("/combat end")
    assert "12/17" in await table.gm.do("/library show Padre Abad")
    assert "17/17" in await table.gm.press("Restablecer")
    await bring(table)
    assert await lives(table) == [17]


@every_game
async def test_copies_are_fresh_and_leave_the_npc_as_it_was(abbot, game):
    table = await abbot(game)
    await set_life(table, game, 4)
    await bring(table, "count:2")
    assert await lives(table) == [17, 17]
    await bring(table)
    await bring(table)
    assert await lives(table) == [17, 17, 4, 17]
    await table.gm.do("/combat end")
    assert "4/17" in await table.gm.do("/library show Padre Abad")


@every_game
async def test_one_that_has_fallen_comes_back_only_if_the_gm_says_so(abbot, game):
    table = await abbot(game)
    await set_life(table, game, 0)
    assert "ya ha caído" in (await table.gm.do(f"/roll {ROLLS[game][0]} character:Padre Abad")).refusal
    assert "ha caído" in await bring(table)
    assert not await table.documents(Combat)
    await unscripted(table, table.gm.press("Traer sin heridas"))
    assert await lives(table) == [17]


@every_game
async def test_a_roll_as_an_npc_shows_only_what_the_table_knows(abbot, game):
    table = await abbot(game)
    check, dice = ROLLS[game]
    if game == "dungeon_world":
        await table.gm.do("/table rules rule:monsters value:hidden")
    assert "Padre Abad" in await table.gm.suggestions("/roll x character:pad")
    assert not await table.ana.suggestions("/roll x character:pad")
    tries = [await table.ana.do(f"/roll {check} character:{name}") for name in ("Padre Abad", "Padre Otro")]
    assert "ningún personaje llamado «Padre Abad»" in tries[0].refusal
    assert tries[0].text.replace("Abad", "Otro") == tries[1].text

    seen = await table.gm.do(f"/roll {check} character:abad", dice)
    assert seen.private
    assert FIGURE[game] in seen
    shown = await table.gm.press("Revelar")
    assert not shown.private
    assert "Abad" not in shown
    assert FIGURE[game] not in shown

    await bring(table)
    await table.gm.do("/combat end")
    seen = await table.gm.do(f"/roll {check} character:Padre Abad", dice)
    public = str([message for message in seen.messages if not message.private]).replace("**", "")
    assert "Padre Abad" in public
    assert (FIGURE[game] in public) == (game == "aquelarre")  # whose tracker shows every figure
    assert "Abad" not in await table.gm.do("/table party")
    assert "Abad" not in await table.gm.do("/table ask 1d6")

    await table.gm.do("/library reveal Padre Abad")
    seen = await table.gm.do(f"/roll {check} character:Padre Abad", dice)
    assert len(seen.messages) == 1
    assert not seen.private
    assert FIGURE[game] in seen


async def test_the_bots_own_foes_leave_no_record(sit):
    table = await sit("aquelarre")
    await table.gm.do("/combat add foe:Salteador")
    await table.gm.do("/combat end")
    assert not await table.documents(NpcRecord)


async def test_a_player_opposes_an_npc_that_has_been_met_with_the_gms_leave(abbot):
    table = await abbot("sketchthulhu")
    assert "Permitir" not in str(await table.ana.do("/sketchthulhu opposed Mente rival:Padre Abad"))
    await table.gm.do("/sketchthulhu opposed Mente rival:Padre Abad character:Bruno")
    assert "9" in await table.gm.press("Cifras")
    assert (
        "le corresponde a quien dirige"
        in (await table.ana.do("/sketchthulhu opposed Mente rival:Padre Abad against:Mente -4")).refusal
    )
    assert "Permitir" in str(await table.ana.do("/sketchthulhu opposed Mente rival:Padre Abad"))


async def test_an_npc_pays_magia_and_gets_it_back_by_the_hour(sit):
    table = await sit("sketchthulhu")
    gm = table.gm
    await gm.do("/library add kind:spell name:Niebla text:Magia 3")
    await gm.do("/library add kind:foe name:Bruja text:Cuerpo 5 / Mente 6 / Hechizos: Niebla")
    assert list(await gm.suggestions("/sketchthulhu cast character:Bruja spell:n")) == ["Niebla"]
    assert "Magia 6 → 3" in await gm.do("/sketchthulhu cast Niebla character:Bruja", [2, 2])
    assert "inconsciente" in await gm.do("/roll Niebla character:Bruja", [2, 2])
    assert "sigue inconsciente" in (await gm.do("/roll Mente character:Bruja")).refusal
    await gm.do("/table time 2h")
    assert "Vida 4/5 · Magia 2/6" in await gm.do("/library show Bruja")
    assert "Tienes 2" in await gm.do("/sketchthulhu cast Niebla character:Bruja")


async def test_what_a_gm_prepared_waits_for_the_next_gm(sit):
    table = await sit()
    await table.gm.do("/library add kind:note name:Traidor text:El abad scope:table")
    await table.gm.do("/table setup no-gm:true")
    assert "No hay ninguna entrada" in (await table.ana.do("/library show Traidor")).refusal
    await table.ana.do("/library add kind:note name:Mapa text:Al norte")
    await table.ana.press("Guardarla")
    assert "Al norte" in await table.bruno.do("/library show Mapa")
    for line in ("/library export", "/table export"):
        files = str((await table.ana.at(manages=True).do(line)).files)
        assert "Al norte" in files
        assert "El abad" not in files
    await table.gm.do("/table setup gm:carla")
    assert "El abad" in await table.carla.do("/library show Traidor")
    assert "Al norte" in await table.carla.do("/library show Mapa")


async def test_a_co_gms_entries_stay_hidden_when_the_gm_is_erased(sit):
    table = await sit()
    await table.gm.do("/table setup co-gm:carla")
    await table.carla.do("/library add kind:note name:Traidor text:El abad")
    seen = await table.gm.do("/privacy forget")
    await table.gm.click(table.gm.posts[0], seen.controls[0])
    assert not (await table.ana.do("/library add kind:note name:Mapa text:Al norte")).refused  # there is no GM now
    assert "No hay ninguna entrada" in (await table.ana.do("/library show Traidor")).refusal


async def test_an_unknown_foe_is_refused_with_the_way_on(sit):
    table = await sit()
    assert "sin nombre" in await table.gm.do("/combat add foe:Basilisco")


async def test_wounds_travel_with_the_campaign(abbot):
    table = await abbot("aquelarre")
    await set_life(table, "aquelarre", 4)
    path = table.folder / "campaign.json"
    path.write_bytes((await table.gm.do("/table export")).files["cubilete-campaign.json"])
    there = table.gm.at(server_id=201, channel=401)
    assert not (await there.do(f"/table import file:{path}")).refused
    assert "4/17" in await there.do("/library show Padre Abad")


@pytest.mark.parametrize("side", ["party", "foes"])
@pytest.mark.parametrize(
    ("game", "block", "harm", "left"),
    [
        ("aquelarre", "Destreza 3, Resistencia 12", "/aquelarre hurt 3 character:Abad", "Resistencia 6/12"),
        ("sketchthulhu", "Cuerpo 12, Mente 5", "/sketchthulhu damage 3 target:Abad", "Vida 6/12"),
        ("dungeon_world", "PG 12", "/dw damage 3 who:Abad", "PG 6/12"),
    ],
)
async def test_wounds_last_from_one_ambush_to_the_next(sit, side, game, block, harm, left):
    gm = (await sit(game)).gm
    await gm.do(f"/library add kind:foe name:Abad text:{block}")
    for line in [f"/combat start ambush:{side}", "/combat add foe:Abad", harm, "/combat end"] * 2:
        assert not (await gm.do(line)).refused
    assert left in await gm.do("/library show Abad")


async def test_one_written_again_after_its_removal_is_unhurt_and_undo_brings_back_the_wounds(abbot):
    table = await abbot("aquelarre")
    await set_life(table, "aquelarre", 4)
    await table.gm.do("/library remove Padre Abad")
    await table.gm.undo()
    assert "4/17" in await table.gm.do("/library show Padre Abad")
    await table.gm.do("/library remove Padre Abad")
    await table.gm.do(f"/library add kind:foe name:Padre Abad text:{BLOCKS['aquelarre']}")
    await bring(table)
    assert await lives(table) == [17]
