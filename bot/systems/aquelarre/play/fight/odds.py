"""The button that gives the chance of winning a duel."""

from fractions import Fraction

from bot.core.play import Who, handler
from bot.core.state import Context
from bot.core.ui import Answer, Reply, T, Work, percent, refuse
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.play.fight import roster
from bot.systems.aquelarre.rules import duel


@handler("aq.duel", Fight, Who.ANYONE)
def duel_odds(ctx: Context, fight: Fight, _: Answer) -> Reply:
    standing, foes = roster.standing(ctx, fight), fight.living_foes()
    if len(standing) != 1 or len(foes) != 1 or not roster.ready(ctx, fight) or fight.truce:
        raise refuse("aq-duel.not-one")
    if not fight.plain_rules:
        raise refuse("aq-terms.no-odds")
    fighter, sheet = standing[0]
    foe = foes[0][1]
    me = duel.Duellist.of(sheet, fighter)
    if duel.cost(me, foe.body) > duel.BUDGET:
        raise refuse("aq-duel.too-long")

    def answer(chance: float) -> Reply:
        title = T("aq-duel.title", chance=percent(Fraction(chance)), foe=foe.name)
        return Reply([sheet.card(title, T("aq-duel.about"))], private=True)

    return Reply(work=Work(duel.winning_chance, (me, foe.body), answer))
