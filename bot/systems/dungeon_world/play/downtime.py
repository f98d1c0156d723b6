"""Stretches of game time that end in a change to each sheet: a night's camp, days of rest, a perilous journey."""

from abc import abstractmethod
from collections.abc import Sequence

from bot.core import limits
from bot.core.content import Model
from bot.core.play import (
    CANCEL,
    DAY,
    HOUR,
    CheckRequest,
    Decision,
    Span,
    TimePasses,
    Who,
    ask,
    duration,
    handler,
    pass_time,
    time_warnings,
)
from bot.core.rolls import perform
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Choice,
    Control,
    Form,
    Markup,
    MenuItem,
    Number,
    Option,
    Prompt,
    Refusal,
    Reply,
    Style,
    T,
    Text,
    bold,
    change,
    join,
    refuse,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import move_running
from bot.systems.dungeon_world.content.effects import NoRations
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.options import Heal
from bot.systems.dungeon_world.content.terms import TIERS, Tier
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.advances import level_button
from bot.systems.dungeon_world.play.effects.changes import cure, fire
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled
from bot.systems.dungeon_world.play.effects.options import camp_buttons
from bot.systems.dungeon_world.play.party import MemberDecision, MemberEffect
from bot.systems.dungeon_world.rules.advances import mark_xp
from bot.systems.dungeon_world.rules.healing import convalesce, nights_healing, rations_of, recuperate, rest

NIGHT = 8  # hours


class ConfirmTime(Decision):
    """Asks the narrator to confirm that a stretch of time goes by, and warns of what it would pass over."""

    warned: int = 0  # how many warnings it showed when it was last asked

    @abstractmethod
    def minutes(self) -> int: ...

    def warnings(self, ctx: Context) -> list[Text]:
        return time_warnings(ctx, Span(self.minutes()))

    def put(self, ctx: Context) -> None:
        self.warned = len(self.warnings(ctx))
        ask(ctx, self)

    def put_again(self, ctx: Context) -> bool:
        """Asks again, and returns True, if there are now more warnings than the narrator was shown."""
        unseen = len(self.warnings(ctx)) > self.warned
        if unseen:
            self.put(ctx)
        return unseen


class AfterTime(MemberEffect):
    """What a stretch of time does to one sheet when it ends."""

    minutes: int = 0  # the time still to pass for this sheet, if its owner had to accept it first

    @abstractmethod
    def finish(self, ctx: Context, sheet: Character) -> None: ...

    def apply(self, ctx: Context) -> None:
        sheet = self.member(ctx).sheet
        if self.minutes:
            TimePasses(sheet=sheet.id, minutes=self.minutes, calm=True).apply(ctx)
        close_settled(ctx, sheet)
        sheet.hold.pop(sheet.repertoire.key_of("guard"), None)
        self.finish(ctx, sheet)
        party.sweep(ctx)


def _spend_time(ctx: Context, minutes: int, stretches: Sequence[tuple[Character, AfterTime]]) -> None:
    """Passes the time and applies each sheet's outcome. With no GM, a player accepts both at once, in that order."""
    offers = pass_time(ctx, Span(minutes)) if minutes else []
    for sheet, stretch in stretches:
        for offer in offers:
            if offer.sheet == sheet.id:
                ctx.remove(offer)
                stretch.minutes = offer.minutes
        stretch.put(ctx, Member(sheet))


class Night(AfterTime):
    """Applies a night at camp to a character and their followers: a ration, and healing if they slept."""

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
    """Asks the narrator how the night went. Nobody eats or heals until then."""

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
        return Prompt(labels.procedure(ctx, "camp"), [*lines, *self.warnings(ctx)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        campers, sleeps = party.living(ctx, self.sheets), answer.key != "broken"
        if sleeps and self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.hours * HOUR)) if sleeps else T("dw-camp.no-sleep"))
        extra = _tending(ctx, campers) if sleeps else 0
        nights = []
        for sheet in campers:
            spared = answer.key in ("fed", *(held.key for held in sheet.effects(NoRations)))
            nights.append((sheet, Night(eats=sheet.eats and not spared, sleeps=sleeps, extra=extra)))
        _spend_time(ctx, self.hours * HOUR if sleeps else 0, nights)
        ready: list[Control] = [level_button(sheet) for sheet in campers if sheet.xp >= sheet.level_cost]
        if sleeps:
            for sheet in campers:
                fire(ctx, sheet, "rest")
                ready += camp_buttons(sheet)
        return Reply([ctx.told_card(labels.procedure(ctx, "camp"))], ready[: limits.MENU])


