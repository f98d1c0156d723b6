"""`/undo` and `/redo`: which actions the caller means, whether to ask first, and what is said afterwards."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.core.play import Combat, Decision, Interactive, Who, cancel, game_of, pending
from bot.core.state import Context, Sheet, Table, base36
from bot.core.ui import (
    MOST_SUGGESTIONS,
    Answer,
    Card,
    Codec,
    Control,
    Field,
    Filled,
    Mode,
    Named,
    Reply,
    Style,
    Suggestion,
    T,
    Text,
    Tone,
    join,
    mention,
    plain,
    ranked,
    refuse,
    spaced,
    write,
)
from bot.engine.handlers import database_handler
from bot.features.history import reveals, reverting
from bot.features.history.log_view import event_line, named_in_both, player_names, struck_out, summary_line
from bot.store import reversals
from bot.store.database import Connection
from bot.store.events import Event
from bot.store.reversals import Undoer, Whose

SEARCHED = 100  # changes, for the `action` option


class Selection(NamedTuple):
    """The changes that a confirming button undoes: `steps` of them, back from `latest`."""

    latest: int
    steps: int
    only_own: bool


SELECTION = Codec(Selection)


def _undoer(ctx: Context) -> Undoer:
    return Undoer(ctx.caller.server_id, ctx.table_id, ctx.user)


def _reach(ctx: Context) -> Whose:
    """Say whose changes the caller may undo. With no GM, a member may undo others' changes to shared things."""
    if ctx.is_gm:
        return "all"
    return "shared" if ctx.narrates else "own"


async def undo(ctx: Context, connection: Connection, steps: int, action: str | None) -> Reply:
    """Undo all of the steps or none, and ask first if the result could surprise the caller."""
    if action:
        if steps > 1:
            raise refuse("undo-steps-or-action")
        chosen = [await _named(ctx, connection, action)]
    else:
        chosen = await reversals.changes(connection, _undoer(ctx), _reach(ctx), steps)
    if not chosen:
        raise refuse("undo-nothing")
    if len(chosen) < steps:
        raise refuse("undo-fewer", n=len(chosen), asked=steps)
    plan = await reverting.plan(ctx, connection, chosen)
    reasons = _warnings(ctx, plan)
    last = await reversals.last_action(connection, _undoer(ctx))
    if last and last.seq > chosen[0].seq and not action:
        reasons.insert(0, T("undo-ask.not-last", action=event_line(ctx, last)))
    if not reasons:
        return await _undo(ctx, connection, plan)
    controls = [_button(T("undo-ask.yes"), chosen, only_own=False)]
    if not action and any(event.actor != ctx.user for event in chosen):
        own = await reversals.changes(connection, _undoer(ctx), "own", steps)
        if len(own) == steps:
            reasons += [T("undo-ask.own"), *_quoted(ctx, own)]
            controls.append(_button(T("undo-ask.yes-own"), own, only_own=True))
    return _question(T("undo-ask"), [*_quoted(ctx, chosen), *reasons], controls)


def _warnings(ctx: Context, plan: reverting.Plan, redone: Sequence[Event] = ()) -> list[Text]:
    warnings: list[Text] = []
    if reveals.shows_entry(ctx, plan.changes()) or any(map(reveals.is_withdrawn, redone)):
        warnings.append(T("undo-ask.reveals"))
    for actor in dict.fromkeys(event.actor for event in plan.events):
        if actor not in (ctx.user, 0):
            warnings.append(T("undo-ask.others", user=mention(actor)))
    for sheet in plan.removed_sheets():
        warnings.append(T("undo-ask.deletes" if sheet.owner == ctx.user else "undo-ask.unseats", name=sheet.name))
    return warnings


def _quoted(ctx: Context, events: Sequence[Event]) -> list[Text]:
    return [T("undo-quote", action=event_line(ctx, event)) for event in events]


def _button(label: Text, chosen: Sequence[Event], *, only_own: bool) -> Control:
    argument = SELECTION.write(Selection(chosen[0].interaction, len(chosen), only_own))
    return confirm_undo.button(label, argument=argument, style=Style.DANGER)


def _question(title: Text, lines: list[Text], controls: list[Control]) -> Reply:
    return Reply([Card(title, lines, tone=Tone.LIVE)], [*controls, cancel.button(T("cancel"))], private=True)


