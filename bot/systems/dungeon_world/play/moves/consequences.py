"""What follows a move's dice."""

from collections.abc import Sequence

from bot.core.play import CheckRequest, Who, handler
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Control, MenuItem, Mode, Reply, T, refuse, signed
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll, make_room
from bot.systems.dungeon_world.play.gm_screen.screen import screen_button
from bot.systems.dungeon_world.play.moves import shapes
from bot.systems.dungeon_world.play.moves.aid import amend
from bot.systems.dungeon_world.play.moves.outcomes import give_outcome, give_own_modifiers, result_controls
from bot.systems.dungeon_world.rules.experience import mark_xp
from bot.systems.dungeon_world.rules.plan import Plan

FATE_STEPS = range(-3, 4)


def settle(ctx: Context, sheet: Character, plan: Plan, faces: Sequence[int]) -> list[Control]:
    tier = plan.tier(faces)
    gm_moves = [screen_button(sheet)] if tier == "miss" else []
    if plan.rule.procedure == "chance":
        steps = [MenuItem(str(n), signed(n)) for n in FATE_STEPS]
        return [tempt_again.menu(T("dw-tempt-again"), sheet, steps)] if tier == "weak" else gm_moves
    if plan.rule.procedure == "death" and sheet.state != "dying":
        return []  # a secret roll, revealed after the matter was settled
    party.sweep(ctx)
    make_room(ctx, sheet)
    if plan.rule.adds == "bond":
        if tier != "miss":
            amend(ctx, sheet, plan)
            give_own_modifiers(ctx, sheet, plan, tier)
        elif not plan.forced:
            ctx.tell(mark_xp(sheet, 1))
        return gm_moves
    if plan.rule.procedure == "shape":
        shapes.take(ctx, sheet, plan.shape)
    for sides, face in zip(plan.hold_dice, ctx.roll_for(sheet, *plan.hold_dice), strict=True):
        ctx.tell(T("dw-hold-die", die=sides, n=face))
        plan.extra_hold += face
    roll = ctx.add(OpenRoll(sheet=sheet.id, plan=plan, faces=list(faces)))
    give_outcome(ctx, sheet, roll)
    return result_controls(ctx, sheet, roll)


@handler("dw.tempt", Character, Who.NARRATOR, lasting=True)
def tempt_again(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    if sheet.table != ctx.table_id:
        raise refuse("sheet-gone")
    reply = perform(ctx, sheet, CheckRequest(check=sheet.repertoire.key_of("chance"), modifier=int(answer.value)))
    reply.mode = Mode.SUPERSEDE
    return reply
