"""The Cordura roll that a creature calls for when it comes into a fight."""

from bot.core.content import Wording
from bot.core.play import CheckRequest, Decision, ask
from bot.core.rolls import perform, prepare
from bot.core.state import Context
from bot.core.ui import Answer, Choice, MenuItem, Option, Prompt, Reply, T, refuse
from bot.systems.sketchthulhu.content import Foe, Horror
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.fight.roster import Fight
from bot.systems.sketchthulhu.rules.rolls import most_luck


def behold(ctx: Context, fight: Fight, foe: Foe) -> None:
    """Before it is placed. A horror that the fight has already shown asks for nothing more."""
    if foe.horror is None or any(each.npc and each.npc.horror == foe.horror for each in fight.fighters):
        return
    horror = ctx.catalogue(Horror).get(foe.horror)
    if horror is None:
        raise refuse("library-missing", kind=Horror.kind_label(), key=foe.horror)
    for actor in fight.actors(ctx):
        if actor.sheet and actor.standing:
            ask(ctx, Sighting(creature=foe.name, modifier=horror.modifier, minimum=horror.minimum), actor.sheet)


class Sighting(Decision):
    KIND = "sketchthulhu.sighting"
    BEFORE_TIME = True

    creature: Wording
    modifier: int
    minimum: int

    def _call(self, luck: int = 0) -> CheckRequest:
        return CheckRequest(check="cordura", modifier=self.modifier, figures={"pair": self.minimum}, luck=luck)

    def prompt(self, ctx: Context) -> Prompt:
        sheet, title = ctx.get(Investigator, self.sheet), T("sk-sighting", name=self.creature)
        if not sheet.conscious:
            return Prompt(title, [T("sk-sighting.moot")], [Option("on", T("next"))])
        answers: list[Option | Choice] = [Option("0", T("roll-now"))]
        luck = [MenuItem(str(n), T("odds-luck", n=n)) for n in range(1, most_luck(sheet) + 1)]
        if luck:
            answers.append(Choice("luck", T("ask-with-luck"), luck))
        return Prompt(title, [T("sk-sighting.about", what=prepare(ctx, sheet, self._call()).label())], answers)

    def foregone_answer(self, ctx: Context) -> None:
        """Even with no Suerte to weigh, it is the player's roll, and it follows the creature's entrance."""

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if answer.key == "on":
            ctx.tell(T("sk-sighting.moot"))
            return None
        return perform(ctx, ctx.get(Investigator, self.sheet), self._call(int(answer.value)))
