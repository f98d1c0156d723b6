"""What a spell does once it is cast."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.play import ask
from bot.core.state import Context
from bot.core.ui import Reply, T, bold, join
from bot.systems.dungeon_world.content.options import (
    Action,
    Cost,
    Count,
    DealDamage,
    GiveHold,
    GiveModifier,
    Heal,
    MoveOption,
    RuleAction,
)
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_HP
from bot.systems.dungeon_world.model.body import Damage
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.magic import Kept, SpellRef
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health
from bot.systems.dungeon_world.play.effects.boons import Boon, bestow, give_modifier
from bot.systems.dungeon_world.play.effects.changes import Harm, rolled
from bot.systems.dungeon_world.play.effects.own_sheet import pay
from bot.systems.dungeon_world.play.effects.strikes import deal_to, end_grudges, with_general_bonuses
from bot.systems.dungeon_world.play.party import report
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.play.spells.targets import Targets


@dataclass
class Working:
    """Carries out one casting, once all its choices are made."""

    ctx: Context
    caster: Character
    entry: SpellEntry
    targets: Targets
    doubled: bool = False
    maximized: bool = False
    bonus: int = 0  # to its damage or healing
    stored: SpellEntry | None = None  # the spell that it is to hold

    def take_effect(self) -> Reply:
        """Keeps the spell up if it lasts, and applies the effects that happen at once."""
        kept = Kept.of(self.entry)
        kept.on = self.targets.people()
        if self.stored:
            kept.stored = SpellRef.of(self.stored)
        if self.entry.single:
            for earlier in [each for each in self.caster.magic.kept if each.key == kept.key]:
                kept_spells.end(self.ctx, self.caster, earlier)
        for hold in self.entry.all(GiveHold):
            kept.hold = min(FIGURE, rolled(self.ctx, self._strengthened(hold.amount)))
        if self.entry.lasts:
            kept_spells.keep(self.ctx, self.caster, kept)
        return self.apply(self.entry.at_once)

    def apply(self, effects: Sequence[Action]) -> Reply:
        """Applies those effects. Damage goes last, because dealing it builds the reply."""
        for effect in effects:
            match effect:
                case Heal():
                    self._heal(effect)
                case GiveModifier():
                    self._grant(effect)
                case Count():
                    self.ctx.tell(join([effect.of, bold(rolled(self.ctx, self._strengthened(effect.amount)))], ": "))
                case Cost():
                    pay(self.ctx, self.caster, effect)
                case RuleAction(name="drain"):
                    self._drain()
        for effect in effects:
            if isinstance(effect, DealDamage):
                return self._damage(effect)
        if self.targets.foes:
            return report(self.ctx, self.entry.label, self.caster)
        return self.ctx.told_reply(self.entry.label, self.caster)

    def _strengthened(self, formula: str, bonus: int = 0) -> str:
        """Returns the formula maximized or doubled, as the casting is, and with the bonus added."""
        if self.maximized:
            formula = str(Damage(formula=formula).highest)
        if self.doubled:
            formula = f"{formula}+{formula}"
        if bonus:
            formula += f"{bonus:+}"
        return formula

    def _healing(self, formula: str) -> MoveOption:
        healing = Heal.model_construct(amount=formula)  # a doubled formula may pass the bounds of a written one
        return MoveOption(key="by_spell", name=self.entry.name, to="anyone", effects=(healing,))

    def _heal(self, effect: Heal) -> None:
        formula = self._strengthened(effect.amount or str(self.caster.max_hp), self.bonus)
        if effect.later:  # it adds to a healing that has had its bonuses already
            amount = rolled(self.ctx, formula)
            for member in self.targets.members:
                health.Healing(amount=amount).put(self.ctx, member)
            return
        for patient in self._recipients() or [None]:
            bestow(self.ctx, self.caster, self._healing(formula), patient)

    def _recipients(self) -> list[Member | None]:
        if self.entry.target is None:
            return [Member(self.caster)]
        return list(self.targets.members)

    def _grant(self, effect: GiveModifier) -> None:
        for member in self._recipients():
            modifier = Modifier.of(effect.modifier)
            if self.doubled:
                modifier.value = max(-FIGURE, min(FIGURE, 2 * modifier.value))
            give_modifier(self.ctx, modifier, member)

    def _drain(self) -> None:
        drained = sum(foe.hp for foe in self.targets.foes)
        for foe in self.targets.foes:
            foe.hp = 0
            self.ctx.tell(join([bold(foe.name), T("dw-foe-falls")], " · "))
        if drained:
            self.ctx.all(Fight)[0].last_blow = None  # a reroll of it would bring them back
            end_grudges(self.ctx)
            amount = Damage(formula=self._strengthened(str(drained), self.bonus)).highest
            ask(self.ctx, Boon.of(self._healing(str(min(MOST_HP, amount))), self.caster), self.caster)

    def _damage(self, effect: DealDamage) -> Reply:
        formula = with_general_bonuses(self.ctx, self.caster, self._strengthened(effect.amount or "0", self.bonus))
        damage = Damage(formula=formula, tags=list(effect.tags))
        if self.targets.members:  # one roll serves friend and foe
            total = rolled(self.ctx, damage.formula)
            damage.formula = str(total)
            for member in self.targets.members:
                Harm(amount=max(0, total - damage.armor_left(member.body.armor()))).put(self.ctx, member)
        return deal_to(self.ctx, self.caster, damage, list(self.targets.foes))
