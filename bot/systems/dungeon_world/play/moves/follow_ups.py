"""The further picks that a character's moves add to a roll."""

from bot.core.content import Model, Wording
from bot.core.state import Context
from bot.core.ui import Answer, Bilingual, Markup, Option, Prompt, spaced, write
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.triggers import FollowUp
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.party import GmRuling, MemberDecision
from bot.systems.dungeon_world.rules.bonuses import fits


class Step(Model):
    title: Bilingual
    question: Wording
    options: list[MoveOption]


class Picks(MemberDecision):
    """One at a time, so that several make one message."""

    move: str
    steps: list[Step]

    def needed(self, member: Member) -> bool:
        return self.move != member.sheet.repertoire.key_of("shape") or member.sheet.shapeshifted

    def prompt(self, ctx: Context) -> Prompt:
        step = self.steps[0]
        return Prompt(step.title, [step.question], [Option(option.key, option.label) for option in step.options])

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        option = next(each for each in self.steps.pop(0).options if each.key == answer.key)
        if not option.effects:
            ctx.tell(spaced(Markup("▸"), option.label))
        if reply := carry_out(ctx, member.sheet, [option], Circumstances()):
            ctx.post(reply)
        if self.steps:
            self.put(ctx, member)


class OwnPicks(Picks):
    KIND = "dungeon_world.own_picks"

    def resolve(self, ctx: Context, answer: Answer) -> None:
        self.rule(ctx, party.get(ctx, self.target), answer)


class GmPicks(Picks, GmRuling):
    KIND = "dungeon_world.gm_picks"


def ask_follow_ups(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    """Once for a roll, however it is amended. Those of the same move's last roll lapse."""
    due = [held for held in sheet.effects(FollowUp) if fits(roll.plan, held.effect.applies)]
    due = [held for held in due if roll.tier in held.effect.outcomes]
    if not due or roll.followed_up:
        return
    roll.followed_up = True
    for earlier in ctx.all(Picks):
        if earlier.sheet == sheet.id and earlier.move == roll.plan.key:
            ctx.remove(earlier)
    own, of_gm = OwnPicks(move=roll.plan.key, steps=[]), GmPicks(move=roll.plan.key, steps=[])
    for held in due:
        step = Step(title=write(held.source), question=held.effect.question, options=list(held.effect.options))
        asked = of_gm if held.effect.by_gm else own
        asked.steps.append(step)
    for picks in (own, of_gm):
        if picks.steps:
            picks.put(ctx, Member(sheet))
