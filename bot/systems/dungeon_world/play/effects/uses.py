"""The buttons of a move that has no dice and still does something."""

from typing import NamedTuple

from bot.core.play import CANCEL, Who, handler, token
from bot.core.state import Context
from bot.core.ui import Answer, Codec, Control, MenuItem, Mode, Option, Prompt, Reply, Style, T, join, refuse
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.triggers import AfterCamp
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.effects.sheet_picks import require_possible
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.scene import standing


class Use(NamedTuple):
    move: str  # its token
    option: str
    at_camp: int = 0  # 1 on a camp's card, which has other players' buttons too


USE = Codec(Use)


def _options(move: MoveEntry) -> list[MoveOption]:
    return [*move.options_of(move.use), *(effect.option for effect in move.all(AfterCamp))]


def buttons(sheet: Character, move: MoveEntry) -> list[Control]:
    if move not in sheet.repertoire.own and not move.common:
        return []
    return [
        use.button(each.label, sheet, USE.write(Use(token(move.key), each.key)), Style.MAIN) for each in _options(move)
    ]


def camp_buttons(sheet: Character) -> list[Control]:
    controls: list[Control] = []
    for held in sheet.effects(AfterCamp):
        label = join([sheet.name, held.effect.option.label], ": ")
        controls.append(use.button(label, sheet, USE.write(Use(token(held.entry), held.effect.option.key, 1))))
    return controls


class Aiming(MemberDecision):
    """Which monster an option's modifiers are about."""

    KIND = "dungeon_world.aiming"

    option: MoveOption

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(str(foe.id), foe.name) for foe in standing(ctx)]
        answers = [*party.one_of(items), Option("0", T("dw-aimed.nobody"), Style.OTHER), CANCEL]
        return Prompt(self.option.label, [T("dw-aimed.whom")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = party.get(ctx, self.target).sheet
        return carry_out(ctx, sheet, [self.option], Circumstances(foe=int(answer.value)))


@handler("dw.use", Character, Who.ACTOR)
def use(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """It is not lasting, so that a double click marks no second XP."""
    clicked = USE.read(answer.key)
    sheet.require_able()
    for move in (*sheet.repertoire.own, *sheet.repertoire.common):
        for option in _options(move):
            if Use(token(move.key), option.key, clicked.at_camp) == clicked:
                reply = _carry_out(ctx, sheet, move, option)
                reply.mode = Mode.NEW if clicked.at_camp else Mode.SUPERSEDE
                return reply
    raise refuse("click-gone")


def _carry_out(ctx: Context, sheet: Character, move: MoveEntry, option: MoveOption) -> Reply:
    require_possible(sheet, option)
    reply = None
    if standing(ctx) and any(modifier.aimed for modifier in option.modifiers):
        Aiming(option=option).put(ctx, Member(sheet))
    else:
        reply = carry_out(ctx, sheet, [option], Circumstances())
    return reply or ctx.told_reply(move.label, sheet)
