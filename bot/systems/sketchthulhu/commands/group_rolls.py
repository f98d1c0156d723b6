"""The commands that open a trial: a task, an assisted or opposed roll, calming a crisis, and a resisted spell."""

from bot.core import limits
from bot.core.play import CheckRequest, Npc, NpcRecord, game_of, npcs, read_duration
from bot.core.rolls import perform, prepare, read_npc_check, read_request, show_npc_roll
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Card,
    Filled,
    Named,
    Reply,
    Suggestion,
    T,
    Text,
    among,
    exactly,
    is_called,
    join,
    match,
    plain,
    refuse,
    require_short,
    write,
)
from bot.systems.sketchthulhu.commands.magic import typed_name
from bot.systems.sketchthulhu.content import ATTRIBUTES, FoeEntry
from bot.systems.sketchthulhu.model.fight import NpcBody
from bot.systems.sketchthulhu.model.sheet import NATURAL, Investigator
from bot.systems.sketchthulhu.play import checks
from bot.systems.sketchthulhu.play.checks import read_difficulty
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.play.group_rolls import OPEN_TRIALS, Party, Trial, roll_in
from bot.systems.sketchthulhu.play.npc_rules import NPC_RULES, pay_for, roll_of, spell_in, spells_of
from bot.systems.sketchthulhu.rules import effective, target_of


def open_trial(
    ctx: Context, title: Text, parties: list[Party], goal: int | None = None, every: str | None = None
) -> Trial:
    """Add a trial to the table. The first comment on any side's roll becomes the trial's own."""
    if len(ctx.all(Trial)) >= OPEN_TRIALS:
        raise refuse("ask-too-many", most=OPEN_TRIALS)
    trial = Trial(title=write(title), opener=ctx.user, parties=parties, goal=goal)
    if every:
        if goal is None:
            raise refuse("sk-trial.every-needs-goal")
        trial.every = read_duration(every)
    for call in (party.call for party in parties if party.call):
        trial.comment, call.comment = trial.comment or call.comment, ""
    return ctx.add(trial)


def read_skill(ctx: Context, sheet: Investigator, what: str) -> tuple[CheckRequest, Text]:
    """Read the skill that a trial will roll, and return its request and label. Suerte is only spent later."""
    require_short(T("roll-text"), what, limits.WHAT)
    call = read_request(ctx, sheet, what)
    if game_of(sheet).spends_in(call):
        raise refuse("check-spend-later")
    check = prepare(ctx, sheet, call)
    if type(check) is not checks.SkillCheck:
        raise refuse("sk-trial.only-skills")
    return call, check.label()


def task(ctx: Context, what: str, goal: int, every: str | None) -> Reply:
    """Open an extended task, to which anyone may add rolls until it reaches `goal`."""
    ctx.require_narrator()
    party = sheet_lookup.several(ctx, Investigator, None)
    call, name = read_skill(ctx, next((sheet for sheet in party if sheet.conscious), party[0]), what)
    return open_trial(ctx, T("sk-task", what=name), [Party(call=call)], goal, every).show(ctx)


def calm(ctx: Context, patient: str, goal: int, difficulty: str, every: str | None) -> Reply:
    """Open an extended Psiquiatría task that calms a raving investigator."""
    ctx.require_narrator()
    sheet = sheet_lookup.look_up(ctx, Investigator, patient)
    if sheet.crisis != "raving":
        raise refuse("sk-not-raving", name=sheet.name)
    call = CheckRequest(check="psiquiatria", modifier=read_difficulty(ctx, difficulty))
    trial = open_trial(ctx, T("sk-task.calm", name=sheet.name), [Party(call=call)], goal, every)
    trial.patient = sheet.id
    return trial.show(ctx)


def assist(ctx: Context, what: str, character: str | None) -> Reply:
    """Open a roll that one character makes and the others may help with."""
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    call, name = read_skill(ctx, sheet, what)
    return open_trial(ctx, T("sk-task.assisted", what=name), [Party.led_by(sheet, call)]).show(ctx)


def rivals(ctx: Context) -> list[Named[Investigator | NpcBody]]:
    """List who can be opposed by name: the fight's standing NPCs, and the table's investigators."""
    fight = ctx.first(Fight)
    foes = [actor.body for actor in fight.actors(ctx) if actor.standing and not actor.sheet] if fight else []
    bodies: list[Investigator | NpcBody] = [*foes, *ctx.all(Investigator)]
    return [Named(body, body.name) for body in bodies]


