"""A campaign in several channels, and after its channel."""

from bot.core.play import Combat
from bot.core.state import Sheet, Table
from bot.served import SWITCHED_OFF

DICE = {"channel": 320}


async def test_a_linked_channel_plays_at_the_same_table(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.do("/combate empezar")
    assert "/mesa enlazar" in await table.ana.at(**DICE).do("/ficha ver")
    assert "No diriges ninguna otra mesa" in (await table.ana.at(**DICE).do("/mesa enlazar")).refusal
    await table.gm.at(**DICE, manages=False).do("/mesa enlazar privado:no")
    assert "Suerte 5 → 4" in await table.ana.at(**DICE).do("/tirar Ingenio suerte:1", [2])
    assert "Ana" in await table.ana.at(channel=321, parent=320).do("/combate ver")
    assert "Suerte 5 → 4" in await table.gm.do("/historial")
    assert "<#320>" in await table.ana.do("/mesa estado")
    assert "le corresponde a quien dirige" in (await table.ana.at(**DICE).do("/mesa desenlazar")).refusal
    await table.gm.at(**DICE).do("/mesa desenlazar")
    assert "hace falta una ficha en esta mesa" in (await table.ana.at(**DICE).do("/tirar Ingenio")).refusal


async def test_a_table_is_found_by_its_characters_when_its_channel_is_gone(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.at(channel=330).do("/mesa preparar dj:gm")
    rescue = table.gm.at(**DICE)
    assert "qué mesa" in await rescue.do("/mesa enlazar")
    assert list((await rescue.suggestions("/mesa enlazar mesa:ana")).values()) == ["300"]
    assert await table.dario.at(**DICE).suggestions("/mesa enlazar") == {}
    await rescue.do("/mesa enlazar mesa:<#300>")
    assert "Ana" in await rescue.do("/mesa grupo")


async def test_linking_takes_no_channel_from_another_table(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.dario.at(**DICE).do("/mesa preparar dj:dario")
    assert "le corresponde a quien dirige" in (await table.dario.do("/mesa enlazar mesa:320")).refusal
    assert (
        "le corresponde a quien dirige"
        in (await table.dario.at(channel=310, parent=300).do("/mesa enlazar mesa:320")).refusal
    )
    assert "su propia mesa" in await table.gm.at(manages_server=True).do("/mesa enlazar mesa:320")


async def test_a_sheet_that_leaves_is_announced_and_returns_with_what_changed(table):
    await table.gm.do("/mesa preparar dj:gm")
    await table.ana.give("aquelarre")
    await table.gm.press("Admitir")
    await table.gm.do("/combate empezar")
    abroad = table.ana.at(**DICE)
    assert "hay un combate" in await abroad.do("/ficha usar")
    assert (await table.ana.sheet()).table == 300
    await abroad.press("igualmente")
    assert "Ana deja la mesa" in table.gm.posts[0].message.panels[0].title
    assert "Ana deja la mesa" in await table.gm.do("/historial")
    await abroad.do("/ficha editar dinero valor:9000")
    await abroad.do("/ficha objeto añadir espada")
    back = await table.ana.do("/ficha usar")
    assert "100 maravedíes → 9000 maravedíes" in back
    assert "Espada" in back
    assert (await table.ana.sheet()).table == 300


async def test_a_new_campaign_keeps_the_people_and_their_sheets_and_can_be_undone(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.do("/mesa tiempo 3 días")
    await table.gm.do("/combate empezar")
    assert "lo cambia quien dirige" in (await table.ana.do("/mesa nueva")).refusal
    await table.gm.do("/mesa nueva")
    await table.gm.press("Cerrar la campaña")
    assert await table.documents(Combat) == []
    assert [(sheet.name, sheet.table) for sheet in await table.documents(Sheet)] == [("Ana", None)]
    assert (await table.documents(Table))[0].minutes == 0
    await table.gm.do("/deshacer")
    assert "Ana" in await table.gm.do("/combate ver")


async def test_a_table_whose_game_is_off_hides_no_other_from_a_link(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.at(channel=330).do("/mesa preparar dj:gm juego:Dungeon World")
    SWITCHED_OFF.add("dungeon_world")
    try:
        assert list((await table.gm.at(**DICE).suggestions("/mesa enlazar")).values()) == ["300"]
    finally:
        SWITCHED_OFF.clear()
