"""The lasting effects of having a move or carrying an item. docs/en/effects.md is made from their docstrings."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    SerializeAsAny,
    StringConstraints,
    model_validator,
)

from bot.core.content import DeclaredEffect, Key, Model, Name, Wording
from bot.core.ui import InvalidField, T, Words
from bot.systems.dungeon_world.content.terms import (
    MOST_CHOICES,
    MOST_TAGS,
    Amount,
    AttackKind,
    Bonus,
    DieSides,
    Stat,
    Tier,
)
from bot.systems.dungeon_world.content.upgrades import current_effect
from bot.words import plain_signs

ProcedureName: TypeAlias = Literal[
    "advancement", "camp", "chance", "death", "falling", "guard", "infiltration", "journey", "load", "oath",
    "preparation", "recovery", "session_end", "shape", "spell_preparation", "treatment",
]  # fmt: skip
RuleName: TypeAlias = Literal[
    "deflect_with_spell", "extra_boon", "extra_targets", "homeland_xp", "ignore_clumsy", "reroll_damage",
    "safe_poisons", "spell_each_level", "spell_into_damage", "throws_any_weapon", "touch_poisons", "two_jobs",
    "two_jobs_best",
]  # fmt: skip
MOST_SCOPES = 6
Scopes = Annotated[tuple[Name, ...], Field(max_length=MOST_SCOPES)]  # moves, stats, variants or "casting"
SheetState: TypeAlias = Literal["on_quest", "unarmored", "near_death"]
EFFECTS_PER_ENTRY = 8
TWO_D6 = [6, 6]
TAKEN_IDS = ("avoid", "broken", "cancel", "fed", "go", "quiet", "spell")  # other buttons use these ids


class Effect(DeclaredEffect):
    """Any effect of Dungeon World. One that was written for version 0.2.0 is translated as it is read."""

    @model_validator(mode="wrap")
    @classmethod
    def _upgraded(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        return validate(current_effect(data) if isinstance(data, dict) else data)


class Passive(Effect):
    """An effect that holds for as long as a character has its move or carries its item."""

    TAKES_CONDITION: ClassVar[bool] = True  # False where play has no moment at which to ask

    id: Key | None = None  # the id of the button that asks about it
    needs: SheetState | None = None  # a condition that the sheet itself settles

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if self.when and not self.TAKES_CONDITION:
            raise InvalidField("when", T("dw-invalid-when"))
        if self.id in TAKEN_IDS:
            raise InvalidField("id", T("dw-invalid-taken"))
        return self


class Adjustable(Model):
    """The parts of a planned roll that an effect can change before the dice fall."""

    dice: list[int] = Field(default_factory=TWO_D6.copy)
    forced: Tier | None = None  # the outcome, with no roll
    no_miss: bool = False
    extra_picks: int = 0  # added on an outcome that gives any picks
    doubles: bool = False  # one of the declared options is to count double
    extra_hold: int = 0
    sure_hold: int = 0  # added on any outcome
    hold_dice: list[int] = Field(default_factory=list)  # still to be rolled, and added to `extra_hold`
    notes: dict[Tier, list[Words]] = Field(default_factory=dict)
    superb_notes: list[Words] = Field(default_factory=list)  # shown on a 12+
    superb_no_hold: bool = False
    superb_free_with: Stat | None = None


class RollEffect(Passive):
    """An effect that changes the rolls named in `applies`."""

    applies: Scopes = ()
    uses: Amount = 0  # the item's uses that it spends; if there are any, the player is always asked
    sure_in_fight: bool = False  # its condition goes unasked while monsters stand in the tracker

    @property
    def bonus(self) -> int:
        return 0

    @property
    def shared(self) -> bool:
        """Whether it is lent to the rolls of other characters."""
        return False

    def adjust(self, roll: Adjustable) -> None:
        """Makes any change to the roll other than adding the bonus."""


class RollBonus(RollEffect):
    """Adds its value to the character's rolls or, with `to`, to those of the others or of everyone."""

    effect: Literal["roll_bonus"] = "roll_bonus"
    value: Bonus
    to: Literal["self", "allies", "party"] = "self"

    @model_validator(mode="after")
    def _free_if_shared(self) -> Self:
        if self.shared and (self.uses or self.sure_in_fight):
            raise InvalidField("to", T("invalid-enum", expected="self"))
        return self

    @property
    def bonus(self) -> int:
        return self.value

    @property
    def shared(self) -> bool:
        return self.to != "self"


