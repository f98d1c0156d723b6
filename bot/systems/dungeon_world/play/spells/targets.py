"""Whom a spell can be cast on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.core import limits
from bot.core.play import CheckRequest, Question
from bot.core.state import Context
from bot.core.ui import MenuItem, Named, T, refuse
from bot.systems.dungeon_world.content.options import Heal
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.model.fight import Foe
from bot.systems.dungeon_world.model.magic import Subject
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.party import foe_qualifier, standing_foes

ELSE = "else"  # someone with no sheet and no place in the fight


@dataclass(frozen=True)
class Targets:
    """The monsters and the members that a spell is cast on."""

    foes: Sequence[Foe] = ()
    members: Sequence[Member] = ()

    @classmethod
    def of(cls, ctx: Context, keys: Collection[str]) -> "Targets":
        foes = [foe for foe in standing_foes(ctx) if foe_qualifier(foe) in keys]
        return cls(foes, [member for member in party.members(ctx) if member.ref in keys])

    def people(self) -> list[Subject]:
        found = [Subject(name=foe.name) for foe in self.foes]
        for member in self.members:
            found.append(Subject(name=member.name, sheet=member.sheet.id, follower=member.follower is not None))
        return found[: limits.MENU]


def nameable(ctx: Context, kind: str | None) -> list[Named[str]]:
    """Lists those whose names can be typed after a spell with that kind of target."""
    if kind is None:
        return []
    found = [Named(member.ref, member.name) for member in party.members(ctx)]
    if kind != "ally":
        found += [Named(foe_qualifier(foe), foe.name) for foe in standing_foes(ctx)]
    return found


def offered(ctx: Context, entry: SpellEntry, kind: str | None) -> list[MenuItem]:
    """Lists the targets that are worth offering, and leaves room in the menu for `someone_else`."""
    found = []
    if kind in ("foe", "area"):
        found += [MenuItem(foe_qualifier(foe), foe.name) for foe in standing_foes(ctx)]
    if kind == "ally" or (kind == "area" and found):
        allies = party.alive(ctx)
        found += party.patient_items(allies) if entry.all(Heal) else party.member_items(allies)
    return found[: limits.MENU - 1]


def someone_else() -> MenuItem:
    return MenuItem(ELSE, T("dw-boon.else"))


def choose(ctx: Context, entry: SpellEntry, call: CheckRequest) -> list[str] | Question:
    """Returns the keys of the spell's targets, or the question that must be asked to learn them."""
    named = [each.value for each in nameable(ctx, entry.target) if each.value in call.qualifiers]
    if len(named) > 1 and entry.target != "area":
        raise refuse("dw-spells.one-target", spell=entry.label)
    if named:
        return named
    if "targets" in call.answers:
        return call.answers["targets"].split(",")
    items = offered(ctx, entry, entry.target)
    if not items:
        return []
    # A comment may be a misspelt name, so then even a lone monster is confirmed.
    if entry.target == "foe" and len(items) == 1 and not call.comment:
        return [items[0].value]
    asking = T("dw-spells.on-whom", spell=entry.label)
    return Question("targets", asking, [*items, someone_else()], many=entry.target == "area")
