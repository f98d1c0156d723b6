"""Shows a narrator the wounds that an NPC keeps between fights, with buttons to change or reset them."""

from typing import Any

from bot.core.content import Entry
from bot.core.play import Npc, Who, bring_in, handler, npcs
from bot.core.state import Context, Table
from bot.core.ui import Answer, Button, Card, Control, Form, Number, Reply, Route, T, Text, join, refuse, spaced


def status(ctx: Context, entry: Entry) -> tuple[list[Text], list[Control]]:
    """Return what a lasting NPC has left, and the buttons that change it. Any other entry gets none."""
    if not npcs.lasts(ctx, entry) or not npcs.vitals_of(ctx, entry):
        return [], []
    npc, vitals = npcs.as_it_stands(ctx, entry), npcs.vitals_of(ctx, entry)
    left = join((spaced(vital.label, f"{npc.left[vital.key]}/{vital.full}") for vital in vitals), " · ")
    buttons: list[Control] = [Button(T("npc-button"), Route("npc.heal", argument=entry.reference))]
    if any(npc.left[vital.key] < vital.full for vital in vitals):
        buttons.append(Button(T("npc-button.reset"), Route("npc.reset", argument=entry.reference)))
    return [T("npc-status", left=left)], buttons


def _clicked(ctx: Context, reference: str) -> Npc[Any]:
    entry = ctx.library.clicked(reference)
    if not npcs.lasts(ctx, entry) or not npcs.vitals_of(ctx, entry):
        raise refuse("library-gone")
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


@handler("npc.heal", Table, Who.NARRATOR, lasting=True)
def open_form(ctx: Context, _: Table, answer: Answer) -> Reply:
    npc = _clicked(ctx, answer.key)
    return set_figures.form(Form(npc.name, _boxes(ctx, npc)), None, answer.key)


@handler("npc.set", Table, Who.NARRATOR, lasting=True)
def set_figures(ctx: Context, _: Table, answer: Answer) -> Reply:
    npc = _clicked(ctx, answer.key)
    npcs.set_left(ctx, npc, {box.id: box.read(answer) for box in _boxes(ctx, npc)})
    return _report(ctx, npc)


@handler("npc.reset", Table, Who.NARRATOR, lasting=True)
def reset(ctx: Context, _: Table, answer: Answer) -> Reply:
    npc = _clicked(ctx, answer.key)
    npcs.reset(ctx, npc)
    return _report(ctx, npc)


@handler("npc.anew", Table, Who.NARRATOR, lasting=True)
def bring_in_unhurt(ctx: Context, _: Table, answer: Answer) -> Reply:
    npc = _clicked(ctx, answer.key)
    npcs.reset(ctx, npc)
    return bring_in(ctx, npc.entry, 1)
