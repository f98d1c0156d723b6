"""What the readers may do and buy in the open section. Buttons are made from this, and clicks checked against it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.core import limits
from bot.core.content import Json
from bot.core.play import Check, CheckRequest, game_of
from bot.core.rolls import prepare, read_request
from bot.core.state import Context, Sheet
from bot.core.ui import Markup, Named, Refusal, T, Text, exactly, join, refuse, spaced
from bot.features.gamebook.parsing.book import GainOrLoss, Offer, Requirement, Section, Way
from bot.features.gamebook.parsing.glossary import PHRASES, rules_of
from bot.features.gamebook.parsing.places import cited
from bot.features.gamebook.play.changes import carried, price_of, value_of
from bot.features.gamebook.play.counters import value_in
from bot.features.gamebook.play.progress import Progress, Purchase


@dataclass(frozen=True)
class WayOption:
    """An option is one button for a way out. One with a `target` leads straight there, with no roll or fight."""

    key: str
    place: int  # of its way in the section
    way: Way
    label: Text
    target: str | None = None


def way_mark(section: Section, place: int) -> str:
    """Name a once-only way in `Memory.tried`."""
    return f"{section.key} way {place}"


def offer_mark(section: Section, place: int) -> str:
    """Name a once-only offer in `Memory.tried`."""
    return f"{section.key} offer {place}"


def _meets(ctx: Context, sheet: Sheet, need: Requirement) -> bool:
    rules = rules_of(sheet.GAME)
    if need.kind == "item":
        return bool(carried(ctx, sheet, need.name))
    if need.kind == "profession":
        callings = [Named(None, each) for each in rules.callings(sheet)]
        return any(exactly(name, callings) for name in re.split(rf"\s{PHRASES['or']}\s", need.name))
    name = rules.money if need.kind == "money" else need.name
    return value_of(ctx, sheet, name) >= need.amount


def _holds(ctx: Context, progress: Progress, need: Requirement, mark: str) -> bool:
    """Whether the reading, or any living reader, meets a need. The caller applies `negated`."""
    memory = progress.memory
    if need.kind == "once":
        return mark not in memory.tried
    if need.kind == "keyword":
        return need.name in memory.keywords
    if need.kind == "visited":
        return need.name in memory.visited
    if need.kind == "counter":
        return value_in(memory.counters, need.name) >= need.amount
    return any(_meets(ctx, sheet, need) for sheet in progress.living(ctx))


def met(ctx: Context, progress: Progress, needs: Sequence[Requirement], mark: str = "") -> bool:
    """Whether each of these needs, or one of its alternatives, holds. `mark` names the way for a once-only need."""
    return all(any(_holds(ctx, progress, each, mark) != each.negated for each in need.options) for need in needs)


def request_for(ctx: Context, sheet: Sheet, way: Way, luck: int = 0) -> CheckRequest:
    request = read_request(ctx, sheet, way.check)
    request.luck = luck
    return request


def check_for(ctx: Context, sheet: Sheet, way: Way, luck: int = 0) -> Check | None:
    """Prepare a way's check for this character, or return None if they cannot roll it."""
    try:
        return prepare(ctx, sheet, request_for(ctx, sheet, way, luck))
    except Refusal:
        return None


def useful_luck(ctx: Context, sheet: Sheet, way: Way) -> list[int]:
    """List the amounts of luck that give a better chance than one point less does."""
    luck_of = game_of(sheet).luck
    most = min(luck_of(sheet), limits.MENU) if luck_of else 0
    amounts, last = [], None
    for luck in range(most + 1):
        check = check_for(ctx, sheet, way, luck)
        if check and last and check.chances() != last.chances():
            amounts.append(luck)
        last = check
    return amounts


