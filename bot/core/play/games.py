"""What a game gives the shared commands, and the list of games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from bot.core.content import Catalogues
from bot.core.play.checks import Check, CheckRequest, Vocabulary
from bot.core.play.combat import Combat
from bot.core.play.drafts import Draft
from bot.core.play.fields import NumberField, TextField
from bot.core.play.foes import Foes, NpcRules
from bot.core.play.gamebook_rules import GamebookRules
from bot.core.play.inventory import Inventory
from bot.core.play.transcripts import Transcript
from bot.core.state import Context, Sheet, require_served
from bot.core.ui import Button, Card, Control, Named, Number, Paper, Reply, Text, refuse
from bot.served import SWITCHED_OFF

S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True)
class Span:
    """A stretch of game time."""

    minutes: int
    calm: bool = True  # the narrator says whether the days were quiet ones


class Happening(NamedTuple):
    """Something that time did to a character."""

    minute: int  # into the span
    sheet: Sheet
    text: Text


@dataclass(frozen=True)
class Clock(Generic[S]):
    """What game time does to a table's sheets. A long span must do the same as that span in pieces."""

    running: Callable[[S], bool]  # whether time would change it at all
    advance: Callable[[Context, Sequence[S], Span], Iterable[Happening]]  # in the order that they happen
    warning: Callable[[S, Span], Text | None] = lambda sheet, span: None  # asked before the time passes


@dataclass(frozen=True)
class Spendable:
    """Points other than luck that a player may put into a roll. They go in `CheckRequest.figures`, under `box.id`."""

    name: Text  # as typed in a roll: `+2 de Crédito`
    button: Text  # opens a form for them, when a roll is requested
    box: Number


class Topic(NamedTuple):
    """A page that `/help` can find."""

    key: str
    label: Text
    card: Callable[[], Card]


# Reads the game's own notation at a place in a typed check, into the request. Returns where it ends, if it is there.
ReadFigures: TypeAlias = Callable[[str, int, CheckRequest], int | None]


@dataclass(frozen=True, kw_only=True)
class GameSystem(Generic[S]):
    """Everything that the shared commands need from one game."""

    id: str  # its name is the message `game-<id>`
    sheet: type[S]
    draft: type[Draft]
    combat: type[Combat]

    pages: Callable[[Context, S], list[Card]]
    buttons: Callable[[Context, S], list[Control]]  # four rows at most: page buttons take the fifth
    summary: Callable[[S], list[Text]]  # what the character is, then vital figures and conditions
    fields: Callable[[Context, S], Sequence[NumberField | TextField]]
    inventory: Callable[[Context, S], Inventory[Any]]
    foes: Foes[Any, Any]
    npcs: NpcRules[Any, Any] | None = None  # with none, no foe outlasts its fight

    checks: Callable[[Context, S], Sequence[Named[str]]]  # what `/roll` takes by name, with ids of up to 40 characters
    prepare: Callable[[Context, S, CheckRequest], Check]  # changes nothing and rolls nothing; may refuse
    values: Callable[[S], Sequence[Named[int]]]  # names that a formula can use
    owed: Callable[[Context, S], Sequence[Button]] = lambda ctx, sheet: ()  # picks that no open question stands for
    left_out: Callable[[S], Sequence[Text]] = lambda sheet: ()  # bonuses that wait for a check, which a formula skips
    vocabulary: Callable[[Context, S, str], Vocabulary] = lambda ctx, sheet, check: Vocabulary()  # after a check's name
    # A check typed again with figures in place of the hidden entry that it names, or "" if it names none.
    spelt_out: Callable[[Context, CheckRequest], str] = lambda ctx, call: ""
    damage: Callable[[Context, S, str], Reply] | None = None  # deals it, with any typed dice added: `/roll damage`
    plain_roll: str = ""  # the dice that a value is added to when it is rolled by itself
    luck: Callable[[S], int] | None = None  # the most that one roll can spend now; None if the game spends none
    spendables: Sequence[Spendable] = ()  # what else a roll can spend
    read_figures: ReadFigures | None = None

    topics: Callable[[Catalogues], Sequence[Topic]] = lambda _: ()  # what `/help` finds besides the game's rules
    # A check that needs no character: its card and its dice, or None if the words typed do not name one.
    sheetless: Callable[[Context, str], tuple[Card, list[tuple[int, int]]] | None] = lambda ctx, typed: None

    paper: Callable[[Context, S], Paper] | None = None  # its printed sheet's boxes; with none, those of `fields`
    transcript: type[Transcript[S]] | None = None  # with none, a sheet cannot be imported from text
    clock: Clock[S] | None = None
    gamebook: GamebookRules[S, Any] | None = None  # with none, no book can be played in this game
    rules: Mapping[str, Sequence[str]] = field(default_factory=dict)  # table rules and their values, default first

    def all_fields(self, ctx: Context, sheet: S) -> list[NumberField | TextField]:
        """Return the game's fields, and then one for each of the sheet's counters."""
        counters = [NumberField(each.label, each.value, each.set, 0, each.top, clamps=True) for each in sheet.counters]
        return [*self.fields(ctx, sheet), *counters]

    def all_values(self, sheet: S) -> list[Named[int]]:
        """Return the names that a formula can use: the game's, and then the sheet's counters."""
        return [*self.values(sheet), *(Named(each.value, each.label) for each in sheet.counters)]

    def spends_in(self, call: CheckRequest) -> bool:
        return bool(call.luck) or any(call.spent(each.box.id) for each in self.spendables)


class _Games(dict[str, GameSystem[Any]]):
    """The games that are served. Asking for one that is switched off, as a stored book may, gives a refusal."""

    def __missing__(self, game: str) -> GameSystem[Any]:
        require_served(game)
        raise KeyError(game)


GAMES = _Games()


def register(game: GameSystem[Any]) -> None:
    if game.id not in SWITCHED_OFF:  # `/privacy` imports such a game, only to read its data
        GAMES[game.id] = game


def game_of(sheet: S) -> GameSystem[S]:
    return GAMES[sheet.GAME]


def table_game(ctx: Context) -> GameSystem[Sheet]:
    if ctx.table.system is None or ctx.table.system not in GAMES:
        raise refuse("table-no-game")
    return GAMES[ctx.table.system]


def table_rule(ctx: Context, game: str, rule: str) -> str:
    return ctx.table.rules.get(f"{game}.{rule}", GAMES[game].rules[rule][0])
