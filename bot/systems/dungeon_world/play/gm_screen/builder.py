"""Building a monster from the book's questions. Its buttons carry the answers, so nothing is stored meanwhile."""

from bot.core.content import Json, key_for, shipped
from bot.core.play import HOW_MANY, TYPED_FOE, Who, handler, names_entries, open_fight
from bot.core.state import Context, Table, keep_entry
from bot.core.ui import (
    Answer,
    Form,
    Markup,
    MenuItem,
    Mode,
    Pick,
    Reply,
    Style,
    T,
    TextBox,
    refuse,
    spaced,
)
from bot.systems.dungeon_world.content.foes import FoeEntry
from bot.systems.dungeon_world.content.gm_tables import Feature, builder_questions
from bot.systems.dungeon_world.content.terms import GAME, MOST_TAGS
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.play.fight.foes import MONSTERS, NAME
from bot.systems.dungeon_world.rules.monster_building import figures_of

ATTACK = TextBox("attack", T("dw-build.attack"), T("dw-build.attack-example"), required=False)
INSTINCT = TextBox("instinct", T("dw-build.instinct"), required=False, most=200)
MOVES = TextBox("moves", T("dw-build.moves"), required=False, most=1000, long=True)
QUALITIES = TextBox("qualities", T("dw-build.qualities"), required=False, most=500, long=True)


def _picks(ticked: int) -> list[Pick]:
    """Each answer is one bit of `ticked`, by its place among them all."""
    picks, place = [], 0
    for question in builder_questions():
        numbered = enumerate(question.answers, place)
        items = [MenuItem(str(n), each.label, chosen=bool(ticked >> n & 1)) for n, each in numbered]
        picks.append(Pick(question.key, question.label, items, many=question.many))
        place += len(items)
    return picks


def _features(ticked: int) -> list[Feature]:
    answers = [each for question in builder_questions() for each in question.answers]
    return [each for n, each in enumerate(answers) if ticked >> n & 1]


def _ticked(answer: Answer) -> int:
    places: list[str] = []
    for pick in _picks(0):
        places += pick.read_all(answer) if pick.many else [pick.read(answer)]
    return sum(1 << int(place) for place in set(places))


@handler("dw.build", Table, Who.NARRATOR, lasting=True)
def build(ctx: Context, _: Table, answer: Answer) -> Reply:
    if answer.fields is None:
        return build.form(Form(T("dw-build"), _picks(int(answer.key or 0))), argument=answer.key)
    ticked = _ticked(answer)
    features = _features(ticked)
    card = FoeEntry.model_validate({"key": TYPED_FOE, "name": "…", **figures_of(features)}).card()
    card.title = T("dw-build")
    card.lines += [spaced(Markup("✏️"), each.write) for each in features if each.write]
    controls = [
        to_fight.button(T("dw-build.fight"), argument=ticked, style=Style.MAIN),
        to_library.button(T("dw-build.keep"), argument=ticked),
        build.button(T("dw-build.again"), argument=ticked),
    ]
    return Reply([card], [*controls], private=True, mode=Mode.REPLACE if answer.key else Mode.NEW)


def _lines(box: TextBox, answer: Answer) -> list[str]:
    lines = [line.strip() for line in box.read(answer).splitlines() if line.strip()]
    if len(lines) > MOST_TAGS:
        raise refuse("dw-build.too-many", label=box.label, most=MOST_TAGS)
    return lines


def _entry(answer: Answer) -> FoeEntry:
    name = NAME.read(answer)
    words: Json = {"attack": ATTACK.read(answer), "instinct": INSTINCT.read(answer)}
    words |= {"moves": _lines(MOVES, answer), "qualities": _lines(QUALITIES, answer)}
    figures = figures_of(_features(int(answer.key)))
    return FoeEntry.model_validate({"key": key_for(name), "name": name, **words, **figures})


@handler("dw.build.fight", Table, Who.NARRATOR, lasting=True)
def to_fight(ctx: Context, _: Table, answer: Answer) -> Reply:
    if answer.fields is None:
        return to_fight.form(Form(T("dw-build"), [NAME, ATTACK, INSTINCT, MOVES, HOW_MANY]), argument=answer.key)
    if ctx.table.system != GAME:
        raise refuse("dw-gm.other-game")
    fight = open_fight(ctx)
    assert isinstance(fight, Fight)
    MONSTERS.spawn(ctx, fight, _entry(answer), HOW_MANY.read(answer))
    reply = fight.report(ctx, T("combat-foes-added"))
    reply.mode = Mode.NEW  # the monster may still be kept
    return reply


def _namesake(answer: Answer) -> list[str]:
    return [key_for(" ".join(name.split())) for name in answer.field(NAME.id)]


@names_entries(FoeEntry, _namesake)
@handler("dw.build.keep", Table, Who.NARRATOR, lasting=True)
def to_library(ctx: Context, _: Table, answer: Answer) -> Reply:
    if answer.fields is None:
        return to_library.form(Form(T("dw-build"), [NAME, ATTACK, INSTINCT, MOVES, QUALITIES]), argument=answer.key)
    entry = _entry(answer)
    if ctx.catalogue(FoeEntry).get(entry.key) is not shipped(FoeEntry).get(entry.key):
        raise refuse("dw-build.taken", name=entry.name)
    keep_entry(ctx, entry)
    card = entry.card()
    card.lines.append(T("dw-build.kept"))
    return Reply([card], private=True)
