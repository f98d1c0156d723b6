"""Fleeing from a fight."""

from bot.core.play import Decision, Who, already_asked, ask, handler
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Reply, Style, T, refuse
from bot.systems.aquelarre.model.fight import Fight, Fighter
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.fight.roster import mover
from bot.systems.aquelarre.play.fight.rounds import advance
from bot.systems.aquelarre.views.labels import listed


@handler("aq.flee", Fight, Who.ANYONE)
def flee(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """There is no rule for flight: the book or the narrator says whether it can be done."""
    _, sheet = mover(ctx, fight, answer.key)
    if fight.terms.flight == "never":
        raise refuse("aq-terms.no-flight")
    if fight.rounds_before_flight:
        raise refuse("aq-terms.not-yet", n=fight.rounds_before_flight)
    flight = Flight(sheet=sheet.id, parent=fight.id)
    if ctx.narrates or fight.terms.flight is not None:
        flight.resolve(ctx, Answer("allow"))
        return fight.report(ctx, T("aq-flight"), sheet)
    ask(ctx, already_asked(ctx, Flight, sheet) or flight)
    return Reply()


class Flight(Decision):
    KIND = "aquelarre.flight"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("allow", T("aq-flight.allow"), Style.GOOD), Option("deny", T("aq-flight.deny"), Style.DANGER)]
        return Prompt(T("aq-flight"), [T("aq-flight.ask", name=ctx.get(Character, self.sheet).name)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        fight, sheet = ctx.get(Fight, self.parent), ctx.get(Character, self.sheet)
        if answer.key == "deny" or sheet.dead:
            ctx.tell(T("aq-flight.denied", name=sheet.name))
            return
        fighter = fight.fighter(sheet.id)
        fighter.fled = True
        fighter.threats = []
        ctx.tell(T("aq-flight.done", name=sheet.name))
        settle_dropped(ctx, fighter, sheet)
        advance(ctx, fight)


def settle_dropped(ctx: Context, fighter: Fighter, sheet: Character) -> None:
    """As a character leaves the fight: one who flees cannot stop for a weapon on the ground."""
    dropped = [item for item in sheet.items if item.id in fighter.dropped]
    if not dropped or sheet.dead:
        return
    if not fighter.fled:
        ctx.tell(T("aq-recovers", name=sheet.name, items=listed(dropped)))
        return
    for item in dropped:
        sheet.lose(item)
    ctx.tell(T("aq-abandons", name=sheet.name, items=listed(dropped)))
