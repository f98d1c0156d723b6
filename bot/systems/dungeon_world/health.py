"""Losing and regaining PG, and what follows from either. The first line that each returns is the change itself."""

from bot.core.play import CheckRequest
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Markup, Option, Prompt, Reply, Style, T, Text, bold, change, join, refuse, spaced
from bot.systems.dungeon_world import labels, party
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.parts import FIGURE, Mending
from bot.systems.dungeon_world.party import About, AlwaysAsked, Change, Member, Ruling
from bot.systems.dungeon_world.tables import State


def _moved(body: Body, hp: int) -> Text:
    line = change(T("dw-hp"), body.hp, hp)
    body.hp = hp
    return line


def tell_of(ctx: Context, member: Member, mark: str, lines: list[Text]) -> None:
    ctx.tell(spaced(Markup(mark), join([bold(member.name), *lines], " · ")))


def hurt(ctx: Context, member: Member, amount: int) -> list[Text]:
    body = member.body
    if amount <= 0:
        return [T("dw-unhurt")]
    lines = [_moved(body, max(0, body.hp - amount))]
    body.injury, body.treated = (body.injury + 1) % 10**9, False
    if member.follower is None:
        member.sheet.rest_days = 0
    if body.hp == 0 and body.healable:
        party.sweep(ctx)
        body.state = "dying"
        (FollowerFalls if member.follower else LastBreathDue)().put(ctx, member)
    return lines


def require_healable(member: Member) -> None:
    if member.body.state == "dying":
        raise refuse("dw-follower-fate-first" if member.follower else "dw-last-breath-first", name=member.name)
    if not member.body.healable:
        raise refuse("dw-is-dead" if member.body.state == "dead" else "dw-is-doomed", name=member.name)


def heal(body: Body, amount: int) -> list[Text]:
    lines = [_moved(body, min(body.max_hp, body.hp + amount))]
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
    return [line for mending in list(body.mending) for line in finish(body, mending)]


def finish(body: Body, mending: Mending) -> list[Text]:
    body.mending.remove(mending)
    lines: list[Text] = [T("dw-mended")]
    if mending.penalty:
        lines.append(T("dw-mended.penalty", stat=labels.stat(mending.penalty)))
    if mending.scar == "visible":
        body.visible_scars = min(FIGURE, body.visible_scars + 1)
    elif mending.scar:
        body.hidden_scars = min(FIGURE, body.hidden_scars + 1)
    return [*lines, T(f"dw-mended.{mending.scar}") if mending.scar else ""]


def set_state(ctx: Context, member: Member, state: State) -> None:
    member.body.state, member.body.hp = state, 0
    party.sweep(ctx)
    ctx.tell(T(f"dw-becomes.{state}", name=member.name))
    if state == "dead":
        member.body.mending = []
    elif state == "doomed":
        Doom().put(ctx, member)


class Healing(Change):
    KIND = "dungeon_world.healing"

    amount: int

    def needed(self, member: Member) -> bool:
        return member.body.healable

    def describe(self, ctx: Context) -> Text:
        return T("dw-healing", name=party.get(ctx, self.target).name, n=self.amount)

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        tell_of(ctx, member, "💚", heal(member.body, self.amount))


class LastBreathDue(About, AlwaysAsked):
    KIND = "dungeon_world.last_breath"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"

    def prompt(self, ctx: Context) -> Prompt:
        roll = Option("roll", spaced(Markup("🎲"), labels.move("last_breath")), Style.DANGER)
        return Prompt(labels.move("last_breath"), [T("dw-move-last_breath.about")], [roll])

    def resolve(self, ctx: Context, answer: Answer) -> Reply:
        return perform(ctx, party.get(ctx, self.target).sheet, CheckRequest(check="last_breath"))


class Doom(Ruling):
    KIND = "dungeon_world.doom"

    def needed(self, member: Member) -> bool:
        return member.body.state == "doomed"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("dead", T("dw-doom.now"), Style.DANGER), Option("stable", T("dw-doom.spared"), Style.OTHER)]
        return Prompt(T("dw-doom"), [T("dw-doom.about")], answers)

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        set_state(ctx, member, "dead" if answer.key == "dead" else "stable")


class FollowerFalls(Ruling):
    KIND = "dungeon_world.follower_falls"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("stable", T("dw-follower-falls.stable")), Option("dead", T("dw-doom.now"), Style.DANGER)]
        return Prompt(T("dw-follower-falls", name=party.get(ctx, self.target).name), [], answers)

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        set_state(ctx, member, "dead" if answer.key == "dead" else "stable")
