"""A Dungeon World character, and what must always hold for one."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, PlainSerializer, model_validator

from bot.core import limits
from bot.core.content import Catalogue, Entry, Key, Name, as_in_a_pack, written
from bot.core.state import Counter, Sheet
from bot.core.ui import InvalidField, T, Text, refuse, require_unique, spellings
from bot.systems.dungeon_world.content import labels, terms
from bot.systems.dungeon_world.content.catalogue import CLASSES, unless_followed
from bot.systems.dungeon_world.content.classes import OTHER_CLASS, ClassEntry, Companion, DeclaredCounter
from bot.systems.dungeon_world.content.effects import Armor, NoRations, Passive, Rule, RuleName, SheetState, SpellAccess
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.formulas import Addition
from bot.systems.dungeon_world.content.options import Event
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.terms import (
    FIGURE,
    MOST_TAGS,
    STATS,
    Amount,
    Bonus,
    FollowerClass,
    Id,
    ListedKey,
    Stat,
    modifier_of,
    next_id,
)
from bot.systems.dungeon_world.content.triggers import Trigger
from bot.systems.dungeon_world.model.body import MOST_MOVES, TOP_LEVEL, MemberBody
from bot.systems.dungeon_world.model.bonds import Bond, CopiedName
from bot.systems.dungeon_world.model.follower import Follower, Helper
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.magic import GIFT, AvailableSpell, Known, Magic
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.moves import (
    AnimalShape,
    Borrowing,
    CustomMove,
    Held,
    Quest,
    Repertoire,
    held_from,
    repertoire_of,
)
from bot.words import fold

TOP_SCORE = 18
MOST_XP = 999
MOST_BONDS = 20
MOST_FOLLOWERS = 8
MOST_OWN_MODIFIERS = 20  # beside those that the rules give, of which there is one of each at most
MOST_GIVEN_MODIFIERS = 40
MOST_LEARNED = 300
MOST_TRAITS = 200
MOST_SHAPES = 20
MOST_COMPENDIA = 10
MOST_POOLS = 20
MOST_ATTEMPTS = 30
COINS_PER_WEIGHT = 100
DICE = (4, 6, 8, 10, 12)

E = TypeVar("E", bound=Entry)
P = TypeVar("P", bound=Passive)
CarriedClass = Annotated[ClassEntry, as_in_a_pack(ClassEntry), PlainSerializer(written)]
Score = Annotated[int, Field(ge=1, le=TOP_SCORE)]


class Attempt(CopiedName):
    """Records that Primeros Auxilios was tried on an injury. For a follower, `sheet` is the one that keeps them."""

    injury: Id


class Character(MemberBody, Sheet):
    """A player's character, with the followers that they keep."""

    KIND = "dungeon_world.sheet"
    GAME = terms.GAME

    # Each of these three is an id of the game's, or the table's own words.
    character_class: Name
    race: Name | Literal[""]  # or background; a class may have neither
    alignment: Name | Literal[""]  # or drive
    own_class: CarriedClass | None = None  # a copy of a library's class, as it was when the character took it
    compendia: list[Key] = Field([], max_length=MOST_COMPENDIA)  # the compendium classes that the GM has opened
    level: int = Field(1, ge=1, le=TOP_LEVEL)
    xp: int = Field(0, ge=0, le=MOST_XP)
    scores: dict[Stat, Score] = Field(min_length=len(STATS))
    debilities: list[Stat] = []
    damage_die: Literal[4, 6, 8, 10, 12]
    damage_bonus: Bonus = 0
    damage_dice: Addition = ""  # rolled with every blow, such as `+1d4`
    base_load: Amount
    luck: Bonus = 0  # what the GM has granted; items add their own
    traits: list[ListedKey] = Field([], max_length=MOST_TRAITS)  # chosen at creation
    learned: list[Key] = Field([], max_length=MOST_LEARNED)  # listed moves beyond those of the class
    borrowings: list[Borrowing] = Field([], max_length=MOST_LEARNED)
    # Advances spent on anything but a listed move. While it is None, the count is worked out from the moves.
    other_advances: int | None = Field(None, ge=-MOST_LEARNED, le=MOST_LEARNED)
    options_used: Id = 0  # counts the options taken of moves with no dice, so that each such button works once
    traits_due: list[Key] = Field([], max_length=MOST_MOVES)  # the lists from which one is still to be picked
    poisons_used: list[Key] = Field([], max_length=MOST_TRAITS)
    shapes: list[AnimalShape] = Field([], max_length=MOST_SHAPES)  # in the order taken
    shape: Name | None = None  # the one that they are in
    details: dict[Key, Name] = Field({}, max_length=MOST_TAGS)  # looks and the like: listed keys, or words
    magic: Magic = Field(default_factory=Magic)
    companion: Companion | None = None
    companion_hurt: bool = False  # it has no ferocity until it rests
    quest: Quest | None = None
    bonds: list[Bond] = Field([], max_length=MOST_BONDS)
    followers: list[Follower] = Field([], max_length=MOST_FOLLOWERS)

    modifiers: list[Modifier] = Field([], max_length=MOST_OWN_MODIFIERS + MOST_GIVEN_MODIFIERS)
    hold: dict[Name, Annotated[int, Field(ge=1, le=FIGURE)]] = Field({}, max_length=MOST_POOLS)  # by move
    cover: Amount = 0
    wielding: list[Id] = Field([], max_length=2)  # the weapons that the player prefers, latest first
    attempts: list[Attempt] = Field([], max_length=MOST_ATTEMPTS)
    rest_days: Amount = 0  # days of Recuperarse that count towards losing a debility

    @model_validator(mode="after")
    def _legal(self) -> Self:
        require_unique("traits", self.traits)
        require_unique("learned", self.learned)
        require_unique("debilities", self.debilities)
        require_unique("followers.id", [each.id for each in self.followers])
        require_unique("modifiers.id", [each.id for each in self.modifiers])
        require_unique("modifiers.key", [each.key for each in self.modifiers if each.key])
        if sum(each.key is None for each in self.modifiers) > MOST_OWN_MODIFIERS:
            raise InvalidField("modifiers", T("invalid-too-long", max_length=MOST_OWN_MODIFIERS))
        # The order of a file's keys means nothing.
        self.scores = {stat: self.scores[stat] for stat in STATS}
        self.hold = dict(sorted(self.hold.items()))
        self.details = dict(sorted(self.details.items()))
        return self

    def require_within_play(self) -> None:
        super().require_within_play()
        if sum(bool(spell.spell_level) for spell in self.spells) > limits.MENU:
            raise InvalidField("moves", T("dw-invalid-spells", most=limits.MENU))
        if self.quest:
            require_unique("quest.boons", self.quest.boons)
            require_unique("quest.vows", self.quest.vows)

    @property
    def max_hp(self) -> int:
        return self.base_hp + self.scores["con"]

    def modifier(self, stat: Stat) -> int:
        return modifier_of(self.scores[stat])

    def set_score(self, stat: Stat, score: int) -> None:
        """Sets a score. Constitución moves the current PG too, though never down to 0 nor up from it."""
        if stat == "con" and self.hp:
            self.hp = max(1, self.hp + score - self.scores["con"])
        self.scores[stat] = score

    @property
    def level_cost(self) -> int:
        return self.level + 7

    @property
    def load(self) -> int:
        return self.base_load + self.modifier("str")

    @property
    def weight(self) -> int:
        return sum(item.weight * item.at_hand for item in self.items) + self.coins // COINS_PER_WEIGHT

    @property
    def rule(self) -> ClassEntry:
        """Returns the character's class. One that is only a name has the lists of "Otra clase"."""
        return self.own_class or self.catalogue(ClassEntry).get(self.character_class) or OTHER_CLASS

    @property
    def class_name(self) -> Text:
        return self.own_class.label if self.own_class else labels.character_class(self.character_class, self.catalogue)

    def with_copies(self, kind: type[E]) -> Catalogue[E]:
        """Returns the entries of that kind that the character was shown, under the moves that the sheet carries."""
        return self.catalogue(kind).under(self.own_entries) if self.own_entries else self.catalogue(kind)

    def adopt(self, rule: ClassEntry) -> None:
        """Takes a class with its counters, and copies whatever of it could not be played once the library lost it."""
        self.character_class, self.own_class = rule.key, None if rule.key in CLASSES else rule
        for move in map(self.catalogue(MoveEntry).get, rule.moves_for(self.race, self.traits)):
            if move:
                self.keep_copy(move)
        self.gain_counters(rule.counters)

    def gain_counters(self, declared: Iterable[DeclaredCounter]) -> None:
        for each in declared:
            name, english = each.name.in_language("es"), each.name.in_language("en")
            if not (self.counter(name) or self.counter(english)):
                self.add_counter(Counter(name=name, english=english, value=each.start, most=each.max))

    @property
    def repertoire(self) -> Repertoire:
        """Returns the character's listed moves. Always look them up here, since the sheet may carry its own."""
        return self.catalogue(MoveEntry).derived(
            repertoire_of,
            f"{self.character_class}_{self.race}",
            (*self.rule.moves_for(self.race, self.traits), *self.learned, *self.item_moves),
            tuple(self.own_entries),
        )

    @property
    def item_moves(self) -> dict[str, Item]:
        """Maps the key of each move that a carried item gives to that item."""
        return {entry.move: item for item in self.items if (entry := item.entry) and entry.move}

    def suits(self, item: Item) -> bool:
        return item.entry is None or item.entry.requires in (None, self.race, self.character_class)

    def learn(self, move: MoveEntry) -> None:
        learned = list(dict.fromkeys([*self.learned, move.key]))
        if len(learned) > MOST_LEARNED:
            raise refuse("dw-write.full", most=MOST_LEARNED)
        self.keep_copy(move)
        self.learned = learned

    def learn_spell(self, entry: SpellEntry, source: str = GIFT) -> None:
        copy = unless_followed(entry, self.catalogue(SpellEntry))
        self.magic.learn(Known(key=entry.key, own_entry=copy, source=source))

    def unlearn(self, key: str) -> None:
        """Removes a move and those that came with it. If another move brought it, that pick is open again."""
        self.learned.remove(key)
        self.own_entries = [each for each in self.own_entries if each.key != key]
        going = []
        for borrowing in self.borrowings:
            if borrowing.via == key or key in borrowing.moves:
                going += borrowing.moves
                borrowing.moves = []
        self.borrowings = [each for each in self.borrowings if each.via != key]
        for each in going:
            if each in self.learned:
                self.unlearn(each)

    def casting_level(self, key: str) -> int:
        """Returns the level that a move works at. One of another class counts levels from when it was gained."""
        for borrowing in self.borrowings:
            if key in borrowing.moves:
                return max(1, self.level - borrowing.level + 1)
        return self.level

    def _is(self, state: SheetState | None) -> bool:
        """Whether the character is in that state. With no state, the answer is yes."""
        match state:
            case "on_quest":
                return self.quest is not None
            case "unarmored":
                return not self.worn
            case "near_death":
                return self.hp < max(1, self.modifier("con"))
        return True

    def effects(self, kind: type[P]) -> list[Held[P]]:
        """Lists the effects of that kind from moves, and then from items. A second item of a kind adds nothing."""
        found = {held.key: held for held in self.repertoire.effects(kind)}
        for move in self.moves:
            if move.common_effects():
                found |= {held.key: held for held in held_from(move.entry, kind, move.name)}
        for item in self.items:
            entry = item.entry
            if entry and entry.effects and not item.stowed:
                for held in held_from(entry, kind, item.label, item.id):
                    found.setdefault(held.key, held)
        return [held for held in found.values() if self._is(held.effect.needs)]

    def following(self, name: RuleName) -> list[Held[Rule]]:
        """Lists the effects by which the character has that rule. It is empty, and so false, if they lack it."""
        return [held for held in self.effects(Rule) if held.effect.name == name]

    def triggers(self, event: Event) -> list[Held[Trigger]]:
        return [held for held in self.effects(Trigger) if held.effect.on == event]

    @property
    def eats(self) -> bool:
        blessed = self.quest is not None and "sustenance" in self.quest.boons
        spared = any(not held.effect.when for held in self.effects(NoRations))
        return self.state != "dead" and not blessed and not spared

    def armor_effects(self) -> list[Held[Armor]]:
        """Lists the armour effects whose terms the sheet meets. Some may still have a condition to ask about."""
        unburdened = not self.worn and self.weight < self.load
        found = [held for held in self.effects(Armor) if unburdened or not held.effect.unburdened]
        return [held for held in found if not held.effect.spell_prepared or self._has_spell_prepared()]

    @property
    def spells(self) -> list[CustomMove]:
        """Lists the character's spells that were written by hand."""
        return [move for move in self.moves if move.spell_level is not None]

    @property
    def caster_level(self) -> int:
        casting = self.repertoire.casting
        return self.casting_level(casting.key) if casting else self.level

    @property
    def listed_spells(self) -> list[AvailableSpell]:
        """Lists the catalogue's spells that the character has. One written by hand hides its namesake."""
        access = self.effects(SpellAccess)
        if not access and not self.magic.known:
            return []
        written = {fold(spell.name) for spell in self.spells}
        found = self.magic.spells(self.catalogue(SpellEntry), access, self.caster_level)
        return [spell for spell in found if written.isdisjoint(spellings(spell.entry.label))]

    @property
    def known_spells(self) -> list[SpellEntry]:
        return [each.entry_in(self.catalogue(SpellEntry)) for each in self.magic.known]

    def _has_spell_prepared(self) -> bool:
        """Whether any spell other than a cantrip is prepared."""
        listed = [spell.prepared for spell in self.listed_spells if spell.cost]
        return any(listed + [spell.prepared for spell in self.spells if spell.spell_level])

    def armor(self, *, magical_only: bool = False) -> int:
        total = super().armor(magical_only=magical_only)
        effects = [held.effect for held in self.armor_effects() if not held.effect.when]
        total += sum(effect.value for effect in effects if effect.spell_prepared or not magical_only)
        if not magical_only:
            total += sum(each.value for each in self.armor_modifiers)
        return max(0, total)

    def end_modifiers(self, event: str) -> list[Modifier]:
        """Takes off the modifiers that last until that event, and returns them."""
        ended = [each for each in self.modifiers if each.lasts_until(event)]
        self.modifiers = [each for each in self.modifiers if each not in ended]
        return ended

    def weapon(self, how: str) -> Item | None:
        """Returns the weapon last taken up for that kind of attack, or else the best. An empty bow comes last."""

        def merit(item: Item) -> tuple[int, ...]:
            ready = how == "melee" or item.has("thrown") or self.carrying("ammo") is not None
            chosen = self.wielding[::-1].index(item.id) if item.id in self.wielding else -1
            aim = self.modifier("dex" if how == "ranged" or item.has("precise") else "str")
            return ready, chosen, aim, item.damage, item.piercing, not item.has("thrown"), not item.has("hand")

        return max((item for item in self.items if item.attacks(how)), key=merit, default=None)

    def bonds_with(self, other: Sheet) -> int:
        return sum(bond.is_with(other) for bond in self.bonds)

    def helpers(self, kind: FollowerClass) -> list[Helper]:
        """Lists the character's followers who have that skill and can act now."""
        able = [Helper(each.id, each.name, each.rank_in(kind)) for each in self.followers if each.active]
        return [each for each in able if each.rank]

    def boost(self, key: str) -> Modifier | None:
        """Returns the modifier with that key, if the character has it."""
        return next((each for each in self.modifiers if each.key == key), None)

    def add_modifier(self, modifier: Modifier) -> Modifier:
        modifier.id = next_id(self.modifiers)
        modifier.bind(self.catalogue)
        self.modifiers.append(modifier)
        return modifier

    def set_hold(self, pool: str, points: int) -> None:
        if points <= 0:
            self.hold.pop(pool, None)
        elif pool in self.hold or len(self.hold) < MOST_POOLS:
            self.hold[pool] = min(points, FIGURE)
        else:
            raise refuse("dw-too-many-pools", most=MOST_POOLS)

    def lose_hold(self, pool: str, points: int = FIGURE) -> None:
        """Takes points off a pool, or else all of it. An animal shape ends with its last point."""
        self.set_hold(pool, self.hold.get(pool, 0) - points)
        if not self.shapeshifted:
            self.leave_shape()

    @property
    def shapeshifted(self) -> bool:
        return self.repertoire.key_of("shape") in self.hold

    @property
    def current_shape(self) -> AnimalShape | None:
        return next((shape for shape in self.shapes if shape.name == self.shape), None)

    def leave_shape(self) -> None:
        self.shape = None
        self.end_modifiers("shape_ends")

    @property
    def ferocity(self) -> int:
        if self.companion is None or self.companion_hurt:
            return 0
        return self.companion.ferocity

    @property
    def armor_modifiers(self) -> list[Modifier]:
        return [each for each in self.modifiers if "armor" in each.applies and not each.conditional]

    def require_alive(self) -> None:
        if self.state == "dead":
            raise refuse("dw-is-dead", name=self.name)

    @property
    def present(self) -> bool:
        return super().present and self.state != "dead"

    def require_able(self) -> None:
        self.require_alive()
        if self.state == "dying":
            raise refuse("dw-last-breath-first", name=self.name)
        if self.unconscious:
            raise refuse("dw-is-unconscious", name=self.name)
