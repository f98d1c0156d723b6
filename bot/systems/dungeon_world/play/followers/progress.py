"""Progresar: a follower gains a level with their Mentor, and one of three moves that the GM offers."""

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import Answer, Form, Option, Prompt, Style, T, Text, TextBox, bold, change, join, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.body import MOST_MOVES, TOP_LEVEL
from bot.systems.dungeon_world.model.figures import PROSE, next_id
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import GmRuling, MemberDecision

SUBCLASS = TextBox("subclass", T("dw-progress.subclass"))
SUBCLASS_OF = {rule.trains_as: rule.subclass for rule in TABLES.followers.values()}


def progress(ctx: Context, mentor: Character) -> None:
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


def _read_move(entry: TextBox, answer: Answer) -> CustomMove:
    name, _, text = (part.strip() for part in entry.read(answer).partition(":"))
    if not 0 < len(name) <= limits.NAME:
        raise refuse("dw-progress.unreadable", label=entry.label, most=limits.NAME)
    return CustomMove(name=name, text=text)


class Offering(GmRuling):
    KIND = "dungeon_world.offering"

    mentor_class: str

    def _inputs(self, follower: Follower) -> list[TextBox]:
        own = TABLES.followers[follower.follower_class].trains_as
        classes = {"first": own, "second": own, "third": self.mentor_class}
        inputs = [
            TextBox(key, T("dw-progress.move", of=labels.character_class(of)), T("dw-progress.example"), most=PROSE)
            for key, of in classes.items()
        ]
        return inputs if self.mentor_class in SUBCLASS_OF else [*inputs, SUBCLASS]

    def prompt(self, ctx: Context) -> Prompt:
        follower = _follower(ctx, self.target)
        title = T("dw-progress", name=follower.name)
        write = Option("write", T("dw-progress.write"), form=Form(title, self._inputs(follower)))
        return Prompt(title, [T("dw-progress.about")], [write, Option("skip", T("dw-progress.skip"), Style.OTHER)])

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        if answer.key == "skip":
            ctx.tell(T("dw-progress.skip"))
            return
        follower = _follower(ctx, self.target)
        moves = [_read_move(entry, answer) for entry in self._inputs(follower)[:3]]
        subclass = SUBCLASS_OF.get(self.mentor_class) or SUBCLASS.read(answer)
        same = TABLES.followers[follower.follower_class].trains_as == self.mentor_class
        Learning(moves=moves, subclass=None if same else subclass).put(ctx, member)


class Learning(MemberDecision):
    """The Mentor's player picks. The last move is the one from the Mentor's class."""

    KIND = "dungeon_world.learning"

    moves: list[CustomMove]
    subclass: str | None

    def prompt(self, ctx: Context) -> Prompt:
        lines: list[Text] = [join([bold(move.name), move.text], ": ") for move in self.moves]
        if self.subclass:
            lines.append(T("dw-progress.gives", move=self.moves[-1].name, subclass=labels.subclass(self.subclass)))
        answers = [Option(str(n), move.name) for n, move in enumerate(self.moves)]
        return Prompt(T("dw-progress", name=_follower(ctx, self.target).name), lines, answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        follower, move = _follower(ctx, self.target), self.moves[int(answer.key)]
        if len(follower.moves) >= MOST_MOVES:
            ctx.tell(T("dw-write.full", most=MOST_MOVES))
            return
        move.id = next_id(follower.moves)
        follower.moves.append(move)
        ctx.tell(T("dw-progress.learns", name=follower.name, move=move.name))
        if self.subclass and move is self.moves[-1]:
            follower.subclass = self.subclass
            ctx.tell(T("dw-progress.becomes", subclass=labels.subclass(self.subclass)))
