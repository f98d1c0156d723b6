"""The dice that damage and healing are written in."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from bot import dice
from bot.core.ui import InvalidField, Refusal, T, dice_refusal, refuse
from bot.dice.formula import bounds, pools

MOST_DICE = 20
MOST_DAMAGE = 999
TERM = r"(?:[bw]\s*\[[^\]]*\]|\d*d\d+|\d+)"


def require_modest(formula: str) -> None:
    try:
        expression = dice.parse(formula).formulas[0].expression
    except dice.DiceError as error:
        raise dice_refusal(error, formula) from None
    if sum(pool.count for pool in pools(expression)) > MOST_DICE or max(map(abs, bounds(expression))) > MOST_DAMAGE:
        raise refuse("dw-damage-too-big", dice=MOST_DICE, most=MOST_DAMAGE)


def _formula(text: str) -> str:
    if not re.fullmatch(rf"{TERM}(?:[+-]{TERM})*", text):
        raise InvalidField("", T("dw-damage-unreadable", typed=text[:100]))
    try:
        require_modest(text)
    except Refusal as refusal:
        raise InvalidField("", refusal.text) from None
    return text


def _addition(text: str) -> str:
    _formula(f"0{text}")
    return text


Formula = Annotated[str, StringConstraints(max_length=300), AfterValidator(_formula)]
Addition = Annotated[str, StringConstraints(pattern=r"^([+-].{1,20})?$"), AfterValidator(_addition)]
