"""Acampar, Recuperarse and Prepararse."""

from bot.core import limits
from bot.core.play import CANCEL, DAY, HOUR, duration
from bot.core.state import Context, seats
from bot.core.ui import Answer, Choice, Control, MenuItem, Option, Prompt, Reply, Style, T, Text, change, join, signed
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import CampHealing, NoRations
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.downtime.elapsed_time import AfterTime, ConfirmTime, spend
from bot.systems.dungeon_world.play.downtime.levels import level_button
from bot.systems.dungeon_world.play.effects import uses
from bot.systems.dungeon_world.play.effects.changes import cure
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules.rests import convalesce, nights_healing, recuperate, rest

NIGHT = 8  # hours


def _eats(sheet: Character, night: str) -> bool:
    """`night` is the narrator's answer, which may be a condition under which some need no ration."""
    spared = [held.key for held in sheet.effects(NoRations)]
    return sheet.eats and night not in ("fed", *spared)


class Night(AfterTime):
    KIND = "dungeon_world.night"

    eats: bool
    sleeps: bool
    extra: int = 0

    def describe(self, ctx: Context) -> Text:
        return T("dw-camp.effect" if self.sleeps else "dw-camp.broken")

    def finish(self, ctx: Context, sheet: Character) -> None:
        for member in household(sheet):
            lines: list[Text] = []
            if self.eats and member.follower is None:
                ration = sheet.carrying("ration")
                lines.append(sheet.use_up(ration) if ration else T("dw-camp.hungry"))
            if self.sleeps:
                lines += rest(member.body, nights_healing(member.body, self.extra))
            if lines:
                health.tell_of(ctx, member, "⛺", lines)


class Camp(ConfirmTime):
    """Nobody heals until the narrator says how the night went."""

    KIND = "dungeon_world.camp"

    sheets: list[str] = []
    hours: int = NIGHT

    def minutes(self) -> int:
        return self.hours * HOUR

    def prompt(self, ctx: Context) -> Prompt:
        campers = party.living(ctx, self.sheets)
        lines: list[Text] = [T("dw-camp", who=join(sheet.name for sheet in campers), span=duration(self.hours * HOUR))]
        if hungry := [sheet.name for sheet in campers if sheet.eats and not sheet.carrying("ration")]:
            lines.append(T("dw-camp.no-rations", who=join(hungry)))
        answers = [Option("quiet", T("dw-camp.quiet"), Style.GOOD), Option("fed", T("dw-camp.fed"))]
        sparing = {held.key: held.label for sheet in campers for held in sheet.effects(NoRations) if held.effect.when}
        answers += [Option(key, label) for key, label in sparing.items()][: party.BUTTONS]
        answers += [Option("broken", T("dw-camp.broken"), Style.DANGER), CANCEL]
        return Prompt(labels.procedure("camp"), [*lines, *self.warnings(ctx)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        campers, sleeps = party.living(ctx, self.sheets), answer.key != "broken"
        if sleeps and self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.hours * HOUR)) if sleeps else T("dw-camp.no-sleep"))
        extra = _tending(ctx, campers) if sleeps else 0
        nights = [(sheet, Night(eats=_eats(sheet, answer.key), sleeps=sleeps, extra=extra)) for sheet in campers]
        spend(ctx, self.hours * HOUR if sleeps else 0, nights)
        ready: list[Control] = [level_button(sheet) for sheet in campers if sheet.xp >= sheet.level_cost]
        if sleeps:
            ready += [button for sheet in campers for button in uses.camp_buttons(sheet)]
        return Reply([ctx.told_card(labels.procedure("camp"))], ready[: limits.MENU])


