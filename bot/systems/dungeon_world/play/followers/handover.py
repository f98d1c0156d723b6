"""A follower changes Mentor, and so moves to another sheet.

With no GM each player changes only their own sheet, so the follower leaves one and waits until the other takes them.
They are in one place at every moment, and whoever gave them can take them back until then.
"""

from bot.core.play import Decision, Interactive, Who, close_parent, handler
from bot.core.state import Context, seats
from bot.core.ui import Answer, Card, Mode, Reply, Style, T, Text, Tone, refuse
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.followers import roster
from bot.systems.dungeon_world.play.party import MemberDecision, MemberEffect


class Parted(roster.Waiting, Interactive):
    """A follower between two sheets. Its owner is the player who gave them."""

    KIND = "dungeon_world.parted"

    sheet: str  # the one that they left

    def waiting(self, ctx: Context) -> list[Text]:
        return [T("dw-follower.parted", name=self.follower.name)]

    def show(self, ctx: Context) -> Reply:
        back = take_back.button(T("dw-follower.take-back", name=self.follower.name), self, style=Style.MAIN)
        card = Card(T("dw-mentor"), self.waiting(ctx), tone=Tone.LIVE)
        return Reply([card], [back], notify=[self.owner] if self.owner else [])

    def join(self, ctx: Context, sheet: Character) -> None:
        roster.require_room(sheet)
        member = roster.admit(ctx, sheet, self.follower)
        close_parent(ctx, self)
        _redirect(ctx, self.id, member.ref, sheet)


def _redirect(ctx: Context, old: str, new: str, keeper: Character | Parted) -> None:
    """What is pending about a follower goes with them, and sleeps while they are in no sheet."""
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
    """Its `parent` is the follower who waits."""

    KIND = "dungeon_world.adopting"

    def needed(self, member: Member) -> bool:
        return roster.has_room(member.sheet)

    def describe(self, ctx: Context) -> Text:
        return T("dw-follower.moves", name=ctx.get(Parted, self.parent).follower.name)

    def apply(self, ctx: Context) -> None:
        parted = ctx.get(Parted, self.parent)
        parted.follower.mentored = True
        parted.join(ctx, party.get(ctx, self.target).sheet)


@handler("dw.follower.back", Parted, Who.OWNER)
def take_back(ctx: Context, parted: Parted, _: Answer) -> Reply:
    if parted.table != ctx.table_id:
        raise refuse("click-gone")
    sheet = ctx.find(Character, parted.sheet)
    if sheet is None or sheet.owner != parted.owner:
        sheet, parted.follower.mentored = seats.acting(ctx, Character, None), False
    ctx.act_as(sheet)
    parted.join(ctx, sheet)
    return Reply([ctx.told_card(T("dw-follower"), sheet)], mode=Mode.SUPERSEDE)


def set_mentor(ctx: Context, member: Member, mentor: Character | None) -> None:
    """The caller controls the sheet that keeps the follower."""
    sheet, follower = member.sheet, member.follower
    assert follower is not None
    if mentor:
        roster.require_mentor(mentor, follower.level)
    if mentor is None or mentor is sheet:
        follower.mentored = mentor is not None
        ctx.tell(roster.standing(member))
        return
    roster.require_room(mentor)
    sheet.followers.remove(follower)
    parted = ctx.add(Parted(owner=sheet.owner, sheet=sheet.id, follower=follower))
    _redirect(ctx, member.ref, parted.id, parted)
    Adopting(parent=parted.id).put(ctx, Member(mentor))
    if ctx.find(Parted, parted.id):
        ctx.tell(T("dw-follower.offered", name=follower.name, mentor=mentor.name))
