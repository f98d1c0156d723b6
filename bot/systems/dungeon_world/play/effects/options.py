"""What a chosen option does. Moves, hold and items all come here."""

from collections.abc import Sequence

from bot.core.content import Model
from bot.core.play import Decision, ask
from bot.core.state import Context, seats
from bot.core.ui import Answer, MenuItem, Option, Prompt, Reply, Style, T
from bot.systems.dungeon_world.content.options import BreakArmor, Consequence, Cost, DealDamage, Fate, Heal, MoveOption
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.boons import Boon, bestow
from bot.systems.dungeon_world.play.effects.changes import shift_cover
from bot.systems.dungeon_world.play.effects.sheet_picks import change_sheet
from bot.systems.dungeon_world.play.effects.strikes import Strike
from bot.systems.dungeon_world.play.scene import quarry, standing
from bot.systems.dungeon_world.rules import spells


class Circumstances(Model):
    """What the move, the hold or the item had settled before the option was chosen."""

    how: str = "melee"
    weapon: int | None = None
    foe: int | None = None
    target: str = ""  # whoever was named to benefit
    holder: str = ""  # who carries the item
    spell: str = ""
    move: str = ""
    extra_targets: int = 0
    declared: bool = False  # the target was settled before the roll, and is not asked again
    doubled: str | None = None  # an option's key


def carry_out(ctx: Context, sheet: Character, options: Sequence[MoveOption], given: Circumstances) -> Reply | None:
    """Returns the reply of a blow that landed; anything else is told or asked."""
    if any(effect.when for option in options for effect in option.effects):
        ask(ctx, Confirming(options=list(options), given=given), sheet)
        return None
    for option in options:
        _pay(ctx, sheet, option, given)
        for fate in option.all(Fate):
            if sheet.state == "dying":
                health.set_state(ctx, Member(sheet), fate.state)
        change_sheet(ctx, sheet, option)
        _benefit(ctx, sheet, option, given)
    return _strike(ctx, sheet, options, given)


def _pay(ctx: Context, sheet: Character, option: MoveOption, given: Circumstances) -> None:
    for cost in option.all(Cost):
        if cost.of == "cover":
            shift_cover(ctx, sheet, -1)
        elif cost.of == "spell":
            _forget(ctx, sheet, given.spell)
        elif ammo := sheet.carrying("ammo"):
            ctx.tell(sheet.use_up(ammo))


def _forget(ctx: Context, sheet: Character, cast: str) -> None:
    """The spell that was cast or, after a move that casts none, the one that its player picks."""
    ready = [spell for spell in spells.castable(sheet) if spell.prepared]
    for spell in ready:
        if cast == spell.key or cast == spell.label:
            _lose(ctx, sheet, spell)
            return
    move = sheet.repertoire.get(cast)
    if ready and move and not move.casts:
        ask(ctx, Forgetting(), sheet)


def _lose(ctx: Context, sheet: Character, spell: spells.Castable) -> None:
    spells.lose(sheet, spell)
    ctx.tell(T("dw-spell-lost", name=spell.label))


class Forgetting(Decision):
    KIND = "dungeon_world.forgetting"

    def _ready(self, ctx: Context) -> list[spells.Castable]:
        return [spell for spell in spells.castable(ctx.get(Character, self.sheet)) if spell.prepared]

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(spell.key, spell.label) for spell in self._ready(ctx)]
        answers = party.one_of(items or [MenuItem("-", T("dw-close"))])
        return Prompt(T("dw-spells"), [T("dw-spells.which-lost")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        for spell in self._ready(ctx):
            if spell.key == answer.value:
                _lose(ctx, ctx.get(Character, self.sheet), spell)


def _benefit(ctx: Context, sheet: Character, option: MoveOption, given: Circumstances) -> None:
    if given.declared:
        times = 2 if option.key == given.doubled else 1
        bestow(ctx, sheet, option, party.find(ctx, given.target), times=times)
    elif option.to in ("other", "anyone"):
        Boon.of(option, sheet).give(ctx, sheet, given.target)
    elif option.to in ("party", "allies"):
        for each in seats.party(ctx, Character):
            if option.to == "party" or each is not sheet:
                bestow(ctx, sheet, option, Member(each))
    elif option.all(Heal):
        bestow(ctx, sheet, option, party.find(ctx, given.holder) or Member(sheet))
    else:
        bestow(ctx, sheet, option, Member(sheet), quarry(ctx, given.foe))


def _strike(ctx: Context, sheet: Character, options: Sequence[MoveOption], given: Circumstances) -> Reply | None:
    damage = [effect for option in options for effect in option.all(DealDamage)]
    sunders = any(option.all(BreakArmor) for option in options)
    if not damage and not sunders:
        return None
    strike = Strike(how=given.how, weapon=given.weapon, deals=bool(damage), sunders=sunders)
    strike.extra = "".join(effect.extra for effect in damage)
    if any(effect.by_level for effect in damage):
        strike.fixed = sheet.level
    strike.dice = "+".join(effect.dice for effect in damage if effect.dice)
    strike.move, strike.extra_targets = given.move, given.extra_targets
    if given.foe is not None and not given.extra_targets:
        strike.astray = all(foe.id != given.foe for foe in standing(ctx))
        if not strike.astray:
            strike.foes = [given.foe]
    return strike.begin(ctx, sheet)


class Confirming(Decision):
    """The conditions of the options chosen, one at a time. Nothing happens until all are settled."""

    KIND = "dungeon_world.confirming"

    options: list[MoveOption]
    given: Circumstances

    def _doubtful(self) -> tuple[MoveOption, Consequence]:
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
