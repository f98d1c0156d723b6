"""What the book or the GM decides in a fight: the foes, who strikes first, and leave to shoot."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import Who, add_foe, end_fight, handler, subject_of
from bot.core.state import Context, Sheet
from bot.core.ui import Answer, Control, MenuItem, Reply, T
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.play.fight.attacks import choose_attack
from bot.systems.aquelarre.play.fight.corrections import choose_foe
from bot.systems.aquelarre.play.fight.foes import FOES
from bot.systems.aquelarre.play.fight.rounds import advance, foes_turn
from bot.systems.aquelarre.play.fight.terms import set_terms

_FOR = "for-"  # before the id of a sheet whose player is absent


def menus(fight: Fight, absent: Sequence[Sheet] = ()) -> list[Control]:
    """One, unless attacking for the `absent` does not fit in it."""
    items = [MenuItem(order, T(f"aq-narrator.{order}")) for order in _orders(fight)]
    items += [MenuItem(str(place), T("aq-narrator.edit", foe=foe.name)) for place, foe in fight.living_foes()]
    if not menu_is_full(fight):
        items.insert(len(_orders(fight)) - 1, MenuItem("terms", T("aq-terms")))
    if len(items) + len(absent) > limits.MENU:
        names = [MenuItem(sheet.id, sheet.name) for sheet in absent]
        return [
            narrate.menu(T("aq-narrator"), fight, items),
            choose_attack.menu(T("aq-attack.for"), fight, names, "for"),
        ]
    items += [MenuItem(_FOR + sheet.id, T("aq-attack.for-one", name=sheet.name)) for sheet in absent]
    return [narrate.menu(T("aq-narrator"), fight, items)]


def menu_is_full(fight: Fight) -> bool:
    return len(_orders(fight)) + len(fight.living_foes()) >= limits.MENU


def _orders(fight: Fight) -> list[str]:
    orders = ["foes-first" if fight.opening else "foes-now"]
    orders.append("forbid" if fight.shooting else "allow")
    if not fight.truce:
        orders.append("truce")
    if len(fight.foes) < limits.FOES:
        orders.append("add")
    orders += ["correct", "end"]
    return orders


@handler("aq.narrate", Fight, Who.NARRATOR)
def narrate(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """The value is an order, the place of a foe to change, or a sheet to attack for."""
    order = subject_of(answer)
    if order.startswith(_FOR):
        return choose_attack.run(ctx, fight, Answer(order.removeprefix(_FOR)))
    if order == "add":
        return add_foe.run(ctx, ctx.table, Answer())
    if order == "end":
        return end_fight.run(ctx, fight, Answer())
    if order == "terms":
        return set_terms.run(ctx, fight, Answer())
    if order == "correct":
        return choose_foe(ctx, fight)
    if order.isdecimal():
        return FOES.edit(ctx, fight, answer, narrate)
    if order in ("allow", "forbid"):
        fight.shooting = order == "allow"
    elif order == "truce":
        fight.truce = True
    else:
        foes_turn(ctx, fight)
        advance(ctx, fight)
    return fight.report(ctx, T(f"aq-narrated.{order}"))


@handler("aq.go-on", Fight, Who.NARRATOR)
def go_on(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """For when those we were waiting for left the table, or died outside the fight."""
    advance(ctx, fight)
    return fight.report(ctx, T("aq-narrated"))
