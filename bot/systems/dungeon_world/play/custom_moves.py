"""Moves and spells that people write by hand: where they are kept, and the forms that write them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from bot.core import limits
from bot.core.play import Who, handler, may_change, require_unchanged, token
from bot.core.state import Context, Document, Table, sheet_lookup
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Codec,
    Control,
    Form,
    MenuItem,
    Mode,
    Named,
    Number,
    Pick,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    Words,
    exactly,
    join,
    match,
    mention,
    refuse,
    require_current,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import EXTRA_DAMAGE, MOST_SCOPES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import (
    FIGURE,
    MOST_CHOICES,
    MOST_HOLD,
    PROSE,
    STATS,
    TIERS,
    TOP_SPELL,
    next_id,
)
from bot.systems.dungeon_world.model.body import MOST_MOVES
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.views import cards
from bot.words import plain_signs

TABLE = "t"


def _prose(key: str, message: str) -> TextBox:
    label, hint = T(f"dw-write.{message}"), T(f"dw-write.{message}-example")
    return TextBox(key, label, hint, required=False, most=PROSE, long=True)


NAME = TextBox("name", T("field-name"), T("dw-write.name-example"))
SPELL_NAME = TextBox("name", T("field-name"), T("dw-write.spell-example"))
_STATS = [MenuItem(stat, labels.stat(stat)) for stat in STATS]
STAT = Pick(
    "stat", T("dw-write.stat"), [MenuItem("none", T("dw-write.none")), *_STATS, MenuItem("nothing", T("dw-write.bare"))]
)
OUTCOMES = [_prose(tier, tier) for tier in TIERS]
TEXT = _prose("text", "text")
SPELL_TEXT = _prose("text", "spell-text")
CHOICES = _prose("choices", "choices")
HOLD = [Number(f"hold_{tier}", T(f"dw-write.hold-{tier}"), 0, MOST_HOLD, default=0) for tier in TIERS]
PICKS = [Number(f"picks_{tier}", T(f"dw-write.picks-{tier}"), 0, MOST_HOLD, default=0) for tier in TIERS]
BY_OUTCOME = {"more": HOLD, "picks": PICKS}  # the parts of the form that have a number for each outcome
ARMOR = Number("armor", T("dw-effects.armor"), -FIGURE, FIGURE, default=0)
DAMAGE = TextBox("damage", T("dw-effects.damage"), T("form-example", example="+1d4"), required=False, most=20)
BONUS = Number("bonus", T("dw-effects.bonus"), -FIGURE, FIGURE, default=0)
APPLIES = TextBox("applies", T("dw-effects.applies"), T("dw-effects.applies-example"), required=False, most=PROSE)
WHEN = TextBox("when", T("dw-effects.when"), T("dw-effects.when-example"), required=False)
LEVEL = Number("level", T("dw-write.level"), 0, TOP_SPELL, default=1)


class TableMoves(Document):
    """Holds the written moves that everyone at the table can make."""

    KIND = "dungeon_world.moves"
    OWN_WORDS = True

    moves: list[CustomMove] = Field([], max_length=MOST_MOVES)


class Slot(NamedTuple):
    """Says where a written move is kept, and which one it is."""

    place: str
    move: int | None = None  # None for a move that is yet to be written


SLOT = Codec(Slot)


@dataclass(frozen=True)
class LocatedMove:
    """A written move, with the place where it is kept."""

    place: str  # TABLE, or `m` (own moves) or `g` (the group move) followed by a member's ref
    move: CustomMove

    @property
    def key(self) -> str:
        return SLOT.write(Slot(self.place, self.move.id))


def _keeper(ctx: Context, place: str) -> Member | None:
    """Returns the character or follower who keeps the moves at that place, or None if the table does."""
    return None if place == TABLE else party.get(ctx, place[1:])


def moves_at(ctx: Context, place: str) -> list[CustomMove]:
    """Returns the list of moves kept at that place. It is the stored list, so changing it changes them."""
    member = _keeper(ctx, place)
    if member is None:
        return (ctx.first(TableMoves) or ctx.add(TableMoves())).moves
    if member.follower and place[0] == "g":
        return member.follower.group_move
    return member.body.moves


def written_in_reach(ctx: Context, sheet: Character | None) -> list[LocatedMove]:
    """Lists the written moves that a character can make: theirs, their followers', the group's and the table's."""
    own = household(sheet) if sheet else []
    found = [LocatedMove(f"m{member.ref}", move) for member in own for move in member.body.moves]
    for member in party.alive(ctx):
        if member.follower:
            found += [LocatedMove(f"g{member.ref}", move) for move in member.follower.group_move]
    return found + [LocatedMove(TABLE, move) for table in ctx.all(TableMoves) for move in table.moves]


def find_written(ctx: Context, sheet: Character, key: str) -> CustomMove | None:
    return next((each.move for each in written_in_reach(ctx, sheet) if each.key == key), None)


