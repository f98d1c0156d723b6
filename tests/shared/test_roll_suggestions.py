"""Suggestions for /roll are cached, and must always be what working them out afresh would give."""

import pytest

from bot.features.rolls import roll_suggestions
from bot.systems import load_games
from tests.scripted import SeededDice


async def labels(player, typed=""):
    choices = await player.table.session.complete(player.caller, ("roll",), "what", {"what": typed})
    return {choice.value: choice.name for choice in choices}


@pytest.mark.parametrize("game", [game.id for game in load_games()])
async def test_a_listed_check_has_the_chance_that_reading_its_name_gives(table, game):
    table.engine.dice = SeededDice(1)
    await table.session.command(table.ana.caller, f"/sheet new {game} quick:true")
    listed = await labels(table.ana)
    read = {}
    for name in listed:
        typed = name.swapcase()  # not as listed, so it is read as a player's text is
        label = (await labels(table.ana, typed)).get(typed)
        if label:  # none for a word that a longer suggestion starts with
            read[name] = label.replace(typed, name, 1)
    assert len(read) > 3
    assert read.items() <= listed.items()


async def test_suggestions_follow_the_sheet_the_caller_and_the_recent_rolls(table):
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    assert (await labels(table.ana))["Destreza"] == "Destreza · 80 %"
    await table.ana.do("/sheet edit field:Destreza value:5")
    assert (await labels(table.ana))["Destreza"] == "Destreza · 50 %"
    assert (await labels(table.bruno))["Destreza"] == "Destreza · 80 %"
    assert "Destreza · 50 %" not in (await labels(table.ana.at(language="en"))).values()
    await table.ana.do("/undo")
    assert (await labels(table.ana))["Destreza"] == "Destreza · 80 %"
    await table.ana.do("/roll 1d6+7", dice=[1])
    assert "1d6+7" in await labels(table.ana)
    assert "1d6+7" not in await labels(table.bruno)


async def test_the_lists_kept_are_bounded(table):
    for number in range(roll_suggestions.LISTS_KEPT + 5):
        assert f"1d6+{number}" in await labels(table.ana, f"1d6+{number}")
    assert len(roll_suggestions._lists) == roll_suggestions.LISTS_KEPT
