"""The stored reading, and how a roll or a fight that the book began leads on."""

from functools import partial

from bot.core.play import Awaiting, Combat, Interactive
from bot.core.rolls import PendingRoll
from bot.core.state import Context, Sheet
from bot.core.ui import Mode, Reply, T, Text, Tone, notice, refuse
from bot.features.gamebook.parsing.book import STAY
from bot.features.gamebook.parsing.glossary import rules_of
from bot.features.gamebook.play import battles, pages, turning
from bot.features.gamebook.play.options import options, settle, way_mark
from bot.features.gamebook.play.progress import Progress


class BookProgress(Progress):
    """The stored progress, which turns the page when a roll, a fight or a question that the book began is over."""

    KIND = "gamebook.reading"

    def show(self, ctx: Context) -> Reply:
        return pages.page(ctx, self)

    def waiting(self, ctx: Context) -> list[Text]:
        return [self.place()]

    def awaits(self, ctx: Context) -> Awaiting | None:
        if self.fight(ctx) or self.questions(ctx) or not (self.visit.due or options(ctx, self)):
            return None
        readers = self.living(ctx)
        if vote := self.vote(ctx):
            readers = vote.awaited(readers) or readers  # with all votes in and no majority, someone must close it
        owners = [sheet.owner for sheet in readers] or self.joined(ctx)
        since = min(max(self.visit.stamp, self.made), self.rev)  # an imported reading was turned elsewhere
        return Awaiting(T("awaited.gamebook"), owners, since, self.place(), self.visit.stamp)

    def bookmark(self, ctx: Context, chapter: int | None, section: str) -> Reply:
        """Say where the readers are, or turn to the place given. A game's synchronous rule calls this."""
        if not chapter and not section:
            return notice(self.place())
        if section and not section.isdecimal():
            raise refuse("gamebook-missing.typed", place=section)
        ctx.continue_with(partial(turning.go, progress=self, chapter=chapter, number=int(section or 1)))
        return Reply()

    def collect(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> Reply:
        """Turn to the section that a check's outcome leads to or, if it leads to none, show what else can be done."""
        card = held.card(ctx)
        controls = held.settle(ctx)
        card.lines += ctx.take_told()
        place, self.visit.rolling = self.visit.rolling, None
        if self.section and place is not None:
            self.note_taken(place)
            targets = self.section.ways[place].targets
            # Where a book gives two outcomes, a partial success counts as a success.
            target = {Tone.BAD: targets[-1], Tone.MIXED: targets[-2]}.get(held.tone, targets[0])
            if target == STAY:
                self.visit.rolled.append(place)
                self.visit.agreed, self.visit.held = None, bool(self.questions(ctx))
                ctx.post(pages.standing(ctx, self))
            else:
                turning.turn_to(ctx, self, target)
        return Reply([card], list(controls), mode=Mode.SUPERSEDE)

    def note_taken(self, place: int) -> None:
        """Remember that a once-only way has been taken."""
        if self.section and self.section.ways[place].is_once:
            self.memory.tried.append(way_mark(self.section, place))

    def carry_on(self, ctx: Context) -> None:
        """Go on with a story that was held up, once someone has a character and no question is open."""
        if not self.visit.held or self.questions(ctx) or not self.party(ctx) or ctx.in_private or not ctx.is_member:
            return
        self.visit.held = False
        settle(ctx, self)
        may_turn = self.section is not None or ctx.narrates  # a GM says when the book begins
        if self.visit.due and self.living(ctx) and may_turn:
            turning.turn_to(ctx, self, self.visit.due)
        elif self.section:
            ctx.post(pages.standing(ctx, self))
        else:
            ctx.post(self.show(ctx))

    def fight_ends(self, ctx: Context, fight: Interactive) -> None:
        """Turn to the section for the fight's result or, if there is none, show the choices again."""
        battle = self.battle
        if battle is None or fight.id != self.visit.fight or not isinstance(fight, Combat):
            return
        rules = rules_of(self.cover.game)
        result = rules.result(ctx, fight)
        if "lost" in battle.exits and self.party(ctx) and not self.living(ctx):
            result = "lost"
            for sheet in (sheet for sheet in self.party(ctx) if self.may_change(ctx, sheet)):
                rules.spare(sheet)
            ctx.tell(*(T("gamebook-foes.spared", name=sheet.name) for sheet in self.living(ctx)))
        battles.forget_fight(ctx, self)
        if result and result in battle.exits and self.living(ctx):
            turning.turn_to(ctx, self, battle.exits[result])
            return
        self.visit.fought = "over" if result else "undecided"
        ctx.post(pages.standing(ctx, self))
