"""The creation wizard: one ephemeral message that edits itself, over a stored draft."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from bot.core.play.clicks import Who, handler
from bot.core.play.sheet_view import sheet_page
from bot.core.state import seats
from bot.core.state.context import Context
from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.ui.forms import Answer, Form, TextBox
from bot.core.ui.prompts import Option, Prompt
from bot.core.ui.reply import Button, Card, Field, Mode, Reply, Style, notice
from bot.core.ui.text import T, Text

W = TypeVar("W", bound="Draft")
NAME = TextBox("name", T("field-name"))


@dataclass(frozen=True)
class Step(Generic[W]):
    prompt: Callable[[Context, W], Prompt]  # leave room in its last row for Back
    answer: Callable[[Context, W, Answer], bool]  # True moves on; False shows the step again


class Draft(Document):
    """A character in the making. Its dice are rolled once, in `begin`, and stay rolled."""

    GAME: ClassVar[str]
    ON_RECORD = False

    name: str = ""
    step: int = 0

    @abstractmethod
    def steps(self) -> Sequence[Step[Any]]:
        """The steps before the last one, which names the character. Earlier answers may change the later ones."""

    def begin(self, ctx: Context) -> None:
        """Roll whatever the game rolls."""

    @abstractmethod
    def fill_at_random(self, ctx: Context) -> None:
        """Make every choice, the name too if there is none, as `quick` does."""

    @abstractmethod
    def preview(self) -> list[Field]:
        """The sheet so far."""

    @abstractmethod
    def build(self, ctx: Context) -> Sheet:
        """The finished sheet. `ctx.tell` the dice behind it, and anything that the table should know."""

    def show(self, ctx: Context) -> Reply | None:
        if self.owner != ctx.user:
            return None
        prompt = self.prompt(ctx)
        footer: Text = T("wizard-step", game=T(f"game-{self.GAME}"), step=self.step + 1, steps=len(self.steps()) + 1)
        card = Card(prompt.title, [*ctx.take_told(), *prompt.lines], self.preview(), author=self.name, footer=footer)
        controls = prompt.controls(answer_step, self)
        if self.step:
            back, last = go_back.button(T("back"), self), controls[-1] if controls else None
            onward = isinstance(last, Button) and last.style is Style.GOOD and not last.new_row
            controls.insert(len(controls) - onward, back)  # to the left of Next
        return Reply([card], controls, private=True)

    def prompt(self, ctx: Context) -> Prompt:
        if self.step < len(self.steps()):
            return self.steps()[self.step].prompt(ctx, self)
        naming = Form(T("wizard-name"), [NAME.showing(self.name)])
        answers = [Option("name", T("wizard-name-and-finish"), Style.GOOD, naming)]
        if self.name:
            answers = [
                Option("finish", T("wizard-finish"), Style.GOOD),
                Option("name", T("wizard-rename"), Style.OTHER, naming),
            ]
        return Prompt(T("wizard-review"), [T("wizard-review.about")], answers)


def finish(ctx: Context, draft: Draft) -> Reply:
    """Seat the new sheet and post it for the table."""
    sheet = draft.build(ctx)
    seats.welcome(ctx, sheet)
    # Two messages, because turning the sheet's pages would wipe out the dice.
    return Reply([ctx.told_card(T("sheet-created", name=sheet.name), sheet)], then=[sheet_page(ctx, sheet)])


def _redraw(ctx: Context, draft: Draft) -> Reply:
    reply = draft.show(ctx)
    assert reply is not None
    reply.mode = Mode.REPLACE
    return reply


@handler("wizard", Draft, Who.SELF)
def answer_step(ctx: Context, draft: Draft, answer: Answer) -> Reply:
    if form := draft.prompt(ctx).form_for(answer):
        return answer_step.form(form, draft, answer.key)
    if draft.step < len(draft.steps()):
        if draft.steps()[draft.step].answer(ctx, draft, answer):
            draft.step += 1
        return _redraw(ctx, draft)
    if answer.key == "name":
        draft.name = NAME.read(answer)
    ctx.remove(draft)
    ctx.post(finish(ctx, draft))
    return notice(T("wizard-done", name=draft.name), mode=Mode.REPLACE)


@handler("wizard.back", Draft, Who.SELF)
def go_back(ctx: Context, draft: Draft, _: Answer) -> Reply:
    draft.step = max(0, draft.step - 1)
    return _redraw(ctx, draft)
