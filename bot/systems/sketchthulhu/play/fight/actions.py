"""What a fighter can do in a turn."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from bot.core import limits
from bot.core.play import CheckRequest, Who, handler, targets, token, unmarked
from bot.core.rolls import AmountBox
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Codec,
    Control,
    Form,
    Input,
    MenuItem,
    Mode,
    Named,
    Number,
    Pick,
    Reply,
    T,
    Text,
    refuse,
    signed,
)
from bot.systems.sketchthulhu import rules
from bot.systems.sketchthulhu.content import BARE_HANDS, Weapon, skill_label
from bot.systems.sketchthulhu.model.fight import Actor, Fighter
from bot.systems.sketchthulhu.model.sheet import Investigator, Item
from bot.systems.sketchthulhu.play.checks import give_aid
from bot.systems.sketchthulhu.play.fight import strikes, turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.views import described

MOST_ACTIONS = 6
AID_ENTRIES = 5
OTHERS = 1  # the number of a `form` move that is aimed at a companion or at the fallen

LUCK = Number("luck", T("sk-form.luck"), 0, rules.MOST_SPENT, default=0)
DIFFICULTY = AmountBox("difficulty", T("sk-form.difficulty"), rules.HARDEST, rules.EASIEST)

BARE = "-"  # in the attack form's menu of weapons

Verb: TypeAlias = Literal["hit", "burst", "form", "aim", "reload", "pass", "declare", "other", "leave", "aid"]


class TurnMove(NamedTuple):
    """A move is what a tracker's button or menu entry asks a fighter to do."""

    fighter: int | None = None  # with none, the caller's character
    verb: Verb = "form"
    number: int = 0  # whom to hit or aid, or how many actions to declare
    luck: int = 0


MOVE = Codec(TurnMove)


def choice(move: TurnMove, label: Text) -> MenuItem:
    return MenuItem(MOVE.write(move), label)


def controls(
    ctx: Context, fight: Fight, actors: list[Actor], who: int | None = None, beside: Sequence[Control] = ()
) -> list[Control]:
    """Make the controls with which any of `actors` takes a turn, with the buttons `beside` added.

    On a public message the actors must be investigators, since the controls depend on their weapons.
    """
    most = max((rules.most_luck(actor.sheet) for actor in actors if actor.sheet), default=0)
    verbs: list[Verb] = ["form", "pass"]
    if any(actor.weapon.figures.magazine for actor in actors):
        verbs.insert(1, "reload")
    enemies = fight.enemies(ctx, fight.side)[: limits.MENU]
    hits = [choice(TurnMove(who, "hit", each.fighter.id), T("sk-act.hit", name=each.name)) for each in enemies]
    made = targets(act, fight, hits, T("sk-act.targets"), "hit")
    if beside and any(actor.weapon.figures.attacks > 1 for actor in actors):
        bursts = [choice(TurnMove(who, "burst", e.fighter.id), T("sk-act.burst", name=e.name)) for e in enemies]
        made += targets(act, fight, bursts, T("sk-act.bursts"), "burst")
    for verb in verbs:
        made.append(act.button(T(f"sk-act.{verb}"), fight, MOVE.write(TurnMove(who, verb)), new_row=verb == "form"))
    rarer = _rarer_moves(ctx, fight, who)
    lucky = [
        choice(TurnMove(who, "hit", each.fighter.id, n), T("sk-act.lucky", name=each.name, n=n))
        for each in enemies
        for n in range(1, most + 1)
    ]
    if len(lucky) + len(rarer) > limits.MENU:
        lucky = [choice(TurnMove(who, "form"), T("sk-act.lucky-form"))]
    more = act.menu(T("sk-act.more"), fight, lucky + rarer, "more")
    return [*fight.moves.marked(made), *beside, *fight.moves.marked([more])]


def _rarer_moves(ctx: Context, fight: Fight, who: int | None) -> list[MenuItem]:
    moves = [choice(TurnMove(who, "aim"), T("sk-act.aim"))]
    is_npc = who is not None and fight.fighters[who].npc
    if fight.side == "party" and not is_npc:
        fallen = fight.bleeding(ctx)[:AID_ENTRIES]
        moves += [choice(TurnMove(who, "aid", each.fighter.id), T("sk-act.aid", name=each.name)) for each in fallen]
    for n in range(2, MOST_ACTIONS + 1):
        label = T("sk-act.declare", n=n, penalty=signed(rules.actions_penalty(n)))
        moves.append(choice(TurnMove(who, "declare", n), label))
    if len(fight.others(ctx, fight.side)) > 1:  # the attacker is among them
        moves.append(choice(TurnMove(who, "form", OTHERS), T("sk-attack-others")))
    moves.append(choice(TurnMove(who, "other"), T("sk-act.other")))
    moves.append(choice(TurnMove(who, "leave"), T("sk-act.leave")))
    return moves


