"""The click after a listed spell's roll: its price, its empowering, and then its effect."""

from bot.core import limits
from bot.core.play import ask
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Markup, MenuItem, Option, Prompt, Reply, Style, T, bold, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import Empower, SpellPower
from bot.systems.dungeon_world.content.options import DealDamage, MoveOption, StoreSpell
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import AfterRoll, OpenRoll
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.party import DETAILED, detailed
from bot.systems.dungeon_world.play.spells import grimoire, kept_spells, targets
from bot.systems.dungeon_world.play.spells.targets import Targets
from bot.systems.dungeon_world.play.spells.workings import Working
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.plan import AimedSpell


def needs_click(sheet: Character, roll: OpenRoll) -> bool:
    """Whether the roll leaves the caster anything to do. A 10+ on a spell that changes only the fiction does not."""
    assert roll.plan.spell is not None
    entry = roll.plan.spell.entry
    if roll.tier == "strong":
        return bool(entry.effects or entry.lasts or sheet.effects(Empower))
    return roll.tier == "weak"


class Casting(AfterRoll):
    """Asks for a cast spell's price and any empowering. The spell takes effect only with the last answer."""

    KIND = "dungeon_world.casting"

    boost: str = ""  # "doubled", "maximized" or "targets"
    more_targets: list[str] | None = None
    augment: int | None = None  # the ongoing spell that is ended to add its level
    stored: str | None = None  # the spell that it is to hold

    def _spell(self, ctx: Context) -> AimedSpell:
        spell = self.roll(ctx).plan.spell
        assert spell is not None
        return spell

    def _aimed_at(self, ctx: Context) -> list[str]:
        """Returns the spell's targets. Its monsters are dropped if their fight is over, as numbers are reused."""
        spell, fight = self._spell(ctx), ctx.first(Fight)
        if fight and fight.id == spell.fight:
            return spell.targets
        return [key for key in spell.targets if party.find(ctx, key)]

    def _further_targets(self, ctx: Context) -> list[MenuItem]:
        if self.boost != "targets" or self.more_targets is not None:
            return []
        entry = self._spell(ctx).entry
        return [item for item in targets.offered(ctx, entry, entry.target) if item.value not in self._aimed_at(ctx)]

    def _storable(self, ctx: Context) -> dict[str, SpellEntry]:
        known = [spell.entry for spell in reversed(ctx.get(Character, self.sheet).listed_spells)]
        levels = [store.level for store in self._spell(ctx).entry.all(StoreSpell)]
        return {entry.key: entry for entry in known if levels and entry.level <= levels[0]}

    def _prices(self, ctx: Context) -> list[MoveOption]:
        """Lists the prices to choose from: those of a 7–9, which an empowered 10+ also pays unless it is free."""
        roll, sheet = self.roll(ctx), ctx.get(Character, self.sheet)
        total = roll.plan.total(roll.faces)
        free = any(held.effect.free_from and total >= held.effect.free_from for held in sheet.effects(Empower))
        if roll.tier == "strong" and (free or not self.boost):
            return []
        return roll.plan.rule.options_of(roll.plan.rule.weak.options)

    def _boosts(self, ctx: Context) -> list[Option]:
        if self.boost or self.roll(ctx).tier != "strong":
            return []
        keys = []
        for held in ctx.get(Character, self.sheet).effects(Empower):
            keys += ["maximized" if held.effect.maximizes else "doubled", "targets"]
        return [Option(detailed("boost", key), T(f"dw-empower.{key}")) for key in dict.fromkeys(keys)]

    def _augments(self, ctx: Context) -> list[Option]:
        if self.augment is not None or not any(isinstance(each, DealDamage) for each in self._spell(ctx).entry.at_once):
            return []
        found = []
        for kept in spells.augmenting(ctx.get(Character, self.sheet))[:5]:
            label = spaced(signed(kept.entry.level), T("dw-spells.augment", spell=kept.entry.label))
            found.append(Option(detailed("augment", kept.id), label, Style.OTHER))
        return found

    def prompt(self, ctx: Context) -> Prompt:
        title = self._spell(ctx).entry.label
        if self.stored is None and (storable := self._storable(ctx)):
            items = [MenuItem(key, entry.label) for key, entry in storable.items()][: limits.MENU - 1]
            menu = Choice("store", T("dw-spells.store"), [*items, MenuItem("-", T("dw-ask-spell.other"))])
            return Prompt(title, [], [menu])
        if further := self._further_targets(ctx):
            answers = party.one_of([*further, targets.someone_else()])
            return Prompt(title, [T("dw-spells.also-on")], answers)
        if prices := self._prices(ctx):
            options = [Option(detailed("price", each.key), each.label) for each in prices]
            return Prompt(title, [T("dw-spells.price")], [*options, *self._augments(ctx)])
        applying = Option("apply", T("dw-spells.apply"), Style.GOOD)
        return Prompt(title, [], [applying, *self._boosts(ctx), *self._augments(ctx)])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        chosen = DETAILED.read(answer.key)
        if chosen.kind in ("apply", "price"):
            return self._finish(ctx, [each for each in self._prices(ctx) if each.key == chosen.detail])
        if chosen.kind == "boost":
            self.boost = chosen.detail or ""
            ctx.tell(labels.bullet(T(f"dw-empower.{self.boost}")))
        elif chosen.kind == "store":
            self.stored = answer.value
        elif chosen.kind == "augment":
            self.augment = int(chosen.detail or 0)
        else:
            self.more_targets = [answer.value]
            ctx.tell(*(spaced(Markup("🎯"), bold(each.name)) for each in Targets.of(ctx, self.more_targets).people()))
        self.roll(ctx).final = True
        ask(ctx, self)
        return None

    def _bonus(self, ctx: Context, sheet: Character) -> int:
        """Returns what the caster's moves add to the damage or healing, and ends any spell that is spent on it."""
        bonus, counted = 0, [term.key for term in self.roll(ctx).plan.terms]
        for held in sheet.effects(SpellPower):
            if held.effect.modifier in counted:
                bonus += sheet.level
                ctx.tell(join([signed(sheet.level), held.label], " "))
        for kept in spells.augmenting(sheet):
            if kept.id == self.augment:
                bonus += kept.entry.level
                kept_spells.end(ctx, sheet, kept)
        return bonus

    def _finish(self, ctx: Context, price: list[MoveOption]) -> Reply:
        sheet, entry = ctx.get(Character, self.sheet), self._spell(ctx).entry
        aimed = Targets.of(ctx, [*self._aimed_at(ctx), *(self.more_targets or [])])
        working = Working(ctx, sheet, entry, aimed, self.boost == "doubled", self.boost == "maximized")
        working.bonus = self._bonus(ctx, sheet)
        working.stored = self._storable(ctx).get(self.stored or "")
        ctx.remove(self.roll(ctx))
        ctx.tell(*(labels.bullet(option.label) for option in price))
        if paid := carry_out(ctx, sheet, price, Circumstances(spell=spells.check_of(entry.key))):
            ctx.post(paid)
        if not ctx.has_told and not entry.effects and not entry.lasts:
            ctx.tell(entry.text)
        reply = working.take_effect()
        if entry.lasts and not reply.controls:
            reply.controls = grimoire.kept_controls(sheet)
        return reply
