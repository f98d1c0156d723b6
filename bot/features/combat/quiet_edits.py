"""`/combat edit`: the GM corrects a foe, and the table is not told."""

from bot.core.play import Combat, Who, handler, table_game
from bot.core.state import Context
from bot.core.ui import Answer, Filled, Named, Reply, Suggestion, among, match, refuse
from bot.features.combat.fights import current


def _require_gm(ctx: Context) -> None:
    ctx.require_narrator()
    if not ctx.is_gm:
        raise refuse("combat-edit.needs-gm")


def _foes(ctx: Context) -> list[Named[str]]:
    _require_gm(ctx)
    return list(table_game(ctx).foes.editable(current(ctx)))


def suggest(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return among(typed, (each.label for each in _foes(ctx)))


def command(ctx: Context, foe: str) -> Reply:
    key = match(foe, _foes(ctx), "combat-edit.unknown")
    return edit.run(ctx, current(ctx), Answer(key))


@handler("combat.edit", Combat, Who.NARRATOR, lasting=True)
def edit(ctx: Context, fight: Combat, answer: Answer) -> Reply:
    _require_gm(ctx)
    return table_game(ctx).foes.edit(ctx, fight, answer, edit, quietly=True)
