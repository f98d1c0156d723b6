"""What a GM types in a hurry neither gives a secret away nor loses an entry."""

import pytest

from tests.harness.playing import TESTS


@pytest.mark.parametrize("to", ["", "to:ana"])
async def test_a_part_of_a_name_reveals_nothing_until_the_gm_says_which(sit, to):
    t = await sit()
    await t.gm.do("/library add kind:foe name:Doña Urraca text:Destreza 4, Resistencia 9")
    await t.gm.do("/library add kind:note name:Urraca es la asesina text:Usó veneno.")
    assert (await t.gm.do(f"/library reveal entry:Urraca {to}")).private
    assert "Urraca" not in await t.ana.do("/library list")
    await t.gm.press("Doña Urraca")
    shown = await t.ana.do("/library list")
    assert "Doña Urraca" in shown
    assert "asesina" not in shown
    assert ("Doña Urraca" in await t.bruno.do("/library list")) == (not to)


async def test_a_block_on_one_line_with_only_spaces_is_not_the_text_of_the_one_before(sit, upload):
    t = await sit()
    blocks = "ABAD\nDestreza 3\nResistencia 12\nGana Destreza 2.\n\nLOBO NEGRO   Destreza 5   Resistencia 6\n"
    blocks += "Rata gris Destreza 1 Resistencia 2"
    preview = await upload(t.gm, blocks, "foes.txt")
    assert "LOBO NEGRO: Destreza 5 · Resistencia 6\nRata gris: Destreza 1 · Resistencia 2" in preview
    await t.gm.press("Importar")
    assert "Destreza 5/5 · Resistencia 6/6" in await t.gm.do("/library show Lobo negro")
    assert "Gana Destreza 2." in await t.gm.do("/library show Abad")


async def test_a_foe_names_a_spell_and_a_horror_of_a_pack_as_they_are_called(sit, upload):
    t = await sit("sketchthulhu")
    await upload(t.gm, (TESTS.parent / "data" / "sketchthulhu" / "starter.toml").read_bytes())
    await t.gm.press("Importar")
    assert "Hechizos: Voz de la marea" in await t.gm.do("/library show Anselmo")
    form = (await t.gm.choose("Vida", "Hechizos")).form
    assert [box.text for box in form.inputs] == ["11", "Voz de la marea"]
    assert "Vida: 12\nArma: Arma ligera" in await t.gm.fill(vida=12)
    assert '"voz"' in (await t.gm.do("/library export")).files["library.toml"].decode()
    block = "Cuerpo 5, Mente 9 / Hechizos: voz de la marea / Horror: La cara del hijo"
    card = await t.gm.do(f"/library add kind:foe name:Bruja text:{block}")
    assert "Horror: La cara del hijo\nHechizos: Voz de la marea" in card
    assert "⚠️" not in card
    assert "Magia 9 → 5" in await t.gm.do("/sketchthulhu cast Voz victim:Ana character:Bruja")
    assert "Cordura -2" in await t.gm.do("/combat add foe:Bruja", [6, 6, 1, 1])


async def test_a_players_copy_of_a_foe_does_not_follow_a_hidden_spell(sit):
    t = await sit("sketchthulhu")
    await t.gm.do("/library add kind:spell name:Voz text:Magia 3")
    await t.gm.do("/library add kind:foe name:Bruja text:Cuerpo 5, Mente 9 / Hechizos: Voz")
    await t.gm.do("/library reveal Bruja")
    await t.gm.do("/library edit Voz")
    await t.gm.fill(name="Llamar a Dagón")
    assert "Dagón" in await t.gm.do("/library show Bruja")
    assert "Dagón" not in await t.ana.do("/library show Bruja")


async def test_a_handout_shows_its_picture_and_not_the_address(sit):
    t = await sit()
    await t.gm.do("/library add kind:note name:Mapa")
    await t.gm.fill(picture="https://example.org/la-cripta.png", text="Un mapa")
    seen = await t.gm.do("/library reveal Mapa")
    assert seen.panels[0].picture == "https://example.org/la-cripta.png"
    assert "cripta" not in seen


