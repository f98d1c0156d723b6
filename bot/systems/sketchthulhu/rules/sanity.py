"""The arithmetic of Cordura: what a horror costs, crises, and how far it comes back."""

from bot.core.ui import refuse
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.sheet import MOST_DISORDERS, Investigator
from bot.systems.sketchthulhu.rules.rolls import Result


def add_disorder(sheet: Investigator, disorder: str) -> None:
    if len(sheet.disorders) >= MOST_DISORDERS:
        raise refuse("sk-too-many", what=label("disorders"), most=MOST_DISORDERS)
    sheet.disorders.append(disorder)


def loss(result: Result, minimum: int) -> int:
    return minimum + max(0, -result.margin) // 2


def settle(sheet: Investigator, cordura_before: int) -> bool:
    """After any change to Cordura or to what bounds it. Returns whether a crisis starts."""
    sheet.fit()
    if sheet.cordura >= cordura_before:
        return False
    sheet.slept = False
    sheet.timers.night = sheet.timers.day = 0
    if sheet.cordura:
        return False
    sheet.crisis = "raving"
    sheet.cordura_stable = max(0, sheet.cordura_stable - 1)
    return True


def therapy_ceiling(sheet: Investigator) -> int:
    return min(sheet.cordura_initial, sheet.cordura_max)
