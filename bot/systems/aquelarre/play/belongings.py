"""Taking what was found, and making room for it."""

from bot.core.play import Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, Text, change
from bot.systems.aquelarre.model.items import Item, capacity_rule, overfull
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.views.labels import described, label, listed


class MakeRoom(Decision):
    """Nothing is left behind until there is room for all that was found."""

    KIND = "aquelarre.room"

    found: list[Item]
    leaving: list[Item] = []

    def _staying(self, sheet: Character) -> list[Item]:
        return [item for item in sheet.items if item not in self.leaving]

    def prompt(self, ctx: Context) -> Prompt:
        staying = self._staying(ctx.get(Character, self.sheet))
        if (place := overfull([*staying, *self.found])) is None:
            return Prompt(T("aq-belongings"), [listed(self.found)], [Option("take", T("accept"))])
        lines: list[Text] = [T("aq-no-room.about", items=listed(self.found), rule=capacity_rule(place))]
        lines += [T("aq-no-room.leaving", items=listed(self.leaving))] if self.leaving else []
        in_the_way = {described(item): item for item in staying if item.place == place and item.room}
        options = [Option(str(item.id), T("aq-leave", item=text)) for text, item in in_the_way.items()]
        return Prompt(T("aq-no-room"), lines, [*options, Option("pass", T("aq-do-not-take"), Style.OTHER)])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        if answer.key == "pass":
            ctx.tell(T("aq-left", items=listed(self.found)))
        elif answer.key == "take":
            exchange(ctx, sheet, [item for item in sheet.items if item in self.leaving], self.found)
        else:
            self.leaving += [item for item in sheet.items if str(item.id) == answer.key]
            ask(ctx, self)


def exchange(ctx: Context, sheet: Character, lost: list[Item], gained: list[Item]) -> None:
    bolts = sheet.bolts
    for item in lost:
        sheet.lose(item)
    for item in gained:
        sheet.take(item)
    ctx.tell(T("aq-left", items=listed(lost)) if lost else "", T("aq-taken", items=listed(gained)) if gained else "")
    if sheet.bolts != bolts:
        ctx.tell(change(label("bolts"), bolts, sheet.bolts))
