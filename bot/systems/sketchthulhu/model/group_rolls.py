"""The sides of a roll that several people take part in."""

from bot.core.content import Model
from bot.core.play import CheckRequest
from bot.core.rolls import PendingRoll
from bot.core.ui import Bilingual, T, Text


class Party(Model):
    """One side of a trial: characters, or with no `call`, an NPC."""

    name: str = ""
    call: CheckRequest | None = None
    lead: str | None = None  # the only sheet that may roll for it; with None, anyone's
    may_be_helped: bool = True
    helpers: dict[str, int] = {}  # the bonus that each gives to the next roll
    held: PendingRoll | None = None  # unseen until both sides have rolled, so that Suerte is declared blind
    progress: int = 0

    score: int | None = None  # an NPC's, once the Guardián has given it
    visible: bool = False
    needs_leave: bool = False  # a player named a hidden NPC, which rolls only once the Guardián agrees
    last_roll: Bilingual = Bilingual()

    @property
    def label(self) -> Text:
        return self.name or T("party-title")

    @property
    def ready(self) -> bool:
        if self.call:
            return self.held is not None
        return self.score is not None and not self.needs_leave

    @property
    def hidden(self) -> bool:
        return self.call is None and not self.visible
