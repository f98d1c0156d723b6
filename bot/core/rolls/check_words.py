"""Reads what follows a check's name. A word that names a mechanic is applied or asked about; the rest is a comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from bot.core import limits
from bot.core.play import LUCK, CheckRequest, Doubt, GameSystem, Vocabulary
from bot.core.rolls.lexicon import Lexicon, linking_words
from bot.core.rolls.typed_check import OpenWord, TypedCheck
from bot.core.ui import NEAR_SHOWN, Named, T, Text, join, misspelt, refuse, spellings
from bot.dice.reader import LETTER
from bot.dice.vocabulary import (
    ADVANTAGE,
    ADVANTAGES,
    EVERYDAY,
    INERT,
    MODIFIERS,
    NUMBERS,
    OPERATORS,
    RULES,
    SCALINGS,
    TESTS,
    WORDS,
    any_of,
)
from bot.words import fold, simplify

_GAP = re.compile(r"[\s,;:()\[\]]*")
_PLUS = re.compile(r"\+\s*")
_TOKEN = re.compile(r"\w+(?:[-/]\w+)*|\S")
_WORD_FOLLOWS = re.compile(r"\s+\w")
_STARTS_A_CLAUSE = re.compile(r"[(\[,;:]\s*$")
_DICE_RULE = re.compile(rf"{RULES.pattern}|{SCALINGS.pattern}|(?:por|entre|times) [0-9]+$")
# What could be meant as a figure is never taken for a comment, and less still straight after the check.
_NOTATION = re.compile(r"[+±<>=≤≥]\s?[0-9]|(?<!\w)[-x*/]\s?[0-9]|[0-9]*d[0-9]|(?<=[(\[])[0-9]+[)\]]")
_STRAY = re.compile(r"[0-9+\-*/<>=≤≥]")
_SIGN = rf"(?P<sign>[-+±]|{any_of(WORDS['operators']['+'] + WORDS['operators']['-'])})"
_END = r"(?![^\s,;:)\]+-]|,[0-9])"
_NUMBER = rf"(?P<number>[0-9]{{1,6}}|{NUMBERS.pattern})"
_OF = r"[\s:]*(?:de\s+|of\s+)?"
_TARGET = rf"(?:{any_of(WORDS['against'])}|{TESTS.pattern})"

_DICE = re.compile(rf"{_SIGN}?\s*(?P<count>[0-9]{{0,3}})d(?P<sides>[0-9]{{1,6}}){_END}")
_SIGNED = re.compile(
    rf"(?:(?:{MODIFIERS.pattern}|{any_of(WORDS['against'])}){_OF}(?=[-+±]))?{_SIGN}\s*{_NUMBER}{_END}"
    rf"(?:{_OF}{MODIFIERS.pattern})?"
)
_NAMED = (
    re.compile(rf"(?P<word>{MODIFIERS.pattern}){_OF}{_NUMBER}{_END}"),
    re.compile(rf"{_NUMBER}{_OF}(?P<word>{MODIFIERS.pattern})"),
)
_AGAINST = re.compile(rf"(?:{_TARGET}{_OF}){{1,2}}(?P<number>[0-9]{{1,6}}){_END}")
_LETTER_FOLLOWS = re.compile(rf"\s+{LETTER}")


@dataclass(frozen=True)
class TypedFigure:
    """A figure among a check's words, such as `+2`, `menos uno`, `+1d4` or `dificultad 3`."""

    end: int
    values: Sequence[int]  # what it may be worth, the likeliest first; for dice, the signed sides of each
    sure: bool  # if nothing but the check's own words come before it
    dice: bool = False


def _number(found: re.Match[str]) -> int:
    typed = found["number"]
    return int(typed if typed.isdecimal() else NUMBERS[typed])


def _sign(found: re.Match[str]) -> int:
    typed = found.groupdict().get("sign") or "+"
    if typed in OPERATORS:
        typed = OPERATORS[typed]
    return -1 if typed == "-" else 1


