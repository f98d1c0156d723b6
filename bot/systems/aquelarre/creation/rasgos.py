"""The wizard's first step: which die goes to which Rasgo, and the gender of the profession."""

from itertools import permutations

from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, Text, bold, join, plain, struck
from bot.systems.aquelarre.creation.draft import Choices
from bot.systems.aquelarre.play.splits import SPLIT
from bot.systems.aquelarre.rules.allocation import Split
from bot.systems.aquelarre.rules.checks import printed
from bot.systems.aquelarre.views.labels import profession_name

GENDER = "gender"


def prompt(ctx: Context, draft: Choices) -> Prompt:
    options = []
    for n, order in enumerate(dict.fromkeys(permutations(draft.kept))):
        split = Split(*order)
        text = T("aq-assignment", des=split.destreza, per=split.percepcion, ing=split.ingenio)
        options.append(Option(SPLIT.write(split), text, new_row=n % 2 == 0))
    other_form = profession_name(draft.profession_key, not draft.feminine)
    language = ctx.caller.language
    if plain(other_form, language) != plain(profession_name(draft.profession_key, draft.feminine), language):
        options.append(Option(GENDER, T("aq-call-me", profession=other_form), Style.OTHER, new_row=True))
    lines = [*dice_lines(draft), T("aq-step-rasgos.about")]
    if 1 in draft.kept:
        lines.append(T("aq-warn-destreza"))
    return Prompt(T("aq-step-rasgos"), lines, options)


def resolve(ctx: Context, draft: Choices, answer: Answer) -> bool:
    if answer.key == GENDER:
        draft.feminine = not draft.feminine
        return False
    draft.assigned = list(SPLIT.read(answer.key))
    return True


def dice_lines(draft: Choices) -> list[Text]:
    profession = profession_name(draft.profession_key, draft.feminine)
    sabiduria_dice = _kept_and_struck(draft.sabiduria_dice, [draft.sabiduria])
    return [
        T("aq-rolled-profession", die=printed(draft.profession_die), profession=profession),
        T("aq-rolled-rasgos", dice=_kept_and_struck(draft.rasgo_dice, draft.kept)),
        T("aq-rolled-sabiduria", dice=sabiduria_dice, score=draft.sabiduria),
    ]


def _kept_and_struck(faces: list[int], kept: list[int]) -> Text:
    left = list(kept)
    shown = []
    for face in faces:
        if face in left:
            left.remove(face)
            shown.append(bold(printed(face)))
        else:
            shown.append(struck(printed(face)))
    return join(shown)
