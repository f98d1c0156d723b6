"""Sharing out healing, and harm outside a fight."""

from bot.core.play import Decision
from bot.core.state import Context
from bot.core.ui import Answer, Prompt, T, refuse
from bot.systems.aquelarre.model.sheet import Character, RasgoId
from bot.systems.aquelarre.play import splits
from bot.systems.aquelarre.rules import allocation
from bot.systems.aquelarre.views.labels import vitals


class Healing(Decision):
    KIND = "aquelarre.healing"

    points: int
    only: RasgoId | None

    def _legal(self, sheet: Character) -> list[allocation.Split]:
        return allocation.of_healing(allocation.healable(sheet, self.only), self.points)

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        points = sum(legal[0])
        options = [splits.NOTHING]
        if points:
            options = splits.options(sheet, legal, +1)
        return Prompt(T("aq-healing"), [T("aq-healing.ask", n=points), vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        split = splits.read(answer)
        if split not in legal:
            raise refuse("aq-healing-split", n=sum(legal[0]), vitals=vitals(sheet))
        splits.apply(ctx, sheet, split, +1)


class Harm(Decision):
    KIND = "aquelarre.harm"

    points: int

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = allocation.of_harm(sheet.rasgos, self.points)
        options = [splits.DEATH]
        if legal:
            options = splits.options(sheet, legal, -1)
        return Prompt(T("aq-harm"), [T("aq-harm.ask", n=self.points), vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        if answer.key == splits.DEATH.key:
            sheet.destreza.now = 0
            ctx.tell(T("aq-dies", name=sheet.name))
            return
        split = splits.read_loss(answer)
        if split not in allocation.of_harm(sheet.rasgos, self.points):
            raise refuse("aq-harm.split", n=self.points, vitals=vitals(sheet))
        splits.apply(ctx, sheet, split, -1)
