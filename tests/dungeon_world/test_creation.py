"""The wizard's spells, its optional touches and its step count."""

import re

import pytest

from bot.systems.dungeon_world.content.catalogue import CLASSES, ITEMS, MOVES, SPELLS
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.creation.wizard import Creation
from tests.scripted import SeededDice

GAME = "dungeon_world"


def prepared(sheet):
    return [spell.entry.key for spell in sheet.listed_spells if spell.prepared]


async def begin(player, character_class, race, alignment):
    await player.do(f"/sheet new system:{GAME} name:Lope")
    await player.press(character_class)
    await player.choose(race)
    await player.choose(alignment)
    return await player.press("sugerid")


async def finish(player, *gear):
    for pick in gear:
        await player.choose(pick)
    return await player.press("Más tarde")


async def test_an_elf_mago_needs_no_form_and_gains_a_spell_with_a_level(table):
    ana = table.ana
    assert "Detectar magia" not in str(await begin(ana, "Mago", "Elfo", "Bueno"))
    await ana.choose("Proyectil", "Alarma", "Telepatía")
    await ana.choose("Proyectil", "Alarma")
    await finish(ana, "Cuero", "Daga", "Antitoxina")
    await ana.choose("Sombrero")
    await ana.press("Terminar")
    cantrips = ["detect_magic", "light_arcane", "unseen_servant", "prestidigitation"]
    assert prepared(await ana.sheet()) == [*cantrips, "magic_missile", "alarm"]
    assert "Sombrero puntiagudo" in (await ana.do("/sheet export")).files["lope.md"].decode()
    await ana.do("/tirar Proyectil mágico", [4, 4])
    assert "5" in (await ana.press("Aplicar", [2, 3])).title

    await ana.do("/ficha editar campo:PX valor:8")
    await ana.do("/dw nivel")
    await ana.press("INT")
    assert "Bola de fuego" not in str(await ana.choose("Prodigio"))
    await ana.press("Más tarde")
    await ana.do("/mesa estado")
    await ana.press("Conjuros pendientes")
    await ana.choose("Invisibilidad")
    await ana.choose("Proyectil")
    await ana.do("/dw preparar")
    assert len(prepared(await ana.sheet())) == 8


async def test_a_human_clerigo_picks_a_wizards_spell_and_names_the_deity(table):
    ana = table.ana
    await begin(ana, "Clérigo", "Humano", "Bueno")
    await ana.choose("healing")
    await ana.choose("suffering")
    await ana.choose("Invisibilidad")
    await ana.choose("Invisibilidad", "Curar heridas leves")
    await finish(ana, "Escudo", "Maza", "Poción")
    assert (await ana.press("Nombre de la deidad")).form.inputs[0].hint == "Por ejemplo: Krugon"
    assert "Zorica" in await ana.fill(god="Zorica")
    await ana.press("Terminar")
    await ana.do("/dw damage 6")
    await ana.do("/tirar Curar heridas leves Lope", [3, 3])
    assert "+2 SAB" in table.transcript[-1]
    await ana.press("-1 a lanzar", [4])
    await ana.do("/sheet edit field:Nombre de la deidad value:Krugon")
    sheet = await ana.sheet()
    assert (sheet.max_hp - sheet.hp, sheet.details) == (1, {"god": "Krugon"})


async def test_a_change_of_race_takes_back_the_spell_that_it_gave(table):
    ana = table.ana
    await begin(ana, "Mago", "Humano", "Bueno")
    assert "Curar heridas leves" in await ana.press("sugeridos")
    for _ in range(3):
        await ana.press("Atrás")
    assert "Curar heridas leves" not in await ana.choose("Elfo")


async def test_the_step_total_never_changes(table):
    await begin(table.ana, "Mago", "Elfo", "Bueno")
    await table.ana.press("sugeridos")
    await finish(table.ana, "Cuero", "Daga", "Antitoxina")
    steps = re.findall(r"Paso (\d) de (\d)", "".join(table.transcript))
    assert list(dict.fromkeys(steps)) == [(str(n), "7") for n in range(2, 8)]


