"""The commands for harm and its cure: damage, healing, first aid, a carer, therapy and the standing order."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.core.play import (
    SheetChange,
    Target,
    affect,
    eligible,
    lone_sheet,
    read_targets,
    require_reach,
    sheet_targets,
    suggest_targets,
    take_aim,
    within_reach,
)
from bot.core.rolls import roll_amount
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Filled, Markup, Refusal, Reply, Suggestion, T, Text, bold, change, join, plain, refuse, spaced
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.fight import Actor, NpcBody
from bot.systems.sketchthulhu.model.sheet import Carer, Investigator, Order, Therapy
from bot.systems.sketchthulhu.play.checks import give_aid, read_difficulty
from bot.systems.sketchthulhu.play.fight import strikes, turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.play.recovery import therapy_obstacle
from bot.systems.sketchthulhu.rules import medicina

# Vida that no attack took, and no first aid gave back

HEAVIEST_BLOW = 999

Someone: TypeAlias = Investigator | Actor  # an actor is an NPC in the fight


def _known(ctx: Context) -> Sequence[Target[Someone]]:
    """List everyone whom `damage` and `heal` can name: the fight's NPCs and the table's investigators."""
    fight = ctx.first(Fight)
    if fight is None:
        return sheet_targets(ctx, Investigator)
    actors = fight.actors(ctx)
    npcs = [Target(each, each.name, each.fighter.side if each.standing else None) for each in actors if not each.sheet]
    fighting = [each.sheet.id for each in actors if each.sheet and not each.fighter.withdrawn]
    return [*npcs, *sheet_targets(ctx, Investigator, fighting)]


def victims(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest targets for `/sketchthulhu damage`."""
    return suggest_targets(typed, within_reach(ctx, _known(ctx)))


