"""A roll that can still be aided or interfered with, and the choice that closes it."""

from collections.abc import Callable

from bot.core.content import Model
from bot.core.play import Decision, close_parent
from bot.core.state import Context, Document
from bot.core.ui import Answer, Button, Choice, Markup, MenuItem, Option, Prompt, Reply, Route, T, Text, spaced
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.moves.effects import carry_out
from bot.systems.dungeon_world.moves.plan import Plan, option_label
from bot.systems.dungeon_world.party import About, Member
from bot.systems.dungeon_world.tables import TABLES, Result, Tier

MOST_UNANSWERED = 5  # per character


class Given(Model):
    """What the outcome did at once, so that an amended roll can take it back."""

    xp: int = 0
    hold: int = 0
    cover: int = 0
    boost: str | None = None


class OpenRoll(Document):
    KIND = "dungeon_world.roll"

    sheet: str
    plan: Plan
    faces: list[int]
    given: Given = Given()
    joined: list[str] = []  # the sheets that have had their one try at aid or interference
    final: bool = False  # something that it gave has been used, though a choice may still wait

    @property
    def tier(self) -> Tier:
        return self.plan.tier(self.faces)

    @property
    def result(self) -> Result:
        return self.plan.rule.result(self.tier)

    def takes(self, side: str | None) -> bool:
        """Aid and interference each count once, however many join in."""
        counted = any(term.key == side for term in self.plan.terms)
        return not (self.final or self.plan.rule.bare or self.plan.forced or counted)

    def choices(self, ctx: Context) -> list[Decision]:
        return [decision for decision in ctx.all(Decision) if decision.parent == self.id]


def make_final(ctx: Context, sheet: Character, used: Callable[[OpenRoll], bool]) -> None:
    """A result that has been used cannot be taken back, so nothing may amend it."""
    for roll in ctx.all(OpenRoll):
        if roll.sheet == sheet.id and used(roll):
            roll.final = True


def close_settled(ctx: Context, sheet: Character, move: str | None = None) -> None:
    """Close the character's rolls that have nothing left to choose: all of them, or one move's."""
    make_final(ctx, sheet, lambda roll: roll.plan.key == move)
    for roll in ctx.all(OpenRoll):
        if roll.sheet == sheet.id and move in (None, roll.plan.key) and not roll.choices(ctx):
            ctx.remove(roll)


def make_room(ctx: Context, sheet: Character) -> None:
    """Before a new roll. Whoever never presses their choices does not pile them up for ever."""
    close_settled(ctx, sheet)
    rolls = ctx.all(OpenRoll)
    for roll in [each for each in rolls if each.sheet == sheet.id][: 1 - MOST_UNANSWERED]:
        ctx.tell(T("dw-lapsed", move=roll.plan.name()))
        close_parent(ctx, roll)
    for roll in rolls:
        if ctx.find(Character, roll.sheet) is None and not roll.choices(ctx):
            ctx.remove(roll)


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


class Bargain(Choosing, About):
    """Death's, which lapses if the character stops dying some other way."""

    KIND = "dungeon_world.bargain"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"
