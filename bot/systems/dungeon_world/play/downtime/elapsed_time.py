"""A stretch of game time that ends in a change to each sheet: a night, days of rest, a journey."""

from abc import abstractmethod
from collections.abc import Sequence

from bot.core.play import Decision, Span, TimePasses, ask, pass_time, time_warnings
from bot.core.state import Context
from bot.core.ui import Text
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled
from bot.systems.dungeon_world.play.party import MemberEffect


class ConfirmTime(Decision):
    """The narrator's word that a stretch goes by. Its prompt lists what the time would pass over."""

    warned: int = 0  # of how many things, when it was last put

    @abstractmethod
    def minutes(self) -> int: ...

    def warnings(self, ctx: Context) -> list[Text]:
        return time_warnings(ctx, Span(self.minutes()))

    def put(self, ctx: Context) -> None:
        self.warned = len(self.warnings(ctx))
        ask(ctx, self)

    def put_again(self, ctx: Context) -> bool:
        """It is, if more has come up than the narrator was shown."""
        unseen = len(self.warnings(ctx)) > self.warned
        if unseen:
            self.put(ctx)
        return unseen


class AfterTime(MemberEffect):
    minutes: int = 0  # that the sheet has yet to live through, when its owner must accept them

    @abstractmethod
    def finish(self, ctx: Context, sheet: Character) -> None: ...

    def apply(self, ctx: Context) -> None:
        sheet = party.get(ctx, self.target).sheet
        if self.minutes:
            TimePasses(sheet=sheet.id, minutes=self.minutes, calm=True).apply(ctx)
        close_settled(ctx, sheet)
        sheet.hold.pop(sheet.repertoire.key_of("guard"), None)
        self.finish(ctx, sheet)
        party.sweep(ctx)


def spend(ctx: Context, minutes: int, stretches: Sequence[tuple[Character, AfterTime]]) -> None:
    """With no GM, a player accepts the time and its outcome together, so that they come in that order."""
    offers: list[TimePasses] = []
    if minutes:
        offers = pass_time(ctx, Span(minutes))
    for sheet, stretch in stretches:
        for offer in offers:
            if offer.sheet == sheet.id:
                ctx.remove(offer)
                stretch.minutes = offer.minutes
        stretch.put(ctx, Member(sheet))
