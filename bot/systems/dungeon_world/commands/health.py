"""`/dw damage`, `/dw heal` and `/dw strike`."""

from bot.core.rolls import read_amount, roll_amount
from bot.core.state import Context, seats
from bot.core.ui import Reply, T, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.formulas import MOST_DAMAGE, addition
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.strikes import deal
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.scene import report
from bot.systems.dungeon_world.rules import tags
from bot.systems.dungeon_world.rules.healing import require_healable


def damage(ctx: Context, amount: str, who: str | None, tag: str | None) -> Reply:
    member = party.targeted(ctx, who)
    blow = tags.read_damage(amount, member.sheet)
    return Hit(damage=blow, tag=labels.read_name(tag) if tag else "").aim(ctx, member) or Reply()


def heal_command(ctx: Context, amount: str, who: str | None) -> Reply:
    member = party.look_up(ctx, who)
    if not ctx.narrates:
        seats.look_up(ctx, Character, None)  # a spell heals others, so any player may
    require_healable(member)
    points = roll_amount(ctx, amount, T("dw-healing.title"), 0, MOST_DAMAGE, seats.active(ctx, Character))
    health.Healing(amount=points).put(ctx, member)
    return report(ctx, T("dw-healing.title"))


def deal_command(ctx: Context, ranged: bool, extra: str | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    if not extra:
        return deal(ctx, sheet, ranged=ranged, extra="")
    amount, words, name = read_amount(extra, sheet)
    if words or name:
        raise refuse("dw-extra-dice-only")
    return deal(ctx, sheet, ranged=ranged, extra=addition(amount))
