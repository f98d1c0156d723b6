"""Dungeon World, with the house rules of *Malo para el Negocio*."""

from bot.core.play import GameSystem, register
from bot.systems.dungeon_world.commands import fields, gamebook
from bot.systems.dungeon_world.creation.wizard import Creation
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import clock, inventory, sheet_controls
from bot.systems.dungeon_world.play.advances.picking import owed_buttons
from bot.systems.dungeon_world.play.fight.foes import MONSTERS
from bot.systems.dungeon_world.play.fight.npc_rules import NPC_RULES
from bot.systems.dungeon_world.play.fight.tracker import TrackedFight
from bot.systems.dungeon_world.play.gm_screen import fate, fronts  # noqa: F401  (fronts registers its kind and its menus)
from bot.systems.dungeon_world.play.moves import checks, vocabulary
from bot.systems.dungeon_world.views import cards, paper, topics

register(
    GameSystem(
        id=Character.GAME,
        sheet=Character,
        draft=Creation,
        combat=TrackedFight,
        pages=cards.pages,
        paper=paper.paper,
        buttons=sheet_controls.buttons,
        summary=cards.summary,
        fields=fields.editable,
        inventory=inventory.Belongings,
        foes=MONSTERS,
        npcs=NPC_RULES,
        gamebook=gamebook.Rules(),
        checks=checks.names,
        prepare=checks.prepare,
        values=checks.values,
        left_out=checks.left_out,
        vocabulary=vocabulary.vocabulary,
        plain_roll=vocabulary.PLAIN_ROLL,
        owed=owed_buttons,
        topics=topics.topics,
        sheetless=fate.tempt_fate,
        clock=clock.CLOCK,
        rules={"scar": ("printed", "menacing"), "monsters": ("hidden", "shown")},
    )
)
