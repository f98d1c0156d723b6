"""What a fighter can do in a turn. An order is `fighter.verb.arguments`; with no fighter, the caller's character."""

from collections import Counter

from bot.core import limits
from bot.core.play import Who, handler, targets, unmarked
from bot.core.state import Context, seats
from bot.core.ui import Answer, Control, Form, Input, MenuItem, Mode, Number, Pick, Reply, T, refuse, signed
from bot.systems.sketchthulhu.content import TABLES
from bot.systems.sketchthulhu.model.fight import EXTRA_ACTION, Actor, Fight
from bot.systems.sketchthulhu.model.sheet import Investigator, Item
from bot.systems.sketchthulhu.play.fight import strikes, turns
from bot.systems.sketchthulhu.play.first_aid import give_aid
from bot.systems.sketchthulhu.rules.attacks import reload
from bot.systems.sketchthulhu.rules.rolls import EASIEST, HARDEST, MOST_SPENT
from bot.systems.sketchthulhu.views.items import described

MOST_ACTIONS = 6
AID_ENTRIES = 5
SHOTS = Number("attacks", T("sk-form.attacks"), 1, max(each.attacks for each in TABLES.weapons.values()), default=1)
LUCK = Number("luck", T("sk-form.luck"), 0, MOST_SPENT, default=0)
DIFFICULTY = Number("difficulty", T("sk-form.difficulty"), HARDEST, EASIEST, default=0)


def controls(ctx: Context, fight: Fight, who: int | str = "", most_luck: int = 0) -> list[Control]:
    """The same for everyone, so that they say nothing of a hidden NPC."""
    enemies = fight.enemies(ctx, fight.side)[: limits.MENU]
    hits = [MenuItem(f"{who}.hit.{each.fighter.id}.0", T("sk-act.hit", name=each.name)) for each in enemies]
    made = targets(act, fight, hits, T("sk-act.targets"), "hit")
    for verb in ("form", "aim", "reload", "pass"):
        made.append(act.button(T(f"sk-act.{verb}"), fight, f"{who}.{verb}", new_row=verb == "form"))
    more = [
        MenuItem(f"{who}.declare.{n}", T("sk-act.declare", n=n, penalty=signed(EXTRA_ACTION * (n - 1))))
        for n in range(2, MOST_ACTIONS + 1)
    ]
    more += [MenuItem(f"{who}.{verb}", T(f"sk-act.{verb}")) for verb in ("other", "leave")]
    if fight.side == "party" and not (isinstance(who, int) and fight.fighters[who].npc):
        fallen = fight.bleeding(ctx)[:AID_ENTRIES]
        more[:0] = [MenuItem(f"{who}.aid.{each.fighter.id}", T("sk-act.aid", name=each.name)) for each in fallen]
    lucky = [
        MenuItem(f"{who}.hit.{each.fighter.id}.{n}", T("sk-act.lucky", name=each.name, n=n))
        for each in enemies
        for n in range(1, most_luck + 1)
    ]
    more[:0] = lucky if len(lucky) + len(more) <= limits.MENU else [MenuItem(f"{who}.form", T("sk-act.lucky-form"))]
    return fight.moves.marked([*made, act.menu(T("sk-act.more"), fight, more, "more")])


def _actor(ctx: Context, fight: Fight, who: str) -> Actor:
    actor = fight.actor(ctx, int(who)) if who else None
    if actor is None:
        if who:
            raise refuse("sheet-gone")
        if ctx.is_gm and not seats.active(ctx, Investigator):
            raise refuse("sk-gm-uses-panel")
        actor = fight.join(seats.look_up(ctx, Investigator, None))  # a latecomer joins by acting
    if actor.sheet:
        ctx.act_as(actor.sheet)
    else:
        ctx.require_narrator()
    return actor


def _target(ctx: Context, fight: Fight, actor: Actor, key: str) -> Actor:
    for target in fight.enemies(ctx, actor.fighter.side):
        if str(target.fighter.id) == key:
            return target
    raise refuse("sk-target-gone")


def _burst(
    ctx: Context, fight: Fight, actor: Actor, target: Actor, attacks: int, luck: int = 0, difficulty: int = 0
) -> None:
    """Up to that many attacks of one action. It stops when the target falls or the magazine runs out."""
    if actor.sheet and luck * attacks > actor.sheet.suerte:
        raise refuse("luck-short", left=actor.sheet.suerte, asked=luck * attacks)
    for n in range(attacks):
        strikes.attack(ctx, fight, actor, target, luck, difficulty, first=not n)
        if not (actor.fighter.burst and target.standing):
            break


def _whole_burst(ctx: Context, fight: Fight, actor: Actor, target: Actor) -> None:
    _burst(ctx, fight, actor, target, actor.weapon.figures.attacks)
    actor.fighter.burst = 0


