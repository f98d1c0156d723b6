"""The menu under every section, with which readers do whatever the printed book lets them do.

Each entry is a function that is called when it is picked and, if it opens a form, again with the answers. The entries
that could show an unread section, or change what the book remembers, are the narrator's.
"""

from collections.abc import Callable, Iterable
from functools import partial

from bot.core import limits
from bot.core.play import NumberField, Who, game_of, handler, read_terms, stale, terms_form
from bot.core.rolls import Interpretation, Unclear, offer_readings
from bot.core.state import Context, Picture
from bot.core.ui import Answer, Card, Form, Input, MenuItem, Mode, Number, Pick, Reply, T, Text, TextBox, Upload, plain
from bot.engine.handlers import prepared
from bot.engine.pictures import PICTURE_BOX, scaled
from bot.features.gamebook.parsing.book import Battle
from bot.features.gamebook.parsing.glossary import rules_of
from bot.features.gamebook.play import battles, counters, journal, pages, turning
from bot.features.gamebook.play.options import options
from bot.features.gamebook.play.readers import acting_sheet, require_reader
from bot.features.gamebook.play.reading import BookProgress
from bot.features.rolls import roll_command
from bot.features.sheets import belongings, editing, holders, items

PLACE = TextBox("section", T("gamebook-hand-box.section"), T("gamebook-hand-box.section-hint"), most=40)
ROLL = TextBox("roll", T("gamebook-hand-box.roll"), T("gamebook-hand-box.roll-hint"), most=limits.WHAT)
THING = TextBox("item", T("gamebook-hand-box.item"), T("gamebook-hand-box.item-hint"))
QUANTITY = Number("quantity", T("combat-how-many"), 1, limits.MONEY, default=1)
VALUE = TextBox("value", T("gamebook-hand-box.value"), T("gamebook-hand-box.value-hint"), most=limits.WHAT)
MAP = Upload(PICTURE_BOX, T("gamebook-hand-box.map"))


def _ask(reading: BookProgress, entry: str, *boxes: Input) -> Reply:
    return by_hand.form(Form(T(f"gamebook-hand.{entry}"), boxes), reading, entry)


# The narrator's entries


