"""`/dw condition`, `/dw modifier` and `/dw clear`."""

from collections.abc import Callable
from functools import partial

from bot.core import limits
from bot.core.rolls import read_amount, roll_amount
from bot.core.state import Context
from bot.core.ui import Named, Reply, T, Text, exactly, join, match, meant, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import MOST_TAGS, STATS, Stat
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import DICE, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.play.effects.changes import Granting, debilitate
from bot.systems.dungeon_world.play.moves import checks
from bot.systems.dungeon_world.play.party import MemberEffect

LARGEST_MODIFIER = 9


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
            debilitate(ctx, member.sheet, self.debility)
            return
        if not self.tag:
            member.body.knocked_out = True
        elif len(member.body.tags) >= MOST_TAGS:
            raise refuse("dw-too-many-tags", most=MOST_TAGS, length=limits.NAME)
        elif not exactly(self.tag, labels.named(member.body.tags, str)):
            member.body.tags.append(self.tag)
        health.tell_of(ctx, member, "⚠️", [self._label()])


def condition(ctx: Context, name: str, who: str | None) -> Reply:
    member, found = party.targeted(ctx, who), meant(name, conditions())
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
    found += [Named(partial(body.poisons.remove, each), each.name) for each in body.poisons]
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
    found += [Named(partial(sheet.lose_hold, each), sheet.repertoire.label(each)) for each in sheet.hold]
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


def _read_modifier(ctx: Context, sheet: Character, typed: str) -> tuple[int, int]:
    """A figure, or else a die, which is rolled each time that it counts."""
    amount = read_amount(typed, sheet).amount
    if not amount.dice_count:
        return roll_amount(ctx, typed, T("modifier"), -LARGEST_MODIFIER, LARGEST_MODIFIER, sheet), 0
    for sides in DICE:
        if amount.text == f"1d{sides}":
            return 0, sides
    raise refuse("dw-modifier-one-die")


def modifier(
    ctx: Context, typed: str, name: str | None, ongoing: bool, applies: str | None, conditional: bool, who: str | None
) -> Reply:
    member = party.targeted(ctx, who)
    if member.follower:
        raise refuse("dw-follower.no-stats")
    value, die = _read_modifier(ctx, member.sheet, typed)
    if not value and not die:
        raise refuse("dw-zero-modifier")
    scope = [match(applies, scopes(ctx, member.sheet), "check-unknown")] if applies else []
    label = f"+1d{die}" if die else f"{value:+}"
    if name:
        label = labels.read_name(name)
    made = Modifier.model_validate(
        {"name": label, "value": value, "die": die, "ongoing": ongoing, "conditional": conditional, "applies": scope}
    )
    Granting(modifier=made).put(ctx, member)
    return ctx.told_reply(T("dw-conditions"))
