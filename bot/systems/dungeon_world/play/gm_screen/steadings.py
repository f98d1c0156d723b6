"""Making a steading step by step, updating it between sessions, and saying which one the party is in."""

from collections.abc import Callable, Iterator, Sequence

from bot.core import limits
from bot.core.content import Key
from bot.core.play import Who, handler, require_unchanged
from bot.core.state import Context, Document, Policy, Table
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Control,
    Form,
    Markup,
    MenuItem,
    Mode,
    Pick,
    Reply,
    Route,
    T,
    Text,
    TextBox,
    Words,
    bold,
    join,
    notice,
    refuse,
    signed,
    spaced,
    spellings,
)
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.steadings import (
    CHANGE,
    CHECKLIST,
    VISIT,
    SteadingChange,
    SteadingEntry,
    steading_rules,
)
from bot.systems.dungeon_world.content.terms import MOST_TAGS, SHOWN
from bot.systems.dungeon_world.rules.plan import MovePlan

TAGS = {figure.field: figure for figure in SteadingEntry.figures() if not figure.closed}


class PresentSteading(Document):
    """Names the steading that the party is in. A table has one at most."""

    KIND = "dungeon_world.visit"
    POLICY = Policy.SECRET
    MOST_ALIKE = 1

    steading: Key


def add_bonus(ctx: Context, plan: MovePlan, choose: Callable[[str, Text, Sequence[MenuItem]], str | None]) -> None:
    """Adds what the party's steading gives to a move. Neither the question nor the label tells of a hidden one."""
    visit = ctx.first(PresentSteading)
    steading = ctx.library.in_full(SteadingEntry).get(visit.steading) if visit else None
    if steading is None:
        return
    rules, shown = steading_rules(), ctx.library.shown(SteadingEntry).get(steading.key)
    bonus = steading.move_bonus(plan.rule.key)
    if plan.rule.key == rules.hiring_move:
        hiring = {str(skill): steading.hiring_bonus(skill) for skill in rules.guilds}
        items = [MenuItem(key, T(f"dw-hireling-{key}")) for key in hiring if hiring[key] or shown != steading]
        sought = choose("seeking", T("dw-steading.seeking"), [*items, MenuItem("anyone", T("dw-steading.anyone"))])
        bonus += hiring.get(sought or "", 0)
    if bonus:
        plan.add(shown.name if shown else T("dw-steading.place"), bonus)


