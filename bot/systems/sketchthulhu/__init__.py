"""Sketchthulhu, by Marc Robleda Sastre."""

from bot.core.play import GameSystem, register
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.commands import editing, gamebook, inventory
from bot.systems.sketchthulhu.creation.wizard import Creation
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play import notation, preparation, recovery
from bot.systems.sketchthulhu.play.fight.foes import NPCS
from bot.systems.sketchthulhu.play.fight.tracker import TrackedFight
from bot.systems.sketchthulhu.play.npc_rules import NPC_RULES
from bot.systems.sketchthulhu.rules import rolls
from bot.systems.sketchthulhu.views import cards, paper

register(
    GameSystem(
        id=content.GAME,
        sheet=Investigator,
        draft=Creation,
        combat=TrackedFight,
        pages=cards.pages,
        paper=paper.paper,
        buttons=cards.buttons,
        summary=cards.summary,
        fields=editing.editable,
        inventory=inventory.Belongings,
        foes=NPCS,
        npcs=NPC_RULES,
        gamebook=gamebook.Rules(),
        checks=preparation.names,
        prepare=preparation.prepare,
        values=preparation.values,
        vocabulary=preparation.vocabulary,
        luck=rolls.most_luck,
        spendables=[notation.CREDIT],
        read_figures=notation.read_rating,
        clock=recovery.CLOCK,
        rules=content.RULES,
    )
)
