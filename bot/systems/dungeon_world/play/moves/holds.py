"""Spending hold."""

from bot.core.play import Who, handler, token
from bot.core.state import Context, seats
from bot.core.ui import Answer, Control, Mode, Refusal, Reply, Style, T, Text, bold, change, refuse, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.effects import open_rolls
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled
from bot.systems.dungeon_world.play.effects.options import carry_out
from bot.systems.dungeon_world.play.fight import hits
from bot.systems.dungeon_world.rules.plan import option_label, rule_of


def _uses(ctx: Context, sheet: Character, pool: str) -> dict[str, Text]:
    custom: CustomMove | None = None
    if pool in MOVES:
        keys = MOVES[pool].spend
    else:
        custom = next((each.move for each in places.available(ctx, sheet) if each.move.name == pool), None)
        keys = rule_of(custom, None).spend if custom else []
    return {key: option_label(key, custom) for key in keys} or {"one": T("dw-hold.spend")}


def buttons(ctx: Context, sheet: Character, pool: str) -> list[Control]:
    if pool not in sheet.hold:
        return []
    uses = _uses(ctx, sheet, pool).items()
    held = sheet.hold[pool]  # in the button, so that a double click spends once
    spending = [spend.button(label, sheet, f"{token(pool)}.{key}.{held}", Style.MAIN) for key, label in uses]
    return [*spending, spend.button(T("dw-hold.drop"), sheet, f"{token(pool)}.all.{held}")]


def command(ctx: Context, character: str | None) -> Reply:
    sheet = seats.look_up(ctx, Character, character)
    if not sheet.hold:
        raise refuse("dw-hold.none", name=sheet.name)
    first, *others = (
        Reply([sheet.card(spaced(T("dw-hold-of", move=labels.move(pool)), points))], buttons(ctx, sheet, pool))
        for pool, points in sheet.hold.items()
    )
    first.then = others
    return first


@handler("dw.holds", Character, Who.OWNER, lasting=True)
def show_pools(ctx: Context, sheet: Character, _: Answer) -> Reply:
    return command(ctx, sheet.id)


@handler("dw.spend", Character, Who.ACTOR, lasting=True)
def spend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    shown_token, key, held = answer.key.split(".")
    pool = next((each for each in sheet.hold if token(each) == shown_token), None)
    if pool is None or key not in ("all", *_uses(ctx, sheet, pool)):
        raise refuse("dw-hold.gone")
    if int(held) != sheet.hold[pool]:
        raise Refusal(T("click-stale"), buttons(ctx, sheet, pool))
    if key == "all":
        close_settled(ctx, sheet, pool)
        ctx.tell(change(T("dw-hold-of", move=labels.move(pool)), sheet.hold.pop(pool), 0))
    else:
        sheet.require_able()
        if pool == "defend" and (hit := hits.only_hit(ctx, sheet, key)):
            return hits.defend_against(ctx, sheet, key, hit)
        open_rolls.spend_point(ctx, sheet, pool, "" if key == "one" else _uses(ctx, sheet, pool)[key])
        if reply := carry_out(ctx, sheet, [key]):
            return reply
    if pool == "shapeshifter" and pool not in sheet.hold:
        ctx.tell(bold(T("dw-hold.own-shape")))
    return Reply([ctx.told_card(labels.move(pool), sheet)], buttons(ctx, sheet, pool), mode=Mode.SUPERSEDE)
