"""What a move is made with, and loses by it: a thrown weapon, an item's use, a follower's mood."""

from bot.core.play import may_change
from bot.core.state import Context
from bot.core.ui import T
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.rules.plan import Plan


def spend_means(ctx: Context, sheet: Character, plan: Plan) -> None:
    weapon = sheet.item(plan.weapon)
    thrown = weapon is not None and plan.rule.attack == "ranged" and (plan.hurled or weapon.has("thrown"))
    if weapon and thrown and weapon.at_hand:
        weapon.away += 1
        ctx.tell(T("dw-thrown", item=weapon.label, n=weapon.at_hand))
    item = sheet.item_moves.get(plan.key)
    if item and item.uses:
        ctx.tell(sheet.use_up(item))
    if plan.rule.adds == "loyalty":
        ordered = party.find(ctx, plan.target)
        if ordered and ordered.follower and may_change(ctx, ordered.sheet):
            ordered.follower.mood = 0
