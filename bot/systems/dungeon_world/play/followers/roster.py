"""Followers join and leave."""

from bot.core.state import Context, Document, seats
from bot.core.ui import Named, Reply, T, Text, exactly, match, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FollowerClass
from bot.systems.dungeon_world.model.figures import next_id
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import MOST_FOLLOWERS, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.party import MemberEffect


class Waiting(Document):
    """A follower who is in no sheet, and whose name is still taken."""

    follower: Follower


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


def require_mentor(sheet: Character, level: int) -> None:
    sheet.require_alive()
    if sheet.level <= level:
        raise refuse("dw-mentor.too-low", name=sheet.name, level=sheet.level, follower=level)


def has_room(sheet: Character) -> bool:
    return len(sheet.followers) < MOST_FOLLOWERS


def require_room(sheet: Character) -> None:
    if not has_room(sheet):
        raise refuse("dw-follower.too-many", name=sheet.name, most=MOST_FOLLOWERS)


def require_new_name(ctx: Context, name: str, *, but: Follower | None = None) -> None:
    bodies = [*(member.body for member in party.members(ctx)), *(each.follower for each in ctx.all(Waiting))]
    if exactly(name, [Named(None, body.name) for body in bodies if body is not but]):
        raise refuse("dw-follower.name-taken", name=name)


def standing(member: Member) -> Text:
    mentored = member.follower and member.follower.mentored
    if member.follower and member.follower.cost and not mentored:
        return T("dw-hire.serves", name=member.sheet.name)
    return T("dw-mentor.is" if mentored else "dw-mentor.none", name=member.sheet.name)


def admit(ctx: Context, sheet: Character, follower: Follower) -> Member:
    follower.id = next_id(sheet.followers)
    sheet.followers.append(follower)
    member = Member(sheet, follower)
    ctx.tell(T("dw-hire.joins" if follower.cost else "dw-follower.joins", name=follower.name), standing(member))
    return member


class Joining(MemberEffect):
    KIND = "dungeon_world.joining"

    follower: Follower

    def needed(self, member: Member) -> bool:
        return has_room(member.sheet)

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.joins", name=self.follower.name)

    def apply(self, ctx: Context) -> None:
        admit(ctx, party.get(ctx, self.target).sheet, self.follower)


class Leaving(MemberEffect):
    KIND = "dungeon_world.leaving"

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.leaves", name=party.get(ctx, self.target).name)

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        ctx.tell(self.describe(ctx))
        member.sheet.followers = [each for each in member.sheet.followers if each is not member.follower]
        party.sweep(ctx)


def usual_keeper(ctx: Context) -> Character:
    """The caller's own character, or else the one with fewest followers."""
    if own := seats.active(ctx, Character):
        return own
    return min(seats.several(ctx, Character, None), key=lambda sheet: len(sheet.followers))


def add(ctx: Context, name: str, kind: FollowerClass, level: int, mentor: str | None) -> Reply:
    ctx.require_narrator()
    name = labels.read_name(name)
    require_new_name(ctx, name)
    if mentor:
        keeper = seats.look_up(ctx, Character, mentor)
        require_mentor(keeper, level)
    else:
        keeper = usual_keeper(ctx)
    require_room(keeper)
    hp = TABLES.followers[kind].hp
    follower = Follower(name=name, follower_class=kind, level=level, base_hp=hp, hp=hp, mentored=bool(mentor))
    Joining(follower=follower).put(ctx, Member(keeper))
    return ctx.told_reply(T("dw-follower"))