def _turn(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    if answer.fields is None:
        return _ask(reading, "turn", PLACE)
    chapter, number = turning.typed_place(reading, PLACE.read(answer))
    ctx.continue_with(partial(turning.go, progress=reading, chapter=chapter, number=number))
    return Reply(mode=Mode.SUPERSEDE)


def _back(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    return turning.turn_back(ctx, reading)


def _count(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    if answer.fields is None:
        return _ask(reading, "counters", *counters.boxes(reading.memory.counters))
    counters.apply_form(ctx, reading.memory.counters, answer)
    return pages.follow_up(ctx, reading)


def _pin(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    if answer.fields is None:
        return _ask(reading, "pin", MAP)
    return prepared(scaled, (MAP.read(answer),), partial(_keep_map, reading.id, reading.chapter))


def _keep_map(key: str, chapter: int, ctx: Context, content: bytes) -> Reply:
    reading, picture = ctx.get(BookProgress, key), Picture.of(content)
    turning.require_open_reading(ctx, reading)
    ctx.documents.put(picture)
    reading.maps[chapter] = picture.reference
    return pages.follow_up(ctx, reading, Card(T("gamebook-map.pinned"), picture=picture.reference))


def _coming_battle(ctx: Context, reading: BookProgress) -> Battle:
    if reading.visit.fight or reading.battle is None:
        raise stale(reading)
    return reading.battle


def _foes(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    battle = _coming_battle(ctx, reading)
    if answer.fields is None:
        return by_hand.form(Form(T("gamebook-foes"), battles.foe_picks(reading, battle)), reading, "foes")
    battles.choose_foes(reading, battle, answer)
    return pages.follow_up(ctx, reading, Card(lines=[T("gamebook-foes.changed")]))


def _terms(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    battle = _coming_battle(ctx, reading)
    if answer.fields is None:
        return by_hand.form(terms_form(battle.terms), reading, "terms")
    battle.terms = read_terms(battle.terms, answer)
    battles.settle_terms(reading.cover.game, battle)
    return pages.follow_up(ctx, reading, Card(lines=[T("gamebook-foes.changed")]))


# Every reader's entries


def _end(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    """Say that the story ended here. Where the section has a way out, that is for the narrator."""
    if options(ctx, reading) or reading.visit.fight or reading.visit.due:
        ctx.require_narrator()
    battles.leave_fight(ctx, reading)
    turning.close_vote(ctx, reading)
    reading.visit.ended, reading.visit.due = "bad", None
    return pages.follow_up(ctx, reading)


def _map(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    return Reply([Card(T("gamebook-map"), author=reading.cover.title, picture=reading.map)], private=True)


def _roll(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    if answer.fields is None:
        return _ask(reading, "roll", ROLL)
    return _rolled(ctx, reading, ROLL.read(answer))


def _rolled(ctx: Context, reading: BookProgress, typed: str) -> Reply:
    """Roll as `/roll` does. A book with no game takes many rolls, so its buttons follow each one."""
    reply = roll_command.roll(ctx, counters.in_figures(reading.memory.counters, typed))
    if reading.cover.game or reply.private or reply.then:
        return reply
    return pages.follow_up(ctx, reading, *reply.cards)


def _one_of(ctx: Context, reading: BookProgress, box: str, names: Iterable[Text]) -> Pick | TextBox:
    """Make a form's menu of these names or, if there are none or too many, a box to type one in."""
    label = T(f"gamebook-hand-box.{box}")
    listed = list(dict.fromkeys(plain(name, ctx.caller.language) for name in names))
    if 0 < len(listed) <= limits.MENU:
        return Pick(box, label, [MenuItem(name, name) for name in listed])
    example = listed[0] if listed else rules_of(reading.cover.game).money
    return TextBox(box, label, T("form-example", example=example))


def _take(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    sheet = acting_sheet(ctx, reading)
    if answer.fields is None:
        return _ask(reading, "take", THING, QUANTITY)
    typed, quantity = THING.read(answer), QUANTITY.read(answer)
    reply = items.item(ctx, "add", typed, quantity, sheet.id)
    if reply.form is None:
        return reply
    # The game asks for the thing's figures, and Discord lets no form open another, so a button comes between.
    name, count = belongings.read_count(holders.acting(ctx, sheet.id).inventory, typed, quantity)
    question = Unclear(T("gamebook-unlisted"), [Interpretation(name, T("gamebook-unlisted.describe", name=name))])
    return offer_readings(ctx, question, items.UnclearItem(verb="add", typed=name, quantity=count, character=sheet.id))


def _drop(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    sheet = acting_sheet(ctx, reading)
    carried = _one_of(ctx, reading, "item", (item.label for item in game_of(sheet).inventory(ctx, sheet).items()))
    if answer.fields is None:
        return _ask(reading, "drop", carried)
    return items.item(ctx, "remove", carried.read(answer), 1, sheet.id)


def _change(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    sheet = acting_sheet(ctx, reading)
    fields = game_of(sheet).all_fields(ctx, sheet)
    numbers = [each.label for each in fields if isinstance(each, NumberField) and each.set]
    figure = _one_of(ctx, reading, "field", numbers)
    if answer.fields is None:
        return _ask(reading, "change", figure, VALUE)
    return editing.edit(ctx, figure.read(answer), VALUE.read(answer), sheet.id)


def _note(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    if answer.fields is None:
        return by_hand.form(journal.form(ctx, reading), reading, "note")
    return journal.write(ctx, reading, answer)


def _reread(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    ctx.continue_with(partial(journal.show, reading=reading))
    return Reply()


_Entry = Callable[[Context, BookProgress, Answer], Reply]
_ON_THE_BOOK: dict[str, _Entry] = {
    "turn": _turn,
    "back": _back,
    "counters": _count,
    "pin": _pin,
    "foes": _foes,
    "terms": _terms,
    "end": _end,
    "map": _map,
    "roll": _roll,
    "note": _note,
    "reread": _reread,
}
_ON_THE_SHEET: dict[str, _Entry] = {"take": _take, "drop": _drop, "change": _change}


@handler(pages.BY_HAND, BookProgress, Who.ANYONE)
def by_hand(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Do what was picked in the menu. If a change to the sheet opens or closes a way, show the choices again."""
    name = answer.value
    require_reader(ctx, reading, alive=name in _ON_THE_SHEET)
    if name in pages.NARRATORS_ENTRIES:
        ctx.require_narrator()
    entry = (_ON_THE_BOOK | _ON_THE_SHEET).get(name)
    if entry is None or reading.section is None:
        raise stale(reading)
    if name not in _ON_THE_SHEET:
        return entry(ctx, reading, answer)
    before = [option.label for option in options(ctx, reading)]
    reply = entry(ctx, reading, answer)
    if before != [option.label for option in options(ctx, reading)]:
        ctx.post(pages.follow_up(ctx, reading))
    return reply


@handler(pages.DICE, BookProgress, Who.ANYONE)
def roll_dice(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    require_reader(ctx, reading)
    return _rolled(ctx, reading, answer.key)


@handler(pages.STEP, BookProgress, Who.NARRATOR)
def step_counter(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Move a counter by the step that was picked. The menu names it by a checksum, since others may be removed."""
    require_reader(ctx, reading)
    steps = pages.counter_steps(reading)
    if answer.value not in steps:
        raise stale(reading)
    counters.count(ctx, reading.memory.counters, steps[answer.value])
    return pages.follow_up(ctx, reading)


@handler(pages.DOUBT, BookProgress, Who.NARRATOR)
def follow_doubt(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Turn to a number that may be a link. It may as well be none, so it is no choice of the players under a GM."""
    turning.require_open_reading(ctx, reading)
    turning.require_nothing_open(ctx, reading)
    if reading.section is None or answer.key not in reading.section.doubts:
        raise stale(reading)
    return turning.turn_to(ctx, reading, answer.key)
