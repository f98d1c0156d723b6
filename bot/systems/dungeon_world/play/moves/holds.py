"""Spending hold, and naming the animal shape whose moves a Druida's hold buys."""

from typing import NamedTuple

from bot.core import limits
from bot.core.play import Who, handler, require_unchanged, token
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Codec,
    Control,
    Form,
    Mode,
    Named,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    bold,
    change,
    exactly,
    refuse,
    spaced,
    without_article,
)
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.terms import PROSE
from bot.systems.dungeon_world.model.moves import AnimalShape, CustomMove
from bot.systems.dungeon_world.model.sheet import MOST_SHAPES, Character
from bot.systems.dungeon_world.play.custom_moves import read_choices, written_in_reach
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, spend_point
from bot.systems.dungeon_world.play.effects.options import Circumstances, carry_out
from bot.systems.dungeon_world.play.fight import hits
from bot.systems.dungeon_world.views import cards

ALL = "all"
ONE = "one"  # what a point buys when its move lists nothing

NAME_WORDS = 3
NAME = TextBox("name", T("dw-shape.name"), T("dw-shape.name-example"))
MOVES = TextBox("moves", T("dw-shape.moves"), T("dw-shape.moves-example"), required=False, most=PROSE, long=True)


class Spending(NamedTuple):
    """The argument of a button that spends hold."""

    pool: str  # a token of the pool's key
    option: str
    held: int  # the points that it had, so that a double click spends once


SPENDING = Codec(Spending)


def _uses(ctx: Context, sheet: Character, pool: str) -> dict[str, MoveOption]:
    """Returns the options that a pool's hold buys, by key."""
    move = sheet.repertoire.get(pool)
    if move and move.procedure == "shape" and sheet.current_shape:
        move = CustomMove(name=sheet.current_shape.name, choices=sheet.current_shape.moves).entry
    if move is None:
        written = (each.move for each in written_in_reach(ctx, sheet) if each.move.name == pool)
        move = next((custom.entry for custom in written), None)
    if move is None:
        return {}
    return {option.key: option for option in move.options_of(move.spend)}


def buttons(ctx: Context, sheet: Character, pool: str) -> list[Control]:
    """Returns the buttons that spend a point of that pool, or drop all of it."""
    if pool not in sheet.hold:
        return []

    def button(label: Text, option: str, style: Style) -> Control:
        return spend.button(label, sheet, SPENDING.write(Spending(token(pool), option, sheet.hold[pool])), style)

    controls = [button(option.label, key, Style.MAIN) for key, option in _uses(ctx, sheet, pool).items()]
    is_shape = pool == sheet.repertoire.key_of("shape")
    if not controls:
        controls.append(button(T("dw-hold.spend"), ONE, Style.MAIN))
    elif is_shape:
        controls.append(button(T("dw-shape.other"), ONE, Style.MAIN))
    if is_shape:
        controls.append(describe_shape.button(T("dw-shape.describe"), sheet))
    return [*controls, button(T("dw-hold.drop"), ALL, Style.OTHER)]


def command(ctx: Context, character: str | None) -> Reply:
    """Shows each of the character's pools of hold, with the buttons that spend it."""
    sheet = sheet_lookup.look_up(ctx, Character, character)
    if not sheet.hold:
        raise refuse("dw-hold.none", name=sheet.name)
    first, *others = (
        Reply(
            [sheet.card(spaced(T("dw-hold-of", move=sheet.repertoire.label(pool)), points))], buttons(ctx, sheet, pool)
        )
        for pool, points in sheet.hold.items()
    )
    first.then = others
    return first


@handler("dw.holds", Character, Who.OWNER, lasting=True)
def show_pools(ctx: Context, sheet: Character, _: Answer) -> Reply:
    return command(ctx, sheet.id)


