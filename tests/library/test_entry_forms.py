"""The forms that write an entry, and what a reply says of the entry saved."""

import pytest

from bot import i18n
from bot.core import limits
from bot.core.content import Shape, kinds_of
from bot.core.state import StoredEntry
from bot.core.ui import Answer, Pick, Route, plain
from bot.features.library.entry_form import EntryForm
from bot.systems.dungeon_world.content.effects import Armor, ExtraDamage

GAMES = ["aquelarre", "sketchthulhu", "dungeon_world"]
MADE_UP = ("spells",)  # their examples name entries that a GM would write


def example(hint):
    return hint.partition(": ")[2]


def filled_with_examples(inputs, language):
    fields = {}
    for each in inputs:
        if isinstance(each, Pick):
            fields[each.id] = (each.items[1].value,) if each.id == "damage" else tuple(each.defaults())
        else:
            assert 0 < len(plain(each.hint, language)) <= 100
            fields[each.id] = (example(plain(each.hint, language)),)
    return fields


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_box_has_an_example_that_works(game, language):
    for kind in kinds_of(game).values():
        blank = EntryForm(kind, language)
        main = filled_with_examples(blank.form().inputs, language)
        batch = blank.read(Answer(fields=main))
        assert (kind, batch.faults, batch.doubts) == (kind, [], [])
        assert "2" not in (*main["name"], *main["text"])
        form = EntryForm(kind, language, batch.entries[0])
        assert all(len(menu.items) <= limits.MENU for menu in form.menu("", Route("x")))
        for figure in kind.figures():
            fields = filled_with_examples(form.form([figure.field, "bonus"]).inputs, language)
            batch = form.read(Answer(fields=fields))
            assert (kind, figure.field, batch.faults) == (kind, figure.field, [])
            assert figure.shape is Shape.NUMBER or fields[figure.field] != ("2",)
            assert figure.field in MADE_UP or not figure.choices or _are_known(figure, batch.entries[0])


def _are_known(figure, entry):
    values = figure.of(entry) if figure.many else [figure.of(entry)]
    return all(value in figure.choices for value in values if value)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
async def test_the_example_of_a_paste_is_read_with_no_doubt(sit, game, language):
    gm = (await sit(game)).gm.at(language=language)
    box = (await gm.do("/library import")).form.inputs[1]
    seen = await gm.fill(blocks=example(box.hint))
    assert not seen.refused
    assert "⚠️" not in seen


async def test_a_menu_of_a_form_can_be_cleared(sit):
    gm = (await sit("dungeon_world")).gm
    await gm.do("/library add kind:move name:Navegar")
    assert "+FUE / +SAB" in await gm.fill(stats=["SAB", "FUE"])
    await gm.choose("Tira con", "Suma")
    assert "Suma: Suerte" in await gm.fill(stats=[], adds="Suerte")
    await gm.choose("Suma")
    card = await gm.fill(adds="—")
    assert "Suma" not in card
    assert "+SAB" not in card


async def test_any_figure_of_an_import_is_corrected_before_it_is_saved(sit):
    gm = (await sit()).gm
    await gm.do("/library import")
    await gm.fill(blocks="Lobo\nDestreza 5\nResistencia 6\n\nOso\nDestreza 4\nResistencia 20")
    await gm.choose("Oso")
    assert "Cambiar datos de Oso…" in (await gm.fill(destreza=3)).offers
    await gm.choose("Protección")
    assert "Oso: Destreza 3 · Resistencia 20 · Protección 2" in await gm.fill(protection=2)


async def test_an_entry_that_is_corrected_in_its_preview_keeps_its_scene(sit):
    gm = (await sit()).gm
    await gm.do("/library add kind:foe name:Oso text:Destreza 4 / Resistencia 20 / Garras 3 scene:El bosque")
    await gm.choose("Oso")
    await gm.fill(destreza=3)
    await gm.press("Importar")
    assert "El bosque" in await gm.do("/library show Oso")


