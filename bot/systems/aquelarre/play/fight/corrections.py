"""The form that corrects who a foe is: its name, what it fights with, and whether a 1 kills it."""

from typing import NamedTuple, get_args

from bot.core.play import Who, handler
from bot.core.state import Context
from bot.core.ui import Answer, Card, Codec, Form, MenuItem, Pick, Reply, T, TextBox, change, join, refuse
from bot.systems.aquelarre.content import Arms
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.foes import Body, Foe
from bot.systems.aquelarre.views.combatants import foe_kit

_ARMS: dict[str, Arms] = {each: each for each in get_args(Arms)}
NAME = TextBox("name", T("field-name"))
ARMS = Pick("arms", T("aq-correct.arms"), [MenuItem(each, T(f"aq-arms-of.{each}")) for each in _ARMS])
SPARE = MenuItem("spare", T("aq-trait.spare"))
IMMUNE = MenuItem("immune", T("aq-trait.immune"))
TRAITS = Pick("traits", T("aq-trait"), [SPARE, IMMUNE], many=True)


class Opened(NamedTuple):
    """A foe, and its weapons when the form opened: one that is broken meanwhile stays broken."""

    place: int
    arms: Arms = "armed"
    spare: bool = False


OPENED = Codec(Opened)


def choose_foe(ctx: Context, fight: Fight) -> Reply:
    foes = [MenuItem(str(place), foe.name, foe_kit(foe.body)) for place, foe in fight.living_foes()]
    if not foes:
        raise refuse("aq-no-foes")
    if len(foes) == 1:
        return correct.run(ctx, fight, Answer(foes[0].value))
    return Reply([Card(T("aq-narrator.correct"))], [correct.menu(T("aq-correct"), fight, foes)], private=True)


@handler("aq.correct", Fight, Who.NARRATOR, lasting=True)
def correct(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    opened = OPENED.read(answer.value)
    foe = fight.foe(opened.place)
    if answer.fields is None:
        return correct.form(_form(foe), fight, OPENED.write(Opened(opened.place, foe.body.arms, foe.body.spare)))
    _rename(ctx, fight, foe, NAME.read(answer))
    before = foe.body
    foe.body = _corrected(foe, opened, answer)
    if foe.body != before:
        ctx.tell(change("", foe_kit(before), foe_kit(foe.body)))
        _correct_threats(fight, opened.place, foe.body)
    return fight.report(ctx, T("field-edited", label=foe.name))


def _form(foe: Foe) -> Form:
    traits = [each.value for each in (SPARE, IMMUNE) if getattr(foe.body, each.value)]
    return Form(foe.name, [NAME.showing(foe.name), ARMS.showing(foe.body.arms), TRAITS.showing(*traits)])


def _rename(ctx: Context, fight: Fight, foe: Foe, name: str) -> None:
    if name == foe.name:
        return
    if any(other.name == name for other in fight.foes):
        raise refuse("aq-correct.taken", name=name)
    ctx.tell(change(T("field-name"), foe.name, name))
    foe.name = name


def _corrected(foe: Foe, opened: Opened, answer: Answer) -> Body:
    arms, traits = _ARMS[ARMS.read(answer)], TRAITS.read_all(answer)
    spare = SPARE.value in traits
    if spare and arms != "armed":
        raise refuse("aq-traits-clash", traits=join([T(f"aq-arms-of.{arms}"), SPARE.label]))
    body = foe.body._replace(immune=IMMUNE.value in traits)
    if (arms, spare) == (opened.arms, opened.spare):
        return body
    if body.arms == "fists" and arms != "fists" and body.multiplier == 1:
        body = body._replace(multiplier=foe.fresh.multiplier)  # it went with the weapon
    return body._replace(arms=arms, spare=spare)


def _correct_threats(fight: Fight, place: int, body: Body) -> None:
    """Attacks that are still to be rolled are made with the right arms too."""
    for fighter in fight.fighters:
        for threat in fighter.threats:
            if threat.foe == place:
                threat.body = threat.body._replace(arms=body.arms, multiplier=body.multiplier)
