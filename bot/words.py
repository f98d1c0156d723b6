"""Reads text as people type it: case, accents, spacing, apostrophes and dashes make no difference."""

import unicodedata
from functools import lru_cache

_SIGNS = str.maketrans({**dict.fromkeys("‐‑‒–—―−﹣－", "-"), "＋": "+"})
_IGNORED = str.maketrans(dict.fromkeys("'’‘`´¿?¡!,.\u200b\ufeff"))
_BEFORE_PLURAL = {"z": "c", "y": "i"}  # luz and luces, library and libraries


def plain_signs(text: str) -> str:
    """Typographic dashes become a minus. The length is kept, so positions still point at the original."""
    return text.translate(_SIGNS)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two names are compared. Hyphens and underscores count as spaces."""
    letters = unicodedata.normalize("NFKD", plain_signs(text).translate(_IGNORED)).casefold()
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(bare.replace("-", " ").replace("_", " ").split())


def _stem(word: str) -> str:
    for ending in "ses":
        if len(word) > 3:
            word = word.removesuffix(ending)
    # Among short words the other gender is usually another thing: arco and arca, libro and libra.
    if len(word) > 5 and word[-1] in "ao":
        return word[:-1]
    return word[:-1] + _BEFORE_PLURAL.get(word[-1], word[-1])


@lru_cache(maxsize=4096)
def stems(text: str) -> str:
    """`fold`, without the endings of number and gender. It is for comparing, and its words are not real ones."""
    return " ".join(map(_stem, fold(text).split()))


def from_roman(numeral: str) -> int:
    """Of I, V, X and L, in either case, as books number their chapters."""
    total = last = 0
    for letter in reversed(numeral.lower()):
        value = {"i": 1, "v": 5, "x": 10, "l": 50}[letter]
        if value < last:
            total -= value
        else:
            total += value
        last = value
    return total
