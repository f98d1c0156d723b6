async def test_a_macro_rolls_by_name_and_takes_a_modifier(table):
    await table.ana.do("/macro guardar nombre:Bola de Fuego qué:3d6 daño de fuego")
    assert (await table.ana.do("/tirar bola de fuego", [1, 2, 3])).title == "🎲 6"
    seen = await table.ana.do("/tirar BOLA DE FUEGO +2", [1, 2, 3])
    assert seen.title == "🎲 8"
    assert "daño de fuego" in seen


async def test_a_sheets_macro_comes_before_the_users_and_may_be_a_check(table):
    await table.ana.do("/macro save name:trepar what:1d20")
    await table.ana.give("aquelarre")
    await table.ana.do("/macro save name:Trepar what:Destreza-2")
    assert "Fallo" in await table.ana.do("/roll trepar luck:1", [8])
    listing = await table.ana.do("/macro list")
    assert "Trepar · Destreza-2" in listing
    assert "trepar · 1d20" in listing
    assert "Destreza-2" in await table.ana.do("/macro delete trepar")
    assert (await table.ana.do("/roll trepar", [20])).title == "🎲 20"


async def test_macros_stay_with_their_user_and_server(table):
    await table.ana.do("/macro save name:golpe what:1d8")
    assert (await table.ana.at(channel=301).do("/roll golpe", [5])).title == "🎲 5"
    assert (await table.ana.at(server_id=201, channel=302).do("/roll golpe")).refused
    assert (await table.bruno.do("/roll golpe")).refused


async def test_a_macro_that_could_not_be_rolled_or_told_apart_is_refused(table):
    await table.ana.give("aquelarre")
    assert "confundiría" in await table.ana.do("/macro save name:d20 what:1d6")
    assert "ya es una tirada" in await table.ana.do("/macro save name:percepcion what:1d6")
    assert (await table.ana.do("/macro save name:roto what:2d6+")).refused
    assert "No tienes macros" in await table.ana.do("/macro list")


async def test_saving_again_replaces_and_says_what_it_was(table):
    await table.ana.do("/macro save name:golpe what:1d8")
    assert "Antes era: 1d8" in await table.ana.do("/macro save name:GOLPE what:1d10")


async def test_autocomplete_offers_macros_and_only_the_callers_recent_rolls(table):
    await table.ana.do("/macro save name:golpe what:1d8")
    await table.ana.do("/roll 3d4+1", [1, 1, 1])
    await table.bruno.do("/roll 1d12", [1])
    assert await table.ana.suggestions("/roll") == {"3d4+1": "3d4+1", "golpe · 1d8": "golpe"}
