"""Classes as catalogue entries: the nine of the book, a GM's own, and compendium classes."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, TypeAdapter, model_validator

from bot import i18n
from bot.core import limits
from bot.core.content import Catalogue, Catalogues, Entry, Key, Model, Name, Need, Wording, key_for, rule_table
from bot.core.ui import (
    Button,
    Card,
    Control,
    InvalidField,
    Markup,
    Route,
    Style,
    T,
    Text,
    Words,
    bold,
    join,
    require_unique,
    spaced,
    spellings,
)
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.entries import ItemEntry, MoveEntry
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.terms import BOND, MOST_CHOICES, STATS, Amount, Bonus, Stat, TagList
from bot.words import fold

COINS = "coins"  # stands for money where an item's key goes
BLANK = "___"  # where a bond names the other character
OPEN = "dw.compendium"  # the handler that opens a compendium class to a character
MOST_LOOKS = 4  # which are the menus of the wizard's last step
MOST_SUGGESTED_BONDS = limits.MENU - 1  # a menu, with room for the player's own words
MOST_GROUPS = 12  # of traits, and again of gear
MOST_LISTED = 60  # moves in one of a class's lists
MoveKeys = Annotated[tuple[Key, ...], Field(max_length=MOST_LISTED)]


class ClassPart(Model):
    """A part of a class. It cannot change, since every table shares the shipped classes."""

    model_config = ConfigDict(frozen=True)


class Companion(Model):
    """The figures of an animal or another companion."""

    ferocity: Amount = 0
    cunning: Amount = 0
    armor: Amount = 0
    instinct: Amount = 0


class Enhancement(ClassPart):
    """What one option adds to a signature weapon."""

    weight: Bonus = 0
    damage: Bonus = 0
    piercing: Bonus = 0
    tags: TagList = ()
    second_range: bool = False  # the player picks again from the list called `range`


class StartingGear(ClassPart):
    """A starting item: a listed one, or a name. Any figure that it states replaces the listed one."""

    item: Key | None = None
    name: Name | None = None
    quantity: int = Field(1, ge=1, le=limits.QUANTITY)
    weight: Amount | None = None
    uses: Amount | None = None
    armor: Amount | None = None
    extra_armor: Amount | None = None
    damage: Bonus | None = None
    piercing: Amount | None = None
    tags: TagList | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        """Reads `rations` and `antitoxin*3`."""
        if not isinstance(data, str):
            return data
        key, _, quantity = data.partition("*")
        return {"item": key, "quantity": quantity or 1}

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.item or self.name):
            raise InvalidField("item", T("invalid-missing"))
        return self

    def label(self, catalogue: Catalogues) -> Text:
        if self.item == COINS:
            return T("dw-coins-count", n=self.quantity)
        name = self.name or catalogue(ItemEntry).label(self.item or "")
        return spaced(Markup(f"{self.quantity} ×"), name) if self.quantity > 1 else name


class ClassOption(ClassPart):
    """One answer to a choice at creation, and what it gives. With no name, it is called after its move or its items."""

    key: Key | None = None
    name: Wording = Words()
    text: Wording = Words()
    move: Key | None = None
    items: tuple[StartingGear, ...] = Field((), max_length=MOST_CHOICES)
    companion: Companion | None = None
    weapon: Enhancement | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, data: Any) -> Any:
        """Takes a text for a name, and a list for items."""
        if isinstance(data, str):
            return {"name": data}
        return {"items": data} if isinstance(data, list) else data

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.key or self.name or self.move or self.items):
            raise InvalidField("name", T("invalid-missing"))
        return self

    @property
    def id(self) -> str:
        """Returns what a sheet stores for it: its key, or else one made from what it gives."""
        items = " ".join(f"{gear.item or gear.name} {gear.quantity}".removesuffix(" 1") for gear in self.items)
        return self.key or self.move or key_for(self.name.in_language("en") or items.replace("_", " "))

    def label(self, catalogue: Catalogues, among: str = "") -> Text:
        """Returns its name. `among` is `race` or `alignment`, whose usual keys have a name already."""
        if i18n.has(f"dw-{among}-{self.id}"):
            return T(f"dw-{among}-{self.id}")
        if self.move and not self.name:
            return catalogue(MoveEntry).label(self.move)
        return self.name or join([gear.label(catalogue) for gear in self.items] or [self.id])


Options = Annotated[tuple[ClassOption, ...], Field(max_length=limits.MENU)]


class ClassChoice(ClassPart):
    """A list from which a new character picks. `picks` is a number, or the companion's figure that gives it."""

    key: Key
    name: Wording
    picks: Annotated[int, Field(ge=1)] | Literal["ferocity", "cunning", "instinct"] = 1
    move: Key | None = None  # someone of another class who learns that move picks from the list too
    options: Options = Field(min_length=1)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        require_unique("options", self.ids)
        if isinstance(self.picks, int) and self.picks > len(self.options):
            raise InvalidField("picks", T("invalid-less-than-equal", le=len(self.options)))
        return self

    @property
    def ids(self) -> list[str]:
        return [option.id for option in self.options]

    def option(self, key: str) -> ClassOption | None:
        return next((each for each in self.options if each.id == key), None)


