"""`/sheet item`: weapons from the list, and anything else by name."""

from bot.core import limits
from bot.core.play import Gear, Who, carried, handler, require_enough, require_space
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Form,
    Input,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    T,
    TextBox,
    exactly,
    plain,
    refuse,
)
from bot.i18n import LANGUAGES
from bot.systems.sketchthulhu.content import CARRIED, TABLES
from bot.systems.sketchthulhu.model.sheet import Investigator, Item, key_of, weapon_label
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.rules.attacks import reload
from bot.systems.sketchthulhu.views.items import item_line, weapon_choices
from bot.words import fold

LISTED = [Named(key, weapon_label(key)) for key in CARRIED]


def _named(name: str, weapon: str | None) -> str | None:
    """A weapon under its listed name needs none of its own, and so follows the table's language."""
    listed = [fold(plain(weapon_label(weapon), language)) for language in LANGUAGES] if weapon else []
    return None if fold(name) in listed else name


def _twin(sheet: Investigator, item: Item) -> Item | None:
    def key(each: Item) -> str | None:
        return key_of(each.name) if each.name else each.weapon

    return next((each for each in sheet.items if each is not item and key(each) == key(item)), None)


def _report(ctx: Context, sheet: Investigator, title: str, item: Item) -> Reply:
    ctx.tell(item_line(item))
    return Reply([ctx.told_card(T(f"sk-item.{title}"), sheet)])


def add(ctx: Context, sheet: Investigator, name: str, quantity: int) -> Reply:
    listed = exactly(name, LISTED)
    item = Item.armed(listed.value) if listed else Item(name=name)
    item.name, item.quantity = _named(name, item.weapon), quantity
    if twin := _twin(sheet, item):
        if twin.quantity + quantity > limits.QUANTITY:
            raise refuse("sk-too-many", what=twin.label, most=limits.QUANTITY)
        twin.quantity += quantity
    else:
        require_space(sheet.items)
        item.in_hand = bool(item.weapon) and not sheet.weapon().in_hand
        sheet.items.append(item)
    return _report(ctx, sheet, "added", twin or item)


def remove(ctx: Context, sheet: Investigator, name: str, quantity: int) -> Reply:
    item = carried(sheet.items, name)[0]
    require_enough(item, item.quantity, quantity)
    item.quantity -= quantity
    sheet.items = [each for each in sheet.items if each.quantity]
    return _report(ctx, sheet, "removed", item.model_copy(update={"quantity": quantity, "in_hand": False}))


def use(ctx: Context, sheet: Investigator, name: str) -> Reply:
    """Takes a weapon in hand, or reloads the one that is there."""
    sheet.require_conscious()
    item = carried(sheet.items, name)[0]
    if item.in_hand and item.loaded < item.figures.magazine:
        turns.use_action_if_fighting(ctx, sheet)
        reload(item)
        turns.show_fight_again(ctx, sheet)
        return _report(ctx, sheet, "reloaded", item)
    if item.weapon:
        sheet.wield(item)
    return _report(ctx, sheet, "wielded" if item.weapon else "used", item)


NAME = TextBox("name", T("field-name"))
QUANTITY = Number("quantity", T("sk-item.quantity"), 1, limits.QUANTITY)
KIND = Pick("weapon", T("sk-item.counts-as"), [MenuItem("-", T("sk-item.no-weapon")), *weapon_choices(CARRIED)])
LOADED = Number("loaded", T("sk-item.loaded"), 0, max(each.magazine for each in TABLES.weapons.values()), default=0)


def edit(ctx: Context, sheet: Investigator, name: str) -> Reply:
    item = carried(sheet.items, name)[0]
    inputs: list[Input] = [NAME.showing(item.label), QUANTITY.showing(item.quantity), KIND.showing(item.weapon or "-")]
    return save.form(Form(item.label, [*inputs, LOADED.showing(item.loaded)]), sheet, sheet.items.index(item))


@handler("sk.item", Investigator, Who.ACTOR)
def save(ctx: Context, sheet: Investigator, answer: Answer) -> Reply:
    item, kind = sheet.items[int(answer.key)], KIND.read(answer)
    # What has just become a gun comes loaded, unless the form says otherwise.
    loaded = LOADED.high if not item.figures.magazine and not LOADED.read(answer) else LOADED.read(answer)
    item.weapon = None if kind == "-" else kind
    item.name, item.quantity = _named(NAME.read(answer), item.weapon), QUANTITY.read(answer)
    item.loaded, item.in_hand = min(loaded, item.figures.magazine), item.in_hand and bool(item.weapon)
    if _twin(sheet, item):
        raise refuse("sk-already-has", name=item.label)
    return _report(ctx, sheet, "edited", item)


GEAR = Gear[Investigator](
    known=lambda: [each.label for each in LISTED],
    carried=lambda sheet: [item.label for item in sheet.items],
    add=add,
    remove=remove,
    use=use,
    edit=edit,
)
