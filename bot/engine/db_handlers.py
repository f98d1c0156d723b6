"""Buttons whose handler reads the database itself."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.state import Context
from bot.core.ui import Reply
from bot.store.database import Connection

DbHandler: TypeAlias = Callable[[Context, Connection, str], Awaitable[Reply]]
DB_HANDLERS: dict[str, DbHandler] = {}
_ERASURES: set[str] = set()


def db_handler(action: str, *, erases: bool = False) -> Callable[[DbHandler], DbHandler]:
    """Register a button that needs the connection. It has no document, and gets the button's argument.

    One that `erases` is run twice: a roll takes no lock, so it can read a sheet before the erasure and log it after.
    """
    if erases:
        _ERASURES.add(action)
    return lambda run: DB_HANDLERS.setdefault(action, run)
