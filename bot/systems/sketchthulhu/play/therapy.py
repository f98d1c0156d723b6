"""Two months with a psychiatrist or in the asylum."""

from collections.abc import Iterator

from bot.core.play import Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, T, Text, change, refuse
from bot.systems.sketchthulhu.content import ATTRIBUTES, TOP, in_use, label
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play import sanity
from bot.systems.sketchthulhu.rules.sanity import therapy_ceiling
from bot.systems.sketchthulhu.views.drift import drift

ASYLUM_DIE = 6  # its top face does harm


def therapy_obstacle(ctx: Context, sheet: Investigator) -> Text | None:
    ceiling = therapy_ceiling(sheet)
    if sheet.cordura_stable >= ceiling:
        return T("sk-therapy.ceiling", n=ceiling)
    if sheet.therapy == "psychiatrist" and in_use(ctx, "credit") and not sheet.credito_permanent:
        return T("sk-therapy.unpaid")
    return None


def give_therapy(ctx: Context, sheet: Investigator) -> Iterator[Text]:
    if not therapy_obstacle(ctx, sheet):
        sheet.cordura_stable += 1
        yield drift(label("cordura_stable"), sheet.cordura_stable - 1, sheet.cordura_stable)
        if sheet.therapy == "asylum":
            face = ctx.roll(ASYLUM_DIE)
            yield T("sk-asylum.harm" if face == ASYLUM_DIE else "sk-asylum.safe", die=face)
            if face == ASYLUM_DIE:
                ask(ctx, AsylumHarm(), sheet)
        elif in_use(ctx, "credit"):
            sheet.credito_permanent -= 1
            sheet.fit()
            yield drift(label("credito_permanent"), sheet.credito_permanent + 1, sheet.credito_permanent)
    if obstacle := therapy_obstacle(ctx, sheet):
        sheet.therapy = "none"
        yield T("sk-therapy.ends", why=obstacle)


class AsylumHarm(Decision):
    KIND = "sketchthulhu.asylum"

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Investigator, self.sheet)
        scores = {which: sheet.attribute(which) for which in ATTRIBUTES}
        # Both are always offered, so that this is never answered in the middle of a time skip.
        answers = [Option(which, change(label(which), n, max(1, n - 1))) for which, n in scores.items()]
        return Prompt(T("sk-asylum"), [T("sk-asylum.about")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        names = (answer.key, "vida_max", "magia_max")
        before = {name: getattr(sheet, name) for name in names}
        if before[answer.key] == 1 < max(sheet.cuerpo, sheet.mente):
            raise refuse("sk-shop.bounds", what=label(answer.key), low=1, high=TOP, n=0)
        with sanity.changing(ctx, sheet):
            setattr(sheet, answer.key, max(1, before[answer.key] - 1))
            now = {name: getattr(sheet, name) for name in names}
            ctx.tell(*(change(label(name), before[name], now[name]) for name in names if now[name] != before[name]))
