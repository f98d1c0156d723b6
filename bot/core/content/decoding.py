"""Turns an uploaded file into text."""

import math

from bot.core.ui.refusal import refuse

# What Notepad and Word save. Left to guess among more, it takes Spanish for cp1250 and loses every ñ.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(content: bytes) -> str:
    """With no byte order mark, and with `\\n` at every line's end."""
    from charset_normalizer import from_bytes  # here, so that only a process that reads an upload pays its megabyte

    # The first that fits, however odd its text looks: by looks alone, a few Chinese letters turn UTF-8 into cp1252.
    fitting = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    found = min(fitting, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if found is None or "\0" in str(found):
        raise refuse("file-not-text")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
