"""An entry is one foe, item, move or other piece of a game's content, as data, with the effects that it declares."""

import re
import zlib
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    StringConstraints,
    model_validator,
)

from bot import i18n
from bot.core import limits
from bot.core.content.figures import Figure, Shape, figures_in
from bot.core.content.models import Model, Name
from bot.core.ui import Card, Control, InvalidField, T, Text, Words, bold, join, spaced
from bot.words import fold

if TYPE_CHECKING:
    from bot.core.content.catalogue import Catalogues

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}$")]  # short and plain enough for a button

SUMMARISED = 6  # values of one figure that a summary shows
ANY_GAME = ""  # the `GAME` of a kind that every game has
ENTRY_KINDS: dict[tuple[str, str], type["Entry"]] = {}  # by game and kind


def key_for(name: str) -> str:
    """Make an entry's key from its name, so that writing the entry again replaces it."""
    folded = fold(name)
    key = "_".join(re.findall("[a-z0-9]+", folded))
    if key == folded.replace(" ", "_") and 0 < len(key) <= 40:
        return key
    return f"{key[:31]}_{zlib.crc32((folded or name).encode()):x}"


def _by_name_too(named: object) -> object:
    if isinstance(named, str) and not re.fullmatch("[a-z0-9_]+", named):
        return key_for(named)
    return named


def _in_either_language(value: object) -> object:
    """Read a pack's wording, in which a bare string serves both languages."""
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
Reference = Annotated[Key, BeforeValidator(_by_name_too)]  # another entry's key, which people type as its name


class Need(NamedTuple):
    """One entry's reference to another."""

    kind: type["Entry"]
    key: str
    field: str  # where it is written, as a path with dots
    # What else meets it: an entry whose name makes that key, or a part of an entry, such as a move's option.
    also: Literal["name", "part"] | None = None


class Entry(Model):
    """A game subclasses it for each of its kinds, and adds that kind's figures.

    `/library` then takes the kind as it is. The message `entry-<game>-<kind>` names it, and that message's attributes
    word its fields: docs/adding-content.md, "Adding a kind". The methods below are for what the defaults get wrong.
    """

    model_config = ConfigDict(frozen=True)  # shipped entries are shared by every table

    GAME: ClassVar[str]
    KIND: ClassVar[str]  # its heading in a pack: `[item.dagger]`
    FORM: ClassVar[tuple[str, ...]] = ()  # up to three figures that its form asks first; by default, the required ones
    TRAITS: ClassVar[tuple[str, ...]] = ()  # fields that a bare word, such as `bestia`, sets even in a book's prose
    UNLISTED: ClassVar[tuple[str, ...]] = ()  # fields that its card, its form and its stat block leave out
    INHERITED: ClassVar[tuple[str, ...]] = ()  # fields that a version of a shipped entry keeps, unless it states them
    REFERS: ClassVar[Mapping[str, str]] = {}  # by field, the kind of the entry whose key the field holds
    FOR_NEWCOMERS: ClassVar[bool] = False  # once the table is shown one, a guest may make a character with it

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
        """Return its name, with the other names by which a search finds it."""
        return Words(self.name.es, self.name.en, self.aka)

    @property
    def reference(self) -> str:
        """Return the id that names it in a button or an option, in any language."""
        return f"{self.KIND}.{self.key}"

    @classmethod
    def kind_label(cls) -> Text:
        message = _message(cls)
        return T(message) if i18n.has(message) else cls.KIND.replace("_", " ").capitalize()

    @classmethod
    def figures(cls) -> tuple[Figure, ...]:
        return _figures(cls)

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        """Return, by field, the keys that the field often holds and their names, which are shown and can be typed."""
        return {}

    @classmethod
    def reword(cls, lines: list[str]) -> list[str]:
        """Rewrite pasted lines from a book's layout to `field: value`. One may become several, joined by newlines."""
        return lines

    def needs(self) -> list[Need]:
        """Return a reference for each entry that this one names."""
        return self._references()

    def _references(self) -> list[Need]:
        """List the keys in the `REFERS` fields. A copy made by `naming` holds names there, and so has none."""
        keys = {field: key for field in self.REFERS if isinstance(key := getattr(self, field), str)}
        return [Need(ENTRY_KINDS[self.GAME, self.REFERS[field]], key, field) for field, key in keys.items()]

    def brings(self, catalogue: "Catalogues") -> list["Entry"]:
        """Return the entries that are revealed, hidden and exported along with this one, such as a class's moves."""
        return []

    def standing_alone(self, catalogue: "Catalogues") -> Self:
        """Return a copy for export that lists the entries which belong to it, so that it plays the same elsewhere."""
        return self

    def card_among(self, catalogue: "Catalogues") -> Card:
        """Show the whole entry. A kind whose card lists other entries, as a class lists moves, finds them there."""
        return self.card()

    def parts(self) -> list[str]:
        """Return the keys of the things in it that another entry may name."""
        return []

    def card(self) -> Card:
        """Show the whole entry, for someone who may see its figures."""
        card = self.outline()
        for figure in self.figures():
            field = type(self).model_fields[figure.field]
            if getattr(self, figure.field) == field.default:
                continue
            value = figure.of(self)
            if figure.shape is Shape.FLAG and value:
                card.lines.append(bold(figure.label))
            elif value or value == 0:
                card.lines.append(join([bold(figure.label), figure.show(value)], ": "))
        return card

    def summary(self) -> Text:
        """Say in one line what was understood of the entry, for the preview of an import."""
        told: list[Text] = []
        for figure in self.figures():
            value = figure.of(self)
            if figure.shape is Shape.PROSE or value in (type(self).model_fields[figure.field].default, "", ()):
                continue
            shown = figure.show(value[:SUMMARISED] if figure.many else value)
            told.append(figure.label if value is True else spaced(figure.label, shown))
        return join(told, " · ")

    def naming(self, name_of: Callable[[type["Entry"], str], Text]) -> Self:
        """Return a copy to show and never to store, with names in place of the keys of other entries."""
        names = {need.field: name_of(need.kind, need.key) for need in self._references()}
        return self.model_copy(update=names) if names else self

    def in_place_of(self, original: Self | None) -> Self:
        """Return it with the `INHERITED` fields that it does not state taken from the entry that it replaces."""
        unstated = [field for field in self.INHERITED if field not in self.model_fields_set]
        if original is None or not unstated:
            return self
        return self.model_copy(update={field: getattr(original, field) for field in unstated})

    def outline(self) -> Card:
        """Show the entry without its figures."""
        return Card(self.name, [self.text], footer=self.kind_label())

    def buttons(self) -> list[Control]:
        """Return its own buttons for the narrator's card: `Button(label, Route(action, argument=self.key))`."""
        return []


