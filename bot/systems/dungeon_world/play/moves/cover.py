"""Starting and ending an infiltration. The roll itself is a move like any other."""

from bot.core.play import Who, handler
from bot.core.rolls import roll_check
from bot.core.state import Context, seats
from bot.core.ui import Answer, Button, Mode, Refusal, Reply, Style, T, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects.changes import shift_cover
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled


def starting(sheet: Character) -> int:
    return TABLES.thief_cover if sheet.character_class == "thief" else TABLES.cover


def not_started(sheet: Character) -> Refusal:
    return Refusal(T("dw-cover.none", name=sheet.name), [switch.button(T("dw-cover.start"), sheet, "start")])


def end_button(sheet: Character) -> Button:
    return switch.button(T("dw-cover.end"), sheet, "end")


def command(ctx: Context, end: bool, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    if end and not sheet.cover:
        raise refuse("dw-cover.none", name=sheet.name)
    if not end:
        sheet.require_able()
        if sheet.cover:
            raise Refusal(T("dw-cover.running", name=sheet.name, n=sheet.cover), [end_button(sheet)])
    close_settled(ctx, sheet, "cover")
    shift_cover(ctx, sheet, -sheet.cover if end else starting(sheet))
    controls = [] if end else [roll_check.button(T("dw-cover.roll"), sheet, "cover", Style.MAIN), end_button(sheet)]
    return Reply([ctx.told_card(labels.move("cover"), sheet)], list(controls))


@handler("dw.cover", Character, Who.OWNER, lasting=True)
def switch(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    reply = command(ctx, answer.key == "end", sheet.id)
    reply.mode = Mode.SUPERSEDE
    return reply
