"""Every move by name, for `/roll` and `/odds`."""

from collections.abc import Sequence

from bot.core.play import Check, CheckRequest, Faces, Outcome, Question
from bot.core.state import Context
from bot.core.ui import Control, Named, T, Text, Tone, change, join, percent
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES, TABLES
from bot.systems.dungeon_world.content.terms import STATS
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.sheet import COINS_PER_WEIGHT, MOST_ATTEMPTS, Attempt, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll, make_final, spend_point
from bot.systems.dungeon_world.play.moves import consequences, falls
from bot.systems.dungeon_world.play.moves.planning import Planner, stats_for
from bot.systems.dungeon_world.play.moves.unrolled import Unrolled
from bot.systems.dungeon_world.play.scene import standing
from bot.systems.dungeon_world.rules import phrasing
from bot.systems.dungeon_world.rules.plan import TONES, Plan


class MoveCheck(Check):
    KIND = "dungeon_world.move"

    plan: Plan

    def label(self) -> Text:
        return self.plan.label()

    def sides(self) -> tuple[int, ...]:
        return () if self.plan.forced else tuple(self.plan.dice)

    def outcome(self, faces: Faces) -> Outcome:
        return self.plan.outcome(faces)

    def outcome_name(self, tone: Tone) -> Text:
        tier = next(tier for tier, its_tone in TONES.items() if its_tone is tone)
        return T(f"dw-range.{tier}")

    def chance_label(self) -> Text:
        parts = (join([self.outcome_name(tone), percent(chance)], ": ") for tone, chance in self.chances().items())
        return join(parts, " / ")

    def lines(self, faces: Faces) -> list[Text]:
        return self.plan.lines(faces)

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        sheet = ctx.get(Character, self.sheet)
        if not self.plan.rule.bare:
            sheet.require_able()
        planner = Planner(ctx, sheet, _understood(ctx, sheet, call))
        if planner.obstacle:
            raise planner.obstacle
        return planner.question

    def pay(self, ctx: Context) -> None:
        sheet, costs = ctx.get(Character, self.sheet), self.plan.costs
        spent = [each.key for each in sheet.modifiers if each.key and each.id in costs.modifiers]
        make_final(ctx, sheet, lambda roll: roll.given.boost in spent)
        sheet.modifiers = [each for each in sheet.modifiers if each.id not in costs.modifiers]
        if amended := ctx.find(OpenRoll, self.plan.amends):
            amended.joined.append(sheet.id)
        if item := sheet.item(costs.item):
            ctx.tell(sheet.use_up(item))
        if costs.preparation:
            spend_point(ctx, sheet, "bolster")
        if costs.dropped.isdecimal() and (item := sheet.item(int(costs.dropped))):
            sheet.lose(item)
            ctx.tell(T("dw-dropped", item=item.label))
        if coins := costs.coins + (COINS_PER_WEIGHT if costs.dropped == "coins" else 0):
            ctx.tell(change(T("dw-coins"), sheet.coins, sheet.coins - coins))
            sheet.coins -= coins
        if self.plan.move == "first_aid":
            attempt = Attempt(
                name=self.plan.target_name, sheet=self.plan.target.partition("-")[0], injury=self.plan.injury
            )
            earlier = [each for each in sheet.attempts if each.name != attempt.name]
            sheet.attempts = [*earlier, attempt][-MOST_ATTEMPTS:]
        if not self.plan.rule.bare and (fight := ctx.first(Fight)):
            fight.spotlight[sheet.id] = fight.spotlight.get(sheet.id, 0) + 1

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        return consequences.settle(ctx, ctx.get(Character, self.sheet), self.plan, faces)


def names(ctx: Context, sheet: Character) -> list[Named[str]]:
    """Those most used come first, since autocomplete shows only 25."""

    def listed(*groups: str) -> list[Named[str]]:
        return labels.named((key for key, move in MOVES.items() if move.group in groups), labels.move)

    own = sheet.class_moves
    return [
        *listed("basic"),
        *labels.named((key for key in own if MOVES[key].rolls), labels.move),
        *listed("house"),
        *(Named(each.key, each.move.name) for each in places.available(ctx, sheet)),
        *listed("special", "shortcut"),
        *labels.named((key for key in own if not MOVES[key].rolls), labels.move),
    ]


def qualifiers(ctx: Context, sheet: Character, key: str) -> list[Named[str]]:
    if key not in MOVES:
        return []
    move, stats = MOVES[key], stats_for(sheet, key)
    found = labels.named(stats if stats[1:] else [], labels.stat)
    found += labels.named(move.variants if move.variants[1:] else [], labels.variant)
    if move.attack:
        found += [Named(f"foe{foe.id}", foe.name) for foe in standing(ctx)]
    if TABLES.benefits_another(move):
        found += [Named(member.ref, member.name) for member in party.members(ctx) if member.body is not sheet]
    if key == "fall":
        found += falls.qualifiers(ctx)
    for member in party.members(ctx) if key == "first_aid" or move.adds in ("bond", "loyalty") else ():
        if key == "first_aid" or (move.adds == "loyalty") == (member.follower is not None):
            found.append(Named(member.ref, member.name))
    return found


def values(sheet: Character) -> list[Named[int]]:
    return [*(Named(sheet.modifier(stat), labels.stat(stat)) for stat in STATS), Named(sheet.level, T("dw-level"))]


def _understood(ctx: Context, sheet: Character, call: CheckRequest) -> CheckRequest:
    return phrasing.understood(call, qualifiers(ctx, sheet, call.check)) if call.comment else call


def prepare(ctx: Context, sheet: Character, call: CheckRequest) -> Check:
    call = _understood(ctx, sheet, call)
    if call.check == "fall":
        return falls.prepare(ctx, sheet, call)
    custom = None if call.check in MOVES else places.find(ctx, sheet, call.check)
    if custom and custom.stat is None and custom.spell_level is None:
        return Unrolled(sheet=sheet.id, move="", custom=custom)
    if custom is None and not MOVES[call.check].rolls:
        variant = next((each for each in (*call.qualifiers, *call.answers.values())), None)
        return Unrolled(sheet=sheet.id, move=call.check, variant=variant)
    return MoveCheck(sheet=sheet.id, plan=Planner(ctx, sheet, call).plan)
