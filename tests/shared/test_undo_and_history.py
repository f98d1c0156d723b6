import pytest

from benchmarks.crash_check import audit


async def test_several_steps_back_in_public(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/tirar Ingenio suerte:2", [3])
    await table.ana.do("/tirar 1d6", [3])
    await table.ana.do("/ficha editar dinero valor:-30")
    await table.ana.do("/aquelarre irr")
    assert "solo puedes deshacer 4" in await table.ana.do("/deshacer pasos:5")
    seen = await table.ana.do("/deshacer pasos:2")
    assert not seen.private
    assert "100 → 70" in seen
    await table.ana.do("/deshacer")
    sheet = await table.ana.sheet()
    assert (sheet.suerte, sheet.maravedies, sheet.rr) == (5, 100, 5)


async def test_undoing_steps_that_cancel_out_is_a_whole_action(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/aquelarre irr")
    await table.ana.do("/library add kind:note name:Pista text:Huellas")
    await table.ana.press("Guardarla")
    await table.ana.do("/library remove Pista")
    assert not (await table.ana.undo("steps:2")).refused
    assert "Has quitado Pista" in await table.ana.do("/history")
    assert audit(table.engine.database.path, set()).faults == []
    await table.ana.undo()
    assert (await table.ana.sheet()).irr == 5


async def test_with_a_gm_only_the_gm_undoes_dice(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.ana.do("/tirar Ingenio suerte:2", [9])
    await table.ana.do("/aquelarre irr")
    assert not (await table.ana.do("/deshacer")).refused
    assert "solo puede deshacerla <@109>" in await table.ana.do("/deshacer")
    await table.gm.undo()
    assert (await table.ana.sheet()).suerte == 5


async def test_a_later_action_on_the_same_sheet_is_named_and_others_are_no_obstacle(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    await table.ana.do("/aquelarre irr")
    await table.bruno.do("/aquelarre irr")
    await table.gm.do("/aquelarre irr personaje:Ana")
    seen = await table.ana.do("/deshacer")
    assert "<@109> cambió la ficha de Ana" in seen.refusal
    assert "RR 4 → 3" in seen
    await table.gm.undo()
    await table.ana.do("/deshacer")
    assert ((await table.ana.sheet()).rr, (await table.bruno.sheet()).rr) == (5, 4)


async def test_undoing_the_first_sheet_keeps_the_table_for_the_others(table):
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    await table.ana.undo()
    assert await table.ana.sheet() is None
    assert not (await table.bruno.do("/combate empezar")).refused


async def test_undo_never_rerolls_a_wizard(table):
    await table.ana.do("/ficha nueva aquelarre nombre:Lope", [1, 8, 6, 4, 3, 6, 5])
    assert "No queda ningún cambio" in (await table.ana.do("/deshacer")).refusal
    for label in ("DES 8", "Siguiente", "Terminar"):
        await table.ana.press(label)
    await table.ana.undo()
    assert "Destreza 8" in await table.ana.do("/ficha nueva aquelarre")


async def test_a_gm_cannot_reach_a_sheet_that_has_left_the_table(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    await table.bruno.do("/aquelarre irr")
    await table.ana.do("/aquelarre irr")
    await table.ana.at(channel=301).do("/ficha usar")
    assert "de otra mesa" in await table.gm.do("/deshacer")
    older = next(value for label, value in (await table.gm.suggestions("/undo action:")).items() if "Bruno" in label)
    await table.gm.undo(f"action:{older}")
    assert ((await table.ana.sheet()).rr, (await table.bruno.sheet()).rr) == (4, 5)


async def test_an_undo_meant_for_a_plain_roll_does_not_remove_the_new_sheet(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/tirar Destreza", [9])
    assert "Se borrará la ficha" in await table.ana.do("/deshacer")
    assert await table.ana.sheet()


async def test_undo_does_not_win_back_the_gm_seat(table):
    await table.ana.do("/mesa preparar dj:bruno")
    await table.bruno.do("/mesa preparar dj:carla")
    assert "lo cambia quien dirige" in (await table.bruno.do("/deshacer")).refusal


async def test_undo_leaves_neither_two_fights_nor_a_sheet_without_its_table(table):
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    await table.ana.do("/combate empezar")
    await table.ana.do("/combate terminar")
    await table.bruno.do("/combate empezar")
    await table.ana.do("/deshacer")
    assert "otro combate" in await table.ana.press("Lo último mío")
    thread = {"channel": 310, "parent": 300}
    assert "es para quien juega en esta mesa" in (await table.carla.at(**thread).do("/mesa preparar")).refusal
    await table.ana.at(**thread, manages=True).do("/mesa preparar")
    await table.bruno.at(**thread).do("/ficha usar")
    await table.bruno.at(**thread).press("igualmente")
    assert "ya se juega" in await table.ana.at(**thread).undo()


async def test_what_is_said_in_a_private_thread_stays_out_of_the_tables_history(table):
    await table.ana.give("aquelarre")
    aside = table.ana.at(channel=310, parent=300, secluded=True)
    await aside.do("/tirar 1d20 el traidor es Bruno", [17])
    await aside.do("/tirar Ingenio miente el traidor suerte:1", [2])
    seen = await table.bruno.do("/historial")
    assert "traidor" not in seen
    assert "Una acción privada" in seen
    assert "d10" not in await table.bruno.do("/historial vista:suerte")
    assert "el traidor es Bruno" in await table.ana.do("/historial")


async def test_history_is_newest_first_paged_by_character_and_marks_the_undone(table):
    await table.ana.give("aquelarre")
    await table.bruno.give("aquelarre")
    for face in range(1, 10):
        await table.bruno.do("/tirar 1d20", [face + 10])
    await table.ana.do("/aquelarre irr")
    await table.ana.do("/deshacer")
    seen = await table.carla.do("/historial")
    assert "deshecho: ~~Ana" in seen
    assert seen.text.index("🎲 19") < seen.text.index("🎲 18")
    assert "🎲 11" not in seen
    assert "🎲 11" in await table.carla.press("Más antiguo")
    assert "🎲 19" not in await table.carla.do("/historial Ana")
    assert "Aún no hay nada" in await table.carla.at(channel=301).do("/historial")


async def test_luck_is_measured_against_expectation_without_undone_rolls(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/tirar 6d6", [6] * 6)
    await table.ana.do("/tirar Ingenio", [4])
    await table.ana.do("/tirar Ingenio suerte:1", [9])
    await table.ana.do("/deshacer")
    seen = await table.ana.do("/historial vista:suerte")
    assert "d6 × 6: media 6, esperada 3,5 · 🔺" in seen
    assert "d10 × 1: media 4, esperada 5,5 · dentro" in seen


async def test_the_log_downloads_as_markdown_oldest_first(table):
    await table.seat_gm()
    await table.ana.give("aquelarre", name="<b>Lope</b>")
    await table.ana.do("/tirar 1d20", [17])
    await table.gm.do("/tirar 1d20 personaje:<b>Lope</b>", [18])
    (log,) = (await table.ana.do("/historial vista:archivo")).files.values()
    text = log.decode()
    assert text.index("🎲 17") < text.index("🎲 18")
    assert r"en lugar de \<b>Lope\</b>" in text
    assert "<@" not in text


async def everything_a_player_can_read(table):
    seen = [await table.bruno.do(line) for line in ("/historial", "/historial vista:archivo", "/resumen")]
    return " ".join(f"{each} {[file.decode() for file in each.files.values()]}" for each in seen)


@pytest.mark.parametrize("what", ["note", "roll", "request"])
async def test_an_undone_reveal_is_not_shown_again_and_redoing_it_asks(table, what):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    secrets = ["Mayordomo", "veneno"] if what == "note" else ["777"]
    if what == "note":
        await table.gm.do("/library add kind:note name:Mayordomo text:Usó veneno")
        await table.gm.do("/library reveal Mayordomo")
    elif what == "roll":
        await table.ana.do("/tirar 1d1000 visibilidad:blind", [777])
        await table.gm.press("Revelar")
    else:
        await table.gm.do("/mesa pedir 1d1000 a-ciegas:sí")
        await table.ana.press("Tirar", [777])
        await table.gm.press("Revelar")
    undone = await table.gm.undo()
    assert "borra el mensaje" in undone
    asked = await table.gm.do("/rehacer")
    assert asked.private
    assert "Se revelará" in asked
    assert secrets[0] in asked
    readable = f"{undone} {await everything_a_player_can_read(table)}"
    assert [secret for secret in secrets if secret in readable] == []
    await table.gm.press("Sí, rehacer")
    assert secrets[-1] in await table.bruno.do("/historial")


async def test_undoing_a_hide_asks_before_it_reveals(table):
    await table.seat_gm()
    await table.gm.do("/library add kind:note name:Mayordomo text:Usó veneno")
    await table.gm.do("/library reveal Mayordomo")
    await table.gm.do("/library hide Mayordomo")
    assert "Se revelará" in await table.gm.do("/deshacer")
    assert "veneno" not in await table.ana.do("/library show Mayordomo")
    await table.gm.press("Sí, deshacer")
    assert "veneno" in await table.ana.do("/library show Mayordomo")


async def test_the_chronicle_is_what_the_table_saw_and_a_button_adds_ones_own_secrets(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.do("/library add kind:note name:Mayordomo text:Usó veneno")
    await table.gm.do("/tirar 1d1000 visibilidad:privada", [777])
    await table.ana.do("/tirar Ingenio visibilidad:blind", [9])
    await table.ana.do("/tirar 1d1000", [555])
    chronicle = (await table.gm.do("/historial vista:archivo")).files
    assert chronicle == (await table.bruno.do("/historial vista:archivo")).files
    assert b"555" in chronicle["cubilete-log.md"]
    own = (await table.gm.press("Añadir lo secreto")).files["cubilete-log-secret.md"].decode()
    for secret in ("veneno", "777", "tira Ingenio"):
        assert secret in own
        assert secret not in chronicle["cubilete-log.md"].decode()


async def test_what_was_undone_is_struck_out_and_what_was_redone_is_not(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/ficha editar dinero valor:-50")
    undone = await table.ana.do("/deshacer")
    assert undone.panels[0].description == "Ya no cuenta: ~~Ana · ✏️ Maravedíes · Maravedíes 100 → 50~~"
    redone = await table.ana.do("/rehacer")
    assert redone.panels[0].description == "**Ana** · ✏️ Maravedíes · Maravedíes 100 → **50**"
