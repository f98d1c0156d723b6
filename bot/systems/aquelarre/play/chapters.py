"""The end of a chapter: Experiencia, purchases and Suerte."""

from bot.core.play import Decision, Effect, ask
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, Text, bold, change, join
from bot.systems.aquelarre.model.sheet import RASGOS, TOP, Character, RasgoId
from bot.systems.aquelarre.views.labels import label


class ChapterEnds(Effect):
    KIND = "aquelarre.chapter"

    experience: int

    def describe(self, ctx: Context) -> Text:
        return T("aq-chapter-end.offer", n=self.experience)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Character, self.sheet)
        ctx.tell(
            join(
                [
                    bold(sheet.name),
                    change(label("experiencia"), sheet.experiencia, sheet.experiencia + self.experience),
                ],
                ": ",
            )
        )
        sheet.experiencia += self.experience
        ask(ctx, Purchases(), sheet)


class Purchases(Decision):
    """The only time when Rasgos are bought. Suerte refills afterwards, to the Fortuna that they give."""

    KIND = "aquelarre.purchases"

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        options = [
            Option(which, T("aq-buy", rasgo=label(which), now=price - 1, price=price))
            for which in RASGOS
            if (price := sheet.rasgo(which).permanent + 1) <= min(TOP, sheet.experiencia) and not sheet.dead
        ]
        go_on = Option("next", T("aq-next-chapter", n=sheet.chapter + 1), Style.GOOD, new_row=True)
        return Prompt(T("aq-purchases"), [T("aq-purchases.about", n=sheet.experiencia)], [*options, go_on])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        if answer.key in RASGOS:
            _buy(ctx, sheet, answer.key)
            ask(ctx, self)
            return
        sheet.chapter, sheet.section = sheet.chapter + 1, ""
        refill = change(label("suerte"), sheet.suerte, sheet.fortuna) if sheet.suerte < sheet.fortuna else ""
        ctx.tell(join([T("aq-chapter-begins", name=sheet.name, n=sheet.chapter), refill], " · "))
        sheet.suerte = sheet.fortuna


def _buy(ctx: Context, sheet: Character, which: RasgoId) -> None:
    def scores() -> dict[str, int]:
        return {which: sheet.rasgo(which).permanent} | {
            k: getattr(sheet, k) for k in ("fortuna", "templanza", "experiencia")
        }

    before = scores()
    sheet.experiencia -= before[which] + 1
    sheet.set_permanent(which, before[which] + 1)
    ctx.tell(join((change(label(key), before[key], now) for key, now in scores().items() if now != before[key]), " · "))
