"""A front: dangers, each with the portents that lead to its doom."""

from typing import Annotated, NamedTuple, Self

from pydantic import ConfigDict, Field, model_validator

from bot.core import ui
from bot.core.content import Entry, Key, Model, Wording
from bot.core.play import token
from bot.core.ui import (
    Card,
    Codec,
    Control,
    Markup,
    Menu,
    MenuItem,
    Route,
    T,
    Text,
    Words,
    bold,
    italic,
    join,
    require_known,
    spaced,
)
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.tables import gm_lists
from bot.systems.dungeon_world.content.terms import SHOWN, Phrases, Shown

MOST_DANGERS = 5
MOST_PORTENTS = 5  # for each danger, so that all of a front's fit one menu
TICK, CHANGE = "dw.front.tick", "dw.front.danger"  # the handlers of its menus


class Tick(NamedTuple):
    """The argument of the menu that ticks a portent or unticks it."""

    danger: int
    portent: int
    passed: int  # 1 to tick it, 0 to untick it


class DangerChange(NamedTuple):
    """The argument of the menu that adds, edits or removes a danger."""

    verb: str
    subject: str  # the kind of danger to add, or the place of the one to edit or remove


TICKS, CHANGES = Codec(Tick), Codec(DangerChange, "-")


class Danger(Model):
    """One danger of a front, with the portents that lead to its doom."""

    model_config = ConfigDict(frozen=True)

    name: Wording
    type: Key
    impulse: Wording = Words()  # empty means the impulse of its type
    doom: Key
    portents: tuple[Wording, ...] = Field((), max_length=MOST_PORTENTS)
    passed: tuple[Annotated[int, Field(ge=1, le=MOST_PORTENTS)], ...] = ()  # the numbers of those that are ticked

    @model_validator(mode="after")
    def _listed(self) -> Self:
        require_known("type", self.type, gm_lists().danger_types)
        require_known("doom", self.doom, gm_lists().dooms)
        return self

    @property
    def fulfilled(self) -> bool:
        return bool(self.portents) and all(n in self.passed for n, _ in enumerate(self.portents, 1))

    def portent(self, number: int) -> Text:
        return spaced(Markup("☑️" if number in self.passed else "⬜"), self.portents[number - 1])

    def described(self) -> Text:
        its_type = gm_lists().danger_types[self.type]
        lines: list[Text] = [join([italic(its_type.name), self.impulse or its_type.impulse], ": ")]
        lines += [self.portent(n) for n, _ in enumerate(self.portents, 1)]
        doom = T("dw-front.doom-comes" if self.fulfilled else "dw-front.doom")
        return join([*lines, join([bold(doom), gm_lists().dooms[self.doom]], ": ")], "\n")


class FrontEntry(Entry):
    """A front as the GM keeps it in a library."""

    GAME = terms.GAME
    KIND = "front"
    FORM = ("stakes", "cast")

    stakes: Phrases = ()
    cast: Phrases = ()
    dangers: tuple[Danger, ...] = Field((), max_length=MOST_DANGERS)

    def card(self) -> Card:
        card = super().card()
        card.fields = [ui.Field(danger.name, danger.described(), inline=False) for danger in self.dangers]
        return card

    def buttons(self) -> list[Control]:
        ticks, changes = [], []
        for place, danger in enumerate(self.dangers):
            for n, _ in enumerate(danger.portents, 1):
                tick = Tick(place, n, int(n not in danger.passed))
                ticks.append(MenuItem(TICKS.write(tick), danger.portent(n), danger.name))
            for verb in ("edit", "remove"):
                change = DangerChange(verb, str(place))
                changes.append(MenuItem(CHANGES.write(change), T(f"dw-front.{verb}", name=danger.name)))
        if len(self.dangers) < MOST_DANGERS:
            for key, kind in gm_lists().dangers.items():
                changes.append(MenuItem(CHANGES.write(DangerChange("add", key)), T("dw-front.add", name=kind.name)))
        argument = SHOWN.write(Shown(self.key, self.version))
        return [
            Menu(T("dw-front.tick"), Route(TICK, argument=argument), ticks),
            Menu(T("dw-front.dangers"), Route(CHANGE, argument=argument), changes),
        ]

    @property
    def version(self) -> str:
        """Returns a token that changes when a danger is edited, but not when a portent is ticked."""
        return token("".join(danger.model_dump_json(exclude={"passed"}) for danger in self.dangers))
