"""`/library add`, `edit` and `remove`."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.core import limits
from bot.core.content import Batch, Block, Entry, blocks_in, shipped
from bot.core.play import Illustrated, NoteEntry, RandomTable, Who, handler, npcs
from bot.core.state import Caller, Context, Picture, Shelf, StoredEntry, Table
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Codec,
    Mode,
    Reply,
    Route,
    Style,
    T,
    Tone,
    Words,
    exactly,
    notice,
    refuse,
    require_lasting,
    require_short,
)
from bot.engine import pictures
from bot.engine.engine import Engine
from bot.engine.handlers import database_handler, prepared
from bot.engine.messages import Message
from bot.features.library import files, importing, shelves
from bot.features.library.entry_form import EntryForm, form_of
from bot.features.library.showing import narrator_view
from bot.store.database import Connection
from bot.words import fold


class NewEntry(NamedTuple):
    """The kind, scope and scene of an entry whose form is open."""

    kind: str
    scope: str = ""
    scene: str | None = None


NEW_ENTRY = Codec(NewEntry)


def add(
    ctx: Context,
    kind: str,
    name: str,
    text: str | None,
    scope: shelves.Scope | None,
    scene: str | None = None,
    picture: Picture | None = None,
) -> Reply:
    """Save an entry that is typed in the options or, with no text or picture, open its form."""
    ctx.require_narrator()
    shelves.shelf_for(ctx, scope)  # its refusal comes before any form is filled in
    entry_kind = shelves.kind_named(ctx, kind)
    name, text = " ".join(name.split()), (text or "").strip()
    if picture:
        _require_illustrated(entry_kind)
    scene = _scene_typed(scene)
    save = partial(_add, scope=scope, scene=scene, picture=picture)
    if " / " in name and any(block.said for block in blocks_in(entry_kind, name)):  # a whole stat block
        return prepared(files.read_paste, (entry_kind, f"{name}\n{text}"), save)
    require_short(T("field-name"), name, limits.NAME)
    if (text and entry_kind is NoteEntry) or (picture and not text):
        batch = Batch()
        Block(name=name, prose=[text]).add_to(batch, entry_kind)
        return save(ctx, files.Reading.of(batch))
    if text and entry_kind is RandomTable:
        text = "\n".join(_rows(text))
    original = _original(ctx, entry_kind, name)
    if text and (
        original is None or len(text) > limits.BOX or any(block.said for block in blocks_in(entry_kind, text, name))
    ):
        return prepared(files.read_paste, (entry_kind, text, name), save)
    if original and text:
        original = original.model_copy(update={"text": Words(text, text)})
    form = form_of(ctx, original) if original else EntryForm(entry_kind, ctx.caller.language, name=name)
    return add_from_form.form(form.form(), None, NEW_ENTRY.write(NewEntry(entry_kind.KIND, scope or "", scene)))


def _original(ctx: Context, kind: type[Entry], name: str) -> Entry | None:
    """Find the shipped entry of that name, if a new entry of that kind starts as a copy of its shipped namesake."""
    found = exactly(name, shipped(kind, ctx.table.system).named()) if kind.INHERITED else None
    return found.value if found else None


def _scene_typed(typed: str | None) -> str | None:
    """Read the `scene` option, in which `-` means no scene."""
    if typed is None:
        return None
    scene = " ".join(typed.split())
    require_short(T("opt-library-scene"), scene, limits.SCENE)
    return scene if fold(scene) else ""


def _rows(text: str) -> list[str]:
    """Split a table that was typed on one line into its rows, at the first of these signs that it has."""
    text = re.sub(r"(?i)^([0-9]*d[0-9]+(?:[+-][0-9]+)?) *:", r"\1\0", text)
    opening, _, rows = text.rpartition("\0")
    separator = next((sign for sign in ("\n", "|", " / ", ";") if sign in rows), ",")
    return [row.strip() for row in (opening, *rows.split(separator)) if row.strip()]


@handler("library.add", Table, Who.NARRATOR, lasting=True)
def add_from_form(ctx: Context, _: Table, answer: Answer) -> Reply:
    kind, scope, scene = NEW_ENTRY.read(answer.key)
    entry_kind = shelves.kind_named(ctx, kind)
    original = _original(ctx, entry_kind, "".join(answer.field("name")))
    form = form_of(ctx, original) if original else EntryForm(entry_kind, ctx.caller.language)
    return form.submit(ctx, answer, partial(_add_batch, scope=scope, scene=scene, keyed=bool(original)), original)


def _require_sound(batch: Batch) -> None:
    shelves.require_faultless(batch.faults, lines=False)
    for entry in batch.entries:
        if isinstance(entry, NoteEntry):
            require_lasting(entry.picture)


def _add_batch(ctx: Context, batch: Batch, scope: str | None, scene: str | None, keyed: bool) -> Reply:
    _require_sound(batch)
    batch.keyed = keyed
    return _add(ctx, files.Reading.of(batch), scope, scene)


def _add(
    ctx: Context, reading: files.Reading, scope: str | None, scene: str | None, picture: Picture | None = None
) -> Reply:
    """Save one entry that was read with no doubt. Anything else is previewed first."""
    ctx.require_narrator()
    filed = reading.filed
    if not filed:
        shelves.require_faultless(reading.faults, reading.fault_count, lines=False)
    for each in filed:
        each.scene = scene
    if picture and filed:
        ctx.documents.put(picture)
        filed[0].data["picture"] = picture.reference
    if len(filed) != 1 or reading.faults or reading.doubts:
        return importing.preview(ctx, reading, scope)
    importing.settle_keys(ctx, reading)
    entry, shelf = filed[0].entry(), shelves.shelf_for(ctx, scope)
    _require_new(ctx, entry, shelf)
    if ctx.table.gm is None and not ctx.caller.is_alone:
        reply = _ask_to_share(ctx, filed[0], reading.game)
    else:
        reply = _store(ctx, entry, shelf, scene)
    if not reading.keyed and entry.key in shipped(type(entry), ctx.table.system):  # a keyed one started from the bot's
        reply.cards[-1].lines.append(T("library-replaces-whole", name=entry.name))
    return reply


def _require_new(ctx: Context, entry: Entry, shelf: Shelf) -> None:
    if entry.key in ctx.library.slots(shelf, type(entry)):
        raise refuse("library-exists", name=entry.name)


def _ask_to_share(ctx: Context, filed: StoredEntry, game: str | None) -> Reply:
    """Ask before saving an entry at a table with no GM, where every member can read it."""
    card = Card(T("library-unhidden"), [T("library-unhidden.about", name=filed.entry().name)], tone=Tone.LIVE)
    confirm = Button(T("library-unhidden.save"), Route("library.keep", argument=ctx.caller.action), Style.MAIN)
    return Reply([card], [confirm, importing.hold(ctx, [filed], game, None)], private=True)


@database_handler("library.keep", Table, Who.NARRATOR)
async def keep(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    pending = await importing.pending_import(ctx, connection, answer.key, take=True)
    entry, shelf = pending.entries[0].entry(), shelves.shelf_for(ctx, None)
    _require_new(ctx, entry, shelf)
    return _store(ctx, entry, shelf, pending.entries[0].scene).in_mode(Mode.REPLACE)


def _store(ctx: Context, entry: Entry, shelf: Shelf, scene: str | None) -> Reply:
    ctx.open_table()
    filed = StoredEntry.of(entry, scene)
    importing.settle_references(ctx, [filed])
    ctx.library.put(shelf, [filed], edits=True)
    original = shipped(type(entry), ctx.table.system).get(entry.key)
    reply = narrator_view(ctx, filed.entry().in_place_of(original), shelf)
    reply.cards[0].author = T("library-saved")
    if ctx.library.shelf_of(entry) != shelf:
        reply.cards[-1].lines.append(T("library-shelf.covered"))
    return reply


def edit(ctx: Context, entry: str, scene: str | None) -> Reply:
    """Open an entry's form or, with a `scene`, file the entry under it."""
    ctx.require_narrator()
    if scene is not None:
        return _store_edited(ctx, ctx.library.named(entry), _scene_typed(scene))
    return _open_form(ctx, ctx.library.named(entry))


