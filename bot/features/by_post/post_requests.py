"""`/table ask` with `post:`, which waits for a post from each player."""

from bot.core import limits
from bot.core.play import Awaiting, Interactive, Who, handler
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import Answer, Card, Mode, Reply, Style, T, Text, Tone, bold, join, mention, refuse, require_short


class PostRequest(Interactive):
    """The narrator's call for a post from some characters. It notes who has written, and nothing that they wrote."""

    KIND = "post.request"
    MOST_ALIKE = limits.SEATS

    question: str
    sheets: list[str]
    written: list[str] = []
    asked_in: int | None = None  # the private place where it was made, if it was

    def awaited(self, ctx: Context) -> list[Sheet]:
        sheets = (ctx.find(Sheet, key) for key in self.sheets if key not in self.written)
        return [sheet for sheet in sheets if sheet and not sheet.away]

    def awaits(self, ctx: Context) -> Awaiting:
        return Awaiting(T("post-request"), [sheet.owner for sheet in self.awaited(ctx)], self.made)

    def waiting(self, ctx: Context) -> list[Text]:
        owners = [mention(sheet.owner or 0) for sheet in self.awaited(ctx)]
        return [T("post-request"), T("deadline.missing", who=join(owners))] if owners else []

    def show(self, ctx: Context) -> Reply:
        card = Card(T("post-request.title"), [self.question])
        for key in self.sheets:
            if sheet := ctx.find(Sheet, key):
                card.lines.append(join([bold(sheet.name), self._standing(sheet)], ": "))
        if not ctx.find(PostRequest, self.id):
            return Reply([card])
        card.lines.append(T("post-request.how"))
        card.tone = Tone.LIVE
        done = mark_written.button(T("post-request.button"), self, style=Style.MAIN)
        return Reply([card], [done, close.button(T("ask-close"), self)])

    def _standing(self, sheet: Sheet) -> Text:
        if sheet.id in self.written:
            return T("post-request.written")
        return T("members-is-away") if sheet.away else T("ask-waiting", user=mention(sheet.owner or 0))

    def takes(self, ctx: Context, sheet: Sheet) -> bool:
        """Say whether it waits for that character, and whoever asked can read the place where the caller is."""
        return sheet in self.awaited(ctx) and (not ctx.in_private or ctx.caller.channel == self.asked_in)

    def end_if_complete(self, ctx: Context) -> None:
        if not self.awaited(ctx):
            ctx.remove(self)
            ctx.post(Reply([Card(lines=[T("post-request.all-in")])], notify=[ctx.table.gm] if ctx.table.gm else []))


def ask(ctx: Context, question: str, characters: str | None, *, hidden: bool) -> Reply:
    """Wait for a post from each character. Earlier requests stop waiting for them, so that none piles up."""
    ctx.require_narrator()
    if hidden:
        raise refuse("post-request.hidden")
    require_short(T("post-request"), question, limits.WHAT)
    sheets = [sheet.id for sheet in sheet_lookup.several(ctx, Sheet, characters)]
    for earlier in ctx.all(PostRequest):
        earlier.sheets = [key for key in earlier.sheets if key not in sheets]
        if not earlier.awaited(ctx):
            ctx.remove(earlier)
    asked_in = ctx.caller.channel if ctx.in_private else None
    request = ctx.add(PostRequest(question=question.strip(), sheets=sheets, asked_in=asked_in))
    if not request.awaited(ctx):
        raise refuse("nobody-present")
    reply = request.show(ctx)
    reply.notify = [sheet.owner for sheet in request.awaited(ctx) if sheet.owner]
    return reply


def note_post(ctx: Context, sheet: Sheet) -> Card | None:
    """Count a character's post as their answer, if one is awaited. Return the card that the history keeps for it."""
    for request in ctx.all(PostRequest):
        if request.takes(ctx, sheet):
            request.written.append(sheet.id)
            request.end_if_complete(ctx)
            return sheet.card(T("post-request"), T("post-request.written"))
    return None


@handler("post.written", PostRequest, Who.ANYONE, lasting=True)
def mark_written(ctx: Context, request: PostRequest, _: Answer) -> Reply:
    sheet = next((each for each in request.awaited(ctx) if each.owner == ctx.user), None)
    if sheet is None:
        raise refuse("post-request.not-you")
    ctx.act_as(sheet)
    record = note_post(ctx, sheet)
    if record is None:
        raise refuse("post-request.elsewhere")
    reply = request.show(ctx)
    reply.mode, reply.record = Mode.REPLACE, record
    return reply


@handler("post.close", PostRequest, Who.NARRATOR, lasting=True)
def close(ctx: Context, request: PostRequest, _: Answer) -> Reply:
    ctx.remove(request)
    request.sheets = request.written
    reply = request.show(ctx)
    reply.cards[0].lines.append(T("ask-closed"))
    return reply.in_mode(Mode.REPLACE)