def rival_names(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    """Suggest who can be opposed, with the NPCs that the table has met."""
    names = [each.label for each in rivals(ctx)]
    met = [plain(each.label, ctx.table.language) for each in ctx.all(NpcRecord) if each.known and ctx.is_member]
    return npcs.with_suggestions(ctx, typed, [*among(typed, dict.fromkeys([*names, *met])), Suggestion(typed)])


def side_of(ctx: Context, npc: Npc[FoeEntry], call: CheckRequest) -> Party:
    """Make a library NPC one side of a trial. When the narrator names it, the table has met it."""
    npcs.require_standing(ctx, npc)
    if call.modifier or set(call.qualifiers) - set(ATTRIBUTES):
        ctx.require_narrator()
    if ctx.narrates:
        npcs.introduce(ctx, npc.entry)
    party = Party(name=npc.name, score=target_of(roll_of(ctx, npc, call)), visible=npc.in_view, may_be_helped=False)
    party.needs_leave = party.hidden and not ctx.narrates
    return party


def _rival(ctx: Context, sheet: Investigator, typed: str, against: str, npc: Npc[FoeEntry] | None) -> Party:
    """Make the opposing side from a typed name.

    It may be a character, someone in the fight or the library's `npc`. Any other name is a new NPC, whose score the
    Guardián will give.
    """
    name = typed_name(T("field-name"), typed)
    known = rivals(ctx)
    by_whole_name = exactly(name, known)
    by_one_word = any(is_called(name, *each.value.name.split()) for each in known)
    if npc and not by_whole_name and (not by_one_word or npc.fighter is None):
        call = read_skill(ctx, sheet, against)[0]
        call.qualifiers.append(checks.subject(ctx, sheet, call)[1])  # the NPC rolls the same attribute
        return side_of(ctx, npc, call)
    if not (by_whole_name or by_one_word):
        return Party(name=name)
    body = match(name, known, "sheet-unknown")
    if body is sheet:
        raise refuse("sk-not-oneself", name=sheet.name)
    if isinstance(body, Investigator):
        return Party.led_by(body, read_skill(ctx, body, against)[0])
    call = read_skill(ctx, sheet, against)[0]
    difficulty, untrained = checks.difficulty_of(call), "untrained" in call.qualifiers
    if difficulty or untrained:
        ctx.require_narrator()
    score = body.cuerpo if checks.subject(ctx, sheet, call)[1] == "cuerpo" else body.mente
    halved = untrained or not (body.trained or call.check in NATURAL)
    party = Party(name=body.name, score=effective(score, halved=halved) + difficulty, visible=body.visible)
    party.needs_leave = party.hidden and not ctx.narrates  # or a player could guess its score from many rolls
    return party


def opposed(
    ctx: Context, what: str, rival: str, against: str | None, goal: int | None, character: str | None, every: str | None
) -> Reply:
    """Open an opposed roll, in which either side may be an NPC of the library."""
    if npc := npcs.acting(ctx, character):
        name, sides = _npc_opposes(ctx, npc, what, rival, against)
        return open_trial(ctx, T("sk-task.opposed", what=name), sides, goal, every).show(ctx)
    facing, sheet = npcs.facing(ctx, rival), sheet_lookup.acting(ctx, Investigator, character)
    call, name = read_skill(ctx, sheet, what)
    same = plain(checks.subject(ctx, sheet, call)[0], "es")  # the check's name, without its difficulty
    other = _rival(ctx, sheet, rival, against or same, facing)
    # A long struggle against an NPC is the whole party's: anyone may roll a round.
    own = Party(call=call) if goal and not other.call else Party.led_by(sheet, call)
    if other.call and other.lead:
        name = join(dict.fromkeys([name, prepare(ctx, ctx.get(Investigator, other.lead), other.call).label()]), " / ")
    return open_trial(ctx, T("sk-task.opposed", what=name), [own, other], goal, every).show(ctx)


def _npc_opposes(
    ctx: Context, npc: Npc[FoeEntry], what: str, rival: str, against: str | None
) -> tuple[Text, list[Party]]:
    """Return the name and the sides of a roll in which the narrator sets an NPC against an investigator."""
    require_short(T("roll-text"), what, limits.WHAT)
    sheet, call = sheet_lookup.look_up(ctx, Investigator, rival), read_npc_check(ctx, npc, what)
    if spell_in(ctx, npc.entry, call):
        raise refuse("sk-trial.only-skills")
    same = plain(NPC_RULES.name_of(ctx, npc.entry, call), "es")
    asked, name = read_skill(ctx, sheet, against or same)
    return name, [Party.led_by(sheet, asked), side_of(ctx, npc, call)]


def cast(
    ctx: Context, spell: str, victim: str | None, against: str | None, luck: int, difficulty: str, character: str | None
) -> Reply:
    """Cast an investigator's or an NPC's spell: as a trial if its victim can resist, and otherwise as a plain roll."""
    npc, facing = npcs.acting(ctx, character), npcs.facing(ctx, victim)
    if npc:
        npcs.require_standing(ctx, npc)
        if luck:
            raise refuse("npc-spends-nothing", name=npc.name)
        return _npc_casts(ctx, npc, spell, victim, against, difficulty)
    sheet = sheet_lookup.acting(ctx, Investigator, character)
    known = match(spell, [Named(each, each.name) for each in sheet.spells], "sk-spell-not-known")
    call = CheckRequest(check=known.key, modifier=read_difficulty(ctx, difficulty), luck=luck)
    prepare(ctx, sheet, call)
    if not (victim and known.resisted and _can_resist(ctx, victim)):
        call.comment = (victim or "")[: limits.NAME]
        return perform(ctx, sheet, call)
    caster, other = Party.led_by(sheet, call), _rival(ctx, sheet, victim, against or "Mente", facing)
    caster.may_be_helped = other.may_be_helped = False
    if not against and turns.fight_around(ctx, sheet):
        other.needs_leave = False  # like an attack, it costs an action and the rules say what resists it
    for each in rivals(ctx):
        if each.value.name == other.name:
            turns.distract(ctx, each.value)
    trial = open_trial(ctx, T("sk-task.spell", what=known.public_name), [caster, other])
    return roll_in(ctx, trial, sheet, "roll", luck)


def _can_resist(ctx: Context, victim: str) -> bool:
    """Say whether the victim can resist. Only an unconscious investigator cannot."""
    found = exactly(victim, rivals(ctx))
    return not (found and isinstance(found.value, Investigator) and not found.value.conscious)


def _npc_casts(
    ctx: Context, npc: Npc[FoeEntry], spell: str, victim: str | None, against: str | None, difficulty: str
) -> Reply:
    """Cast an NPC's spell, which only an investigator resists. What it costs is shown to the narrator alone."""
    known = match(spell, [Named(each, each.label) for each in spells_of(ctx, npc.entry)], "sk-npc-no-spell")
    call = CheckRequest(check=known.reference, modifier=read_difficulty(ctx, difficulty))
    sheet = None
    if victim and known.resisted and npcs.facing(ctx, victim) is None:
        sheet = sheet_lookup.look_up(ctx, Investigator, victim)
    if sheet is None or not sheet.conscious:
        call.comment = (victim or "")[: limits.NAME]
        return show_npc_roll(ctx, npc, NPC_RULES.roll(ctx, npc, call))
    resisting = Party.led_by(sheet, read_skill(ctx, sheet, against or "Mente")[0])
    resisting.may_be_helped = False
    sides = [resisting, side_of(ctx, npc, call)]
    turns.distract(ctx, sheet)
    paid = pay_for(ctx, npc, known)
    name = T("sk-secret.spell") if ctx.library.is_hidden(known) else known.name
    reply = open_trial(ctx, T("sk-task.spell", what=name), sides).show(ctx)
    reply.then.append(Reply([Card(known.name, paid, author=npc.name)], private=True))
    return reply


def spells_known(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    """Suggest the caster's spells."""
    if npc := npcs.acting(ctx, filled.get("character")):
        return among(typed, (spell.label for spell in spells_of(ctx, npc.entry)))
    sheet = sheet_lookup.look_up(ctx, Investigator, filled.get("character"))
    return among(typed, (spell.name for spell in checks.spells_in_sight(ctx, sheet)))
