"""Turns an uploaded file into text."""

from bot.core.ui.refusal import refuse

# What Notepad and Word save. Left to guess among more, it takes Spanish for cp1250 and loses every ñ.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(content: bytes) -> str:
    """With no byte order mark, and with `\\n` at every line's end."""
    from charset_normalizer import from_bytes  # here, so that only a process that reads an upload pays its megabyte

    # A threshold of 1 lets text pass however odd it looks, as a table of figures does.
    found = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0).best()
    if found is None or "\0" in str(found):
        raise refuse("file-not-text")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
