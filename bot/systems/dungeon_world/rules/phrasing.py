"""Finds a move's stat, target or surface among linking words: `Primeros Auxilios a Bruno con SAB`."""

import re
from collections.abc import Sequence

from bot.core.play import CheckRequest
from bot.core.rolls import leading
from bot.core.ui import Named, T, spellings
from bot.words import fold

_PUNCTUATION = re.compile(r"[\[\](),;:+]")


def understood(call: CheckRequest, qualifiers: Sequence[Named[str]]) -> CheckRequest:
    """The call, with what its comment starts by naming taken as qualifiers. The first other word ends the search."""
    links, found = spellings(T("dw-linking-words")), []
    rest, comment = _PUNCTUATION.sub(" ", call.comment).strip(), call.comment
    while rest:
        named, word = leading(rest, qualifiers), rest.split()[0]
        if named and fold(rest[: named[1]]) not in links:
            found.append(named[0])
            rest = comment = rest[named[1] :].lstrip()
        elif fold(word) in links:
            rest = rest.removeprefix(word).lstrip()
        else:
            break
    return call.model_copy(update={"qualifiers": [*call.qualifiers, *found], "comment": comment})
