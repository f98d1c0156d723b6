"""How a roll reads."""

from bot.core.play import Faces
from bot.core.ui import Markup, T, Text, bold, join, signed, spaced
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.roll import Roll
from bot.systems.sketchthulhu.rules.rolls import Result, result_of, target_of


def verdict(result: Result) -> Text:
    if result.passed:
        return T(f"sk-grade.{result.grade}")
    return T("sk-fumble" if result.fumble else "failed")


def _formula(roll: Roll) -> Text:
    """`Cuerpo 7 ÷ 2, +2 dificultad`."""
    base = spaced(label(roll.base), roll.score, Markup("÷ 2") if roll.halved else "")
    modifiers = [spaced(signed(n), T(f"sk-modifier.{name}")) for name, n in roll.modifiers.items()]
    return join([base, *modifiers, *roll.items.lines()])


def roll_line(roll: Roll, faces: Faces) -> Text:
    result = result_of(roll, faces)
    dice = T("sk-dice", a=faces[0], b=faces[1], total=sum(faces), target=target_of(roll), formula=_formula(roll))
    if roll.degree_by_dice and result.passed:
        return join([dice, T("sk-degree", n=result.degree)], " · ")
    return join([dice, T("sk-margin", n=result.margin)], " · ")


def named_roll_line(name: Text, roll: Roll, faces: Faces) -> Text:
    """One line that says who rolled, and how it went."""
    result = result_of(roll, faces)
    line = spaced(Markup("✅" if result.passed else "❌"), bold(name), roll_line(roll, faces))
    if result.fumble:
        return join([line, T("sk-fumble")], " · ")
    return line
