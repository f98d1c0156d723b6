"""The checks of skills, Cordura, spells and first aid, from what was typed to what each costs and does."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.core.content import Catalogue
from bot.core.play import (
    UNRATED_DIFFICULTIES,
    CheckRequest,
    Doubt,
    Faces,
    Outcome,
    Question,
    Spendable,
    Vocabulary,
    affect,
    may_change,
)
from bot.core.rolls import after_links, perform, roll_amount
from bot.core.state import Context
from bot.core.ui import (
    Bilingual,
    Control,
    Markup,
    MenuItem,
    Named,
    Number,
    Reply,
    T,
    Text,
    Tone,
    Words,
    bold,
    change,
    italic,
    join,
    mention,
    not_found,
    notice,
    plain,
    refuse,
    signed,
    spaced,
    spellings,
    write,
)
from bot.systems.sketchthulhu import rules
from bot.systems.sketchthulhu.content import (
    ATTRIBUTES,
    LINKS,
    SANITY_LOSS,
    TABLES,
    Attribute,
    Horror,
    call_of_cthulhu,
    horror_for_loss,
    in_use,
    label,
)
from bot.systems.sketchthulhu.model.sheet import LISTED, NATURAL, Investigator, OwnSkill, Spell
from bot.systems.sketchthulhu.play import gear, health, sanity
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.group_rolls import Trial
from bot.systems.sketchthulhu.play.rolling import RollCheck, new_roll, spend_luck
from bot.systems.sketchthulhu.views import roll_line, verdict
from bot.words import simplify

# What a check takes beyond a modifier

CREDIT = Spendable(
    T("sk-score-credito"), T("sk-ask-with-credit"), Number("credit", T("sk-ask-credit-field"), 0, 99, default=0)
)

_RATING = re.compile(r"[:,]?\s*(\()?\s*([+±-]|(?=0\s*/))\s*(\d{1,6})\s*/\s*(\d{1,6})(?(1)\s*\))(?=[\s+,;)-]|$)")
_LOSS = re.compile(rf"[:,]?\s*(\()?\s*{SANITY_LOSS}(?(1)\s*\))(?=[\s,;)]|$)")
_MINIMUM = re.compile(r"[:,]?\s*\(?\s*(?:p[eé]rdida\s+m[ií]nima|minimum\s+loss):?\s*(\d{1,6})\b\s*\)?", re.IGNORECASE)


def read_rating(text: str, at: int, request: CheckRequest) -> int | None:
    """Read a horror's rating at `at` into the request, and return where it ends.

    The rating `-2/1` is the modifier and the least Cordura lost. The least loss may also come in words, as a check's
    label shows it. A loss of Call of Cthulhu, such as `1/1D4`, has the rating of the nearest horror.
    """
    if loss := _LOSS.match(simplify(text), at):
        horror = horror_for_loss(loss["failed"])
        request.modifier += horror.modifier
        request.figures["pair"] = horror.minimum
        return loss.end()
    if worded := _MINIMUM.match(text, at):
        request.figures["minimum"] = int(worded[1])
        return worded.end()
    found = _RATING.match(text, at)
    if found is None:
        return None
    request.modifier += int(found[3]) * (-1 if found[2] == "-" else 1)
    request.figures["pair"] = int(found[4])
    return found.end()


def read_difficulty(ctx: Context, typed: str) -> int:
    """Read a command's `difficulty` option, rolling any dice in it."""
    return roll_amount(ctx, typed, T("sk-form.difficulty"), rules.HARDEST, rules.EASIEST)


# The kinds of check


