"""The kinds of check, and what each costs and does: skills, Cordura, spells and first aid."""

from collections.abc import Sequence

from bot.core.play import CheckRequest, Faces, Outcome, Question, affect, may_change
from bot.core.state import Context
from bot.core.ui import (
    Bilingual,
    Control,
    Markup,
    MenuItem,
    T,
    Text,
    Tone,
    change,
    italic,
    join,
    mention,
    refuse,
    signed,
    spaced,
)
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.model.skills import Spell
from bot.systems.sketchthulhu.play import gear, health, sanity
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.rolling import RollCheck, spend_luck
from bot.systems.sketchthulhu.rules import rolls
from bot.systems.sketchthulhu.rules.rolls import result_of
from bot.systems.sketchthulhu.rules.sanity import loss
from bot.systems.sketchthulhu.views.rolls import roll_line, verdict


class SkillCheck(RollCheck):
    KIND = "sketchthulhu.check"

    name: Bilingual

    def label(self) -> Text:
        difficulty = self.roll.modifiers.get("difficulty")
        return spaced(self.name, signed(difficulty) if difficulty else "")

    def outcome(self, faces: Faces) -> Outcome:
        result = result_of(self.roll, faces)
        return Outcome(join([verdict(result), self.label()], " · "), Tone.GOOD if result.passed else Tone.BAD)

    def lines(self, faces: Faces) -> list[Text]:
        return [roll_line(self.roll, faces), T("sk-untrained") if self.roll.halved else ""]

    def helped_by(self) -> list[Text]:
        return self.roll.items.lines()

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        if question := self.roll.items.question():
            return question
        credit = call.figures.get("credit", 0)
        if credit and "credit" not in call.answers and ctx.table.gm not in (None, call.roller):
            items = [MenuItem("yes", T("sk-credit-leave.yes")), MenuItem("no", T("sk-credit-leave.no"))]
            asked = spaced(T("sk-credit-leave", n=credit, what=self.label()), italic(call.comment))
            return Question("credit", asked, items, for_narrator=True)
        if call.luck and "hopeless" not in call.answers and rolls.hopeless(self.roll):
            items = [MenuItem("keep", T("sk-hopeless.keep")), MenuItem("spend", T("sk-hopeless.spend"))]
            return Question("hopeless", T("sk-hopeless", target=rolls.target_of(self.roll)), items)
        return None

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        if not may_change(ctx, sheet):  # the GM left the table while asked for leave
            raise refuse("not-yours", owner=mention(sheet.owner or 0))
        gear.pay_for(ctx, sheet, self.roll.items)
        spend_luck(ctx, sheet, self.roll.modifiers.get("luck", 0))
        if credit := self.roll.modifiers.get("credit"):
            ctx.tell(spaced(Markup("💵"), change(label("credito"), sheet.credito, sheet.credito - credit)))
            sheet.credito -= credit


class SanityCheck(SkillCheck):
    KIND = "sketchthulhu.sanity_check"

    minimum: int

    def label(self) -> Text:
        parts: list[Text] = [self.name]
        if modifier := self.roll.modifiers.get("horror"):
            parts.append(signed(modifier))
        if self.minimum:
            parts.append(T("sk-minimum-loss", n=self.minimum))
        return spaced(*parts)

    def loss(self, faces: Faces) -> int:
        return loss(result_of(self.roll, faces), self.minimum)

    def outcome(self, faces: Faces) -> Outcome:
        result = result_of(self.roll, faces)
        lost = T("sk-loses", n=min(self.loss(faces), self.roll.score)) if self.roll.score else T("sk-none-to-lose")
        title = join([T("success") if result.passed else verdict(result), lost], " · ")
        return Outcome(title, Tone.GOOD if result.passed else Tone.BAD)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        sheet = ctx.get(Investigator, self.sheet)
        with sanity.changing(ctx, sheet):
            sheet.cordura -= self.loss(faces)
        return ()


class SpellCheck(SkillCheck):
    KIND = "sketchthulhu.spell_check"

    spell: Spell
    opposed: bool

    def lines(self, faces: Faces) -> list[Text]:
        unopposed = T("sk-may-resist") if self.spell.resisted and not self.opposed else ""
        return [roll_line(self.roll, faces), italic(self.spell.effect), unopposed]

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        turns.use_action_if_fighting(ctx, sheet)
        super().pay(ctx)
        ctx.tell(spaced(Markup("✨"), change(label("magia"), sheet.magia, sheet.magia - self.spell.magia)))
        health.set_magia(ctx, sheet, sheet.magia - self.spell.magia)
        if not self.opposed:  # not left to `settle`, which a secret roll holds back
            turns.show_fight_again(ctx, sheet)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        if self.opposed:
            turns.show_fight_again(ctx, ctx.get(Investigator, self.sheet))
        return ()


class AidCheck(SkillCheck):
    KIND = "sketchthulhu.aid_check"

    patient: str

    def pay(self, ctx: Context) -> None:
        turns.use_action_if_fighting(ctx, ctx.get(Investigator, self.sheet))
        super().pay(ctx)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        if result_of(self.roll, faces).passed and (patient := ctx.find(Investigator, self.patient)):
            affect(ctx, patient, health.FirstAid())
        turns.show_fight_again(ctx, ctx.get(Investigator, self.sheet))
        return ()
