"""A Dungeon World character, and what must always hold for one."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.core.content import Name
from bot.core.state import Sheet
from bot.core.ui import InvalidField, T, refuse, require_known, require_unique
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.tables import MOVES, TABLES, TRAITS
from bot.systems.dungeon_world.content.terms import STATS, FollowerClass, Stat, modifier_of
from bot.systems.dungeon_world.model.body import TOP_LEVEL, Body
from bot.systems.dungeon_world.model.bonds import Bond, Someone
from bot.systems.dungeon_world.model.figures import FIGURE, Amount, Bonus, Id, next_id
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.moves import Companion, CustomMove, Quest

TOP_SCORE = 18
MOST_XP = 999
MOST_BONDS = 20
MOST_FOLLOWERS = 8
MOST_OWN_MODIFIERS = 20  # beside those that the rules give, of which there is one of each at most
MOST_POOLS = 20
MOST_ATTEMPTS = 30
COINS_PER_WEIGHT = 100
DICE = (4, 6, 8, 10, 12)

Score = Annotated[int, Field(ge=1, le=TOP_SCORE)]


class Attempt(Someone):
    """Primeros Auxilios, tried on someone's injury. For a follower, `sheet` is the one that keeps them."""

    injury: Id


class Character(Body, Sheet):
    KIND = "dungeon_world.sheet"
    GAME = terms.GAME

    # Each of these three is an id of the game's, or the table's own words.
    character_class: Name
    race: Name
    alignment: Name
    level: int = Field(1, ge=1, le=TOP_LEVEL)
    xp: int = Field(0, ge=0, le=MOST_XP)
    scores: dict[Stat, Score] = Field(min_length=len(STATS))
    debilities: list[Stat] = []
    damage_die: Literal[4, 6, 8, 10, 12]
    damage_bonus: Bonus = 0
    base_load: Amount
    luck: Bonus = 0  # what the GM has granted; items add their own
    traits: list[str] = []  # chosen at creation
    learned: list[str] = []  # listed moves beyond those of the class
    companion: Companion | None = None
    quest: Quest | None = None
    bonds: list[Bond] = Field([], max_length=MOST_BONDS)
    followers: list[Follower] = Field([], max_length=MOST_FOLLOWERS)

    modifiers: list[Modifier] = Field([], max_length=MOST_OWN_MODIFIERS + len(TABLES.boosts))
    hold: dict[Name, Annotated[int, Field(ge=1, le=FIGURE)]] = Field({}, max_length=MOST_POOLS)  # by move
    cover: Amount = 0
    wielding: list[Id] = Field([], max_length=2)  # the weapons that the player prefers, latest first
    attempts: list[Attempt] = Field([], max_length=MOST_ATTEMPTS)
    rest_days: Amount = 0  # of Recuperarse, towards losing a debility

    @model_validator(mode="after")
    def _legal(self) -> Self:
        for trait in self.traits:
            require_known("traits", trait, TRAITS)
        for move in self.learned:
            require_known("learned", move, MOVES)
        for field in ("traits", "learned", "debilities"):
            require_unique(field, getattr(self, field))
        require_unique("followers.id", [each.id for each in self.followers])
        require_unique("modifiers.id", [each.id for each in self.modifiers])
        require_unique("modifiers.key", [each.key for each in self.modifiers if each.key])
        if sum(each.key is None for each in self.modifiers) > MOST_OWN_MODIFIERS:
            raise InvalidField("modifiers", T("invalid-too-long", max_length=MOST_OWN_MODIFIERS))
        # The order of a file's keys means nothing.
        self.scores, self.hold = {stat: self.scores[stat] for stat in STATS}, dict(sorted(self.hold.items()))
        return self

    @property
    def max_hp(self) -> int:
        return self.base_hp + self.scores["con"]

    def modifier(self, stat: Stat) -> int:
        return modifier_of(self.scores[stat])

    def set_score(self, stat: Stat, score: int) -> None:
        """Constitución moves the current PG with the maximum, though never to 0 and never back from it."""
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
        return sum(item.weight * item.quantity for item in self.items) + self.coins // COINS_PER_WEIGHT

    @property
    def class_moves(self) -> list[str]:
        rule = TABLES.classes.get(self.character_class, TABLES.custom)
        racial = f"{self.character_class}_{self.race}"
        own = [racial] if racial in MOVES and MOVES[racial].group == "race" else []
        chosen = [trait.removeprefix("move-") for trait in self.traits if trait.startswith("move-")]
        learned = [key for key in self.learned if MOVES[key].group in ("class", "race")]  # everyone has the rest
        return list(dict.fromkeys([*own, *rule.moves, *chosen, *learned]))

    def has(self, *moves: str) -> bool:
        return not set(moves).isdisjoint(self.class_moves)

    @property
    def eats(self) -> bool:
        blessed = self.quest is not None and "sustenance" in self.quest.boons
        return self.state != "dead" and not blessed and not self.has("by_nature_sustained")

    @property
    def casting(self) -> str | None:
        return next((key for key in self.class_moves if MOVES[key].casts), None)

    @property
    def spells(self) -> list[CustomMove]:
        return [move for move in self.moves if move.spell_level is not None]

    def armor(self, *, magical_only: bool = False) -> int:
        bare = not magical_only and not self.worn and self.weight < self.load and self.has("unencumbered")
        return super().armor(magical_only=magical_only) + bare

    def weapon(self, how: str) -> Item | None:
        """The one that the player last took up, or else the best; a bow with nothing to shoot comes last."""

        def merit(item: Item) -> tuple[int, ...]:
            ready = how == "melee" or item.has("thrown") or self.carrying("ammo") is not None
            chosen = self.wielding[::-1].index(item.id) if item.id in self.wielding else -1
            aim = self.modifier("dex" if how == "ranged" or item.has("precise") else "str")
            return ready, chosen, aim, item.damage, item.piercing, not item.has("thrown"), not item.has("hand")

        return max((item for item in self.items if item.attacks(how)), key=merit, default=None)

    def bonds_with(self, other: Sheet) -> int:
        return sum(bond.is_with(other) for bond in self.bonds)

    def helpers(self, kind: FollowerClass) -> list[Follower]:
        """Followers of that class who can act now."""
        able = (each for each in self.followers if each.state == "up" and not each.unconscious and each.rank)
        return [each for each in able if each.follower_class == kind]

    def boost(self, key: str) -> Modifier | None:
        return next((each for each in self.modifiers if each.key == key), None)

    def add_modifier(self, modifier: Modifier) -> Modifier:
        modifier.id = next_id(self.modifiers)
        self.modifiers.append(modifier)
        return modifier

    def set_hold(self, pool: str, points: int) -> None:
        if points <= 0:
            self.hold.pop(pool, None)
        elif pool in self.hold or len(self.hold) < MOST_POOLS:
            self.hold[pool] = min(points, FIGURE)
        else:
            raise refuse("dw-too-many-pools", most=MOST_POOLS)

    def require_alive(self) -> None:
        if self.state == "dead":
            raise refuse("dw-is-dead", name=self.name)

    def require_able(self) -> None:
        self.require_alive()
        if self.state == "dying":
            raise refuse("dw-last-breath-first", name=self.name)
        if self.unconscious:
            raise refuse("dw-is-unconscious", name=self.name)
