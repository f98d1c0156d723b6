"""Moves and items as catalogue entries."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, TypeVar, get_args

from pydantic import ConfigDict, Field, model_validator

from bot.core import limits
from bot.core.content import Catalogues, Entry, Key, Model, Name, Need, Reference, Wording, kinds_of, shipped
from bot.core.ui import (
    Button,
    Card,
    Control,
    InvalidField,
    Markup,
    Route,
    T,
    Text,
    Words,
    bold,
    italic,
    join,
    require_known,
    require_unique,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.effects import (
    CommonEffects,
    FreeSpell,
    GainMoves,
    Multiclass,
    Passive,
    Passives,
    ProcedureName,
    Rule,
    RuleName,
)
from bot.systems.dungeon_world.content.formulas import Addition, Formula
from bot.systems.dungeon_world.content.options import Heal, ModifierEntry, MoveOption
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import (
    MOST_CHOICES,
    MOST_HOLD,
    STATS,
    TIERS,
    Amount,
    AttackKind,
    Bonus,
    Stat,
    TagList,
    Tier,
)
from bot.systems.dungeon_world.content.triggers import ExtraHealing, ExtraOption, FollowUp, Trigger

P = TypeVar("P", bound=Passive)
SIDES = ("aid", "interfere")  # the variants of a move that adds Vínculos
OptionKeys = Annotated[tuple[Key, ...], Field(max_length=MOST_CHOICES)]
_PLUS_ARMOR = r"\+ *([0-9]+) +(?:de )?(?:armadura|armou?r)"
_EXTRA_ARMOR = re.compile(rf"(^|[,/]) *{_PLUS_ARMOR}(?= *(?:$|[,/]))", re.IGNORECASE)
_AMMO = re.compile(r"(^|[,/]) *([0-9]+) +(?:de )?(?:munici[oó]n|ammo)(?= *(?:$|[,/]))", re.IGNORECASE)


class MoveResult(Model):
    """One outcome of a move. All but its options happens at once, and is taken back if aid changes the outcome."""

    model_config = ConfigDict(frozen=True)

    text: Wording = Words()
    hold: int = Field(0, ge=0, le=MOST_HOLD)
    modifier: ModifierEntry | None = None
    cover: Amount = 0  # points of Cobertura lost
    state: Literal["stable", "doomed", "dead"] | None = None  # only for a `bare` move, which is never amended
    picks: int = Field(0, ge=0, le=MOST_CHOICES)
    options: OptionKeys = ()


class Variant(Entry):
    """A way of making a move, declared before the roll."""

    told_on: tuple[Tier, ...] = ("strong", "weak")  # the outcomes that show its text
    modifier: ModifierEntry | None = None  # what aid or interference gives the other character


class MoveEntry(CommonEffects, Entry):
    """A move as the catalogue or a library lists it. docs/en/catalogue.md describes the fields."""

    GAME = terms.GAME
    KIND = "move"
    FORM = ("stats", "strong", "weak")
    INHERITED = ("group", "of_class", "level")
    REFERS: ClassVar[Mapping[str, str]] = {"of_class": "class", "requires": "move", "replaces": "move"}
    UNLISTED = (
        "counter",
        "stat_by_weapon",
        "casts",
        "bare",
        "xp",
        "counts_as",
        "helped_by",
        "declared",
        "use",
        "spend",
    )

    group: Literal["basic", "shortcut", "house", "special", "class", "race", "advanced"] = "class"
    of_class: Reference | None = None  # whose list an advanced move is on
    level: int = Field(1, ge=1, le=10)  # the first level at which it can be taken
    first_only: bool = False  # only as a character's first advance
    requires: Reference | None = None
    replaces: Reference | None = None
    stats: tuple[Stat, ...] = Field((), max_length=len(STATS))
    stat_by_weapon: bool = False  # DES with a precise weapon, and FUE with any other
    adds: Literal["bond", "cover", "luck", "loyalty", "coins", "nothing"] | None = None  # in place of a stat
    counter: Name | None = None  # one of the sheet's counters, which is added to the roll
    attack: AttackKind | None = None
    casts: bool = False
    bare: bool = False  # it is not the character's doing, so it takes no general modifier and no aid
    xp: bool = True
    counts_as: Key | None = None  # a move whose modifiers also apply to it
    helped_by: tuple[Literal["companion", "protector", "burglar"], ...] = ()
    variants: tuple[Variant, ...] = Field((), max_length=MOST_CHOICES)
    strong: MoveResult = MoveResult()
    weak: MoveResult = MoveResult()
    miss: MoveResult = MoveResult()
    declared: bool = False  # its option, and whom it is for, are chosen before the roll
    use: OptionKeys = ()  # the options that a move with no dice offers when it is made
    spend: OptionKeys = ()  # the options that its hold buys
    options: tuple[MoveOption, ...] = Field((), max_length=3 * MOST_CHOICES)
    effects: Passives = ()

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        moves = {move.key: move.name for move in shipped(MoveEntry)}
        scopes = {stat: T(f"dw-stat-{stat}") for stat in STATS} | {"casting": T("dw-scope-casting")}
        return {"of_class": class_names(), "requires": moves, "replaces": moves, "applies": {**scopes, **moves}}

    @classmethod
    def reword(cls, lines: list[str]) -> list[str]:
        """Rewrites `+1 de armadura` as its field, unless it is part of a sentence that may set a condition."""
        return [re.sub(rf"(?i)(^| / ){_PLUS_ARMOR}(?=\.? *(?:$|/))\.?", r"\1armor: \2", line) for line in lines]

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        keys = [option.key for option in self.options]
        require_unique("options.key", keys)
        require_unique("variants.key", [variant.key for variant in self.variants])
        offered = {"spend": self.spend, "use": self.use}
        for tier in TIERS:
            result = self.result(tier)
            offered[f"{tier}.options"] = result.options
            if result.picks > len(result.options):
                raise InvalidField(f"{tier}.picks", T("invalid-less-than-equal", le=len(result.options)))
            if result.state and not self.bare:
                raise InvalidField(f"{tier}.state", T("dw-invalid-state"))
        for field, listed in offered.items():
            require_unique(field, listed)
            for key in listed:
                require_known(field, key, keys)
        if self.adds == "bond":
            for variant in self.variants:
                require_known("variants.key", variant.key, SIDES)
                if variant.modifier is None:
                    raise InvalidField("variants.modifier", T("invalid-missing"))
        return self

    def needs(self) -> list[Need]:
        found = [Need(MoveEntry, self.counts_as, "counts_as")] if self.counts_as else []
        return super().needs() + found + named_within(self)

    def parts(self) -> list[str]:
        return [each.key for each in (*self.variants, *self.every_option)]

    def card(self, catalogue: Catalogues = shipped) -> Card:
        """Shows the whole move, wherever it is looked up. `catalogue` names its class and the moves that it needs."""
        figures = {figure.field: figure for figure in self.figures()}
        named = self.naming(lambda kind, key: catalogue(kind).name_if_shown(key))
        facts: list[Text] = [join((join([Markup("+"), T(f"dw-stat-{stat}")], "") for stat in self.stats), " / ")]
        for field in ("adds", "attack", "of_class", "level", "first_only", "requires", "replaces"):
            figure, value = figures[field], getattr(named, field)
            if value != MoveEntry.model_fields[field].default:
                facts.append(figure.label if value is True else join([figure.label, figure.show(value)], ": "))
        footer = join([self.kind_label(), figures["group"].show(self.group)], " · ")
        return Card(self.label, [italic(join(facts, " · ")), self.text, *self.workings(catalogue)], footer=footer)

    def workings(self, catalogue: Catalogues = shipped) -> list[Text]:
        """Shows what the move does: its common effects, its outcomes, and every list to pick from."""
        names = [self.choices()["applies"].get(key) or catalogue(MoveEntry).label(key) for key in self.applies]
        figures: list[Text] = [
            T("dw-move-card.armor", n=signed(self.armor)) if self.armor else "",
            T("dw-move-card.damage", n=self.damage) if self.damage else "",
            T("dw-move-card.bonus", n=signed(self.bonus), to=join(names) if names else T("dw-move-card.any-roll"))
            if self.bonus
            else "",
        ]
        lines: list[Text] = [spaced(Markup("⚙️"), join([*figures, self.when], " · "))] if any(figures) else []
        lines += _bullets(self.variants)
        if self.rolls and self._told_in_full():
            return lines
        results = [self.result(tier) for tier in TIERS]
        for place, (tier, result) in enumerate(zip(TIERS, results, strict=True)):
            said = re.findall(r"\b[0-9]\b", result.text.es or result.text.en)  # figures that need no repeating
            hold = T("dw-hold.count", n=result.hold) if result.hold and str(result.hold) not in said else ""
            chooses = result.picks and len(result.options) > 1 and str(result.picks) not in said
            picks = T("dw-pick", n=result.picks) if chooses else ""
            if result.text or hold or picks:
                heading = bold(T(f"dw-range.{tier}")) if self.rolls or self.weak.text or self.miss.text else ""
                lines.append(spaced(heading, join([result.text, hold, picks], " · ")))
            # Outcomes that share a list show it once, under the last of them.
            if not any(later.options == result.options for later in results[place + 1 : place + 2]):
                lines += _bullets(self.options_of(result.options))
        if self.spend:
            lines += [italic(T("dw-move-card.spend")), *_bullets(self.options_of(self.spend))]
        lines += _bullets([*self.options_of(self.use), *(effect.option for effect in self.all(ExtraOption))])
        for follow_up in self.all(FollowUp):
            lines.append(spaced(italic(follow_up.question), join((each.name for each in follow_up.options), " · ")))
        return lines

    def _told_in_full(self) -> bool:
        """Whether its text has every word of its outcomes and options already, as one read from a playbook does."""
        parts = [self.result(tier).text for tier in TIERS]
        parts += [words for each in self.every_option for words in (each.name, each.text)]
        repeated = re.findall(r"\w+\b(?!…)", " ".join(each.es for each in parts).lower())  # a long name is cut short
        return bool(repeated) and set(repeated) <= set(re.findall(r"\w+", self.text.es.lower()))

    def buttons(self) -> list[Control]:
        if self.common or self.key in shipped(MoveEntry):
            return []
        return [Button(T("dw-table-move.everyone"), Route("dw.everyone", argument=self.key))]

    @cached_property
    def passives(self) -> tuple[Passive, ...]:
        """All the effects of having it."""
        return (*self.effects, *self.common_effects())

    def __hash__(self) -> int:
        """Hashes the key alone, for speed: a repertoire is cached under the entries that its sheet carries."""
        return hash(self.key)

    @property
    def rolls(self) -> bool:
        return bool(self.stats or self.adds or self.counter)

    @property
    def common(self) -> bool:
        """Whether every character has it."""
        return self.group not in ("class", "race", "advanced")

    @cached_property
    def procedure(self) -> ProcedureName | None:
        procedures: tuple[ProcedureName, ...] = get_args(ProcedureName)
        return next((name for name in procedures if self.follows(name)), None)

    def follows(self, name: RuleName | ProcedureName) -> bool:
        return any(rule.name == name for rule in self.all(Rule))

    @cached_property
    def benefits_another(self) -> bool:
        """Whether every option of its 10+ goes to someone else, who can therefore be named with the move."""
        return {option.to for option in self.options_of(self.strong.options)} == {"other"}

    @property
    def modifiers(self) -> list[ModifierEntry]:
        """Lists every modifier that the move can give."""
        givers: list[MoveResult | Variant] = [self.strong, self.weak, self.miss, *self.variants]
        found = [giver.modifier for giver in givers if giver.modifier]
        found += [effect.modifier for effect in self.all(ExtraHealing) if effect.modifier]
        for option in self.every_option:
            found += option.modifiers
        return found

    @property
    def every_option(self) -> list[MoveOption]:
        """Lists the move's own options and those of its effects."""
        found = [*self.options, *(effect.option for effect in self.all(ExtraOption))]
        found += [trigger.option(self.key, self.name) for trigger in self.all(Trigger)]
        for follow_up in self.all(FollowUp):
            found += follow_up.options
        return found

    @property
    def multiclasses(self) -> bool:
        return bool(self.all(Multiclass))

    def all(self, kind: type[P]) -> list[P]:
        return [effect for effect in self.passives if isinstance(effect, kind)]

    def result(self, tier: Tier) -> MoveResult:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier]

    def options_of(self, keys: Iterable[str]) -> list[MoveOption]:
        """Returns the options with those keys, in that order. It skips a key that the move lacks."""
        by_key = {option.key: option for option in self.options}
        return [by_key[key] for key in keys if key in by_key]

    def variant(self, key: str | None) -> Variant | None:
        return next((each for each in self.variants if each.key == key), None)


