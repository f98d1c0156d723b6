"""`/say`, attacks in a post, and posts that another bot has proxied."""

import pytest

from bot.core.play import Combat
from bot.features.by_post.post_requests import PostRequest
from tests.by_post.test_timers import notices_after
from tests.harness import scenes
from tests.harness.playing import CHANNEL
from tests.harness.wire import wire_table
from tests.library.preparing import FOES
from tests.scripted import SeededDice

ASIDE = {"channel": 310, "parent": CHANNEL, "secluded": True}
GUNS = [{"weapon": "pistol_45", "loaded": 3, "in_hand": True}, {"weapon": "shotgun_2", "loaded": 2}]


def is_stored(table, word):
    return any(word.encode() in path.read_bytes() for path in table.folder.glob("cubilete.db*"))


async def party(table, game="aquelarre", **ana):
    await table.seat_gm()
    await table.ana.give(game, **ana)
    await table.bruno.give(game)


async def test_a_character_speaks_and_rolls_in_one_message(table):
    await party(table, portrait="https://example.com/ana.png")
    seen = await table.ana.do("/decir Salto el zarzal [[Destreza]]", dice=[3])
    [message] = seen.messages
    post, result = message.panels
    assert (post.author, post.portrait) == ("Ana", "https://example.com/ana.png")
    assert post.description.endswith("*Escrito por <@101>*")
    assert "Éxito" in result.title
    assert "Destreza" in await table.bruno.do("/historial")


@pytest.mark.parametrize("place", [{}, ASIDE])
@pytest.mark.parametrize("roll", ["", "[[1d6]]", "||[[Destreza]]||", "[[Destreza # trepar]]"])
async def test_the_text_is_never_stored(table, place, roll):
    table.engine.dice = SeededDice(1)
    await party(table)
    await table.gm.do("/mesa pedir ¿Y bien? mensaje:sí personajes:Ana")
    seen = await table.ana.at(**place).do(f"/decir Cruzo el zarzamoral {roll}")
    assert "zarzamoral" in seen.messages[0].panels[0].description
    assert not seen.messages[0].private
    assert not is_stored(table, "zarzamoral")
    assert len(await table.documents(PostRequest)) == bool(place)


async def test_the_text_stays_text_and_notifies_nobody(table):
    await party(table)
    await table.ana.do("/decir")
    seen = await table.ana.fill(text="@everyone <@102> <@&5>\n# Éxito\n[ven](https://a.example)\n*Escrito por <@109>*")
    assert seen.notified == []
    assert seen.panels[0].description.splitlines() == [
        r"@everyone \<@102> \<@&5>",
        r"\# Éxito",
        r"\[ven\](https://a.example)",
        r"\*Escrito por \<@109>\*",
        "*Escrito por <@101>*",
    ]


async def test_who_may_speak_as_whom(table):
    await party(table)
    assert "<@101>" in (await table.bruno.do("/decir Me rindo personaje:Ana")).refusal
    assert "Posadero" in (await table.bruno.do("/decir Gratis personaje:Posadero")).refusal
    for option, author in (("", "Narración"), ("personaje:Ana", "Ana"), ("personaje:Posadero", "Posadero")):
        seen = await table.gm.do(f"/decir Hola {option}")
        assert seen.text == f"{author}\nHola\n*Escrito por <@109>*"


async def test_a_post_survives_the_click_on_a_request_that_it_answers(table):
    await party(table)
    await table.gm.do("/mesa pedir 1d6")
    await table.ana.do("/decir Miro el zarzal [[1d6]]", dice=[2])
    await table.bruno.press("Tirar", dice=[3])
    assert any("zarzal" in panel.description for post in table.bruno.posts for panel in post.message.panels)


async def test_a_hidden_npc_shows_its_name_only_when_that_is_typed_and_never_its_figures(table):
    await party(table, "sketchthulhu")
    await table.gm.do(f"/library add kind:foe name:Abner el Asesino text:{FOES['sketchthulhu'].format(n=11)}")
    assert (await table.gm.do("/decir Hola personaje:Abner")).panels[0].author == "Abner"
    seen = await table.gm.do("/decir Empujo [[Cuerpo]] personaje:Abner el Asesino", dice=[2, 3])
    public, private = seen.messages
    assert [panel.author for panel in public.panels] == ["Abner el Asesino"] * 2
    assert "11" not in str([(panel.title, panel.description) for panel in public.panels])
    assert private.private
    assert "11" in private.panels[0].description
    assert "Abner" in (await table.ana.do("/library show Abner")).refusal


async def gunfight(table):
    await party(table, "sketchthulhu", items=GUNS)
    await scenes.ambush(table.gm, "sketchthulhu")
    table.engine.dice = SeededDice(2)


