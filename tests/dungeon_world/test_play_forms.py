"""The forms of play take one thing in each box, and the examples under the boxes work when typed."""

import pytest

from bot.systems.dungeon_world.play.fight.tracker import TrackedFight

GAME = "dungeon_world"
PIP = {"id": 1, "name": "Pip", "follower_class": "warrior", "base_hp": 12, "hp": 12, "level": 1, "mentored": True}


def examples(seen):
    """Returns the example of each box of the open form that is not for a number."""
    boxes = [each for each in seen.form.inputs if hasattr(each, "hint") and not each.hint.startswith("De ")]
    assert all("Por ejemplo: " in box.hint and len(box.hint) <= 100 for box in boxes)
    return {box.custom_id: box.hint.split("Por ejemplo: ")[1].split(". ")[0] for box in boxes}


def texts(seen):
    return {each.custom_id: each.text for each in seen.form.inputs if hasattr(each, "hint")}


@pytest.mark.parametrize(
    ("command", "button"),
    [
        ("/dw movimiento", None),
        ("/dw conjuro Nuevo", None),
        ("/ficha objeto añadir Cachivache", None),
        ("/dw seguidor ver", "Perfil"),
        ("/dw seguidor ver", "Coste y habilidades"),
        ("/combate añadir", None),
    ],
)
async def test_the_examples_work(table, command, button):
    await table.ana.give(GAME, followers=[PIP])
    seen = await table.ana.do(command)
    if button:
        seen = await table.ana.press(button)
    assert not (await table.ana.submit(examples(seen))).refused


async def test_hold_and_picks_have_a_box_for_each_outcome_and_keep_each_other(table):
    await table.ana.give(GAME)
    await table.ana.do("/dw movimiento Zancada")
    await table.ana.fill(stat="DES")
    given = examples(await table.ana.press("puntos y opciones"))
    assert "de 0 a 9" in (await table.ana.fill(hold_strong="3/1/0")).refusal
    await table.ana.submit({**given, "hold_strong": 3, "hold_miss": 1})
    await table.ana.press("se eligen al tirar")
    await table.ana.fill(picks_weak=1)
    (move,) = (await table.ana.sheet()).moves
    assert (move.hold, move.picks, move.choices) == ([3, 0, 1], [0, 1, 0], ["Nadie te ve entrar"])
    assert texts(await table.ana.press("puntos y opciones"))["hold_strong"] == "3"


async def test_the_gm_names_a_followers_moves_and_then_says_what_they_do(table):
    await table.seat_gm()
    await table.ana.give(GAME, level=2, xp=9, followers=[PIP])
    await table.ana.do("/dw nivel")
    await table.ana.press("FUE")
    await table.gm.submit(examples(await table.gm.press("Escribir los tres")))
    assert "dirige" in (await table.ana.press("qué hace cada uno")).refusal
    given = examples(await table.gm.press("qué hace cada uno"))
    assert "Nunca te toman por sorpresa" in await table.gm.fill(text1=given["text1"])
    await table.ana.press("Vigía")
    (move,) = (await table.ana.sheet()).followers[0].moves
    assert (move.name, move.text) == ("Vigía", "Nunca te toman por sorpresa")


async def test_a_quest_has_a_box_for_each_boon_that_needs_one(table):
    await table.ana.give(GAME, character_class="paladin", race="human")
    await table.ana.do("/tirar Misión")
    given = examples(await table.ana.press("Jurar"))
    assert "como mucho 2" in (await table.ana.submit({**given, "boons": ["mentira"]})).refusal
    assert not (await table.ana.submit({**given, "direction": "a" * 80, "invulnerability": "b" * 80})).refused
    await table.ana.submit({**given, "boons": ["rumbo"]})
    quest = (await table.ana.sheet()).quest
    assert quest.boons == ["direction", "invulnerability"]
    assert quest.detail == "Rumbo: la guarida del dragón · Invulnerabilidad: el fuego"


async def test_a_monsters_damage_and_its_tags_are_corrected_apart(table):
    await table.seat_gm()
    await table.ana.give(GAME)
    await table.gm.do("/combate añadir")
    await table.gm.fill(name="Orco", damage="d8 2 penetrante")
    seen = await table.gm.do("/combate editar Orco")
    assert (texts(seen)["damage"], texts(seen)["tags"]) == ("d8", "penetrante 2")
    assert "pero no el daño" in (await table.gm.fill(damage="")).refusal
    await table.gm.submit(examples(seen))
    (fight,) = await table.documents(TrackedFight)
    assert fight.foes[0].damage.model_dump() == {"formula": "b[2d8]+2", "piercing": 1, "tags": ["messy"]}


async def test_a_followers_skills_go_one_on_each_line(table):
    await table.ana.give(GAME, followers=[PIP | {"skills": {"tracker": 1, "minstrel": 2}}])
    await table.ana.do("/dw seguidor ver")
    assert set(texts(await table.ana.press("Coste y habilidades"))["skills"].split("\n")) == {
        "Rastreador 1",
        "Juglar 2",
    }
    await table.ana.fill(skills="Sacerdote 2\nJuglar 1")
    assert (await table.ana.sheet()).followers[0].skills == {"priest": 2, "minstrel": 1}