def patients(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest targets for `/sketchthulhu heal`."""
    return suggest_targets(typed, within_reach(ctx, _known(ctx)), helpful=True)


def _aim(ctx: Context, amount: str, names: str | None, *, helpful: bool) -> tuple[str, list[Target[Someone]]]:
    """Work out the targets, and return the amount without any names that were typed in it."""
    known = _known(ctx)
    amount, names = take_aim(amount, names, known)
    targets = read_targets(ctx, Investigator, names, known, helpful=helpful)
    require_reach(ctx, targets)
    return amount, targets


def _require_alive(someone: Someone) -> None:
    if isinstance(someone, Investigator):
        someone.require_alive()


def _require_hurt(someone: Someone) -> None:
    """Refuse a dead or unhurt investigator. An NPC is never refused, since that would reveal its Vida."""
    if isinstance(someone, Investigator):
        someone.require_hurt()


def damage(ctx: Context, amount: str, names: str | None) -> Reply:
    """Deal damage that is no attack, such as a fall, a fire or a spell."""
    amount, targets = _aim(ctx, amount, names, helpful=False)
    touched = eligible(ctx, targets, _require_alive)
    points = roll_amount(ctx, amount, T("opt-sketchthulhu-points"), 1, HEAVIEST_BLOW)
    title: Text = T("sk-takes", name=touched[0].name, n=points)
    if len(touched) > 1:
        title = T("sk-all-take", n=points)
        ctx.tell(join(each.name for each in touched))
    if not points:
        ctx.tell(T("amount-none"))
        return ctx.told_reply(title)
    for each in touched:
        if isinstance(each, Investigator):
            strikes.inflict(ctx, each, strikes.Hit(damage=points))
        else:
            strikes.hurt_npc(ctx, each, points)
    return _report(ctx, title, targets)


def heal(ctx: Context, amount: str, names: str | None) -> Reply:
    """Give back Vida by a spell, or by whatever else the Guardián rules."""
    amount, targets = _aim(ctx, amount, names, helpful=True)
    touched = eligible(ctx, targets, _require_hurt)
    points = roll_amount(ctx, amount, T("opt-sketchthulhu-points"), 1, HEAVIEST_BLOW)
    if not points:
        ctx.tell(T("amount-none"))
        return ctx.told_reply(T("sk-healing", n=points))
    for each in touched:
        if isinstance(each, Investigator):
            affect(ctx, each, VidaHealing(points=points))
        else:
            _restore(ctx, each.body, points)
    return _report(ctx, T("sk-healing", n=points), targets)


class VidaHealing(SheetChange):
    """A healing gives an investigator back some Vida."""

    KIND = "sketchthulhu.healing"

    points: int

    def describe(self, ctx: Context) -> Text:
        return T("sk-healing.offer", name=ctx.get(Investigator, self.sheet).name, n=self.points)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        if sheet.dead:  # they died while this waited for their player's answer
            ctx.tell(T("sk-is-dead", name=sheet.name))
        else:
            _restore(ctx, sheet, self.points)


def _restore(ctx: Context, body: Investigator | NpcBody, points: int) -> None:
    before = body.vida
    body.vida = min(body.vida_max, before + points)
    figures: Text = ""
    if isinstance(body, Investigator) or body.visible:
        figures = change(label("vida"), before, body.vida)
    ctx.tell(spaced(Markup("💚"), bold(body.name), figures))


def _report(ctx: Context, title: Text, targets: Sequence[Target[Someone]]) -> Reply:
    """Reply with what was told, and let any fight go on."""
    fight, sheet = ctx.first(Fight), lone_sheet(targets)
    if isinstance(sheet, Investigator):
        turns.show_fight_again(ctx, sheet)
    elif fight:
        strikes.go_on(ctx, fight)
        return fight.report(ctx, title)
    return Reply([ctx.told_card(title, sheet)])


# First aid, care and therapy


def aid(ctx: Context, patient: str, luck: int, difficulty: str, character: str | None) -> Reply:
    """Have a character roll first aid on a patient."""
    sheet, hurt = sheet_lookup.acting(ctx, Investigator, character), sheet_lookup.look_up(ctx, Investigator, patient)
    return give_aid(ctx, sheet, hurt, luck, read_difficulty(ctx, difficulty))


class Care(SheetChange):
    """This change gives a patient a carer, or with None ends the care."""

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
    """Start or stop a patient's weekly care. `doctor` is the Medicina of an NPC who takes the patient on."""
    hurt = sheet_lookup.look_up(ctx, Investigator, patient)
    carer = None
    if stop:
        own = sheet_lookup.active(ctx, Investigator)
        if not (ctx.controls(hurt) or (own and hurt.carer and hurt.carer.sheet == own.id)):
            ctx.require_narrator()
    else:
        hurt.require_hurt()
        carer = _carer(ctx, hurt, doctor, character)
    affect(ctx, hurt, Care(carer=carer))
    return Reply([ctx.told_card(T("sk-care"), hurt)])


def _carer(ctx: Context, hurt: Investigator, doctor: int | None, character: str | None) -> Carer:
    if doctor is not None:
        ctx.require_narrator()
        return Carer(name=plain(T("sk-care.doctor"), ctx.table.language), medicina=doctor)
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    sheet.require_conscious()
    if sheet is hurt:
        raise refuse("sk-not-oneself", name=sheet.name)
    return Carer(name=sheet.name, sheet=sheet.id, medicina=medicina(sheet))


def therapy(ctx: Context, kind: Therapy, character: str | None) -> Reply:
    """Start or stop a character's therapy."""
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    sheet.require_alive()
    if kind != sheet.therapy:
        sheet.therapy, sheet.timers.therapy = kind, 0
    if kind != "none" and (obstacle := therapy_obstacle(ctx, sheet)):
        raise Refusal(obstacle)
    ctx.tell(T(f"sk-therapy.{kind}"))
    return Reply([ctx.told_card(T("sk-therapy"), sheet)])


def set_order(ctx: Context, order: Order, character: str | None) -> Reply:
    """Set how a character answers attacks and wounds without being asked."""
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    sheet.order = order
    ctx.tell(T(f"choice-sketchthulhu-order-order-{order}"))
    return Reply([ctx.told_card(T("sk-order"), sheet)])
