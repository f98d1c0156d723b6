"""Carrying out an option that was chosen after a roll, bought with hold, or offered by an item or a diceless move."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.content import Model
from bot.core.play import CANCEL, Decision, Who, ask, handler, require_unchanged, token
from bot.core.state import Context, Counter
from bot.core.ui import Answer, Codec, Control, Mode, Option, Prompt, Reply, Style, T, join, refuse
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.options import (
    Action,
    Cost,
    DealDamage,
    Fate,
    Heal,
    MarkXp,
    MoveOption,
    RuleAction,
    ShiftCounter,
)
from bot.systems.dungeon_world.content.triggers import Trigger
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.boons import Boon, bestow, share
from bot.systems.dungeon_world.play.effects.changes import gain
from bot.systems.dungeon_world.play.effects.own_sheet import change_sheet, pay, require_possible
from bot.systems.dungeon_world.play.effects.strikes import DamageRoll
from bot.systems.dungeon_world.play.party import MemberDecision, quarry, standing_foes


class Circumstances(Model):
    """What the move, the hold or the item had already settled when the option was chosen."""

    how: str = "melee"
    weapon: int | None = None
    foe: int | None = None
    more_foes: list[int] = []
    provokes: bool = False
    target: str = ""  # whoever was named to benefit
    holder: str = ""  # who carries the item
    spell: str = ""
    move: str = ""
    extra_targets: int = 0
    declared: bool = False  # the target was settled before the roll, and is not asked again
    doubled: str | None = None  # an option's key
    bonuses: list[str] | None = None  # the optional damage bonuses taken; with None, they are asked about


def carry_out(ctx: Context, sheet: Character, options: Sequence[MoveOption], given: Circumstances) -> Reply | None:
    """Applies the options' effects. It returns a reply if damage was dealt; anything else is told or asked."""
    if any(effect.when for option in options for effect in option.effects):
        ask(ctx, Confirming(options=list(options), given=given), sheet)
        return None
    for option in options:
        for cost in option.all(Cost):
            pay(ctx, sheet, cost, given.spell)
        _require_counters(sheet, option)
        gain(ctx, sheet, [*option.all(MarkXp), *option.all(ShiftCounter)], given.move)
        for fate in option.all(Fate):
            if sheet.state == "dying":
                health.set_state(ctx, Member(sheet), fate.state)
        change_sheet(ctx, sheet, option)
        _benefit(ctx, sheet, option, given)
    return _strike(ctx, sheet, options, given)


def _require_counters(sheet: Character, option: MoveOption) -> None:
    for action in option.all(ShiftCounter):
        counter = sheet.counter(action.counter) or Counter(name=action.counter)
        if counter.value < action.price:
            raise refuse("counter-short", name=sheet.name, counter=counter.label, has=counter.value, n=action.price)


def _benefit(ctx: Context, sheet: Character, option: MoveOption, given: Circumstances) -> None:
    """Gives the option's healing and modifiers to whoever they are for."""
    if given.declared:
        times = 2 if option.key == given.doubled else 1
        bestow(ctx, sheet, option, party.find(ctx, given.target), times=times)
    elif option.to in ("other", "anyone"):
        Boon.of(option, sheet).give(ctx, sheet, given.target)
    elif option.to in ("party", "allies"):
        share(ctx, sheet, option)
    elif option.all(Heal):
        bestow(ctx, sheet, option, party.find(ctx, given.holder) or Member(sheet))
    else:
        bestow(ctx, sheet, option, Member(sheet), quarry(ctx, given.foe))


def _strike(ctx: Context, sheet: Character, options: Sequence[MoveOption], given: Circumstances) -> Reply | None:
    """Deals the damage of all the options as one blow, and breaks armour if any of them does."""
    damage = [effect for option in options for effect in option.all(DealDamage)]
    sunders = any(option.all(RuleAction, name="break_armor") for option in options)
    if not damage and not sunders:
        return None
    strike = DamageRoll(how=given.how, weapon=given.weapon, deals=bool(damage), sunders=sunders)
    strike.extra = "".join(effect.extra for effect in damage)
    if any(effect.by_level for effect in damage):
        strike.fixed = sheet.level
    strike.dice = "+".join(effect.amount for effect in damage if effect.amount)
    strike.move, strike.extra_targets = given.move, given.extra_targets
    strike.provokes, strike.bonuses = given.provokes, given.bonuses
    if given.foe is not None and not given.extra_targets:
        strike.foes = [foe.id for foe in standing_foes(ctx) if foe.id in (given.foe, *given.more_foes)] or None
        strike.astray = strike.foes is None
    return strike.begin(ctx, sheet)


