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
