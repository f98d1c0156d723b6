import pytest

from bot.core.ui import Named, UnknownName, Words, counted, match, meant, near_misses

NAMES = ["Antorcha", "Cota de malla", "Maravedíes", "Luz", "Arco", "Raciones", "Debilitado", "Espada corta", "Torch"]
OPTIONS = [Named(name, Words(name, name)) for name in NAMES]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("una antorcha", "Antorcha"),
        ("las ANTORCHAS", "Antorcha"),
        ("cotas de mallas", "Cota de malla"),
        ("maravedis", "Maravedíes"),
        ("maravedí", "Maravedíes"),
        ("luces", "Luz"),
        ("ración", "Raciones"),
        ("debilitadas", "Debilitado"),
        ("the torches", "Torch"),
    ],
)
def test_article_number_and_gender_make_no_difference(typed, name):
    assert meant(typed, OPTIONS).value == name


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("antrocha", ["Antorcha"]), ("espada", ["Espada corta"]), ("arca", []), ("cuerda", []), ("la", [])],
)
def test_a_near_miss_is_offered_and_never_taken(typed, offered):
    assert meant(typed, OPTIONS) is None
    assert [each.value for each in near_misses(typed, OPTIONS)] == offered


def test_a_persons_name_has_no_other_gender():
    with pytest.raises(UnknownName) as refusal:
        match("Antonia", [Named(1, "Antonio")], "sheet-unknown")
    assert refusal.value.near == ["Antonio"]


@pytest.mark.parametrize("typed", ["2 velas", "dos velas", "two velas", "2x velas", "velas x2", "velas (×2)"])
def test_a_count_goes_before_or_after(typed):
    assert counted(typed) == (2, "velas")


async def test_items_take_articles_counts_plurals_and_money(table):
    ana = table.ana
    await ana.give("aquelarre", items=[], maravedies=10)
    for line in ("add name:una espada", "add name:12 maravedis", "add name:3 antorchas", "remove name:2 antorchas"):
        assert not (await ana.do(f"/sheet item {line}")).refused
    assert "22 → 17" in await ana.do("/sheet item remove name:5 maravedíes")
    assert len((await ana.sheet()).items) == 2
    assert "dos cantidades" in await ana.do("/sheet item add name:3 antorchas quantity:2")


async def test_a_misspelt_item_is_offered_before_the_form_and_before_a_refusal(table):
    ana = table.ana
    await ana.give("aquelarre", items=[])
    await ana.do("/sheet item add name:2 antrochas")
    await ana.press("Antorcha")
    assert len((await ana.sheet()).items) == 2
    await ana.do("/sheet item remove name:antrocha")
    await ana.press("Antorcha")
    assert len((await ana.sheet()).items) == 1
    await ana.do("/sheet item add name:espalda")
    assert (await ana.press("Otra cosa")).form


async def test_a_figure_in_a_name_is_no_count_and_a_plural_joins_its_singular(table):
    await table.ana.give("sketchthulhu", items=[])
    for name in ("9 mm Parabellum", "Linterna", "2 linternas", "dos dagas", "una daga"):
        await table.ana.do(f"/sheet item add name:{name}")
    items = [(item.name.lower(), item.quantity) for item in (await table.ana.sheet()).items]
    assert items == [("9 mm parabellum", 1), ("linterna", 3), ("daga", 3)]
