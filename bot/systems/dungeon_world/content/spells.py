"""A spell as an entry, and what casting it does. docs/en/catalogue.md lists the fields."""

from collections.abc import Mapping
from typing import ClassVar, Literal, Self, TypeAlias

from pydantic import model_validator

from bot.core.content import Entry, Need, Reference
from bot.core.ui import InvalidField, T, Text, require_unique
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.entries import class_names, named_within
from bot.systems.dungeon_world.content.options import (
    A,
    Action,
    Actions,
    DealDamage,
    Decoy,
    GiveHold,
    GiveModifier,
    ModifierEntry,
    Repeatable,
    RuleAction,
    StoreSpell,
    of_kind,
)
from bot.systems.dungeon_world.content.terms import SpellLevel

SpellEnd: TypeAlias = Literal["casting", "spells_prepared", "fight_ends", "hurt"]


class SpellEntry(Entry):
    """A spell as the catalogue or a library lists it."""

    GAME = terms.GAME
    KIND = "spell"
    FORM = ("level", "of")
    INHERITED = ("of",)
    REFERS: ClassVar[Mapping[str, str]] = {"of": "class"}

    of: Reference | None = None  # the class on whose list it is
    level: SpellLevel
    school: Literal["divination", "enchantment", "evocation", "illusion", "summoning"] | None = None
    target: Literal["foe", "ally", "area"] | None = None
    ongoing: bool = False  # the book's tag, which Defensa mágica needs
    kept: bool = False  # it lasts without being ongoing
    upkeep: bool = False  # −1 to casting while it lasts
    blocks_casting: bool = False
    single: bool = False  # casting it again ends the earlier one
    until: SpellEnd | None = None
    effects: Actions = ()

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        require_unique("effects.effect", [each.effect for each in self.effects])
        for action in self.effects:
            action.require_place("spell", "effects")
        if self.all(DealDamage, amount=None):
            raise InvalidField("effects.amount", T("invalid-missing"))
        needs_to_last = self.upkeep or self.blocks_casting or bool(self.later)
        needs_to_last = needs_to_last or any(isinstance(each, GiveHold | Decoy | StoreSpell) for each in self.effects)
        if needs_to_last and not self.lasts:
            raise InvalidField("ongoing", T("invalid-missing"))
        harms = any(isinstance(each, DealDamage | RuleAction) for each in self.at_once)
        if harms and self.target not in ("foe", "area"):
            raise InvalidField("target", T("invalid-enum", expected="foe, area"))
        return self

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        return {"of": class_names()}

    def needs(self) -> list[Need]:
        return super().needs() + named_within(self)

    @property
    def lasts(self) -> bool:
        return self.ongoing or self.kept or self.until is not None

    @property
    def later(self) -> list[Action]:
        """Lists the effects that wait until the caster calls on the spell."""
        return list(self.all(Repeatable, later=True))

    @property
    def at_once(self) -> list[Action]:
        """Lists the effects that happen when the spell is cast."""
        return [effect for effect in self.effects if effect not in self.later]

    @property
    def modifiers(self) -> list[ModifierEntry]:
        return [effect.modifier for effect in self.all(GiveModifier)]

    def all(self, kind: type[A], **fields: object) -> list[A]:
        return of_kind(self.effects, kind, **fields)
