"""What follows from damage that a character has dealt."""

from collections.abc import Sequence

from bot.core.play import may_change
from bot.core.state import Context, seats
from bot.core.ui import T, change
from bot.systems.dungeon_world.content.effects import HoldOnDamage
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.triggers import AfterBlow
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Quarry
from bot.systems.dungeon_world.model.sheet import MOST_POOLS, Character
from bot.systems.dungeon_world.play import health
from bot.systems.dungeon_world.play.effects.boons import Boon, bestow
from bot.systems.dungeon_world.play.scene import quarries


def follow_through(ctx: Context, sheet: Character, move: str, foes: Sequence[Foe]) -> None:
    for earning in sheet.effects(HoldOnDamage):
        before = sheet.hold.get(earning.entry, 0)
        if before or len(sheet.hold) < MOST_POOLS:
            sheet.set_hold(earning.entry, before + 1)
            ctx.tell(change(T("dw-hold-of", move=earning.source), before, sheet.hold[earning.entry]))
    survivors = quarries(ctx, [foe.id for foe in foes])
    if foes and not survivors:
        return
    against = next(iter(survivors), None)
    for held in sheet.effects(AfterBlow):
        if move not in held.effect.applies:
            continue
        if held.effect.option.to == "self":
            bestow(ctx, sheet, held.effect.option, Member(sheet), against)
        else:
            _pass_on(ctx, sheet, held.effect.option, against)


def _pass_on(ctx: Context, sheet: Character, option: MoveOption, against: Quarry | None) -> None:
    """A lone ally is not asked about, and the last blow's question lapses."""
    for earlier in ctx.all(Boon):
        if earlier.sheet == sheet.id and earlier.option == option.key:
            ctx.remove(earlier)
    allies = [each for each in seats.party(ctx, Character) if each is not sheet and each.state != "dead"]
    boon = Boon.of(option, sheet)
    boon.against = against
    if allies:
        boon.give(ctx, sheet, allies[0].id if len(allies) == 1 else "")


def end_grudges(ctx: Context) -> None:
    """A modifier about one monster ends when it falls."""
    fight = ctx.first(Fight)
    if fight is None:
        return
    for sheet in ctx.all(Character):
        for modifier in list(sheet.modifiers):
            against = modifier.against
            if against and against.fight == fight.id and not fight.foe(against.foe) and may_change(ctx, sheet):
                sheet.modifiers.remove(modifier)
                health.tell_of(ctx, Member(sheet), "✨", [T("dw-cleared", what=modifier.label)])
