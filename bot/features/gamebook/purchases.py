"""Offers with a price, which is given back if nothing is taken."""

from bot.core.content import Json
from bot.core.state import Context, Sheet
from bot.core.ui import refuse
from bot.features.gamebook.book import Change, Offer
from bot.features.gamebook.changes import BookChanges, carried, price_of, value_of
from bot.features.gamebook.progress import Progress, Purchase


def _carried(ctx: Context, sheet: Sheet, offer: Offer) -> list[Json]:
    return [item.model_dump(mode="json") for each in offer.changes for item in carried(ctx, sheet, each.name)]


def buy(ctx: Context, progress: Progress, sheet: Sheet, offer: Offer, price: Change) -> None:
    if value_of(ctx, sheet, price.name) < int(price.amount):
        raise refuse("gamebook-too-dear", name=sheet.name, price=price_of(price))
    if all(each.kind == "item" for each in offer.changes):
        progress.visit.purchase = Purchase(offer=offer, sheet=sheet.id, carried=_carried(ctx, sheet, offer))
    BookChanges(sheet=sheet.id, changes=[price, *offer.changes]).apply(ctx)
    if not progress.questions(ctx):
        settle(ctx, progress)


def settle(ctx: Context, progress: Progress) -> None:
    """Once the buyer has no question left."""
    purchase, progress.visit.purchase = progress.visit.purchase, None
    if purchase is None or purchase.offer.price is None:
        return
    sheet = ctx.find(Sheet, purchase.sheet)
    if sheet and _carried(ctx, sheet, purchase.offer) == purchase.carried:
        refund = purchase.offer.price.model_copy(update={"loss": False})
        BookChanges(sheet=sheet.id, changes=[refund]).apply(ctx)
