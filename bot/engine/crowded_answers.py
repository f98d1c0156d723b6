"""An action with many replies, such as a question for each of 25 players, would flood its channel."""

from bot.core import limits
from bot.core.play import Decision, decide, show
from bot.core.state import Context, Sheet
from bot.core.ui import Card, Control, Reply, T, Text, Tone, join, mention


def gathered(ctx: Context, replies: list[Reply]) -> list[Reply]:
    """The same in few replies: those that only tell something are joined, and the questions are listed."""
    first, *rest = replies
    kept = [first]
    questions: dict[str, Decision] = {}
    for reply in rest:
        if question := _question_in(reply):
            questions[question.id] = question
            reply.cards = [card for card in reply.cards if card.tone is not Tone.LIVE]
            reply.controls, reply.notify = [], []
            if not reply.cards and not reply.files:
                continue
        last = kept[-1]
        if last.controls or last.private != reply.private or last.channel != reply.channel:
            kept.append(reply)
            continue
        last.cards += reply.cards
        last.controls = reply.controls
        last.files += reply.files
        last.notify += reply.notify
    if questions:
        kept.append(_listed(ctx, list(questions.values())))
    return kept


def _question_in(reply: Reply) -> Decision | None:
    """The decision that all its controls answer, if they do and the table sees it."""
    if reply.private or not reply.controls:
        return None
    document = reply.controls[0].route.document
    routes = [control.route for control in reply.controls]
    if isinstance(document, Decision) and all(r.action == decide.action and r.document is document for r in routes):
        return document
    return None


def _listed(ctx: Context, questions: list[Decision]) -> Reply:
    """A button for each character's first question. `/table status` has them all."""
    firsts: dict[str | None, Decision] = {}
    for question in questions:
        firsts.setdefault(question.sheet or question.id, question)
    controls: list[Control] = []
    for question in list(firsts.values())[: limits.MENU]:
        sheet = ctx.find(Sheet, question.sheet)
        controls.append(show.button(join([sheet.name if sheet else "", question.prompt(ctx).title], " · "), question))
    users = list(dict.fromkeys(filter(None, (question.answerer(ctx) for question in questions))))
    lines: list[Text] = [join(map(mention, users)), T("many-questions.about")]
    return Reply([Card(T("many-questions", n=len(questions)), lines)], controls, notify=users)
