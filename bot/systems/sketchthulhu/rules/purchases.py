"""What skill points buy, and at what price."""

from bot.core.ui import refuse
from bot.systems.sketchthulhu.content import TABLES, TOP, label, skill_label
from bot.systems.sketchthulhu.model.basket import Basket
from bot.systems.sketchthulhu.model.sheet import MOST_POINTS, MOST_SPELLS, Investigator
from bot.systems.sketchthulhu.rules.skills import add_own_skill


def _within(name: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise refuse("sk-shop.bounds", what=label(name), low=low, high=high, n=value)
    return value


def step_price(figure: str, points: int) -> int:
    """What so many points of a figure cost. A sale has negative points, and a negative price."""
    price = TABLES.prices[figure]
    if points > 0:
        return points * price.buy
    return points * price.sell


def cost_of(basket: Basket) -> int:
    cost = sum(step_price(figure, points) for figure, points in basket.steps.items())
    cost += sum(TABLES.skills[key].price for key in basket.skills)
    cost += sum(lesson.price for lesson in basket.lessons)
    return cost + sum(spell.price for spell in basket.spells)


def starting_points(age: int) -> int:
    return age // 2


def _raise_body(sheet: Investigator, cuerpo: int, vida: int) -> None:
    before = sheet.vida_max
    sheet.cuerpo = _within("cuerpo", sheet.cuerpo + cuerpo, 1, TOP)
    if cuerpo or vida:
        sheet.vida_bought = _within("vida_max", before + cuerpo + vida, 1, TOP) - sheet.cuerpo
    if sheet.vida > 0:  # shopping wakes nobody
        sheet.vida += sheet.vida_max - before


def _raise_mind(sheet: Investigator, mente: int, magia: int) -> None:
    before = sheet.magia_max
    sheet.mente = _within("mente", sheet.mente + mente, 1, TOP)
    if mente or magia:
        sheet.magia_bought = _within("magia_max", before + mente + magia, 1, TOP) - sheet.mente
    sheet.magia += sheet.magia_max - before


def _raise_cordura(sheet: Investigator, gain: int) -> None:
    sheet.cordura_stable = _within("cordura_stable", sheet.cordura_stable + gain, 1, sheet.cordura_max)
    sheet.cordura += gain


def _raise_figures(sheet: Investigator, steps: dict[str, int], *, creating: bool) -> None:
    step = dict.fromkeys(TABLES.prices, 0) | steps
    _raise_body(sheet, step["cuerpo"], step["vida"])
    _raise_mind(sheet, step["mente"], step["magia"])
    if creating:  # only then does stable Cordura follow Mente
        _raise_cordura(sheet, step["cordura"] + step["mente"])
        sheet.cordura_initial = sheet.cordura_stable
    elif step["cordura"]:
        _raise_cordura(sheet, step["cordura"])
    sheet.suerte = _within("suerte", sheet.suerte + step["suerte"], 0, MOST_POINTS)
    sheet.credito_permanent = _within("credito", sheet.credito_permanent + step["credito"], 0, TOP)
    sheet.credito += step["credito"]
    sheet.fit()


def buy(sheet: Investigator, basket: Basket, *, creating: bool = False) -> None:
    """Pay for the basket and apply it, or refuse with the cause."""
    cost = cost_of(basket)
    if cost > sheet.points:
        raise refuse("sk-shop.overspent", cost=cost, points=sheet.points)
    sheet.points = _within("points", sheet.points - cost, 0, MOST_POINTS)
    _raise_figures(sheet, basket.steps, creating=creating)
    for key in basket.skills:
        if sheet.knows(key):
            raise refuse("sk-already-has", name=skill_label(key))
    for spell in basket.spells:
        if sheet.knows(spell.key):
            raise refuse("sk-already-has", name=spell.name)
    sheet.skills += basket.skills
    sheet.spells += basket.spells
    if len(sheet.spells) > MOST_SPELLS:
        raise refuse("sk-too-many", what=label("spells"), most=MOST_SPELLS)
    for lesson in basket.lessons:
        add_own_skill(sheet, lesson.skill)
