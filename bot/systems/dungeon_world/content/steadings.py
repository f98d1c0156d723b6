"""A steading: its scales and tags, and the changes that make it and update it between sessions."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, Self, TypeAlias, get_args

from bot.core.content import Entry, Model, Wording, rule_table
from bot.core.play import token
from bot.core.ui import Button, Card, Control, Menu, MenuItem, Route, T, Text, Words, bold, join, spellings
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.terms import SHOWN, Phrases, Shown
from bot.words import fold

Size: TypeAlias = Literal["ghost_town", "village", "town", "keep", "city"]
Prosperity: TypeAlias = Literal["dirt", "poor", "moderate", "wealthy", "rich"]
Population: TypeAlias = Literal["exodus", "shrinking", "steady", "growing", "booming"]
Defenses: TypeAlias = Literal["none", "militia", "watch", "guard", "garrison", "battalion", "legion"]

SCALES = {"prosperity": get_args(Prosperity), "population": get_args(Population), "defenses": get_args(Defenses)}
CHANGE, CHECKLIST, VISIT = "dw.steading.change", "dw.steading.list", "dw.steading.visit"  # its controls' handlers


class SteadingChange(Model):
    """One option of a step or an update: when it is offered, and what it does. `steadings.toml` explains the fields."""

    label: Wording = Words()
    of: list[Size] = []
    has: str = ""
    at_least: dict[str, str] = {}
    at_most: dict[str, str] = {}
    outnumbers: dict[str, str] = {}
    sets: dict[str, str | bool] = {}
    shifts: dict[str, int] = {}
    adds: dict[str, Wording] = {}
    removes: dict[str, Wording] = {}
    asks: list[str] = []
    drops: list[str] = []
    harm: bool = False


class SizeRule(Model):
    """What every steading of one size starts with, and the features and problems that it picks from."""

    start: SteadingChange
    condition: Wording = Words()
    features: list[SteadingChange] = []
    problems: list[SteadingChange] = []


class Update(Model):
    """One rule of the checklist. It is `certain` if the steading's figures alone say that it applies."""

    name: Wording
    text: Wording
    certain: bool = False
    changes: list[SteadingChange]


class SteadingRules(Model):
    """The tables of `steadings.toml`."""

    bonuses: dict[str, list[str]]
    hirelings: dict[terms.FollowerClass, list[str]]
    guilds: dict[terms.FollowerClass, list[str]]
    hiring_move: str
    no_feature: SteadingChange
    sizes: dict[Size, SizeRule]
    updates: list[Update]


@cache
def steading_rules() -> SteadingRules:
    return SteadingRules.model_validate(rule_table(terms.GAME, "steadings"))


