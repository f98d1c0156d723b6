"""`/sheet item`."""

from typing import Literal

from bot.core.play import game_of
from bot.core.state import Context, Sheet, clean_name, seats
from bot.core.ui import Reply, T, refuse


def item(
    ctx: Context, verb: Literal["add", "remove", "use", "edit"], name: str, quantity: int, character: str | None
) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    name = " ".join(name.split())
    if not name:
        raise refuse("form-empty", label=T("field-name"))
    inventory = game_of(sheet).inventory(ctx, sheet)
    if verb == "add":
        return inventory.add(clean_name(name), quantity)
    if verb == "remove":
        return inventory.remove(name, quantity)
    if verb == "use":
        return inventory.use(name)
    return inventory.edit(name)
