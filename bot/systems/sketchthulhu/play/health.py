"""Losing Vida and Magia, and first aid."""

from dataclasses import replace

from bot.core.play import CANCEL, Decision, SheetChange, already_asked
from bot.core.state import Context
from bot.core.ui import Answer, Markup, Option, Prompt, Refusal, Reply, Style, T, Text, bold, change, spaced
from bot.systems.sketchthulhu import rules
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.fight import Fighter
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.fight.turns import Fight, fighter_of
from bot.systems.sketchthulhu.play.rolling import spend_luck
from bot.systems.sketchthulhu.rules import require_treatable, vida_after


def lose_vida(ctx: Context, sheet: Investigator, damage: int) -> None:
    """Apply a new wound, which also hampers the character's next turn in a fight."""
    if not damage or sheet.dead:
        return
    turns.distract(ctx, sheet)
    rules.take_wound(sheet, damage)
    if fighter := fighter_of(ctx, sheet):
        fighter.damage += damage
    else:
        sheet.recent_damage += damage
    if sheet.vida <= 0:
        ctx.tell(T("sk-dies" if sheet.dead else "sk-falls", name=sheet.name))


def hurt(ctx: Context, sheet: Investigator, damage: int) -> None:
    """Apply a new wound, and tell the change to Vida."""
    ctx.tell(spaced(Markup("🩸"), bold(sheet.name), change(label("vida"), sheet.vida, vida_after(sheet, damage))))
    turns.distract(ctx, sheet)  # even if Suerte has halved it to nothing
    lose_vida(ctx, sheet, damage)


def set_magia(ctx: Context, sheet: Investigator, points: int) -> None:
    """Set Magia. A character who runs out faints and takes 1 damage."""
    drained = sheet.magia and not points
    if sheet.magia == sheet.magia_max:
        sheet.timers.magia = 0
    sheet.magia = points
    if drained and not sheet.dead:
        sheet.fainted, sheet.timers.faint = True, 0
        ctx.tell(T("sk-collapses", name=sheet.name))
        hurt(ctx, sheet, 1)


class FreshWounds(Decision):
    """This offer lets a player halve blows that have been dealt in full. Nothing waits for it.

    It lapses when the investigator next acts, when time passes, or when anything else changes their Vida.
    """

    KIND = "sketchthulhu.fresh_wounds"
    IN_PLACE = True

    wounds: list[int] = []
    vida: int  # what the last of them left
    action: int = 0  # the investigator's latest in the fight when they were dealt

    def awake(self, ctx: Context) -> bool:
        sheet = ctx.find(Investigator, self.sheet)
        if sheet is None or sheet.dead or not (self.wounds and sheet.suerte):
            return False
        fighter = fighter_of(ctx, sheet)
        return sheet.vida == self.vida and (fighter is None or fighter.action == self.action)

    def awaits(self, ctx: Context) -> None:
        return None

    def time_passes(self, ctx: Context) -> None:
        ctx.remove(self)

    def halvings(self, ctx: Context) -> list[Option]:
        name = ctx.get(Investigator, self.sheet).name
        return [
            Option(str(n), T("sk-fresh.halve", name=name, n=n, half=rules.halved_by_luck(n)), Style.GOOD)
            for n in sorted(set(self.wounds), reverse=True)
        ]

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.get(Investigator, self.sheet)
        about = T("sk-wound.about", vida=sheet.vida, suerte=sheet.suerte)
        return Prompt(T("sk-fresh"), [about], [*self.halvings(ctx), replace(CANCEL, label=T("sk-fresh.keep"))])

    def halve(self, ctx: Context, sheet: Investigator, damage: int) -> None:
        """Spend a point of Suerte to give back half of one wound, and to ease its penalty."""
        spared = rules.spared_by_luck(damage)
        self.wounds.remove(damage)
        spend_luck(ctx, sheet, 1)
        ctx.tell(spaced(Markup("🩹"), bold(sheet.name), change(label("vida"), sheet.vida, sheet.vida + spared)))
        self.vida = sheet.vida = sheet.vida + spared
        if fighter := fighter_of(ctx, sheet):
            rules.ease_wounds(fighter, spared)
        else:
            sheet.recent_damage = max(0, sheet.recent_damage - spared)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = ctx.get(Investigator, self.sheet)
        self.halve(ctx, sheet, int(answer.key))
        fight = ctx.first(Fight)
        if self.wounds:
            ctx.add(self)
        if fight is None:
            ctx.show_question(self)
            return None
        return fight.report(ctx, T("sk-fresh"), sheet)


def take_blow(ctx: Context, sheet: Investigator, fighter: Fighter, damage: int, *, rescue: bool) -> None:
    """Deal a blow whose victim has been asked about it already, and leave open the offer to halve it.

    With `rescue`, Suerte is spent at once if that keeps them conscious or alive, since the fight goes on without them.
    """
    fresh = already_asked(ctx, FreshWounds, sheet)
    fresh = fresh or ctx.add(FreshWounds(owner=sheet.owner, sheet=sheet.id, vida=sheet.vida))
    if not fresh.awake(ctx):
        fresh.wounds, fresh.action = [], fighter.action
    halved = rules.rescuing(sheet, [*fresh.wounds, damage]) if rescue else []
    if damage in halved:
        halved.remove(damage)
        spend_luck(ctx, sheet, 1)
        damage = rules.halved_by_luck(damage)
    else:
        fresh.wounds.append(damage)
    for earlier in halved:
        fresh.halve(ctx, sheet, earlier)
    hurt(ctx, sheet, damage)
    fresh.vida = sheet.vida


class FirstAid(SheetChange):
    """This change applies first aid that has worked."""

    KIND = "sketchthulhu.first_aid"

    def describe(self, ctx: Context) -> Text:
        return T("sk-first-aid", name=ctx.get(Investigator, self.sheet).name)

    def apply(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        try:
            require_treatable(sheet)
        except Refusal as refusal:  # the patient changed while this waited for their player's answer
            ctx.tell(refusal.text)
            return
        before = sheet.vida
        rules.treat(sheet)
        ctx.tell(spaced(Markup("🩹"), bold(sheet.name), change(label("vida"), before, sheet.vida)))
        if before < 0:
            ctx.tell(T("sk-stabilised"))
