"""Completes a move or an item that was typed in a form or a stat block, so that it plays as its writer reads it."""

import re
from functools import cache

from bot.core.content import BULLET, Block, Json, completer
from bot.core.ui import T, Text
from bot.systems.dungeon_world.content.entries import ItemEntry, MoveEntry
from bot.systems.dungeon_world.content.terms import TIERS
from bot.systems.dungeon_world.creation import move_texts

_EFFECTS = {"armor": "armor", "damage": "extra_damage", "bonus": "roll_bonus"}  # that each of these fields stands for


@completer(MoveEntry)
def _complete_move(block: Block, data: Json, is_new: bool) -> None:
    """Lets a typed figure replace the effects of its sort, and gives a new move the roll that its text describes."""

    @cache  # each doubt is told once
    def doubt(cause: Text) -> None:
        block.doubts.append((block.line, cause))

    typed = {figure.field for _, figure, value in block.said if value}
    replaced = [effect for field, effect in _EFFECTS.items() if field in typed]
    if "effects" in data:
        data["effects"] = [each for each in data["effects"] if each["effect"] not in replaced]
    if not is_new or typed & {"stats", "adds"}:
        return
    text = re.sub(r"(?m)^[-*] ", BULLET, data["text"])
    stats = move_texts.stats_rolled(text)
    data |= move_texts.mechanics(text, doubt, stats if stats and typed & set(TIERS) else None)
    if stats and "stats" not in data:
        doubt(T("dw-playbook.no-outcomes"))


@completer(ItemEntry)
def _complete_item(block: Block, data: Json, _: bool) -> None:
    """Makes an item that has a `use` of its own, as a potion has, heal the amount that was typed."""
    amount = next((value for _, figure, value in block.said if figure.field == "heals"), "")
    if amount and "use" in data:
        effects = data["use"].get("effects", [])
        healing = next((each for each in effects if each["effect"] == "heal"), {"effect": "heal"})
        others = [each for each in effects if each is not healing]
        data["use"] |= {"name": data["name"], "effects": [*others, healing | {"amount": amount}]}
