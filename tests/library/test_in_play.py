"""A revealed entry is played as a shipped one is, and in place of the shipped one that has its key."""

import re

import pytest

from bot.core.content import shipped, write_packs, written
from bot.core.play import Combat
from bot.core.ui import T, plain
from bot.systems.aquelarre import content as aquelarre
from bot.systems.dungeon_world.content import entries, foes, spells
from bot.systems.sketchthulhu import content as sketchthulhu
from tests.scripted import SeededDice

DW = "dungeon_world"
WIZARD = {"character_class": "wizard", "race": "human", "hp": 10}
MISSILE = {"known": [{"key": "magic_missile"}], "prepared": ["magic_missile"]}


def version_of(kind, original, **changes):
    """A pack that holds a shipped entry, with those changes."""
    data = written(shipped(kind).get(original)) | changes
    return write_packs(kind.GAME, [(kind.KIND, data)], 2**20)[0]


@pytest.fixture
def publish(table, upload):
    async def import_and_reveal(pack, reveal=True, options=""):
        assert "⚠️" not in await upload(table.gm, pack)
        await table.gm.press("Importar")
        text = pack if isinstance(pack, str) else pack.decode()
        for reference in re.findall(r"^\[(\w+\.\w+)\]", text, re.MULTILINE) if reveal else ():
            assert not (await table.gm.do(f"/library reveal entry:{reference} {options}")).refused

    return import_and_reveal


ROLLS = ["/odds what:{}", "/roll what:{}", "/macro save name:m what:{}", "/roll what:m", "gm /table ask what:{}"]
CARRIES = ["/sheet item add name:{}", "/sheet show", "/sheet item give name:{} to:Bruno"]
FIGHTS = ["gm /combat add foe:{}"]
CLERIC = {"base": "cleric"}
COPIES = [
    (entries.MoveEntry, "parley", {}, ROLLS),
    (entries.MoveEntry, "carouse", {"coins": 500}, ROLLS),
    (entries.MoveEntry, "hack_and_slash", {}, ROLLS),
    (entries.MoveEntry, "merciless", {"level": 2}, ["/dw move name:{}", "/roll what:Saja-raja"]),
    (spells.SpellEntry, "cure_light_wounds", CLERIC, ["/dw spell name:{}"]),
    (spells.SpellEntry, "sanctify", CLERIC, ["/dw spell name:{}", *ROLLS]),
    (
        entries.ItemEntry,
        "healing_potion",
        {"hp": 3, "coins": 99},
        ["/sheet item buy name:{}", "/sheet item use name:{}"],
    ),
    (foes.FoeEntry, "goblin", {}, FIGHTS),
    (sketchthulhu.Weapon, "rifle", {}, CARRIES),
    (sketchthulhu.Horror, "servitor", {}, [c.format("Cordura {}") for c in ROLLS]),
    (aquelarre.ItemEntry, "ballesta", {}, CARRIES),
    *((kind, next(iter(shipped(kind))).key, {}, FIGHTS) for kind in (aquelarre.FoeEntry, sketchthulhu.FoeEntry)),
]


@pytest.mark.parametrize(("kind", "key", "sheet", "commands"), COPIES, ids=[each[1] for each in COPIES])
async def test_a_copy_under_another_name_plays_as_the_original(table, publish, kind, key, sheet, commands):
    original, told = shipped(kind).get(key).name.es, []
    for channel, name in ((701, original), (702, "Zzyzx")):
        gm, ana, bruno = (each.at(channel=channel) for each in (table.gm, table.ana, table.bruno))
        await gm.do("/table setup gm:gm")
        for player in (ana, bruno):
            await gm.do(f"/table invite {player.caller.name.lower()}")
            await player.give(kind.GAME, **sheet)
        if name != original:
            table.gm = gm
            await publish(version_of(kind, key, key="zzyzx", name=name, aka=[]))
        table.engine.dice, lines = SeededDice(3), []
        for command in commands:
            seen = await (gm if command.startswith("gm ") else ana).do(command.removeprefix("gm ").format(name))
            assert not seen.refused, seen
            lines.append(str(seen).replace(name, "…"))
        told.append(lines)
    assert told[0] == told[1]