class Confirming(Decision):
    """Asks whether each condition of the chosen options holds. Nothing happens until all are answered."""

    KIND = "dungeon_world.confirming"

    options: list[MoveOption]
    given: Circumstances

    def _doubtful(self) -> tuple[MoveOption, Action]:
        return next((option, effect) for option in self.options for effect in option.effects if effect.when)

    def prompt(self, ctx: Context) -> Prompt:
        option, effect = self._doubtful()
        answers = [Option("yes", T("dw-holds-true.yes"), Style.GOOD), Option("no", T("dw-holds-true.no"), Style.OTHER)]
        return Prompt(option.label, [T("dw-holds-true"), effect.when or ""], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        option, doubtful = self._doubtful()
        effects = [effect for effect in option.effects if effect is not doubtful]
        if answer.key == "yes":
            effects.append(doubtful.model_copy(update={"when": None}))
        options = list(self.options)
        options[options.index(option)] = option.model_copy(update={"effects": tuple(effects)})
        return carry_out(ctx, ctx.get(Character, self.sheet), options, self.given)


class Use(NamedTuple):
    """The argument of a button that carries out an option of a move with no dice."""

    move: str  # a token of the move's key
    option: str
    at_camp: int = 0  # 1 on a camp's card, which has other players' buttons too
    used: int = 0  # the sheet's `options_used` when the button was shown


USE = Codec(Use)
USES_COUNTED = 1000  # the count then starts again, which keeps a button's id short


def use_buttons(sheet: Character, move: MoveEntry) -> list[Control]:
    """Returns a button for each option that a move with no dice offers, if the character has the move."""
    if move not in sheet.repertoire.own and not move.common:
        return []
    at_camp = [trigger.option(move.key, move.name) for trigger in move.all(Trigger) if trigger.on == "camp"]
    return [
        use.button(each.label, sheet, USE.write(Use(token(move.key), each.key, 0, sheet.options_used)), Style.MAIN)
        for each in (*move.options_of(move.use), *at_camp)
    ]


def camp_buttons(sheet: Character) -> list[Control]:
    controls: list[Control] = []
    for held in sheet.triggers("camp"):
        label = join([sheet.name, held.option().label], ": ")
        clicked = Use(token(held.entry), held.option().key, 1, sheet.options_used)
        controls.append(use.button(label, sheet, USE.write(clicked)))
    return controls


class Aiming(MemberDecision):
    """Asks which monster an option's modifiers are about."""

    KIND = "dungeon_world.aiming"

    option: MoveOption

    def prompt(self, ctx: Context) -> Prompt:
        items = party.foe_items(standing_foes(ctx))
        answers = [*party.one_of(items), Option("0", T("dw-aimed.nobody"), Style.OTHER), CANCEL]
        return Prompt(self.option.label, [T("dw-aimed.whom")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = self.member(ctx).sheet
        return carry_out(ctx, sheet, [self.option], Circumstances(foe=int(answer.value)))


@handler("dw.use", Character, Who.ACTOR, lasting=True)
def use(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Carries out an option of a move with no dice. Its button works once, whatever else has changed."""
    clicked = USE.read(answer.key)
    require_unchanged(clicked.used, sheet.options_used)
    sheet.options_used = (sheet.options_used + 1) % USES_COUNTED
    sheet.require_able()
    moves = (*sheet.repertoire.own, *sheet.repertoire.common)
    usable = [(move.key, move.label, option) for move in moves for option in move.options_of(move.use)]
    usable += [(held.entry, held.name, held.option()) for held in sheet.triggers("camp")]
    for key, title, option in usable:
        if (token(key), option.key) == (clicked.move, clicked.option):
            reply = _use_option(ctx, sheet, option) or ctx.told_reply(title, sheet)
            return reply.in_mode(Mode.NEW if clicked.at_camp else Mode.SUPERSEDE)
    raise refuse("click-gone")


def _use_option(ctx: Context, sheet: Character, option: MoveOption) -> Reply | None:
    require_possible(sheet, option)
    if standing_foes(ctx) and any(modifier.aimed for modifier in option.modifiers):
        Aiming(option=option).put(ctx, Member(sheet))
        return None
    return carry_out(ctx, sheet, [option], Circumstances())
