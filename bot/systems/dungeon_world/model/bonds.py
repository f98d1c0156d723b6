"""Bonds, and other mentions of another character."""

import re
from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import StringConstraints, model_validator

from bot.core.content import Model, Name
from bot.core.state import Sheet
from bot.core.ui import InvalidField, Named, T, Text, Words, join
from bot.i18n import Language
from bot.systems.dungeon_world.content.catalogue import CLASSES
from bot.systems.dungeon_world.content.classes import BLANK, ClassEntry
from bot.systems.dungeon_world.content.terms import BOND, ListedKey
from bot.words import fold


class CopiedName(Model):
    """A name copied from another sheet. The id lets `/privacy forget` find the copy; the rules need only the name."""

    name: Name
    sheet: Annotated[str, StringConstraints(max_length=40)] | None = None


class Bond(CopiedName):
    """A bond with another character: one that the class suggests, or the player's own words."""

    key: ListedKey | None = None  # of a bond that a shipped class suggests
    text: Annotated[str, StringConstraints(max_length=BOND)] = ""

    @model_validator(mode="after")
    def _worded(self) -> Self:
        if not (self.key or self.text):
            raise InvalidField("key", T("invalid-missing"))
        return self

    def is_with(self, other: Sheet) -> bool:
        """Whether the bond names that character, by id, by full name or by first name alone."""
        return self.sheet == other.id or f"{fold(other.name)} ".startswith(f"{fold(self.name)} ")

    def linked(self, others: Iterable[Sheet]) -> Self:
        """Returns the bond with the id of whichever of those characters it names."""
        named = sorted(filter(self.is_with, others), key=lambda other: len(other.name))
        return self.model_copy(update={"sheet": named[0].id}) if named else self

    @classmethod
    def suggested(cls, name: str, rule: ClassEntry, key: str, language: Language) -> Self:
        """Makes a class's bond. It keeps the words of one that is not shipped, since that class may go."""
        words = rule.bonds[int(key.rpartition("-")[2]) - 1]
        if words == _shipped(key):
            return cls(name=name, key=key)
        return cls(name=name, text=words.in_language(language))

    def described(self) -> Text:
        return _with_name(_shipped(self.key or "") or Words(self.text, self.text), self.name)


def _shipped(key: str) -> Words | None:
    of, _, number = key.partition("-")
    rule = CLASSES.get(of)
    return {str(n): words for n, words in enumerate(rule.bonds, 1)}.get(number) if rule else None


def _with_name(bond: Words, name: str) -> Text:
    """Puts a name in a bond's blank or, if it has none, before it."""
    if BLANK not in bond.es + bond.en:
        return join([name, bond or ""], ": ")
    es, en = (re.sub(f"{BLANK}+", lambda _: name, text, count=1) for text in (bond.es, bond.en))
    return Words(es, en)


def suggested_bonds(rule: ClassEntry, to: str) -> list[Named[str]]:
    return [Named(f"{rule.key}-{n}", _with_name(bond, to)) for n, bond in enumerate(rule.bonds, 1)]
