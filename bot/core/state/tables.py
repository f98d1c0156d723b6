"""A table, the seats and linked channels that belong to it, and the caller who acts at it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias

from pydantic import Field

from bot.core.content import Json
from bot.core.state.documents import Document, Policy
from bot.i18n import Language

DISCORD_EPOCH = 1_420_070_400_000  # in milliseconds; an id's top bits count from here

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def _language_as_chosen(table: Json) -> Json:
    """Take a table's language for chosen, since version 1 did not record whether anyone had chosen it."""
    return {("chosen_language" if name == "language" else name): value for name, value in table.items()}


class Table(Document):
    """One channel's game, language, GM, table rules and clock."""

    KIND = "table"
    UPGRADES = (_language_as_chosen,)

    opener: int | None = None
    gm: int | None = None
    gm_since: str = ""  # the action that last changed the GM
    chosen_language: Language | None = None
    spoken: Language = Field("es", exclude=True)  # by most of its members, as counted for each action
    system: str | None = None
    rules: dict[str, str] = {}  # only those changed from the game's default
    minutes: int = 0  # game time since the campaign began
    campaign: int = 1

    @property
    def language(self) -> Language:
        """The language of the table's public replies."""
        return self.chosen_language or self.spoken


class MemberLanguage(Document):
    """The language of its owner's Discord, when they last played at a table whose language nobody has chosen."""

    KIND = "table.member-language"
    OWN_WORDS = True
    POLICY = Policy.OFF_RECORD

    language: Language


def table_key(channel: int) -> str:
    return f"t{channel}"


class Link(Document):
    """Another channel that plays at this table. Its id names the channel."""

    KIND = "table.link"
    POLICY = Policy.OPEN_STAYS

    private: bool = False  # some of the table cannot read that channel

    @property
    def channel(self) -> int:
        return int(self.id[1:])


def link_key(channel: int) -> str:
    return f"l{channel}"


@dataclass(frozen=True)
class Caller:
    """Who acts, and where."""

    interaction: int
    user: int
    server_id: int  # the server, or the channel of a DM; nothing crosses from one to another
    channel: int
    language: Language
    parent: int | None = None  # a thread plays at this table until it has its own
    secluded: bool = False  # a private thread: the rest of the table does not see what is said here
    manages: bool = False  # has Manage Channels in this channel, which says nothing of any other
    manages_server: bool = False
    administers: bool = False
    bot_may_post: bool = True  # in this channel, with no interaction to answer, as a timer must
    name: str = ""
    typed: tuple[str, ...] = ()  # the free text of this command's options, or of this form's boxes

    @property
    def is_alone(self) -> bool:
        """Whether this is a DM with the bot, where nobody else reads."""
        return self.server_id == self.channel

    def is_in(self, channel: int) -> bool:
        """Whether the caller acts in that channel, or in one of its threads."""
        return channel in (self.channel, self.parent)

    @property
    def action(self) -> str:
        """The interaction's id in 13 characters that sort by time. Revisions and document ids are made of it."""
        return base36(self.interaction, 13)


def time_of(action: str) -> datetime:
    """Return when an action, and so a revision, was made."""
    return datetime.fromtimestamp(((int(action, 36) >> 22) + DISCORD_EPOCH) / 1000, UTC)


def action_at(time: datetime) -> str:
    """Return an id that sorts before that of every action made from then on."""
    return base36(max(0, int(time.timestamp() * 1000) - DISCORD_EPOCH) << 22, 13)


def base36(number: int, width: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, 36)
        digits = _DIGITS[digit] + digits
    return digits.rjust(width, "0")


Role: TypeAlias = Literal["member", "co_gm", "removed"]

SEATS_RULE = "seats"
SEATS_VALUES = ("invited", "open")


class Seat(Document):
    """Records that its owner is a member or a co-GM of one table, or was removed from it.

    Someone with a sheet at the table is a member even with no such record.
    """

    KIND = "table.seat"
    OWN_WORDS = True
    POLICY = Policy.OPEN_STAYS

    role: Role


def seat_key(table_id: int, user: int) -> str:
    return f"s{base36(table_id, 1)}-{base36(user, 1)}"
