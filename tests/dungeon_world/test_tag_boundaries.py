"""Typed tags, on both sides of each limit."""

import pytest

from bot.core.ui import Refusal, plain
from bot.systems.dungeon_world.rules.tags import Tags, read_damage, read_tags
from tests.dungeon_world.characters import character


def own_tags(count):
    return list("abcdefghijklm"[:count])


@pytest.mark.parametrize(
    ("typed", "figures", "words"),
    [
        ("peso 0", {"weight": 0}, []),
        ("peso 99", {"weight": 99}, []),
        ("-99 daño", {"damage": -99}, []),
        ("-99 suerte", {"luck": -99}, []),
        ("- 1 daño", {"damage": -1}, []),
        ("+ 1 armadura", {"extra_armor": 1}, []),
        ("trae suerte", {}, ["trae suerte"]),
        ("x" * 60, {}, ["x" * 60]),
        (",".join(own_tags(12)), {}, own_tags(12)),
    ],
)
def test_tags_are_read_up_to_their_limits(typed, figures, words):
    assert read_tags(typed) == Tags(figures, words)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("peso -1", "«peso» debe ser un número entero de 0 a 99; has escrito «-1»"),
        ("peso 100", "de 0 a 99"),
        ("-100 daño", "a 99; has escrito «-100»"),
        pytest.param("peso " + "9" * 5000, "de 0 a 99", id="5000 digits"),
        ("peso", "No sé leer «peso»"),
        ("muy penetrante", "No sé leer «muy penetrante»"),
        ("x" * 61, "de hasta 60 caracteres"),
        (",".join(own_tags(13)), "Caben 12 etiquetas"),
    ],
)
def test_a_tag_past_a_limit_or_without_its_figure_is_refused_with_the_cause(typed, told):
    with pytest.raises(Refusal) as refused:
        read_tags(typed)
    assert told in plain(refused.value.text, "es")


@pytest.mark.parametrize(("count", "named"), [(11, ["Roer"]), (12, [])])
def test_an_attacks_name_is_a_tag_while_there_is_room(count, named):
    assert read_damage(f"Roer (d6), {', '.join(own_tags(count))}").tags == named + own_tags(count)


def test_damage_may_name_a_value_of_the_sheet():
    assert read_damage("d6+FUE", character()).formula == "d6+2"