async def test_a_move_that_replaces_the_bots_own_whole_says_so(sit):
    gm = (await sit("dungeon_world")).gm
    seen = await gm.do("/library add kind:move name:Parlamentar text:Tira con: SAB")
    assert "Sustituye por completo" in seen
    assert "Básico" in seen
    await gm.do("/library add kind:move name:Defender text:Aguanta.")
    assert "Sustituye por completo" not in await gm.fill()
    assert "Sustituye por completo" not in await gm.do("/library add kind:move name:Navegar text:Tira con: SAB")


async def own(table, kind):
    return [each.entry() for each in await table.documents(StoredEntry) if each.kind == kind]


@pytest.mark.parametrize(
    ("move", "label", "fields", "effect"),
    [
        ("Piel de hierro", "Armadura", {"armor": 2}, Armor(value=2)),
        ("Despiadado", "Daño extra", {"damage": "1d6"}, ExtraDamage(die=6)),
    ],
)
async def test_a_figure_typed_in_a_shipped_move_replaces_its_own(sit, move, label, fields, effect):
    table = await sit("dungeon_world")
    await table.gm.do(f"/library show {move}")
    await table.gm.choose(label)
    await table.gm.fill(**fields)
    [saved] = await own(table, "move")
    assert [each.model_dump() for each in saved.passives] == [effect.model_dump()]


