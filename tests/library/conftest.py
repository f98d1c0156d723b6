import pytest


@pytest.fixture
def sit(table):
    """A GM and three members, two with sheets of that game."""

    async def sit_down(game="aquelarre"):
        await table.seat_gm()
        await table.ana.give(game)
        await table.bruno.give(game)
        return table

    return sit_down


@pytest.fixture
def upload(table):
    async def upload_file(player, content, name="pack.toml", options=""):
        path = table.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return await player.do(f"/library import file:{path} {options}")

    return upload_file
