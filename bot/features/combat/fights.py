"""`/combat`: one tracker per table, in its game's own shape."""

from bot.core.play import HOW_MANY, Combat, Side, add_foe, bring_in, end_fight, start_fight, table_game
from bot.core.state import Context
from bot.core.ui import Answer, Form, Reply, T, refuse
from bot.engine.db_handlers import db_handler
from bot.engine.library import Library
from bot.store.database import Connection


def current(ctx: Context) -> Combat:
    if fight := ctx.first(Combat):
        return fight
    raise refuse("combat-none")


def start(ctx: Context, characters: str | None, ambush: Side | None) -> Reply:
    ctx.require_narrator()
    if ctx.first(Combat):
        raise refuse("combat-running")
    return start_fight(ctx, table_game(ctx), characters, ambush).report(ctx, T("combat-started"))


def add(ctx: Context, count: int) -> Reply:
    """The form, for a foe that is in no catalogue."""
    ctx.require_narrator()
    form = table_game(ctx).foes.form
    inputs = [HOW_MANY.showing(count) if each is HOW_MANY else each for each in form.inputs]
    return add_foe.form(Form(form.title, inputs))


@db_handler("library.fight")
async def add_clicked(ctx: Context, connection: Connection, reference: str) -> Reply:
    ctx.require_narrator()
    library = Library(ctx, connection)
    found = await library.by_reference(reference, [table_game(ctx).foes.kind])
    if found is None:
        raise refuse("library-gone")
    await library.hand_over([found.entry])
    return bring_in(ctx, found.entry, 1)


def show(ctx: Context) -> Reply:
    """The tracker anew, with the questions that it is waiting on."""
    fight = current(ctx)
    for question in fight.questions(ctx):
        ctx.show_question(question)
    reply = fight.show(ctx)
    reply.notify.clear()  # looking passes no turn
    return reply


def end(ctx: Context) -> Reply:
    ctx.require_narrator()
    return end_fight.run(ctx, current(ctx), Answer())
