"""`/library show`, which answers in private."""

from bot.core.content import Entry
from bot.core.play import Illustrated, Who, handler, table_game
from bot.core.state import Context, RevealedCopy, Shelf, ShelfSlot, Table, face_key
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Control,
    Markup,
    Reply,
    Route,
    Style,
    T,
    Text,
    channel,
    italic,
    join,
    mention,
    spaced,
)
from bot.features.library import npc_health, revealing, shelves
from bot.features.library.entry_form import form_of


def who_sees(entry: Entry, shelf: Shelf | None, copies: list[RevealedCopy]) -> list[Text]:
    if not copies:
        return [T("library-seen.nobody")] if shelf else []
    faces = [each for each in copies if each.entry and each.entry.key == face_key(entry.reference)]
    readers: list[Text] = []
    for copy in copies:
        reader = mention(copy.shelf.owner) if copy.shelf.owner else T("library-seen.table")
        readers.append(T("npc-face.seen", reader=reader) if copy in faces else reader)
    lines: list[Text] = [T("library-seen", readers=join(readers))]
    if any(each.entry != entry for each in copies if each not in faces):
        lines.append(T("library-seen.older"))
    return lines


def _who_else_reads(slot: ShelfSlot) -> Text:
    """Tell the GM which tables' co-GMs and exports get an entry of their own library."""
    if not slot.prepared_for:
        return T("library-prepared.for-none")
    return T("library-prepared", tables=join(map(channel, slot.prepared_for)))


def narrator_view(ctx: Context, entry: Entry, shelf: Shelf | None) -> Reply:
    """Show an entry, where it is kept, who has seen it, and what can be done with it."""
    copies = ctx.library.copies(entry)
    status = [shelves.whereabouts(ctx, shelf)]
    slot = ctx.library.slots(shelf, type(entry))[entry.key] if shelf else None
    if slot and slot.scene:
        status.append(T("clue-scene", scene=slot.scene))
    if slot and shelf == Shelf.of_gm(ctx.user):
        status.append(_who_else_reads(slot))
    if ctx.table.gm:
        status += who_sees(entry, shelf, copies)
    for need in ctx.library.unmet(entry.needs()):
        status.append(spaced(Markup("⚠️"), T("library-missing", kind=need.kind.kind_label(), key=need.key)))
    controls: list[Control] = [
        Button(T("library-button.reveal"), Route("library.reveal", argument=entry.reference), Style.MAIN),
        Button(T("library-button.edit"), Route("library.edit", argument=entry.reference)),
    ]
    if copies:
        controls.append(Button(T("library-button.hide"), Route("library.hide", argument=entry.reference)))
    if isinstance(entry, Illustrated) and entry.picture:
        controls.append(Button(T("picture-remove"), Route("library.no-picture", argument=entry.reference)))
    if _is_foe(ctx, entry):
        if ctx.table.gm:
            controls.append(Button(T("npc-face"), Route("library.face", argument=entry.reference)))
        controls.append(Button(T("library-button.fight"), Route("library.fight", argument=entry.reference)))
        lines, buttons = npc_health.status(ctx, entry)
        status += lines
        controls += buttons
    controls += entry.buttons()
    controls += form_of(ctx, entry).menu(T("library-form.figures"), Route("library.figures", argument=entry.reference))
    card = ctx.library.with_names(entry).card_among(ctx.catalogue)
    return Reply([card, Card(lines=status)], controls, private=True)


def _is_foe(ctx: Context, entry: Entry) -> bool:
    return ctx.table.system is not None and isinstance(entry, table_game(ctx).foes.kind)


def _view(ctx: Context, entry: Entry) -> Reply:
    if ctx.narrates:
        return narrator_view(ctx, entry, ctx.library.shelf_of(entry))
    if ctx.library.is_shipped(entry) and _is_foe(ctx, entry) and table_game(ctx).foes.hides_figures(ctx):
        card = entry.outline()
        card.lines.append(italic(T("library-figures-hidden")))
        return Reply([card], private=True)
    return revealing.player_view(ctx, entry)


def show(ctx: Context, entry: str) -> Reply:
    return _view(ctx, ctx.library.named(entry))


@handler("library.show", Table, Who.ANYONE, lasting=True)
def show_chosen(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _view(ctx, ctx.library.clicked(answer.value))