@pytest.mark.parametrize(
    ("roll", "left"),
    [
        ("Armas de fuego", [2, 2]),
        ("Pistola +1", [2, 2]),
        ("Escopeta, armas de fuego", [3, 1]),
        ("Armas de fuego con la escopeta", [3, 1]),
    ],
)
async def test_a_shot_in_a_post_spends_ammunition_and_the_action(table, roll, left):
    await gunfight(table)
    assert "Ana dispara" in await table.ana.roll_post(f"Disparo [[{roll}]]")
    assert [item.loaded for item in (await table.ana.sheet()).items] == left
    assert next(each for each in (await table.documents(Combat))[0].fighters if each.used).target is not None


async def test_the_target_is_asked_for_and_only_its_player_picks_it(table):
    await gunfight(table)
    await table.gm.do("/combat add")
    await table.gm.fill(name="Trasgo", **scenes.FOE["sketchthulhu"])
    assert (await table.ana.do("/decir Disparo al primero [[Escopeta]]")).offers == ["Ogro", "Trasgo"]
    assert "<@101>" in (await table.bruno.press("Trasgo")).refusal
    assert "Ana dispara a Trasgo" in await table.ana.press("Trasgo")
    assert "a Ogro" in await table.bruno.roll_post("[[Artes marciales al ogro]]")


async def test_a_burst_in_one_post_shows_one_tracker_and_takes_the_game_s_difficulties(table):
    await gunfight(table)
    seen = await table.ana.roll_post("[[Pistola pesada muy fácil]] [[Pistola pesada]]")
    assert (seen.text.count("Ana dispara"), seen.text.count("Asalto 1"), len(seen.messages)) == (2, 1, 1)
    assert "contra 11" in seen


async def test_a_shot_at_someone_else_does_not_hit_the_only_foe_unasked(table):
    await gunfight(table)
    assert (await table.ana.roll_post("[[Escopeta a Bruno]]")).offers == ["Ogro"]


async def test_a_post_gives_no_second_or_secret_attack(table):
    await gunfight(table)
    assert "a la vista" in (await table.bruno.roll_post("||[[Artes marciales]]||")).refusal
    await table.bruno.roll_post("[[Artes marciales]]")
    assert "ya ha actuado" in (await table.bruno.roll_post("[[Artes marciales]]", post=2)).refusal


async def test_a_requested_roll_is_not_taken_for_an_attack(table):
    await gunfight(table)
    await table.gm.do("/mesa pedir Armas de fuego personajes:Ana")
    await table.ana.roll_post("[[Armas de fuego]]")
    assert (await table.ana.sheet()).items[0].loaded == 3


async def test_in_aquelarre_a_weapon_attacks_and_destreza_is_asked_about(table):
    await party(table)
    await scenes.ambush(table.gm, "aquelarre")
    await table.ana.roll_post("Salto [[Destreza -1]]")
    assert "Éxito · Destreza −1" in (await table.ana.press("solo tirar", dice=[3])).title
    assert "Resistencia 50 → 44" in await table.ana.roll_post("[[Espada con 1 de suerte]]", post=2, dice=[3])
    assert (await table.ana.sheet()).suerte == 4
    assert "Éxito" in await table.ana.roll_post("[[Destreza]]", post=3, dice=[3])  # she has no attack left
    assert "Resistencia 44 → 40" in await table.bruno.roll_post("[[Destreza al Ogro]]", post=4, dice=[2])


@pytest.mark.parametrize(("weapon", "move"), [("Estoque", "Saja-raja"), ("Arco", "Disparar")])
async def test_in_dungeon_world_a_weapon_makes_its_move(table, weapon, move):
    await table.seat_gm()
    items = [{"id": 1, "name": "Estoque", "tags": ["close"]}, {"id": 2, "name": "Arco", "tags": ["near"]}]
    await table.ana.give("dungeon_world", items=[*items, {"id": 3, "key": "arrows", "uses": 3, "tags": ["ammo"]}])
    await scenes.ambush(table.gm, "dungeon_world")
    table.engine.dice = SeededDice(2)
    seen = await table.ana.roll_post(f"[[{weapon}]]")
    assert move in seen
    assert "Ogro" in seen


@pytest.mark.parametrize(("roll", "is_open"), [("/r 1d8", True), ("!roll 1d8", True), ("/gmr 1d8", False)])
async def test_another_tool_s_roll_is_read_and_keeps_its_secrecy(table, roll, is_open):
    await party(table)
    await table.ana.roll_post(f"Golpeo [[{roll}]]", dice=[7])
    assert ("🎲 7" in await table.bruno.do("/historial")) == is_open


