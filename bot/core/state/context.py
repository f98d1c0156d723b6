"""Everything that an action is given: the caller, the table's documents, the dice, and a place to narrate."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import TypeVar

from bot.core.content import Bound, Catalogue, Entry
from bot.core.state.documents import Document
from bot.core.state.journal import Die, Journal
from bot.core.state.library import Library
from bot.core.state.permissions import Permissions
from bot.core.state.rows import Row
from bot.core.state.sheets import Sheet
from bot.core.state.shelves import Stock
from bot.core.state.tables import Caller, MemberLanguage, Table, seat_key
from bot.core.state.workspace import Workspace
from bot.core.ui import Card, Reply, T, Text, Tone, mention
from bot.dice import DiceSource

E = TypeVar("E", bound=Entry)
V = TypeVar("V")


class Context(Permissions):
    """What a rule works with. It adds entries, dice and narration to the caller's place and rights."""

    def __init__(self, caller: Caller, rows: Iterable[Row], dice: DiceSource, journal: Journal) -> None:
        super().__init__(caller, Workspace(rows))
        self._dice = dice
        self._journal = journal
        self.stock = Stock()

    def _stand_at(self, caller: Caller) -> None:
        super()._stand_at(caller)
        self._count_languages()

    def at(self, table_id: int) -> "Context":
        """Return this action as it would stand at another table, whose rows are loaded. What it tells there is lost."""
        manages = self.caller.manages and self.caller.is_in(table_id)
        there = copy(self)
        there._stand_at(replace(self.caller, channel=table_id, parent=None, secluded=False, manages=manages))
        there._journal, there.stock = Journal(), Stock()
        return there

    # Language

    def _count_languages(self) -> None:
        """Find the language of most of the table's members, which is Spanish on a tie."""
        if self.table.chosen_language or not self.table_open:
            return
        noted = self.documents.select(MemberLanguage, table=self.table_id)
        if not noted:
            return
        # Nothing is noted until someone plays in English, so whoever played before that did so in Spanish.
        speaks: dict[int | None, str] = dict.fromkeys([*self.players(), self.table.opener], "es")
        speaks |= {each.owner: each.language for each in noted}
        votes = [language for user, language in speaks.items() if user and self.has_member(user)]
        self.table.spoken = "en" if votes.count("en") > votes.count("es") else "es"

    def note_language(self) -> bool:
        """Count a member's language toward their table's, until one is chosen. Return whether that stores anything.

        A guest with a sheet is noted too, and counts once admitted.
        """
        if self.table.chosen_language or not (self.user and self.table_open):
            return False
        if not (self.is_member or self.documents.select(Sheet, owner=self.user)):
            return False
        noted = {each.owner: each.language for each in self.documents.select(MemberLanguage, table=self.table_id)}
        if self.caller.language == (noted.get(self.user) if noted else "es"):
            return False
        key = f"g{seat_key(self.table_id, self.user)}"
        self.add(MemberLanguage(id=key, owner=self.user, language=self.caller.language))
        self._count_languages()
        return True

    # Entries

    def stock_up(self, stock: Stock) -> None:
        """Take the table's shelves. The engine calls this before the rule runs, if the server has a library."""
        self.stock = stock
        if stock.sections:
            self.documents.on_open = self._bind

    def _bind(self, document: Document) -> None:
        if isinstance(document, Bound) and document.table == self.table_id:
            document.bind(self.library.shown_to(document.owner))

    @property
    def library(self) -> Library:
        return Library(self, self.stock, self._journal)

    def catalogue(self, kind: type[E]) -> Catalogue[E]:
        """Return every entry of a kind that the caller may see. For a public list, use `library.shown`."""
        return self.library.catalogue(kind)

    # Characters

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
        """Roll dice for a character in the open, so that they count in the luck statistics."""
        faces = tuple(self.roll(each) for each in sides)
        self.count_dice(sheet, list(zip(sides, faces, strict=True)))
        return faces

    def count_dice(self, sheet: Sheet | None, dice: Sequence[Die]) -> None:
        """Count dice that the table has seen in the luck statistics."""
        self._journal.counted.append((sheet, dice))

    def remember_roll(self, typed: str) -> None:
        """Keep a typed roll, for the caller's recent rolls and for rolling it again."""
        self._journal.typed_roll = typed

    def note_check(self, sheet: Sheet, label: Text) -> None:
        """Note a check, so that the history says that it was made even if the table does not see it."""
        self._journal.checks.append((sheet, label))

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
        """Make a card of everything told so far."""
        lines = self.take_told()
        return sheet.card(title, *lines, tone=tone) if sheet else Card(title, lines, tone=tone)

    def told_reply(self, title: Text, sheet: Sheet | None = None) -> Reply:
        """Make a reply of what was told. It is empty if nothing was, as when a change waits for an answer."""
        if not self.has_told:
            return Reply()
        return Reply([self.told_card(title, sheet)])

    def involve(self, sheet: Sheet) -> None:
        """Note that the action is about this character, so that `/history` lists it under their name."""
        self._journal.subjects[sheet.id] = sheet
        if self.is_guest_sheet(sheet):
            self.stand_apart()

    def show_question(self, decision: Document) -> None:
        """Have the reply show an open decision, after those already due."""
        self._journal.asked = [each for each in self._journal.asked if each is not decision]
        self._journal.asked.append(decision)

    @property
    def has_asked(self) -> bool:
        """Whether the reply will show a decision."""
        return any(self.find(Document, decision.id) for decision in self._journal.asked)

    def note_comment(self, comment: str) -> None:
        """Note a roll's comment, the only part of a typed roll that is the caller's own wording."""
        self._journal.comments.append(comment)

    def knowingly_public(self) -> None:
        """Skip the question about words typed in a private place, since the caller means them to be seen."""
        self._journal.knowingly_public = True

    def carries_secret(self) -> None:
        """Keep what the caller typed in this command's options from the table, even if the reply is public."""
        self._journal.carries_secret = True

    def note_reversal(self) -> None:
        """Note that this action takes back others, so that it is recorded even if no document changes."""
        self._journal.reverses = True

    def leave_unannounced(self) -> None:
        """Keep out of the table's history that the GM changed its fight."""
        self._journal.unannounced = True

    def make_known(self, card: Card) -> None:
        """Show the table this card, if the action's own reply is private or stays in a private place."""
        self._journal.news.append(card)

    def announce(self, table: Table, card: Card) -> None:
        """Tell another table, in its history and its channel. An action can tell only one."""
        self._journal.announcement = table, card

    def continue_with(self, step: Callable[..., Awaitable[Reply]]) -> None:
        """Have `step(ctx, connection)` run after the rule and in the same event, to read a page of a stored book."""
        self._journal.sequel = step

    def post(self, reply: Reply) -> None:
        """Send one more message after the action's own reply."""
        self._journal.posted.append(reply)
