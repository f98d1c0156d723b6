"""What a spell settles before its dice: whether it can be cast, on whom, and with what penalty."""

from bot.core.play import Question
from bot.core.ui import Refusal, T, refuse
from bot.systems.dungeon_world.content.spells import SpellEntry, SpellHealing
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.play.moves.planner import Planner
from bot.systems.dungeon_world.play.spells import grimoire, targets
from bot.systems.dungeon_world.play.spells.targets import Targets
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.healing import require_healable


def plan_casting(planner: Planner) -> None:
    sheet, plan = planner.sheet, planner.plan
    for kept in sheet.magic.kept:
        if kept.entry.blocks_casting:
            planner.block(Refusal(T("dw-spells.blocked", spell=kept.entry.label), grimoire.kept_controls(sheet)))
    for label, value in spells.upkeep(sheet):
        plan.add(label, value)
    if plan.spell is None or plan.spell.entry.target is None:
        return
    plan.spell.targets = _targets(planner, plan.spell.entry)
    if fight := planner.ctx.first(Fight):
        plan.spell.fight = fight.id
    aimed = Targets.of(planner.ctx, plan.spell.targets)
    plan.target_name = ", ".join(each.name for each in aimed.people())
    if plan.spell.entry.all(SpellHealing):
        for member in aimed.members:
            require_healable(member)


def _targets(planner: Planner, entry: SpellEntry) -> list[str]:
    ctx, call = planner.ctx, planner.call
    named = [each.value for each in targets.nameable(ctx, entry.target) if each.value in call.qualifiers]
    if len(named) > 1 and entry.target != "area":
        raise refuse("dw-spells.one-target", spell=entry.label)
    if named:
        return named
    items, asking = targets.offered(ctx, entry, entry.target), T("dw-spells.on-whom", spell=entry.label)
    if "targets" in call.answers:
        return call.answers["targets"].split(",")
    # A comment may be a misspelt name, so then even a lone monster is confirmed.
    if entry.target == "foe" and len(items) == 1 and not call.comment:
        return [items[0].value]
    if items:
        planner.ask(Question("targets", asking, [*items, targets.someone_else()], many=entry.target == "area"))
    return []
