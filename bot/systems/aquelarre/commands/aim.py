"""Whom `/aquelarre hurt`, `heal`, `rr` and `irr` can reach."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.core.play import Target, read_targets, require_reach, sheet_targets, suggest_targets, take_aim, within_reach
from bot.core.state import Context
from bot.core.ui import Filled, Suggestion
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.sheet import Character

Someone: TypeAlias = Character | Foe


def _known(ctx: Context) -> Sequence[Target[Someone]]:
    fight = ctx.first(Fight)
    if fight is None:
        return sheet_targets(ctx, Character)
    fighting = [fighter.sheet for fighter in fight.fighters if not fighter.fled]
    foes = [Target(foe, foe.name, "foes") for _, foe in fight.living_foes()]
    return [*sheet_targets(ctx, Character, fighting), *foes]


def aim(ctx: Context, amount: str, names: str | None, *, helpful: bool = False) -> tuple[str, list[Target[Someone]]]:
    known = _known(ctx)
    amount, names = take_aim(amount, names, known)
    targets = read_targets(ctx, Character, names, known, helpful=helpful)
    for target in targets:
        if target.sheet and ctx.table.gm is not None:
            ctx.act_as(target.sheet)
    require_reach(ctx, targets)
    return amount, targets


def anyone(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, _known(ctx)))


def patients(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, _known(ctx)), helpful=True)


def characters(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, [each for each in _known(ctx) if each.sheet]))
