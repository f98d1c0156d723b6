"""The argument of an answer that is one of several of a kind."""

from typing import NamedTuple

from bot.core.ui import Codec


class Detailed(NamedTuple):
    """`spell.3`, `supply.12`. A plain answer has no detail."""

    kind: str = ""
    detail: str | None = None


DETAILED = Codec(Detailed)


def detailed(kind: str, detail: str | int) -> str:
    return DETAILED.write(Detailed(kind, str(detail)))
