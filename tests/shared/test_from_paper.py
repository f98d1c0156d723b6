"""A character written as text becomes a sheet, through a preview."""

import pytest

from bot.core.state import Sheet
from bot.core.ui import plain
from bot.systems.dungeon_world.rules import advances, spells
from tests.scripted import SeededDice

WIZARD = """Elara, maga elfa de nivel 5
Alineamiento: Malvada
FUE 8 (-1)  DES 13 (+1)  CON 12  INT 18 (+3)  SAB 15  CAR 10
PG 11/16   PX 4   Armadura 1   Daño d4

Equipo:
- Daga
- Armadura de cuero
- Raciones (3 usos)
- 2 pociones curativas
- Vara de fresno (cuerpo a cuerpo, a dos manos, peso 1)
- 37 monedas

Movimientos: Ritual, Prodigio, Lógica
Conjuros: Proyectil mágico, Invisibilidad, Alarma, Bola de fuego y Dormir
Preparados: Bola de fuego, Proyectil mágico
Vínculos:
- Bruno: me debe la vida.
"""
FIGHTER = """| Name | Class | Race | Level | Alignment |
|-|-|-|-|-|
| Brand | Fighter | Dwarf | 3 | Good |

STR DEX CON INT WIS CHA
17 13 16 8 9 12

**HP:** 20 / 26, **XP:** 2

## Moves
* **Merciless** - When you deal damage, deal +1d4 damage.
* **Grandfather's Song** - Once a day, sing.

## Inventory
Chainmail, shield and adventuring gear
"""


async def pasted(player, text):
    await player.do("/sheet import")
    return await player.fill(text=text)


async def imported(player, text):
    shown = await pasted(player, text)
    assert await player.sheet() is None
    await player.press("Importar")
    return await player.sheet(), doubts_in(shown)


def doubts_in(shown):
    return [line for line in str(shown).split("\n") if line.startswith("⚠️ ")]


def names(things):
    return [plain(each.label, "es") for each in things]


@pytest.mark.parametrize(("word", "alignment"), [("buena", "good"), ("malvada", "evil")])
async def test_an_alignment_agrees_with_a_woman(table, word, alignment):
    sheet, doubts = await imported(table.ana, WIZARD.replace("\nAlineamiento: Malvada", f", {word}"))
    assert (sheet.alignment, doubts) == (alignment, [])


async def test_a_wizard_of_level_five(table):
    sheet, doubts = await imported(table.ana, WIZARD)
    assert doubts == []
    assert (sheet.name, sheet.character_class, sheet.race, sheet.alignment) == ("Elara", "wizard", "elf", "evil")
    assert (sheet.level, sheet.xp, sheet.hp, sheet.max_hp, sheet.coins, sheet.armor()) == (5, 4, 11, 16, 37, 1)
    assert list(sheet.scores.values()) == [8, 13, 12, 18, 15, 10]
    assert [(item.quantity, item.uses) for item in sheet.items] == [(1, 0), (1, 0), (1, 3), (2, 0), (1, 0)]
    assert sheet.items[-1].tags == ["close", "two_handed"]
    assert (len(sheet.learned), advances.owed(sheet)) == (2, 2)
    assert len(sheet.magic.known) == 5
    prepared = [each for each in spells.castable(sheet) if each.prepared and each.cost]
    assert names(prepared) == ["Proyectil mágico", "Bola de fuego"]
    assert sheet.bonds[0].name == "Bruno"


async def test_a_class_that_the_table_was_shown(table):
    await table.seat_gm()
    await table.gm.do("/mesa preparar juego:dungeon_world")
    await table.gm.do("/library import starter:true")
    await table.gm.press("Importar")
    await table.gm.do("/biblioteca revelar Farolero")
    await table.gm.do("/mesa invitar ana")
    figures = "FUE 8 DES 13 CON 15 INT 9 SAB 16 CAR 12"
    text = f"Lucía, farolera de nivel 2\nDe la mina\nGuiar\n{figures}\nMovimientos: Llamarada, Capote encerado"
    sheet, doubts = await imported(table.ana, text)
    assert doubts == []
    assert (sheet.character_class, sheet.race, sheet.alignment, sheet.max_hp) == ("lamplighter", "mine", "guide", 21)
    assert (sheet.learned, [each.name for each in sheet.counters]) == (["oilskin"], ["Aceite"])


async def test_a_sheet_in_tables_with_a_move_of_its_own(table):
    sheet, doubts = await imported(table.ana, FIGHTER)
    assert (sheet.name, sheet.level, sheet.hp, sheet.max_hp, sheet.scores["str"]) == ("Brand", 3, 20, 26, 17)
    assert (sheet.learned, sheet.armor()) == (["merciless"], 2)
    assert [(move.name, move.text) for move in sheet.moves] == [("Grandfather's Song", "Once a day, sing.")]
    assert len(doubts) == 1
    assert "Grandfather's Song: no está en el catálogo" in doubts[0]


