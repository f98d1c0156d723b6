"""`/library import`: a file or a paste is read, shown, and kept only once its writer agrees."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial
from importlib import resources
from importlib.resources.abc import Traversable
from itertools import count

from bot import i18n
from bot.core import limits
from bot.core.content import ENTRY_KINDS, Batch, Entry, Fault, key_for, shipped
from bot.core.play import GAMES, Who, handler, table_game
from bot.core.state import Caller, Change, Context, Document, Policy, ShelfSlot, StoredEntry, Table, load, seat_key
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Control,
    Field,
    Form,
    Menu,
    MenuItem,
    Mode,
    Pick,
    Reply,
    Route,
    Style,
    T,
    Text,
    TextBox,
    Tone,
    bold,
    join,
    notice,
    refuse,
    spellings,
)
from bot.engine.engine import Engine
from bot.engine.handlers import database_handler, prepared
from bot.engine.messages import Message
from bot.features.library import exporting, files, shelves
from bot.features.library.entry_form import form_of
from bot.store import documents
from bot.store.database import Connection

STARTER = "starter.toml"
NAMED = 12  # entries, in each list of a preview


class PendingImport(Document):
    """Holds previewed entries until their writer confirms them. That writer's next preview at the table replaces it."""

    KIND = "library.import"
    LOAD_ON_CLICK = True
    POLICY = Policy.OFF_RECORD
    OWN_WORDS = True

    entries: list[StoredEntry]
    game: str | None
    scope: str | None


def _pending_key(ctx: Context) -> str:
    return f"i{seat_key(ctx.table_id, ctx.user)}"


def _usual_kind(ctx: Context, kind: str | None) -> str | None:
    if kind:
        return shelves.kind_named(ctx, kind).KIND
    game = GAMES.get(ctx.table.system or "")
    return game.foes.kind.KIND if game else None


async def import_file(
    engine: Engine,
    caller: Caller,
    filename: str,
    download: Callable[[], Awaitable[bytes]],
    kind: str | None,
    scope: shelves.Scope | None,
) -> list[Message]:
    """Fetch, read and preview a file. It is read before the lock is taken, and only for someone who may import."""

    async def check(ctx: Context, _: Connection) -> tuple[str | None, str | None]:
        ctx.require_narrator()
        shelves.shelf_for(ctx, scope)
        return ctx.table.system, _usual_kind(ctx, kind)

    game, block_kind = await engine.read(caller, check)
    reading = await engine.calculate(caller, files.read_upload, await download(), filename, game, block_kind)
    return await engine.act(caller, lambda ctx, _: _take_file(ctx, reading, scope))


def _take_file(ctx: Context, reading: files.Reading, scope: str | None) -> Reply:
    """Preview a file's entries. Its pictures are kept at once, since those that end up unused are deleted anyway."""
    ctx.require_narrator()
    for picture in reading.pictures:
        ctx.documents.put(picture)
    if reading.pictures and not (reading.filed or reading.faults):
        return notice(T("pictures-kept", n=len(reading.pictures)))
    return preview(ctx, reading, scope)


def starter_of(game: str) -> Traversable:
    return resources.files("data") / game / STARTER


def import_starter(ctx: Context, scope: shelves.Scope | None) -> Reply:
    """Preview the pack that the table's game ships for a first evening."""
    ctx.require_narrator()
    game = table_game(ctx).id
    pack = starter_of(game)
    if not pack.is_file():
        raise refuse("library-import.no-starter", game=T(f"game-{game}"))
    return prepared(files.read_upload, (pack.read_bytes(), STARTER, game, None), partial(preview, scope=scope))


def _kind_pick(ctx: Context) -> Pick:
    items = [MenuItem(name, kind.kind_label()) for name, kind in ctx.library.kinds.items()]
    return Pick("kind", T("library-paste.kind"), items)