def figure_at(text: str, at: int) -> TypedFigure | None:
    """Read the figure at a place in a simplified text, if there is one."""
    if found := _DICE.match(text, at):
        sides = [_sign(found) * int(found["sides"])] * int(found["count"] or 1)
        return TypedFigure(found.end(), sides, sure=bool(found["sign"]), dice=True)
    if found := _SIGNED.match(text, at):
        counts_a_noun = found["sign"] in OPERATORS and _LETTER_FOLLOWS.match(text, found.end())  # `más dos amigos`
        return TypedFigure(found.end(), [_sign(found) * _number(found)], sure=not counts_a_noun)
    for pattern in _NAMED:
        if found := pattern.match(text, at):
            rest = text[found.end() :]
            is_whole = not _LETTER_FOLLOWS.match(rest) or linking_words().at(rest.lstrip())  # unlike `bono de 2 dados`
            value = int(f"{MODIFIERS[found['word']]}{_number(found)}")
            return TypedFigure(found.end(), [value], sure=bool(is_whole))
    if found := _AGAINST.match(text, at):
        return TypedFigure(found.end(), [-_number(found), _number(found)], sure=False)
    return None


@lru_cache(maxsize=16)
def _spending(name: Text) -> list[re.Pattern[str]]:
    word, verb, points = (any_of(spellings(each)) for each in (name, T("check-spend"), T("check-points")))
    return [
        re.compile(rf"(?:{verb}\s+)?{_SIGN}?\s*{_NUMBER}\s*(?:{points}\s*)?{_OF}{word}"),
        re.compile(rf"(?:{verb}\s+)?{word}[\s:]*(?P<sign>[-+])?\s*(?P<number>[0-9]{{1,6}}){_END}"),
    ]


def spent_at(text: str, at: int, name: Text) -> tuple[int, int] | None:
    """Read points spent, such as `2 de Suerte`. Return them, and where their words end."""
    for pattern in _spending(name):
        if found := pattern.match(text, at):
            return _sign(found) * _number(found), found.end()
    return None


class Qualifier(NamedTuple):
    """What a word adds to a check, and the `Vocabulary` choice that it belongs to, if any."""

    value: str | None  # None if it is implied
    choice: int | None = None


@dataclass
class Links:
    """The linking words just passed over."""

    start: int
    pointing: bool = False
    any: bool = False


