"""The commands for the cure of harm: first aid, a carer, therapy, and the standing order."""

from bot.core.play import Effect, affect
from bot.core.state import Context, seats
from bot.core.ui import Refusal, Reply, T, Text, plain, refuse
from bot.systems.sketchthulhu.model.sheet import Carer, Investigator, Order, Therapy
from bot.systems.sketchthulhu.play.first_aid import give_aid
from bot.systems.sketchthulhu.play.notation import read_difficulty
from bot.systems.sketchthulhu.play.therapy import therapy_obstacle
from bot.systems.sketchthulhu.rules.wounds import medicina


def aid(ctx: Context, patient: str, luck: int, difficulty: str, character: str | None) -> Reply:
    sheet, hurt = seats.acting(ctx, Investigator, character), seats.look_up(ctx, Investigator, patient)
    return give_aid(ctx, sheet, hurt, luck, read_difficulty(ctx, difficulty))


class Care(Effect):
    KIND = "sketchthulhu.care"

    carer: Carer | None

    def describe(self, ctx: Context) -> Text:
        name = ctx.get(Investigator, self.sheet).name
        if self.carer is None:
            return T("sk-care.ends", name=name)
        return T("sk-care.starts", name=name, carer=self.carer.name, n=self.carer.medicina)

    def apply(self, ctx: Context) -> None:
        ctx.get(Investigator, self.sheet).carer = self.carer
        ctx.tell(self.describe(ctx))


def care(ctx: Context, patient: str, doctor: int | None, stop: bool, character: str | None) -> Reply:
    """`doctor` is the Medicina of an NPC who takes the patient on."""
    hurt = seats.look_up(ctx, Investigator, patient)
    carer = None
    if stop:
        own = seats.active(ctx, Investigator)
        if not (ctx.controls(hurt) or (own and hurt.carer and hurt.carer.sheet == own.id)):
            ctx.require_narrator()
    else:
        hurt.require_alive()
        if hurt.vida == hurt.vida_max:
            raise refuse("sk-unhurt", name=hurt.name)
        carer = _carer(ctx, hurt, doctor, character)
    affect(ctx, hurt, Care(carer=carer))
    return Reply([ctx.told_card(T("sk-care"), hurt)])


def _carer(ctx: Context, hurt: Investigator, doctor: int | None, character: str | None) -> Carer:
    if doctor is not None:
        ctx.require_narrator()
        return Carer(name=plain(T("sk-care.doctor"), ctx.table.language), medicina=doctor)
    sheet = seats.acting(ctx, Investigator, character)
    sheet.require_conscious()
    if sheet is hurt:
        raise refuse("sk-not-oneself", name=sheet.name)
    return Carer(name=sheet.name, sheet=sheet.id, medicina=medicina(sheet))


def therapy(ctx: Context, kind: Therapy, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Investigator, character)
    sheet.require_alive()
    if kind != sheet.therapy:
        sheet.therapy, sheet.timers.therapy = kind, 0
    if kind != "none" and (obstacle := therapy_obstacle(ctx, sheet)):
        raise Refusal(obstacle)
    ctx.tell(T(f"sk-therapy.{kind}"))
    return Reply([ctx.told_card(T("sk-therapy"), sheet)])


def set_order(ctx: Context, order: Order, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Investigator, character)
    sheet.order = order
    ctx.tell(T(f"choice-sketchthulhu-order-order-{order}"))
    return Reply([ctx.told_card(T("sk-order"), sheet)])
