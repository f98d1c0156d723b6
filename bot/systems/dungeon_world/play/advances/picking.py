"""The question that an advance leaves open: the move, and then whatever that move has its player choose."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.play import Who, already_asked, handler
from bot.core.state import Context
from bot.core.ui import Answer, Button, Choice, MenuItem, Option, Prompt, Reply, Style, T, Text, bold, join, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import Borrowing
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import editor
from bot.systems.dungeon_world.play.custom_moves.places import Slot
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.spells import grimoire, learning
from bot.systems.dungeon_world.rules import advances, traits
from bot.systems.dungeon_world.views import listed_moves


def _menu(key: str, moves: Sequence[MoveEntry]) -> Choice:
    items = [MenuItem(move.key, move.label, move.text) for move in moves[: limits.MENU]]
    return Choice(key, T("dw-advance.menu"), items)


def _ask_traits(sheet: Character, group: str, count: int) -> Prompt:
    items = [MenuItem(key, traits.label(group, key)) for key in traits.left(sheet, group)]
    menu = Choice(f"trait-{group}", T("dw-pick", n=count), items, count, count)
    return Prompt(T(f"dw-group-{group}"), [T("dw-pick", n=count)], [menu])


def _ask_advance(sheet: Character) -> Prompt:
    moves, more = advances.offered(sheet), advances.owed(sheet) - 1
    lines: list[Text] = [listed_moves.line(move) for move in moves]
    if more > 0:
        lines.append(T("dw-advance.more", n=more))
    by_hand = Option("write", T("dw-advance.by-hand"), Style.OTHER, editor.move_form("main", None))
    return Prompt(T("dw-advance", level=advances.next_level(sheet)), lines, [_menu("advance", moves), by_hand])


class Advancing(MemberDecision):
    """What it asks is read from the sheet, so nothing is lost with the question."""

    KIND = "dungeon_world.advancing"

    other_class: str = ""  # whose moves are being looked through

    def needed(self, member: Member) -> bool:
        return advances.anything_due(member.sheet)

    def prompt(self, ctx: Context) -> Prompt:
        sheet = party.get(ctx, self.target).sheet
        if due := traits.due(sheet):
            return _ask_traits(sheet, *due)
        if borrowing := advances.open_borrowing(sheet):
            return self._ask_borrowed(sheet, borrowing)
        return _ask_advance(sheet)

    def _ask_borrowed(self, sheet: Character, borrowing: Borrowing) -> Prompt:
        title, by_class = sheet.repertoire.label(borrowing.via), advances.borrowable(sheet, borrowing)
        shown = self.other_class
        if len(by_class) == 1:
            (shown,) = by_class
        classes = [Option(key, labels.character_class(key), Style.OTHER) for key in by_class if key != shown]
        if shown not in by_class:
            return Prompt(title, [T("dw-advance.which-class")], classes)
        lines = [listed_moves.line(move) for move in by_class[shown]]
        heading = join([title, labels.character_class(shown)], " · ")
        return Prompt(heading, lines, [_menu("borrow", by_class[shown]), *classes])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = party.get(ctx, self.target).sheet
        if answer.key == "write":
            return self._write(ctx, sheet, answer)
        due, move = traits.due(sheet), MOVES.get(answer.value)
        self.other_class = ""
        if due:
            _pick_traits(ctx, sheet, due[0], list(answer.values))
        elif move and answer.key in ("advance", "borrow"):
            spend_on(ctx, sheet, move)
        else:
            self.other_class = answer.key
        if self.needed(Member(sheet)):
            self.put(ctx, Member(sheet))
        else:
            learning.after_advance(ctx, sheet)
        if not ctx.has_told:
            return Reply()
        return Reply([ctx.told_card(T("dw-advance.done"), sheet)])

    def _write(self, ctx: Context, sheet: Character, answer: Answer) -> Reply:
        left = advances.owed(sheet) - 1
        argument = editor.form_argument("main", Slot(f"m{sheet.id}"))
        reply = editor.write.run(ctx, ctx.table, replace(answer, key=argument))
        advances.set_owed(sheet, left)
        ask_what_is_due(ctx, sheet)
        return reply


def _pick_traits(ctx: Context, sheet: Character, group: str, keys: list[str]) -> None:
    traits.pick(sheet, group, keys)
    ctx.tell(join([bold(T(f"dw-group-{group}")), join(traits.label(group, key) for key in keys)], ": "))


def announce(ctx: Context, sheet: Character, gained: Sequence[MoveEntry]) -> None:
    ctx.tell(*map(listed_moves.line, gained))


def spend_on(ctx: Context, sheet: Character, move: MoveEntry) -> bool:
    """Gives it for the multiclass pick or the advance that is waiting. False if neither allows it."""
    borrowing = advances.open_borrowing(sheet)
    if borrowing and any(move in moves for moves in advances.borrowable(sheet, borrowing).values()):
        announce(ctx, sheet, advances.borrow(sheet, borrowing, move))
    elif move in advances.offered(sheet):
        announce(ctx, sheet, advances.take(sheet, move))
    else:
        return False
    return True


def ask_what_is_due(ctx: Context, sheet: Character) -> None:
    earlier = already_asked(ctx, Advancing, sheet)
    if advances.anything_due(sheet):
        (earlier or Advancing()).put(ctx, Member(sheet))
        return
    if earlier:
        ctx.remove(earlier)
    learning.after_advance(ctx, sheet)


def pick_button(sheet: Character) -> Button:
    return pick.button(T("dw-advance.button", name=sheet.name), sheet, style=Style.GOOD)


def owed_buttons(ctx: Context, sheet: Character) -> list[Button]:
    """For `/table status`, which already lists the question if it is open."""
    if advances.anything_due(sheet) and not already_asked(ctx, Advancing, sheet):
        return [pick_button(sheet)]
    return grimoire.owed_buttons(ctx, sheet)


@handler("dw.advance", Character, Who.ACTOR, lasting=True)
def pick(ctx: Context, sheet: Character, _: Answer) -> Reply:
    if not advances.anything_due(sheet):
        raise refuse("dw-advance.none", name=sheet.name)
    ask_what_is_due(ctx, sheet)
    return Reply()
