"""Seats a sheet at a table, and takes it away again."""

from bot.core import limits
from bot.core.play.combat import Combat
from bot.core.play.decisions import Decision, drop_questions
from bot.core.state import Context, Document, Packed, Policy, Sheet, base36
from bot.core.ui import Button, Reply, Route, Style, T, mention, refuse

ADMIT = "table.admit"  # the handler that admits the user in its argument


class Departure(Document):
    """A sheet as it was when it left this table, to say what has changed if it comes back."""

    KIND = "sheet.departure"
    POLICY = Policy.SECRET_STAYS
    LOAD_ON_CLICK = True

    sheet: Packed
    # The open questions about it, its player's and the narrator's, are kept by id so that leaving dodges none.
    questions: dict[str, Packed] = {}
    rulings: dict[str, Packed] = {}

    def ask_again(self, ctx: Context, sheet: Sheet) -> None:
        """Put back the questions that still stand, now that the sheet has returned."""
        for owner, kept in ((sheet.owner, self.questions), (None, self.rulings)):
            for key, packed in kept.items():
                decision = packed.unpack()
                assert isinstance(decision, Decision)
                decision.id, decision.owner = key, owner
                if decision.awake(ctx):
                    ctx.show_question(ctx.add(decision))


def departure_key(sheet_id: str, table_id: int) -> str:
    return f"{sheet_id}-{base36(table_id, 1)}"


def require_room(ctx: Context) -> None:
    """Refuse a new sheet if the caller has too many, or the table has no seat for it."""
    require_fewer_sheets(ctx)
    if ctx.admits(ctx.user):
        require_seat(ctx, ctx.user)


def require_fewer_sheets(ctx: Context) -> None:
    if len(ctx.mine(Sheet)) >= limits.SHEETS:
        raise refuse("too-many-sheets", most=limits.SHEETS)


def require_seat(ctx: Context, owner: int | None) -> None:
    owners = [sheet.owner for sheet in ctx.all(Sheet)]
    if len(owners) >= limits.SEATS:
        raise refuse("table-full", most=limits.SEATS)
    own = owners.count(owner)
    if limits.SEATS_EACH <= own < len(owners) and not ctx.runs_table(owner or 0):
        raise refuse("table-full.own", most=limits.SEATS_EACH)


def welcome(ctx: Context, sheet: Sheet) -> None:
    """Add a new sheet of the caller's, and make it active."""
    require_room(ctx)
    sheet.owner = ctx.user
    seat(ctx, sheet)


def seat(ctx: Context, sheet: Sheet) -> None:
    """Make a sheet its owner's active one here. A newcomer's sheet waits as a guest until the GM admits them."""
    sheet.seated = ctx.caller.action
    if sheet.visiting not in (None, ctx.table_id):
        drop_questions(ctx, sheet.id)
    if not ctx.admits(sheet.owner or 0):
        _receive_as_guest(ctx, sheet)
        return
    if sheet.table != ctx.table_id:
        require_seat(ctx, sheet.owner)
    ctx.open_table(sheet.GAME)
    if ctx.table.system != sheet.GAME:
        _settle_game(ctx, sheet)
    sheet.visiting, sheet.away = None, False
    ctx.add(sheet)
    ctx.involve(sheet)


def _settle_game(ctx: Context, sheet: Sheet) -> None:
    """Switch an idle table to the game of a narrator's sheet. Otherwise, say that it plays another game."""
    in_play = ctx.first(Combat) or any(ctx.table.system == other.GAME for other in ctx.all(Sheet))
    if in_play or not ctx.narrates:
        ctx.tell(T("table-plays-other", game=T(f"game-{ctx.table.system}")))
    else:
        ctx.table.system = sheet.GAME


def _receive_as_guest(ctx: Context, sheet: Sheet) -> None:
    knocked_before = any(ctx.is_guest_sheet(each) for each in ctx.mine(Sheet))
    ctx.add(sheet)
    sheet.table, sheet.visiting = None, ctx.table_id
    ctx.involve(sheet)
    gm = ctx.table.gm
    if gm is None or ctx.role_of(ctx.user) == "removed":
        ctx.tell(T("guest.removed"))
        return
    card = sheet.card(T("guest"), T("guest.about", user=mention(ctx.user), gm=mention(gm)))
    admit = Button(T("guest.admit"), Route(ADMIT, argument=str(ctx.user)), Style.GOOD)
    ctx.post(Reply([card], [admit], notify=[] if knocked_before else [gm]))


def unseat(ctx: Context, sheet: Sheet) -> None:
    """Take a sheet from its table, and keep its open questions in case it returns. Its owner still has it."""
    if sheet.table is not None:
        key = departure_key(sheet.id, sheet.table)
        departure = Departure(id=key, owner=sheet.owner, table=sheet.table, sheet=sheet.pack())
        for decision in ctx.documents.select(Decision, table=sheet.table):
            if decision.sheet == sheet.id and decision.owner == sheet.owner:
                departure.questions[decision.id] = decision.pack()
            elif decision.sheet == sheet.id and decision.owner is None:
                departure.rulings[decision.id] = decision.pack()
        ctx.documents.put(departure)
    drop_questions(ctx, sheet.id)
    sheet.table, sheet.visiting, sheet.away = None, None, False


def keep_membership(ctx: Context, sheet: Sheet) -> None:
    """Record a departing sheet's owner as a member, so that the GM need not admit their next sheet."""
    owner = sheet.owner
    if owner and sheet.table == ctx.table_id and ctx.table.gm not in (None, owner) and not ctx.role_of(owner):
        ctx.set_role(owner, "member")
