"""Rolls each `[[2d6+1]]` in a post, for its author. Of the post, only its id and those rolls are kept."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from bot.core import limits
from bot.core.play import Combat, Npc, Visibility, npcs
from bot.core.rolls import prepare, read_formula, show_npc_roll
from bot.core.state import Context, Document, Policy, Sheet, sheet_lookup, time_of
from bot.core.ui import (
    MARKS,
    Card,
    Mode,
    Named,
    Refusal,
    Reply,
    T,
    Text,
    Tone,
    bold,
    exactly,
    join,
    mention,
    moment,
    refuse,
    require_short,
)
from bot.features.by_post import post_requests
from bot.features.by_post.post_attacks import make_attack, read_attack
from bot.features.rolls import macros, table_rolls
from bot.features.rolls.roll_command import AGAIN, roll_as, roll_as_npc
from bot.features.rolls.understanding import (
    SPOILER,
    NeedsSheet,
    other_name,
    require_meant_in_public,
    understand,
    without_spoilers,
)
from bot.store import documents
from bot.store.database import Connection
from bot.words import fold

_NOT_ITS_OWN = re.compile(r"```.*?```|`[^`\n]*`|^>>> .*|^> [^\n]*", re.DOTALL | re.MULTILINE)  # code and quotations
_ROLL = re.compile(r"\[\[((?:(?!\[\[)[^\n])+?)\]\](?!\])")
_IN_SPOILER = re.compile(r"(?<!\\)\|\|.+?\|\|", re.DOTALL)
_UNCLOSED = re.compile(r"\[\[[^\n]{0,30}")
_ESCAPED = re.compile(r"\\([*_~|<>#-])")  # `2d6\*2` is how a post shows an asterisk
_COMMAND = re.compile(r"[/!]([a-zA-Z]+)\s*")
_COMMANDS: list[Named[Visibility]] = [Named(each, T(f"post-command-{each}")) for each in get_args(Visibility)]
_TAGGED = re.compile(r"\w[\w '’.-]*")  # the name in `🌹 Ana | Los Otros` or `Ana (ella)`


class Post(NamedTuple):
    """The Discord message that someone asked to roll."""

    id: int
    author: int
    author_name: str
    by_bot: bool
    text: str
    proxied: bool = False  # a webhook posted it under a character's name, as Tupperbox and PluralKit do


class Voice(NamedTuple):
    """Whom a post speaks and rolls for: a character, an NPC, or only a name."""

    name: Text
    sheet: Sheet | None = None
    npc: Npc[Any] | None = None
    made_up: bool = False  # a narrator typed the name, which is no sheet's and no entry's


class RolledPost(Document):
    """Marks a post as rolled, so that it is not rolled twice. Only undoing its rolls removes the mark."""

    KIND = "post.rolled"
    LOAD_ON_CLICK = True
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True


def rolls_in(text: str) -> list[str]:
    """Return a post's rolls without the marks of bold or italics. One that lies in a spoiler gets its own marks."""
    own, rolls = _NOT_ITS_OWN.sub("\n", text), []
    spoilers = [each.span() for each in _IN_SPOILER.finditer(own)]
    for found in _ROLL.finditer(own):
        if shown := _ESCAPED.sub(r"\1", found[1]).strip().strip("*_ "):
            is_hidden = any(start < found.start() < end for start, end in spoilers)
            rolls.append(f"{SPOILER}{shown}{SPOILER}" if is_hidden else shown)
    return rolls


async def roll_post(ctx: Context, connection: Connection, post: Post) -> Reply:
    """Make the rolls written in a post, for its author or, if it was proxied, for the character that it names."""
    if post.proxied:
        voice = _proxied_voice(ctx, post.author_name)
        player = (voice.sheet.owner if voice.sheet else None) or ctx.user
        key = f"post-{post.id}-{player if voice.sheet else 0}"  # or a namesake's player could use the post up
    else:
        voice, player, key = _author_s_voice(ctx, post), post.author, f"post-{post.id}"
    for row in await documents.by_id(connection, ctx.caller.server_id, [key]):
        raise refuse("post-rolls.already", when=moment(time_of(row.rev)))
    ctx.add(RolledPost(id=key, owner=player))
    written = written_rolls(post.text)
    if not written:
        raise refuse("post-rolls.none")
    return play(ctx, voice, written)


def _author_s_voice(ctx: Context, post: Post) -> Voice:
    if post.by_bot:
        raise refuse("post-rolls.bot")
    if post.author != ctx.user and not (ctx.is_gm and ctx.has_member(post.author)):
        raise refuse("post-rolls.not-yours", author=mention(post.author))
    sheet = sheet_lookup.active_of(ctx, post.author)
    if sheet:
        ctx.act_as(sheet)
    elif post.author != ctx.user:
        ctx.tell(T("gm-stands-in", owner=mention(post.author)))
    return Voice(post.author_name, sheet)


def _proxied_voice(ctx: Context, shown: str) -> Voice:
    """Find the character that a webhook posted as. Anyone can post under any name, so the name gives no right."""
    bare = _TAGGED.search(shown)
    name = bare[0].strip() if bare else shown
    sheets = sheet_lookup.reachable(ctx, Sheet)
    if any(fold(sheet.name) == fold(shown) for sheet in sheets):
        name = shown
    if npc := npcs.acting(ctx, name):
        return Voice(shown, npc=npc)
    sheet = sheet_lookup.by_name(ctx, sheets, name, "post-rolls.unknown-voice")
    ctx.act_as(sheet)
    if sheet.owner != ctx.user:
        ctx.tell(T("post-rolls.unverified"))
    return Voice(shown, sheet)


