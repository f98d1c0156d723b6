"""The arithmetic of an attack: range, bursts, dodging and damage."""

from bot.core.ui import refuse
from bot.systems.sketchthulhu.model.sheet import Item


def reload(item: Item) -> None:
    if item.loaded == item.figures.magazine:
        raise refuse("sk-magazine-full" if item.loaded else "sk-no-magazine", weapon=item.label)
    item.loaded = item.figures.magazine