class SkillCheck(RollCheck):
    """A skill check rolls an attribute or a skill. The other kinds of check build on it."""

    KIND = "sketchthulhu.check"

    name: Bilingual

    def label(self) -> Text:
        difficulty = self.roll.modifiers.get("difficulty")
        return spaced(self.name, signed(difficulty) if difficulty else "")

    def outcome(self, faces: Faces) -> Outcome:
        result = rules.result_of(self.roll, faces)
        return Outcome(join([verdict(result), self.label()], " · "), Tone.GOOD if result.passed else Tone.BAD)

    def lines(self, faces: Faces) -> list[Text]:
        return [roll_line(self.roll, faces), T("sk-untrained") if self.roll.halved else ""]

    def helped_by(self) -> list[Text]:
        return self.roll.items.lines()

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        """Return what must be asked before the dice: about an item, leave to spend Crédito, or wasted Suerte."""
        if question := self.roll.items.question():
            return question
        credit = call.figures.get("credit", 0)
        if credit and "credit" not in call.answers and ctx.table.gm not in (None, call.roller):
            items = [MenuItem("yes", T("sk-credit-leave.yes")), MenuItem("no", T("sk-credit-leave.no"))]
            asked = spaced(T("sk-credit-leave", n=credit, what=self.label()), italic(call.comment))
            return Question("credit", asked, items, for_narrator=True)
        if call.luck and "hopeless" not in call.answers and rules.hopeless(self.roll):
            items = [MenuItem("keep", T("sk-hopeless.keep")), MenuItem("spend", T("sk-hopeless.spend"))]
            return Question("hopeless", T("sk-hopeless", target=rules.target_of(self.roll)), items)
        return None

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        if not may_change(ctx, sheet):  # the GM left the table before allowing the Crédito
            raise refuse("not-yours", owner=mention(sheet.owner or 0))
        for item in self.roll.items.spent_from(sheet.items):
            gear.spend(ctx, sheet, item)
        spend_luck(ctx, sheet, self.roll.modifiers.get("luck", 0))
        if credit := self.roll.modifiers.get("credit"):
            ctx.tell(spaced(Markup("💵"), change(label("credito"), sheet.credito, sheet.credito - credit)))
            sheet.credito -= credit


class SanityCheck(SkillCheck):
    """A sanity check rolls Cordura, and takes away what the horror and the failure cost."""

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
        return rules.cordura_loss(rules.result_of(self.roll, faces), self.minimum)

    def outcome(self, faces: Faces) -> Outcome:
        result = rules.result_of(self.roll, faces)
        lost = T("sk-loses", n=min(self.loss(faces), self.roll.score)) if self.roll.score else T("sk-none-to-lose")
        title = join([T("success") if result.passed else verdict(result), lost], " · ")
        return Outcome(title, Tone.GOOD if result.passed else Tone.BAD)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        sheet = ctx.get(Investigator, self.sheet)
        with sanity.changing(ctx, sheet):
            sheet.cordura -= self.loss(faces)
        return ()


class SpellCheck(SkillCheck):
    """A spell check spends Magia and, in a fight, an action, and then rolls the spell."""

    KIND = "sketchthulhu.spell_check"

    spell: Spell
    opposed: bool

    def lines(self, faces: Faces) -> list[Text]:
        unopposed = T("sk-may-resist") if self.spell.resisted and not self.opposed else ""
        effect = "" if self.spell.secret else italic(self.spell.effect)
        return [roll_line(self.roll, faces), effect, unopposed]

    def pay(self, ctx: Context) -> None:
        sheet = ctx.get(Investigator, self.sheet)
        turns.use_action_if_fighting(ctx, sheet)
        super().pay(ctx)
        ctx.tell(spaced(Markup("✨"), change(label("magia"), sheet.magia, sheet.magia - self.spell.magia)))
        health.set_magia(ctx, sheet, sheet.magia - self.spell.magia)
        if self.spell.secret:
            ctx.post(notice(bold(self.spell.name), italic(self.spell.effect)))
        if not self.opposed:  # not left to `settle`, which a secret roll holds back
            turns.show_fight_again(ctx, sheet)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        if self.opposed:
            turns.show_fight_again(ctx, ctx.get(Investigator, self.sheet))
        return ()


