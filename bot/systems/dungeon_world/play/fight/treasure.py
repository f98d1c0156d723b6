"""What a monster has hoarded. Only the GM reads it, since its dice would give the monster's away."""

import re
from collections.abc import Collection

from bot.core.state import Context
from bot.core.ui import Card, Markup, Reply, T, Text, Words, bold, join, refuse, spaced
from bot.systems.dungeon_world.content.gm_tables import TreasureRow, treasure_table
from bot.systems.dungeon_world.play import rolling

EXTRA_DIE = "+1d4"  # for a lord over others, and again for one that is ancient


def _filled_in(ctx: Context, row: TreasureRow) -> Words:
    totals = [rolling.roll(ctx, formula)[0].total for formula in row.dice]
    return Words(row.text.es.format(*totals), row.text.en.format(*totals))


def roll_treasure(ctx: Context, name: Text, damage: str | None, tags: Collection[str], extra_dice: int = 0) -> Reply:
    die = re.search(r"d(\d+)", damage or "", re.IGNORECASE)
    if die is None:
        raise refuse("dw-treasure.no-die", name=name)
    formula = f"b[2d{die[1]}]" if "hoarder" in tags else f"d{die[1]}"
    formula += EXTRA_DIE * extra_dice
    table = treasure_table()
    lines: list[Text] = []
    again = True
    while again:
        result, shown = rolling.roll(ctx, formula)
        row = table.rows[min(result.total, len(table.rows)) - 1]
        lines += [spaced(Markup("💰"), bold(_filled_in(ctx, row))), spaced(shown, "=", result.total)]
        again = row.again
    lines += [spaced(Markup("▸"), extra) for tag, extra in table.extras.items() if tag in tags]
    return Reply([Card(join([T("dw-treasure"), name], " · "), lines)], private=True)
