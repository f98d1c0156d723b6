"""What `/roll` takes by name: attributes, skills, languages, spells and Cordura."""

from collections.abc import Sequence
from typing import Any

from bot.core.play import CheckRequest, Faces, Outcome, Question, affect, may_change
from bot.core.state import Context
from bot.core.ui import (
    Bilingual,
    Control,
    Markup,
    MenuItem,
    Named,
    T,
    Text,
    Tone,
    change,
    italic,
    join,
    mention,
    not_found,
    plain,
    refuse,
    signed,
    spaced,
    write,
)
from bot.systems.sketchthulhu.content import ATTRIBUTES, TABLES, Attribute, in_use, label, skill_label
from bot.systems.sketchthulhu.model.fight import turn_penalties
from bot.systems.sketchthulhu.model.sheet import Investigator, OwnSkill, Spell
from bot.systems.sketchthulhu.play import health, sanity
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.group_rolls import Trial
from bot.systems.sketchthulhu.rules import rolls
from bot.systems.sketchthulhu.rules.rolls import Roll, RollCheck
from bot.systems.sketchthulhu.rules.skills import LISTED, NATURAL

VALUES = (*NATURAL, "vida", "magia", "suerte", "credito")
HORRORS = [Named(key, T(f"sk-horror-{key}")) for key in TABLES.horrors]
TONGUES = {key: OwnSkill(name=plain(T(f"sk-tongue-{key}"), "en"), group="language") for key in TABLES.tongues}
DIFFICULTIES = [Named(key, T(f"sk-difficulty-{key}")) for key in TABLES.difficulties]  # the two that the text names
LINK = Named("link", T("sk-linking-word"), linking=True)  # passed over in `Cordura ante un Profundo`


class SkillCheck(RollCheck):
    KIND = "sketchthulhu.check"

    name: Bilingual

    def label(self) -> Text:
        difficulty = self.roll.modifiers.get("difficulty")
        return spaced(self.name, signed(difficulty) if difficulty else "")

    def outcome(self, faces: Faces) -> Outcome:
        result = self.roll.result(faces)
        return Outcome(join([result.verdict(), self.label()], " · "), Tone.GOOD if result.passed else Tone.BAD)

    def lines(self, faces: Faces) -> list[Text]:
        return [self.roll.line(faces), T("sk-untrained") if self.roll.halved else ""]

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        credit = call.figures.get("credit", 0)
        if credit and "credit" not in call.answers and ctx.table.gm not in (None, call.roller):
            items = [MenuItem("yes", T("sk-credit-leave.yes")), MenuItem("no", T("sk-credit-leave.no"))]
            asked = spaced(T("sk-credit-leave", n=credit, what=self.label()), italic(call.comment))
            return Question("credit", asked, items, for_narrator=True)
        if call.luck and "hopeless" not in call.answers and self.roll.target < rolls.LOWEST:
            items = [MenuItem("keep", T("sk-hopeless.keep")), MenuItem("spend", T("sk-hopeless.spend"))]
            return Question("hopeless", T("sk-hopeless", target=self.roll.target), items)
        return None

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        if not may_change(ctx, sheet):  # the GM left the table while asked for leave
            raise refuse("not-yours", owner=mention(sheet.owner or 0))
        rolls.spend_luck(ctx, sheet, self.roll.modifiers.get("luck", 0))
        if credit := self.roll.modifiers.get("credit"):
            ctx.tell(spaced(Markup("💵"), change(label("credito"), sheet.credito, sheet.credito - credit)))
            sheet.credito -= credit


class SanityCheck(SkillCheck):
    KIND = "sketchthulhu.sanity_check"

    minimum: int

    def label(self) -> Text:
        modifier = self.roll.modifiers.get("horror", 0)
        return spaced(self.name, join([signed(modifier) if modifier else Markup("±0"), self.minimum], "/"))

    def loss(self, faces: Faces) -> int:
        return self.minimum + max(0, -self.roll.result(faces).margin) // 2

    def outcome(self, faces: Faces) -> Outcome:
        result = self.roll.result(faces)
        lost = T("sk-loses", n=min(self.loss(faces), self.roll.score)) if self.roll.score else T("sk-none-to-lose")
        title = join([T("success") if result.passed else result.verdict(), lost], " · ")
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
        return [self.roll.line(faces), italic(self.spell.effect), unopposed]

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
        if self.roll.result(faces).passed and (patient := ctx.find(Investigator, self.patient)):
            affect(ctx, patient, health.FirstAid())
        turns.show_fight_again(ctx, ctx.get(Investigator, self.sheet))
        return ()


def _own_skills(ctx: Context, sheet: Investigator) -> dict[str, OwnSkill]:
    """The character's, then the rest of the table's and the common languages, which anyone may try untrained."""
    found: dict[str, OwnSkill] = {}
    for each in (sheet, *ctx.all(Investigator)):
        for skill in each.own_skills:
            found.setdefault(skill.key, skill)
    for key, tongue in TONGUES.items():
        found.setdefault(key, tongue)
    return found


def names(ctx: Context, sheet: Investigator) -> list[Named[str]]:
    """What the character knows comes first."""
    spells = [Named(spell.key, spell.name) for spell in sheet.spells]
    own = [Named(key, skill.label) for key, skill in _own_skills(ctx, sheet).items()]
    known = {*ATTRIBUTES, "cordura", *sheet.known()}
    return sorted([*LISTED, *spells, *own], key=lambda each: each.value not in known)


