"""Buttons and menus that name a library entry by its key."""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from bot.core.content.entries import Entry
from bot.core.play.clicks import Handler
from bot.core.state.context import Context
from bot.core.state.documents import Document
from bot.core.ui.forms import Answer
from bot.core.ui.refusal import refuse

D = TypeVar("D", bound=Document)
E = TypeVar("E", bound=Entry)
Keys: TypeAlias = Callable[[Answer], Iterable[str]]

NAMING_ENTRIES: dict[str, tuple[type[Entry], Keys]] = {}  # by the handler's action


def _chosen(answer: Answer) -> Iterable[str]:
    return answer.values or [answer.key]


def names_entries(kind: type[Entry], keys: Keys = _chosen) -> Callable[[Handler[D]], Handler[D]]:
    """Above `@handler`: the entries that a click names are in `ctx.catalogue`, if its caller may see them.

    By default their keys are what was chosen in the menu, or else the button's whole argument.
    """

    def register(made: Handler[D]) -> Handler[D]:
        NAMING_ENTRIES[made.action] = kind, keys
        return made

    return register


def clicked_entry(ctx: Context, kind: type[E], key: str) -> E:
    entry = ctx.catalogue(kind).get(key)
    if entry is None:
        raise refuse("library-gone")
    return entry
