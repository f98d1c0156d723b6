"""Remakes the manual's pictures from the real bot, under simcord."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.playing import TESTS
from tests.simulated import camera
from tests.simulated.scenes import SCENES
from tests.simulated.table import simulated_table

WIDTH = 490  # at 480 or less, simcord stacks an embed's fields as a phone does


async def photograph(scene, path, width):
    columns = []
    with TemporaryDirectory() as folder:
        async with simulated_table(Path(folder)) as table:

            async def shoot(player, *places):
                columns.append(await camera.draw(table, player, places, width))

            await scene(table, shoot)
    camera.save(columns, path)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulated.screenshots", description=__doc__)
    parser.add_argument("--into", type=Path, default=TESTS.parent / "docs" / "images", help="the folder to write to")
    parser.add_argument("--width", type=int, default=WIDTH, help="of one column, in pixels; a phone is about 390")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    for scene in SCENES:
        path = options.into / f"{scene.__name__.replace('_', '-')}.png"
        asyncio.run(photograph(scene, path, options.width))
        print(f"{path} {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
