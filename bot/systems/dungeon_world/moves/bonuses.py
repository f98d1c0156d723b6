"""Everything that adds to a roll beyond its stat: what counts by itself, and what is the player's call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import T, Text, signed, spaced
from bot.systems.dungeon_world import labels, party
from bot.systems.dungeon_world.model.parts import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.moves.plan import Plan
from bot.systems.dungeon_world.tables import MOVES

WITH_CUNNING = ("hunt_and_track", "discern_realities", "parley")


@dataclass(frozen=True)
class Offer:
    key: str
    name: Text
    value: int = 0
    also: Callable[[], None] = lambda: None  # what else taking it does to the plan

    @property
    def label(self) -> Text:
        return spaced(signed(self.value) if self.value else "", self.name)


def _modifiers(sheet: Character, plan: Plan) -> list[Modifier]:
    """Those of the sheet, and those that come with a move, that fit this roll."""
    rule = plan.rule
    scopes = {plan.key, plan.stat, plan.variant, "casting" if rule.casts else None}
    scopes |= {"aid_or_interfere"} if rule.adds == "bond" else set()
    innate = [key for move in sheet.class_moves for key in MOVES[move].boosts] + rule.boosts
    innate = [key for key in innate if sheet.boost(key) is None]
    every = [*sheet.modifiers, *(Modifier.listed(key) for key in dict.fromkeys(innate))]
    return [each for each in every if scopes.intersection(each.applies) or not (each.applies or rule.bare)]


def _count(sheet: Character, plan: Plan, modifier: Modifier) -> None:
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
    for modifier in _modifiers(sheet, plan):
        if not modifier.conditional:
            plan.add(modifier.label, modifier.value, modifier.key or "")
            _count(sheet, plan, modifier)


def offers(ctx: Context, sheet: Character, plan: Plan) -> list[Offer]:
    found = [
        Offer(each.key or f"m{each.id}", each.label, each.value, partial(_count, sheet, plan, each))
        for each in _modifiers(sheet, plan)
        if each.conditional
    ]
    return [*found, *([] if plan.rule.bare else _circumstances(ctx, sheet, plan))][: limits.MENU]


def _circumstances(ctx: Context, sheet: Character, plan: Plan) -> Iterator[Offer]:
    if "bolster" in sheet.hold:
        yield Offer("preparation", T("dw-preparation"), 1, partial(setattr, plan.costs, "preparation", True))
    books = next((item for item in sheet.items if item.key == "books"), None)
    if books and plan.move == "spout_lore":
        yield Offer("books", books.label, 1, partial(setattr, plan.costs, "item", books.id))
    if sheet.companion and plan.move in WITH_CUNNING:
        yield Offer("companion", labels.move("animal_companion"), sheet.companion.cunning)
    rival = party.find(ctx, plan.target) if plan.variant == "interfere" else None
    if rival and rival.sheet.companion:
        yield Offer("instinct", T("dw-rival-instinct"), rival.sheet.companion.instinct)
    for follower in sheet.helpers("protector") if plan.move == "defy_danger" else ():
        name = T("dw-protector-steps-in", name=follower.name)
        yield Offer(f"f{follower.id}", name, 1, partial(setattr, plan, "capped", True))
    for follower in party.helpers(ctx, "burglar") if plan.move == "defy_danger" else ():
        yield Offer("burglar", T("dw-burglar-leads", name=follower.name), follower.rank)
    level = plan.custom.spell_level if plan.custom else None
    for follower in party.helpers(ctx, "adept"):
        if level is not None and level < follower.rank:
            yield Offer("adept", T("dw-adept", name=follower.name), 0, partial(setattr, plan, "adept", follower.name))
    for member in () if plan.rule.attack else party.members(ctx):
        if bonus := member.body.knowledge_of(sheet.name):
            yield Offer(f"k{member.ref}", T("dw-studied", name=member.name), bonus)
