"""An item that has uses, heals or adds to checks, for a game with no vocabulary of effects of its own."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Protocol, Self, TypeVar

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bot import dice
from bot.core import limits
from bot.core.content import Entry, Key, Model, Wording
from bot.core.play.checks import CheckRequest, Question
from bot.core.play.click_guard import token
from bot.core.play.inventory import Labelled
from bot.core.ui import (
    Bilingual,
    InvalidField,
    MenuItem,
    T,
    Text,
    Words,
    change,
    join,
    plain,
    require_known,
    signed,
    spaced,
    write,
)

ANSWER = "items"  # the key of the question about which items to use


class WithUses(Labelled, Protocol):
    """A carried item that counts the uses it has left."""

    uses: int


U = TypeVar("U", bound=WithUses)


def _healing(text: str) -> str:
    if not text:
        return text
    try:
        formula, words = dice.parse_amount(text)
    except dice.DiceError as error:
        raise InvalidField("", T(error.key, **error.details)) from None
    lowest, highest = formula.reach
    if words.strip() or lowest < 0 or not 0 < highest <= limits.QUANTITY:
        raise InvalidField("", T("item-power.bad-healing", most=limits.QUANTITY))
    return text


class PoweredEntry(Entry):
    """An item's entry with its effects as plain fields, which a form or a stat block can fill in as a pack does.

    A game's `choices()` names the checks that `applies` may hold.
    """

    price: int = Field(0, ge=0, le=limits.MONEY)  # 0: it has none
    uses: int = Field(0, ge=0, le=limits.QUANTITY)
    heals: Annotated[str, StringConstraints(max_length=limits.NAME), AfterValidator(_healing)] = ""
    bonus: int = Field(0, ge=-limits.MODIFIER, le=limits.MODIFIER)
    applies: tuple[Key, ...] = ()  # with none, every check
    when: Wording = Words()  # a condition in the fiction, for the bonus

    @model_validator(mode="after")
    def _bonus_is_whole(self) -> Self:
        for check in self.applies:
            require_known("applies", check, self.choices()["applies"])
        if (self.applies or self.when) and not self.bonus:
            raise InvalidField("bonus", T("invalid-missing"))
        return self

    def healing(self) -> Text:
        return T("item-power.heals", amount=self.heals)

    def powers(self, uses_left: int) -> list[Text]:
        """Describe what the item does, for its line on a sheet."""
        parts: list[Text] = []
        if self.heals:
            parts.append(self.healing())
        if self.bonus:
            checks: Text = T("item-power.any-check")
            if self.applies:
                checks = join(self.choices()["applies"][check] for check in self.applies)
            parts.append(T("item-power.bonus", n=signed(self.bonus), checks=checks))
        if self.when:
            parts.append(self.when)
        if uses_left:
            parts.append(T("item-power.uses", n=uses_left))
        return parts


def _item_key(label: Text) -> str:
    """Return the token that stands for a carried item's name in a button."""
    return token(plain(label, "es"))


def use_spent(label: Text, before: int) -> Text:
    if before == 1:
        return spaced(change(label, before, 0), T("item-power.used-up"))
    return change(label, before, before - 1)


class ItemBonus(Model):
    """What one item adds to a check. The player is asked first if it has a condition or costs a use."""

    key: str
    name: Bilingual
    value: int
    when: Bilingual | None = None
    spends: bool = False  # it costs one of its item's uses

    @property
    def is_asked(self) -> bool:
        return self.spends or self.when is not None

    def line(self) -> Text:
        return spaced(signed(self.value), self.name)


class ItemBonuses(Model):
    """What a character's items do for one check."""

    counted: list[ItemBonus] = []
    undecided: list[ItemBonus] = []

    @classmethod
    def of(cls, carried: Iterable[tuple[Text, PoweredEntry]], call: CheckRequest) -> Self:
        """Gather the bonuses of the carried items, given by name and entry. Several of one name count once."""
        found: dict[str, ItemBonus] = {}
        for label, entry in carried:
            if not entry.bonus or (entry.applies and call.check not in entry.applies):
                continue
            bonus = ItemBonus(key=_item_key(label), name=write(label), value=entry.bonus, spends=entry.uses > 0)
            if entry.when:
                bonus.when = write(entry.when)
            found.setdefault(bonus.key, bonus)
        chosen = call.answers.get(ANSWER, "").split(",")
        bonuses = cls(counted=[each for each in found.values() if not each.is_asked or each.key in chosen])
        if ANSWER not in call.answers:
            bonuses.undecided = [each for each in found.values() if each.is_asked]
        return bonuses

    @property
    def total(self) -> int:
        return sum(each.value for each in self.counted)

    def spent_from(self, items: Sequence[U]) -> list[U]:
        """Return the items that lose a use: of each name, the one with the fewest left."""
        spent = []
        for bonus in self.counted:
            alike = [item for item in items if item.uses and _item_key(item.label) == bonus.key]
            if bonus.spends and alike:
                spent.append(min(alike, key=lambda item: item.uses))
        return spent

    def lines(self) -> list[Text]:
        return [each.line() for each in self.counted]

    def question(self) -> Question | None:
        if not self.undecided:
            return None
        lines: list[Text] = [T("item-power.which")]
        items = []
        for each in self.undecided[: limits.MENU]:
            terms: list[Text] = [each.line(), each.when or ""]
            if each.spends:
                terms.append(T("item-power.spends"))
            lines.append(join(terms, " · "))
            items.append(MenuItem(each.key, each.line()))
        return Question(ANSWER, join(lines, "\n"), items, many=True)
