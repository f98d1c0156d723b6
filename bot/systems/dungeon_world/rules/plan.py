"""A move with every figure fixed, before and after its dice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product

from pydantic import Field

from bot.core.content import Model
from bot.core.ui import Bilingual, T, Text, write
from bot.systems.dungeon_world.content.catalogue import MOVES, unless_shipped
from bot.systems.dungeon_world.content.effects import TWO_D6, Adjustable
from bot.systems.dungeon_world.content.entries import SIDES, MoveEntry
from bot.systems.dungeon_world.content.terms import TIERS, Stat, Tier, tier_of
from bot.systems.dungeon_world.model.magic import SpellRef
from bot.systems.dungeon_world.model.modifiers import Quarry
from bot.systems.dungeon_world.model.moves import CustomMove

SUPERB = 12


def as_entry(custom: CustomMove, casting: MoveEntry | None) -> MoveEntry:
    """Returns the move that a written one rolls as. A spell takes the 7–9 of the move that casts it."""
    entry = custom.entry
    if casting is None:
        return entry
    weak = casting.weak.model_copy(update={"hold": entry.weak.hold})
    return entry.model_copy(update={"casts": True, "weak": weak, "options": entry.options + casting.options})


class Term(Model):
    """One named bonus or penalty on a roll."""

    label: Bilingual
    value: int
    key: str = ""


class Costs(Model):
    """What a roll spends, whatever its dice show."""

    modifiers: list[int] = Field(default_factory=list)
    item: int | None = None  # the item that loses a use
    more_uses: list[int] = Field(default_factory=list)  # an item's id for each further use
    dropped: str = ""  # an item's id, or "coins"
    coins: int = 0
    preparation: bool = False

    def use(self, item: int) -> None:
        if self.item is None:
            self.item = item
        else:
            self.more_uses.append(item)


class AimedSpell(SpellRef):
    """A listed spell, with the targets that it is cast on."""

    targets: list[str] = Field(default_factory=list)
    fight: str = ""  # the id of the fight that its targets are in


class MovePlan(Adjustable):
    """A move with everything settled but its dice. It says what any faces would mean, and changes nothing."""

    move: str | None  # a listed move; for a spell, the one that casts it
    own_entry: MoveEntry | None = None  # a copy of that move, if it is not shipped
    custom: CustomMove | None = None
    spell: AimedSpell | None = None
    stat: Stat | None = None
    variant: str | None = None
    terms: list[Term] = Field(default_factory=list)
    advantage: int = 0  # 1 or −1: a third die is rolled, and the best or the worst two count
    extra_dice: list[int] = Field(default_factory=list)  # the sides of each, negative if it is subtracted
    capped: bool = False  # no better than 7–9
    spare_miss: bool = False  # the better of two rolls is kept, so a miss on this one brings no XP and no GM move
    declared: list[str] = Field(default_factory=list)  # the options chosen before the roll
    doubled: str | None = None  # the declared option that counts double
    extra_targets: int = 0
    hurled: bool = False  # its weapon is thrown, though it is not made for that
    shape: str = ""  # the name of the animal shape taken
    adept: str = ""  # the Adepto who assists the spell
    weapon: int | None = None
    foe: int | None = None
    more_foes: list[int] = Field(default_factory=list)  # the other monsters that the attack names
    against: list[Quarry] = Field(default_factory=list)  # the monster attacked, if it is known
    in_fight: bool = False
    target: str = ""  # the patient, or whoever is aided or benefits
    target_name: str = ""
    injury: int = 0
    amends: str | None = None  # the open roll that is aided
    costs: Costs = Field(default_factory=Costs)

    @classmethod
    def of(cls, move: MoveEntry | None, custom: CustomMove | None = None) -> "MovePlan":
        if move is None:
            return cls(move=None, custom=custom)
        return cls(move=move.key, own_entry=unless_shipped(move, MOVES), custom=custom)

    @cached_property
    def entry(self) -> MoveEntry | None:
        """Returns the listed move. One that has left the catalogue keeps its name and does nothing."""
        if self.move is None:
            return None
        found = self.own_entry or MOVES.get(self.move)
        return found or MoveEntry.model_validate({"key": self.move, "name": MOVES.label(self.move)})

    @cached_property
    def rule(self) -> MoveEntry:
        """Returns the entry that the roll follows, whether the move is listed or written by hand."""
        if self.custom:
            return as_entry(self.custom, self.entry)
        assert self.entry is not None
        return self.entry

    @property
    def key(self) -> str:
        """Returns the key under which the move's hold is kept, and by which modifiers name it."""
        if self.custom:
            return self.custom.name
        return self.move or ""

    def add(self, label: Text, value: int, key: str = "") -> None:
        self.terms.append(Term(label=write(label), value=value, key=key))

    @property
    def spell_level(self) -> int | None:
        if self.spell:
            return self.spell.entry.level
        return self.custom.spell_level if self.custom else None

    def name(self) -> Text:
        if self.spell:
            return self.spell.entry.label
        if self.custom:
            return self.custom.name
        if self.rule.adds == "bond" and self.variant in SIDES:
            return T(f"dw-side.{self.variant}")
        return self.rule.label

    @property
    def pool(self) -> tuple[int, ...]:
        """Returns the sides of the move's own dice, with a third die for advantage or disadvantage."""
        return (*self.dice, TWO_D6[0]) if self.advantage else tuple(self.dice)

    def sides(self) -> tuple[int, ...]:
        return (*self.pool, *map(abs, self.extra_dice))

    def dropped(self, faces: Sequence[int]) -> int | None:
        """Returns the place of the die that advantage or disadvantage discards, if any."""
        if not self.advantage:
            return None
        own = list(faces[: len(self.pool)])
        return own.index(_worst(own, self.advantage))

    def extras(self, faces: Sequence[int]) -> list[tuple[int, int]]:
        """Returns the signed sides and the face of each extra die."""
        return list(zip(self.extra_dice, faces[len(self.pool) :], strict=False))

    @property
    def bonus(self) -> int:
        return sum(term.value for term in self.terms)

    def total(self, faces: Sequence[int]) -> int:
        extra = sum(face if sides > 0 else -face for sides, face in self.extras(faces))
        return _kept_sum(faces[: len(self.pool)], self.advantage) + extra + self.bonus

    def tier(self, faces: Sequence[int]) -> Tier:
        return self._tier(self.total(faces))

    def _tier(self, total: int) -> Tier:
        tier = self.forced or tier_of(total)
        if self.capped and tier == "strong":
            return "weak"
        if self.no_miss and tier == "miss" and not self.forced:
            return "weak"
        return tier

    def is_superb(self, faces: Sequence[int]) -> bool:
        return self.tier(faces) == "strong" and not self.forced and self.total(faces) >= SUPERB

    def picks_freely(self, faces: Sequence[int]) -> bool:
        """Whether a 12+ frees the player from the move's list of options."""
        return self.stat is not None and self.stat == self.superb_free_with and self.is_superb(faces)

    def hold(self, faces: Sequence[int]) -> int:
        """Returns the hold that those faces give."""
        if self.superb_no_hold and self.is_superb(faces):
            return 0
        printed = self.rule.result(self.tier(faces)).hold
        if printed:
            return printed + self.extra_hold + self.sure_hold
        return self.sure_hold

    def chances(self) -> dict[Tier, Fraction]:
        bonus = self.bonus
        sums = _sums(self.pool, self.advantage, tuple(self.extra_dice))
        ways = dict.fromkeys(TIERS, 0)
        for rolled, count in sums.items():
            ways[self._tier(rolled + bonus)] += count
        return {tier: Fraction(count, sums.total()) for tier, count in ways.items()}


def _worst(faces: Sequence[int], advantage: int) -> int:
    return min(faces) if advantage > 0 else max(faces)


def _kept_sum(faces: Sequence[int], advantage: int) -> int:
    if advantage and faces:
        return sum(faces) - _worst(faces, advantage)
    return sum(faces)


@lru_cache(maxsize=256)
def _sums(pool: tuple[int, ...], advantage: int, extra_dice: tuple[int, ...]) -> Counter[int]:
    """Counts the ways in which the dice can make each sum."""
    rolls = product(*(range(1, sides + 1) for sides in pool))
    sums = Counter(_kept_sum(faces, advantage) for faces in rolls)
    for sides in extra_dice:
        faces = range(1, sides + 1) if sides > 0 else range(sides, 0)
        before, sums = sums, Counter()
        for (total, ways), face in product(before.items(), faces):
            sums[total + face] += ways
    return sums
