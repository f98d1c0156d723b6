"""What a GM types in a hurry neither gives a secret away nor loses an entry."""

import pytest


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
    assert "Añade 3: ABAD, LOBO NEGRO, Rata gris" in await upload(t.gm, blocks, "foes.txt")
    await t.gm.press("Importar")
    assert "Destreza 5/5 · Resistencia 6/6" in await t.gm.do("/library show Lobo negro")
    assert "Gana Destreza 2." in await t.gm.do("/library show Abad")
