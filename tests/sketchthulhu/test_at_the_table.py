"""The printed tables as a player meets them, the limits, and what data cases cannot say."""

import json
import re

import pytest

from bot.core import limits
from bot.core.state import Document
from bot.core.ui import escape
from bot.systems.sketchthulhu.content import TABLES
from bot.systems.sketchthulhu.model import sheet as bounds
from tests.harness.scenes import give_details
from tests.scripted import SeededDice

GAME = "sketchthulhu"
PRICES = {
    3: "Armas arrojadizas, Armas de fuego, Conducir automóvil, Conducir motocicleta, Lucha con armas, Mecánica, "
    "Primeros auxilios, Supervivencia, Administración, Bibliotecas",
    4: "Armas de proyectiles, Artes marciales, Carterismo, Conducir maquinaria, Electricidad, Fotografía, "
    "Intrusión y cerrajería, Pilotar aeroplano, Botánica, Criptología, Farmacología, Historia, Leyes, Navegación, "
    "Ocultismo, Psiquiatría, Química, Zoología",
    5: "Artillería, Medicina",
}
WEAPONS = {
    "bate": "daño +0",
    "hacha": "daño +1",
    "alabarda": "daño +2",
    "arma arrojadiza": "alcance corto, daño +0",
    "ballesta": "alcance medio, daño +0",
    "Deringer": "alcance corto, 1 ataque de 2, daño +0",
    "revolver ligero": "alcance corto, 1 ataque de 6, daño +0",
    "revolver medio": "alcance corto, 1 ataque de 6, daño +1",
    "revolver pesado": "alcance corto, 1 ataque de 6, daño +2",
    "pistola ligera": "alcance corto, 2 ataques de 8, daño +0",
    "pistola media": "alcance corto, 2 ataques de 10, daño +1",
    "pistola pesada": "alcance corto, 2 ataques de 7, daño +2",
    "escopeta": "alcance medio, 1 ataque de 2, daño +0, +4 a corta",
    "escopeta de repetición": "alcance medio, 1 ataque de 6, daño +0, +4 a corta",
    "rifle": "alcance largo, 1 ataque de 5, daño +2",
    "Thompson": "alcance medio, 4 ataques de 10, daño +2",
    "Thompson .45 de tambor": "alcance medio, 4 ataques de 25, daño +2",
    "Browning": "alcance largo, 4 ataques de 50, daño +4",
}


async def test_the_wizard_sells_all_30_skills_at_their_printed_prices(table):
    await table.ana.do(f"/sheet new system:{GAME}")
    await table.ana.press("Cuerpo 7")
    offers = (await table.ana.press("60 años")).offers
    printed = {f"{name} ({price})" for price, names in PRICES.items() for name in names.split(", ")}
    assert {offer for offer in offers if re.search(r"\(\d\)$", offer)} == printed
    assert len(printed) == 30


async def test_every_weapon_has_its_printed_figures(table):
    await table.ana.give(GAME)
    for name, figures in WEAPONS.items():
        assert (await table.ana.do(f"/sheet item add name:{name}")).text.endswith(f" · {figures}")


async def test_a_quick_character_is_legal_and_can_use_its_weapon(table):
    table.engine.dice = SeededDice(1)
    for _ in range(15):
        await table.ana.do(f"/sheet new system:{GAME} quick:true")
        sheet = await table.ana.sheet()
        assert sheet.cuerpo + sheet.mente == 15
        assert sheet.points == sheet.age // 2 - sum(TABLES.skills[key].price for key in sheet.skills) < 4
        assert sheet.weapon().figures.skill in sheet.skills


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"cordura": 9}, "cordura"),
        ({"mitos": 9}, "cordura_stable"),
        ({"vida": -8}, "vida"),
        ({"credito": 1}, "credito"),
        ({"crisis": "raving"}, "crisis"),
        ({"skills": ["volar"]}, "skills"),
        ({"items": [{"weapon": "rifle", "loaded": -1}]}, "items.0.loaded"),
        ({"items": [{"weapon": "láser"}]}, "items.0.weapon"),
        ({"items": [{"name": "Vela", "in_hand": True}]}, "items"),
        ({"own_skills": [{"name": name, "group": "language"} for name in ("Inglés", "english")]}, "own_skills"),
    ],
)
async def test_an_illegal_import_names_its_field(table, changes, field):
    await table.ana.give(GAME)
    file = json.loads((await table.ana.do("/sheet export")).files["ana.json"])
    file["sheet"] |= changes
    seen = await table.ana.upload(json.dumps(file).encode())
    assert seen.refused
    assert f"«{escape(field)}»" in seen


def long(n):
    return f"{n:03}".ljust(limits.NAME, "_")


async def test_the_largest_sheet_shows_every_page_and_fights(table):
    await table.ana.give(
        GAME,
        skills=list(TABLES.skills),
        own_skills=[{"name": long(n), "group": "academic"} for n in range(bounds.MOST_OWN_SKILLS)],
        spells=[{"name": long(100 + n), "magia": 1, "effect": "*" * bounds.EFFECT} for n in range(bounds.MOST_SPELLS)],
        books=[long(200 + n) for n in range(bounds.MOST_BOOKS)],
        disorders=[long(300 + n) for n in range(bounds.MOST_DISORDERS)],
        items=[{"name": long(400 + n), "weapon": "browning", "loaded": 50} for n in range(limits.ITEMS)],
    )
    seen = await table.ana.do("/sheet show")
    text = seen.text
    for _ in range(int(re.search(r"Página 1 de (\d+)", text)[1]) - 1):
        post = table.ana.posts[0]
        text += (await table.ana.click(post, post.controls[-1])).text
    assert all(name in text for name in ("024", "124", "249", "319", "499"))
    await table.ana.do("/combat add")
    await table.ana.fill([6, 6, 1, 1], name="Gul", cuerpo=7, mente=7)
    await table.ana.press("Otro ataque")
    assert "49/50" in await table.ana.fill([6, 6], weapon="400")


