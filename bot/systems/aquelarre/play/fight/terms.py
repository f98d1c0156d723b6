"""The form with which a narrator sets a fight's terms."""

from bot.core import limits
from bot.core.play import FightTerms, Who, handler
from bot.core.state import Context
from bot.core.ui import Answer, Form, MenuItem, Number, Pick, Reply, T, refuse
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.sheet import TOP
from bot.systems.aquelarre.play.fight.rounds import advance

_BOXES = (  # each has the id of its term
    Number("modifier", T("aq-terms.modifier"), -TOP, TOP, default=0),
    Number("rounds", T("aq-terms.rounds"), 0, limits.FIGHT_TERM, default=0),
    Number("blows", T("aq-terms.blows"), 0, limits.FIGHT_TERM, default=0),
    Number("damage", T("aq-terms.damage"), 0, limits.FIGHT_TERM, default=0),
)
_IN_TURN = MenuItem("in-turn", T("fight-terms.one-at-a-time"))
_NO_FLIGHT = MenuItem("never", T("fight-terms.no-flight"))
_USUAL_WAITS = range(7)


def _others(terms: FightTerms) -> Pick:
    waits = list(_USUAL_WAITS)
    if isinstance(terms.flight, int) and terms.flight not in waits:
        waits.append(terms.flight)
    items = [_IN_TURN, _NO_FLIGHT, *(MenuItem(str(n), T("fight-terms.flight", n=n)) for n in waits)]
    chosen = [str(terms.flight)]
    if terms.one_at_a_time:
        chosen.append(_IN_TURN.value)
    return Pick("others", T("aq-terms.others"), items, many=True).showing(*chosen)


@handler("aq.terms", Fight, Who.NARRATOR, lasting=True)
def set_terms(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    others = _others(fight.terms)
    if answer.fields is None:
        boxes = [box.showing(getattr(fight.terms, box.id)) for box in _BOXES]
        return set_terms.form(Form(T("aq-terms"), [*boxes, others]), fight)
    chosen = others.read_all(answer)
    flights = [value for value in chosen if value != _IN_TURN.value]
    if len(flights) > 1:
        raise refuse("aq-terms.one-flight")
    figures = {box.id: box.read(answer) for box in _BOXES}
    flight = next(iter(flights), None)
    fight.terms = FightTerms.model_validate({**figures, "flight": flight, "one_at_a_time": _IN_TURN.value in chosen})
    ctx.tell(*fight.terms.lines() or [T("aq-terms.none")])
    advance(ctx, fight)
    return fight.report(ctx, T("aq-terms"))
