"""A channel's messages, kept as Discord would keep them, and the numbered list from which a line picks a control."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.ui import Named, exactly, join, refuse
from bot.engine.messages import Message, Placement, ShownButton, ShownItem, ShownMenu, placement, superseded
from bot.words import fold


@dataclass(eq=False)
class ChannelPost:
    """A message in the channel. An edit changes it in place."""

    message: Message
    reader: int | None  # the only user who sees it, if it is private

    @property
    def controls(self) -> list[ShownButton | ShownMenu]:
        return [control for row in self.message.rows for control in row]


def place(
    posts: list[ChannelPost], user: int, messages: Sequence[Message], clicked: ChannelPost | None
) -> list[ChannelPost]:
    """Do to `posts` what Discord would do with an answer to `user`, and return the posts that now hold it."""
    if messages[0].form:
        return []
    messages = [message for message in messages if message.channel is None]
    edited = []
    if clicked:
        where, messages[0] = placement(messages[0], clicked.message.panels, clicked.reader is not None)
        if where is Placement.EDIT:
            clicked.message, *messages = messages
            edited = [clicked]
        elif where is Placement.RETIRE:
            clicked.message = Message(superseded(clicked.message.panels), private=clicked.message.private)
    new = [ChannelPost(each, user if each.private else None) for each in messages]
    posts += new
    return edited + new


_NUMBERS = re.compile(r"\d{1,9}(?:[\s,]+\d{1,9})*")
_ORNAMENT = re.compile(r"^[^\w+-]+|[^\w)%]+$")


@dataclass(frozen=True)
class Pressable:
    """One entry of the numbered list: a button, or one item of a menu."""

    post: ChannelPost | None  # None inside a form
    control: ShownButton | ShownMenu
    item: ShownItem | None = None  # None for a button, and for leaving a menu empty

    @property
    def label(self) -> str:
        if isinstance(self.control, ShownButton):
            return self.control.label
        return self.item.label if self.item else "—"


def offers_of(control: ShownButton | ShownMenu, post: ChannelPost | None = None) -> list[Pressable]:
    if isinstance(control, ShownButton):
        return [Pressable(post, control)]
    return [Pressable(post, control, item) for item in (*control.items, *([None] if control.fewest == 0 else []))]


def offers_in(posts: Iterable[ChannelPost]) -> list[Pressable]:
    return [offer for post in posts for control in post.controls for offer in offers_of(control, post)]


def _words(label: str) -> str:
    """Return a label as someone would type it, without its emoji."""
    return _ORNAMENT.sub("", fold(label)) or label


def _by_label(typed: str, groups: Sequence[Sequence[Pressable]]) -> Pressable | None:
    """Find a label in the first group that has it: the whole label, or else the start of a word in only one."""
    wanted = _words(typed.strip().strip('"'))
    for group in groups:
        if whole := exactly(wanted, [Named(offer, _words(offer.label)) for offer in group]):
            return whole.value
        fitting = [offer for offer in group if _words(offer.label).startswith(wanted)]
        fitting = fitting or [offer for offer in group if f" {wanted}" in _words(offer.label)]
        labels = list(dict.fromkeys(offer.label for offer in fitting))
        if len(labels) > 1:
            raise refuse("play-ambiguous", typed=typed[:100], options=join(labels[:10]))
        if fitting:
            return fitting[0]
    return None


def pick(typed: str, numbered: Sequence[Pressable], groups: Sequence[Sequence[Pressable]]) -> list[Pressable]:
    """Return what a line picks, by numbers or by labels with commas between them. It is empty if no label fits."""
    if _NUMBERS.fullmatch(typed):
        numbers = dict.fromkeys(map(int, re.findall(r"\d+", typed)))
        if not all(1 <= number <= len(numbered) for number in numbers):
            raise refuse("play-no-number" if numbered else "play-no-buttons", most=len(numbered))
        return _checked([numbered[number - 1] for number in numbers])
    if one := _by_label(typed, groups):
        return _checked([one])
    for group in groups:
        if several := _each_once([part for part in typed.split(",") if part.strip()], group):
            return _checked(several)
    return []


def _each_once(labels: Sequence[str], group: Sequence[Pressable]) -> list[Pressable]:
    """Find a different entry for each label, so a label typed twice takes two. It is empty unless all are found."""
    found: list[Pressable] = []
    for label in labels:
        if not (offer := _by_label(label, [[each for each in group if each not in found]])):
            return []
        found.append(offer)
    return found


def _checked(picked: list[Pressable]) -> list[Pressable]:
    """Refuse picks from more than one control, or a number of them that their menu does not take."""
    control = picked[0].control
    if any(offer.control is not control for offer in picked):
        raise refuse("play-one-control")
    if isinstance(control, ShownMenu) and not control.fewest <= len(values(picked)) <= control.most:
        raise refuse("play-how-many", menu=control.label, fewest=control.fewest, most=control.most)
    return picked


def values(picked: Sequence[Pressable]) -> tuple[str, ...]:
    return tuple(offer.item.value for offer in picked if offer.item)
