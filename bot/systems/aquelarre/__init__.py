"""The Aquelarre gamebook."""

from bot.core.play import GameSystem, register
from bot.systems.aquelarre import cards, checks, fields, gear
from bot.systems.aquelarre.creation import Creation
from bot.systems.aquelarre.sheet import Character
from bot.systems.aquelarre.tracker import TrackedFight

register(
    GameSystem(
        id=Character.GAME,
        sheet=Character,
        draft=Creation,
        combat=TrackedFight,
        pages=cards.pages,
        buttons=cards.buttons,
        summary=cards.summary,
        fields=fields.editable,
        gear=gear.GEAR,
        checks=checks.names,
        prepare=checks.prepare,
        values=checks.values,
        luck=lambda sheet: sheet.suerte,
    )
)
