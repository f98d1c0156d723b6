"""`/table setup`: the GM and co-GMs, the language and the game."""

from bot.core.play import Combat
from bot.core.state import Context, Role, Seat, Sheet, table_key
from bot.core.ui import Field, Markup, Reply, T, change, join, mention, refuse
from bot.features.sheets import notes
from bot.i18n import Language


def require_table(ctx: Context) -> None:
    if not ctx.table_open:
        raise refuse("table-unopened")


def co_gms(ctx: Context) -> list[int]:
    return [seat.owner for seat in ctx.all(Seat) if seat.owner and seat.role == "co_gm" and ctx.runs_table(seat.owner)]


def _settings(ctx: Context) -> list[Field]:
    table = ctx.table
    return [
        Field(T("table-game"), T(f"game-{table.system}") if table.system else ""),
        Field(T("table-gm"), mention(table.gm) if table.gm else T("table-no-gm")),
        Field(T("table-language"), T(f"language-{table.language}")),
    ]


def settings_fields(ctx: Context) -> list[Field]:
    fields = _settings(ctx)
    if helpers := co_gms(ctx):
        fields.append(Field(T("table-co-gms"), join(map(mention, helpers))))
    return fields


def is_borrowed_thread(ctx: Context) -> bool:
    """Whether the caller is in a thread that plays at its parent's table."""
    linked_itself = ctx.link is not None and ctx.link.channel == ctx.caller.channel
    return ctx.table_id != ctx.caller.channel and not linked_itself


def _split_off(ctx: Context) -> None:
    """Make this thread a table of its own, which starts with its parent's settings, GM and members."""
    if ctx.table.gm is None and ctx.first(Combat):  # the fight may be going on in this very thread
        ctx.require_may_name_gm()
    ctx.require_set_up()
    roles: dict[int | None, Role] = {sheet.owner: "member" for sheet in ctx.all(Sheet) if ctx.table.gm}
    roles |= {seat.owner: seat.role for seat in ctx.all(Seat)}
    ctx.table_id, ctx.table_open, ctx.link = ctx.caller.channel, True, None
    ctx.table = ctx.add(ctx.table.model_copy(update={"id": table_key(ctx.table_id), "opener": ctx.user}, deep=True))
    for user, role in roles.items():
        ctx.set_role(user or 0, role)
    ctx.tell(T("table-thread-own"))


def change_gm(ctx: Context, gm: int | None) -> None:
    """Seat that GM, or nobody. The last GM and their co-GMs stay as members. The caller's right has been checked."""
    table = ctx.table
    if gm == table.gm:
        return
    if table.gm is None and ctx.in_private and not ctx.moderates:
        raise refuse("table-gm-in-public")
    staying = [*co_gms(ctx), table.gm]
    if table.gm is None and ctx.is_member:
        staying.append(ctx.user)
    notes.change_reader(ctx, gm)
    table.gm, table.opener, table.gm_since = gm, ctx.user, ctx.caller.action
    for user in staying:
        if user and user != gm:
            ctx.set_role(user, "member")
    for seat in ctx.all(Seat):
        if seat.role == "co_gm" or seat.owner == gm:  # left by a GM who was erased, or now the GM
            seat.role = "member"


def _toggle_co_gm(ctx: Context, user: int) -> None:
    if ctx.table.gm in (None, user):
        raise refuse("table-co-gms.needs-gm")
    if ctx.runs_table(user):
        ctx.set_role(user, "member")
        ctx.tell(T("table-co-gms.no-longer", user=mention(user)))
    else:
        ctx.set_role(user, "co_gm")
        ctx.tell(T("table-co-gms.now", user=mention(user)))


def setup(
    ctx: Context,
    gm: int | None,
    no_gm: bool,
    language: Language | None,
    system: str | None,
    co_gm: int | None,
    *,
    names_a_bot: bool,
) -> Reply:
    """Change the settings that are given, and show them all. In a thread, first make it a table of its own."""
    if names_a_bot:
        raise refuse("table-gm-bot")
    if gm and no_gm:
        raise refuse("table-gm-or-not")
    if is_borrowed_thread(ctx):
        _split_off(ctx)
    if gm or no_gm or co_gm:
        ctx.require_may_name_gm()
    if language not in (None, ctx.table.chosen_language) or system not in (None, ctx.table.system):
        ctx.require_set_up()
    if system and system != ctx.table.system and ctx.first(Combat):
        raise refuse("table-system-in-fight")
    if gm or language or system:  # only looking opens no table
        ctx.open_table()
    before = _settings(ctx)
    named = [user for user in (gm, co_gm) if user and not ctx.runs_table(user)]
    if gm or no_gm:
        change_gm(ctx, gm)
    ctx.table.chosen_language = language or ctx.table.chosen_language
    ctx.table.system = system or ctx.table.system
    for old, new in zip(before, _settings(ctx), strict=True):
        if old != new:
            ctx.tell(change(new.name, old.value or Markup("—"), new.value))
    if co_gm:
        _toggle_co_gm(ctx, co_gm)
    card = ctx.told_card(T("table-title"))
    card.fields = settings_fields(ctx)
    return Reply([card], notify=named)
