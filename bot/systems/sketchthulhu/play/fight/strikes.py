"""An attack from its declaration to its damage: range, aim, defence, dodging, and Suerte on the wound."""

from bot.core.play import Decision, ask, may_change
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Choice,
    Markup,
    MenuItem,
    Option,
    Prompt,
    Style,
    T,
    Text,
    bold,
    change,
    notice,
    refuse,
    spaced,
    write,
)
from bot.systems.sketchthulhu import rules
from bot.systems.sketchthulhu.content import in_use, label
from bot.systems.sketchthulhu.model.fight import Actor, NpcBody, PendingStrike
from bot.systems.sketchthulhu.model.sheet import Investigator, TargetRoll
from bot.systems.sketchthulhu.play import gear, health
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.play.rolling import new_roll, roll_apart, spend_luck
from bot.systems.sketchthulhu.rules import DICE, NO_ROLL, RollResult, feel_wounds, penalties, result_of, vida_after
from bot.systems.sketchthulhu.views import armed_line, named_roll_line

NO_DEFENCE = "none"
NO_RESCUE = "!"  # it ends an answer that spends no Suerte to stay up


def attack(
    ctx: Context, fight: Fight, actor: Actor, target: Actor, luck: int = 0, difficulty: int = 0, *, first: bool = True
) -> None:
    """Make one attack with the weapon in hand, as the next of a burst or else as a new action.

    Only the `first` attack of a click may be refused: a refusal after dice have fallen would let them be rolled again.
    """
    turns.require_turn(ctx, fight, actor)
    fighter, item = actor.fighter, actor.weapon
    weapon, band = item.figures, rules.band_between(actor, target)
    if item.empty:
        raise refuse("sk-magazine-empty", weapon=item.label)
    if not rules.continues_burst(fighter, item):
        turns.use_action(ctx, fight, actor)
        rules.begin_burst(fighter, item)
    rules.fire(fighter, item)
    fighter.target = target.fighter.id
    was_aiming = fighter.aimed is not None
    roll = new_roll(ctx, "cuerpo", actor.body.cuerpo, halved=not actor.trained(weapon.skill)).plus(
        difficulty=difficulty,
        range=rules.range_modifier(weapon, band),
        aim=rules.spend_aim(fighter, item),
        **penalties(fighter),
        luck=luck,
    )
    roll.items = gear.sure_bonuses(actor.sheet, weapon.skill)
    if luck and rules.hopeless(roll):
        if first:
            raise refuse("sk-hopeless", target=rules.target_of(roll))
        del roll.modifiers["luck"]
        luck = 0
    _announce(ctx, actor, target, first=first)
    if first and rules.may_not_reach(weapon, band):
        _warn_of_range(ctx, actor)
    if was_aiming and "aim" not in roll.modifiers:
        ctx.tell(T("sk-aim-other-weapon"))
    if actor.sheet:
        spend_luck(ctx, actor.sheet, luck)
    strike = rules.strike_of(actor, band, roll)
    strike.on_fallen = not target.standing
    target.fighter.incoming.append(strike)
    _work_through(ctx, fight, target)


def _announce(ctx: Context, actor: Actor, target: Actor, *, first: bool) -> None:
    item = actor.weapon
    told = T("sk-shoots" if item.figures.reach else "sk-strikes", name=actor.name, target=target.name)
    if not actor.hidden:
        ctx.tell(spaced(told, Markup("·"), armed_line(item)))
    elif first:  # its magazine is not shown, so the rest of a burst would repeat the line
        ctx.tell(told)
    turns.break_aim(ctx, target)


def _warn_of_range(ctx: Context, actor: Actor) -> None:
    if actor.weapon.figures.reach is None:
        ctx.tell(T("sk-out-of-reach"))
    elif actor.hidden:
        ctx.post(notice(T("sk-too-far")))
    else:
        ctx.tell(T("sk-too-far"))


def _throw(ctx: Context, actor: Actor, roll: TargetRoll, what: str) -> RollResult:
    """Roll an attack or a defence. A hidden NPC's roll is kept for the Guardián, since it gives its score away."""
    faces = ctx.roll_for(actor.sheet, *DICE) if actor.sheet else roll_apart(ctx)
    line = named_roll_line(T(f"sk-rolls-to.{what}"), roll, faces)
    if npc := actor.fighter.npc:
        npc.last_roll = write(line)
    if not actor.hidden:
        ctx.tell(line)
    return result_of(roll, faces)


def _guard(ctx: Context, target: Actor) -> TargetRoll:
    """Return the Cuerpo roll with which the target defends or dodges."""
    roll = new_roll(ctx, "cuerpo", target.body.cuerpo, halved=target.fighter.guard == "half")
    roll.items = gear.sure_bonuses(target.sheet, "cuerpo")
    return roll


def _may_defend(ctx: Context, target: Actor, strike: PendingStrike) -> bool:
    if not target.standing or target.fighter.guard == "none":
        return False
    return not strike.ranged or (in_use(ctx, "dodge") and strike.action not in target.fighter.dodged)


