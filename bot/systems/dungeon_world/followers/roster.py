"""Followers join, change Mentor and leave."""

from bot.core import seats
from bot.core.context import Context
from bot.core.names import Named, exactly, match
from bot.core.refusal import refuse
from bot.core.reply import Reply
from bot.core.text import T, Text
from bot.systems.dungeon_world import labels, party
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.parts import next_id
from bot.systems.dungeon_world.model.sheet import MOST_FOLLOWERS, Character
from bot.systems.dungeon_world.party import About, Change, Member
from bot.systems.dungeon_world.tables import TABLES, FollowerClass


def everyone(ctx: Context) -> list[Member]:
    return [member for member in party.members(ctx) if member.follower]


def look_up(ctx: Context, name: str | None) -> tuple[Member, Follower]:
    """With no name, the only one there is."""
    found = everyone(ctx)
    if not found:
        raise refuse("dw-follower.none")
    named = [Named(member, member.name) for member in found]
    member = found[0] if not name and len(found) == 1 else match(name or "", named, "dw-follower.unknown")
    assert member.follower is not None
    return member, member.follower


def mentors(ctx: Context, level: int) -> list[Character]:
    return [sheet for sheet in ctx.all(Character) if sheet.level > level and sheet.state != "dead"]


def _require_mentor(sheet: Character, level: int) -> None:
    sheet.require_alive()
    if sheet.level <= level:
        raise refuse("dw-mentor.too-low", name=sheet.name, level=sheet.level, follower=level)


def _require_room(sheet: Character) -> None:
    if len(sheet.followers) >= MOST_FOLLOWERS:
        raise refuse("dw-follower.too-many", name=sheet.name, most=MOST_FOLLOWERS)


def require_new_name(ctx: Context, name: str, *, but: Follower | None = None) -> None:
    if exactly(name, [Named(None, member.name) for member in party.members(ctx) if member.body is not but]):
        raise refuse("dw-follower.name-taken", name=name)


def standing(member: Member) -> Text:
    mentored = member.follower and member.follower.mentored
    return T("dw-mentor.is" if mentored else "dw-mentor.none", name=member.sheet.name)


class Joining(Change):
    """One who comes from another sheet stays there until this one has taken them, so that they are never lost."""

    KIND = "dungeon_world.joining"

    follower: Follower
    comes_from: str | None = None

    def needed(self, member: Member) -> bool:
        return len(member.sheet.followers) < MOST_FOLLOWERS

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.joins", name=self.follower.name)

    def apply(self, ctx: Context) -> None:
        sheet = party.get(ctx, self.target).sheet
        old = party.find(ctx, self.comes_from) if self.comes_from else None
        if self.comes_from and not (old and old.follower and old.name == self.follower.name):
            ctx.tell(T("sheet-gone"))
            return
        follower = old.follower.model_copy(deep=True) if old and old.follower else self.follower
        follower.id, follower.mentored = next_id(sheet.followers), self.follower.mentored
        sheet.followers.append(follower)
        new = Member(sheet, follower)
        ctx.tell(self.describe(ctx), standing(new))
        if old:
            for decision in ctx.all(About):
                if decision.target == old.ref:
                    decision.target, decision.sheet = new.ref, sheet.id
                    decision.owner = decision.owner and sheet.owner
            Leaving(moved=True).put(ctx, old)


class Leaving(Change):
    KIND = "dungeon_world.leaving"

    moved: bool = False

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.moves" if self.moved else "dw-follower.leaves", name=party.get(ctx, self.target).name)

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        ctx.tell("" if self.moved else self.describe(ctx))
        member.sheet.followers = [each for each in member.sheet.followers if each is not member.follower]
        party.sweep(ctx)


def add(ctx: Context, name: str, kind: FollowerClass, level: int, mentor: str | None) -> Reply:
    ctx.require_narrator()
    require_new_name(ctx, name := labels.read_name(name))
    if mentor:
        _require_mentor(keeper := seats.look_up(ctx, Character, mentor), level)
    else:
        keeper = seats.active(ctx, Character) or min(
            seats.several(ctx, Character, None), key=lambda sheet: len(sheet.followers)
        )
    _require_room(keeper)
    hp = TABLES.followers[kind].hp
    follower = Follower(name=name, follower_class=kind, level=level, base_hp=hp, hp=hp, mentored=bool(mentor))
    Joining(follower=follower).put(ctx, Member(keeper))
    return ctx.recount(T("dw-follower"))


def set_mentor(ctx: Context, member: Member, mentor: Character | None) -> None:
    follower = member.follower
    assert follower is not None
    if mentor:
        _require_mentor(mentor, follower.level)
    if mentor is None or mentor is member.sheet:
        follower.mentored = mentor is not None
        ctx.tell(standing(member))
    else:
        _require_room(mentor)
        Joining(follower=follower.model_copy(update={"mentored": True}), comes_from=member.ref).put(ctx, Member(mentor))
