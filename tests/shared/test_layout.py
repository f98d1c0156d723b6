import discord
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.core import limits
from bot.core.ui import Bilingual, Card, Field, Mode, Panel, Reply, Tone, plain
from bot.discord_io import widgets
from bot.engine.messages import Message, present, superseded
from bot.terminal.channel import ChannelPost, place
from tests.harness.playing import check_limits

chunks = st.builds(str.__mul__, st.sampled_from(["a", "ñ ", "🐺", "*", "\\", "línea\n", "<@1> "]), st.integers(1, 3000))
texts = st.lists(chunks, max_size=3).map("".join)


def letters(text):
    return "".join(text.split())


@settings(max_examples=60)
@example("t", ["a" * 9000], ["b" * 2000])
@example("t", ["a" * 9000, "*" * 9000], ["🐺" * 9000])
@given(texts, st.lists(texts, max_size=3), st.lists(texts.filter(bool), max_size=30))
def test_any_card_fits_discord_and_loses_no_text(title, lines, values):
    card = Card(title or "t", lines, [Field(title, value) for value in values], author=title, footer=title)
    messages = present(Reply([card]), "es")
    for message in messages:
        check_limits(message)
    assert len(messages) <= limits.REPLY_MESSAGES
    if messages[0].files:
        [file] = messages[0].files
        named = [title + value for value in values]
        assert letters(file.content.decode()) == letters("".join([title, title or "t", *lines, *named, title]))
        return
    panels = [panel for message in messages for panel in message.panels]
    shown = "".join(panel.description for panel in panels) + "".join(v for panel in panels for _, v, _ in panel.fields)
    assert letters(plain(Bilingual(es=shown), "es")) == letters("".join(lines + values))


def test_a_superseded_message_keeps_all_but_its_live_cards_as_they_were():
    story = Panel("Éxito", "2d6", [("PG", "7", False)], Tone.GOOD, "Ana", "https://example.org/ana.png", "pie")
    tracker = Panel("Ronda 2", "Ana", tone=Tone.LIVE)
    for panels, left in (([story, tracker], [story]), ([tracker], [Panel("Ronda 2")]), ([], [Panel("…")])):
        sent = widgets.superseded([widgets.embed(panel) for panel in panels])
        assert sent == superseded(panels) == left


def test_a_retired_message_names_its_uploaded_picture_as_a_file_again():
    name = "0" * 32 + ".webp"
    sent = discord.Embed(title="Mapa").set_image(url=f"https://cdn.discordapp.com/attachments/1/2/{name}?ex=1")
    [kept] = widgets.superseded([sent])
    assert widgets.embed(kept).image.url == f"attachment://{name}"


@pytest.mark.parametrize("clicked_private", [False, True])
def test_results_are_not_carried_between_a_private_message_and_a_public_one(clicked_private):
    clicked = ChannelPost(Message([Panel("Antes")], private=clicked_private), 1 if clicked_private else None)
    answer = Message([Panel("Después")], private=not clicked_private, mode=Mode.EXTEND)
    [posted] = place([clicked], 1, [answer], clicked)
    assert posted is not clicked
    assert posted.message.panels == [Panel("Después")]
