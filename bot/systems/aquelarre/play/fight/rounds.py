"""The foes' half of a round. It runs by itself until a player must choose what to do with a blow."""

from collections import Counter

from bot.core.play import Decision, FightResult, ask
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, Text, refuse, spaced
from bot.systems.aquelarre.model import Character, Fight, Fighter, Foe, Item, Threat
from bot.systems.aquelarre.play import health
from bot.systems.aquelarre.play.fight import roster
from bot.systems.aquelarre.rules import (
    DIE,
    ZERO,
    Loss,
    Split,
    blow_splits,
    disarmed,
    foe_damage,
    is_fatal,
    lost_to_a_one,
    passes,
    past_armour,
    printed,
)
from bot.systems.aquelarre.views import damage_line, vitals

BLOCK = Option("block", T("aq-block"), Style.GOOD)


def advance(ctx: Context, fight: Fight) -> None:
    """Play the fight on until it needs a player or ends.

    Each step reads the state afresh, because a blow with only one legal answer calls this function again.
    """
    while ctx.find(Fight, fight.id) and _step(ctx, fight):
        pass


def _step(ctx: Context, fight: Fight) -> bool:
    """Do the next thing that needs no player, and return whether there may be more."""
    standing, deciding = roster.standing(ctx, fight), roster.deciding(ctx, fight)
    for fighter, sheet in standing:
        if fighter.threats and sheet.id not in deciding:
            _foe_attacks(ctx, fight, fighter, sheet)
            return True
        if fighter.damage_due and sheet.id not in deciding:
            _take_round_damage(ctx, fight, fighter, sheet)
            return True
    if ctx.table.gm is None:  # nobody can answer for one who is away, so the fight may end with their blow open
        deciding -= {sheet.id for _, sheet in standing if fight.sits_out(sheet)}
    if standing and fight.living_foes():
        if 0 < fight.terms.rounds <= fight.rounds_fought and not deciding:
            ctx.tell(T("aq-terms.out-of-rounds"))
            _stop(ctx, fight, "rounds")
            return False
        all_acted = all(fighter.acted for fighter, _ in roster.playing(ctx, fight))
        if all_acted:
            foes_turn(ctx, fight)
        return all_acted
    if fight.foes and fight.fighters and not deciding:
        ctx.tell(T("aq-no-one-stands" if fight.living_foes() else "aq-victory"))
        fight.end(ctx)
    return False


def _stop(ctx: Context, fight: Fight, term: FightResult) -> None:
    fight.stopped_by = term
    fight.end(ctx)


def _take_round_damage(ctx: Context, fight: Fight, fighter: Fighter, sheet: Character) -> None:
    harm = RoundDamage(parent=fight.id, points=fighter.damage_due)
    fighter.damage_due = 0
    ctx.tell(T("aq-terms.round-damage", name=sheet.name, n=harm.points))
    ask(ctx, harm, sheet)
    fighter.hit = harm.id or fighter.hit


class RoundDamage(health.HarmSharing):
    """This question asks a player which Rasgos take the damage that the fight's terms deal each round."""

    KIND = "aquelarre.round_damage"
    IN_PLACE = True

    def resolve(self, ctx: Context, answer: Answer) -> None:
        super().resolve(ctx, answer)
        fight = ctx.get(Fight, self.parent)
        fight.fighter(self.sheet).hit = None
        advance(ctx, fight)


def foes_turn(ctx: Context, fight: Fight) -> None:
    """Queue one attack from each foe and open the next round, so that one player's decision holds up nobody."""
    standing = [fighter.sheet for fighter, _ in roster.standing(ctx, fight)]
    if fight.truce:
        ctx.tell(T("aq-truce-held"))
    elif standing:
        for place, foe in fight.engaged_foes():
            if foe.target not in standing:
                foe.target = _least_engaged(fight, standing)
            fight.fighter(foe.target).threats.append(Threat(foe=place, body=foe.body))
    if fight.opening:
        fight.foes_opened = True
    else:
        fight.rounds_fought += 1
        for sheet in standing:
            fight.fighter(sheet).damage_due += fight.terms.damage
    fight.round += 1
    fight.truce = False
    for fighter in fight.fighters:
        fighter.acted = False
        fighter.blows = 0


def _least_engaged(fight: Fight, sheets: list[str]) -> str:
    engaged = Counter(foe.target for _, foe in fight.living_foes())
    return min(sheets, key=lambda sheet: engaged[sheet])


def disarm(ctx: Context, foe: Foe, how: Text) -> None:
    foe.body = disarmed(foe.body)
    ctx.tell(spaced(how, T("aq-foe-spare" if foe.body.arms == "armed" else "aq-foe-fists")))


