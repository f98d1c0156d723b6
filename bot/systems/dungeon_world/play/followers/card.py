"""A follower's card, and the forms behind its buttons."""

from dataclasses import replace
from typing import NamedTuple

from bot.core import limits
from bot.core.play import MARKED, Who, handler, read_edits, remembering, require_unchanged, token
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Codec,
    Control,
    Form,
    MenuItem,
    Mode,
    Number,
    Reply,
    Style,
    T,
    TextBox,
    join,
    refuse,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_HP, PROSE
from bot.systems.dungeon_world.model.body import TOP_LEVEL
from bot.systems.dungeon_world.model.follower import MOST_ALIGNMENTS, Follower
from bot.systems.dungeon_world.model.member import REF, Member, Ref
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.custom_moves import Slot, form_button
from bot.systems.dungeon_world.play.effects.changes import grant
from bot.systems.dungeon_world.play.followers import roster
from bot.systems.dungeon_world.rules.healing import require_healable
from bot.systems.dungeon_world.views import cards

NAME = TextBox("name", T("field-name"), T("form-example", example="Pip"))
PERSONALITY = TextBox(
    "personality",
    T("dw-follower.personality"),
    T("dw-follower.personality-hint"),
    required=False,
    most=PROSE,
    long=True,
)
ALIGNMENTS = TextBox("alignments", T("dw-follower.alignments"), T("dw-follower.example"), required=False, most=200)
SUBCLASS = TextBox("subclass", T("dw-follower.subclass"), T("dw-follower.subclass-example"), required=False)
COST = TextBox("cost", T("dw-hire.cost"), T("dw-hire.cost-example"), required=False)
SKILLS = TextBox("skills", T("dw-hire.other-skills"), T("dw-hire.skills-example"), required=False, most=200, long=True)
COINS = Number("coins", T("dw-coins"), 0, limits.MONEY, default=0)
LEVEL = Number("level", T("dw-level"), 0, TOP_LEVEL)
MAX_HP = Number("hp", T("dw-max-hp"), 1, MOST_HP)
ARMOR = Number("armor", T("dw-natural-armor"), 0, FIGURE, default=0)
LOYALTY = Number("loyalty", T("dw-loyalty"), -FIGURE, FIGURE, default=0)
RANK = Number("rank", T("dw-follower.rank"), 0, FIGURE)

MOODS = {"kindness": 1, "disrespect": -1}  # what each treatment adds to a hireling's next roll


class Tending(NamedTuple):
    """The argument of a control on a follower's card."""

    verb: str
    follower: str
    token: str  # a token of the name, since a later follower may get the same id
    shown: str | None = None  # what must not have changed since: the character's PG, or the subclass's token


TENDING = Codec(Tending)


def _argument(verb: str, follower: Follower, shown: str | None = None) -> str:
    return TENDING.write(Tending(verb, str(follower.id), token(follower.name), shown))


def _can_minister(follower: Follower) -> bool:
    return follower.active and follower.rank_in("priest") > 0


def _minister_button(sheet: Character, follower: Follower) -> Control:
    """Returns the Sacerdote's button. It carries the character's PG, so that a double click heals once."""
    return tend.button(T("dw-follower.minister"), sheet, _argument("minister", follower, str(sheet.hp)), Style.GOOD)


def view(ctx: Context, member: Member) -> Reply:
    """Shows a follower's card with its controls."""
    sheet, follower = member.sheet, member.follower
    assert follower is not None

    def button(verb: str, style: Style = Style.OTHER) -> Control:
        return tend.button(T(f"dw-follower.{verb}"), sheet, _argument(verb, follower), style)

    able = [each for each in roster.mentors(ctx, follower.level) if each is not sheet or not follower.mentored]
    mentors = [MenuItem(each.id, each.name) for each in able]
    if follower.mentored:
        mentors.insert(0, MenuItem("none", T("dw-mentor.nobody")))
    group_move = Slot(f"g{member.ref}", follower.group_move[0].id if follower.group_move else None)
    controls = [
        tend.menu(T("dw-mentor"), sheet, mentors[: limits.MENU], _argument("mentor", follower)),
        button("profile"),
        button("figures"),
        button("terms"),
        form_button(T("dw-follower.gm-writes", what=T("dw-follower.group-move")), group_move),
        form_button(T("dw-follower.gm-writes", what=T("dw-follower.new-move")), Slot(f"m{member.ref}")),
        button("dismiss", Style.DANGER),
    ]
    if follower.cost:
        payment = "pay" if follower.unpaid else "owe"
        treatments = [MenuItem(key, T(f"dw-hire.{key}")) for key in (payment, *MOODS)]
        controls.append(tend.menu(T("dw-hire.treat"), sheet, treatments, _argument("treat", follower)))
    if _can_minister(follower):
        controls.append(_minister_button(sheet, follower))
    card = cards.follower_card(sheet, follower)
    card.lines += ctx.take_told()
    return Reply([card], controls)