async def test_a_revealed_move_replaces_the_shipped_one_until_it_is_hidden(sit, publish):
    table = await sit(DW)
    await table.ana.do("/macro save name:hablar what:Parlamentar")
    await publish(version_of(entries.MoveEntry, "parley", stats=["str"]), reveal=False)
    assert "CAR" in await table.gm.do("/roll what:Parlamentar character:Ana", [3, 3])
    await table.gm.do("/library reveal entry:move.parley")
    for typed in ("Parlamentar", "hablar"):
        assert "+2 FUE" in await table.ana.do(f"/roll what:{typed}", [3, 3])
    assert "+2 FUE" in await table.ana.roll_post("Le amenazo. [[Parlamentar]]", dice=[3, 3])
    await table.gm.do("/library hide entry:move.parley")
    assert "CAR" in await table.ana.do("/roll what:Parlamentar", [3, 3])


async def test_a_version_stays_in_the_shipped_moves_group_unless_it_names_another(sit, publish):
    table, pack = await sit(DW), '[move.parley]\nname = "Regatear"\nstats = ["str"]\n'
    await publish(pack)
    assert "+2 FUE" in await table.ana.do("/roll what:Regatear", [3, 3])
    await publish(pack + 'group = "class"')
    assert "ninguna tirada llamada" in await table.ana.do("/roll what:Regatear")


async def test_a_move_revealed_to_one_player_is_theirs_alone_whoever_rolls(sit, publish):
    table = await sit(DW)
    await publish('[move.rezar]\nname = "Rezar"\ngroup = "special"\nstats = ["str"]', options="to:ana")
    assert "+2 FUE" in await table.gm.do("/roll what:Rezar character:Ana", [3, 3])
    assert "Rezar" in str(await table.ana.suggestions("/roll what:Rez"))
    assert "Rezar" not in str(await table.bruno.suggestions("/roll what:Rez"))
    assert "Rezar" not in str(await table.gm.suggestions("/roll character:Bruno what:Rez"))


async def test_the_tracker_and_a_procedure_take_the_tables_names(sit, publish):
    table = await sit(DW)
    await publish(version_of(entries.MoveEntry, "hack_and_slash", name="Tajar"))
    await publish(version_of(entries.MoveEntry, "make_camp", name="Vivaquear"))
    assert "Vivaquear" in await table.ana.do("/roll what:Vivaquear")
    assert "Tajar" in str(await table.gm.do("/combat add foe:Goblin"))


async def test_a_known_spell_follows_the_tables_version(sit, publish):
    table = await sit(DW)
    await table.ana.give(DW, name="Mab", **WIZARD, magic=MISSILE)
    await publish(version_of(spells.SpellEntry, "magic_missile", text="Chispas verdes."))
    assert "Chispas verdes" in await table.ana.do("/roll what:Proyectil mágico", [6, 6])
    await table.gm.do("/library remove entry:spell.magic_missile")
    assert "Dardos de magia" in await table.ana.do("/dw spell name:Proyectil mágico")


async def test_a_new_advance_is_offered_and_outlives_its_entry(sit, publish):
    table = await sit(DW)
    await table.ana.give(DW, name="Brun", xp=8)
    await publish('[move.rugir]\nname = "Rugir"\ngroup = "advanced"\nof_class = "fighter"\nlevel = 2\nstats = ["str"]')
    await table.ana.do("/roll what:Subir de nivel")
    await table.ana.press("DES")
    await table.ana.choose("Rugir")
    await table.gm.do("/library remove entry:move.rugir")
    assert "+2 FUE" in await table.ana.do("/roll what:Rugir", [3, 3])


