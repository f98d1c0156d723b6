"""Dungeon World, with the house rules of *Malo para el Negocio*."""

from bot.core.play import GameSystem, register
from bot.systems.dungeon_world import cards, clock, controls, fields, gear
from bot.systems.dungeon_world.creation import Creation
from bot.systems.dungeon_world.fight.tracker import TrackedFight
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.moves import checks

register(
    GameSystem(
        id=Character.GAME,
        sheet=Character,
        draft=Creation,
        combat=TrackedFight,
        pages=cards.pages,
        buttons=controls.buttons,
        summary=cards.summary,
        fields=fields.editable,
        gear=gear.GEAR,
        checks=checks.names,
        prepare=checks.prepare,
        values=checks.values,
        qualifiers=checks.qualifiers,
        clock=clock.CLOCK,
        rules={"scar": ("printed", "menacing"), "monsters": ("hidden", "shown")},
    )
)
