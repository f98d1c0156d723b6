"""The one roll of the game: 2d6 against a target, with its margin and its degree of success."""

from dataclasses import dataclass

from bot.core.play import Faces
from bot.core.ui import refuse
from bot.systems.sketchthulhu.content import TABLES, label
from bot.systems.sketchthulhu.model.roll import Roll
from bot.systems.sketchthulhu.model.sheet import Investigator

DICE = (6, 6)
LOWEST, FUMBLE = 2, 12
MOST_SPENT = 5  # of Suerte, and again of Crédito
EASIEST, HARDEST = TABLES.difficulties["easiest"], TABLES.difficulties["hardest"]
GRADES = ("bare", "partial", "fair", "solid", "striking", "superior", "supreme")  # two degrees each
DEGREES_PER_BONUS = 3


@dataclass(frozen=True)
class Result:
    passed: bool
    fumble: bool
    margin: int  # negative on a failure
    degree: int  # 0 on a failure

    @property
    def grade(self) -> str:
        return GRADES[min(self.degree // 2, len(GRADES) - 1)]

    @property
    def help(self) -> int:
        """The bonus that a helper's roll gives."""
        return self.degree // DEGREES_PER_BONUS

    def lead_over(self, other: "Result") -> int:
        """By how much this roll wins an opposed one, or 0. A pass beats a failure by at least 1."""
        if self.passed and not other.passed:
            return max(1, self.degree)
        return max(0, self.degree - other.degree)


NO_ROLL = Result(passed=False, fumble=False, margin=0, degree=0)


def effective(score: int, *, halved: bool) -> int:
    if halved:
        return score // 2
    return score


def target_of(roll: Roll) -> int:
    return effective(roll.score, halved=roll.halved) + sum(roll.modifiers.values()) + roll.items.total


def hopeless(roll: Roll) -> bool:
    return target_of(roll) < LOWEST


def result_of(roll: Roll, faces: Faces) -> Result:
    total, target = sum(faces), target_of(roll)
    margin = target - total
    if total == FUMBLE or margin < 0:
        return Result(passed=False, fumble=total == FUMBLE, margin=min(-1, margin), degree=0)
    degree = margin
    if roll.degree_by_dice:
        degree = total + max(0, target - (FUMBLE - 1))
    return Result(passed=True, fumble=False, margin=margin, degree=degree)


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


def require_credit(sheet: Investigator, points: int) -> None:
    if points > MOST_SPENT:
        raise refuse("sk-most-spent", what=label("credito"), most=MOST_SPENT, asked=points)
    if points > sheet.credito:
        raise refuse("sk-short", what=label("credito"), left=sheet.credito, asked=points)
