"""`/history`: the table's log, its luck against expectation, and the log as a file."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.core.play import Who
from bot.core.state import Context, Seat, Sheet, Table, sheet_lookup
from bot.core.ui import (
    Answer,
    Bilingual,
    Button,
    Card,
    Codec,
    Control,
    Field,
    File,
    Markup,
    Mode,
    Reply,
    T,
    Text,
    bold,
    decimal,
    escape,
    join,
    mention,
    render,
    shorten,
    spaced,
    struck,
    write,
)
from bot.engine.handlers import database_handler
from bot.features.history import past
from bot.store.database import Connection
from bot.store.events import Event, Summary

View = Literal["log", "luck", "file"]
AnyView = Literal[View, "secret"]  # the last is the file with the caller's secrets, which only a button asks for
PAGE = 8
LUCK_EVENTS = 2_000
FILE_EVENTS = 5_000
FILE_BYTES = 8 * 2**20
_EXCERPT = 400
_MARKS = re.compile(r"(?<!\\)(\*+|~~|`+)")  # of bold, italics, struck text and code
_HEADING_BYTES = 25  # of a day's heading. Each entry is counted as if it began a day


class LogPage(NamedTuple):
    """The view, the sheet and the page that a button of `/history` leads to."""

    view: AnyView
    sheet: str = ""
    page: int = 0


LOG_PAGE = Codec(LogPage, ":")


def _excerpt(text: str) -> str:
    line = " · ".join(filter(None, text.split("\n")))
    # Cutting could leave a mark open, and it would run on into the next entry.
    return line if len(line) <= _EXCERPT else shorten(_MARKS.sub("", line), _EXCERPT)


def event_line(ctx: Context, event: Event) -> Text:
    """Summarise an event as the caller may read it, which can include their secrets."""
    return summary_line(_summary(ctx, event))


def _summary(ctx: Context, event: Event) -> Summary:
    return event.summary_for(ctx.user, is_gm=ctx.is_gm)


def summary_line(summary: Summary) -> Text:
    text = Bilingual(es=_excerpt(summary.text.es), en=_excerpt(summary.text.en))
    return join([bold(summary.author), summary.title, text], " · ")


def struck_out(text: Text) -> Text:
    """Strike out what was undone. It loses its own marks, so that no figure in it stands out as the present one."""
    written = write(text)
    return struck(Bilingual(es=_MARKS.sub("", written.es), en=_MARKS.sub("", written.en)))


async def history(ctx: Context, connection: Connection, character: str | None, view: View) -> Reply:
    sheet = sheet_lookup.look_up(ctx, Sheet, character, elsewhere=True) if character else None
    return await _view(ctx, connection, sheet, view, 0)


@database_handler("history", Table, Who.ANYONE, looks=True)
async def turn(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    view, key, page = LOG_PAGE.read(answer.key)
    reply = await _view(ctx, connection, ctx.documents.find(Sheet, key), view, page)
    return reply.in_mode(Mode.NEW if view in ("file", "secret") else Mode.REPLACE)


async def _view(ctx: Context, connection: Connection, sheet: Sheet | None, view: str, page: int) -> Reply:
    def button(label: Text, to: AnyView, number: int = 0) -> Button:
        return turn.button(label, argument=LOG_PAGE.write(LogPage(to, sheet.id if sheet else "", number)))

    log = past.newest_first(ctx, connection, sheet.id if sheet else None)
    if view in ("file", "secret"):
        blocks = await _blocks(ctx, log, with_secrets=view == "secret")
        card = Card(T("history-title"), [T("history-file", n=len(blocks)), T(f"history-download.{view}")])
        if view == "secret":
            return Reply([card], private=True, files=[File("cubilete-log-secret.md", _markdown(ctx, blocks))])
        add_secrets = button(T("history-download.add-secrets"), "secret")
        return Reply([card], [add_secrets], private=True, files=[File("cubilete-log.md", _markdown(ctx, blocks))])
    found = await _some(log, page * PAGE, LUCK_EVENTS if view == "luck" else PAGE + 1)
    controls: list[Control]
    if view == "luck":
        card, controls = _luck_card(ctx, found, sheet), [button(T("history-title"), "log")]
    else:
        names = player_names(ctx)
        lines: list[Text] = [Markup(render_named(ctx, _entry(ctx, event, names), names)) for event in found[:PAGE]]
        card = Card(T("history-title"), lines or [T("history-empty")], footer=T("history-page", page=page + 1))
        controls = [button(T("history-newer"), "log", page - 1)] if page else []
        controls += [button(T("history-older"), "log", page + 1)] if len(found) > PAGE else []
        controls.append(button(T("history-luck"), "luck"))
    card.author = sheet.name if sheet else ""
    return Reply([card], [*controls, button(T("history-download"), "file")], private=True)


async def _some(log: AsyncIterable[Event], skipped: int, count: int) -> list[Event]:
    found = []
    async for event in log:
        found.append(event)
        if len(found) == skipped + count:
            break
    return found[skipped:]


def player_names(ctx: Context) -> dict[str, str]:
    """Return a name for each user id, since a mention shows as a number in a file and often in an embed."""
    names = {str(sheet.owner): escape(sheet.name) for sheet in sorted(ctx.all(Sheet), key=lambda each: each.seated)}
    co_gms = [seat for seat in ctx.all(Seat) if seat.role == "co_gm"]
    for number, seat in enumerate(co_gms, 1):  # numbered, so that the log says which of them did what
        names.setdefault(str(seat.owner), render(T("history-gm.co-gm", n=number), ctx.caller.language))
    if ctx.table.gm:
        names[str(ctx.table.gm)] = render(T("history-gm"), ctx.caller.language)
    return names


def _with_names(text: str, names: dict[str, str], unknown: str) -> str:
    return re.sub(r"(?<!\\)<@(\d+)>", lambda found: names.get(found[1], unknown), text)


def render_named(ctx: Context, text: Text, names: dict[str, str]) -> str:
    """Render a text in the caller's language, with each mention replaced by one of `player_names`."""
    language = ctx.caller.language
    return _with_names(render(text, language), names, render(T("history-someone"), language))


