"""What game time does: bleeding, healing, Magia, Cordura, therapy and reading."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from bot.core.play import DAY, HOUR, WEEK, Clock, Decision, Happening, Span, ask, duration
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, T, Text, change, refuse
from bot.systems.sketchthulhu.content import ATTRIBUTES, TOP, in_use, label
from bot.systems.sketchthulhu.model.sheet import NIGHT, THERAPY, Investigator
from bot.systems.sketchthulhu.play import sanity
from bot.systems.sketchthulhu.play.rolling import new_roll, roll_apart
from bot.systems.sketchthulhu.rules import medicina, minutes_to_live, result_of, therapy_ceiling
from bot.systems.sketchthulhu.views import named_roll_line


class Drift(NamedTuple):
    """A drift is a step of one figure over time. Steps that follow each other are told as one line."""

    figure: str
    before: int
    after: int


Event: TypeAlias = Text | Drift

# Therapy: two months with a psychiatrist or in the asylum

ASYLUM_DIE = 6  # its top face does harm


def therapy_obstacle(ctx: Context, sheet: Investigator) -> Text | None:
    """Say why therapy cannot go on, or return None if it can."""
    ceiling = therapy_ceiling(sheet)
    if sheet.cordura_stable >= ceiling:
        return T("sk-therapy.ceiling", n=ceiling)
    if sheet.therapy == "psychiatrist" and in_use(ctx, "credit") and not sheet.credito_permanent:
        return T("sk-therapy.unpaid")
    return None


def give_therapy(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    """Apply two months of therapy, and stop the therapy if it can do no more."""
    if not therapy_obstacle(ctx, sheet):
        sheet.cordura_stable += 1
        yield Drift("cordura_stable", sheet.cordura_stable - 1, sheet.cordura_stable)
        if sheet.therapy == "asylum":
            face = ctx.roll(ASYLUM_DIE)
            yield T("sk-asylum.harm" if face == ASYLUM_DIE else "sk-asylum.safe", die=face)
            if face == ASYLUM_DIE:
                ask(ctx, AsylumHarm(), sheet)
        elif in_use(ctx, "credit"):
            sheet.credito_permanent -= 1
            sheet.fit()
            yield Drift("credito_permanent", sheet.credito_permanent + 1, sheet.credito_permanent)
    if obstacle := therapy_obstacle(ctx, sheet):
        sheet.therapy = "none"
        yield T("sk-therapy.ends", why=obstacle)


class AsylumHarm(Decision):
    """This question asks a player which attribute loses a point after a bad stay in the asylum."""

    KIND = "sketchthulhu.asylum"

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Investigator, self.sheet)
        scores = {which: sheet.attribute(which) for which in ATTRIBUTES}
        # Both are always offered, so that this is never answered in the middle of a time skip.
        answers = [Option(which, change(label(which), n, max(1, n - 1))) for which, n in scores.items()]
        return Prompt(T("sk-asylum"), [T("sk-asylum.about")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        names = (answer.key, "vida_max", "magia_max")
        before = {name: getattr(sheet, name) for name in names}
        if before[answer.key] == 1 < max(sheet.cuerpo, sheet.mente):
            raise refuse("sk-shop.bounds", what=label(answer.key), low=1, high=TOP, n=0)
        with sanity.changing(ctx, sheet):
            setattr(sheet, answer.key, max(1, before[answer.key] - 1))
            now = {name: getattr(sheet, name) for name in names}
            ctx.tell(*(change(label(name), before[name], now[name]) for name in names if now[name] != before[name]))


# The clock


def _bleed(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    sheet.vida -= 1
    yield Drift("vida", sheet.vida + 1, sheet.vida)
    if sheet.dead:
        yield T("sk-bled-out")


def _come_to(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    sheet.fainted = False
    if sheet.conscious:
        yield T("sk-wakes")


def _regain_magia(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    sheet.magia += 1
    yield Drift("magia", sheet.magia - 1, sheet.magia)


def _heal(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    """Apply a week's healing: 1 Vida, and 1 more if the carer passes a Medicina roll."""
    before, gain = sheet.vida, 1
    carer = sheet.carer
    if carer and before + gain < sheet.vida_max:
        present = ctx.find(Investigator, carer.sheet)
        if present is None or present.conscious:
            roll = new_roll(ctx, "medicina", medicina(present) if present else carer.medicina)
            faces = roll_apart(ctx)
            if result_of(roll, faces).passed:
                gain += 1
            yield named_roll_line(carer.name, roll, faces)
    sheet.vida += gain
    if sheet.vida == sheet.vida_max:
        sheet.carer, sheet.treated = None, False
    yield Drift("vida", before, sheet.vida)
    if before <= 0 and sheet.conscious:
        yield T("sk-wakes")


