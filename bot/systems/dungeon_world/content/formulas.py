"""The dice that damage and healing are written in."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from bot.core.rolls import Amount, read_amount
from bot.core.ui import InvalidField, Refusal, refuse
from bot.dice.formula import pools

MOST_DICE = 20
MOST_DAMAGE = 999
LARGEST_EXPLODING = 100  # sides


def modest(amount: Amount) -> str:
    """Returns the amount as it is stored and shown, such as `d8+2`. It refuses too many dice or too much damage."""
    exploding = [pool.sides for pool in pools(amount.formula.expression) if pool.explodes]
    # Dice that explode have no top, so they are held to their size instead.
    too_high = max(exploding) > LARGEST_EXPLODING if exploding else amount.highest > MOST_DAMAGE
    if amount.dice_count > MOST_DICE or abs(amount.lowest) > MOST_DAMAGE or too_high:
        raise refuse("dw-damage-too-big", dice=MOST_DICE, most=MOST_DAMAGE)
    return re.sub(r"^1d", "d", "".join(amount.text.split()))


def addition(amount: Amount) -> str:
    """Returns the amount with its sign, such as `+1d4`, to be put after other dice."""
    text = re.sub(r"^d", "1d", modest(amount))
    return text if text.startswith("-") else f"+{text}"


@lru_cache(maxsize=256)  # every load of a sheet checks the same few
def _formula(text: str) -> str:
    try:
        amount, tags, name = read_amount(text)
        if tags or name:
            raise refuse("dw-dice-only", typed=text[:100])
        modest(amount)
    except Refusal as refusal:
        raise InvalidField("", refusal.text) from None
    return text


def _addition(text: str) -> str:
    _formula(f"0{text}")
    return text


Formula = Annotated[str, StringConstraints(max_length=300), AfterValidator(_formula)]
Addition = Annotated[str, StringConstraints(pattern=r"^([+-].{1,60})?$"), AfterValidator(_addition)]
