"""The rule tables of `data/dungeon_world`. Those that only the GM uses are read when first needed."""

from functools import cache

from bot.core.content import Key, Model, Wording, rule_table
from bot.core.ui import Words
from bot.systems.dungeon_world.content.options import ModifierEntry
from bot.systems.dungeon_world.content.terms import GAME, FollowerClass, Height, Settlement, Tier


class UsualMoves(Model):
    """Names the moves that get a button of their own, and the usual moves for casting and preparing spells."""

    sheet_buttons: list[str]
    fight_buttons: list[str]
    casting: str
    preparing: str


class Detail(Model):
    """A name or a choice that some moves ask for."""

    name: Wording
    example: Wording = Words()  # for one that is typed
    moves: list[str] = []
    options: list[str] = []


class FollowerRule(Model):
    """The PG of one kind of follower, the class whose moves it learns, and the matching subclass."""

    hp: int
    trains_as: str
    subclass: str


class FirstAidRule(Model):
    """The dice and figures of Primeros Auxilios."""

    die: int
    minutes: int
    benefits: dict[Tier, int]
    faint_die: int
    wound_heals_percent: int


class Tables(Model):
    """All the rule tables that are read at start-up."""

    scores: list[int]
    races: list[str]
    alignments: list[str]
    named_classes: dict[str, Wording]
    details: dict[str, Detail]
    detail_names: dict[str, Wording]
    weapon_kinds: dict[str, list[str]]
    usual_moves: UsualMoves
    priest_pain: ModifierEntry
    cover: int
    first_aid: FirstAidRule
    falls: dict[Height, int]
    followers: dict[FollowerClass, FollowerRule]
    hireling_points: dict[Settlement, tuple[int, int]]


TABLES = Tables.model_validate(
    {
        key: part
        for name in ("classes", "details", "house", "usual_moves")
        for key, part in rule_table(GAME, name).items()
        if key != "other_class"  # an entry, which content/classes.py reads
    }
)


class DangerType(Model):
    """One type of danger, with its usual impulse."""

    name: Wording
    impulse: Wording


class DangerKind(Model):
    """A family of dangers, with its types and the GM moves that they share."""

    name: Wording
    moves: list[Wording]
    types: dict[Key, DangerType]


class GmLists(Model):
    """The lists on the GM's screen."""

    npc_tables: list[Key]
    agenda: list[Wording]
    principles: list[Wording]
    moves: list[Wording]
    dungeon_moves: list[Wording]
    dooms: dict[Key, Wording]
    dangers: dict[Key, DangerKind]

    @property
    def danger_types(self) -> dict[str, DangerType]:
        return {key: each for kind in self.dangers.values() for key, each in kind.types.items()}


class TreasureRow(Model):
    """One row of the treasure table. Its dice fill the gaps in its text, and `again` rolls on the table again."""

    text: Wording
    dice: list[str] = []
    again: bool = False


class Treasure(Model):
    """The treasure table, and what some of a monster's tags add to it."""

    rows: list[TreasureRow]
    extras: dict[Key, Wording]


class Feature(Model):
    """One answer to a question, and what it adds to the monster."""

    label: Wording
    die: int = 0
    steps: int = 0  # sizes that the die grows by
    edge: int = 0  # 1 for the better of two dice, and -1 for the worse
    damage: int = 0
    hp: int = 0
    armor: int = 0
    piercing: int = 0
    tags: list[Key] = []
    ranges: list[Key] = []
    damage_tags: list[Key] = []
    group: str = ""  # of the answers of one group, only the last counts
    write: Wording = Words()  # what it leaves the GM to write


class BuilderQuestion(Model):
    """One of the book's questions for building a monster."""

    key: Key
    label: Wording
    many: bool = False
    answers: list[Feature]


@cache
def gm_lists() -> GmLists:
    return GmLists.model_validate(rule_table(GAME, "gm"))


@cache
def treasure_table() -> Treasure:
    return Treasure.model_validate(rule_table(GAME, "treasure"))


@cache
def builder_questions() -> list[BuilderQuestion]:
    return [BuilderQuestion.model_validate(each) for each in rule_table(GAME, "monster_builder")["questions"]]
