"""Subir de nivel."""

from bot.core.play import CANCEL, already_asked
from bot.core.rolls import roll_check
from bot.core.state import Context, seats
from bot.core.ui import Answer, Button, Control, Option, Prompt, Reply, Style, T, change, refuse, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import STATS, modifier_of
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import TOP_SCORE, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import editor
from bot.systems.dungeon_world.play.effects.changes import mark_xp
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, make_final
from bot.systems.dungeon_world.play.followers.progress import progress
from bot.systems.dungeon_world.play.party import MemberDecision

BEYOND = ("retire", "apprentice", "new-class")
SECOND_LIST = 6  # the level from which the second list of advanced moves is open


def level_button(sheet: Character) -> Button:
    return roll_check.button(T("dw-level-up.button", name=sheet.name), sheet, "level_up", Style.GOOD)


class LevelUp(MemberDecision):
    KIND = "dungeon_world.level_up"

    def needed(self, member: Member) -> bool:
        return member.sheet.xp >= member.sheet.level_cost and member.sheet.state != "dead"

    def prompt(self, ctx: Context) -> Prompt:
        sheet = party.get(ctx, self.target).sheet
        if sheet.level == TOP_LEVEL:
            about, answers = T("dw-beyond", n=sheet.level_cost), [Option(key, T(f"dw-beyond.{key}")) for key in BEYOND]
        else:
            about = T("dw-level-up", n=sheet.level_cost, level=sheet.level + 1)
            raisable = [(stat, sheet.scores[stat]) for stat in STATS if sheet.scores[stat] < TOP_SCORE]
            answers = [
                Option(stat, spaced(change(labels.stat(stat), score, score + 1), "·", signed(modifier_of(score + 1))))
                for stat, score in raisable
            ] or [Option("none", labels.move("level_up"))]
        return Prompt(labels.move("level_up"), [about], [*answers, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = party.get(ctx, self.target).sheet
        close_settled(ctx, sheet)
        make_final(ctx, sheet, lambda roll: roll.given.xp > 0)
        ctx.tell(mark_xp(sheet, -sheet.level_cost))
        controls: list[Control] = []
        if answer.key in BEYOND:
            ctx.tell(T(f"dw-beyond.{answer.key}-about"))
        else:
            controls = _gain_level(ctx, sheet, answer.key)
        progress(ctx, sheet)
        return Reply([ctx.told_card(labels.move("level_up"), sheet)], controls)


def _gain_level(ctx: Context, sheet: Character, raised: str) -> list[Control]:
    ctx.tell(change(T("dw-level"), sheet.level, sheet.level + 1))
    sheet.level += 1
    for stat in (each for each in STATS if each == raised):
        most = sheet.max_hp
        ctx.tell(change(labels.score(stat), sheet.scores[stat], sheet.scores[stat] + 1))
        sheet.set_score(stat, sheet.scores[stat] + 1)
        ctx.tell(change(T("dw-max-hp"), most, sheet.max_hp) if sheet.max_hp != most else "")
    ctx.tell(T("dw-level-up.moves-late" if sheet.level >= SECOND_LIST else "dw-level-up.moves"))
    controls: list[Control] = [editor.new_button(T("dw-level-up.write"), f"m{sheet.id}")]
    if sheet.has("spellbook"):
        controls.append(editor.new_button(T("dw-level-up.spell"), f"m{sheet.id}", "spell"))
    return controls


def begin(ctx: Context, sheet: Character) -> Reply:
    sheet.require_able()
    if sheet.xp < sheet.level_cost:
        raise refuse("dw-level-up.short", name=sheet.name, has=sheet.xp, needs=sheet.level_cost)
    (already_asked(ctx, LevelUp, sheet) or LevelUp()).put(ctx, Member(sheet))
    return Reply()


def command(ctx: Context, character: str | None) -> Reply:
    return begin(ctx, seats.acting(ctx, Character, character))