def _rest(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    sheet.cordura, sheet.slept = sheet.cordura + 1, True
    yield Drift("cordura", sheet.cordura - 1, sheet.cordura)
    if sheet.crisis != "none":
        sheet.crisis = "none"
        yield T("sk-crisis-ends")


def _finish_book(ctx: Context, sheet: Investigator) -> Iterator[Event]:
    book, earlier = sheet.unread.pop(0), ctx.take_told()
    sanity.study(ctx, sheet, book.grade)
    effects = ctx.take_told()
    ctx.tell(*earlier)
    yield T("sk-book.finished", title=book.title) if book.title in sheet.books else T("sk-book.finished-secret")
    yield from effects


@dataclass(frozen=True)
class Process:
    """A process is something that happens to a sheet every `period` minutes while `runs` holds."""

    timer: str
    period: int | Callable[[Investigator], int]
    runs: Callable[[Investigator], bool]
    happens: Callable[[Context, Investigator], Iterator[Event]]
    needs_calm: bool = False

    def length(self, sheet: Investigator) -> int:
        return self.period if isinstance(self.period, int) else self.period(sheet)


PROCESSES = (
    Process("bleeding", HOUR, lambda s: s.bleeding, _bleed),
    Process("faint", HOUR, lambda s: s.fainted, _come_to),
    Process("magia", HOUR, lambda s: s.magia < s.magia_max, _regain_magia),
    Process("healing", WEEK, lambda s: s.vida < s.vida_max and not s.bleeding, _heal),
    Process("night", NIGHT, lambda s: s.cordura < s.cordura_stable and not s.slept, _rest),
    Process("day", DAY, lambda s: s.cordura < s.cordura_stable and s.slept, _rest, needs_calm=True),
    Process("therapy", THERAPY, lambda s: s.therapy != "none", give_therapy),
    Process("reading", lambda s: s.unread[0].minutes, lambda s: bool(s.unread) and s.conscious, _finish_book),
)


def _running(sheet: Investigator, calm: bool) -> list[Process]:
    if sheet.dead:
        return []
    return [each for each in PROCESSES if each.runs(sheet) and (calm or not each.needs_calm)]


def _step(ctx: Context, sheet: Investigator, running: list[Process], minutes: int) -> Iterator[Event]:
    """Advance the running timers by `minutes`, and apply each process whose period is up."""
    for process in running:
        elapsed, period = getattr(sheet.timers, process.timer) + minutes, process.length(sheet)
        setattr(sheet.timers, process.timer, elapsed % period)
        if elapsed >= period and not sheet.dead:
            yield from process.happens(ctx, sheet)


def _events(ctx: Context, sheets: Sequence[Investigator], span: Span) -> Iterator[tuple[int, Investigator, Event]]:
    """Yield a span's events by minute and then by sheet, so that dice fall in one order however time is cut."""
    due: list[tuple[int, int, int, list[Process]]] = []  # a heap: the minute, the sheet's place, since when, and what

    def schedule(place: int, now: int) -> None:
        sheet = sheets[place]
        running = _running(sheet, span.calm)
        if running and now < span.minutes:
            wait = max(0, min(each.length(sheet) - getattr(sheet.timers, each.timer) for each in running))
            heappush(due, (min(now + wait, span.minutes), place, now, running))

    for place in range(len(sheets)):
        schedule(place, 0)
    while due:
        now, place, since, running = heappop(due)
        for event in _step(ctx, sheets[place], running, now - since):
            yield now, sheets[place], event
        schedule(place, now)


def _advance(ctx: Context, sheets: Sequence[Investigator], span: Span) -> list[Happening]:
    """Let a span pass. Each run of steps of one figure becomes a single line, told when its last step happens."""
    for sheet in sheets:
        sheet.recent_damage = 0
    lines: dict[int, Happening] = {}
    runs: dict[tuple[str, str], tuple[int, Drift]] = {}  # by sheet and figure: its line, and the run so far
    for number, (minute, sheet, event) in enumerate(_events(ctx, sheets, span)):
        if isinstance(event, Drift):
            line, run = runs.get((sheet.id, event.figure), (0, None))
            if run and run.after == event.before:
                del lines[line]
                event = event._replace(before=run.before)
            runs[sheet.id, event.figure] = number, event
            event = change(label(event.figure), event.before, event.after)
        lines[number] = Happening(minute, sheet, event)
    return list(lines.values())


def _warning(sheet: Investigator, span: Span) -> Text | None:
    """Warn that a character would bleed to death within the span."""
    left = minutes_to_live(sheet)
    if sheet.bleeding and left <= span.minutes:
        return T("sk-will-bleed-out", name=sheet.name, span=duration(left))
    return None


def _changes_with_time(sheet: Investigator) -> bool:
    return bool(sheet.recent_damage or _running(sheet, calm=True))


CLOCK = Clock[Investigator](running=_changes_with_time, advance=_advance, warning=_warning)
