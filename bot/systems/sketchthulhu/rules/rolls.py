"""The one roll of the game: 2d6 against a target, with its margin and its degree of success."""

from dataclasses import dataclass
from typing import Literal, Self

from bot.core.content import Model
from bot.core.play import Check, Faces, table_rule
from bot.core.state import Context
from bot.core.ui import Markup, T, Text, bold, change, join, refuse, signed, spaced
from bot.systems.sketchthulhu.content import GAME, TABLES, label
from bot.systems.sketchthulhu.model.sheet import Investigator

DICE = (6, 6)
LOWEST, FUMBLE = 2, 12
MOST_SPENT = 5  # of Suerte, and again of Crédito
EASIEST, HARDEST = TABLES.difficulties["easiest"], TABLES.difficulties["hardest"]
GRADES = ("bare", "partial", "fair", "solid", "striking", "superior", "supreme")  # two degrees each


@dataclass(frozen=True)
class Result:
    passed: bool
    fumble: bool
    margin: int  # negative on a failure
    degree: int  # 0 on a failure

    def lead_over(self, other: "Result") -> int:
        """By how much this roll wins an opposed one, or 0. A pass beats a failure by at least 1."""
        if self.passed and not other.passed:
            return max(1, self.degree)
        return max(0, self.degree - other.degree)

    def verdict(self) -> Text:
        if not self.passed:
            return T("sk-fumble" if self.fumble else "failed")
        return T(f"sk-grade.{GRADES[min(self.degree // 2, len(GRADES) - 1)]}")


NO_ROLL = Result(passed=False, fumble=False, margin=0, degree=0)


class Roll(Model):
    base: Literal["cuerpo", "mente", "cordura", "medicina", "score"]
    score: int
    halved: bool = False
    modifiers: dict[str, int] = {}
    degree_by_dice: bool = False

    @classmethod
    def of(cls, ctx: Context, base: str, score: int, *, halved: bool = False) -> Self:
        by_dice = table_rule(ctx, GAME, "degree") == "dice"
        return cls.model_validate({"base": base, "score": score, "halved": halved, "degree_by_dice": by_dice})

    def plus(self, **modifiers: int) -> Self:
        return self.model_copy(update={"modifiers": self.modifiers | {k: n for k, n in modifiers.items() if n}})

    @property
    def target(self) -> int:
        return (self.score // 2 if self.halved else self.score) + sum(self.modifiers.values())

    def result(self, faces: Faces) -> Result:
        total, target = sum(faces), self.target
        if total == FUMBLE or total > target:
            return Result(False, total == FUMBLE, min(-1, target - total), 0)
        degree = total + max(0, target - (FUMBLE - 1)) if self.degree_by_dice else target - total
        return Result(True, False, target - total, degree)

    def formula(self) -> Text:
        """`Cuerpo 7 ÷ 2, +2 dificultad`."""
        base = spaced(label(self.base), self.score, Markup("÷ 2") if self.halved else "")
        return join([base, *(spaced(signed(n), T(f"sk-modifier.{name}")) for name, n in self.modifiers.items())])

    def line(self, faces: Faces) -> Text:
        result = self.result(faces)
        dice = T("sk-dice", a=faces[0], b=faces[1], total=sum(faces), target=self.target, formula=self.formula())
        by_dice = self.degree_by_dice and result.passed
        return join([dice, T("sk-degree", n=result.degree) if by_dice else T("sk-margin", n=result.margin)], " · ")

    def told(self, name: Text, faces: Faces) -> Text:
        """One line that says who rolled, and how it went."""
        result = self.result(faces)
        line = spaced(Markup("✅" if result.passed else "❌"), bold(name), self.line(faces))
        return join([line, T("sk-fumble") if result.fumble else ""], " · ")


class RollCheck(Check):
    roll: Roll
    answers: dict[str, str] = {}  # its call's, which say what part it plays in a trial

    def sides(self) -> tuple[int, ...]:
        return DICE


def roll_apart(ctx: Context) -> Faces:
    """An NPC's dice, which stay out of the table's statistics."""
    return tuple(ctx.roll(sides) for sides in DICE)


def require_difficulty(modifier: int) -> None:
    if not HARDEST <= modifier <= EASIEST:
        raise refuse("sk-difficulty-range", low=HARDEST, high=EASIEST, n=modifier)


def most_luck(sheet: Investigator) -> int:
    return min(sheet.suerte, MOST_SPENT)


def require_luck(sheet: Investigator, points: int) -> None:
    if points > MOST_SPENT:
        raise refuse("sk-most-spent", what=label("suerte"), most=MOST_SPENT, asked=points)
    if points > sheet.suerte:
        raise refuse("luck-short", left=sheet.suerte, asked=points)


def spend_luck(ctx: Context, sheet: Investigator, points: int) -> None:
    require_luck(sheet, points)
    if points:
        ctx.tell(spaced(Markup("🍀"), change(label("suerte"), sheet.suerte, sheet.suerte - points)))
        sheet.suerte -= points
