"""What is picked after a roll: the outcome's own choice, and any that the character's other moves add."""

from bot.core.content import Model, Wording
from bot.core.state import Context
from bot.core.ui import Answer, Bilingual, Choice, MenuItem, Option, Prompt, Reply, Style, T, Text, join, write
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.options import Cost, DealDamage, MoveOption
from bot.systems.dungeon_world.content.triggers import ExtraOption, FollowUp
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import AfterRoll, OpenRoll
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.effects.strikes import DamageRoll
from bot.systems.dungeon_world.play.moves.cover import infiltration_buttons
from bot.systems.dungeon_world.play.party import GmRuling, MemberDecision
from bot.systems.dungeon_world.rules.bonuses import fits
from bot.systems.dungeon_world.rules.damage import DamageBonus
from bot.systems.dungeon_world.views.moves import bonus_label

WITH_BONUS = "+"  # it ends the key of an answer that adds the damage bonus


class Choosing(AfterRoll):
    """Asks which of an outcome's options the player takes, carries them out, and closes the roll."""

    KIND = "dungeon_world.choice"
    IN_PLACE = True

    offers_bonus: bool = False  # one that 0.2.0 posted has no buttons with a bonus, so that is asked afterwards

    def _bonus(self, ctx: Context) -> DamageBonus | None:
        """Returns an attack's only optional damage bonus, which is then chosen in the same click as the option."""
        plan = self.roll(ctx).plan
        if not (self.offers_bonus and plan.rule.attack) or plan.extra_targets or not party.quarries(ctx, [plan.foe]):
            return None
        strike = DamageRoll(sheet=self.sheet, how=plan.rule.attack, weapon=plan.weapon, move=plan.key)
        strike.foes = [plan.foe or 0, *plan.more_foes]
        optional = strike.optional(ctx)
        return optional[0] if len(optional) == 1 else None

    def _added(self, ctx: Context) -> list[MoveOption]:
        """Lists the options that the character's other moves add to this one."""
        extra = ctx.get(Character, self.sheet).effects(ExtraOption)
        return [held.effect.option for held in extra if fits(self.roll(ctx).plan, held.effect.applies)]

    def _options(self, ctx: Context) -> list[MoveOption]:
        roll, sheet = self.roll(ctx), ctx.get(Character, self.sheet)
        options = roll.plan.rule.options_of(roll.result.options)
        options += self._added(ctx)
        weapon, custom = sheet.item(roll.plan.weapon), roll.plan.custom
        if not sheet.carrying("ammo") or (weapon and weapon.has("thrown")):
            options = [option for option in options if not option.all(Cost, of="ammo")]
        # A spell on someone else's sheet, or the table's, is not this character's to lose.
        if custom and all(spell.name != custom.name for spell in sheet.spells):
            options = [option for option in options if not option.all(Cost, of="spell")]
        return options

    def prompt(self, ctx: Context) -> Prompt:
        roll = self.roll(ctx)
        if roll.plan.declared:  # the click leaves time for aid
            return Prompt(roll.plan.name(), [], [Option("!declared", T("dw-declare.apply"))])
        items = [MenuItem(option.key, option.label) for option in self._options(ctx)]
        picks = min(roll.result.picks + roll.plan.extra_picks, len(items))
        if not picks:
            return Prompt(roll.plan.name(), [T("dw-move-gone")], [Option("!close", T("dw-close"), Style.OTHER)])
        lines: list[Text] = [T("dw-pick", n=picks)] if len(items) > 1 else []
        if picks > 1:
            return Prompt(roll.plan.name(), lines, [Choice("picks", T("dw-pick", n=picks), items, picks, picks)])
        answers = [Option(item.value, item.label) for item in items]
        if bonus := self._bonus(ctx):
            for option in self._options(ctx):
                if option.all(DealDamage):
                    label = join([option.label, bonus_label(bonus)], " · ")
                    answers.append(Option(option.key + WITH_BONUS, label, new_row=len(answers) == len(items)))
        return Prompt(roll.plan.name(), lines, answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        roll, sheet = self.roll(ctx), ctx.get(Character, self.sheet)
        plan = roll.plan
        keys = plan.declared or answer.values or [answer.key.removesuffix(WITH_BONUS)]
        bonus = None if plan.declared or answer.values else self._bonus(ctx)
        options = [*plan.rule.options_of(keys), *(each for each in self._added(ctx) if each.key in keys)]
        ctx.remove(roll)
        if not options:
            ctx.tell(T("dw-move-gone"))
        for option in options:
            if option.echo:
                ctx.tell(labels.bullet(option.label))
        given = Circumstances(how=plan.rule.attack or "melee", weapon=plan.weapon, move=plan.key, spell=plan.key)
        given.foe, given.more_foes, given.extra_targets = plan.foe, plan.more_foes, plan.extra_targets
        given.target, given.declared, given.doubled = plan.target, bool(plan.declared), plan.doubled
        given.provokes = any(roll.tier in option.provokes for option in options)
        if bonus:
            given.bonuses = [bonus.key] if answer.key.endswith(WITH_BONUS) else []
        if reply := carry_out(ctx, sheet, options, given):
            return reply
        if plan.rule.procedure == "infiltration" and sheet.cover:
            return Reply([ctx.told_card(plan.name(), sheet)], infiltration_buttons(sheet))
        return None


class Bargain(Choosing, MemberDecision):
    """Asks about Death's bargain. It lapses if the character stops dying in some other way."""

    KIND = "dungeon_world.bargain"
    IN_PLACE = False
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return member.body.state == "dying"


class FollowUpStep(Model):
    """One further question that a move adds after a roll."""

    title: Bilingual
    question: Wording
    options: list[MoveOption]


class Picks(MemberDecision):
    """Asks a roll's further questions one at a time, so that they share one message."""

    move: str
    steps: list[FollowUpStep]

    def needed(self, member: Member) -> bool:
        return self.move != member.sheet.repertoire.key_of("shape") or member.sheet.shapeshifted

    def prompt(self, ctx: Context) -> Prompt:
        step = self.steps[0]
        return Prompt(step.title, [step.question], [Option(option.key, option.label) for option in step.options])

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        option = next(each for each in self.steps.pop(0).options if each.key == answer.key)
        if not option.effects:
            ctx.tell(labels.bullet(option.label))
        if reply := carry_out(ctx, member.sheet, [option], Circumstances()):
            ctx.post(reply)
        if self.steps:
            self.put(ctx, member)


class OwnPicks(Picks):
    """The further questions that the character's player answers."""

    KIND = "dungeon_world.own_picks"

    def resolve(self, ctx: Context, answer: Answer) -> None:
        self.rule(ctx, self.member(ctx), answer)


class GmPicks(Picks, GmRuling):
    """The further questions that the GM answers."""

    KIND = "dungeon_world.gm_picks"


def ask_follow_ups(ctx: Context, sheet: Character, roll: OpenRoll) -> None:
    """Asks a roll's further questions, once only. Any still open from the same move's last roll lapse."""
    due = [held for held in sheet.effects(FollowUp) if fits(roll.plan, held.effect.applies)]
    due = [held for held in due if roll.tier in held.effect.outcomes]
    if not due or roll.followed_up:
        return
    roll.followed_up = True
    for earlier in ctx.all(Picks):
        if earlier.sheet == sheet.id and earlier.move == roll.plan.key:
            ctx.remove(earlier)
    own, of_gm = OwnPicks(move=roll.plan.key, steps=[]), GmPicks(move=roll.plan.key, steps=[])
    for held in due:
        step = FollowUpStep(title=write(held.source), question=held.effect.question, options=list(held.effect.options))
        asked = of_gm if held.effect.by_gm else own
        asked.steps.append(step)
    for picks in (own, of_gm):
        if picks.steps:
            picks.put(ctx, Member(sheet))
