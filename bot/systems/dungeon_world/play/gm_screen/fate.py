"""Tentar al Destino, for someone who has no sheet."""

import re

from bot.core.rolls import leading
from bot.core.state import Context
from bot.core.ui import Card, Named, T, italic, refuse, whole
from bot.systems.dungeon_world.content.catalogue import shipped_move
from bot.systems.dungeon_world.content.terms import FIGURE
from bot.systems.dungeon_world.rules.plan import Plan
from bot.systems.dungeon_world.views.outcomes import TONES, outcome_of, result_lines
from bot.words import plain_signs

MODIFIER = re.compile(r"\s*([+-]\s*\d+)\b")


def tempt_fate(ctx: Context, typed: str) -> tuple[Card, list[tuple[int, int]]] | None:
    """None if that is not what was typed. A modifier may follow the name, and then a comment."""
    move = shipped_move("chance")
    found = leading(typed, [Named(None, move.label)]) if move else None
    if found is None:
        return None
    plan = Plan.of(move)
    rest = plain_signs(typed[found[1] :])
    if modifier := MODIFIER.match(rest):
        plan.add(T("modifier"), whole(modifier[1], T("modifier"), -FIGURE, FIGURE))
        rest = rest[modifier.end() :]
    comment = rest.strip(" ,:#")
    if comment[:1] in ("+", "-"):
        raise refuse("dw-gm.fate-modifier", typed=comment[:100])
    ctx.note_comment(comment)
    faces = [ctx.roll(sides) for sides in plan.dice]
    lines = [italic(comment), *result_lines(plan, faces)]
    card = Card(outcome_of(plan, faces).title, lines, tone=TONES[plan.tier(faces)], author=ctx.caller.name)
    return card, list(zip(plan.dice, faces, strict=True))
