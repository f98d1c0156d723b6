"""`/sketchthulhu damage` and `heal`: Vida that no attack took, and no first aid gave back."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.core.play import (
    Effect,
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
from bot.core.state import Context
from bot.core.ui import Filled, Markup, Reply, Suggestion, T, Text, bold, change, join, refuse, spaced
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.fight import Actor, Npc
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play import health
from bot.systems.sketchthulhu.play.fight import strikes, turns
from bot.systems.sketchthulhu.play.fight.roster import Fight

HEAVIEST_BLOW = 999

Someone: TypeAlias = Investigator | Actor  # an actor is an NPC in the fight


def _known(ctx: Context) -> Sequence[Target[Someone]]:
    fight = ctx.first(Fight)
    if fight is None:
        return sheet_targets(ctx, Investigator)
    actors = fight.actors(ctx)
    npcs = [Target(each, each.name, each.fighter.side if each.standing else None) for each in actors if not each.sheet]
    fighting = [each.sheet.id for each in actors if each.sheet and not each.fighter.withdrawn]
    return [*npcs, *sheet_targets(ctx, Investigator, fighting)]


def victims(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, _known(ctx)))


def patients(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, _known(ctx)), helpful=True)


def _aim(ctx: Context, amount: str, names: str | None, *, helpful: bool) -> tuple[str, list[Target[Someone]]]:
    known = _known(ctx)
    amount, names = take_aim(amount, names, known)
    targets = read_targets(ctx, Investigator, names, known, helpful=helpful)
    require_reach(ctx, targets)
    return amount, targets


def _require_alive(someone: Someone) -> None:
    if isinstance(someone, Investigator):
        someone.require_alive()


def _require_hurt(someone: Someone) -> None:
    """An NPC is never refused, which would say how it stands."""
    _require_alive(someone)
    if isinstance(someone, Investigator) and someone.vida == someone.vida_max:
        raise refuse("sk-unhurt", name=someone.name)


def damage(ctx: Context, amount: str, names: str | None) -> Reply:
    """A fall, a fire or a spell."""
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
            health.inflict(ctx, each, strikes.Hit(damage=points))
        else:
            strikes.hurt_npc(ctx, each, points)
    return _report(ctx, title, targets)


def heal(ctx: Context, amount: str, names: str | None) -> Reply:
    """A spell, or whatever else the Guardián rules."""
    amount, targets = _aim(ctx, amount, names, helpful=True)
    touched = eligible(ctx, targets, _require_hurt)
    points = roll_amount(ctx, amount, T("opt-sketchthulhu-points"), 1, HEAVIEST_BLOW)
    if not points:
        ctx.tell(T("amount-none"))
        return ctx.told_reply(T("sk-healing", n=points))
    for each in touched:
        if isinstance(each, Investigator):
            affect(ctx, each, Healing(points=points))
        else:
            _restore(ctx, each.body, points)
    return _report(ctx, T("sk-healing", n=points), targets)


class Healing(Effect):
    KIND = "sketchthulhu.healing"

    points: int

    def describe(self, ctx: Context) -> Text:
        return T("sk-healing.offer", name=ctx.get(Investigator, self.sheet).name, n=self.points)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        if sheet.dead:  # while this waited
            ctx.tell(T("sk-is-dead", name=sheet.name))
        else:
            _restore(ctx, sheet, self.points)


def _restore(ctx: Context, body: Investigator | Npc, points: int) -> None:
    before = body.vida
    body.vida = min(body.vida_max, before + points)
    figures: Text = ""
    if isinstance(body, Investigator) or body.visible:
        figures = change(label("vida"), before, body.vida)
    ctx.tell(spaced(Markup("💚"), bold(body.name), figures))


def _report(ctx: Context, title: Text, targets: Sequence[Target[Someone]]) -> Reply:
    fight, sheet = ctx.first(Fight), lone_sheet(targets)
    if isinstance(sheet, Investigator):
        turns.show_fight_again(ctx, sheet)
    elif fight:
        strikes.go_on(ctx, fight)
        return fight.report(ctx, title)
    return Reply([ctx.told_card(title, sheet)])
