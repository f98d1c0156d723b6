"""Undoes the layout of a page, so that a stat block or a sheet reads the same from a PDF, a table or a paste."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.core.content.sources import Part
from bot.core.ui import T, spellings
from bot.words import fold

BULLET = "• "
_TYPED_BULLET = re.compile(r"(?:[•·▸○◦●▪■►➤]|(?P<dash>[-*–—])(?=\s))\s*")
_NUMBERS = re.compile(r"(?:[+-]?[0-9][0-9d+/-]*+\s*+|[-–—]\s++){3,}+", re.IGNORECASE)
_CUT_FIGURE = re.compile(r"[a-z]\),? [0-9]+(?: \w+[,;]? [0-9]+)?$")  # `Zarpa (d6 de daño) 12 PG 2`, above `Armadura`
_SHORTEST_WRAPPED = 20  # characters of a line that the page may have cut
_LONGEST_PARAGRAPH = 4_000


def is_bulleted(line: str) -> bool:
    return bool(_TYPED_BULLET.match(line))


def as_item(part: Part, *, dashes: bool = True) -> Part:
    """Turn a part whose text starts with a bullet into a list's item without it. Any other part is left as it is."""
    if (bullet := _TYPED_BULLET.match(part.text)) and (dashes or not bullet["dash"]):
        return part._replace(kind="item", text=part.text[bullet.end() :])
    return part


def straightened(parts: Sequence[Part]) -> list[Part]:
    """Return the parts with wrapped lines joined, columns as `label: value` lines, and `BULLET` before each item."""
    joined: list[Part] = []
    last = ""
    for part in map(as_item, _without_columns(parts)):
        if part.kind == "item":
            part = part._replace(text=BULLET + part.text)
        if joined and _continues(joined[-1], last, part):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {part.text}")
        else:
            joined.append(part)
        last = part.text
    return joined


def _continues(paragraph: Part, last: str, part: Part) -> bool:
    """Whether a part is the rest of a line that the page cut. `last` is the line above it."""
    if part.kind != "line" or part.after_gap or paragraph.kind not in ("line", "item"):
        return False
    if len(paragraph.text) > _LONGEST_PARAGRAPH:
        return False
    if last.rfind("(") > last.rfind(")"):
        return True
    if len(last) < _SHORTEST_WRAPPED or ":" in part.text[:_SHORTEST_WRAPPED]:
        return False
    if last.endswith(",") or (part.text.startswith("(") and last[-1].isalpha()) or _CUT_FIGURE.search(last):
        return True
    is_figure = len(part.text) < 2 * _SHORTEST_WRAPPED and re.search("[0-9]", part.text)
    return part.text[:1].islower() and not last.endswith((".", ":")) and not is_figure


def _without_columns(parts: Sequence[Part]) -> Iterator[Part]:
    """Put each value beside its label, where a table or two aligned lines have the labels above the values."""
    labels: list[str] = []
    is_under_a_gap = False  # an empty header, which is left out, hands its gap on to the first row
    for part, below in zip(parts, [*parts[1:], None], strict=False):
        if labels and (part.kind == "row" or _NUMBERS.fullmatch(part.text)):
            yield from _labelled(labels, part)
            continue
        labels = _labels_of(part, below) if below else []
        if labels:
            continue
        cells = [cell.rstrip(":") for cell in part.cells if cell]
        if part.kind in ("header", "row") and len(cells) == 2:
            part = part._replace(text=": ".join(cells))
        if part.text.strip():
            yield part._replace(text=part.text.strip(), after_gap=part.after_gap or is_under_a_gap)
        is_under_a_gap = part.after_gap and not part.text.strip()


def _labels_of(part: Part, below: Part) -> list[str]:
    """Return the labels that a part gives to the values below it, if it gives any."""
    if re.search("[0-9]", part.text):
        return []
    if part.kind in ("header", "row") and below.kind == "row":
        has_names = len(part.cells) > 2 and any(map(is_name_label, part.cells))
        return part.cells if has_names or below.text[:1].isdecimal() else []
    if _NUMBERS.fullmatch(below.text) and len(part.text.split()) == len(below.text.split()):
        return part.text.split()
    return []


def is_name_label(text: str) -> bool:
    return fold(text.rstrip(":")) in spellings(T("field-name"))


def _labelled(labels: Sequence[str], row: Part) -> Iterable[Part]:
    values = row.cells if row.kind == "row" else row.text.split()
    pairs = [(label.rstrip(":"), value) for label, value in zip(labels, values, strict=False) if value]
    names = [Part("heading", row.line, value, 6) for label, value in pairs if is_name_label(label)]
    return names + [Part("row", row.line, f"{label}: {value}") for label, value in pairs if not is_name_label(label)]
