import pytest

MONEY = {"aquelarre": "maravedies", "sketchthulhu": "money", "dungeon_world": "coins"}


@pytest.fixture
def sit(table):
    """Ana and Bruno, with 22 of the game's money each and nothing else unless `items` says so."""

    async def sit_down(game, gm=True, **changes):
        if gm:
            await table.seat_gm()
        for player in (table.ana, table.bruno):
            await player.give(game, **{"items": [], MONEY[game]: 22} | changes)

    return sit_down


@pytest.fixture
def purses(table):
    async def both():
        sheets = [await table.ana.sheet(), await table.bruno.sheet()]
        return [getattr(sheet, MONEY[sheet.GAME]) for sheet in sheets]

    return both


@pytest.fixture
def counts(table):
    async def both():
        sheets = [await table.ana.sheet(), await table.bruno.sheet()]
        return [sum(getattr(item, "quantity", 1) for item in sheet.items) for sheet in sheets]

    return both


@pytest.fixture
def prepare(table):
    async def write(name, figures):
        seen = await table.gm.do(f"/biblioteca añadir kind:item name:{name} text:{figures}")
        assert not seen.refused, seen

    return write
