"""Shows how a total was reached, in Discord's markdown and within a given length."""

import re

from bot.dice.formula import Value

# A piece of a breakdown: finished text, or the dice of one term, each already marked.
Piece = str | list[str]

_FORMATTING = re.compile(r"[\\*_~`|<>#\[\]:-]")
_DICE_SHOWN = (50, 25, 12, 6, 3, 1)


def show_value(value: Value) -> str:
    label = _FORMATTING.sub(r"\\\g<0>", " ".join(value.label.split())).replace("@", "@\u200b")
    return f"{label} ({value.number})"


def fit(pieces: list[Piece], room: int) -> str:
    """Shortens the lists of dice until all fits; failing that, leaves off whole pieces from the end."""
    for shown in _DICE_SHOWN:
        texts = [piece if isinstance(piece, str) else _listed(piece, shown) for piece in pieces]
        text = "".join(texts)
        if len(text) <= room:
            return text
    length = len(text)
    while length >= room:
        length -= len(texts.pop())
    return "".join(texts) + "…"


def _listed(dice: list[str], shown: int) -> str:
    if len(dice) > shown + 2:  # hiding one or two would save nothing
        dice = [*dice[:shown], f"… {len(dice) - shown}🎲"]
    return f"[{', '.join(dice)}]"
