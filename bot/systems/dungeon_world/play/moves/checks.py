"""A move as a check, for `/roll` and `/odds`: finding it by name, paying for it, and settling what its dice bring."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn

from bot.core.play import Check, CheckRequest, Faces, Outcome, Question, may_change
from bot.core.state import Context
from bot.core.ui import Control, MenuItem, Named, Refusal, Reply, T, Text, Tone, change, join, percent, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import STATS
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import COINS_PER_WEIGHT, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import find_written, written_in_reach
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll, make_room, spend_modifiers, spend_point
from bot.systems.dungeon_world.play.gm_screen.screen import screen_button
from bot.systems.dungeon_world.play.moves import falls, procedures
from bot.systems.dungeon_world.play.moves.outcomes import amend, give_outcome, give_own_modifiers, result_controls
from bot.systems.dungeon_world.play.moves.planning import Planner, plan_move
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.advances import mark_xp
from bot.systems.dungeon_world.rules.bonuses import stat_as_it_stands
from bot.systems.dungeon_world.rules.plan import Costs, MovePlan
from bot.systems.dungeon_world.views import cards
from bot.systems.dungeon_world.views.moves import TONES, move_label, outcome_of, result_lines


class MoveCheck(Check):
    """The roll of a move or a spell."""

    KIND = "dungeon_world.move"

    plan: MovePlan
    # Planning finds these two. They matter only before the dice, so they are not stored with the check.
    _question: Question | None = None
    _obstacle: Refusal | None = None

    @classmethod
    def planned(cls, planner: Planner) -> "MoveCheck":
        check = cls(sheet=planner.sheet.id, plan=planner.plan)
        check._question, check._obstacle = planner.question, planner.obstacle
        return check

    def label(self) -> Text:
        return move_label(self.plan)

    def sides(self) -> tuple[int, ...]:
        return () if self.plan.forced else self.plan.sides()

    def outcome(self, faces: Faces) -> Outcome:
        return outcome_of(self.plan, faces)

    def outcome_name(self, tone: Tone) -> Text:
        tier = next(tier for tier, its_tone in TONES.items() if its_tone is tone)
        return T(f"dw-range.{tier}")

    def chance_label(self) -> Text:
        parts = (join([self.outcome_name(tone), percent(chance)], ": ") for tone, chance in self.chances().items())
        return join(parts, " / ")

    def lines(self, faces: Faces) -> list[Text]:
        return result_lines(self.plan, faces)

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        if not self.plan.rule.bare:
            ctx.get(Character, self.sheet).require_able()
        if self._obstacle:
            raise self._obstacle
        return self._question

    def pay(self, ctx: Context) -> None:
        sheet, plan = ctx.get(Character, self.sheet), self.plan
        _pay_costs(ctx, sheet, plan.costs)
        if plan.rule.casts:
            kept_spells.end_at(ctx, sheet, "casting")
        _spend_means(ctx, sheet, plan)
        if amended := ctx.find(OpenRoll, plan.amends):
            amended.joined.append(sheet.id)
        if plan.rule.procedure == "treatment":
            procedures.note_attempt(sheet, plan)
        fight = ctx.first(Fight)
        if fight and not plan.rule.bare:
            fight.take_in(ctx, sheet)
            fight.spotlight[sheet.id] = fight.spotlight.get(sheet.id, 0) + 1

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        """Applies what the dice bring, and returns the controls for the result."""
        sheet, plan, tier = ctx.get(Character, self.sheet), self.plan, self.plan.tier(faces)
        controls = procedures.settle(ctx, sheet, plan, tier)
        if controls is not None:
            return controls
        party.sweep(ctx)
        make_room(ctx, sheet)
        if plan.rule.adds == "bond":
            if tier != "miss":
                amend(ctx, sheet, plan)
                give_own_modifiers(ctx, sheet, plan, tier)
            elif not plan.forced:
                ctx.tell(mark_xp(sheet, 1))
            return [screen_button(sheet)] if tier == "miss" else []
        for sides, face in zip(plan.hold_dice, ctx.roll_for(sheet, *plan.hold_dice), strict=True):
            ctx.tell(T("dw-hold-die", die=sides, n=face))
            plan.extra_hold += face
        roll = ctx.add(OpenRoll(sheet=sheet.id, plan=plan, faces=list(faces)))
        give_outcome(ctx, sheet, roll)
        return result_controls(ctx, sheet, roll)

    def chances(self) -> dict[Tone, Fraction]:
        return {TONES[tier]: chance for tier, chance in self.plan.chances().items()}


class Unrolled(Check):
    """A move with no dice: it does its bookkeeping, or else is read out."""

    KIND = "dungeon_world.unrolled"

    move: str
    entry: MoveEntry | None = None
    custom: CustomMove | None = None
    variant: str | None = None

    def label(self) -> Text:
        if self.custom:
            return self.custom.name
        if self.entry:
            return self.entry.label
        return MOVES.label(self.move)

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        if self.variant or self.entry is None or not self.entry.variants:
            return None
        items = [MenuItem(variant.key, variant.label) for variant in self.entry.variants]
        return Question("variant", T("dw-ask-variant", move=self.label()), items)

    def sides(self) -> tuple[int, ...]:
        return ()

    def require_dice(self) -> NoReturn:
        raise refuse("dw-procedure-no-dice", what=self.label())

    def outcome(self, faces: Faces) -> Outcome:
        self.require_dice()

    def lines(self, faces: Faces) -> list[Text]:
        return []

    def chance_label(self) -> Text:
        return ""

    def perform_unrolled(self, ctx: Context) -> Reply:
        sheet = ctx.get(Character, self.sheet)
        if self.entry:
            return procedures.make(ctx, sheet, self.entry, self.variant)
        lines = cards.custom_lines(self.custom) if self.custom else []
        return Reply([sheet.card(self.label(), *lines)])


def _pay_costs(ctx: Context, sheet: Character, costs: Costs) -> None:
    spend_modifiers(ctx, sheet, costs.modifiers)
    for used, uses in Counter([costs.item, *costs.more_uses]).items():
        if item := sheet.item(used):
            ctx.tell(sheet.use_up(item, uses))
    if costs.preparation:
        spend_point(ctx, sheet, sheet.repertoire.key_of("preparation"))
    coins = costs.coins
    if costs.dropped == "coins":
        coins += COINS_PER_WEIGHT
    elif costs.dropped and (item := sheet.item(int(costs.dropped))):
        sheet.lose(item)
        ctx.tell(T("dw-dropped", item=item.label))
    if coins:
        ctx.tell(change(T("dw-coins"), sheet.coins, sheet.coins - coins))
        sheet.coins -= coins


def names(ctx: Context, sheet: Character) -> list[Named[str]]:
    """Lists everything that the character can roll by name, with the most used first."""
    repertoire = sheet.repertoire
    written = [Named(each.key, each.move.name) for each in written_in_reach(ctx, sheet)]
    ready: list[Named[str]] = []
    unprepared: list[Named[str]] = []  # last, and named only so that casting one says what is wrong
    for spell in sheet.listed_spells:
        group = ready if spell.prepared else unprepared
        group.append(Named(spells.check_of(spell.entry.key), spell.entry.label))
    return [*repertoire.most_used, *ready, *written, *repertoire.less_used, *unprepared]


def values(sheet: Character) -> list[Named[int]]:
    """Lists the character's figures that a dice formula may name."""
    stats = [Named(stat_as_it_stands(sheet, stat), labels.stat(stat)) for stat in STATS]
    return [*stats, Named(sheet.level, T("dw-level"))]


