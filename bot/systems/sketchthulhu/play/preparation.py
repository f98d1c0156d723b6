"""What `/roll` takes by name, and how a request becomes a check with its figures."""

from dataclasses import replace
from typing import Any

from bot.core.play import UNRATED_DIFFICULTIES, CheckRequest, Doubt, Vocabulary
from bot.core.rolls import after_links
from bot.core.state import Context
from bot.core.ui import Named, T, Text, not_found, plain, refuse, write
from bot.systems.sketchthulhu.content import ATTRIBUTES, LINKS, TABLES, Attribute, Horror, in_use, label, skill_label
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.model.skills import LISTED, NATURAL, OwnSkill, Spell
from bot.systems.sketchthulhu.play import gear
from bot.systems.sketchthulhu.play.checks import AidCheck, SanityCheck, SkillCheck, SpellCheck
from bot.systems.sketchthulhu.play.fight.roster import turn_penalties
from bot.systems.sketchthulhu.play.group_rolls import Trial
from bot.systems.sketchthulhu.play.rolling import new_roll
from bot.systems.sketchthulhu.rules import rolls, wounds

VALUES = (*NATURAL, "vida", "magia", "suerte", "credito")
TONGUES = {key: OwnSkill(name=plain(T(f"sk-tongue-{key}"), "en"), group="language") for key in TABLES.tongues}
DIFFICULTIES = [Named(key, T(f"sk-difficulty-{key}")) for key in TABLES.difficulties]  # the two that the text names
UNTRAINED = Named("untrained", T("sk-untrained-word"))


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


def vocabulary(ctx: Context, sheet: Investigator, check: str) -> Vocabulary:
    if check == "cordura":
        horrors = [Named(horror.key, horror.label) for horror in ctx.catalogue(Horror)]
        return Vocabulary(qualifiers=horrors, doubts=UNRATED_DIFFICULTIES, links=LINKS)
    words = skill_vocabulary(check)
    if check != "primeros_auxilios":
        return words
    patients = [Named(each.id, each.name) for each in ctx.all(Investigator) if each is not sheet]
    return replace(words, choices=[*words.choices, patients])


def skill_vocabulary(check: str) -> Vocabulary:
    # Not the attributes' own labels: their other names are verbs, which begin comments (`Carterismo ver qué lleva`).
    attributes = [Named(which, T(f"sk-using-{which}")) for which in ATTRIBUTES]
    if check not in ATTRIBUTES:
        return Vocabulary([attributes, DIFFICULTIES], [UNTRAINED], doubts=UNRATED_DIFFICULTIES)
    same = [each.label for each in attributes if each.value == check]
    other = [Doubt(each.label, T("check-other-score"), instead=each.label) for each in attributes]
    return Vocabulary([DIFFICULTIES], [UNTRAINED], implied=same, doubts=[*other, *UNRATED_DIFFICULTIES])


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
    rolls.require_credit(sheet, credit)
    trial = ctx.find(Trial, call.collector)
    helped = trial.admit(sheet, call) if trial else 0
    return {**turn_penalties(ctx, sheet), "help": helped, "luck": luck, "credit": credit}


def _horror(ctx: Context, call: CheckRequest) -> tuple[int, int]:
    """The modifier and the minimum loss. A typed pair is the whole rating, whatever is named beside it."""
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


def _sanity(ctx: Context, sheet: Investigator, call: CheckRequest) -> SanityCheck:
    modifier, minimum = _horror(ctx, call)
    minimum = call.figures.get("minimum", minimum)
    extras = _extras(ctx, sheet, call) | {"actions": 0}  # facing a horror is not one of the turn's actions
    roll = new_roll(ctx, "cordura", sheet.cordura).plus(horror=modifier, **extras)
    roll.items = gear.bonuses(sheet, call)
    roll.degree_by_dice = False  # only the margin of a failure counts here
    return SanityCheck(sheet=sheet.id, roll=roll, name=write(label("cordura")), minimum=minimum)


def difficulty_of(call: CheckRequest) -> int:
    named = [TABLES.difficulties[key] for key in call.qualifiers if key in TABLES.difficulties]
    if named and call.modifier not in (0, sum(named)):  # in `muy fácil +4` the figure repeats the words
        raise refuse("sk-difficulty-twice", named=sum(named), figure=call.modifier)
    return call.modifier or sum(named)


def prepare(ctx: Context, sheet: Investigator, call: CheckRequest) -> SkillCheck:
    sheet.require_conscious()
    if call.check == "cordura":
        return _sanity(ctx, sheet, call)
    if "pair" in call.figures or "minimum" in call.figures:
        raise refuse("sk-pair-only-cordura")
    difficulty = difficulty_of(call)
    rolls.require_difficulty(difficulty)
    name, attribute = subject(ctx, sheet, call)
    halved = "untrained" in call.qualifiers or not (call.check in NATURAL or sheet.knows(call.check))
    roll = new_roll(ctx, attribute, sheet.attribute(attribute), halved=halved)
    roll = roll.plus(difficulty=difficulty, **_extras(ctx, sheet, call))
    roll.items = gear.bonuses(sheet, call)
    common: dict[str, Any] = {"sheet": sheet.id, "roll": roll, "name": write(name), "answers": call.answers}
    if spell := _spell(sheet, call):
        if spell.magia > sheet.magia:
            raise refuse("sk-short", what=label("magia"), left=sheet.magia, asked=spell.magia)
        return SpellCheck(**common, spell=spell, opposed=ctx.find(Trial, call.collector) is not None)
    named = (each for each in call.qualifiers if ctx.find(Investigator, each))
    if patient := call.answers.get("patient") or next(named, None):
        wounds.require_treatable(ctx.get(Investigator, patient))
        return AidCheck(**common, patient=patient)
    return SkillCheck(**common)
