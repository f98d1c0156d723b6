"""Where written moves are kept: in a sheet, in a follower, in a follower's slot for the group, or at the table."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from bot.core.state import Context, Document
from bot.core.ui import Codec
from bot.systems.dungeon_world.model.body import MOST_MOVES
from bot.systems.dungeon_world.model.member import household
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party

TABLE = "t"


class TableMoves(Document):
    KIND = "dungeon_world.moves"

    moves: list[CustomMove] = Field([], max_length=MOST_MOVES)


class Slot(NamedTuple):
    place: str
    move: int | None = None  # none, for one that is yet to be written


SLOT = Codec(Slot)


@dataclass(frozen=True)
class LocatedMove:
    place: str  # TABLE, or `m` (own moves) or `g` (the group move) followed by a member's ref
    move: CustomMove

    @property
    def key(self) -> str:
        return SLOT.write(Slot(self.place, self.move.id))


def at(ctx: Context, place: str) -> list[CustomMove]:
    """The list itself, to be changed in place."""
    if place == TABLE:
        return (ctx.first(TableMoves) or ctx.add(TableMoves())).moves
    member = party.get(ctx, place[1:])
    if member.follower and place[0] == "g":
        return member.follower.group_move
    return member.body.moves


def available(ctx: Context, sheet: Character | None) -> list[LocatedMove]:
    """A character's own, their followers', the group's and the table's."""
    own = household(sheet) if sheet else []
    found = [LocatedMove(f"m{member.ref}", move) for member in own for move in member.body.moves]
    for member in party.members(ctx):
        if member.follower and member.follower.state != "dead":
            found += [LocatedMove(f"g{member.ref}", move) for move in member.follower.group_move]
    return found + [LocatedMove(TABLE, move) for table in ctx.all(TableMoves) for move in table.moves]


def find(ctx: Context, sheet: Character, key: str) -> CustomMove | None:
    return next((each.move for each in available(ctx, sheet) if each.key == key), None)
