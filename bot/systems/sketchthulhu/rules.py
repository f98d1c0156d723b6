"""The game's arithmetic, with no context, prompt or card."""

from dataclasses import dataclass

from bot.core.play import HOUR, Faces
from bot.core.ui import exactly, refuse
from bot.systems.sketchthulhu.content import BANDS, TABLES, TOP, Band, Weapon, label, skill_label
from bot.systems.sketchthulhu.model.fight import Actor, Fighter, FightState, PendingStrike
from bot.systems.sketchthulhu.model.sheet import (
    LISTED,
    MOST_DISORDERS,
    MOST_OWN_SKILLS,
    MOST_POINTS,
    MOST_SPELLS,
    Basket,
    Investigator,
    Item,
    OwnSkill,
    TargetRoll,
)

# The roll: 2d6 against a target, with its margin and its degree of success

DICE = (6, 6)
LOWEST, FUMBLE = 2, 12
MOST_SPENT = 5  # of Suerte, and again of Crédito
EASIEST, HARDEST = TABLES.difficulties["easiest"], TABLES.difficulties["hardest"]
GRADES = ("bare", "partial", "fair", "solid", "striking", "superior", "supreme")  # two degrees each
DEGREES_PER_BONUS = 3


@dataclass(frozen=True)
class RollResult:
    """A result says whether a roll passed, and by how much."""

    passed: bool
    fumble: bool
    margin: int  # negative on a failure
    degree: int  # 0 on a failure

    @property
    def grade(self) -> str:
        return GRADES[min(self.degree // 2, len(GRADES) - 1)]

    @property
    def help(self) -> int:
        """This is the bonus that the roll gives when it is a helper's."""
        return self.degree // DEGREES_PER_BONUS

    def lead_over(self, other: "RollResult") -> int:
        """Return by how much this roll wins an opposed one, or 0. A pass beats a failure by at least 1."""
        if self.passed and not other.passed:
            return max(1, self.degree)
        return max(0, self.degree - other.degree)


NO_ROLL = RollResult(passed=False, fumble=False, margin=0, degree=0)


def effective(score: int, *, halved: bool) -> int:
    """Return the score that is rolled against, which may be halved, as it is for an untrained skill."""
    if halved:
        return score // 2
    return score


def target_of(roll: TargetRoll) -> int:
    return effective(roll.score, halved=roll.halved) + sum(roll.modifiers.values()) + roll.items.total


def hopeless(roll: TargetRoll) -> bool:
    """Say whether the target is so low that no dice can pass."""
    return target_of(roll) < LOWEST


def result_of(roll: TargetRoll, faces: Faces) -> RollResult:
    total, target = sum(faces), target_of(roll)
    margin = target - total
    if total == FUMBLE or margin < 0:
        return RollResult(passed=False, fumble=total == FUMBLE, margin=min(-1, margin), degree=0)
    degree = margin
    if roll.degree_by_dice:
        degree = total + max(0, target - (FUMBLE - 1))
    return RollResult(passed=True, fumble=False, margin=margin, degree=degree)


def require_difficulty(modifier: int) -> None:
    if not HARDEST <= modifier <= EASIEST:
        raise refuse("sk-difficulty-range", low=HARDEST, high=EASIEST, n=modifier)


def most_luck(sheet: Investigator) -> int:
    """Return the most Suerte that the character can spend on one roll."""
    return min(sheet.suerte, MOST_SPENT)


def require_luck(sheet: Investigator, points: int) -> None:
    if points > MOST_SPENT:
        raise refuse("sk-most-spent", what=label("suerte"), most=MOST_SPENT, asked=points)
    if points > sheet.suerte:
        raise refuse("luck-short", left=sheet.suerte, asked=points)


def require_credit(sheet: Investigator, points: int) -> None:
    if points > MOST_SPENT:
        raise refuse("sk-most-spent", what=label("credito"), most=MOST_SPENT, asked=points)
    if points > sheet.credito:
        raise refuse("sk-short", what=label("credito"), left=sheet.credito, asked=points)


# Turns: actions and the wound penalty

EXTRA_ACTION = -2


def actions_penalty(actions: int) -> int:
    return EXTRA_ACTION * (actions - 1)


def wound_penalty(damage: int) -> int:
    return damage // 2


def penalties(fighter: Fighter) -> dict[str, int]:
    """Return the penalties on each of this turn's rolls, by name. A dodge counts as an action."""
    return {"wound": -fighter.wound, "actions": actions_penalty(fighter.declared + fighter.dodges)}


def begin_action(fight: FightState, fighter: Fighter) -> None:
    """Start the fighter's next action, which gives up whatever was left of a burst."""
    fight.actions += 1
    fighter.action = fight.actions
    fighter.used += 1
    fighter.burst = 0


def next_turn(fight: FightState) -> None:
    """End the current side's turn and start the other's."""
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
    """Move some of the fighter's recent damage into this turn's wound penalty."""
    fighter.damage -= damage
    fighter.felt += damage
    fighter.wound = wound_penalty(fighter.felt)


def ease_wounds(fighter: Fighter, damage: int) -> None:
    """Take damage that Suerte has spared off the penalty of the fighter's next turn, or else of this one."""
    fighter.felt = max(0, fighter.felt - max(0, damage - fighter.damage))
    fighter.damage = max(0, fighter.damage - damage)
    fighter.wound = wound_penalty(fighter.felt)


def _end_turn(fighter: Fighter, turn: int) -> None:
    fighter.declared = 1
    fighter.used = fighter.burst = fighter.dodges = 0
    fighter.felt = fighter.wound = 0
    if fighter.aimed != turn:
        fighter.aimed = None


# Attacks: range, aim, bursts, dodging and damage

RANGE = 2
AIM = 2


def band_between(attacker: Actor, target: Actor) -> Band:
    """Return how far apart two actors are. Each NPC has a band, and investigators are close to each other."""
    npcs = [actor.fighter.npc for actor in (attacker, target)]
    return max((npc.band for npc in npcs if npc), key=BANDS.index, default="short")


def range_modifier(weapon: Weapon, band: Band) -> int:
    if weapon.reach is None or weapon.reach == band:
        return 0
    if BANDS.index(band) < BANDS.index(weapon.reach):
        return RANGE
    return -RANGE


def may_not_reach(weapon: Weapon, band: Band) -> bool:
    """Say whether the target may be out of the weapon's reach. The Guardián is warned, and decides."""
    if weapon.reach is None:
        return band != "short"
    return weapon.reach == "short" and band == "long"


def spend_aim(fighter: Fighter, item: Item) -> int:
    """Use up the fighter's aim, and return its bonus. There is none if they aimed with another weapon."""
    aimed, fighter.aimed = fighter.aimed, None
    if aimed is None or fighter.aimed_with not in (None, item.identity):
        return 0
    return AIM


def continues_burst(fighter: Fighter, item: Item) -> bool:
    return bool(fighter.burst) and fighter.burst_weapon == item.weapon


def begin_burst(fighter: Fighter, item: Item) -> None:
    fighter.burst = item.figures.attacks
    fighter.burst_weapon = item.weapon


def fire(fighter: Fighter, item: Item) -> None:
    """Use up one attack of the burst, and of the magazine."""
    fighter.burst -= 1
    if item.figures.magazine:
        item.loaded = item.shots - 1
        fighter.burst = min(fighter.burst, item.loaded)


def reload(item: Item) -> None:
    magazine = item.figures.magazine
    if not magazine:
        raise refuse("sk-no-magazine", weapon=item.label)
    if item.shots == magazine:
        raise refuse("sk-magazine-full", weapon=item.label)
    item.loaded = magazine


def strike_of(actor: Actor, band: Band, roll: TargetRoll) -> PendingStrike:
    """Fix an attack's figures, for it to wait on its target's defence."""
    fighter, weapon = actor.fighter, actor.weapon.figures
    damage = weapon.damage
    if band == "short":
        damage += weapon.close
    if fighter.npc:
        damage += fighter.npc.extra_damage
    ranged = weapon.reach is not None
    return PendingStrike(
        attacker=fighter.id, action=fighter.action, roll=roll, ranged=ranged, damage=damage, halves=weapon.halves
    )


def dodge_penalty(dodge: RollResult) -> int:
    return dodge.degree // 2


def damage_of(strike: PendingStrike, degree: int) -> int:
    """Return the damage of an attack that has landed, which is at least 1."""
    if strike.halves:
        degree //= 2
    return max(1, degree + strike.damage)


# Wounds and their cure


def vida_after(sheet: Investigator, damage: int) -> int:
    return max(-sheet.vida_max, sheet.vida - damage)


def require_treatable(sheet: Investigator) -> None:
    sheet.require_hurt()
    if sheet.treated:
        raise refuse("sk-already-treated", name=sheet.name)


def medicina(sheet: Investigator) -> int:
    return effective(sheet.mente, halved=not sheet.knows("medicina"))


def halved_by_luck(damage: int) -> int:
    return damage // 2


def spared_by_luck(damage: int) -> int:
    return damage - halved_by_luck(damage)


def rescuing(sheet: Investigator, wounds: list[int]) -> list[int]:
    """Return the fewest wounds to halve so that the investigator stays conscious or, failing that, alive.

    The last of `wounds` is about to be dealt, and the others have been. It is empty if Suerte changes neither.
    """
    largest = sorted(wounds, reverse=True)[: sheet.suerte]
    for fatal in (0, -sheet.vida_max):
        for n in range(len(largest) + 1):
            if sheet.vida - wounds[-1] + sum(map(spared_by_luck, largest[:n])) > fatal:
                return largest[:n]
    return []


def take_wound(sheet: Investigator, damage: int) -> None:
    """Lower Vida and restart the timers that a new wound affects. First aid can then be tried again."""
    if not sheet.bleeding:
        sheet.timers.bleeding = 0
    if sheet.vida == sheet.vida_max:
        sheet.timers.healing = 0
    sheet.vida = vida_after(sheet, damage)
    sheet.treated = False


def treat(sheet: Investigator) -> None:
    """Apply first aid that has worked: 1 Vida back, and never less than 0 left."""
    sheet.vida = max(0, sheet.vida + 1)
    sheet.treated = True


def minutes_to_live(sheet: Investigator) -> int:
    """Return how long a bleeding investigator has until they die."""
    return (sheet.vida + sheet.vida_max) * HOUR - sheet.timers.bleeding


# Cordura


def add_disorder(sheet: Investigator, disorder: str) -> None:
    if len(sheet.disorders) >= MOST_DISORDERS:
        raise refuse("sk-too-many", what=label("disorders"), most=MOST_DISORDERS)
    sheet.disorders.append(disorder)


def cordura_loss(result: RollResult, minimum: int) -> int:
    """Return the Cordura that a roll costs: the horror's least loss, plus half the margin of a failure."""
    return minimum + max(0, -result.margin) // 2


def settle_cordura(sheet: Investigator, cordura_before: int) -> bool:
    """Fit the sheet after a change to Cordura or to its bounds, and return whether a crisis starts."""
    sheet.fit()
    if sheet.cordura >= cordura_before:
        return False
    sheet.slept = False
    sheet.timers.night = sheet.timers.day = 0
    if sheet.cordura:
        return False
    sheet.crisis = "raving"
    sheet.cordura_stable = max(0, sheet.cordura_stable - 1)
    return True


def therapy_ceiling(sheet: Investigator) -> int:
    """Return the highest stable Cordura that therapy can restore."""
    return min(sheet.cordura_initial, sheet.cordura_max)


# What skill points buy


def require_new_name(name: str) -> None:
    """Refuse a name that a listed skill or an attribute already has."""
    if exactly(name, LISTED):
        raise refuse("sk-name-listed", name=name)


def add_own_skill(sheet: Investigator, skill: OwnSkill) -> None:
    require_new_name(skill.name)
    if sheet.knows(skill.key):
        raise refuse("sk-already-has", name=skill.name)
    if len(sheet.own_skills) >= MOST_OWN_SKILLS:
        raise refuse("sk-too-many", what=label("skills"), most=MOST_OWN_SKILLS)
    sheet.own_skills.append(skill)


def _within(name: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise refuse("sk-shop.bounds", what=label(name), low=low, high=high, n=value)
    return value


def step_price(figure: str, points: int) -> int:
    """Return what so many points of a figure cost. A sale has negative points, and a negative price."""
    price = TABLES.prices[figure]
    if points > 0:
        return points * price.buy
    return points * price.sell


def cost_of(basket: Basket) -> int:
    cost = sum(step_price(figure, points) for figure, points in basket.steps.items())
    cost += sum(TABLES.skills[key].price for key in basket.skills)
    cost += sum(lesson.price for lesson in basket.lessons)
    return cost + sum(spell.price for spell in basket.spells)


def starting_points(age: int) -> int:
    return age // 2


def _raise_body(sheet: Investigator, cuerpo: int, vida: int) -> None:
    before = sheet.vida_max
    sheet.cuerpo = _within("cuerpo", sheet.cuerpo + cuerpo, 1, TOP)
    if cuerpo or vida:
        sheet.vida_bought = _within("vida_max", before + cuerpo + vida, 1, TOP) - sheet.cuerpo
    if sheet.vida > 0:  # shopping wakes nobody
        sheet.vida += sheet.vida_max - before


def _raise_mind(sheet: Investigator, mente: int, magia: int) -> None:
    before = sheet.magia_max
    sheet.mente = _within("mente", sheet.mente + mente, 1, TOP)
    if mente or magia:
        sheet.magia_bought = _within("magia_max", before + mente + magia, 1, TOP) - sheet.mente
    sheet.magia += sheet.magia_max - before


def _raise_cordura(sheet: Investigator, gain: int) -> None:
    sheet.cordura_stable = _within("cordura_stable", sheet.cordura_stable + gain, 1, sheet.cordura_max)
    sheet.cordura += gain


def _raise_figures(sheet: Investigator, steps: dict[str, int], *, creating: bool) -> None:
    step = dict.fromkeys(TABLES.prices, 0) | steps
    _raise_body(sheet, step["cuerpo"], step["vida"])
    _raise_mind(sheet, step["mente"], step["magia"])
    if creating:  # only then does stable Cordura follow Mente
        _raise_cordura(sheet, step["cordura"] + step["mente"])
        sheet.cordura_initial = sheet.cordura_stable
    elif step["cordura"]:
        _raise_cordura(sheet, step["cordura"])
    sheet.suerte = _within("suerte", sheet.suerte + step["suerte"], 0, MOST_POINTS)
    sheet.credito_permanent = _within("credito", sheet.credito_permanent + step["credito"], 0, TOP)
    sheet.credito += step["credito"]
    sheet.fit()


def buy(sheet: Investigator, basket: Basket, *, creating: bool = False) -> None:
    """Pay for the basket and apply it, or refuse with the cause."""
    cost = cost_of(basket)
    if cost > sheet.points:
        raise refuse("sk-shop.overspent", cost=cost, points=sheet.points)
    sheet.points = _within("points", sheet.points - cost, 0, MOST_POINTS)
    _raise_figures(sheet, basket.steps, creating=creating)
    for key in basket.skills:
        if sheet.knows(key):
            raise refuse("sk-already-has", name=skill_label(key))
    for spell in basket.spells:
        if sheet.knows(spell.key):
            raise refuse("sk-already-has", name=spell.name)
    sheet.skills += basket.skills
    sheet.spells += basket.spells
    if len(sheet.spells) > MOST_SPELLS:
        raise refuse("sk-too-many", what=label("spells"), most=MOST_SPELLS)
    for lesson in basket.lessons:
        add_own_skill(sheet, lesson.skill)
