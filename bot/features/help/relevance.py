"""Ranks `/help`'s pages by how well they answer a question typed in either language."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot import i18n
from bot.core.ui import Named, plain, spellings
from bot.i18n import Language
from bot.words import fold

# A rule is the message `rule-<game>-<name>`; these attributes say where each part of it comes from.
SOURCES = ("printed", "house", "ruling", "text")

_IN_TEXT = 0.5  # what a word counts in a page's text, where one in its names or questions counts 1
_STOP_WORD = 0.2  # what a word such as "how" counts
_AS_TYPED = 1.25  # favours a page that has a word just as it was typed, since "vender" and "vendas" share a stem
_NEAR = 0.8  # the share of its letters that a misspelt word gets right
_WORTH_SHOWING = 0.15  # the share of the best page's score that another page needs
_READ = 200  # characters of a question


class _Page(NamedTuple):
    """What finds a page in one language."""

    words: frozenset[str]  # those of its names and questions, unstemmed
    phrases: list[dict[str, float]]  # the stems of each name and question, with what each counts
    stems: dict[str, float]  # all its stems, with what each counts for where it stands


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text.replace(",", " ")))


@lru_cache(maxsize=8192)
def _stem(word: str, language: Language) -> str:
    from Stemmer import Stemmer  # imported late, so that a bot pays for it only once someone asks for help

    return str(Stemmer(language).stemWord(word))


@cache
def _stop_words() -> frozenset[str]:
    """Return the library's stop words, but for those that name a command, as "buy" and "give" do."""
    from stop_words import get_stop_words

    listed = {fold(word) for language in i18n.LANGUAGES for word in get_stop_words(language)}
    names = {fold(i18n.translate(key, language)) for key in i18n.keys("cmd-") for language in i18n.LANGUAGES}
    return frozenset(listed - names)


def _weight(word: str) -> float:
    return _STOP_WORD if word in _stop_words() else 1


@lru_cache(maxsize=4096)
def _page(page: Named[str], language: Language) -> _Page:
    def said(*keys: str) -> str:
        return " ".join(i18n.translate(key, language) for key in keys if i18n.has(key, language))

    subjects = plain(page.label, language).replace(f" {said('help-and')} ", ",").split(",")
    questions = said(f"asked-{page.value}").split(",")
    named = [_words(phrase) for phrase in (*spellings(page.label), *subjects, *questions)]
    phrases = [{_stem(word, language): _weight(word) for word in words} for words in named if words]
    text = said(*(f"{page.value}.{part}" for part in (*SOURCES, "about")))
    stems = {_stem(word, language): _IN_TEXT for word in _words(text) if word not in _stop_words()}
    stems |= {stem: 1 for phrase in phrases for stem in phrase}
    return _Page(frozenset(word for words in named for word in words), phrases, stems)


def _pages_with(word: str, pages: Sequence[Named[str]]) -> int:
    """Count the pages that have the word, in the language where it is commonest."""
    return max(sum(_stem(word, each) in _page(page, each).stems for page in pages) for each in i18n.LANGUAGES)


def _mended(word: str, pages: Sequence[Named[str]]) -> str:
    """Return the word itself if a page has it, or else the word of a name that it begins or misspells."""
    if _pages_with(word, pages):
        return word
    known = sorted({each for page in pages for language in i18n.LANGUAGES for each in _page(page, language).words})
    if begun := [each for each in known if each.startswith(word)]:
        return min(begun, key=len)
    near = process.extractOne(word, known, scorer=OSA.normalized_similarity, score_cutoff=_NEAR)
    return near[0] if near else word


def _score(page: _Page, worth: dict[str, float]) -> float:
    """Add up the question's stems that the page has, and add more for the phrase that is most like the question."""
    best_phrase = 0.0
    for phrase in page.phrases:
        if shared := [stem for stem in worth if stem in phrase]:
            covered = sum(phrase[stem] for stem in shared) / sum(phrase.values())
            best_phrase = max(best_phrase, covered * sum(worth[stem] for stem in shared))
    return round(best_phrase + sum(value * page.stems.get(stem, 0) for stem, value in worth.items()), 6)


def _in_the_same_sense(words: Sequence[str], pages: Sequence[Named[str]]) -> Sequence[Named[str]]:
    """If the words are one known phrase, such as "subir de nivel", keep only the pages that have them all.

    A page with just one of them may mean something else by it, as "subir un archivo" does.
    """
    for language in i18n.LANGUAGES:
        stems = {_stem(word, language) for word in words}
        complete = [page for page in pages if stems <= _page(page, language).stems.keys()]
        phrases = (phrase for page in complete for phrase in _page(page, language).phrases)
        telling = ({stem for stem in phrase if phrase[stem] > _STOP_WORD} for phrase in phrases)
        if len(stems) > 1 and stems in telling:
            return complete
    return pages


def by_relevance(typed: str, pages: Sequence[Named[str]]) -> list[Named[str]]:
    """Return the pages that bear on the question, the best first. Pages that tie keep their order.

    A word is worth more the fewer pages have it. Stop words find a page only if the question has no others.
    """
    if not typed.strip(" /"):
        return list(pages)
    words = _words(typed[:_READ])
    telling = [word for word in words if word not in _stop_words()] or words
    mended = {word: _mended(word, pages) for word in telling}
    words = [mended.get(word, word) for word in words]
    worth = {word: _weight(word) * math.log(1 + len(pages) / (1 + _pages_with(word, pages))) for word in words}
    pages = _in_the_same_sense(list(mended.values()), pages)
    scores = dict.fromkeys(pages, 0.0)
    for language in i18n.LANGUAGES:
        needed = {_stem(word, language) for word in mended.values()}
        stem_worth = {_stem(word, language): value for word, value in worth.items()}
        for page in pages:
            if not needed.isdisjoint((indexed := _page(page, language)).stems):
                as_typed = 1 if indexed.words.isdisjoint(telling) else _AS_TYPED
                scores[page] = max(scores[page], as_typed * _score(indexed, stem_worth))
    least = max(scores.values(), default=0) * _WORTH_SHOWING
    return sorted((page for page in pages if scores[page] > least), key=lambda page: -scores[page])
