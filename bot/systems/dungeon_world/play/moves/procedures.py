"""The bookkeeping that a move gets by naming a procedure, at each moment of making it.

A `falling` move has a check of its own. The hold of `guard` and `shape`, and an `infiltration`, are read where they
are spent.
"""

from bot.core.play import CheckRequest, Who, already_asked, ask, handler, waiting_on
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Control, MenuItem, Mode, Refusal, Reply, T, refuse, signed
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import Tier
from bot.systems.dungeon_world.model.member import REF
from bot.systems.dungeon_world.model.sheet import MOST_ATTEMPTS, Attempt, Character
from bot.systems.dungeon_world.play import downtime, party, sessions
from bot.systems.dungeon_world.play.advances import level_up
from bot.systems.dungeon_world.play.effects.open_rolls import AfterRoll, OpenRoll
from bot.systems.dungeon_world.play.effects.options import use_buttons
from bot.systems.dungeon_world.play.gm_screen.screen import screen_button
from bot.systems.dungeon_world.play.moves import holds, quests
from bot.systems.dungeon_world.play.moves.choices import Bargain, Choosing
from bot.systems.dungeon_world.play.moves.first_aid import Picking, WoundOffer
from bot.systems.dungeon_world.play.moves.planning import Planner
from bot.systems.dungeon_world.play.spells import preparing
from bot.systems.dungeon_world.play.spells.casting import Casting, needs_click
from bot.systems.dungeon_world.rules.healing import untreatable
from bot.systems.dungeon_world.rules.plan import MovePlan
from bot.systems.dungeon_world.views import cards

FATE_STEPS = range(-3, 4)


def make(ctx: Context, sheet: Character, move: MoveEntry, variant: str | None) -> Reply:
    """Makes a move with no dice. One with no procedure is read out, with its options and its hold."""
    match move.procedure:
        case "camp":
            return downtime.camp(ctx)
        case "recovery":
            return downtime.recover(ctx)
        case "preparation":
            return downtime.bolster(ctx, sheet, move, long=variant == "month")
        case "oath":
            return quests.card(sheet, move)
        case "advancement":
            return level_up(ctx, sheet)
        case "session_end":
            return sessions.begin(ctx)
        case "spell_preparation":
            return preparing.begin(ctx, sheet)
        case "load":
            return Reply([sheet.card(move.label, move.text, cards.load(sheet))])
    controls = [*use_buttons(sheet, move), *holds.buttons(ctx, sheet, move.key)]
    return Reply([sheet.card(move.label, move.text)], controls)


def add_to_plan(planner: Planner) -> None:
    """Settles what the move's procedure needs before the dice."""
    ctx, sheet, plan = planner.ctx, planner.sheet, planner.plan
    match plan.rule.procedure:
        case "treatment":
            _patient(planner)
        case "death":
            _require_open(planner)
            if sheet.state != "dying":
                planner.block(refuse("dw-not-dying", name=sheet.name))
            bargain = already_asked(ctx, Bargain, sheet)
            if bargain and bargain.awake(ctx):
                planner.block(waiting_on(bargain, T("dw-bargain-first")))
        case "journey":
            _require_open(planner)
            if clash := downtime.job_clash(ctx, sheet, plan.variant):
                planner.block(clash)
            plan.spare_miss = downtime.can_discard_miss(ctx, sheet)
        case "shape":
            plan.shape = holds.shape_named_in(planner.call.comment)


def _require_open(planner: Planner) -> None:
    """Blocks a secret roll of a move that is rolled only once, since a secret roll counts only when it is revealed."""
    if planner.call.visibility != "public":
        planner.block(refuse("dw-no-secret", move=planner.plan.name()))


def _patient(planner: Planner) -> None:
    patients = []
    for member in party.members(planner.ctx):
        cause = untreatable(planner.sheet, member)
        if cause is None:
            patients.append(member)
        elif member.ref in planner.call.qualifiers:
            raise Refusal(cause)
    if not patients:
        planner.block(refuse("dw-no-patient"))
    elif patient := planner.choose_target(T("dw-ask-patient"), patients):
        planner.plan.injury = patient.body.injury


def note_attempt(sheet: Character, plan: MovePlan) -> None:
    """Records a try at Primeros Auxilios, since a healer gets only one for each injury."""
    attempt = Attempt(name=plan.target_name, sheet=REF.read(plan.target).sheet, injury=plan.injury)
    earlier = [each for each in sheet.attempts if each.name != attempt.name]
    sheet.attempts = [*earlier, attempt][-MOST_ATTEMPTS:]


def settle(ctx: Context, sheet: Character, plan: MovePlan, tier: Tier) -> list[Control] | None:
    """Acts as soon as the dice fall. If it returns controls, the roll is over and its outcome gives nothing."""
    match plan.rule.procedure:
        case "death" if sheet.state != "dying":  # a secret roll, revealed after the matter was settled
            return []
        case "shape":
            holds.take_shape(ctx, sheet, plan.shape)
        case "chance" if tier == "weak":
            return [tempt_again.menu(T("dw-tempt-again"), sheet, [MenuItem(str(n), signed(n)) for n in FATE_STEPS])]
        case "chance":
            return [screen_button(sheet)] if tier == "miss" else []
    return None


def choice_after(ctx: Context, sheet: Character, roll: OpenRoll) -> AfterRoll | None:
    """Returns what the roller has to choose after that outcome. It is called again if aid changes the outcome."""
    plan = roll.plan
    match plan.rule.procedure:
        case "treatment" if roll.tier != "miss":
            return Picking()
        case "treatment":
            patient = party.find(ctx, plan.target)
            if patient and not plan.forced:
                ask(ctx, WoundOffer(parent=roll.id), patient.sheet)
            return None
        case "journey" if plan.variant:
            downtime.note_job(ctx, sheet, plan.variant, roll.tier, spared=roll.earns_xp and plan.spare_miss)
    if plan.spell:
        return Casting() if needs_click(sheet, roll) else None
    if not roll.result.picks or plan.picks_freely(roll.faces):
        return None
    if plan.rule.procedure == "death":
        return Bargain(target=roll.sheet)
    return Choosing(offers_bonus=True)


@handler("dw.tempt", Character, Who.NARRATOR, lasting=True)
def tempt_again(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Lets the narrator roll Tentar al Destino again after a 7–9, with the modifier that they pick."""
    if sheet.table != ctx.table_id:
        raise refuse("sheet-gone")
    reply = perform(ctx, sheet, CheckRequest(check=sheet.repertoire.key_of("chance"), modifier=int(answer.value)))
    return reply.in_mode(Mode.SUPERSEDE)
