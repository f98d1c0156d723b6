"""The sheet's buttons, with the form for a check with Suerte or a modifier."""

from bot.core import limits
from bot.core.play import CheckRequest, Who, handler
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Control, Form, MenuItem, Number, Pick, Reply, T
from bot.systems.aquelarre.content import SCORES
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.views import cards
from bot.systems.aquelarre.views.labels import label

SCORE = Pick("score", T("aq-tuned-check.score"), [MenuItem(which, label(which)) for which in SCORES])
MODIFIER = Number("modifier", T("aq-form-modifier"), -limits.MODIFIER, limits.MODIFIER, default=0)


def buttons(ctx: Context, sheet: Character) -> list[Control]:
    controls = cards.buttons(ctx, sheet)
    if controls:
        controls.insert(len(RASGOS), tuned_check.button(T("aq-tuned-check"), sheet))
    return controls


@handler("aq.check", Character, Who.ACTOR, lasting=True)
def tuned_check(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    sheet.require_alive()
    luck = Number("luck", T("aq-form-luck", n=sheet.suerte), 0, sheet.suerte, default=0)
    if answer.fields is None:
        return tuned_check.form(Form(sheet.name, [SCORE, luck, MODIFIER]), sheet)
    call = CheckRequest(check=SCORE.read(answer), luck=luck.read(answer), modifier=MODIFIER.read(answer))
    return perform(ctx, sheet, call)
