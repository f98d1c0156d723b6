"""Keeps a double click from acting twice, on controls that the whole table shares."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.content.models import Model
from bot.core.play.clicks import show
from bot.core.state.documents import Document
from bot.core.ui.controls import Control
from bot.core.ui.forms import Answer
from bot.core.ui.refusal import Refusal
from bot.core.ui.text import T


class Moves(Model):
    """A control carries the count at which it was shown, and is stale only for whoever has moved since."""

    count: int = 0
    last: dict[str, int] = {}  # the count after each one's latest move

    def mark(self, argument: str) -> str:
        return f"{argument}~{self.count}"

    def marked(self, controls: Iterable[Control]) -> list[Control]:
        return [replace(each, route=replace(each.route, argument=self.mark(each.route.argument))) for each in controls]

    def require_fresh(self, who: str, seen: int, document: Document) -> None:
        if seen < self.last.get(who, 0):
            raise Refusal(T("click-stale"), [show.button(T("show-current"), document)])
        self.count = max(self.count, seen)  # after an undo, a control can be ahead of the count

    def record(self, who: str) -> None:
        self.count += 1
        self.last[who] = self.count


def unmarked(answer: Answer) -> tuple[Answer, int]:
    """The answer without its control's count, and that count."""
    key, _, seen = answer.key.partition("~")
    return replace(answer, key=key), int(seen or 0)