class SteadingEntry(Entry):
    """A village, town, keep or city. A scale that it does not state is the usual one for its size."""

    GAME = terms.GAME
    KIND = "steading"
    FORM = ("size",)
    UNLISTED = ("lacks_problem",)

    size: Size = "village"
    prosperity: Prosperity | None = None
    population: Population | None = None
    defenses: Defenses | None = None
    safe: bool = False
    market: bool = False
    arcane: bool = False
    divine: bool = False
    dwarven: bool = False
    elven: bool = False
    lawless: bool = False
    resource: Phrases = ()
    need: Phrases = ()
    craft: Phrases = ()
    exotic: Phrases = ()
    guild: Phrases = ()
    trade: Phrases = ()
    oath: Phrases = ()
    enmity: Phrases = ()
    religion: Phrases = ()
    history: Phrases = ()
    personage: Phrases = ()
    blight: Phrases = ()
    power: Phrases = ()
    lacks_problem: bool = False  # its feature has been picked, and its problem has not

    @classmethod
    def reword(cls, lines: list[str]) -> list[str]:
        """Turns the book's list of tags, `Pobre, Milicia, Recurso (trigo, lana)`, into `field: value` lines."""
        valued = {word for figure in cls.figures() if figure.many for word in figure.words}

        def on_its_own_line(found: re.Match[str]) -> str:
            if fold(found[1]) not in valued:
                return found[0]
            return f"\n{found[1]}: {found[2].replace(',', '|')}\n"

        split = (re.sub(r"\b(\w{4,12}) ?\(([^()]*)\)", on_its_own_line, line).split("\n") for line in lines)
        return ["\n".join(part.strip(" ,;/.") for part in parts if part.strip(" ,;.")) for parts in split]

    @property
    def scales(self) -> dict[str, str]:
        usual = steading_rules().sizes[self.size].start.sets
        return {scale: str(getattr(self, scale) or usual[scale]) for scale in SCALES}

    @property
    def in_the_making(self) -> bool:
        """Whether one of the book's steps is still to be taken. One that states a scale was made by hand."""
        return self.size != "ghost_town" and (self.lacks_problem or not any(getattr(self, each) for each in SCALES))

    @property
    def version(self) -> str:
        return token(self.model_dump_json())

    def rank(self, scale: str) -> int:
        """Returns the step that it is at on a scale, where the lowest is 1."""
        return SCALES[scale].index(self.scales[scale]) + 1

    def allows(self, change: SteadingChange) -> bool:
        return (
            self.size in (change.of or [self.size])
            and (not change.has or bool(getattr(self, change.has)))
            and all(self.rank(scale) > SCALES[scale].index(low) for scale, low in change.at_least.items())
            and all(self.rank(scale) <= SCALES[scale].index(high) + 1 for scale, high in change.at_most.items())
            and all(len(getattr(self, tag)) > self.rank(scale) for tag, scale in change.outnumbers.items())
        )

    def after(self, change: SteadingChange, typed: Mapping[str, Sequence[Words]]) -> Self:
        """Returns it with a change made. `typed` has the values of the tags that the change asks for."""
        update: dict[str, object] = {**self.scales, **change.sets}
        for scale, by in change.shifts.items():
            steps = SCALES[scale]
            update[scale] = steps[max(0, min(len(steps) - 1, steps.index(update[scale]) + by))]
        for tag in {*change.adds, *change.asks}:
            values = [*getattr(self, tag), change.adds.get(tag), *typed.get(tag, ())]
            update[tag] = tuple({fold(each.es or each.en): each for each in values if each}.values())
        for tag, gone in change.removes.items():
            update[tag] = tuple(each for each in getattr(self, tag) if each != gone)
        return self.model_copy(update=update)

    def offered(self) -> list[tuple[Text, SteadingChange]]:
        """Lists the changes that the GM may pick now, each under its heading: a step's options, or the updates."""
        size = steading_rules().sizes[self.size]
        if self.in_the_making and self.lacks_problem:
            return [("", each) for each in size.problems]
        if self.in_the_making:
            return [*((size.condition, each) for each in size.features), ("", steading_rules().no_feature)]
        return [(rule.name, each) for rule in steading_rules().updates for each in rule.changes if self.allows(each)]

    def move_bonus(self, move: str) -> int:
        return sum(getattr(self, tag) for tag in steading_rules().bonuses.get(move, ()))

    def hiring_bonus(self, skill: terms.FollowerClass) -> int:
        """Returns what its tags and its guilds add to recruiting a hireling with that skill."""
        rules = steading_rules()
        guilds = {word for guild in self.guild for name in spellings(guild) for word in name.split()}
        by_tags = sum(getattr(self, tag) for tag in rules.hirelings.get(skill, ()))
        return int(by_tags) + (not guilds.isdisjoint(rules.guilds.get(skill, ())))

    def card(self) -> Card:
        card, whole = self.outline(), self.model_copy(update=self.scales)
        for figure in self.figures():
            value = figure.of(whole)
            if value:
                card.lines.append(join([bold(figure.label), "" if value is True else figure.show(value)], ": "))
        return card

    def menu(self, placeholder: Text) -> Menu:
        items = [MenuItem(str(n), change.label, heading) for n, (heading, change) in enumerate(self.offered())]
        return Menu(placeholder, Route(CHANGE, argument=SHOWN.write(Shown(self.key, self.version))), items)

    def buttons(self) -> list[Control]:
        visit = Button(T("dw-steading.visit"), Route(VISIT, argument=self.key))
        if self.in_the_making:
            return [visit, self.menu(T("dw-steading.problem" if self.lacks_problem else "dw-steading.feature"))]
        return [visit, Button(T("dw-steading.update"), Route(CHECKLIST, argument=self.key))]