def as_in_a_pack(kind: type[Entry]) -> BeforeValidator:
    """Validate a sheet's copy of an entry as a pack would, since an import's strict mode rejects its wording."""

    def read(value: object) -> object:
        if isinstance(value, dict):
            return kind.model_validate(value)
        return value

    return BeforeValidator(read)


def _message(kind: type[Entry]) -> str:
    if kind.GAME == ANY_GAME:
        return f"entry-{kind.KIND}"
    return f"entry-{kind.GAME}-{kind.KIND}"


@cache
def _figures(kind: type[Entry]) -> tuple[Figure, ...]:
    left_out = {*Entry.model_fields, *kind.UNLISTED}
    return tuple(each for each in figures_in(kind, _message(kind), kind.choices()) if each.field not in left_out)


def kinds_of(game: str | None) -> dict[str, type[Entry]]:
    """Return that game's kinds of entry and those that all games share, by name."""
    return {name: kind for (its_game, name), kind in ENTRY_KINDS.items() if its_game in (game, ANY_GAME)}


class DeclaredEffect(Model):
    """One word of a game's vocabulary of effects.

    A game subclasses it once for its vocabulary, and that class once for each effect, with `effect` as a `Literal`
    default. A field of the type `tuple[SerializeAsAny[Vocabulary], ...]` then reads `{ effect = "armor", value = 1 }`
    as the class of that name.
    """

    model_config = ConfigDict(frozen=True)

    effect: str
    when: Wording | None = None  # a condition in the fiction: the player is asked whether it holds

    @classmethod
    def vocabulary(cls) -> dict[str, type[Self]]:
        """Return the effects that descend from this class, by name."""
        found: dict[str, type[Self]] = {}
        for subclass in cls.__subclasses__():
            name = subclass.model_fields["effect"]
            if not name.is_required():
                found[name.default] = subclass
            found |= subclass.vocabulary()
        return found

    @model_validator(mode="wrap")
    @classmethod
    def _as_its_own_class(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, dict) or not cls.model_fields["effect"].is_required():
            return validate(data)
        vocabulary = cls.vocabulary()
        name = str(data.get("effect"))
        if name not in vocabulary:
            raise InvalidField("effect", T("invalid-enum", expected=", ".join(vocabulary)))
        return vocabulary[name].model_validate(data)
