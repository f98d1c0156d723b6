"""How a character and a foe look in the tracker."""

from bot.core.ui import Field, Markup, T, Text, bar, bold, join, spaced, struck
from bot.systems.aquelarre.model.fight import Fighter
from bot.systems.aquelarre.model.foes import Body, Foe
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.views.labels import described, label, vitals


def fighter_field(fighter: Fighter, sheet: Character, deciding: bool) -> Field:
    if sheet.dead:
        return Field(struck(sheet.name), T("aq-dead"))
    if fighter.fled:
        return Field(struck(sheet.name), T("aq-fled"))
    mark = "▶️"
    if deciding:
        mark = "🩸"
    elif fighter.acted:
        mark = "☑️"
    lines = [vitals(sheet), spaced(label("suerte"), bold(sheet.suerte)), _fighter_kit(fighter, sheet)]
    return Field(spaced(Markup(mark), sheet.name), join(lines, "\n"))


def _fighter_kit(fighter: Fighter, sheet: Character) -> Text:
    kit = [described(item) for item in sheet.weapons() if item.shoots]
    if melee := sheet.melee_weapon(fighter.dropped):
        kit.insert(0, described(melee))
    elif kit:
        kit.append(T("aq-fists-in-melee"))
    else:
        kit.append(T("aq-unarmed"))
    if sheet.worn("shield"):
        kit.append(T("aq-shield.spent" if fighter.blocked else "aq-shield"))
    if sheet.protection:
        kit.append(T("aq-absorbs", n=sheet.protection))
    return join(kit, " · ")


def foe_field(foe: Foe) -> Field:
    body = foe.body
    lines = [
        spaced(T("aq-destreza.short"), bar(body.destreza, max(body.destreza, foe.fresh.destreza))),
        spaced(T("aq-resistencia.short"), bar(body.resistencia, max(body.resistencia, foe.fresh.resistencia))),
        foe_kit(body),
    ]
    return Field(spaced(Markup("👹"), foe.name), join(lines, "\n"))


def foe_kit(body: Body) -> Text:
    kit = [T(f"aq-arms-of.{body.arms}")]
    if body.multiplier > 1:
        kit.append(T("aq-times", n=body.multiplier))
    if body.protection:
        kit.append(T("aq-absorbs", n=body.protection))
    if body.spare:
        kit.append(T("aq-arms-of.spare"))
    if body.immune:
        kit.append(T("aq-arms-of.immune"))
    return join(kit, " · ")
