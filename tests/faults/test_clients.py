"""What Discord's clients and servers are reported to do, beyond their documented limits."""

import asyncio
from dataclasses import replace

import pytest

from tests.fake_discord import FakeDiscord, Who
from tests.faults.hosting import Host, eventually, is_private, text

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]
PICTURE = "https://cdn.discordapp.com/attachments/1/2/lope.png"


def controls(message):
    return [part for row in message["components"] for part in row["components"]]


def menu_of(message, action=""):
    return next(part for part in controls(message) if "options" in part and action in part["custom_id"])


async def shown_sheet(host):
    who, _ = await host.player()
    return who, (await host.fake.slash("sheet show", who)).message


async def test_a_sheets_menu_rolls_the_same_check_twice_running(host):
    who, sheet = await shown_sheet(host)
    before, events, menu = controls(sheet), host.events(who), menu_of(sheet)
    for _ in range(2):
        reply = await host.fake.click(sheet, menu["custom_id"], who, [menu["options"][0]["value"]])
        assert not is_private(await host.fake.answer(reply))
    assert host.events(who) == events + 2
    assert [each["custom_id"] for each in controls(sheet)] == [each["custom_id"] for each in before]


async def test_a_menu_is_cleared_after_a_refusal_and_after_a_dismissed_form(host):
    who, tracker = await host.fighter()
    await host.fake.slash("table setup", who, gm=who.user)
    menu = controls(tracker)[-1]["custom_id"]
    for _ in range(2):
        refused = await host.fake.answer(await host.fake.click(tracker, menu, replace(who, user=7), ["add"]))
        assert is_private(refused)
        assert "⛔" in text(refused)
    for _ in range(2):
        assert (await host.fake.click(tracker, menu, who, ["add"])).modal
        await eventually(lambda: not host.fake.keeps_a_pick(tracker))


async def test_a_menu_that_may_be_left_empty_is_not_required_when_it_is_copied(host):
    who, sheet = await shown_sheet(host)
    menu = menu_of(sheet)
    menu |= {"min_values": 0, "required": False}
    await host.fake.answer(await host.fake.click(sheet, menu["custom_id"], who, [menu["options"][0]["value"]]))
    await eventually(lambda: not host.fake.keeps_a_pick(sheet))
    assert (menu_of(sheet)["min_values"], menu_of(sheet)["required"]) == (0, False)


async def test_clearing_a_menu_does_not_bring_back_a_tracker_that_another_click_has_retired(host):
    who, tracker = await host.fighter()
    with host.locked():
        (attack,) = await host.under_way(host.attack(who, tracker))
        (pick,) = await host.under_way(host.allow_shooting(who, tracker))
    await host.fake.answer(await attack)
    assert "nothing changed" in text(await host.fake.answer(await pick))
    assert controls(tracker) == []


