"""A check: a game's rule for one roll, with every figure fixed before the dice fall."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import ClassVar, Literal, TypeAlias

from bot.core.content.models import Model
from bot.core.state.context import Context
from bot.core.state.documents import Stored
from bot.core.ui.controls import Control, MenuItem
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Reply, Tone
from bot.core.ui.text import Text

Visibility: TypeAlias = Literal["public", "private", "gm", "blind"]
Faces: TypeAlias = tuple[int, ...]


class CheckRequest(Model):
    """A check as the player asked for it."""

    check: str
    qualifiers: list[str] = []
    modifier: int = 0
    pair: int | None = None
    comment: str = ""
    luck: int = 0
    credit: int = 0
    answers: dict[str, str] = {}  # to the check's questions, by key
    visibility: Visibility = "public"
    roller: int | None = None
    collector: str | None = None  # the request that this roll answers

    @classmethod
    def from_control(cls, value: str) -> "CheckRequest":
        """A button or menu entry carries a check's id, with any qualifiers after `|`."""
        check, *qualifiers = value.split("|")
        return cls(check=check, qualifiers=qualifiers)


@dataclass(frozen=True)
class Outcome:
    title: Text
    tone: Tone  # GOOD, MIXED or BAD: the odds are counted by it


@dataclass(frozen=True)
class Question:
    """Something to settle before the dice. The check is then prepared again, with the answer under `key`."""

    key: str
    text: Text
    items: Sequence[MenuItem]
    for_narrator: bool = False
    many: bool = False  # any number of the items, or none: the answer is their values, joined by commas


class Check(Stored):
    """Only `settle` may depend on the dice and change things, so that a secret roll can hold it back."""

    CHANCE_SUGGESTED: ClassVar[bool] = True  # whether autocomplete shows its chances beside its name

    sheet: str

    @abstractmethod
    def label(self) -> Text: ...

    @abstractmethod
    def sides(self) -> tuple[int, ...]:
        """The dice to roll."""

    @abstractmethod
    def outcome(self, faces: Faces) -> Outcome: ...

    @abstractmethod
    def lines(self, faces: Faces) -> list[Text]:
        """The formula as understood, each die, and each modifier by name."""

    def outcome_names(self) -> Mapping[Tone, Text]:
        """For the odds, where its outcomes are not success, partial success and failure."""
        return {}

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        return None

    def pay(self, ctx: Context) -> None:
        """Spend what was declared before the roll, and `ctx.tell` it."""

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        """Apply the consequences: `ctx.tell` them and `ask` any decision. Return buttons for the result, if any."""
        return ()

    def chances(self) -> dict[Tone, Fraction]:
        """Exact, from the real rule over every possible roll."""
        rolls = product(*(range(1, sides + 1) for sides in self.sides()))
        counts = Counter(self.outcome(faces).tone for faces in rolls)
        return {tone: Fraction(counts[tone], counts.total()) for tone in (Tone.GOOD, Tone.MIXED, Tone.BAD)}


class Procedure(Check):
    """Something that `/roll` takes by name although it has no roll of its own, such as resting."""

    CHANCE_SUGGESTED = False

    @abstractmethod
    def carry_out(self, ctx: Context) -> Reply: ...

    def sides(self) -> tuple[int, ...]:
        return ()

    def outcome(self, faces: Faces) -> Outcome:
        raise refuse("procedure-no-dice", what=self.label())

    def lines(self, faces: Faces) -> list[Text]:
        return []