class DeclaredCounter(ClassPart):
    """A counter that every character of a class has."""

    name: Wording
    start: int = Field(0, ge=0, le=limits.COUNTER)
    max: int | None = Field(None, ge=1, le=limits.COUNTER)

    @model_validator(mode="after")
    def _fits_a_sheet(self) -> Self:
        for name in (self.name.in_language("es"), self.name.in_language("en")):
            _NAME.validate_python(name)
        if self.start > (self.max or limits.COUNTER):
            raise InvalidField("start", T("invalid-less-than-equal", le=self.max or 0))
        return self


_NAME = TypeAdapter(Name)
Choices = Annotated[tuple[ClassChoice, ...], Field(max_length=MOST_GROUPS)]


class ClassEntry(Entry):
    """A class as the catalogue or a library lists it. docs/en/classes.md describes the fields."""

    GAME = terms.GAME
    KIND = "class"
    FORM = ("hp", "damage")
    UNLISTED = ("suggested", "moves", "advances", "spells", "signature", "bonds")
    INHERITED = (
        *("cover", "suggested", "moves", "advances", "together", "spells", "carries", "signature", "races"),
        *("alignments", "traits", "gear", "looks", "bonds"),
    )
    FOR_NEWCOMERS = True

    compendium: bool = False  # it has no figures: the GM opens it to a character, who may then take its moves
    hp: Amount = 0
    damage: Literal["d4", "d6", "d8", "d10", "d12"] | None = None
    load: Amount = 0
    cover: Amount = 0  # the Cobertura that it starts an infiltration with, if that is not the usual one
    suggested: tuple[Stat, ...] = Field((), max_length=len(STATS))  # its best stats, from the highest score down
    moves: MoveKeys = ()  # its starting moves; of a compendium class, the one that opens it
    advances: MoveKeys = ()  # besides the moves whose `of_class` names it
    together: dict[Key, MoveKeys] = {}  # the moves that come with a starting move to someone of another class
    spells: MoveKeys = ()  # the suggested first spells, best first
    counters: tuple[DeclaredCounter, ...] = Field((), max_length=MOST_CHOICES)
    carries: tuple[StartingGear, ...] = Field((), max_length=limits.MENU)
    signature: Key | None = None  # the item of `carries` that its traits shape
    races: Options = ()
    backgrounds: Options = ()  # in place of races
    alignments: Options = ()
    drives: Options = ()  # in place of alignments
    traits: Choices = ()
    gear: Choices = ()
    looks: tuple[ClassChoice, ...] = Field((), max_length=MOST_LOOKS)
    bonds: tuple[Wording, ...] = Field((), max_length=MOST_SUGGESTED_BONDS)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        for figure in () if self.compendium else ("hp", "damage"):
            if not getattr(self, figure):
                raise InvalidField(figure, T("invalid-missing"))
        for usual, other in (("races", "backgrounds"), ("alignments", "drives")):
            if getattr(self, usual) and getattr(self, other):
                raise InvalidField(other, T("dw-class.one-or-other", field=usual))
            require_unique(usual, [each.id for each in getattr(self, usual) + getattr(self, other)])
        require_unique("suggested", self.suggested)
        require_unique("traits.key", ["race", "alignment", *(each.key for each in (*self.traits, *self.gear))])
        require_unique("looks.key", [each.key for each in self.looks])
        require_unique("counters.name", [each.name.in_language("es").casefold() for each in self.counters])
        if any(not bond or max(len(bond.es), len(bond.en)) > BOND for bond in self.bonds):
            raise InvalidField("bonds", T("invalid-string-too-long", max_length=BOND))
        return self

    @property
    def die(self) -> int:
        return int((self.damage or "d4").removeprefix("d"))

    @property
    def best_stats(self) -> list[Stat]:
        """Lists all six stats, the suggested ones first."""
        return list(dict.fromkeys([*self.suggested, *OTHER_CLASS.suggested]))

    @property
    def origins(self) -> tuple[ClassOption, ...]:
        return self.backgrounds or self.races

    @property
    def goals(self) -> tuple[ClassOption, ...]:
        return self.drives or self.alignments

    @property
    def origin_title(self) -> Text:
        return T("dw-group-background" if self.backgrounds else "dw-group-race")

    @property
    def goal_title(self) -> Text:
        return T("dw-group-drive" if self.drives else "dw-group-alignment")

    @property
    def starting(self) -> list[str]:
        """Lists the keys of the moves that it starts with or may pick at creation, but for those of its origins."""
        return [*self.moves, *(option.move for group in self.traits for option in group.options if option.move)]

    def moves_for(self, origin: str, traits: Sequence[str]) -> list[str]:
        """Lists the keys of the moves that a character has from that race or background, and those traits."""
        racial = [option.move for option in self.origins if option.id == origin]
        picked = (
            option.move
            for group in self.traits
            for option in group.options
            if option.move and f"{group.key}-{option.id}" in traits
        )
        return [*filter(None, racial), *self.moves, *picked]

    def counters_for(self, move: MoveEntry) -> list[DeclaredCounter]:
        """Lists the counters that come with one of its moves: those that the move's text or effects name."""
        words = fold(move.model_dump_json())
        return [each for each in self.counters if any(name in words for name in spellings(each.name))]

    def advanced(self, moves: Catalogue[MoveEntry]) -> list[MoveEntry]:
        """Lists its advanced moves."""
        listed = {move.key: move for move in map(moves.get, self.advances) if move}
        return list((listed | {move.key: move for move in moves_naming(moves, self.key)}).values())

    def _options(self) -> Iterator[tuple[str, ClassOption]]:
        for field in ("races", "backgrounds", "alignments", "drives"):
            yield from ((field, option) for option in getattr(self, field))
        for field in ("traits", "gear"):
            yield from ((f"{field}.options", option) for group in getattr(self, field) for option in group.options)

    def needs(self) -> list[Need]:
        found = [Need(MoveEntry, key, field) for field in ("moves", "advances") for key in getattr(self, field)]
        found += [Need(SpellEntry, key, "spells") for key in self.spells]
        gear = [("carries", each) for each in self.carries]
        for field, option in self._options():
            found += [Need(MoveEntry, option.move, field)] if option.move else []
            gear += [(field, each) for each in option.items]
        return found + [Need(ItemEntry, each.item, field) for field, each in gear if each.item and each.item != COINS]

    def brings(self, catalogue: Catalogues) -> list[Entry]:
        spells = [spell for spell in catalogue(SpellEntry) if spell.of == self.key]
        found: list[Entry] = [*self.advanced(catalogue(MoveEntry)), *spells]
        needs = [need for entry in (self, *found) for need in entry.needs() if need.field != "requires"]
        needs = [need for need in needs if need.kind is not ClassEntry]  # another class is revealed on its own
        found += filter(None, (catalogue(need.kind).get(need.key) for need in needs))
        return list({entry.reference: entry for entry in found}.values())

    def standing_alone(self, catalogue: Catalogues) -> Self:
        return self.model_copy(update={"advances": tuple(move.key for move in self.advanced(catalogue(MoveEntry)))})

    def figures_line(self) -> Text:
        if self.compendium:
            return T("dw-class.compendium")
        return T("dw-new.figures", hp=self.hp, die=self.die, load=self.load)

    def summary(self) -> Text:
        counts = {
            T("dw-class.starting"): self.starting,
            T("dw-class.advanced"): self.advances,
            self.origin_title: self.origins,
            self.goal_title: self.goals,
            T("dw-bonds"): self.bonds,
            T("dw-gear"): (*self.carries, *self.gear),
        }
        return join([self.figures_line(), *(join([name, len(of)], ": ") for name, of in counts.items() if of)], " · ")

    def card_among(self, catalogue: Catalogues) -> Card:
        moves = catalogue(MoveEntry)
        lists: dict[Text, Sequence[Text]] = {
            T("dw-class.starting"): [moves.label(key) for key in self.moves],
            self.origin_title: [option.label(catalogue, "race") for option in self.origins],
            self.goal_title: [option.label(catalogue, "alignment") for option in self.goals],
            T("counters"): [counter.name for counter in self.counters],
            **{group.name: [option.label(catalogue) for option in group.options] for group in self.traits},
            T("dw-class.advanced"): [move.label for move in self.advanced(moves)],
        }
        card = self.outline()
        card.lines.append(self.figures_line())
        card.lines += [join([bold(title), join(names)], ": ") for title, names in lists.items() if names]
        return card

    def buttons(self) -> list[Control]:
        return [Button(T("dw-class.open"), Route(OPEN, argument=self.key), Style.GOOD)] if self.compendium else []


def moves_naming(moves: Catalogue[MoveEntry], key: str) -> Sequence[MoveEntry]:
    """Lists the moves whose `of_class` is that key."""
    return moves.derived(_by_class).get(key, ())


def _by_class(moves: Catalogue[MoveEntry]) -> dict[str | None, list[MoveEntry]]:
    found: dict[str | None, list[MoveEntry]] = {}
    for move in moves:
        found.setdefault(move.of_class, []).append(move)
    return found


# Where "Otra clase" starts from. Its player gives the figures.
OTHER_CLASS = ClassEntry.model_validate(rule_table(terms.GAME, "classes")["other_class"])
