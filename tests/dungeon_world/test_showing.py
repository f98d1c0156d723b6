"""How a sheet, its moves and their chances are shown."""

GAME = "dungeon_world"


async def test_a_moves_chances_are_named_by_its_three_ranges(table):
    await table.ana.give(GAME)
    assert "16,7 % ✅ 10+" in await table.ana.do("/odds Tentar al Destino")
    (label,) = await table.ana.suggestions("/tirar Tentar al Destino")
    assert label == "Tentar al Destino · 10+: 16,7 % / 7–9: 41,7 % / 6−: 41,7 %"
    assert "= 8" in await table.ana.do(f"/tirar {label}+1", [3, 4])


async def test_a_fall_is_suggested_without_a_chance(table):
    await table.ana.give(GAME)
    labels = await table.ana.suggestions("/tirar caída")
    assert "caída gran altura" in labels
    assert not any("%" in label for label in labels)


async def test_the_sheet_says_px_once_and_counts_alike_things_together(table):
    rations = [{"id": n, "key": "rations", "uses": uses, "tags": ["ration"]} for n, uses in enumerate((5, 2, 5))]
    await table.ana.give(GAME, items=rations)
    seen = await table.ana.do("/ficha ver")
    assert "PX: 0/8" in seen
    first, second = (line for line in seen.text.splitlines() if "Raciones" in line)
    assert "2 × Raciones" in first
    assert "×" not in second


async def test_moves_that_do_not_fit_the_sheets_menu_are_one_click_further(table):
    await table.ana.give(GAME, moves=[{"id": n, "name": f"Truco {n}", "stat": "nothing"} for n in range(60)])
    shown = await table.ana.do("/ficha ver")
    rest = await table.ana.choose("Los demás movimientos")
    assert {f"Truco {n}" for n in range(60)} | {"Acampar"} <= {*shown.offers, *rest.offers}
    seen = await table.ana.choose("Truco 59", dice=[6, 5])
    assert "11 · Truco 59" in seen
    assert not seen.private
