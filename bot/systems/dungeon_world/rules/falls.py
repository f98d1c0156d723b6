"""The dice of a fall."""

from collections.abc import Collection, Sequence

from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import Height


def fall_dice(height: Height, surfaces: Collection[str]) -> tuple[int, ...]:
    """A great fall has none."""
    die = TABLES.falls[height]
    if not die:
        return ()
    return (die,) * (1 + len({"soft", "hard", "sharp"}.intersection(surfaces)))


def kept_dice(surfaces: Collection[str], faces: Sequence[int]) -> list[bool]:
    """Soft ground keeps the lower of the first two and hard ground the higher. Sharp ground's die always counts."""
    kept = [True] * len(faces)
    if "soft" in surfaces or "hard" in surfaces:
        first_is_lower = faces[0] <= faces[1]
        kept[0] = first_is_lower == ("soft" in surfaces)
        kept[1] = not kept[0]
    return kept


def fall_damage(surfaces: Collection[str], faces: Sequence[int], modifier: int, armor: int) -> int:
    rolled = sum(face for face, kept in zip(faces, kept_dice(surfaces, faces), strict=True) if kept)
    return max(0, rolled + modifier - armor)
