"""The GM's lists, the treasure table and the questions for building a monster. Each is read when first needed."""

from functools import cache

from bot.core.content import Key, Model, Wording, rule_table
from bot.core.ui import Words
from bot.systems.dungeon_world.content.terms import GAME


class DangerType(Model):
    name: Wording
    impulse: Wording


class DangerKind(Model):
    name: Wording
    moves: list[Wording]
    types: dict[Key, DangerType]


class GmLists(Model):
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
    text: Wording
    dice: list[str] = []
    again: bool = False


class Treasure(Model):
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