def named_in_both(text: Bilingual, names: dict[str, str], unknown: Bilingual) -> Bilingual:
    return Bilingual(es=_with_names(text.es, names, unknown.es), en=_with_names(text.en, names, unknown.en))


def _entry(ctx: Context, event: Event, names: dict[str, str]) -> Text:
    summary = _summary(ctx, event)
    head: list[Text] = [Markup(f"<t:{int(event.time.timestamp())}:R>")]
    # The author of a roll with no sheet is the roller, and a character stands for their own player.
    plays_it = event.actor in event.sheets.values() and str(event.actor) not in names  # its sheet has left since
    named = summary.author and (not event.sheets or plays_it or names.get(str(event.actor)) == escape(summary.author))
    if event.actor and not named:
        head.append(join([mention(event.actor), Markup(":")], ""))
    if not event.undone:
        return spaced(*head, summary_line(summary))
    what: Text = join([summary.author, summary.title], " · ")
    if summary.title in (write(""), write(T("history-private"))):  # only its text says what it was
        what = summary_line(summary)
    return spaced(*head, T("history-undone"), struck_out(what))


def _luck_card(ctx: Context, found: Sequence[Event], only: Sheet | None) -> Card:
    """Compare the dice with their expected mean, counting those that the table saw and nobody undid."""
    counts: dict[Text, Counter[int]] = defaultdict(Counter)  # by character, and then by the die's sides
    totals: dict[Text, Counter[int]] = defaultdict(Counter)
    for key, sides, count, total in (each for event in found if not event.undone for each in event.tally):
        if sides > 1 and (only is None or key == only.id):
            sheet = ctx.documents.find(Sheet, key or "")
            who: Text = sheet.name if sheet else T("history-no-character")
            counts[who][sides] += count
            totals[who][sides] += total
    fields = []
    for who, rolled in counts.items():
        lines = [_luck_line(sides, rolled[sides], totals[who][sides]) for sides in sorted(rolled)]
        fields.append(Field(who, join(lines, "\n"), inline=False))
    return Card(T("history-luck"), [T("history-luck.about", n=LUCK_EVENTS) if fields else T("history-empty")], fields)


def _luck_line(sides: int, count: int, total: int) -> Text:
    expected = Fraction(sides + 1, 2)
    deviations = (total - count * expected) / math.sqrt(count * (sides**2 - 1) / 12)
    verdict = T("history-luck-line.usual")
    if deviations >= 2:
        verdict = T("history-luck-line.high")
    elif deviations <= -2:
        verdict = T("history-luck-line.low")
    mean = decimal(Fraction(total, count), 2)
    return T("history-luck-line", sides=sides, n=count, mean=mean, expected=decimal(expected, 1), verdict=verdict)


async def _blocks(ctx: Context, log: AsyncIterable[Event], *, with_secrets: bool) -> list[tuple[str, str]]:
    """Return the date and the text of as many events as fit in the file, newest first."""
    names = player_names(ctx)
    blocks: list[tuple[str, str]] = []
    size = 0
    async for event in log:
        if event.audience != "table" and not with_secrets:
            continue
        summary = _summary(ctx, event) if with_secrets else event.summary
        head = join([bold(summary.author), summary.title], " · ")
        if event.undone:
            head = spaced(T("history-undone"), struck(head))
        text = join([spaced(Markup(f"- {event.time:%H:%M}"), head), summary.text], "\n")
        block = render_named(ctx, text, names).replace("\n", "  \n  ")
        size += len(block.encode()) + _HEADING_BYTES
        if size > FILE_BYTES or len(blocks) == FILE_EVENTS:
            break
        blocks.append((f"{event.time:%Y-%m-%d}", block))
    return blocks


def _markdown(ctx: Context, blocks: Sequence[tuple[str, str]]) -> bytes:
    """Write the log oldest first, under a heading for each day."""
    lines = [f"# {render(T('history-title'), ctx.caller.language)}"]
    day = ""
    for date, block in reversed(blocks):
        if date != day:
            day = date
            lines += ["", f"## {day} (UTC)", ""]
        lines.append(block)
    return ("\n".join(lines) + "\n").encode()
