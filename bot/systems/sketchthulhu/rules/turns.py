"""What a turn gives and costs: its actions, the wound penalty, and how long an aim lasts."""

from bot.systems.sketchthulhu.model.fight import Fighter, FightState

EXTRA_ACTION = -2


def actions_penalty(actions: int) -> int:
    return EXTRA_ACTION * (actions - 1)


def wound_penalty(damage: int) -> int:
    return damage // 2


def penalties(fighter: Fighter) -> dict[str, int]:
    """What each of this turn's rolls loses. A dodge counts as an action."""
    return {"wound": -fighter.wound, "actions": actions_penalty(fighter.declared + fighter.dodges)}


def begin_action(fight: FightState, fighter: Fighter) -> None:
    """Whatever was left of a burst is given up."""
    fight.actions += 1
    fighter.action = fight.actions
    fighter.used += 1
    fighter.burst = 0


def next_turn(fight: FightState) -> None:
    for fighter in fight.fighters:
        fighter.dodged = {}
        if fighter.side == fight.side:
            _end_turn(fighter, fight.turn)
    fight.turn += 1
    fight._turn_passed = True
    for fighter in fight.fighters:
        if fighter.side == fight.side:
            feel_wounds(fighter, fighter.damage)


def feel_wounds(fighter: Fighter, damage: int) -> None:
    """So much of the damage that waits for the next turn hampers this one instead."""
    fighter.damage -= damage
    fighter.felt += damage
    fighter.wound = wound_penalty(fighter.felt)


def _end_turn(fighter: Fighter, turn: int) -> None:
    fighter.declared = 1
    fighter.used = fighter.burst = fighter.dodges = 0
    fighter.felt = fighter.wound = 0
    if fighter.aimed != turn:
        fighter.aimed = None
