"""The arithmetic of wounds and of their cure."""

from bot.core.play import HOUR
from bot.core.ui import refuse
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.rules.rolls import effective


def vida_after(sheet: Investigator, damage: int) -> int:
    return max(-sheet.vida_max, sheet.vida - damage)


def require_treatable(sheet: Investigator) -> None:
    sheet.require_alive()
    if sheet.vida == sheet.vida_max:
        raise refuse("sk-unhurt", name=sheet.name)
    if sheet.treated:
        raise refuse("sk-already-treated", name=sheet.name)


def medicina(sheet: Investigator) -> int:
    return effective(sheet.mente, halved=not sheet.knows("medicina"))


def halved_by_luck(damage: int) -> int:
    return damage // 2


def wound(sheet: Investigator, damage: int) -> None:
    """A new wound can be treated again."""
    if not sheet.bleeding:
        sheet.timers.bleeding = 0
    if sheet.vida == sheet.vida_max:
        sheet.timers.healing = 0
    sheet.vida = vida_after(sheet, damage)
    sheet.treated = False


def treat(sheet: Investigator) -> None:
    """First aid that has worked."""
    sheet.vida = max(0, sheet.vida + 1)
    sheet.treated = True


def minutes_to_live(sheet: Investigator) -> int:
    """For someone who is bleeding."""
    return (sheet.vida + sheet.vida_max) * HOUR - sheet.timers.bleeding
