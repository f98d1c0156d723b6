"""One d10 against a score."""

from bot.systems.aquelarre.model.sheet import RASGOS, Character

DIE = 10
ZERO = 10  # the face printed 0, which counts above 9
SURE = 9  # a higher score gains nothing, since 0 always fails
SCORES = (*RASGOS, "fortuna", "templanza", "sabiduria", "suerte", "rr", "irr", "experiencia")


def passes(face: int, score: int) -> bool:
    return face == 1 or (face != ZERO and face <= score)


def printed(face: int) -> int:
    return face % DIE


def score_of(sheet: Character, which: str) -> int:
    score: int = sheet.rasgo(which).now if which in RASGOS else getattr(sheet, which)
    return score
