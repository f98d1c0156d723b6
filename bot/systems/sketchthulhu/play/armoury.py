"""The weapons that a menu offers an investigator."""

from collections.abc import Sequence

from bot.core.state import Context
from bot.systems.sketchthulhu.content import Weapon


def weapons_on_offer(ctx: Context, held: Sequence[Weapon], most: int) -> dict[str, Weapon]:
    """By key. Those `held` are always among them, as they are, even if their entries are gone."""
    kept = {weapon.key: weapon for weapon in held}
    room = most - len(kept)
    offered = {}
    for weapon in ctx.catalogue(Weapon):
        if weapon.key in kept:
            offered[weapon.key] = weapon
        elif weapon.carried and room > 0:
            offered[weapon.key] = weapon
            room -= 1
    return offered | kept
