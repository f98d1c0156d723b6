"""How fighters look on the tracker and on the Guardián's panel."""

from bot.core.ui import Field, Markup, T, Text, bar, bold, join, signed, spaced, struck
from bot.systems.sketchthulhu.content import ATTRIBUTES, label
from bot.systems.sketchthulhu.model.fight import Actor, FightState, Npc
from bot.systems.sketchthulhu.rules.turns import penalties, wound_penalty
from bot.systems.sketchthulhu.views.cards import conditions
from bot.systems.sketchthulhu.views.items import armed_line


def figures(npc: Npc) -> list[Text]:
    scores = join((spaced(label(which), bold(getattr(npc, which))) for which in ATTRIBUTES), " · ")
    traits = [armed_line(npc.weapon)]
    if npc.extra_damage:
        traits.append(T("sk-npc.extra", n=signed(npc.extra_damage)))
    if npc.armour:
        traits.append(spaced(T("entry-sketchthulhu-foe.armour"), npc.armour))
    if not npc.trained:
        traits.append(T("sk-trait.untrained"))
    if npc.dodges:
        traits.append(T("sk-trait.dodges"))
    return [spaced(label("vida"), bar(npc.vida, npc.vida_max)), scores, join(traits, " · ")]


def fighter_field(fight: FightState, actor: Actor) -> Field:
    """For the whole table, so nothing in it may depend on a hidden NPC's figures."""
    lines, inline = _state(actor), not actor.sheet
    if not actor.standing:
        return Field(struck(actor.name), join(lines, "\n"), inline)
    in_turn = actor.fighter.side == fight.side
    lines += _notes(actor, in_turn=in_turn)
    return Field(spaced(Markup(_mark(actor, in_turn=in_turn)), actor.name), join(lines, "\n"), inline)


def _state(actor: Actor) -> list[Text]:
    body = actor.body
    if isinstance(body, Npc):
        band = T(f"sk-trait.{body.band}")
        return [*figures(body), band] if body.visible else [band]
    kit = join([spaced(Markup("🍀"), body.suerte), armed_line(actor.weapon)], " · ")
    return [spaced(label("vida"), bar(body.vida, body.vida_max)), kit, *conditions(body)]


def _notes(actor: Actor, *, in_turn: bool) -> list[Text]:
    fighter = actor.fighter
    wound = fighter.wound if in_turn else wound_penalty(fighter.damage)
    several, left = penalties(fighter)["actions"], fighter.declared - fighter.used
    notes: list[Text] = []
    tells_armour = actor.hidden and fighter.npc and fighter.npc.armour  # beside the damage that was announced
    if wound and not tells_armour:
        notes.append(T("sk-note.wound", n=signed(-wound)))
    if several and not in_turn:
        notes.append(T("sk-note.dodged", n=signed(several)))
    elif several and left:
        notes.append(T("sk-note.actions", left=left, n=signed(several)))
    if fighter.burst and not actor.hidden:
        notes.append(T("sk-note.burst", n=fighter.burst))
    if fighter.aimed is not None:
        notes.append(T("sk-note.aims"))
    if fighter.guard != "full":
        notes.append(T(f"sk-guard.{fighter.guard}"))
    return notes


def _mark(actor: Actor, *, in_turn: bool) -> str:
    if in_turn:
        return "☑️" if actor.fighter.done else "▶️"
    return "👹" if actor.fighter.side == "foes" else "🕵️"
