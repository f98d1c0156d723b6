"""The wounds of an NPC that lasts, under its entry: the narrator sees them, changes them and wipes them."""

from typing import Any

from bot.core.content import Entry
from bot.core.play import Npc, bring_in, npcs
from bot.core.state import Context
from bot.core.ui import Answer, Button, Card, Control, Form, Number, Reply, Route, T, Text, join, refuse, spaced
from bot.engine.db_handlers import db_form, db_handler
from bot.features.library import shelves
from bot.store.database import Connection


def status(ctx: Context, entry: Entry) -> tuple[list[Text], list[Control]]:
    if not npcs.lasts(ctx, entry) or not npcs.vitals_of(ctx, entry):
        return [], []
    npc, vitals = npcs.as_it_stands(ctx, entry), npcs.vitals_of(ctx, entry)
    left = join((spaced(vital.label, f"{npc.left[vital.key]}/{vital.full}") for vital in vitals), " · ")
    buttons: list[Control] = [Button(T("npc-button"), Route("npc.heal", argument=entry.reference))]
    if any(npc.left[vital.key] < vital.full for vital in vitals):
        buttons.append(Button(T("npc-button.reset"), Route("npc.reset", argument=entry.reference)))
    return [T("npc-status", left=left)], buttons


async def _clicked(ctx: Context, connection: Connection, reference: str) -> Npc[Any]:
    library = shelves.for_narrator(ctx, connection)
    entry = (await shelves.clicked(library, reference)).entry
    if not npcs.lasts(ctx, entry) or not npcs.vitals_of(ctx, entry):
        raise refuse("library-gone")
    await library.hand_over([entry])
    npc = npcs.as_it_stands(ctx, entry)
    if npc.fighter is not None:
        raise refuse("npc-status.fighting", name=npc.name)
    return npc


def _boxes(ctx: Context, npc: Npc[Any]) -> list[Number]:
    vitals = npcs.vitals_of(ctx, npc.entry)
    return [Number(vital.key, vital.label, 0, vital.full).showing(npc.left[vital.key]) for vital in vitals]


def _report(ctx: Context, npc: Npc[Any]) -> Reply:
    lines, buttons = status(ctx, npc.entry)
    return Reply([Card(npc.name, lines)], buttons, private=True)


@db_handler("npc.heal")
async def open_form(ctx: Context, connection: Connection, reference: str) -> Reply:
    npc = await _clicked(ctx, connection, reference)
    return Reply(form=(Form(npc.name, _boxes(ctx, npc)), Route("npc.set", argument=reference)))


@db_form("npc.set")
async def set_figures(ctx: Context, connection: Connection, answer: Answer) -> Reply:
    npc = await _clicked(ctx, connection, answer.key)
    npcs.set_left(ctx, npc, {box.id: box.read(answer) for box in _boxes(ctx, npc)})
    return _report(ctx, npc)


@db_handler("npc.reset")
async def reset(ctx: Context, connection: Connection, reference: str) -> Reply:
    npc = await _clicked(ctx, connection, reference)
    npcs.reset(ctx, npc)
    return _report(ctx, npc)


@db_handler("npc.anew")
async def bring_in_unhurt(ctx: Context, connection: Connection, reference: str) -> Reply:
    npc = await _clicked(ctx, connection, reference)
    npcs.reset(ctx, npc)
    return bring_in(ctx, npc.entry, 1)