async def test_a_replaced_advance_that_was_taken_goes_back_to_the_shipped_one(sit, publish):
    table = await sit(DW)
    await table.ana.give(DW, name="Brun", level=2)
    await publish(version_of(entries.MoveEntry, "merciless", name="Saña"))
    assert "Saña" in await table.ana.do("/dw move name:Saña")
    sheet = await table.ana.sheet()
    assert (sheet.learned, sheet.own_entries) == (["merciless"], [])


async def test_the_wizard_gives_the_tables_gear(sit, publish):
    table = await sit(DW)
    await publish(version_of(entries.ItemEntry, "rations", name="Tasajo", uses=9))
    table.engine.dice = SeededDice(2)
    assert not (await table.ana.do(f"/sheet new system:{DW} quick:true")).refused
    assert 9 in [item.uses for item in (await table.ana.sheet()).items if item.key == "rations"]


async def test_a_carried_weapon_follows_the_tables_version(sit, publish):
    table = await sit("sketchthulhu")
    await table.ana.do("/sheet item add name:Rifle")
    await publish(version_of(sketchthulhu.Weapon, "rifle", name="Trabuco", magazine=1))
    assert "(1/1)" in await table.ana.do("/sheet show")
    await table.bruno.do("/sheet item add name:Trabuco")
    await table.gm.do("/library hide entry:weapon.rifle")
    assert "(5/5)" in await table.ana.do("/sheet show")
    assert "Trabuco (1/1)" in await table.bruno.do("/sheet show")  # taken from the library, so it is a copy


async def test_a_foe_takes_the_tables_weapon_by_form_and_by_stat_block(sit, publish):
    table = await sit("sketchthulhu")
    await publish(version_of(sketchthulhu.Weapon, "rifle", name="Trabuco", damage=9))
    table.engine.dice = SeededDice(1)
    await table.gm.do("/combat add")
    await table.gm.fill(name="Furtivo", cuerpo=5, mente=5, weapon="Trabuco")
    for name, weapon in (("Guarda", "Trabuco"), ("Pastor", "rifle")):
        await table.gm.do(f"/library add kind:foe name:{name} text:Cuerpo 5, Mente 5 / Arma: {weapon}")
        assert "Trabuco" in await table.gm.do(f"/library show entry:{name}")
        await table.gm.do(f"/combat add foe:{name}")
    (fight,) = await table.documents(Combat)
    assert [each.npc.weapon.figures.damage for each in fight.fighters if each.npc] == [9, 9, 9]


async def test_help_has_the_version_that_its_caller_was_shown(sit, publish):
    table = await sit(DW)
    await publish(version_of(entries.MoveEntry, "parley", text="Cuando regateas."), options="to:ana")
    assert "Cuando regateas" in await table.ana.do("/help Parlamentar")
    assert "Cuando presionas" in await table.bruno.do("/help Parlamentar")


async def test_the_wizards_steps_show_the_tables_version(sit, publish):
    table = await sit(DW)
    await publish(version_of(entries.MoveEntry, "fighter_elf", text="Orejas finas."))
    await table.ana.do(f"/sheet new system:{DW}")
    seen = await table.ana.press("Guerrero")
    assert "Orejas finas." in str(seen.controls)


async def test_a_follower_learns_a_new_advance_and_keeps_it(sit, publish):
    table = await sit(DW)
    follower = {"id": 1, "name": "Tito", "follower_class": "warrior", "base_hp": 5, "hp": 5, "mentored": True}
    await table.ana.give(DW, name="Brun", xp=8, followers=[follower])
    await publish('[move.rugir]\nname = "Rugir"\ngroup = "advanced"\nof_class = "fighter"\nlevel = 2')
    await table.ana.do("/roll what:Subir de nivel")
    await table.ana.press("DES")
    await table.gm.press(plain(T("dw-offer.pick"), "es"))
    second, third = (shipped(entries.MoveEntry).get(key).name.es for key in ("merciless", "armored"))
    await table.gm.fill(first="Rugir", second=second, third=third)
    await table.ana.press("Rugir")
    await table.gm.do("/library remove entry:move.rugir")
    assert [move.name.es for move in (await table.ana.sheet()).followers[0].listed_moves] == ["Rugir"]


