"""Progresar: a follower gains a level with their Mentor, and one of three moves that the GM offers."""

from bot.core import limits
from bot.core.play import Who, handler, supersede
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Form,
    MenuItem,
    Option,
    Pick,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    bold,
    change,
    join,
    refuse,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import PROSE, next_id
from bot.systems.dungeon_world.model.body import MOST_MOVES, TOP_LEVEL
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import GmRuling, MemberDecision
from bot.systems.dungeon_world.rules import advances

SUBCLASS = TextBox("subclass", T("dw-progress.subclass"), T("dw-follower.subclass-example"))
SUBCLASS_OF = {rule.trains_as: rule.subclass for rule in TABLES.followers.values()}


def progress(ctx: Context, mentor: Character) -> None:
    """Raises each of the Mentor's followers a level. One who is already at the top level leaves instead."""
    if party.is_switched_off(ctx, "followers"):
        return
    for follower in [each for each in mentor.followers if each.mentored and each.state != "dead"]:
        member = Member(mentor, follower)
        if follower.level == TOP_LEVEL:
            mentor.followers.remove(follower)
            ctx.tell(T("dw-progress.leaves", name=follower.name))
            continue
        health.tell_of(ctx, member, "🧑‍🎓", [change(T("dw-level"), follower.level, follower.level + 1)])
        follower.level += 1
        Offering(mentor_class=mentor.character_class).put(ctx, member)


def _follower(ctx: Context, ref: str) -> Follower:
    follower = party.get(ctx, ref).follower
    assert follower is not None
    return follower


def _move_of(follower: Follower, character_class: str) -> Text:
    return T("dw-progress.move", of=labels.character_class(character_class, follower.catalogue))


def _on_offer(follower: Follower, character_class: str) -> list[MoveEntry]:
    return advances.teachable(follower.catalogue, character_class, follower.learned, max(1, follower.level))


class Offering(GmRuling):
    """Asks the GM for three moves to offer a follower: two of the follower's class, and one of the Mentor's."""

    KIND = "dungeon_world.offering"

    mentor_class: str

    def _name_boxes(self, follower: Follower) -> list[TextBox]:
        classes = self._classes(follower)
        return [TextBox(key, _move_of(follower, of), T(f"dw-progress.example-{key}")) for key, of in classes.items()]

    def _classes(self, follower: Follower) -> dict[str, str]:
        own = TABLES.followers[follower.follower_class].trains_as
        return {"first": own, "second": own, "third": self.mentor_class}

    def _menus(self, follower: Follower) -> list[Pick]:
        menus = []
        for key, of in self._classes(follower).items():
            items = [MenuItem(move.key, move.label, move.text) for move in _on_offer(follower, of)[: limits.MENU]]
            menus.append(Pick(key, _move_of(follower, of), items))
        return menus

    def prompt(self, ctx: Context) -> Prompt:
        follower = _follower(ctx, self.target)
        title = T("dw-progress", name=follower.name)
        boxes = self._name_boxes(follower)
        if self.mentor_class not in SUBCLASS_OF:
            boxes.append(SUBCLASS)
        write = Option("write", T("dw-progress.write"), form=Form(title, boxes))
        answers = [write, Option("skip", T("dw-progress.skip"), Style.OTHER)]
        menus = self._menus(follower)
        if all(menu.items for menu in menus):
            draw = Option("draw", T("dw-offer.draw"), Style.GOOD)
            answers[:0] = [draw, Option("pick", T("dw-offer.pick"), form=Form(title, menus))]
        return Prompt(title, [T("dw-progress.about")], answers)

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        if answer.key == "skip":
            ctx.tell(T("dw-progress.skip"))
            return
        follower = _follower(ctx, self.target)
        learning = Learning(moves=[], subclass=SUBCLASS_OF.get(self.mentor_class))
        if answer.key == "draw":
            for of in self._classes(follower).values():
                if keys := [move.key for move in _on_offer(follower, of) if move.key not in learning.listed]:
                    learning.listed.append(ctx.pick(keys))
        elif answer.key == "pick":
            learning.listed = [menu.read(answer) for menu in self._menus(follower)]
            if len(set(learning.listed)) < len(learning.listed):
                raise refuse("dw-offer.repeated")
        else:
            learning.moves = [CustomMove(name=box.read(answer)) for box in self._name_boxes(follower)]
            learning.subclass = learning.subclass or SUBCLASS.read(answer)
        if TABLES.followers[follower.follower_class].trains_as == self.mentor_class:
            learning.subclass = None
        elif learning.subclass is None:
            learning.subclass = self.mentor_class
        learning.put(ctx, member)


