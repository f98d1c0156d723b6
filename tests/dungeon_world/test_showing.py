"""How a sheet, its moves and their chances are shown."""

GAME = "dungeon_world"


async def test_a_moves_chances_are_named_by_its_three_ranges(table):
    await table.ana.give(GAME)
    assert "16,7 % ✅ 10+" in await table.ana.do("/odds Tentar al Destino")
    (label,) = await table.ana.suggestions("/tirar Tentar al Destino")
    assert label == "Tentar al Destino · 10+: 16,7 %  7–9: 41,7 %  6−: 41,7 %"
    assert "= 8" in await table.ana.do(f"/tirar {label}+1", [3, 4])


async def test_a_fall_is_suggested_without_a_chance(table):
    await table.ana.give(GAME)
    labels = await table.ana.suggestions("/tirar caída")
    assert "caída gran altura" in labels
    assert not any("%" in label for label in labels)
