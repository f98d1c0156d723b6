"""`/table setup`."""

from bot.core.play import Combat
from bot.core.state import Context, table_key
from bot.core.ui import Field, Markup, Reply, T, change, mention, refuse
from bot.i18n import Language


def settings_fields(ctx: Context) -> list[Field]:
    table = ctx.table
    return [
        Field(T("table-game"), T(f"game-{table.system}") if table.system else ""),
        Field(T("table-gm"), mention(table.gm) if table.gm else T("table-no-gm")),
        Field(T("table-language"), T(f"language-{table.language}")),
    ]


def _split_off(ctx: Context) -> None:
    """The new table starts as its parent is, GM included, who can therefore undo this."""
    if ctx.first(Combat):  # the fight may be going on in this very thread
        ctx.require_set_up()
    ctx.table_id, ctx.table_open = ctx.caller.channel, True
    ctx.table = ctx.add(ctx.table.model_copy(update={"id": table_key(ctx.table_id), "opener": ctx.user}, deep=True))
    ctx.tell(T("table-thread-own"))


def setup(
    ctx: Context, gm: int | None, no_gm: bool, language: Language | None, system: str | None, *, gm_is_bot: bool
) -> Reply:
    if gm_is_bot:
        raise refuse("table-gm-bot")
    if gm and no_gm:
        raise refuse("table-gm-or-not")
    if ctx.table_id != ctx.caller.channel:  # a thread that has played at its parent's table until now
        _split_off(ctx)
    if gm or no_gm or language or system:
        ctx.require_set_up()
    if system and system != ctx.table.system and ctx.first(Combat):
        raise refuse("table-system-in-fight")
    ctx.open_table()
    before = settings_fields(ctx)
    ctx.table.gm = None if no_gm else gm or ctx.table.gm
    ctx.table.language = language or ctx.table.language
    ctx.table.system = system or ctx.table.system
    after = settings_fields(ctx)
    ctx.tell(
        *(
            change(new.name, old.value or Markup("—"), new.value)
            for old, new in zip(before, after, strict=True)
            if old != new
        )
    )
    card = ctx.told_card(T("table-title"))
    card.fields = after
    return Reply([card], notify=[gm] if gm else [])
