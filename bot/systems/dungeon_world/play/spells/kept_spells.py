"""Spells that last: keeping one up, and the ways in which it ends."""

from bot.core.state import Context
from bot.core.ui import T, Text, refuse
from bot.systems.dungeon_world.content.options import Decoy
from bot.systems.dungeon_world.content.spells import SpellEnd
from bot.systems.dungeon_world.content.terms import next_id
from bot.systems.dungeon_world.model.magic import MOST_KEPT_SPELLS, Kept
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.views.spells import kept_line, kept_name


class Lifting(MemberEffect):
    """Takes off the modifier of a spell that has ended."""

    KIND = "dungeon_world.lifting"

    modifier: str

    def needed(self, member: Member) -> bool:
        return member.sheet.boost(self.modifier) is not None

    def describe(self, ctx: Context) -> Text:
        modifier = self.member(ctx).sheet.boost(self.modifier)
        return T("dw-cleared", what=modifier.label if modifier else "")

    def apply(self, ctx: Context) -> None:
        sheet = self.member(ctx).sheet
        sheet.modifiers = [each for each in sheet.modifiers if each.key != self.modifier]


def keep(ctx: Context, sheet: Character, kept: Kept) -> None:
    if len(sheet.magic.kept) >= MOST_KEPT_SPELLS:
        raise refuse("dw-spells.too-many-kept", name=sheet.name, most=MOST_KEPT_SPELLS)
    kept.id = next_id(sheet.magic.kept)
    sheet.magic.kept.append(kept)
    ctx.tell(kept_line(kept))


def _bearers(sheet: Character, kept: Kept) -> list[str]:
    """Lists the ids of the sheets that got the spell's modifiers."""
    if kept.entry.target is None:
        return [sheet.id]
    return [each.sheet for each in kept.on if each.sheet and not each.follower]


def end(ctx: Context, sheet: Character, kept: Kept) -> None:
    """Ends a spell, and takes its modifiers off anyone who does not also have them from another casting of it."""
    sheet.magic.kept.remove(kept)
    ctx.tell(T("dw-spells.ended", spell=kept_name(kept)))
    still = [key for other in sheet.magic.kept if other.key == kept.key for key in _bearers(sheet, other)]
    for key in _bearers(sheet, kept):
        bearer = ctx.find(Character, key)
        for modifier in kept.entry.modifiers:
            if bearer and key not in still and bearer.boost(modifier.key):
                Lifting(modifier=modifier.key).put(ctx, Member(bearer))


def end_at(ctx: Context, sheet: Character, event: SpellEnd) -> None:
    """Ends the character's spells that last until that event."""
    for kept in [each for each in sheet.magic.kept if each.entry.until == event]:
        end(ctx, sheet, kept)


def decoyed(ctx: Context, sheet: Character) -> bool:
    """Rolls for an illusion that may take an attack in its caster's place, and ends it if it does."""
    for kept in sheet.magic.kept:
        for decoy in kept.entry.all(Decoy):
            face = ctx.roll(decoy.die)
            saved = face >= decoy.saves_from
            key = "dw-spells.decoy-hit" if saved else "dw-spells.decoy-missed"
            ctx.tell(T(key, spell=kept.entry.label, die=decoy.die, face=face))
            if saved:
                end(ctx, sheet, kept)
                return True
    return False
