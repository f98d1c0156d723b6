"""How followers and hirelings join the party, change Mentor and leave."""

import re

from bot.core.play import Decision, Interactive, Who, close_parent, handler
from bot.core.state import Context, Document, sheet_lookup
from bot.core.ui import Answer, Card, Mode, Named, Reply, Style, T, Text, Tone, is_called, match, refuse, whole
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FollowerClass, HirelingCost, Settlement, next_id
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import MOST_FOLLOWERS, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.party import MemberDecision, MemberEffect

_NAME = r"[^\W\d_]+"
_RANK = r"[+-]?\d+"
_AND = re.compile(r"\b(?:y|and)\b", re.IGNORECASE)


class Waiting(Document):
    """A follower who is in no sheet, and whose name is still taken."""

    follower: Follower


def everyone(ctx: Context) -> list[Member]:
    return [member for member in party.members(ctx) if member.follower]


def look_up(ctx: Context, name: str | None) -> tuple[Member, Follower]:
    """Finds a follower by name. With no name, it returns the table's only follower."""
    found = everyone(ctx)
    if not found:
        raise refuse("dw-follower.none")
    named = [Named(member, member.name) for member in found]
    member = found[0] if not name and len(found) == 1 else match(name or "", named, "dw-follower.unknown")
    assert member.follower is not None
    return member, member.follower


def mentors(ctx: Context, level: int) -> list[Character]:
    """Lists the characters who could be Mentor to a follower of that level."""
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
    if is_called(name, *(body.name for body in bodies if body is not but)):
        raise refuse("dw-follower.name-taken", name=name)


def standing(member: Member) -> Text:
    """Says whom the follower serves, or who their Mentor is."""
    mentored = member.follower and member.follower.mentored
    if member.follower and member.follower.cost and not mentored:
        return T("dw-hire.serves", name=member.sheet.name)
    return T("dw-mentor.is" if mentored else "dw-mentor.none", name=member.sheet.name)


def admit(ctx: Context, sheet: Character, follower: Follower) -> Member:
    """Adds the follower to the sheet, and announces it."""
    follower.id = next_id(sheet.followers)
    sheet.followers.append(follower)
    member = Member(sheet, follower)
    ctx.tell(T("dw-hire.joins" if follower.cost else "dw-follower.joins", name=follower.name), standing(member))
    return member


class Joining(MemberEffect):
    """Adds a new follower to a character's sheet."""

    KIND = "dungeon_world.joining"

    follower: Follower

    def needed(self, member: Member) -> bool:
        return has_room(member.sheet)

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.joins", name=self.follower.name)

    def apply(self, ctx: Context) -> None:
        admit(ctx, self.member(ctx).sheet, self.follower)


class Leaving(MemberEffect):
    """Removes a follower from the party."""

    KIND = "dungeon_world.leaving"

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.leaves", name=self.member(ctx).name)

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        ctx.tell(self.describe(ctx))
        member.sheet.followers = [each for each in member.sheet.followers if each is not member.follower]
        party.sweep(ctx)


def usual_keeper(ctx: Context) -> Character:
    """Returns who keeps a follower with no Mentor: the caller's character, or else the one with fewest."""
    if own := sheet_lookup.active(ctx, Character):
        return own
    return min(sheet_lookup.several(ctx, Character, None), key=lambda sheet: len(sheet.followers))


def add(ctx: Context, name: str, kind: FollowerClass, level: int, mentor: str | None) -> Reply:
    """Adds a Seguidor to their Mentor's sheet or, with no Mentor, to that of the `usual_keeper`."""
    ctx.require_narrator()
    party.require_in_use(ctx, "followers")
    name = labels.read_name(name)
    require_new_name(ctx, name)
    if mentor:
        keeper = sheet_lookup.look_up(ctx, Character, mentor)
        require_mentor(keeper, level)
    else:
        keeper = usual_keeper(ctx)
    require_room(keeper)
    hp = TABLES.followers[kind].hp
    follower = Follower(name=name, follower_class=kind, level=level, base_hp=hp, hp=hp, mentored=bool(mentor))
    Joining(follower=follower).put(ctx, Member(keeper))
    return ctx.told_reply(T("dw-follower"))


