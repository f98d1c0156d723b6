"""`/sheet item buy`, `sell` and `give`.

Both sides of a trade change in one action, so that nothing is ever in two places or in none. An offer that waits for
its answer holds nothing: the goods stay with their giver until it is accepted.
"""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import NumberField, SheetChange, Story, affect, pay, token
from bot.core.rolls import read_amount, roll_amount
from bot.core.state import Context, Policy
from bot.core.ui import (
    Answer,
    Bilingual,
    Card,
    Named,
    Prompt,
    Refusal,
    Reply,
    T,
    Text,
    bold,
    change,
    join,
    meant,
    plain,
    refuse,
    spaced,
    write,
)
from bot.features.sheets import belongings, holders
from bot.features.sheets.holders import Holder


def buy(ctx: Context, buyer: Holder, name: str, quantity: int) -> Reply:
    inventory = buyer.inventory
    item = belongings.on_sale(inventory, name)
    if reply := inventory.hire(item, quantity):
        return reply
    price, purse = inventory.price_of(item), inventory.purse()
    if not price.listed or purse is None:
        raise Refusal(spaced(T("buy.unpriced", item=item.label), inventory.about_prices()))
    pay(ctx, buyer.name, purse, item.label, price, quantity)
    ctx.tell(inventory.describe(item, quantity), inventory.text_of(item))
    inventory.stow(item, quantity)
    ctx.tell(*inventory.consequences())
    card = ctx.told_card(T("buy", item=item.label), buyer.sheet)
    if buyer.follower:
        card.author, card.portrait = buyer.name, ""
    return Reply([card])


def sell(ctx: Context, seller: Holder, name: str, quantity: int, price: str | None) -> Reply:
    """Sell items at the price typed for each, or else at their list price. None of the games has a rule for it."""
    inventory, purse = seller.inventory, seller.inventory.purse()
    parts = belongings.parts(inventory, name, quantity)
    if purse is None or purse.set is None:
        raise refuse("sell.no-purse", name=seller.name)
    agreed = _agreed_price(ctx, price, purse) if price else None
    total = 0
    for item, count in parts:
        inventory.require_at_hand(item, count)
        if agreed is None and not inventory.list_price(item):
            raise refuse("sell.unpriced", item=item.label)
        total += count * (inventory.list_price(item) if agreed is None else agreed)
    if purse.value + total > purse.high:
        raise refuse("give.too-much", name=seller.name, what=purse.label)
    label = parts[0][0].label
    ctx.tell(T("sell.listed" if agreed is None else "sell.agreed", item=label, n=quantity, total=total))
    purse.set(purse.value + total)
    ctx.tell(change(purse.label, purse.value, purse.value + total))
    reply = inventory.give_up(parts)
    reply.cards[0].title = T("sell", item=label)
    return reply


def _agreed_price(ctx: Context, typed: str, purse: NumberField) -> int:
    """Read a price. Any word but the money's name is refused, since `2 mil` and `2 centavos` are not 2."""
    words = read_amount(typed).tags if any(map(str.isalpha, typed)) else []
    if not all(meant(word, [Named(purse, purse.label)]) for word in words):
        raise refuse("amount-unreadable", typed=typed[:100])
    return roll_amount(ctx, typed, T("opt-sheet-item-sell-price"), 0, limits.MONEY)


def _shares(
    ctx: Context, receivers: Sequence[Holder], name: str, quantity: int, split: bool | None
) -> list[tuple[Holder, int]]:
    """Say how many each receiver gets. Unless `split` says otherwise, money is split and each gets so many items."""
    if len(receivers) == 1:
        return [(receivers[0], quantity)]
    if split is None:
        counter, purse = receivers[0].inventory.counter(name), receivers[0].inventory.purse()
        split = bool(counter and purse and counter.label == purse.label)
    if not split:
        ctx.tell(T("give.each", n=quantity))
        return [(each, quantity) for each in receivers]
    share, odd = divmod(quantity, len(receivers))
    ctx.tell(T("give.split", n=quantity, among=len(receivers), share=share))
    if odd:
        ctx.tell(T("give.odd", names=join(each.name for each in receivers[:odd])))
    counts = [share + 1] * odd + [share] * (len(receivers) - odd)
    return [(each, count) for each, count in zip(receivers, counts, strict=True) if count]


def grant(ctx: Context, name: str, quantity: int, to: str, split: bool | None) -> Reply:
    """Add the GM's gift to several sheets, and tell it in one card."""
    ctx.require_narrator()
    portions = _shares(ctx, holders.several(ctx, to), name, quantity, split)
    lines = ctx.take_told()
    for receiver, count in portions:
        ctx.require_control(receiver.sheet)
        ctx.involve(receiver.sheet)
        reply = belongings.add(receiver.inventory, name, count)
        if reply.form:
            raise refuse("give.unlisted", typed=name)
        lines += [join([bold(receiver.name), *card.lines], " · ") for card in reply.cards]
    return Reply([Card(T("give"), lines)])


def _goods(giver: Holder, name: str, quantity: int) -> Text:
    """Describe what would be handed over now, with its figures, or refuse if the giver has less."""
    inventory = giver.inventory
    if counter := inventory.counter(name):
        if quantity > counter.value:
            raise refuse("give.short", name=giver.name, what=counter.label, has=counter.value, n=quantity)
        return T("give.counted", what=counter.label, n=quantity)
    parts = belongings.parts(inventory, name, quantity)
    for item, count in parts:
        inventory.require_at_hand(item, count)
    return join(inventory.describe(item, count) for item, count in parts)


