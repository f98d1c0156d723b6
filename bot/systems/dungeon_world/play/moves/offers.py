"""Everything that adds to a roll beyond its stat: what counts by itself, and what is the player's call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import T, Text, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.rules.bonuses import count_modifier, modifiers_for
from bot.systems.dungeon_world.rules.plan import Plan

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


def offers_for(ctx: Context, sheet: Character, plan: Plan) -> list[Offer]:
    found = [
        Offer(each.key or f"m{each.id}", each.label, each.value, partial(count_modifier, sheet, plan, each))
        for each in modifiers_for(sheet, plan)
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
