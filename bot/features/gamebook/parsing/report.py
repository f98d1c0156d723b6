"""Tells an author what was understood of a book and what its faults are, and draws a map of its sections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.ui import T, Text, plain, shorten
from bot.features.gamebook.parsing.book import STAY, Book, BookFault, Section
from bot.features.gamebook.parsing.places import chapter_of, cited
from bot.features.gamebook.parsing.proofing import play
from bot.i18n import Language

_UNSAFE = re.compile(r"[\"\\<>|`#]")  # in a label of either kind of map
_ARROW = 40
_MISSED = 400  # characters of the list of sections never reached


@dataclass(frozen=True)
class Report:
    """A report counts what a book holds, and lists its faults."""

    title: str
    game: str
    counts: dict[str, int]
    faults: list[BookFault]
    never_reached: list[str]  # by the seeded readers, though links lead there

    @classmethod
    def of(cls, book: Book) -> "Report":
        sections = book.sections.values()
        ways = Counter(way.kind for section in sections for way in section.ways)
        counts = {
            "sections": len(sections),
            "chapters": len({chapter_of(key) for key in book.sections}),
            "choices": ways["choice"] + ways["random"],
            "checks": ways["check"],
            "fights": ways["fight"],
            "foes": sum(foe.count for section in sections if section.battle for foe in section.battle.foes),
            "changes": sum(map(_changes, sections)),
            "endings": sum(1 for section in sections if section.ending),
        }
        stranded, never_reached = play(book)
        return cls(book.title, book.game, counts, sorted([*book.faults, *stranded]), never_reached)

    def summary(self) -> list[Text]:
        missed = ", ".join(map(cited, self.never_reached))
        game = T(f"game-{self.game}") if self.game else T("gamebook-report.no-game")
        return [
            T("gamebook-report", game=game, **self.counts),
            T("gamebook-report.played", n=len(self.never_reached), sections=shorten(missed, _MISSED)),
            T("gamebook-report.faults", n=len(self.faults)),
        ]

    def fault_lines(self, most: int | None = None) -> list[Text]:
        return [fault_line(fault) for fault in self.faults[:most]]


def fault_line(fault: BookFault) -> Text:
    return T("gamebook-fault", line=fault.line, cause=T(f"gamebook-fault.{fault.kind}", what=fault.what[:100]))


def _changes(section: Section) -> int:
    return len(section.changes) + sum(len(offer.changes) for offer in section.offers)


def _arrows(book: Book) -> Iterator[tuple[str, str, Text]]:
    """Yield the source, target and label of each arrow of the map."""
    for key, section in book.sections.items():
        for way in section.ways:
            for label, target in section.outcomes(way):
                if target != STAY:
                    yield key, target, label


def _node(key: str) -> str:
    return "s" + key.replace(".", "_")


def draw(book: Book, language: Language, *, graphviz: bool) -> str:
    """Draw the book's map for Mermaid or Graphviz. Endings have a double outline, and missing sections a `?`."""
    arrows = list(_arrows(book))
    names = {target: f"{cited(target)} ?" for _, target, _ in arrows} | {key: cited(key) for key in book.sections}
    endings = {key for key, section in book.sections.items() if section.ending}
    lines = []
    for key, name in names.items():
        if graphviz:
            lines.append(f'{_node(key)} [label="{name}", peripheries={1 + (key in endings)}];')
        elif key in endings:
            lines.append(f'{_node(key)}[["{name}"]]')
        else:
            lines.append(f'{_node(key)}["{name}"]')
    for source, target, label in arrows:
        words = shorten(_UNSAFE.sub("", plain(label, language)), _ARROW)
        if graphviz:
            lines.append(f'{_node(source)} -> {_node(target)} [label="{words}"];')
        elif words.strip():
            lines.append(f'{_node(source)} -->|"{words}"| {_node(target)}')
        else:
            lines.append(f"{_node(source)} --> {_node(target)}")
    body = "".join(f"    {line}\n" for line in lines)
    if graphviz:
        return f"digraph book {{\n{body}}}\n"
    return f"flowchart TD\n{body}"
