"""A question and its legal answers, as decisions and wizard steps put them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bot.core.play.clicks import Handler
from bot.core.state.documents import Document
from bot.core.ui.forms import Answer, Form, MenuItem
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Control, Menu, Style
from bot.core.ui.text import Text

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Option:
    """A button. With a `form`, the answer arrives once that is filled in."""

    key: str
    label: Text
    style: Style = Style.MAIN
    form: Form | None = None
    new_row: bool = False


@dataclass(frozen=True)
class Choice:
    """A menu of up to 25 items."""

    key: str
    placeholder: Text
    items: Sequence[MenuItem]
    fewest: int = 1
    most: int = 1


@dataclass
class Prompt:
    title: Text
    lines: list[Text] = field(default_factory=list)
    answers: Sequence[Option | Choice] = ()  # they must fit five rows

    def controls(self, to: Handler[D], document: D) -> list[Control]:
        return [
            to.button(each.label, document, each.key, each.style, new_row=each.new_row)
            if isinstance(each, Option)
            else Menu(each.placeholder, to.route(document, each.key), each.items, each.fewest, each.most)
            for each in self.answers
            if isinstance(each, Option) or each.items
        ]

    def only_answer(self) -> Answer | None:
        """The answer, when there is no other."""
        match self.answers:
            case [Option(key=key, form=None)]:
                return Answer(key)
            case [Choice(key=key, items=items, fewest=fewest)] if fewest == len(items):
                return Answer(key, tuple(item.value for item in items))
        return None

    def form_for(self, answer: Answer) -> Form | None:
        """Refuse an answer that is not on offer now. Return the form that it still needs, if any."""
        for each in self.answers:
            if each.key != answer.key:
                continue
            if isinstance(each, Option):
                return each.form if answer.fields is None else None
            offered = {item.value for item in each.items}
            if set(answer.values) <= offered and each.fewest <= len(answer.values) <= each.most:
                return None
        raise refuse("click-stale")