@handler("dw.spend", Character, Who.ACTOR, lasting=True)
def spend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Spends a point of hold on the option clicked, or drops the whole pool."""
    clicked = SPENDING.read(answer.key)
    pool = next((each for each in sheet.hold if token(each) == clicked.pool), None)
    if pool is None:
        raise refuse("dw-hold.gone")
    uses, name = _uses(ctx, sheet, pool), sheet.repertoire.label(pool)
    anything = not uses or pool == sheet.repertoire.key_of("shape")
    if clicked.option not in (ALL, *uses) and not (anything and clicked.option == ONE):
        raise refuse("dw-hold.gone")
    require_unchanged(clicked.held, sheet.hold[pool], buttons(ctx, sheet, pool))
    if clicked.option == ALL:
        close_settled(ctx, sheet, pool)
        ctx.tell(change(T("dw-hold-of", move=name), sheet.hold[pool], 0))
        sheet.lose_hold(pool)
    elif reply := _buy(ctx, sheet, pool, uses.get(clicked.option)):
        return reply
    move = sheet.repertoire.get(pool)
    if move and move.procedure == "shape" and pool not in sheet.hold:
        ctx.tell(bold(T("dw-hold.own-shape")))
    return Reply([ctx.told_card(name, sheet)], buttons(ctx, sheet, pool), mode=Mode.SUPERSEDE)


@handler("dw.shape", Character, Who.ACTOR, lasting=True)
def describe_shape(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Opens or takes the form that names the animal shape that a Druida is in, and its moves."""
    if not sheet.shapeshifted:
        raise refuse("dw-shape.none", name=sheet.name)
    if answer.fields is None:
        boxes = [NAME, MOVES]
        if shape := sheet.current_shape:
            boxes = [NAME.showing(shape.name), MOVES.showing("\n".join(shape.moves))]
        return describe_shape.form(Form(T("dw-shape"), boxes), sheet)
    name, moves = NAME.read(answer), read_choices(MOVES, answer)
    earlier = _remembered(sheet, name)
    if earlier and not moves and earlier is not sheet.current_shape:
        moves = earlier.moves
    _become(ctx, sheet, AnimalShape(name=name, moves=moves))
    pool = sheet.repertoire.key_of("shape")
    return Reply([ctx.told_card(sheet.repertoire.label(pool), sheet)], buttons(ctx, sheet, pool))


def _buy(ctx: Context, sheet: Character, pool: str, option: MoveOption | None) -> Reply | None:
    """Spends one point on the option, or on nothing in particular if there is none."""
    sheet.require_able()
    if option is None:
        spend_point(ctx, sheet, pool)
        return None
    if pool == sheet.repertoire.key_of("guard"):
        hit = hits.only_hit(ctx, sheet, option)
        if hit:
            return hits.defend_against(ctx, sheet, option, hit)
    spend_point(ctx, sheet, pool, option.label)
    return carry_out(ctx, sheet, [option], Circumstances())


def shape_named_in(comment: str) -> str:
    """Returns the animal named after the move. More than a few words are narration, and name none."""
    first, _, rest = comment.strip().partition(" ")
    if rest and exactly(first, [Named(True, T("dw-shape-link"))]):
        comment = rest
    name = " ".join(without_article(comment).split())
    if len(name.split()) > NAME_WORDS or len(name) > limits.NAME:
        return ""
    return name


def _remembered(sheet: Character, name: str) -> AnimalShape | None:
    found = exactly(name, [Named(shape, shape.name) for shape in sheet.shapes])
    return found.value if found else None


def _become(ctx: Context, sheet: Character, shape: AnimalShape) -> None:
    others = [each for each in sheet.shapes if each is not _remembered(sheet, shape.name)]
    sheet.shapes, sheet.shape = [*others, shape][-MOST_SHAPES:], shape.name
    ctx.tell(cards.shape(sheet))


def take_shape(ctx: Context, sheet: Character, name: str) -> None:
    """Leaves the last shape and takes the named one. A shape taken before comes back with its moves."""
    sheet.leave_shape()
    if name:
        _become(ctx, sheet, _remembered(sheet, name) or AnimalShape(name=name))
