"""A check, which is a game's rule for one roll, and the words that may follow its name."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from bot.core.content import Json, Model
from bot.core.state import Context, Stored
from bot.core.ui import MARKS, Codec, Control, Markup, MenuItem, Named, Reply, T, Text, Tone, join, percent, spaced

Visibility: TypeAlias = Literal["public", "private", "gm", "blind"]
Faces: TypeAlias = tuple[int, ...]

LUCK = "luck"  # its key among what a roll can spend


class _Carried(NamedTuple):
    """A check, as a button or a menu entry names it."""

    check: str = ""
    qualifiers: tuple[str, ...] = ()


_CARRIED = Codec(_Carried, "|")


class CheckRequest(Model):
    """A check as the player asked for it."""

    check: str
    qualifiers: list[str] = []
    modifier: int = 0
    advantage: Literal[-1, 0, 1] = 0
    extra_dice: list[int] = []  # the sides of each, negative if it is subtracted
    comment: str = ""
    luck: int = 0
    figures: dict[str, int] = {}  # the game's own, by name: its other spendables, and what its notation gave
    answers: dict[str, str] = {}  # to the check's questions, by key
    visibility: Visibility = "public"
    roller: int | None = None
    collector: str | None = None  # the request that this roll answers

    def spent(self, key: str) -> int:
        return self.luck if key == LUCK else self.figures.get(key, 0)

    def spend(self, key: str, points: int) -> None:
        if key == LUCK:
            self.luck = points
        else:
            self.figures[key] = points

    @classmethod
    def from_control(cls, value: str) -> "CheckRequest":
        check, qualifiers = _CARRIED.read(value)
        return cls(check=check, qualifiers=list(qualifiers))


def gather_figures(request: Json) -> Json:
    """Upgrade a request of version 1, which had a field for each figure that any game used."""
    request = dict(request)
    credit, pair = request.pop("credit", 0), request.pop("pair", None)
    figures = {"credit": credit or None, "pair": pair}
    return request | {"figures": {name: value for name, value in figures.items() if value is not None}}


@dataclass(frozen=True)
class Outcome:
    """What some faces mean for a check."""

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
    """One roll with its figures fixed. Its consequences are all in `settle`, which a secret roll holds back."""

    sheet: str

    @abstractmethod
    def label(self) -> Text: ...

    @abstractmethod
    def sides(self) -> tuple[int, ...]:
        """Return the sides of each die to roll."""

    @abstractmethod
    def outcome(self, faces: Faces) -> Outcome: ...

    @abstractmethod
    def lines(self, faces: Faces) -> list[Text]:
        """Describe the roll: the formula as understood, each die, and each modifier by name."""

    def outcome_name(self, tone: Tone) -> Text:
        """Return what `/odds` calls the outcomes of that tone."""
        return T(f"odds-outcome.{tone}")

    def chance_label(self) -> Text:
        """Word the chance for autocomplete: `58.3 %`, or all three outcomes where there is a middle one."""
        chances = self.chances()
        if not chances[Tone.MIXED]:
            return percent(chances[Tone.GOOD])
        return join((spaced(Markup(MARKS[tone]), percent(chance)) for tone, chance in chances.items()), "  ")

    def helped_by(self) -> list[Text]:
        """List, for `/odds`, the bonuses that count by themselves and that the label does not show."""
        return []

    def require_dice(self) -> None:
        """Refuse if the check has no result that could be hidden or requested."""

    def perform_unrolled(self, ctx: Context) -> Reply | None:
        """Take the place of the whole roll, for something that `/roll` finds by name although it has no dice."""
        return None

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        return None

    def pay(self, ctx: Context) -> None:
        """Spend what was declared before the roll, and `ctx.tell` it."""

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        """Apply the consequences: `ctx.tell` them and `ask` any decision. Return buttons for the result, if any."""
        return ()

    def chances(self) -> dict[Tone, Fraction]:
        """Count the exact chance of each tone, by applying `outcome` to every possible roll."""
        rolls = product(*(range(1, sides + 1) for sides in self.sides()))
        counts = Counter(self.outcome(faces).tone for faces in rolls)
        return {tone: Fraction(counts[tone], counts.total()) for tone in (Tone.GOOD, Tone.MIXED, Tone.BAD)}


@dataclass(frozen=True)
class Doubt:
    """A word that names a mechanic and cannot be applied as it stands. It is asked about."""

    word: Text
    question: Text
    figures: Sequence[int] = ()  # modifiers that it may stand for; one typed beside it settles the doubt
    instead: Text = ""  # another roll that may have been meant


@dataclass(frozen=True)
class Vocabulary:
    """The words that mean something after a check's name, as a game declares them."""

    choices: Sequence[Sequence[Named[str]]] = ()  # a check takes one qualifier from each, such as a stat and a target
    qualifiers: Sequence[Named[str]] = ()  # and any number of these
    several: Sequence[str] = ()  # values of a choice that may be listed together, outside prose
    implied: Sequence[Text] = ()  # they say what the check does anyway
    doubts: Sequence[Doubt] = ()
    links: Sequence[Text] = ()  # passed over before a qualifier, besides the usual prepositions and articles
    more_dice: bool = False  # whether it takes advantage and extra dice

    def suggested(self) -> list[Named[str]]:
        return [*(each for choice in self.choices for each in choice), *self.qualifiers]


# No game's text gives these a figure.
UNRATED_DIFFICULTIES = (
    Doubt(T("check-word-hard"), T("check-no-figure"), figures=(-1, -2, -4)),
    Doubt(T("check-word-easy"), T("check-no-figure"), figures=(1, 2)),
)