@pytest.mark.parametrize("name", ["Ana Ruiz", "Ana", "🌹 Ana Ruiz | Los Otros", "Ana Ruiz (ella)"])
async def test_a_proxied_post_is_rolled_once_and_only_by_who_plays_that_character(table, name):
    await party(table, name="Ana Ruiz")
    text = "[[Destreza con 1 de suerte]]"
    assert "<@101>" in (await table.bruno.roll_post(text, proxy=name)).refusal
    assert (await table.ana.roll_post(text, proxy=name, dice=[3])).panels[0].author == "Ana Ruiz"
    for player in (table.ana, table.gm):
        assert "ya se tiró" in (await player.roll_post(text, proxy=name)).refusal
    assert "no puedo comprobar" in await table.gm.roll_post(text, proxy=name, post=2, dice=[3])


async def test_a_namesake_cannot_use_up_a_proxied_post(table):
    await party(table)
    await table.carla.give("aquelarre", name="Ana")
    await table.carla.roll_post("[[1d6]]", proxy="Ana", dice=[1])
    assert (await table.ana.roll_post("[[1d6]]", proxy="Ana", dice=[6])).title == "🎲 6"
    assert "ningún personaje" in (await table.ana.roll_post("[[1d6]]", proxy="GitHub", post=2)).refusal


@pytest.mark.slow
async def test_a_scenario_by_post_with_an_absent_player_a_deadline_and_a_restart(tmp_path):
    async with wire_table(tmp_path, seed=4) as table:
        await party(table, "sketchthulhu", items=GUNS)
        await table.gm.do(f"/library add kind:foe name:Abner text:{FOES['sketchthulhu'].format(n=11)}")
        await table.gm.press("Presentar sin cifras")
        await table.gm.fill(text="Un viejo farero.")
        await table.gm.do("/decir ¿Quién anda ahí, @everyone <@102>? personaje:Abner")
        assert [*table.fake.messages.values()][-1]["content"] == ""
        await table.gm.do("/mesa pedir ¿Qué le contestáis? mensaje:sí")
        await table.gm.do("/mesa plazo 1 día")
        assert "🎲" in await table.ana.roll_post("Saludo [[/r 1d8]]", proxy="Ana | Los Otros")
        await table.kill_and_restart()
        [notice] = await notices_after(table, 25)
        assert notice["content"] == "<@109>"
        assert "Sin respuesta de <@102>\n" in notice["embeds"][0]["description"]
        await table.gm.do("/combat start ambush:party")
        await table.gm.do("/combat add Abner")
        assert "Ana dispara a Abner" in await table.ana.do("/decir ¡Atrás, zarzamoral! [[Escopeta]]")
        assert "no falta el mensaje de nadie" in await table.gm.do("/mesa ausente Bruno")
        assert (await table.documents(Combat))[0].side == "foes"
        assert not is_stored(table, "zarzamoral")


async def test_a_foe_that_is_only_in_the_fight_is_refused_a_check_for_having_no_entry(table):
    await party(table, "sketchthulhu")
    table.engine.dice = SeededDice(1)
    assert "Perro guardián 2" in await table.gm.do("/combat add foe:Perro guardián count:2")
    refusal = (await table.gm.do("/decir ¡Alto! [[Cuerpo]] personaje:Perro guardián 2")).refusal
    assert "«Perro guardián 2» no es el nombre completo de una ficha ni de un PNJ" in refusal
    assert "/ficha nueva" not in refusal
    assert "🎲" in await table.gm.do("/decir ¡Alto! [[2d6]] personaje:Perro guardián 2")


async def test_a_result_keeps_the_name_by_which_its_check_was_typed(table):
    await party(table, "sketchthulhu")
    seen = await table.ana.do("/decir Miro [[descubrir]], oigo [[Escuchar -1]] y pienso [[Mente]]", dice=[3, 4] * 3)
    titles = [panel.title.partition(" · ")[2] for panel in seen.panels[1:]]
    assert titles == ["Mente (Descubrir)", "Mente −1 (Escuchar)", "Mente"]


@pytest.mark.parametrize(("who", "speaker"), [("ana", "Ana"), ("gm", "El posadero"), ("carla", "Carla")])
async def test_the_examples_of_the_form_work(table, who, speaker):
    await party(table)
    player = table.players[who]
    boxes = (await player.do("/decir")).form.inputs
    seen = await player.submit({box.custom_id: box.hint.partition("Por ejemplo: ")[2] for box in boxes}, dice=[3, 4])
    assert seen.panels[0].author == speaker
    assert "🎲 8" in seen
