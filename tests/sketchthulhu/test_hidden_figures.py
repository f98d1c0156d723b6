"""Two games that differ only in an NPC's hidden figures look the same to a player, as long as the outcomes do."""

import re
from io import BytesIO
from zipfile import ZipFile

from bot.startup import open_engine
from tests.harness.playing import Table
from tests.harness.scenes import give_details
from tests.scripted import ScriptedDice

PISTOL = [{"weapon": "pistol_32", "loaded": 8, "in_hand": True}, {"weapon": "light"}]
SPELLS = [{"name": "Dominar", "magia": 1, "resisted": True}]


def view(table, asked):
    """Everything that ana can read, with colours and button ids, less the ids and times of the actions themselves."""
    text = repr([post.message for post in table.ana.posts]) + repr(asked)
    ids = {}
    text = re.sub(r"\b0[0-9a-z]{12,14}\b|\b\d{15,}\b", lambda found: f"#{ids.setdefault(found[0], len(ids))}", text)
    return re.sub(r"<t:\d+|\d{4}-\d\d-\d\d[ T][\d:]+", "", text)


async def play(folder, caplog, vida, weapon, shift):
    """`shift` is how much higher the NPC's scores are. Its dice are that much higher too, so its margins are equal."""
    folder.mkdir()
    async with open_engine(folder / "cubilete.db", ScriptedDice()) as engine:
        table = Table(engine, folder, caplog)
        ana, gm = table.ana, table.gm
        await table.seat_gm()
        await ana.give("sketchthulhu", items=PISTOL, spells=SPELLS, vida=20, vida_bought=13)
        await gm.do("/combat add")
        await gm.fill([6, 6, 1, 1], name="Gul", cuerpo=6 + shift, mente=5 + shift, weapon=weapon)
        await give_details(gm, vida_max=vida, extra_damage="+1", traits=["Esquiva"])
        await ana.press("Otro ataque")
        assert "2 de daño" in await ana.fill([1, 2, 2, 2 + shift], weapon="Arma ligera")
        await gm.press("Atacan todos")
        assert "de daño" in await ana.press("No esquivar", [1, 1 + shift])
        await ana.press("Otro ataque")
        assert "intenta esquivar" in await ana.fill([1, 1 + shift, 6, 5], weapon="Pistola")
        await ana.press("Pasar")
        await gm.press("Guardián")
        await gm.choose("Gul", menu="PNJ")
        await gm.press("Cambiar cifras")
        await gm.fill(vida=20 + shift)
        await gm.do("/undo")
        await gm.press("🎩 Guardián")
        await gm.press("Fin del turno")
        assert "Gana" in await ana.do("/sketchthulhu cast spell:Dominar victim:Gul", [1, 1, 2, 2 + shift])
        await ana.do("/sketchthulhu opposed what:Mente rival:Sombra goal:9")
        await gm.press("Puntuación")
        await gm.fill(score=6 + shift)
        await ana.press("Tirar", [3, 3, 1, 1 + shift])
        assert "le corresponde a quien dirige" in await ana.press("Guardián")
        assert "le corresponde a quien dirige" in await ana.press("Cifras")
        for line in ("/combat show", "/table status", "/table party", "/odds what:Armas de fuego", "/undo", "/history"):
            await ana.do(line)
        await ana.do("/history view:luck")
        await ana.do("/history view:file")
        lines = ("/sketchthulhu opposed what:Mente rival:", "/sketchthulhu damage points:1 target:", "/roll what:")
        asked = [await ana.suggestions(line) for line in lines]
        await ana.do("/privacy export")
        (archive,) = (await ana.click(ana.posts[0], ana.posts[0].controls[0])).files.values()
        ana.posts[0].message.files = []  # compared unzipped
        with ZipFile(BytesIO(archive)) as files:
            asked += [files.read(name).decode() for name in files.namelist()]
        return view(table, asked), await gm.press("Guardián")


async def test_hidden_figures_change_nothing_that_a_player_sees(tmp_path, caplog):
    weak, weak_panel = await play(tmp_path / "a", caplog, 30, "revolver_32", 0)
    strong, strong_panel = await play(tmp_path / "b", caplog, 77, "derringer", 3)
    assert weak == strong
    assert weak_panel.private
    assert "28/30" in weak_panel
    assert "75/77" in strong_panel


async def test_visible_figures_do_reach_the_player(table):
    await table.ana.give("sketchthulhu")
    await table.ana.do("/combat add")
    await table.ana.fill([6, 6, 1, 1], name="Gul", cuerpo=6, mente=5)
    await give_details(table.ana, vida_max=30, traits=["Cifras"])
    assert "30/30" in view(table, [])


async def test_the_guardian_alone_sees_a_hidden_rivals_last_rolls(table):
    await table.seat_gm()
    await table.ana.give("sketchthulhu")
    results = []
    for score in range(20, 31):
        await table.ana.do("/sketchthulhu opposed what:Mente rival:Sombra")
        await table.gm.press("Puntuación")
        await table.gm.fill(score=score)
        assert "4+5" not in await table.ana.press("Tirar", [1, 1, 4, 5])
        results.append((table.ana.posts[0], table.ana.posts[0].controls[0]))
    assert "le corresponde a quien dirige" in await table.ana.click(*results[1])
    seen = await table.gm.click(*results[1])
    assert seen.private
    assert "4+5 = 9 contra 21" in seen
    assert "las 10 últimas" in await table.gm.click(*results[0])