def left_out(sheet: Character) -> list[Text]:
    """Describes the modifiers that a move would count, and that a plain formula does not."""
    on_rolls = [each for each in sheet.modifiers if each.applies not in (["damage"], ["armor"])]
    return [each.described() for each in on_rolls]


def prepare(ctx: Context, sheet: Character, call: CheckRequest) -> Check:
    """Turns a request into the check for a move with dice, a move without them or a fall."""
    move = sheet.repertoire.get(call.check)
    party.require_in_use(ctx, move.procedure if move else None)
    if move is None:
        custom = find_written(ctx, sheet, call.check)
        if custom and custom.stat is None and custom.spell_level is None:
            return Unrolled(sheet=sheet.id, move="", custom=custom)
    elif move.procedure == "falling":
        return falls.prepare(ctx, sheet, call)
    elif not move.rolls:
        if call.modifier:
            raise refuse("dw-procedure-no-dice", what=move.label)
        variant = next(iter([*call.qualifiers, *call.answers.values()]), None)
        return Unrolled(sheet=sheet.id, move=move.key, entry=move, variant=variant)
    planner = Planner(ctx, sheet, call)
    plan_move(planner, procedures.add_to_plan)
    return MoveCheck.planned(planner)


def _spend_means(ctx: Context, sheet: Character, plan: MovePlan) -> None:
    """Spends what the move is made with: a thrown weapon, an item's use or a follower's mood."""
    weapon = sheet.item(plan.weapon)
    thrown = weapon is not None and plan.rule.attack == "ranged" and (plan.hurled or weapon.has("thrown"))
    if weapon and thrown and weapon.at_hand:
        weapon.away += 1
        ctx.tell(T("dw-thrown", item=weapon.label, n=weapon.at_hand))
    item = sheet.item_moves.get(plan.key)
    if item and item.uses:
        ctx.tell(sheet.use_up(item))
    if plan.rule.adds == "loyalty":
        ordered = party.find(ctx, plan.target)
        if ordered and ordered.follower and may_change(ctx, ordered.sheet):
            ordered.follower.mood = 0
