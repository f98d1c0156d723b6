"""Questions that wait, for days if need be, for the one person who may answer them."""

from abc import abstractmethod
from typing import ClassVar, TypeVar

from bot.core import limits
from bot.core.play.clicks import Who, handler, show
from bot.core.play.interactive import Awaiting, Interactive, supersede
from bot.core.play.story import let_story_go_on
from bot.core.state import Context, Document, Sheet
from bot.core.ui import Answer, Card, Mode, Option, Prompt, Refusal, Reply, Style, T, Text, Tone, join, mention, refuse

D = TypeVar("D", bound="Decision")

CANCEL = Option("cancel", T("cancel"), Style.OTHER)  # drops the decision, whose `resolve` never sees it


class Decision(Interactive):
    """A stored question. Its `owner` answers, or the GM for them. With no owner, the narrator answers."""

    PERSONAL: ClassVar[bool] = False  # not even the GM answers it for its owner
    BEFORE_TIME: ClassVar[bool] = False  # it changes what time will do, so letting time pass asks first
    IN_PLACE: ClassVar[bool] = False  # the result is edited into the question's message, unless it calls someone

    sheet: str | None = None  # whom it is about; the decision leaves the table with that sheet
    parent: str | None = None  # a fight or task: shown again after the answer, and ends the decision when it ends

    @abstractmethod
    def prompt(self, ctx: Context) -> Prompt:
        """Return the question with the answers that are legal now, since the sheet may have changed."""

    @abstractmethod
    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        """Apply the answer and `ctx.tell` what happened. To go on to a further step, `ask` this decision again."""

    def foregone_answer(self, ctx: Context) -> Answer | None:
        """Return the answer that is taken without asking, which by default is the only legal one."""
        return self.prompt(ctx).only_answer()

    def awake(self, ctx: Context) -> bool:
        """Say whether the question still stands, which needs its sheet and its parent to be at the table."""
        return all(ctx.find(Document, key) for key in (self.sheet, self.parent) if key)

    def before_time(self, ctx: Context) -> Text | None:
        sheet = ctx.find(Sheet, self.sheet)
        if self.BEFORE_TIME and sheet and self.awake(ctx):
            return T("time-undecided", name=sheet.name, what=self.prompt(ctx).title)
        return None

    def answerer(self, ctx: Context) -> int | None:
        return self.owner or ctx.table.gm

    def awaits(self, ctx: Context) -> Awaiting | None:
        if not self.awake(ctx):
            return None
        return Awaiting(T("awaited.decision"), [self.answerer(ctx)], self.rev)

    def show(self, ctx: Context) -> Reply | None:
        if not self.awake(ctx):
            return None
        prompt, user = self.prompt(ctx), self.answerer(ctx)
        waiting = T("decision-for", user=mention(user)) if user else T("decision-for-anyone")
        card = Card(prompt.title, [*prompt.lines, waiting], tone=Tone.LIVE)
        if sheet := ctx.find(Sheet, self.sheet):
            card.author, card.portrait = sheet.name, sheet.icon
        return Reply([card], prompt.controls(decide.action, self), notify=[user] if user else [])


