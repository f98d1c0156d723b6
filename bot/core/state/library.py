"""The one way to the entries that a caller may see: the shipped ones, those revealed, the GM's own and the table's."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple, TypeAlias, TypeVar

from bot.core import limits
from bot.core.content import Catalogue, Catalogues, Entry, Need, key_for, kinds_of, shipped
from bot.core.state.journal import Journal
from bot.core.state.permissions import Permissions
from bot.core.state.rows import Row
from bot.core.state.shelves import Shelf, ShelfSlot, Stock, StoredEntry, face_key
from bot.core.ui import (
    MOST_SUGGESTIONS,
    Card,
    Named,
    Suggestion,
    T,
    Text,
    Words,
    is_called,
    join,
    match,
    ranked,
    refuse,
    spaced,
    spellings,
)

E = TypeVar("E", bound=Entry)
Kinds: TypeAlias = Sequence[type[Entry]]


class RevealedCopy(NamedTuple):
    """An entry as it was revealed."""

    shelf: Shelf
    entry: Entry | None


class Library:
    """The library as the caller of one action sees it. Where several shelves have an entry, the nearest wins."""

    def __init__(self, place: Permissions, stock: Stock, journal: Journal) -> None:
        self._place, self._stock, self._journal = place, stock, journal

    @property
    def revision(self) -> int:
        return self._stock.revision

    @property
    def kinds(self) -> dict[str, type[Entry]]:
        """The kinds of entry that the table's game has, by name."""
        return kinds_of(self._place.table.system)

    # Shelves. In each list the farthest comes first.

    @property
    def shelves(self) -> list[Shelf]:
        """The shelves that the caller reads."""
        place = self._place
        revealed = self._revealed(place.user) if place.is_member else []
        return revealed + self._prepared() if place.narrates else revealed

    @property
    def table_shelf(self) -> Shelf:
        """The table's shelf that is written to now."""
        place = self._place
        return Shelf.of_table(place.table_id) if place.table.gm else Shelf.common(place.table_id)

    def _revealed(self, player: int | None) -> list[Shelf]:
        return [Shelf.shown(self._place.table_id, to) for to in dict.fromkeys((None, player))]

    def _prepared(self) -> list[Shelf]:
        place = self._place
        shelves = [Shelf.common(place.table_id)]
        if place.table.gm:
            shelves += [Shelf.of_gm(place.table.gm), Shelf.of_table(place.table_id)]
        return shelves

    def _shown(self, player: int | None) -> list[Shelf]:
        if self._place.table.gm:
            return self._revealed(player)
        return self._revealed(player) + self._prepared()

    def slots(self, shelf: Shelf, kind: type[Entry]) -> Mapping[str, ShelfSlot]:
        """Return a shelf's entries of one kind. Of the GM's own, a co-GM gets only those prepared for this table."""
        place, slots = self._place, self._stock.sections.get(shelf.section(kind), {})
        if slots and shelf.table is None and place.user != shelf.owner and place.is_gm:
            return {key: slot for key, slot in slots.items() if slot.serves(place.table_id)}
        return slots

    # Catalogues

    def catalogue(self, kind: type[E]) -> Catalogue[E]:
        """Return all that the caller may see. If some of it is hidden, so are the options that the caller typed."""
        if not self._stock.sections:
            return shipped(kind, self._place.table.system)
        shelves, public = self.shelves, self._shown(None)
        if any(self.slots(shelf, kind) for shelf in shelves if shelf not in public):
            self._journal.carries_secret = True
        return self._over_shipped(kind, self.nearest(kind, shelves))

    def shown(self, kind: type[E], to: int | None = None) -> Catalogue[E]:
        """Return what the whole table, or one player, was shown. The table's is safe in a public reply.

        A caller who is not a member gets only the shipped entries.
        """
        shelves = [each for each in self._shown(to) if self.slots(each, kind)] if self._place.is_member else []
        if not shelves:
            return shipped(kind, self._place.table.system)
        key = (self._place.table.system, *(shelf.section(kind) for shelf in shelves))
        if key not in self._stock.catalogues:
            self._stock.catalogues[key] = self._over_shipped(kind, self.nearest(kind, shelves))
        return self._stock.catalogues[key]

    def shown_to(self, player: int | None) -> Catalogues:
        """Return what one player may see of every kind, for a `Bound` document of theirs."""
        place = self._place
        if place.is_member or place.role_of(place.user) == "removed":
            return cache(lambda kind: self.shown(kind, player))
        return cache(lambda kind: shipped(kind, place.table.system).under(self._for_newcomers))

    @cached_property
    def _for_newcomers(self) -> list[Entry]:
        """The entries that a guest may make a character with, of those that the table was shown."""
        shown = cache(lambda kind: self._over_shipped(kind, self.nearest(kind, self._shown(None))))
        entries = [entry for kind in self.kinds.values() if kind.FOR_NEWCOMERS for entry in shown(kind)]
        return [each for entry in entries for each in (entry, *entry.brings(shown))]

    def brought_by(self, entry: Entry) -> list[Entry]:
        """Return the library's own entries that go along with this one."""
        return [each for each in entry.brings(self.catalogue) if not self.is_shipped(each)]

    def in_full(self, kind: type[E], named_by: Entry | None = None) -> Catalogue[E]:
        """Return what the GM may see, even if a player calls. It is for what the rules name, and never a player.

        A co-GM gets only those of the GM's own entries that were prepared for this table, or they could read any other
        by guessing its name. They get the rest too if the GM wrote the entry that they are `named_by`.
        """
        gm = self._place.table.gm
        slots = self.nearest(kind, self._revealed(self._place.user) + self._prepared())
        if gm and named_by and self._author(named_by) == gm:
            slots = {**self._stock.sections.get(Shelf.of_gm(gm).section(kind), {}), **slots}
        return self._over_shipped(kind, slots)

    def _author(self, entry: Entry) -> int | None:
        slot = self.nearest(type(entry), self.shelves).get(entry.key)
        return slot.row.owner if slot and slot.entry == entry else None

    def _over_shipped(self, kind: type[E], slots: Mapping[str, ShelfSlot]) -> Catalogue[E]:
        base = shipped(kind, self._place.table.system)
        return Catalogue(kind, base, slots) if slots else base

    def nearest(self, kind: type[Entry], shelves: Iterable[Shelf]) -> dict[str, ShelfSlot]:
        """Return the entries of one kind on these shelves, each as the nearest of them has it."""
        slots: dict[str, ShelfSlot] = {}
        for shelf in shelves:
            slots |= self.slots(shelf, kind)
        return slots

    def shelf_of(self, entry: Entry) -> Shelf | None:
        """Return the shelf from which the caller gets that entry, or None if it is a shipped one."""
        return next((shelf for shelf in reversed(self.shelves) if entry.key in self.slots(shelf, type(entry))), None)

    def is_hidden(self, entry: Entry) -> bool:
        """Whether the table at large cannot read the entry as the caller has it."""
        return self.shown(type(entry)).get(entry.key) != entry

    def shown_only_to(self, player: int | None) -> list[Entry]:
        """Return the entries that a player was shown and the rest of the table was not."""
        shelf = Shelf.shown(self._place.table_id, player)
        entries = [slot.entry for kind in self.kinds.values() for slot in self.slots(shelf, kind).values()]
        return [entry for entry in entries if entry and self.is_hidden(entry)]

    # Finding an entry

    def clicked(self, reference: str, kinds: Kinds | None = None) -> Entry:
        """Return the entry that a button names, or refuse if it is out of reach."""
        if entry := self._by_reference(reference, kinds):
            return entry
        raise refuse("library-gone")

    def _by_reference(self, reference: str, kinds: Kinds | None) -> Entry | None:
        name, _, key = reference.strip().partition(".")
        kind = next((each for each in self._or_all(kinds) if name == each.KIND), None)
        return self.catalogue(kind).get(key) if kind else None

    def _or_all(self, kinds: Kinds | None) -> Kinds:
        return list(self.kinds.values()) if kinds is None else kinds

    def options(self, typed: str, kinds: Kinds | None = None) -> list[Named[Entry]]:
        """Return the entries that `typed` may mean, the library's before the shipped ones."""
        found = [each for kind in self._or_all(kinds) for each in self.catalogue(kind).fitting(typed).named()]
        # Whoever may see an NPC's own entry gets that, and not its public face under the same name.
        faces = {face_key(each.value.reference) for each in found if not self.is_shipped(each.value)}
        found = [each for each in found if each.value.key not in faces]
        return sorted(found, key=lambda each: self.is_shipped(each.value))

    def is_shipped(self, entry: Entry) -> bool:
        """Whether it is the bot's own entry, and not a library's version of it."""
        return shipped(type(entry), self._place.table.system).get(entry.key) is entry

    def named(self, typed: str, kinds: Kinds | None = None) -> Entry:
        """Return the entry that an option names. The refusal is the same for a hidden entry as for none."""
        if entry := self._by_reference(typed, kinds):
            return entry
        options = self.options(typed, kinds)
        namesakes = [each.value for each in options if is_called(typed, each.label)]
        namesakes = [each for each in namesakes if not self.is_shipped(each)] or namesakes
        if len(namesakes) > 1:
            references = [spaced(each.kind_label(), f"({each.reference})") for each in namesakes]
            raise refuse("library-namesakes", typed=typed[:100], options=join(references[:10]))
        return namesakes[0] if namesakes else match(typed, options, "library-unknown")

    def suggest(self, typed: str, kinds: Kinds | None = None, *, shipped_too: bool = True) -> list[Suggestion]:
        """Suggest entries by name and then, to a narrator, by tag. A value is a name, unless that is ambiguous."""
        options = [each for each in self.options(typed, kinds) if shipped_too or not self.is_shipped(each.value)]
        entries = [each.value for each in ranked(typed, options)[: MOST_SUGGESTIONS + 1]]
        names = [name for entry in entries for name in spellings(entry.label)]
        suggestions = []
        for entry in entries:
            repeated = any(names.count(name) > 1 for name in spellings(entry.name))
            label = join([entry.name, entry.kind_label() if kinds is None or repeated else ""], " · ")
            suggestions.append(Suggestion(entry.reference if repeated else entry.name, label))
        if self._place.narrates:  # a foe's tags are among the figures that players may not see
            for kind in self._or_all(kinds):
                for entry, tags in self.catalogue(kind).tagged(typed)[:MOST_SUGGESTIONS]:
                    if entry not in entries and (shipped_too or not self.is_shipped(entry)):
                        suggestions.append(Suggestion(entry.reference, join([entry.name, join(tags)], " · ")))
        return suggestions

    def with_names(self, entry: Entry, coming: Sequence[Entry] = ()) -> Entry:
        """Return a copy to show, with names in place of the keys of entries that are in reach or `coming`."""

        def name_of(kind: type[Entry], key: str) -> Text:
            imported = (each for each in coming if isinstance(each, kind) and each.key == key)
            named = next(imported, None) or self.catalogue(kind).needed(key)
            return named.name if named else _as_a_name(key)

        return entry.naming(name_of)

    def unmet(self, needs: Iterable[Need], coming: Sequence[Entry] = ()) -> list[Need]:
        """Return the references that nothing meets, either in the caller's reach or among the entries `coming`."""
        catalogue = cache(lambda kind: self.catalogue(kind))
        keys = {(type(each), each.key) for each in coming}
        names = {(type(each), key_for(name)) for each in coming for name in spellings(each.label)}

        @cache
        def parts(game: str) -> set[str]:
            kinds = [kind for kind in kinds_of(game).values() if kind.parts is not Entry.parts]
            return {key for each in chain(coming, *map(catalogue, kinds)) for key in each.parts()}

        def is_met(need: Need) -> bool:
            if (need.kind, need.key) in keys or need.key in catalogue(need.kind):
                return True
            if need.also == "name":
                return (need.kind, need.key) in names or catalogue(need.kind).needed(need.key) is not None
            return need.also == "part" and need.key in parts(need.kind.GAME)

        return [need for need in needs if not is_met(need)]

    def card_for(self, entry: Entry, reader: int | None) -> Card:
        """Show an entry to one player or to the table, without the names of any hidden entries that it refers to."""
        shown = self.shown_to(reader)

        def name_of(kind: type[Entry], key: str) -> Text:
            if named := shown(kind).needed(key):
                return named.name
            if self.in_full(kind, entry).needed(key):
                return T("library-unrevealed")
            return _as_a_name(key)

        return entry.naming(name_of).card_among(shown)

    # Changing it. Whoever calls these has checked that the caller may.

    def copies(self, entry: Entry) -> list[RevealedCopy]:
        """Return what this table, and each of its players, has been shown of an entry, or of its public face."""
        return self._copies(type(entry), entry.key) + self._copies(self.kinds["note"], face_key(entry.reference))

    def _copies(self, kind: type[Entry], key: str) -> list[RevealedCopy]:
        table, found = self._place.table_id, []
        for section, slots in self._stock.sections.items():
            if slot := slots.get(key):
                for shelf in {Shelf.shown(table), Shelf.shown(table, slot.row.owner)}:
                    if section == shelf.section(kind):
                        found.append(RevealedCopy(shelf, slot.entry))
        return sorted(found, key=lambda each: each.shelf.prefix)

    def reveal(self, entry: Entry, to: int | None = None) -> None:
        """Give one player, or the table, a copy of the entry as it is now, and of those that it brings."""
        for each in (*self.brought_by(entry), entry):
            self._reveal(each, to)

    def _reveal(self, entry: Entry, to: int | None) -> None:
        source = self.shelf_of(entry)
        # The copy is erased with the entry's author, and not with whoever reveals it.
        author = None if self.is_shipped(entry) else self._place.user
        if source:
            author = self.slots(source, type(entry))[entry.key].row.owner
        if to is None:
            self._hide(entry)  # or a player's older copy would win
        shelf = Shelf.shown(self._place.table_id, to)
        self._store(shelf, [StoredEntry.of(entry).on(shelf, author)])

    def share(self, entry: Entry, to: int | None) -> None:
        """Pass on the caller's own copy of an entry. Whatever the GM has shown another player stays as it is."""
        shelf = Shelf.shown(self._place.table_id, to)
        if to is None:
            self.remove(Shelf.shown(self._place.table_id, self._place.user), entry)
        if to is None or entry.key not in self.slots(shelf, type(entry)):
            self._store(shelf, [StoredEntry.of(entry).on(shelf, None)])

    def hide(self, entry: Entry) -> None:
        for each in (*self.brought_by(entry), entry):
            self._hide(each)

    def _hide(self, entry: Entry) -> None:
        for copy in self.copies(entry):
            self.remove(copy.shelf, copy.entry or entry)

    def remove(self, shelf: Shelf, entry: Entry) -> None:
        slots = dict(self.slots(shelf, type(entry)))
        self._place.documents.remove(self._bring(slots.pop(entry.key)))
        self._stock.replace(shelf.section(type(entry)), slots)

    def keep(self, entry: Entry) -> None:
        """Store an entry as the table's own version, as when a portent is ticked."""
        self.put(self.table_shelf, [StoredEntry.of(entry)])

    def put(self, shelf: Shelf, entries: Iterable[StoredEntry], *, edits: bool = False) -> None:
        """Store entries. One that goes in the GM's own library is marked as prepared for this table.

        It stays prepared for other tables only if it is unchanged, and one that the caller `edits` keeps its marks.
        """
        placed = [each.on(shelf, self._place.user) for each in entries]
        kinds = {each.entry_kind for each in placed}
        replaced = {kind: self.nearest(kind, [*self._prepared(), shelf]) for kind in kinds}
        for each in placed:
            if each.scene is None and (slot := replaced[each.entry_kind].get(each.key)):
                each.scene = slot.scene
        for each in placed if shelf.table is None else ():
            old, each.prepared_for = self.stored(shelf, each), [self._place.table_id]
            if old and edits:
                each.prepared_for = old.prepared_for
            elif old and old.data == each.data:
                each.prepared_for = sorted({*old.prepared_for, self._place.table_id})
        self._store(shelf, placed)

    def stored(self, shelf: Shelf, like: StoredEntry) -> StoredEntry | None:
        """Return what a shelf holds under the kind and key of that entry."""
        slot = self.slots(shelf, like.entry_kind).get(like.key)
        if slot is None:
            return None
        self._bring(slot)
        return self._place.documents.find(StoredEntry, slot.row.id)

    def _bring(self, slot: ShelfSlot) -> Row:
        """Put a row among the action's documents, so that a change to it is written and can be undone."""
        if slot.row.rev:  # one with no revision was made by this action
            self._place.documents.include([slot.row])
        return slot.row

    def _store(self, shelf: Shelf, placed: Sequence[StoredEntry]) -> None:
        self.require_room(shelf, placed)
        changed: dict[type[Entry], dict[str, ShelfSlot]] = {}
        for each in placed:
            old = self.stored(shelf, each)
            if old is None or (old.data, old.prepared_for, old.scene) != (each.data, each.prepared_for, each.scene):
                self._place.documents.overwrite(each)
                changed.setdefault(each.entry_kind, {})[each.key] = ShelfSlot.of(each)
        for kind, slots in changed.items():
            self._stock.replace(shelf.section(kind), {**self.slots(shelf, kind), **slots})

    def require_room(self, shelf: Shelf, coming: Sequence[StoredEntry]) -> None:
        """Refuse entries that would take a shelf past its number, or a table's or a GM's shelves past their size."""
        rows = [slot.row for slots in self._stock.sections.values() for slot in slots.values()]
        sizes = {row.id: len(row.body) for row in rows if row.table == shelf.table}
        sizes_then = sizes | {shelf.id_of(each.entry_kind, each.key): len(each.model_dump_json()) for each in coming}
        held, more = sum(key.startswith(shelf.prefix) for key in sizes), len(sizes_then) - len(sizes)
        if more and held + more > limits.ENTRIES:
            raise refuse("library-full", most=limits.ENTRIES, held=held, more=more)
        if sum(sizes_then.values()) > max(limits.LIBRARY_BYTES, sum(sizes.values())):
            raise refuse("library-too-big", mb=limits.LIBRARY_BYTES // 2**20)


def _as_a_name(key: str) -> Words:
    """Make a key readable, for an entry that does not exist."""
    return Words(key.replace("_", " "), key.replace("_", " "))
