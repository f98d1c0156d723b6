"""Reads the words around a formula. One that names a mechanic is applied or asked about; the rest are its label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.dice.errors import DiceError, Span
from bot.dice.formula import (
    D66,
    Best,
    Brackets,
    Chain,
    Formula,
    Negative,
    Node,
    Placeholder,
    Value,
    bounds,
    combine_bounds,
    pools,
    values_in,
)
from bot.dice.pool import KeepOrDrop, Pool
from bot.dice.reader import LETTER, Reader
from bot.dice.spoken import FIGURE, MARKED, named_value
from bot.dice.terms import SIGN
from bot.dice.vocabulary import (
    ADVANTAGE,
    ADVANTAGES,
    DIE,
    INERT,
    KEEPS,
    MODIFIERS,
    NUMBERS,
    OF,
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

# Writing an unclear line again, in each of the ways that it may have been meant

_FIRST_DICE = re.compile(r"d(?:[0-9]+|%)|(?<=[0-9])df", re.IGNORECASE)
_EMPTY_BRACKETS = re.compile(r"\(\s*\)|\[\s*\]")


@dataclass
class TypedRoll:
    """This is one roll of a command, with where its parts stand in the typed line."""

    reader: Reader
    formula: Formula
    start: int
    repeat: str
    expression: Span
    formula_end: int
    end: int
    words: list[Span]  # before and after the formula
    is_amount: bool = False  # it takes no test, and a number may count the next word
    applied: list[Span] = field(default_factory=list)  # words that have been made part of the formula

    def label(self, *without: Span) -> str:
        """Return the roll's words, without those that were applied to the formula or are in `without`."""
        if not self.applied and not without:
            return " ".join(self.reader.typed[start:end].strip() for start, end in self.words)
        letters = list(self.reader.typed)
        for start, end in (*self.applied, *without):
            letters[start:end] = [""] * (end - start)
        text = " ".join("".join(letters[start:end]) for start, end in self.words)
        return " ".join(_EMPTY_BRACKETS.sub("", text).split()).strip(" ,:")

    def with_term(self, term: str, *without: Span) -> list[str]:
        """Rewrite the line with a term such as `+1` or `*2` on the dice and, if there is a test, on its target."""
        expression, test = self._expression(), self._test()
        if term[0] in "*/" and isinstance(self.formula.expression, Chain):
            expression = f"({expression})"
        formulas = [f"{expression}{term}{test}"]
        if test and term[0] in "+-":
            formulas.append(f"{expression}{test}{term}")
        return [self._line(formula, self.label(*without)) for formula in formulas]

    def with_rule(self, rule: str, *without: Span) -> list[str]:
        """Rewrite the line with a rule such as `dl1` or `!` on the first term of dice."""
        expression = _FIRST_DICE.sub(rf"\g<0>{rule}", self._expression(), count=1)
        if expression == self._expression():
            return []
        test = self._test().strip()
        return [self._line(f"{expression} {test}".strip(), self.label(*without))]

    def with_test(self, test: str, *without: Span) -> list[str]:
        """Rewrite the line with a test of its total, unless it has one or can have none."""
        if self.formula.has_test or self.is_amount:
            return []
        return [self._line(f"{self._expression()} {test}", self.label(*without))]

    def repeated(self, times: str, *without: Span) -> list[str]:
        """Rewrite the line as that many rolls."""
        return [self._line(f"{times}#{self._expression()}{self._test()}", self.label(*without))]

    def split_at(self, at: int) -> list[str]:
        """Rewrite the line as two rolls, each with the words that follow it."""
        typed = self.reader.typed
        return [f"{typed[:at].rstrip(' ,(')}; {typed[at:]}"]

    def as_comment(self, advantage: str = "") -> str:
        """Rewrite the line with the roll's words behind the ` # `, where they change nothing."""
        line = self._line(self._expression() + self._test(), advantage)
        rolls, *comment = MARKED.split(line, maxsplit=1)
        return f"{rolls} # {self.label()}{''.join(comment)}"

    def _expression(self) -> str:
        return self.reader.typed[slice(*self.expression)].strip()

    def _test(self) -> str:
        return self.reader.typed[self.expression[1] : self.formula_end]

    def _line(self, formula: str, words: str) -> str:
        typed = self.reader.typed
        applied = [typed[start:end] for start, end in self.applied]
        roll = " ".join(filter(None, [self.repeat + formula, *applied, words])).replace(" ;", ";")
        return f"{typed[: self.start]} {roll}{typed[self.end :]}".strip()


