"""The models of a parsed book. A section's key is its chapter and number, `2.51`, or `0.51` with no chapters."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from bot.core.content import Json, Model
from bot.core.play import FightResult, FightTerms, Opening
from bot.core.ui import T, Text

RequirementKind: TypeAlias = Literal["keyword", "item", "money", "profession", "visited", "figure", "counter", "once"]
ChangeKind: TypeAlias = Literal["figure", "item", "health", "counter"]
WayKind: TypeAlias = Literal["choice", "check", "random", "fight", "chapter"]
EndingKind: TypeAlias = Literal["good", "bad", "death", "plain"]

NO_GAME = ""  # the game of a book for other rules, or for none
STAY = ""  # the target of a check's outcome that leaves the readers where they are
OUTCOMES = {2: ("success", "failure"), 3: ("success", "partial", "failure")}  # by how many targets a check has


class Requirement(Model):
    """A requirement, or need, is a condition that the readers must meet for a way to be offered."""

    kind: RequirementKind
    name: str = ""
    amount: int = 0
    negated: bool = False
    alternatives: list["Requirement"] = []  # any of them will do instead

    @property
    def options(self) -> list["Requirement"]:
        return [self, *self.alternatives]


class GainOrLoss(Model):
    """The book gives or takes an amount of a figure, an item, health or one of the reading's counters."""

    kind: ChangeKind
    name: str = ""
    amount: str = "1"  # a number or dice
    loss: bool = False
    sets: bool = False  # a counter becomes the amount


class Offer(Model):
    """An offer is a set of gains and losses that apply only if a reader presses its button."""

    changes: list[GainOrLoss]
    price: GainOrLoss | None = None
    once: bool = False  # it can be taken once in the whole reading, instead of once at each visit


class Way(Model):
    """A way leads out of a section. A check's targets go from the best outcome to the worst."""

    kind: WayKind
    targets: list[str]
    line: int
    label: str = ""
    check: str = ""  # as `/roll` takes it
    needs: list[Requirement] = []

    @property
    def leads_to(self) -> list[str]:
        return [target for target in self.targets if target != STAY]

    @property
    def is_once(self) -> bool:
        """Whether one of its needs is that it has not been taken before."""
        return any(option.kind == "once" for need in self.needs for option in need.options)


class BookFoe(Model):
    """A book describes one kind of foe, and says how many there are."""

    name: str
    count: int = 1
    figures: Json  # the fields of its game's foe entry


class Battle(Model):
    """A battle is a section's fight: its foes, its terms, and the section that each result leads to."""

    foes: list[BookFoe] = []
    terms: FightTerms = FightTerms()
    opening: Opening = Opening()
    exits: dict[FightResult, str] = {}
    changes: list[GainOrLoss] = []  # to figures, and only while the fight lasts


class Section(Model):
    """A section is one numbered passage, with its text and all that can be done in it."""

    key: str
    line: int
    title: str = ""
    text: str = ""
    shown_if: dict[int, list[Requirement]] = {}  # the needs of some paragraphs, by their place in the text
    picture: str = ""
    map: str = ""  # the address of the picture that is pinned to its chapter
    doubts: list[str] = []  # sections whose numbers are in the text, and may be links
    once: bool = False
    ways: list[Way] = []
    changes: list[GainOrLoss] = []  # directives state these, so they apply on arrival
    offers: list[Offer] = []
    keywords: dict[str, bool] = {}  # True remembers the word, and False forgets it
    battle: Battle | None = None
    ending: EndingKind | None = None
    ending_title: str = ""

    def text_showing(self, met: Collection[int]) -> str:
        """Return the text with, of the paragraphs that have needs, only those in these places."""
        paragraphs = enumerate(self.text.split("\n\n"))
        return "\n\n".join(text for place, text in paragraphs if place in met or not self.shown_if.get(place))

    def outcomes(self, way: Way) -> list[tuple[Text, str]]:
        """List each target of one of its ways, with the label of the outcome that leads there."""
        labels: list[Text] = [way.label] * len(way.targets)
        if way.kind == "check":
            labels = [T(f"gamebook-arrow.{name}", check=way.check) for name in OUTCOMES[len(way.targets)]]
        elif way.kind == "fight" and self.battle:
            labels = [T(f"gamebook-exit.{result}") for result in self.battle.exits]
        return list(zip(labels, way.targets, strict=True))

    @property
    def needs(self) -> list[tuple[int, Requirement]]:
        """List every need and alternative of the section's ways and paragraphs, each with its line."""
        lists = [*((way.line, way.needs) for way in self.ways), *((self.line, each) for each in self.shown_if.values())]
        return [(line, option) for line, needs in lists for need in needs for option in need.options]

    @property
    def leads_to(self) -> list[str]:
        return [*(target for way in self.ways for target in way.leads_to), *self.doubts]

    @property
    def longest_list(self) -> int:
        """Return the length of the longest list of gains, keywords, needs or targets in the section."""
        needs = [*(way.needs for way in self.ways), *self.shown_if.values()]
        changes = [each.changes for each in (self, self.battle, *self.offers) if each]
        lengths = [sum(len(need.options) for need in each) for each in needs]
        return max(len(self.keywords), *lengths, *map(len, changes), *(len(way.targets) for way in self.ways))


class BookFault(NamedTuple):
    """A fault is a mistake in a book, which its author is told of with its line."""

    line: int
    kind: str  # an attribute of the message `gamebook-fault`
    what: str


@dataclass
class Book:
    """A book is the result of parsing a text: its sections and its faults."""

    title: str
    game: str
    preface: str = ""
    start: str = ""  # the section where play begins
    sections: dict[str, Section] = field(default_factory=dict)  # in the order written
    faults: list[BookFault] = field(default_factory=list)
    script: str = ""  # the book written out again, with a directive for all that was inferred
