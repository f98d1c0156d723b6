"""Figures that time moves step by step. A run of steps is told as one change."""

from collections.abc import Iterable

from bot.core.play import Happening
from bot.core.ui import Joined, Text, bold, change


class Drift(Joined):
    """One step: a label, the figure before, an arrow and the figure after."""


def drift(label: Text, before: int, after: int) -> Drift:
    return Drift(change(label, before, after).parts, " ")


def merged(happenings: Iterable[Happening]) -> list[Happening]:
    """Each run of steps becomes one line, told when its last step happens."""
    lines: dict[int, Happening] = {}
    runs: dict[tuple[str, Text], tuple[int, Drift]] = {}  # by sheet and figure: its line, and the run so far
    for number, (minute, sheet, text) in enumerate(happenings):
        if isinstance(text, Drift):
            label, before, arrow, after = text.parts
            line, run = runs.get((sheet.id, label), (0, None))
            if run and run.parts[-1] == bold(before):
                del lines[line]
                text = Drift((label, run.parts[1], arrow, after), " ")
            runs[sheet.id, label] = number, text
        lines[number] = Happening(minute, sheet, text)
    return list(lines.values())