class Learning(MemberDecision):
    """Asks the Mentor's player which move the follower learns. The last one is from the Mentor's class."""

    KIND = "dungeon_world.learning"

    moves: list[CustomMove]
    listed: list[str] = []  # the keys of listed moves, offered in place of written ones
    subclass: str | None

    def _subclass(self, ctx: Context) -> Text:
        return labels.subclass(self.subclass or "", _follower(ctx, self.target).catalogue)

    def _offers(self, ctx: Context) -> list[tuple[Text, Text]]:
        """Returns the name and text of each move on offer."""
        offers: list[tuple[Text, Text]] = [(move.name, move.text) for move in self.moves]
        shown = _follower(ctx, self.target).catalogue(MoveEntry)
        for key in self.listed:
            move = shown.get(key)
            offers.append((shown.label(key), move.text if move else ""))
        return offers

    def prompt(self, ctx: Context) -> Prompt:
        offers = self._offers(ctx)
        lines: list[Text] = [join([bold(name), text], ": ") for name, text in offers]
        if self.subclass:
            lines.append(T("dw-progress.gives", move=offers[-1][0], subclass=self._subclass(ctx)))
        answers = [Option(str(n), name) for n, (name, _) in enumerate(offers)]
        return Prompt(T("dw-progress", name=_follower(ctx, self.target).name), lines, answers)

    def show(self, ctx: Context) -> Reply | None:
        reply = super().show(ctx)
        if reply and self.moves:
            reply.controls.append(describe_moves.button(T("dw-progress.describe"), self, new_row=True))
        return reply

    def resolve(self, ctx: Context, answer: Answer) -> None:
        follower, offers, place = _follower(ctx, self.target), self._offers(ctx), int(answer.key)
        if max(len(follower.moves), len(follower.learned)) >= MOST_MOVES:
            ctx.tell(T("dw-write.full", most=MOST_MOVES))
            return
        if self.listed:
            if move := follower.catalogue(MoveEntry).get(self.listed[place]):
                follower.keep_copy(move)
            follower.learned = list(dict.fromkeys([*follower.learned, self.listed[place]]))
        else:
            self.moves[place].id = next_id(follower.moves)
            follower.moves.append(self.moves[place])
        ctx.tell(T("dw-progress.learns", name=follower.name, move=offers[place][0]))
        if self.subclass and place == len(offers) - 1:
            follower.subclass = self.subclass
            ctx.tell(T("dw-progress.becomes", subclass=self._subclass(ctx)))


@handler("dw.progress.describe", Learning, Who.OWNER)
def describe_moves(ctx: Context, learning: Learning, answer: Answer) -> Reply:
    """Opens or takes the form in which the narrator says what each of the written moves on offer does."""
    ctx.require_narrator()
    if not learning.awake(ctx):
        raise refuse("click-gone")
    boxes = [
        TextBox(f"text{n}", move.name, T("dw-progress.example"), required=False, most=PROSE, long=True, shown=move.text)
        for n, move in enumerate(learning.moves, 1)
    ]
    if answer.fields is None:
        return describe_moves.form(Form(learning.prompt(ctx).title, boxes), learning)
    for move, box in zip(learning.moves, boxes, strict=True):
        move.text = box.read(answer)
    return supersede(ctx, learning)
