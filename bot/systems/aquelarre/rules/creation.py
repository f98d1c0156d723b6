"""What the dice of a new character give, and what it may start with."""

from collections.abc import Iterable, Sequence

from bot.systems.aquelarre.content import TABLES, ItemEntry, Profession
from bot.systems.aquelarre.model.items import overfull
from bot.systems.aquelarre.model.sheet import RASGOS
from bot.systems.aquelarre.rules.checks import ZERO


def profession_of(face: int) -> str:
    return next(key for key, profession in TABLES.professions.items() if face in profession.faces)


def enough_rasgo_dice(faces: Sequence[int]) -> bool:
    """Zeros do not count, and one die is there to be dropped."""
    return len(faces) - faces.count(ZERO) > len(RASGOS)


def kept_dice(faces: Sequence[int]) -> list[int]:
    """Highest first."""
    counted = [face for face in faces if face != ZERO]
    return sorted(counted, reverse=True)[: len(RASGOS)]


def sabiduria(profession: Profession, faces: Sequence[int]) -> int:
    if profession.learned:
        return max(faces)
    return min(faces)


def starting_list(entries: Iterable[ItemEntry], profession: str) -> list[ItemEntry]:
    """What that profession may pick, once for each copy."""
    offered = []
    for entry in entries:
        if profession in entry.professions:
            offered += [entry] * entry.most
    return offered


def picks_left(profession: Profession, picked: Iterable[ItemEntry]) -> int:
    return profession.picks - sum(entry.picks for entry in picked)


def may_start_with(profession: Profession, picked: Sequence[ItemEntry]) -> bool:
    return picks_left(profession, picked) >= 0 and not overfull(picked)
