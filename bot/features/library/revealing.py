"""`/library reveal`, with which a GM shows an entry and a player shares a clue, and `/library hide`."""

from typing import NamedTuple

from bot.core.content import Entry
from bot.core.play import Illustrated, NoteEntry, Who, handler, npcs, table_game
from bot.core.state import Context, Shelf, Table, face_key, key_digest
from bot.core.ui import (
    Answer,
    Card,
    Codec,
    Form,
    Named,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    Words,
    exactly,
    join,
    mention,
    notice,
    plain,
    ranked,
    refuse,
    shorten,
)

OFFERED = 5  # entries, for a part of a name
FACE = TextBox("text", T("npc-face.description"), T("npc-face.description-hint"), required=False, most=4000, long=True)


class Showing(NamedTuple):
    """An entry and whom it is to be revealed to, as a button carries them."""

    reference: str
    to: int = 0  # one player; with 0, the table


SHOWING = Codec(Showing, "/")


def reveal(ctx: Context, entry: str, to: int | None, figures: bool = True) -> Reply:
    if not ctx.narrates:
        return _share_named(ctx, entry, to)
    found = ctx.library.named(entry)
    if not figures:
        return introduce.run(ctx, ctx.table, Answer(SHOWING.write(Showing(found.reference, to or 0))))
    if _is_whole_name(entry, found):
        return _reveal(ctx, found, to)
    return _ask_which(ctx, entry, found, to)


def _is_whole_name(typed: str, entry: Entry) -> bool:
    return typed.strip() == entry.reference or exactly(typed, [Named(entry, entry.label)]) is not None


def _may_share(ctx: Context, entry: Entry) -> bool:
    """Say whether it is a note that was revealed to the caller. Other kinds change what the table can buy or learn."""
    return isinstance(entry, NoteEntry) and ctx.library.shelf_of(entry) == Shelf.shown(ctx.table_id, ctx.user)


def player_view(ctx: Context, entry: Entry, to: int | None = None) -> Reply:
    """Show a player an entry in private, with a button to share it if they may."""
    reply = Reply([ctx.library.card_for(entry, ctx.user)], private=True)
    if _may_share(ctx, entry):
        label = T("clue-share.with" if to else "clue-share")
        reply.controls.append(share.button(label, None, SHOWING.write(Showing(entry.reference, to or 0))))
    return reply


def _share_named(ctx: Context, typed: str, to: int | None) -> Reply:
    """Share a clue, or show it first if only a part of its name was typed."""
    if not ctx.is_member or not ctx.library.shown_only_to(ctx.user):
        ctx.require_narrator()
    entry = ctx.library.named(typed)
    if _may_share(ctx, entry) and not _is_whole_name(typed, entry):
        return player_view(ctx, entry, to)
    return _share(ctx, entry, to)


@handler("library.share", Table, Who.ANYONE, lasting=True)
def share(ctx: Context, _: Table, answer: Answer) -> Reply:
    reference, to = SHOWING.read(answer.key)
    return _share(ctx, ctx.library.clicked(reference), to or None)


def _share(ctx: Context, entry: Entry, to: int | None) -> Reply:
    if not _may_share(ctx, entry):
        raise refuse("clue-share.only-clues")
    ctx.library.share(entry, to)
    return _announce(ctx, entry, to, T("clue-share.by", user=mention(ctx.user)))


def _ask_which(ctx: Context, typed: str, likeliest: Entry, to: int | None) -> Reply:
    """Ask which entry a part of a name means, since what has been read cannot be taken back."""
    options = ranked(typed, ctx.library.options(typed))
    entries = {each.reference: each for each in (likeliest, *(option.value for option in options))}
    buttons = []
    for each in list(entries.values())[:OFFERED]:
        label = join([each.name, each.kind_label()], " · ")
        buttons.append(reveal_clicked.button(label, None, SHOWING.write(Showing(each.reference, to or 0))))
    question = T("library-which.for-one", user=mention(to)) if to else T("library-which")
    return notice(question, controls=buttons)


@handler("library.reveal", Table, Who.NARRATOR, lasting=True)
def reveal_clicked(ctx: Context, _: Table, answer: Answer) -> Reply:
    reference, to = SHOWING.read(answer.key)
    return _reveal(ctx, ctx.library.clicked(reference), to or None)


@handler("library.face", Table, Who.NARRATOR, lasting=True)
def introduce(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Reveal an NPC's name, picture and description. A form comes first, since its text may hold secrets."""
    reference, to = SHOWING.read(answer.key)
    npc = ctx.library.clicked(reference)
    if not (ctx.table.system and isinstance(npc, table_game(ctx).foes.kind)):
        raise refuse("npc-face.no-npc", name=npc.name)
    if answer.fields is None:
        latest = ctx.library.shown(NoteEntry, to or None).get(face_key(npc.reference)) or npc
        text = shorten(plain(latest.text, ctx.table.language), FACE.most)
        return introduce.form(Form(npc.name, [FACE.showing(text)]), argument=answer.key)
    text, picture = FACE.read(answer), npc.picture if isinstance(npc, Illustrated) else ""
    if not to:
        npcs.introduce(ctx, npc)
    face = NoteEntry(key=face_key(npc.reference), name=npc.name, text=Words(text, text), picture=picture)
    return _reveal(ctx, face, to or None)


def _reveal(ctx: Context, entry: Entry, to: int | None) -> Reply:
    ctx.open_table()
    ctx.library.reveal(entry, to)
    return _announce(ctx, entry, to)


def _announce(ctx: Context, entry: Entry, to: int | None, credit: Text = "") -> Reply:
    """Post what was revealed at the table, or a button to read it if it is for one player."""
    if to is not None and not ctx.has_member(to):
        raise refuse("library-not-a-member", user=mention(to))
    if to is None:
        reply = Reply([ctx.library.card_for(entry, None)])
    else:
        # The table sees this message, so it names nothing. Its button works for that player alone.
        card = Card(T("library-for-one"), [T("library-for-one.about", user=mention(to))])
        button = read.button(T("library-for-one.read"), None, _token(to, type(entry), entry.key), Style.MAIN)
        reply = Reply([card], [button], notify=[to])
    if credit:
        reply.cards.append(Card(lines=[credit]))
    if not ctx.in_private or to is not None:
        return reply
    reply.channel = ctx.table_id
    return Reply([Card(lines=[T("library-revealed-outside", name=entry.name)])], then=[reply])


def _token(reader: int, kind: type[Entry], key: str) -> str:
    return key_digest(f"{reader} {kind.KIND} {key}")


@handler("library.read", Table, Who.ANYONE, lasting=True)
def read(ctx: Context, _: Table, answer: Answer) -> Reply:
    shelf = Shelf.shown(ctx.table_id, ctx.user)
    for kind in ctx.library.kinds.values() if ctx.is_member else ():
        for key, slot in ctx.library.slots(shelf, kind).items():
            if answer.key == _token(ctx.user, kind, key) and slot.entry:
                return player_view(ctx, slot.entry)
    raise refuse("library-for-one.not-yours")


def hide(ctx: Context, entry: str) -> Reply:
    ctx.require_narrator()
    return _hide(ctx, ctx.library.named(entry))


@handler("library.hide", Table, Who.NARRATOR, lasting=True)
def hide_clicked(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _hide(ctx, ctx.library.clicked(answer.key))


def _hide(ctx: Context, entry: Entry) -> Reply:
    if not ctx.library.copies(entry):
        raise refuse("library-not-shown", name=entry.name)
    ctx.library.hide(entry)
    return notice(T("library-hidden", name=entry.name))