def _tending(ctx: Context, campers: list[Character]) -> int:
    """What the campers' moves and the best Sacerdote add to everyone's healing. Each move counts once."""
    if all(member.body.hp == member.body.max_hp for sheet in campers for member in household(sheet)):
        return 0
    extras: dict[str, tuple[str, int]] = {}
    for sheet in campers:
        for held in sheet.effects(CampHealing):
            if held.key not in extras and not sheet.unconscious:
                extras[held.key] = (sheet.name, ctx.roll_for(sheet, held.effect.die)[0])
    priests = [priest for sheet in campers for priest in sheet.helpers("priest")]
    if priests:
        best = max(priests, key=lambda each: each.rank)
        extras["priest"] = (best.name, best.rank)
    for name, extra in extras.values():
        ctx.tell(T("dw-camp.tended", name=name, n=signed(extra)))
    return sum(extra for _, extra in extras.values())


def camp(ctx: Context, hours: int = NIGHT, characters: str | None = None) -> Reply:
    decision = ctx.first(Camp) or Camp()
    if not ctx.narrates:
        seats.look_up(ctx, Character, None)  # any player may propose it
    decision.sheets, decision.hours = [sheet.id for sheet in seats.several(ctx, Character, characters)], hours
    decision.put(ctx)
    return Reply()


class Recovery(AfterTime):
    KIND = "dungeon_world.recovery"

    days: int
    healer: bool

    def describe(self, ctx: Context) -> Text:
        return join([labels.procedure("recovery"), duration(self.days * DAY)], " · ")

    def finish(self, ctx: Context, sheet: Character) -> None:
        for member in household(sheet):
            lines = recuperate(member.body, self.days)
            if lines:
                health.tell_of(ctx, member, "🛏️", lines)
        if sheet.debilities and sheet.healable:
            cured = convalesce(sheet, self.days, healer=self.healer)
            if cured:
                Convalescence(count=cured).put(ctx, Member(sheet))


class Convalescence(MemberDecision):
    """Which debilities go first."""

    KIND = "dungeon_world.convalescence"

    count: int

    def needed(self, member: Member) -> bool:
        return bool(member.sheet.debilities)

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(stat, labels.debility(stat)) for stat in party.get(ctx, self.target).sheet.debilities]
        count = min(self.count, len(items))
        menu = Choice("cured", T("dw-pick", n=count), items, count, count)
        return Prompt(labels.procedure("recovery"), [T("dw-which-debility")], [menu])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        member = party.get(ctx, self.target)
        sheet = member.sheet
        health.tell_of(ctx, member, "💚", [cure(sheet, stat) for stat in sheet.debilities if stat in answer.values])
        if not sheet.debilities:
            sheet.rest_days = 0


class Recovering(ConfirmTime):
    """Asked only when there is something to warn of."""

    KIND = "dungeon_world.recovering"

    sheets: list[str]
    days: int
    healer: bool

    def minutes(self) -> int:
        return self.days * DAY

    def prompt(self, ctx: Context) -> Prompt:
        lines = [T("time-ask", span=duration(self.minutes())), *self.warnings(ctx)]
        return Prompt(labels.procedure("recovery"), lines, [Option("go", T("time-anyway"), Style.DANGER), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.minutes())))
        sheets = filter(None, (ctx.find(Character, key) for key in self.sheets))
        spend(ctx, self.minutes(), [(sheet, Recovery(days=self.days, healer=self.healer)) for sheet in sheets])
        return Reply([ctx.told_card(labels.procedure("recovery"))])


def recover(ctx: Context, days: int = 1, healer: bool = False, characters: str | None = None) -> Reply:
    ctx.require_narrator()
    sheets = [sheet.id for sheet in seats.several(ctx, Character, characters)]
    if earlier := ctx.first(Recovering):
        ctx.remove(earlier)
    return Recovering(sheets=sheets, days=days, healer=healer).resolve(ctx, Answer()) or Reply()


def bolster(ctx: Context, sheet: Character, move: MoveEntry, *, long: bool) -> Reply:
    sheet.require_able()
    before = sheet.hold.get(move.key, 0)
    sheet.set_hold(move.key, before + (3 if long else 1))
    ctx.tell(change(T("dw-preparation"), before, sheet.hold[move.key]))
    return Reply([ctx.told_card(move.label, sheet)])
