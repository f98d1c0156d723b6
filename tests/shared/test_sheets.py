import pytest

from bot.core import limits
from bot.core.state import Sheet
from tests.scripted import SeededDice


async def test_use_switches_the_active_sheet_and_list_marks_it(table):
    await table.ana.give("aquelarre", name="Lope")
    await table.ana.give("aquelarre", name="Íñigo")
    assert (await table.ana.do("/tirar Destreza", [2])).panels[0].author == "Íñigo"
    await table.ana.do("/ficha usar lope")
    assert "Lope · Aquelarre · Noble · ⭐" in await table.ana.do("/ficha lista")
    assert (await table.ana.do("/tirar Destreza personaje:inigo", [2])).panels[0].author == "Íñigo"


async def test_namesakes_are_told_apart_by_autocomplete(table):
    await table.ana.give("aquelarre", name="Lope", suerte=1)
    await table.ana.give("aquelarre", name="Lope", suerte=2)
    assert "varios personajes" in await table.ana.do("/ficha ver lope")
    offered = await table.ana.suggestions("/ficha ver")
    assert len(offered) == 2
    assert "1/5" in await table.ana.do(f"/ficha ver {list(offered.values())[1]}")


async def test_a_sheet_sits_at_one_table_and_never_leaves_its_server(table):
    await table.ana.give("aquelarre")
    elsewhere = table.ana.at(channel=301)
    assert "no está en esta mesa" in await elsewhere.do("/tirar Destreza personaje:Ana")
    assert (await elsewhere.do("/ficha ver Ana")).private
    assert "Aún no tienes ficha" in (await table.ana.at(server_id=201, channel=302).do("/ficha usar Ana")).refusal
    await elsewhere.do("/ficha usar")
    assert "/ficha usar" in await table.ana.do("/ficha ver")


async def test_only_its_owner_or_its_tables_gm_changes_a_sheet(table):
    await table.ana.give("aquelarre")
    await table.ana.at(channel=301).give("aquelarre", name="Lejana")
    await table.seat_gm()
    for line in (
        "/ficha editar dinero valor:0",
        "/ficha borrar",
        "/ficha exportar",
        "/ficha nota texto:x",
        "/tirar Destreza",
    ):
        cause = "Solo <@101> puede borrar" if line == "/ficha borrar" else "es cosa de <@101>"
        assert cause in (await table.bruno.do(f"{line} personaje:Ana")).refusal
        assert "ningún personaje llamado «Lejana»" in (await table.gm.do(f"{line} personaje:Lejana")).refusal
    assert "en lugar de <@101>" in await table.gm.do("/ficha editar dinero valor:0 personaje:Ana")


@pytest.mark.parametrize(
    ("value", "dice", "money"),
    [("7", [], 7), ("+ 2", [], 102), ("–1", [], 99), ("-1d6", [4], 96), ("2d6*10", [1, 2], 30), ("-(1d6+2)", [4], 94)],
)
async def test_an_edit_sets_or_changes_and_shows_before_and_after(table, value, dice, money):
    await table.ana.give("aquelarre")
    assert f"Maravedíes 100 → {money}" in await table.ana.do(f"/ficha editar MARAVEDIES valor:{value}", dice)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        *((value, "necesita un valor como 7") for value in ("1.000", "1,5", "1 000", "mucho", "5 10")),
        ("-1d6+2", "de dos maneras"),
        ("2d6<7", "sin comparación"),
        ("9" * 30, "el límite de un resultado"),
    ],
)
async def test_an_ambiguous_edit_is_refused(table, value, cause):
    await table.ana.give("aquelarre")
    assert cause in (await table.ana.do(f"/ficha editar dinero valor:{value}")).refusal
    assert (await table.ana.sheet()).maravedies == 100


