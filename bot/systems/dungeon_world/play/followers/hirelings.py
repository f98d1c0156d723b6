"""Hirelings: followers with a cost, whose points are shared between skills and loyalty."""

import re

from bot.core.state import Context, seats
from bot.core.ui import Answer, Form, MenuItem, Named, Reply, T, TextBox, join, match, refuse, spaced, whole
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FollowerClass, HirelingCost, Settlement
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.followers import roster

COST = TextBox("cost", T("dw-hire.cost"), T("dw-hire.cost-example"), required=False)
SKILLS = TextBox("skills", T("dw-hire.other-skills"), T("dw-hire.skills-example"), required=False, most=200)

_NAME = r"[^\W\d_]+"
_RANK = r"[+-]?\d+"
_AND = re.compile(r"\b(?:y|and)\b", re.IGNORECASE)


def read_skills(typed: str) -> dict[FollowerClass, int]:
    """`Luchador 2, Rastreador 1`, in the order typed."""
    text = _AND.sub(",", typed)
    names, ranks = re.findall(_NAME, text), re.findall(_RANK, text)
    if len(names) != len(ranks):
        raise refuse("dw-hire.unreadable", typed=typed[:100])
    known = [Named(skill, T(f"dw-hireling-{skill}")) for skill in TABLES.followers]
    skills = {}
    for name, rank in zip(names, ranks, strict=True):
        skill = match(name, known, "dw-hire.unknown-skill")
        if skill in skills:
            raise refuse("dw-hire.twice", skill=T(f"dw-hireling-{skill}"))
        skills[skill] = whole(rank, T(f"dw-hireling-{skill}"), 1, TOP_LEVEL)
    return skills


def hire(
    ctx: Context, name: str, typed: str, cost: HirelingCost, origin: Settlement, loyalty: int, employer: str | None
) -> Reply:
    ctx.require_narrator()
    name = labels.read_name(name)
    roster.require_new_name(ctx, name)
    skills = read_skills(typed)
    if not skills:
        raise refuse("dw-hire.unreadable", typed=typed[:100])
    least, most = TABLES.hireling_points[origin]
    points = sum(skills.values()) + loyalty
    if not least <= points <= most:
        raise refuse("dw-hire.budget", least=least, most=most, points=points)
    keeper = seats.look_up(ctx, Character, employer) if employer else roster.usual_keeper(ctx)
    keeper.require_alive()
    roster.require_room(keeper)

    main = max(skills, key=lambda skill: skills[skill])
    rank, hp = skills.pop(main), TABLES.followers[main].hp
    hireling = Follower(name=name, follower_class=main, level=rank, base_hp=hp, hp=hp, skills=skills, cost=cost)
    hireling.loyalty = loyalty
    roster.Joining(follower=hireling).put(ctx, Member(keeper))
    if rank > keeper.level:
        ctx.tell(T("dw-hire.above", name=keeper.name, rank=rank))
    return ctx.told_reply(T("dw-hire"))


def terms_form(follower: Follower) -> Form:
    skills = join(spaced(T(f"dw-hireling-{skill}"), rank) for skill, rank in follower.skills.items())
    return Form(follower.name, [COST.showing(labels.hireling_cost(follower.cost or "")), SKILLS.showing(skills)])


def set_terms(follower: Follower, answer: Answer) -> None:
    follower.skills = read_skills(SKILLS.read(answer))
    if follower.follower_class in follower.skills:
        follower.set_rank = follower.skills.pop(follower.follower_class)
    follower.cost = labels.id_or_words(COST.read(answer), labels.COSTS, labels.hireling_cost) or None
    if follower.cost is None:
        follower.unpaid = False


def treatments(follower: Follower) -> list[MenuItem]:
    payment = "pay" if follower.unpaid else "owe"
    return [MenuItem(key, T(f"dw-hire.{key}")) for key in (payment, "kindness", "disrespect")]


def treat(follower: Follower, treatment: str) -> None:
    if treatment in ("pay", "owe"):
        follower.unpaid = treatment == "owe"
    elif treatment == "kindness":
        follower.mood = min(1, follower.mood + 1)
    elif treatment == "disrespect":
        follower.mood = max(-1, follower.mood - 1)
