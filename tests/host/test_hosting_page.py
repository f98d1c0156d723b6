"""The hosting pages against what the `cubilete` command prints."""

import re

import pytest

from bot.host.command import run
from bot.host.console import words
from bot.startup import open_engine
from tests.fake_discord import FakeDiscord
from tests.harness.playing import SERVER, TESTS, Table
from tests.scripted import SeededDice


def without_figures(text):
    return re.sub(r"\d+", "0", text).splitlines()


@pytest.mark.slow
@pytest.mark.parametrize(("page", "locale"), [("en/hosting.md", "C.UTF-8"), ("es/alojamiento.md", "es_ES.UTF-8")])
async def test_the_page_shows_what_doctor_prints(home, monkeypatch, page, locale):
    monkeypatch.setenv("LC_ALL", locale)
    async with open_engine(home / "cubilete.db", SeededDice(1)) as engine:
        await Table(engine, home, None).ana.give("aquelarre")
    assert run(["backup"]) == 0
    async with FakeDiscord(None) as fake:
        fake.guilds = {SERVER: "A server"}
        printed = (await fake.run_bot("-m", "bot", "doctor")).stdout
    shown = (TESTS.parent / "docs" / page).read_text(encoding="utf-8").partition("```text\n")[2].partition("```")[0]
    first, *findings, last = without_figures(shown)
    assert findings == without_figures(printed.replace(str(home), "/var/lib/cubilete"))[1:-1]
    # The loopback Discord's token has not the shape of a real one, which changes these two lines.
    assert (first, last) == (words("doctor-well", text=words("doctor-token")), words("doctor-all-well"))
