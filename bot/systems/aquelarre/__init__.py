"""The Aquelarre gamebook."""

from bot.core.play import GameSystem, register
from bot.systems.aquelarre.commands import fields, items
from bot.systems.aquelarre.creation.wizard import Creation
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play import checks
from bot.systems.aquelarre.play.fight.tracker import TrackedFight
from bot.systems.aquelarre.views import cards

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
        gear=items.GEAR,
        checks=checks.names,
        prepare=checks.prepare,
        values=checks.values,
        luck=lambda sheet: sheet.suerte,
    )
)
