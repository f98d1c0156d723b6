"""Who belongs to a table."""

from typing import Literal, TypeAlias

from bot.core.state.documents import Document
from bot.core.state.tables import base36

Role: TypeAlias = Literal["member", "co_gm", "removed"]

SEATS_RULE = "seats"
SEATS_VALUES = ("invited", "open")


class Seat(Document):
    """Its owner's standing at one table. Someone with a sheet seated there is a member without one."""

    KIND = "table.seat"
    OWN_WORDS = True
    IN_CAMPAIGN = False

    role: Role


def seat_key(table_id: int, user: int) -> str:
    return f"s{base36(table_id, 1)}-{base36(user, 1)}"
