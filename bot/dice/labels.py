"""Reads the words around a formula. One that names a mechanic is applied or asked about; the rest are its label."""

import re
from collections.abc import Sequence

from bot.dice.advantage import with_extra_die
from bot.dice.errors import DiceError, Span
from bot.dice.formula import Formula, Placeholder, Value, bounds, values_in
from bot.dice.reader import LETTER
from bot.dice.rewording import TypedRoll
from bot.dice.spoken import FIGURE, named_value
from bot.dice.terms import SIGN
from bot.dice.vocabulary import (
    ADVANTAGE,
    ADVANTAGES,
    DIE,
    INERT,
    MODIFIERS,
    NUMBERS,
    OPERATORS,
    PREPOSITIONS,
    RULES,
    SCALINGS,
    TESTS,
    WORD_START,
    WORDS,
    any_of,
)
from bot.words import fold

_BLANK = "\0"  # neither a letter nor a space

_STARTS_A_CLAUSE = re.compile(rf"(?:^|[{_BLANK}(\[,;:!])\s*$")
_AGAINST = re.compile(rf"{WORD_START}(?:{any_of(WORDS['against'])}[\s:]*){{1,2}}")
_TEST = re.compile(rf"{WORD_START}({TESTS.pattern})\s*")
_OPERATOR = re.compile(rf"{WORD_START}({OPERATORS.pattern})\s*")
_SCALING = re.compile(rf"{WORD_START}{SCALINGS.pattern}")
_RULE = re.compile(rf"{WORD_START}{RULES.pattern}")
_MODIFIER = re.compile(
    rf"""{WORD_START}(?:(?P<word>{MODIFIERS.pattern})[\s:]*(?:de\s+|of\s+)?(?P<after>[0-9]+)(?!\w)
    | (?<![-+])(?P<before>[0-9]+)\s+(?:de\s+)?(?P<last>{MODIFIERS.pattern}))""",
    re.VERBOSE,
)
_REPEATS = re.compile(rf"{WORD_START}([0-9]+|{NUMBERS.pattern})\s+{any_of(WORDS['repeats'])}")
_WORD = re.compile(rf"{WORD_START}{LETTER}+")

_STRAY_NUMBER = re.compile(rf"[-+*/^%&|\\~.,:;(\[{{±≠·\s]*[0-9]+(?![0-9]|{LETTER})")  # 2d6 3, 2d6 (+1), 2d6 ^2
_COUNTED_TAG = re.compile(rf"[,;(\s]*[0-9]+\s+{LETTER}")  # d8 1 penetrante
_OPENS_AS_NOTATION = re.compile(
    rf"""[0-9]+(?:x|d(?!{LETTER}))
    | [!%]
    | (?:k[hlm]?|d[hls]|i?r[org]?|i?e|tl?|c[sf]|[fib]|mi|ma|min|max|adv|dis)(?:{SIGN})?[0-9]   # 4d6+1 k3
    | (?:k[hl]?|d[hl]|cs)(?!{LETTER})""",
    re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"""{WORD_START}(?:{DIE}|[-/]\s*[0-9]|x\s*[0-9])   # 2d6 fuego 1d4, 2d6 ataque -1, 2d6 crítico x2
    | {WORD_START}(?:k[hlm]?|d[hl]|tl?)[0-9]{{1,2}}(?!\w)   # 4d6 atributo k3
    | (?:\+|{SIGN})\s*[-(]?[0-9] | \*\s*[0-9]+(?![\w*])""",
    re.VERBOSE,
)
_LOOSE_TERM = re.compile(rf"(\(\s*)?([-+*/x]|{SIGN})?\s*({FIGURE.pattern})(?(1)\s*\))")
_SIGNED_WORD = re.compile(rf"(\+|(?<=\s)-|{SIGN})\s*(?={LETTER})")


def read_words(roll: TypedRoll, *, tags: bool = False) -> tuple[Formula, str]:
    """The formula with its words applied, and its label. Among `tags`, a number may count the word after it."""
    words = _Words(roll)
    formula = words.apply_advantage()
    words.ask_about_repeats()
    words.ask_about_targets()
    words.ask_about_operators()
    words.ask_about_rules()
    words.refuse_notation(tags)
    words.ask_about_values()
    words.ask_about_advantage()
    return formula, roll.label()


