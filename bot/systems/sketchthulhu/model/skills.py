"""What an investigator knows beyond the listed skills: own skills, languages and spells."""

from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from bot.core.content import Model, Name
from bot.core.ui import Named, T, Text, exactly
from bot.i18n import Language
from bot.systems.sketchthulhu.content import ATTRIBUTES, EFFECT, TABLES, TOP, Attribute, SpellEntry, label, skill_label
from bot.words import fold

NATURAL = (*ATTRIBUTES, "cordura", "mitos")  # rolled with no skill
LISTED = [Named(key, label(key)) for key in NATURAL] + [Named(key, skill_label(key)) for key in TABLES.skills]


@lru_cache(maxsize=2048)
def key_of(name: str) -> str:
    """An id that every spelling of a name shares, on any sheet."""
    tongue = exactly(name, [Named(key, T(f"sk-tongue-{key}")) for key in TABLES.tongues])
    return tongue.value if tongue else sha256((fold(name) or name).encode()).hexdigest()[:16]


class OwnSkill(Model):
    """A skill that is not on the list, or a language."""

    name: Name
    group: Literal["technical", "academic", "language"]
    attribute: Attribute = "mente"

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def label(self) -> Text:
        return T(f"sk-tongue-{self.key}") if self.key in TABLES.tongues else self.name


class Spell(Model):
    name: Name
    price: int = Field(0, ge=0, le=TOP)  # in skill points
    magia: int = Field(ge=0, le=TOP)
    resisted: bool = False
    effect: Annotated[str, StringConstraints(max_length=EFFECT)] = ""

    @classmethod
    def of(cls, entry: SpellEntry, language: Language) -> Self:
        name, effect = entry.name.in_language(language), entry.text.in_language(language)
        return cls(name=name, price=entry.price, magia=entry.magia, resisted=entry.resisted, effect=effect)

    @property
    def key(self) -> str:
        return f"spell-{key_of(self.name)}"
