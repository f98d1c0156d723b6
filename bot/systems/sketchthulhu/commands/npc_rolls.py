"""`/sketchthulhu opposed` and `cast`, where either side may be an NPC of the library."""

from bot.core import limits
from bot.core.play import CheckRequest, Npc, Parts, npcs
from bot.core.rolls import read_npc_check, show_npc_roll
from bot.core.state import Context, seats
from bot.core.ui import Card, Named, Reply, T, match, plain, refuse, require_short
from bot.systems.sketchthulhu.commands import group_rolls
from bot.systems.sketchthulhu.content import Foe
from bot.systems.sketchthulhu.model.group_rolls import Party
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.notation import read_difficulty
from bot.systems.sketchthulhu.play.npc_rules import NPC_RULES, pay_for, spell_in, spells_of


def opposed(
    ctx: Context, parts: Parts, what: str, rival: str, against: str | None, goal: int | None, character: str | None
) -> Reply:
    npc = parts.acting
    if npc is None:
        return group_rolls.opposed(ctx, what, rival, against, goal, character, parts.facing)
    require_short(T("roll-text"), what, limits.WHAT)
    sheet, call = seats.look_up(ctx, Investigator, rival), read_npc_check(ctx, npc, what)
    if spell_in(ctx, npc.entry, call):
        raise refuse("sk-trial.only-skills")
    same = plain(NPC_RULES.name_of(ctx, npc.entry, call), "es")
    asked, name = group_rolls.read_skill(ctx, sheet, against or same)
    sides = [Party(name=sheet.name, call=asked, lead=sheet.id), group_rolls.side_of(ctx, npc, call)]
    return group_rolls.open_trial(ctx, T("sk-task.opposed", what=name), sides, goal).show(ctx)


def cast(
    ctx: Context,
    parts: Parts,
    spell: str,
    victim: str | None,
    against: str | None,
    luck: int,
    difficulty: str,
    character: str | None,
) -> Reply:
    if parts.acting is None:
        return group_rolls.cast(ctx, spell, victim, against, luck, difficulty, character, parts.facing)
    npc: Npc[Foe] = parts.acting
    npcs.require_standing(ctx, npc)
    if luck:
        raise refuse("npc-spends-nothing", name=npc.name)
    known = match(spell, [Named(each, each.label) for each in spells_of(ctx, npc.entry)], "sk-npc-no-spell")
    call = CheckRequest(check=known.reference, modifier=read_difficulty(ctx, difficulty))
    sheet = None
    if victim and known.resisted and parts.facing is None:
        sheet = seats.look_up(ctx, Investigator, victim)
    if sheet is None or not sheet.conscious:
        call.comment = (victim or "")[: limits.NAME]
        return show_npc_roll(ctx, npc, NPC_RULES.roll(ctx, npc, call))
    asked, _ = group_rolls.read_skill(ctx, sheet, against or "Mente")
    resisting = Party(name=sheet.name, call=asked, lead=sheet.id, may_be_helped=False)
    sides = [resisting, group_rolls.side_of(ctx, npc, call)]
    turns.distract(ctx, sheet)
    paid = pay_for(ctx, npc, known)
    reply = group_rolls.open_trial(ctx, T("sk-task.spell", what=known.name), sides).show(ctx)
    reply.then.append(Reply([Card(known.name, paid, author=npc.name)], private=True))
    return reply