def _actor(ctx: Context, fight: Fight, who: int | None) -> Actor:
    """Return who makes the move, once the caller's right to play them is checked."""
    if who is not None:
        actor = fight.require_actor(ctx, who)
    elif ctx.is_gm and not sheet_lookup.active(ctx, Investigator):
        raise refuse("sk-gm-uses-panel")
    else:
        actor = fight.join(sheet_lookup.look_up(ctx, Investigator, None))  # a latecomer joins by acting
    if actor.sheet:
        ctx.act_as(actor.sheet)
    else:
        ctx.require_narrator()
    return actor


def _among(actors: list[Actor], key: int) -> Actor:
    for target in actors:
        if target.fighter.id == key:
            return target
    raise refuse("sk-target-gone")


def _in_form(ctx: Context, fight: Fight, actor: Actor, number: int) -> list[Actor]:
    """List an attack form's targets: either enemies or everyone else, so that no friend is struck by a slip."""
    if number != OTHERS:
        return fight.enemies(ctx, actor.fighter.side)
    return [each for each in fight.others(ctx, actor.fighter.side) if each.fighter is not actor.fighter]


def _burst(
    ctx: Context, fight: Fight, actor: Actor, target: Actor, attacks: int, luck: int = 0, difficulty: int = 0
) -> None:
    """Make up to `attacks` attacks as one action, stopping when the target falls or the magazine runs out."""
    if actor.sheet and luck * attacks > actor.sheet.suerte:
        raise refuse("luck-short", left=actor.sheet.suerte, asked=luck * attacks)
    for n in range(attacks):
        strikes.attack(ctx, fight, actor, target, luck, difficulty, first=not n)
        if not (actor.fighter.burst and target.standing):
            break


def _whole_burst(ctx: Context, fight: Fight, actor: Actor, target: Actor) -> None:
    _burst(ctx, fight, actor, target, actor.weapon.figures.attacks)
    actor.fighter.burst = 0


def _arms(actor: Actor) -> dict[str, Item]:
    """Return what an investigator may attack with, by menu value. The weapon in hand comes first."""
    carried = actor.sheet.items if actor.sheet else []
    weapons = sorted((item for item in carried if item.weapon), key=lambda item: not item.in_hand)
    arms = {item.name or item.figures.key: item for item in weapons[: limits.MENU - 1]}
    return arms | {BARE: Item.armed(BARE_HANDS)}


def _attack_form(ctx: Context, fight: Fight, actor: Actor, answer: Answer, number: int) -> Reply | None:
    """Return the attack form or, once it is filled in, make its attacks and return None."""
    victims = _in_form(ctx, fight, actor, number)[: limits.MENU]
    if not victims:
        raise refuse("sk-target-gone")
    arms = _arms(actor)
    whom = Pick("target", T("sk-form.target"), [MenuItem(str(each.fighter.id), each.name) for each in victims])
    choices = [MenuItem(key, item.label, described(item.figures)) for key, item in arms.items()]
    weapons = Pick("weapon", T("sk-form.weapon"), choices)
    known = [*ctx.library.shown(Weapon), actor.weapon.figures, *(item.figures for item in arms.values())]
    shots = Number("attacks", T("sk-form.attacks"), 1, max(weapon.attacks for weapon in known), default=1)
    if answer.fields is None:
        inputs: list[Input] = [whom.showing(str(actor.fighter.target))]
        if actor.sheet:
            held = next((key for key, item in arms.items() if item.in_hand), BARE)
            inputs += [weapons.showing(held), LUCK]
        form = Form(T("sk-form", name=actor.name), [*inputs, shots, DIFFICULTY.box])
        return act.form(form, fight, fight.moves.mark(MOVE.write(TurnMove(actor.fighter.id, "form", number))))
    if actor.sheet:
        actor.sheet.wield(arms[weapons.read(answer)])
    attacks = shots.read(answer)
    if attacks > actor.weapon.figures.attacks:
        raise refuse("sk-too-many-attacks", weapon=actor.weapon.label, most=actor.weapon.figures.attacks)
    target = _among(victims, int(whom.read(answer)))
    _burst(ctx, fight, actor, target, attacks, LUCK.read(answer), DIFFICULTY.roll(ctx, answer))
    return None


def named_attacks(sheet: Investigator) -> list[tuple[Named[str], Item]]:
    """List what an investigator can attack with by name: each weapon, and each skill with its readiest weapon."""
    weapons = sorted((item for item in sheet.items if item.weapon), key=lambda item: (not item.in_hand, item.empty))
    weapons.append(Item.armed(BARE_HANDS))
    by_skill = {item.figures.skill: item for item in reversed(weapons)}
    named = [(Named(token(item.identity), item.label), item) for item in weapons]
    return named + [(Named(token(skill), skill_label(skill)), item) for skill, item in by_skill.items()]


