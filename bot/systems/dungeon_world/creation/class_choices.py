"""The choices that a class makes at creation, and the sheet that they add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.content import Catalogues
from bot.core.ui import T, Text, join
from bot.systems.dungeon_world.content.classes import COINS, ClassChoice, ClassEntry, ClassOption
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import traits

Picks = Mapping[str, Sequence[str]]


class WizardMenu(NamedTuple):
    """One menu of the wizard. Its options are by the values that the menu and the draft hold."""

    key: str
    title: Text
    options: dict[str, ClassOption]
    wanted: int = 1  # picks; 0 while that depends on a choice not yet made

    def picked(self, picks: Picks) -> list[ClassOption]:
        return [self.options[key] for key in picks.get(self.key, ()) if key in self.options]

    def settled(self, picks: Picks) -> bool:
        """Whether it has all its picks, and each is still among its options."""
        return len(picks.get(self.key, ())) == len(self.picked(picks)) == self.wanted


def _by_id(options: Sequence[ClassOption]) -> dict[str, ClassOption]:
    return {option.id: option for option in options}


def identity(rule: ClassEntry) -> list[WizardMenu]:
    """Returns the choices of race or background, and of alignment or drive, that the class has."""
    origin = WizardMenu("race", rule.origin_title, _by_id(rule.origins))
    goal = WizardMenu("alignment", rule.goal_title, _by_id(rule.goals))
    return [each for each in (origin, goal) if each.options]


def trait_questions(rule: ClassEntry, picks: Picks) -> list[WizardMenu]:
    """Returns the class's own choices. A versatile weapon adds one, for its second range."""
    picked = [option for group in rule.traits for option in group.options if option.id in picks.get(group.key, ())]
    found = [WizardMenu(group.key, group.name, _by_id(group.options), _count(group, picked)) for group in rule.traits]
    if any(option.weapon and option.weapon.second_range for option in picked):
        ranges = [option for group in rule.traits if group.key == traits.RANGE for option in group.options]
        left = [option for option in ranges if option.id not in picks.get(traits.RANGE, ())]
        found.append(WizardMenu(traits.SECOND_RANGE, T("dw-group-second"), _by_id(left), min(1, len(left))))
    return found


def _count(group: ClassChoice, picked: Sequence[ClassOption]) -> int:
    if isinstance(group.picks, int):
        return group.picks
    figure: int = sum(getattr(option.companion, group.picks) for option in picked if option.companion)
    return min(figure, len(group.options))


def gear_questions(rule: ClassEntry) -> list[WizardMenu]:
    return [
        WizardMenu(group.key, group.name, {_gear_value(option): option for option in group.options}, _count(group, ()))
        for group in rule.gear
    ]


def _gear_value(option: ClassOption) -> str:
    """Writes listed items as `key+key*quantity`, since open wizards and their posted menus hold that."""
    value = "+".join(f"{gear.item}*{gear.quantity}".removesuffix("*1") for gear in option.items)
    if option.key or option.name or len(value) > 100 or not all(gear.item for gear in option.items):
        return option.id
    return value or option.id


def option_detail(catalogue: Catalogues, option: ClassOption) -> Text:
    """Returns the line that explains an option under its name in a menu."""
    move = catalogue(MoveEntry).get(option.move)
    items = (traits.item_of(gear, catalogue).figures() for gear in option.items if gear.item != COINS)
    return option.text or (move.text if move else join(items, " / "))


def equip(sheet: Character, rule: ClassEntry, picks: Picks) -> None:
    """Gives a new sheet its class's gear, and the traits, gear and companion that were picked."""
    traits.supply(sheet, rule.carries)
    for question in trait_questions(rule, picks):
        traits.pick(sheet, question.key, list(picks.get(question.key, ())))
    for question in (*identity(rule), *gear_questions(rule)):
        for option in question.picked(picks):
            traits.give(sheet, option)
    sheet.traits_due = []  # the wizard asks for whatever a pick makes due