def _blocks_box(ctx: Context) -> TextBox:
    """Make the box for a paste. Its example is a foe of the table's game or, with no game, a note."""
    message = f"example-{ctx.table.system}-block"
    hint = T("library-paste.hint", example=T(message if i18n.has(message) else "example-shared-block"))
    return TextBox("blocks", T("library-paste.blocks"), hint, most=limits.BOX, long=True)


def ask_for_paste(ctx: Context, kind: str | None, scope: shelves.Scope | None) -> Reply:
    ctx.require_narrator()
    shelves.shelf_for(ctx, scope)
    form = Form(T("library-paste"), [_kind_pick(ctx).showing(_usual_kind(ctx, kind) or ""), _blocks_box(ctx)])
    return take_paste.form(form, None, scope or "")


@handler("library.paste", Table, Who.NARRATOR, lasting=True)
def take_paste(ctx: Context, _: Table, answer: Answer) -> Reply:
    kind = ctx.library.kinds[_kind_pick(ctx).read(answer)]
    text = _blocks_box(ctx).read(answer)
    return prepared(files.read_paste, (kind, text), partial(preview, scope=answer.key or None))


def settle_keys(ctx: Context, reading: files.Reading) -> None:
    """Give keys to entries that came with none. One named like an entry in reach takes its key, and so replaces it."""
    for kind in () if reading.keyed else {each.entry_kind for each in reading.filed}:
        _settle_keys(ctx, kind, [each for each in reading.filed if each.entry_kind is kind])


def settle_references(ctx: Context, filed: Sequence[StoredEntry]) -> None:
    """Where an entry gives another's name, put the key of the entry with that name, among these or in reach."""
    catalogue = cache(ctx.catalogue)
    coming = {(each.kind, key_for(name)): each.key for each in filed for name in each.spellings}
    coming |= {(each.kind, each.key): each.key for each in filed}
    for each in filed:
        for figure in each.entry_kind.figures():
            kind, key = each.entry_kind.REFERS.get(figure.field), each.data.get(figure.field)
            if kind and key and key not in figure.choices and key not in catalogue(ENTRY_KINDS[each.game, kind]):
                named = catalogue(ENTRY_KINDS[each.game, kind]).needed(key)
                each.data[figure.field] = coming.get((kind, key), named.key if named else key)


def _settle_keys(ctx: Context, kind: type[Entry], unkeyed: Sequence[StoredEntry]) -> None:
    names = {entry.key: list(spellings(entry.name)) for entry in shipped(kind, ctx.table.system)}
    names |= {
        key: slot.names.strip("|").split("|") for key, slot in ctx.library.nearest(kind, ctx.library.shelves).items()
    }
    by_name = {name: key for key, known in names.items() for name in known}
    taken = set(names)
    reused: set[str] = set()
    for filed in unkeyed:
        key = by_name.get(filed.spellings[0])
        if key is None or key in reused:
            key = _free_key(filed.data["key"], taken)
        filed.data["key"] = key
        taken.add(key)
        reused.add(key)


def _free_key(wanted: str, taken: set[str]) -> str:
    if wanted not in taken:
        return wanted
    numbered = (f"{wanted[:34]}_{n}" for n in count(2))
    return next(each for each in numbered if each not in taken)


def _require_game(ctx: Context, game: str | None) -> None:
    if game and ctx.table.system not in (None, game):
        raise refuse("library-import.other-game", game=T(f"game-{game}"), here=T(f"game-{ctx.table.system}"))


def _listing(title: Text, filed: Sequence[StoredEntry], tell: Callable[[Entry], Text], between: str) -> list[Field]:
    if not filed:
        return []
    told = [tell(each.entry()) for each in filed[:NAMED]]
    if len(filed) > NAMED:
        told.append(T("library-import.more", n=len(filed) - NAMED))
    return [Field(title, join(told, between), inline=False)]


