"""Giving someone a dose of poison."""

from bot.core import limits
from bot.core.play import CANCEL
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Markup, MenuItem, Option, Prompt, Reply, Style, T, Text, bold, join, spaced
from bot.systems.dungeon_world.model.member import Member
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


class Dosing(party.MemberDecision):
    """Whom it is for. The dose is spent only then."""

    KIND = "dungeon_world.dosing"

    item: int  # among those of its `target`, who carries it
    poison: Poison

    def needed(self, member: Member) -> bool:
        item = member.body.item(self.item)
        return item is not None and item.entry is not None and Poison.of(item.entry) == self.poison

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
        body = party.get(ctx, self.target).body
        item = body.item(self.item)
        assert item is not None
        assert item.entry is not None
        ctx.tell(body.use_up(item), item.entry.text)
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
