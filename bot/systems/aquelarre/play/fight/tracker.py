"""The fight as the table sees it: everyone's state, whose move it is, and the buttons."""

from fractions import Fraction

from bot.core import limits
from bot.core.play import Handler, Who, add_foe, end_fight, handler, targets
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Card,
    Control,
    Field,
    Markup,
    MenuItem,
    Reply,
    Style,
    T,
    Text,
    Tone,
    Work,
    bar,
    bold,
    join,
    mention,
    percent,
    refuse,
    spaced,
    struck,
)
from bot.systems.aquelarre.model.fight import Fight, Fighter
from bot.systems.aquelarre.model.foes import Foe
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.fight import attacks, flight, gm
from bot.systems.aquelarre.play.fight.rounds import keep_blows
from bot.systems.aquelarre.rules import duel
from bot.systems.aquelarre.rules.checks import SURE
from bot.systems.aquelarre.views import labels
from bot.systems.aquelarre.views.labels import described, label, vitals


class TrackedFight(Fight):
    KIND = "aquelarre.fight"
    FOE_FORM = gm.FOE_FORM

    def add_foes(self, ctx: Context, answer: Answer) -> None:
        gm.add_foes(ctx, self, answer)

    def wrap_up(self, ctx: Context) -> None:
        super().wrap_up(ctx)
        keep_blows(ctx, self)

    def waiting(self, ctx: Context) -> list[Text]:
        if not self.foes:
            return [T("aq-add-foes")]
        ready = [spaced(bold(sheet.name), mention(sheet.owner or 0)) for _, sheet in self.ready(ctx)]
        return [T("aq-to-move", who=join(ready))] if ready else []

    def show(self, ctx: Context) -> Reply:
        deciding = self.deciding(ctx)
        fields = [_fighter_field(fighter, sheet, sheet.id in deciding) for fighter, sheet in self.present(ctx)]
        fields += [_foe_field(foe) for _, foe in self.living_foes()]
        lines = self.waiting(ctx)
        if fallen := [struck(foe.name) for foe in self.foes if foe.body.dead]:
            lines.append(spaced(Markup("💀"), join(fallen)))
        lines += [T("aq-narrated.allow") if self.shooting else "", T("aq-narrated.truce") if self.truce else ""]
        # Players are called when a round opens, and not again after each companion's move.
        opening = not any(fighter.acted for fighter in self.fighters)
        notify = [sheet.owner for _, sheet in self.ready(ctx) if sheet.owner and opening]
        closing = bool(deciding) and opening and not self.ready(ctx)  # only the last round's blows are left
        return Reply(
            [Card(T("aq-round", n=self.round - closing), lines, fields, Tone.LIVE)], _controls(ctx, self), notify=notify
        )


def _fighter_field(fighter: Fighter, sheet: Character, deciding: bool) -> Field:
    if sheet.dead or fighter.fled:
        return Field(struck(sheet.name), T("aq-dead" if sheet.dead else "aq-fled"))
    weapon = sheet.melee_weapon(fighter.dropped)
    kit: list[Text] = [described(weapon) if weapon else T("aq-unarmed")]
    kit += [T("aq-shield.spent" if fighter.blocked else "aq-shield")] if sheet.worn("shield") else []
    kit += [T("aq-absorbs", n=sheet.protection)] if sheet.protection else []
    mark = "🩸" if deciding else "☑️" if fighter.acted else "▶️"
    return Field(
        spaced(Markup(mark), sheet.name),
        join([vitals(sheet), spaced(label("suerte"), bold(sheet.suerte)), join(kit, " · ")], "\n"),
    )


def _foe_field(foe: Foe) -> Field:
    body = foe.body
    kit: list[Text] = [T(f"aq-arms-of.{body.arms}"), T("aq-times", n=body.multiplier) if body.multiplier > 1 else ""]
    kit += [T("aq-absorbs", n=body.protection)] if body.protection else []
    kit += [T(f"aq-arms-of.{trait}") for trait in ("spare", "immune") if getattr(body, trait)]
    lines = [
        spaced(T("aq-destreza.short"), bar(body.destreza, max(body.destreza, foe.fresh.destreza))),
        spaced(T("aq-resistencia.short"), bar(body.resistencia, max(body.resistencia, foe.fresh.resistencia))),
        join(kit, " · "),
    ]
    return Field(spaced(Markup("👹"), foe.name), join(lines, "\n"))


def _targets(move: Handler[Fight], key: str, fight: Fight) -> list[Control]:
    foes = [MenuItem(str(place), foe.name, labels.foe_figures(foe)) for place, foe in fight.living_foes()]
    return targets(move, fight, foes, T(f"{key}.menu"), label=lambda foe: T(key, foe=foe.label))


def _controls(ctx: Context, fight: Fight) -> list[Control]:
    ready = [sheet for _, sheet in fight.ready(ctx)]
    if not ready and fight.deciding(ctx):
        # Alone, the question takes their place. In a group, the narrator can go on past an absent player.
        return [gm.menu(ctx, fight)] if len(fight.standing(ctx)) > 1 else []
    if not fight.foes:
        return [add_foe.button(T("combat-add"), style=Style.MAIN), end_fight.button(T("combat-end"), fight)]
    if not ready and fight.fighters:
        return [gm.go_on.button(T("aq-go-on"), fight, style=Style.MAIN), end_fight.button(T("combat-end"), fight)]
    foes = fight.living_foes()
    controls = _targets(attacks.attack, "aq-attack", fight)
    if fight.shooting and any(map(attacks.shooter, ready)):
        controls += _targets(attacks.shoot, "aq-shoot", fight)
    useful = max((min(sheet.suerte, SURE - sheet.destreza.now) for sheet in ready), default=0)
    lucky = [
        MenuItem(f"{p}+{n}", T("aq-attack.lucky", foe=foe.name, n=n)) for p, foe in foes for n in range(1, useful + 1)
    ]
    controls.append(attacks.attack.menu(T("aq-attack.luck"), fight, lucky if len(lucky) <= limits.MENU else [], "luck"))
    controls.append(attacks.choose_attack.button(T("aq-attack.other"), fight, new_row=True))
    if len(fight.standing(ctx)) > 1:
        controls.append(attacks.hold_back.button(T("aq-hold"), fight))
    elif len(foes) == 1 and ready:
        controls.append(duel_odds.button(T("aq-duel"), fight))
    controls += [flight.flee.button(T("aq-flee"), fight), gm.menu(ctx, fight)]
    if ctx.table.gm and len(fight.standing(ctx)) > 1:
        controls.append(
            attacks.choose_attack.menu(T("aq-attack.for"), fight, [MenuItem(s.id, s.name) for s in ready], "for")
        )
    return controls


@handler("aq.duel", Fight, Who.ANYONE)
def duel_odds(ctx: Context, fight: Fight, _: Answer) -> Reply:
    ready, foes = fight.ready(ctx), fight.living_foes()
    if len(fight.standing(ctx)) != 1 or len(foes) != 1 or not ready or fight.truce:
        raise refuse("aq-duel.not-one")
    (fighter, sheet), foe = ready[0], foes[0][1]
    me = duel.Duellist.of(sheet, fighter)
    if duel.cost(me, foe.body) > duel.BUDGET:
        raise refuse("aq-duel.too-long")

    def answer(chance: float) -> Reply:
        title = T("aq-duel.title", chance=percent(Fraction(chance)), foe=foe.name)
        return Reply([sheet.card(title, T("aq-duel.about"))], private=True)

    return Reply(work=Work(duel.winning_chance, (me, foe.body), answer))
