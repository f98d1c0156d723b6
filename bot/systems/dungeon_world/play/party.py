"""What the rest of play builds on: the party's members, questions about them, the fight under way, and dice."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot import dice
from bot.core import limits
from bot.core.play import Decision, SheetChange, affect, already_asked, ask, may_change, table_rule
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Answer, Choice, Codec, Markup, MenuItem, Option, Reply, T, Text, refuse, spaced
from bot.systems.dungeon_world.content import terms
from bot.systems.dungeon_world.content.terms import FollowerClass
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.follower import Helper
from bot.systems.dungeon_world.model.member import REF, Member, household
from bot.systems.dungeon_world.model.modifiers import Quarry
from bot.systems.dungeon_world.model.sheet import Character

BUTTONS = 8


def members(ctx: Context) -> list[Member]:
    """Lists everyone at the table: the characters, and then the followers."""
    everyone = (member for sheet in ctx.all(Character) for member in household(sheet))
    return sorted(everyone, key=lambda member: member.follower is not None)


def alive(ctx: Context) -> list[Member]:
    return [member for member in members(ctx) if member.body.state != "dead"]


def living(ctx: Context, keys: Sequence[str]) -> list[Character]:
    """Returns the characters with those ids that are still at the table and not dead."""
    sheets = [ctx.find(Character, key) for key in keys]
    return [sheet for sheet in sheets if sheet and sheet.state != "dead"]


def helpers(ctx: Context, kind: FollowerClass) -> list[Helper]:
    """Returns the party's best follower at that skill, as a list that is empty if there is none."""
    able = (each for sheet in sheet_lookup.party(ctx, Character) for each in sheet.helpers(kind))
    return sorted(able, key=lambda each: -each.rank)[:1]


def find(ctx: Context, ref: str) -> Member | None:
    sheet = ctx.find(Character, REF.read(ref).sheet)
    if sheet is None:
        return None
    return next((member for member in household(sheet) if member.ref == ref), None)


def get(ctx: Context, ref: str) -> Member:
    if member := find(ctx, ref):
        return member
    raise refuse("sheet-gone")


def one_of(items: Sequence[MenuItem]) -> list[Option | Choice]:
    """Offers a few things as buttons, and more as a menu. Either way, `Answer.value` is the one picked."""
    if len(items) <= BUTTONS:
        return [Option(item.value, item.label) for item in items]
    return [Choice("one", T("choose"), items[: limits.MENU])]


class MemberDecision(Decision):
    """A decision about a character or follower. It lapses once it is no longer needed."""

    target: str = ""

    def member(self, ctx: Context) -> Member:
        return get(ctx, self.target)

    def needed(self, member: Member) -> bool:
        return True

    def awake(self, ctx: Context) -> bool:
        member = find(ctx, self.target)
        return super().awake(ctx) and member is not None and self.needed(member)

    def put(self, ctx: Context, member: Member) -> None:
        """Asks the question of whoever plays that member."""
        self.target = member.ref
        ask(ctx, self, member.sheet)

    @classmethod
    def put_once(cls, ctx: Context, sheet: Character) -> None:
        """Asks the question about a character or, if it is open already, shows it again."""
        (already_asked(ctx, cls, sheet) or cls()).put(ctx, Member(sheet))


class AlwaysAsked(Decision):
    """A decision that is asked even when it has one answer, because its owner chooses the moment."""

    def foregone_answer(self, ctx: Context) -> None:
        return None


def sweep(ctx: Context) -> None:
    """Drops the decisions that have lapsed. Those about a sheet that has left the table wait for its return."""
    for decision in ctx.all(MemberDecision):
        if ctx.find(Character, decision.sheet) and not decision.awake(ctx):
            ctx.remove(decision)


class MemberEffect(MemberDecision, SheetChange):
    """An effect on a character or follower."""

    def put(self, ctx: Context, member: Member) -> None:
        self.target = member.ref
        affect(ctx, member.sheet, self)


