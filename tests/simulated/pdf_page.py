"""Remakes the manual's picture of a printed sheet. It needs `pdftoppm`, from poppler."""

import asyncio
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.startup import open_engine
from tests.harness.playing import TESTS, Table
from tests.scripted import ScriptedDice


async def exported(folder):
    async with open_engine(folder / "cubilete.db", ScriptedDice()) as engine:
        ana = Table(engine, folder, None).ana
        await ana.give("dungeon_world", "thief", name="Sira Dedoslargos", hp=15, xp=3, coins=10)
        await ana.do("/ficha nota Le debe veinte monedas al barquero, y él no lo ha olvidado.")
        return (await ana.do("/ficha exportar")).files["sira-dedoslargos.pdf"]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        pdf = asyncio.run(exported(Path(scratch)))
    picture = TESTS.parent / "docs" / "images" / "pdf"
    subprocess.run(["pdftoppm", "-png", "-gray", "-r", "100", "-singlefile", "-", picture], input=pdf, check=True)
