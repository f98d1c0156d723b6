"""Puts macros in place of their names: at the start of a line, in a repeat, or as one term of a formula."""

import re
from collections import ChainMap
from collections.abc import Sequence

from bot import dice
from bot.core import limits
from bot.core.play import game_of
from bot.core.rolls import SheetValues, Unclear, is_formula, leading, read_formula, split_comment
from bot.core.state import Context, Sheet
from bot.core.ui import Named, Refusal, T, join, refuse, require_short, spellings

MOST_MACRO_USES = 20  # in one line, counting the macros that other macros use

_STARTS_A_ROLL = re.compile(r"(?:^|;)\s*(?:[(\[][^()\[\]]*[)\]]\s*)?(?P<repeat>[0-9]+#)?\s*$")
_ENDS_A_ROLL = re.compile(r"\s*(?:$|;)")
_MARK = " # "


class Expansion:
    """Expands the macros of one line, and counts how many it has used."""

    def __init__(self, ctx: Context, sheet: Sheet | None, macros: Sequence[Named[str]]) -> None:
        self.ctx, self.sheet, self.macros = ctx, sheet, macros
        # `/table ask` has no sheet of its own. Only the names that a sheet knows matter here, not its numbers.
        self.stand_in = sheet or ctx.first(Sheet)
        self.uses = 0
        self.texts = {name: macro.value for macro in reversed(macros) for name in spellings(macro.label)}
        placeholders: dict[str, dice.Value] = {name: dice.Placeholder(name) for name in self.texts}
        self.names = ChainMap(dict(SheetValues(sheet, ctx.table.language)), placeholders)

    def of(self, text: str, within: tuple[str, ...] = ()) -> str:
        """Return a text with its macros expanded. `within` holds the texts of the macros that it is part of."""
        if found := self.leading_macro(text, self.stand_in if within else self.sheet):
            name, rest = text[: found[1]], text[found[1] :]
            what = self.text_of(name, found[0], within)
            if not rest.strip():
                return what
            if not is_formula(self.ctx, self.stand_in, what):
                return self.check_with(name, what, rest)
            text = self.placed("", name, what, rest)
        while dice.looks_like_dice(text) and (span := self.next_macro(text)):
            name = text[slice(*span)]
            what = self.text_of(name, self.texts[spellings(name)[0]], within)
            text = self.placed(text[: span[0]], name, what, text[span[1] :])
        return text

    def leading_macro(self, text: str, sheet: Sheet | None) -> tuple[str, int] | None:
        """Find the macro that a text starts with, unless a check of the sheet has as long a name."""
        found = leading(text, self.macros)
        if found and sheet:
            check = leading(text, game_of(sheet).checks(self.ctx, sheet))
            if check and check[1] >= found[1]:
                return None
        return found

    def next_macro(self, text: str) -> tuple[int, int] | None:
        """Find the next macro that stands as a term. The parser does it, so a name in a comment stays a word."""
        try:
            dice.parse(text, self.names)
        except dice.DiceError as error:
            if error.key == "dice-macro":
                return error.span
        return None

    def text_of(self, name: str, what: str, within: tuple[str, ...]) -> str:
        if what in within:
            raise refuse("macro-circular", name=name)
        self.uses += 1
        if self.uses > MOST_MACRO_USES:
            raise refuse("macro-too-many", most=MOST_MACRO_USES)
        return self.of(what, (*within, what))

    def check_with(self, name: str, what: str, rest: str) -> str:
        """Add `rest` to a macro's check, and move its comment to the end so that a `+2` lands on the roll."""
        if self.stand_in is None:
            raise refuse("roll-needs-sheet", typed=what[:100])
        try:
            check, comment = split_comment(self.ctx, self.stand_in, what)
        except Unclear as unclear:
            raise _unclear_macro(name, unclear) from None
        return _commented(check + rest, comment)

    def placed(self, before: str, name: str, what: str, after: str) -> str:
        """Return the line with the macro's dice between `before` and `after`."""
        command = self.command(name, what)
        start = _STARTS_A_ROLL.search(before)
        first, *others = command.formulas
        is_term = not others and not first.has_test  # several rolls, or a test, cannot be part of a sum
        if (start is None and not is_term) or (others and start and start["repeat"]):
            raise refuse("macro-not-a-term", name=name, what=what)

        text = dice.spell_all(command.formulas, command.labels)
        if is_term and _needs_brackets(first, start is not None, after):
            text = f"({text})"
        comment = command.comment
        is_whole_roll = start and _ENDS_A_ROLL.match(after) and not others
        if is_whole_roll and comment and what.endswith(comment) and "#" not in what:
            text, comment = f"{text} {comment}", ""  # a whole roll keeps its words as its label
        line = _commented(before + text + after, comment)
        require_short(T("macro-expanded"), line, limits.WHAT)
        return line

    def command(self, name: str, what: str) -> dice.Command:
        if not is_formula(self.ctx, self.stand_in, what):
            raise refuse("macro-not-dice", name=name, what=what)
        try:
            return read_formula(self.ctx, self.stand_in, what)
        except Unclear as unclear:
            raise _unclear_macro(name, unclear) from None


def _unclear_macro(name: str, unclear: Unclear) -> Refusal:
    """Refuse an unclear macro without buttons, whose interpretations would leave out the rest of the line."""
    return Refusal(join([T("macro-unclear", name=name), unclear.text], "\n"))


def _needs_brackets(formula: dice.Formula, starts_a_roll: bool, after: str) -> bool:
    """Say whether a macro needs brackets, as it does for `2*golpe` to double all of `1d8+2`."""
    if not formula.has_operators:
        return False
    if not starts_a_roll:
        return True
    return not (_ENDS_A_ROLL.match(after) or after.lstrip().startswith(("+", "-", "#")))


def _commented(line: str, comment: str) -> str:
    if not comment:
        return line
    return f"{line} {comment}" if _MARK in line else f"{line}{_MARK}{comment}"
