"""The terms that a book or a narrator sets for a fight, and the form in which a narrator does so."""

from typing import Literal, TypeAlias

from pydantic import Field

from bot.core import limits
from bot.core.content import Model
from bot.core.ui import Answer, Form, MenuItem, Number, Pick, T, Text, refuse, signed

FightResult: TypeAlias = Literal["won", "fled", "rounds", "blows", "lost"]

_BOXES = (  # each has the id of its term
    Number("modifier", T("terms-form.modifier"), -limits.MODIFIER, limits.MODIFIER, default=0),
    Number("rounds", T("terms-form.rounds"), 0, limits.FIGHT_TERM, default=0),
    Number("blows", T("terms-form.blows"), 0, limits.FIGHT_TERM, default=0),
    Number("damage", T("terms-form.damage"), 0, limits.FIGHT_TERM, default=0),
)
_IN_TURN = MenuItem("in-turn", T("fight-terms.one-at-a-time"))
_NO_FLIGHT = MenuItem("never", T("fight-terms.no-flight"))
_USUAL_WAITS = range(7)


class FightTerms(Model):
    """What a book or a narrator lays down for one fight. A 0 sets no term."""

    modifier: int = Field(0, ge=-limits.MODIFIER, le=limits.MODIFIER)  # on the characters' attacks
    flight: Literal["never"] | int | None = None  # the rounds to fight before it; None leaves it to the narrator
    rounds: int = Field(0, ge=0, le=limits.FIGHT_TERM)  # after so many, the fight stops
    blows: int = Field(0, ge=0, le=limits.FIGHT_TERM)  # so many on one character in one round stop it
    damage: int = Field(0, ge=0, le=limits.FIGHT_TERM)  # to each character, each round
    one_at_a_time: bool = False

    def lines(self) -> list[Text]:
        lines: list[Text] = []
        if self.modifier:
            lines.append(T("fight-terms.modifier", n=signed(self.modifier)))
        if self.one_at_a_time:
            lines.append(T("fight-terms.one-at-a-time"))
        for name, figure in (("damage", self.damage), ("rounds", self.rounds), ("blows", self.blows)):
            if figure:
                lines.append(T(f"fight-terms.{name}", n=figure))
        if self.flight == "never":
            lines.append(T("fight-terms.no-flight"))
        elif self.flight is not None:
            lines.append(T("fight-terms.flight", n=self.flight))
        return lines


class Opening(Model):
    """How a book's fight begins."""

    foes_first: bool = False
    shooting: bool = False

    def lines(self) -> list[Text]:
        lines: list[Text] = []
        if self.foes_first:
            lines.append(T("fight-terms.foes-first"))
        if self.shooting:
            lines.append(T("fight-terms.shooting"))
        return lines


def _others(terms: FightTerms) -> Pick:
    """Make the form's menu of the terms that are not numbers: foes one at a time, and when flight is allowed."""
    waits = list(_USUAL_WAITS)
    if isinstance(terms.flight, int) and terms.flight not in waits:
        waits.append(terms.flight)
    items = [_IN_TURN, _NO_FLIGHT, *(MenuItem(str(n), T("fight-terms.flight", n=n)) for n in waits)]
    chosen = [str(terms.flight)]
    if terms.one_at_a_time:
        chosen.append(_IN_TURN.value)
    return Pick("others", T("terms-form.others"), items, many=True).showing(*chosen)


def terms_form(terms: FightTerms) -> Form:
    return Form(T("terms-form"), [*(box.showing(getattr(terms, box.id)) for box in _BOXES), _others(terms)])


def read_terms(before: FightTerms, answer: Answer) -> FightTerms:
    """Read the answers to the form that was opened for the terms `before`."""
    chosen = _others(before).read_all(answer)
    flights = [value for value in chosen if value != _IN_TURN.value]
    if len(flights) > 1:
        raise refuse("terms-form.one-flight")
    figures = {box.id: box.read(answer) for box in _BOXES}
    flight = next(iter(flights), None)
    return FightTerms.model_validate({**figures, "flight": flight, "one_at_a_time": _IN_TURN.value in chosen})