class Parted(Waiting, Interactive):
    """Holds a follower between two sheets, until the new one's player accepts or the giver takes them back."""

    KIND = "dungeon_world.parted"

    sheet: str  # the sheet that they left

    def waiting(self, ctx: Context) -> list[Text]:
        return [T("dw-follower.parted", name=self.follower.name)]

    def show(self, ctx: Context) -> Reply:
        back = take_back.button(T("dw-follower.take-back", name=self.follower.name), self, style=Style.MAIN)
        card = Card(T("dw-mentor"), self.waiting(ctx), tone=Tone.LIVE)
        return Reply([card], [back], notify=[self.owner] if self.owner else [])

    def join(self, ctx: Context, sheet: Character) -> None:
        require_room(sheet)
        member = admit(ctx, sheet, self.follower)
        close_parent(ctx, self)
        _redirect(ctx, self.id, member.ref, sheet)


def _redirect(ctx: Context, old: str, new: str, keeper: Character | Parted) -> None:
    """Points what is pending about a follower at their new place. It sleeps while they are in no sheet."""
    theirs: list[Decision] = []
    for about in ctx.all(MemberDecision):
        if about.target == old:
            about.target = new
            theirs.append(about)
    for roll in ctx.all(OpenRoll):
        if roll.plan.target == old:
            roll.plan.target = new
            # The Herida is the patient's to accept.
            if roll.plan.rule.procedure == "treatment" and roll.tier == "miss":
                theirs += roll.choices(ctx)
    for decision in theirs:
        decision.sheet, decision.owner = keeper.id, decision.owner and keeper.owner


class Adopting(MemberEffect):
    """Moves a follower into their new Mentor's sheet. Its `parent` is the `Parted` that holds them."""

    KIND = "dungeon_world.adopting"

    def needed(self, member: Member) -> bool:
        return has_room(member.sheet)

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.moves", name=ctx.get(Parted, self.parent).follower.name)

    def apply(self, ctx: Context) -> None:
        parted = ctx.get(Parted, self.parent)
        parted.follower.mentored = True
        parted.join(ctx, self.member(ctx).sheet)


@handler("dw.follower.back", Parted, Who.OWNER)
def take_back(ctx: Context, parted: Parted, _: Answer) -> Reply:
    if parted.table != ctx.table_id:
        raise refuse("click-gone")
    sheet = ctx.find(Character, parted.sheet)
    if sheet is None or sheet.owner != parted.owner:
        sheet, parted.follower.mentored = sheet_lookup.acting(ctx, Character, None), False
    ctx.act_as(sheet)
    parted.join(ctx, sheet)
    return Reply([ctx.told_card(T("dw-follower"), sheet)], mode=Mode.SUPERSEDE)


def set_mentor(ctx: Context, member: Member, mentor: Character | None) -> None:
    """Changes a follower's Mentor, which moves them to that sheet.

    The caller must control their present sheet. With no GM each player changes only their own sheet, so the follower
    waits in a `Parted` until the other accepts.
    """
    sheet, follower = member.sheet, member.follower
    assert follower is not None
    if mentor:
        party.require_in_use(ctx, "followers")
        require_mentor(mentor, follower.level)
    if mentor is None or mentor is sheet:
        follower.mentored = mentor is not None
        ctx.tell(standing(member))
        return
    require_room(mentor)
    sheet.followers.remove(follower)
    parted = ctx.add(Parted(owner=sheet.owner, sheet=sheet.id, follower=follower))
    _redirect(ctx, member.ref, parted.id, parted)
    Adopting(parent=parted.id).put(ctx, Member(mentor))
    if ctx.find(Parted, parted.id):
        ctx.tell(T("dw-follower.offered", name=follower.name, mentor=mentor.name))


def read_skills(typed: str) -> dict[FollowerClass, int]:
    """Reads skills such as `Luchador 2, Rastreador 1`, in the order typed."""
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
    """Adds a hireling, whose skills and loyalty must add up to the points of their settlement."""
    ctx.require_narrator()
    name = labels.read_name(name)
    require_new_name(ctx, name)
    skills = read_skills(typed)
    if not skills:
        raise refuse("dw-hire.unreadable", typed=typed[:100])
    least, most = TABLES.hireling_points[origin]
    points = sum(skills.values()) + loyalty
    if not least <= points <= most:
        raise refuse("dw-hire.budget", least=least, most=most, points=points)
    keeper = sheet_lookup.look_up(ctx, Character, employer) if employer else usual_keeper(ctx)
    keeper.require_alive()
    require_room(keeper)

    main = max(skills, key=lambda skill: skills[skill])
    rank, hp = skills.pop(main), TABLES.followers[main].hp
    hireling = Follower(name=name, follower_class=main, level=rank, base_hp=hp, hp=hp, skills=skills, cost=cost)
    hireling.loyalty = loyalty
    Joining(follower=hireling).put(ctx, Member(keeper))
    if rank > keeper.level:
        ctx.tell(T("dw-hire.above", name=keeper.name, rank=rank))
    return ctx.told_reply(T("dw-hire"))
