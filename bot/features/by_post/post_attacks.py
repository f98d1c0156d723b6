"""In a fight, a weapon or a weapon's skill in a post is the character's attack."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import limits
from bot.core.play import UNRATED_DIFFICULTIES, CheckRequest, Combat, Vocabulary, Who, game_of, handler, targets
from bot.core.rolls import is_formula, leading, perform, read_among, tidy
from bot.core.state import Context, Sheet
from bot.core.ui import Answer, Codec, MenuItem, Mode, Named, Refusal, Reply, T, Tone, plain, refuse, spellings
from bot.features.rolls import macros
from bot.features.rolls.requests import awaiting
from bot.features.rolls.understanding import require_meant_in_public, understand
from bot.words import fold


class Aim(NamedTuple):
    """An attack as the button that picks its target carries it."""

    sheet: str
    attack: str
    modifier: int
    luck: int
    foe: str = ""  # with none, it is rolled as a plain check


AIM = Codec(Aim)


def read_attack(ctx: Context, sheet: Sheet, typed: str) -> Aim | None:
    """Return the attack that a roll names, with its target if it gives one, or None if it is some other roll."""
    fight, game = ctx.first(Combat), game_of(sheet)
    if fight is None or fight.GAME != sheet.GAME:
        return None
    text, checks = macros.expand(ctx, sheet, tidy(typed)), game.checks(ctx, sheet)
    attacks = _with_short_names(ctx, fight.attacks(ctx, sheet), checks)
    named, check = leading(text, attacks), leading(text, checks)
    if named is None or (check and check[1] > named[1]) or is_formula(ctx, sheet, text):
        return None
    if check and _is_requested(ctx, sheet, text):
        return None
    try:
        foes = fight.attackable(ctx, sheet)
    except Refusal:
        if named[0] in fight.ALSO_CHECKS:
            return None
        raise
    if not foes:
        return None
    difficulties = [Named(f"{each.value:+}", each.label) for each in fight.DIFFICULTIES]
    words = Vocabulary([foes, attacks, difficulties], doubts=UNRATED_DIFFICULTIES)
    call = read_among(ctx.caller.language, game, text, attacks, lambda _: words)
    require_meant_in_public(ctx, sheet, text, call)
    if call.figures:
        raise refuse("post-attack.figures")
    # In `Armas de fuego con la escopeta`, the weapon that comes second says more than the skill.
    weapon = next((each.value for each in attacks if check and each.value in call.qualifiers), call.check)
    foe = next((each.value for each in foes if each.value in call.qualifiers), "")
    if not foe and len(foes) == 1 and not call.comment and weapon not in fight.ALSO_CHECKS:
        foe = foes[0].value  # any other words might name someone else
    worded = sum(int(each.value) for each in difficulties if each.value in call.qualifiers)
    modifier = worded if call.modifier == worded else worded + call.modifier  # `muy fácil +4` says it twice
    return Aim(sheet.id, weapon, modifier, call.luck, foe)


def _with_short_names(ctx: Context, attacks: list[Named[str]], checks: Sequence[Named[str]]) -> list[Named[str]]:
    """Add each weapon under the first word of its name, such as `Pistola`, unless a check starts with that word."""
    taken = {name.partition(" ")[0] for each in checks for name in spellings(each.label)}
    short = [Named(each.value, plain(each.label, ctx.caller.language).partition(" ")[0]) for each in attacks]
    return attacks + [each for each in short if len(str(each.label)) > 3 and fold(str(each.label)) not in taken]


def _is_requested(ctx: Context, sheet: Sheet, text: str) -> bool:
    try:
        return awaiting(ctx, sheet, understand(ctx, sheet, text), "public") is not None
    except Refusal:
        return False


def make_attack(ctx: Context, sheet: Sheet, aim: Aim) -> Reply:
    """Make the attack or, if it has no target yet, ask for one."""
    fight = ctx.all(Combat)[0]
    if aim.foe:
        return fight.attack(ctx, sheet, _call(aim), aim.foe)
    foes = fight.attackable(ctx, sheet)
    items = [MenuItem(AIM.write(aim._replace(foe=foe.value)), foe.label) for foe in foes[: limits.MENU]]
    controls = targets(pick_target, fight, items, T("post-attack.whom"))
    if aim.attack in fight.ALSO_CHECKS:
        controls.append(pick_target.button(T("post-attack.only-roll"), fight, AIM.write(aim), new_row=True))
    name = next(each.label for each in fight.attacks(ctx, sheet) if each.value == aim.attack)
    return Reply([sheet.card(T("post-attack", what=name), T("post-attack.whom"), tone=Tone.LIVE)], controls)


def _call(aim: Aim) -> CheckRequest:
    return CheckRequest(check=aim.attack, modifier=aim.modifier, luck=aim.luck)


@handler("post.aim", Combat, Who.ANYONE)
def pick_target(ctx: Context, fight: Combat, answer: Answer) -> Reply:
    aim = AIM.read(answer.value)
    sheet = ctx.get(Sheet, aim.sheet)
    ctx.act_as(sheet)
    if not aim.foe:
        reply = perform(ctx, sheet, _call(aim))
    elif _is_among(aim.attack, fight.attacks(ctx, sheet)) and _is_among(aim.foe, fight.attackable(ctx, sheet)):
        reply = fight.attack(ctx, sheet, _call(aim), aim.foe)
    else:
        raise refuse("post-attack.gone")
    return reply.in_mode(Mode.SUPERSEDE)


def _is_among(key: str, options: list[Named[str]]) -> bool:
    return any(each.value == key for each in options)