def _roll_label(ctx: Context, readers: list[Sheet], way: Way) -> Text | None:
    """Word the button that rolls a way's check, or return None if no reader can roll it."""
    checks = [check for sheet in readers if (check := check_for(ctx, sheet, way))]
    if not checks:
        return None
    parts = [way.label, checks[0].label()]
    if len(readers) == 1:
        parts.append(checks[0].chance_label())
    return spaced(Markup("🎲"), join(parts, " · "))


def _options_of(ctx: Context, progress: Progress, section: Section, place: int) -> list[WayOption]:
    """List the options for one way. A check that nobody can roll, or an undecided fight, offers its outcomes."""
    way = section.ways[place]
    option = partial(WayOption, str(place), place, way)
    if way.kind == "choice":
        return [option(way.label or T("gamebook-turn", place=cited(way.targets[0])), way.targets[0])]
    if way.kind in ("random", "chapter"):
        return [option(way.label or T(f"gamebook-way.{way.kind}"))]
    numbered = enumerate(section.outcomes(way))
    outcomes = [WayOption(f"{place}-{n}", place, way, label, target) for n, (label, target) in numbered if target]
    if way.kind == "check":
        label = _roll_label(ctx, progress.living(ctx), way)
        return [option(label)] if label else outcomes
    if progress.visit.fought == "over" or section.battle is None:
        return []
    if progress.visit.fought == "undecided":
        return [option(T("gamebook-fight")), *outcomes]
    return [option(T("gamebook-fight"))]


def options(ctx: Context, progress: Progress) -> list[WayOption]:
    """List the ways out that the readers may take now. Once a vote has chosen a check, only that one is left."""
    section = progress.section
    if section is None or progress.visit.due or progress.visit.ended or not progress.playable(ctx):
        return []
    found = []
    for place, way in enumerate(section.ways):
        if place not in progress.visit.rolled and met(ctx, progress, way.needs, way_mark(section, place)):
            found += _options_of(ctx, progress, section, place)
    agreed = [option for option in found if option.key == progress.visit.agreed]
    return agreed or found


def open_offers(progress: Progress) -> dict[int, Offer]:
    """Return the section's offers that are not yet taken, by their position in it."""
    section = progress.section
    if section is None or progress.visit.due:
        return {}
    return {
        place: offer
        for place, offer in enumerate(section.offers)
        if place not in progress.visit.offers and offer_mark(section, place) not in progress.memory.tried
    }


def _carried(ctx: Context, sheet: Sheet, offer: Offer) -> list[Json]:
    return [item.model_dump(mode="json") for each in offer.changes for item in carried(ctx, sheet, each.name)]


def buy(ctx: Context, progress: Progress, buyers: list[Sheet], offer: Offer, price: GainOrLoss) -> None:
    """Pay an offer's price and give its goods, or refuse if it is too dear. With no game, `buyers` is empty."""
    if price.kind == "counter":
        if value_in(progress.memory.counters, price.name) < int(price.amount):
            raise refuse("gamebook-counters.too-dear", price=price_of(price))
    elif value_of(ctx, buyers[0], price.name) < int(price.amount):
        raise refuse("gamebook-too-dear", name=buyers[0].name, price=price_of(price))
    if all(each.kind == "item" for each in offer.changes):
        progress.visit.purchase = Purchase(offer=offer, sheet=buyers[0].id, carried=_carried(ctx, buyers[0], offer))
    progress.bestow(ctx, buyers, [price, *offer.changes])
    if not progress.questions(ctx):
        settle(ctx, progress)


def settle(ctx: Context, progress: Progress) -> None:
    """Refund the open purchase if its buyer, having answered every question, took nothing."""
    purchase, progress.visit.purchase = progress.visit.purchase, None
    if purchase is None or purchase.offer.price is None:
        return
    sheet = ctx.find(Sheet, purchase.sheet)
    if sheet and _carried(ctx, sheet, purchase.offer) == purchase.carried:
        refund = purchase.offer.price.model_copy(update={"loss": False})
        progress.bestow(ctx, [sheet], [refund])
