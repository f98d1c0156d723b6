"""`/dw damage`, `/dw heal` and `/dw strike`."""

from bot.core.state import Context, seats
from bot.core.ui import Reply, T, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party, rolling
from bot.systems.dungeon_world.play.effects.strikes import deal
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.scene import report
from bot.systems.dungeon_world.rules import tags
from bot.systems.dungeon_world.rules.healing import require_healable
from bot.words import plain_signs


def damage(ctx: Context, amount: str, who: str | None, tag: str | None) -> Reply:
    member = party.targeted(ctx, who)
    return Hit(damage=tags.read_damage(amount), tag=labels.read_name(tag) if tag else "").aim(ctx, member) or Reply()


def heal_command(ctx: Context, amount: str, who: str | None) -> Reply:
    member = party.look_up(ctx, who)
    if not ctx.narrates:
        seats.look_up(ctx, Character, None)  # a spell heals others, so any player may
    require_healable(member)
    result, shown = rolling.roll(ctx, tags.read_damage(amount).formula)
    ctx.tell(shown if result.dice else "")
    health.Healing(amount=max(0, result.total)).put(ctx, member)
    return report(ctx, T("dw-healing.title"))


def deal_command(ctx: Context, ranged: bool, extra: str | None, character: str | None) -> Reply:
    sheet = seats.acting(ctx, Character, character)
    typed = plain_signs(extra or "").strip()
    if typed and typed[0] not in "+-":
        typed = f"+{typed}"
    added = tags.read_damage(f"0{typed}")  # behind a zero, so that it may start with a sign
    if added.tags or added.piercing:
        raise refuse("dw-extra-dice-only")
    return deal(ctx, sheet, ranged=ranged, extra=added.formula[1:])
