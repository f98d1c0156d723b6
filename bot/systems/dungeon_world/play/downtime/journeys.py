"""A perilous journey: its three jobs, and the rations and days that it takes."""

from bot.core.content import Model
from bot.core.play import CANCEL, DAY, CheckRequest, Who, duration, handler
from bot.core.rolls import perform
from bot.core.state import Context, seats
from bot.core.ui import (
    Answer,
    Form,
    Markup,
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
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import shipped_move
from bot.systems.dungeon_world.content.effects import TwoJobs
from bot.systems.dungeon_world.content.terms import TIERS, Tier
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.downtime.elapsed_time import AfterTime, ConfirmTime, spend
from bot.systems.dungeon_world.rules.rests import rations_of


def _jobs() -> dict[str, Text]:
    move = shipped_move("journey")
    if move is None:
        return {}
    return {job.key: job.label for job in move.variants}


class Travel(AfterTime):
    KIND = "dungeon_world.travel"

    rations: int

    def describe(self, ctx: Context) -> Text:
        return join([labels.procedure("journey"), T("dw-journey.cost", n=self.rations)], " · ")

    def finish(self, ctx: Context, sheet: Character) -> None:
        if not (sheet.eats and self.rations):
            return
        had = rations_of(sheet)
        for _ in range(self.rations):
            if ration := sheet.carrying("ration"):
                sheet.use_up(ration)
        eaten = change(T("dw-rations"), had, rations_of(sheet)) if had else ""
        short = T("dw-journey.short", n=self.rations - had) if had < self.rations else ""
        health.tell_of(ctx, Member(sheet), "🧭", [eaten, short])


class Job(Model):
    sheet: str
    name: str
    tier: Tier
    shares: bool = False  # the better of its character's two rolls counts


class Journey(ConfirmTime):
    """Nothing is spent until the narrator says that they arrive."""

    KIND = "dungeon_world.journey"

    sheets: list[str]
    rations: int
    jobs: dict[str, Job] = {}

    @property
    def stamp(self) -> str:
        """A player's roll leaves the other buttons valid."""
        return ""

    def minutes(self) -> int:
        return self.rations * DAY

    def _excels(self, job: str) -> bool:
        return job in self.jobs and self._tier(self.jobs[job]) == "strong"

    def _tier(self, job: Job) -> Tier:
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
        for key, label in _jobs().items():
            if job := self.jobs.get(key):
                lines.append(join([bold(label), job.name, T(f"dw-tier.{self._tier(job)}")], " · "))
            elif guide is None:
                lines.append(join([bold(label), T("dw-journey.vacant")], " · "))
        if guide:
            lines.append(T("dw-journey.guided", name=guide.name))
        if hungry := [sheet.name for sheet in travellers if sheet.eats and rations_of(sheet) < self.cost]:
            lines.append(T("dw-journey.hungry", who=join(hungry)))
        form = Form(labels.procedure("journey"), [self._days()]) if self._excels("trailblazer") else None
        answers = [
            Option("arrive", T("dw-journey.arrive"), Style.GOOD, form),
            CANCEL,
        ]
        return Prompt(labels.procedure("journey"), [*lines, *self.warnings(ctx)], answers)

    def _days(self) -> Number:
        return Number("days", T("dw-journey.days"), 0, self.rations, default=self.rations)

    def show(self, ctx: Context) -> Reply | None:
        reply = super().show(ctx)
        if reply:
            vacant = {key: label for key, label in _jobs().items() if key not in self.jobs}
            reply.controls[:0] = [
                take_job.button(spaced(Markup("🎲"), label), self, key) for key, label in vacant.items()
            ]
        return reply

    def resolve(self, ctx: Context, answer: Answer) -> None:
        if self.put_again(ctx):
            return
        minutes = self._days().read(answer) * DAY
        ctx.tell(T("time-passes", span=duration(minutes)))
        spend(ctx, minutes, [(sheet, Travel(rations=self.cost)) for sheet in party.living(ctx, self.sheets)])


def _journey_of(ctx: Context, sheet: Character) -> Journey | None:
    return next((each for each in ctx.all(Journey) if sheet.id in each.sheets), None)


def _most_jobs(sheet: Character) -> int:
    return 2 if sheet.has(TwoJobs) else 1


def job_clash(ctx: Context, sheet: Character, key: str | None) -> Refusal | None:
    """One job each, or two for some, and one roll for each job."""
    journey = _journey_of(ctx, sheet)
    if journey is None:
        return None
    full = len(journey.jobs_of(sheet)) >= _most_jobs(sheet)
    for taken, job in journey.jobs.items():
        if taken == key or (full and job.sheet == sheet.id):
            return refuse("dw-journey.taken", name=job.name, job=_jobs().get(taken, taken))
    return None


def note_job(ctx: Context, sheet: Character, key: str, tier: Tier) -> None:
    journey = _journey_of(ctx, sheet)
    if journey is None:
        if key == "quartermaster" and tier == "strong":
            ctx.tell(T("dw-journey.unplanned"))
    elif key in journey.jobs_of(sheet) or job_clash(ctx, sheet, key) is None:
        best = any(held.effect.best for held in sheet.effects(TwoJobs))
        journey.jobs[key] = Job(sheet=sheet.id, name=sheet.name, tier=tier, shares=best)
        journey.put(ctx)


@handler("dw.job", Journey, Who.ANYONE)
def take_job(ctx: Context, journey: Journey, answer: Answer) -> Reply:
    sheet = seats.acting(ctx, Character, None)
    return perform(ctx, sheet, CheckRequest(check=sheet.repertoire.key_of("journey"), qualifiers=[answer.key]))


def begin(ctx: Context, rations: int, characters: str | None) -> Reply:
    """Given again before they arrive, it corrects the distance or the party, and the rolls stand."""
    ctx.require_narrator()
    sheets = [sheet.id for sheet in seats.several(ctx, Character, characters)]
    journey = ctx.first(Journey) or Journey(sheets=sheets, rations=rations)
    journey.sheets, journey.rations = sheets, rations
    journey.jobs = {key: job for key, job in journey.jobs.items() if job.sheet in sheets}
    journey.put(ctx)
    return Reply()
