"""Preparing spells: Comulgar and Preparar conjuros."""

from bot.core import limits
from bot.core.play import CANCEL, Decision, already_asked, ask
from bot.core.state import Context, seats
from bot.core.ui import Answer, Choice, MenuItem, Option, Prompt, Reply, T, join, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules.spells import allowance, spell_levels


class Preparing(Decision):
    KIND = "dungeon_world.preparing"

    def _choices(self, sheet: Character) -> list[CustomMove]:
        return [spell for spell in sheet.spells if 0 < (spell.spell_level or 0) <= sheet.level][: limits.MENU]

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        spells, title = self._choices(sheet), labels.move("commune" if sheet.has("commune") else "prepare_spells")
        if spell_levels(spells) <= allowance(sheet):
            return Prompt(title, [], [Option("all", T("accept"))])
        items = [MenuItem(str(each.id), each.name, T("dw-spell-level", n=each.spell_level or 0)) for each in spells]
        menu = Choice("spells", T("choose"), items, 1, min(len(items), allowance(sheet)))
        about = T("dw-prepare", n=allowance(sheet))
        return Prompt(title, [about], [menu, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        chosen = [each for each in self._choices(sheet) if answer.key == "all" or str(each.id) in answer.values]
        if spell_levels(chosen) > allowance(sheet):
            raise refuse("dw-prepare.too-many", n=spell_levels(chosen), most=allowance(sheet))
        for spell in sheet.spells:
            spell.prepared = not spell.spell_level or spell in chosen
        ready = [spell.name for spell in sheet.spells if spell.prepared]
        ctx.tell(T("dw-prepare.done", spells=join(ready)) if ready else T("dw-prepare.none"))
        if strain := sheet.boost("strain"):
            sheet.modifiers.remove(strain)
            ctx.tell(T("dw-cleared", what=strain.label))


def begin(ctx: Context, sheet: Character) -> Reply:
    sheet.require_able()
    ask(ctx, already_asked(ctx, Preparing, sheet) or Preparing(), sheet)
    return ctx.told_reply(labels.move("prepare_spells"), sheet)


def command(ctx: Context, character: str | None) -> Reply:
    return begin(ctx, seats.acting(ctx, Character, character))