class AidCheck(SkillCheck):
    """An aid check rolls first aid, and treats its patient if it passes."""

    KIND = "sketchthulhu.aid_check"

    patient: str

    def pay(self, ctx: Context) -> None:
        turns.use_action_if_fighting(ctx, ctx.get(Investigator, self.sheet))
        super().pay(ctx)

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        if rules.result_of(self.roll, faces).passed and (patient := ctx.find(Investigator, self.patient)):
            affect(ctx, patient, health.FirstAid())
        turns.show_fight_again(ctx, ctx.get(Investigator, self.sheet))
        return ()


# From a request to a check

VALUES = (*NATURAL, "vida", "magia", "suerte", "credito")
TONGUES = {key: OwnSkill(name=plain(T(f"sk-tongue-{key}"), "en"), group="language") for key in TABLES.tongues}
DIFFICULTIES = [Named(key, T(f"sk-difficulty-{key}")) for key in TABLES.difficulties]  # the two that the text names
UNTRAINED = Named("untrained", T("sk-untrained-word"))


def _own_skills(ctx: Context, sheet: Investigator) -> dict[str, OwnSkill]:
    """Collect the own skills that a character may roll, by key.

    The character's come first. Anyone may also try the rest of the table's, and the common languages, untrained.
    """
    found: dict[str, OwnSkill] = {}
    for each in (sheet, *ctx.all(Investigator)):
        for skill in each.own_skills:
            found.setdefault(skill.key, skill)
    for key, tongue in TONGUES.items():
        found.setdefault(key, tongue)
    return found


def spells_in_sight(ctx: Context, sheet: Investigator) -> list[Spell]:
    """List the sheet's spells that the caller may know of. A secret one is for its player and the Guardián."""
    return [spell for spell in sheet.spells if not spell.secret or ctx.controls(sheet)]


@lru_cache(maxsize=64)
def _listed_with_borrowed_names(taken: frozenset[str]) -> list[Named[str]]:
    """List the game's rolls, each also under its names in Call of Cthulhu, unless the table has `taken` them."""
    borrowed = call_of_cthulhu()["skills"]
    listed = []
    for each in LISTED:
        others = (*spellings(each.label), *(name for name in borrowed.get(each.value, ()) if name not in taken))
        listed.append(Named(each.value, Words(plain(each.label, "es"), plain(each.label, "en"), others)))
    return listed


def names(ctx: Context, sheet: Investigator) -> list[Named[str]]:
    """List everything that the character can roll by name, with what they know first."""
    spells = [Named(spell.key, spell.name) for spell in spells_in_sight(ctx, sheet)]
    own = [Named(key, skill.label) for key, skill in _own_skills(ctx, sheet).items()]
    known = {*ATTRIBUTES, "cordura", *sheet.known()}
    taken = frozenset(name for each in (*spells, *own) for name in spellings(each.label))
    return sorted([*_listed_with_borrowed_names(taken), *spells, *own], key=lambda each: each.value not in known)


def vocabulary(ctx: Context, sheet: Investigator, check: str) -> Vocabulary:
    """Return the words that may follow a check's name: horrors, attributes, difficulties or a patient."""
    if check == "cordura":
        return sanity_vocabulary(ctx.catalogue(Horror))
    words = skill_vocabulary(check)
    if check != "primeros_auxilios":
        return words
    patients = [Named(each.id, each.name) for each in ctx.all(Investigator) if each is not sheet]
    return replace(words, choices=[*words.choices, patients])


def sanity_vocabulary(horrors: Catalogue[Horror]) -> Vocabulary:
    """Return the words that may follow Cordura, which are the names of these horrors."""
    names = [Named(horror.key, horror.label) for horror in horrors]
    return Vocabulary(qualifiers=names, doubts=UNRATED_DIFFICULTIES, links=LINKS)


