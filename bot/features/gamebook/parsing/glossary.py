"""The words that books use: the phrases of `data/gamebook/words.toml`, and each game's own names."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.core.content import Entry, FigureReader, FigureRun, any_phrase, rule_table
from bot.core.play import GAMES, TYPED_FOE, GamebookRules
from bot.core.rolls import read_among
from bot.core.ui import Named, Refusal, T, Text, exactly, misspelt, refuse, spellings
from bot.features.gamebook.parsing.book import BookFoe, ChangeKind
from bot.systems import load_games
from bot.words import ARTICLES, NUMBERS_TO_TEN, count_of, simplify

V = TypeVar("V")

WORDS: dict[str, dict[str, str]] = rule_table("gamebook", "words")
PHRASES = {name: f"(?:{pattern})" for name, pattern in WORDS["phrases"].items()}
NUMBER_WORDS = NUMBERS_TO_TEN | {"1": [*ARTICLES, *NUMBERS_TO_TEN["1"]]}
NUMBER = rf"(?:\d{{1,7}}|{'|'.join(chain(*NUMBER_WORDS.values()))})"
AMOUNT = rf"(?:[1-9]?d[1-9]\d{{0,2}}(?:[+-]\d{{1,2}})?|{NUMBER})"


@cache
def phrase(name: str) -> re.Pattern[str]:
    """Return the pattern of that name, which matches whole words of simplified text."""
    return re.compile(rf"(?<!\w){PHRASES[name]}(?!\w)", re.MULTILINE)


def says(name: str, text: str) -> bool:
    """Whether the text holds the phrase of that name."""
    return phrase(name).search(simplify(text)) is not None


def leading_word(words: Mapping[str, str], text: str) -> tuple[str | None, str]:
    """Return the name of the pattern that the text starts with, or None, and the rest of the text."""
    plain = simplify(text)
    for name, pattern in words.items():
        if found := re.match(rf"(?:{pattern})(?!\w)", plain):
            return name, text[found.end() :].strip()
    return None, text


def in_figures(amount: str) -> str:
    """Turn a number word into figures, so that `tres` is `3`. Figures and dice stay as they are."""
    return str(count_of(amount) or amount)


def games_with_books() -> list[str]:
    return [game.id for game in load_games() if game.gamebook]


def rules_of(game: str) -> GamebookRules[Any, Any]:
    """Return a game's gamebook rules, or refuse if it has none."""
    rules = GAMES[game].gamebook
    if rules is None:
        raise refuse("gamebook-game.none", game=T(f"game-{game}"))
    return rules


def by_name(name: str, options: Sequence[Named[V]]) -> Named[V] | None:
    """Find the option that a book names, in the singular or the plural. Gender counts: `anilla` is not `anillo`."""
    for form in (name, name.removesuffix("s"), name.removesuffix("es")):
        if found := exactly(form, options):
            return found
    return None


def book_calls(name: str, *labels: Text) -> bool:
    """Whether a book's name for something is one of these labels."""
    return by_name(name, [Named(None, label) for label in labels]) is not None


def entry_of(game: str, foe: BookFoe) -> Entry:
    """Make the catalogue entry with which a book's foe enters a fight."""
    entry: Entry = GAMES[game].foes.kind.model_validate({**foe.figures, "key": TYPED_FOE, "name": foe.name})
    return entry


class Glossary:
    """A glossary knows the names of one game's checks, figures and items, and reads its foes' figures.

    That of `NO_GAME` knows only the usual counters, and takes any check.
    """

    def __init__(self, game: str) -> None:
        load_games()
        self.game = game
        self._rules = rules = rules_of(game) if game else None
        self._checks = rules.checks() if rules else []
        self._settable = [Named(None, label) for label in rules.figures] if rules else []
        self._figures = [*self._settable, *(Named(None, label) for label in (rules.derived if rules else ()))]
        self._items = [Named(None, entry.label) for entry in rules.items()] if rules else []
        self._foes = FigureReader(GAMES[game].foes.kind) if rules else None
        self.check_names = any_phrase(name for each in self._checks for name in spellings(each.label))

    def foe_runs(self, text: str) -> list[FigureRun]:
        """Find each run of figures that has all that a foe needs."""
        if self._foes is None:
            return []
        return [run for run in self._foes.runs_in(text) if self._foes.required <= run.values.keys()]

    def knows_check(self, typed: str) -> bool:
        """Whether `/roll` would take the whole text as a check, with nothing left over as a comment."""
        if self._rules is None:
            return True
        try:
            return not read_among("es", GAMES[self.game], typed, self._checks, self._rules.vocabulary).comment
        except Refusal:
            return False

    def knows_figure(self, name: str) -> bool:
        return by_name(name, self._figures) is not None

    def is_like_a_figure(self, name: str) -> bool:
        return bool(misspelt(name, self._figures))

    def kind_of(self, name: str) -> ChangeKind | None:
        """Tell whether a name is that of a figure that can be set, of health, or of a shipped item."""
        if self._rules is None:
            return "counter" if phrase("counters").fullmatch(simplify(name)) else None
        if by_name(name, self._settable):
            return "figure"
        if phrase("harm").fullmatch(simplify(name)) or phrase("health").fullmatch(simplify(name)):
            return "health"
        if by_name(name, self._items):
            return "item"
        return None

    def allows(self, foe: BookFoe) -> bool:
        """Whether the foe's figures are valid in this game."""
        try:
            entry_of(self.game, foe)
        except (ValidationError, Refusal):
            return False
        return True


@cache
def glossary_of(game: str) -> Glossary:
    return Glossary(game)
