"""The models of how far a table has read, of what the book remembers, and of its readers' vote."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field

from bot.core import limits
from bot.core.content import Json, Model
from bot.core.play import GAMES, Combat, Decision, Interactive, SheetChange, Story, ask, may_change, pending
from bot.core.rolls import RollCollector
from bot.core.state import Context, Document, Packed, PictureLink, Policy, Sheet, sheet_lookup
from bot.core.ui import Markup, Reply, T, Text, join, mention, spaced
from bot.features.gamebook.parsing.book import Battle, EndingKind, GainOrLoss, Offer, Section
from bot.features.gamebook.parsing.glossary import rules_of
from bot.features.gamebook.parsing.places import chapter_of, cited
from bot.features.gamebook.play.changes import BookChanges, affected, game_part
from bot.features.gamebook.play.counters import count
from bot.features.gamebook.play.shelf import Cover

TRAIL = 6  # sections shown under the text


class Memory(Model):
    """The book remembers these things from one section to the next."""

    trail: list[str] = []
    visited: list[str] = []
    keywords: list[str] = []
    tried: list[str] = []  # the ways and offers that can be taken only once
    counters: dict[str, int] = {}
    paragraphs: dict[str, list[int]] = {}  # by section, those with needs that were shown at the last visit


class Checkpoint(Model):
    """A checkpoint keeps the memory and the sheets as they were just before a chapter's first section."""

    key: str
    memory: Memory
    sheets: dict[str, Packed] = {}  # the game's own part of each


class Purchase(Model):
    """A purchase is paid for, but its buyer may still turn the goods down for lack of room."""

    offer: Offer
    sheet: str
    carried: list[Json]  # the like items that the buyer had before it


class Loan(Model):
    """A loan is a change to a character's figure that lasts only for a fight."""

    sheet: str
    name: str
    points: int


class Visit(Model):
    """A visit records what has happened in the open section since the readers turned to it."""

    stamp: str = Field("", pattern="^[0-9a-z]{0,13}$")  # the action that turned to it
    offers: list[int] = []  # those taken
    purchase: Purchase | None = None
    agreed: str | None = None  # the check that a vote chose
    rolling: int | None = None  # the way whose check is being rolled
    rolled: list[int] = []  # the checks that were rolled and led nowhere
    left_out: list[int] = []  # the foes who do not fight
    fight: str | None = None
    lent: list[Loan] = []
    fought: Literal["over", "undecided"] | None = None
    held: bool = False  # the way on is kept back until the readers answer their questions, or one has a character
    due: str | None = None  # the section that comes next, when nothing is left to choose
    ended: EndingKind | None = None  # the story ended here, though the section does not say so


class Membership(Document):
    """Says that its owner has joined a reading, and so agrees to what its book does to their character."""

    KIND = "gamebook.reader"
    POLICY = Policy.OPEN_STAYS  # or a file could give someone's consent for them

    reading: str


