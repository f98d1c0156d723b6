"""Sketchthulhu, by Marc Robleda Sastre."""

from bot.core.play import GameSystem, register
from bot.systems.sketchthulhu import cards, checks, fields, gear, notation, recovery, rolls, tables
from bot.systems.sketchthulhu.creation import Creation
from bot.systems.sketchthulhu.sheet import Investigator
from bot.systems.sketchthulhu.tracker import TrackedFight

register(
    GameSystem(
        id=tables.GAME,
        sheet=Investigator,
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
        qualifiers=checks.qualifiers,
        luck=rolls.most_luck,
        spendables=[notation.CREDIT],
        read_figures=notation.read_rating,
        clock=recovery.CLOCK,
        rules=tables.RULES,
    )
)
