"""The foes' half of a round. It runs by itself until a player must choose."""

from collections import Counter

from bot.core.play import Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Option, Prompt, Style, T, Text, refuse, spaced
from bot.systems.aquelarre.model.fight import Fight, Fighter, Threat
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play import splits
from bot.systems.aquelarre.rules import allocation
from bot.systems.aquelarre.rules.checks import DIE, ZERO, passes, printed
from bot.systems.aquelarre.rules.damage import Loss, disarmed, foe_damage, is_fatal, lost_to_a_one
from bot.systems.aquelarre.views import labels
from bot.systems.aquelarre.views.labels import damage_line


def advance(ctx: Context, fight: Fight) -> None:
    """Each step reads the state afresh, because a blow with one legal answer comes back through here."""
    while ctx.find(Fight, fight.id) and _step(ctx, fight):
        pass


def _step(ctx: Context, fight: Fight) -> bool:
    standing, deciding = fight.standing(ctx), fight.deciding(ctx)
    for fighter, sheet in standing:
        if fighter.threats and sheet.id not in deciding:
            _foe_attacks(ctx, fight, fighter, sheet)
            return True
    if fight.foes and fight.fighters and not deciding and not (standing and fight.living_foes()):
        ctx.tell(T("aq-no-one-stands" if fight.living_foes() else "aq-victory"))
        fight.end(ctx)
    elif standing and fight.living_foes() and all(fighter.acted for fighter, _ in standing):
        foes_turn(ctx, fight)
        return True
    return False


def foes_turn(ctx: Context, fight: Fight) -> None:
    """Queue one attack from each foe, and open the next round: one player's decision holds up nobody else."""
    standing = [fighter.sheet for fighter, _ in fight.standing(ctx)]
    if fight.truce:
        ctx.tell(T("aq-truce-held"))
    for place, foe in fight.living_foes() if standing and not fight.truce else ():
        if foe.target not in standing:
            engaged = Counter(other.target for _, other in fight.living_foes())
            foe.target = min(standing, key=lambda sheet: engaged[sheet])
        fight.fighter(foe.target).threats.append(Threat(foe=place, body=foe.body))
    fight.round, fight.truce = fight.round + 1, False
    for fighter in fight.fighters:
        fighter.acted = False


def disarm(ctx: Context, foe: Foe, how: str) -> None:
    foe.body = disarmed(foe.body)
    ctx.tell(spaced(T(how, foe=foe.name), T("aq-foe-spare" if foe.body.arms == "armed" else "aq-foe-fists")))


def _foe_attacks(ctx: Context, fight: Fight, fighter: Fighter, sheet: Character) -> None:
    threat = fighter.threats.pop(0)
    foe, face = fight.foes[threat.foe], ctx.roll(DIE)
    roll = T("aq-foe-attacks", foe=foe.name, name=sheet.name, die=printed(face), score=threat.body.destreza)
    if not passes(face, threat.body.destreza):
        ctx.tell(spaced(roll, T("aq-misses")))
        if face == ZERO and foe.body.arms == "armed" and not foe.body.dead:
            disarm(ctx, foe, "aq-foe-drops")
        return
    dealt = foe_damage(threat.body, face)
    damage = max(0, dealt - sheet.protection)
    ctx.tell(spaced(roll, damage_line(face, dealt, sheet.protection)))
    if damage or face == 1:
        hit = Hit(parent=fight.id, foe=foe.name, damage=damage, a_one=face == 1)
        ask(ctx, hit, sheet)
        fighter.hit = hit.id or fighter.hit  # a blow that was not asked about has no id


def keep_blows(ctx: Context, fight: Fight) -> None:
    """A blow that has landed is still to be taken, though the fight be ended."""
    for fighter, _ in fight.present(ctx):
        if hit := ctx.find(Hit, fighter.hit):
            hit.parent, hit.after_fight = None, fighter
            ctx.show_question(hit)


class Hit(Decision):
    """A blow has landed: block it, or say which Rasgos take it."""

    KIND = "aquelarre.hit"

    foe: str
    damage: int  # after armour
    a_one: bool
    after_fight: Fighter | None = None  # the fighter as the fight left them, if it was ended first

    def _fighter(self, ctx: Context) -> Fighter:
        return self.after_fight or ctx.get(Fight, self.parent).fighter(self.sheet)

    def _loss(self, sheet: Character, fighter: Fighter) -> Loss | None:
        has = {"shield": sheet.worn("shield"), "weapon": sheet.weapons(fighter.dropped), "armour": sheet.worn("armour")}
        return lost_to_a_one(**{part: bool(held) for part, held in has.items()}) if self.a_one else None

    def prompt(self, ctx: Context) -> Prompt:
        sheet, fighter = ctx.get(Character, self.sheet), self._fighter(ctx)
        lines: list[Text] = [labels.vitals(sheet)]
        if loss := self._loss(sheet, fighter):
            lines.append(T(f"aq-will-lose.{loss}"))
        if sheet.dead or loss == "life" or is_fatal(sheet.destreza.now, sum(sheet.rasgos), self.damage):
            options = [Option("die", T("aq-take-fatal"), Style.DANGER)]
        elif self.damage:
            options = splits.options(sheet, allocation.survivable(sheet.rasgos, self.damage), -1)
            lines.append(T("aq-hit.ask"))
        else:
            options = [Option("0,0,0", T("accept"))]
        if self.damage and sheet.worn("shield") and not fighter.blocked and not sheet.dead:
            options.append(Option("block", T("aq-block"), Style.GOOD))
        return Prompt(T("aq-hit", foe=self.foe, n=self.damage), lines, options)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet, fighter = ctx.get(Character, self.sheet), self._fighter(ctx)
        fighter.hit = None
        if answer.key == "die":
            ctx.tell(
                T("aq-will-lose.life") if self._loss(sheet, fighter) == "life" else "", T("aq-dies", name=sheet.name)
            )
            sheet.destreza.now, fighter.threats = 0, []
        else:
            if answer.key == "block":
                fighter.blocked = True
                ctx.tell(T("aq-blocks", name=sheet.name))
            elif self.damage:
                splits.apply(ctx, sheet, self._split(sheet, answer), -1)
            self._break(ctx, sheet, fighter)
        if fight := ctx.find(Fight, self.parent):
            advance(ctx, fight)

    def _split(self, sheet: Character, answer: Answer) -> allocation.Split:
        split = tuple(map(abs, splits.read(answer)))  # the buttons say "−2", so people type that too
        if sum(split) != self.damage:
            raise refuse("aq-split-sum", n=self.damage, given=sum(split))
        if split not in allocation.survivable(sheet.rasgos, self.damage):
            raise refuse("aq-split-fatal" if split[0] else "aq-split-destreza", vitals=labels.vitals(sheet))
        return split

    def _break(self, ctx: Context, sheet: Character, fighter: Fighter) -> None:
        loss = self._loss(sheet, fighter)
        if loss == "weapon":
            item = min(sheet.weapons(fighter.dropped), key=lambda each: each.id != fighter.last_weapon)
        elif loss not in ("shield", "armour") or (worn := sheet.worn(loss)) is None:
            return
        elif worn.protection > 1:
            ctx.tell(T("aq-dented", item=worn.label, before=worn.protection, n=worn.protection - 1))
            worn.protection -= 1
            return
        else:
            item = worn
        sheet.lose(item)
        ctx.tell(T("aq-broken", item=item.label, name=sheet.name))
