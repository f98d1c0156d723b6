"""Whoever carries things: a character, or a follower who is kept in a character's sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.play import Inventory, game_of
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import Named, T, UnknownName, is_called, match, refuse, without_article


@dataclass(frozen=True)
class Holder:
    """A character or a follower, with their belongings."""

    sheet: Sheet
    follower: str  # its key in the sheet, or "" for the character
    name: str
    inventory: Inventory[Any]

    @classmethod
    def of(cls, ctx: Context, sheet: Sheet) -> "Holder":
        return cls(sheet, "", sheet.name, game_of(sheet).inventory(ctx, sheet))

    @property
    def reference(self) -> str:
        """Return the id that `look_up` takes in place of a name."""
        if self.follower:
            return f"{self.sheet.id}-{self.follower}"
        return self.sheet.id


def followers(ctx: Context, sheets: Sequence[Sheet]) -> list[Holder]:
    found = []
    for sheet in sheets:
        for key, (name, inventory) in game_of(sheet).inventory(ctx, sheet).followers().items():
            found.append(Holder(sheet, key, name, inventory))
    return found


def find(ctx: Context, reference: str) -> Holder | None:
    """Find a holder at this table by its reference."""
    sheets = ctx.all(Sheet)
    everyone = [*(Holder.of(ctx, sheet) for sheet in sheets), *followers(ctx, sheets)]
    return next((each for each in everyone if each.reference == reference), None)


def look_up(ctx: Context, name: str | None) -> Holder:
    """Find a holder by name, or else the caller's active character. A character comes before a follower."""
    if not name or not name.strip():
        return Holder.of(ctx, sheet_lookup.look_up(ctx, Sheet, None))
    sheets = sheet_lookup.reachable(ctx, Sheet)
    named = [Named(each, each.name) for each in followers(ctx, sheets)]
    for each in named:
        if each.value.reference == name:
            return each.value
    namesakes = [each.value for each in named if is_called(name, each.label)]
    if namesakes and not is_called(name, *(sheet.name for sheet in sheets)):
        if len(namesakes) > 1:
            raise refuse("sheet-namesakes", name=name)
        return namesakes[0]
    try:
        return Holder.of(ctx, sheet_lookup.look_up(ctx, Sheet, name))
    except UnknownName:
        characters = [Named(Holder.of(ctx, sheet), sheet.name) for sheet in sheets]
        return match(name, [*characters, *named], "sheet-unknown")


def several(ctx: Context, typed: str) -> list[Holder]:
    """Find each holder of a list such as `Ana, Bruno y Carla`, in which `todos` is the party."""
    sheets = sheet_lookup.reachable(ctx, Sheet)
    names = [sheet.name for sheet in sheets] + [follower.name for follower in followers(ctx, sheets)]
    found = []
    for name in [typed] if is_called(typed, *names) else sheet_lookup.listed_names(typed):  # a name may hold a comma
        if is_called(without_article(name), T("targets-everyone"), T("targets-party")) and not is_called(name, *names):
            found += [Holder.of(ctx, sheet) for sheet in sheet_lookup.party(ctx, Sheet)]
        else:
            found.append(look_up(ctx, name))
    if not found:
        raise refuse("targets-nobody", typed=typed[:100])
    return list({each.reference: each for each in found}.values())


def acting(ctx: Context, name: str | None) -> Holder:
    holder = look_up(ctx, name)
    ctx.act_as(holder.sheet)
    return holder
