import re

import pytest

from bot import i18n
from bot.discord_io import tree
from bot.terminal.lines import named
from bot.words import fold
from tests import command_reference, rulings
from tests.harness.playing import TESTS

ROOT = TESTS.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_command_reference_is_current():
    assert command_reference.PAGE.read_text("utf-8") == command_reference.reference(), (
        "run python -m tests.command_reference"
    )


@pytest.mark.parametrize("game", ["aquelarre", "dungeon_world", "sketchthulhu"])
def test_the_table_of_rulings_is_what_help_shows(game):
    assert rulings.PAGES[game].read_text("utf-8") == rulings.current(game), "run python -m tests.rulings"


def test_both_languages_have_as_many_rulings():
    keys = [f"{key}.ruling" for key in i18n.keys("rule-") if i18n.has(f"{key}.ruling")]
    spanish, english = ({key: i18n.translate(key, each).count("\n") for key in keys} for each in ("es", "en"))
    assert spanish == english


def test_every_link_between_pages_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def _is_command(words):
    nodes = tree.described()
    for word in words:
        if not nodes:
            break
        if (node := next((each.value for each in named(nodes) if fold(each.label) == fold(word)), None)) is None:
            return False
        nodes = [option for option in node.get("options", ()) if option["type"] in (1, 2)]
    return True


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_command_that_a_page_or_message_names_exists(language):
    texts = [
        *(page for page in PAGES if page.name not in ("terminal.md", "hosting.md")),
        *i18n.catalogue_files(language),
    ]
    mentioned = {
        found
        for text in texts
        if "terminal" not in text.parts
        for found in re.findall(r"`/(\w[\w -]*)", text.read_text("utf-8"))
    }
    assert len(mentioned) > 50
    assert [each for each in mentioned if not _is_command(each.split())] == []
