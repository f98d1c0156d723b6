"""A check, which is one d10 against a Rasgo, Don or Atributo, and the sheet's buttons that roll one."""

from bot.core import limits
from bot.core.play import (
    UNRATED_DIFFICULTIES,
    Check,
    CheckRequest,
    Doubt,
    Faces,
    ItemBonuses,
    Outcome,
    Question,
    Vocabulary,
    Who,
    handler,
)
from bot.core.rolls import perform, roll_check
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Control,
    Form,
    Markup,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    Style,
    T,
    Text,
    Tone,
    bold,
    change,
    join,
    refuse,
    signed,
    spaced,
)
from bot.systems.aquelarre.content import SCORES
from bot.systems.aquelarre.model import RASGOS, Character
from bot.systems.aquelarre.play import belongings
from bot.systems.aquelarre.rules import DIE, ZERO, passes, printed, score_of, useful_luck
from bot.systems.aquelarre.views import label


class ScoreCheck(Check):
    """A score check rolls one d10 against a Rasgo, Don or Atributo."""

    KIND = "aquelarre.check"

    which: str
    score: int
    modifier: int = 0
    luck: int = 0
    items: ItemBonuses = ItemBonuses()

    @property
    def target(self) -> int:
        return self.score + self.modifier + self.items.total + self.luck

    def label(self) -> Text:
        if self.modifier:
            return spaced(label(self.which), signed(self.modifier))
        return label(self.which)

    def sides(self) -> tuple[int, ...]:
        return (DIE,)

    def outcome(self, faces: Faces) -> Outcome:
        if passes(faces[0], self.target):
            return Outcome(join([T("success"), self.label()], " · "), Tone.GOOD)
        return Outcome(join([T("failed"), self.label()], " · "), Tone.BAD)

    def formula(self) -> Text:
        """Show the target and how it was reached, as in `5 (Ingenio 4, −1, +2 de Suerte)`."""
        if not self.modifier and not self.luck and not self.items.counted:
            return spaced(label(self.which), bold(self.score))
        parts: list[Text] = [spaced(label(self.which), self.score)]
        if self.modifier:
            parts.append(signed(self.modifier))
        parts += self.items.lines()
        if self.luck:
            parts.append(T("aq-plus-luck", n=self.luck))
        return T("aq-worked-out", n=self.target, parts=join(parts))

    def die_line(self, face: int) -> Text:
        return T("aq-die-against", die=printed(face), target=self.formula())

    def lines(self, faces: Faces) -> list[Text]:
        (face,) = faces
        lines = [self.die_line(face)]
        if face == 1:
            lines.append(T("aq-one-passes"))
        elif face == ZERO:
            lines.append(T("aq-zero-fails"))
        return lines

    def helped_by(self) -> list[Text]:
        return self.items.lines()

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        return self.items.question()

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Character, self.sheet)
        for item in self.items.spent_from(sheet.items):
            belongings.spend(ctx, sheet, item)
        if not self.luck:
            return
        ctx.tell(spaced(Markup("🍀"), change(label("suerte"), sheet.suerte, sheet.suerte - self.luck)))
        sheet.suerte -= self.luck
        wasted = self.luck - useful_luck(self.target - self.luck, self.luck)
        if wasted:
            ctx.tell(T("aq-luck-wasted", n=wasted))


def names(ctx: Context, sheet: Character) -> list[Named[str]]:
    """List the scores that can be rolled by name."""
    return [Named(which, label(which)) for which in SCORES]


def vocabulary(ctx: Context, sheet: Character, check: str) -> Vocabulary:
    """Return the words to ask about after a check's name, such as another score.

    Suerte is not among them, since beside a score it is something to spend.
    """
    others = [label(which) for which in SCORES if which not in (check, "suerte")]
    doubts = [Doubt(other, T("check-other-score"), instead=other) for other in others]
    return Vocabulary(implied=[label(check)], doubts=[*doubts, *UNRATED_DIFFICULTIES])


def values(sheet: Character) -> list[Named[int]]:
    """List the sheet's numbers that a dice formula can name."""
    return [Named(score_of(sheet, which), label(which)) for which in SCORES]


def prepare(ctx: Context, sheet: Character, call: CheckRequest) -> ScoreCheck:
    """Turn a request into a check, with all its figures fixed."""
    sheet.require_alive()
    if call.luck and call.check == "suerte":
        raise refuse("aq-luck-on-luck")
    if call.luck > sheet.suerte:
        raise refuse("luck-short", left=sheet.suerte, asked=call.luck)
    score = score_of(sheet, call.check)
    items = ItemBonuses.of([(item.label, item.entry) for item in sheet.items if item.entry], call)
    return ScoreCheck(
        sheet=sheet.id, which=call.check, score=score, modifier=call.modifier, luck=call.luck, items=items
    )


# The sheet's buttons

SCORE = Pick("score", T("aq-tuned-check.score"), [MenuItem(which, label(which)) for which in SCORES])
MODIFIER = Number("modifier", T("aq-form-modifier"), -limits.MODIFIER, limits.MODIFIER, default=0)


def buttons(ctx: Context, sheet: Character) -> list[Control]:
    """Make the sheet's controls, which roll its scores."""
    if sheet.dead:
        return []
    others = [MenuItem(which, label(which)) for which in SCORES if which not in RASGOS]
    return [
        *(roll_check.button(spaced(Markup("🎲"), label(which)), sheet, which, Style.MAIN) for which in RASGOS),
        tuned_check.button(T("aq-tuned-check"), sheet),
        roll_check.menu(T("aq-other-check"), sheet, others),
    ]


@handler("aq.check", Character, Who.ACTOR, lasting=True)
def tuned_check(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Roll a check from a form that also takes Suerte and a modifier."""
    sheet.require_alive()
    luck = Number("luck", T("aq-form-luck", n=sheet.suerte), 0, sheet.suerte, default=0)
    if answer.fields is None:
        return tuned_check.form(Form(sheet.name, [SCORE, luck, MODIFIER]), sheet)
    call = CheckRequest(check=SCORE.read(answer), luck=luck.read(answer), modifier=MODIFIER.read(answer))
    return perform(ctx, sheet, call)
