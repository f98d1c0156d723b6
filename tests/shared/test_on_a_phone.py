"""Clickable commands, and the inputs of forms."""

import re

import pytest

from bot import i18n
from bot.core.ui import Card, Form, Markup, MenuItem, Pick, Reply, Route, T, notice
from bot.discord_io import widgets
from bot.discord_io.command_links import CommandLinks
from bot.engine.messages import ShownEntry, ShownForm, present
from tests.fake_discord import inputs
from tests.fake_discord.model import CHECKBOX_GROUP, RADIO_GROUP, SELECT
from tests.harness.playing import check_limits, commands
from tests.harness.wire import wire_table
from tests.scripted import SeededDice


def linked(reply, language="es"):
    links = CommandLinks({path: "1234567890123456789" for path, _ in commands()})
    message = links.added_to(present(reply, language)[0])
    check_limits(message)
    return message.panels[0]


def test_a_box_s_example_stays_in_view_when_the_box_is_filled():
    box = ShownEntry("name", "Nombre", "Por ejemplo: Sectario", "Gul", True, 40, False)
    [label] = widgets.modal(ShownForm("form", "PNJ", [box])).to_dict()["components"]
    assert (label["description"], label["component"]["value"]) == ("Por ejemplo: Sectario", "Gul")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("`/sheet item add`", "</sheet item add:ID>"),
        ("`/roll 2d6+1`", "</roll:ID> `2d6+1`"),
        ("`/tirar 2d6+1`", "`/tirar 2d6+1` (</roll:ID>)"),
        ("`/sheet`, `/rolling`, `a` /roll `b`", "`/sheet`, `/rolling`, `a` /roll `b`"),
        ("```\n`/roll`\n```", "```\n`/roll`\n```"),
    ],
)
def test_a_named_command_is_a_link(written, shown):
    assert linked(notice(Markup(written))).description == shown.replace("ID", "1234567890123456789")


@pytest.mark.parametrize("typed", ["/roll", "`/roll`", "\\`/roll`", "https://example.org/`/roll`", "</roll:1>"])
def test_a_users_text_is_never_one(typed):
    assert linked(notice(typed)).description == present(notice(typed), "es")[0].panels[0].description


def test_titles_and_footers_stay_plain():
    panel = linked(Reply([Card(Markup("`/roll`"), footer=Markup("`/roll`"))]))
    assert (panel.title, panel.footer) == ("`/roll`", "`/roll`")


def test_links_stop_at_the_length_limits():
    text = linked(Reply([Card(lines=[Markup("`/undo`")] * 300), Card(lines=["x" * 2500])])).description
    assert 0 < text.count("</undo:") < 300
    assert text.count("/undo") == 300


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_help_names_only_commands_that_exist(language):
    text = linked(notice(T("help-next.players"), T("help-next.foe"), T("help-next.bring")), language).description
    assert len(re.findall(r"</[\w ]+:\d+>", text)) == 4


@pytest.mark.parametrize(
    ("count", "many", "kind"),
    [
        (1, False, SELECT),
        (2, False, RADIO_GROUP),
        (5, False, RADIO_GROUP),
        (6, False, SELECT),
        (1, True, CHECKBOX_GROUP),
        (10, True, CHECKBOX_GROUP),
        (11, True, SELECT),
    ],
)
def test_a_pick_takes_the_shape_with_the_fewest_taps(count, many, kind):
    pick = Pick("which", "Cuál", [MenuItem(str(n), n) for n in range(count)], many)
    [message] = present(Reply(form=(Form("Título", [pick]), Route("any"))), "es")
    check_limits(message)
    modal = widgets.modal(message.form).to_dict()
    assert modal["components"][0]["component"]["type"] == kind
    sent = inputs.modal_data(modal, {"which": [str(count - 1)]})
    assert pick.read_all(widgets.answer_of(sent)) == (str(count - 1),)
    assert widgets.written_in(sent) == ()
    assert list(pick.read_all(widgets.answer_of(inputs.modal_data(modal, {})))) == pick.defaults()


@pytest.mark.slow
async def test_over_the_wire_commands_are_links_and_a_form_takes_a_file(table, tmp_path):
    await table.ana.give("aquelarre")
    exported = (await table.ana.do("/ficha exportar")).files["ana.json"]
    async with wire_table(tmp_path / "wire") as wired:
        await wired.ana.do("/ayuda")
        roll = next(each for each in wired.fake.commands[None] if each["name"] == "roll")
        assert f"`/tirar` (</roll:{roll['id']}>)" in str(list(wired.fake.messages.values()))
        await wired.ana.press("Importar una ficha")
        assert "no es JSON válido" in (await wired.ana.fill(file=b"{")).refusal
        await wired.ana.press("Importar una ficha")
        await wired.ana.fill(file=exported)
        assert (await wired.ana.sheet()).name == "Ana"


def rows(seen):
    return [[each.label for each in row] for row in seen.messages[-1].rows]


@pytest.mark.parametrize("game", ["aquelarre", "dungeon_world", "sketchthulhu"])
async def test_a_sheets_title_is_its_character(table, game):
    await table.ana.give(game)
    for seen in (await table.ana.do("/ficha ver"), await table.bruno.look_at(table.ana)):
        assert (seen.title, seen.panels[0].author) == ("Ana", i18n.translate(f"game-{game}", "es"))


async def test_a_sheets_page_button_shares_a_row(table):
    await table.ana.give("dungeon_world")
    assert [len(row) for row in rows(await table.ana.do("/ficha ver"))][1:] == [1, 2]


@pytest.mark.parametrize(
    ("game", "foe", "most"),
    [
        ("aquelarre", {"destreza": 6, "resistencia": 9}, 6),
        ("dungeon_world", {"hp": 6}, 6),
        ("sketchthulhu", {"cuerpo": 7, "mente": 5}, 6),
    ],
)
async def test_a_tracker_keeps_the_gms_rarer_controls_behind_one(table, game, foe, most):
    table.engine.dice = SeededDice(1)
    await table.seat_gm()
    await table.ana.give(game)
    await table.bruno.give(game)
    await table.gm.do("/combate empezar emboscada:party")
    await table.gm.do("/combate añadir")
    seen = await table.gm.fill(name="Lobo", **foe)
    assert not seen.refused
    assert len(seen.controls) <= most
    assert not {"+ Enemigo", "🏁 Terminar", "⏭️ Fin del turno"} & {each.label for each in seen.controls}


async def test_aquelarres_gm_attacks_for_the_absent_from_the_narrators_menu(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    await table.gm.do("/combate añadir")
    await table.gm.fill(name="Oso", destreza=6, resistencia=30)
    assert "le corresponde a quien dirige" in (await table.ana.choose("Atacar por Bruno")).refusal
    assert (await table.gm.choose("Atacar por Bruno")).form.title == "Bruno"
    assert "en lugar de <@102>" in await table.gm.fill([2])
