"""Completes a move that was typed in a form or a stat block, so that it plays as its writer reads it."""

import re

from bot.core.content import BULLET, Block, Json, completer
from bot.core.ui import T, Text
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import TIERS
from bot.systems.dungeon_world.creation import move_texts

_EFFECT_OF_FIELD = {"armor": "armor", "damage": "extra_damage", "bonus": "roll_bonus"}


@completer(MoveEntry)
def _complete(block: Block, data: Json) -> None:
    typed = {figure.field for _, figure, value in block.said if value}
    doubts: list[Text] = []
    if "effects" in data:
        _drop_replaced_effects(data, typed, doubts)
    if block.before:
        _follow_new_text(block.before, data, typed, doubts)
    else:
        _add_roll(data, typed, doubts)
    block.doubts += [(block.line, cause) for cause in doubts]


def _drop_replaced_effects(data: Json, typed: set[str], doubts: list[Text]) -> None:
    """Lets a typed figure replace the move's effect of that sort, unless that has conditions, which would be lost."""
    sorts = [effect for field, effect in _EFFECT_OF_FIELD.items() if field in typed]
    if any(each["effect"] in sorts and set(each) - {"effect", "value", "die"} for each in data["effects"]):
        doubts.append(T("dw-playbook.has-conditions"))
    else:
        data["effects"] = [each for each in data["effects"] if each["effect"] not in sorts]


def _follow_new_text(before: Json, data: Json, typed: set[str], doubts: list[Text]) -> None:
    """Reads a corrected text that describes a roll, if the move's own is still the one that its old text gave."""
    if not isinstance(before.get("text"), str) or before["text"] == data["text"]:
        return
    old, new = (move_texts.mechanics(_tidied(each["text"]), lambda _: None) for each in (before, data))
    if old and new and MoveEntry.model_validate(before | old) == MoveEntry.model_validate(before):
        for field in old:
            data.pop(field, None)
        _add_roll(data, typed, doubts)


def _tidied(text: str) -> str:
    """Returns a text with plain spaces, and with its bullets as a playbook's are."""
    return re.sub(r"(?m)^[-*] (?=\S)", BULLET, re.sub(r"[^\S\n]+", " ", text))


def _add_roll(data: Json, typed: set[str], doubts: list[Text]) -> None:
    """Gives a move the roll and the outcomes that its text describes. What was typed apart replaces them."""
    text = _tidied(data["text"])
    stats = move_texts.stats_rolled(text)
    if typed & {"stats", "adds"}:
        found = move_texts.mechanics(text, doubts.append, stats=[])
        del found["adds"]
        data |= found
    elif not move_texts.pattern("moves", "instead").search(text):
        data |= move_texts.mechanics(text, doubts.append, stats if stats and typed & set(TIERS) else None)
        if stats and "stats" not in data:
            doubts.append(T("dw-playbook.no-outcomes"))
    if len({"strong", "weak"} & {*data, *typed}) == 1:
        doubts.append(T("dw-playbook.one-outcome"))