class CheckWords:
    """Goes once through the words, filling in `call`."""

    def __init__(self, line: TypedCheck, call: CheckRequest, game: GameSystem[Any], vocabulary: Vocabulary) -> None:
        self.line, self.call, self.game, self.vocabulary = line, call, game, vocabulary
        self.text = simplify(line.typed)
        self.spendable: dict[str, Text] = {each.box.id: each.name for each in game.spendables}
        if game.luck:
            self.spendable[LUCK] = T("check-word-luck")
        self.words = Lexicon(self._words())
        self.linking = linking_words(vocabulary.links)
        self.links = Links(line.name_end)
        self.chosen: set[int] = set()
        self.has_modifier = False

    def _words(self) -> list[Named[Qualifier | Doubt]]:
        vocabulary = self.vocabulary
        words: list[Named[Qualifier | Doubt]] = []
        for n, choice in enumerate(vocabulary.choices):
            words += [Named(Qualifier(each.value, n), each.label) for each in choice]
        words += [Named(Qualifier(each.value), each.label) for each in vocabulary.qualifiers]
        words += [Named(Qualifier(None), label) for label in vocabulary.implied]
        return words + [Named(doubt, doubt.word) for doubt in vocabulary.doubts]

    def read(self) -> None:
        """Try the steps in order at each place. A step returns where its words end, and the last takes anything."""
        steps = [self.own_notation, self.spending, self.figure, self.advantage, self.word, self.set_phrase]
        steps += [self.suffix, self.bare_spendable, self.dice_rule, self.link, self.mistyped_name, self.prose]
        at = self.line.name_end
        while (start := self.past_gap(at)) < len(self.text):
            at = next(end for step in steps if (end := step(start)))
        if self.links.any:
            self.line.mark_prose(self.links.start, len(self.text))
        if self.has_modifier:
            self.line.settle_unrated()

    def past_gap(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at

    def applied(self, start: int, end: int) -> int:
        self.line.mark_applied(self.links.start, start, end)
        self.links = Links(end)
        return end

    def ask(self, start: int, end: int, question: Text, notations: Sequence[str] = (), **more: Any) -> int:
        self.line.open.append(OpenWord(self.links.start, start, end, question, notations, **more))
        self.links = Links(end)
        return end

    def own_notation(self, at: int) -> int | None:
        read = self.game.read_figures
        end = read(self.text, at, self.call) if read else None
        return self.applied(at, end) if end else None

    def spending(self, at: int) -> int | None:
        for key, name in self.spendable.items():
            found = spent_at(self.text, at, name)
            if found is None:
                continue
            points, end = found
            if points < 0 or self.call.spent(key):
                raise refuse("check-spend-unclear", typed=self.line.typed[at:end], what=name)
            self.call.spend(key, points)
            return self.applied(at, end)
        return None

    def suffix(self, at: int) -> int | None:
        """Pass over the `check` of `Sanity check`, but not that of `Perception check the door`."""
        found = Lexicon([Named(None, T("check-suffix"))]).at(self.text, at)
        if found is None or self.text[self.line.name_end : at].strip() or not self.ends_a_phrase(found[1]):
            return None
        return self.applied(at, found[1])

    def bare_spendable(self, at: int) -> int | None:
        found = Lexicon(Named(name, name) for name in self.spendable.values()).at(self.text, at)
        if found is None:
            return None
        name, end = found
        amounts = [f"+{n} {self.line.typed[at:end]}" for n in (1, 2, 3)]
        return self.ask(at, end, T("check-how-many", what=name), amounts)

    def figure(self, at: int) -> int | None:
        figure = figure_at(self.text, at)
        if figure is None:
            return None
        if figure.dice:
            self.require_more_dice(figure)
        if self.line.has_prose or not figure.sure:
            return self.ask(at, figure.end, T("check-counts"), _notations(figure))
        if figure.dice:
            self.call.extra_dice += figure.values
        else:
            self.call.modifier += figure.values[0]
            self.has_modifier = True
        return self.applied(at, figure.end)

    def require_more_dice(self, figure: TypedFigure) -> None:
        if not self.vocabulary.more_dice:
            raise refuse("check-no-more-dice")
        count = len(self.call.extra_dice) + len(figure.values)
        if not figure.values or count > limits.EXTRA_DICE or not 2 <= abs(figure.values[0]) <= limits.EXTRA_DIE:
            raise refuse("check-too-many-dice", most=limits.EXTRA_DICE, sides=limits.EXTRA_DIE)

    def advantage(self, at: int) -> int | None:
        found = ADVANTAGE.match(self.text, at)
        if found is None:
            return None
        if found["none"]:
            return self.as_prose(found.end())
        plain = found["link"] or not self.line.has_prose or _STARTS_A_CLAUSE.search(self.text[:at])
        if not self.vocabulary.more_dice:
            if plain:
                raise refuse("check-no-advantage")
            return self.ask(at, found.end(), T("check-no-advantage"))
        if not plain:
            return self.ask(at, found.end(), T("check-counts"), [self.line.typed[at : found.end()]])
        wanted = 1 if ADVANTAGES[found["word"]] == "adv" else -1
        if self.call.advantage == -wanted:
            raise refuse("check-both-advantages")
        self.call.advantage = 1 if wanted > 0 else -1
        return self.applied(at, found.end())

    def word(self, at: int) -> int | None:
        plus = _PLUS.match(self.text, at)
        start = plus.end() if plus else at
        found = self.words.at(self.text, start)
        if found is None or not (plus or self.is_meant(start, found[1])):
            return None
        word, end = found
        phrase = INERT.match(self.text, start)
        if phrase and phrase.end() > end:  # `cuerpo a cuerpo`
            return None
        if isinstance(word, Doubt):
            figures = [f"{n:+}" for n in word.figures]
            return self.ask(at, end, word.question, figures, instead=word.instead, unrated=bool(figures))
        return self.qualifier(word, at, end, added=bool(plus))

    def is_meant(self, start: int, end: int) -> bool:
        """Tell a game's term from an everyday word: `CON` is a stat, but the `con` of `con la espada` is not."""
        typed, rest = self.line.typed[start:end], self.line.typed[end:]
        if fold(typed) not in EVERYDAY:
            return True
        if typed.isupper() and not (_WORD_FOLLOWS.match(rest) and rest.isupper()):
            return True
        if self.linking.at(typed) and rest.startswith(" "):
            return False
        return not self.line.has_prose or (self.links.pointing and not rest)

    def qualifier(self, word: Qualifier, at: int, end: int, *, added: bool) -> int:
        """Apply a qualifier. Inside prose it must be pointed at and end its phrase, as in `con furia al orco`."""
        says_nothing_new = word.value is None or word.value in self.call.qualifiers
        is_taken = word.choice in self.chosen
        if self.line.has_prose and (says_nothing_new or is_taken):
            return self.as_prose(end)
        if word.value is None or says_nothing_new:
            return self.applied(at, end)
        if is_taken and word.value not in self.vocabulary.several:
            raise refuse("check-one-choice", typed=self.line.typed[self.line.name_end : end].strip()[:100])
        if self.line.has_prose and not added and not (self.links.pointing and self.ends_a_phrase(end)):
            return self.ask(at, end, T("check-counts"), [self.line.typed[at:end]], stays=True)
        self.call.qualifiers.append(word.value)
        if word.choice is not None:
            self.chosen.add(word.choice)
        return self.applied(at, end)

    def ends_a_phrase(self, end: int) -> bool:
        if not _WORD_FOLLOWS.match(self.text, end):
            return True
        at = self.past_gap(end)
        link = self.linking.at(self.text, at)
        return bool((link and link[0]) or self.words.at(self.text, at))

    def set_phrase(self, at: int) -> int | None:
        found = INERT.match(self.text, at)
        return self.as_prose(found.end()) if found else None

    def dice_rule(self, at: int) -> int | None:
        found = _DICE_RULE.match(self.text, at)
        if found is None or self.line.has_prose or _WORD_FOLLOWS.match(self.text, found.end()):
            return None
        return self.ask(at, found.end(), T("check-only-formulas"))

    def link(self, at: int) -> int | None:
        found = self.linking.at(self.text, at)
        if found is None:
            return None
        self.links.pointing |= found[0]
        self.links.any = True
        return found[1]

    def mistyped_name(self, at: int) -> int | None:
        """Ask about a near miss of someone's name, where the name itself would have counted."""
        if self.line.has_prose:
            return None
        names = [each.label for each in self._words() if isinstance(each.label, str)]
        for spaces in sorted({name.count(" ") for name in names}, reverse=True):
            found = re.compile(rf"\w[\w'’]*(?: \w[\w'’]*){{{spaces}}}").match(self.text, at)
            if found and (near := [each.value for each in misspelt(found[0], [Named(name, name) for name in names])]):
                return self.ask(at, found.end(), T("name-near", options=join(near[:NEAR_SHOWN])), near[:NEAR_SHOWN])
        return None

    def prose(self, at: int) -> int:
        follows_the_check = not (self.line.has_prose or self.links.any)
        token = _TOKEN.match(self.text, at)
        end = token.end() if token else len(self.text)
        touches = at == self.links.start
        lone_figure = not self.line.has_prose and self.text[at:end].isdecimal() and not self.text[end:].strip()
        stray = follows_the_check and (touches or _STRAY.match(self.text, at))
        if stray or lone_figure or _NOTATION.match(self.text, at):
            raise self.line.unreadable(at)
        return self.as_prose(end)

    def as_prose(self, end: int) -> int:
        self.line.mark_prose(self.links.start, end)
        self.links = Links(end)
        return end


def _notations(figure: TypedFigure) -> list[str]:
    if figure.dice:
        sides = figure.values[0]
        return [f"{'-' if sides < 0 else '+'}{len(figure.values)}d{abs(sides)}"]
    return [f"{value:+}" for value in dict.fromkeys(figure.values)]
