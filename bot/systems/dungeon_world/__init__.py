"""Dungeon World, with the house rules of *Malo para el Negocio*."""

from bot.core.play import GameSystem, register
from bot.systems.dungeon_world.commands import fields, gamebook, targets, transcript
from bot.systems.dungeon_world.content.terms import HOUSE_RULES
from bot.systems.dungeon_world.creation.wizard import Creation
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import inventory, sheet_controls
from bot.systems.dungeon_world.play.advances import owed_buttons
from bot.systems.dungeon_world.play.fight.foes import MONSTERS, NPC_RULES
from bot.systems.dungeon_world.play.fight.tracker import TrackedFight
from bot.systems.dungeon_world.play.gm_screen.screen import tempt_fate
from bot.systems.dungeon_world.play.health import CLOCK
from bot.systems.dungeon_world.play.moves import checks, vocabulary
from bot.systems.dungeon_world.views import cards, topics

register(
    GameSystem(
        id=Character.GAME,
        sheet=Character,
        draft=Creation,
        combat=TrackedFight,
        pages=cards.pages,
        paper=cards.paper,
        buttons=sheet_controls.buttons,
        summary=cards.summary,
        fields=fields.editable,
        inventory=inventory.Belongings,
        transcript=transcript.Copy,
        foes=MONSTERS,
        npcs=NPC_RULES,
        gamebook=gamebook.Rules(),
        checks=checks.names,
        prepare=checks.prepare,
        values=checks.values,
        left_out=checks.left_out,
        vocabulary=vocabulary.vocabulary,
        damage=targets.deal_with_dice,
        plain_roll=vocabulary.PLAIN_ROLL,
        owed=owed_buttons,
        topics=topics.topics,
        sheetless=tempt_fate,
        clock=CLOCK,
        rules={"scar": ("printed", "menacing"), "monsters": ("hidden", "shown")}
        | dict.fromkeys(HOUSE_RULES, ("on", "off")),
    )
)
