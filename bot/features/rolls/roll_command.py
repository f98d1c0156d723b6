"""`/roll`: a macro, a check of the character's game, or dice."""

import re
from collections.abc import Mapping

from bot import dice
from bot.core import limits
from bot.core.play import CheckRequest, Visibility, game_of
from bot.core.rolls import (
    OpenReadings,
    PendingRoll,
    Unclear,
    hide,
    offer_readings,
    perform,
    read_request,
    require_audience,
    tidy,
)
from bot.core.state import Context, Sheet, seats
from bot.core.ui import Button, Reply, Route, T, refuse, require_short
from bot.engine.db_handlers import db_handler
from bot.features.rolls import macros
from bot.features.rolls.free_rolls import free_roll
from bot.store import events
from bot.store.database import Connection

# Discord sends a suggestion's label, chance included, when the player edits it after picking it.
_SHOWN_CHANCE = re.compile(r" · [\d<>.,:/+–−%\s✅⚠️❌]*%")


def understand(ctx: Context, sheet: Sheet | None, typed: str) -> CheckRequest | str:
    """The check that `typed` calls for, or else the dice notation that it stands for."""
    require_short(T("roll-text"), typed, limits.WHAT)
    text = macros.expand(ctx, sheet, tidy(_SHOWN_CHANCE.sub("", typed)))
    if dice.looks_like_dice(text):
        return text
    if sheet is None:
        raise refuse("roll-needs-sheet", typed=text[:100])
    return read_request(ctx, sheet, text)


def _declare(sheet: Sheet, call: CheckRequest, spent: Mapping[str, int]) -> None:
    game = game_of(sheet)
    for name, points in spent.items():
        if all(spendable.box.id != name for spendable in game.spendables):
            raise refuse(f"no-{name}-in-game", game=T(f"game-{game.id}"))
        call.figures[name] = points


class UnclearRoll(OpenReadings):
    KIND = "roll.unclear"

    luck: int
    spent: dict[str, int]
    character: str | None  # a sheet's id
    visibility: Visibility

    def run(self, ctx: Context, line: str) -> Reply:
        if self.character:
            ctx.get(Sheet, self.character)
        return roll(ctx, line, self.luck, self.spent, self.character, self.visibility)


def roll(
    ctx: Context,
    what: str,
    luck: int = 0,
    spent: Mapping[str, int] | None = None,
    character: str | None = None,
    visibility: Visibility = "public",
) -> Reply:
    """`spent` holds the points of each spendable other than luck."""
    spent = {name: points for name, points in (spent or {}).items() if points}
    sheet = seats.named_or_active(ctx, Sheet, character)
    if sheet:
        ctx.act_as(sheet)
    try:
        reply = _roll(ctx, sheet, what, luck, spent, visibility)
    except Unclear as unclear:
        ctx.take_told()  # nothing has happened yet
        waiting = UnclearRoll(luck=luck, spent=spent, character=sheet.id if sheet else None, visibility=visibility)
        return offer_readings(ctx, unclear, waiting)
    ctx.remember_roll(what.strip())
    return reply


def _roll(
    ctx: Context, sheet: Sheet | None, what: str, luck: int, spent: Mapping[str, int], visibility: Visibility
) -> Reply:
    call = understand(ctx, sheet, what)
    if isinstance(call, CheckRequest) and sheet:
        call.luck, call.visibility = luck, visibility
        _declare(sheet, call, spent)
        return perform(ctx, sheet, call)
    if luck or spent:
        raise refuse("luck-needs-check")
    require_audience(ctx, visibility)
    card, faces = free_roll(ctx, sheet, str(call))
    if visibility != "public":
        return hide(ctx, PendingRoll.of(card, sheet, faces), visibility, ctx.user)
    ctx.count_dice(sheet, faces)
    again = Button(T("roll-again"), Route("again", argument=str(ctx.caller.interaction)))
    return Reply([card], [again] if faces else [])


@db_handler("again")
async def roll_again(ctx: Context, connection: Connection, interaction: str) -> Reply:
    event = await events.by_interaction(connection, ctx.caller.server_id, int(interaction))
    if event is None:
        raise refuse("click-gone")
    if event.actor != ctx.user:
        raise refuse("again-not-yours", typed=event.typed_roll)
    sheet = next((key for key in event.sheets if ctx.get(Sheet, key)), None)
    return roll(ctx, event.typed_roll, character=sheet)
