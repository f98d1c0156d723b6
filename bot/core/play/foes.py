"""A game's part in foes: adding and correcting them and, for NPCs that last, what they lose and how they roll."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from bot.core import limits
from bot.core.content import Entry
from bot.core.play.checks import CheckRequest, Vocabulary
from bot.core.play.click_guard import read_edits, remembering, subject_of
from bot.core.play.clicks import Handler
from bot.core.play.combat import Combat
from bot.core.state import Context, Sheet
from bot.core.ui import Answer, Card, Form, Named, Number, Reply, T, Text, is_called, plain, refuse
from bot.words import fold

C = TypeVar("C", bound=Combat)
E = TypeVar("E", bound=Entry)

HOW_MANY = Number("count", T("combat-how-many"), 1, limits.FOES, default=1)
TYPED_FOE = "typed"  # the key of an entry that was filled in for one fight


@dataclass(frozen=True)
class FoeEditor:
    """The form that corrects one foe."""

    form: Form
    live: Sequence[Number]  # those of its boxes whose figures play may change while it is open
    save: Callable[[Answer, list[int]], Text]  # gets the figures of `live`, and returns the report's title


class Foes(ABC, Generic[C, E]):
    """How a game adds and edits foes. A foe is a copy of its entry's figures, so a fight outlives the entry."""

    kind: type[E]
    form: Form  # for a foe that is in no catalogue; it may include `HOW_MANY`

    def form_for(self, ctx: Context) -> Form:
        """Return `form`. A game whose form lists entries overrides this in place of setting it."""
        return self.form

    @abstractmethod
    def read(self, ctx: Context, answer: Answer) -> E:
        """Turn the answers to `form` into an entry with the key `TYPED_FOE`."""

    @abstractmethod
    def names(self, fight: C) -> Iterable[str]:
        """Return the names of the foes in the fight."""

    @abstractmethod
    def place(self, ctx: Context, fight: C, entry: E, names: Sequence[str]) -> None:
        """Put in one foe for each name, and `ctx.tell` the table what it may know."""

    def editable(self, fight: C) -> Iterable[Named[str]]:
        """Return the key and the name of each foe that `editor` takes."""
        return ()

    @abstractmethod
    def editor(self, ctx: Context, fight: C, key: str) -> FoeEditor:
        """Return the form that corrects a foe, or refuse if that foe is gone."""

    def hides_figures(self, ctx: Context) -> bool:
        """Say whether players who look up a shipped foe get only its name and its text."""
        return ctx.table.gm is not None

    def spawn(self, ctx: Context, fight: C, entry: E, count: int) -> None:
        name = plain(entry.name, ctx.table.language)
        if len(list(self.names(fight))) + count > limits.FOES:
            raise refuse("too-many-foes", most=limits.FOES)
        self.place(ctx, fight, entry, _numbered(name, count, self._names_taken(ctx, fight)))

    def _names_taken(self, ctx: Context, fight: C) -> list[str]:
        """List the names of foes and characters. No two may be alike, or a target's name could mean either."""
        return [*self.names(fight), *(sheet.name for sheet in ctx.all(Sheet))]

    def edit(self, ctx: Context, fight: C, answer: Answer, handler: Handler[C], *, quietly: bool = False) -> Reply:
        """Open the form of the foe chosen, or take its answers. `handler` is the one that calls this."""
        key = subject_of(answer)
        editor = self.editor(ctx, fight, key)
        if answer.fields is None:
            return handler.form(editor.form, fight, remembering(key, editor.live))
        stamp, before = fight.stamp, self._names_taken(ctx, fight)
        title = editor.save(answer, read_edits(answer, editor.live))
        after = self._names_taken(ctx, fight)
        for name in Counter(after) - Counter(before):
            if sum(is_called(name, each) for each in after) > 1:
                raise refuse("combat-edit.name-taken", name=name)
        if not quietly:
            return fight.report(ctx, title)
        if fight.stamp != stamp or ctx.has_asked or not ctx.find(Combat, fight.id):
            return fight.report(ctx, T("combat-edit.goes-on"))  # a turn has passed, which the table must see
        ctx.leave_unannounced()
        ctx.tell(T("combat-edit"))
        return Reply([ctx.told_card(title)], private=True)


def _numbered(name: str, count: int, taken: Sequence[str]) -> list[str]:
    """Return `count` names for new foes, numbered where one would repeat."""
    used = {fold(each) or each for each in taken}
    repeats = (fold(name) or name) in used
    if count == 1 and not repeats:
        return [name]
    first = 2 if repeats else 1
    numbered = (f"{name[: limits.NAME - 3]} {n}" for n in range(first, first + len(taken) + count))
    return [each for each in numbered if fold(each) not in used][:count]


class Vital(NamedTuple):
    """A figure that play wears down."""

    key: str
    label: Text
    full: int
    fatal: bool = True  # at 0 the NPC has fallen
    regained_in: int = 0  # minutes of game time for each point; with 0, only the narrator gives it back


@dataclass
class Npc(Generic[E]):
    """A foe's entry as it stands at this table."""

    entry: E
    name: str
    left: dict[str, int] = field(default_factory=dict)  # of each vital
    fighter: int | None = None  # its key in the fight under way
    known: bool = False  # the table knows its name
    in_view: bool = False  # and its figures


class NpcRoll(NamedTuple):
    """An NPC's roll, as the narrator sees it and as the table does while its figures are hidden."""

    whole: Card
    outline: Card  # with no figure


class NpcRules(ABC, Generic[C, E]):
    """How a game keeps an NPC's wounds between fights, and rolls for it."""

    @abstractmethod
    def vitals(self, entry: E) -> Sequence[Vital]: ...

    @abstractmethod
    def newest(self, fight: C) -> int:
        """Return the key of the foe that came in last."""

    @abstractmethod
    def left_in(self, fight: C, key: int) -> dict[str, int]:
        """Return what a fighter has left of each vital. An imported record's key may name no fighter."""

    @abstractmethod
    def resume(self, ctx: Context, fight: C, key: int, left: dict[str, int]) -> None:
        """Give a fighter that has just come in the wounds that it had."""

    @abstractmethod
    def checks(self, ctx: Context, entry: E) -> Sequence[Named[str]]:
        """Return the checks that `/roll` takes by name for this NPC."""

    @abstractmethod
    def roll(self, ctx: Context, npc: Npc[E], call: CheckRequest) -> NpcRoll: ...

    def vocabulary(self, check: str) -> Vocabulary:
        return Vocabulary()

    def shows_figures(self, entry: E) -> bool:
        """Say whether the entry puts its figures in view, even at a table that hides those of foes."""
        return False
