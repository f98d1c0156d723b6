"""A roll whose consequences wait: for a reveal, or for the other rolls that it is gathered with."""

from collections.abc import Sequence

from bot.core.content.models import Model
from bot.core.play.checks import Check
from bot.core.state.context import Context
from bot.core.state.documents import KINDS, Packed
from bot.core.state.sheets import Sheet
from bot.core.ui.controls import Control
from bot.core.ui.reply import Card, Tone
from bot.core.ui.text import Bilingual, join, write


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

    @property
    def has_consequences(self) -> bool:
        """Whether its kind of check can change anything, whatever these dice say."""
        return self.check is not None and getattr(KINDS[self.check.kind], "settle", None) is not Check.settle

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
