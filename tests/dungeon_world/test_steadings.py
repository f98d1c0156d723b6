"""Steadings in packs, their stale menus, and every option of the book's steps and updates."""

from typing import get_args

import pytest

from bot.core.content import read_pack
from bot.core.ui import T, plain
from bot.systems.dungeon_world.content.steadings import Size, SteadingEntry, steading_rules

PACK = """game = "dungeon_world"
[steading.ford]
name = { es = "Vado", en = "Ford" }
size = "town"
prosperity = "rich"
guild = [{ es = "cazadores", en = "hunters" }]
"""


def test_a_packs_steading_takes_its_other_scales_from_its_size():
    (ford,) = read_pack(PACK)
    assert ford.scales == {"prosperity": "rich", "population": "steady", "defenses": "watch"}
    assert not ford.in_the_making
    assert (ford.hiring_bonus("tracker"), ford.hiring_bonus("adept")) == (1, 0)


@pytest.mark.parametrize("size", get_args(Size))
def test_every_change_leaves_a_valid_steading(size):
    rules, blank = steading_rules(), SteadingEntry(key="a", name="A", size=size)
    own = rules.sizes[size]
    assert len(rules.updates) == 11
    for change in (own.start, *own.features, *own.problems, *(each for rule in rules.updates for each in rule.changes)):
        changed = blank.after(change, {})
        assert SteadingEntry.model_validate(changed.model_dump()) == changed


async def test_a_checklist_that_is_out_of_date_changes_nothing(table):
    await table.seat_gm()
    await table.ana.give("dungeon_world")
    gm = table.gm.at(language="en")
    await gm.do("/library add kind:steading name:Ford text:Town, Poor, Steady, Guard, Resource (fish), Oath (Keep)")
    await gm.press("Update between sessions")
    post = gm.posts[0]
    menu = post.controls[0]
    assert "Defenses: Watch" in await gm.choose("It sends troops")
    assert "out of date" in (await gm.click(post, menu, [menu.items[0].value])).refusal


def examples(seen):
    return {box.custom_id: box.hint.removeprefix("Por ejemplo: ") for box in seen.form.inputs if hasattr(box, "hint")}


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_tag_that_a_change_asks_for_has_an_example(language):
    rules = steading_rules()
    changes = [each for size in rules.sizes.values() for each in (size.start, *size.features, *size.problems)]
    changes += [each for rule in rules.updates for each in rule.changes]
    shown = {tag: plain(T(f"example-dungeon_world-steading.{tag}"), language) for each in changes for tag in each.asks}
    assert all(shown.values())
    assert SteadingEntry(key="a", name="A", guild=[shown["guild"]]).hiring_bonus("tracker") == 1


async def test_a_steading_and_a_danger_are_made_from_the_examples_of_their_forms(table):
    await table.seat_gm()
    await table.ana.give("dungeon_world")
    gm = table.gm
    await gm.do("/library add kind:steading name:Vado text:Aldea")
    seen = await gm.fill(**examples(await gm.choose("Le sobran recursos")))
    assert all(line in seen for line in ("Recurso: trigo", "Juramento: Puerto Alto", "Enemistad: Roca Negra"))
    await gm.do("/library add kind:front name:La marea")
    await gm.fill()
    seen = await gm.fill(**examples(await gm.choose("Añadir: Hordas")))
    assert all(words in seen for words in ("El culto del pozo", "Adueñarse del valle", "Desaparece el molinero"))
