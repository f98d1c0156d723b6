"""A check: one d10 against a Rasgo, Don or Atributo."""

from bot.core.play import Check, CheckRequest, Faces, Outcome
from bot.core.state import Context
from bot.core.ui import Markup, Named, T, Text, Tone, bold, change, join, refuse, signed, spaced
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.rules.checks import DIE, SCORES, SURE, ZERO, passes, printed, score_of
from bot.systems.aquelarre.views.labels import label


class ScoreCheck(Check):
    KIND = "aquelarre.check"

    which: str
    score: int
    modifier: int = 0
    luck: int = 0

    @property
    def target(self) -> int:
        return self.score + self.modifier + self.luck

    def label(self) -> Text:
        return spaced(label(self.which), signed(self.modifier) if self.modifier else "")

    def sides(self) -> tuple[int, ...]:
        return (DIE,)

    def outcome(self, faces: Faces) -> Outcome:
        good = passes(faces[0], self.target)
        return Outcome(join([T("success" if good else "failed"), self.label()], " · "), Tone.GOOD if good else Tone.BAD)

    def formula(self) -> Text:
        """`5 (Ingenio 4, −1, +2 de Suerte)`."""
        parts: list[Text] = [signed(self.modifier)] if self.modifier else []
        parts += [T("aq-plus-luck", n=self.luck)] if self.luck else []
        if not parts:
            return spaced(label(self.which), bold(self.score))
        return T("aq-worked-out", n=self.target, parts=join([spaced(label(self.which), self.score), *parts]))

    def lines(self, faces: Faces) -> list[Text]:
        always = {1: T("aq-one-passes"), ZERO: T("aq-zero-fails")}.get(faces[0], "")
        return [T("aq-die-against", die=printed(faces[0]), target=self.formula()), always]

    def pay(self, ctx: Context) -> None:
        if self.luck:
            sheet = ctx.get(Character, self.sheet)
            ctx.tell(spaced(Markup("🍀"), change(label("suerte"), sheet.suerte, sheet.suerte - self.luck)))
            sheet.suerte -= self.luck
            if self.target > SURE:
                ctx.tell(T("aq-luck-wasted", n=min(self.luck, self.target - SURE)))


def names(ctx: Context, sheet: Character) -> list[Named[str]]:
    return [Named(which, label(which)) for which in SCORES]


def values(sheet: Character) -> list[Named[int]]:
    return [Named(score_of(sheet, which), label(which)) for which in SCORES]


def prepare(ctx: Context, sheet: Character, call: CheckRequest) -> ScoreCheck:
    sheet.require_alive()
    if call.luck and call.check == "suerte":
        raise refuse("aq-luck-on-luck")
    if call.luck > sheet.suerte:
        raise refuse("luck-short", left=sheet.suerte, asked=call.luck)
    score = score_of(sheet, call.check)
    return ScoreCheck(sheet=sheet.id, which=call.check, score=score, modifier=call.modifier, luck=call.luck)
