"""`/recap`: what has happened since the caller last acted, and what waits for them."""

import re

from bot.core import limits
from bot.core.play import story_date
from bot.core.state import Context
from bot.core.ui import Bilingual, Card, Control, Markup, Reply, T, Text, join, plain, shorten, spaced
from bot.features.by_post.waits import all_waits, open_waits
from bot.features.history import past
from bot.features.history.log_view import LOG_PAGE, LogPage, event_line, player_names, render_named, turn
from bot.store.database import Connection
from bot.store.events import Event

_LINE = 140  # characters, about three lines on a phone
_TAG = re.compile(r"(?<!\\)(<t:\d+:R>|<#\d+>)")  # a time or a channel, which Discord words for each reader
_COUNTED = 200  # actions, past which it only says that there are more


async def recap(ctx: Context, connection: Connection) -> Reply:
    missed = await _missed(ctx, connection)
    shown = missed[: limits.RECAP]
    lines: list[Text] = []
    if len(missed) == _COUNTED:
        lines.append(T("recap.many"))
    elif len(missed) > len(shown):
        lines.append(T("recap.earlier", n=len(missed) - len(shown)))
    names = player_names(ctx)
    lines += [_line(ctx, event, names) for event in reversed(shown)] or [T("recap.nothing")]
    own = [wait for wait in all_waits(ctx) if ctx.user in wait.users]
    if own:
        lines.append(T("recap.yours", what=join(dict.fromkeys(wait.awaiting.what for wait in own))))
    titles = {wait.key: wait.awaiting.title for wait in await open_waits(ctx, connection)}
    controls: list[Control] = [wait.button(titles.get(wait.key, "")) for wait in own[: limits.REMINDER_BUTTONS]]
    controls.append(turn.button(T("history-title"), argument=LOG_PAGE.write(LogPage("log"))))
    return Reply([Card(T("recap"), lines, footer=story_date(ctx))], controls, private=True)


async def _missed(ctx: Context, connection: Connection) -> list[Event]:
    """Return the public events since the caller last acted in public, newest first."""
    missed = []
    async for event in past.newest_first(ctx, connection):
        if event.audience != "table" or event.undone:
            continue
        if event.actor == ctx.user:
            break
        missed.append(event)
        if len(missed) == _COUNTED:
            break
    return missed


def _line(ctx: Context, event: Event, names: dict[str, str]) -> Text:
    """Shorten an event to one line, without the markdown that cutting could leave open."""
    marked = render_named(ctx, event_line(ctx, event), names)
    parts: list[Text] = []
    room = _LINE
    for piece in _TAG.split(marked):
        if _TAG.fullmatch(piece):
            parts.append(Markup(piece))
            continue
        text = plain(Bilingual(es=piece, en=piece), ctx.caller.language)
        parts.append(shorten(text, room))
        room -= len(text)
        if room <= 1:
            break
    return spaced(Markup("•"), join(parts, ""))
