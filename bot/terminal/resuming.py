"""What the terminal looks up in order to show a player how to carry on."""

from collections.abc import Sequence

from bot.core.play import HANDLERS, Click, Combat, Draft, Story, pending
from bot.core.state import Context, Document, Sheet
from bot.terminal.channel import Post


def where_we_were(ctx: Context) -> list[str]:
    """Commands that only look, the most pressing last."""
    commands = []
    if any(sheet.owner == ctx.user for sheet in ctx.all(Sheet)):
        commands.append("/sheet show")
    if ctx.first(Combat):
        commands.append("/combat show")
    elif ctx.first(Story):
        commands.append("/gamebook show")
    elif pending(ctx):
        commands.append("/table status")
    commands += [f"/sheet new system:{draft.GAME}" for draft in ctx.all(Draft) if draft.owner == ctx.user][:1]
    return commands


def not_stale(posts: Sequence[Post], ctx: Context) -> list[Post]:
    """Those with a control that would still work."""
    return [post for post in posts if any(_works(ctx, Click.read(each.custom_id)) for each in post.controls)]


def _works(ctx: Context, click: Click) -> bool:
    document, handler = ctx.documents.find(Document, click.document), HANDLERS.get(click.action)
    return bool(document and handler and (handler.lasting or document.stamp == click.stamp))
