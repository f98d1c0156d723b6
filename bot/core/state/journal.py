"""What an action did besides changing documents."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.state.tables import Table
from bot.core.ui import Card, Reply, Text

Die: TypeAlias = tuple[int, int]  # its sides, and the face that came up


@dataclass
class Journal:
    """What an action rolled, told and asked. Its `Context` writes it, and the engine reads it afterwards."""

    rolled: list[Die] = field(default_factory=list)  # secret dice too
    counted: list[tuple[Sheet | None, Sequence[Die]]] = field(default_factory=list)  # shown rolls, for statistics
    subjects: dict[str, Sheet] = field(default_factory=dict)  # who the action is about, for /history
    typed_roll: str = ""  # for recent rolls and "roll again"
    checks: list[tuple[Sheet, Text]] = field(default_factory=list)  # who rolled which
    comments: list[str] = field(default_factory=list)  # of its checks
    news: list[Card] = field(default_factory=list)  # what the table must hear, even of an action that it does not see
    knowingly_public: bool = False
    carries_secret: bool = False  # the command's options must not be readable by the table
    reverses: bool = False  # it takes back other actions, which is an event even if they cancel out
    unannounced: bool = False  # its change to a fight stays out of the table's history
    announcement: tuple[Table, Card] | None = None
    told: list[Text] = field(default_factory=list)
    asked: list[Document] = field(default_factory=list)  # decisions that the reply must show
    posted: list[Reply] = field(default_factory=list)
    sequel: Callable[..., Awaitable[Reply]] | None = None  # given the context and a connection