async def test_a_handout_refuses_a_picture_that_discord_will_delete(sit):
    t = await sit()
    address = "https://cdn.discordapp.com/ephemeral-attachments/1/2/mapa.png"
    await t.gm.do("/library add kind:note name:Pista text:Huellas")
    for line in ("/library add kind:note name:Mapa", "/library edit Pista"):
        await t.gm.do(line)
        assert "Discord borra esa imagen" in await t.gm.fill(picture=address, text="Un mapa")


@pytest.mark.parametrize(
    "met", ["/sketchthulhu opposed Mente rival:Bruno character:Forastero", "/library reveal Forastero"]
)
async def test_a_new_name_for_an_npc_that_the_table_has_met_is_a_secret(sit, met):
    t = await sit("sketchthulhu")
    await t.gm.do("/library add kind:foe name:Forastero text:Cuerpo 5, Mente 9")
    assert not (await t.gm.do(met)).refused
    await t.gm.do("/library edit Forastero")
    await t.gm.fill(name="Nyarlathotep")
    faced = await t.ana.do("/sketchthulhu opposed Mente rival:Forastero")
    assert "Forastero" in faced
    assert "Nyarlathotep" not in faced
    assert (await t.gm.do("/roll Mente character:Nyarlathotep", [2, 2])).private


async def test_a_mistyped_table_is_pointed_to_only_for_whoever_may_see_it(sit):
    t = await sit()
    await t.gm.do("/library add kind:table name:Camino real text:Nada, Lobos")
    for typed in ("Camino", "Camnio real"):
        assert "Camino real" in await t.gm.do(f"/roll {typed}")
        assert "Camino real" not in await t.ana.do(f"/roll {typed}")


async def test_hurting_an_npc_outside_a_fight_names_the_way(sit):
    t = await sit()
    assert "/biblioteca ver" in await t.gm.do("/aquelarre hurt 3 character:Padre abad")


async def test_pasted_entries_with_no_figures_stay_apart(sit, upload):
    t = await sit()
    notes = "Pista uno\nHay sangre.\n\nY barro.\nMucho.\n\nEn el cajón\n- Una llave\n\nPista dos\nEl mayordomo miente."
    assert "Añade 2: Pista uno\nPista dos" in await upload(t.gm, notes, "notas.txt", "kind:note")
    await t.gm.press("Importar")
    first = await t.gm.do("/library reveal Pista uno")
    assert "Una llave" in first
    assert "mayordomo" not in first
    await upload(t.gm, "Soga\nNo se rompe.\n\nAnillo\nPrecio 30", "cosas.txt", "kind:item")
    await t.gm.press("Importar")
    assert "Precio: 30" in await t.gm.do("/library show Anillo")


async def test_a_foe_with_a_characters_name_is_told_apart(sit):
    t = await sit("sketchthulhu")
    await t.gm.do("/library add kind:foe name:ANA text:Cuerpo 5, Mente 5")
    await t.gm.do("/combat add foe:Ana", [6, 6, 1, 1])
    await t.gm.do("/sketchthulhu damage 2 target:Ana 2")
    assert "Decide <@101>" in await t.gm.do("/sketchthulhu damage 1 target:Ana")
    assert "Vida 3/5" in await t.gm.do("/library show Ana")


async def test_a_potion_typed_for_dungeon_world_heals(sit):
    t = await sit("dungeon_world")
    assert "Cura: 1d8" in await t.gm.do("/library add kind:item name:Poción verde text:Precio 10 / Usos 1 / Cura 1d8")
    await t.gm.do("/sheet item give name:Poción verde to:Ana")
    await t.gm.do("/dw damage 9 who:Ana")
    await t.ana.do("/sheet item use name:Poción verde")
    await t.ana.press("Ana", [5])
    assert (await t.ana.sheet()).hp == 25 - 8 + 5
    assert "No lleva nada llamado" in (await t.ana.do("/sheet item use name:Poción verde")).refusal
