"""A follower's card, and the forms behind its buttons."""

from bot.core import limits
from bot.core.play import Who, handler, read_edits, remembering, token
from bot.core.state import Context
from bot.core.ui import Answer, Control, Form, MenuItem, Mode, Number, Refusal, Reply, Style, T, TextBox, join, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.body import MOST_HP, TOP_LEVEL
from bot.systems.dungeon_world.model.figures import FIGURE, PROSE
from bot.systems.dungeon_world.model.follower import MOST_ALIGNMENTS, Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.custom_moves import editor
from bot.systems.dungeon_world.play.effects.changes import grant
from bot.systems.dungeon_world.play.followers import handover, roster
from bot.systems.dungeon_world.rules.healing import require_healable
from bot.systems.dungeon_world.views import cards

NAME = TextBox("name", T("field-name"))
PERSONALITY = TextBox("personality", T("dw-follower.personality"), required=False, most=PROSE, long=True)
ALIGNMENTS = TextBox("alignments", T("dw-follower.alignments"), T("dw-follower.example"), required=False, most=200)
SUBCLASS = TextBox("subclass", T("dw-follower.subclass"), required=False)
COINS = Number("coins", T("dw-coins"), 0, limits.MONEY, default=0)
LEVEL = Number("level", T("dw-level"), 0, TOP_LEVEL)
MAX_HP = Number("hp", T("dw-max-hp"), 1, MOST_HP)
ARMOR = Number("armor", T("dw-natural-armor"), 0, FIGURE, default=0)
LOYALTY = Number("loyalty", T("dw-loyalty"), -FIGURE, FIGURE, default=0)
RANK = Number("rank", T("dw-follower.rank"), 0, FIGURE)


def _which(follower: Follower) -> str:
    return f"{follower.id}.{token(follower.name)}"  # a later follower may get the same id


def _minister_button(sheet: Character, follower: Follower) -> Control:
    """It carries the PG, so that a double click heals once."""
    return tend.button(T("dw-follower.minister"), sheet, f"minister.{_which(follower)}.{sheet.hp}", Style.GOOD)


def view(ctx: Context, member: Member) -> Reply:
    sheet, follower = member.sheet, member.follower
    assert follower is not None
    which = _which(follower)

    def button(verb: str, style: Style = Style.OTHER) -> Control:
        return tend.button(T(f"dw-follower.{verb}"), sheet, f"{verb}.{which}", style)

    able = [each for each in roster.mentors(ctx, follower.level) if each is not sheet or not follower.mentored]
    mentors = [MenuItem("none", T("dw-mentor.nobody"))] * follower.mentored + [
        MenuItem(each.id, each.name) for each in able
    ]
    slot = f"g{member.ref}.{follower.group_move[0].id if follower.group_move else ''}"
    controls = [
        tend.menu(T("dw-mentor"), sheet, mentors[: limits.MENU], f"mentor.{which}"),
        button("profile"),
        button("figures"),
        editor.write.button(T("dw-follower.group-move"), argument=f"main|{slot}"),
        editor.new_button(T("dw-follower.new-move"), f"m{member.ref}"),
        button("dismiss", Style.DANGER),
    ]
    if follower in sheet.helpers("priest"):
        controls.append(_minister_button(sheet, follower))
    card = cards.follower_card(sheet, follower)
    card.lines += ctx.take_told()
    return Reply([card], controls)


def _profile(ctx: Context, sheet: Character, follower: Follower, answer: Answer, opened: str) -> Reply | None:
    coins = [COINS.showing(follower.coins)]
    if answer.fields is None:
        alignments = ALIGNMENTS.showing(join(map(labels.alignment, follower.alignments)))
        subclass = SUBCLASS.showing(labels.subclass(follower.subclass or ""))
        inputs = (NAME.showing(follower.name), PERSONALITY.showing(follower.personality), alignments, subclass)
        argument = remembering(f"{answer.key}.{token(follower.subclass or '')}", coins)
        return tend.form(Form(follower.name, [*inputs, *coins]), sheet, argument)
    roster.require_new_name(ctx, NAME.read(answer), but=follower)
    words = [word.strip() for word in ALIGNMENTS.read(answer).split(",") if word.strip()]
    if len(words) > MOST_ALIGNMENTS or any(len(word) > limits.NAME for word in words):
        raise refuse("dw-too-many-tags", most=MOST_ALIGNMENTS, length=limits.NAME)
    follower.name, follower.coins = NAME.read(answer), read_edits(answer, coins)[0]
    follower.personality = PERSONALITY.read(answer)
    follower.alignments = [labels.id_or_words(word, TABLES.alignments, labels.alignment) for word in words]
    typed = labels.id_or_words(SUBCLASS.read(answer), labels.SUBCLASSES, labels.subclass)
    if token(typed) != opened:  # Progresar may have given one since
        follower.subclass = typed or None
    return None


def _figures(sheet: Character, follower: Follower, answer: Answer) -> Reply | None:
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


def _minister(ctx: Context, sheet: Character, follower: Follower, hp: int) -> None:
    """The Sacerdote's own first aid, from the hirelings' rules."""
    require_healable(Member(sheet))
    if follower not in sheet.helpers("priest") or sheet.hp == sheet.max_hp:
        raise refuse("dw-follower.cannot-minister", name=follower.name)
    if hp != sheet.hp:
        raise Refusal(T("click-stale"), [_minister_button(sheet, follower)])
    health.Healing(amount=2 * follower.rank).put(ctx, Member(sheet))
    grant(ctx, sheet, Modifier.listed("ministry"))


@handler("dw.follower", Character, Who.OWNER, lasting=True)
def tend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    verb, number, shown_token, was = [*answer.key.partition("~")[0].split("."), ""][:4]
    member = party.get(ctx, f"{sheet.id}-{number}")
    if member.follower is None or token(member.name) != shown_token:
        raise refuse("click-stale")
    if verb in ("profile", "figures"):
        follower = member.follower
        form = _profile(ctx, sheet, follower, answer, was) if verb == "profile" else _figures(sheet, follower, answer)
        if form:
            return form
        reply = view(ctx, member)
        reply.mode = Mode.REPLACE
        return reply
    name = member.name
    if verb == "mentor":
        handover.set_mentor(ctx, member, None if answer.value == "none" else ctx.get(Character, answer.value))
    elif verb == "minister":
        _minister(ctx, sheet, member.follower, int(was))
    else:
        roster.Leaving().put(ctx, member)
    reply = ctx.told_reply(name)
    reply.mode = Mode.SUPERSEDE if verb == "dismiss" else Mode.NEW
    return reply


@handler("dw.follower.show", Character, Who.ANYONE, lasting=True)
def open_card(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    return view(ctx, party.get(ctx, f"{sheet.id}-{answer.value}"))
