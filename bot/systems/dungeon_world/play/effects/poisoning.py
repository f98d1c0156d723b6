"""Giving someone a dose of poison."""

from bot.core import limits
from bot.core.play import CANCEL, Decision
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Markup, MenuItem, Option, Prompt, Reply, Style, T, Text, bold, join, spaced
from bot.systems.dungeon_world.model.body import Body
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.poisons import Poison
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.play.scene import foe_qualifier, report, standing
from bot.systems.dungeon_world.rules import poisons


class Poisoning(MemberEffect):
    KIND = "dungeon_world.poisoning"

    poison: Poison

    def describe(self, ctx: Context) -> Text:
        return join([party.get(ctx, self.target).name, self.poison.name], ": ")

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        member.body.suffer(self.poison)
        health.tell_of(ctx, member, "☠️", [self.poison.name])


class Dosing(Decision):
    """Whom it is for. The dose is spent only then."""

    KIND = "dungeon_world.dosing"

    holder: str
    item: int
    poison: Poison

    def _dose(self, ctx: Context) -> tuple[Body, Item] | None:
        holder = party.find(ctx, self.holder)
        item = holder.body.item(self.item) if holder else None
        if holder and item and item.entry and Poison.of(item.entry) == self.poison:
            return holder.body, item
        return None

    def awake(self, ctx: Context) -> bool:
        return super().awake(ctx) and self._dose(ctx) is not None

    def prompt(self, ctx: Context) -> Prompt:
        answers: list[Option | Choice] = []
        foes = [MenuItem(foe_qualifier(foe), foe.name) for foe in standing(ctx)]
        answers += party.one_of(foes)
        living = [member for member in party.members(ctx) if member.body.state != "dead"]
        members = [MenuItem(member.ref, member.name) for member in living[: limits.MENU]]
        if members:
            answers.append(Choice("party", T("dw-poison.party"), members))
        answers += [Option("else", T("dw-boon.else"), Style.OTHER), CANCEL]
        return Prompt(self.poison.name, [T("dw-boon")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        dose = self._dose(ctx)
        assert dose is not None
        body, item = dose
        ctx.tell(body.use_up(item), item.entry.text if item.entry else "")
        if isinstance(body, Character):
            ctx.tell(poisons.handle(body, item))
        for foe in standing(ctx):
            if foe_qualifier(foe) == answer.value:
                foe.suffer(self.poison)
                ctx.tell(spaced(Markup("☠️"), bold(foe.name)))
                return report(ctx, self.poison.name)
        if answer.key == "party":
            Poisoning(poison=self.poison).put(ctx, party.get(ctx, answer.value))
        return None
