"""Gaining levels, and the listed moves that come by an advance, from another class or in place of a written one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core import limits
from bot.core.play import CANCEL, Who, already_asked, handler, token
from bot.core.rolls import roll_check
from bot.core.state import Context, Table, sheet_lookup
from bot.core.ui import (
    Answer,
    Button,
    Choice,
    Codec,
    Control,
    Menu,
    MenuItem,
    Mode,
    Option,
    Prompt,
    Reply,
    Route,
    Style,
    T,
    Text,
    bold,
    change,
    join,
    notice,
    refuse,
    signed,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.classes import OPEN, ClassEntry
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import STATS, modifier_of
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import Borrowing, CustomMove
from bot.systems.dungeon_world.model.sheet import MOST_COMPENDIA, TOP_SCORE, Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import Slot, form_argument, form_button, move_form, write
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, make_final
from bot.systems.dungeon_world.play.followers.progress import progress
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.spells import grimoire, learning
from bot.systems.dungeon_world.rules import advances, traits
from bot.systems.dungeon_world.rules.advances import mark_xp
from bot.systems.dungeon_world.views.moves import move_line, name_with_class

BEYOND = ("retire", "apprentice", "new-class")

MOST_SWAPS = 10  # offered at a time


def level_button(sheet: Character) -> Button:
    move = sheet.repertoire.key_of("advancement")
    return roll_check.button(T("dw-level-up.button", name=sheet.name), sheet, move, Style.GOOD)


def _raised(stat: str, score: int) -> Text:
    """Labels a raise of one point. It names the new modifier only if that goes up too."""
    label = change(labels.stat(stat), score, score + 1)
    if modifier_of(score + 1) == modifier_of(score):
        return label
    return T("dw-level-up.modifier", stat=label, modifier=signed(modifier_of(score + 1)))


class LevelUp(MemberDecision):
    """Asks which stat goes up or, at the top level, what the character does next. Then it spends the XP."""

    KIND = "dungeon_world.level_up"

    def needed(self, member: Member) -> bool:
        return member.sheet.xp >= member.sheet.level_cost and member.sheet.state != "dead"

    def prompt(self, ctx: Context) -> Prompt:
        sheet, title = self.member(ctx).sheet, labels.procedure(ctx, "advancement")
        if sheet.level == TOP_LEVEL:
            paths = [Option(key, T(f"dw-beyond.{key}")) for key in BEYOND]
            return Prompt(title, [T("dw-beyond", n=sheet.level_cost)], [*paths, CANCEL])
        answers: list[Option] = []
        for stat, score in sheet.scores.items():
            if score < TOP_SCORE:
                answers.append(Option(stat, _raised(stat, score), new_row=len(answers) % 2 == 0))
        if not answers:
            answers.append(Option("none", title))
        return Prompt(title, [T("dw-level-up", n=sheet.level_cost, level=sheet.level + 1)], [*answers, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = self.member(ctx).sheet
        close_settled(ctx, sheet)
        make_final(ctx, sheet, lambda roll: roll.given.xp > 0)
        ctx.tell(mark_xp(sheet, -sheet.level_cost))
        controls: list[Control] = []
        if answer.key in BEYOND:
            ctx.tell(T(f"dw-beyond.{answer.key}-about"))
        else:
            controls = _gain_level(ctx, sheet, answer.key)
        ask_what_is_due(ctx, sheet)
        progress(ctx, sheet)
        return Reply([ctx.told_card(labels.procedure(ctx, "advancement"), sheet)], controls)


def _gain_level(ctx: Context, sheet: Character, raised: str) -> list[Control]:
    ctx.tell(change(T("dw-level"), sheet.level, sheet.level + 1))
    advances.set_owed(sheet, advances.owed(sheet))
    sheet.level += 1
    for stat in (each for each in STATS if each == raised):
        most = sheet.max_hp
        ctx.tell(change(labels.score(stat), sheet.scores[stat], sheet.scores[stat] + 1))
        sheet.set_score(stat, sheet.scores[stat] + 1)
        ctx.tell(change(T("dw-max-hp"), most, sheet.max_hp) if sheet.max_hp != most else "")
    if advances.own_list(sheet):
        return []
    ctx.tell(T("dw-level-up.moves"))
    return [form_button(T("dw-level-up.write"), Slot(f"m{sheet.id}"))]


def level_up(ctx: Context, sheet: Character) -> Reply:
    """Begins Subir de nivel. A character who lacks the XP is asked for any picks still due instead."""
    sheet.require_able()
    if sheet.xp >= sheet.level_cost:
        LevelUp.put_once(ctx, sheet)
    elif advances.anything_due(sheet):
        ask_what_is_due(ctx, sheet)
    else:
        raise refuse("dw-level-up.short", name=sheet.name, has=sheet.xp, needs=sheet.level_cost)
    return Reply()


def level_command(ctx: Context, character: str | None) -> Reply:
    return level_up(ctx, sheet_lookup.acting(ctx, Character, character))


def _menus(key: str, moves: Sequence[MoveEntry], most: int) -> list[Choice]:
    """Puts moves in menus, of which a reply has room for `most`. Any others can be taken by name with `/dw move`."""
    items = [MenuItem(move.key, move.label, move.text) for move in moves[: most * limits.MENU]]
    starts = range(0, len(items), limits.MENU)
    return [Choice(f"{key}{at or ''}", T("dw-advance.menu"), items[at : at + limits.MENU]) for at in starts]


def class_answers(names: Mapping[str, Text], style: Style, buttons: int, menus: int) -> list[Option | Choice]:
    """Offers the first classes as buttons and the others in menus, whose answer is then the value picked."""
    answers: list[Option | Choice] = [Option(key, name, style) for key, name in list(names.items())[:buttons]]
    items = [MenuItem(key, name) for key, name in list(names.items())[buttons:]][: menus * limits.MENU]
    starts = range(0, len(items), limits.MENU)
    return answers + [Choice(f"more-{at}", T("dw-class.more"), items[at : at + limits.MENU]) for at in starts]


def _ask_traits(sheet: Character, group: str, count: int) -> Prompt:
    items = [MenuItem(key, traits.label(sheet, group, key)) for key in traits.left(sheet, group)]
    menu = Choice(f"trait-{group}", T("dw-pick", n=count), items, count, count)
    return Prompt(traits.title(sheet, group), [T("dw-pick", n=count)], [menu])


def _ask_advance(sheet: Character) -> Prompt:
    moves, more = advances.offered(sheet), advances.owed(sheet) - 1
    lines: list[Text] = [move_line(sheet, move) for move in moves]
    if more > 0:
        lines.append(T("dw-advance.more", n=more))
    by_hand = Option("write", T("dw-advance.by-hand"), Style.OTHER, move_form("main", None))
    return Prompt(T("dw-advance", level=advances.next_level(sheet)), lines, [*_menus("advance", moves, 4), by_hand])


class Advancing(MemberDecision):
    """Asks for the next trait, multiclass move or advance. It reads them from the sheet, so none can be lost."""

    KIND = "dungeon_world.advancing"

    other_class: str = ""  # the class whose moves the player is looking through

    def needed(self, member: Member) -> bool:
        return advances.anything_due(member.sheet)

    def prompt(self, ctx: Context) -> Prompt:
        sheet = self.member(ctx).sheet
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
        others = {key: labels.character_class(key, sheet.catalogue) for key in by_class if key != shown}
        classes = class_answers(others, Style.OTHER, buttons=10, menus=1)
        if shown not in by_class:
            return Prompt(title, [T("dw-advance.which-class")], classes)
        lines = [move_line(sheet, move) for move in by_class[shown]]
        heading = join([title, labels.character_class(shown, sheet.catalogue)], " · ")
        return Prompt(heading, lines, [*_menus("borrow", by_class[shown], 2), *classes])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet = self.member(ctx).sheet
        if answer.key == "write":
            return self._write(ctx, sheet, answer)
        due, move = traits.due(sheet), sheet.catalogue(MoveEntry).get(answer.value)
        self.other_class = ""
        if due:
            group, keys = due[0], list(answer.values)
            traits.pick(sheet, group, keys)
            picked = join(traits.label(sheet, group, key) for key in keys)
            ctx.tell(join([bold(traits.title(sheet, group)), picked], ": "))
        elif move and answer.key.startswith(("advance", "borrow")):
            spend_on(ctx, sheet, move)
        else:
            self.other_class = answer.value or answer.key
        if self.needed(Member(sheet)):
            self.put(ctx, Member(sheet))
        else:
            learning.after_advance(ctx, sheet)
        return ctx.told_reply(T("dw-advance.done"), sheet)

    def _write(self, ctx: Context, sheet: Character, answer: Answer) -> Reply:
        """Spends the advance on a move written in the form."""
        left = advances.owed(sheet) - 1
        argument = form_argument("main", Slot(f"m{sheet.id}"))
        reply = write.run(ctx, ctx.table, replace(answer, key=argument))
        advances.set_owed(sheet, left)
        ask_what_is_due(ctx, sheet)
        return reply


def _announce(ctx: Context, sheet: Character, gained: Sequence[MoveEntry]) -> None:
    ctx.tell(*(move_line(sheet, move) for move in gained))


def spend_on(ctx: Context, sheet: Character, move: MoveEntry) -> bool:
    """Gives the move for the multiclass pick or the advance that is waiting. Returns False if neither allows it."""
    borrowing = advances.open_borrowing(sheet)
    if borrowing and any(move in moves for moves in advances.borrowable(sheet, borrowing).values()):
        _announce(ctx, sheet, advances.borrow(sheet, borrowing, move))
    elif move in advances.offered(sheet):
        _announce(ctx, sheet, advances.take(sheet, move))
    else:
        return False
    return True


def ask_what_is_due(ctx: Context, sheet: Character) -> None:
    """Asks for the character's next pick: a trait or a move, and after those any spells."""
    if advances.anything_due(sheet):
        Advancing.put_once(ctx, sheet)
        return
    if earlier := already_asked(ctx, Advancing, sheet):
        ctx.remove(earlier)
    learning.after_advance(ctx, sheet)


