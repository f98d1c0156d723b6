"""Reads text as people type it: case, accents, spacing, apostrophes and dashes make no difference."""

import unicodedata
from functools import lru_cache

_SIGNS = str.maketrans({**dict.fromkeys("‐‑‒–—―−﹣－", "-"), "＋": "+"})
_IGNORED = str.maketrans(dict.fromkeys("'’‘`´¿?¡!,.\u200b\ufeff"))


def plain_signs(text: str) -> str:
    """Typographic dashes become a minus. The length is kept, so positions still point at the original."""
    return text.translate(_SIGNS)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two names are compared. Hyphens and underscores count as spaces."""
    letters = unicodedata.normalize("NFKD", plain_signs(text).translate(_IGNORED)).casefold()
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(bare.replace("-", " ").replace("_", " ").split())
