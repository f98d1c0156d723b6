"""What is typed in a private thread or channel stays there, and its GM still sees every change to a sheet."""

import pytest

from bot.core.play import Combat

PLACES = {"thread": {"channel": 310, "parent": 300, "secluded": True}, "channel": {"channel": 320}}
PROBES = ("/ficha ver Ana", "/mesa grupo", "/mesa estado", "/historial", "/historial vista:archivo", "/combate ver")


@pytest.fixture(params=PLACES)
async def aside(table, request):
    await table.seat_gm()
    await table.gm.at(channel=320).do("/mesa enlazar privado:sí")
    return PLACES[request.param]


async def everything(player):
    seen = [await player.do(line) for line in PROBES]
    seen += [await player.press("▶")] if any("▶" in label for label in seen[0].offers) else []
    return " ".join(f"{each} {each.files}" for each in seen).lower()


@pytest.mark.parametrize(
    "line",
    [
        "/ficha nota texto:traidor",
        "/ficha editar descripción valor:Es el TRAIDOR",
        "/macro guardar traidor qué:1d6",
        "/aquelarre bookmark traidor",
    ],
)
async def test_words_reach_the_table_only_once_their_author_confirms(table, aside, line):
    await table.ana.give("aquelarre")
    before = await table.ana.sheet()
    asked = await table.ana.at(**aside).do(line)
    assert "se verá fuera" in asked
    assert asked.private
    assert await table.ana.sheet() == before
    assert "traidor" not in await everything(table.bruno)
    await table.ana.at(**aside).press("que se vea")
    assert "traidor" in await everything(table.bruno)


async def test_a_foe_is_held_with_its_reply_and_its_buttons_then_work(table, aside):
    await table.ana.give("aquelarre")
    gm = table.gm.at(**aside)
    await gm.do("/combate añadir")
    assert "Traidor" in await gm.fill(name="Traidor", destreza=1, resistencia=1)
    assert await table.documents(Combat) == []
    assert "Enemigos a la vista" in await gm.press("que se vea")
    assert "Victoria" in await table.ana.at(**aside).press("Atacar", [5])


async def test_a_new_sheet_is_asked_about_and_cancelling_changes_nothing(table, aside):
    gm = table.gm.at(**aside)
    await gm.give("aquelarre", name="Traidor")
    question = gm.posts[0]
    confirm = question.controls[0]
    await gm.press("Cancelar")
    assert "ya está resuelto" in (await gm.click(question, confirm)).refusal
    assert await gm.sheet() is None


async def test_a_held_action_never_overwrites_a_later_one(table, aside):
    await table.ana.give("aquelarre")
    await table.ana.at(**aside).do("/ficha nota texto:traidor")
    await table.gm.do("/aquelarre irr personaje:Ana")
    assert "Entre tanto ha cambiado" in (await table.ana.at(**aside).press("que se vea")).refusal
    assert (await table.ana.sheet()).rr == 4


async def test_the_gm_sees_each_figure_changed_and_each_check_rolled(table, aside):
    await table.ana.give("sketchthulhu")
    ana = table.ana.at(**aside)
    assert "→ 500" in await ana.do("/ficha editar Suerte valor:500")
    await ana.do("/tirar Mente miente el traidor", [1, 2])
    seen = await table.gm.do("/historial")
    assert "500" in seen
    assert "Ana tira Mente" in seen
    assert "traidor" not in seen
    assert "Mente" not in await table.bruno.do("/historial")
    assert "traidor" in await table.ana.do("/historial")


async def test_a_move_with_a_comment_needs_no_confirming(table, aside):
    await table.ana.give("dungeon_world")
    await table.bruno.give("dungeon_world")
    assert "se verá" not in await table.ana.at(**aside).do("/roll parley con el traidor", [1, 2])
    assert "traidor" not in await everything(table.bruno)


async def test_nobody_is_mentioned_into_a_private_thread(table):
    await table.seat_gm()
    assert (await table.ana.at(**PLACES["thread"]).do("/tirar 1d6 visibilidad:blind", [3])).notified == []


async def test_secret_notes_are_read_by_those_they_are_for(table, aside):
    await table.ana.give("aquelarre")
    assert (await table.ana.at(**aside).do("/ficha nota texto:traidor secreta:owner")).private
    assert "son solo de quien dirige" in (await table.ana.do("/ficha nota texto:x secreta:gm")).refusal
    assert (await table.gm.do("/ficha nota texto:licántropo secreta:gm personaje:Ana")).private
    by_gm, by_owner = await table.gm.do("/ficha nota personaje:Ana"), await table.ana.do("/ficha nota")
    assert "traidor" in by_gm
    assert "licántropo" in by_gm
    assert "traidor" in by_owner
    assert (
        "licántropo" not in f"{by_owner} {(await table.ana.do('/ficha exportar')).files} {await everything(table.ana)}"
    )
    outside = await everything(table.bruno)
    assert "traidor" not in outside
    assert "licántropo" not in outside
    assert "es cosa de <@101>" in (await table.bruno.do("/ficha nota personaje:Ana")).refusal


@pytest.mark.parametrize("how", ["visibility:private", "in a thread"])
async def test_a_private_spell_that_ends_a_fight_ends_it_for_everyone(table, how):
    await table.seat_gm()
    await table.ana.give("sketchthulhu", magia=3, spells=[{"name": "Luz", "magia": 3}])
    await table.gm.do("/combate añadir")
    await table.gm.fill([6, 6, 1, 1], name="Gul", cuerpo=7, mente=7)
    if how == "in a thread":
        await table.ana.at(**PLACES["thread"]).do("/tirar Luz", [3, 3])
    else:
        await table.ana.do(f"/tirar Luz {how}", [3, 3])
    assert await table.documents(Combat) == []
    (told,) = table.bruno.posts[0].message.panels
    assert (told.title, told.description) == ("🏁 Fin del combate", "")
