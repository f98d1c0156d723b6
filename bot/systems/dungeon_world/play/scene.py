"""The fight under way, if there is one, as any action sees it."""

from collections.abc import Iterable

from bot.core.play import table_rule
from bot.core.state import Context
from bot.core.ui import Reply, Text
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.modifiers import Quarry
from bot.systems.dungeon_world.model.sheet import Character


def standing(ctx: Context) -> list[Foe]:
    fight = ctx.first(Fight)
    return fight.standing if fight else []


def hidden(ctx: Context) -> bool:
    """Whether monsters' figures are the GM's secret."""
    return ctx.table.gm is not None and table_rule(ctx, terms.GAME, "monsters") == "hidden"


def report(ctx: Context, title: Text, sheet: Character | None = None) -> Reply:
    """What was told, with the tracker below it if there is a fight."""
    fight = ctx.first(Fight)
    if fight and ctx.has_told:
        return fight.report(ctx, title, sheet)
    return ctx.told_reply(title, sheet)


def foe_qualifier(foe: Foe) -> str:
    """How a check names its target."""
    return f"foe{foe.id}"


def quarries(ctx: Context, foes: Iterable[int | None]) -> list[Quarry]:
    """Those of the monsters that still stand, as a modifier knows them."""
    fight = ctx.first(Fight)
    if fight is None:
        return []
    return [Quarry(fight=fight.id, foe=foe.id) for foe in map(fight.foe, foes) if foe]


def quarry(ctx: Context, foe: int | None) -> Quarry | None:
    return next(iter(quarries(ctx, [foe])), None)
