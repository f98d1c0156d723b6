"""Weapons, horrors and foes as entries: one that goes is harmless, and a GM's does all that a shipped one does."""

from dataclasses import replace

import pytest

from bot.core.content import read_pack, shipped
from bot.core.play import GAMES, Combat, open_fight
from bot.core.state.library import Library
from bot.core.ui import InvalidField, plain
from bot.systems.sketchthulhu.content import FoeEntry, Horror, Weapon
from tests.harness.scenes import give_details
from tests.scripted import SeededDice

GAME = "sketchthulhu"
RIFLE = [{"weapon": "rifle", "loaded": 5, "in_hand": True}]
WE_FIRST, THEY_FIRST = [6, 6, 1, 1], [1, 1, 6, 6]
PACK = """
game = "sketchthulhu"

[weapon.lightning]
name = { es = "Arma de rayos", en = "Lightning gun" }
aka = ["lanzarrayos"]
skill = "armas_de_fuego"
reach = "short"
attacks = 6
magazine = 80
damage = 5

[horror.colour]
name = "El color"
modifier = -3
minimum = 4

[foe.ghoul]
name = { es = "Gul", en = "Ghoul" }
cuerpo = 9
mente = 4
own_weapon = { name = "Mordisco", damage = 3 }

[foe.agent]
name = "Agente"
cuerpo = 6
mente = 7
vida = 11
weapon = "lightning"
extra_damage = 1
trained = false
dodges = true
visible = true
band = "long"
ally = true
"""


@pytest.fixture
def lose():
    """Remove a shipped entry for one test. The order is restored too, since seeded random picks depend on it."""
    before = {kind: dict(shipped(kind).entries) for kind in (Weapon, Horror, FoeEntry)}
    yield lambda kind, key: shipped(kind).entries.pop(key)
    for kind, entries in before.items():
        shipped(kind).entries.clear()
        shipped(kind).entries.update(entries)


@pytest.fixture
def library(monkeypatch):
    """Entries that every action has in reach, until a test clears them."""
    entries = read_pack(PACK)
    for view in ("catalogue", "shown", "in_full"):
        monkeypatch.setattr(Library, view, lambda _, kind, *__: shipped(kind).under(entries))
    return entries


async def spawn(table, key, count, dice=()):
    def action(ctx, _):
        fight = open_fight(ctx)
        GAMES[GAME].foes.spawn(ctx, fight, ctx.catalogue(FoeEntry).get(key), count)
        return fight.report(ctx, "")

    table.load_dice(dice)
    await table.engine.act(replace(table.ana.caller, interaction=count), action)
    table.require_no_failure()


async def test_a_sheet_outlives_its_weapon(table, lose):
    await table.ana.give(GAME, items=RIFLE)
    file = (await table.ana.do("/sheet export")).files["ana.json"]
    lose(Weapon, "rifle")
    assert "✋ Rifle · daño +0" in await table.ana.do("/sheet show")
    assert "Ana" in await table.bruno.do("/table party")
    assert not (await table.bruno.upload(file)).refused
    assert (await table.bruno.sheet()).items[0].loaded == 5
    await table.ana.do("/sheet item edit name:Rifle")
    assert "× 2" in await table.ana.fill(quantity=2)
    await table.ana.do("/sheet item edit name:Rifle")
    assert "Rifle (2/2)" in await table.ana.fill(weapon="shotgun_2")
    assert not (await table.bruno.do("/sheet item remove name:Rifle")).refused


async def test_a_sheet_outlives_a_smaller_magazine(table, monkeypatch):
    await table.ana.give(GAME, items=RIFLE)
    monkeypatch.setitem(shipped(Weapon).entries, "rifle", Weapon(key="rifle", name="Rifle", magazine=2, carried=False))
    assert "Rifle (2/2)" in await table.ana.do("/sheet show")


async def up_to_the_weapons(player):
    await player.do(f"/sheet new system:{GAME}")
    for label in ("Cuerpo 7", "30 años", "Siguiente"):
        await player.press(label)


async def test_an_open_wizard_outlives_its_weapon(table, lose):
    await up_to_the_weapons(table.ana)
    await table.ana.choose("rifle", "bow")
    lose(Weapon, "rifle")
    assert "Rifle" in (await table.ana.press("Atrás")).offers
    assert "Rifle · daño +0" in await table.ana.press("Siguiente")


