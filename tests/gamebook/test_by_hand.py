"""What a reader does by hand, and the directives that only play gives a meaning to. The books are model-written."""

import io
from pathlib import Path

import pytest
from PIL import Image

from bot.core.play import Combat
from bot.core.state import Sheet
from bot.features.gamebook.play.reading import BookProgress
from tests.gamebook.books import begin, buttons, load, place
from tests.scripted import SeededDice

CONVENT = (Path(__file__).parent / "convento.txt").read_text(encoding="utf-8")


@pytest.fixture
async def ana(table):
    await table.ana.give("aquelarre")
    return table.ana


def book(*sections, game="aquelarre"):
    return f"Libro\n@juego {game}\n\n" + "\n\n".join(f"## {n}\n{text}" for n, text in enumerate(sections, 1))


async def by_hand(player, entry, dice=(), **boxes):
    await player.choose(entry)
    return await player.fill(dice, **boxes)


async def counters(table):
    [reading] = await table.documents(BookProgress)
    return reading.memory.counters


def a_picture():
    Image.new("RGB", (8, 8), "red").save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


async def test_the_convent_is_played_with_buttons_alone(ana, table):
    await begin(ana, CONVENT)
    await by_hand(ana, "Fijar un mapa", picture=a_picture())
    await by_hand(ana, "Pasar a otra", section="7")
    seen = await ana.press("Mapa")
    assert seen.private
    assert list(seen.files) == [seen.panels[0].picture.removeprefix("attachment://")]

    await by_hand(ana, "Llevarte", item="soga de esparto")
    await ana.press("Describir")
    await ana.fill(slots=2)
    assert [(item.name, item.slots) for item in (await ana.sheet()).items][1:] == [("soga de esparto", 2)]

    await by_hand(ana, "Pasar a otra", section="II 9")
    seen = await ana.press("Percepción", dice=[9])
    assert await place(table) == "2.9"
    assert not any("Percepción" in label for label in buttons(seen))
    await ana.press("Destreza", dice=[3])
    await ana.press("Si el arcón ha cedido")
    assert await place(table) == "2.13"
    assert (await by_hand(ana, "Escribir en el diario", note="Ante el prior, restar 8")).private
    assert not any("🎲" in label for label in buttons(await ana.press("9")))
    await by_hand(ana, "Pasar a otra", section="-8")
    assert await place(table) == "2.1"
    assert "II 13 · Ante el prior, restar 8" in await ana.choose("Releer el diario")
    assert "cuelga una soga" in await ana.choose("II 7")
    assert await place(table) == "2.1"

    await by_hand(ana, "Pasar a otra", section="7")
    await ana.press("a caballo")
    seen = await by_hand(ana, "Elegir enemigos", foes=["cillerero", "viejo", "mozo"], unarmed=["viejo", "mozo"])
    assert "hortelano" not in seen.text.lower()
    await by_hand(ana, "reglas del combate", blows=2)
    seen = await ana.press("Combatir")
    assert not any("Huir" in label for label in seen.offers)
    [fight] = await table.documents(Combat)
    assert [foe.body.arms for foe in fight.foes] == ["armed", "fists", "fists"]
    assert (fight.terms.modifier, fight.terms.blows) == (2, 2)
    for foe, dice in (("cillerero", [9, 9, 9]), ("viejo", [9, 9]), ("mozo", [9])):  # a 9 hits only with the +2
        await ana.press(foe, dice=dice)
    assert (await place(table), (await ana.sheet()).rasgos) == ("2.1", (8, 6, 4))

    await ana.press("hambre")
    seen = await ana.press("termina aquí")
    assert "La aventura termina aquí" in seen
    assert buttons(seen) == ["↩️ Reiniciar el capítulo"]


