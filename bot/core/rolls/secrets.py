"""Secret rolls. The result and all its consequences wait in a document until someone entitled reveals it."""

from collections.abc import Sequence

from bot.core.content.models import Model
from bot.core.play.checks import Check, Visibility
from bot.core.play.clicks import Who, handler
from bot.core.play.interactive import Interactive
from bot.core.state.context import Context
from bot.core.state.documents import Packed
from bot.core.state.sheets import Sheet
from bot.core.ui.controls import Control, Style
from bot.core.ui.forms import Answer
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Card, Mode, Reply, Tone
from bot.core.ui.text import Bilingual, T, join, mention, write


class PendingRoll(Model):
    """A roll that was made and whose consequences have not happened yet."""

    sheet: str | None
    title: Bilingual
    text: Bilingual
    tone: Tone
    dice: list[tuple[int, int]]
    check: Packed | None = None

    @classmethod
    def of(
        cls, card: Card, sheet: Sheet | None, dice: list[tuple[int, int]], check: Check | None = None
    ) -> "PendingRoll":
        title, text = write(card.title), write(join(card.lines, "\n"))
        packed = check.pack() if check else None
        return cls(sheet=sheet.id if sheet else None, title=title, text=text, tone=card.tone, dice=dice, check=packed)

    def card(self, ctx: Context) -> Card:
        sheet = ctx.find(Sheet, self.sheet)
        return (
            sheet.card(self.title, self.text, tone=self.tone)
            if sheet
            else Card(self.title, [self.text], tone=self.tone)
        )

    def settle(self, ctx: Context) -> Sequence[Control]:
        sheet = ctx.find(Sheet, self.sheet)
        if sheet is None:
            return ()
        ctx.involve(sheet)
        ctx.count_dice(sheet, self.dice)
        check = self.check.unpack() if self.check else None
        return check.settle(ctx, tuple(face for _, face in self.dice)) if isinstance(check, Check) else ()


class Secret(Interactive):
    KIND = "secret"
    LOAD_ON_CLICK = True

    visibility: Visibility
    held: PendingRoll

    def may_see(self, ctx: Context) -> bool:
        return (self.owner == ctx.user and self.visibility != "blind") or (ctx.is_gm and self.visibility != "private")

    def may_reveal(self, ctx: Context) -> bool:
        return self.owner == ctx.user if self.visibility == "private" else ctx.is_gm

    def buttons(self) -> list[Control]:
        return [peek.button(T("secret-see"), self, style=Style.MAIN), reveal.button(T("secret-reveal"), self)]

    def show(self, ctx: Context) -> Reply:
        line = T(f"secret-made.{self.visibility}", user=mention(self.owner or 0))
        return Reply([Card(T("secret-made"), [line])], self.buttons())

    def result(self, ctx: Context) -> Reply:
        card = self.held.card(ctx)
        card.footer = T("secret-footer" if self.held.check else "secret-footer-dice")
        controls: list[Control] = [reveal.button(T("secret-reveal"), self)] if self.may_reveal(ctx) else []
        return Reply([card], controls, private=True)


def require_audience(ctx: Context, visibility: Visibility) -> None:
    if visibility in ("gm", "blind") and ctx.table.gm is None:
        raise refuse("secret-needs-gm")


def hide(ctx: Context, held: PendingRoll, visibility: Visibility, roller: int) -> Reply:
    """Nothing in the public part of this reply depends on the dice."""
    secret = ctx.add(Secret(owner=roller, visibility=visibility, held=held))
    if visibility == "private" and roller == ctx.user:
        return secret.result(ctx)
    card = ctx.told_card(T("secret-made"), ctx.find(Sheet, held.sheet))
    card.lines.insert(0, T(f"secret-made.{visibility}", user=mention(roller)))
    notify = [ctx.table.gm] if ctx.table.gm and visibility != "private" else [roller]
    return Reply([card], secret.buttons(), notify=notify, then=[secret.result(ctx)] if secret.may_see(ctx) else [])


@handler("secret.see", Secret, Who.ANYONE, lasting=True)
def peek(ctx: Context, secret: Secret, _: Answer) -> Reply:
    if not secret.may_see(ctx):
        raise refuse("secret-not-for-you")
    return secret.result(ctx)


@handler("secret.reveal", Secret, Who.ANYONE, lasting=True)
def reveal(ctx: Context, secret: Secret, _: Answer) -> Reply:
    if not secret.may_reveal(ctx):
        raise refuse("secret-roller-reveals" if secret.visibility == "private" else "secret-gm-reveals")
    ctx.remove(secret)
    card = secret.held.card(ctx)
    controls = secret.held.settle(ctx)
    card.lines += ctx.take_told()
    card.footer = T("secret-revealed")
    return Reply([card], list(controls), mode=Mode.SUPERSEDE)