@handler(VISIT, Table, Who.NARRATOR, lasting=True)
def visit(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Puts the party in a steading or, with no key, takes it out of the one that it is in."""
    for earlier in ctx.all(PresentSteading):
        ctx.remove(earlier)
    if not answer.key:
        return notice(T("dw-steading.left"), mode=Mode.REPLACE)
    steading, rules = ctx.catalogue(SteadingEntry).clicked(answer.key), steading_rules()
    ctx.add(PresentSteading(steading=steading.key))
    moves = ctx.catalogue(MoveEntry)
    bonuses = [(moves.label(move), steading.move_bonus(move)) for move in rules.bonuses]
    for skill in rules.guilds:
        label = join([moves.label(rules.hiring_move), T(f"dw-hireling-{skill}")], ": ")
        bonuses.append((label, steading.hiring_bonus(skill)))
    counted = [spaced(label, signed(bonus)) for label, bonus in bonuses if bonus]
    card = Card(lines=[T("dw-steading.here", name=steading.name)])
    card.lines.append(T("dw-steading.counts", bonuses=join(counted)) if counted else T("dw-steading.counts-nothing"))
    if steading.key not in ctx.library.shown(SteadingEntry):
        card.lines.append(T("dw-steading.unnamed"))
    return Reply([card], [visit.button(T("dw-steading.leave"))], private=True)


def steadings_menu(ctx: Context) -> list[Control]:
    """Returns the menu that opens each steading's checklist, if there are any."""
    items = [MenuItem(each.key, each.name) for each in ctx.catalogue(SteadingEntry).fitting("")][: limits.MENU]
    return [open_checklist.menu(T("dw-steading.all"), None, items)] if items else []


def _surpluses(ctx: Context, steading: SteadingEntry) -> Iterator[Text]:
    """Says which steadings need one of this one's resources, and which have what it needs."""

    def names(values: Sequence[Words]) -> set[str]:
        return {name for value in values for name in spellings(value)}

    for other in ctx.catalogue(SteadingEntry).fitting(""):
        for seller, buyer in ((steading, other), (other, steading)):
            if seller.key != buyer.key and names(seller.resource) & names(buyer.need):
                yield T("dw-steading.supplies", seller=seller.name, buyer=buyer.name)


def _checklist(ctx: Context, steading: SteadingEntry) -> Reply:
    """Shows a steading with the next step of its making or, once it is made, with the rules that update it."""
    reveal = Button(T("library-button.reveal"), Route("library.reveal", argument=steading.reference))
    if steading.in_the_making:
        return Reply([steading.card()], [reveal, *steading.buttons()], private=True)
    card = Card(T("dw-steading.checklist", name=steading.name), footer=T("dw-steading.legend"))
    for rule in steading_rules().updates:
        mark = "➖"
        if any(map(steading.allows, rule.changes)):
            mark = "⚠️" if rule.certain else "❔"
        card.lines.append(spaced(Markup(mark), join([bold(rule.name), rule.text], ": ")))
    card.lines += list(_surpluses(ctx, steading))[:MOST_TAGS]
    controls = [steading.menu(T("dw-steading.confirm")), *steadings_menu(ctx), reveal]
    return Reply([steading.card(), card], controls, private=True)


@handler(CHECKLIST, Table, Who.NARRATOR, lasting=True)
def open_checklist(ctx: Context, _: Table, answer: Answer) -> Reply:
    return _checklist(ctx, ctx.catalogue(SteadingEntry).clicked(answer.value))


def _droppable(steading: SteadingEntry, change: SteadingChange) -> Pick:
    """Lists the tags that a change may take away. A tag with several values has an item for each."""
    items = []
    for tag in TAGS if "any" in change.drops else change.drops:
        label, value = TAGS[tag].label, getattr(steading, tag)
        if value is True:
            items.append(MenuItem(tag, label))
        elif value:
            items += [MenuItem(f"{tag} {n}", join([label, each], ": ")) for n, each in enumerate(value)]
    return Pick("drop", T("dw-steading.drop"), items[: limits.MENU], many=not change.harm)


def _without(steading: SteadingEntry, dropped: Sequence[str]) -> SteadingEntry:
    update: dict[str, object] = {}
    for tag, figure in TAGS.items():
        if figure.many:
            update[tag] = tuple(each for n, each in enumerate(getattr(steading, tag)) if f"{tag} {n}" not in dropped)
        elif tag in dropped:
            update[tag] = False
    return steading.model_copy(update=update)


def _box(tag: str) -> TextBox:
    hint = T("form-example", example=T(f"example-dungeon_world-steading.{tag}"))
    return TextBox(tag, T("dw-steading.ask", tag=TAGS[tag].label), hint, required=False, most=300, long=True)


@handler(CHANGE, Table, Who.NARRATOR, lasting=True)
def make_change(ctx: Context, _: Table, answer: Answer) -> Reply:
    """Makes the change that the GM picked, after a form for any values that it adds or takes away."""
    shown = SHOWN.read(answer.key)
    old = ctx.catalogue(SteadingEntry).clicked(shown.key)
    require_unchanged(shown.version, old.version)
    picked = old.offered()[int(shown.change or answer.value)][1]
    spared = picked.harm and old.safe
    changes = [SteadingChange(sets={"safe": False}) if spared else picked]
    if old.in_the_making and not old.lacks_problem:
        changes.insert(0, steading_rules().sizes[old.size].start)
    asked = dict.fromkeys(tag for change in changes for tag in change.asks)
    drop = _droppable(old, changes[-1])
    if answer.fields is None and (asked or drop.items):
        form = Form(old.name, [*([drop] if drop.items else []), *map(_box, asked)])
        return make_change.form(form, argument=SHOWN.write(shown._replace(change=answer.value)))
    new = _without(old, drop.read_all(answer))
    for change in changes:
        new = new.after(change, {tag: [Words(line, line) for line in _box(tag).lines(answer)] for tag in asked})
    for figure in TAGS.values():
        if figure.many and len(figure.of(new)) > MOST_TAGS:
            raise refuse("dw-steading.too-many", tag=figure.label, most=MOST_TAGS)
    new = new.model_copy(update={"lacks_problem": old.in_the_making and not old.lacks_problem})
    ctx.library.keep(new)
    reply = _checklist(ctx, new)
    if old.in_the_making and not new.in_the_making:  # nothing is due for an update before the first session
        reply = Reply([new.card()], [reply.controls[-1], *new.buttons()], private=True)
    reply.cards[0].author = T("dw-steading.spared") if spared else picked.label
    return reply.in_mode(Mode.REPLACE)
