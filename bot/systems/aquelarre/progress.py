"""`/aquelarre`: healing, the end of a chapter, RR and IRR, and the reader's bookmark."""

from bot.core.play import Combat, Decision, Effect, affect, already_asked, ask, waiting_on
from bot.core.state import Context, seats
from bot.core.ui import Answer, Option, Prompt, Reply, Style, T, Text, bold, change, join, notice, refuse, require_short
from bot.systems.aquelarre import cards, splits
from bot.systems.aquelarre.sheet import RASGOS, SECTION, TOP, Character, RasgoId, label


def _missing(sheet: Character) -> list[int]:
    return [sheet.rasgo(which).permanent - sheet.rasgo(which).now for which in RASGOS]


def heal(ctx: Context, points: int | None, only: RasgoId | None, character: str | None) -> Reply:
    """With no points, all that was lost."""
    sheet = seats.acting(ctx, Character, character)
    sheet.require_alive()
    healing = Healing(points=points or TOP * len(RASGOS), only=only, sheet=sheet.id)
    if not (room := sum(healing.room(sheet))):
        raise (
            refuse("aq-unhurt.one", name=sheet.name, what=label(only)) if only else refuse("aq-unhurt", name=sheet.name)
        )
    if points and points > room:
        ctx.tell(T("aq-healing-spare", n=points - room))
    ask(ctx, healing, sheet)
    return ctx.told_reply(T("aq-healing"), sheet)


class Healing(Decision):
    KIND = "aquelarre.healing"

    points: int
    only: RasgoId | None

    def room(self, sheet: Character) -> list[int]:
        return [
            0 if sheet.dead or self.only not in (None, w) else lost
            for w, lost in zip(RASGOS, _missing(sheet), strict=True)
        ]

    def _legal(self, sheet: Character) -> list[splits.Split]:
        room = self.room(sheet)
        return splits.splits(min(self.points, sum(room)), room)

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        options = splits.options(sheet, legal, +1) if sum(legal[0]) else [Option("0,0,0", T("accept"))]
        return Prompt(T("aq-healing"), [T("aq-healing.ask", n=sum(legal[0])), cards.vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        if (split := splits.read(answer)) not in legal:
            raise refuse("aq-healing-split", n=sum(legal[0]), vitals=cards.vitals(sheet))
        splits.apply(ctx, sheet, split, +1)


def hurt(ctx: Context, points: int, character: str | None) -> Reply:
    """Harm outside a fight: no armour, and no point owed to Destreza."""
    sheet = seats.acting(ctx, Character, character)
    sheet.require_alive()
    ask(ctx, Harm(points=points), sheet)
    return ctx.told_reply(T("aq-harm"), sheet)


class Harm(Decision):
    KIND = "aquelarre.harm"

    points: int

    def _legal(self, sheet: Character) -> list[splits.Split]:
        return splits.splits(self.points, [score - 1 for score in sheet.rasgos])

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Character, self.sheet)
        legal = self._legal(sheet)
        options = splits.options(sheet, legal, -1) if legal else [Option("die", T("aq-take-fatal"), Style.DANGER)]
        return Prompt(T("aq-harm"), [T("aq-harm.ask", n=self.points), cards.vitals(sheet)], options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        if answer.key == "die":
            sheet.destreza.now = 0
            ctx.tell(T("aq-dies", name=sheet.name))
        elif (split := tuple(map(abs, splits.read(answer)))) in self._legal(sheet):
            splits.apply(ctx, sheet, split, -1)
        else:
            raise refuse("aq-harm.split", n=self.points, vitals=cards.vitals(sheet))


def end_chapter(ctx: Context, experience: int, characters: str | None) -> Reply:
    """For the whole party if the GM asks; otherwise for the reader's own character."""
    ctx.require_narrator()
    if ctx.first(Combat):
        raise refuse("aq-chapter-in-fight")
    sheets = (
        seats.several(ctx, Character, characters) if characters or ctx.is_gm else [seats.acting(ctx, Character, None)]
    )
    for sheet in [each for each in sheets if characters or not each.dead] or sheets:
        sheet.require_alive()
        if open_one := already_asked(ctx, Purchases, sheet) or already_asked(ctx, ChapterEnds, sheet):
            raise waiting_on(open_one, T("aq-chapter-open", name=sheet.name))
        affect(ctx, sheet, ChapterEnds(experience=experience))
    return ctx.told_reply(T("aq-chapter-end"))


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


def shift(ctx: Context, towards_irr: int, character: str | None) -> Reply:
    """What one of RR and IRR gains, the other loses."""
    sheet = seats.acting(ctx, Character, character)
    rr = max(0, min(TOP, sheet.rr - towards_irr))
    if rr != sheet.rr:
        ctx.tell(join([change(label("rr"), sheet.rr, rr), change(label("irr"), sheet.irr, TOP - rr)], " · "))
    if rr != sheet.rr - towards_irr:
        ctx.tell(T("aq-shift-limit"))
    sheet.rr = rr
    return Reply([ctx.told_card(T("aq-shift"), sheet)])


def bookmark(ctx: Context, section: str | None, chapter: int | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    section = " ".join((section or "").split())
    if not section and not chapter:
        return notice(cards.bookmark(sheet))
    require_short(T("opt-aquelarre-bookmark-section"), section, SECTION)
    ctx.tell(T("aq-bookmark.before", place=cards.bookmark(sheet)))
    sheet.section, sheet.chapter = section, chapter or sheet.chapter
    return Reply([ctx.told_card(cards.bookmark(sheet), sheet)])