def _attack_form(ctx: Context, fight: Fight, actor: Actor, answer: Answer) -> Reply | None:
    enemies = fight.enemies(ctx, actor.fighter.side)[: limits.MENU]
    if not enemies:
        raise refuse("sk-target-gone")
    carried = sorted(actor.sheet.items, key=lambda item: not item.in_hand) if actor.sheet else []
    arms = {item.name or item.weapon or "": item for item in carried if item.weapon}
    arms = dict(list(arms.items())[: limits.MENU - 1]) | {"-": Item.armed("unarmed")}
    whom = Pick("target", T("sk-form.target"), [MenuItem(str(each.fighter.id), each.name) for each in enemies])
    weapons = Pick(
        "weapon", T("sk-form.weapon"), [MenuItem(k, item.label, described(item)) for k, item in arms.items()]
    )
    if answer.fields is None:
        held = next((key for key, item in arms.items() if item.in_hand), "-")
        own: list[Input] = [weapons.showing(held), LUCK] if actor.sheet else []
        inputs = [whom.showing(str(actor.fighter.target)), *own, SHOTS, DIFFICULTY]
        return act.form(
            Form(T("sk-form", name=actor.name), inputs), fight, fight.moves.mark(f"{actor.fighter.id}.form")
        )
    if actor.sheet:
        actor.sheet.wield(arms[weapons.read(answer)])
    if (attacks := SHOTS.read(answer)) > actor.weapon.figures.attacks:
        raise refuse("sk-too-many-attacks", weapon=actor.weapon.label, most=actor.weapon.figures.attacks)
    target = _target(ctx, fight, actor, whom.read(answer))
    _burst(ctx, fight, actor, target, attacks, LUCK.read(answer), DIFFICULTY.read(answer))
    return None


def _manoeuvre(ctx: Context, fight: Fight, actor: Actor, verb: str, number: int) -> None:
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
        reload(actor.weapon)
    elif verb == "aim":
        fighter.aimed = fight.turn
    elif verb == "leave":
        fighter.withdrawn = True
    ctx.tell(T(f"sk-did.{verb}", name=actor.name, n=number, penalty=signed(fighter.penalties()["actions"])))


def _aid(ctx: Context, fight: Fight, actor: Actor, key: int) -> Reply:
    """The roll spends the action, and shows the tracker anew."""
    patient = fight.actor(ctx, key)
    if not (actor.sheet and patient and patient.sheet):
        raise refuse("sk-target-gone")
    reply = give_aid(ctx, actor.sheet, patient.sheet)
    reply.mode = Mode.SUPERSEDE
    return reply


@handler("sk.act", Fight, Who.ANYONE)
def act(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    answer, seen = unmarked(answer)
    who, verb, *arguments = answer.value.split(".")
    actor = _actor(ctx, fight, who)
    turns.require_turn(ctx, fight, actor)
    if verb != "form" or answer.fields is not None:  # opening the form is no move
        fight.moves.require_fresh(str(actor.fighter.id), seen, fight)
        fight.moves.record(str(actor.fighter.id))
    if verb == "aid":
        return _aid(ctx, fight, actor, int(arguments[0]))
    if verb == "form":
        if form := _attack_form(ctx, fight, actor, answer):
            return form
    elif verb == "hit" and actor.sheet:
        strikes.attack(ctx, fight, actor, _target(ctx, fight, actor, arguments[0]), int(arguments[1]))
    elif verb == "hit":
        _whole_burst(ctx, fight, actor, _target(ctx, fight, actor, arguments[0]))
    else:
        _manoeuvre(ctx, fight, actor, verb, int(arguments[0]) if arguments else 0)
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T(f"sk-deed.{'hit' if verb == 'form' else verb}"), actor.sheet)


@handler("sk.all", Fight, Who.NARRATOR)
def all_attack(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Each NPC attacks its last target, or else whoever has been attacked least. An empty gun is reloaded."""
    npcs = [actor for actor in fight.ready(ctx) if not actor.sheet]
    if not npcs:
        raise refuse("click-stale")
    for actor in npcs:
        fighter = actor.fighter
        while not fighter.done and (enemies := fight.enemies(ctx, fighter.side)):
            chosen = Counter(each.target for each in fight.fighters if each.side == fighter.side)
            target = min(enemies, key=lambda each: (each.fighter.id != fighter.target, chosen[each.fighter.id]))
            if actor.weapon.empty:
                _manoeuvre(ctx, fight, actor, "reload", 0)
            else:
                _whole_burst(ctx, fight, actor, target)
    strikes.go_on(ctx, fight)
    return fight.report(ctx, T("sk-deed.all"))
