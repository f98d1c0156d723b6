"""`/roll`: dice, a macro, a check of the character's game, a random table, or an NPC's roll."""

from collections.abc import Mapping
from typing import Any

from bot import dice
from bot.core import limits
from bot.core.play import LUCK, CheckRequest, Npc, NpcRoll, Visibility, Who, game_of, npcs, table_game
from bot.core.rolls import (
    OpenReadings,
    PendingRoll,
    Unclear,
    hide,
    leading,
    offer_readings,
    perform,
    read_npc_check,
    require_audience,
    show_npc_roll,
    tidy,
)
from bot.core.state import Context, Sheet, Table, sheet_lookup
from bot.core.ui import Answer, Button, Card, Named, Refusal, Reply, Route, T, join, refuse, require_short
from bot.engine.handlers import database_handler
from bot.features.rolls import macros, random_tables, table_rolls
from bot.features.rolls.free_rolls import free_roll
from bot.features.rolls.requests import answer_with_dice, awaiting
from bot.features.rolls.understanding import require_meant_in_public, understand, without_spoilers
from bot.store import events
from bot.store.database import Connection

AGAIN = "again"  # the button under a free roll


def _declare(sheet: Sheet, call: CheckRequest, spent: Mapping[str, int]) -> None:
    """Put the points of the command's options into a check, unless its typed words spend a different amount."""
    game = game_of(sheet)
    for name, points in spent.items():
        if name != LUCK and all(spendable.box.id != name for spendable in game.spendables):
            raise refuse(f"no-{name}-in-game", game=T(f"game-{game.id}"))
        if call.spent(name) not in (0, points):
            raise refuse("check-spent-twice", typed=call.spent(name), option=points)
        call.spend(name, points)


class UnclearRoll(OpenReadings):
    """A `/roll` that waits for its player to say which interpretation they meant."""

    KIND = "roll.unclear"

    luck: int
    spent: dict[str, int]  # the points of each other spendable
    character: str | None  # a sheet's id
    visibility: Visibility

    def run(self, ctx: Context, line: str) -> Reply:
        if self.character:
            ctx.get(Sheet, self.character)  # refuses if it has left the table
        return roll(ctx, line, self.spent | {LUCK: self.luck}, self.character, self.visibility)


def roll(
    ctx: Context,
    what: str,
    spent: Mapping[str, int] | None = None,
    character: str | None = None,
    visibility: Visibility = "public",
) -> Reply:
    """Roll whatever was typed. `spent` holds the points put into it, such as luck, by name."""
    spent = {name: points for name, points in (spent or {}).items() if points}
    what, visibility = without_spoilers(ctx, what, visibility)
    if npc := npcs.acting(ctx, character):
        if spent:
            raise refuse("npc-spends-nothing", name=npc.name)
        return show_npc_roll(ctx, npc, roll_as_npc(ctx, npc, what), visibility)
    sheet = sheet_lookup.named_or_active(ctx, Sheet, character)
    if not (character or spent) and (table := macros.table_in(ctx, sheet, what)):
        return table_rolls.roll(ctx, table, visibility)
    if sheet:
        ctx.act_as(sheet)
        if (extra := _added_to_damage(ctx, sheet, what)) is not None:
            return _deal_damage(ctx, sheet, extra, plainly=visibility == "public" and not spent)
    try:
        reply = roll_as(ctx, sheet, what, spent, visibility)
    except Unclear as unclear:
        ctx.take_told()  # nothing has happened yet
        luck = spent.pop(LUCK, 0)
        waiting = UnclearRoll(luck=luck, spent=spent, character=sheet.id if sheet else None, visibility=visibility)
        return offer_readings(ctx, unclear, waiting)
    except Refusal as refusal:
        refusal.text = join([refusal.text, random_tables.hint(ctx, sheet, what)], "\n")
        raise
    ctx.remember_roll(what.strip())
    return reply


def _added_to_damage(ctx: Context, sheet: Sheet, what: str) -> str | None:
    """Return the dice added in `daño +1d4`, "" for a bare `daño`, or None for any other roll or a macro so named."""
    text = tidy(what)
    found = leading(text, [Named(None, T("roll-damage"))])
    if found is None or macros.expand(ctx, sheet, text) != text:
        return None
    extra = text[found[1] :].strip()
    return extra if extra[:1] in ("", "+", "-", "−") else None


def _deal_damage(ctx: Context, sheet: Sheet, extra: str, *, plainly: bool) -> Reply:
    game = game_of(sheet)
    if game.damage is None:
        raise refuse("roll-damage.none", game=T(f"game-{game.id}"))
    if not plainly:
        raise refuse("roll-damage.open")
    return game.damage(ctx, sheet, extra)


def roll_as_npc(ctx: Context, npc: Npc[Any], what: str) -> NpcRoll:
    npcs.require_standing(ctx, npc)
    require_short(T("roll-text"), what, limits.WHAT)
    what = macros.expand(ctx, None, tidy(what))
    if dice.looks_like_dice(what):
        card, _ = free_roll(ctx, None, what)
        return NpcRoll(card, card)  # the narrator typed these figures
    return npcs.rules_of(ctx).roll(ctx, npc, read_npc_check(ctx, npc, what))


def roll_as(ctx: Context, sheet: Sheet | None, what: str, spent: Mapping[str, int], visibility: Visibility) -> Reply:
    """Roll a check or dice for a sheet, or for nobody. A request that waits for that roll takes the result."""
    require_audience(ctx, visibility)
    if sheet is None and ctx.table.system and not spent:
        require_short(T("roll-text"), what, limits.WHAT)
        if rolled := table_game(ctx).sheetless(ctx, what.strip()):
            return _shown(ctx, None, *rolled, visibility)
    call = understand(ctx, sheet, what)
    if visibility == "public":
        require_meant_in_public(ctx, sheet, what, call)
    if isinstance(call, CheckRequest) and sheet:
        call.visibility = visibility
        _declare(sheet, call, spent)
        if request := awaiting(ctx, sheet, call, visibility):
            call.collector, call.visibility = request.id, request.visibility
        return perform(ctx, sheet, call)
    if spent:
        raise refuse("luck-needs-check")
    if sheet and (request := awaiting(ctx, sheet, call, visibility)):
        return answer_with_dice(ctx, request, sheet, str(call))
    card, faces = free_roll(ctx, sheet, str(call))
    return _shown(ctx, sheet, card, faces, visibility)


def _shown(
    ctx: Context, sheet: Sheet | None, card: Card, faces: list[tuple[int, int]], visibility: Visibility
) -> Reply:
    if visibility != "public":
        return hide(ctx, PendingRoll.of(card, sheet, faces), visibility, ctx.user)
    ctx.count_dice(sheet, faces)
    again = Button(T("roll-again"), Route(AGAIN, argument=str(ctx.caller.interaction)))
    return Reply([card], [again] if faces else [])


@database_handler(AGAIN, Table, Who.ANYONE)
async def roll_again(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    event = await events.by_interaction(connection, ctx.caller.server_id, int(answer.key))
    if event is None:
        raise refuse("click-gone")
    if event.actor != ctx.user:
        raise refuse("again-not-yours", typed=event.typed_roll)
    sheet = next((key for key in event.sheets if ctx.get(Sheet, key)), None)
    return roll(ctx, event.typed_roll, character=sheet)