class RollDice(RollEffect):
    """Replaces the roll's 2d6 with two other dice."""

    effect: Literal["roll_dice"] = "roll_dice"
    dice: tuple[DieSides, DieSides]

    def adjust(self, roll: Adjustable) -> None:
        roll.dice = list(self.dice)


class SureOutcome(RollEffect):
    """Gives an outcome with no roll. With `no_miss` the dice are rolled, and a 6− counts as a 7–9."""

    effect: Literal["sure_outcome"] = "sure_outcome"
    outcome: Literal["strong", "weak", "no_miss"]

    def adjust(self, roll: Adjustable) -> None:
        if self.outcome == "no_miss":
            roll.no_miss = True
        else:
            roll.forced = self.outcome


class MorePicks(RollEffect):
    """Adds picks to an outcome that gives any. With `doubles`, one pick of a `declared` move counts double."""

    effect: Literal["more_picks"] = "more_picks"
    value: Amount = 1
    doubles: bool = False

    def adjust(self, roll: Adjustable) -> None:
        roll.extra_picks += self.value
        roll.doubles |= self.doubles


class MoreHold(RollEffect):
    """Adds hold to an outcome that gives any. With `always`, its value counts on the other outcomes too."""

    effect: Literal["more_hold"] = "more_hold"
    value: Amount = 1
    die: DieSides | None = None
    always: bool = False

    def adjust(self, roll: Adjustable) -> None:
        if self.always:
            roll.sure_hold += self.value
        else:
            roll.extra_hold += self.value
        if self.die:
            roll.hold_dice.append(self.die)


class OutcomeNote(RollEffect):
    """Adds a line of text to one outcome.

    A `superb` one is a 12+. It may give `no_hold`, or no list to pick from when rolled with the stat `free_with`.
    """

    effect: Literal["outcome_note"] = "outcome_note"
    outcome: Literal[Tier, "superb"]
    text: Wording
    no_hold: bool = False
    free_with: Stat | None = None

    @model_validator(mode="after")
    def _superb_if_more(self) -> Self:
        if (self.no_hold or self.free_with) and self.outcome != "superb":
            raise InvalidField("outcome", T("invalid-enum", expected="superb"))
        return self

    def adjust(self, roll: Adjustable) -> None:
        if self.outcome == "superb":
            roll.superb_notes.append(self.text)
        else:
            roll.notes.setdefault(self.outcome, []).append(self.text)
        roll.superb_no_hold |= self.no_hold
        roll.superb_free_with = self.free_with or roll.superb_free_with


class OtherStat(Passive):
    """Lets the moves in `applies` be rolled with another stat."""

    effect: Literal["other_stat"] = "other_stat"
    stat: Stat
    applies: Scopes


class ExtraDamage(Passive):
    """Adds to the damage that the character deals.

    It can be limited to one kind of `attack`, to the moves that it `applies` to, to all but those that it `excepts`,
    or to a `weapon` with one of those tags.
    """

    effect: Literal["extra_damage"] = "extra_damage"
    value: Bonus = 0
    die: DieSides | None = None
    piercing: Amount = 0
    attack: AttackKind | None = None
    applies: Scopes = ()
    excepts: Scopes = ()
    weapon: tuple[Name, ...] = Field((), max_length=MOST_TAGS)


class Armor(Passive):
    """Adds to the character's armour.

    With `unburdened` it counts only under the load, with no armour or shield. With `spell_prepared` it is magical, and
    counts only while a spell other than a cantrip is prepared.
    """

    effect: Literal["armor"] = "armor"
    value: Bonus
    unburdened: bool = False
    spell_prepared: bool = False


class NoRations(Passive):
    """Spares the character's rations. With a condition it counts only at camp, where the narrator is asked."""

    effect: Literal["no_rations"] = "no_rations"


class Unconditional(Passive):
    """An effect that takes no `when`, because play has no moment at which to ask about it."""

    TAKES_CONDITION = False


class WeaponTags(Unconditional):
    """Adds its tags to the damage of any weapon."""

    effect: Literal["weapon_tags"] = "weapon_tags"
    tags: tuple[Name, ...] = Field(max_length=MOST_TAGS)


class MoreDice(Unconditional):
    """Adds dice to the damage modifiers that the character gives with the options in `applies`."""

    effect: Literal["more_dice"] = "more_dice"
    value: int = Field(ge=1, le=4)
    applies: Scopes