def _tending(ctx: Context, campers: list[Character]) -> int:
    """Returns what the campers' moves and the best Sacerdote add to everyone's healing. Each move counts once."""
    if all(member.body.hp == member.body.max_hp for sheet in campers for member in household(sheet)):
        return 0
    extras: dict[str, tuple[str, int]] = {}
    for sheet in campers:
        for held in sheet.triggers("rest"):
            formula = "+".join(each.amount or str(sheet.max_hp) for each in held.effect.all(Heal))
            if formula and held.key not in extras and not sheet.unconscious:
                extras[held.key] = (sheet.name, max(0, party.roll_formula(ctx, formula)[0].total))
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
        sheet_lookup.look_up(ctx, Character, None)  # any player may propose it
    decision.sheets, decision.hours = [sheet.id for sheet in sheet_lookup.several(ctx, Character, characters)], hours
    decision.put(ctx)
    return Reply()


class Recovery(AfterTime):
    """Applies days of Recuperarse to a character and their followers."""

    KIND = "dungeon_world.recovery"

    days: int
    healer: bool

    def describe(self, ctx: Context) -> Text:
        return join([labels.procedure(ctx, "recovery"), duration(self.days * DAY)], " · ")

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
    """Asks which debilities the days of rest cure."""

    KIND = "dungeon_world.convalescence"

    count: int

    def needed(self, member: Member) -> bool:
        return bool(member.sheet.debilities)

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(stat, labels.debility(stat)) for stat in self.member(ctx).sheet.debilities]
        count = min(self.count, len(items))
        menu = Choice("cured", T("dw-pick", n=count), items, count, count)
        return Prompt(labels.procedure(ctx, "recovery"), [T("dw-which-debility")], [menu])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        member = self.member(ctx)
        sheet = member.sheet
        health.tell_of(ctx, member, "💚", [cure(sheet, stat) for stat in sheet.debilities if stat in answer.values])
        if not sheet.debilities:
            sheet.rest_days = 0


