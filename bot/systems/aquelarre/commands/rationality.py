"""`/aquelarre rr` and `irr`."""

from typing import Literal

from bot.core.play import Effect, affect, eligible, lone_sheet
from bot.core.rolls import roll_amount
from bot.core.state import Context
from bot.core.ui import Reply, T, Text, bold, change, join, refuse
from bot.systems.aquelarre.commands.aim import Someone, aim
from bot.systems.aquelarre.model.sheet import TOP, Character
from bot.systems.aquelarre.rules.progress import shifted_rr
from bot.systems.aquelarre.views.labels import label


class Shift(Effect):
    KIND = "aquelarre.shift"

    towards_irr: int
    named: bool = False  # it falls on several

    def describe(self, ctx: Context) -> Text:
        sheet = ctx.get(Character, self.sheet)
        rr = shifted_rr(sheet.rr, self.towards_irr)
        name = bold(sheet.name) if self.named else ""
        return join([name, change(label("rr"), sheet.rr, rr), change(label("irr"), sheet.irr, TOP - rr)], " · ")

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Character, self.sheet)
        rr = shifted_rr(sheet.rr, self.towards_irr)
        if rr != sheet.rr or self.named:
            ctx.tell(self.describe(ctx))
        if rr != sheet.rr - self.towards_irr:
            ctx.tell(T("aq-shift-limit"))
        sheet.rr = rr


def _require_character(someone: Someone) -> None:
    if not isinstance(someone, Character):
        raise refuse("aq-foes-have-no-rr")


def shift(ctx: Context, gains: Literal["rr", "irr"], amount: str, names: str | None) -> Reply:
    """What one of RR and IRR gains, the other loses."""
    amount, targets = aim(ctx, amount, names, helpful=True)
    touched, sheet = eligible(ctx, targets, _require_character), lone_sheet(targets)
    points = roll_amount(ctx, amount, label(gains), -TOP, TOP, sheet)
    if not points:
        return Reply([ctx.told_card(T("aq-shift"), sheet)])
    for each in touched:
        assert isinstance(each, Character)
        affect(ctx, each, Shift(towards_irr=points if gains == "irr" else -points, named=not sheet))
    return ctx.told_reply(T("aq-shift"), sheet)
