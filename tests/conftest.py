import pytest
from hypothesis import settings

from bot.startup import open_engine
from tests.harness.playing import Table
from tests.harness.workers import InProcess
from tests.scripted import ScriptedDice

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def table(tmp_path, caplog):
    """A Spanish table on a real database, with scripted dice. A failing test prints what was played."""
    async with open_engine(tmp_path / "cubilete.db", ScriptedDice()) as engine:
        engine.workers = InProcess()
        played = Table(engine, tmp_path, caplog)
        yield played
        print(*played.transcript[-40:], sep="\n\n")
