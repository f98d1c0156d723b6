"""`/dw fall`."""

from bot.core.play import CheckRequest, eligible
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Reply, refuse
from bot.systems.dungeon_world.commands import aim
from bot.systems.dungeon_world.content.terms import Height
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play.moves.falls import Surface


def fall(ctx: Context, height: Height, surface: Surface, who: str | None) -> Reply:
    """Each rolls their own dice. `todos` is the party."""
    targets = aim.aim(ctx, who, helpful=True)
    for target in targets:
        if target.sheet is None:
            raise refuse("dw-fall-other.foe", name=target.name)
    reply = Reply()
    for member in eligible(ctx, targets, aim.require_alive):
        assert isinstance(member, Member)
        move = member.sheet.repertoire.key_of("falling")
        fallen = perform(ctx, member.sheet, CheckRequest(check=move, qualifiers=[height, surface, member.ref]))
        reply.cards += fallen.cards
        reply.controls += fallen.controls
    return reply
