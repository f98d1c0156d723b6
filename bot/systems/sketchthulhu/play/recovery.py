"""What game time does: bleeding, healing, Magia, Cordura and therapy."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from bot.core.play import DAY, HOUR, WEEK, Clock, Happening, Span, duration
from bot.core.state import Context
from bot.core.ui import T, Text
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.sheet import NIGHT, THERAPY, Investigator
from bot.systems.sketchthulhu.play.rolling import new_roll, roll_apart
from bot.systems.sketchthulhu.play.therapy import give_therapy
from bot.systems.sketchthulhu.rules.rolls import result_of
from bot.systems.sketchthulhu.rules.wounds import medicina, minutes_to_live
from bot.systems.sketchthulhu.views.drift import drift, merged
from bot.systems.sketchthulhu.views.rolls import named_roll_line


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


def _heal(ctx: Context, sheet: Investigator) -> Iterator[Text]:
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
    yield drift(label("vida"), before, sheet.vida)
    if before <= 0 and sheet.conscious:
        yield T("sk-wakes")


def _rest(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    sheet.cordura, sheet.slept = sheet.cordura + 1, True
    yield drift(label("cordura"), sheet.cordura - 1, sheet.cordura)
    if sheet.crisis != "none":
        sheet.crisis = "none"
        yield T("sk-crisis-ends")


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
    Process("therapy", THERAPY, lambda s: s.therapy != "none", give_therapy),
)


def _running(sheet: Investigator, calm: bool) -> list[Process]:
    if sheet.dead:
        return []
    return [each for each in PROCESSES if each.runs(sheet) and (calm or not each.needs_calm)]


def _step(ctx: Context, sheet: Investigator, running: list[Process], minutes: int) -> Iterator[Text]:
    for process in running:
        elapsed = getattr(sheet.timers, process.timer) + minutes
        setattr(sheet.timers, process.timer, elapsed % process.period)
        if elapsed >= process.period and not sheet.dead:
            yield from process.happens(ctx, sheet)


def _happenings(ctx: Context, sheets: Sequence[Investigator], span: Span) -> Iterator[Happening]:
    """Events come by their minute and then by sheet, so the dice fall in one order however the time is cut."""
    due: list[tuple[int, int, int, list[Process]]] = []  # a heap: the minute, the sheet's place, since when, and what

    def schedule(place: int, now: int) -> None:
        sheet = sheets[place]
        running = _running(sheet, span.calm)
        if running and now < span.minutes:
            wait = min(each.period - getattr(sheet.timers, each.timer) for each in running)
            heappush(due, (min(now + wait, span.minutes), place, now, running))

    for place in range(len(sheets)):
        schedule(place, 0)
    while due:
        now, place, since, running = heappop(due)
        for text in _step(ctx, sheets[place], running, now - since):
            yield Happening(now, sheets[place], text)
        schedule(place, now)


def _advance(ctx: Context, sheets: Sequence[Investigator], span: Span) -> list[Happening]:
    for sheet in sheets:
        sheet.recent_damage = 0
    return merged(_happenings(ctx, sheets, span))


def _warning(sheet: Investigator, span: Span) -> Text | None:
    left = minutes_to_live(sheet)
    if sheet.bleeding and left <= span.minutes:
        return T("sk-will-bleed-out", name=sheet.name, span=duration(left))
    return None


def _changes_with_time(sheet: Investigator) -> bool:
    return bool(sheet.recent_damage or _running(sheet, calm=True))


CLOCK = Clock[Investigator](running=_changes_with_time, advance=_advance, warning=_warning)
