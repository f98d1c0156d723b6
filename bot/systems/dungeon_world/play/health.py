"""Losing and regaining PG, at once or as game time passes, and what follows from either."""

from collections.abc import Iterator, Sequence

from bot.core.play import CheckRequest, Clock, Happening, Span
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Markup, Option, Prompt, Reply, Style, T, Text, bold, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import State
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.party import AlwaysAsked, GmRuling, MemberDecision, MemberEffect
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.rules.healing import changes_with_time, heal, next_stop, pass_minutes, set_hp


def tell_of(ctx: Context, member: Member, mark: str, lines: list[Text]) -> None:
    """Tells those lines as one, after a mark and the member's name."""
    ctx.tell(spaced(Markup(mark), join([bold(member.name), *lines], " · ")))


def hurt(ctx: Context, member: Member, amount: int) -> list[Text]:
    """Takes PG off, and at 0 asks what becomes of the member. The first line returned shows the change."""
    body = member.body
    if amount <= 0:
        return [T("dw-unhurt")]
    lines = [set_hp(body, max(0, body.hp - amount))]
    body.injury, body.treated = (body.injury + 1) % 10**9, False
    if member.follower is None:
        member.sheet.rest_days = 0
        kept_spells.end_at(ctx, member.sheet, "hurt")
    if body.hp == 0 and body.healable:
        party.sweep(ctx)
        body.state = "dying"
        if member.follower:
            FollowerFalls().put(ctx, member)
        else:
            LastBreathDue().put(ctx, member)
    return lines


def set_state(ctx: Context, member: Member, state: State) -> None:
    """Leaves a member at 0 PG as stable, doomed or dead."""
    member.body.state, member.body.hp = state, 0
    party.sweep(ctx)
    ctx.tell(T(f"dw-becomes.{state}", name=member.name))
    if state == "dead":
        member.body.mending = []
    elif state == "doomed":
        Doom().put(ctx, member)


class Healing(MemberEffect):
    """Restores PG that have already been rolled."""

    KIND = "dungeon_world.healing"

    amount: int

    def needed(self, member: Member) -> bool:
        return member.body.healable

    def describe(self, ctx: Context) -> Text:
        return T("dw-healing", name=self.member(ctx).name, n=self.amount)

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        tell_of(ctx, member, "💚", heal(member.body, self.amount))


class LastBreathDue(MemberDecision, AlwaysAsked):
    """Waits for a dying character's player to roll Último aliento."""

    KIND = "dungeon_world.last_breath"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"

    def prompt(self, ctx: Context) -> Prompt:
        move = self.member(ctx).sheet.repertoire.running("death")
        title = labels.procedure(ctx, "death")
        roll = Option("roll", spaced(Markup("🎲"), title), Style.DANGER)
        return Prompt(title, [move.text] if move else [], [roll])

    def resolve(self, ctx: Context, answer: Answer) -> Reply:
        sheet = self.member(ctx).sheet
        return perform(ctx, sheet, CheckRequest(check=sheet.repertoire.key_of("death")))


class Doom(GmRuling):
    """Lets the GM say when a doomed character dies, or that they are spared."""

    KIND = "dungeon_world.doom"

    def needed(self, member: Member) -> bool:
        return member.body.state == "doomed"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("dead", T("dw-doom.now"), Style.DANGER), Option("stable", T("dw-doom.spared"), Style.OTHER)]
        return Prompt(T("dw-doom"), [T("dw-doom.about")], answers)

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        set_state(ctx, member, "dead" if answer.key == "dead" else "stable")


class FollowerFalls(GmRuling):
    """Asks the GM whether a follower at 0 PG is stable or dead."""

    KIND = "dungeon_world.follower_falls"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("stable", T("dw-follower-falls.stable")), Option("dead", T("dw-doom.now"), Style.DANGER)]
        return Prompt(T("dw-follower-falls", name=self.member(ctx).name), [], answers)

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        set_state(ctx, member, "dead" if answer.key == "dead" else "stable")


def _pass_time(ctx: Context, sheets: Sequence[Character], span: Span) -> Iterator[Happening]:
    """Lets a span pass for everyone: first aid pays out, and the fainted come round."""
    for member in (member for sheet in sheets for member in household(sheet)):
        now = 0
        while now < span.minutes and changes_with_time(member.body):
            step = next_stop(member.body, span.minutes - now)
            now += step
            if lines := pass_minutes(member.body, step):
                yield Happening(now, member.sheet, join([member.name if member.follower else "", *lines], " · "))


def _changes_with_time(sheet: Character) -> bool:
    return any(changes_with_time(member.body) for member in household(sheet))


CLOCK = Clock(_changes_with_time, _pass_time)