def qualifiers(ctx: Context, sheet: Investigator, check: str) -> list[Named[str]]:
    if check == "cordura":
        return [*HORRORS, LINK]
    if check in ATTRIBUTES:
        return [Named("untrained", T("sk-untrained-word")), *DIFFICULTIES]
    # Not the attributes' own labels: their other names are verbs, which begin comments (`Carterismo ver qué lleva`).
    return [*(Named(which, T(f"sk-using-{which}")) for which in ATTRIBUTES), *DIFFICULTIES]


def values(sheet: Investigator) -> list[Named[int]]:
    return [Named(getattr(sheet, which), label(which)) for which in VALUES]


def subject(ctx: Context, sheet: Investigator, call: CheckRequest) -> tuple[Text, Attribute]:
    """A check's name, and the attribute that it is rolled against."""
    name: Text
    attribute: Attribute = "cuerpo" if call.check == "cuerpo" else "mente"
    if call.check in NATURAL:
        name = label(call.check)
    elif listed := TABLES.skills.get(call.check):
        name, attribute = skill_label(call.check), listed.attribute
    elif spell := _spell(sheet, call):
        name = spell.name
    else:
        own = _own_skills(ctx, sheet)[call.check]
        name, attribute = own.label, own.attribute
    return name, next((which for which in ATTRIBUTES if which in call.qualifiers), attribute)


def _spell(sheet: Investigator, call: CheckRequest) -> Spell | None:
    return next((spell for spell in sheet.spells if spell.key == call.check), None)


def _extras(ctx: Context, sheet: Investigator, call: CheckRequest) -> dict[str, int]:
    """Everything that is added to the target apart from the difficulty."""
    luck = 0 if call.answers.get("hopeless") == "keep" else call.luck
    credit = 0 if call.answers.get("credit") == "no" else call.figures.get("credit", 0)
    rolls.require_luck(sheet, luck)
    if credit and not in_use(ctx, "credit"):
        raise refuse("sk-credit-off")
    if credit > rolls.MOST_SPENT:
        raise refuse("sk-most-spent", what=label("credito"), most=rolls.MOST_SPENT, asked=credit)
    if credit > sheet.credito:
        raise refuse("sk-short", what=label("credito"), left=sheet.credito, asked=credit)
    trial = ctx.find(Trial, call.collector)
    helped = trial.admit(sheet, call) if trial else 0
    return {**turn_penalties(ctx, sheet), "help": helped, "luck": luck, "credit": credit}


def _horror(call: CheckRequest) -> tuple[int, int]:
    """The modifier and the minimum loss. A typed pair is the whole rating, whatever is named beside it."""
    if "pair" in call.figures:
        return call.modifier, call.figures["pair"]
    if len(named := set(call.qualifiers) - {LINK.value}) > 1:
        raise refuse("sk-one-horror")
    if not named:
        if (call.comment or call.qualifiers) and not call.modifier:
            # A misspelt horror must not pass for a comment on the mildest roll.
            raise not_found(call.comment, HORRORS, "sk-unknown-horror")
        return call.modifier, 0
    horror = TABLES.horrors[key := named.pop()]
    if call.modifier:  # it may repeat the horror's figure, replace it or add to it
        raise refuse(
            "sk-horror-and-figure",
            horror=T(f"sk-horror-{key}"),
            pair=f"{horror.modifier:+}/{horror.minimum}",
            added=f"{horror.modifier + call.modifier:+}/{horror.minimum}",
        )
    return horror.modifier, horror.minimum


def _sanity(ctx: Context, sheet: Investigator, call: CheckRequest) -> SanityCheck:
    modifier, minimum = _horror(call)
    extras = _extras(ctx, sheet, call) | {"actions": 0}  # facing a horror is not one of the turn's actions
    roll = Roll.of(ctx, "cordura", sheet.cordura).plus(horror=modifier, **extras)
    roll.degree_by_dice = False  # only the margin of a failure counts here
    return SanityCheck(sheet=sheet.id, roll=roll, name=write(label("cordura")), minimum=minimum)


def difficulty_of(call: CheckRequest) -> int:
    named = [TABLES.difficulties[key] for key in call.qualifiers if key in TABLES.difficulties]
    return call.modifier or sum(named)  # in `muy fácil +4` the figure repeats the words


def prepare(ctx: Context, sheet: Investigator, call: CheckRequest) -> SkillCheck:
    sheet.require_conscious()
    if call.check == "cordura":
        return _sanity(ctx, sheet, call)
    if "pair" in call.figures:
        raise refuse("sk-pair-only-cordura")
    difficulty = difficulty_of(call)
    rolls.require_difficulty(difficulty)
    name, attribute = subject(ctx, sheet, call)
    halved = "untrained" in call.qualifiers or not (call.check in NATURAL or sheet.knows(call.check))
    roll = Roll.of(ctx, attribute, sheet.attribute(attribute), halved=halved)
    roll = roll.plus(difficulty=difficulty, **_extras(ctx, sheet, call))
    common: dict[str, Any] = {"sheet": sheet.id, "roll": roll, "name": write(name), "answers": call.answers}
    if spell := _spell(sheet, call):
        if spell.magia > sheet.magia:
            raise refuse("sk-short", what=label("magia"), left=sheet.magia, asked=spell.magia)
        return SpellCheck(**common, spell=spell, opposed=ctx.find(Trial, call.collector) is not None)
    if patient := call.answers.get("patient"):
        health.require_treatable(ctx.get(Investigator, patient))
        return AidCheck(**common, patient=patient)
    return SkillCheck(**common)
