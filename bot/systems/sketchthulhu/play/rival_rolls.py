"""Hidden NPCs' opposed rolls, kept for the Guardián once their trials are over."""

from bot.core.play import Who, handler
from bot.core.state import Context, Document
from bot.core.ui import Answer, Bilingual, Button, Reply, T, notice, refuse

KEPT = 10


class RivalRolls(Document):
    KIND = "sketchthulhu.rival_rolls"

    by_trial: dict[str, Bilingual] = {}  # oldest first


def keep(ctx: Context, trial: str, roll: Bilingual) -> Button:
    """Returns the button that shows it."""
    kept = ctx.first(RivalRolls) or ctx.add(RivalRolls())
    latest = [*kept.by_trial.items(), (trial, roll)][-KEPT:]
    kept.by_trial = dict(latest)
    return see_roll.button(T("sk-trial.see"), kept, trial)


@handler("sk.rival.roll", RivalRolls, Who.NARRATOR, lasting=True)
def see_roll(ctx: Context, kept: RivalRolls, answer: Answer) -> Reply:
    if answer.key not in kept.by_trial:
        raise refuse("sk-trial.forgotten", most=KEPT)
    return notice(kept.by_trial[answer.key])
