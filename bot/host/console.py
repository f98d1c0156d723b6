"""Speaks to whoever runs the command, in the language of their system."""

import os
import sys

from bot.i18n import Language, language_of, translate

NEEDS_A_PERSON = 78  # EX_CONFIG: restarting would not help


def language() -> Language:
    return language_of(next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""))


def words(key: str, /, **arguments: object) -> str:
    return translate(key, language(), {k: v if isinstance(v, int) else str(v) for k, v in arguments.items()})


class Stop(Exception):
    """Ends the command with one message and no traceback."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        super().__init__(words(key, **arguments))


def complain(text: object) -> None:
    print(text, file=sys.stderr)
