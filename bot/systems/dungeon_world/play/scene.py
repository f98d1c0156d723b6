"""The fight under way, if there is one, as any action sees it."""

from bot.core.play import table_rule
from bot.core.state import Context
from bot.core.ui import Reply, Text
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.model.fight import Fight, Foe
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
