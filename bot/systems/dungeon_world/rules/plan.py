"""A move with every figure fixed, before and after its dice."""

from collections.abc import Sequence

from bot.core.content import Model
from bot.core.play import Outcome
from bot.core.ui import Bilingual, Markup, T, Text, Tone, bold, join, signed, spaced, write
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES, Move, Result
from bot.systems.dungeon_world.content.terms import TIERS, Stat, Tier, tier_of
from bot.systems.dungeon_world.model.moves import CustomMove

TONES = {"strong": Tone.GOOD, "weak": Tone.MIXED, "miss": Tone.BAD}


class Term(Model):
    label: Bilingual
    value: int
    key: str = ""


class Costs(Model):
    """What is spent on rolling, whatever comes up."""

    modifiers: list[int] = []
    item: int | None = None  # one use of it
    dropped: str = ""  # an item's id, or "coins"
    coins: int = 0
    preparation: bool = False


def rule_of(custom: CustomMove, casting: str | None) -> Move:
    """A written move in the shape of a listed one."""
    options = [f"#{n}" for n in range(len(custom.choices))]
    results = {
        tier: Result(hold=hold, picks=min(picks, len(options)), options=options if picks else [])
        for tier, hold, picks in zip(TIERS, custom.hold, custom.picks, strict=True)
    }
    if casting:
        results["weak"] = MOVES[casting].weak.model_copy(update={"hold": custom.hold[1]})
    return Move(
        stats=[custom.stat] if custom.stat and custom.stat != "nothing" else [],
        adds="nothing" if custom.stat == "nothing" else None,
        casts=casting is not None,
        spend=[] if any(custom.picks) else options,
        strong=results["strong"],
        weak=results["weak"],
        miss=results["miss"],
    )


def option_label(key: str, custom: CustomMove | None) -> Text:
    return custom.choices[int(key[1:])] if custom and key.startswith("#") else labels.option(key)


class Plan(Model):
    move: str | None  # a listed move; for a spell, the one that casts it
    custom: CustomMove | None = None
    stat: Stat | None = None
    variant: str | None = None
    terms: list[Term] = []
    dice: list[int] = [6, 6]
    forced: Tier | None = None  # the outcome, with no roll
    capped: bool = False  # no better than 7–9
    adept: str = ""  # the Adepto who assists the spell
    weapon: int | None = None
    foe: int | None = None
    target: str = ""  # the patient, or whoever is aided or benefits
    target_name: str = ""
    injury: int = 0
    amends: str | None = None  # the open roll that is aided
    costs: Costs = Costs()

    @property
    def rule(self) -> Move:
        return rule_of(self.custom, self.move) if self.custom else MOVES[self.move or ""]

    @property
    def key(self) -> str:
        """What hold and modifiers know it by."""
        return self.custom.name if self.custom else self.move or ""

    def add(self, label: Text, value: int, key: str = "") -> None:
        self.terms.append(Term(label=write(label), value=value, key=key))

    def name(self) -> Text:
        if self.custom:
            return self.custom.name
        return labels.move(self.variant if self.variant in ("aid", "interfere") else self.key)

    def label(self) -> Text:
        stat = labels.stat(self.stat) if self.stat and len(self.rule.stats) > 1 and not self.rule.attack else ""
        return join([spaced(self.name(), stat), self.target_name], " → ")

    def total(self, faces: Sequence[int]) -> int:
        return sum(faces) + sum(term.value for term in self.terms)

    def tier(self, faces: Sequence[int]) -> Tier:
        tier = self.forced or tier_of(self.total(faces))
        return "weak" if self.capped and tier == "strong" else tier

    def outcome(self, faces: Sequence[int]) -> Outcome:
        tier = self.tier(faces)
        result = T(f"dw-tier.{tier}")
        return Outcome(join([result, "" if self.forced else self.total(faces), self.name()], " · "), TONES[tier])

    def lines(self, faces: Sequence[int]) -> list[Text]:
        rolled = Markup(f"{'2d6' if self.dice == [6, 6] else '1d6+1d8'} [{', '.join(map(str, faces))}]")
        terms = (spaced(signed(term.value), term.label) for term in self.terms)
        formula = T(f"dw-forced.{self.forced}") if self.forced else spaced(rolled, *terms, "=", bold(self.total(faces)))
        heedless = not self.forced and self.dice != [6, 6] and faces[0] > faces[1]
        return [
            spaced(Markup("🎯"), bold(self.target_name)) if self.target_name else "",
            formula,
            *self._meaning(self.tier(faces)),
            T("dw-heedless") if heedless else "",
            T("dw-capped") if self.capped else "",
            T("dw-adept.effect", name=self.adept) if self.adept else "",
        ]

    def _meaning(self, tier: Tier) -> list[Text]:
        gm = T("dw-gm-moves") if tier == "miss" else ""
        if self.custom:
            casting = T(f"dw-move-{self.move}.{tier}") if self.move and tier != "miss" else ""
            effect = self.custom.text if self.move and tier != "miss" else ""
            return [casting, effect, getattr(self.custom, tier) or gm]
        if self.variant in ("aid", "interfere"):
            return [gm or T(f"dw-move-aid_or_interfere.{tier}")]
        told = tier != "miss" or self.rule.miss != Result() or self.key in _OWN_MISS
        detail = T(f"dw-variant-{self.variant}.about") if self.variant and tier != "miss" else ""
        if self.key == "perilous_journey" and tier != "strong":
            detail = ""
        return [T(f"dw-move-{self.key}.{tier}") if told else gm, detail]


_OWN_MISS = ("first_aid", "tempt_fate", "take_watch")  # their 6− says something though it changes no figure
