"""Starting and ending an infiltration. The roll itself is a move like any other."""

from dataclasses import replace

from bot.core.play import Who, handler
from bot.core.rolls import roll_check
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Answer, Button, Control, Mode, Refusal, Reply, Style, T, refuse
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.changes import shift_cover
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled
from bot.systems.dungeon_world.rules.bonuses import starting_cover


def not_started(sheet: Character) -> Refusal:
    """Returns the refusal for a character with no Cobertura, with a button that starts an infiltration."""
    return Refusal(T("dw-cover.none", name=sheet.name), [switch.button(T("dw-cover.start"), sheet, "start")])


def end_button(sheet: Character) -> Button:
    return switch.button(T("dw-cover.end"), sheet, "end")


def command(ctx: Context, end: bool, character: str | None) -> Reply:
    """Starts an infiltration with the character's starting Cobertura, or ends it."""
    sheet = sheet_lookup.acting(ctx, Character, character)
    if end:
        if not sheet.cover:
            raise refuse("dw-cover.none", name=sheet.name)
        points, controls = -sheet.cover, []
    else:
        party.require_in_use(ctx, "infiltration")
        sheet.require_able()
        if sheet.cover:
            raise Refusal(T("dw-cover.running", name=sheet.name, n=sheet.cover), [end_button(sheet)])
        points, controls = starting_cover(sheet), infiltration_buttons(sheet, Style.MAIN)
    close_settled(ctx, sheet, sheet.repertoire.key_of("infiltration"))
    shift_cover(ctx, sheet, points)
    return Reply([ctx.told_card(T("dw-cover"), sheet)], controls)


@handler("dw.cover", Character, Who.OWNER, lasting=True)
def switch(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    return replace(command(ctx, answer.key == "end", sheet.id), mode=Mode.SUPERSEDE)


def infiltration_buttons(sheet: Character, style: Style = Style.OTHER) -> list[Control]:
    roll = roll_check.button(T("dw-cover.roll"), sheet, sheet.repertoire.key_of("infiltration"), style)
    return [roll, end_button(sheet)]