async def test_an_investigator(table):
    text = """Nombre: Irene Valcárcel
Edad: 44
Periodista de sucesos.
Cuerpo 6 Mente 9 Vida 4/7 Cordura 6/8 Mitos 2 Suerte 3
Habilidades: Armas de fuego, Bibliotecas, Intrusión y cerrajería
Idiomas: Español y Latín
Armas: revólver .45, daga
Equipo: linterna, 3 bengalas
Hechizos: Niebla (Magia 3)"""
    sheet, doubts = await imported(table.ana, text)
    assert doubts == []
    assert (sheet.name, sheet.age, sheet.description) == ("Irene Valcárcel", 44, "Periodista de sucesos.")
    assert (sheet.vida, sheet.vida_max, sheet.cordura, sheet.cordura_stable, sheet.magia) == (4, 7, 6, 8, 9)
    assert sheet.skills == ["armas_de_fuego", "bibliotecas", "intrusion"]
    assert names(sheet.languages) == ["Español", "Latín"]
    assert (sheet.weapon().weapon, sheet.items[-1].quantity, sheet.spells[0].magia) == ("revolver_45", 3, 3)


async def test_a_character_of_aquelarre(table):
    text = """Inés de Lara (villana)
Destreza: 5/7
Percepción: 6
Ingenio: 4
Sabiduría 3, Suerte 2, RR 4, IRR 6
Pertenencias: daga, hacha del abuelo (daño x2), yesquero, 1.200 maravedíes"""
    sheet, doubts = await imported(table.ana, text)
    assert doubts == []
    assert (sheet.name, sheet.feminine, sheet.rasgos, sheet.destreza.permanent) == ("Inés de Lara", True, (5, 6, 4), 7)
    assert (sheet.suerte, sheet.rr, sheet.maravedies, sheet.melee_weapon().multiplier) == (2, 4, 1200, 2)


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Fama 3", "Línea 3: «Fama 3» no se ha usado"),
        ("Cordura 30", "Cordura: pone 30, pero por las reglas queda en 8"),
        ("Mente 9", "Mente: aparece dos veces"),
        ("Armas: lanzallamas", "no conozco esta arma"),
        ("Habilidades: Cocina", "queda como habilidad propia"),
    ],
)
async def test_what_was_not_copied_as_written_is_a_doubt(table, line, doubt):
    _, [told] = await imported(table.ana, f"Irene\nCuerpo 7, Mente 8\n{line}")
    assert doubt in told


async def test_a_text_with_no_figures_is_refused(table):
    assert "No encuentro las cifras" in (await pasted(table.ana, "Irene\nEs periodista.")).refusal


async def test_the_text_can_be_corrected_and_nothing_is_kept_until_the_click(table):
    assert (await pasted(table.ana, "Irene\nCuerpo 7, Mente 8")).private
    await table.ana.press("Corregir el texto")
    assert "Cuerpo 9" in await table.ana.fill(text="Irene\nCuerpo 9, Mente 6")
    await table.ana.press("Cancelar")
    assert await table.documents(Sheet) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("game", ["aquelarre", "sketchthulhu", "dungeon_world"])
async def test_our_own_markdown_reads_back(table, game, language):
    player = table.ana.at(language=language)
    for seed in range(10 if game == "dungeon_world" else 4):
        table.engine.dice = SeededDice(seed)
        await player.do(f"/sheet new system:{game} quick:true name:Uno{seed}")
        written = (await player.do("/sheet export")).files[f"uno{seed}.md"]
        (table.folder / "ficha.md").write_bytes(written)
        shown = await player.do(f"/sheet import file:{table.folder}/ficha.md")
        assert not doubts_in(shown), "\n".join(doubts_in(shown))
        await player.press("Importar" if language == "es" else "Import")
        again = (await player.do("/sheet export")).files[f"uno{seed}.md"]
        differing = set(again.decode().split("\n")) ^ set(written.decode().split("\n"))
        assert not differing, "\n".join(differing)


async def test_an_unlisted_spell_that_is_also_prepared_is_written_once(table):
    sheet, doubts = await imported(table.ana, WIZARD.replace("Bola de fuego", "Lluvia de sapos"))
    assert [move.name for move in sheet.moves] == ["Lluvia de sapos"]
    assert len(doubts) == 1


@pytest.mark.parametrize("language", ["es", "en"])
async def test_the_example_of_the_form_is_read_with_no_doubt(table, language):
    ana = table.ana.at(language=language)
    [box] = (await ana.do("/sheet import")).form.inputs
    preview = await ana.fill(text=box.hint.partition(": ")[2])
    assert "⚠️" not in preview
    await ana.click(ana.posts[0], preview.controls[0])
    sheet = await ana.sheet()
    assert (sheet.name, sheet.cuerpo, sheet.mente, len(sheet.items)) == ("Irene", 7, 8, 2)
