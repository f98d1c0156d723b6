"""`/macro`: named rolls, kept on a sheet or for a user in one server."""

from typing import Literal

from pydantic import Field

from bot import dice
from bot.core import limits
from bot.core.play import game_of
from bot.core.rolls import leading, read_request, tidy
from bot.core.state import Context, Document, Macro, Sheet, seats
from bot.core.ui import Card, Named, Reply, T, Text, exactly, match, notice, refuse, spellings
from bot.features.rolls.free_rolls import read_formula

Scope = Literal["sheet", "user"]


class UserMacros(Document):
    KIND = "macros"
    ON_RECORD = False

    macros: list[Macro] = Field([], max_length=limits.MACROS)


def holders(ctx: Context, sheet: Sheet | None) -> list[Sheet | UserMacros]:
    """The sheet's macros come first."""
    return [*([sheet] if sheet else []), *ctx.mine(UserMacros)]


def available(ctx: Context, sheet: Sheet | None) -> list[Named[str]]:
    return [Named(macro.what, macro.name) for holder in holders(ctx, sheet) for macro in holder.macros]


def expand(ctx: Context, sheet: Sheet | None, text: str) -> str:
    """Put a macro's text in place of its name. What follows the name, such as `+2`, is kept."""
    macros = available(ctx, sheet)
    if not macros or (found := leading(text, macros)) is None:
        return text
    check = leading(text, game_of(sheet).checks(ctx, sheet)) if sheet else None
    if check and check[1] >= found[1]:
        return text
    what, rest = found[0], text[found[1] :]
    if rest.strip() and (comment := _comment(ctx, sheet, what)) and what.endswith(comment):
        # The macro's own comment moves to the end, so that the `+2` lands on the roll.
        return f"{what.removesuffix(comment).rstrip(' #')}{rest} {'' if ' # ' in rest else '# '}{comment}"
    return what + rest


def _comment(ctx: Context, sheet: Sheet | None, what: str) -> str:
    """Reads the text as `/roll` would, and so refuses what it would."""
    if dice.looks_like_dice(what):
        return read_formula(ctx, sheet, what).comment
    if sheet is None:
        raise refuse("roll-needs-sheet", typed=what[:100])
    return read_request(ctx, sheet, what).comment


def _sheet(ctx: Context, character: str | None) -> Sheet | None:
    return seats.acting(ctx, Sheet, character) if character else seats.active(ctx, Sheet)


def save(ctx: Context, name: str, what: str, scope: Scope | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Sheet, character) if scope == "sheet" else _sheet(ctx, character)
    name, what = " ".join(tidy(name).split()), tidy(what)
    if not name[:1].isalpha() or dice.looks_like_dice(name) or leading(name, [Named("", name)]) != ("", len(name)):
        raise refuse("macro-bad-name", name=name[:100])
    if sheet and exactly(name, game_of(sheet).checks(ctx, sheet)):
        raise refuse("macro-is-check", name=name)
    macro = Macro(name=name, what=what)
    _comment(ctx, sheet, what)
    holder = sheet if sheet and scope != "user" else _own(ctx)
    old = next((each for each in holder.macros if spellings(each.name) == spellings(name)), None)
    holder.macros = [*(each for each in holder.macros if each is not old), macro]
    ctx.tell(T("macro-saved", name=name, what=what, where=_where(holder)))
    if old:
        ctx.tell(T("macro-replaced", what=old.what))
    return _changed(holder, *ctx.take_told())


def _changed(holder: Sheet | UserMacros, *lines: Text) -> Reply:
    """A sheet's macros are on its pages for all to read, so the history may say what changed."""
    return Reply([Card(lines=[*lines])], private=True, record=Card(_where(holder), [*lines]))


def _own(ctx: Context) -> UserMacros:
    if found := ctx.mine(UserMacros):
        return found[0]
    made = ctx.add(UserMacros(owner=ctx.user))
    made.table = None
    return made


def _where(holder: Sheet | UserMacros) -> Text:
    return T("macros-of-sheet", name=holder.name) if isinstance(holder, Sheet) else T("macros-of-user")


def show_all(ctx: Context, character: str | None) -> Reply:
    cards = [
        Card(_where(holder), [macro.line() for macro in holder.macros])
        for holder in holders(ctx, _sheet(ctx, character))
        if holder.macros
    ]
    return Reply(cards, private=True) if cards else notice(T("macros-none"))


def delete(ctx: Context, name: str, character: str | None) -> Reply:
    named = [
        Named((holder, macro), macro.name) for holder in holders(ctx, _sheet(ctx, character)) for macro in holder.macros
    ]
    holder, macro = match(name, named, "macro-unknown")
    holder.macros.remove(macro)
    return _changed(holder, T("macro-deleted", name=macro.name, what=macro.what))
