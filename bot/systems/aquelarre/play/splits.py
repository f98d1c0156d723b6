"""Sharing points of damage or healing among the three Rasgos."""

from collections.abc import Sequence

from bot.core.state import Context
from bot.core.ui import Answer, Form, Number, Option, Style, T, change, join, signed, spaced
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.allocation import Split
from bot.systems.aquelarre.views.labels import label

OWN = "own"
BUTTONS = 4
_BOXES = [Number(which, label(which), -99, 99, default=0) for which in RASGOS]


def _likely(legal: list[Split], rasgos: Sequence[int], sign: int) -> list[Split]:
    """Destreza first, with the others level or one favoured; then all three level; then another Rasgo first."""

    def after(split: Split) -> list[int]:
        return [score + sign * points for score, points in zip(rasgos, split, strict=True)]

    if len(legal) <= BUTTONS:
        return sorted(legal, key=after, reverse=True)
    best = (
        max(legal, key=lambda split: (after(split)[0], min(after(split)[1:]))),
        max(legal, key=lambda split: (after(split)[0], after(split)[2])),
        max(legal, key=after),
        max(legal, key=lambda split: sorted(after(split))),
        max(legal, key=lambda split: (after(split)[1], after(split)[0])),
        max(legal, key=lambda split: (after(split)[2], after(split)[0])),
    )
    return list(dict.fromkeys(best))[:BUTTONS]


def options(sheet: Character, legal: list[Split], sign: int) -> list[Option]:
    """One button for each likely split, and a form for any other."""
    made = []
    for n, split in enumerate(_likely(legal, sheet.rasgos, sign)):
        parts = (spaced(T(f"aq-{w}.short"), signed(sign * p)) for w, p in zip(RASGOS, split, strict=True) if p)
        made.append(Option(",".join(map(str, split)), join(parts, " · "), new_row=n % 2 == 0))
    if len(made) < len(legal):
        made.append(
            Option(
                OWN,
                T("aq-own-split"),
                Style.OTHER,
                Form(T("aq-own-split.title", n=sum(legal[0])), _BOXES),
                new_row=True,
            )
        )
    return made


def read(answer: Answer) -> Split:
    return tuple(box.read(answer) for box in _BOXES) if answer.key == OWN else tuple(map(int, answer.key.split(",")))


def apply(ctx: Context, sheet: Character, split: Split, sign: int) -> None:
    changes = []
    for which, points in zip(RASGOS, split, strict=True):
        if points:
            rasgo = sheet.rasgo(which)
            changes.append(change(label(which), rasgo.now, rasgo.now + sign * points))
            rasgo.now += sign * points
    ctx.tell(join(changes, " · "))
