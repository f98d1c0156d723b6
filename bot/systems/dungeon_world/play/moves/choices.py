"""The choice that an outcome brings, which closes its roll."""

from bot.core.play import Decision
from bot.core.state import Context
from bot.core.ui import Answer, Button, Choice, Markup, MenuItem, Option, Prompt, Reply, Route, T, Text, spaced
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.effects.options import carry_out
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules.plan import option_label


class AfterRoll(Decision):
    """A choice that an outcome brings. Its `parent` is the roll."""

    def roll(self, ctx: Context) -> OpenRoll:
        return ctx.get(OpenRoll, self.parent)


class Choosing(AfterRoll):
    KIND = "dungeon_world.choice"

    def _options(self, ctx: Context) -> list[str]:
        roll, sheet = self.roll(ctx), ctx.get(Character, self.sheet)
        weapon, custom = sheet.item(roll.plan.weapon), roll.plan.custom
        can_spend_ammo = sheet.carrying("ammo") and not (weapon and weapon.has("thrown"))
        options = [key for key in roll.result.options if can_spend_ammo or not TABLES.option(key).ammo]
        # A spell on someone else's sheet, or the table's, is not this character's to lose.
        borrowed = custom and all(spell.name != custom.name for spell in sheet.spells)
        return [key for key in options if not (borrowed and TABLES.option(key).forgets)]

    def prompt(self, ctx: Context) -> Prompt:
        roll = self.roll(ctx)
        items = [MenuItem(key, option_label(key, roll.plan.custom)) for key in self._options(ctx)]
        picks = roll.result.picks
        answers: list[Option | Choice] = [Option(item.value, item.label) for item in items]
        if picks > 1:
            answers = [Choice("picks", T("dw-pick", n=picks), items, picks, picks)]
        return Prompt(roll.plan.name(), [T("dw-pick", n=picks)] if items[1:] else [], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        roll, sheet = self.roll(ctx), ctx.get(Character, self.sheet)
        plan, keys = roll.plan, answer.values or (answer.key,)
        ctx.remove(roll)
        lines: list[Text] = [spaced(Markup("▸"), option_label(key, plan.custom)) for key in keys if key != "strike"]
        ctx.tell(*lines)
        for spell in sheet.spells if any(TABLES.option(key).forgets for key in keys) else ():
            if spell.name == plan.key:
                spell.prepared = False
                ctx.tell(T("dw-spell-lost", name=spell.name))
        how = plan.rule.attack or "melee"
        if reply := carry_out(ctx, sheet, keys, how=how, weapon=plan.weapon, foe=plan.foe, target=plan.target):
            return reply
        if plan.move == "cover" and sheet.cover:
            # By name, because the module that handles them builds on this one.
            again = Button(T("dw-cover.roll"), Route("check", sheet, "cover"))
            end = Button(T("dw-cover.end"), Route("dw.cover", sheet, "end"))
            return Reply([ctx.told_card(plan.name(), sheet)], [again, end])
        return None


class Bargain(Choosing, MemberDecision):
    """Death's, which lapses if the character stops dying some other way."""

    KIND = "dungeon_world.bargain"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"