class MoveClick(NamedTuple):
    """The argument of a button or a form about a written move."""

    action: str  # the part of the form that it opens, or what it does to the move
    slot: str
    token: str | None = None  # a token of the move's name, since a later move may get the same id


MOVE_CLICK = Codec(MoveClick, "|")


def form_argument(part: str, slot: Slot) -> str:
    return MOVE_CLICK.write(MoveClick(part, SLOT.write(slot)))


def require_author(ctx: Context, place: str) -> None:
    """Refuses anyone who may not write there. The table's moves and a follower's are the narrator's to write."""
    member = _keeper(ctx, place)
    if member and member.follower is None:
        ctx.act_as(member.sheet)
        return
    ctx.require_narrator()
    if member and not may_change(ctx, member.sheet):
        raise refuse("not-yours", owner=mention(member.sheet.owner or 0))


def move_form(part: str, move: CustomMove | None, name: str = "") -> Form:
    """Builds the form that writes or edits a move's roll, if `part` is `main`, or a spell, if it is `spell`."""
    move = move or CustomMove.model_construct(name=name, spell_level=LEVEL.default)
    if part == "spell":
        inputs = SPELL_NAME.showing(move.name), LEVEL.showing(move.spell_level or 0), SPELL_TEXT.showing(move.text)
        return Form(T("dw-write.spell"), inputs)
    outcomes = [box.showing(move.outcome(tier)) for tier, box in zip(TIERS, OUTCOMES, strict=True)]
    return Form(T("dw-write"), [NAME.showing(move.name), STAT.showing(move.stat or "none"), *outcomes])


def read_choices(box: TextBox, answer: Answer) -> list[str]:
    """Reads a box that holds one short choice on each line."""
    choices = box.lines(answer)
    if len(choices) > MOST_CHOICES or any(len(line) > limits.NAME for line in choices):
        raise refuse("dw-write.too-many-choices", most=MOST_CHOICES, length=limits.NAME)
    return choices


def name_taken(ctx: Context, moves: list[CustomMove], move: CustomMove) -> bool:
    """Whether a common move, or another of those written ones, has this move's name."""
    common = labels.entries(each for each in ctx.library.shown(MoveEntry).fitting(move.name) if each.common)
    others = [Named("", each.name) for each in moves if each is not move]
    return exactly(move.name, [*common, *others]) is not None


def _read_effects(ctx: Context, sheet: Character, answer: Answer) -> dict[str, object]:
    damage, bonus, when = plain_signs(DAMAGE.read(answer)), BONUS.read(answer), WHEN.read(answer)
    if not EXTRA_DAMAGE.fullmatch(damage):
        raise refuse("invalid-field", field=DAMAGE.label, cause=T("dw-invalid-extra-damage"))
    rolls = [move for move in (*sheet.repertoire.common, *sheet.repertoire.own) if move.rolls]
    scopes = [*labels.named([*STATS, "casting"], labels.scope), *labels.entries(rolls)]
    scopes += [Named(each.move.name, each.move.name) for each in written_in_reach(ctx, sheet)]
    applies = [match(name, scopes, "dw-effects.unknown") for name in APPLIES.read(answer).split(",") if name.strip()]
    if len(applies) > MOST_SCOPES:
        raise refuse("dw-effects.too-many", most=MOST_SCOPES)
    if applies and not bonus:
        raise refuse("dw-effects.no-bonus")
    figures = {"armor": ARMOR.read(answer), "damage": damage, "bonus": bonus}
    return {**figures, "applies": tuple(applies), "when": Words(when, when)}


def _form(ctx: Context, part: str, move: CustomMove | None, keeper: Member | None) -> Form:
    """Returns the form for that part of a move. A move that is yet to be written has only a `move_form`."""
    if move and part in BY_OUTCOME:
        figures = move.hold if part == "more" else move.picks
        boxes = [box.showing(figure) for box, figure in zip(BY_OUTCOME[part], figures, strict=True)]
        return Form(move.name, [TEXT.showing(move.text), CHOICES.showing("\n".join(move.choices)), *boxes])
    if move and keeper and part == "effects":
        applies = join(labels.scope(key, keeper.sheet.catalogue) for key in move.applies)
        effects = ARMOR.showing(move.armor), DAMAGE.showing(move.damage), BONUS.showing(move.bonus)
        return Form(move.name, [*effects, APPLIES.showing(applies), WHEN.showing(move.when.es)])
    return move_form(part, move)


def _read(ctx: Context, part: str, answer: Answer, keeper: Member | None) -> dict[str, object]:
    """Reads the form for that part of a move, and returns the fields that it sets."""
    if part in BY_OUTCOME:
        field = "hold" if part == "more" else "picks"
        figures = [box.read(answer) for box in BY_OUTCOME[part]]
        return {"text": TEXT.read(answer), "choices": read_choices(CHOICES, answer), field: figures}
    if keeper and part == "effects":
        return _read_effects(ctx, keeper.sheet, answer)
    if part == "spell":
        return {"name": SPELL_NAME.read(answer), "spell_level": LEVEL.read(answer), "text": SPELL_TEXT.read(answer)}
    stat = STAT.read(answer)
    outcomes = {box.id: box.read(answer) for box in OUTCOMES}
    return {"name": NAME.read(answer), "stat": None if stat == "none" else stat, **outcomes}


