"""`/dw condition`, `/dw modifier` and `/dw clear`."""

from collections.abc import Callable
from functools import partial

from bot.core import limits
from bot.core.state import Context
from bot.core.ui import Named, Reply, T, Text, exactly, join, match, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import MOST_TAGS, STATS, Stat
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.effects.changes import Granting
from bot.systems.dungeon_world.play.moves import checks
from bot.systems.dungeon_world.play.party import MemberEffect


def conditions() -> list[Named[str]]:
    return [*labels.named(STATS, labels.debility), Named("unconscious", T("dw-unconscious"))]


class Marking(MemberEffect):
    KIND = "dungeon_world.marking"

    debility: Stat | None = None
    tag: str = ""  # with neither, they are knocked out

    def _label(self) -> Text:
        return labels.debility(self.debility) if self.debility else self.tag or T("dw-unconscious")

    def describe(self, ctx: Context) -> Text:
        return join([party.get(ctx, self.target).name, self._label()], ": ")

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        if self.debility:
            member.sheet.debilities = [s for s in STATS if s in (*member.sheet.debilities, self.debility)]
        elif not self.tag:
            member.body.knocked_out = True
        elif len(member.body.tags) >= MOST_TAGS:
            raise refuse("dw-too-many-tags", most=MOST_TAGS, length=limits.NAME)
        elif not exactly(self.tag, labels.named(member.body.tags, str)):
            member.body.tags.append(self.tag)
        health.tell_of(ctx, member, "⚠️", [self._label()])


def condition(ctx: Context, name: str, who: str | None) -> Reply:
    member, found = party.targeted(ctx, who), exactly(name, conditions())
    debility = next((stat for stat in STATS if found and stat == found.value), None)
    if debility and member.follower:
        raise refuse("dw-follower.no-stats")
    Marking(debility=debility, tag="" if found else labels.read_name(name)).put(ctx, member)
    return ctx.told_reply(T("dw-conditions"))


def removable(member: Member) -> list[Named[Callable[[], object]]]:
    """What `/dw clear` can take off, each with the function that does it."""
    body, sheet = member.body, member.sheet

    def wake() -> None:
        body.knocked_out, body.faint_minutes = False, 0

    def revive() -> None:
        body.state = "stable"

    def end_quest() -> None:
        sheet.quest = None

    found: list[Named[Callable[[], object]]] = [Named(partial(body.tags.remove, tag), tag) for tag in body.tags]
    if body.knocked_out or body.faint_minutes:
        found.append(Named(wake, T("dw-unconscious")))
    if body.wounds:
        found.append(Named(body.wounds.pop, T("dw-wound")))
    if not body.healable:
        found.append(Named(revive, T(f"dw-state.{body.state}")))
    if member.follower:
        return found
    found += [Named(partial(sheet.debilities.remove, each), labels.debility(each)) for each in sheet.debilities]
    found += [Named(partial(sheet.modifiers.remove, each), each.label) for each in sheet.modifiers]
    if sheet.quest:
        found.append(Named(end_quest, T("dw-quest")))
    found += [Named(partial(sheet.hold.pop, each), sheet.repertoire.label(each)) for each in sheet.hold]
    found += [Named(partial(sheet.unlearn, each), sheet.repertoire.label(each)) for each in sheet.learned]
    return found


def clear(ctx: Context, name: str, who: str | None) -> Reply:
    member = party.look_up(ctx, who)
    ctx.act_as(member.sheet)
    found = match(name, [Named(each, each.label) for each in removable(member)], "dw-nothing-to-clear")
    found.value()
    party.sweep(ctx)
    health.tell_of(ctx, member, "✨", [T("dw-cleared", what=found.label)])
    return ctx.told_reply(T("dw-conditions"))


def scopes(ctx: Context, sheet: Character) -> list[Named[str]]:
    found = labels.named(["damage", *STATS], labels.scope)
    for check in checks.names(ctx, sheet):
        move = sheet.repertoire.get(check.value)
        if move and move.rolls:
            found.append(Named("casting" if move.casts else move.key, move.label))
    return found + [Named(each.move.name, each.move.name) for each in places.available(ctx, sheet)]


def modifier(
    ctx: Context, value: int, name: str | None, ongoing: bool, applies: str | None, conditional: bool, who: str | None
) -> Reply:
    member = party.targeted(ctx, who)
    if member.follower:
        raise refuse("dw-follower.no-stats")
    if value == 0:
        raise refuse("dw-zero-modifier")
    scope = [match(applies, scopes(ctx, member.sheet), "check-unknown")] if applies else []
    label = labels.read_name(name) if name else f"{value:+}"
    made = Modifier(name=label, value=value, ongoing=ongoing, conditional=conditional, applies=scope)
    Granting(modifier=made).put(ctx, member)
    return ctx.told_reply(T("dw-conditions"))