def _move_count(ctx: Context, giver: Holder, receiver: Holder, source: NumberField, quantity: int) -> None:
    target = next((each for each in receiver.inventory.counters() if each.label == source.label), None)
    if target is None or target.set is None or source.set is None or target.value + quantity > target.high:
        raise refuse("give.too-much", name=receiver.name, what=source.label)
    source.set(source.value - quantity)
    target.set(target.value + quantity)
    ctx.tell(spaced(bold(giver.name), change(source.label, source.value, source.value - quantity)))
    ctx.tell(spaced(bold(receiver.name), change(target.label, target.value, target.value + quantity)))


def _move_items(ctx: Context, giver: Holder, receiver: Holder, name: str, quantity: int) -> None:
    parts = belongings.parts(giver.inventory, name, quantity)
    try:
        giver.inventory.hand_over(parts, receiver.inventory)
    except Refusal as refusal:
        raise Refusal(spaced(T("give.cannot-take", name=receiver.name), refusal.text)) from None
    for holder in (giver, receiver):
        if lines := holder.inventory.consequences():
            ctx.tell(spaced(bold(holder.name), join(lines, " · ")))


def _parties(giver: Holder, receiver: Holder) -> str:
    """Return a token that changes if the giver changes owner, or another follower takes either one's key."""
    return token(f"{giver.sheet.owner}|{giver.name}|{receiver.name}")


class Handover(SheetChange):
    """Goods on their way from one holder to another. Its `sheet` is the receiver's."""

    KIND = "item.handover"
    POLICY = Policy.OPEN_STAYS

    giver: str  # each a holder's reference
    receiver: str
    parties: str
    item: str  # its name
    quantity: int
    goods: Bilingual  # as the receiver read them

    def awake(self, ctx: Context) -> bool:
        giver, receiver = holders.find(ctx, self.giver), holders.find(ctx, self.receiver)
        return giver is not None and receiver is not None and _parties(giver, receiver) == self.parties

    def describe(self, ctx: Context) -> Text:
        giver, receiver = holders.look_up(ctx, self.giver), holders.look_up(ctx, self.receiver)
        return T("give.offer", giver=giver.name, receiver=receiver.name, goods=self.goods)

    def prompt(self, ctx: Context) -> Prompt:
        prompt = super().prompt(ctx)
        prompt.title = T("give")
        return prompt

    def resolve(self, ctx: Context, answer: Answer) -> None:
        giver = holders.look_up(ctx, self.giver)
        if answer.key != "accept":
            ctx.tell(T("give.declined", name=giver.name, goods=self.goods))
        elif self._still_held_by(giver):
            self.apply(ctx)
        else:
            ctx.tell(T("give.lapsed", name=giver.name, goods=self.goods))

    def _still_held_by(self, giver: Holder) -> bool:
        try:
            return write(_goods(giver, self.item, self.quantity)) == self.goods
        except Refusal:
            return False

    def apply(self, ctx: Context) -> None:
        giver, receiver = holders.look_up(ctx, self.giver), holders.look_up(ctx, self.receiver)
        for holder in (giver, receiver):
            _require_in_scene(holder)
            ctx.involve(holder.sheet)
        for story in ctx.all(Story):  # or a restart would return the goods to one side and leave them with the other
            story.keep_for_restart([giver.sheet, receiver.sheet])
        ctx.tell(T("give.done", giver=giver.name, receiver=receiver.name, goods=self.goods))
        if counter := giver.inventory.counter(self.item):
            _move_count(ctx, giver, receiver, counter, self.quantity)
        else:
            _move_items(ctx, giver, receiver, self.item, self.quantity)


def _require_in_scene(holder: Holder) -> None:
    if holder.sheet.away:
        raise refuse("give.away", name=holder.sheet.name)


def give(ctx: Context, giver: Holder, name: str, quantity: int, to: str, split: bool | None) -> Reply:
    """Give to one holder or to several. A giver who is among several keeps their own share."""
    ctx.require_member()
    if ctx.is_guest_sheet(giver.sheet):
        raise ctx.not_a_member()
    receivers = holders.several(ctx, to)
    if [each.reference for each in receivers] == [giver.reference]:
        raise refuse("give.oneself", name=giver.name)
    _goods(giver, name, quantity)  # an unknown name is asked about before anything is told
    portions = [each for each in _shares(ctx, receivers, name, quantity, split) if each[0].reference != giver.reference]
    if portions:
        _goods(giver, name, sum(count for _, count in portions))
    for receiver, count in portions:
        _offer(ctx, giver, receiver, name, count)
    return ctx.told_reply(T("give"), giver.sheet)


def _offer(ctx: Context, giver: Holder, receiver: Holder, name: str, quantity: int) -> None:
    if receiver.sheet.table != ctx.table_id:
        raise refuse("sheet-elsewhere", name=receiver.name)
    if receiver.sheet.GAME != giver.sheet.GAME:
        raise refuse("give.other-game", name=receiver.name)
    _require_in_scene(giver)
    _require_in_scene(receiver)
    goods = write(_goods(giver, name, quantity))
    thing = giver.inventory.counter(name) or belongings.parts(giver.inventory, name, quantity)[0][0]
    handover = Handover(
        giver=giver.reference,
        receiver=receiver.reference,
        parties=_parties(giver, receiver),
        item=plain(thing.label, ctx.table.language),
        quantity=quantity,
        goods=goods,
    )
    for earlier in ctx.all(Handover):  # the same offer is put again, and not twice
        if (earlier.giver, earlier.receiver, earlier.goods) == (handover.giver, handover.receiver, goods):
            ctx.remove(earlier)
    affect(ctx, receiver.sheet, handover)
