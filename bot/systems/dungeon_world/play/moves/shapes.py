"""The animal that a Druida has become, and the moves that its hold buys."""

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import Answer, Form, Named, T, TextBox, exactly, refuse, without_article
from bot.systems.dungeon_world.content.terms import MOST_CHOICES
from bot.systems.dungeon_world.model.figures import PROSE
from bot.systems.dungeon_world.model.moves import Shape
from bot.systems.dungeon_world.model.sheet import MOST_SHAPES, Character
from bot.systems.dungeon_world.views import cards

NAME_WORDS = 3
NAME = TextBox("name", T("dw-shape.name"), T("dw-shape.name-example"))
MOVES = TextBox("moves", T("dw-shape.moves"), T("dw-shape.moves-example"), required=False, most=PROSE, long=True)


def named_in(comment: str) -> str:
    """A few words after the move's name are the animal; more are narration."""
    first, _, rest = comment.strip().partition(" ")
    if rest and exactly(first, [Named(True, T("dw-shape-link"))]):
        comment = rest
    name = " ".join(without_article(comment).split())
    if len(name.split()) > NAME_WORDS or len(name) > limits.NAME:
        return ""
    return name


def _remembered(sheet: Character, name: str) -> Shape | None:
    found = exactly(name, [Named(shape, shape.name) for shape in sheet.shapes])
    return found.value if found else None


def _become(ctx: Context, sheet: Character, shape: Shape) -> None:
    others = [each for each in sheet.shapes if each is not _remembered(sheet, shape.name)]
    sheet.shapes, sheet.shape = [*others, shape][-MOST_SHAPES:], shape.name
    ctx.tell(cards.shape(sheet))


def take(ctx: Context, sheet: Character, name: str) -> None:
    """What the last shape gave is gone. One taken before comes back with its moves."""
    sheet.leave_shape()
    if name:
        _become(ctx, sheet, _remembered(sheet, name) or Shape(name=name))


def form(sheet: Character) -> Form:
    shape = sheet.current_shape
    if shape is None:
        return Form(T("dw-shape"), [NAME, MOVES])
    return Form(T("dw-shape"), [NAME.showing(shape.name), MOVES.showing("\n".join(shape.moves))])


def describe(ctx: Context, sheet: Character, answer: Answer) -> None:
    name = NAME.read(answer)
    moves = [line.strip() for line in MOVES.read(answer).splitlines() if line.strip()]
    if len(moves) > MOST_CHOICES or any(len(line) > limits.NAME for line in moves):
        raise refuse("dw-write.too-many-choices", most=MOST_CHOICES, length=limits.NAME)
    earlier = _remembered(sheet, name)
    if earlier and not moves and earlier is not sheet.current_shape:
        moves = earlier.moves
    _become(ctx, sheet, Shape(name=name, moves=moves))