async def test_a_potion_heals_what_was_typed_and_still_cures(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library show Poción curativa")
    await table.gm.choose("Cura")
    await table.gm.fill(heals="2d8")
    [saved] = await own(table, "item")
    assert [(each.amount, each.cures) for each in saved.option.effects] == [("2d8", True)]
    assert "10" not in saved.option.name.es


async def test_numbers_among_tags_set_their_figures(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library add kind:item name:Lanza")
    await table.gm.fill(tags="alcance, +1 daño, peso 2, 2 penetrante, +1 armadura, del siglo 12")
    [item] = await own(table, "item")
    assert (item.damage, item.weight, item.piercing, item.extra_armor) == (1, 2, 2, 1)
    assert item.tags == ("reach", "del siglo 12")


@pytest.mark.parametrize("typed", ["Farolero", "farolero", "lamplighter"])
async def test_a_form_names_a_class_of_the_library(sit, tmp_path, typed):
    table = await sit("dungeon_world")
    pack = tmp_path / "pack.toml"
    pack.write_text('game = "dungeon_world"\n[class.lamplighter]\nname = "Farolero"\nhp = 6\ndamage = "d6"')
    await table.gm.do(f"/library import file:{pack}")
    await table.gm.press("Importar")
    await table.gm.do("/library add kind:spell name:Chispa")
    assert "Clase: Farolero" in await table.gm.fill(level=1, of=typed)
    assert [each.of for each in await own(table, "spell")] == ["lamplighter"]
    await table.gm.do("/library add kind:spell name:Brasa")
    assert "no está en la biblioteca" in await table.gm.fill(level=1, of="Faroleor")


async def test_a_new_move_rolls_what_its_text_says(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library add kind:move name:Navegar text:Al timón, tira+SAB. Con 10+, llegas. Con 7-9, tardas.")
    await table.gm.do("/library add kind:move name:Remar")
    await table.gm.fill(text="Cuando remes, tira+FUE.", strong="Llegas.", weak="Te cansas.")
    moves = {each.key: (each.stats, each.weak.text.es) for each in await own(table, "move")}
    assert moves == {"navegar": (("wis",), "Tardas."), "remar": (("str",), "Te cansas.")}
    await table.gm.do("/library add kind:move name:Otear")
    assert "no tirará" in await table.gm.fill(text="Cuando otees, tira+SAB.")


async def test_the_damage_box_says_that_it_takes_only_dice(sit):
    gm = (await sit("dungeon_world")).gm
    await gm.do("/library add kind:foe name:Rata")
    assert "solo los dados" in (await gm.fill(hp=3, damage="d6, 1 penetrante")).refusal


async def test_a_figure_does_not_replace_an_effect_that_has_conditions(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library show Golpe bajo")
    await table.gm.choose("Daño extra")
    assert "condiciones" in (await table.gm.fill(damage="1d8")).refusal
    assert await own(table, "move") == []


async def test_a_picked_stat_keeps_the_texts_outcomes_and_a_change_of_stat_is_no_roll(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library add kind:move name:Nadar")
    await table.gm.fill(stats=["CON"], text="Tira+FUE. Con 10+, llegas. Con 7-9, tardas.")
    await table.gm.do("/library add kind:move name:Mole text:Al sajar, tira+CON en vez de FUE. Con 12+, lo derribas.")
    moves = {each.key: (each.stats, each.adds, each.weak.text.es) for each in await own(table, "move")}
    assert moves == {"nadar": (("con",), None, "Tardas."), "mole": ((), None, "")}


async def test_a_pack_names_classes_by_name_and_players_are_not_told_a_hidden_one(sit, tmp_path):
    table = await sit("dungeon_world")
    pack = tmp_path / "pack.toml"
    pack.write_text(
        'game = "dungeon_world"\n[class.spy]\nname = "Traidor"\nhp = 6\ndamage = "d6"\n'
        '[move.stab]\nname = "Estocada"\nof_class = "Traidor"\n[move.glow]\nname = "Brillo"\nof_class = "Mago"\n'
        '[item.rod]\nname = "Cetro"\nrequires = "Traidor"'
    )
    await table.gm.do(f"/library import file:{pack}")
    await table.gm.press("Importar")
    assert {each.of_class for each in await own(table, "move")} == {"spy", "wizard"}
    for name in ("Estocada", "Cetro"):
        await table.gm.do(f"/library reveal {name}")
    for command in ("/help Estocada", "/sheet item add Cetro"):
        seen = await table.ana.do(command)
        assert "(sin revelar)" in seen
        assert "spy" not in str(seen).lower()


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("Tira+SAB: con 10+, retén 3; en un 7-9, retén 1.", (3, 1)),
        ("Haz una tirada de Sabiduría. Con un 10+, recibes 3 puntos. Entre 7 y 9, recibes 2 puntos.", (3, 2)),
        ("Tira\u00a0+SAB.\u00a0Con\u00a010+,\u00a0retén\u00a02. Con  7-9,  retén  1.", (2, 1)),
        ("Tira+SAB. Con 10+, retén 2:\n• \n- Luz\nCon 7-9, retén 1.", (2, 1)),
        ("Tira+SAB. En un 7+, recibes 2 puntos de daño.", (0, 0)),
    ],
)
async def test_a_moves_outcomes_are_read_again_when_its_text_is_corrected(sit, text, holds):
    table = await sit("dungeon_world")
    await table.gm.do("/library add kind:move name:Destello text:Tira+CAR. Con 10+, retén 5. Con 7-9, retén 4.")
    await table.gm.do("/library edit Destello")
    await table.gm.fill(text=text)
    [move] = await own(table, "move")
    assert (move.stats, move.strong.hold, move.weak.hold) == (("wis",), *holds)


async def test_a_move_keeps_its_roll_when_its_new_text_describes_none(sit):
    table = await sit("dungeon_world")
    await table.gm.do("/library add kind:move name:Destello text:Tira+CAR. Con 10+, retén 5. Con 7-9, retén 4.")
    await table.gm.do("/library edit Destello")
    await table.gm.fill(text="Cuando deslumbres a alguien.")
    assert [(each.stats, each.strong.hold) for each in await own(table, "move")] == [(("cha",), 5)]


async def test_a_move_with_one_outcome_understood_is_doubted(sit):
    gm = (await sit("dungeon_world")).gm
    seen = await gm.do("/library add kind:move name:Atajo text:Tira+DES. Con 10+, llegas. Si sacas menos, tardas.")
    assert "solo he entendido uno" in seen
