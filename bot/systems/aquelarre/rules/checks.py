"""One d10 against a score."""

from bot.systems.aquelarre.model.sheet import RASGOS, Character

DIE = 10
ZERO = 10  # the face printed 0, which counts above 9
SURE = 9  # a higher score gains nothing, since 0 always fails


def passes(face: int, score: int) -> bool:
    return face == 1 or (face != ZERO and face <= score)


def printed(face: int) -> int:
    return face % DIE


def score_of(sheet: Character, which: str) -> int:
    if which in RASGOS:
        return sheet.rasgo(which).now
    score: int = getattr(sheet, which)
    return score


def useful_luck(score: int, luck: int) -> int:
    """How many of those points of Suerte would better the chance."""
    return max(0, min(luck, SURE - score))
