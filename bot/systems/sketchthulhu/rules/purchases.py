"""What skill points buy, and at what price."""

from bot.core.ui import refuse
from bot.systems.sketchthulhu.content import TABLES, label, skill_label
from bot.systems.sketchthulhu.model.basket import Basket
from bot.systems.sketchthulhu.model.sheet import MOST_POINTS, MOST_SPELLS, TOP, Investigator
from bot.systems.sketchthulhu.rules.skills import add_own_skill


def _within(name: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise refuse("sk-shop.bounds", what=label(name), low=low, high=high, n=value)
    return value


def _raise_figures(sheet: Investigator, steps: dict[str, int], *, creating: bool) -> None:
    step = dict.fromkeys(TABLES.prices, 0) | steps
    vida, magia = sheet.vida_max, sheet.magia_max
    sheet.cuerpo = _within("cuerpo", sheet.cuerpo + step["cuerpo"], 1, TOP)
    sheet.mente = _within("mente", sheet.mente + step["mente"], 1, TOP)
    for pool, attribute, most in (("vida", "cuerpo", vida), ("magia", "mente", magia)):
        if step[pool] or step[attribute]:
            most = _within(f"{pool}_max", most + step[attribute] + step[pool], 1, TOP)
            setattr(sheet, f"{pool}_bought", most - getattr(sheet, attribute))
    if sheet.vida > 0:
        sheet.vida += sheet.vida_max - vida
    sheet.magia += sheet.magia_max - magia
    gain = step["cordura"] + (step["mente"] if creating else 0)
    if gain or creating:
        sheet.cordura_stable = _within("cordura_stable", sheet.cordura_stable + gain, 1, sheet.cordura_max)
        sheet.cordura += gain
    if creating:
        sheet.cordura_initial = sheet.cordura_stable
    sheet.suerte = _within("suerte", sheet.suerte + step["suerte"], 0, MOST_POINTS)
    sheet.credito_permanent = _within("credito", sheet.credito_permanent + step["credito"], 0, TOP)
    sheet.credito += step["credito"]
    sheet.fit()


def buy(sheet: Investigator, basket: Basket, *, creating: bool = False) -> None:
    """Pay for the basket and apply it, or refuse with the cause."""
    if basket.cost > sheet.points:
        raise refuse("sk-shop.overspent", cost=basket.cost, points=sheet.points)
    sheet.points = _within("points", sheet.points - basket.cost, 0, MOST_POINTS)
    _raise_figures(sheet, basket.steps, creating=creating)
    for key, name in (*((key, skill_label(key)) for key in basket.skills), *((s.key, s.name) for s in basket.spells)):
        if sheet.knows(key):
            raise refuse("sk-already-has", name=name)
    sheet.skills += basket.skills
    sheet.spells += basket.spells
    if len(sheet.spells) > MOST_SPELLS:
        raise refuse("sk-too-many", what=label("spells"), most=MOST_SPELLS)
    for lesson in basket.lessons:
        add_own_skill(sheet, lesson.skill)
