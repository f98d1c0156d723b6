"""Finds the faults that only a whole book shows, by following its links and by playing it with seeded readers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from random import Random

from bot.features.gamebook.parsing.book import STAY, Book, BookFault, GainOrLoss, Requirement, Section, Way
from bot.features.gamebook.parsing.glossary import glossary_of
from bot.features.gamebook.parsing.places import cited
from bot.words import fold

_READERS = 500
_MOST_STEPS = 100_000  # of all the readers together


def faults_of(book: Book) -> list[BookFault]:
    return [*_broken_links(book), *_cut_off(book), *_never_given(book)]


def _broken_links(book: Book) -> list[BookFault]:
    named = set()
    for section in book.sections.values():
        named |= {(way.line, key) for way in section.ways for key in way.leads_to}
        named |= {(line, need.name) for line, need in section.needs if need.kind == "visited"}
    return [BookFault(line, "broken", cited(key)) for line, key in named if key not in book.sections]


def _reached(starts: Iterable[str], links: Mapping[str, list[str]]) -> set[str]:
    reached, waiting = set(), list(starts)
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            waiting += links.get(key, [])
    return reached


def _cut_off(book: Book) -> list[BookFault]:
    """Find the sections that nothing reaches, and each link into a loop that has no way to any end."""
    onward = {key: section.leads_to for key, section in book.sections.items()}
    back = defaultdict(list)
    for key, targets in onward.items():
        for target in targets:
            back[target].append(key)
    reached = _reached([book.start], onward)
    can_end = _reached([key for key in reached if not onward.get(key) or book.sections[key].ending], back)
    traps = {target for key in can_end & reached for target in onward.get(key, []) if target not in can_end}
    kinds = dict.fromkeys(traps, "trap") | dict.fromkeys(onward.keys() - reached, "unreachable")
    return [BookFault(book.sections[key].line, kind, cited(key)) for key, kind in kinds.items()]


def _thing(name: str) -> str:
    """Return one spelling for a name's singular and plural."""
    return re.sub(r"e?s?$", "", fold(name), count=1)


def _never_given(book: Book) -> list[BookFault]:
    """Find the needs that nothing meets. An item of the catalogue is no fault, since a character may bring it."""
    given: set[tuple[str, str]] = set()
    for section in book.sections.values():
        changes = [*section.changes, *(each for offer in section.offers for each in offer.changes)]
        given |= {(each.kind, _thing(each.name)) for each in changes if not each.loss}
        given |= {("keyword", _thing(word)) for word, kept in section.keywords.items() if kept}
    return [
        BookFault(line, need.kind, need.name)
        for section in book.sections.values()
        for line, need in section.needs
        if need.kind in ("keyword", "item", "counter")
        and (need.kind, _thing(need.name)) not in given
        and not _is_brought(book, need)
    ]


def _is_brought(book: Book, need: Requirement) -> bool:
    return need.kind == "item" and glossary_of(book.game).kind_of(need.name) == "item"


class _Reader:
    """A seeded reader has no sheet. Chance settles its checks and fights, and what a sheet would have had."""

    def __init__(self, book: Book, seed: int) -> None:
        self.book, self.random = book, Random(seed)
        self.explores = seed % 2 == 0
        self.has: Counter[tuple[str, str]] = Counter()
        self.brought: dict[tuple[str, str], float] = defaultdict(lambda: self.random.choice([0, 1, 5, 10, 50, 1e9]))

    def _holds(self, need: Requirement, way: Way) -> bool:
        if need.kind == "once":
            return not self.has["once", str(id(way))]
        key = need.kind, _thing(need.name)
        of_the_sheet = need.kind in ("money", "figure", "profession") or _is_brought(self.book, need)
        return self.has[key] + (self.brought[key] if of_the_sheet else 0) >= max(1, need.amount)

    def _roll(self, amount: str) -> int:
        """Roll a number or dice such as `2d6+1`."""
        count, _, rest = amount.partition("d")
        if not rest:
            return int(count)
        sides, *added = map(int, re.findall(r"[+-]?\d+", rest))
        return sum(self.random.randint(1, sides) for _ in range(int(count or 1))) + sum(added)

    def _change(self, change: GainOrLoss) -> None:
        key, amount = (change.kind, _thing(change.name)), self._roll(change.amount)
        self.has[key] = amount if change.sets else max(0, self.has[key] + (-amount if change.loss else amount))

    def arrive(self, section: Section) -> list[Way]:
        """Take what the section gives, and some of what it offers. Return the ways out that are open."""
        self.has["visited", section.key] = 1
        for word, kept in section.keywords.items():
            self.has["keyword", _thing(word)] = int(kept)
        taken = [offer.changes for offer in section.offers if self.random.getrandbits(1)]
        for changes in (section.changes, *taken):
            for change in changes:
                self._change(change)
        return [
            way
            for way in section.ways
            if all(any(self._holds(one, way) != one.negated for one in need.options) for need in way.needs)
        ]

    def _appeal(self, key: str, visits: Counter[str]) -> float:
        """Weigh a section. Some readers seek what others have read least, and the rest seek clues and shun endings."""
        if self.explores:
            return 1 / (1 + visits[key])
        section = self.book.sections.get(key)
        if section is None or section.ending or self.has["visited", key]:
            return 1
        return 30 if section.keywords or section.changes else 10

    def choose(self, section: Section, ways: list[Way], visits: Counter[str]) -> str | None:
        """Take a way out, or return None if there is none."""
        exits = [(way, target) for way in ways for target in way.targets]
        exits += [(Way(kind="choice", targets=[key], line=0), key) for key in section.doubts]
        while any(target != STAY for _, target in exits):
            [(way, target)] = self.random.choices(exits, [self._appeal(key or section.key, visits) for _, key in exits])
            self.has["once", str(id(way))] = 1
            if target != STAY:
                return target
            is_once = any(need.kind == "once" for need in way.needs)
            exits = [each for each in exits if each[0] is not way or (each[1] != STAY and not is_once)]
        return None


def play(book: Book) -> tuple[list[BookFault], list[str]]:
    """Play the book with seeded readers. Return where any was stranded, and the linked sections that none reached."""
    visits: Counter[str] = Counter()
    stranded, steps = set(), 0
    for seed in range(_READERS):
        reader, section = _Reader(book, seed), book.sections.get(book.start)
        last_step = min(steps + 2 * len(book.sections) + 50, _MOST_STEPS)
        while section and steps < last_step:
            steps += 1
            visits[section.key] += 1
            ways = reader.arrive(section)
            target = reader.choose(section, ways, visits)
            if not target and section.leads_to and not section.ending and all(way.kind != "chapter" for way in ways):
                stranded.add(BookFault(section.line, "stranded", cited(section.key)))
            section = book.sections.get(target or "")
    linked = _reached([book.start], {key: section.leads_to for key, section in book.sections.items()})
    return list(stranded), [key for key in book.sections if key in linked and key not in visits]