def _loose_ends(ctx: Context, reading: files.Reading, entries: Sequence[Entry]) -> list[Fault]:
    """Make a doubt of each reference to something that is neither among these entries nor in reach."""
    needs = [(entry, need) for entry in entries for need in entry.needs()]
    unmet = set(ctx.library.unmet((need for _, need in needs), entries))
    return [
        Fault(
            reading.lines.get((entry.reference, need), 0),
            entry.name.in_language(ctx.caller.language),
            "",
            T("library-missing", kind=need.kind.kind_label(), key=need.key),
        )
        for entry, need in needs
        if need in unmet
    ]


def _warnings(ctx: Context, reading: files.Reading, entries: Sequence[Entry]) -> list[Text]:
    loose = _loose_ends(ctx, reading, entries)
    told = shelves.listed([*reading.doubts, *loose], reading.doubt_count + len(loose), "⚠️")
    if reading.faults:
        told += [T("library-import.left-out"), *shelves.listed(reading.faults, reading.fault_count, "•")]
    return told


def _would_change(ctx: Context, old: StoredEntry, new: StoredEntry) -> bool:
    return old.data != new.data or new.scene not in (None, old.scene) or not ShelfSlot.of(old).serves(ctx.table_id)


def preview(ctx: Context, reading: files.Reading, scope: str | None, edited: int = 0) -> Reply:
    """Show what an import would add and replace, with its doubts, and hold it until its writer confirms.

    `edited` is the place of the entry whose figures are offered for correction.
    """
    ctx.require_narrator()
    filed, game = reading.filed, reading.game
    if not filed:
        shelves.require_faultless(reading.faults, reading.fault_count)
        raise refuse("library-import.empty")
    _require_game(ctx, game)
    settle_keys(ctx, reading)
    settle_references(ctx, filed)
    coming = [each.entry() for each in filed]
    shelf = shelves.shelf_for(ctx, scope)
    placed = [each.on(shelf, ctx.user) for each in filed]
    stored = {each.id: old for each in placed if (old := ctx.library.stored(shelf, each))}
    new = [each for each in placed if each.id not in stored]
    replaced = [each for each in placed if each.id in stored and _would_change(ctx, stored[each.id], each)]
    if not new and not replaced:
        return notice(T("library-import.same", n=len(placed)), *_warnings(ctx, reading, coming))
    ctx.library.require_room(shelf, placed)

    def summary(entry: Entry) -> Text:
        return join([bold(entry.name), ctx.library.with_names(entry, coming).summary()], ": ")

    card = Card(T("library-import"), [shelves.whereabouts(ctx, shelf)], tone=Tone.LIVE)
    card.fields += _listing(T("library-import.adds", n=len(new)), new, summary, "\n")
    card.fields += _listing(T("library-import.replaces", n=len(replaced)), replaced, summary, "\n")
    covering = [each for each in new if each.data["key"] in shipped(each.entry_kind, game)]
    card.fields += _listing(T("library-import.covers", n=len(covering)), covering, lambda entry: entry.name, ", ")
    card.lines += _warnings(ctx, reading, coming)
    confirm = Button(T("library-import.confirm"), Route("library.import", argument=ctx.caller.action), Style.MAIN)
    mend = Button(T("library-import.mend"), Route("library.mend", argument=ctx.caller.action))
    held = [*new, *replaced]
    controls = [confirm, mend, hold(ctx, held, game, scope)]
    if not reading.keyed:  # entries that name one another by key are corrected in their file
        controls += _menus_to_edit(ctx, held, held.index(placed[edited]) if placed[edited] in held else 0)
    return Reply([card], controls, private=True)


def _menus_to_edit(ctx: Context, held: Sequence[StoredEntry], edited: int) -> list[Menu]:
    """Make a menu of the held entries, and another of the figures of the one at that place."""
    items = [MenuItem(str(place), each.entry().name) for place, each in enumerate(held[: limits.MENU])]
    entry, route = held[edited].entry(), choose_figures.route(None, f"{ctx.caller.action}:{edited}")
    figures = form_of(ctx, entry).menu(T("library-form.figures-of", name=entry.name), route)
    return [choose_pending.menu(T("block-edit"), None, items, ctx.caller.action), *figures]


