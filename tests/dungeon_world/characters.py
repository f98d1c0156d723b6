"""Sheets for the tests that call the rules directly."""

from bot.systems.dungeon_world.model.sheet import Character


def character(character_class="fighter", **figures):
    """25 PG, a load of 14, a d10 and nothing carried."""
    scores = {"str": 16, "dex": 13, "con": 15, "int": 8, "wis": 12, "cha": 9}
    plain = {"name": "Ana", "race": "orco", "alignment": "good", "base_hp": 10, "hp": 25, "base_load": 12}
    return Character(character_class=character_class, scores=scores, damage_die=10, **plain | figures)