async def test_the_sheet_and_the_dice_are_in_the_menu_and_a_change_opens_a_way(ana):
    await begin(ana, book("Una puerta.\n@opción 2 si objeto antorcha o dinero 200: Entrar\n@opción 1: Esperar", "Fin"))
    assert "Entrar" in buttons(await by_hand(ana, "Llevarte", item="antorcha"))
    assert "Entrar" not in buttons(await by_hand(ana, "Dejar un objeto", item="antorcha"))
    assert "Entrar" in buttons(await by_hand(ana, "Cambiar una cifra", field="maravedíes", value="+100"))
    assert "Éxito" in await by_hand(ana, "Tirar una prueba", [3], roll="Ingenio -1")


async def test_going_back_does_not_apply_a_section_again(ana, table):
    await begin(ana, book("Oro.\n@gana 5 maravedíes\n@opción 2", "Sala.\n@opción 3", "Patio.\n@opción 1"))
    await ana.press("2")
    await ana.press("3")
    await ana.choose("Volver a la sección anterior")
    seen = await ana.choose("Volver a la sección anterior")
    assert (await place(table), (await ana.sheet()).maravedies) == ("0.1", 105)
    assert not any("Volver" in label for label in seen.offers)


async def test_a_book_with_no_game_is_played_with_counters_and_dice_and_no_character(table):
    ana = table.ana
    await begin(ana, book("Un orco.\n@opción 2 si contador Oro 3: Pagar\n@opción 2: Huir", "Fin", game="ninguno"))
    await by_hand(ana, "contadores", [3, 4, 5], name="SKILL", value="1d6+6", other="STAMINA", other_value="2d6 + 12")
    seen = await by_hand(ana, "Anotar contadores", name="Orco 2", value="7")
    assert "SKILL 9 · STAMINA 21 · Orco 2 7" in seen
    assert (await ana.press("2d6", dice=[2, 3])).title == "🎲 5"
    assert (await by_hand(ana, "Tirar una prueba", [2, 3], roll="2d6 + skill")).title == "🎲 14"
    assert "21 → 19" in await ana.choose("STAMINA −2")
    seen = await by_hand(ana, "contadores", name="oro", value="+3", other="skill", other_value="−20", remove="orco 2")
    assert "Pagar" in buttons(seen)
    assert await counters(table) == {"SKILL": 0, "STAMINA": 19, "oro": 3}
    assert "Secciones leídas: 2" in await ana.press("Pagar")
    assert await table.documents(Sheet) == []


async def test_a_loss_waits_until_its_counter_has_a_value(table):
    await begin(table.ana, book("Lose 1 LUCK point. Turn to 1.", game="ninguno"))
    assert "Anotar contadores" in (await table.ana.press("LUCK")).refusal
    await by_hand(table.ana, "contadores", name="Luck", value="9")
    await table.ana.press("LUCK")
    assert await counters(table) == {"Luck": 8}


async def test_a_book_with_no_game_sells_for_its_counters(table):
    await begin(
        table.ana,
        book("Feria.\n@contador Oro = 4\n@ofrece pan por 3 Oro\n@ofrece vino por 3 Oro\n@opción 1", game="ninguno"),
    )
    await table.ana.press("pan")
    assert "No alcanza" in (await table.ana.press("vino")).refusal
    assert await counters(table) == {"Oro": 1, "pan": 1}


async def test_a_paragraph_is_shown_on_its_condition_and_reread_as_it_was_seen(ana, table):
    hall = "Un patio.\n@contador Horas +1\n\n@si contador Horas 2\nSuena la campana.\n\n@opción 2: Salir"
    assert "campana" not in await begin(ana, book(hall, "Fuera.\n@contador Horas +5\n@opción 1: Entrar"))
    await ana.press("Salir")
    assert "campana" not in str(await ana.choose("Releer el diario")) + str(ana.posts[0].controls)
    assert "campana" not in await ana.choose("1", menu="Releer una")
    assert "campana" in await ana.press("Entrar")
    await ana.do("/gamebook restart")
    assert await counters(table) == {"Horas": 1}


