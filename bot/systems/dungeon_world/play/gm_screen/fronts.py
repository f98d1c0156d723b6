"""Ticking a front's portents, and writing its dangers."""

from collections.abc import Sequence

from bot.core.play import Who, handler, require_unchanged
from bot.core.state import Context, Table
from bot.core.ui import Answer, Form, MenuItem, Mode, Pick, Reply, T, TextBox, Words, join, refuse
from bot.systems.dungeon_world.content.fronts import CHANGE, CHANGES, MOST_PORTENTS, TICK, TICKS, Danger, FrontEntry
from bot.systems.dungeon_world.content.tables import DangerKind, gm_lists
from bot.systems.dungeon_world.content.terms import SHOWN

NAME = TextBox("name", T("field-name"), T("dw-front.name-hint"))
IMPULSE = TextBox("impulse", T("dw-front.impulse"), T("dw-front.impulse-hint"), required=False, most=200)
PORTENTS = TextBox(
    "portents", T("dw-front.portents"), T("dw-front.portents-hint"), required=False, most=1000, long=True
)


def _clicked(ctx: Context, answer: Answer) -> FrontEntry:
    shown = SHOWN.read(answer.key)
    front = ctx.catalogue(FrontEntry).clicked(shown.key)
    require_unchanged(shown.version, front.version)
    return front


def _keep(ctx: Context, front: FrontEntry, dangers: Sequence[Danger]) -> Reply:
    front = front.model_copy(update={"dangers": tuple(dangers)})
    ctx.library.keep(front)
    return Reply([front.card()], front.buttons(), private=True, mode=Mode.REPLACE)


@handler(TICK, Table, Who.NARRATOR, lasting=True)
def tick(ctx: Context, _: Table, answer: Answer) -> Reply:
    front, chosen = _clicked(ctx, answer), TICKS.read(answer.value)
    dangers = list(front.dangers)
    passed = set(dangers[chosen.danger].passed) - {chosen.portent}
    if chosen.passed:
        passed.add(chosen.portent)
    dangers[chosen.danger] = dangers[chosen.danger].model_copy(update={"passed": tuple(sorted(passed))})
    return _keep(ctx, front, dangers)


def _picks(kind: DangerKind) -> tuple[Pick, Pick]:
    types = [MenuItem(key, each.name, each.impulse) for key, each in kind.types.items()]
    dooms = [MenuItem(key, name) for key, name in gm_lists().dooms.items()]
    return Pick("type", T("dw-front.type"), types), Pick("doom", T("dw-front.doom"), dooms)


def _form(kind: DangerKind, old: Danger | None) -> Form:
    its_type, doom = _picks(kind)
    if old is None:
        return Form(kind.name, [NAME, its_type, IMPULSE, PORTENTS, doom])
    name, impulse = NAME.showing(old.name), IMPULSE.showing(old.impulse)
    portents = PORTENTS.showing(join(old.portents, "\n"))
    return Form(kind.name, [name, its_type.showing(old.type), impulse, portents, doom.showing(old.doom)])


def _as_before(typed: str, before: Sequence[Words]) -> Words:
    """Returns the earlier wording if the text was left unchanged, so that it keeps its other language."""
    return next((each for each in before if typed and typed in (each.es, each.en)), Words(typed, typed))


def _read(answer: Answer, kind: DangerKind, old: Danger | None) -> Danger:
    lines = PORTENTS.lines(answer)
    if len(lines) > MOST_PORTENTS:
        raise refuse("dw-front.too-many-portents", most=MOST_PORTENTS, n=len(lines))
    before, ticked = [], []
    if old:
        before = [old.name, old.impulse, *old.portents]
        ticked = [each for n, each in enumerate(old.portents, 1) if n in old.passed]
    portents = tuple(_as_before(line, before) for line in lines)
    its_type, doom = _picks(kind)
    return Danger(
        name=_as_before(NAME.read(answer), before),
        type=its_type.read(answer),
        impulse=_as_before(IMPULSE.read(answer), before),
        doom=doom.read(answer),
        portents=portents,
        passed=tuple(n for n, each in enumerate(portents, 1) if each in ticked),
    )


@handler(CHANGE, Table, Who.NARRATOR, lasting=True)
def change_danger(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Adds, edits or removes one of a front's dangers."""
    front, shown = _clicked(ctx, answer), SHOWN.read(answer.key)
    change, dangers = CHANGES.read(shown.change or answer.value), list(front.dangers)
    kinds = gm_lists().dangers
    if change.verb == "add":
        place, old, kind = len(dangers), None, kinds[change.subject]
    else:
        place = int(change.subject)
        old = dangers.pop(place)
        kind = next(each for each in kinds.values() if old.type in each.types)
    if change.verb == "remove":
        return _keep(ctx, front, dangers)
    if answer.fields is None:
        return change_danger.form(_form(kind, old), argument=SHOWN.write(shown._replace(change=answer.value)))
    dangers.insert(place, _read(answer, kind, old))
    return _keep(ctx, front, dangers)
