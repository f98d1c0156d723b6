"""A channel's messages, kept as Discord would keep them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.messages import Message, Placement, ShownButton, ShownMenu, placement, superseded


@dataclass(eq=False)
class Post:
    """A message in the channel. An edit changes it in place."""

    message: Message
    reader: int | None  # the only user who sees it, if it is private

    @property
    def controls(self) -> list[ShownButton | ShownMenu]:
        return [control for row in self.message.rows for control in row]


def place(posts: list[Post], user: int, messages: Sequence[Message], clicked: Post | None) -> list[Post]:
    """Do to `posts` what Discord would do with an answer to `user`. Returns the posts that now hold the answer."""
    if messages[0].form:
        return []
    messages = [message for message in messages if message.channel is None]
    edited = []
    if clicked:
        where = placement(messages[0], clicked.reader is not None)
        if where is Placement.EDIT:
            clicked.message, *messages = messages
            edited = [clicked]
        elif where is Placement.RETIRE:
            clicked.message = Message(superseded(clicked.message.panels), private=clicked.message.private)
    new = [Post(each, user if each.private else None) for each in messages]
    posts += new
    return edited + new
