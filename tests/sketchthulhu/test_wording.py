"""Spanish that serves Spain and Latin America, agrees in number, and needs no manual."""

import re
from importlib.resources import files

import pytest

GAME = "sketchthulhu"


def test_no_message_says_coger_or_uses_the_books_shorthand():
    for file in (files("data") / GAME / "es").iterdir():
        assert not re.findall(
            r"(?i)\bco(?:g[eií]\w*|j[oa]s?)\b|±|tope posible|\bDJ\b", file.read_text(encoding="utf-8")
        )


async def test_one_year_and_one_point_are_singular(table):
    await table.ana.do(f"/sheet new system:{GAME}")
    await table.ana.press("Cuerpo 7")
    await table.ana.press("Otra edad")
    assert "Te queda 1 de 1" in await table.ana.fill(age=2)


@pytest.mark.parametrize(("count", "told"), [(1, "Entra en escena: Gul"), (2, "Entran en escena: Gul 1, Gul 2")])
async def test_foes_enter_in_their_number(table, count, told):
    await table.ana.give(GAME)
    await table.ana.do("/combat add")
    assert told in await table.ana.fill([6, 6, 1, 1], name="Gul", cuerpo=7, mente=7, count=count)


async def test_the_sheet_says_what_bounds_cordura(table):
    assert "Estable: 8 · puede subir hasta 16" in await table.ana.give(GAME)


@pytest.mark.parametrize(
    ("horror", "label", "target", "lost"),
    [
        ("Profundo", "Cordura", 8, 0),
        ("zombis", "Cordura (pérdida mínima 1)", 8, 1),
        ("susto", "Cordura +2", 10, 0),
        ("Cthulhu", "Cordura -4 (pérdida mínima 2)", 4, 2),
    ],
)
async def test_a_horrors_figures_are_in_words_that_roll_the_same(table, horror, label, target, lost):
    await table.ana.give(GAME)
    assert (await table.ana.do(f"/table ask what:Cordura {horror}")).title.replace("−", "-").endswith(label)
    assert f"contra {target}" in await table.ana.do(f"/roll what:{label}", [1, 1])
    assert (await table.ana.sheet()).cordura == 8 - lost