def _useful_luck(ctx: Context, target: Actor) -> list[int]:
    """List the amounts of Suerte with which the target's defence could pass."""
    most = rules.most_luck(target.sheet) if target.sheet else 0
    return [n for n in range(1, most + 1) if not rules.hopeless(_guard(ctx, target).plus(luck=n))]


def _work_through(ctx: Context, fight: Fight, target: Actor) -> None:
    """Resolve the attacks on one fighter in order, until its player has to be asked something."""
    sheet, incoming = target.sheet, target.fighter.incoming
    wants_asking = sheet is not None and sheet.order == "ask"
    while incoming and not (sheet and any(each.sheet == sheet.id for each in fight.questions(ctx))):
        strike = incoming[0]
        if not (target.standing or (strike.on_fallen and target.assailable)):
            incoming.clear()
        elif not _may_defend(ctx, target, strike):
            _resolve(ctx, fight, target, None)
        elif sheet and wants_asking and fight.sits_out(sheet):  # they get the question's first answer
            strike.rescue = True
            _resolve(ctx, fight, target, 0)
        elif wants_asking and (strike.ranged or _useful_luck(ctx, target)):
            ask(ctx, Defence(parent=fight.id, settles_wound=True), sheet)
        elif strike.ranged and not target.dodges_unasked:
            _resolve(ctx, fight, target, None)
        else:
            _resolve(ctx, fight, target, 0)


def _resolve(ctx: Context, fight: Fight, target: Actor, luck: int | None) -> None:
    """Roll the first attack that waits. `luck` is what the defence spends, or None for no defence."""
    strike = target.fighter.incoming.pop(0)
    attacker = fight.actor(ctx, strike.attacker)
    if attacker is None:
        return
    if target.sheet and luck:
        spend_luck(ctx, target.sheet, luck)
    guard = None
    if luck is not None:
        guard = _guard(ctx, target).plus(luck=luck)
    if strike.ranged:
        degree = _shoot(ctx, attacker, target, strike, guard)
    else:
        degree = _trade_blows(ctx, attacker, target, strike, guard)
    if degree is None:
        ctx.tell(T("sk-misses", name=attacker.name))
        return
    damage = rules.damage_of(strike, degree)
    ctx.tell(T("sk-hits", name=attacker.name, target=target.name, n=damage))
    if target.sheet and strike.rescue is not None and may_change(ctx, target.sheet):
        health.take_blow(ctx, target.sheet, target.fighter, damage, rescue=strike.rescue)
    elif target.sheet:
        parent = None if fight.sits_out(target.sheet) else fight.id
        inflict(ctx, target.sheet, Hit(damage=damage, parent=parent))
    else:
        hurt_npc(ctx, target, _past_armour(ctx, target, damage))


def _past_armour(ctx: Context, target: Actor, damage: int) -> int:
    npc = target.body
    assert isinstance(npc, NpcBody)
    if npc.armour and npc.visible:
        ctx.tell(T("sk-armour-stops", n=min(npc.armour, damage)))
    return max(0, damage - npc.armour)


def _shoot(ctx: Context, attacker: Actor, target: Actor, strike: PendingStrike, guard: TargetRoll | None) -> int | None:
    """Roll any dodge and then the shot. Return the shot's degree, or None if it misses."""
    dodge = NO_ROLL
    if guard:
        target.fighter.dodges += 1
        if target.hidden:
            ctx.tell(T("sk-dodges", name=target.name))
        dodge = _throw(ctx, target, guard, "dodge")
    penalty = target.fighter.dodged.setdefault(strike.action, rules.dodge_penalty(dodge))
    result = _throw(ctx, attacker, strike.roll.plus(dodge=-penalty), "attack")
    return result.degree if result.passed else None


def _trade_blows(
    ctx: Context, attacker: Actor, target: Actor, strike: PendingStrike, guard: TargetRoll | None
) -> int | None:
    """Roll a melee attack and its defence. Return by how much the attacker wins, or None."""
    result = _throw(ctx, attacker, strike.roll, "attack")
    defence = NO_ROLL
    if guard:
        defence = _throw(ctx, target, guard, "defend")
    return result.lead_over(defence) or None


def hurt_npc(ctx: Context, target: Actor, damage: int) -> None:
    """Take damage off an NPC's Vida. Its armour is not applied here."""
    npc = target.body
    assert isinstance(npc, NpcBody)
    if npc.visible:
        ctx.tell(spaced(Markup("🩸"), bold(npc.name), change(label("vida"), npc.vida, npc.vida - damage)))
    turns.break_aim(ctx, target)
    npc.vida -= damage
    target.fighter.damage += damage
    if npc.vida <= 0 < npc.vida + damage:
        ctx.tell(T("sk-npc-falls", name=npc.name))


