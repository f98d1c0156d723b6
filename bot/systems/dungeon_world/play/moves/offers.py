"""The bonuses that a player is asked about before a roll: their own, and those that others at the table lend."""

from collections.abc import Iterator

from bot.core import limits
from bot.core.state import Context, seats
from bot.core.ui import T, join
from bot.systems.dungeon_world.content.effects import SharedBonus
from bot.systems.dungeon_world.model.repertoire import Held
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.rules.bonuses import Offer, fits, own_offers
from bot.systems.dungeon_world.rules.plan import Plan


def shared_bonuses(ctx: Context, sheet: Character, plan: Plan) -> list[tuple[Character, Held[SharedBonus]]]:
    """Each move counts once, however many have it."""
    found: dict[str, tuple[Character, Held[SharedBonus]]] = {}
    for lender in seats.party(ctx, Character):
        for held in lender.repertoire.effects(SharedBonus):
            reaches = held.effect.own or lender is not sheet
            if reaches and lender.state != "dead" and fits(plan, held.effect.applies):
                found.setdefault(held.key, (lender, held))
    return list(found.values())


def offers_for(ctx: Context, sheet: Character, plan: Plan) -> list[Offer]:
    found = own_offers(sheet, plan)
    for lender, held in shared_bonuses(ctx, sheet, plan):
        if held.effect.when:
            found.append(Offer(held.key, join([lender.name, held.label], ": "), held.effect.value))
    if not plan.rule.bare:
        found += _from_others(ctx, sheet, plan)
    return found[: limits.MENU]


def _from_others(ctx: Context, sheet: Character, plan: Plan) -> Iterator[Offer]:
    if plan.variant == "interfere":
        rival = party.find(ctx, plan.target)
        if rival and rival.sheet.companion:
            yield Offer("instinct", T("dw-rival-instinct"), rival.sheet.companion.instinct)
    yield from _from_followers(ctx, sheet, plan)
    if not plan.rule.attack:
        for member in party.members(ctx):
            if bonus := member.body.knowledge_of(sheet.name):
                yield Offer(f"k{member.ref}", T("dw-studied", name=member.name), bonus)


def _from_followers(ctx: Context, sheet: Character, plan: Plan) -> Iterator[Offer]:
    if "protector" in plan.rule.helped_by:
        for follower in sheet.helpers("protector"):
            yield Offer(f"f{follower.id}", T("dw-protector-steps-in", name=follower.name), 1, capped=True)
    if "burglar" in plan.rule.helped_by:
        for follower in party.helpers(ctx, "burglar"):
            yield Offer("burglar", T("dw-burglar-leads", name=follower.name), follower.rank)
    if plan.spell_level is not None:
        for follower in party.helpers(ctx, "adept"):
            if plan.spell_level < follower.rank:
                yield Offer("adept", T("dw-adept", name=follower.name), adept=follower.name)
