"""What games know of a gamebook in play, and what follows a fight's end."""

from abc import abstractmethod
from collections.abc import Iterable

from bot.core.play.interactive import Interactive
from bot.core.state import Context, Document, Sheet
from bot.core.ui import Reply


class Aftermath(Document):
    """A document that is told when a fight at its table ends."""

    @abstractmethod
    def fight_ends(self, ctx: Context, fight: Interactive) -> None: ...


class Story(Interactive, Aftermath):
    """One reading of a gamebook. A table with no GM can have several."""

    @abstractmethod
    def includes(self, ctx: Context, user: int | None) -> bool:
        """Say whether that person is one of its readers."""

    @abstractmethod
    def carry_on(self, ctx: Context) -> None:
        """Go on, if the story was waiting for the question just answered or the character just made."""

    @abstractmethod
    def keep_for_restart(self, sheets: Iterable[Sheet]) -> None:
        """Remember these sheets before they gain or lose something, so that a restart can put them back."""

    @abstractmethod
    def bookmark(self, ctx: Context, chapter: int | None, section: str) -> Reply:
        """Turn to that place or, given none, say where the reading stands."""


def story_of(ctx: Context, user: int | None) -> Story | None:
    return next((story for story in ctx.all(Story) if story.includes(ctx, user)), None)


def let_story_go_on(ctx: Context) -> None:
    for story in ctx.all(Story):
        story.carry_on(ctx)
