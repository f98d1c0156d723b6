"""Taking what was found, and making room for it."""

from bot.core.play import Decision, ask, require_space
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Reply, Style, T, Text, change, refuse
from bot.systems.aquelarre.model.items import Item, capacity_rule, overfull
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.views.labels import described, label, listed


def receive(ctx: Context, sheet: Character, item: Item, quantity: int) -> Reply:
    require_space(sheet.items, quantity)
    found = [item] * quantity
    if place := overfull(found):
        raise refuse("aq-never-fits", items=listed(found), rule=capacity_rule(place))
    ask(ctx, MakeRoom(found=found), sheet)
    return ctx.told_reply(T("aq-belongings"), sheet)


class MakeRoom(Decision):
    """Nothing is left behind until there is room for all that was found."""

    KIND = "aquelarre.room"

    found: list[Item]
    leaving: list[Item] = []

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        staying = [item for item in sheet.items if item not in self.leaving]
        place = overfull([*staying, *self.found])
        if place is None:
            return Prompt(T("aq-belongings"), [listed(self.found)], [Option("take", T("accept"))])
        lines: list[Text] = [T("aq-no-room.about", items=listed(self.found), rule=capacity_rule(place))]
        if self.leaving:
            lines.append(T("aq-no-room.leaving", items=listed(self.leaving)))
        in_the_way = {described(item): item for item in staying if item.place == place and item.room}
        options = [Option(str(item.id), T("aq-leave", item=text)) for text, item in in_the_way.items()]
        options.append(Option("pass", T("aq-do-not-take"), Style.OTHER))
        return Prompt(T("aq-no-room"), lines, options)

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
    if lost:
        ctx.tell(T("aq-left", items=listed(lost)))
    if gained:
        ctx.tell(T("aq-taken", items=listed(gained)))
    if sheet.bolts != bolts:
        ctx.tell(change(label("bolts"), bolts, sheet.bolts))