class Progress(Story, RollCollector):
    """Holds its readers' place in a book. It has a copy of the open section, so only turning a page reads the book."""

    POLICY = Policy.SECRET
    MOST_ALIKE = limits.SEATS

    book: str
    cover: Cover
    section: Section | None = None  # None until the first is turned to
    memory: Memory = Memory()
    visit: Visit = Visit()
    checkpoint: Checkpoint | None = None
    start: Checkpoint | None = None
    whole_table: bool = True  # a GM began it, so nobody needs to join it
    maps: dict[int, PictureLink] = {}  # those that its readers pinned, by chapter

    @property
    def stamp(self) -> str:
        return self.visit.stamp

    @property
    def chapter(self) -> int:
        return chapter_of(self.section.key if self.section else self.cover.first)

    @property
    def battle(self) -> Battle | None:
        return self.section.battle if self.section else None

    @property
    def map(self) -> str:
        return self.maps.get(self.chapter) or (self.section.map if self.section else "")

    def place(self) -> Text:
        return join([spaced(Markup("📖"), self.cover.title), cited(self.section.key) if self.section else ""], " · ")

    def text_of(self, section: Section) -> str:
        """Return a section's text as the readers last saw it, without the paragraphs that were kept from them."""
        return section.text_showing(self.memory.paragraphs.get(section.key, []))

    def joined(self, ctx: Context) -> list[int | None]:
        """List the users who chose to join this reading."""
        return [each.owner for each in ctx.all(Membership) if each.reading == self.id]

    def includes(self, ctx: Context, user: int | None) -> bool:
        """Whether that person reads this. One who joined no reading does if it has a GM, or nobody has joined it."""
        chosen = {each.owner: each.reading for each in ctx.all(Membership)}
        if user in chosen:
            return chosen[user] == self.id
        return self.whole_table or ctx.table.gm is not None or self.id not in chosen.values()

    def may_change(self, ctx: Context, sheet: Sheet) -> bool:
        """Whether the book may change a sheet without asking, as it may once the sheet's player has joined."""
        return may_change(ctx, sheet) or sheet.owner in self.joined(ctx)

    def affect(self, ctx: Context, sheet: Sheet, change: SheetChange) -> None:
        """Apply a change to a sheet. With no GM, a player who has not joined the reading is asked first."""
        change.sheet = sheet.id
        if self.may_change(ctx, sheet):
            change.apply(ctx)
        else:
            ask(ctx, change, sheet)

    def bestow(self, ctx: Context, readers: Sequence[Sheet], changes: Sequence[GainOrLoss]) -> None:
        """Apply gains and losses to the counters and to these characters."""
        shares: dict[str, list[GainOrLoss]] = {sheet.id: [] for sheet in readers}
        for each in changes:
            if each.kind == "counter":
                count(ctx, self.memory.counters, each)
            else:
                for sheet in affected(ctx, readers, each):
                    shares[sheet.id].append(each)
        for sheet in readers:
            if shares[sheet.id]:
                self.affect(ctx, sheet, BookChanges(changes=shares[sheet.id]))

    def keep_for_restart(self, sheets: Iterable[Sheet]) -> None:
        """Add to the checkpoints any of these sheets that they lack, such as one that joined in mid-chapter."""
        for sheet in sheets:
            for checkpoint in (self.checkpoint, self.start):
                if checkpoint and sheet.id not in checkpoint.sheets and self.cover.game == sheet.GAME:
                    checkpoint.sheets[sheet.id] = game_part(sheet)

    def party(self, ctx: Context) -> list[Sheet]:
        """List the readers' characters who are in the scene. A book with no game has none."""
        company = sheet_lookup.company(ctx, GAMES[self.cover.game].sheet) if self.cover.game else []
        return [sheet for sheet in company if self.includes(ctx, sheet.owner)]

    def living(self, ctx: Context) -> list[Sheet]:
        return [sheet for sheet in self.party(ctx) if not rules_of(sheet.GAME).fallen(sheet)]

    def playable(self, ctx: Context) -> bool:
        """Whether the story can go on, which takes a living character unless the book has no game."""
        return not self.cover.game or bool(self.living(ctx))

    def fight(self, ctx: Context) -> Combat | None:
        """Return the table's fight, unless another reading began it."""
        fight = ctx.first(Combat)
        if fight and any(other.visit.fight == fight.id for other in ctx.all(Progress) if other is not self):
            return None
        return fight

    def vote(self, ctx: Context) -> "Vote | None":
        return next((vote for vote in ctx.all(Vote) if vote.is_of(self)), None)

    def own_sheet(self, ctx: Context) -> Sheet | None:
        return next((sheet for sheet in self.living(ctx) if sheet.owner == ctx.user), None)

    def questions(self, ctx: Context) -> list[Decision]:
        """List the open questions that the readers must answer before the story goes on."""
        readers = {sheet.id for sheet in self.living(ctx)}
        return [decision for decision in pending(ctx) if decision.sheet in readers]


class Vote(Interactive):
    """A vote holds each reader's choice among the open section's ways out, and shows itself as that page."""

    KIND = "gamebook.vote"
    MOST_ALIKE = limits.SEATS

    reading: str = ""  # empty in a vote from when a table had only one reading
    cast: dict[str, str] = {}  # the option that each sheet's player wants

    def is_of(self, progress: Progress) -> bool:
        return self.reading == progress.id or (not self.reading and progress.whole_table)

    def tally(self, voters: list[Sheet]) -> dict[str, list[Sheet]]:
        """Group these voters by the option that they chose. Votes of those who have left do not count."""
        votes: dict[str, list[Sheet]] = {}
        for sheet in voters:
            if sheet.id in self.cast:
                votes.setdefault(self.cast[sheet.id], []).append(sheet)
        return votes

    def awaited(self, voters: list[Sheet]) -> list[Sheet]:
        return [sheet for sheet in voters if sheet.id not in self.cast]

    def awaited_lines(self, voters: list[Sheet]) -> list[Text]:
        """Return a line that names those who have yet to vote, if anyone has."""
        who = [mention(sheet.owner or 0) for sheet in self.awaited(voters)]
        return [T("gamebook-vote.awaited", who=join(who))] if who else []

    def _reading(self, ctx: Context) -> Progress | None:
        return next((reading for reading in ctx.all(Progress) if self.is_of(reading)), None)

    def show(self, ctx: Context) -> Reply | None:
        reading = self._reading(ctx)
        return reading.show(ctx) if reading else None

    def waiting(self, ctx: Context) -> list[Text]:
        reading = self._reading(ctx)
        return [T("gamebook-vote.open"), *self.awaited_lines(reading.living(ctx))] if reading else []
