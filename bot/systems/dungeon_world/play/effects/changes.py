"""Small changes to a sheet: modifiers, PX, Cobertura and debilities."""

from bot.core.state import Context
from bot.core.ui import Markup, T, Text, change, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import Stat
from bot.systems.dungeon_world.model.figures import FIGURE
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import MOST_OWN_MODIFIERS, MOST_XP, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import MemberEffect

STACKING = ("strain", "turned_away", "watch", "ministry")


def grant(ctx: Context, sheet: Character, modifier: Modifier) -> bool:
    """False if the character had it already."""
    had = sheet.boost(modifier.key) if modifier.key else None
    if had and modifier.key in STACKING:
        had.value = max(-FIGURE, min(FIGURE, had.value + modifier.value))
    elif modifier.key is None and sum(each.key is None for each in sheet.modifiers) >= MOST_OWN_MODIFIERS:
        ctx.tell(T("dw-too-many-modifiers", name=sheet.name, most=MOST_OWN_MODIFIERS))
        return False
    health.tell_of(ctx, Member(sheet), "📌", [(had or sheet.add_modifier(modifier)).described()])
    return had is None


def mark_xp(sheet: Character, points: int) -> Text:
    before, sheet.xp = sheet.xp, max(0, min(MOST_XP, sheet.xp + points))
    ready = T("dw-can-level") if points > 0 and sheet.xp >= sheet.level_cost else ""
    return join([spaced(Markup("⭐"), change(T("dw-xp"), before, sheet.xp)), ready], " · ")


def shift_cover(ctx: Context, sheet: Character, points: int) -> int:
    """Returns how far it really moved."""
    before, sheet.cover = sheet.cover, max(0, min(FIGURE, sheet.cover + points))
    ctx.tell(change(labels.move("cover"), before, sheet.cover), "" if sheet.cover else T("dw-cover.over"))
    return sheet.cover - before


def cure(sheet: Character, stat: Stat) -> Text:
    sheet.debilities = [each for each in sheet.debilities if each != stat]
    return T("dw-cleared", what=labels.debility(stat))


class Granting(MemberEffect):
    KIND = "dungeon_world.granting"

    modifier: Modifier

    def describe(self, ctx: Context) -> Text:
        return self.modifier.described()

    def apply(self, ctx: Context) -> None:
        grant(ctx, party.get(ctx, self.target).sheet, self.modifier)


class Curing(MemberEffect):
    KIND = "dungeon_world.curing"

    stat: Stat

    def describe(self, ctx: Context) -> Text:
        return T("dw-cleared", what=labels.debility(self.stat))

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        health.tell_of(ctx, member, "💚", [cure(member.sheet, self.stat)])
