"""The state of a fight."""

from bot.core.content import Model
from bot.core.play import Combat, FightResult, FightTerms, stale
from bot.systems.aquelarre.model.foes import Foe, StoredBody


class Threat(Model):
    """An attack still to be rolled, by a foe as it was when its turn came."""

    foe: int
    body: StoredBody


class Fighter(Model):
    sheet: str
    acted: bool = False
    fled: bool = False
    blocked: bool = False  # the shield's one block is spent
    dropped: list[int] = []  # weapons on the ground until the fight ends
    last_weapon: int | None = None
    target: int = 0
    threats: list[Threat] = []
    blows: int = 0  # that have landed on it this round
    damage_due: int = 0  # by the terms, once this round's threats are over
    hit: str | None = None  # the decision on a blow that has landed


class Fight(Combat):
    """Each round the characters attack in any order, and then every foe does."""

    GAME = "aquelarre"

    round: int = 1
    fighters: list[Fighter] = []
    foes: list[Foe] = []  # never removed, so a foe's place is its id
    shooting: bool = False  # the narrator allows sling and crossbow
    truce: bool = False  # the foes do not attack this round
    terms: FightTerms = FightTerms()
    rounds_fought: int = 0  # the foes' opening attack is no round
    foes_opened: bool = False  # and so it takes no number
    stopped_by: FightResult | None = None  # the term that ends it

    @property
    def stamp(self) -> str:
        return str(self.round)

    @property
    def nobody_has_acted(self) -> bool:
        return not any(fighter.acted for fighter in self.fighters)

    def fighter(self, sheet: str | None) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.sheet == sheet)

    def foe(self, place: int) -> Foe:
        """For a place that a control names: `/undo` may have taken that foe out again."""
        if not 0 <= place < len(self.foes):
            raise stale(self)
        return self.foes[place]

    def living_foes(self) -> list[tuple[int, Foe]]:
        return [(place, foe) for place, foe in enumerate(self.foes) if not foe.body.dead]

    def engaged_foes(self) -> list[tuple[int, Foe]]:
        """Those that attack, and can be attacked."""
        if self.terms.one_at_a_time:
            return self.living_foes()[:1]
        return self.living_foes()

    @property
    def opening(self) -> bool:
        return self.round == 1 and self.nobody_has_acted

    @property
    def ambush_due(self) -> bool:
        """The foes' opening attack waits for the narrator, who may have more of them to add."""
        return self.ambush == "foes" and self.round == 1

    @property
    def rounds_before_flight(self) -> int:
        if isinstance(self.terms.flight, int):
            return max(0, self.terms.flight - self.rounds_fought)
        return 0

    @property
    def plain_rules(self) -> bool:
        """No term changes how a duel would go."""
        return not (self.terms.modifier or self.terms.rounds or self.terms.blows or self.terms.damage)