@handler("library.edit", Table, Who.NARRATOR, lasting=True)
def edit_clicked(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _open_form(ctx, ctx.library.clicked(answer.key))


@handler("library.figures", Table, Who.NARRATOR, lasting=True)
def figures_chosen(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _open_form(ctx, ctx.library.clicked(answer.key), answer.values)


def _open_form(ctx: Context, entry: Entry, figures: Sequence[str] = ()) -> Reply:
    return save.form(form_of(ctx, entry).form(figures), None, entry.reference)


@handler("library.save", Table, Who.NARRATOR, lasting=True)
def save(ctx: Context, _: Table, answer: Answer) -> Reply:
    old = ctx.library.clicked(answer.key)
    return form_of(ctx, old).submit(ctx, answer, _save_batch, old)


def _save_batch(ctx: Context, batch: Batch) -> Reply:
    """Save an edit. It has no preview, so a doubt refuses it, and its form comes back to be corrected."""
    ctx.require_narrator()
    _require_sound(batch)
    shelves.require_faultless(batch.doubts, lines=False)
    if len(batch.entries) != 1:
        raise refuse("table-doubt.several")
    return _store_edited(ctx, batch.entries[0])


def _store_edited(ctx: Context, entry: Entry, scene: str | None = None) -> Reply:
    """Store an edited entry. One that the caller may not change, such as a shipped one, gets a copy on their shelf."""
    shelf = ctx.library.shelf_of(entry)
    if shelf is None or not shelves.may_write(ctx, shelf):
        shelf = shelves.shelf_for(ctx, None)
    return _store(ctx, entry, shelf, scene).in_mode(Mode.REPLACE)


async def upload(
    engine: Engine,
    caller: Caller,
    size: int,
    download: Callable[[], Awaitable[bytes]],
    action: Callable[[Context, Picture], Reply],
) -> list[Message]:
    """Fetch and scale a narrator's picture before the lock is taken, and then run an action with it."""

    async def check(ctx: Context, _: Connection) -> None:
        ctx.require_narrator()

    await engine.read(caller, check)
    pictures.require_size(size)
    picture = Picture.of(await engine.calculate(caller, pictures.scaled, await download()))
    return await engine.act(caller, lambda ctx, _: action(ctx, picture))


def _require_illustrated(kind: type[Entry]) -> None:
    if not issubclass(kind, Illustrated):
        raise refuse("picture-kind", kind=kind.kind_label())


def set_picture(ctx: Context, entry: str, picture: Picture, scene: str | None) -> Reply:
    ctx.require_narrator()
    ctx.documents.put(picture)
    return _with_picture(ctx, ctx.library.named(entry), picture.reference, _scene_typed(scene))


@handler("library.no-picture", Table, Who.NARRATOR, lasting=True)
def remove_picture(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _with_picture(ctx, ctx.library.clicked(answer.key), "")


def _with_picture(ctx: Context, entry: Entry, reference: str, scene: str | None = None) -> Reply:
    _require_illustrated(type(entry))
    return _store_edited(ctx, entry.model_copy(update={"picture": reference}), scene)


def remove(ctx: Context, entry: str) -> Reply:
    """Remove the nearest version of an entry, and take back what was revealed of it."""
    ctx.require_narrator()
    found = ctx.library.named(entry)
    shelf = ctx.library.shelf_of(found)
    if shelf is None:
        raise refuse("library-remove.shipped", name=found.name)
    if shelf.table is None and not shelves.may_write(ctx, shelf):
        raise refuse("library-remove.not-yours", name=found.name)
    ctx.library.remove(shelf, found)
    ctx.library.hide(found)
    reply = notice(T("library-remove", name=found.name))
    if found.key in ctx.catalogue(type(found)):
        reply.cards[0].lines += [T("library-remove.another"), shelves.whereabouts(ctx, ctx.library.shelf_of(found))]
    elif ctx.table.system:
        npcs.forget(ctx, found)
    return reply