class GmRuling(MemberDecision):
    """A decision for the GM. With no GM it goes to the sheet's own player, since it changes that sheet."""

    @abstractmethod
    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        """Applies the answer to the member."""

    def put(self, ctx: Context, member: Member) -> None:
        self.target, self.sheet = member.ref, member.sheet.id
        ask(ctx, self, None if ctx.table.gm else member.sheet)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        member = self.member(ctx)
        if may_change(ctx, member.sheet):
            self.rule(ctx, member, answer)
        else:  # the GM has left the seat since it was asked
            self.put(ctx, member)


class Detailed(NamedTuple):
    """The key of an answer that is one of several of a kind, such as `spell.3`. A plain answer has no detail."""

    kind: str = ""
    detail: str | None = None


DETAILED = Codec(Detailed)


def detailed(kind: str, detail: str | int) -> str:
    return DETAILED.write(Detailed(kind, str(detail)))


def standing_foes(ctx: Context) -> list[Foe]:
    fight = ctx.first(Fight)
    return fight.standing if fight else []


def figures_hidden(ctx: Context) -> bool:
    """Whether monsters' figures are the GM's secret."""
    return ctx.table.gm is not None and table_rule(ctx, terms.GAME, "monsters") == "hidden"


def report(ctx: Context, title: Text, sheet: Character | None = None) -> Reply:
    """Replies with what has been told, and with the tracker below it if there is a fight."""
    fight = ctx.first(Fight)
    if fight and ctx.has_told:
        return fight.report(ctx, title, sheet)
    return ctx.told_reply(title, sheet)


def foe_items(foes: Iterable[Foe]) -> list[MenuItem]:
    return [MenuItem(str(foe.id), foe.name) for foe in foes]


def member_items(members: Iterable[Member]) -> list[MenuItem]:
    return [MenuItem(member.ref, member.name) for member in members]


def patient_items(members: Iterable[Member]) -> list[MenuItem]:
    """Lists, with their PG, those of the members whom healing would help."""
    hurt = [each for each in members if each.body.healable and each.body.hp < each.body.max_hp]
    return [MenuItem(each.ref, spaced(each.name, f"{each.body.hp}/{each.body.max_hp}")) for each in hurt]


def foe_qualifier(foe: Foe) -> str:
    """Returns the word by which a check names that monster as its target."""
    return f"foe{foe.id}"


def quarries(ctx: Context, foes: Iterable[int | None]) -> list[Quarry]:
    """Returns a `Quarry` for each of those monsters that still stands."""
    fight = ctx.first(Fight)
    if fight is None:
        return []
    return [Quarry(fight=fight.id, foe=foe.id) for foe in map(fight.foe, foes) if foe]


def quarry(ctx: Context, foe: int | None) -> Quarry | None:
    return next(iter(quarries(ctx, [foe])), None)


def roll_formula(ctx: Context, formula: str) -> tuple[dice.Result, Text]:
    """Rolls a formula. Returns the result, and text such as `d8 → [5]` that shows it."""
    (result,) = dice.roll(dice.parse(formula), ctx)
    return result, spaced(formula, Markup("→"), Markup(result.breakdown)) if result.dice else result.total


def better_of_two(ctx: Context, formula: str, first: int) -> int:
    """Rolls damage again for a victim whom a poison exposes, and keeps the higher. It shows only the totals."""
    (again,) = dice.roll(dice.parse(formula), ctx)
    if again.dice:
        ctx.tell(T("dw-poison.rolled-twice", first=first, second=max(0, again.total)))
    return max(first, again.total)


def is_switched_off(ctx: Context, rule: str | None) -> bool:
    """Whether that is a house rule, and the table plays without it."""
    return rule in terms.HOUSE_RULES and table_rule(ctx, terms.GAME, rule) == "off"


def require_in_use(ctx: Context, rule: str | None) -> None:
    if is_switched_off(ctx, rule):
        raise refuse("dw-house-rule-off", rule=T(f"table-rule-{rule}"))
