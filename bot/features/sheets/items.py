"""`/sheet item`."""

from typing import Literal, TypeAlias

from bot.core.play import game_of
from bot.core.rolls import OpenReadings, Reading, Unclear, offer_readings
from bot.core.state import Context, Sheet, clean_name, seats
from bot.core.ui import Reply, T, Text, UnknownName, plain, refuse

Verb: TypeAlias = Literal["add", "remove", "use", "edit"]


class UnclearItem(OpenReadings):
    KIND = "item.unclear"

    verb: Verb
    typed: str
    quantity: int
    character: str  # a sheet's id

    def run(self, ctx: Context, line: str) -> Reply:
        ctx.get(Sheet, self.character)
        if self.verb == "add" and line == self.typed:
            sheet = seats.acting(ctx, Sheet, self.character)
            return game_of(sheet).inventory(ctx, sheet).receive_unlisted(line, self.quantity)
        return item(ctx, self.verb, line, self.quantity, self.character)


def item(ctx: Context, verb: Verb, name: str, quantity: int, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Sheet, character)
    name = " ".join(name.split())
    if not name:
        raise refuse("form-empty", label=T("field-name"))
    inventory = game_of(sheet).inventory(ctx, sheet)
    name, quantity = inventory.read_count(name, quantity)
    if verb == "add":
        name = clean_name(name)
        near = inventory.near_misses(name)
        if not near:
            return inventory.add(name, quantity)
        question: Text = T("item-near", typed=name)
    else:
        try:
            if verb == "remove":
                return inventory.remove(name, quantity)
            return inventory.use(name) if verb == "use" else inventory.edit(name)
        except UnknownName as unknown:
            if not unknown.near:
                raise
            question, near = unknown.text, list(unknown.near)
    readings = [Reading(plain(label, ctx.caller.language), label) for label in near]
    if verb == "add":
        readings.append(Reading(name, T("item-as-typed", typed=name)))
    waiting = UnclearItem(verb=verb, typed=name, quantity=quantity, character=sheet.id)
    return offer_readings(ctx, Unclear(question, readings), waiting)
