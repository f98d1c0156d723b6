"""Names that the bot copies onto another sheet."""

from bot.core.state import to_json

GAME = "dungeon_world"


async def treat(healer):
    await healer.do("/roll what:Primeros Auxilios INT", [6, 6])
    for dice in ((), (), [1]):
        await healer.press("Ganar Conocimiento", dice)


async def test_forget_blanks_them(table):
    await table.seat_gm()
    await table.ana.give(GAME, "cleric", name="Zoraida Ruiz", hp=5)
    await table.bruno.give(GAME, "cleric", hp=5)
    await table.bruno.do("/dw bond to:Zoraida text:Me debe una")
    await treat(table.bruno)
    await treat(table.ana)
    assert (await table.bruno.sheet()).model_dump_json().count("Zoraida") == 3
    await table.ana.do("/privacy forget")
    await table.ana.press("Borrar")
    sheet = await table.bruno.sheet()
    assert [each.name for each in (*sheet.bonds, *sheet.attempts, *sheet.studied_by)] == ["…"] * 3
    assert "Me debe una" in await table.bruno.do("/sheet show")


async def test_a_bond_counts_on_another_server_where_its_id_means_nothing(table):
    await table.ana.give(GAME)
    await table.bruno.give(GAME, "cleric")
    await table.bruno.do("/dw bond to:Ana text:Me debe una")
    ana, bruno = (player.at(server_id=201, channel=301) for player in (table.ana, table.bruno))
    await ana.give(GAME)
    await bruno.upload(to_json(await table.bruno.sheet()))
    assert "+1 Vínculos" in await bruno.do("/roll what:Ayudar Ana", [1, 1])