def skill_vocabulary(check: str) -> Vocabulary:
    """Return the words that may follow a skill or an attribute, for an investigator or an NPC."""
    # Not the attributes' own labels: their other names are verbs, which begin comments (`Carterismo ver qué lleva`).
    attributes = [Named(which, T(f"sk-using-{which}")) for which in ATTRIBUTES]
    if check not in ATTRIBUTES:
        return Vocabulary([attributes, DIFFICULTIES], [UNTRAINED], doubts=UNRATED_DIFFICULTIES)
    same = [each.label for each in attributes if each.value == check]
    other = [Doubt(each.label, T("check-other-score"), instead=each.label) for each in attributes]
    return Vocabulary([DIFFICULTIES], [UNTRAINED], implied=same, doubts=[*other, *UNRATED_DIFFICULTIES])


def values(sheet: Investigator) -> list[Named[int]]:
    """List the sheet's numbers that a dice formula can name."""
    return [Named(getattr(sheet, which), label(which)) for which in VALUES]


def attribute_of(call: CheckRequest, own_skill: OwnSkill | None = None) -> Attribute:
    """Return the attribute that a check is rolled against: the one typed beside it, or else its usual one."""
    for which in ATTRIBUTES:
        if which in call.qualifiers:
            return which
    if skill := own_skill or TABLES.skills.get(call.check):
        return skill.attribute
    return "cuerpo" if call.check == "cuerpo" else "mente"


def subject(ctx: Context, sheet: Investigator, call: CheckRequest) -> tuple[Text, Attribute]:
    """Return a check's name, and the attribute that it is rolled against."""
    for listed in LISTED:
        if listed.value == call.check:
            return listed.label, attribute_of(call)
    if spell := _spell(sheet, call):
        return spell.public_name, attribute_of(call)
    own = _own_skills(ctx, sheet)[call.check]
    return own.label, attribute_of(call, own)


def _spell(sheet: Investigator, call: CheckRequest) -> Spell | None:
    return next((spell for spell in sheet.spells if spell.key == call.check), None)


def _extras(ctx: Context, sheet: Investigator, call: CheckRequest) -> dict[str, int]:
    """Return everything that is added to the target apart from the difficulty, by name."""
    luck = 0 if call.answers.get("hopeless") == "keep" else call.luck
    credit = 0 if call.answers.get("credit") == "no" else call.figures.get("credit", 0)
    rules.require_luck(sheet, luck)
    if credit and not in_use(ctx, "credit"):
        raise refuse("sk-credit-off")
    rules.require_credit(sheet, credit)
    trial = ctx.find(Trial, call.collector)
    helped = trial.admit(ctx, sheet, call) if trial else 0
    return {**turns.turn_penalties(ctx, sheet), "help": helped, "luck": luck, "credit": credit}


def _horror(ctx: Context, call: CheckRequest) -> tuple[int, int]:
    """Return a Cordura roll's modifier and least loss. A typed pair overrides any horror named beside it."""
    if "pair" in call.figures:
        return call.modifier, call.figures["pair"]
    horrors = ctx.catalogue(Horror)
    named = set(call.qualifiers) - {"link"}  # a stored request may hold its linking words
    if len(named) > 1:
        raise refuse("sk-one-horror")
    if not named:
        if (call.comment or call.qualifiers) and not (call.modifier or "minimum" in call.figures):
            # A misspelt horror must not pass for a comment on the mildest roll.
            raise not_found(after_links(call.comment, LINKS) or call.comment, horrors.named(), "sk-unknown-horror")
        return call.modifier, 0
    key = named.pop()
    horror = horrors.get(key)
    if horror is None:  # a button or a question can outlive its entry
        raise refuse("sk-unknown-horror", typed=horrors.label(key))
    if call.modifier:
        raise horror.beside_a_figure(call.modifier)
    return horror.modifier, horror.minimum


