"""A listed move that is named with `/dw move`, or that a written one is named after."""

from typing import NamedTuple

from bot.core.play import Who, handler, token
from bot.core.state import Context
from bot.core.ui import Answer, Codec, Control, Mode, Reply, Style, T, Text, notice, refuse
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.advances.picking import announce, ask_what_is_due, spend_on
from bot.systems.dungeon_world.play.custom_moves import editor
from bot.systems.dungeon_world.play.custom_moves.places import Slot
from bot.systems.dungeon_world.rules import advances, traits
from bot.systems.dungeon_world.views import listed_moves

MOST_SWAPS = 10  # offered at a time


class Swap(NamedTuple):
    written: str  # the token of its name
    move: str


SWAP = Codec(Swap)


def _learnt(ctx: Context, sheet: Character, move: MoveEntry) -> Reply:
    reply = Reply([ctx.told_card(T("dw-write.learnt", move=move.label), sheet)])
    ask_what_is_due(ctx, sheet)
    return reply


def reach(ctx: Context, sheet: Character, moves: list[MoveEntry]) -> Reply:
    """It is taken if it is due, or is a starting move of another class. Otherwise it is shown."""
    if len(moves) > 1:
        buttons = [named.button(listed_moves.with_class(move), sheet, move.key) for move in moves]
        return notice(T("dw-advance.which-class"), controls=buttons)
    (move,) = moves
    card = sheet.card(listed_moves.heading(move), *listed_moves.in_full(move))
    if not advances.learnable(sheet, move):
        return Reply([card])
    if spend_on(ctx, sheet, move):
        return _learnt(ctx, sheet, move)
    if move.group == "class":
        announce(ctx, sheet, advances.be_given(sheet, move))
        return _learnt(ctx, sheet, move)
    card.lines.append(T("dw-advance.not-due", name=sheet.name))
    by_hand = editor.form_button(T("dw-advance.by-hand"), Slot(f"m{sheet.id}"))
    return Reply([card], [grant.button(T("dw-advance.grant"), sheet, move.key), by_hand])


def _clicked(answer: Answer) -> MoveEntry:
    move = MOVES.get(answer.key)
    if move is None:
        raise refuse("click-gone")
    return move


@handler("dw.named", Character, Who.ACTOR, lasting=True)
def named(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    return reach(ctx, sheet, [_clicked(answer)])


@handler("dw.grant", Character, Who.ACTOR, lasting=True)
def grant(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    ctx.require_narrator()
    move = _clicked(answer)
    if not advances.learnable(sheet, move):
        raise refuse("click-stale")
    announce(ctx, sheet, advances.be_given(sheet, move))
    reply = _learnt(ctx, sheet, move)
    reply.mode = Mode.SUPERSEDE
    return reply


def swap_buttons(sheet: Character, only: CustomMove | None = None) -> list[Control]:
    buttons: list[Control] = []
    for written, move in advances.swappable(sheet):
        if only is None or written is only:
            label = T("dw-swap", move=listed_moves.with_class(move))
            buttons.append(swap.button(label, sheet, SWAP.write(Swap(token(written.name), move.key)), Style.GOOD))
    return buttons[:MOST_SWAPS]


@handler("dw.swaps", Character, Who.OWNER, lasting=True)
def show_swaps(ctx: Context, sheet: Character, _: Answer) -> Reply:
    lines: list[Text] = [listed_moves.line(move) for _, move in advances.swappable(sheet)[:MOST_SWAPS]]
    if not lines:
        raise refuse("click-gone")
    return Reply([sheet.card(T("dw-swap.title"), T("dw-swap.about"), *lines)], swap_buttons(sheet))


@handler("dw.swap", Character, Who.ACTOR, lasting=True)
def swap(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    clicked = SWAP.read(answer.key)
    for written, move in advances.swappable(sheet):
        if Swap(token(written.name), move.key) == clicked:
            announce(ctx, sheet, advances.swap(sheet, written, move))
            ctx.tell(T("dw-swap.by-hand"))
            party.sweep(ctx)
            card = ctx.told_card(T("dw-swap.done", move=move.label), sheet)
            if traits.due(sheet):
                ask_what_is_due(ctx, sheet)
            return Reply([card], swap_buttons(sheet), mode=Mode.SUPERSEDE)
    raise refuse("click-gone")
