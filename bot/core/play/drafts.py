"""A character in the making, and its steps."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from bot.core.play.interactive import Interactive
from bot.core.state import Context, Policy, Sheet
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Choice,
    Control,
    Field,
    Form,
    Option,
    Prompt,
    Reply,
    Route,
    Style,
    T,
    Text,
    TextBox,
)

W = TypeVar("W", bound="Draft")
NAME = TextBox("name", T("field-name"), T("form-example", example="Elvira Salcedo"))

# The handlers that `wizard` registers for a draft's controls.
ANSWER = "wizard"
GO_BACK = "wizard.back"


@dataclass(frozen=True)
class Step(Generic[W]):
    """One screen of the wizard, and what its answer does to the draft."""

    prompt: Callable[[Context, W], Prompt]  # leave room in its last row for Back
    answer: Callable[[Context, W, Answer], bool]  # True moves on; False shows the step again


def _is_next(control: Control) -> bool:
    return isinstance(control, Button) and control.style is Style.GOOD and not control.new_row


class Draft(Interactive):
    """A character in the making. Its dice are rolled once, in `begin`, and stay rolled."""

    GAME: ClassVar[str]
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True

    name: str = ""
    step: int = 0

    @abstractmethod
    def steps(self) -> Sequence[Step[Any]]:
        """Return the steps before the last, which names the character. Answers may change the later steps."""

    def begin(self, ctx: Context) -> None:
        """Roll whatever the game rolls."""

    @abstractmethod
    def fill_at_random(self, ctx: Context) -> None:
        """Make every choice, the name too if there is none, as `quick` does."""

    @abstractmethod
    def preview(self) -> list[Field]:
        """Describe the sheet so far."""

    @abstractmethod
    def build(self, ctx: Context) -> Sheet:
        """Make the finished sheet, and `ctx.tell` the dice behind it and whatever the table should know."""

    def last_step(self) -> int | None:
        """Return the number of the last step, or None while that is not known."""
        return len(self.steps()) + 1

    def touches(self) -> Sequence[Option | Choice]:
        """Return the optional extras of the last step: up to four menus, and a button."""
        return ()

    def touch_up(self, answer: Answer) -> None:
        """Apply the answer to one of `touches`."""

    def show(self, ctx: Context) -> Reply | None:
        if self.owner != ctx.user:
            return None
        prompt = self.prompt(ctx)
        game, step = T(f"game-{self.GAME}"), self.step + 1
        footer: Text = T("wizard-step.uncounted", game=game, step=step)
        if steps := self.last_step():
            footer = T("wizard-step", game=game, step=step, steps=steps)
        card = Card(prompt.title, [*ctx.take_told(), *prompt.lines], self.preview(), author=self.name, footer=footer)
        controls = prompt.controls(ANSWER, self)
        if self.step:
            place = len(controls)
            if controls and _is_next(controls[-1]):
                place -= 1
            controls.insert(place, Button(T("back"), Route(GO_BACK, self)))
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
        return Prompt(T("wizard-review"), [T("wizard-review.about")], [*self.touches(), *answers])
