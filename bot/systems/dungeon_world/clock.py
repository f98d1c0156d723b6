"""What game time does: first aid pays out, and the fainted come round."""

from collections.abc import Iterator, Sequence

from bot.core.play import Clock, Happening, Span
from bot.core.state import Context
from bot.core.ui import Markup, T, Text, join, spaced
from bot.systems.dungeon_world import health
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.party import household


def _waits(body: Body) -> list[int]:
    """Minutes until each thing that is due. Nothing mends while Último aliento is unsettled."""
    waits = [each.next_in for each in body.mending if body.healable]
    return [*waits, body.faint_minutes] if body.faint_minutes else waits


def _pass(body: Body, minutes: int) -> list[Text]:
    """No longer than the shortest wait."""
    lines: list[Text] = []
    if body.faint_minutes:
        body.faint_minutes -= minutes
        if not body.unconscious and body.state == "up":
            lines.append(T("dw-wakes"))
    running = list(body.mending) if body.healable else []
    for mending in running:
        mending.next_in -= minutes
    for mending in running:
        if mending.next_in == 0 and mending in body.mending:
            points = min(mending.points, mending.left)
            mending.left, mending.next_in = mending.left - points, mending.every
            lines.append(spaced(Markup("🩹"), join(health.heal(body, points), " · ")))
            if mending.left == 0 and mending in body.mending:
                lines += health.finish(body, mending)
    return lines


def _advance(ctx: Context, sheets: Sequence[Character], span: Span) -> Iterator[Happening]:
    for member in (member for sheet in sheets for member in household(sheet)):
        now = 0
        while now < span.minutes and (waits := _waits(member.body)):
            step = min(*waits, span.minutes - now)
            now += step
            if lines := _pass(member.body, step):
                yield Happening(now, member.sheet, join([member.name if member.follower else "", *lines], " · "))


def _running(sheet: Character) -> bool:
    return any(_waits(member.body) for member in household(sheet))


CLOCK = Clock(_running, _advance)
