"""What an outcome gives at once, the controls on its result, and how aid or interference changes it."""

from bot.core.play import CheckRequest, Who, decide, handler
from bot.core.rolls import perform
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Answer, Control, Reply, T, Text, refuse, signed, spaced
from bot.systems.dungeon_world.content.catalogue import MODIFIERS
from bot.systems.dungeon_world.content.entries import SIDES
from bot.systems.dungeon_world.content.options import ModifierEntry, ShiftCounter
from bot.systems.dungeon_world.content.terms import Tier
from bot.systems.dungeon_world.content.triggers import Trigger
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.changes import Granting, grant, set_hold, shift_counter, shift_cover
from bot.systems.dungeon_world.play.effects.open_rolls import Given, OpenRoll
from bot.systems.dungeon_world.play.gm_screen.screen import screen_button
from bot.systems.dungeon_world.play.moves import holds
from bot.systems.dungeon_world.play.moves.choices import ask_follow_ups
from bot.systems.dungeon_world.play.moves.first_aid import Picking, WoundOffer
from bot.systems.dungeon_world.play.moves.procedures import choice_after
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.play.spells import grimoire
from bot.systems.dungeon_world.rules.advances import mark_xp
from bot.systems.dungeon_world.rules.bonuses import fits
from bot.systems.dungeon_world.rules.plan import MovePlan
from bot.systems.dungeon_world.views.moves import outcome_of, result_lines

SIDE_MARKS = {"aid": "🤝", "interfere": "✋"}


def _triggered(sheet: Character, plan: MovePlan, tier: Tier) -> list[Trigger]:
    triggers = [held.effect for held in sheet.triggers("roll")]
    return [trigger for trigger in triggers if tier in trigger.outcomes and fits(plan, trigger.applies)]


def give_own_modifiers(ctx: Context, sheet: Character, plan: MovePlan, tier: Tier) -> list[str]:
    """Gives the modifiers that the roller's other moves add to this outcome, and returns the new ones' keys."""
    new = []
    for trigger in _triggered(sheet, plan, tier):
        new += [each.key for each in trigger.modifiers if grant(ctx, sheet, Modifier.of(each))]
    return new