def go_on(ctx: Context, fight: Fight) -> None:
    """Resolve the attacks that wait, and end the turn or the fight if it is over. Call it after any change."""
    present = {actor.fighter.id: actor for actor in fight.actors(ctx)}
    for fighter in fight.fighters:
        if fighter.id in present:
            _work_through(ctx, fight, present[fighter.id])
        else:
            fighter.incoming.clear()
    turns.move_on(ctx, fight)


def inflict(ctx: Context, sheet: Investigator, hit: "Hit") -> None:
    """Ask the player about a wound, or apply it at once if they have no Suerte or their order says not to ask."""
    if may_change(ctx, sheet) and (not sheet.suerte or sheet.order in ("defend", "dodge")):
        health.hurt(ctx, sheet, hit.damage)
    else:
        ask(ctx, hit, sheet)


class Hit(Decision):
    """A hit asks the player whether to take a wound of any cause, or to spend Suerte to halve it.

    Once it is settled, the fight that its victim is in goes on.
    """

    KIND = "sketchthulhu.hit"
    BEFORE_TIME = True
    IN_PLACE = True

    damage: int

    def prompt(self, ctx: Context) -> Prompt:
        sheet, half = ctx.get(Investigator, self.sheet), rules.halved_by_luck(self.damage)
        answers = [Option("take", T("sk-wound.take", n=self.damage, vida=vida_after(sheet, self.damage)), Style.DANGER)]
        if sheet.suerte and not sheet.dead:
            answers.insert(0, Option("halve", T("sk-wound.halve", n=half, vida=vida_after(sheet, half)), Style.GOOD))
        about = T("sk-wound.about", vida=sheet.vida, suerte=sheet.suerte)
        return Prompt(T("sk-wound", n=self.damage), [about], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet, fight = ctx.get(Investigator, self.sheet), ctx.first(Fight)
        fighter = turns.fighter_of(ctx, sheet)
        before = fighter.damage if fighter else 0
        halved = answer.key == "halve"
        spend_luck(ctx, sheet, int(halved))
        health.hurt(ctx, sheet, rules.halved_by_luck(self.damage) if halved else self.damage)
        if fight is None or fighter is None:
            return
        dealt_before_fight = bool(self.id) and self.id < fight.id  # ids grow with time
        if dealt_before_fight and fighter.side == fight.side:
            feel_wounds(fighter, fighter.damage - before)
        self.parent = fight.id  # so that the tracker follows the answer
        go_on(ctx, fight)


class Defence(Decision):
    """A defence asks a player how to meet the first attack that waits for their investigator.

    It is the only question about that attack, and about the rest of its burst.
    """

    KIND = "sketchthulhu.defence"
    IN_PLACE = True

    settles_wound: bool = False  # one that 0.2.0 posted did not say that Suerte may be spent, so its wound is asked

    def _state(self, ctx: Context) -> tuple[Fight, Actor]:
        fight = ctx.get(Fight, self.parent)
        return fight, next(actor for actor in fight.actors(ctx) if actor.fighter.sheet == self.sheet)

    def prompt(self, ctx: Context) -> Prompt:
        fight, target = self._state(ctx)
        strike = next(iter(target.fighter.incoming), None)
        attacker = fight.actor(ctx, strike.attacker) if strike else None
        if not (strike and attacker and _may_defend(ctx, target, strike)):
            return Prompt(T("sk-defence.moot"), [], [Option("on", T("next"))])
        kind = "dodge" if strike.ranged else "melee"
        guard = rules.target_of(_guard(ctx, target))
        luck = [MenuItem(str(n), T("sk-defence.luck", n=n, target=guard + n)) for n in _useful_luck(ctx, target)]
        buttons = [Option("0", T(f"sk-defence-{kind}.roll", target=guard))]
        if strike.ranged:
            buttons.append(Option(NO_DEFENCE, T("sk-defence.none"), Style.OTHER))
        shots = sum(each.action == strike.action for each in target.fighter.incoming)
        lines: list[Text] = [T("sk-defence.burst", n=shots) if shots > 1 else "", T(f"sk-defence-{kind}.about")]
        if self.settles_wound and target.sheet and target.sheet.suerte:
            lines.append(T("sk-defence.rescue"))
            ways = [*(MenuItem(each.key, each.label) for each in buttons), *luck]
            luck += [MenuItem(way.value + NO_RESCUE, T("sk-defence.no-rescue", how=way.label)) for way in ways]
        menu = Choice("luck", T(f"sk-defence-{kind}.luck"), luck)
        return Prompt(T(f"sk-defence-{kind}", name=attacker.name), lines, [*buttons, menu])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        fight, target = self._state(ctx)
        if answer.key != "on":
            way, incoming = answer.value.removesuffix(NO_RESCUE), target.fighter.incoming
            for strike in incoming:
                if self.settles_wound and strike.action == incoming[0].action:
                    strike.rescue = way == answer.value
            _resolve(ctx, fight, target, None if way == NO_DEFENCE else int(way))
        go_on(ctx, fight)
