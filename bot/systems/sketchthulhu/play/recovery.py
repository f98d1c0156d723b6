"""What game time does: bleeding, healing, Magia, Cordura and therapy."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.core.play import DAY, HOUR, WEEK, Clock, Decision, Happening, Span, ask, duration
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, T, Text, change, refuse
from bot.systems.sketchthulhu.content import ATTRIBUTES, in_use, label
from bot.systems.sketchthulhu.model.sheet import NIGHT, THERAPY, TOP, Investigator
from bot.systems.sketchthulhu.play import sanity
from bot.systems.sketchthulhu.rules.rolls import Roll, roll_apart
from bot.systems.sketchthulhu.views.drift import drift, merged

ASYLUM_DIE = 6  # its top face does harm


def _bleed(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    sheet.vida -= 1
    yield drift(label("vida"), sheet.vida + 1, sheet.vida)
    if sheet.dead:
        yield T("sk-bled-out")


def _come_to(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    sheet.fainted = False
    if sheet.conscious:
        yield T("sk-wakes")


def _regain_magia(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    sheet.magia += 1
    yield drift(label("magia"), sheet.magia - 1, sheet.magia)


def medicina(sheet: Investigator) -> int:
    return sheet.mente if sheet.knows("medicina") else sheet.mente // 2


def _heal(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    before, gain = sheet.vida, 1
    if (carer := sheet.carer) and before + gain < sheet.vida_max:
        present = ctx.find(Investigator, carer.sheet)
        if present is None or present.conscious:
            roll, faces = Roll.of(ctx, "medicina", medicina(present) if present else carer.medicina), roll_apart(ctx)
            gain += roll.result(faces).passed
            yield roll.told(carer.name, faces)
    sheet.vida += gain
    if sheet.vida == sheet.vida_max:
        sheet.carer, sheet.treated = None, False
    yield drift(label("vida"), before, sheet.vida)
    if before <= 0 and sheet.conscious:
        yield T("sk-wakes")


def _rest(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    sheet.cordura, sheet.slept = sheet.cordura + 1, True
    yield drift(label("cordura"), sheet.cordura - 1, sheet.cordura)
    if sheet.crisis != "none":
        sheet.crisis = "none"
        yield T("sk-crisis-ends")


def therapy_obstacle(ctx: Context, sheet: Investigator) -> Text | None:
    if sheet.cordura_stable >= (ceiling := min(sheet.cordura_initial, sheet.cordura_max)):
        return T("sk-therapy.ceiling", n=ceiling)
    if sheet.therapy == "psychiatrist" and in_use(ctx, "credit") and not sheet.credito_permanent:
        return T("sk-therapy.unpaid")
    return None


def _treat(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    if not therapy_obstacle(ctx, sheet):
        sheet.cordura_stable += 1
        yield drift(label("cordura_stable"), sheet.cordura_stable - 1, sheet.cordura_stable)
        if sheet.therapy == "asylum":
            face = ctx.roll(ASYLUM_DIE)
            yield T("sk-asylum.harm" if face == ASYLUM_DIE else "sk-asylum.safe", die=face)
            if face == ASYLUM_DIE:
                ask(ctx, AsylumHarm(), sheet)
        elif in_use(ctx, "credit"):
            sheet.credito_permanent -= 1
            sheet.fit()
            yield drift(label("credito_permanent"), sheet.credito_permanent + 1, sheet.credito_permanent)
    if obstacle := therapy_obstacle(ctx, sheet):
        sheet.therapy = "none"
        yield T("sk-therapy.ends", why=obstacle)


class AsylumHarm(Decision):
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


@dataclass(frozen=True)
class Process:
    timer: str
    period: int
    runs: Callable[[Investigator], bool]
    happens: Callable[[Context, Investigator], Iterator[Text]]
    needs_calm: bool = False


PROCESSES = (
    Process("bleeding", HOUR, lambda s: s.bleeding, _bleed),
    Process("faint", HOUR, lambda s: s.fainted, _come_to),
    Process("magia", HOUR, lambda s: s.magia < s.magia_max, _regain_magia),
    Process("healing", WEEK, lambda s: s.vida < s.vida_max and not s.bleeding, _heal),
    Process("night", NIGHT, lambda s: s.cordura < s.cordura_stable and not s.slept, _rest),
    Process("day", DAY, lambda s: s.cordura < s.cordura_stable and s.slept, _rest, needs_calm=True),
    Process("therapy", THERAPY, lambda s: s.therapy != "none", _treat),
)


def _running(sheet: Investigator, calm: bool) -> list[Process]:
    return [] if sheet.dead else [each for each in PROCESSES if each.runs(sheet) and (calm or not each.needs_calm)]


def _next_event(sheet: Investigator, calm: bool) -> int | None:
    return min((each.period - getattr(sheet.timers, each.timer) for each in _running(sheet, calm)), default=None)


def _step(ctx: Context, sheet: Investigator, span: Span) -> Iterator[Text]:
    for process in _running(sheet, span.calm):
        elapsed = getattr(sheet.timers, process.timer) + span.minutes
        setattr(sheet.timers, process.timer, elapsed % process.period)
        if elapsed >= process.period and not sheet.dead:
            yield from process.happens(ctx, sheet)


def _happenings(ctx: Context, sheets: Sequence[Investigator], span: Span) -> Iterator[Happening]:
    """The whole table moves from one event to the next, so the dice fall in one order however the time is cut."""
    now = 0
    while now < span.minutes:
        events = filter(None, (_next_event(sheet, span.calm) for sheet in sheets))
        step = Span(min([span.minutes - now, *events]), span.calm)
        now += step.minutes
        for sheet in sheets:
            for text in _step(ctx, sheet, step):
                yield Happening(now, sheet, text)


def _advance(ctx: Context, sheets: Sequence[Investigator], span: Span) -> list[Happening]:
    return merged(_happenings(ctx, sheets, span))


def _warning(sheet: Investigator, span: Span) -> Text | None:
    left = (sheet.vida + sheet.vida_max) * HOUR - sheet.timers.bleeding
    return (
        T("sk-will-bleed-out", name=sheet.name, span=duration(left))
        if sheet.bleeding and left <= span.minutes
        else None
    )


CLOCK = Clock[Investigator](running=lambda sheet: bool(_running(sheet, calm=True)), advance=_advance, warning=_warning)
