"""A GM's own classes and compendium classes, played from the starter."""

import pytest

from bot.core.state import to_json
from bot.engine.messages import ShownMenu
from bot.systems.dungeon_world.content.catalogue import CLASSES
from bot.systems.dungeon_world.rules import advances
from tests.scripted import SeededDice

GAME = "dungeon_world"


async def publish(table, pack, *names):
    path = table.folder / "pack.toml"
    path.write_text(pack, encoding="utf-8")
    assert "⚠️" not in await table.gm.do(f"/library import file:{path}")
    await table.gm.press("Importar")
    for name in names:
        assert not (await table.gm.do(f"/library reveal entry:{name}")).refused


@pytest.fixture
async def starter(table):
    await table.seat_gm()
    await table.gm.do("/table setup system:Dungeon World")
    preview = await table.gm.do("/library import starter:true")
    assert "⚠️" not in preview
    assert "Clase Farolero" in preview
    await table.gm.press("Importar")
    await table.gm.do("/library reveal entry:Farolero")
    return table


async def create(player, name):
    """Go through the wizard with the first answer of each menu."""
    await player.do(f"/sheet new system:{GAME} name:Lope")
    await player.press(name)
    post = player.posts[0]
    while forward := [each for each in post.controls if not each.custom_id.startswith("wizard.back")]:
        menus = [each for each in forward if isinstance(each, ShownMenu)]
        menu = next((each for each in menus if not any(item.chosen for item in each.items)), None)
        button = next((each for each in forward if each.custom_id.endswith("finish")), forward[-1])
        values = [item.value for item in menu.items[: menu.fewest]] if menu else ()
        seen = await player.click(post, menu or button, values)
        if seen.form:  # a bond, which is required once there is a companion
            seen = await player.fill()
        assert not seen.refused
    return await player.sheet()


async def level_up(player):
    await player.do("/sheet edit field:PX value:20")
    seen = await player.do("/roll Subir de nivel")
    return await player.click(player.posts[0], seen.controls[0])


def offered(seen):
    return [item.value for menu in seen.controls if isinstance(menu, ShownMenu) for item in menu.items]


async def test_the_starters_class_goes_from_level_1_to_10(starter):
    ana = starter.ana
    sheet = await create(ana, "Farolero")
    assert (sheet.race, sheet.alignment, sheet.hp, sheet.coins) == ("guild", "guide", 21, 5)
    shown = await ana.do("/sheet show")
    for words in ("Farolero · Del gremio", "Guiar: pon a salvo", "Aceite 2/3", "Farol viejo"):
        assert words in shown
    assert "Aceite 2 → 3" in await ana.do("/roll Cuidar la mecha", [6, 6])
    assert "+3 Aceite" in await ana.do("/roll Contener la oscuridad", [3, 4])
    names = ["Al amor", "Capote", "Ronda", "Ni una gota", "Capa de hollín", "Hogar", "Falso", "Sombras", "Señales"]
    for level, name in enumerate(names, 2):
        assert ("old_shadows" in offered(await level_up(ana))) == (6 <= level <= 9)
        assert not (await ana.choose(name)).refused
    assert ((await ana.sheet()).level, len((await ana.sheet()).learned)) == (10, 9)
    assert "Armadura 3" in await ana.do("/sheet show")
    await ana.do("/roll Falso amanecer")
    assert "Aceite 3 → 0" in await ana.press("Amanecer")
    await ana.do("/roll Llamarada")
    assert "Cuesta 1 de Aceite, y Lope tiene 0" in (await ana.press("Mostrar")).refusal
    files = (await ana.do("/sheet export")).files
    assert "Aceite" in files["lope.md"].decode()
    assert files["lope.pdf"].startswith(b"%PDF")


async def test_the_starters_village_is_ready_for_play(starter):
    assert "Actualizar" in str(await starter.gm.do("/library show entry:Vadoturbio"))


async def test_a_move_that_a_character_has_is_not_said_to_need_granting(starter):
    await create(starter.ana, "Farolero")
    await starter.gm.do("/library add kind:move name:Silbar text:Te oyen de lejos.")
    await starter.gm.do("/library reveal entry:Silbar")
    assert "Lo concede el DJ" in await starter.ana.do("/dw move Silbar")
    for name in ("Llamarada", "Cuidar la mecha"):
        assert "Lo concede el DJ" not in await starter.ana.do(f"/dw move {name}")


async def test_interference_takes_back_what_a_roll_gave_a_counter(starter):
    await create(starter.ana, "Farolero")
    await starter.bruno.give(GAME)
    await starter.ana.do("/sheet counter name:Aceite value:0")
    await starter.ana.do("/roll Cuidar la mecha", [4, 4])
    await starter.bruno.press("Interferir", [6, 6])
    assert (await starter.ana.sheet()).counter("Oil").value == 1


async def test_a_sheet_outlives_its_class_and_travels(starter):
    sheet = await create(starter.ana, "Farolero")
    await starter.gm.do("/library hide entry:Farolero")
    assert "Farolero" not in (await starter.bruno.do(f"/sheet new system:{GAME}")).offers
    elsewhere = starter.ana.at(channel=starter.ana.caller.channel + 1)
    assert not (await elsewhere.upload(to_json(sheet))).refused
    for player in (starter.ana, elsewhere):
        assert "Farolero · Del gremio" in await player.do("/sheet show")
        assert "Aceite 2 → 3" in await player.do("/roll Cuidar la mecha", [6, 6])
        assert "Nivel 1 → 2" in await level_up(player)