async def test_a_replaced_item_is_sold_at_the_tables_price(sit, publish):
    table = await sit("aquelarre")
    await table.ana.give("aquelarre", name="Sancha", maravedies=20)
    await publish(version_of(aquelarre.ItemEntry, "ballesta", price=7))
    await table.ana.do("/sheet item buy name:Ballesta")
    assert (await table.ana.sheet()).maravedies == 13


async def test_a_roll_works_nothing_out_again_from_the_library(sit, publish, monkeypatch):
    table = await sit(DW)
    await publish(version_of(entries.MoveEntry, "parley", stats=["str"]))
    await table.ana.do("/roll what:Parlamentar", [6, 6])
    monkeypatch.setattr("bot.core.state.library.Library.nearest", None)
    monkeypatch.setattr("bot.systems.dungeon_world.model.moves.Repertoire", None)
    assert "+2 FUE" in await table.ana.do("/roll what:Parlamentar", [6, 6])


LOOSE = {
    DW: (
        """[move.uno]
name = "Uno"
requires = "nadie"
replaces = "dos"
effects = [
  { effect = "roll_bonus", value = 1, applies = ["parley", "str", "casting", "aid", "dos", "fuerte"] },
  { effect = "roll_bonus", value = 1, applies = ["volar"] },
]
[move.dos]
name = "Dos"
replaces = "aid_me"
variants = [{ key = "fuerte", name = "Fuerte" }]
[item.anillo]
name = "Anillo"
[[item.anillo.effects]]
effect = "roll_bonus"
value = 1
applies = ["nadar"]
[spell.velo]
name = "Velo"
level = 1
effects = [{ effect = "modifier", modifier = { key = "velo", name = "Velo", value = 1, applies = ["huir"] } }]
""",
        [("3", "nadie"), ("7", "volar"), ("11", "aid_me"), ("18", "nadar"), ("22", "huir")],
    ),
    "sketchthulhu": (
        """[foe.cosa]
name = "Cosa"
cuerpo = 5
mente = 5
weapon = "Garra larga"
horror = "nada"
spells = ["Voz honda", "eco"]
[spell.voz]
name = "Voz honda"
magia = 1
""",
        [("5", "garra_larga"), ("6", "nada"), ("7", "eco")],
    ),
}


@pytest.mark.parametrize("game", LOOSE)
async def test_a_reference_to_nothing_is_a_warning_with_its_line(sit, upload, game):
    table, (pack, loose) = await sit(game), LOOSE[game]
    assert re.findall(r"⚠️ Línea (\d+).*«(\w+)»", str(await upload(table.gm, pack)).replace("\\", "")) == loose
    assert not (await table.gm.press("Importar")).refused


@pytest.mark.parametrize("game", ["aquelarre", "sketchthulhu"])
async def test_an_items_unknown_check_is_refused_with_its_line(sit, upload, game):
    table = await sit(game)
    seen = await upload(table.gm, '[item.higa]\nname = "Higa"\nbonus = 1\napplies = ["volar"]')
    assert seen.refused
    assert "Línea 4 · item.higa · applies" in seen


@pytest.mark.parametrize("kind", [entries.MoveEntry, entries.ItemEntry, spells.SpellEntry])
async def test_the_shipped_entries_name_nothing_that_is_missing(sit, upload, kind):
    table = await sit(DW)
    (pack,) = write_packs(DW, [(kind.KIND, written(each)) for each in shipped(kind)], 2**20)
    seen = await upload(table.gm, pack)
    assert not seen.refused
    assert "⚠️" not in seen
