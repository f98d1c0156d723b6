"""Acampar, Recuperarse and Prepararse."""

from bot.core.play import CANCEL, DAY, HOUR, duration
from bot.core.state import Context, seats
from bot.core.ui import Answer, Choice, MenuItem, Option, Prompt, Reply, Style, T, Text, change, join, signed
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.downtime.elapsed_time import AfterTime, ConfirmTime, spend
from bot.systems.dungeon_world.play.downtime.levels import level_button
from bot.systems.dungeon_world.play.effects.changes import cure
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules.healing import heal

NIGHT = 8  # hours
SONG = 6  # the die of a halfling Druida's song
DAYS_PER_DEBILITY = {False: 3, True: 2}  # by whether there is a healer


def _eats(sheet: Character, *, indoors: bool = False) -> bool:
    return sheet.eats and not (indoors and sheet.has("ranger_human"))


def _rest(body: Body, healing: int) -> list[Text]:
    """One rest: it takes away the newest Herida, or else it heals."""
    if not body.healable:
        return []
    body.knocked_out = False
    if isinstance(body, Follower):
        body.rank_spent = 0
    if body.wounds:
        body.wounds.pop()
        return [T("dw-wound.rested", n=len(body.wounds))]
    return heal(body, healing) if body.hp < body.max_hp else []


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
                lines.append(sheet.use_up(ration) if (ration := sheet.carrying("ration")) else T("dw-camp.hungry"))
            if self.sleeps:
                lines += _rest(member.body, -(-member.body.max_hp // 2) + self.extra)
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
        if hungry := [sheet.name for sheet in campers if _eats(sheet) and not sheet.carrying("ration")]:
            lines.append(T("dw-camp.no-rations", who=join(hungry)))
        answers = [Option("quiet", T("dw-camp.quiet"), Style.GOOD), Option("fed", T("dw-camp.fed"))]
        if any(sheet.has("ranger_human") for sheet in campers):
            answers.append(Option("indoors", T("dw-camp.indoors")))
        answers += [Option("broken", T("dw-camp.broken"), Style.DANGER), CANCEL]
        return Prompt(labels.move("make_camp"), [*lines, *self.warnings(ctx)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        campers, sleeps = party.living(ctx, self.sheets), answer.key != "broken"
        if sleeps and self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.hours * HOUR)) if sleeps else T("dw-camp.no-sleep"))
        extra = _tending(ctx, campers) if sleeps else 0
        nights = []
        for sheet in campers:
            eats = answer.key != "fed" and _eats(sheet, indoors=answer.key == "indoors")
            nights.append((sheet, Night(eats=eats, sleeps=sleeps, extra=extra)))
        spend(ctx, self.hours * HOUR if sleeps else 0, nights)
        ready = [level_button(sheet) for sheet in campers if sheet.xp >= sheet.level_cost]
        return Reply([ctx.told_card(labels.move("make_camp"))], list(ready))


def _tending(ctx: Context, campers: list[Character]) -> int:
    """What a halfling Druida's song and the best Sacerdote add to everyone's healing."""
    if all(member.body.hp == member.body.max_hp for sheet in campers for member in household(sheet)):
        return 0
    extras: list[tuple[str, int]] = []
    if singer := next((each for each in campers if each.has("druid_halfling") and not each.unconscious), None):
        extras.append((singer.name, ctx.roll_for(singer, SONG)[0]))
    if priests := [priest for sheet in campers for priest in sheet.helpers("priest")]:
        extras.append(max(((each.name, each.rank) for each in priests), key=lambda each: each[1]))
    ctx.tell(*(T("dw-camp.tended", name=name, n=signed(n)) for name, n in extras))
    return sum(n for _, n in extras)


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
        return join([labels.move("recover"), duration(self.days * DAY)], " · ")

    def finish(self, ctx: Context, sheet: Character) -> None:
        for member in household(sheet):
            days = range(min(self.days, len(member.body.wounds) + 1))
            if lines := [line for _ in days for line in _rest(member.body, member.body.max_hp)]:
                health.tell_of(ctx, member, "🛏️", lines)
        if sheet.debilities and sheet.healable:
            cured, sheet.rest_days = divmod(sheet.rest_days + self.days, DAYS_PER_DEBILITY[self.healer])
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
        return Prompt(labels.move("recover"), [T("dw-which-debility")], [menu])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        member = party.get(ctx, self.target)
        sheet = member.sheet
        health.tell_of(ctx, member, "💚", [cure(sheet, stat) for stat in sheet.debilities if stat in answer.values])
        sheet.rest_days = sheet.rest_days if sheet.debilities else 0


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
        return Prompt(labels.move("recover"), lines, [Option("go", T("time-anyway"), Style.DANGER), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.minutes())))
        sheets = (sheet for key in self.sheets if (sheet := ctx.find(Character, key)))
        spend(ctx, self.minutes(), [(sheet, Recovery(days=self.days, healer=self.healer)) for sheet in sheets])
        return Reply([ctx.told_card(labels.move("recover"))])


def recover(ctx: Context, days: int = 1, healer: bool = False, characters: str | None = None) -> Reply:
    ctx.require_narrator()
    sheets = [sheet.id for sheet in seats.several(ctx, Character, characters)]
    if earlier := ctx.first(Recovering):
        ctx.remove(earlier)
    return Recovering(sheets=sheets, days=days, healer=healer).resolve(ctx, Answer()) or Reply()


def bolster(ctx: Context, sheet: Character, *, long: bool) -> Reply:
    sheet.require_able()
    before = sheet.hold.get("bolster", 0)
    sheet.set_hold("bolster", before + (3 if long else 1))
    ctx.tell(change(T("dw-preparation"), before, sheet.hold["bolster"]))
    return Reply([ctx.told_card(labels.move("bolster"), sheet)])
