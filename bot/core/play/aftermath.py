"""What has to be written down when a fight ends."""

from abc import abstractmethod

from bot.core.play.interactive import Interactive
from bot.core.state.context import Context
from bot.core.state.documents import Document


class Aftermath(Document):
    @abstractmethod
    def fight_ends(self, ctx: Context, fight: Interactive) -> None: ...
