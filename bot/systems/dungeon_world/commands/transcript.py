"""Copies a character from paper."""

import re
from collections.abc import Mapping
from functools import partial

from bot.core import limits
from bot.core.play import NumberField, PaperList, PaperPool, TextField, Transcript, Written
from bot.core.state import Context
from bot.core.ui import Named, T, Text, is_called, plain, refuse, spellings
from bot.i18n import LANGUAGES
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import CLASSES
from bot.systems.dungeon_world.content.classes import ClassEntry, Companion
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import BOND, PROSE, STATS, next_id
from bot.systems.dungeon_world.creation.wizard import Creation
from bot.systems.dungeon_world.model.bonds import Bond, suggested_bonds
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import DICE, Character
from bot.systems.dungeon_world.rules import advances, spells, traits
from bot.systems.dungeon_world.rules.tags import read_extra_dice, read_tags
from bot.words import fold


class Copy(Transcript[Character]):
    """A character while it is copied."""

    REQUIRED = tuple(map(labels.score, STATS))

    @classmethod
    def words(cls, ctx: Context) -> list[Named[tuple[str, str]]]:
        shown = ctx.library.shown_to(None)
        classes = [rule for rule in shown(ClassEntry) if not rule.compendium]
        own = [rule for rule in classes if rule.key not in CLASSES]
        return [
            *(Named(("class", rule.key), rule.label) for rule in classes),
            *(Named(("class", key), name) for key, name in TABLES.named_classes.items()),
            *(Named(("race", each.id), each.label(shown, "race")) for rule in own for each in rule.origins),
            *(Named(("alignment", each.id), each.label(shown, "alignment")) for rule in own for each in rule.goals),
            *(Named(("race", key), labels.race(key)) for key in TABLES.races),
            *(Named(("alignment", key), labels.alignment(key)) for key in TABLES.alignments),
        ]

    def blank(self, chosen: Mapping[str, str]) -> Character:
        draft = Creation(character_class=chosen.get("class", "?"), picks={key: [chosen[key]] for key in chosen})
        draft.bind(self.ctx.library.shown_to(None))
        if draft.character_class not in CLASSES:
            draft.own_class = draft.classes().get(draft.character_class)
        sheet = draft.so_far()
        sheet.items, sheet.coins = [], 0
        self._groups = [group.key for group in draft.rule.traits]
        self._spells: list[tuple[SpellEntry, bool | None]] = []  # each with whether paper says that it is prepared
        if "nature" in self._groups:
            sheet.companion = Companion()
        if not (sheet.own_class or sheet.character_class in CLASSES):
            self.doubts.append(T("dw-paper-own-class"))
        for key, value in (("race", labels.race(sheet.race)), ("alignment", labels.alignment(sheet.alignment))):
            if key not in chosen:
                self.doubts.append(T("paper.assumed", label=T(f"dw-group-{key}"), value=value))
        return sheet

    def pools(self) -> list[PaperPool]:
        return [PaperPool(NumberField.stored(T("dw-hp"), self.sheet, "hp", 1, self.sheet.max_hp), T("dw-max-hp"))]

    def fields(self) -> list[NumberField | TextField]:
        prepared = spells.spell_levels(each for each in spells.castable(self.sheet) if each.prepared)
        return [TextField(T("dw-damage"), "", self._damage), NumberField(T("dw-paper-levels"), prepared)]

    def _damage(self, typed: str) -> None:
        found = re.fullmatch(r"1?d([0-9]+)((?:[+-][0-9]+d[0-9]+)*)([+-][0-9]{1,2})?", typed.replace(" ", ""))
        if found is None or int(found[1]) not in DICE:
            raise refuse("dw-bad-die", typed=typed[:40])
        self.sheet.damage_die, self.sheet.damage_bonus = int(found[1]), int(found[3] or 0)  # type: ignore[assignment]
        self.sheet.damage_dice = read_extra_dice(found[2], self.sheet)

    def listings(self) -> list[PaperList]:
        looks = [
            Named((key, each), traits.detail_text(self.sheet, key, each))
            for key, options in traits.looks_of(self.sheet).items()
            for each in options
        ]
        return [
            *(self._traits(group) for group in self._groups if group != "move"),
            PaperList(T("dw-new.look"), self._look, lambda _: looks),
            PaperList(T("dw-paper-moves"), self._move, self._moves),
            PaperList(T("dw-paper-prepared"), partial(self._spell, prepared=True), self._spells_named),
            PaperList(T("dw-paper-spells"), self._spell, self._spells_named),
            PaperList(T("dw-spells.unprepared"), partial(self._spell, prepared=False), self._spells_named),
            PaperList(T("dw-bonds"), self._bond, sentences=True),
        ]

    def _traits(self, group: str) -> PaperList:
        def add(written: Written) -> None:
            if written.found is None:
                raise refuse("block-unused", text=written.name[:80])
            if group == "nature":
                traits.pick(self.sheet, group, [written.found])
            else:
                self.sheet.traits.append(f"{group}-{written.found}")

        return PaperList(
            traits.title(self.sheet, group),
            add,
            lambda _: labels.named(traits.left(self.sheet, group), partial(traits.label, self.sheet, group)),
        )

    def _look(self, written: Written) -> Text:
        if written.found is None:
            return T("block-unused", text=written.name[:80])
        traits.set_detail(self.sheet.details, *written.found)
        return ""

    def _moves(self, typed: str) -> list[Named[MoveEntry]]:
        """Lists the moves of that name, the character's own first. Those that the table has not seen are left out."""
        named = [Named(move, move.label) for move in self.sheet.repertoire.own]
        named += [Named(move, typed) for move in advances.named_like(self.sheet, typed)]
        return [*named, *self.ctx.library.shown(MoveEntry).fitting(typed).named()]

    def _move(self, written: Written) -> Text:
        sheet, move = self.sheet, written.found
        if move is None:
            return self._write(written, None)
        if move.key in advances.known(sheet) or move.group not in ("class", "advanced"):
            return ""
        if "move" in self._groups and move.key in sheet.rule.starting:
            sheet.traits.append(f"move-{move.key}")
            return ""
        # A sheet lists a move that replaced another, and not the other, which took an advance too.
        replaced = self.ctx.library.shown(MoveEntry).get(move.replaces)
        for each in filter(None, [replaced, move]):
            borrowing = advances.open_borrowing(sheet)
            if each.key in advances.known(sheet):
                continue
            if borrowing and each.of_class != sheet.character_class:
                advances.borrow(sheet, borrowing, each)
            elif advances.owed(sheet):
                advances.take(sheet, each)
            else:
                advances.be_given(sheet, each)
                return T("dw-paper-extra-move")
        return ""

    def _write(self, written: Written, spell_level: int | None) -> Text:
        name, text = labels.read_name(written.name), written.details[:PROSE]
        if any(move.name == name for move in self.sheet.moves):  # a spell may be both known and prepared
            return ""
        self.sheet.moves.append(CustomMove(id=next_id(self.sheet.moves), name=name, text=text, spell_level=spell_level))
        return T("dw-paper-written")

    def _spells_named(self, typed: str) -> list[Named[SpellEntry]]:
        return spells.own_list_first(self.sheet, self.ctx.library.shown(SpellEntry).fitting(typed))

    def _spell(self, written: Written, prepared: bool | None = None) -> Text:
        if written.found is None:
            return self._write(written, 1)
        is_marked = fold(written.details) in spellings(T("dw-paper-prepared"))
        self._spells.append((written.found, is_marked or prepared))
        return ""

    def _bond(self, written: Written) -> Text:
        for each in suggested_bonds(self.sheet.rule, "\0"):
            for language in LANGUAGES:
                pattern = re.escape(plain(each.label, language).rstrip(".")).replace("\0", f"(.{{1,{limits.NAME}}}?)")
                if found := re.fullmatch(rf"{pattern}\.?", written.name):
                    self.sheet.bonds.append(Bond.suggested(found[1], self.sheet.rule, each.value, language))
                    return ""
        name, _, text = written.name.partition(":")
        if not text.strip():
            return T("dw-paper-bond")
        self.sheet.bonds.append(Bond(name=labels.read_name(name), text=text.strip()[:BOND]))
        return ""

    def item(self, written: Written) -> Item:
        figures, *states = written.details.split(" · ")
        tags = read_tags(figures)
        item = Item.model_validate(
            (written.found.model_dump() if written.found else {"name": written.name}) | tags.figures
        )
        item.add_tags(tags.words)
        item.stowed = any(is_called(state, T("dw-stowed")) for state in states)
        return item

    def finish(self) -> None:
        """Learns the spells, the lowest first, and leaves owed whatever the class picks and paper did not say."""
        sheet = self.sheet
        for entry, _ in sorted(self._spells, key=lambda each: each[0].level):
            if all(spell.entry.key != entry.key for spell in sheet.listed_spells):
                sheet.learn_spell(entry, spells.source_for(sheet, entry))
        marked = [entry for entry, prepared in self._spells if prepared]
        for entry in marked or [entry for entry, prepared in self._spells if prepared is None]:
            before = sheet.magic.prepared
            sheet.magic.prepared = list(dict.fromkeys([*before, entry.key] if entry.level else before))
            if spells.overprepared(sheet):
                sheet.magic.prepared = before
                self.doubts += [T("dw-paper-unprepared", spell=entry.label)] if marked else []
        sheet.traits_due = [
            group for group in sheet.traits_due if group not in self._groups or not traits.chosen(sheet, group)
        ]
        for group in self._groups:
            traits.begin(sheet, group)
