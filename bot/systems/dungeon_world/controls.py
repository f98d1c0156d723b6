"""The buttons under a sheet."""

from bot.core import limits
from bot.core.context import Context
from bot.core.forms import Item
from bot.core.reply import Control, Style
from bot.core.rolls.rolling import roll_check
from bot.core.text import T
from bot.systems.dungeon_world import labels
from bot.systems.dungeon_world.downtime.levels import level_button
from bot.systems.dungeon_world.fight.strikes import deal_button
from bot.systems.dungeon_world.followers.card import open_card
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.moves import checks, holds

MOST_USED = ("hack_and_slash", "volley", "defy_danger", "discern_realities", "spout_lore")


def buttons(ctx: Context, sheet: Character) -> list[Control]:
    followers = open_card.menu(T("dw-followers"), sheet, [Item(str(each.id), each.name) for each in sheet.followers])
    if sheet.state == "dead":
        return [followers]
    first = [key for key in MOST_USED if key != "volley" or sheet.weapon("ranged")]
    others = [Item(each.value, each.label) for each in checks.names(ctx, sheet) if each.value not in first]
    controls: list[Control] = [roll_check.button(labels.move(key), sheet, key, Style.MAIN) for key in first]
    controls += [roll_check.menu(T("dw-other-move"), sheet, others[: limits.MENU])]
    controls += [deal_button.button(T("dw-strike"), sheet)]
    controls += [holds.show_pools.button(T("dw-hold"), sheet)] if sheet.hold else []
    controls += [level_button(sheet)] if sheet.xp >= sheet.level_cost else []
    return [*controls, followers]
