"""What game time does: first aid pays out, and the fainted come round."""

from collections.abc import Iterator, Sequence

from bot.core.play import Clock, Happening, Span
from bot.core.state import Context
from bot.core.ui import join
from bot.systems.dungeon_world.model.member import household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.healing import changes_with_time, next_stop, pass_minutes


def _advance(ctx: Context, sheets: Sequence[Character], span: Span) -> Iterator[Happening]:
    for member in (member for sheet in sheets for member in household(sheet)):
        now = 0
        while now < span.minutes and changes_with_time(member.body):
            step = next_stop(member.body, span.minutes - now)
            now += step
            if lines := pass_minutes(member.body, step):
                yield Happening(now, member.sheet, join([member.name if member.follower else "", *lines], " · "))


def _running(sheet: Character) -> bool:
    return any(changes_with_time(member.body) for member in household(sheet))


CLOCK = Clock(_running, _advance)