def written_rolls(text: str) -> list[str]:
    """Return a post's rolls, or refuse one that is left open or has too many."""
    if unclosed := _UNCLOSED.search(_ROLL.sub("\n", _NOT_ITS_OWN.sub("\n", text))):
        raise _fault(unclosed[0].strip(), T("post-rolls.unclosed"))
    written = rolls_in(text)
    if len(written) > limits.POST_ROLLS:
        raise refuse("post-rolls.too-many", n=len(written), most=limits.POST_ROLLS)
    return written


def play(ctx: Context, voice: Voice, written: Sequence[str]) -> Reply:
    """Make a post's rolls, and count it as an awaited post. With a mistake in any roll, none is made."""
    sheet, rolls = voice.sheet, [_with_visibility(ctx, what) for what in written]
    if sheet:
        for what, visibility in rolls:
            _require_possible(ctx, sheet, what, visibility)
    replies: list[Reply] = []
    for what, visibility in rolls:
        try:
            reply = _roll(ctx, voice, what, visibility)
        except Refusal as refusal:
            if sheet is None or not replies:
                raise _fault(what, refusal.text) from None
            # An earlier result may be what rules this one out. Refusing the post would let that be rolled again.
            reply = Reply([sheet.card(T("post-rolls.skipped", typed=what[:100]), refusal.text)])
            reply.private = visibility != "public"
        if reply.form or (reply.private and visibility == "public" and not voice.npc):
            raise _fault(what, T("post-rolls.not-here"))
        reply.controls = [control for control in reply.controls if control.route.action != AGAIN]
        replies.append(reply)
    for outdated in [each for each in replies if each.mode is Mode.SUPERSEDE][:-1]:  # only the last tracker is shown
        outdated.cards, outdated.controls = [card for card in outdated.cards if card.tone is not Tone.LIVE], []
    reply = _together(replies) if replies else Reply()
    answered = post_requests.note_post(ctx, sheet) if sheet else None
    reply.record = reply.record or answered
    return reply


def _with_visibility(ctx: Context, written: str) -> tuple[str, Visibility]:
    """Return a roll without its spoiler marks or another tool's command, such as `/r` or `/gmr`, and who sees it."""
    what, visibility = without_spoilers(ctx, written, "public")
    command = _COMMAND.match(what)
    named = exactly(command[1], _COMMANDS) if command else None
    if command is None or named is None:
        return what, visibility
    return what[command.end() :], visibility if named.value == "public" else named.value


def _roll(ctx: Context, voice: Voice, what: str, visibility: Visibility) -> Reply:
    sheet = voice.sheet
    if table := macros.table_in(ctx, sheet, what):
        return table_rolls.roll(ctx, table, visibility)
    if voice.npc:
        return show_npc_roll(ctx, voice.npc, roll_as_npc(ctx, voice.npc, what), visibility)
    if sheet and (aim := read_attack(ctx, sheet, what)) and visibility == "public":
        return make_attack(ctx, sheet, aim)
    try:
        reply = roll_as(ctx, sheet, what, {}, visibility)
    except NeedsSheet:
        if voice.made_up:
            raise refuse("post-rolls.no-figures", name=voice.name) from None
        raise
    if sheet is None:
        reply.cards[0].author = voice.name
    elif reply.cards and reply.cards[0].tone in MARKS and (name := other_name(ctx, sheet, what)):  # a check's result
        reply.cards[0].title = T("post-rolls.as-typed", result=reply.cards[0].title, typed=name)
    return reply


def _fault(what: str, fault: Text) -> Refusal:
    return refuse("post-rolls.fault", typed=what[:100], fault=fault)


def _require_possible(ctx: Context, sheet: Sheet, what: str, visibility: Visibility) -> None:
    """Refuse, before any die is rolled, a roll that the character could not make."""
    try:
        require_short(T("roll-text"), what, limits.WHAT)
        if macros.table_in(ctx, sheet, what):
            return
        if aim := read_attack(ctx, sheet, what):
            if visibility == "public":
                return
            if aim.attack not in ctx.all(Combat)[0].ALSO_CHECKS:
                raise refuse("post-attack.secret")
        call = understand(ctx, sheet, what)
        require_meant_in_public(ctx, sheet, what, call)
        if isinstance(call, str):
            read_formula(ctx, sheet, call)
        else:
            prepare(ctx, sheet, call)
    except Refusal as refusal:
        raise _fault(what, refusal.text) from None


def _together(replies: Sequence[Reply]) -> Reply:
    """Gather results in one message, but start another after a result with buttons or of another privacy."""
    record = _record([reply.record or reply.cards[0] for reply in replies if reply.cards and not reply.private])
    first, *rest = replies
    last = first
    for reply in rest:
        if last.controls or last.then or last.private != reply.private:
            first.then.append(reply)
            last = reply
        else:
            last.cards += reply.cards
            last.controls, last.then = reply.controls, reply.then
            last.notify += reply.notify
    first.record = record
    return first


def _record(cards: Sequence[Card]) -> Card | None:
    """Fold several results into the one card that the history keeps for an action."""
    if len(cards) < 2:
        return next(iter(cards), None)
    lines: list[Text] = [join([bold(card.title), *card.lines], " · ") for card in cards]
    return Card(T("post-rolls", n=len(cards)), lines, author=cards[0].author)