def attack_by_name(ctx: Context, fight: Fight, sheet: Investigator, call: CheckRequest, foe: int) -> Reply:
    """Make one attack with the weapon or skill that a post names."""
    rules.require_difficulty(call.modifier)
    rules.require_luck(sheet, call.luck)
    actor = fight.join(sheet)
    sheet.wield(next(item for named, item in named_attacks(sheet) if named.value == call.check))
    strikes.attack(ctx, fight, actor, _among(fight.enemies(ctx, actor.fighter.side), foe), call.luck, call.modifier)
    fight.moves.record(str(actor.fighter.id))
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-deed.hit"), sheet)


def _manoeuvre(ctx: Context, fight: Fight, actor: Actor, verb: Verb, number: int) -> None:
    """Carry out a move that is neither an attack nor first aid."""
    fighter = actor.fighter
    if verb in ("aim", "declare") and fighter.used:
        raise refuse("sk-aim-whole-turn" if verb == "aim" else "sk-declare-first", name=actor.name)
    if verb in ("reload", "other"):
        turns.use_action(ctx, fight, actor)
    elif verb == "declare":
        fighter.declared = number
    else:
        fighter.used, fighter.burst = fighter.declared, 0
    if verb == "reload":
        rules.reload(actor.weapon)
    elif verb == "aim":
        fighter.aimed, fighter.aimed_with = fight.turn, actor.weapon.identity
    elif verb == "leave":
        fighter.withdrawn = True
    ctx.tell(T(f"sk-did.{verb}", name=actor.name, n=number, penalty=signed(rules.penalties(fighter)["actions"])))


def _aid(ctx: Context, fight: Fight, actor: Actor, key: int) -> Reply:
    """Roll first aid from the tracker. The check itself spends the action and posts the tracker again."""
    patient = fight.actor(ctx, key)
    if not (actor.sheet and patient and patient.sheet):
        raise refuse("sk-target-gone")
    return give_aid(ctx, actor.sheet, patient.sheet).in_mode(Mode.SUPERSEDE)


@handler("sk.act", Fight, Who.ANYONE)
def act(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Carry out the move that was clicked on the tracker or on the Guardián's panel."""
    answer, seen = unmarked(answer)
    move = MOVE.read(answer.value)
    actor = _actor(ctx, fight, move.fighter)
    turns.require_turn(ctx, fight, actor)
    if move.verb != "form" or answer.fields is not None:  # opening the form is no move
        fight.moves.require_fresh(str(actor.fighter.id), seen, fight)
        fight.moves.record(str(actor.fighter.id))
    in_a_burst, enemies = actor.fighter.burst, fight.enemies(ctx, actor.fighter.side)
    if move.verb == "aid":
        return _aid(ctx, fight, actor, move.number)
    if move.verb == "form":
        if form := _attack_form(ctx, fight, actor, answer, move.number):
            return form
    elif move.verb == "hit" and actor.sheet:
        strikes.attack(ctx, fight, actor, _among(enemies, move.number), move.luck)
    elif move.verb in ("hit", "burst"):
        _whole_burst(ctx, fight, actor, _among(enemies, move.number))
    else:
        _manoeuvre(ctx, fight, actor, move.verb, move.number)
    strikes.go_on(ctx, fight)
    deed = "hit" if move.verb in ("form", "burst") else move.verb
    reply = fight.report(ctx, T(f"sk-deed.{deed}"), actor.sheet)
    if in_a_burst:
        reply.mode = Mode.EXTEND
    return reply


def _usual_target(ctx: Context, fight: Fight, fighter: Fighter) -> Actor:
    """Return the enemy that an NPC attacked last, or else the one that the fewest of its side are attacking."""
    chosen = Counter(each.target for each in fight.fighters if each.side == fighter.side)
    enemies = fight.enemies(ctx, fighter.side)
    return min(enemies, key=lambda each: (each.fighter.id != fighter.target, chosen[each.fighter.id]))


@handler("sk.all", Fight, Who.NARRATOR)
def all_attack(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Have each NPC that has still to act attack its usual target, or reload an empty gun."""
    npcs = [actor for actor in fight.ready(ctx) if not actor.sheet]
    if not npcs:
        raise refuse("click-stale")
    for actor in npcs:
        fighter = actor.fighter
        while not fighter.done and fight.enemies(ctx, fighter.side):
            if actor.weapon.empty:
                _manoeuvre(ctx, fight, actor, "reload", 0)
            else:
                _whole_burst(ctx, fight, actor, _usual_target(ctx, fight, fighter))
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-deed.all"))
