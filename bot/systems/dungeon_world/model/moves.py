"""A character's moves: those written by hand, the listed ones that they can make, and what those keep on the sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import Field, StringConstraints

from bot.core.content import Catalogue, Key, Model, Name
from bot.core.ui import Markup, T, Text, Words, bold, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import CommonEffects, Passive, ProcedureName
from bot.systems.dungeon_world.content.entries import ItemEntry, MoveEntry, MoveResult
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.terms import (
    BOND,
    MOST_BOONS,
    MOST_CHOICES,
    STATS,
    TIERS,
    TOP_SPELL,
    ByOutcome,
    Id,
    Prose,
    Stat,
    Tier,
)
from bot.systems.dungeon_world.content.triggers import Trigger

P = TypeVar("P", bound=Passive)


class CustomMove(CommonEffects):
    """A move or a spell as someone typed it in the forms. It is shown and played as its `entry`."""

    id: Id = 0
    name: Name
    stat: Stat | Literal["nothing"] | None = None  # None: it is not rolled
    text: Prose = ""
    strong: Prose = ""
    weak: Prose = ""
    miss: Prose = ""
    hold: ByOutcome = [0, 0, 0]  # on 10+, 7–9 and 6−
    choices: list[Name] = Field([], max_length=MOST_CHOICES)  # picked on the roll, or else bought with its hold
    picks: ByOutcome = [0, 0, 0]
    spell_level: int | None = Field(None, ge=0, le=TOP_SPELL)
    prepared: bool = True

    def outcome(self, tier: Tier) -> str:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier]

    @property
    def entry(self) -> MoveEntry:
        """Returns it as a move. That skips validation, as its options' keys start with `#` to stay unique."""
        options = [MoveOption.model_construct(key=f"#{n}", name=_words(name)) for n, name in enumerate(self.choices)]
        keys = tuple(option.key for option in options)
        fields: dict[str, Any] = {name: getattr(self, name) for name in CommonEffects.model_fields}
        for tier, hold, picks in zip(TIERS, self.hold, self.picks, strict=True):
            fields[tier] = MoveResult.model_construct(
                text=_words(self.outcome(tier)), hold=hold, picks=min(picks, len(keys)), options=keys if picks else ()
            )
        return MoveEntry.model_construct(
            key=f"#{self.id}",
            name=_words(self.name),
            text=_words(self.text),
            stats=tuple(stat for stat in STATS if stat == self.stat),
            adds="nothing" if self.stat == "nothing" else None,
            spend=() if any(self.picks) else keys,
            options=tuple(options),
            **fields,
        )


def _words(typed: str) -> Words:
    return Words(typed, typed)


QuestBoon: TypeAlias = Literal["direction", "invulnerability", "authority", "lies", "voice", "sustenance"]
Vow: TypeAlias = Literal["honor", "temperance", "piety", "valor", "truth", "hospitality"]


class Quest(Model):
    """A Paladín's Misión: its aim, the boons that the player chose and the vows that the GM set."""

    aim: Annotated[str, StringConstraints(min_length=1, max_length=BOND)]
    boons: list[QuestBoon] = Field([], max_length=MOST_BOONS + 1)
    detail: Annotated[str, StringConstraints(max_length=BOND)] = ""  # towards what, or invulnerable to what
    vows: list[Vow] = Field([], max_length=6)

    def described(self) -> list[Text]:
        boons = [spaced(Markup("✨"), T(f"dw-quest-boon.{key}")) for key in self.boons]
        vows = [spaced(Markup("🤚"), join([T(f"dw-vow-{k}"), T(f"dw-vow-{k}.about")], ": ")) for k in self.vows]
        return [bold(self.aim), *boons, self.detail, *vows]


class Borrowing(Model):
    """Records the moves that came with another move, and so took no advance of their own."""

    via: Key
    level: int = Field(ge=1, le=99)  # the advance that brought them
    moves: list[Key] = Field([], max_length=MOST_CHOICES)  # empty until they are picked


