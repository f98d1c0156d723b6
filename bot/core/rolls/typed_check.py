"""Splits a typed check into its name, the words applied, those in doubt and prose, and offers interpretations."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.rolls.readings import MOST_READINGS, Interpretation, Unclear
from bot.core.ui import Refusal, T, Text, join, plain, pointer
from bot.i18n import Language

MARK = " # "


@dataclass(frozen=True)
class OpenWord:
    """A word of a typed check that the player must be asked about."""

    links: int  # where the linking words before it start
    start: int
    end: int
    question: Text
    notations: Sequence[str]  # each makes it count in one way
    stays: bool = False  # in the comment too, which would not read well without it
    instead: Text = ""
    unrated: bool = False  # a typed modifier settles it


@dataclass
class TypedCheck:
    """Records which parts of a typed line were applied, which are in doubt and which are prose."""

    typed: str  # up to the ` # `
    name_end: int
    marked: str  # what follows the ` # `
    applied: list[tuple[int, int, int]] = field(default_factory=list)  # the start of its links, its start, its end
    open: list[OpenWord] = field(default_factory=list)
    prose: tuple[int, int] | None = None  # from its first word to its last

    @property
    def has_prose(self) -> bool:
        return self.prose is not None

    def mark_applied(self, links: int, start: int, end: int) -> None:
        self.applied.append((links, start, end))

    def mark_prose(self, start: int, end: int) -> None:
        first, last = self.prose or (start, end)
        self.prose = min(first, start), max(last, end)

    def settle_unrated(self) -> None:
        for word in self.open:
            if word.unrated and self.prose and self.prose[0] < word.start:
                self.mark_prose(word.start, word.end)
        self.open = [word for word in self.open if not word.unrated]

    def comment(self) -> str:
        return f"{self._prose()} {self.marked}".strip()

    def explicit(self) -> str:
        """Return the check's name and all that was applied, with no prose between."""
        return " ".join([self.typed[: self.name_end], *(self.typed[start:end] for _, start, end in self.applied)])

    def unreadable(self, at: int) -> Refusal:
        return Refusal(join([T("check-unreadable"), pointer(self.typed, at, at + 1)], "\n"))

    def unclear(self, language: Language) -> Unclear:
        """Ask about the first word in doubt. Any other is asked about once that one is settled."""
        word = self.open[0]
        typed = self.typed[word.start : word.end]
        rest = self._unapplied(without=None if word.stays else word)
        readings = [Interpretation(self._line(f"{self.explicit()} {each} {rest}"), each) for each in word.notations]
        if word.instead:
            other = plain(word.instead, language) + self.explicit()[self.name_end :]
            readings.append(Interpretation(self._line(f"{other} {rest}"), word.instead))
        as_comment = f"{self.explicit()}{MARK}{self._unapplied()} {self.marked}".strip()
        readings = [*readings[: MOST_READINGS - 1], Interpretation(as_comment, T("check-as-comment"))]
        return Unclear(join([T("check-quoted", typed=typed), word.question], ": "), readings)

    def _line(self, text: str) -> str:
        return text.strip() + (MARK + self.marked if self.marked else "")

    def _unapplied(self, without: OpenWord | None = None) -> str:
        spans = [(links, end) for links, _, end in self.applied]
        if without:
            spans.append((without.links, without.end))
        text = self.typed
        for start, end in spans:
            text = text[:start].ljust(end) + text[end:]
        return " ".join(_trimmed(text[self.name_end :]).split())

    def _prose(self) -> str:
        if self.prose is None:
            return ""
        start, end = self.prose
        end = min((links for links, _, _ in self.applied if links >= end), default=len(self.typed))
        return _trimmed(self.typed[start:end])


def _trimmed(text: str) -> str:
    """Strip the punctuation that belonged to words that were taken out."""
    text = text.lstrip(" ,;:)]").rstrip(" ,;:([")
    if "(" not in text:
        text = text.removesuffix(")")
    return text.strip()