# Reading the words

_BLANK = "\0"  # neither a letter nor a space

_STARTS_A_CLAUSE = re.compile(rf"(?:^|[{_BLANK}(\[,;:!])\s*$")
_ENDS_A_CLAUSE = re.compile(rf"\s*(?:$|[{_BLANK})\],;(]|[0-9]+\s+{LETTER})")
_KEEP = re.compile(rf"{WORD_START}{KEEPS.pattern}")
_AFTER_OF = re.compile(rf"{WORD_START}{OF}\s+$")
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


def read_words(roll: TypedRoll) -> tuple[Formula, str]:
    """Return the formula with its words applied, and its label."""
    words = _Words(roll)
    formula = words.apply_advantage()
    words.ask_about_repeats()
    words.ask_about_targets()
    words.ask_about_operators()
    words.ask_about_rules()
    formula = words.apply_keep(formula)
    words.refuse_notation()
    words.ask_about_values()
    words.ask_about_advantage()
    return formula, roll.label()


class _Words:
    """This reader goes through a roll's words. Each `ask_about` method raises at one that may name a mechanic."""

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
        """Apply advantage or disadvantage if it is clear: said once, and by itself or after a word like `con`."""
        formula, found = self.roll.formula, self.advantages()
        if len(found) != 1:
            return formula
        word = found[0]
        if not word["link"] and not _STARTS_A_CLAUSE.search(self.text[: word.start()]):
            return formula
        if not formula.has_dice:
            raise self.reader.error("dice-advantage-without-dice", word.span("word"))
        self.mark_applied(word)
        return _with_extra_die(formula, advantage=ADVANTAGES[word["word"]] == "adv")

    def mark_applied(self, word: re.Match[str]) -> None:
        self.roll.applied.append(word.span())
        self.text = self.text[: word.start()].ljust(word.end()) + self.text[word.end() :]

    def apply_keep(self, formula: Formula) -> Formula:
        """Keep one die if `el mejor` or the like stands by itself. Ask if it may be meant, as `best shot` is not."""
        word = _KEEP.search(self.text)
        terms = pools(formula.expression)
        if word is None or sum(term.count for term in terms) < 2 or any(term.selections for term in terms):
            return formula
        starts, ends = _STARTS_A_CLAUSE.search(self.text[: word.start()]), _ENDS_A_CLAUSE.match(self.text, word.end())
        if not (ends or (starts and self.roll.is_amount)):
            return formula
        keep = KEEPS[word[0]]
        if terms[0].count == 1:
            raise self.reader.error("dice-keep-unlike", word.span())
        if not (starts and ends) or len(terms) > 1 or formula.has_test:
            raise self.unclear("dice-unclear-word", word.span(), self.roll.with_rule(f"{keep}1", word.span()))
        self.mark_applied(word)
        return replace(formula, expression=_with_first_pool(formula.expression, terms[0].selecting(keep, 1)))

    def ask_about_advantage(self) -> None:
        found = self.advantages()
        if found and self.roll.formula.has_dice:
            by_meaning = {ADVANTAGES[each["word"]]: each["word"] for each in found}
            readings = [self.roll.as_comment(word) for word in by_meaning.values()]
            raise self.unclear("dice-unclear-word", found[-1].span("word"), readings)

    def operand_at(self, at: int, *, values: bool = True) -> tuple[str, int] | None:
        """Return the figure or sheet value that starts here, as notation, and where it ends."""
        if figure := FIGURE.match(self.text, at):
            if figure[0] in NUMBERS:
                return NUMBERS[figure[0]], figure.end()
            return figure[0], figure.end()
        found = values and _WORD.match(self.text, at) and named_value(self.reader, at)
        if found and not isinstance(found[0], Placeholder):
            return found[0].label, found[1]
        return None

    def ask_about_repeats(self) -> None:
        """Ask about a repeat such as `1d6 tres veces`, but not about prose such as `le golpeo dos veces`."""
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

    def refuse_notation(self) -> None:
        """Refuse dice, signs or numbers that are stranded among the words."""
        for start, end in self.roll.words:
            start = end - len(self.text[start:end].lstrip())
            notation = _OPENS_AS_NOTATION.match(self.text, start) or _HOLDS_NOTATION.search(self.text, start, end)
            if not (self.roll.is_amount and _COUNTED_TAG.match(self.text, start)):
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
        """Rewrite the line with the loose term that starts here made part of the formula."""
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
        """Rewrite the line with an operand joined to the formula, as a term or as a test according to its sign."""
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
        if self.roll.is_amount and _AFTER_OF.search(self.text[: span[0]]):  # `2 de Vida` is never 2 plus Vida
            return self.reader.error("dice-value-as-unit", span)
        # In a sentence the name stays, and is no longer asked about once the formula has it.
        without = [] if self.roll.label(span) else [span]
        readings = self.roll.with_term(f"+{value.label}", *without)
        if value.number > bounds(self.roll.formula.expression)[0]:
            readings += self.roll.with_test(f"<= {value.label}", *without)
        return self.unclear("dice-unclear-value", span, readings)


