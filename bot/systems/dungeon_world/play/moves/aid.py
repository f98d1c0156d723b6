"""How Ayudar o interferir changes another's roll."""

from bot.core.state import Context
from bot.core.ui import Reply, T, Text, signed
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.changes import Granting
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.moves.outcomes import give_outcome, result_controls, take_back_outcome
from bot.systems.dungeon_world.play.party import MemberEffect


class Amending(MemberEffect):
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
            take_back_outcome(ctx, sheet, roll)
            give_outcome(ctx, sheet, roll)
        controls = result_controls(ctx, sheet, roll)
        outcome = roll.plan.outcome(roll.faces)
        card = sheet.card(outcome.title, *roll.plan.lines(roll.faces), *ctx.take_told(), tone=outcome.tone)
        ctx.tell(*earlier)
        ctx.post(Reply([card], controls, notify=[sheet.owner] if sheet.owner else []))
