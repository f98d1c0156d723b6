"""What an outcome gives at once, how that is taken back, and the controls on its result."""

from bot.core.play import CheckRequest, Who, ask, decide, handler
from bot.core.rolls import perform
from bot.core.state import Context, seats
from bot.core.ui import Answer, Control, Reply, T, change, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import MOST_POOLS, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.downtime import journeys
from bot.systems.dungeon_world.play.effects.changes import grant, mark_xp, shift_cover
from bot.systems.dungeon_world.play.effects.open_rolls import Given, OpenRoll
from bot.systems.dungeon_world.play.moves import holds
from bot.systems.dungeon_world.play.moves.choices import AfterRoll, Bargain, Choosing
from bot.systems.dungeon_world.play.moves.first_aid import Picking, WoundOffer

SIDES = {"aid": "🤝", "interfere": "✋"}


def _set_hold(ctx: Context, sheet: Character, pool: str, points: int) -> int:
    before = sheet.hold.get(pool, 0)
    if pool not in sheet.hold and len(sheet.hold) >= MOST_POOLS:
        ctx.tell(T("dw-too-many-pools", most=MOST_POOLS))
        return 0
    sheet.set_hold(pool, points)
    ctx.tell(change(T("dw-hold-of", move=labels.move(pool)), before, sheet.hold.get(pool, 0)))
    return sheet.hold.get(pool, 0) - before


def give_outcome(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    plan, result = roll.plan, roll.result
    roll.given = given = Given()
    if result.hold:
        given.hold = _set_hold(ctx, sheet, plan.key, result.hold)
    if result.cover:
        given.cover = shift_cover(ctx, sheet, -result.cover)
    if result.boost and grant(ctx, sheet, Modifier.listed(result.boost)):
        given.boost = result.boost
    if result.state:
        health.set_state(ctx, Member(sheet), result.state)
    if plan.move == "last_breath" and roll.tier == "weak" and sheet.has("upper_hand"):
        ctx.tell(T("dw-own-offer"))
    if roll.tier == "miss" and plan.rule.xp and not plan.forced:
        before = sheet.xp
        ctx.tell(mark_xp(sheet, 1))
        given.xp = sheet.xp - before
    if plan.move == journeys.MOVE and plan.variant:
        journeys.note_job(ctx, sheet, plan.variant, roll.tier)
    choice: AfterRoll | None = Choosing() if result.picks else None
    if choice and plan.move == "last_breath":
        choice = Bargain(target=sheet.id)
    elif plan.move == "first_aid" and roll.tier != "miss":
        choice = Picking()
    elif plan.move == "first_aid" and not plan.forced and (patient := party.find(ctx, plan.target)):
        ask(ctx, WoundOffer(parent=roll.id), patient.sheet)
    if choice:
        choice.parent, choice.sheet, choice.owner = roll.id, sheet.id, sheet.owner
        ctx.add(choice)


def take_back_outcome(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    given = roll.given
    if given.xp:
        ctx.tell(mark_xp(sheet, -given.xp))
    if given.hold:
        _set_hold(ctx, sheet, roll.plan.key, sheet.hold.get(roll.plan.key, 0) - given.hold)
    if given.cover:
        shift_cover(ctx, sheet, -given.cover)
    if given.boost and (modifier := sheet.boost(given.boost)):
        sheet.modifiers.remove(modifier)
        ctx.tell(T("dw-cleared", what=modifier.label))
    for choice in roll.choices(ctx):
        ctx.remove(choice)


def result_controls(ctx: Context, sheet: Character, roll: OpenRoll) -> list[Control]:
    """The roller's choice goes on the result itself, so that a move is one message."""
    controls: list[Control] = []
    for choice in roll.choices(ctx):
        if isinstance(choice, Picking):
            choice.start_again()  # its later picks redraw the message that they are on
        if not isinstance(choice, WoundOffer):
            prompt = choice.prompt(ctx)
            ctx.tell(*(prompt.lines if isinstance(choice, Picking) else ()))
            controls += prompt.controls(decide.action, choice)
    if roll.result.hold:
        controls += holds.buttons(ctx, sheet, roll.plan.key)
    if any(other.owner != sheet.owner for other in ctx.all(Character)):
        sides = [side for side in SIDES if roll.takes(side)]
        controls += [
            join_in.button(spaced(SIDES[side], labels.move(side)), roll, side, new_row=side == sides[0])
            for side in sides
        ]
    return controls


@handler("dw.join", OpenRoll, Who.ANYONE, lasting=True)
def join_in(ctx: Context, roll: OpenRoll, answer: Answer) -> Reply:
    call = CheckRequest(check=answer.key, qualifiers=[ctx.get(Character, roll.sheet).id], answers={"roll": roll.id})
    return perform(ctx, seats.acting(ctx, Character, None), call)