async def test_a_newcomer_may_pick_a_shown_class_and_reads_nothing_else(starter):
    await starter.gm.do("/library reveal entry:Vadoturbio")
    guest = starter.carla.at(user=987_654)
    sheet = await create(guest, "Farolero")
    assert (sheet.table, [move.key for move in sheet.repertoire.own][:2]) == (None, ["guild_raised", "trim_the_wick"])
    assert "Vadoturbio" in (await guest.do("/library show entry:Vadoturbio")).refusal


async def test_a_compendium_class_is_opened_and_spends_advances_in_order(starter):
    ana = starter.ana
    await ana.give(GAME)
    assert "borrowed_breath" not in offered(await level_up(ana))
    await starter.gm.do("/library show entry:Marcado por la campana")
    await starter.gm.press("Abrirla")
    seen = await starter.gm.choose("Ana")
    assert {"borrowed_breath", "ask_the_drowned", "merciless"} & set(offered(seen)) == {"borrowed_breath", "merciless"}
    await ana.choose("Aliento prestado")
    assert advances.owed(await ana.sheet()) == 0
    assert {"ask_the_drowned", "the_toll"} & set(offered(await level_up(ana))) == {"ask_the_drowned"}
    await ana.choose("Preguntar")
    assert "the_toll" in offered(await level_up(ana))


async def test_another_class_borrows_a_move_with_its_counter(starter):
    await starter.ana.give(GAME)
    await level_up(starter.ana)
    await starter.ana.choose("ulticlase")
    await starter.ana.press("Farolero")
    await starter.ana.choose("Llamarada")
    assert "Aceite 2/3" in await starter.ana.do("/sheet show")


async def test_a_class_with_only_figures_is_made_quickly_too(table, monkeypatch):
    await table.seat_gm()
    await publish(table, f'game = "{GAME}"\n[class.perro]\nname = "Perro"\nhp = 8\nload = 0\ndamage = "d6"', "Perro")
    sheet = await create(table.ana, "Perro")
    assert (sheet.race, sheet.alignment, sheet.damage_die) == ("", "", 6)
    monkeypatch.setattr("bot.core.state.Context.pick", lambda ctx, options: options[-1])
    await table.ana.do("/sheet edit field:Clase value:Mago")
    await table.bruno.do(f"/sheet new system:{GAME} quick:true")
    assert "Perro · Nivel 1" in await table.bruno.do("/sheet show")


@pytest.mark.parametrize("key", ["fighter", "ranger", "wizard", "barbarian"])
async def test_a_shipped_class_exported_and_renamed_plays_the_same(table, key):
    await table.seat_gm()
    await table.gm.do("/table setup system:Dungeon World")
    name = CLASSES.get(key).name.es
    pack = (await table.gm.do(f"/library export entry:class.{key}")).files["library.toml"].decode()
    await publish(table, pack.replace(f"class.{key}", "class.copia").replace(f'"{name}"', '"Copia"'), "Copia")
    played = []
    for player, of in ((table.ana, name), (table.bruno, "Copia")):
        table.engine.dice = SeededDice(1)
        await create(player, of)
        page = (await player.do("/sheet export")).files["lope.md"].decode()
        played.append((page.replace(of, ""), offered(await level_up(player))))
        await player.do("/table remove character:Lope")
    assert played[0] == played[1]
    assert played[0][1]


async def test_a_follower_is_offered_the_moves_of_a_gms_class(starter):
    pip = {"id": 1, "name": "Pip", "follower_class": "warrior", "base_hp": 12, "hp": 12, "level": 1, "mentored": True}
    await starter.ana.give(GAME, character_class="lamplighter", level=2, followers=[pip])
    await level_up(starter.ana)
    await starter.gm.press("Elegirlos de las listas")
    await starter.gm.fill(first="Despiadado", second="Acorazado", third="Capote encerado")
    assert "Farolero" in await starter.ana.press("Capote encerado")
    assert (await starter.ana.sheet()).followers[0].learned == ["oilskin"]


WITCH = """game = "dungeon_world"
[class.bruja]
name = "Bruja"
hp = 4
damage = "d4"
moves = ["hechizar"]
traits = [{ key = "familiar", name = "Familiar", options = [{ name = "Sapo", companion = { cunning = 2 } }] }]
[move.hechizar]
name = "Hechizar"
stats = ["cha"]
casts = true
effects = [{ effect = "spell_list", of = "bruja", granted = true }]
[spell.mal_de_ojo]
name = "Mal de ojo"
of = "bruja"
level = 1
"""


async def test_a_gms_class_has_its_own_spells_and_companion(table):
    await table.seat_gm()
    await publish(table, WITCH, "Bruja")
    sheet = await create(table.ana, "Bruja")
    assert (sheet.magic.prepared, sheet.companion.cunning) == (["mal_de_ojo"], 2)
    assert "CAR" in await table.ana.do("/roll Mal de ojo", [5, 5])


async def test_a_second_character_of_the_class_writes_one_of_its_bonds(starter):
    await starter.bruno.give(GAME)
    assert len((await create(starter.ana, "Farolero")).bonds) == 1
