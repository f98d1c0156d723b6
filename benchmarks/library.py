"""What a full library costs a roll and a search: `python -m benchmarks.library`."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.stalls import table_in
from bot.core import limits
from tests.harness.playing import Table

ROUNDS = 200
WORDS = ("lobo", "fraile", "bandido", "bruja", "oso", "soldado", "espectro", "mendigo", "jabalí", "verdugo")
TEXT = "Acecha junto al camino del monasterio, y huye si lo hieren. " * 5
KEYSTROKES = {"what": "destreza", "entry": "bruja 12"}  # each is typed from nothing, a letter at a time


def full_pack() -> str:
    """Foes, with a note and a table in every ten."""
    entries = []
    for n in range(limits.ENTRIES):
        kind, figures = {0: ("note", ""), 1: ("table", 'rows = ["Sí", "No"]')}.get(
            n % 10, ("foe", "destreza = 3\nresistencia = 12")
        )
        entries.append(f'[{kind}.e{n}]\nname = "{WORDS[n // 10 % 10]} {n}"\ntext = "{TEXT}"\n{figures}\n')
    return 'game = "aquelarre"\n' + "\n".join(entries)


async def seated(table: Table) -> None:
    await table.seat_gm()
    for player in (table.gm, table.ana):
        await player.give("aquelarre")


async def fill(table: Table) -> None:
    path = table.folder / "pack.toml"
    path.write_text(full_pack(), encoding="utf-8")
    await table.gm.do(f"/library import file:{path}")
    await table.gm.press("Importar")


async def cpu_times(*moves: Callable[[int], Awaitable[object]]) -> list[float]:
    """The median of each, in milliseconds. They take turns, so that other work weighs on all alike."""
    times: list[list[float]] = [[] for _ in moves]
    for turn in range(ROUNDS):
        for move, taken in zip(moves, times, strict=True):
            start = time.process_time()
            await move(turn)
            taken.append(1000 * (time.process_time() - start))
    return [statistics.median(taken) for taken in times]


async def measure(empty: Table, full: Table) -> None:
    def roll(table: Table) -> Callable[[int], Awaitable[object]]:
        return lambda _: table.session.command(table.gm.caller, "/roll destreza")

    def complete(table: Table, path: tuple[str, ...], option: str) -> Callable[[int], Awaitable[object]]:
        def keystroke(turn: int) -> Awaitable[object]:
            caller = table.gm.at(name=str(turn)).caller  # so that /roll's list is never the cached one
            word = KEYSTROKES[option]
            return table.session.complete(caller, path, option, {option: word[: turn % (len(word) + 1)]})

        return keystroke

    none, some = await cpu_times(roll(empty), roll(full))
    print(f"A roll: {some:.2f} ms with {limits.ENTRIES} entries, {none:.2f} ms with none: {some / none:.2f} times")
    rolls, search = await cpu_times(complete(empty, ("roll",), "what"), complete(full, ("library", "show"), "entry"))
    print(f"A search: {search:.2f} ms, and /roll's autocomplete {rolls:.2f} ms: {search / rolls:.2f} times")


async def main() -> None:
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        async with table_in(Path(one)) as empty, table_in(Path(other)) as full:
            await seated(empty)
            await seated(full)
            await fill(full)
            await measure(empty, full)


if __name__ == "__main__":
    asyncio.run(main())
