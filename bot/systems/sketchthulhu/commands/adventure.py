"""What the Guardián hands out: points and Crédito at the end of an adventure, and Cordura for a victory."""

from bot.core.play import Decision, SheetChange, affect, already_asked, ask
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Answer, Mode, Option, Prompt, Reply, Style, T, Text, bold, change, join, refuse
from bot.systems.sketchthulhu.commands import magic
from bot.systems.sketchthulhu.content import in_use, label
from bot.systems.sketchthulhu.creation.shop import Shop
from bot.systems.sketchthulhu.model.sheet import MOST_POINTS, Basket, Investigator
from bot.systems.sketchthulhu.play import sanity
from bot.systems.sketchthulhu.rules import buy
from bot.systems.sketchthulhu.views import basket_contents, summary, to_review


class Shopping(Decision):
    """The player spends skill points after an adventure. Nothing reaches the sheet until they confirm the basket."""

    KIND = "sketchthulhu.shopping"

    basket: Basket = Basket()

    def _shop(self, ctx: Context) -> Shop:
        return Shop(ctx.get(Investigator, self.sheet), self.basket, in_use(ctx, "credit"), spells=magic.on_offer(ctx))

    def prompt(self, ctx: Context) -> Prompt:
        last = [Option("keep", T("sk-shop.keep"), Style.OTHER)]
        if not self.basket.empty:
            last[:0] = [Option("buy", T("sk-shop.buy"), Style.GOOD), Option("empty", T("sk-shop.empty"), Style.OTHER)]
        return self._shop(ctx).prompt(T("sk-shop"), *last)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = ctx.get(Investigator, self.sheet)
        if answer.key == "keep":
            ctx.tell(T("sk-shop.kept", n=sheet.points))
        elif answer.key == "buy":
            sheet.require_alive()
            before = sheet.points
            buy(sheet, self.basket)
            ctx.tell(basket_contents(self.basket), change(label("points"), before, sheet.points), *summary(sheet))
            ctx.tell(*to_review(self.basket))
        else:
            if answer.key == "empty":
                self.basket = Basket()
            else:
                self._shop(ctx).answer(answer)
            reply = ctx.add(self).show(ctx)
            assert reply is not None
            reply.mode, reply.notify = Mode.REPLACE, []
            return reply
        return None


class Award(SheetChange):
    """An award gives an adventure's skill points, may refill Crédito, and opens the shop."""

    KIND = "sketchthulhu.award"

    points: int
    credit: bool

    def describe(self, ctx: Context) -> Text:
        return T("sk-award", n=self.points)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        points = min(MOST_POINTS, sheet.points + self.points)
        changes = [change(label("points"), sheet.points, points)]
        if self.credit and sheet.credito < sheet.credito_permanent:
            changes.append(change(label("credito"), sheet.credito, sheet.credito_permanent))
            sheet.credito = sheet.credito_permanent
        sheet.points = points
        sheet.recent_damage = 0
        ctx.tell(join([bold(sheet.name), *changes], " · "))
        if points:
            shopping = already_asked(ctx, Shopping, sheet) or Shopping()
            ask(ctx, shopping, sheet)
            ctx.post(shopping.show(ctx) or Reply())  # a message of its own, since it rewrites itself


class Reward(SheetChange):
    """A reward raises stable and current Cordura after a victory, as far as the maximum."""

    KIND = "sketchthulhu.reward"

    points: int

    def describe(self, ctx: Context) -> Text:
        return T("sk-reward.effect", n=self.points)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        gain = min(self.points, sheet.cordura_max - sheet.cordura_stable)
        ctx.tell(bold(sheet.name) if gain else T("sk-reward.at-most", name=sheet.name))
        with sanity.changing(ctx, sheet):
            sheet.cordura_stable += gain
            sheet.cordura += gain


def _survivors(ctx: Context, characters: str | None) -> list[Investigator]:
    """Return the living among those named, or among the whole company. Only the narrator may ask."""
    ctx.require_narrator()
    named = sheet_lookup.company(ctx, Investigator)  # someone in the asylum has earned it too
    if characters or not named:
        named = sheet_lookup.several(ctx, Investigator, characters)
    if sheets := [sheet for sheet in named if not sheet.dead]:
        return sheets
    raise refuse("sk-no-survivors")


def end(ctx: Context, points: int, credit: bool, characters: str | None) -> Reply:
    """End an adventure, and give each survivor its award."""
    for sheet in _survivors(ctx, characters):
        affect(ctx, sheet, Award(points=points, credit=credit))
    return Reply([ctx.told_card(T("sk-adventure-ends"))])


def reward(ctx: Context, points: int, characters: str | None) -> Reply:
    """Give each survivor Cordura for a victory."""
    for sheet in _survivors(ctx, characters):
        affect(ctx, sheet, Reward(points=points))
    return Reply([ctx.told_card(T("sk-reward"))])