class SheetChange(Decision):
    """Something done to a character that may be another player's.

    It happens at once, except at a table with no GM, where it waits for the sheet's owner to accept it.
    """

    @abstractmethod
    def describe(self, ctx: Context) -> Text: ...

    @abstractmethod
    def apply(self, ctx: Context) -> None: ...

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("accept", T("accept"), Style.GOOD), Option("decline", T("decline"), Style.OTHER)]
        return Prompt(T("effect-title"), [self.describe(ctx)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        if answer.key == "accept":
            self.apply(ctx)
        else:
            ctx.tell(T("effect-declined", effect=self.describe(ctx)))


def may_change(ctx: Context, sheet: Sheet) -> bool:
    """Say whether this action may change the sheet without asking its owner."""
    return sheet.owner == ctx.user or ctx.table.gm is not None


def ask(ctx: Context, decision: Decision, of: Sheet | None = None) -> None:
    """Put a question to the player `of` a sheet, or else to the decision's owner. The reply shows it by itself.

    A question with one legal answer is not asked, unless it would change another player's sheet with no GM.
    """
    if of:
        decision.owner, decision.sheet = of.owner, decision.sheet or of.id
    subject = ctx.find(Sheet, decision.sheet)
    only = decision.foregone_answer(ctx)
    if only and (subject is None or may_change(ctx, subject)):
        ctx.remove(decision)
        if reply := decision.resolve(ctx, only):
            ctx.post(reply)
    else:
        ctx.add(decision)
        ctx.show_question(decision)
        _lapse_oldest(ctx, decision)


def _lapse_oldest(ctx: Context, newest: Decision) -> None:
    """Drop the oldest of too many like questions. Those of a fight or a task are removed when it ends."""
    if newest.parent:
        return
    theirs = ctx.documents.select(type(newest), table=ctx.table_id, owner=newest.owner)
    alike = [each for each in theirs if each.sheet == newest.sheet and each is not newest]
    if len(alike) < limits.OPEN_QUESTIONS:
        return
    oldest = alike[0]
    if oldest.awake(ctx):
        sheet = ctx.find(Sheet, oldest.sheet)
        what = join([oldest.prompt(ctx).title, sheet.name if sheet else ""], " · ")
        ctx.tell(T("decision-lapses", what=what, most=limits.OPEN_QUESTIONS))
    ctx.remove(oldest)


def drop_questions(ctx: Context, sheet_id: str) -> None:
    """Remove every loaded question about a sheet, whatever its table."""
    for decision in ctx.documents.select(Decision):
        if decision.sheet == sheet_id:
            ctx.remove(decision)


def affect(ctx: Context, sheet: Sheet, effect: SheetChange) -> None:
    """Apply a change to a sheet now or, if its owner must accept it, ask them."""
    effect.sheet = sheet.id
    if may_change(ctx, sheet):
        effect.apply(ctx)
    else:
        ask(ctx, effect, sheet)


def pending(ctx: Context) -> list[Decision]:
    return [decision for decision in ctx.all(Decision) if decision.awake(ctx)]


def already_asked(ctx: Context, kind: type[D], sheet: Sheet) -> D | None:
    """Find the open question of that kind about a sheet, so that a command need not ask it twice."""
    return next((decision for decision in ctx.all(kind) if decision.sheet == sheet.id), None)


def waiting_on(decision: Decision, text: Text) -> Refusal:
    """Make a refusal with a button that brings back the question in the way."""
    return Refusal(text, [show.button(T("show-decision"), decision)])


def close_parent(ctx: Context, parent: Document) -> None:
    """Remove a fight or task with the decisions that belong to it."""
    for decision in ctx.all(Decision):
        if decision.parent == parent.id:
            ctx.remove(decision)
    ctx.remove(parent)


@handler("decide", Decision, Who.OWNER)
def decide(ctx: Context, decision: Decision, answer: Answer) -> Reply:
    if decision.table != ctx.table_id or not decision.awake(ctx):
        raise refuse("click-gone")
    prompt = decision.prompt(ctx)
    try:
        form = prompt.form_for(answer)
    except Refusal as stale:  # the question has changed with the sheets
        raise waiting_on(decision, stale.text) from None
    if form:
        return decide.form(form, decision, answer.key)
    if decision.owner not in (None, ctx.user):
        if decision.PERSONAL:
            raise refuse("click-personal")
        ctx.tell(T("gm-stands-in", owner=mention(decision.owner or 0)))
    if sheet := ctx.find(Sheet, decision.sheet):
        ctx.involve(sheet)
    ctx.remove(decision)
    reply = None
    if answer.key == CANCEL.key:
        ctx.tell(T("cancelled"))
    else:
        reply = decision.resolve(ctx, answer)
    if reply is None:
        reply = supersede(ctx, ctx.find(Interactive, decision.parent), *ctx.told_reply(prompt.title, sheet).cards)
    if reply.mode is Mode.NEW:
        reply.mode = Mode.SUPERSEDE
    if decision.IN_PLACE and reply.mode is Mode.SUPERSEDE:
        reply.mode = Mode.EXTEND
        if decision.parent and any(each.parent == decision.parent for each in pending(ctx)):
            reply.notify = []  # the last answer calls whoever is next
    let_story_go_on(ctx)
    return reply
