"""Writing a move or a spell in a form."""

import re

from bot.core import limits
from bot.core.play import Who, handler, may_change, token
from bot.core.state import Context, Table, seats
from bot.core.ui import (
    Answer,
    Button,
    Card,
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
    exactly,
    mention,
    refuse,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.content.terms import STATS, TIERS
from bot.systems.dungeon_world.model.body import MOST_MOVES
from bot.systems.dungeon_world.model.figures import MOST_CHOICES, MOST_HOLD, PROSE, TOP_SPELL, next_id
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.custom_moves.places import TABLE, LocatedMove
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.views import cards

NAME = TextBox("name", T("field-name"))
_STATS = [MenuItem(stat, labels.stat(stat)) for stat in STATS]
STAT = Pick(
    "stat", T("dw-write.stat"), [MenuItem("none", T("dw-write.none")), *_STATS, MenuItem("nothing", T("dw-write.bare"))]
)
OUTCOMES = [TextBox(tier, T(f"dw-write.{tier}"), required=False, most=PROSE, long=True) for tier in TIERS]
TEXT = TextBox("text", T("dw-write.text"), required=False, most=PROSE, long=True)
HOLD = TextBox("hold", T("dw-write.hold"), "3/1/0", required=False, most=20)
CHOICES = TextBox("choices", T("dw-write.choices"), required=False, most=PROSE, long=True)
PICKS = TextBox("picks", T("dw-write.picks"), "2/1/0", required=False, most=20)
LEVEL = Number("level", T("dw-write.level"), 0, TOP_SPELL, default=1)


def _require_author(ctx: Context, place: str) -> None:
    """The table's moves and a follower's are the GM's to write."""
    member = None if place == TABLE else party.get(ctx, place[1:])
    if member is None or member.follower:
        ctx.require_narrator()
    if member and member.follower is None:
        ctx.act_as(member.sheet)
    elif member and not may_change(ctx, member.sheet):
        raise refuse("not-yours", owner=mention(member.sheet.owner or 0))


def _figures(entry: TextBox, answer: Answer) -> list[int]:
    typed = entry.read(answer)
    if not re.fullmatch(r"(\d([\s/,]+\d){0,2})?", typed):
        raise refuse("dw-write.figures", label=entry.label, most=MOST_HOLD, typed=typed)
    return [*map(int, re.findall(r"\d", typed)), 0, 0, 0][:3]


def _form(part: str, move: CustomMove | None, name: str = "") -> Form:
    naming = NAME.showing(move.name if move else name)
    text = TEXT.showing(move.text if move else "")
    if part == "spell":
        level = LEVEL.showing(move.spell_level or 0) if move else LEVEL
        return Form(T("dw-write.spell"), [naming, level, text])
    if part == "more" and move:
        hold, picks = ("/".join(map(str, each)) if any(each) else "" for each in (move.hold, move.picks))
        inputs = [text, HOLD.showing(hold), CHOICES.showing("\n".join(move.choices)), PICKS.showing(picks)]
        return Form(move.name, inputs)
    outcomes = [entry.showing(getattr(move, entry.id) if move else "") for entry in OUTCOMES]
    return Form(T("dw-write"), [naming, STAT.showing((move and move.stat) or "none"), *outcomes])


def _read(part: str, answer: Answer) -> dict[str, object]:
    if part == "spell":
        return {"name": NAME.read(answer), "spell_level": LEVEL.read(answer), "text": TEXT.read(answer)}
    if part == "more":
        choices = [line.strip() for line in CHOICES.read(answer).splitlines() if line.strip()]
        if len(choices) > MOST_CHOICES or any(len(line) > limits.NAME for line in choices):
            raise refuse("dw-write.too-many-choices", most=MOST_CHOICES, length=limits.NAME)
        figures = {"hold": _figures(HOLD, answer), "picks": _figures(PICKS, answer)}
        return {"text": TEXT.read(answer), "choices": choices, **figures}
    stat = STAT.read(answer)
    outcomes = {entry.id: entry.read(answer) for entry in OUTCOMES}
    return {"name": NAME.read(answer), "stat": None if stat == "none" else stat, **outcomes}


def name_taken(moves: list[CustomMove], move: CustomMove) -> bool:
    common = labels.named((key for key, rule in MOVES.items() if rule.group not in ("class", "race")), labels.move)
    others = [Named("", each.name) for each in moves if each is not move]
    return exactly(move.name, [*common, *others]) is not None


def add(ctx: Context, place: str, move: CustomMove) -> None:
    moves = places.at(ctx, place)
    if len(moves) >= (1 if place[0] == "g" else MOST_MOVES):
        raise refuse("dw-write.full", most=len(moves))
    move.id = next_id(moves)
    moves.append(move)


def _card(ctx: Context, found: LocatedMove) -> Reply:
    move, key = found.move, found.key
    card = Card(move.name, [*cards.custom_lines(move), *ctx.take_told()])
    card.author = T("dw-write.of-table") if found.place == TABLE else party.get(ctx, found.place[1:]).name
    controls = [write.button(T("dw-write.edit-spell"), argument=f"spell|{key}")] if move.spell_level is not None else []
    controls += [
        write.button(T("dw-write.edit"), argument=f"main|{key}"),
        write.button(T("dw-write.more"), argument=f"more|{key}"),
        manage.button(T("dw-write.delete"), argument=f"delete|{key}|{token(move.name)}", style=Style.DANGER),
    ]
    if found.place == TABLE:
        controls.append(manage.button(T("dw-write.take"), argument=f"take|{key}|{token(move.name)}"))
    return Reply([card], list(controls))


def new_button(label: Text, place: str, part: str = "main") -> Button:
    return write.button(label, argument=f"{part}|{place}.")


def _locate(ctx: Context, key: str) -> tuple[str, CustomMove | None]:
    place, _, number = key.rpartition(".")
    if not number:
        return place, None
    if move := next((each for each in places.at(ctx, place) if str(each.id) == number), None):
        return place, move
    raise refuse("click-gone")


@handler("dw.write", Table, Who.ANYONE, lasting=True)
def write(ctx: Context, _: Table, answer: Answer) -> Reply:
    part, _sep, key = answer.key.partition("|")
    _require_author(ctx, key.rpartition(".")[0])
    place, move = _locate(ctx, key)
    if answer.fields is None:
        return write.form(_form(part, move), argument=answer.key)
    fields = _read(part, answer)
    if move is None:
        add(ctx, place, move := CustomMove.model_validate(fields))
    for field, value in fields.items():
        setattr(move, field, value)
    if name_taken(places.at(ctx, place), move):
        raise refuse("dw-write.name-taken", name=move.name)
    if part == "spell" and place != TABLE:
        spells.fit(party.get(ctx, place[1:]).sheet, move)
    reply = _card(ctx, LocatedMove(place, move))
    reply.mode = Mode.NEW if key.endswith(".") else Mode.REPLACE
    return reply


@handler("dw.written", Table, Who.ANYONE, lasting=True)
def manage(ctx: Context, _: Table, answer: Answer) -> Reply:
    verb, key, shown_token = answer.key.split("|")
    place, move = _locate(ctx, key)
    if move is None or token(move.name) != shown_token:  # a later move may get the same id
        raise refuse("click-stale")
    if verb == "delete":
        _require_author(ctx, place)
        places.at(ctx, place).remove(move)
        return Reply([ctx.told_card(T("dw-write.deleted", name=move.name))], mode=Mode.SUPERSEDE)
    sheet, copy = seats.acting(ctx, Character, None), move.model_copy(deep=True)
    if name_taken(sheet.moves, copy):
        raise refuse("dw-write.name-taken", name=move.name)
    add(ctx, f"m{sheet.id}", copy)
    spells.fit(sheet, copy)
    return _card(ctx, LocatedMove(f"m{sheet.id}", copy))