def give_outcome(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    """Applies what the outcome gives at once, records it in `roll.given`, and opens any choice that follows."""
    plan, result = roll.plan, roll.result
    roll.given = given = Given()
    if points := plan.hold(roll.faces):
        if not result.hold:  # a miss takes none away
            points = max(points, sheet.hold.get(plan.key, 0))
        given.hold = set_hold(ctx, sheet, plan.key, points)
    if result.cover:
        given.cover = shift_cover(ctx, sheet, -result.cover)
    if result.modifier and grant(ctx, sheet, Modifier.of(result.modifier)):
        given.boost = result.modifier.key
    given.more_boosts = give_own_modifiers(ctx, sheet, plan, roll.tier)
    for trigger in _triggered(sheet, plan, roll.tier):
        for action in trigger.all(ShiftCounter):
            moved = shift_counter(ctx, sheet, action)
            given.counters[action.counter] = given.counters.get(action.counter, 0) + moved
    ask_follow_ups(ctx, sheet, roll)
    if result.state:
        health.set_state(ctx, Member(sheet), result.state)
    ctx.tell(*plan.notes.get(roll.tier, []))
    if roll.earns_xp and not plan.spare_miss:
        before = sheet.xp
        ctx.tell(mark_xp(sheet, 1))
        given.xp = sheet.xp - before
    if choice := choice_after(ctx, sheet, roll):
        choice.parent, choice.sheet, choice.owner = roll.id, sheet.id, sheet.owner
        ctx.add(choice)


def take_back_outcome(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    """Undoes what `give_outcome` recorded, and removes the roll's open choices."""
    given = roll.given
    if given.xp:
        ctx.tell(mark_xp(sheet, -given.xp))
    if given.hold:
        set_hold(ctx, sheet, roll.plan.key, sheet.hold.get(roll.plan.key, 0) - given.hold)
    for name, moved in given.counters.items():
        if moved:
            shift_counter(ctx, sheet, ShiftCounter.model_construct(counter=name, amount=str(-moved)))
    if given.cover:
        shift_cover(ctx, sheet, -given.cover)
    for modifier in filter(None, map(sheet.boost, given.boosts)):
        sheet.modifiers.remove(modifier)
        ctx.tell(T("dw-cleared", what=modifier.label))
    for choice in roll.choices(ctx):
        ctx.remove(choice)


def result_controls(ctx: Context, sheet: Character, roll: OpenRoll) -> list[Control]:
    """Returns the controls under a result. The roller's choice is among them, so that a move is one message."""
    controls: list[Control] = []
    for choice in roll.choices(ctx):
        if isinstance(choice, Picking):
            choice.start_again()  # its later picks redraw the message that they are on
            ctx.tell(*choice.prompt(ctx).lines)
        if not isinstance(choice, WoundOffer):
            controls += choice.prompt(ctx).controls(decide.action, choice)
    if roll.plan.custom and roll.tier != "miss":
        controls += grimoire.keep_button(sheet, roll.plan.custom)
    if roll.plan.hold(roll.faces):
        controls += holds.buttons(ctx, sheet, roll.plan.key)
    if any(other.owner != sheet.owner for other in ctx.all(Character)):
        sides = [side for side in SIDES if roll.takes(side)]
        for side in sides:
            label = spaced(SIDE_MARKS[side], T(f"dw-side.{side}"))
            controls.append(join_in.button(label, roll, side, new_row=side == sides[0]))
    if roll.tier == "miss" and not roll.plan.spare_miss:
        controls.append(screen_button(sheet))
    return controls


@handler("dw.join", OpenRoll, Who.ANYONE, lasting=True)
def join_in(ctx: Context, roll: OpenRoll, answer: Answer) -> Reply:
    """Rolls aid or interference on that roll, with the character of whoever clicks."""
    sheet, other = sheet_lookup.acting(ctx, Character, None), ctx.get(Character, roll.sheet)
    for move in sheet.repertoire.common:
        if move.adds == "bond" and [variant.key for variant in move.variants] == [answer.key]:
            return perform(ctx, sheet, CheckRequest(check=move.key, qualifiers=[other.id], answers={"roll": roll.id}))
    raise refuse("check-gone", name=sheet.name)


class Amending(MemberEffect):
    """Applies aid or interference to the roll named or, with none, to the character's next roll."""

    KIND = "dungeon_world.amending"
    PERSONAL_NAMES = ("helper",)

    helper: str
    side: str
    roll: str | None = None
    own_entry: ModifierEntry | None = None  # a copy of what it gives, if that is not the side's shipped modifier

    def describe(self, ctx: Context) -> Text:
        return T(f"dw-amend.{self.side}", name=self.helper, n=signed(self._modifier().value))

    def apply(self, ctx: Context) -> None:
        sheet, roll = self.member(ctx).sheet, ctx.find(OpenRoll, self.roll)
        if self.roll and not (roll and roll.takes(self.side)):
            ctx.tell(T("dw-too-late"))
            return
        modifier = self._modifier()
        if self.side == "aid" and (roll or not sheet.boost(self.side)):
            modifier.value += _inspiration(sheet)
        if roll is None:
            Granting(modifier=modifier).put(ctx, Member(sheet))
            return
        earlier, was = ctx.take_told(), roll.grade
        roll.plan.add(T(f"dw-amend.by-{self.side}", name=self.helper), modifier.value, self.side)
        if roll.grade != was:
            take_back_outcome(ctx, sheet, roll)
            give_outcome(ctx, sheet, roll)
        controls = result_controls(ctx, sheet, roll)
        outcome = outcome_of(roll.plan, roll.faces)
        card = sheet.card(outcome.title, *result_lines(roll.plan, roll.faces), *ctx.take_told(), tone=outcome.tone)
        ctx.tell(*earlier)
        ctx.post(Reply([card], controls, notify=[sheet.owner] if sheet.owner else []))

    def _modifier(self) -> Modifier:
        entry = self.own_entry or MODIFIERS.get(self.side)
        if entry is None:
            return Modifier(key=self.side)
        return Modifier.of(entry)


def _inspiration(sheet: Character) -> int:
    """Returns what the character's modifiers add to aid that they receive, and spends the forward ones."""
    counted = [each for each in sheet.modifiers if "aided" in each.applies]
    sheet.modifiers = [each for each in sheet.modifiers if each.ongoing or each not in counted]
    return sum(each.value for each in counted)


def amend(ctx: Context, helper: Character, plan: MovePlan) -> None:
    """Passes a successful aid or interference on to its target."""
    other, side = party.find(ctx, plan.target), plan.rule.variant(plan.variant)
    if other is None or side is None or side.modifier is None:
        return
    amending = Amending(helper=helper.name, side=side.key, roll=plan.amends)
    if side.modifier != MODIFIERS.get(side.key):
        amending.own_entry = side.modifier
    amending.put(ctx, other)
