"""Rations, and what rest gives back."""

from bot.core.ui import T, Text
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.healing import heal

DAYS_PER_DEBILITY = {False: 3, True: 2}  # by whether there is a healer


def rations_of(sheet: Character) -> int:
    return sum(item.uses or item.quantity for item in sheet.items if item.has("ration") and sheet.suits(item))


def nights_healing(body: Body, extra: int) -> int:
    """Half the maximum, rounded up."""
    return -(-body.max_hp // 2) + extra


def rest(body: Body, healing: int) -> list[Text]:
    """One rest: it takes away the newest Herida, or else it heals."""
    if not body.healable:
        return []
    body.knocked_out = False
    if isinstance(body, Follower):
        body.rank_spent = 0
    if isinstance(body, Character):
        body.companion_hurt = False
    if body.wounds:
        body.wounds.pop()
        return [T("dw-wound.rested", n=len(body.wounds))]
    if body.hp < body.max_hp:
        return heal(body, healing)
    return []


def convalesce(sheet: Character, days: int, *, healer: bool) -> int:
    """Returns how many debilities those days of Recuperarse cure, and keeps the days left over."""
    cured, sheet.rest_days = divmod(sheet.rest_days + days, DAYS_PER_DEBILITY[healer])
    return cured


def recuperate(body: Body, days: int) -> list[Text]:
    """A day for each Herida, and one more for all the PG."""
    lines = []
    for _ in range(min(days, len(body.wounds) + 1)):
        lines += rest(body, body.max_hp)
    return lines
