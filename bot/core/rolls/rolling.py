"""The one way a check is rolled: prepare, ask what is open, pay, roll, then show or hide the result."""

from abc import abstractmethod
from typing import TypeVar

from bot.core import limits
from bot.core.content import Json
from bot.core.play import (
    Check,
    CheckRequest,
    Decision,
    Handler,
    Interactive,
    Question,
    Who,
    ask,
    game_of,
    gather_figures,
    handler,
    waiting_on,
)
from bot.core.rolls.secrets import PendingRoll, hide, require_audience
from bot.core.state import Context, Sheet
from bot.core.ui import (
    Answer,
    Choice,
    Menu,
    MenuItem,
    Option,
    Prompt,
    Refusal,
    Reply,
    Style,
    T,
    Text,
    italic,
    join,
    refuse,
)

C = TypeVar("C", bound="RollCollector")

_CANCEL = "!cancel"
_SEVERAL = "!several"
_BUTTONS = 9  # answers to a question; with more, they go in a menu


class RollCollector(Interactive):
    """Gathers the rolls whose `CheckRequest` names it, and settles them itself."""

    @abstractmethod
    def collect(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> Reply: ...


def luck_menu(to: Handler[C], collector: C, most: int) -> Menu:
    """Make the menu that rolls with some luck spent. Its answer has the key `luck`, and the points as its value."""
    points = [MenuItem(str(n), T("odds-luck", n=n)) for n in range(1, min(most, limits.MENU) + 1)]
    return to.menu(T("ask-with-luck"), collector, points, "luck")


def prepare(ctx: Context, sheet: Sheet, call: CheckRequest) -> Check:
    game = game_of(sheet)
    if all(check.value != call.check for check in game.checks(ctx, sheet)):
        raise refuse("check-gone", name=sheet.name)
    if call.luck and game.luck is None:
        raise refuse("no-luck-in-game", game=T(f"game-{game.id}"))
    return game.prepare(ctx, sheet, call)


def perform(ctx: Context, sheet: Sheet, call: CheckRequest) -> Reply:
    """Roll a check and show, hide or collect its result. The caller must already have the right to the sheet."""
    require_audience(ctx, call.visibility)
    call.roller = call.roller or ctx.user
    ctx.note_comment(call.comment)
    check = prepare(ctx, sheet, call)
    if call.visibility != "public" or call.collector:
        check.require_dice()
    if question := check.question(ctx, call):
        return _ask_first(ctx, sheet, BeforeRoll(owner=None if question.for_narrator else call.roller, call=call))
    if reply := check.perform_unrolled(ctx):
        return reply
    check.pay(ctx)
    ctx.note_check(sheet, check.label())
    faces = tuple(ctx.roll(sides) for sides in check.sides())
    dice = list(zip(check.sides(), faces, strict=True))
    outcome = check.outcome(faces)
    card = sheet.card(outcome.title, italic(call.comment), *check.lines(faces), tone=outcome.tone)
    if collector := ctx.find(RollCollector, call.collector):
        return collector.collect(ctx, sheet, PendingRoll.of(card, sheet, dice, check))
    if call.visibility != "public":
        return hide(ctx, PendingRoll.of(card, sheet, dice, check), call.visibility, call.roller, call.check)
    ctx.count_dice(sheet, dice)
    controls = check.settle(ctx, faces)
    card.lines += ctx.take_told()
    return Reply([card], list(controls))


def _ask_first(ctx: Context, sheet: Sheet, question: "BeforeRoll") -> Reply:
    """Ask a question before a roll. It replaces the roller's earlier one; the narrator's are limited in number."""
    question.sheet = sheet.id
    older = [each for each in ctx.all(BeforeRoll) if each.sheet == sheet.id]
    theirs = [each for each in older if each.owner is None]
    if question.owner is None and len(theirs) >= limits.NARRATOR_QUESTIONS:
        raise waiting_on(theirs[0], T("roll-questions-waiting", name=sheet.name, n=len(theirs)))
    own_earlier = [each for each in older if each.owner == question.call.roller and each.made != ctx.caller.action]
    for own in own_earlier:  # the rolls of one post are asked about side by side
        ctx.tell(T("roll-question-replaced", what=own.title(ctx)))
        ctx.remove(own)
    ask(ctx, question)
    if question.call.visibility == "private" and question.owner == ctx.user and (reply := question.show(ctx)):
        reply.private = True
        return reply
    return Reply()


def _answers_to(question: Question) -> list[Option | Choice]:
    items = question.items
    buttons: list[Option | Choice] = [Option(item.value, item.label) for item in items[:_BUTTONS]]
    if not question.many:
        if len(items) > _BUTTONS:
            return [Choice("", T("choose"), items)]
        return buttons
    none = Option("", T("roll-with-none"), Style.GOOD)
    if len(items) > _BUTTONS:
        return [Choice(_SEVERAL, T("choose"), items, 1, len(items)), none, *buttons]
    if len(items) > 1:
        return [Choice(_SEVERAL, T("roll-several"), items, 2, len(items)), none, *buttons]
    return [none, *buttons]


def _with_figures(data: Json) -> Json:
    return data | {"call": gather_figures(data["call"])}


class BeforeRoll(Decision):
    """A question that a check asks before its dice. The answer makes the roll."""

    KIND = "roll.question"
    UPGRADES = (_with_figures,)

    call: CheckRequest

    def title(self, ctx: Context) -> Text:
        """Name the question. Anyone can read this in `/table status`, so it does not name a secret roll."""
        sheet = ctx.get(Sheet, self.sheet)
        checks = game_of(sheet).checks(ctx, sheet) if self.call.visibility == "public" else ()
        return join([T("roll-question"), *(each.label for each in checks if each.value == self.call.check)], ": ")

    def _question(self, ctx: Context) -> Question | None:
        return prepare(ctx, ctx.get(Sheet, self.sheet), self.call).question(ctx, self.call)

    def prompt(self, ctx: Context) -> Prompt:
        cancel = Option(_CANCEL, T("roll-cancel"), Style.OTHER)
        try:
            question = self._question(ctx)
        except Refusal as refusal:  # the sheet changed while the question waited
            return Prompt(self.title(ctx), [refusal.text], [cancel])
        if question is None:
            return Prompt(self.title(ctx), [], [Option("", T("roll-now")), cancel])
        return Prompt(self.title(ctx), [question.text], [*_answers_to(question), cancel])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if answer.key == _CANCEL:
            ctx.tell(T("roll-cancelled"))
            return None
        if question := self._question(ctx):
            self.call.answers[question.key] = ",".join(answer.values) or answer.key
        return perform(ctx, ctx.get(Sheet, self.sheet), self.call)


@handler("check", Sheet, Who.OWNER, lasting=True)
def roll_check(ctx: Context, sheet: Sheet, answer: Answer) -> Reply:
    if not ctx.is_here(sheet):
        raise refuse("sheet-elsewhere", name=sheet.name)
    ctx.act_as(sheet)
    return perform(ctx, sheet, CheckRequest.from_control(answer.value))