# Advantage and disadvantage, rewritten as an ordinary keep or drop


def _with_extra_die(formula: Formula, advantage: bool) -> Formula:
    """Add a die to the first term of dice, and drop the worst or, at a disadvantage, the best."""
    pool = pools(formula.expression)[0]
    high_is_better = _rises(formula.expression)
    for condition in (formula.test, pool.success):
        if condition and condition.sign.startswith("<"):
            high_is_better = not high_is_better
    keep, drop = ("kh", "dl") if high_is_better == advantage else ("kl", "dh")

    selections = pool.selections
    if not selections and not pool.explodes:
        selections = (KeepOrDrop(keep, pool.count),)
    elif selections and selections[0].kind == drop:
        selections = (KeepOrDrop(drop, selections[0].amount + 1), *selections[1:])
    elif not selections or selections[0].kind != keep or selections[0].amount > pool.count:
        selections = (KeepOrDrop(drop, 1), *selections)
    larger = replace(pool, count=pool.count + 1, selections=selections)
    return replace(formula, expression=_with_first_pool(formula.expression, larger))


def _with_first_pool(node: Node, pool: Pool) -> Node:
    """Return the same expression with `pool` in place of its first term of dice."""
    if isinstance(node, D66):  # it is no plain d66 any more, so it is spelt in full
        return Brackets(_with_first_pool(node.inner, pool))
    if isinstance(node, Negative | Brackets):
        return replace(node, inner=_with_first_pool(node.inner, pool))
    if isinstance(node, Best):
        options = list(node.options)
        at = next(i for i, option in enumerate(options) if pools(option))
        options[at] = _with_first_pool(options[at], pool)
        return replace(node, options=tuple(options))
    if not isinstance(node, Chain):
        return pool
    if pools(node.first):
        return Chain(_with_first_pool(node.first, pool), node.rest)
    at = next(i for i, (_, operand) in enumerate(node.rest) if pools(operand))
    sign, operand = node.rest[at]
    return Chain(node.first, (*node.rest[:at], (sign, _with_first_pool(operand, pool)), *node.rest[at + 1 :]))


def _rises(node: Node) -> bool:
    """Say whether the total grows with the first term of dice, which it does not in `10 - 1d6`."""
    if isinstance(node, Negative | Brackets):
        return _rises(node.inner) == isinstance(node, Brackets)
    if isinstance(node, Best):
        return _rises(next(filter(pools, node.options), 0))
    if not isinstance(node, Chain):
        return True
    found = bool(pools(node.first))
    rises, so_far = _rises(node.first), bounds(node.first)
    for sign, operand in node.rest:
        if found:
            rises ^= sign in "×/" and sum(bounds(operand)) < 0
        elif pools(operand):
            found = True
            rises = _rises(operand) ^ (sign in "-/") ^ (sign in "×/" and so_far[0] < 0)
        else:
            so_far = combine_bounds(sign, so_far, bounds(operand))
    return rises
