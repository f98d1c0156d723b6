"""The wizard's second step: what the character starts with."""

from typing import NamedTuple

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Codec, MenuItem, Option, Prompt, Style, T, Text, refuse
from bot.systems.aquelarre.content import TABLES, ItemEntry
from bot.systems.aquelarre.creation.draft import Choices
from bot.systems.aquelarre.model.items import Item, capacity_rule, overfull
from bot.systems.aquelarre.rules.creation import may_start_with
from bot.systems.aquelarre.views.labels import described, listed

MENUS = ("weapons", "gear")
NEXT = Option("next", T("next"), Style.GOOD)
BULKY_BUTTONS = 10


class Offer(NamedTuple):
    key: str
    copy: int | None = None  # tells apart entries that would have the same value


OFFER = Codec(Offer, ":")


def _group(entry: ItemEntry) -> str:
    """A menu can only count its entries, so whatever costs more than one pick gets a button."""
    if entry.picks > 1:
        return "bulky"
    if entry.place == "weapons":
        return "weapons"
    return "gear"


def _in_group(entries: list[ItemEntry], group: str) -> list[ItemEntry]:
    return [entry for entry in entries if _group(entry) == group]


def prompt(ctx: Context, draft: Choices) -> Prompt:
    offered = draft.offered(ctx)
    answers: list[Option | Choice] = []
    for group in MENUS:
        menu = _menu(draft, group, _in_group(offered, group)[: limits.MENU])
        if menu.most:
            answers.append(menu)
    bulky = {entry.key: entry for entry in _in_group(offered, "bulky")[:BULKY_BUTTONS]}
    for entry in bulky.values():
        if entry.key in draft.picked:
            answers.append(Option(_button_key(entry), T("aq-unpick", item=entry.label), Style.OTHER))
        elif entry.picks <= draft.picks_left:
            text = T("aq-pick-bulky", item=entry.label, n=entry.picks)
            answers.append(Option(_button_key(entry), text, Style.OTHER))
    lines: list[Text] = [T("aq-step-belongings.about", most=draft.profession.picks, left=draft.picks_left)]
    return Prompt(T("aq-step-belongings"), lines, [*answers, NEXT])


def _button_key(entry: ItemEntry) -> str:
    if entry.key in (*MENUS, NEXT.key):
        return OFFER.write(Offer(entry.key, 0))
    return OFFER.write(Offer(entry.key))


def _menu(draft: Choices, group: str, entries: list[ItemEntry]) -> Choice:
    unmarked = list(draft.picked)
    items = []
    for n, entry in enumerate(entries):
        chosen = entry.key in unmarked
        if chosen:
            unmarked.remove(entry.key)
        items.append(MenuItem(OFFER.write(Offer(entry.key, n)), described(Item.of(entry)), chosen=chosen))
    most = min(len(items), draft.picks_left + sum(item.chosen for item in items))
    if group == "weapons":
        most = min(most, TABLES.capacity["weapons"])
    return Choice(group, T(f"aq-pick-{group}", n=most), items, 0, most)


def resolve(ctx: Context, draft: Choices, answer: Answer) -> bool:
    if answer.key == NEXT.key:
        return True
    offered = {entry.key: entry for entry in draft.offered(ctx)}
    if answer.key in MENUS:
        picked = [entry for entry in draft.belongings if _group(entry) != answer.key]
        picked += [offered[OFFER.read(value).key] for value in answer.values]
    else:
        key = OFFER.read(answer.key).key
        picked = [entry for entry in draft.belongings if entry.key != key]
        if key not in draft.picked:
            picked.append(offered[key])
    if place := overfull(picked):
        items = [Item.of(entry) for entry in picked if entry.place == place]
        raise refuse("aq-never-fits", items=listed(items), rule=capacity_rule(place))
    draft.pick(picked)
    return False


def pick_at_random(ctx: Context, draft: Choices) -> None:
    """The first pick is a melee weapon, and none goes on bolts."""
    offered = draft.offered(ctx)
    picked = []
    melee = [entry for entry in _in_group(offered, "weapons") if entry.kind == "melee"]
    if melee:
        picked.append(ctx.pick(melee))
    left = [*_in_group(offered, "gear"), *_in_group(offered, "bulky")]
    while True:
        left = [entry for entry in left if not entry.bolts and may_start_with(draft.profession, [*picked, entry])]
        if not left:
            break
        picked.append(ctx.pick(left))
        left.remove(picked[-1])
    draft.pick(picked)


def warnings(draft: Choices) -> list[Text]:
    crossbow = any(entry.kind == "crossbow" for entry in draft.belongings)
    bolts = any(entry.bolts for entry in draft.belongings)
    if crossbow and not bolts:
        return [T("aq-warn-no-bolts")]
    if bolts and not crossbow:
        return [T("aq-warn-no-crossbow")]
    return []
