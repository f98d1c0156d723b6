import pytest


@pytest.mark.parametrize(
    ("typed", "chapter", "section"),
    [
        *((typed, 2, "51") for typed in ("II 51", "ii-51", "II.51", "II51", "II, 51", "2 51", "2/51", "II § 51")),
        ("Capítulo II, sección 51", 2, "51"),
        ("cap. 2 sec. 51", 2, "51"),
        ("chapter XIV section 7b", 14, "7b"),
        ("capitulo 2 Epílogo", 2, "Epílogo"),
        ("IX", 9, ""),
        ("51", 3, "51"),
        ("51 bis", 3, "51 bis"),
        ("sección 51", 3, "51"),
        ("Villa 2", 3, "Villa 2"),
        ("La cripta", 3, "La cripta"),
    ],
)
async def test_a_place_is_read_as_the_book_cites_it(table, typed, chapter, section):
    await table.ana.give("aquelarre", chapter=3)
    await table.ana.do(f"/aquelarre bookmark {typed}")
    sheet = await table.ana.sheet()
    assert (sheet.chapter, sheet.section) == (chapter, section)


@pytest.mark.parametrize(("typed", "cause"), [("II 51 chapter:3", "Deja solo uno"), ("0 51", "999"), ("1000 5", "999")])
async def test_an_unclear_or_impossible_chapter_is_refused(table, typed, cause):
    await table.ana.give("aquelarre")
    seen = await table.ana.do(f"/aquelarre bookmark section:{typed}")
    assert seen.refused
    assert cause in seen
