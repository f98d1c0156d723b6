"""Stops a control from acting on something that has changed since it was shown.

A document's stamp does this for most controls. These checks are for `lasting` ones, and those that a table shares.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from bot.core.content import Model
from bot.core.play.clicks import stale
from bot.core.state import Document
from bot.core.ui import Answer, Codec, Control, Number, Refusal, T


class Marked(NamedTuple):
    """A control's own argument, and the figures that held when it was shown."""

    argument: str = ""
    figures: tuple[int, ...] = ()


MARKED = Codec(Marked, "~")


def token(text: str) -> str:
    """Return a short checksum of a name or a state, for a control's argument where the text itself may not fit."""
    return f"{crc32(text.encode()):x}"


def require_unchanged(shown: object, now: object, way_on: Sequence[Control] = ()) -> None:
    """Refuse a click if what its control carried is out of date. The refusal offers the controls in `way_on`."""
    if shown != now:
        raise Refusal(T("click-stale"), way_on)


def remembering(argument: str | int, boxes: Sequence[Number]) -> str:
    """Return a form's argument with its opening figures added, since play may change them while it is open."""
    return MARKED.write(Marked(str(argument), tuple(box.shown or 0 for box in boxes)))


def subject_of(answer: Answer) -> str:
    """Return what was chosen, without the figures that `remembering` added to it."""
    return MARKED.read(answer.value).argument


def read_edits(answer: Answer, boxes: Sequence[Number]) -> list[int]:
    """Return each box's figure. A box left as it opened takes its present figure, so a wound dealt since stays."""
    figures = []
    for box, opened in zip(boxes, MARKED.read(answer.key).figures, strict=True):
        typed = box.read(answer)
        if typed == opened:
            figures.append(box.shown or 0)
        else:
            figures.append(typed)
    return figures


class ClickGuard(Model):
    """Counts moves on controls that players share, so that a control is stale only for whoever has moved since."""

    count: int = 0
    last: dict[str, int] = {}  # the count after each one's latest move

    def mark(self, argument: str) -> str:
        return MARKED.write(Marked(argument, (self.count,)))

    def marked(self, controls: Iterable[Control]) -> list[Control]:
        return [replace(each, route=replace(each.route, argument=self.mark(each.route.argument))) for each in controls]

    def require_fresh(self, who: str, seen: int, document: Document) -> None:
        if seen < self.last.get(who, 0):
            raise stale(document)
        self.count = max(self.count, seen)  # after an undo, a control can be ahead of the count

    def record(self, who: str) -> None:
        self.count += 1
        self.last[who] = self.count


def unmarked(answer: Answer) -> tuple[Answer, int]:
    """Split an answer into the answer itself and the count that a `ClickGuard` added to it."""
    marked = MARKED.read(answer.key)
    return replace(answer, key=marked.argument), next(iter(marked.figures), 0)
