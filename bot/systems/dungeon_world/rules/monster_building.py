"""The figures that the answers about a monster add up to."""

from collections.abc import Iterable, Sequence

from bot.core.content import Json
from bot.systems.dungeon_world.content.gm_tables import Feature

DICE = (4, 6, 8, 10, 12)


def _once_each(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(tag for tags in lists for tag in tags))


def _formula(features: Sequence[Feature]) -> str:
    size = DICE.index(max(each.die for each in features)) + sum(each.steps for each in features)
    die = DICE[max(0, min(len(DICE) - 1, size))]
    edge = sum(each.edge for each in features)
    formula = f"d{die}"
    if edge > 0:
        formula = f"b[2d{die}]"
    elif edge < 0:
        formula = f"w[2d{die}]"
    bonus = sum(each.damage for each in features)
    if bonus:
        formula += f"{bonus:+}"
    return formula


def figures_of(answers: Sequence[Feature]) -> Json:
    """Fields of a `FoeEntry`. One of the answers must give a die."""
    last_of_group = {each.group: each for each in answers if each.group}
    features = [each for each in answers if not each.group or last_of_group[each.group] is each]
    return {
        "hp": sum(each.hp for each in features),
        "armor": sum(each.armor for each in features),
        "damage": _formula(features),
        "piercing": sum(each.piercing for each in features),
        "damage_tags": _once_each(each.damage_tags for each in features),
        "ranges": _once_each(each.ranges for each in features),
        "tags": _once_each(each.tags for each in features),
    }
