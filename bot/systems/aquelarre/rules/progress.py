"""What Experiencia buys, and how RR and IRR move."""

from bot.systems.aquelarre.model.sheet import RASGOS, TOP, Character, RasgoId


def price(sheet: Character, which: RasgoId) -> int:
    """A point costs the score that it gives."""
    return sheet.rasgo(which).permanent + 1


def affordable(sheet: Character) -> list[RasgoId]:
    if sheet.dead:
        return []
    return [which for which in RASGOS if price(sheet, which) <= min(TOP, sheet.experiencia)]


def buy(sheet: Character, which: RasgoId) -> None:
    score = price(sheet, which)
    sheet.experiencia -= score
    sheet.set_permanent(which, score)


def shifted_rr(rr: int, towards_irr: int) -> int:
    return max(0, min(TOP, rr - towards_irr))
