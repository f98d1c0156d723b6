import re
import subprocess
import sys
import tomllib

import pytest

from bot import i18n
from bot.core.content import shipped
from bot.core.play import GAMES
from bot.core.ui import T, plain
from bot.features.help.command_names import command_key
from tests.harness.playing import TESTS, commands


async def test_the_first_screen_leads_to_a_roll_and_to_a_wizard(table):
    assert (await table.ana.do("/ayuda")).private
    assert (await table.ana.press("Tirar 2d6", [3, 4])).title == "🎲 7"
    assert "Reparte tus dados" in await table.ana.press("Aquelarre", [1, 8, 6, 4, 3, 6, 5])


@pytest.mark.parametrize("typed", ["escudo", "ESCUDO", "shield", "escduo"])
async def test_a_rule_says_what_is_printed_and_what_is_our_ruling(table, typed):
    await table.ana.give("aquelarre")
    seen = await table.ana.do(f"/ayuda {typed}")
    assert seen.title == "Escudo"
    assert "Regla impresa" in seen
    assert "Criterio de Cubilete" in seen


async def test_the_menu_of_further_rules_opens_the_one_chosen(table):
    await table.ana.give("aquelarre")
    found = await table.ana.do("/ayuda daño")
    assert "Escudo" not in [panel.title for panel in found.panels]
    assert (await table.ana.choose("Escudo · Aquelarre", menu="Más reglas")).title == "Escudo"


async def test_commands_are_found_in_either_language(table):
    assert (await table.ana.do("/ayuda /sheet edit")).title == "/ficha editar"
    assert "cmd-sheet-export" in (await table.ana.suggestions("/ayuda exportar")).values()
    assert "No encuentro nada sobre" in (await table.ana.do("/ayuda zzzzqq")).refusal


@pytest.mark.parametrize("language", i18n.LANGUAGES)
async def test_every_topic_displays(table, language):
    for key in [*i18n.keys("rule-"), *(f"cmd-{command_key(path)}" for path, _ in commands())]:
        seen = await table.ana.at(language=language).do(f"/help {key}")
        assert len(seen.panels) == 1
        assert not seen.refused


@pytest.mark.parametrize(
    ("typed", "title"), [("sanity", "Cordura"), ("cordura", "Cordura"), ("cobertura", "Cobertura")]
)
async def test_any_games_rules_are_found_with_no_table(table, typed, title):
    assert title in (await table.ana.do(f"/ayuda {typed}")).title


async def test_a_word_finds_what_was_meant_or_nothing(table):
    ana = table.ana.at(language="en")
    assert (await ana.do("/help sheet")).title == "/sheet new"
    for word in ("leave", "join"):
        assert (await ana.do(f"/help {word}")).title == plain(T("rule-shared-tables"), "en")
    assert "I find nothing on" in (await ana.do("/help trasgo")).refusal


@pytest.mark.parametrize("game", ["aquelarre", "sketchthulhu", "dungeon_world"])
async def test_the_tables_own_game_comes_first(table, game):
    await table.ana.give(game)
    assert next(iter((await table.ana.suggestions("/ayuda heridas")).values())) == f"rule-{game}-wounds"


@pytest.mark.slow
async def test_every_move_and_tag_is_found_by_its_name(table):
    await table.ana.give("dungeon_world")
    for topic in GAMES["dungeon_world"].topics(shipped):
        name = plain(topic.label, "es")
        assert f"dungeon_world-{topic.key}" in (await table.ana.suggestions(f"/ayuda {name}")).values()
        assert (await table.ana.do(f"/ayuda dungeon_world-{topic.key}")).title in name
    assert "7–9" in await table.ana.do("/ayuda saja raja")


async def test_the_first_screen_says_what_waits_for_the_caller(table):
    await table.seat_gm()
    for player in (table.ana, table.bruno):
        await player.give("aquelarre")
    await table.gm.do("/table ask Destreza characters:Ana")
    await table.gm.do("/table ask Ingenio secret:true", dice=[3, 3])
    assert "Te toca: Tirada pedida" in await table.ana.do("/ayuda")
    assert "Te toca" not in await table.bruno.do("/ayuda")


@pytest.mark.parametrize("game", ["", "aquelarre", "sketchthulhu", "dungeon_world"])
async def test_a_beginners_question_has_its_page_first(table, game):
    sets = tomllib.loads((TESTS / "shared" / "help_questions.toml").read_text(encoding="utf-8"))
    if game:
        await table.ana.give(game)
    wanted, first = {}, {}
    for language, played, question, page in (*sets["tuned_on"], *sets["kept_back"]):
        if played == game:
            found = await table.ana.at(language=language).suggestions(f"/help topic:{question}")
            wanted[question], first[question] = page, next(iter(found.values()), None)
    assert wanted
    assert first == wanted


async def test_a_how_to_opens_with_its_answer(table):
    seen = await table.ana.do("/ayuda ¿Cómo creo un personaje?")
    assert seen.title == "/ficha nueva"
    assert "responde con los botones" in seen


async def test_a_table_with_a_game_gets_no_other_games_rules_or_commands(table):
    assert {"rule-sketchthulhu-wounds", "cmd-dw-heal"} <= {
        *(await table.ana.suggestions("/ayuda curar heridas")).values()
    }
    await table.ana.give("aquelarre")
    found = (await table.ana.suggestions("/ayuda curar heridas")).values()
    assert "cmd-aquelarre-heal" in found
    assert [key for key in found if "aquelarre" not in key] == []
    assert "no busco en los demás" in (await table.ana.do("/ayuda cordura")).refusal


@pytest.mark.parametrize(("typed", "first"), [("escu", "rule-aquelarre-shield"), ("/ficha exp", "cmd-sheet-export")])
async def test_a_word_half_typed_is_completed(table, typed, first):
    await table.ana.give("aquelarre")
    assert next(iter((await table.ana.suggestions(f"/ayuda {typed}")).values())) == first


@pytest.mark.parametrize("typed", ["¿cómo se hace una paella?", "🎲"])
async def test_a_question_about_something_else_finds_nothing(table, typed):
    assert "No encuentro nada sobre" in (await table.ana.do(f"/ayuda {typed}")).refusal


def test_the_stemmer_and_stop_words_are_not_loaded_at_start():
    program = (
        "import sys, bot.host.command, cogs.help; sys.exit('Stemmer' in sys.modules or 'stop_words' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("game", ["aquelarre", "sketchthulhu", "dungeon_world"])
async def test_a_rule_is_shown_for_each_subject_in_its_title(table, game):
    await table.ana.give(game)
    missed = []
    for key in i18n.keys(f"rule-{game}-"):
        for subject in re.split(", | y ", plain(T(key), "es")):
            if plain(T(key), "es") not in [panel.title for panel in (await table.ana.do(f"/ayuda {subject}")).panels]:
                missed.append((key, subject))
    assert missed == []


async def test_a_known_phrase_does_not_find_pages_that_use_one_of_its_words_in_another_sense(table):
    await table.ana.give("dungeon_world")
    found = list((await table.ana.suggestions("/ayuda cómo subo de nivel")).values())
    assert found[0] == "cmd-dw-level"
    assert not {"cmd-library-import", "cmd-gamebook-load", "cmd-sheet-import"} & set(found)