@database_handler("undo", Table, Who.ANYONE)
async def confirm_undo(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    latest, steps, only_own = SELECTION.read(answer.key)
    chosen = await reversals.changes(connection, _undoer(ctx), "own" if only_own else _reach(ctx), steps, latest)
    if len(chosen) < steps or chosen[0].interaction != latest:
        raise refuse("click-stale")
    return await _undo(ctx, connection, await reverting.plan(ctx, connection, chosen))


async def _undo(ctx: Context, connection: Connection, plan: reverting.Plan) -> Reply:
    await reverting.carry_out(ctx, connection, plan)
    await reversals.record(connection, ctx.caller.interaction, plan.events, redo=False)
    undone = [await reveals.withdraw(ctx, connection, event) for event in plan.events]
    if any(map(reveals.is_withdrawn, undone)):
        ctx.tell(T("history-withdrawn.message"))
    return _report(ctx, T("undo-title", n=len(undone)), undone, plan, undone=True)


async def redo(ctx: Context, connection: Connection, confirmed: int | None = None) -> Reply:
    """Bring back what the last `/undo` took, with the dice as they fell."""
    last = await reversals.last_undo(connection, _undoer(ctx), "all" if ctx.narrates else "own")
    if last is None:
        raise refuse("redo-nothing")
    if confirmed not in (None, last.interaction):
        raise refuse("click-stale")
    undone = await reversals.taken_back_by(connection, last)
    for event in undone:
        reverting.require_may_reroll(ctx, event)
    plan = await reverting.plan(ctx, connection, [last])
    warnings = _warnings(ctx, plan, undone)
    if warnings and confirmed is None:
        again = confirm_redo.button(T("redo-ask.yes"), argument=last.interaction, style=Style.DANGER)
        return _question(T("redo-ask"), [*_quoted(ctx, _known(ctx, undone)), *warnings], [again])
    await reverting.carry_out(ctx, connection, plan)
    await reversals.record(connection, ctx.caller.interaction, [last], redo=True)
    await reversals.mark(connection, undone, undone=False)
    redone = [await reveals.reinstate(connection, event) for event in undone]
    return _report(ctx, T("redo-title"), _known(ctx, redone), plan, undone=False)


def _known(ctx: Context, found: Sequence[Event]) -> list[Event]:
    return [event for event in found if event.audience == "table" or event.actor == ctx.user]


@database_handler("redo", Table, Who.ANYONE)
async def confirm_redo(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    return await redo(ctx, connection, int(answer.key))


def _report(ctx: Context, title: Text, actions: Sequence[Event], plan: reverting.Plan, *, undone: bool) -> Reply:
    """Show the actions, how the characters stand, and the tracker and questions that came back."""
    restored = set(plan.then)
    seen = [event for event in actions if event.audience == "table"]
    lines = [summary_line(event.summary) for event in seen or actions]
    if undone:
        lines = [T("undo-no-longer", action=struck_out(line)) for line in lines]
    card = Card(title, [*lines, *ctx.take_told()])
    for sheet in ctx.all(Sheet):
        if sheet.id in restored:
            card.fields.append(Field(sheet.name, join(game_of(sheet).summary(sheet)[1:], "\n")))
    for decision in pending(ctx):
        if decision.id in restored:
            ctx.show_question(decision)
    for other in ctx.all(Interactive):  # a request or a secret roll that is open again
        if other.id in restored and not isinstance(other, Combat | Decision) and (shown := other.show(ctx)):
            ctx.post(shown)
    fight = ctx.first(Combat)
    reply = fight.show(ctx) if fight and fight.id in restored else Reply()
    reply.cards.insert(0, card)
    reply.private, reply.mode = not seen, Mode.SUPERSEDE
    if seen:
        reply.record = Card(title)  # the history marks the entries themselves
    return reply


async def _choices(ctx: Context, connection: Connection) -> list[Named[Event]]:
    found = await reversals.changes(connection, _undoer(ctx), _reach(ctx), SEARCHED)
    names, someone = player_names(ctx), write(T("history-someone"))
    choices = []
    for event in found:
        line = named_in_both(write(event_line(ctx, event)), names, someone)  # a suggestion cannot show a mention
        choices.append(Named(event, plain(line, ctx.caller.language)))
    return choices


def _key(event: Event) -> str:
    return base36(event.interaction, 13)


async def _named(ctx: Context, connection: Connection, typed: str) -> Event:
    """Find a change by the id that autocomplete sends, or by words that only it has."""
    typed = typed.strip()
    if re.fullmatch("[01][0-9a-z]{12}", typed) and int(typed, 36) < 2**63:
        found = await reversals.changes(connection, _undoer(ctx), _reach(ctx), 1, int(typed, 36))
        if found and _key(found[0]) == typed:
            return found[0]
    fitting = ranked(typed, await _choices(ctx, connection))
    if len(fitting) != 1:
        raise refuse("undo-which", typed=typed[:100])
    return fitting[0].value


async def suggest_actions(ctx: Context, connection: Connection, typed: str, _: Filled) -> Iterable[Suggestion]:
    """Suggest changes to undo. Each label starts with a unique time, since a client may send the label back."""
    choices = await _choices(ctx, connection)
    stamps: dict[int, str] = {}
    earlier: Counter[str] = Counter()
    for each in reversed(choices):
        time = f"{each.value.time:%H:%M:%S}"
        earlier[time] += 1
        stamps[each.value.seq] = f"{time}.{earlier[time]}"
    fitting = ranked(typed, choices)[:MOST_SUGGESTIONS]
    return [Suggestion(_key(each.value), spaced(stamps[each.value.seq], each.label)) for each in fitting]