@pytest.mark.parametrize(("of", "total"), [("Paladín", 6), ("Clérigo", 8)])
async def test_each_class_counts_its_own_steps(table, of, total):
    assert (await table.ana.do("/sheet new system:Dungeon World")).text.endswith("Paso 1")
    assert f"Paso 2 de {total}" in await table.ana.press(of)


@pytest.mark.parametrize(("of", "step", "left"), [("wizard", 2, 4), ("wizard", 3, 2), ("cleric", 5, 1), ("bard", 4, 2)])
def test_a_released_wizard_stays_at_its_step(of, step, left):
    draft = Creation.model_validate(Creation.upgraded({"character_class": of, "step": step}, 1))
    assert len(draft.steps()) - draft.step == left


@pytest.mark.parametrize(("kind", "stat"), [("Espada", "+2 DES"), ("Hacha", "+0 FUE")])
async def test_an_elf_guerrero_wields_one_kind_of_weapon_with_des(table, kind, stat):
    await table.ana.give(GAME, scores={"str": 9, "dex": 16})
    await table.ana.do(f"/sheet edit field:Arma precisa value:{kind}")
    assert stat in await table.ana.do("/tirar Saja-raja", [1, 1])


async def test_a_quick_caster_is_ready(table, monkeypatch):
    monkeypatch.setattr(CLASSES, "entries", {"wizard": CLASSES.get("wizard")})
    table.engine.dice = SeededDice(1)
    await table.ana.do(f"/sheet new system:{GAME} quick:true")
    sheet = await table.ana.sheet()
    assert (sheet.magic.prepared, len(sheet.details)) == (["invisibility", "magic_missile"], 4)


def test_the_tables_name_only_what_exists():
    options = [key for detail in TABLES.details.values() for key in detail.options]
    assert set(options) == set(TABLES.detail_names)
    assert all(detail.options or detail.example for detail in TABLES.details.values())
    assert all(key in MOVES for detail in TABLES.details.values() for key in detail.moves)
    assert [key for keys in TABLES.weapon_kinds.values() for key in keys if key not in ITEMS] == []
    assert all(key in SPELLS for rule in CLASSES for key in rule.spells)


async def test_a_released_mago_finishes_and_picks_spells_afterwards(table):
    picks = {"race": ["elf"], "alignment": ["good"], "defence": ["leather"], "weapon": ["staff"]}
    stored = {"name": "Lope", "character_class": "wizard", "step": 3, "picks": picks}
    stored["order"] = CLASSES.get("wizard").best_stats

    def reopen(ctx, connection):
        draft = Creation.model_validate(Creation.upgraded(stored, 1))
        draft.owner = ctx.user
        return ctx.add(draft).show(ctx)

    table.place(table.ana.caller, await table.engine.act(table.ana.caller, reopen), None)
    await finish(table.ana, "Antitoxina")
    assert "conjuros por elegir" in await table.ana.press("Terminar")
    assert "Conjuros pendientes de Lope" in (await table.ana.do("/dw conjuro")).offers


async def test_the_forms_of_a_class_and_a_bond_take_their_examples(table):
    ana = table.ana
    await ana.do(f"/sheet new system:{GAME} name:Lope")
    assert (await ana.press("Otra clase")).form.inputs[0].hint == "Por ejemplo: Monje"
    assert "Monje" in await ana.fill(name="Monje")
    await ana.choose("Humano")
    await ana.choose("Bueno")
    await ana.press("sugerid")
    to, _, text = (await ana.press("Añadir vínculo")).form.inputs
    seen = await ana.fill(to=to.hint.removeprefix("Por ejemplo: "), text=text.hint.removeprefix("Por ejemplo: "))
    assert "Bruno: Le debo la vida a Bruno" in seen