def _profile(ctx: Context, sheet: Character, follower: Follower, answer: Answer, opened: str | None) -> Reply | None:
    """Returns the form for a follower's name and description, or saves it and returns None."""
    coins = [COINS.showing(follower.coins)]
    if answer.fields is None:
        alignments = ALIGNMENTS.showing(join(map(labels.alignment, follower.alignments)))
        subclass = SUBCLASS.showing(labels.subclass(follower.subclass or "", follower.catalogue))
        inputs = (NAME.showing(follower.name), PERSONALITY.showing(follower.personality), alignments, subclass)
        argument = remembering(_argument("profile", follower, token(follower.subclass or "")), coins)
        return tend.form(Form(follower.name, [*inputs, *coins]), sheet, argument)
    roster.require_new_name(ctx, NAME.read(answer), but=follower)
    words = [word.strip() for word in ALIGNMENTS.read(answer).split(",") if word.strip()]
    if len(words) > MOST_ALIGNMENTS or any(len(word) > limits.NAME for word in words):
        raise refuse("dw-too-many-tags", most=MOST_ALIGNMENTS, length=limits.NAME)
    follower.name, follower.coins = NAME.read(answer), read_edits(answer, coins)[0]
    follower.personality = PERSONALITY.read(answer)
    follower.alignments = [labels.id_or_words(word, TABLES.alignments, labels.alignment) for word in words]
    typed = labels.id_or_words(SUBCLASS.read(answer), labels.SUBCLASSES, labels.subclass)
    if typed and typed not in labels.SUBCLASSES:  # a Mentor of a class with no subclass gives that class
        typed = labels.class_named(typed, follower.catalogue)
    if token(typed) != opened:  # Progresar may have given one since
        follower.subclass = typed or None
    return None


def _figures(sheet: Character, follower: Follower, answer: Answer) -> Reply | None:
    """Returns the form for a follower's figures, or saves it and returns None."""
    shown = (follower.level, follower.max_hp, follower.natural_armor, follower.loyalty, follower.full_rank)
    boxes = [box.showing(value) for box, value in zip((LEVEL, MAX_HP, ARMOR, LOYALTY, RANK), shown, strict=True)]
    if answer.fields is None:
        return tend.form(Form(follower.name, boxes), sheet, remembering(answer.key, boxes))
    level, max_hp, follower.natural_armor, follower.loyalty, rank = read_edits(answer, boxes)
    if rank != follower.full_rank:
        follower.set_rank = rank
    lost = follower.max_hp - follower.hp
    follower.level, follower.base_hp = level, max_hp
    follower.hp = follower.hp and max(1, follower.max_hp - lost)
    return None


def _terms(sheet: Character, follower: Follower, answer: Answer) -> Reply | None:
    """Returns the form for a follower's cost and other skills, or saves it and returns None."""
    if answer.fields is None:
        skills = join((spaced(T(f"dw-hireling-{skill}"), rank) for skill, rank in follower.skills.items()), "\n")
        inputs = COST.showing(labels.hireling_cost(follower.cost or "")), SKILLS.showing(skills)
        return tend.form(Form(follower.name, inputs), sheet, answer.key)
    follower.skills = roster.read_skills(SKILLS.read(answer))
    if follower.follower_class in follower.skills:
        follower.set_rank = follower.skills.pop(follower.follower_class)
    follower.cost = labels.id_or_words(COST.read(answer), labels.COSTS, labels.hireling_cost) or None
    if follower.cost is None:
        follower.unpaid = False
    return None


def _minister(ctx: Context, sheet: Character, follower: Follower, hp: str | None) -> None:
    """Heals the character with the Sacerdote's own first aid, from the hirelings' rules."""
    require_healable(Member(sheet))
    if not _can_minister(follower) or sheet.hp == sheet.max_hp:
        raise refuse("dw-follower.cannot-minister", name=follower.name)
    require_unchanged(hp, str(sheet.hp), [_minister_button(sheet, follower)])
    health.Healing(amount=2 * follower.rank_in("priest")).put(ctx, Member(sheet))
    grant(ctx, sheet, Modifier.of(TABLES.priest_pain))


@handler("dw.follower", Character, Who.OWNER, lasting=True)
def tend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes every control on a follower's card."""
    clicked = TENDING.read(MARKED.read(answer.key).argument)
    member = party.get(ctx, REF.write(Ref(sheet.id, clicked.follower)))
    follower = member.follower
    assert follower is not None
    require_unchanged(clicked.token, token(follower.name))
    form = None
    match clicked.verb:
        case "profile":
            form = _profile(ctx, sheet, follower, answer, clicked.shown)
        case "figures":
            form = _figures(sheet, follower, answer)
        case "terms":
            form = _terms(sheet, follower, answer)
        case "treat" if answer.value in MOODS:
            follower.mood = max(-1, min(1, follower.mood + MOODS[answer.value]))
        case "treat":
            follower.unpaid = answer.value == "owe"
        case "mentor":
            roster.set_mentor(ctx, member, None if answer.value == "none" else ctx.get(Character, answer.value))
            return ctx.told_reply(follower.name)
        case "minister":
            _minister(ctx, sheet, follower, clicked.shown)
            return ctx.told_reply(follower.name)
        case "dismiss":
            roster.Leaving().put(ctx, member)
            return replace(ctx.told_reply(follower.name), mode=Mode.SUPERSEDE)
    return form or replace(view(ctx, member), mode=Mode.REPLACE)


@handler("dw.follower.show", Character, Who.ANYONE, lasting=True)
def open_card(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    return view(ctx, party.get(ctx, REF.write(Ref(sheet.id, answer.value))))