def hold(ctx: Context, entries: list[StoredEntry], game: str | None, scope: str | None) -> Control:
    """Keep entries until their writer confirms them, and return the button that drops them instead."""
    ctx.add(PendingImport(id=_pending_key(ctx), owner=ctx.user, entries=entries, game=game, scope=scope))
    return Button(T("cancel"), Route("library.cancel", argument=ctx.caller.action))


async def pending_import(ctx: Context, connection: Connection, action: str, *, take: bool = False) -> PendingImport:
    """Return a held import. `take` deletes it outside the action's documents, so that `/undo` cannot bring it back."""
    rows = await documents.by_id(connection, ctx.caller.server_id, [_pending_key(ctx)])
    if not rows or rows[0].rev != action:
        raise refuse("click-stale")
    if take:
        await documents.write(connection, ctx.caller.server_id, [Change(rows[0].id, rows[0], None)])
    pending = load(rows[0])
    assert isinstance(pending, PendingImport)
    return pending


@database_handler("library.import.choose", Table, Who.NARRATOR, looks=True)
async def choose_pending(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Open the form of an entry that is not saved yet."""
    entry = (await pending_import(ctx, connection, answer.key)).entries[int(answer.value)].entry()
    return edit_pending.form(form_of(ctx, entry).form(), None, f"{answer.key}:{answer.value}")


@database_handler("library.import.figures", Table, Who.NARRATOR, looks=True)
async def choose_figures(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Open a form for the chosen figures of an entry that is not saved yet."""
    action, _colon, place = answer.key.partition(":")
    entry = (await pending_import(ctx, connection, action)).entries[int(place)].entry()
    return edit_pending.form(form_of(ctx, entry).form(answer.values), None, answer.key)


@database_handler("library.import.edit", Table, Who.NARRATOR)
async def edit_pending(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Preview a held import again, with one entry as its form now has it."""
    action, place = answer.key.split(":")
    pending = await pending_import(ctx, connection, action)
    filed, old = list(pending.entries), pending.entries[int(place)]

    def show(ctx: Context, edited: Batch) -> Reply:
        shelves.require_faultless([*edited.faults, *edited.doubts], lines=False)
        renamed = [each.model_copy(update={"key": key_for(each.name.in_language("es"))}) for each in edited.entries]
        filed[int(place) : int(place) + 1] = [StoredEntry.of(each, old.scene) for each in renamed]
        return preview(ctx, files.Reading(pending.game, tuple(filed)), pending.scope, int(place) if renamed else 0)

    return form_of(ctx, old.entry()).submit(ctx, answer, show, old.entry())


@database_handler("library.mend", Table, Who.NARRATOR, looks=True, exports=True)
async def download_pending(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    """Hand over a held import as a pack, to mend and upload again."""
    pending = await pending_import(ctx, connection, answer.key)
    return exporting.as_packs(pending.game, [each.model_dump_json() for each in pending.entries])


@database_handler("library.cancel", Table, Who.ANYONE)
async def cancel(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    await pending_import(ctx, connection, answer.key, take=True)
    return notice(T("cancelled"), mode=Mode.REPLACE)


@database_handler("library.import", Table, Who.NARRATOR)
async def confirm(ctx: Context, connection: Connection, _: Table, answer: Answer) -> Reply:
    pending = await pending_import(ctx, connection, answer.key, take=True)
    _require_game(ctx, pending.game)
    ctx.open_table(pending.game)
    shelf = shelves.shelf_for(ctx, pending.scope)
    ctx.library.put(shelf, pending.entries)
    lines = [shelves.whereabouts(ctx, shelf), T("library-import.undo")]
    return Reply([Card(T("library-import.done", n=len(pending.entries)), lines)], private=True, mode=Mode.REPLACE)
