"""What adds to a roll by itself, beyond its stat."""

from bot.core.ui import T, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.plan import Plan


def modifiers_for(sheet: Character, plan: Plan) -> list[Modifier]:
    """Those of the sheet, and those that come with a move, that fit this roll."""
    rule = plan.rule
    scopes = {plan.key, plan.stat, plan.variant, "casting" if rule.casts else None}
    scopes |= {"aid_or_interfere"} if rule.adds == "bond" else set()
    innate = [key for move in sheet.class_moves for key in MOVES[move].boosts] + rule.boosts
    innate = [key for key in innate if sheet.boost(key) is None]
    every = [*sheet.modifiers, *(Modifier.listed(key) for key in dict.fromkeys(innate))]
    return [each for each in every if scopes.intersection(each.applies) or not (each.applies or rule.bare)]


def count_modifier(sheet: Character, plan: Plan, modifier: Modifier) -> None:
    if modifier.key == "appetite":
        plan.dice = [6, 8]
    elif modifier.key == "wilderness":
        plan.forced = "strong"
    elif not modifier.ongoing and any(modifier is each for each in sheet.modifiers):
        plan.costs.modifiers.append(modifier.id)


def add_automatic(sheet: Character, plan: Plan) -> None:
    if stat := plan.stat:
        penalties = [
            (labels.debility(stat), int(stat in sheet.debilities)),
            (T("dw-aid-option-harm"), sum(each.penalty == stat for each in sheet.mending)),
            (T("dw-wound"), sum(each.penalty == stat for each in sheet.wounds)),
        ]
        for label, count in penalties:
            if count:
                plan.add(label, -count)
    if not plan.rule.bare:
        for item in sheet.worn:
            if item.has("clumsy") and not sheet.has("armored", "full_plate"):
                plan.add(spaced(item.label, labels.tag("clumsy")), -1)
        if sheet.weight > sheet.load:
            plan.add(labels.move("encumbrance"), -1)
    for modifier in modifiers_for(sheet, plan):
        if not modifier.conditional:
            plan.add(modifier.label, modifier.value, modifier.key or "")
            count_modifier(sheet, plan, modifier)