class Rule(Unconditional):
    """Names a rule that is written in code, because no other effect can express it."""

    effect: Literal["rule"] = "rule"
    name: Literal[RuleName, ProcedureName]


Passives = Annotated[tuple[SerializeAsAny[Passive], ...], Field(max_length=EFFECTS_PER_ENTRY)]


EXTRA_DAMAGE = re.compile(r"(?:\+? *1?d(4|6|8|10|12)\b)? *(?:([+-]?) *([0-9]{1,2}))?", re.IGNORECASE)


def _extra_damage(typed: str) -> str:
    typed = plain_signs(typed).strip()
    if not EXTRA_DAMAGE.fullmatch(typed):
        raise InvalidField("", T("dw-invalid-extra-damage"))
    return typed


class CommonEffects(Model):
    """The effects that a form or a stat block can give a move, as plain fields. `when` is a condition for them all."""

    armor: Bonus = 0
    damage: Annotated[str, StringConstraints(max_length=20), AfterValidator(_extra_damage)] = ""  # such as `+1d4`
    bonus: Bonus = 0
    applies: Scopes = ()  # the rolls that the bonus is added to
    when: Wording = Words()

    def common_effects(self) -> list[Passive]:
        """Lists the effects that those fields stand for."""
        when = self.when or None
        found: list[Passive] = []
        if self.armor:
            found.append(Armor(value=self.armor, when=when))
        if self.damage and (extra := EXTRA_DAMAGE.fullmatch(self.damage)):
            die, sign, value = extra.groups("")
            figures = {"die": int(die) if die else None, "value": int(sign + (value or "0")), "when": when}
            found.append(ExtraDamage.model_validate(figures))
        if self.bonus:
            found.append(RollBonus(value=self.bonus, applies=self.applies, when=when))
        return found


class SpellAccess(Unconditional):
    """Changes which spells can be prepared, or at what level."""


class SpellList(SpellAccess):
    """Gives a class's cantrips. Its other spells come too if `granted`, and otherwise are learnt one by one."""

    effect: Literal["spell_list"] = "spell_list"
    of: Key
    granted: bool = False


class ExtraSpell(Unconditional):
    """Lets the player pick one more spell to know, from the list `of` one class or else from any."""

    effect: Literal["extra_spell"] = "extra_spell"
    of: Key | None = None


class FreeSpell(SpellAccess):
    """Gives one spell, which is always prepared, like a cantrip."""

    effect: Literal["free_spell"] = "free_spell"
    spell: Key


class CheaperSpell(SpellAccess):
    """Lets the player pick a spell that is prepared as if it were a level lower."""

    effect: Literal["cheaper_spell"] = "cheaper_spell"


class IgnoreUpkeep(Unconditional):
    """Ignores the −1 to casting of that many spells that are kept up."""

    effect: Literal["ignore_upkeep"] = "ignore_upkeep"
    value: Amount = 1


class Empower(Unconditional):
    """Lets the caster take a 7–9's price on a 10+, to double the spell's targets or its effect.

    With `maximizes`, the effect is maximized and not doubled. From a total of `free_from` it has no price.
    """

    effect: Literal["empowering"] = "empowering"
    maximizes: bool = False
    free_from: Amount | None = None


class SpellPower(Unconditional):
    """Adds the character's level to the damage or healing of a spell that is cast with that modifier."""

    effect: Literal["spell_power"] = "spell_power"
    modifier: Key


class Multiclass(Unconditional):
    """Lets the player pick a move of one of those `classes`, or else of any other, on gaining this one."""

    effect: Literal["multiclass"] = "multiclass"
    classes: tuple[Key, ...] = Field((), max_length=MOST_CHOICES)
    levels_lower: int = Field(0, ge=0, le=9)


class GainMoves(Unconditional):
    """Gives the character those moves too, on gaining this one."""

    effect: Literal["gain_moves"] = "gain_moves"
    moves: tuple[Key, ...] = Field(max_length=MOST_CHOICES)


class MoreTraits(Unconditional):
    """Lets the player pick one more trait from one of creation's lists, on gaining the move."""

    effect: Literal["more_traits"] = "more_traits"
    group: Key


class BetterCompanion(Unconditional):
    """Raises the animal companion's figures, on gaining the move."""

    effect: Literal["better_companion"] = "better_companion"
    ferocity: Amount = 0
    instinct: Amount = 0
