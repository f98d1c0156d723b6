"""Asking for the spells that a character is owed."""

from bot.core.play import CANCEL
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Option, Prompt, Style, T, Text, bold
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules.spells import SpellPick, owed_picks
from bot.systems.dungeon_world.views import spells as view


def asking(pick: SpellPick) -> Text:
    if pick.cheapens:
        return T("dw-spells.pick-cheaper")
    return T("dw-spells.pick", n=pick.count)


def menus(pick: SpellPick) -> list[Choice]:
    found = []
    for page, items in enumerate(view.menus(pick.among)[:4]):
        count = min(pick.count, len(items))
        found.append(Choice(f"spells{page}", T("dw-spells.starting-with", spell=items[0].label), items, count, count))
    return found


class LearningSpell(MemberDecision):
    """Asks for the spells that a character is owed, one pick at a time."""

    KIND = "dungeon_world.learning_spell"

    def needed(self, member: Member) -> bool:
        return member.sheet.state != "dead" and bool(owed_picks(member.sheet))

    def prompt(self, ctx: Context) -> Prompt:
        pick = owed_picks(self.member(ctx).sheet)[0]
        later = Option(CANCEL.key, T("dw-spells.later"), Style.OTHER)
        return Prompt(pick.label, [asking(pick)], [*menus(pick), later])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = self.member(ctx).sheet
        pick = owed_picks(sheet)[0]
        for entry in pick.among:
            if entry.key in answer.values:
                pick.take(sheet, entry)
                ctx.tell(bold(entry.label), *view.entry_lines(entry))
        ctx.tell(T("dw-spells.cheaper" if pick.cheapens else "dw-spells.to-prepare"))
        after_advance(ctx, sheet)


def after_advance(ctx: Context, sheet: Character) -> None:
    """Asks for any spells that a new level or a new move has left the character owed."""
    if owed_picks(sheet):
        LearningSpell.put_once(ctx, sheet)