def pick_button(sheet: Character) -> Button:
    return pick.button(T("dw-advance.button", name=sheet.name), sheet, style=Style.GOOD)


def owed_buttons(ctx: Context, sheet: Character) -> list[Button]:
    """Returns the button for a pick that is owed, unless `/table status` already lists its question."""
    if advances.anything_due(sheet) and not already_asked(ctx, Advancing, sheet):
        return [pick_button(sheet)]
    return grimoire.owed_buttons(ctx, sheet)


@handler("dw.advance", Character, Who.ACTOR, lasting=True)
def pick(ctx: Context, sheet: Character, _: Answer) -> Reply:
    if not advances.anything_due(sheet):
        raise refuse("dw-advance.none", name=sheet.name)
    ask_what_is_due(ctx, sheet)
    return Reply()


@handler(OPEN, Table, Who.NARRATOR, lasting=True)
def open_compendium(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Asks which character a compendium class is opened to. With that answer, it reveals the class and opens it."""
    rule, sheets = ctx.catalogue(ClassEntry).clicked(answer.key), sheet_lookup.party(ctx, Character)
    if not sheets:
        raise refuse("dw-class.nobody")
    if not answer.values:
        menu = Menu(rule.name, Route(OPEN, argument=rule.key), [MenuItem(each.id, each.name) for each in sheets])
        return notice(T("dw-class.open-to", name=rule.name), controls=[menu])
    sheet = next((each for each in sheets if each.id == answer.value), None)
    if sheet is None or not rule.compendium:
        raise refuse("click-gone")
    if rule.key in sheet.compendia:
        raise refuse("dw-class.already", name=sheet.name)
    if len(sheet.compendia) >= MOST_COMPENDIA:
        raise refuse("dw-class.too-many", most=MOST_COMPENDIA)
    ctx.act_as(sheet)
    advances.open_compendium(sheet, rule)
    ctx.library.reveal(rule)
    sheet.bind(ctx.library.shown_to(sheet.owner))
    ctx.tell(T("dw-class.opened", name=sheet.name, of=rule.name))
    if advances.owed(sheet):
        ask_what_is_due(ctx, sheet)
    return Reply([ctx.library.card_for(rule, None), ctx.told_card(T("dw-class.compendium"), sheet)])


class Swap(NamedTuple):
    """The argument of the button that replaces a written move with the listed one of its name."""

    written: str  # the token of its name
    move: str


SWAP = Codec(Swap)


def _learnt(ctx: Context, sheet: Character, move: MoveEntry) -> Reply:
    reply = Reply([ctx.told_card(T("dw-write.learnt", move=move.label), sheet)])
    ask_what_is_due(ctx, sheet)
    return reply


def give_move(ctx: Context, sheet: Character, move: MoveEntry) -> Reply:
    """Gives the character a move without spending an advance."""
    if not advances.learnable(sheet, move):
        raise refuse("click-stale")
    _announce(ctx, sheet, advances.be_given(sheet, move))
    return _learnt(ctx, sheet, move)


def learn_or_show(ctx: Context, sheet: Character, moves: list[MoveEntry]) -> Reply:
    """Learns the named move if a pick allows it or it is a class's starting move, and otherwise shows it."""
    if len(moves) > 1:
        buttons = [choose_namesake.button(name_with_class(move, sheet.catalogue), sheet, move.key) for move in moves]
        return notice(T("dw-advance.which-class"), controls=buttons)
    (move,) = moves
    card = move.card(sheet.catalogue)
    if not advances.learnable(sheet, move):
        return Reply([card])
    if spend_on(ctx, sheet, move):
        return _learnt(ctx, sheet, move)
    if move.group == "class" and move not in advances.own_list(sheet):
        return give_move(ctx, sheet, move)
    card.lines.append(T("dw-advance.not-due", name=sheet.name))
    by_hand = form_button(T("dw-advance.by-hand"), Slot(f"m{sheet.id}"))
    return Reply([card], [grant.button(T("dw-advance.grant"), sheet, move.key), by_hand])


@handler("dw.named", Character, Who.ACTOR, lasting=True)
def choose_namesake(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes the click that says which of several moves of one name was meant."""
    return learn_or_show(ctx, sheet, [sheet.catalogue(MoveEntry).clicked(answer.key)])


@handler("dw.grant", Character, Who.ACTOR, lasting=True)
def grant(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Lets the narrator give a character a move that no advance allows."""
    ctx.require_narrator()
    return replace(give_move(ctx, sheet, sheet.catalogue(MoveEntry).clicked(answer.key)), mode=Mode.SUPERSEDE)


def swap_buttons(sheet: Character, only: CustomMove | None = None) -> list[Control]:
    buttons: list[Control] = []
    for written, move in advances.swappable(sheet):
        if only is None or written is only:
            label = T("dw-swap", move=name_with_class(move, sheet.catalogue))
            buttons.append(swap.button(label, sheet, SWAP.write(Swap(token(written.name), move.key)), Style.GOOD))
    return buttons[:MOST_SWAPS]


@handler("dw.swaps", Character, Who.OWNER, lasting=True)
def show_swaps(ctx: Context, sheet: Character, _: Answer) -> Reply:
    lines: list[Text] = [move_line(sheet, move) for _, move in advances.swappable(sheet)[:MOST_SWAPS]]
    if not lines:
        raise refuse("click-gone")
    return Reply([sheet.card(T("dw-swap.title"), T("dw-swap.about"), *lines)], swap_buttons(sheet))


@handler("dw.swap", Character, Who.ACTOR, lasting=True)
def swap(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Replaces a written move with the listed one of its name."""
    clicked = SWAP.read(answer.key)
    for written, move in advances.swappable(sheet):
        if Swap(token(written.name), move.key) == clicked:
            _announce(ctx, sheet, advances.swap(sheet, written, move))
            ctx.tell(T("dw-swap.by-hand"))
            party.sweep(ctx)
            card = ctx.told_card(T("dw-swap.done", move=move.label), sheet)
            if traits.due(sheet):
                ask_what_is_due(ctx, sheet)
            return Reply([card], swap_buttons(sheet), mode=Mode.SUPERSEDE)
    raise refuse("click-gone")
