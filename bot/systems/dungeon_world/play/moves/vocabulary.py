"""The words that a move takes after its name: a stat, a way of making it, a target."""

from dataclasses import replace

from bot.core.play import CheckRequest, Doubt, Vocabulary
from bot.core.state import Context
from bot.core.ui import Markup, Named, T, join
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import STATS, Stat
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.followers import roster
from bot.systems.dungeon_world.play.moves import falls
from bot.systems.dungeon_world.play.moves.planning import Planner, move_with_stats
from bot.systems.dungeon_world.play.party import foe_qualifier, standing_foes
from bot.systems.dungeon_world.play.spells.targets import nameable
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.bonuses import stats_for

PLAIN_ROLL = "2d6"
AND = T("dw-spells.and")


def vocabulary(ctx: Context, sheet: Character, key: str) -> Vocabulary:
    """Returns the words that may be typed after that move's name."""
    move = sheet.repertoire.get(key) or move_with_stats(Planner(ctx, sheet, CheckRequest(check=key)).plan)
    if move.procedure == "falling":
        return falls.vocabulary(ctx)
    variants = labels.entries(move.variants) if len(move.variants) > 1 else []
    if not move.rolls:
        return Vocabulary([variants])
    stats = stats_for(sheet, move)
    stat_words = labels.named(stats, labels.stat) if len(stats) > 1 else []
    usual = Vocabulary(
        implied=[labels.stat(stat) for stat in stats],
        doubts=[_other_stat(stat) for stat in STATS if stat not in stats],
        more_dice=True,
    )
    if move.casts:
        which, kind = [], None
        if key == move.key:  # the spell's name follows that of the casting move
            which, kind = [Named(spell.key, spell.label) for spell in spells.castable(sheet)], "area"
        elif entry := spells.listed(sheet, key):
            kind = entry.target
        return replace(usual, choices=[stat_words, which], qualifiers=nameable(ctx, kind), links=[AND])
    targets = [Named(member.ref, member.name) for member in _targets(ctx, sheet, move)]
    foes = [Named(foe_qualifier(foe), foe.name) for foe in standing_foes(ctx) if move.attack]
    return replace(
        usual,
        choices=[stat_words, variants, [*targets, *foes]],
        several=[each.value for each in foes],
        links=[AND] if foes else [],
        qualifiers=labels.entries(move.options) if move.declared else [],
    )


def _other_stat(stat: Stat) -> Doubt:
    plain_roll = join([Markup(PLAIN_ROLL), labels.stat(stat)], "+")
    return Doubt(labels.stat(stat), T("check-other-score"), instead=plain_roll)


def _targets(ctx: Context, sheet: Character, move: MoveEntry) -> list[Member]:
    """Lists the members who can be named with the move."""
    if move.procedure == "treatment":
        return party.members(ctx)
    if move.benefits_another:
        return [member for member in party.members(ctx) if member.body is not sheet]
    if move.adds == "bond":
        return [member for member in party.members(ctx) if not member.follower]
    if move.adds == "loyalty":
        return roster.everyone(ctx)
    return []
