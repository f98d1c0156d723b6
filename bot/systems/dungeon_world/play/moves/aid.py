"""How Ayudar o interferir changes another's roll."""

from bot.core.state import Context
from bot.core.ui import Reply, T, Text, signed
from bot.systems.dungeon_world.content.catalogue import MODIFIERS
from bot.systems.dungeon_world.content.options import ModifierEntry
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.changes import Granting
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.moves.outcomes import give_outcome, result_controls, take_back_outcome
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.rules.plan import Plan
from bot.systems.dungeon_world.views.outcomes import outcome_of, result_lines


class Amending(MemberEffect):
    """Aid or interference: on the roll named, or else on the character's next."""

    KIND = "dungeon_world.amending"
    PERSONAL_NAMES = ("helper",)

    helper: str
    side: str
    roll: str | None = None
    own_entry: ModifierEntry | None = None  # a copy of what it gives, if that is not the side's shipped modifier

    def describe(self, ctx: Context) -> Text:
        return T(f"dw-amend.{self.side}", name=self.helper, n=signed(self._modifier().value))

    def apply(self, ctx: Context) -> None:
        sheet, roll = party.get(ctx, self.target).sheet, ctx.find(OpenRoll, self.roll)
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
    """What the character's modifiers add to the aid that they receive. It uses up those that are forward."""
    counted = [each for each in sheet.modifiers if "aided" in each.applies]
    sheet.modifiers = [each for each in sheet.modifiers if each.ongoing or each not in counted]
    return sum(each.value for each in counted)


def amend(ctx: Context, helper: Character, plan: Plan) -> None:
    other, side = party.find(ctx, plan.target), plan.rule.variant(plan.variant)
    if other is None or side is None or side.modifier is None:
        return
    amending = Amending(helper=helper.name, side=side.key, roll=plan.amends)
    if side.modifier != MODIFIERS.get(side.key):
        amending.own_entry = side.modifier
    amending.put(ctx, other)