class AnimalShape(Model):
    """An animal that a Druida has been, with the moves that the GM gave it."""

    name: Name
    moves: list[Name] = Field([], max_length=MOST_CHOICES)


@dataclass(frozen=True)
class Held(Generic[P]):
    """An effect, with the move or the item that gives it."""

    effect: P
    key: str  # for the button that asks about it
    source: Text
    item: int | None
    entry: str  # the key of that move or item
    name: Words  # and its name

    def option(self: "Held[Trigger]") -> MoveOption:
        return self.effect.option(self.entry, self.name)

    @property
    def label(self) -> Text:
        return self.effect.when or self.source


def held_from(entry: MoveEntry | ItemEntry, kind: type[P], label: Text, item: int | None = None) -> list[Held[P]]:
    """Lists the effects of that kind that a move or an item gives."""
    found = []
    for place, effect in enumerate(entry.passives):
        if isinstance(effect, kind):
            key = effect.id or f"{entry.KIND}-{entry.key}-{place}"
            found.append(Held(effect, key, label, item, entry.key, entry.name))
    return found


class Repertoire:
    """The listed moves that a character can make. Sheets that are alike share one, so nothing may change it."""

    def __init__(self, catalogue: Catalogue[MoveEntry], keys: Iterable[str]) -> None:
        self.catalogue = catalogue
        self.common = [move for move in catalogue if move.common]
        listed = [catalogue.get(key) for key in dict.fromkeys(keys)]
        self.replaced = {move.replaces for move in listed if move and move.replaces}
        self.own = [move for move in listed if move and not move.common and move.key not in self.replaced]
        self.casting = next((move for move in self.own if move.casts), None)
        self._running = {move.procedure: move for move in reversed([*self.own, *self.common])}
        self._effects: dict[type[Passive], Sequence[Held[Any]]] = {}

        # Those most used come first, since autocomplete shows only 25. Moves written by hand go between the two.
        rolled = [move for move in self.own if move.rolls]
        unrolled = [move for move in self.own if not move.rolls]
        self.most_used = labels.entries([*self._in_groups("basic"), *rolled, *self._in_groups("house")])
        self.less_used = labels.entries([*self._in_groups("special", "shortcut"), *unrolled])

    def _in_groups(self, *groups: str) -> list[MoveEntry]:
        return [move for move in self.common if move.group in groups]

    def get(self, key: str | None) -> MoveEntry | None:
        return self.catalogue.get(key)

    def listed(self, keys: Iterable[str]) -> list[MoveEntry]:
        """Returns the moves with those keys, leaving out any that no longer exists."""
        return [move for move in map(self.get, keys) if move]

    def label(self, key: str) -> Text:
        """Returns the name of a listed move. Any other key is already the name of a move written by hand."""
        move = self.get(key)
        return move.label if move else key

    def running(self, procedure: ProcedureName) -> MoveEntry | None:
        """Returns the character's move that runs that procedure, if they have one."""
        return self._running.get(procedure)

    def key_of(self, procedure: ProcedureName) -> str:
        """Returns the key of the move that runs that procedure, or an empty key, which matches nothing."""
        move = self.running(procedure)
        return move.key if move else ""

    def name_of(self, procedure: ProcedureName) -> Text:
        move = self.running(procedure)
        return move.label if move else labels.procedure(None, procedure)

    def effects(self, kind: type[P]) -> Sequence[Held[P]]:
        if kind not in self._effects:
            moves = (*self.own, *self.common)
            self._effects[kind] = [held for move in moves for held in held_from(move, kind, move.label)]
        return self._effects[kind]


def repertoire_of(
    catalogue: Catalogue[MoveEntry], racial: str, keys: tuple[str, ...], carried: tuple[MoveEntry, ...]
) -> Repertoire:
    """Builds the repertoire of those moves. `carried` are the sheet's copies.

    `racial` is `<class>_<race>`, the key by which a pack gives a race's move to a class without changing the class.
    """
    if carried:
        catalogue = catalogue.under(carried)
    move = catalogue.get(racial)
    return Repertoire(catalogue, [racial, *keys] if move and move.group == "race" else keys)
