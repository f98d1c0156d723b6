"""`/library list`: the entries in reach by scene, with who has seen each, and a search of their text."""

import asyncio
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, islice
from typing import NamedTuple

from bot.core import limits
from bot.core.content import Entry, shipped
from bot.core.play import Who, handler, numbered_notes
from bot.core.state import Context, Shelf, ShelfSlot, Table, face_key, key_digest
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Codec,
    Control,
    Filled,
    Markup,
    Menu,
    MenuItem,
    Mode,
    Named,
    Reply,
    Route,
    Suggestion,
    T,
    Text,
    among,
    bold,
    join,
    match,
    require_short,
)
from bot.features.library import shelves
from bot.features.library.showing import who_sees
from bot.features.sheets.notes import Notebook, open_notebook
from bot.words import fold, stems

PAGE = 25  # entries, which are then one menu


class Page(NamedTuple):
    """One page of `/library list`, as its button carries it."""

    number: int = 0
    kind: str = ""
    scene: str = ""  # a digest of its name
    revealed: bool | None = None
    search: str = ""


PAGES = Codec(Page)


def _slots(ctx: Context, kinds: Iterable[type[Entry]], *, with_faces: bool = True) -> list[ShelfSlot]:
    """Return the entries in reach. Unless `with_faces`, leave out the public face of an NPC that is among them."""
    slots = [(kind, *each) for kind in kinds for each in ctx.library.nearest(kind, ctx.library.shelves).items()]
    faces = set() if with_faces else {face_key(f"{kind.KIND}.{key}") for kind, key, _ in slots}
    return [slot for _, key, slot in slots if key not in faces]


def _groups(slot: ShelfSlot) -> list[str]:
    """Return the groups that an entry is in: `El faro`, and then `El faro / El puerto`."""
    parts = filter(None, map(str.strip, (slot.scene or "").split("/")))
    return list(accumulate(parts, "{} / {}".format))


def _digest(group: str) -> str:
    return key_digest(fold(group))[:10]


def _scenes(ctx: Context) -> list[str]:
    groups = {fold(group): group for slot in _slots(ctx, ctx.library.kinds.values()) for group in _groups(slot)}
    return sorted(groups.values(), key=fold)


def suggest_scenes(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return among(typed, _scenes(ctx))


async def show_list(
    ctx: Context, kind: str | None, scene: str | None, search: str | None, revealed: bool | None
) -> Reply:
    if revealed is not None:
        ctx.require_narrator()
    search = " ".join((search or "").split())
    require_short(T("opt-library-list-search"), search, limits.SEARCH)
    if scene:
        scene = _digest(match(scene, [Named(each, each) for each in _scenes(ctx)], "clue-scene.unknown"))
    # The first search reads every entry, so other servers get a turn after each. The slots keep what was read.
    for slot in _slots(ctx, ctx.library.kinds.values()) if search or revealed is not None else ():
        _ = slot.words if search else slot.entry
        await asyncio.sleep(0)
    return _page(ctx, Page(0, shelves.kind_named(ctx, kind).KIND if kind else "", scene or "", revealed, search))


@handler("library.list", Table, Who.ANYONE, lasting=True)
def turn_page(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _page(ctx, PAGES.read(answer.key)).in_mode(Mode.REPLACE)


def _holds(folded: str, search: str) -> bool:
    """Say whether a text holds every word searched for, whatever its number and gender."""
    words = [word.strip('"«»“”.,;:¿?¡!') for word in fold(search).split()]
    return all(word in folded or stems(word) in folded for word in words)


def _found(ctx: Context, slots: Iterable[ShelfSlot], page: Page) -> Iterator[tuple[str, Entry]]:
    """Yield each entry that fits, with its scene. Those with no scene come last."""
    for slot in sorted(slots, key=lambda slot: (not slot.scene, list(map(fold, _groups(slot))), slot.names)):
        groups = _groups(slot)
        if page.scene and page.scene not in map(_digest, groups):
            continue
        if page.search and not _holds(slot.words, page.search):
            continue
        if slot.entry and (page.revealed is None or page.revealed == bool(ctx.library.copies(slot.entry))):
            yield groups[-1] if groups else "", slot.entry


def _line(ctx: Context, entry: Entry) -> Text:
    shelf = ctx.library.shelf_of(entry)
    status: list[Text] = []
    if ctx.is_gm:
        status = who_sees(entry, None, ctx.library.copies(entry))[:1] or [Markup("🔒")]
    elif shelf == Shelf.shown(ctx.table_id, ctx.user):
        status = [T("clue-yours")]
    return join([bold(entry.name), entry.kind_label(), *status], " · ")


def _page(ctx: Context, page: Page) -> Reply:
    kinds = [kind for name, kind in ctx.library.kinds.items() if page.kind in ("", name)]
    if not ctx.narrates:
        page = page._replace(revealed=None)  # it would tell them what others were shown
    slots = _slots(ctx, kinds, with_faces=bool(page.search))
    found = list(islice(_found(ctx, slots, page), page.number * PAGE, (page.number + 1) * PAGE + 1))
    card = Card(T("library-list"))
    for _, group in groupby(found[:PAGE], lambda each: fold(each[0])):
        scenes, entries = zip(*group, strict=True)
        if scenes[0] or card.lines:
            card.lines.append(T("clue-scene", scene=scenes[0] or T("clue-scene.none")))
        card.lines += [_line(ctx, entry) for entry in entries]
    if page.scene or page.search or page.revealed is not None:
        card.lines = card.lines or [T("clue-none-found")]
    else:
        card.lines = card.lines or [T("library-list.empty" if ctx.narrates else "library-list.nothing-shown")]
        if included := sum(len(shipped(kind, ctx.table.system).entries) for kind in kinds):
            card.lines.append(T("library-list.shipped", n=included))
    items = [MenuItem(each.reference, each.name, each.kind_label()) for _, each in found[:PAGE]]
    controls: list[Control] = [Menu(T("library-list.open"), Route("library.show"), items)]
    if page.number:
        controls.append(_turn(T("library-list.previous"), page, -1))
    if len(found) > PAGE:
        controls.append(_turn(T("library-list.next"), page, 1))
    if ctx.is_member:
        controls.append(open_notebook.button(T("notebook"), None))
    return Reply([card, *_in_notebook(ctx, page)], controls, private=True)


def _in_notebook(ctx: Context, page: Page) -> list[Card]:
    """Show the lines of the group's notebook that a search finds, on its first page."""
    if page.number or not (page.search and ctx.is_member):
        return []
    notes = [note for notebook in ctx.all(Notebook) for note in notebook.notes]
    lines = [line for note, line in zip(notes, numbered_notes(notes), strict=True) if _holds(fold(note), page.search)]
    return [Card(T("notebook"), lines)] if lines else []


def _turn(label: Text, page: Page, by: int) -> Button:
    return Button(label, Route("library.list", argument=PAGES.write(page._replace(number=page.number + by))))
