"""Getting back the weapons that were thrown."""

from bot.core.play import already_asked
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, join
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party


def _thrown(sheet: Character) -> list[Item]:
    return [item for item in sheet.items if item.away]


def recover(ctx: Context, item: Item) -> None:
    item.away = 0
    ctx.tell(T("dw-thrown.recovered", item=item.described()))
    party.sweep(ctx)


class Retrieving(party.MemberDecision):
    """Asked when a fight ends, since only the table knows whether there was time to pick them up."""

    KIND = "dungeon_world.retrieving"

    def needed(self, member: Member) -> bool:
        return bool(_thrown(member.sheet))

    def prompt(self, ctx: Context) -> Prompt:
        items = [item.described() for item in _thrown(ctx.get(Character, self.sheet))]
        answers = [Option("back", T("dw-thrown.back"), Style.GOOD), Option("lost", T("dw-thrown.lost"), Style.OTHER)]
        return Prompt(T("dw-thrown.title"), [join(items, "\n")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        for item in _thrown(sheet):
            if answer.key == "back":
                recover(ctx, item)
            else:
                ctx.tell(T("dw-thrown.gone", item=item.label, n=item.away))
                sheet.lose(item, item.away)


def ask_to_recover(ctx: Context, sheet: Character) -> None:
    if _thrown(sheet) and sheet.state != "dead":
        question = already_asked(ctx, Retrieving, sheet) or Retrieving()
        question.put(ctx, Member(sheet))
