"""Subir de nivel."""

from bot.core.play import CANCEL, already_asked
from bot.core.rolls import roll_check
from bot.core.state import Context, seats
from bot.core.ui import Answer, Button, Control, Option, Prompt, Reply, Style, T, Text, change, refuse, signed
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import STATS, modifier_of
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import TOP_SCORE, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.advances.picking import ask_what_is_due
from bot.systems.dungeon_world.play.custom_moves import editor
from bot.systems.dungeon_world.play.custom_moves.places import Slot
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, make_final
from bot.systems.dungeon_world.play.followers.progress import progress
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules import advances
from bot.systems.dungeon_world.rules.experience import mark_xp

BEYOND = ("retire", "apprentice", "new-class")


def level_button(sheet: Character) -> Button:
    move = sheet.repertoire.key_of("advancement")
    return roll_check.button(T("dw-level-up.button", name=sheet.name), sheet, move, Style.GOOD)


def _raised(stat: str, score: int) -> Text:
    """The modifier is named only if it goes up, which is what the player is weighing."""
    label = change(labels.stat(stat), score, score + 1)
    if modifier_of(score + 1) == modifier_of(score):
        return label
    return T("dw-level-up.modifier", stat=label, modifier=signed(modifier_of(score + 1)))


class LevelUp(MemberDecision):
    KIND = "dungeon_world.level_up"

    def needed(self, member: Member) -> bool:
        return member.sheet.xp >= member.sheet.level_cost and member.sheet.state != "dead"

    def prompt(self, ctx: Context) -> Prompt:
        sheet, title = party.get(ctx, self.target).sheet, labels.procedure("advancement")
        if sheet.level == TOP_LEVEL:
            paths = [Option(key, T(f"dw-beyond.{key}")) for key in BEYOND]
            return Prompt(title, [T("dw-beyond", n=sheet.level_cost)], [*paths, CANCEL])
        answers: list[Option] = []
        for stat, score in sheet.scores.items():
            if score < TOP_SCORE:
                answers.append(Option(stat, _raised(stat, score), new_row=len(answers) % 2 == 0))
        if not answers:
            answers.append(Option("none", title))
        return Prompt(title, [T("dw-level-up", n=sheet.level_cost, level=sheet.level + 1)], [*answers, CANCEL])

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
        ask_what_is_due(ctx, sheet)
        progress(ctx, sheet)
        return Reply([ctx.told_card(labels.procedure("advancement"), sheet)], controls)


def _gain_level(ctx: Context, sheet: Character, raised: str) -> list[Control]:
    ctx.tell(change(T("dw-level"), sheet.level, sheet.level + 1))
    advances.set_owed(sheet, advances.owed(sheet))
    sheet.level += 1
    for stat in (each for each in STATS if each == raised):
        most = sheet.max_hp
        ctx.tell(change(labels.score(stat), sheet.scores[stat], sheet.scores[stat] + 1))
        sheet.set_score(stat, sheet.scores[stat] + 1)
        ctx.tell(change(T("dw-max-hp"), most, sheet.max_hp) if sheet.max_hp != most else "")
    controls: list[Control] = []
    if not advances.class_list(sheet.character_class):
        ctx.tell(T("dw-level-up.moves"))
        controls.append(editor.form_button(T("dw-level-up.write"), Slot(f"m{sheet.id}")))
    return controls


def begin(ctx: Context, sheet: Character) -> Reply:
    sheet.require_able()
    if sheet.xp < sheet.level_cost and advances.anything_due(sheet):
        ask_what_is_due(ctx, sheet)
        return Reply()
    if sheet.xp < sheet.level_cost:
        raise refuse("dw-level-up.short", name=sheet.name, has=sheet.xp, needs=sheet.level_cost)
    (already_asked(ctx, LevelUp, sheet) or LevelUp()).put(ctx, Member(sheet))
    return Reply()


def command(ctx: Context, character: str | None) -> Reply:
    return begin(ctx, seats.acting(ctx, Character, character))