async def test_a_quick_character_needs_no_particular_weapon(table, lose):
    for weapon in [each for each in shipped(Weapon) if each.starter]:
        lose(Weapon, weapon.key)
    table.engine.dice = SeededDice(1)
    await table.ana.do(f"/sheet new system:{GAME} quick:true")
    assert (await table.ana.sheet()).items == []


async def test_an_open_fight_outlives_its_weapons(table, lose):
    await table.ana.give(GAME, items=RIFLE)
    await table.ana.do("/combat add")
    await table.ana.fill(THEY_FIRST, name="Gul", cuerpo=7, mente=5, weapon="rifle")
    await give_details(table.ana, vida_max=30)
    await table.ana.press("Atacan todos")
    lose(Weapon, "rifle")
    assert "Gul falla" in await table.ana.press("No esquivar", [6, 6])
    assert "3 de daño" in await table.ana.press("⚔️ Gul", [2, 2, 6, 6])
    await table.ana.press("Guardián")
    await table.ana.choose("Gul", menu="PNJ")
    await table.ana.press("Cambiar cifras")
    await table.ana.fill(name="Necrófago")
    assert (await table.documents(Combat))[0].fighters[1].npc.weapon.weapon == "rifle"


async def test_a_held_roll_and_a_posted_menu_outlive_their_horror(table, lose):
    await table.seat_gm()
    await table.ana.give(GAME, credito=1, credito_permanent=1)
    await table.ana.do("/roll what:Cordura Cthulhu visibility:gm", [1, 1])
    await table.ana.do("/roll what:Cordura Cthulhu credit:1")
    lose(Horror, "god")
    assert "No conozco el horror" in await table.ana.choose("Dios o Primigenio")
    assert "se ha quedado viejo" in await table.gm.press("Permitir")
    await table.gm.press("Revelar")
    assert (await table.ana.sheet()).cordura == 6


async def test_a_gms_weapon_keeps_its_figures_once_out_of_reach(table, library):
    await table.ana.give(GAME)
    await table.ana.do("/sheet item add name:Arma de rayos")
    await up_to_the_weapons(table.bruno)
    await table.bruno.choose("Arma de rayos")
    library.clear()
    assert "Arma de rayos" in (await table.bruno.press("Atrás")).offers
    file = (await table.ana.do("/sheet export")).files["ana.json"]
    assert "Arma de rayos (80/80) · alcance corto, 6 ataques de 80, daño +5" in await table.carla.upload(file)
    await table.ana.do("/sheet item edit name:lanzarrayos")
    assert "(70/80)" in await table.ana.fill(loaded=70)
    await table.ana.do("/combat add")
    await table.ana.fill(WE_FIRST, name="Gul", cuerpo=7, mente=5)
    await give_details(table.ana, vida_max=99)
    await table.ana.press("Otro ataque")
    assert (await table.ana.fill([3, 3] * 6, attacks=6)).text.count("6 de daño") == 6


async def test_a_gms_horror_is_rolled_by_name(table, library):
    await table.ana.give(GAME)
    assert "pierde 4" in await table.ana.do("/roll what:Cordura El color", [2, 3])


async def test_foes_spawn_with_every_figure_of_their_entries(table, library):
    await table.ana.give(GAME, order="defend")
    await spawn(table, "agent", 1)
    await spawn(table, "ghoul", 2, THEY_FIRST)
    library.clear()
    _, agent, first, second = (await table.documents(Combat))[0].fighters
    assert (agent.side, first.side, first.npc.name, second.npc.name) == ("party", "foes", "Gul 1", "Gul 2")
    figures = {"cuerpo": 6, "mente": 7, "vida": 11, "extra_damage": 1, "trained": False, "dodges": True, "band": "long"}
    assert agent.npc.model_dump(include=set(figures)) == figures
    assert "Arma de rayos (80/80)" in await table.ana.do("/combat show")
    assert first.npc.vida == 9
    assert "4 de daño" in await table.ana.choose("Gul 1 → Ana", dice=[4, 4, 6, 6])


def test_a_weapon_needs_a_skill_of_the_list():
    with pytest.raises(InvalidField) as caught:
        read_pack('game = "sketchthulhu"\n[weapon.whip]\nname = "Látigo"\nskill = "doma"')
    assert "skill" in plain(caught.value.cause, "en")
