"""Preparing spells: Comulgar and Preparar conjuros."""

from bot.core.play import CANCEL, Decision, already_asked, ask
from bot.core.state import Context, seats
from bot.core.ui import Answer, Choice, MenuItem, Option, Prompt, Reply, T, join, refuse
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.spells import allowance, preparable, spell_levels, within_allowance


class Preparing(Decision):
    KIND = "dungeon_world.preparing"

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        choices, most = preparable(sheet), allowance(sheet)
        move = sheet.repertoire.running("spell_preparation")
        title = move.label if move else MOVES.label(TABLES.usual_moves.preparing)
        if within_allowance(sheet, choices):
            return Prompt(title, [], [Option("all", T("accept"))])
        items = [MenuItem(str(each.id), each.name, T("dw-spell-level", n=each.spell_level or 0)) for each in choices]
        menu = Choice("spells", T("choose"), items, 1, min(len(items), most))
        return Prompt(title, [T("dw-prepare", n=most)], [menu, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        chosen = [each for each in preparable(sheet) if answer.key == "all" or str(each.id) in answer.values]
        if not within_allowance(sheet, chosen):
            raise refuse("dw-prepare.too-many", n=spell_levels(chosen), most=allowance(sheet))
        for spell in sheet.spells:
            spell.prepared = not spell.spell_level or spell in chosen
        ready = [spell.name for spell in sheet.spells if spell.prepared]
        ctx.tell(T("dw-prepare.done", spells=join(ready)) if ready else T("dw-prepare.none"))
        for modifier in sheet.end_modifiers("spells_prepared"):
            ctx.tell(T("dw-cleared", what=modifier.label))


def begin(ctx: Context, sheet: Character) -> Reply:
    sheet.require_able()
    ask(ctx, already_asked(ctx, Preparing, sheet) or Preparing(), sheet)
    return ctx.told_reply(MOVES.label(TABLES.usual_moves.preparing), sheet)


def command(ctx: Context, character: str | None) -> Reply:
    return begin(ctx, seats.acting(ctx, Character, character))
