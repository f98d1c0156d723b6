"""`/roll` with the name of a random table."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from bot import dice
from bot.core.play import RandomTable, Visibility, game_of
from bot.core.rolls import PendingRoll, hide, leading, read_amount, require_audience, result_line
from bot.core.state import Context, Sheet, seats
from bot.core.ui import (
    Card,
    Filled,
    Named,
    Refusal,
    Reply,
    Suggestion,
    T,
    exactly,
    join,
    plain,
    ranked,
    spaced,
    spellings,
)
from bot.engine.library import Found, Library
from bot.features.rolls import macros, roll_suggestions
from bot.store.database import Connection
from bot.words import fold

SUGGESTED = 10
TITLE = 200  # characters: a longer result goes below its title


def _without_keyword(typed: str) -> str | None:
    """`tabla Encuentros` is a table, even where a check's name starts the same."""
    first, _, rest = typed.strip().partition(" ")
    if fold(first) in spellings(RandomTable.kind_label()):
        return rest.strip()
    return None


def _is_another_roll(ctx: Context, typed: str) -> bool:
    """Dice, macros and checks are told apart without the database, so the library costs them nothing."""
    if dice.looks_like_dice(typed):
        return True
    sheet = seats.active(ctx, Sheet)
    if sheet and leading(typed.strip(), game_of(sheet).checks(ctx, sheet)):
        return True
    return exactly(typed, macros.available(ctx, sheet)) is not None


def roll_or(
    ctx: Context, connection: Connection, typed: str, visibility: Visibility, otherwise: Callable[[], Reply]
) -> Reply | Awaitable[Reply]:
    """The table called `typed`, if the caller may see one."""
    if _is_another_roll(ctx, typed):
        return otherwise()
    return _look_and_roll(Library(ctx, connection), typed, visibility, otherwise)


async def _look_and_roll(library: Library, typed: str, visibility: Visibility, otherwise: Callable[[], Reply]) -> Reply:
    tables = await library.options(typed, [RandomTable])
    whole = exactly(typed, tables)
    name = whole.value.entry.reference if whole else _without_keyword(typed)
    if not name:
        return _or_point_to(ranked(typed, tables), otherwise)
    found = await library.by_name(name, [RandomTable])
    if visibility == "public" and await _is_hidden(library, found):
        visibility = "private"  # with a button to show the result
    assert isinstance(found.entry, RandomTable)
    return _roll(library.ctx, found.entry, visibility)


def _or_point_to(near: Sequence[Named[Found]], otherwise: Callable[[], Reply]) -> Reply:
    """What is no other roll may be a table's name, mistyped."""
    try:
        return otherwise()
    except Refusal as refusal:
        if near:
            names = join(each.value.entry.name for each in near[:SUGGESTED])
            refusal.text = join([refusal.text, T("entry-table.near", names=names)], "\n")
        raise


async def _is_hidden(library: Library, found: Found) -> bool:
    if found.shelf is None or library.ctx.table.gm is None:
        return False
    return await library.as_shown_to_all(found.entry) != found.entry


def _roll(ctx: Context, table: RandomTable, visibility: Visibility) -> Reply:
    require_audience(ctx, visibility)
    result = read_amount(table.formula).amount.roll(ctx)
    outcome = table.result(result.total)
    card = Card(outcome, [join([table.name, result_line(result)], " · ")], author=ctx.caller.name)
    if max(len(outcome.es), len(outcome.en)) > TITLE:
        card.title = table.name
        card.lines.insert(0, outcome)
    if visibility != "public":
        return hide(ctx, PendingRoll.of(card, None, list(result.dice)), visibility, ctx.user)
    return Reply([card])


async def rolls_and_tables(ctx: Context, connection: Connection, typed: str, filled: Filled) -> Iterable[Suggestion]:
    """`/roll`'s suggestions, with the tables that fit."""
    rolls = list(await roll_suggestions.rolls(ctx, connection, typed, filled))
    if dice.looks_like_dice(typed):
        return rolls
    name = _without_keyword(typed)
    text = typed if name is None else name
    options: list[Named[Found]] = await Library(ctx, connection).options(text, [RandomTable])
    labels = [spaced(T("entry-table"), each.value.entry.name) for each in ranked(text, options)[:SUGGESTED]]
    tables = [Suggestion(plain(label, ctx.caller.language)) for label in labels]
    return [*rolls, *tables] if name is None else [*tables, *rolls]
