"""The one reader of damage, healing and modifiers: a number, or any single formula of `/roll`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot import dice
from bot.core.rolls.formulas import SheetValues, formula_refusal, result_line, roll_formula
from bot.core.state import Context, Sheet
from bot.core.ui import Answer, Named, T, Text, TextBox, exactly, italic, misspelt, refuse, whole
from bot.dice.vocabulary import OPERATORS, WORDS, any_of
from bot.i18n import Language
from bot.words import plain_signs, simplify

_NAMED = re.compile(r"\s*([^\W\d_](?:\s*+[^():\s])*+)\s*[(:](.*)", re.DOTALL)
_SIGNED_DIE = re.compile(r"^(\s*[-+])(?=d[0-9%])", re.IGNORECASE)
_FIGURES_ALONE = re.compile(r"\s*+[+-]?\s*\d+(?:[.,\s]+\d+)*\s*")  # `3`, and `1.000` or `1,5`
_PLUS_BEFORE_TAG = re.compile(r"(?<=[,;(])(\s*)\+(?=\d+\s+[^\W\d])")  # `d6, +2 piercing`
_BETWEEN_TAGS = re.compile(r"[,;()]")
_CHANGING_WORDS = [*WORDS["keeps"]["kh"], *WORDS["keeps"]["kl"], *WORDS["advantage"], *WORDS["disadvantage"]]
_SIGN_WORD = any_of(WORDS["operators"]["+"] + WORDS["operators"]["-"])
_SIGN_BEFORE = re.compile(rf"\s*(?P<sign>{_SIGN_WORD})\s*(?P<rest>d?[0-9].*)", re.DOTALL)
_SIGN_AFTER = re.compile(rf"\s*(?P<rest>[0-9d]+)\s+(?:de\s+)?(?P<sign>{_SIGN_WORD})\s*(?=$|[,#]|(?:por|for) )")


@dataclass(frozen=True)
class Amount:
    """A number or a formula for damage, healing or a modifier."""

    formula: dice.Formula

    @classmethod
    def stored(cls, text: str) -> "Amount":
        """Read back an amount that was stored as its `text`."""
        return read_amount(text).amount

    @property
    def text(self) -> str:
        """Write the amount for storing, with a sheet's values as the numbers that they were when it was read."""
        return self.formula.in_figures()

    @property
    def lowest(self) -> int:
        return self.formula.reach[0]

    @property
    def highest(self) -> int:
        """Return the highest total. Exploding dice go as far as the limit on dice lets them."""
        return self.formula.reach[1]

    @property
    def dice_count(self) -> int:
        return self.formula.dice_count

    def roll(self, ctx: Context, sheet: Sheet | None = None) -> dice.Result:
        """Roll the amount. With a `sheet`, the dice count in its luck statistics."""
        (result,) = roll_formula(ctx, dice.Command((self.formula,)))
        if sheet and result.dice:
            ctx.count_dice(sheet, result.dice)
        return result


class TypedAmount(NamedTuple):
    """An amount with the words that were typed around it."""

    amount: Amount
    tags: list[str]  # the words after it, split at commas and brackets; the caller applies, shows or refuses each
    name: str = ""  # `Roer`, in `Roer (d6 de daño, 1 penetrante), brutal`


def with_sign(typed: str) -> str:
    """Rewrite `menos 5` or `5 menos` as `-5`."""
    text = plain_signs(typed)
    found = _SIGN_BEFORE.match(simplify(text)) or _SIGN_AFTER.match(simplify(text))
    if found is None:
        return text
    return f"{OPERATORS[found['sign']]}{text[slice(*found.span('rest'))]} {text[found.end() :]}".strip()


def read_amount(typed: str, sheet: Sheet | None = None, language: Language = "es") -> TypedAmount:
    """Read an amount and its tags. With a `sheet`, it may name the sheet's values, shown in `language`."""
    values = SheetValues(sheet, language)
    name, text = "", plain_signs(typed)
    named = _NAMED.match(text)
    # `d6 (fuego)`, `max(d6,d8)` and `FUE+(d6)` have no name before their bracket.
    if named and not dice.looks_like_dice(text[: named.start(2)] + "d6"):
        name, text = typed[slice(*named.span(1))], named[2]
    text = _SIGNED_DIE.sub(r"\g<1>1", text)  # here `+d4` can only be one more die
    text = _PLUS_BEFORE_TAG.sub(r"\1", text)
    try:
        formula, words = dice.parse_amount(text, values)
    except dice.DiceError as error:
        if error.key in ("dice-empty", "dice-no-values"):
            raise refuse("amount-unreadable", typed=typed[:100]) from None
        raise formula_refusal(error, text, values) from None
    tags = [tag.strip() for tag in _BETWEEN_TAGS.split(words)]
    return TypedAmount(Amount(formula), list(filter(None, tags)), name)


def require_no_slip(typed: str, tags: Iterable[str], also: Iterable[Text] = ()) -> None:
    """Refuse a tag that is a slip away from a word that changes the amount, such as `mejro`, unless it follows `#`."""
    words = [Named(None, word) for word in (*_CHANGING_WORDS, *also)]
    for tag in tags:
        if tag in typed.partition("#")[0] and not exactly(tag, words) and (near := misspelt(tag, words)):
            raise refuse("amount-misspelt", typed=tag, meant=near[0].label)


def roll_amount(ctx: Context, typed: str, label: Text, low: int, high: int, sheet: Sheet | None = None) -> int:
    """Return a typed amount as a number. Dice are rolled and told, and stop at `high`, and at `low` or 0."""
    typed = with_sign(typed)
    if _FIGURES_ALONE.fullmatch(typed):
        return whole(typed, label, low, high)
    amount, tags, name = read_amount(typed, sheet, ctx.table.language)
    if any(tag[0].isdecimal() for tag in tags):
        raise refuse("amount-unreadable", typed=typed[:100])
    require_no_slip(typed, tags)
    if amount.lowest > high or amount.highest < low:
        raise refuse("number-range", label=label, low=low, high=high, typed=typed.strip()[:40])
    result = amount.roll(ctx, sheet)
    if result.dice or amount.text != str(result.total):
        ctx.tell(result_line(result))
    if name or tags:
        ctx.tell(italic(", ".join(filter(None, [name, *tags]))))
    number = max(min(low, 0), min(high, result.total))
    if number and number != result.total:
        ctx.tell(T("amount-stops", n=number))
    return number


@dataclass(frozen=True)
class AmountBox:
    """A form's box for a modifier."""

    id: str
    label: Text
    low: int
    high: int

    @property
    def box(self) -> TextBox:
        return TextBox(self.id, self.label, T("amount-hint", low=self.low, high=self.high), required=False, shown="0")

    def roll(self, ctx: Context, answer: Answer, sheet: Sheet | None = None) -> int:
        return roll_amount(ctx, self.box.read(answer) or "0", self.label, self.low, self.high, sheet)
