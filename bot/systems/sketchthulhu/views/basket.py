"""How purchases read."""

from bot.core.ui import T, Text, join, signed, spaced
from bot.systems.sketchthulhu.content import label, skill_label
from bot.systems.sketchthulhu.model.basket import Basket


def contents(basket: Basket) -> Text:
    names = [skill_label(key) for key in basket.skills]
    names += [lesson.skill.label for lesson in basket.lessons]
    names += [spell.name for spell in basket.spells]
    names += [spaced(label(key), signed(n)) for key, n in basket.steps.items() if n]
    return join(names)


def to_review(basket: Basket) -> list[Text]:
    """What a player has priced for themselves, or sold, for the Guardián to look over."""
    lessons = [T("sk-shop.priced", what=each.skill.label, n=each.price) for each in basket.lessons]
    sold = [spaced(label(key), signed(n)) for key, n in basket.steps.items() if n < 0]
    lines: list[Text] = []
    if lessons:
        lines.append(T("sk-review.own", what=join(lessons)))
    if sold:
        lines.append(T("sk-review.sold", what=join(sold)))
    return lines
