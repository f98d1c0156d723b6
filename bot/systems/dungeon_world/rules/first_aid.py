"""The arithmetic of Primeros Auxilios."""

from collections.abc import Sequence

from bot.core.ui import T, Text
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.body import MOST_TREATMENTS, Body
from bot.systems.dungeon_world.model.injuries import Mending
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character


def untreatable(healer: Character, member: Member) -> Text | None:
    """The cause, if this healer cannot treat them."""
    body = member.body
    causes = {
        "oneself": body is healer,
        "dying": body.state == "dying",
        "gone": not body.healable,
        "unhurt": body.hp >= body.max_hp,
        "treated": body.treated,
        "tried": any((each.name, each.injury) == (body.name, body.injury) for each in healer.attempts),
        "full": len(body.mending) >= MOST_TREATMENTS,
    }
    return next((T(f"dw-untreatable.{cause}", name=body.name) for cause, holds in causes.items() if holds), None)


def wound_heals(member: Member) -> int:
    return -(-member.body.max_hp * TABLES.first_aid.wound_heals_percent // 100)


def can_take_wound(member: Member) -> bool:
    return len(member.body.wounds) < MOST_TREATMENTS


def mending_of(injury: int, faces: Sequence[int], benefits: Sequence[str], side_effects: Sequence[str]) -> Mending:
    every = TABLES.first_aid.minutes
    if "slow" in side_effects:
        every *= 2
    every //= 2 ** benefits.count("faster")
    left = sum(faces) + benefits.count("more")
    return Mending(injury=injury, left=left, points=len(faces), every=every, next_in=every)


def faint_minutes(face: int, constitution: int) -> int:
    return max(1, face - constitution)


def awaits_treatment(body: Body, injury: int) -> bool:
    return body.healable and body.hp < body.max_hp and not body.treated and body.injury == injury