async def test_a_defeat_leads_on_and_a_change_for_the_fight_ends_with_it(ana, table):
    fight = "Un oso.\n@enemigo Oso: Destreza 9, Resistencia 30\n@durante el combate -9 Ingenio\n@victoria 2\n@derrota 3"
    await begin(ana, book(fight, "Fin", "Despiertas.\n@opción 1: Volver"))
    await ana.press("Combatir")
    assert (await ana.sheet()).rasgos == (8, 6, 1)
    await ana.do("/gamebook go 1")
    assert (await ana.sheet()).rasgos == (8, 6, 4)
    await ana.do("/sheet edit field:destreza value:1")
    await ana.press("Combatir")
    assert "Despiertas" in await ana.press("Oso", dice=[9, 2])
    sheet = await ana.sheet()
    assert (sheet.dead, sheet.destreza.now, sheet.ingenio.now) == (False, 1, 4)


async def test_one_of_several_alike_foes_is_left_out_and_brought_back(ana, table):
    await begin(ana, book("Frailes.\n@enemigo Fraile x3: Destreza 4, Resistencia 8, sin armas\n@victoria 2", "Fin"))
    assert "al menos un enemigo" in (await by_hand(ana, "Elegir enemigos", foes=[])).refusal
    await by_hand(ana, "Elegir enemigos", foes=["Fraile 1"])
    await by_hand(ana, "Elegir enemigos", foes=["Fraile 1", "Fraile 3"], unarmed=["Fraile 1"])
    await ana.press("Combatir")
    [fight] = await table.documents(Combat)
    assert [(foe.name, foe.body.arms) for foe in fight.foes] == [("Fraile 1", "fists"), ("Fraile 3", "armed")]


async def test_every_visited_section_can_be_reread_and_the_journal_outlasts_a_restart(ana):
    await begin(ana, book(*(f"Sala número {n}.\n@opción {n % 27 + 1}: Seguir" for n in range(1, 28))))
    for _ in range(26):
        await ana.press("Seguir")
    await by_hand(ana, "Escribir en el diario", note="Olalla")
    await ana.choose("Releer el diario")
    await ana.press("Más antiguas")
    assert "Sala número 1." in await ana.choose("0.1", menu="Releer una")
    await ana.do("/gamebook restart")
    assert "27 · Olalla\n1 · Illana" in await by_hand(ana, "Escribir en el diario", note="Illana")
    assert "Aún no has escrito" in await by_hand(ana, "Escribir en el diario", journal="")


async def test_a_revised_book_refreshes_the_open_page_and_applies_nothing_again(ana):
    await begin(ana, book("Un pozo.\n@gana 5 maravedíes\n@opción 2: Bajar", "Fin"))
    await load(ana, book("Un aljibe.\n@gana 5 maravedíes\n@opción 1: Esperar\n@opción 2: Saltar", "Fin"))
    seen = await ana.press("Sustituir")
    assert "Un aljibe" in seen
    assert "ya se ha usado" in (await ana.press("Bajar")).refusal
    assert "Secciones leídas: 2" in await ana.press("Saltar")
    assert (await ana.sheet()).maravedies == 105


async def test_under_a_gm_the_menu_gives_a_player_no_unread_section_and_no_second_try(table):
    await table.seat_gm()
    ana = table.ana
    await ana.give("aquelarre")
    sections = (
        "@mapa https://example.com/plano.png\nEl plano marca la sección 3.\n@opción 2: Entrar",
        "Un arcón.\n@prueba Destreza: 3",
        "Secreto.\nFin",
    )
    await begin(table.gm, book(*sections))
    assert (await ana.press("Mapa")).panels[0].picture == "https://example.com/plano.png"
    assert "quien dirige" in (await ana.press("¿Pasar a 3?")).refusal
    await ana.press("Entrar")
    for entry in ("Pasar a otra", "Volver a la sección", "Anotar contadores", "Fijar un mapa", "termina aquí"):
        assert "quien dirige" in (await ana.choose(entry)).refusal, entry
    await ana.choose("Releer el diario")
    forged = await ana.click(ana.posts[0], ana.posts[0].controls[0], ["0.3"])
    assert "no está entre las que se han leído" in forged.refusal
    await ana.do("/gamebook show")
    await ana.press("Destreza", dice=[9])
    assert "ya se ha usado" in (await ana.press("Destreza")).refusal
    assert "quien dirige" in (await ana.press("Pasar a 1")).refusal
    await table.gm.choose("Volver a la sección")
    assert "Secreto" in await table.gm.press("¿Pasar a 3?")


