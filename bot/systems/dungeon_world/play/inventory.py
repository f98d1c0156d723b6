"""`/sheet item`, for characters and followers."""

from typing import Literal, TypeAlias

from bot.core import limits
from bot.core.play import Gear, Who, ask, carried, handler, require_enough, token
from bot.core.state import Context
from bot.core.ui import Answer, Form, Named, Number, Reply, T, Text, TextBox, change, exactly, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.boons import Boon
from bot.systems.dungeon_world.play.effects.options import carry_out
from bot.systems.dungeon_world.rules import tags
from bot.systems.dungeon_world.views import cards

Verb: TypeAlias = Literal["add", "remove", "use", "edit"]
NAME = TextBox("name", T("field-name"))
TAGS = TextBox("tags", T("dw-gear.tags"), T("dw-gear.example"), required=False, most=1000)
QUANTITY = Number("quantity", T("combat-how-many"), 1, limits.QUANTITY, default=1)


def known() -> list[Text]:
    return [labels.item(key) for key in TABLES.items]


def _carried(member: Member, name: str) -> list[Item]:
    """Every item of that name, the one nearest to running out first."""
    return sorted(carried(member.body.items, name), key=lambda item: item.uses)


def _report(ctx: Context, member: Member, armor: int) -> Reply:
    if member.body.armor() != armor:
        ctx.tell(change(T("dw-armor"), armor, member.body.armor()))
    if member.follower is None:
        ctx.tell(cards.load(member.sheet))
    card = ctx.told_card(T("dw-gear"), member.sheet)
    if member.follower:
        card.author, card.portrait = member.name, ""
    return Reply([card])


def _add(ctx: Context, member: Member, name: str, quantity: int) -> Reply | None:
    listed = [Named(Item.listed(key), labels.item(key)) for key in TABLES.items]
    own = [Named(item, item.name) for item in member.body.items if item.name and not item.uses]
    if (found := exactly(name, [*own, *listed])) is None:
        form = Form(T("dw-gear"), [NAME.showing(name[: limits.NAME]), TAGS, QUANTITY.showing(quantity)])
        return describe.form(form, member.sheet, f"{member.ref}.")
    _receive(ctx, member, found.value.model_copy(update={"quantity": 1}), quantity)
    if found.value.key and (price := TABLES.items[found.value.key].price):
        ctx.tell(T("dw-gear.price", n=price * quantity))
        for minstrel in party.helpers(ctx, "minstrel"):
            ctx.tell(T("dw-gear.haggled", name=minstrel.name, n=max(0, price - minstrel.rank) * quantity))
    return None


def _receive(ctx: Context, member: Member, item: Item, quantity: int) -> None:
    member.body.take(item, quantity)
    ctx.tell(T("dw-gear.taken", item=item.model_copy(update={"quantity": quantity}).described()))


def _remove(ctx: Context, member: Member, name: str, quantity: int) -> None:
    items = _carried(member, name)
    held = sum(item.quantity for item in items)
    require_enough(items[0], held, quantity)
    ctx.tell(change(items[0].label, held, held - quantity))
    for item in items:
        if count := min(quantity, item.quantity):
            member.body.lose(item, count)
            quantity -= count


def _use(ctx: Context, member: Member, name: str) -> Reply | None:
    item, sheet = _carried(member, name)[0], member.sheet
    rule = TABLES.option(item.use or "")
    if rule.heal and item.use:
        ask(ctx, Boon(option=item.use, item=item.id, item_key=item.key, holder=member.ref), sheet)
        return Reply()
    if item.armor or item.extra_armor:
        item.stowed = not item.stowed
        ctx.tell(T("dw-gear.stows" if item.stowed else "dw-gear.wears", item=item.label))
    elif item.attacks("melee") or item.attacks("ranged"):
        if member.follower is None:
            sheet.wielding = [item.id, *(each for each in sheet.wielding if each != item.id)][:2]
        ctx.tell(T("dw-gear.wields", item=item.described()))
    elif item.uses or item.use:
        if (item.uses or item.quantity) < rule.uses:
            raise refuse("dw-gear.needs-uses", item=item.label, n=rule.uses)
        ctx.tell(member.body.use_up(item, rule.uses))
        carry_out(ctx, sheet, [item.use] if item.use else [])
    else:
        raise refuse("dw-gear.no-use", item=item.label)
    return None


def _token(item: Item) -> str:
    """Stands for what the form shows, but for the uses, which play may spend while it is open."""
    return token(item.model_dump_json(exclude={"uses", "quantity", "stowed"}))


def do(ctx: Context, member: Member, verb: Verb, name: str, quantity: int = 1) -> Reply:
    armor, name = member.body.armor(), " ".join(name.split())
    if verb == "edit":
        item = _carried(member, name)[0]
        form = Form(T("dw-gear"), [NAME.showing(item.label), TAGS.showing(item.figures())])
        return describe.form(form, member.sheet, f"{member.ref}.{item.id}.{_token(item)}.{item.uses}")
    if verb == "remove":
        _remove(ctx, member, name, quantity)
    elif reply := _add(ctx, member, name, quantity) if verb == "add" else _use(ctx, member, name):
        return reply
    return _report(ctx, member, armor)


@handler("dw.item", Character, Who.ACTOR, lasting=True)
def describe(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    ref, _, edited = answer.key.partition(".")
    member = party.get(ctx, ref)
    armor, read = member.body.armor(), tags.read_tags(TAGS.read(answer))
    item = Item.model_validate({"name": NAME.read(answer), "tags": read.words, **read.figures})
    if not edited:
        _receive(ctx, member, item, QUANTITY.read(answer))
        return _report(ctx, member, armor)
    number, token, uses = edited.split(".")
    if (old := member.body.item(int(number))) is None:
        raise refuse("click-gone")
    if token != _token(old):
        raise refuse("click-stale")
    if item.uses == int(uses):
        item.uses = old.uses
    if item.uses and old.quantity > 1:
        raise refuse("dw-gear.stack-uses")
    item.id, item.key, item.quantity, item.stowed = old.id, old.key, old.quantity, old.stowed
    if old.key and exactly(item.name or "", [Named(None, labels.item(old.key))]):
        item.name = None  # still the listed name, which is shown in each reader's language
    member.body.items[member.body.items.index(old)] = item
    ctx.tell(item.described())
    return _report(ctx, member, armor)


GEAR: Gear[Character] = Gear(
    known=known,
    carried=lambda sheet: [item.label for item in sheet.items],
    add=lambda ctx, sheet, name, quantity: do(ctx, Member(sheet), "add", name, quantity),
    remove=lambda ctx, sheet, name, quantity: do(ctx, Member(sheet), "remove", name, quantity),
    use=lambda ctx, sheet, name: do(ctx, Member(sheet), "use", name),
    edit=lambda ctx, sheet, name: do(ctx, Member(sheet), "edit", name),
)