def _add(ctx: Context, place: str, move: CustomMove) -> None:
    moves = moves_at(ctx, place)
    if len(moves) >= (1 if place[0] == "g" else MOST_MOVES):
        raise refuse("dw-write.full", most=len(moves))
    move.id = next_id(moves)
    moves.append(move)


def _takes_effects(move: CustomMove, keeper: Member | None) -> bool:
    """Whether the move can be given effects, which only a character's own moves can have."""
    return keeper is not None and keeper.follower is None and move.spell_level is None


def move_card(ctx: Context, found: LocatedMove) -> Reply:
    """Shows a written move, with the buttons that the caller may use on it."""
    move, slot, keeper = found.move, Slot(found.place, found.move.id), _keeper(ctx, found.place)
    card = Card(move.name, [*cards.custom_lines(move), *ctx.take_told()])
    card.author = keeper.name if keeper else T("dw-write.of-table")

    def managing(action: str) -> str:
        return MOVE_CLICK.write(MoveClick(action, found.key, token(move.name)))

    controls: list[Control] = []
    if move.spell_level is not None:
        controls.append(form_button(T("dw-write.edit-spell"), slot, "spell"))
    controls += [
        form_button(T("dw-write.edit"), slot),
        form_button(T("dw-write.more"), slot, "more"),
        form_button(T("dw-write.picks"), slot, "picks"),
    ]
    if _takes_effects(move, keeper):
        controls.append(form_button(T("dw-effects"), slot, "effects"))
        if not move.common_effects() and re.search(r"[+−]\d", move.text + ("" if move.stat else move.strong)):
            card.lines.append(T("dw-effects.only-text"))
    controls.append(manage.button(T("dw-write.delete"), argument=managing("delete"), style=Style.DANGER))
    if not ctx.narrates and (keeper is None or keeper.follower):
        controls.clear()  # only the narrator writes these
    if keeper is None:
        controls.append(manage.button(T("dw-write.take"), argument=managing("take")))
    return Reply([card], controls)


def form_button(label: Text, slot: Slot, part: str = "main") -> Button:
    return write.button(label, argument=form_argument(part, slot))


def _move_in(ctx: Context, slot: Slot) -> CustomMove | None:
    if slot.move is None:
        return None
    for move in moves_at(ctx, slot.place):
        if move.id == slot.move:
            return move
    raise refuse("click-gone")


@handler("dw.write", Table, Who.ANYONE, lasting=True)
def write(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Opens the form for a written move, or saves what was typed in it."""
    clicked = MOVE_CLICK.read(answer.key)
    slot = SLOT.read(clicked.slot)
    require_author(ctx, slot.place)
    move, keeper = _move_in(ctx, slot), _keeper(ctx, slot.place)
    if clicked.action == "effects" and not (move and _takes_effects(move, keeper)):
        raise refuse("click-stale")
    form = _form(ctx, clicked.action, move, keeper)
    if answer.fields is None:
        return write.form(form, argument=answer.key)
    require_current(answer, form.inputs)
    fields = _read(ctx, clicked.action, answer, keeper)
    if move is None:
        move = CustomMove.model_validate(fields)
        _add(ctx, slot.place, move)
    for field, value in fields.items():
        setattr(move, field, value)
    if name_taken(ctx, moves_at(ctx, slot.place), move):
        raise refuse("dw-write.name-taken", name=move.name)
    if clicked.action == "spell" and keeper:
        spells.fit(keeper.sheet, move)
    reply = move_card(ctx, LocatedMove(slot.place, move))
    if slot.move is not None:
        reply.mode = Mode.REPLACE
    return reply


@handler("dw.written", Table, Who.ANYONE, lasting=True)
def manage(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Deletes a written move, or copies one of the table's to the clicker's sheet."""
    clicked = MOVE_CLICK.read(answer.key)
    slot = SLOT.read(clicked.slot)
    move = _move_in(ctx, slot)
    if move is None:
        raise refuse("click-gone")
    require_unchanged(clicked.token, token(move.name))
    if clicked.action == "delete":
        require_author(ctx, slot.place)
        moves_at(ctx, slot.place).remove(move)
        return Reply([ctx.told_card(T("dw-write.deleted", name=move.name))], mode=Mode.SUPERSEDE)
    sheet, copy = sheet_lookup.acting(ctx, Character, None), move.model_copy(deep=True)
    if name_taken(ctx, sheet.moves, copy):
        raise refuse("dw-write.name-taken", name=move.name)
    _add(ctx, f"m{sheet.id}", copy)
    spells.fit(sheet, copy)
    return move_card(ctx, LocatedMove(f"m{sheet.id}", copy))