async def test_the_largest_fight_is_shown_and_every_foe_attacks(table):
    table.engine.dice = SeededDice(2)
    await table.seat_gm()
    await table.gm.do("/table rules seats value:open")
    for n in range(limits.SEATS):
        await table.ana.at(user=500 + n).give(GAME, name=long(n), order="dodge")
    await table.gm.do("/combat add")
    await table.gm.fill(name=long(99), cuerpo=9, mente=9, weapon="browning", count=limits.FOES)
    added = await give_details(table.gm, vida_max=999, traits=["Cifras"])
    if "turno de los investigadores" in added:
        assert "🍀 Atacar con Suerte…" in added.offers
        await table.gm.press("🎩 Guardián")
        await table.gm.press("Fin del turno")
    assert (await table.gm.press("Guardián")).text.count("999/999") == limits.FOES
    attacks = await table.gm.press("Atacan todos")
    assert attacks.files["respuesta.txt"].decode().count("dispara a") >= limits.FOES


async def test_a_turn_calls_its_side_once_and_a_defence_its_player(table):
    await table.seat_gm()
    for player in (table.ana, table.bruno):
        await player.give(GAME)
    await table.gm.do("/combat add")
    assert (await table.gm.fill([6, 6, 1, 1], name="Gul", cuerpo=7, mente=7)).notified == [table.ana.id, table.bruno.id]
    assert (await table.ana.press("Pasar")).notified == []
    assert (await table.bruno.press("Pasar")).notified == [table.gm.id]
    assert (await table.gm.choose("Gul → Bruno")).notified == [table.bruno.id]


async def test_a_fight_goes_on_when_a_defender_leaves_the_table(table):
    await table.seat_gm()
    for player in (table.ana, table.bruno):
        await player.give(GAME)
    await table.gm.do("/combat add")
    await table.gm.fill([1, 1, 6, 6], name="Gul", cuerpo=7, mente=7)
    await table.gm.choose("Gul → Bruno")
    await table.bruno.at(channel=301).do("/sheet use")
    await table.bruno.at(channel=301).press("igualmente")
    await table.gm.do("/combat show")
    await table.gm.press("🎩 Guardián")
    assert "turno de los investigadores" in await table.gm.press("Fin del turno")
    await table.bruno.do("/sheet use")
    assert "Ya no hay defensa" in await table.gm.do("/combat show")
    assert "Por actuar: Ana" in await table.bruno.press("Siguiente")


async def test_autocomplete_gives_horrors_and_what_luck_buys(table):
    await table.ana.give(GAME)
    assert next(iter(await table.ana.suggestions("/roll what:Cordura cth"))) == "Cordura Dios o Primigenio · 16,7 %"
    assert "2 · 83,3 %" in await table.ana.suggestions("/roll what:Cuerpo luck:")


async def test_a_forgotten_player_leaves_no_name_and_blocks_nothing(table):
    ana, bruno, gm = table.ana, table.bruno, table.gm
    await table.seat_gm()
    await ana.give(GAME, vida=2)
    await bruno.give(GAME, name="Silas")
    await bruno.do("/sketchthulhu care patient:Ana")
    await bruno.do("/sketchthulhu opposed what:Mente rival:Ana")
    await bruno.press("Tirar", [1, 2])
    await gm.do("/combat add")
    await gm.fill([1, 1, 6, 6], name="Gul", cuerpo=7, mente=7)
    await gm.choose("Gul → Silas")
    await bruno.do("/privacy forget")
    await bruno.click(bruno.posts[0], bruno.posts[0].controls[0])
    assert "Silas" not in str([document.model_dump() for document in await table.documents(Document)])
    assert not (await ana.press("Tirar", [1, 1])).refused
    await gm.do("/combat show")
    await gm.press("🎩 Guardián")
    assert "Por actuar: Ana" in await gm.press("Fin del turno")


async def test_quick_characters_at_one_table_get_different_names(table):
    for player in (table.ana, table.bruno):
        table.engine.dice = SeededDice(1)
        await player.do("/sheet new sketchthulhu quick:true")
    assert (await table.ana.sheet()).name != (await table.bruno.sheet()).name


async def test_a_companions_books_are_suggested(table):
    await table.ana.give("sketchthulhu", books=["Cultes des Goules"])
    await table.bruno.give("sketchthulhu")
    assert "Cultes des Goules" in await table.bruno.suggestions("/sketchthulhu read title:cul")


async def test_a_linking_word_is_never_suggested_and_leads_on_to_the_horrors(table):
    await table.ana.give("sketchthulhu")
    for command in ("/tirar", "/table ask"):
        offered = (await table.ana.suggestions(f"{command} cordura")).values()
        assert "cordura Susto" in offered
        assert "cordura ante" not in offered
    assert "cordura ante un Susto" in (await table.ana.suggestions("/tirar cordura ante un sus")).values()
