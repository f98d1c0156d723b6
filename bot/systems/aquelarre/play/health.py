"""Sharing out healing, and harm outside a fight."""

from bot.core.play import Decision
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, refuse
from bot.systems.aquelarre.model.sheet import RASGOS, Character, RasgoId
from bot.systems.aquelarre.play import splits
from bot.systems.aquelarre.rules import allocation
from bot.systems.aquelarre.views import labels


def _missing(sheet: Character) -> list[int]:
    return [sheet.rasgo(which).permanent - sheet.rasgo(which).now for which in RASGOS]


class Healing(Decision):
    KIND = "aquelarre.healing"

    points: int
    only: RasgoId | None

    def room(self, sheet: Character) -> list[int]:
        return [
            0 if sheet.dead or self.only not in (None, w) else lost
            for w, lost in zip(RASGOS, _missing(sheet), strict=True)
        ]

    def _legal(self, sheet: Character) -> list[allocation.Split]:
        room = self.room(sheet)
        return allocation.splits(min(self.points, sum(room)), room)

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        options = splits.options(sheet, legal, +1) if sum(legal[0]) else [Option("0,0,0", T("accept"))]
        return Prompt(T("aq-healing"), [T("aq-healing.ask", n=sum(legal[0])), labels.vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        if (split := splits.read(answer)) not in legal:
            raise refuse("aq-healing-split", n=sum(legal[0]), vitals=labels.vitals(sheet))
        splits.apply(ctx, sheet, split, +1)


class Harm(Decision):
    KIND = "aquelarre.harm"

    points: int

    def _legal(self, sheet: Character) -> list[allocation.Split]:
        return allocation.splits(self.points, [score - 1 for score in sheet.rasgos])

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        options = splits.options(sheet, legal, -1) if legal else [Option("die", T("aq-take-fatal"), Style.DANGER)]
        return Prompt(T("aq-harm"), [T("aq-harm.ask", n=self.points), labels.vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        if answer.key == "die":
            sheet.destreza.now = 0
            ctx.tell(T("aq-dies", name=sheet.name))
        elif (split := tuple(map(abs, splits.read(answer)))) in self._legal(sheet):
            splits.apply(ctx, sheet, split, -1)
        else:
            raise refuse("aq-harm.split", n=self.points, vitals=labels.vitals(sheet))
