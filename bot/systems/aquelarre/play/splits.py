"""The buttons and form with which a player shares points among the Rasgos."""

from bot.core.state import Context
from bot.core.ui import Answer, Codec, Form, Number, Option, Style, T, Text, change, join, signed, spaced
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.allocation import Split, likely
from bot.systems.aquelarre.views.labels import label

SPLIT = Codec(Split, ",")
OWN = "own"
BUTTONS = 4
NOTHING = Option(SPLIT.write(Split(0, 0, 0)), T("accept"))
DEATH = Option("die", T("aq-take-fatal"), Style.DANGER)
_BOXES = [Number(which, label(which), -99, 99, default=0) for which in RASGOS]


def options(sheet: Character, legal: list[Split], sign: int) -> list[Option]:
    """One button for each likely split, and a form for any other."""
    made = []
    for n, split in enumerate(likely(legal, sheet.rasgos, sign, BUTTONS)):
        made.append(Option(SPLIT.write(split), _split_label(split, sign), new_row=n % 2 == 0))
    if len(made) < len(legal):
        form = Form(T("aq-own-split.title", n=sum(legal[0])), _BOXES)
        made.append(Option(OWN, T("aq-own-split"), Style.OTHER, form, new_row=True))
    return made


def _split_label(split: Split, sign: int) -> Text:
    parts = []
    for which, points in zip(RASGOS, split, strict=True):
        if points:
            parts.append(spaced(T(f"aq-{which}.short"), signed(sign * points)))
    return join(parts, " · ")


def read(answer: Answer) -> Split:
    if answer.key == OWN:
        return Split(*(box.read(answer) for box in _BOXES))
    return SPLIT.read(answer.key)


def read_loss(answer: Answer) -> Split:
    """The buttons say "−2", so people type that too."""
    return Split(*map(abs, read(answer)))


def apply(ctx: Context, sheet: Character, split: Split, sign: int) -> None:
    changes = []
    for which, points in zip(RASGOS, split, strict=True):
        if points:
            rasgo = sheet.rasgo(which)
            changes.append(change(label(which), rasgo.now, rasgo.now + sign * points))
            rasgo.now += sign * points
    ctx.tell(join(changes, " · "))
