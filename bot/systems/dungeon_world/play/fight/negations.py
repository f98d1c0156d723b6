"""Cancelling a hit at a price, and taking more of one for a reward."""

from bot.core.state import Context, seats
from bot.core.ui import T, Text, bold, join
from bot.systems.dungeon_world.content.triggers import NegateHit
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.repertoire import Held
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects.changes import grant
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, spend_point
from bot.systems.dungeon_world.play.effects.sheet_picks import Denting, Weakening, sound_stats
from bot.systems.dungeon_world.play.scene import quarry

MOST_NEGATIONS = 3  # of each kind on a hit, whose message has the defenders' buttons too


def _can_pay(sheet: Character, held: Held[NegateHit]) -> bool:
    effect = held.effect
    match effect.price:
        case "hold":
            return held.entry in sheet.hold
        case "shape":
            return sheet.shapeshifted
        case "armor":
            return bool(sheet.worn)
        case "debility":
            return bool(sound_stats(sheet))
        case "ferocity":
            return sheet.ferocity > 0
    return effect.modifier is not None and sheet.boost(effect.modifier.key) is None


def _affordable(sheet: Character) -> list[Held[NegateHit]]:
    if sheet.state not in ("up", "doomed") or sheet.unconscious:
        return []
    return [held for held in sheet.effects(NegateHit) if _can_pay(sheet, held)]


def own(victim: Member) -> list[Held[NegateHit]]:
    if victim.follower:
        return []
    return _affordable(victim.sheet)[:MOST_NEGATIONS]


def of_allies(ctx: Context, victim: Member) -> list[tuple[Character, Held[NegateHit]]]:
    others = [sheet for sheet in seats.party(ctx, Character) if sheet is not victim.body]
    return [(sheet, held) for sheet in others for held in _affordable(sheet) if held.effect.allies][:MOST_NEGATIONS]


def label(held: Held[NegateHit]) -> Text:
    return join([held.source, T(f"dw-negate.{held.effect.price}")], ": ")


def pay(ctx: Context, sheet: Character, held: Held[NegateHit], victim: Member, foe: int | None) -> None:
    ctx.tell(join([bold(held.source), T("dw-negate", name=victim.name)], " · "))
    match held.effect.price:
        case "hold":
            spend_point(ctx, sheet, held.entry)
        case "shape":
            pool = sheet.repertoire.key_of("shape")
            close_settled(ctx, sheet, pool)
            sheet.lose_hold(pool)
            ctx.tell(T("dw-hold.own-shape"))
        case "armor":
            Denting().put(ctx, Member(sheet))
        case "debility":
            Weakening().put(ctx, Member(sheet))
        case "ferocity":
            sheet.companion_hurt = True
            ctx.tell(join([T("dw-animal"), T("dw-negate.animal-hurt")], " · "))
    if held.effect.modifier:
        grant(ctx, sheet, Modifier.of(held.effect.modifier, quarry(ctx, foe)))