@pytest.mark.parametrize(("game", "foe"), [("sketchthulhu", "Cuerpo 5, Mente 5"), ("dungeon_world", "PG 9")])
async def test_a_defeat_leads_on_in_the_other_games(table, game, foe):
    ana, scripted = table.ana, table.engine.dice
    await ana.give(game)
    sections = (f"Un oso.\n@enemigo Oso: {foe}\n@victoria 2\n@derrota 3", "Fin", "Despiertas.\n@opción 1: Volver")
    await begin(ana, book(*sections, game=game.replace("_", " ")))
    table.engine.dice = SeededDice(1)
    await ana.press("Combatir")
    if game == "sketchthulhu":
        await ana.do("/sheet edit field:vida value:-99")
    else:
        table.engine.dice = scripted
        await ana.do("/dw damage 99")
        await ana.do("/roll último aliento", dice=[1, 1])
        await ana.press("Muere ahora")
    assert not (await ana.sheet()).present
    await ana.do("/combat end")
    assert (await place(table), (await ana.sheet()).present) == ("0.3", True)


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        ({"name": "STAMNA", "value": "-2"}, "ningún contador llamado «STAMNA»"),
        ({"remove": "STAMINA\nOro"}, "ningún contador llamado «Oro»"),
        ({"name": "Oro", "value": "9", "other": "Pan", "other_value": "mucho"}, "No entiendo «mucho»"),
        ({"name": "SKILL 1d6+6"}, "Falta rellenar «Su valor"),
        ({"value": "3"}, "Falta rellenar «Contador»"),
        ({}, "Falta rellenar «Contador»"),
        ({"name": "6", "value": "3"}, "empezar por una letra"),
    ],
)
async def test_a_mistake_in_the_counters_form_is_refused(table, boxes, cause):
    await begin(table.ana, book("Setos.", game="ninguno"))
    await by_hand(table.ana, "contadores", name="STAMINA", value="18")
    assert cause in (await by_hand(table.ana, "contadores", **boxes)).refusal
    assert await counters(table) == {"STAMINA": 18}


async def test_an_item_is_taken_in_the_quantity_given(ana):
    await begin(ana, book("Un almacén."))
    assert "2 × Antorcha" in await by_hand(ana, "Llevarte", item="antorcha", quantity=2)
    await by_hand(ana, "Llevarte", item="maravedíes", quantity=1500)
    assert (await ana.sheet()).maravedies == 1600
    await by_hand(ana, "Llevarte", item="Reliquia", quantity=3)
    await ana.press("Describir")
    assert "3 × Reliquia" in await ana.fill(slots=0)


async def test_an_undecided_fight_offers_its_defeat(ana, table):
    fight = "Un oso.\n@enemigo Oso: Destreza 9, Resistencia 30\n@victoria 2\n@derrota 3"
    await begin(ana, book(fight, "Fin", "Despiertas.\n@opción 1: Volver"))
    await ana.press("Combatir")
    await ana.do("/combat end")
    assert "Despiertas" in await ana.press("Derrota")


async def test_with_nothing_carried_the_example_of_what_to_drop_works(table):
    await table.ana.give("aquelarre", items=[])
    await begin(table.ana, book("Un pozo."))
    [box] = (await table.ana.choose("Dejar un objeto")).form.inputs
    assert "100 → 99" in await table.ana.fill(item=box.hint.removeprefix("Por ejemplo: "))
