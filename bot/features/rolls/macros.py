"""`/macro`: named rolls, kept on a sheet, for a user in one server, or for a whole table."""

from contextlib import suppress
from typing import Literal

from pydantic import Field

from bot import dice
from bot.core import limits
from bot.core.play import game_of
from bot.core.rolls import is_formula, leading, read_formula, read_request, tidy
from bot.core.state import Context, Document, Macro, Policy, Sheet, sheet_lookup
from bot.core.ui import Card, Named, Refusal, Reply, T, Text, exactly, match, notice, refuse, spellings
from bot.features.rolls import random_tables
from bot.features.rolls.macro_expansion import Expansion

Scope = Literal["sheet", "user", "table"]


class UserMacros(Document):
    """The macros that one user has at every table of a server."""

    KIND = "macros"
    OWN_WORDS = True
    POLICY = Policy.OFF_RECORD

    macros: list[Macro] = Field([], max_length=limits.MACROS)


class TableMacros(Document):
    """The macros that everyone at a table can use."""

    KIND = "table.macros"
    OWN_WORDS = True

    macros: list[Macro] = Field([], max_length=limits.MACROS)


Holder = Sheet | UserMacros | TableMacros


def holders(ctx: Context, sheet: Sheet | None) -> list[Holder]:
    """Return where the caller's macros are kept, the sheet first and the table last."""
    return [*([sheet] if sheet else []), *ctx.mine(UserMacros), *ctx.all(TableMacros)]


def available(ctx: Context, sheet: Sheet | None) -> list[Named[str]]:
    return [Named(macro.what, macro.name) for holder in holders(ctx, sheet) for macro in holder.macros]


def expand(ctx: Context, sheet: Sheet | None, text: str) -> str:
    """Put each macro's text in place of its name. What follows the name, such as `+2`, is kept."""
    macros = available(ctx, sheet)
    if not macros:
        return text
    return Expansion(ctx, sheet, macros).of(text)


def table_in(ctx: Context, sheet: Sheet | None, typed: str) -> random_tables.TableRoll | None:
    """Return the roll on a random table that a text asks for, by the table's name or by a macro's."""
    return random_tables.asked(ctx, sheet, typed[: limits.WHAT], available(ctx, sheet))


def _require_rollable(ctx: Context, sheet: Sheet | None, macro: Macro) -> None:
    """Refuse a macro that `/roll` would refuse, or that has the name of a check."""
    if sheet and exactly(macro.name, game_of(sheet).checks(ctx, sheet)):
        raise refuse("macro-is-check", name=macro.name)
    if random_tables.asked(ctx, sheet, macro.what):
        return
    macros = [Named(macro.what, macro.name), *available(ctx, sheet)]
    what = Expansion(ctx, sheet, macros).of(macro.name)
    if is_formula(ctx, sheet, what):
        read_formula(ctx, sheet, what)
    elif sheet is None:
        raise refuse("roll-needs-sheet", typed=what[:100])
    else:
        read_request(ctx, sheet, what)


def _require_rollable_by_someone(ctx: Context, macro: Macro) -> None:
    """Refuse a table's macro that no character there could roll."""
    sheets = ctx.all(Sheet)
    for sheet in sheets[:-1]:
        with suppress(Refusal):
            _require_rollable(ctx, sheet, macro)
            return
    _require_rollable(ctx, sheets[-1] if sheets else None, macro)


def _sheet(ctx: Context, character: str | None) -> Sheet | None:
    return sheet_lookup.acting(ctx, Sheet, character) if character else sheet_lookup.active(ctx, Sheet)


def save(ctx: Context, name: str, what: str, scope: Scope | None, character: str | None) -> Reply:
    sheet = sheet_lookup.acting(ctx, Sheet, character) if scope == "sheet" else _sheet(ctx, character)
    name, what = " ".join(tidy(name).split()), tidy(what)
    if not name[:1].isalpha() or dice.looks_like_dice(name) or leading(name, [Named("", name)]) != ("", len(name)):
        raise refuse("macro-bad-name", name=name[:100])
    macro = Macro(name=name, what=what)
    holder: Holder
    if scope == "table":
        ctx.require_narrator()
        _require_rollable_by_someone(ctx, macro)
        ctx.open_table()
        holder = ctx.first(TableMacros) or ctx.add(TableMacros())
    else:
        _require_rollable(ctx, sheet, macro)
        holder = sheet if sheet and scope != "user" else _own(ctx)
    asked = None if isinstance(holder, UserMacros) else random_tables.asked(ctx, sheet, what)
    if asked and ctx.library.is_hidden(asked.table):
        raise refuse("entry-table.hidden-macro", name=asked.table.name)
    old = next((each for each in holder.macros if spellings(each.name) == spellings(name)), None)
    holder.macros = [*(each for each in holder.macros if each is not old), macro]
    ctx.tell(T("macro-saved", name=name, what=what, where=_where(holder)))
    if old:
        ctx.tell(T("macro-replaced", what=old.what))
    return _changed(holder, *ctx.take_told())


def _changed(holder: Holder, *lines: Text) -> Reply:
    """Reply in private, but put the change on record, since anyone may read a sheet's or a table's macros."""
    return Reply([Card(lines=[*lines])], private=True, record=Card(_where(holder), [*lines]))


def _own(ctx: Context) -> UserMacros:
    if found := ctx.mine(UserMacros):
        return found[0]
    made = ctx.add(UserMacros(owner=ctx.user))
    made.table = None
    return made


def _where(holder: Holder) -> Text:
    if isinstance(holder, Sheet):
        return T("macros-of-sheet", name=holder.name)
    if isinstance(holder, TableMacros):
        return T("macros-of-table")
    return T("macros-of-user")


def show_all(ctx: Context, character: str | None) -> Reply:
    kept = holders(ctx, _sheet(ctx, character))
    cards = [Card(_where(holder), [macro.line() for macro in holder.macros]) for holder in kept if holder.macros]
    return Reply(cards, private=True) if cards else notice(T("macros-none"))


def delete(ctx: Context, name: str, character: str | None) -> Reply:
    kept = holders(ctx, _sheet(ctx, character))
    named = [Named((holder, macro), macro.name) for holder in kept for macro in holder.macros]
    holder, macro = match(name, named, "macro-unknown")
    if isinstance(holder, TableMacros):
        ctx.require_narrator()
    holder.macros.remove(macro)
    return _changed(holder, T("macro-deleted", name=macro.name, what=macro.what))
