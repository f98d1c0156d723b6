"""The rule tables of `data/dungeon_world`."""

from typing import Any, Literal

from bot.core.content import Model, rule_table
from bot.systems.dungeon_world.content.terms import GAME, FollowerClass, Height, Stat, State, Tier


class Result(Model):
    """One outcome of a move. All but `options` happens at once, and is taken back if the roll is amended."""

    hold: int = 0
    boost: str | None = None
    cover: int = 0  # points of Cobertura lost
    state: State | None = None  # only for a `bare` move, which is never amended
    picks: int = 0
    options: list[str] = []


class Move(Model):
    group: Literal["basic", "shortcut", "house", "special", "class", "race"] = "class"
    stats: list[Stat] = []
    adds: Literal["bond", "cover", "luck", "loyalty", "coins", "nothing"] | None = None  # in place of a stat
    attack: Literal["melee", "ranged"] | None = None
    casts: bool = False
    variants: list[str] = []  # one is declared before the roll
    bare: bool = False  # not the character's doing: no general modifier and no aid
    xp: bool = True
    strong: Result = Result()
    weak: Result = Result()
    miss: Result = Result()
    spend: list[str] = []  # the options that its hold buys
    boosts: list[str] = []  # modifiers that come from having the move
    allows: dict[str, Stat] = {}  # another stat for another move

    @property
    def rolls(self) -> bool:
        return bool(self.stats or self.adds)

    def result(self, tier: Tier) -> Result:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier]


class OptionRule(Model):
    damage: bool = False
    extra: str = ""  # dice added to that damage
    level_damage: bool = False
    sunders: bool = False
    ammo: bool = False
    cover: int = 0
    state: State | None = None
    forgets: bool = False
    to: Literal["self", "other", "anyone", "party"] = "self"
    boost: str | None = None
    heal: str = ""
    transfers: bool = False  # the healer takes what is healed
    cures: bool = False  # a debility, in place of the healing
    uses: int = 1  # of the item that does it


class BoostRule(Model):
    value: int = 0
    die: int = 0
    ongoing: bool = False
    conditional: bool = False
    applies: list[str] = []


class ItemRule(Model):
    price: int = 0
    use: str | None = None
    weight: int = 0
    uses: int = 0
    armor: int = 0
    extra_armor: int = 0
    damage: int = 0
    piercing: int = 0
    luck: int = 0
    tags: list[str] = []


class Group(Model):
    """A choice made at creation."""

    id: str
    picks: int | Literal["ferocity", "cunning", "instinct"] = 1
    options: list[str]


class ClassRule(Model):
    hp: int
    die: int
    load: int
    races: list[str]
    alignments: list[str]
    suggested: list[Stat]
    moves: list[str] = []
    bonds: int = 0
    carries: str
    traits: list[Group] = []
    gear: list[Group] = []


class FollowerRule(Model):
    hp: int
    trains_as: str
    subclass: str


class FirstAidRule(Model):
    die: int
    minutes: int
    benefits: dict[Tier, int]
    faint_die: int
    wound_heals_percent: int


class Tables(Model):
    moves: dict[str, Move]
    options: dict[str, OptionRule]
    boosts: dict[str, BoostRule]
    items: dict[str, ItemRule]
    starting: dict[str, dict[str, dict[str, Any]]]
    scores: list[int]
    races: list[str]
    alignments: list[str]
    classes: dict[str, ClassRule]
    custom: ClassRule
    companions: dict[str, dict[str, int]]
    enhancements: dict[str, ItemRule]
    cover: int
    thief_cover: int
    first_aid: FirstAidRule
    falls: dict[Height, int]
    followers: dict[FollowerClass, FollowerRule]

    def option(self, key: str) -> OptionRule:
        return self.options.get(key) or OptionRule()

    def benefits_another(self, move: Move) -> bool:
        """Whatever is picked goes to someone else, who can therefore be named with the move."""
        return {self.option(key).to for key in move.strong.options} == {"other"}


TABLES = Tables.model_validate(
    {key: part for name in ("moves", "equipment", "classes", "house") for key, part in rule_table(GAME, name).items()}
)
MOVES = TABLES.moves
TRAITS = [f"{g.id}-{option}" for rule in TABLES.classes.values() for g in rule.traits for option in g.options]
BONDS = [f"{key}-{n}" for key, rule in TABLES.classes.items() for n in range(1, rule.bonds + 1)]
