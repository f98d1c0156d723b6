"""Potions and amulets in Aquelarre and Sketchthulhu."""

import pytest

from tests.harness import scenes

# A check, and dice that fail it by 1.
CHECKS = {"aquelarre": ("Ingenio", [5]), "sketchthulhu": ("Bibliotecas", [4, 5])}
both_games = pytest.mark.parametrize("game", CHECKS)


@pytest.fixture
def hand(table, prepare):
    async def to_ana(name, figures, quantity=1):
        await prepare(name, figures)
        await table.gm.do(f"/ficha objeto añadir {name} cantidad:{quantity} personaje:Ana")

    return to_ana


async def test_an_aquelarre_potion_heals_and_runs_out(table, sit, hand):
    await sit("aquelarre", destreza={"now": 2})
    await hand("Bálsamo", "Usos 2 / Cura: 1d4+1")
    assert "Destreza 2 → 6" in await table.ana.do("/ficha objeto usar balsamo", dice=[3])
    seen = await table.ana.do("/ficha objeto usar balsamo", dice=[4])
    assert "Destreza 6 → 8" in seen
    assert "se acabó" in seen
    await table.gm.do("/ficha objeto añadir Bálsamo personaje:Ana")
    assert "no se gasta" in await table.ana.do("/ficha objeto usar balsamo")
    assert [item.uses for item in (await table.ana.sheet()).items] == [2]


async def test_one_of_a_stack_is_opened_and_cordura_stops_at_its_stable_value(table, sit, hand):
    await sit("sketchthulhu", cordura=3)
    await hand("Láudano", "Usos 2 / Cura: 3 / Qué cura: Cordura", 2)
    assert "Cordura 3 → 6" in await table.ana.do("/ficha objeto usar laudano")
    assert sorted(item.uses for item in (await table.ana.sheet()).items) == [1, 2]
    assert "Cordura 6 → 8" in await table.ana.do("/ficha objeto usar laudano")
    assert [(item.quantity, item.uses) for item in (await table.ana.sheet()).items] == [(1, 2)]


async def test_the_guardian_gives_a_potion_to_the_unconscious(table, sit, hand):
    await sit("sketchthulhu", vida=-1)
    await hand("Tónico", "Cura: 3")
    assert "está inconsciente" in (await table.ana.do("/ficha objeto usar tonico")).refusal
    assert "Vida -1 → 2" in await table.gm.do("/ficha objeto usar tonico personaje:Ana")
    assert (await table.ana.sheet()).items == []


@both_games
async def test_an_amulet_counts_once_and_only_on_its_checks(table, sit, hand, game):
    check, dice = CHECKS[game]
    await sit(game)
    assert "Fallo" in await table.ana.do(f"/tirar {check}", dice=dice)
    await hand("Amuleto", f"Bonificador +1 / Tiradas: {check}", 2)
    seen = await table.ana.do(f"/tirar {check}", dice=dice)
    assert seen.text.count("+1 Amuleto") == 1
    assert "Fallo" not in seen
    assert "+1 Amuleto" in await table.ana.do(f"/odds {check}")
    other = {"aquelarre": "Destreza", "sketchthulhu": "Cuerpo"}[game]
    assert "Amuleto" not in await table.ana.do(f"/tirar {other}", dice=dice)
    assert "Basta con llevarlo" in await table.ana.do("/ficha objeto usar amuleto")


@both_games
async def test_a_condition_is_asked_before_the_roll_and_a_use_spent_only_if_it_counts(table, sit, hand, game):
    check, dice = CHECKS[game]
    await sit(game)
    await hand("Lupa", "Bonificador 2 / Usos 1 / Condición: Hay buena luz")
    chance = {"aquelarre": "60", "sketchthulhu": "91,7"}[game]
    assert chance in (await table.ana.do(f"/odds {check}")).text.splitlines()[-1]
    assert "Hay buena luz" in await table.ana.do(f"/tirar {check}")
    assert "Lupa" not in await table.ana.press("sin nada", dice=dice)
    await table.ana.do(f"/tirar {check}")
    seen = await table.ana.press("Lupa", dice=dice)
    assert "+2 Lupa" in seen
    assert "Fallo" not in seen
    assert (await table.ana.sheet()).items == []


@both_games
async def test_the_form_writes_it_and_it_survives_a_pack_and_an_exported_sheet(table, sit, game):
    check, dice = CHECKS[game]
    await sit(game)
    await table.gm.do("/biblioteca añadir kind:item name:Reliquia")
    await table.gm.fill()
    await table.gm.choose("Precio", "Bonificador", "Tiradas", "Condición")
    card = await table.gm.fill(price=9, bonus=2, applies=check, when="De noche")
    assert all(line in card for line in ("Precio: 9", "Bonificador: 2", f"Tiradas: {check}", "Condición: De noche"))
    [pack] = (await table.gm.do("/biblioteca exportar")).files.values()
    await table.gm.do("/biblioteca quitar entry:Reliquia")
    (table.folder / "pack.toml").write_bytes(pack)
    await table.gm.do(f"/library import file:{table.folder / 'pack.toml'}")
    await table.gm.press("Importar")
    await table.gm.do("/ficha objeto añadir Reliquia personaje:Ana")
    await table.ana.do("/ficha objeto editar Reliquia")
    await table.ana.fill(name="Hueso")
    files = (await table.ana.do("/ficha exportar")).files
    [exported] = [content for name, content in files.items() if name.endswith(".json")]
    elsewhere = table.carla.at(server_id=201, channel=301)
    assert f"Hueso · +2 a {check} · De noche" in await elsewhere.upload(exported)
    await elsewhere.do(f"/tirar {check}")
    assert "+2 Hueso" in await elsewhere.press("Hueso", dice=dice)


@both_games
@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ("Cura: mucho", "Cura: «mucho» no es notación de dados"),
        ("Cura: -3", "entre 0 y 999"),
        ("Bonificador 1 / Tiradas: Volar", "Tiradas: no es un nombre que conozca"),
        ("Condición: Llueve", "Bonificador: falta"),
    ],
)
async def test_an_effect_that_makes_no_sense_is_named_and_not_saved(table, sit, game, figures, cause):
    await sit(game)
    assert cause in await table.gm.do(f"/biblioteca añadir kind:item name:Cosa text:{figures}")
    assert "Cosa" not in await table.gm.do("/biblioteca lista")


@pytest.mark.parametrize(("game", "dice"), [("aquelarre", [9]), ("sketchthulhu", [1, 3, 6, 5])])
async def test_a_sure_bonus_turns_a_tracker_s_attack_and_one_with_uses_is_kept(table, sit, hand, game, dice):
    await sit(game)
    await hand("Amuleto", "Bonificador 1")
    await hand("Runa", "Bonificador 2 / Usos 1")
    await scenes.ambush(table.gm, game)
    seen = await table.ana.press("⚔️", dice=dice)
    assert "+1 Amuleto" in seen
    assert "Runa" not in seen
    assert "✅" in seen
    assert sum(item.uses for item in (await table.ana.sheet()).items) == 1
    missed = await table.bruno.press("⚔️", dice=dice)
    assert "❌" in missed
