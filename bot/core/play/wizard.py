"""The creation wizard: one ephemeral message that edits itself, over a stored draft."""

from bot.core.play import joining
from bot.core.play.clicks import Who, handler
from bot.core.play.drafts import ANSWER, GO_BACK, NAME, Draft
from bot.core.play.sheet_view import announce_sheet
from bot.core.play.story import let_story_go_on
from bot.core.state import Context
from bot.core.ui import Answer, Mode, Reply, T, notice


def finish_draft(ctx: Context, draft: Draft) -> Reply:
    """Seat the new sheet and post it for the table."""
    sheet = draft.build(ctx)
    joining.welcome(ctx, sheet)
    title = T("guest.created" if sheet.table is None else "sheet-created", name=sheet.name)
    return announce_sheet(ctx, sheet, title)


def _redraw(ctx: Context, draft: Draft) -> Reply:
    reply = draft.show(ctx)
    assert reply is not None
    return reply.in_mode(Mode.REPLACE)


@handler(ANSWER, Draft, Who.SELF)
def answer_step(ctx: Context, draft: Draft, answer: Answer) -> Reply:
    if form := draft.prompt(ctx).form_for(answer):
        return answer_step.form(form, draft, answer.key)
    if draft.step < len(draft.steps()):
        if draft.steps()[draft.step].answer(ctx, draft, answer):
            draft.step += 1
        return _redraw(ctx, draft)
    if any(each.key == answer.key for each in draft.touches()):
        draft.touch_up(answer)
        return _redraw(ctx, draft)
    if answer.key == "name":
        draft.name = NAME.read(answer)
    ctx.remove(draft)
    ctx.post(finish_draft(ctx, draft))
    let_story_go_on(ctx)
    return notice(T("wizard-done", name=draft.name), mode=Mode.REPLACE)


@handler(GO_BACK, Draft, Who.SELF)
def go_back(ctx: Context, draft: Draft, _: Answer) -> Reply:
    draft.step = max(0, draft.step - 1)
    return _redraw(ctx, draft)
