"""A Seguidor. It is kept in its Mentor's sheet or, with no Mentor, in that of whoever looks after it."""

from pydantic import Field

from bot.core.content import Key, Name
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import Amount, Bonus, FollowerClass
from bot.systems.dungeon_world.model.body import MOST_MOVES, TOP_LEVEL, Body
from bot.systems.dungeon_world.model.figures import Id, Prose
from bot.systems.dungeon_world.model.moves import CustomMove

MOST_ALIGNMENTS = 5


class Follower(Body):
    id: Id = 0
    follower_class: FollowerClass
    subclass: Name | None = None
    level: int = Field(1, ge=0, le=TOP_LEVEL)
    mentored: bool = False  # by the character whose sheet this is
    set_rank: Amount | None = None  # of its skill, when that is not its level
    rank_spent: Amount = 0  # by a Protector, until healed or rested
    loyalty: Bonus = 0
    personality: Prose = ""
    alignments: list[Name] = Field([], max_length=MOST_ALIGNMENTS)
    learned: list[Key] = Field([], max_length=MOST_MOVES)  # listed moves
    group_move: list[CustomMove] = Field([], max_length=1)

    @property
    def listed_moves(self) -> list[MoveEntry]:
        """Less those that another has replaced."""
        moves = [move for move in map(MOVES.get, self.learned) if move]
        replaced = [move.replaces for move in moves]
        return [move for move in moves if move.key not in replaced]

    @property
    def full_rank(self) -> int:
        return max(1, self.level) if self.set_rank is None else self.set_rank

    @property
    def rank(self) -> int:
        return max(0, self.full_rank - self.rank_spent)