async def test_a_phone_shows_a_form_as_it_is_now(host):
    who, _ = await host.player()
    first, second = [await host.fake.slash("combat add", who) for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert "Bear" in str(
        (await host.fake.submit(second, {"name": "Bear", "destreza": "5", "resistencia": "9"})).message
    )


async def test_a_form_that_was_opened_with_no_nonce_is_still_read(host):
    who, _ = await host.player()
    form = await host.fake.slash("combat add", who)
    form.modal = form.modal | {"custom_id": form.modal["custom_id"].split("~", 2)[2]}
    assert "Bear" in str((await host.fake.submit(form, {"name": "Bear", "destreza": "5", "resistencia": "9"})).message)


async def test_labels_are_read_as_their_values_in_a_command_and_in_its_autocomplete(host):
    who, _ = await host.player()
    await host.fake.slash("sheet edit", who, field="Experience · 3", value="10")
    for _ in range(2):
        (choice,) = (await host.fake.autocomplete("roll", "what", "Experience · 99 %", who)).choices
        assert choice["value"] == "Experience"
        assert not (await host.fake.slash("roll", who, what=choice["name"])).ephemeral
    assert (await host.fake.autocomplete("roll", "luck", "", who, what="Dexterity · 1%")).choices


@pytest.mark.parametrize(
    ("stored", "sent"),
    [
        (f"{PICTURE}?ex=65d903de&is=65c68ede&hm=2481f3&", PICTURE),
        (
            "https://media.discordapp.net/attachments/1/2/a.png?ex=1",
            "https://media.discordapp.net/attachments/1/2/a.png",
        ),
        ("https://example.org/picture?id=7&ex=1", "https://example.org/picture?id=7&ex=1"),
    ],
)
async def test_a_portrait_is_sent_without_discords_expiring_signature(host, stored, sent):
    who, _ = await host.player()
    await host.fake.slash("sheet edit", who, field="Portrait", value=stored)
    roll = await host.fake.slash("roll", who, what="Dexterity")
    assert roll.message["embeds"][0]["author"]["icon_url"] == sent


async def test_a_roll_whose_picture_is_refused_is_shown_without_it(host):
    who, _ = await host.player()
    await host.fake.slash("sheet edit", who, field="Portrait", value="https://example.org/refused.png")
    host.fake.refuse_picture("https://example.org/refused.png")
    roll = await host.fake.slash("roll", who, what="Dexterity")
    assert not roll.ephemeral
    assert roll.message["embeds"][0]["author"].keys() == {"name"}
    assert host.fake.refusals[-1].startswith("50035")


async def test_a_tracker_is_retired_in_a_channel_that_the_bot_cannot_see(host):
    who, tracker = await host.fighter()
    host.fake.set_app_permissions(who, 0)
    assert controls(await host.fake.answer(await host.attack(who, tracker)))
    await eventually(lambda: not controls(tracker))


@pytest.mark.parametrize("applied", [False, True], ids=["before it arrived", "after it arrived"])
async def test_a_reset_connection_loses_neither_a_form_nor_a_private_roll(host, applied):
    who, _ = await host.player()
    host.fake.reset_connection("callback", applied=applied)
    form = await host.fake.slash("combat add", who)
    await eventually(lambda: form.attempts == 2)
    assert form.modal
    host.fake.reset_connection("callback", applied=applied)
    roll = await host.fake.slash("roll", who, what="3d6", visibility="private")
    await eventually(lambda: roll.attempts == 2)
    await host.fake.slash("table party", who)
    assert host.shown(who, "3d6") == [roll.message]
    assert roll.ephemeral


async def test_a_sync_keeps_the_entry_point_command_and_a_refused_one_stops_nothing(tmp_path):
    async with FakeDiscord() as fake:
        host, launch = Host(fake, tmp_path), fake.enable_activities()
        await host.start()
        await host.start()
        assert fake.command_puts == 1
        assert [(each["id"], each["handler"]) for each in fake.commands[None] if each["type"] == 4] == [
            (launch["id"], 2)
        ]
        fake.commands[None][0]["description_localizations"]["es-ES"] = "de otra versión"
        fault = fake.fail("PUT commands", 400)
        await host.start()
        assert not fault.remaining
        assert "did not take the commands" in host.log
        assert not (await fake.slash("roll", what="2d6")).ephemeral
    assert fake.violations == []


async def test_outside_the_allowed_servers_only_privacy_works(tmp_path):
    inside = Who()
    async with FakeDiscord() as fake:
        host = Host(fake, tmp_path)
        await host.start()
        outsiders = [host.stranger(guild=5), host.stranger(guild=None), host.stranger(guild=6, user_install=True)]
        rolls = await asyncio.gather(*(fake.slash("roll", who, what="2d6") for who in outsiders))
        host.env["CUBILETE_ALLOWED_SERVERS"] = str(inside.guild)
        await host.start()
        assert not (await fake.slash("roll", inside, what="2d6")).ephemeral
        for who, roll in zip(outsiders, rolls, strict=True):
            again = await fake.click(roll.message, controls(roll.message)[0]["custom_id"], who)
            for refused in (again, await fake.slash("roll", who, what="2d6")):
                assert refused.ephemeral
                assert "certain servers" in text(refused.message)
            assert (await fake.autocomplete("roll", "what", "", who)).choices == []
            assert host.events(who) == 1
            copy = await fake.click((await fake.slash("privacy export", who)).message, "Send my data", who)
            await eventually(lambda copy=copy: copy.message["attachments"])
            await fake.click((await fake.slash("privacy forget", who)).message, "Erase my data", who)
            await eventually(lambda who=who: not host.events(who))
    assert fake.violations == []