class Recovering(ConfirmTime):
    """Lets days of Recuperarse pass. The narrator is asked only if there is something to warn of."""

    KIND = "dungeon_world.recovering"

    sheets: list[str]
    days: int
    healer: bool

    def minutes(self) -> int:
        return self.days * DAY

    def prompt(self, ctx: Context) -> Prompt:
        lines = [T("time-ask", span=duration(self.minutes())), *self.warnings(ctx)]
        return Prompt(labels.procedure(ctx, "recovery"), lines, [Option("go", T("time-anyway"), Style.DANGER), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if self.put_again(ctx):
            return None
        ctx.tell(T("time-passes", span=duration(self.minutes())))
        sheets = filter(None, (ctx.find(Character, key) for key in self.sheets))
        _spend_time(ctx, self.minutes(), [(sheet, Recovery(days=self.days, healer=self.healer)) for sheet in sheets])
        return Reply([ctx.told_card(labels.procedure(ctx, "recovery"))])


def recover(ctx: Context, days: int = 1, healer: bool = False, characters: str | None = None) -> Reply:
    ctx.require_narrator()
    sheets = [sheet.id for sheet in sheet_lookup.several(ctx, Character, characters)]
    if earlier := ctx.first(Recovering):
        ctx.remove(earlier)
    return Recovering(sheets=sheets, days=days, healer=healer).resolve(ctx, Answer()) or Reply()


def bolster(ctx: Context, sheet: Character, move: MoveEntry, *, long: bool) -> Reply:
    """Gives the hold of Prepararse: 3 for a month or more, and otherwise 1."""
    sheet.require_able()
    before = sheet.hold.get(move.key, 0)
    sheet.set_hold(move.key, before + (3 if long else 1))
    ctx.tell(change(T("dw-preparation"), before, sheet.hold[move.key]))
    return Reply([ctx.told_card(move.label, sheet)])


def _jobs(ctx: Context) -> dict[str, Text]:
    move = move_running(ctx.library.shown(MoveEntry), "journey")
    if move is None:
        return {}
    return {job.key: job.label for job in move.variants}


class Travel(AfterTime):
    """Takes a journey's rations from one character."""

    KIND = "dungeon_world.travel"

    rations: int
    missed: bool = False  # a miss waited for a second roll that never came, so its XP is marked now

    def describe(self, ctx: Context) -> Text:
        return join([labels.procedure(ctx, "journey"), T("dw-journey.cost", n=self.rations)], " · ")

    def finish(self, ctx: Context, sheet: Character) -> None:
        if self.missed:
            health.tell_of(ctx, Member(sheet), "", [mark_xp(sheet, 1)])
        if not (sheet.eats and self.rations):
            return
        had = rations_of(sheet)
        for _ in range(self.rations):
            if ration := sheet.carrying("ration"):
                sheet.use_up(ration)
        eaten = change(T("dw-rations"), had, rations_of(sheet)) if had else ""
        short = T("dw-journey.short", n=self.rations - had) if had < self.rations else ""
        health.tell_of(ctx, Member(sheet), "🧭", [eaten, short])


class JourneyJob(Model):
    """Records who took one of a journey's three jobs, and how they rolled."""

    sheet: str
    name: str
    tier: Tier
    shares: bool = False  # the better of its character's two rolls counts
    spared: bool = False  # it missed, and marked no XP in case the other roll was better


class Journey(ConfirmTime):
    """A perilous journey under way. Nothing is spent until the narrator says that the party arrives."""

    KIND = "dungeon_world.journey"

    sheets: list[str]
    rations: int
    jobs: dict[str, JourneyJob] = {}

    @property
    def stamp(self) -> str:
        """Is always empty, so that one player's roll does not make the other buttons stale."""
        return ""

    def minutes(self) -> int:
        return self.rations * DAY

    def _excels(self, job: str) -> bool:
        return job in self.jobs and self._tier(self.jobs[job]) == "strong"

    def _tier(self, job: JourneyJob) -> Tier:
        if not job.shares:
            return job.tier
        return min((each.tier for each in self.jobs.values() if each.sheet == job.sheet), key=TIERS.index)

    def jobs_of(self, sheet: Character) -> list[str]:
        return [key for key, job in self.jobs.items() if job.sheet == sheet.id]

    @property
    def cost(self) -> int:
        return self.rations - self._excels("quartermaster")

    def prompt(self, ctx: Context) -> Prompt:
        travellers = party.living(ctx, self.sheets)
        lines: list[Text] = [T("dw-journey", who=join(each.name for each in travellers), n=self.cost)]
        trackers = (each for sheet in travellers for each in sheet.helpers("tracker"))
        guide = next((each for each in trackers if each.rank > self.rations), None)
        for key, label in _jobs(ctx).items():
            if job := self.jobs.get(key):
                lines.append(join([bold(label), job.name, T(f"dw-tier.{self._tier(job)}")], " · "))
            elif guide is None:
                lines.append(join([bold(label), T("dw-journey.vacant")], " · "))
        if guide:
            lines.append(T("dw-journey.guided", name=guide.name))
        if hungry := [sheet.name for sheet in travellers if sheet.eats and rations_of(sheet) < self.cost]:
            lines.append(T("dw-journey.hungry", who=join(hungry)))
        form = Form(labels.procedure(ctx, "journey"), [self._days()]) if self._excels("trailblazer") else None
        answers = [Option("arrive", T("dw-journey.arrive"), Style.GOOD, form), CANCEL]
        return Prompt(labels.procedure(ctx, "journey"), [*lines, *self.warnings(ctx)], answers)

    def _travel(self, sheet: Character) -> Travel:
        return Travel(rations=self.cost, missed=[self.jobs[key].spared for key in self.jobs_of(sheet)] == [True])

    def _days(self) -> Number:
        return Number("days", T("dw-journey.days"), 0, self.rations, default=self.rations)

    def show(self, ctx: Context) -> Reply | None:
        reply = super().show(ctx)
        if reply:
            vacant = {key: label for key, label in _jobs(ctx).items() if key not in self.jobs}
            reply.controls[:0] = [
                take_job.button(spaced(Markup("🎲"), label), self, key) for key, label in vacant.items()
            ]
        return reply

    def resolve(self, ctx: Context, answer: Answer) -> None:
        if self.put_again(ctx):
            return
        minutes = self._days().read(answer) * DAY
        ctx.tell(T("time-passes", span=duration(minutes)))
        _spend_time(ctx, minutes, [(sheet, self._travel(sheet)) for sheet in party.living(ctx, self.sheets)])


def _journey_of(ctx: Context, sheet: Character) -> Journey | None:
    return next((each for each in ctx.all(Journey) if sheet.id in each.sheets), None)


def job_clash(ctx: Context, sheet: Character, key: str | None) -> Refusal | None:
    """Returns a refusal if the job has been rolled already, or the character has all the jobs that they may take."""
    journey = _journey_of(ctx, sheet)
    if journey is None:
        return None
    most = 2 if sheet.following("two_jobs") or sheet.following("two_jobs_best") else 1
    full = len(journey.jobs_of(sheet)) >= most
    for taken, job in journey.jobs.items():
        if taken == key or (full and job.sheet == sheet.id):
            return refuse("dw-journey.taken", name=job.name, job=_jobs(ctx).get(taken, taken))
    return None


def can_discard_miss(ctx: Context, sheet: Character) -> bool:
    """Whether a miss on the character's next job may give way to their other roll, made already or still to come."""
    journey = _journey_of(ctx, sheet)
    if journey is None or not sheet.following("two_jobs_best"):
        return False
    if earlier := journey.jobs_of(sheet):
        return journey.jobs[earlier[0]].tier != "miss"
    return len(_jobs(ctx)) - len(journey.jobs) > 1


def note_job(ctx: Context, sheet: Character, key: str, tier: Tier, spared: bool) -> None:
    """Records a job's roll on the character's journey, if they are on one."""
    journey = _journey_of(ctx, sheet)
    if journey is None:
        if key == "quartermaster" and tier == "strong":
            ctx.tell(T("dw-journey.unplanned"))
    elif key in journey.jobs_of(sheet) or job_clash(ctx, sheet, key) is None:
        best = bool(sheet.following("two_jobs_best"))
        journey.jobs[key] = JourneyJob(sheet=sheet.id, name=sheet.name, tier=tier, shares=best, spared=spared)
        journey.put(ctx)


@handler("dw.job", Journey, Who.ANYONE)
def take_job(ctx: Context, journey: Journey, answer: Answer) -> Reply:
    sheet = sheet_lookup.acting(ctx, Character, None)
    return perform(ctx, sheet, CheckRequest(check=sheet.repertoire.key_of("journey"), qualifiers=[answer.key]))


def begin_journey(ctx: Context, rations: int, characters: str | None) -> Reply:
    """Starts a journey. If one is under way, this corrects its distance and its party, and keeps their rolls."""
    ctx.require_narrator()
    sheets = [sheet.id for sheet in sheet_lookup.several(ctx, Character, characters)]
    journey = ctx.first(Journey) or Journey(sheets=sheets, rations=rations)
    journey.sheets, journey.rations = sheets, rations
    journey.jobs = {key: job for key, job in journey.jobs.items() if job.sheet in sheets}
    journey.put(ctx)
    return Reply()