def spelt_out(ctx: Context, call: CheckRequest) -> str:
    """Type a Cordura roll again with its figures, if the players have not been shown the horror that it names."""
    horrors = [ctx.catalogue(Horror).get(key) for key in call.qualifiers] if call.check == "cordura" else []
    if not any(horror and ctx.library.is_hidden(horror) for horror in horrors):
        return ""
    modifier, minimum = _horror(ctx, call)
    return f"Cordura {modifier:+}/{call.figures.get('minimum', minimum)}"


def _sanity(ctx: Context, sheet: Investigator, call: CheckRequest) -> SanityCheck:
    modifier, minimum = _horror(ctx, call)
    minimum = call.figures.get("minimum", minimum)
    extras = _extras(ctx, sheet, call) | {"actions": 0}  # facing a horror is not one of the turn's actions
    roll = new_roll(ctx, "cordura", sheet.cordura).plus(horror=modifier, **extras)
    roll.items = gear.bonuses(sheet, call)
    roll.degree_by_dice = False  # only the margin of a failure counts here
    return SanityCheck(sheet=sheet.id, roll=roll, name=write(label("cordura")), minimum=minimum)


def difficulty_of(call: CheckRequest) -> int:
    """Return a request's difficulty, from its figure or its words. It refuses if the two disagree."""
    named = [TABLES.difficulties[key] for key in call.qualifiers if key in TABLES.difficulties]
    if named and call.modifier not in (0, sum(named)):  # in `muy fácil +4` the figure repeats the words
        raise refuse("sk-difficulty-twice", named=sum(named), figure=call.modifier)
    return call.modifier or sum(named)


def skill_difficulty(call: CheckRequest) -> int:
    """Return the difficulty of a roll that is not Cordura, refusing a horror's rating or a figure out of range."""
    if "pair" in call.figures or "minimum" in call.figures:
        raise refuse("sk-pair-only-cordura")
    difficulty = difficulty_of(call)
    rules.require_difficulty(difficulty)
    return difficulty


def prepare(ctx: Context, sheet: Investigator, call: CheckRequest) -> SkillCheck:
    """Turn a request into the right kind of check, with all its figures fixed."""
    sheet.require_conscious()
    if call.check == "cordura":
        return _sanity(ctx, sheet, call)
    difficulty = skill_difficulty(call)
    name, attribute = subject(ctx, sheet, call)
    halved = "untrained" in call.qualifiers or not (call.check in NATURAL or sheet.knows(call.check))
    roll = new_roll(ctx, attribute, sheet.attribute(attribute), halved=halved)
    roll = roll.plus(difficulty=difficulty, **_extras(ctx, sheet, call))
    roll.items = gear.bonuses(sheet, call)
    common: dict[str, Any] = {"sheet": sheet.id, "roll": roll, "name": write(name), "answers": call.answers}
    if spell := _spell(sheet, call):
        if spell.secret:
            ctx.carries_secret()
        if spell.magia > sheet.magia:
            raise refuse("sk-short", what=label("magia"), left=sheet.magia, asked=spell.magia)
        return SpellCheck(**common, spell=spell, opposed=ctx.find(Trial, call.collector) is not None)
    named = (each for each in call.qualifiers if ctx.find(Investigator, each))
    if patient := call.answers.get("patient") or next(named, None):
        rules.require_treatable(ctx.get(Investigator, patient))
        return AidCheck(**common, patient=patient)
    return SkillCheck(**common)


def give_aid(ctx: Context, sheet: Investigator, hurt: Investigator, luck: int = 0, difficulty: int = 0) -> Reply:
    """Roll Primeros auxilios on a patient, or Medicina if that is the only one of the two that the helper knows."""
    skill = "medicina" if sheet.knows("medicina") and not sheet.knows("primeros_auxilios") else "primeros_auxilios"
    call = CheckRequest(
        check=skill, modifier=difficulty, luck=luck, comment=f"🩹 {hurt.name}", answers={"patient": hurt.id}
    )
    return perform(ctx, sheet, call)
