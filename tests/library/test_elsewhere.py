"""The library in the terminal, and in a table's export."""

import io

from rich.console import Console

from bot.terminal.game import Game
from bot.terminal.keyboard import Script


async def play(table, *lines):
    console = Console(file=io.StringIO(), width=100)
    await Game(table.engine, Script(list(lines), console), console, "es").run()
    table.require_no_failure()
    return console.file.getvalue()


async def test_the_terminal_writes_exports_and_imports_across_a_restart(table, monkeypatch):
    monkeypatch.chdir(table.folder)
    form = ("", "4", "20", "bestia", "", "protección", "1")
    await play(
        table, "/mesa preparar juego:aquelarre", "/biblioteca añadir enemigo Grifo", *form, "/biblioteca exportar"
    )
    assert 'arms = "beast"' in (table.folder / "library.toml").read_text(encoding="utf-8")
    assert "⛔" in await play(table, "/biblioteca quitar Grifo", "/biblioteca ver Grifo")
    output = await play(table, "/biblioteca importar archivo:library.toml", "importar", "/biblioteca ver Grifo")
    assert "Protección: 1" in output


async def test_a_tables_export_carries_its_library_still_hidden(sit):
    t = await sit()
    await t.gm.do("/library add kind:note name:El diario text:Fue el sacristán")
    [(name, content)] = (await t.gm.do("/table export")).files.items()
    (t.folder / name).write_bytes(content)
    gm, ana = t.gm.at(server_id=201, channel=401), t.ana.at(server_id=201, channel=401)
    assert not (await gm.do(f"/table import file:{t.folder / name}")).refused
    assert "sacristán" in await gm.do("/library show entry:El diario")
    assert "No hay ninguna entrada" in (await ana.do("/library show entry:El diario")).refusal