class ItemEntry(Entry):
    """An item or a service as the catalogue or a library lists it. docs/en/catalogue.md describes the fields."""

    GAME = terms.GAME
    KIND = "item"
    UNLISTED = ("move",)
    FORM = ("tags", "weight")
    REFERS: ClassVar[Mapping[str, str]] = {"requires": "class"}  # `needs` leaves it out, since it may be a race

    price: int = Field(0, ge=0, le=limits.MONEY)
    weight: Amount = 0
    uses: Amount = 0  # with the tag `ammo`, this is its ammo
    armor: Amount = 0
    extra_armor: Amount = 0
    damage: Bonus = 0
    piercing: Amount = 0
    luck: Bonus = 0
    tags: TagList = ()
    heals: Formula | None = None  # a short way to write a `use` that only heals
    use: MoveOption | None = None
    effects: Passives = ()

    requires: Reference | None = None  # a race or class: to anyone else it is no ration or ammo, and gives no die
    damage_die: Literal[0, 4, 6, 8, 10, 12] = 0  # replaces its wielder's damage die, if that is smaller
    loyalty: Bonus = 0  # added to the Lealtad of its bearer's followers
    move: Key | None = None  # its bearer has that move, and rolling it spends one of any uses
    hold: int = Field(0, ge=0, le=MOST_HOLD)  # gained by using it
    load: int = Field(0, ge=0, le=limits.QUANTITY)  # what a mount or a vehicle carries

    poison: bool = False
    weakens: Addition = ""  # added to its victim's damage
    exposes: bool = False  # damage against its victim is the better of two rolls
    antidote: bool = False

    service: bool = False  # paid for, and not carried
    less_charisma: bool = False  # the buyer's Carisma score comes off its price
    percent: int = Field(0, ge=0, le=100)  # of another thing's price, added to its own

    def needs(self) -> list[Need]:
        found = [Need(MoveEntry, self.move, "move")] if self.move else []
        return found + named_within(self)

    def parts(self) -> list[str]:
        return [self.option.key] if self.option else []

    @property
    def passives(self) -> tuple[Passive, ...]:
        return self.effects

    @property
    def option(self) -> MoveOption | None:
        """Returns the option that using the item carries out, if any. `heals` sets how much its `use` heals."""
        if not self.heals:
            return self.use
        if self.use is None:
            return MoveOption(key="heals", name=self.name, to="anyone", effects=(Heal(amount=self.heals),))
        healing = next(iter(self.use.all(Heal)), Heal(amount=self.heals)).model_copy(update={"amount": self.heals})
        others = [each for each in self.use.effects if not isinstance(each, Heal)]
        return self.use.model_copy(update={"name": self.name, "effects": (*others, healing)})

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        races: dict[str, Text] = {key: T(f"dw-race-{key}") for key in TABLES.races}
        return {"tags": {key: T(f"dw-tag-{key}") for key in terms.TAGS}, "requires": races | class_names()}

    @classmethod
    def reword(cls, lines: list[str]) -> list[str]:
        """Rewrites `+1 armadura` and `3 munición` in a stat block as the fields that they stand for."""
        lines = [_EXTRA_ARMOR.sub(r"\1 extra armor \2", line) for line in lines]
        return [_AMMO.sub(r"\1 \2 uses, ammo", line) for line in lines]


def class_names() -> dict[str, Text]:
    """Returns the names of the shipped classes, by key."""
    return {entry.key: entry.label for entry in shipped(kinds_of(terms.GAME)["class"])}


def _bullets(entries: Iterable[Entry]) -> list[Text]:
    return [spaced(Markup("▸"), join([each.name, each.text], ": ")) for each in entries]


def named_within(model: Model, path: str = "") -> list[Need]:
    """Lists the moves and spells that an entry's effects and modifiers name, however deep they lie."""
    found = []
    if isinstance(model, GainMoves):
        found += [Need(MoveEntry, key, f"{path}moves") for key in model.moves]
    if isinstance(model, FreeSpell):
        found.append(Need(kinds_of(terms.GAME)["spell"], model.spell, f"{path}spell"))
    for field in type(model).model_fields:
        value = getattr(model, field)
        if field in ("applies", "excepts"):
            found += [Need(MoveEntry, key, path + field, "part") for key in value if key not in (*STATS, *terms.SCOPES)]
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, Model):
                found += named_within(part, f"{path}{field}.")
    return found