class _Words:
    def __init__(self, roll: TypedRoll) -> None:
        self.roll = roll
        self.reader = roll.reader
        # The line with all blanked out but the words yet to be explained, so that positions hold.
        self.text = ""
        for start, end in roll.words:
            self.text = self.text.ljust(start, _BLANK) + self.reader.text[start:end]
        self.text = INERT.sub(lambda inert: "_" * len(inert[0]), self.text)

    def unclear(self, key: str, span: Span, readings: Sequence[str]) -> DiceError:
        error = self.reader.error(key, span)
        if readings:
            error.readings = (*readings, self.roll.as_comment())
        return error

    def advantages(self) -> list[re.Match[str]]:
        return [found for found in ADVANTAGE.finditer(self.text) if not found["none"]]

    def apply_advantage(self) -> Formula:
        """It is plain when it stands by itself or after `con`, and only once."""
        formula, found = self.roll.formula, self.advantages()
        if len(found) != 1:
            return formula
        word = found[0]
        if not word["link"] and not _STARTS_A_CLAUSE.search(self.text[: word.start()]):
            return formula
        if not formula.has_dice:
            raise self.reader.error("dice-advantage-without-dice", word.span("word"))
        self.roll.applied.append(word.span())
        self.text = self.text[: word.start()].ljust(word.end()) + self.text[word.end() :]
        return with_extra_die(formula, advantage=ADVANTAGES[word["word"]] == "adv")

    def ask_about_advantage(self) -> None:
        found = self.advantages()
        if found and self.roll.formula.has_dice:
            by_meaning = {ADVANTAGES[each["word"]]: each["word"] for each in found}
            readings = [self.roll.as_comment(word) for word in by_meaning.values()]
            raise self.unclear("dice-unclear-word", found[-1].span("word"), readings)

    def operand_at(self, at: int, *, values: bool = True) -> tuple[str, int] | None:
        """A figure or a sheet value as notation, and where it ends."""
        if figure := FIGURE.match(self.text, at):
            if figure[0] in NUMBERS:
                return NUMBERS[figure[0]], figure.end()
            return figure[0], figure.end()
        found = values and _WORD.match(self.text, at) and named_value(self.reader, at)
        if found and not isinstance(found[0], Placeholder):
            return found[0].label, found[1]
        return None

    def ask_about_repeats(self) -> None:
        """`1d6 tres veces`, and not `le golpeo dos veces`."""
        found = _REPEATS.search(self.text)
        if found and not self.roll.repeat and _STARTS_A_CLAUSE.search(self.text[: found.start()]):
            times = found[1] if found[1].isdecimal() else NUMBERS[found[1]]
            raise self.unclear("dice-unclear-word", found.span(), self.roll.repeated(times, found.span()))

    def ask_about_targets(self) -> None:
        for word in _TEST.finditer(self.text):
            if operand := self.operand_at(word.end()):
                span = (word.start(), operand[1])
                readings = self.roll.with_test(f"{TESTS[word[1]]} {operand[0]}", span)
                raise self.unclear("dice-unclear-word", span, readings)
        for word in _AGAINST.finditer(self.text):
            operand = self.operand_at(word.end())
            if operand and self.text[word.end() : operand[1]] not in NUMBERS:
                span = (word.start(), operand[1])
                readings = self.roll.with_test(f">= {operand[0]}", span) + self.roll.with_test(f"<= {operand[0]}", span)
                raise self.unclear("dice-which-way", span, readings)

    def ask_about_operators(self) -> None:
        for word in _OPERATOR.finditer(self.text):
            is_preposition = word[1] in PREPOSITIONS
            operand = self.operand_at(word.end(), values=not is_preposition)
            if operand is None or (is_preposition and self.text[word.end() : operand[1]] in NUMBERS):
                continue  # `entre dos árboles`
            span = (word.start(), operand[1])
            term = OPERATORS[word[1]].replace("×", "*") + operand[0]
            raise self.unclear("dice-unclear-word", span, self.roll.with_term(term, span))

    def ask_about_rules(self) -> None:
        if rule := _RULE.search(self.text):
            raise self.unclear("dice-unclear-word", rule.span(), self.roll.with_rule(RULES[rule[0]], rule.span()))
        if modifier := _MODIFIER.search(self.text):
            term = MODIFIERS[modifier["word"] or modifier["last"]] + (modifier["after"] or modifier["before"])
            raise self.unclear("dice-unclear-word", modifier.span(), self.roll.with_term(term, modifier.span()))
        if scaling := _SCALING.search(self.text):
            readings = self.roll.with_term(SCALINGS[scaling[0]], scaling.span())
            raise self.unclear("dice-unclear-word", scaling.span(), readings)

    def refuse_notation(self, tags: bool) -> None:
        for start, end in self.roll.words:
            start = end - len(self.text[start:end].lstrip())
            notation = _OPENS_AS_NOTATION.match(self.text, start) or _HOLDS_NOTATION.search(self.text, start, end)
            if not (tags and _COUNTED_TAG.match(self.text, start)):
                notation = _STRAY_NUMBER.match(self.text, start) or notation
            if notation:
                error = self.reader.error_at("dice-notation-in-comment", notation.start())
                if readings := self.joined(notation.start()):
                    error.readings = (*readings, self.roll.as_comment())
                raise error
        for sign in _SIGNED_WORD.finditer(self.text):
            if found := named_value(self.reader, sign.end()):
                span = (sign.start(), found[1])
                raise self.unclear("dice-notation-in-comment", span, self.attached(sign[1], found[0].label, span))

    def joined(self, at: int) -> list[str]:
        """The line with the loose term that starts here made part of it."""
        term = _LOOSE_TERM.match(self.text, at)
        if term is None:
            return []
        sign, figure = term[2], term[3]
        if sign:
            return self.attached(sign, figure, term.span())
        readings = self.attached("+", figure, term.span())
        if "d" in figure:
            readings += self.roll.split_at(term.start(3))
        return readings

    def attached(self, sign: str, operand: str, span: Span) -> list[str]:
        if sign in ("+", "-", "*", "/", "x"):
            return self.roll.with_term(sign.replace("x", "*") + operand, span)
        return self.roll.with_test(f"{sign} {operand}", span)

    def ask_about_values(self) -> None:
        words = list(_WORD.finditer(self.text))
        if not words:
            return
        first_words = {name.partition(" ")[0] for name in self.reader.values}
        formula = self.roll.formula
        explained = 0
        for word in words:
            if word.start() < explained or fold(word[0]) not in first_words:
                continue
            found = named_value(self.reader, word.start())
            if found is None:
                continue
            value, explained = found
            if not isinstance(value, Placeholder) and value not in values_in(formula):
                raise self.unclear_value(value, (word.start(), explained))

    def unclear_value(self, value: Value, span: Span) -> DiceError:
        # In a sentence the name stays, and is no longer asked about once the formula has it.
        without = [] if self.roll.label(span) else [span]
        readings = self.roll.with_term(f"+{value.label}", *without)
        if value.number > bounds(self.roll.formula.expression)[0]:
            readings += self.roll.with_test(f"<= {value.label}", *without)
        return self.unclear("dice-unclear-value", span, readings)
