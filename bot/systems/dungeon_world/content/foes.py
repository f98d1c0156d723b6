"""A monster as a catalogue entry."""

from collections.abc import Mapping

from pydantic import ConfigDict, Field

from bot.core.content import Model, Name, Wording
from bot.core.play import Illustrated
from bot.core.ui import Card, Markup, T, Text, Words, bold, italic, join, spaced
from bot.systems.dungeon_world.content import labels, terms
from bot.systems.dungeon_world.content.formulas import Formula
from bot.systems.dungeon_world.content.terms import MOST_HP, Amount, Phrases, TagList

SETTINGS = ("caverns", "swamp", "undead", "woods", "hordes", "experiments", "depths", "planes", "folk")


class Nature(Model):
    """What a monster is and does, apart from its figures."""

    model_config = ConfigDict(frozen=True)

    attack: Wording = Words()
    other_attacks: Phrases = ()  # as they were written; the GM types their damage
    ranges: TagList = ()
    tags: tuple[Name, ...] = Field((), max_length=len(labels.FOE_TAGS))
    qualities: Phrases = ()
    instinct: Wording = Words()
    moves: Phrases = ()

    def described(self) -> list[Text]:
        """Returns the lines that show the attack, tags, qualities, instinct and moves."""
        lines: list[Text] = []
        if self.attack or self.ranges:
            lines.append(spaced(Markup("⚔️"), join([self.attack, *map(labels.tag, self.ranges)])))
        lines += [spaced(Markup("⚔️"), attack) for attack in self.other_attacks]
        if self.tags:
            lines.append(italic(join(map(labels.tag, self.tags))))
        if self.qualities:
            lines.append(spaced(Markup("✨"), join(self.qualities, "; ")))
        if self.instinct:
            lines.append(join([bold(T("dw-instinct")), self.instinct], ": "))
        return lines + [labels.bullet(move) for move in self.moves]


class FoeEntry(Nature, Illustrated):
    """A monster as the catalogue or a library lists it."""

    GAME = terms.GAME
    KIND = "foe"
    FORM = ("hp", "damage")

    hp: int = Field(ge=0, le=MOST_HP)  # 0 for one that has no figures
    armor: Amount = 0
    damage: Formula | None = None
    piercing: Amount = 0
    damage_tags: TagList = ()
    setting: Name | None = None  # one of `SETTINGS`, or the table's own words

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        known = {key: labels.tag(key) for key in labels.ALL_TAGS}
        settings = {key: T(f"dw-setting-{key}") for key in SETTINGS}
        return {"tags": known, "ranges": known, "damage_tags": known, "setting": settings}

    @property
    def nature(self) -> Nature:
        return Nature(**{name: getattr(self, name) for name in Nature.model_fields})

    def _figures(self) -> Text:
        figures: list[Text] = [T("dw-foe-no-figures")]
        if self.hp:
            figures = [spaced(T("dw-hp"), bold(self.hp)), spaced(T("dw-armor"), bold(self.armor))]
        if self.damage:
            piercing = spaced(T("dw-figure-piercing"), self.piercing) if self.piercing else ""
            damage = join([bold(self.damage), piercing, *map(labels.tag, self.damage_tags)])
            figures.append(spaced(T("dw-damage"), damage))
        return join(figures, " · ")

    def summary(self) -> Text:
        return join([self._figures(), self.attack, *self.other_attacks], " · ")

    def card(self) -> Card:
        card = self.outline()
        if self.setting:
            card.footer = join([card.footer, self.choices()["setting"].get(self.setting, self.setting)], " · ")
        card.lines += [self._figures(), *self.described()]
        return card
