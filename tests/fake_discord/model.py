"""Discord's constants, and the values that tests pass to the fake and get back."""

from dataclasses import dataclass, field
from typing import Any

HOST = "127.0.0.1"
TOKEN = "fake-token"
APP_ID = 900_000_000_000_000_001
UPLOAD_LIMIT = 10 * 2**20
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ADMINISTRATOR, MANAGE_CHANNELS, MANAGE_GUILD = 1 << 3, 1 << 4, 1 << 5
VIEW, SEND, EMBED, ATTACH, HISTORY, SEND_IN_THREADS = (1 << n for n in (10, 11, 14, 15, 16, 38))
USUAL = VIEW | SEND | EMBED | ATTACH | HISTORY | SEND_IN_THREADS
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
ENTRY_POINT = 4  # a type of command
RESET = 0  # in place of a fault's status: the connection is cut
FILE_UPLOAD = 19
ROW, BUTTON, SELECT, TEXT_INPUT, TEXT_DISPLAY, LABEL, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX = (
    1,
    2,
    3,
    4,
    10,
    18,
    21,
    22,
    23,
)

Json = dict[str, Any]


@dataclass(frozen=True)
class Who:
    """Who acts, and where. `guild=None` is a DM."""

    user: int = 100_000_000_000_000_001
    guild: int | None = 200_000_000_000_000_001
    channel: int = 300_000_000_000_000_001
    thread_parent: int | None = None  # set it and `channel` is a thread
    locale: str = "en-US"
    guild_locale: str = "en-US"
    permissions: int = USUAL
    app_permissions: int = USUAL
    user_install: bool = False  # the bot is not a member of this guild or DM
    forum: bool = False  # `thread_parent` is a forum, and `channel` one of its posts
    private_thread: bool = False

    def __post_init__(self) -> None:
        if self.forum and not self.thread_parent:
            raise ValueError("a forum post needs a thread_parent")
        if self.private_thread and (self.forum or not self.thread_parent):
            raise ValueError("a private thread needs a thread_parent that is no forum")


ANYONE = Who()


@dataclass
class Reply:
    """One interaction and everything the bot did with its token."""

    id: str
    kind: int
    who: Who
    source: Json | None  # the message clicked on
    sent_at: float
    latency: float | None = None  # seconds to the first accepted callback; None: no answer
    callback: int | None = None
    message: Json | None = None  # live: later edits show here
    followups: list[Json] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    attempts: int = 0  # callbacks the bot sent, accepted or not
    disturbed: bool = False  # a fault or a redelivery hit it, so a late or second answer is not the bot's mistake
    event: str = field(default="", repr=False)  # the JSON as delivered

    @property
    def token(self) -> str:
        return f"token{self.id}"

    @property
    def content(self) -> str | None:
        return self.message and self.message["content"]

    @property
    def ephemeral(self) -> bool:
        return bool(self.message and self.message["flags"] & EPHEMERAL)


@dataclass
class Fault:
    """An error to give the next `remaining` requests that match."""

    match: str
    status: int
    remaining: int
    applied: bool = False
    retry_after: float = 0.0

    def matches(self, method: str, route: str) -> bool:
        return all(word == method or word in route for word in self.match.split())


class Refused(Exception):
    """An error reply. `provoked`: the test caused it, not the bot."""

    def __init__(self, status: int, code: int, message: str, *, provoked: bool = False) -> None:
        super().__init__(message)
        self.status, self.code, self.provoked = status, code, provoked
