"""What follows a move's dice, and how Ayudar o interferir changes it afterwards."""

from collections.abc import Sequence

from bot.core.play import CheckRequest, Who, ask, decide, handler
from bot.core.rolls import perform
from bot.core.state import Context, seats
from bot.core.ui import Answer, Control, MenuItem, Mode, Reply, T, Text, change, refuse, signed, spaced
from bot.systems.dungeon_world import health, labels, party
from bot.systems.dungeon_world.downtime import journeys
from bot.systems.dungeon_world.model.parts import Modifier
from bot.systems.dungeon_world.model.sheet import MOST_POOLS, Character
from bot.systems.dungeon_world.moves import holds
from bot.systems.dungeon_world.moves.effects import Granting, grant, mark_xp, shift_cover
from bot.systems.dungeon_world.moves.first_aid import Picking, WoundOffer
from bot.systems.dungeon_world.moves.open_rolls import AfterRoll, Bargain, Choosing, Given, OpenRoll, make_room
from bot.systems.dungeon_world.moves.plan import Plan
from bot.systems.dungeon_world.party import Change, Member
from bot.systems.dungeon_world.tables import TABLES

SIDES = {"aid": "🤝", "interfere": "✋"}
FATE_STEPS = range(-3, 4)


def settle(ctx: Context, sheet: Character, plan: Plan, faces: Sequence[int]) -> list[Control]:
    tier = plan.tier(faces)
    if plan.move == "tempt_fate":
        steps = [MenuItem(str(n), signed(n)) for n in FATE_STEPS]
        return [tempt_again.menu(T("dw-tempt-again"), sheet, steps)] if tier == "weak" else []
    if plan.move == "last_breath" and sheet.state != "dying":  # a secret roll, revealed after the matter was settled
        return []
    party.sweep(ctx)
    make_room(ctx, sheet)
    if plan.rule.adds == "bond":
        if tier == "miss":
            ctx.tell("" if plan.forced else mark_xp(sheet, 1))
        elif (other := party.find(ctx, plan.target)) and plan.variant:
            Amending(helper=sheet.name, side=plan.variant, roll=plan.amends).put(ctx, other)
        return []
    roll = ctx.add(OpenRoll(sheet=sheet.id, plan=plan, faces=list(faces)))
    _give(ctx, sheet, roll)
    return _controls(ctx, sheet, roll)


def _set_hold(ctx: Context, sheet: Character, pool: str, points: int) -> int:
    before = sheet.hold.get(pool, 0)
    if pool not in sheet.hold and len(sheet.hold) >= MOST_POOLS:
        ctx.tell(T("dw-too-many-pools", most=MOST_POOLS))
        return 0
    sheet.set_hold(pool, points)
    ctx.tell(change(T("dw-hold-of", move=labels.move(pool)), before, sheet.hold.get(pool, 0)))
    return sheet.hold.get(pool, 0) - before


def _give(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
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


def _take_back(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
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


def _controls(ctx: Context, sheet: Character, roll: OpenRoll) -> list[Control]:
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


class Amending(Change):
    """Aid or interference: on the roll named, or else on the character's next."""

    KIND = "dungeon_world.amending"

    helper: str
    side: str
    roll: str | None = None

    def describe(self, ctx: Context) -> Text:
        return T(f"dw-amend.{self.side}", name=self.helper, n=signed(TABLES.boosts[self.side].value))

    def apply(self, ctx: Context) -> None:
        sheet, roll = party.get(ctx, self.target).sheet, ctx.find(OpenRoll, self.roll)
        if self.roll and not (roll and roll.takes(self.side)):
            ctx.tell(T("dw-too-late"))
            return
        modifier = Modifier.listed(self.side)
        if self.side == "aid" and (roll or not sheet.boost("aid")) and (inspired := sheet.boost("art_aid")):
            sheet.modifiers.remove(inspired)
            modifier.value += inspired.value
        if roll is None:
            Granting(modifier=modifier).put(ctx, Member(sheet))
            return
        earlier, was = ctx.take_told(), roll.tier
        roll.plan.add(T(f"dw-amend.by-{self.side}", name=self.helper), modifier.value, self.side)
        if roll.tier != was:
            _take_back(ctx, sheet, roll)
            _give(ctx, sheet, roll)
        controls = _controls(ctx, sheet, roll)
        outcome = roll.plan.outcome(roll.faces)
        card = sheet.card(outcome.title, *roll.plan.lines(roll.faces), *ctx.take_told(), tone=outcome.tone)
        ctx.tell(*earlier)
        ctx.post(Reply([card], controls, notify=[sheet.owner] if sheet.owner else []))


@handler("dw.join", OpenRoll, Who.ANYONE, lasting=True)
def join_in(ctx: Context, roll: OpenRoll, answer: Answer) -> Reply:
    call = CheckRequest(check=answer.key, qualifiers=[ctx.get(Character, roll.sheet).id], answers={"roll": roll.id})
    return perform(ctx, seats.acting(ctx, Character, None), call)


@handler("dw.tempt", Character, Who.NARRATOR, lasting=True)
def tempt_again(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    if sheet.table != ctx.table_id:
        raise refuse("sheet-gone")
    reply = perform(ctx, sheet, CheckRequest(check="tempt_fate", modifier=int(answer.value)))
    reply.mode = Mode.SUPERSEDE
    return reply