async def test_name_portrait_and_description_are_fields(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/ficha editar nombre valor:Doña  Urraca")
    await table.ana.do("/sheet edit description value:Tuerta")
    await table.ana.do("/ficha editar retrato valor:https://example.com/a.png")
    assert (
        "la dirección de una imagen" in (await table.ana.do("/ficha editar retrato valor:javascript:alert(1)")).refusal
    )
    card = (await table.ana.do("/ficha ver")).panels[0]
    assert (card.title, card.portrait) == ("Doña Urraca", "https://example.com/a.png")
    assert "Tuerta" in card.description
    await table.ana.do("/ficha editar retrato valor:-")
    assert (await table.ana.sheet()).portrait == ""


async def test_notes_are_added_replaced_and_removed(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/ficha nota El cura miente")
    await table.ana.do("/ficha nota La llave")
    await table.ana.do("/ficha nota texto:El cura no miente quitar:1")
    await table.ana.do("/ficha nota quitar:2")
    assert (await table.ana.sheet()).notes == ["El cura no miente"]
    assert "hasta 1000 caracteres" in await table.ana.do(f"/ficha nota {'a' * (limits.NOTE + 1)}")


async def test_delete_asks_first_and_can_be_undone(table):
    await table.ana.give("aquelarre", notes=["secreto"])
    await table.ana.do("/ficha borrar")
    await table.ana.press("Cancelar")
    assert await table.ana.sheet()
    await table.ana.do("/ficha borrar")
    assert not (await table.ana.press("Borrar")).private
    assert await table.ana.sheet() is None
    await table.ana.do("/deshacer")
    assert (await table.ana.sheet()).notes == ["secreto"]


async def test_a_wizard_button_acts_once_and_offers_the_current_step(table):
    await table.ana.do("/ficha nueva aquelarre", [1, 8, 6, 4, 3, 6, 5])
    post = table.ana.posts[0]
    button = post.controls[0]
    await table.ana.click(post, button)
    assert "botón es de otra persona" in (await table.bruno.click(post, button)).refusal
    assert "ya se ha usado" in await table.ana.click(post, button)
    assert "Paso 2" in await table.ana.press("Ver cómo está")


async def test_the_limit_on_sheets_is_a_refusal_that_loses_nothing(table):
    table.engine.dice = SeededDice(1)
    for number in range(limits.SHEETS):
        assert not (
            await table.ana.at(channel=300 + number // limits.SEATS).do("/ficha nueva aquelarre rápida:sí")
        ).refused
    assert str(limits.SEATS) in await table.bruno.do("/ficha nueva aquelarre rápida:sí")
    assert str(limits.SHEETS) in await table.ana.at(channel=399).do("/ficha nueva aquelarre rápida:sí")
    assert len(await table.documents(Sheet)) == limits.SHEETS
    assert not (await table.ana.do("/mesa grupo")).refused


async def test_use_means_the_callers_own_sheet_among_namesakes(table):
    await table.bruno.give("aquelarre", name="Rodrigo")
    await table.ana.at(channel=301).give("aquelarre", name="Rodrigo")
    assert not (await table.ana.do("/ficha usar Rodrigo")).refused
    assert "Aún no tienes ficha" in (await table.carla.do("/ficha usar Rodrigo")).refusal


async def test_an_address_in_a_note_stays_a_working_link(table):
    await table.ana.give("aquelarre")
    assert r"https://example.com/a_b_c y \_x\_" in await table.ana.do("/ficha nota https://example.com/a_b_c y _x_")


async def test_a_picture_that_discord_will_delete_is_refused_but_a_sheet_that_has_one_opens(table):
    address = "https://cdn.discordapp.com/ephemeral-attachments/1/2/lope.png?ex=1"
    await table.ana.give("aquelarre", portrait=address)
    assert not (await table.ana.do("/ficha editar dinero valor:7")).refused
    assert "Discord borra esa imagen" in await table.ana.do(f"/ficha editar retrato valor:<{address}>")


async def test_a_new_sheet_is_of_the_tables_game_unless_another_is_named(table):
    assert "`juego`: Aquelarre, Dungeon World" in (await table.ana.do("/ficha nueva")).panels[0].description
    table.engine.dice = SeededDice(1)
    await table.gm.do("/mesa preparar juego:Sketchthulhu")
    await table.ana.do("/ficha nueva rápida:sí")
    await table.bruno.do("/ficha nueva juego:Aquelarre rápida:sí")
    assert [sheet.GAME for sheet in await table.documents(Sheet)] == ["sketchthulhu", "aquelarre"]


async def test_a_draft_is_resumed_without_naming_its_game_again(table):
    table.engine.dice = SeededDice(1)
    started = await table.ana.do("/ficha nueva juego:Aquelarre")
    assert (await table.ana.do("/ficha nueva")).offers == started.offers
