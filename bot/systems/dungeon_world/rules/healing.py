"""Regaining PG, and what time does to a body. The first line returned is the change itself."""

from bot.core.ui import Markup, T, Text, change, join, refuse, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import FIGURE
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.injuries import Mending
from bot.systems.dungeon_world.model.member import Member


def set_hp(body: Body, hp: int) -> Text:
    line = change(T("dw-hp"), body.hp, hp)
    body.hp = hp
    return line


def require_healable(member: Member) -> None:
    if member.body.state == "dying":
        raise refuse("dw-follower-fate-first" if member.follower else "dw-last-breath-first", name=member.name)
    if not member.body.healable:
        raise refuse("dw-is-dead" if member.body.state == "dead" else "dw-is-doomed", name=member.name)


def heal(body: Body, amount: int) -> list[Text]:
    lines = [set_hp(body, min(body.max_hp, body.hp + amount))]
    if amount > 0:
        body.treated = True
        if body.state != "up":
            body.state = "up"
            lines.append("" if body.unconscious else T("dw-wakes"))
        if isinstance(body, Follower):
            body.rank_spent = 0
    return lines + whole_again(body)


def whole_again(body: Body) -> list[Text]:
    """At full PG nothing is left to mend or to study."""
    if body.hp < body.max_hp:
        return []
    body.studied_by = []
    return [line for mending in list(body.mending) for line in finish_mending(body, mending)]


def finish_mending(body: Body, mending: Mending) -> list[Text]:
    body.mending.remove(mending)
    lines: list[Text] = [T("dw-mended")]
    if mending.penalty:
        lines.append(T("dw-mended.penalty", stat=labels.stat(mending.penalty)))
    if mending.scar == "visible":
        body.visible_scars = min(FIGURE, body.visible_scars + 1)
    elif mending.scar:
        body.hidden_scars = min(FIGURE, body.hidden_scars + 1)
    return [*lines, T(f"dw-mended.{mending.scar}") if mending.scar else ""]


def waits_of(body: Body) -> list[int]:
    """Minutes until each thing that is due. Nothing mends while Último aliento is unsettled."""
    waits = []
    if body.healable:
        waits += [each.next_in for each in body.mending]
    if body.faint_minutes:
        waits.append(body.faint_minutes)
    return waits


def pass_minutes(body: Body, minutes: int) -> list[Text]:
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
            lines.append(spaced(Markup("🩹"), join(heal(body, points), " · ")))
            if mending.left == 0 and mending in body.mending:
                lines += finish_mending(body, mending)
    return lines