def _foe_attacks(ctx: Context, fight: Fight, fighter: Fighter, sheet: Character) -> None:
    threat = fighter.threats.pop(0)
    foe, face = fight.foes[threat.foe], ctx.roll(DIE)
    roll = T("aq-foe-attacks", foe=foe.name, name=sheet.name, die=printed(face), score=threat.body.destreza)
    if not passes(face, threat.body.destreza):
        ctx.tell(spaced(roll, T("aq-misses")))
        if face == ZERO and foe.body.arms == "armed" and not foe.body.dead:
            disarm(ctx, foe, T("aq-foe-drops", foe=foe.name))
        return
    fighter.blows += 1
    if 0 < fight.terms.blows <= fighter.blows:
        ctx.tell(roll, T("aq-terms.overwhelmed", name=sheet.name, n=fighter.blows))
        _stop(ctx, fight, "blows")
        return
    dealt = foe_damage(threat.body, face)
    damage = past_armour(dealt, sheet.protection)
    ctx.tell(spaced(roll, damage_line(face, dealt, sheet.protection)))
    if damage or face == 1:
        hit = Hit(parent=fight.id, foe=foe.name, damage=damage, a_one=face == 1)
        ask(ctx, hit, sheet)
        fighter.hit = hit.id or fighter.hit  # a blow that was not asked about has no id


def keep_blows(ctx: Context, fight: Fight) -> None:
    """Keep open the blows that have landed and are not yet taken, as the fight ends."""
    for fighter, _ in roster.present(ctx, fight):
        if hit := ctx.find(Hit, fighter.hit):
            hit.parent = None
            hit.after_fight = fighter
            ctx.show_question(hit)


class Hit(Decision):
    """A hit asks a player whether to block a blow that has landed, or which Rasgos take it."""

    KIND = "aquelarre.hit"
    IN_PLACE = True

    foe: str
    damage: int  # after armour
    a_one: bool
    after_fight: Fighter | None = None  # the fighter as the fight left them, if it was ended first

    def _fighter(self, ctx: Context) -> Fighter:
        return self.after_fight or ctx.get(Fight, self.parent).fighter(self.sheet)

    def _loss(self, sheet: Character, fighter: Fighter) -> Loss | None:
        """Return what the foe's 1 takes from the character, or None if the die was not a 1."""
        if not self.a_one:
            return None
        return lost_to_a_one(
            shield=bool(sheet.worn("shield")),
            weapon=bool(sheet.weapons(fighter.dropped)),
            armour=bool(sheet.worn("armour")),
        )

    def prompt(self, ctx: Context) -> Prompt:
        sheet, fighter = ctx.get(Character, self.sheet), self._fighter(ctx)
        lines: list[Text] = [vitals(sheet)]
        loss = self._loss(sheet, fighter)
        if loss:
            lines.append(T(f"aq-will-lose.{loss}"))
        if sheet.dead or loss == "life" or is_fatal(sheet.destreza.now, sum(sheet.rasgos), self.damage):
            options = [health.DEATH]
        elif self.damage:
            options = health.split_options(sheet, blow_splits(sheet.rasgos, self.damage), -1)
            lines.append(T("aq-hit.ask"))
        else:
            options = [health.NOTHING]
        if self.damage and sheet.worn("shield") and not fighter.blocked and not sheet.dead:
            options.append(BLOCK)
        return Prompt(T("aq-hit", foe=self.foe, n=self.damage), lines, options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet, fighter = ctx.get(Character, self.sheet), self._fighter(ctx)
        fighter.hit = None
        loss = self._loss(sheet, fighter)
        if answer.key == health.DEATH.key:
            if loss == "life":
                ctx.tell(T("aq-will-lose.life"))
            ctx.tell(T("aq-dies", name=sheet.name))
            sheet.destreza.now = 0
            fighter.threats = []
        else:
            if answer.key == BLOCK.key:
                fighter.blocked = True
                ctx.tell(T("aq-blocks", name=sheet.name))
            elif self.damage:
                health.apply_split(ctx, sheet, self._split(sheet, answer), -1)
            if item := _struck_item(sheet, fighter, loss):
                _break(ctx, sheet, item)
        if fight := ctx.find(Fight, self.parent):
            advance(ctx, fight)

    def _split(self, sheet: Character, answer: Answer) -> Split:
        split = health.read_loss(answer)
        if sum(split) != self.damage:
            raise refuse("aq-split-sum", n=self.damage, given=sum(split))
        if not split.destreza:
            raise refuse("aq-split-destreza")
        if split not in blow_splits(sheet.rasgos, self.damage):
            raise refuse("aq-split-fatal", vitals=vitals(sheet))
        return split


def _struck_item(sheet: Character, fighter: Fighter, loss: Loss | None) -> Item | None:
    """Return the item that a foe's 1 breaks. Among weapons, it is the one last used."""
    if loss == "shield" or loss == "armour":
        return sheet.worn(loss)
    if loss != "weapon":
        return None
    weapons = sheet.weapons(fighter.dropped)
    for weapon in weapons:
        if weapon.id == fighter.last_weapon:
            return weapon
    return weapons[0]


def _break(ctx: Context, sheet: Character, item: Item) -> None:
    if item.kind == "armour" and item.protection > 1:
        ctx.tell(T("aq-dented", item=item.label, before=item.protection, n=item.protection - 1))
        item.protection -= 1
    else:
        sheet.lose(item)
        ctx.tell(T("aq-broken", item=item.label, name=sheet.name))
