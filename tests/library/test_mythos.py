"""Sketchthulhu's horrors, books and spells as entries."""

import pytest

from bot.core.state import Table


@pytest.fixture
async def keeper(sit):
    return (await sit("sketchthulhu")).gm


async def test_a_named_horror_is_rolled_only_by_those_who_may_see_it(table, keeper):
    await keeper.do("/library add kind:horror name:El Ahogado text:Modificador -3, Pérdida mínima 2")
    assert "Cordura El Ahogado" in await keeper.suggestions("/table ask Cordura aho")
    assert "Cordura El Ahogado" in await keeper.suggestions("/table ask Cordura")
    assert not [each for each in await table.ana.suggestions("/roll Cordura aho") if "Ahogado" in each]
    assert "No conozco el horror" in (await table.ana.do("/roll Cordura El Ahogado")).refusal
    assert "Cordura 8 → 6" in await keeper.do("/roll cordura el ahogado character:Ana", [1, 1])
    await keeper.do("/library reveal El Ahogado")
    assert "-4/2" in await table.bruno.do("/roll Cordura El Ahogado -1")
    assert "Cordura 8 → 6" in await table.bruno.do("/roll Cordura ante El Ahogado luck:1", [3, 3])
    assert "Cordura 6 → 5" in await table.bruno.do("/roll Cordura El Ahogado +0/1", [1, 1])


async def test_a_player_cannot_say_what_a_book_is(table, keeper):
    assert (
        "han entregado ningún libro"
        in (await table.ana.do("/sketchthulhu read Necronomicón grade:tangential language:Latín")).refusal
    )
    await keeper.do("/library add kind:book name:Necronomicón text:Grado: en profundidad / Idioma: Latín")
    assert "Necronomicón" not in await table.ana.suggestions("/sketchthulhu read necro")
    await keeper.do("/library reveal Necronomicón to:ana")
    assert "han entregado ningún libro" in (await table.bruno.do("/sketchthulhu read Necronomicón")).refusal
    assert "solo el título" in await table.ana.do("/sketchthulhu read Necronomicón grade:tangential")
    await table.ana.do("/sketchthulhu read El Necronomicón grade:profound language:latin")
    await keeper.do("/sketchthulhu read Cultos grade:specific language:Latín character:Bruno")
    assert [(await each.sheet()).mitos for each in (table.ana, table.bruno)] == [3, 2]


async def test_the_keeper_lets_a_books_reading_time_pass_once(table, keeper):
    await keeper.do("/library add kind:book name:Cultos text:Grado: tangencial / Idioma: Latín / Tiempo: 3 días")
    await keeper.do("/library reveal Cultos")
    await table.ana.do("/sketchthulhu read Cultos")
    assert "le corresponde a quien dirige" in (await table.ana.press("Dejar pasar el tiempo")).refusal
    post = keeper.posts[0]
    [button] = post.controls
    await keeper.click(post, button)
    assert "ya se ha usado" in (await keeper.click(post, button)).refusal
    assert (await table.documents(Table))[0].minutes == 3 * 24 * 60


async def test_a_books_time_is_checked_when_it_is_written(keeper):
    seen = await keeper.do("/library add kind:book name:X text:Grado: tangencial / Idioma: Latín / Tiempo: mucho")
    assert "⚠️ Línea 1 · X · Tiempo de lectura" in seen


async def test_a_spell_is_hidden_until_it_is_granted(table, keeper):
    await keeper.do("/sketchthulhu spell Luz fría")
    assert (await keeper.fill(price=0, magia=3)).private
    assert not await table.ana.suggestions("/sketchthulhu learn luz")
    assert "han concedido ningún hechizo" in (await table.ana.do("/sketchthulhu learn Luz fría")).refusal
    await keeper.press("Conceder a la mesa")
    assert not (await table.ana.do("/sketchthulhu learn luz")).refused
    await keeper.do("/sketchthulhu spell Luz fría remove:true")
    assert "han concedido ningún hechizo" in (await table.bruno.do("/sketchthulhu learn Luz fría")).refusal
    assert [spell.magia for spell in (await table.ana.sheet()).spells] == [3]


async def test_a_published_spell_stays_so_under_a_gm(table):
    await table.ana.give("sketchthulhu")
    await table.ana.do("/sketchthulhu spell Luz fría")
    await table.ana.fill(price=0, magia=3)
    await table.seat_gm()
    await table.gm.do("/sketchthulhu spell Luz fría")
    assert not (await table.gm.fill(magia=2)).private
    assert "2 de Magia" in await table.ana.do("/sketchthulhu learn luz")


async def test_a_horror_is_asked_for_once_in_a_fight(table, keeper):
    seen = await keeper.do("/combat add foe:Cadáver andante count:2", [6, 6, 1, 1])
    assert seen.text.count("Verlo pide") == 2  # Ana and Bruno
    assert "Verlo pide" not in await keeper.do("/combat add foe:Cadáver andante")
    assert "Cordura 8 → 7" in await table.bruno.choose("2", menu="Tirar gastando", dice=[5, 5])


async def test_a_tome_teaches_its_mitos_and_its_spells_only_once_it_is_finished(table, keeper):
    ana = table.ana
    await keeper.do("/library add kind:spell name:Signo antiguo text:Magia: 2")
    await keeper.do(
        "/library add kind:book name:Cultos "
        "text:Grado: específico / Idioma: Latín / Tiempo: 2 semanas / Hechizos: Signo antiguo"
    )
    await keeper.do("/library reveal Cultos to:ana")
    assert "en 2 semanas" in await ana.do("/sketchthulhu read Cultos")
    await keeper.do("/table time 13 días")
    assert (await ana.sheet()).mitos == 0
    assert "han concedido ningún hechizo" in (await ana.do("/sketchthulhu learn Signo antiguo")).refusal
    seen = await keeper.do("/table time 1 día")
    assert "Termina de leer un libro" in seen
    assert "Mitos 0 → 2" in seen
    assert "Cultos" not in seen
    assert "Signo antiguo" in await ana.suggestions("/sketchthulhu learn ")
    assert "han concedido ningún hechizo" in (await table.bruno.do("/sketchthulhu learn Signo antiguo")).refusal
    await ana.do("/sketchthulhu learn Signo antiguo")
    assert [(spell.name, spell.secret) for spell in (await ana.sheet()).spells] == [("Signo antiguo", True)]


async def test_books_are_read_one_after_another_in_the_time_that_the_keeper_gives(table, keeper):
    for title in ("Uno", "Dos"):
        seen = await keeper.do(f"/sketchthulhu read {title} grade:tangential language:Latín character:Ana time:3 días")
    assert "en 6 días" in seen
    assert "Termina de leer Uno" in await keeper.do("/table time 5 días")
    assert (await table.ana.sheet()).mitos == 1
    await keeper.do("/table time 1 día")
    assert (await table.ana.sheet()).mitos == 2


async def test_a_revealed_tome_does_not_name_its_hidden_spells(table, keeper):
    await keeper.do("/library add kind:spell name:Signo antiguo text:Magia: 2")
    await keeper.do(
        "/library add kind:book name:Cultos text:Grado: específico / Idioma: Latín / Hechizos: Signo antiguo"
    )
    assert "Hechizos: (sin revelar)" in await keeper.do("/library reveal Cultos")
    assert "Hechizos: (sin revelar)" in await table.ana.do("/library show Cultos")
    await keeper.do("/library reveal Signo antiguo to:ana")
    assert "Hechizos: Signo antiguo" in await table.ana.do("/library show Cultos")
    assert "Hechizos: (sin revelar)" in await table.bruno.do("/library show Cultos")
