"""Everything that an action is given: the caller, the table's documents, the dice, and a place to narrate."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from bot.core.content.catalogue import Catalogue, shipped
from bot.core.content.entries import Entry
from bot.core.state.documents import Document
from bot.core.state.journal import Die, Journal
from bot.core.state.sheets import Sheet
from bot.core.state.tables import Caller, Table, base36, table_key
from bot.core.state.workspace import Row, Workspace
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Card, Reply, Tone
from bot.core.ui.text import T, Text, mention
from bot.dice import DiceSource

D = TypeVar("D", bound=Document)
E = TypeVar("E", bound=Entry)
V = TypeVar("V")


class Context:
    def __init__(
        self,
        caller: Caller,
        rows: Iterable[Row],
        dice: DiceSource,
        journal: Journal,
        parsed: dict[Row, Document] | None = None,
    ) -> None:
        self.caller = caller
        self.user = caller.user
        self.documents = Workspace(rows, parsed)
        self._dice = dice
        self._ids = 0
        opened = self.documents.find(Table, table_key(caller.channel))
        if opened is None and caller.parent:
            opened = self.documents.find(Table, table_key(caller.parent))
        self.table_open = opened is not None
        self.table_id: int = (opened and opened.table) or caller.parent or caller.channel
        self.table = opened or Table(id=table_key(self.table_id), table=self.table_id, language=caller.language)

        self._journal = journal
        self._layers: list[Entry] = []

    # Documents

    def all(self, kind: type[D]) -> list[D]:
        """At this table, oldest first."""
        return self.documents.select(kind, table=self.table_id)

    def mine(self, kind: type[D]) -> list[D]:
        """The caller's, anywhere in this server."""
        return self.documents.select(kind, owner=self.user)

    def first(self, kind: type[D]) -> D | None:
        return next(iter(self.all(kind)), None)

    def find(self, kind: type[D], key: str | None) -> D | None:
        """By id, if it is still at this table."""
        found = self.documents.find(kind, key) if key else None
        return found if found and found.table == self.table_id else None

    def get(self, kind: type[D], key: str | None) -> D:
        if found := self.find(kind, key):
            return found
        raise refuse("sheet-gone" if issubclass(kind, Sheet) else "click-gone")

    def add(self, document: D) -> D:
        if not document.id:
            document.id = self.caller.action + base36(self._ids, 2)
            self._ids += 1
        document.table = self.table_id
        self.documents.put(document)
        return document

    def remove(self, document: Document) -> None:
        self.documents.remove(document)

    def open_table(self, system: str | None = None) -> None:
        if not self.table_open:
            self.table.opener = self.user
            self.table.system = system
            self.table_open = True
            self.documents.keep(self.add(self.table))
        self.table.system = self.table.system or system

    # Entries

    def catalogue(self, kind: type[E]) -> Catalogue[E]:
        """The shipped entries of a kind, under those that were loaded for this action."""
        if not self._layers:
            return shipped(kind)
        return shipped(kind).under(self._layers)

    def include_entries(self, entries: Iterable[Entry]) -> None:
        """Lay these over those in reach so far: a GM's own first, and then the table's."""
        self._layers += entries

    # Who may act

    @property
    def is_gm(self) -> bool:
        return self.table.gm == self.user

    @property
    def narrates(self) -> bool:
        """Runs foes and time: the GM, or with no GM, any player."""
        if self.table.gm is not None:
            return self.is_gm
        if self.table.opener in (None, self.user) or self.caller.manages:
            return True
        return bool(self.documents.select(Sheet, table=self.table_id, owner=self.user))

    @property
    def may_set_up(self) -> bool:
        """Take or hand on the GM seat, and change the table's settings."""
        return self.is_gm or self.table.opener in (None, self.user) or self.caller.manages

    def require_set_up(self) -> None:
        if not self.may_set_up:  # the opener is 0 once they have had their data forgotten
            opener = self.table.opener
            raise refuse("table-setup-who", opener=mention(opener)) if opener else refuse("table-setup-who.no-opener")

    def require_narrator(self) -> None:
        if not self.narrates:
            raise refuse("only-gm", gm=mention(self.table.gm)) if self.table.gm else refuse("only-players")

    def controls(self, document: Document) -> bool:
        """The caller owns it, or is the GM of the table where it sits."""
        return document.owner == self.user or (self.is_gm and document.table == self.table_id)

    def require_control(self, document: Document) -> None:
        if not self.controls(document):
            raise refuse("not-yours", owner=mention(document.owner or 0))

    def act_as(self, sheet: Sheet) -> None:
        """Check that the caller may act for this character, and say so if the GM stands in for its player."""
        self.require_control(sheet)
        if sheet.id not in self._journal.subjects and sheet.owner not in (self.user, None):
            self.tell(T("gm-stands-in", owner=mention(sheet.owner or 0)))
        self.involve(sheet)

    # Dice

    def roll(self, sides: int) -> int:
        face = self._dice.roll(sides)
        self._journal.rolled.append((sides, face))
        return face

    def roll_for(self, sheet: Sheet, *sides: int) -> tuple[int, ...]:
        """Dice that a character rolls in the open, which count in the luck statistics."""
        faces = tuple(self.roll(each) for each in sides)
        self.count_dice(sheet, list(zip(sides, faces, strict=True)))
        return faces

    def count_dice(self, sheet: Sheet | None, dice: Sequence[Die]) -> None:
        """The table has seen these dice, so they count in the luck statistics."""
        self._journal.counted.append((sheet, dice))

    def remember_roll(self, typed: str) -> None:
        """For the caller's recent rolls, and for rolling it again."""
        self._journal.typed_roll = typed

    def pick(self, options: Sequence[V]) -> V:
        return options[self.roll(len(options)) - 1] if len(options) > 1 else options[0]

    # Narration

    def tell(self, *lines: Text) -> None:
        """Say what happened. Lines that no card takes up are added to the reply, so none is lost."""
        self._journal.told += lines

    @property
    def has_told(self) -> bool:
        return bool(self._journal.told)

    def take_told(self) -> list[Text]:
        told = self._journal.told
        self._journal.told = []
        return told

    def told_card(self, title: Text, sheet: Sheet | None = None, tone: Tone = Tone.PLAIN) -> Card:
        """A card of everything told so far."""
        lines = self.take_told()
        return sheet.card(title, *lines, tone=tone) if sheet else Card(title, lines, tone=tone)

    def told_reply(self, title: Text, sheet: Sheet | None = None) -> Reply:
        """What was told, if anything was: a change may be waiting for someone's answer instead."""
        if not self.has_told:
            return Reply()
        return Reply([self.told_card(title, sheet)])

    def involve(self, sheet: Sheet) -> None:
        """The action is about this character, so `/history` lists it under their name."""
        self._journal.subjects[sheet.id] = sheet

    def show_question(self, decision: Document) -> None:
        """Have the reply show an open decision, after those already due."""
        self._journal.asked = [each for each in self._journal.asked if each is not decision]
        self._journal.asked.append(decision)

    @property
    def has_asked(self) -> bool:
        """Whether the reply will show a decision."""
        return any(self.find(Document, decision.id) for decision in self._journal.asked)

    def post(self, reply: Reply) -> None:
        """Send one more message after the action's own reply."""
        self._journal.posted.append(reply)
