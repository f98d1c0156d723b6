"""`/sheet item`, for characters and followers: what they carry, the poisons they use and the services they pay for."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.core import limits
from bot.core.content import Catalogue
from bot.core.play import (
    CANCEL,
    CheckRequest,
    Decision,
    Discount,
    Inventory,
    NumberField,
    Price,
    Who,
    ask,
    handler,
    own_name,
    pay,
    require_unchanged,
    token,
)
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Choice,
    Codec,
    Form,
    Markup,
    MenuItem,
    Named,
    Number,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    bold,
    change,
    join,
    plain,
    refuse,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import ITEMS
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.content.options import Heal, MoveOption
from bot.systems.dungeon_world.model.body import Poison
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.boons import Boon
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.effects.strikes import recover_thrown, wield
from bot.systems.dungeon_world.play.party import MemberEffect, foe_qualifier, report, standing_foes
from bot.systems.dungeon_world.rules.tags import read_tags
from bot.systems.dungeon_world.rules.traits import handle_poison
from bot.systems.dungeon_world.views import cards

NAME = TextBox("name", T("field-name"), T("dw-gear.name-example"))
TAGS = TextBox("tags", T("dw-gear.tags"), T("dw-gear.example"), required=False, most=1000)
QUANTITY = Number("quantity", T("combat-how-many"), 1, limits.QUANTITY, default=1)

BASE = Number("base", T("dw-service.base"), 1, limits.MONEY, example=40)


class ItemForm(NamedTuple):
    """Says whose item a form describes and, if it edits one, how that item stood when the form opened."""

    holder: str
    item: int | None = None
    token: str | None = None
    uses: int | None = None


ITEM_FORM = Codec(ItemForm)


def _listed(items: Catalogue[ItemEntry]) -> list[Named[Item]]:
    return [Named(Item.of(entry), entry.label) for entry in items]


def _token(item: Item) -> str:
    """Returns a token of what the form shows. It leaves out the uses, which play may spend while the form is open."""
    return token(item.model_dump_json(exclude={"uses", "quantity", "stowed", "away", "own_entry"}))


class Belongings(Inventory[Item]):
    """The inventory of one character or follower."""

    def __init__(self, ctx: Context, sheet: Character, follower: Follower | None = None) -> None:
        self.ctx = ctx
        self.member = Member(sheet, follower)
        self.body = self.member.body
        self.armor_before = self.body.armor()

    def items(self) -> list[Item]:
        """Lists the items. Among those of one name, the one nearest to running out comes first."""
        names = [item.label for item in self.body.items]
        return sorted(self.body.items, key=lambda item: (names.index(item.label), item.uses))

    def listed(self, typed: str) -> list[Named[Item]]:
        catalogue = self.ctx.catalogue(ItemEntry).fitting(typed)
        prepared = {entry.key: entry for entry in catalogue if entry is not ITEMS.get(entry.key)}
        others = [each for each in ITEMS.derived(_listed) if each.value.key not in prepared]
        return [*(Named(Item.of(entry), entry.label) for entry in prepared.values()), *others]

    def invented(self) -> list[Named[Item]]:
        plain_ones = [item for item in self.body.items if not (item.uses or item.own_entry)]
        return [Named(item, item.name) for item in plain_ones if item.name]

    def is_prepared(self, item: Item) -> bool:
        return item.own_entry is not None

    def followers(self) -> dict[str, tuple[str, "Belongings"]]:
        sheet = self.member.sheet
        return {str(each.id): (each.name, Belongings(self.ctx, sheet, each)) for each in sheet.followers}

    def counters(self) -> list[NumberField]:
        return [self.purse()]

    def purse(self) -> NumberField:
        return NumberField.stored(T("dw-coins"), self.body, "coins", 0, limits.MONEY)

    def list_price(self, item: Item) -> int:
        return item.entry.price if item.entry else 0

    def discounts(self, item: Item) -> list[Discount]:
        """Lists what comes off a price: the buyer's Carisma for some things, and the party's best minstrel."""
        if item.entry is None:
            return []
        found = []
        if item.entry.less_charisma and not self.member.follower:
            found.append(Discount(labels.score("cha"), self.member.sheet.scores["cha"]))
        for minstrel in party.helpers(self.ctx, "minstrel"):
            found.append(Discount(T("dw-gear.haggled", name=minstrel.name), minstrel.rank))
        return found

    def open_price(self, item: Item) -> Text:
        if item.entry and item.entry.percent:
            return T("dw-service.share", price=item.entry.price, percent=item.entry.percent)
        return ""

    def hire(self, item: Item, quantity: int) -> Reply | None:
        """Pays for a service, such as a night's lodging, or first asks for the price that it is a share of."""
        if not (item.entry and item.entry.service):
            return None
        if item.entry.percent:
            ask(self.ctx, Pricing(buyer=self.member.ref, entry=item.entry, quantity=quantity), self.member.sheet)
        else:
            self.pay_for(item.entry, quantity)
        return self.ctx.told_reply(T("buy", item=item.label), self.member.sheet)

    def pay_for(self, service: ItemEntry, quantity: int, base: int = 0) -> None:
        price = Price(service.price + base * service.percent // 100, self.discounts(Item.of(service)))
        pay(self.ctx, self.member.name, self.purse(), service.name, price, quantity)

    def describe(self, item: Item, count: int) -> Text:
        return item.model_copy(update={"quantity": count, "away": 0}).described()

    def text_of(self, item: Item) -> Text:
        lines: list[Text] = [item.entry.text if item.entry else ""]
        if not self.body.suits(item):
            lines.append(T("dw-item.unsuited", name=self.member.name))
        return join(lines, "\n")

    def require_at_hand(self, item: Item, count: int) -> None:
        if count > item.at_hand:
            raise refuse("give.not-at-hand", item=item.label)

    def stow(self, item: Item, quantity: int) -> None:
        self.body.take(item.model_copy(update={"quantity": 1, "away": 0}), quantity)

    def hand_over(self, parts: Sequence[tuple[Item, int]], receiver: Self) -> None:
        for item, count in parts:
            receiver.stow(item, count)
            thrown = item.away
            self.body.lose(item, count)
            item.away = thrown  # only items at hand are given, so the thrown ones stay

    def consequences(self) -> list[Text]:
        lines: list[Text] = []
        if self.body.armor() != self.armor_before:
            lines.append(change(T("dw-armor"), self.armor_before, self.body.armor()))
        if self.member.follower is None:
            lines.append(cards.load(self.member.sheet))
        return lines

    def count_of(self, item: Item) -> int:
        return item.quantity

    def take(self, item: Item, quantity: int) -> None:
        self.stow(item, quantity)
        self.ctx.tell(T("dw-gear.taken", item=self.describe(item, quantity)))

    def receive(self, item: Item, quantity: int) -> Reply:
        if item.entry and item.entry.service:
            raise refuse("dw-service.bought", item=item.label)
        self.take(item, quantity)
        return self.report(self.text_of(item))

    def receive_unlisted(self, name: str, quantity: int) -> Reply:
        form = Form(T("dw-gear"), [NAME.showing(name[: limits.NAME]), TAGS, QUANTITY.showing(quantity)])
        return describe.form(form, self.member.sheet, ITEM_FORM.write(ItemForm(self.member.ref)))

    def give_up(self, parts: Sequence[tuple[Item, int]]) -> Reply:
        label = parts[0][0].label
        held = sum(item.quantity for item in self.body.items if item.label == label)
        self.ctx.tell(change(label, held, held - sum(count for _, count in parts)))
        for item, count in parts:
            if item.uses > 1:  # "one ration" may have meant one use
                self.ctx.tell(T("dw-gear-uses-lost", n=item.uses))
            self.body.lose(item, count)
        return self.report()

    def use_item(self, item: Item) -> Reply:
        option = item.entry.option if item.entry else None
        if option and (item.uses or item.quantity) < option.uses:
            raise refuse("dw-gear.needs-uses", item=item.label, n=option.uses)
        if option:
            return self._apply(item, option)
        if item.entry and (reply := self._work(item, item.entry)):
            return reply
        if item.away:
            recover_thrown(self.ctx, item)
        elif item.armor or item.extra_armor:
            item.stowed = not item.stowed
            self.ctx.tell(T("dw-gear.stows" if item.stowed else "dw-gear.wears", item=item.label))
        elif item.attacks("melee") or item.attacks("ranged"):
            wield(self.ctx, self.body, item)
        elif item.uses:
            self.ctx.tell(self.body.use_up(item))
        elif not (item.entry and item.entry.text):
            raise refuse("dw-gear.no-use", item=item.label)
        return self.report(item.entry.text if item.entry else "")

    def _work(self, item: Item, entry: ItemEntry) -> Reply | None:
        """Applies an item's poison, antidote, move or hold. If it returns None, the item is then used as usual."""
        sheet = self.member.sheet
        if entry.poison:
            Dosing(item=item.id, poison=Poison.of(entry)).put(self.ctx, self.member)
            return Reply()
        if entry.antidote and self.body.poisons:
            self.ctx.tell(T("dw-cleared", what=self.body.poisons.pop().name))
        if self.member.follower:
            return None
        if entry.move and entry.move in sheet.repertoire.catalogue:
            return perform(self.ctx, sheet, CheckRequest(check=entry.move))
        if entry.hold:
            pool = plain(item.label, self.ctx.table.language)
            held = sheet.hold.get(pool, 0)
            sheet.set_hold(pool, held + entry.hold)
            self.ctx.tell(change(T("dw-hold-of", move=pool), held, sheet.hold[pool]))
        return None

    def _apply(self, item: Item, option: MoveOption) -> Reply:
        """Uses an item by carrying out its option."""
        sheet = self.member.sheet
        only_heals = all(isinstance(effect, Heal) and not effect.when for effect in option.effects)
        if option.effects and only_heals and option.to in ("other", "anyone"):
            # Its player may yet think better of it, so it is not spent until they say whom it is for.
            boon = Boon.of(option, sheet)
            boon.item, boon.item_key, boon.holder = item.id, item.key, self.member.ref
            ask(self.ctx, boon, sheet)
            return Reply()
        self.ctx.tell(self.body.use_up(item, option.uses))
        return carry_out(self.ctx, sheet, [option], Circumstances(holder=self.member.ref)) or self.report()

    def edit_item(self, item: Item) -> Reply:
        form = Form(T("dw-gear"), [NAME.showing(item.label), TAGS.showing(item.figures())])
        shown = ItemForm(self.member.ref, item.id, _token(item), item.uses)
        return describe.form(form, self.member.sheet, ITEM_FORM.write(shown))

    def rewrite(self, shown: ItemForm, item: Item) -> None:
        """Replaces the item that a form showed with the one that it now describes."""
        old = self.body.item(shown.item)
        if old is None:
            raise refuse("click-gone")
        require_unchanged(shown.token, _token(old))
        if item.uses == shown.uses:
            item.uses = old.uses
        if item.uses and old.quantity > 1:
            raise refuse("dw-gear.stack-uses")
        item.id, item.key, item.own_entry = old.id, old.key, old.own_entry
        item.quantity, item.stowed, item.away = old.quantity, old.stowed, old.away
        if old.entry:
            item.name = own_name(item.name or "", old.entry.label)
        self.body.items[self.body.items.index(old)] = item
        self.ctx.tell(item.described())

    def report(self, *lines: Text) -> Reply:
        self.ctx.tell(*lines, *self.consequences())
        card = self.ctx.told_card(T("dw-gear"), self.member.sheet)
        if self.member.follower:
            card.author, card.portrait = self.member.name, ""
        return Reply([card])


@handler("dw.item", Character, Who.ACTOR, lasting=True)
def describe(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes the form that describes a new item or edits one."""
    shown = ITEM_FORM.read(answer.key)
    member = party.get(ctx, shown.holder)
    belongings = Belongings(ctx, member.sheet, member.follower)
    read = read_tags(TAGS.read(answer))
    item = Item.model_validate({"name": NAME.read(answer), "tags": read.words, **read.figures})
    if shown.item is None:
        belongings.take(item, QUANTITY.read(answer))
    else:
        belongings.rewrite(shown, item)
    return belongings.report()


class Poisoning(MemberEffect):
    """Poisons a character or a follower."""

    KIND = "dungeon_world.poisoning"

    poison: Poison

    def describe(self, ctx: Context) -> Text:
        return join([self.member(ctx).name, self.poison.name], ": ")

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        member.body.suffer(self.poison)
        health.tell_of(ctx, member, "☠️", [self.poison.name])


class Dosing(party.MemberDecision):
    """Asks whom a dose of poison is for. The dose is spent only when that is answered."""

    KIND = "dungeon_world.dosing"

    item: int  # the id of the poison among the items of `target`, who carries it
    poison: Poison

    def needed(self, member: Member) -> bool:
        item = member.body.item(self.item)
        return item is not None and item.entry is not None and Poison.of(item.entry) == self.poison

    def prompt(self, ctx: Context) -> Prompt:
        answers = party.one_of([MenuItem(foe_qualifier(foe), foe.name) for foe in standing_foes(ctx)])
        if members := party.member_items(party.alive(ctx)[: limits.MENU]):
            answers.append(Choice("party", T("dw-poison.party"), members))
        answers += [Option("else", T("dw-boon.else"), Style.OTHER), CANCEL]
        return Prompt(self.poison.name, [T("dw-boon")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        body = self.member(ctx).body
        item = body.item(self.item)
        assert item is not None
        assert item.entry is not None
        ctx.tell(body.use_up(item), item.entry.text)
        if isinstance(body, Character):
            ctx.tell(handle_poison(body, item))
        for foe in standing_foes(ctx):
            if foe_qualifier(foe) == answer.value:
                foe.suffer(self.poison)
                ctx.tell(spaced(Markup("☠️"), bold(foe.name)))
                return report(ctx, self.poison.name)
        if answer.key == "party":
            Poisoning(poison=self.poison).put(ctx, party.get(ctx, answer.value))
        return None


class Pricing(Decision):
    """Asks for the price of the thing that a service costs a share of, and then pays for the service."""

    KIND = "dungeon_world.pricing"

    buyer: str
    entry: ItemEntry
    quantity: int

    def prompt(self, ctx: Context) -> Prompt:
        form = Form(self.entry.name, [BASE])
        terms = T("dw-service.share", price=self.entry.price, percent=self.entry.percent)
        return Prompt(self.entry.name, [terms], [Option("base", T("dw-service.base"), form=form), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        buyer = party.get(ctx, self.buyer)
        Belongings(ctx, buyer.sheet, buyer.follower).pay_for(self.entry, self.quantity, BASE.read(answer))
