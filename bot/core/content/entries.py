"""An entry: one foe, item, move or other piece of a game's content, as data."""

from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, StringConstraints

from bot.core import limits
from bot.core.content.models import Model, Name
from bot.core.ui.refusal import InvalidField
from bot.core.ui.text import T, Words

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}$")]  # short and plain enough for a button

ENTRY_KINDS: dict[tuple[str, str], type["Entry"]] = {}  # by game and kind


def _in_either_language(value: object) -> object:
    """A bare string serves both languages."""
    if isinstance(value, str):
        return Words(value, value)
    if isinstance(value, dict) and isinstance(value.get("aka"), list):  # JSON has no tuples
        return value | {"aka": tuple(value["aka"])}
    return value


def _a_name(words: Words) -> Words:
    if not (words.es.strip() or words.en.strip()):
        raise InvalidField("", T("invalid-missing"))
    if max(len(words.es), len(words.en)) > limits.NAME:
        raise InvalidField("", T("invalid-string-too-long", max_length=limits.NAME))
    return words


Wording = Annotated[Words, BeforeValidator(_in_either_language)]


class Entry(Model):
    """A game subclasses it for each of its kinds, and adds that kind's figures."""

    model_config = ConfigDict(frozen=True)  # shipped entries are shared by every table

    GAME: ClassVar[str]
    KIND: ClassVar[str]  # its heading in a pack: `[item.dagger]`

    key: Key  # sheets and fights store it, so a shipped one never changes
    name: Annotated[Wording, AfterValidator(_a_name)]
    aka: tuple[Name, ...] = ()  # other names that find it
    text: Wording = Words()

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "KIND" in vars(cls) and ENTRY_KINDS.setdefault((cls.GAME, cls.KIND), cls) is not cls:
            raise TypeError(f"{cls.GAME} has two kinds of entry called {cls.KIND}")

    @cached_property
    def label(self) -> Words:
        """Its name, which a search also finds by its other names."""
        return Words(self.name.es, self.name.en, self.aka)
