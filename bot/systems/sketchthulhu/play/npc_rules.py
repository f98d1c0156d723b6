"""The rules of a lasting NPC, which keeps its lost Vida and Magia, rolls attributes and skills, and casts spells."""

from bot.core.play import HOUR, CheckRequest, Npc, NpcRoll, NpcRules, Vital, Vocabulary, npcs
from bot.core.state import Context
from bot.core.ui import Card, Markup, Named, T, Text, Tone, change, italic, join, refuse, spaced
from bot.systems.sketchthulhu.content import FoeEntry, SpellEntry, label
from bot.systems.sketchthulhu.model.fight import Actor
from bot.systems.sketchthulhu.model.sheet import LISTED, NATURAL, TargetRoll
from bot.systems.sketchthulhu.play import checks
from bot.systems.sketchthulhu.play.fight import turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.play.rolling import new_roll, roll_apart
from bot.systems.sketchthulhu.rules import penalties, result_of
from bot.systems.sketchthulhu.views import roll_line, verdict


def spells_of(ctx: Context, foe: FoeEntry) -> list[SpellEntry]:
    return [spell for spell in map(ctx.library.in_full(SpellEntry, foe).needed, foe.spells) if spell]


def spell_in(ctx: Context, foe: FoeEntry, call: CheckRequest) -> SpellEntry | None:
    """Return the foe's spell that a request names, if it names one."""
    return next((spell for spell in spells_of(ctx, foe) if spell.reference == call.check), None)


def _full_magia(foe: FoeEntry) -> int:
    if foe.magia is None:
        return foe.mente
    return foe.magia


def _in_fight(ctx: Context, npc: Npc[FoeEntry]) -> tuple[Fight, Actor] | None:
    fight = ctx.first(Fight)
    if fight is None or npc.fighter is None:
        return None
    return fight, fight.require_actor(ctx, npc.fighter)


def roll_of(ctx: Context, npc: Npc[FoeEntry], call: CheckRequest) -> TargetRoll:
    """Work out an NPC's roll. In a fight it uses the figures and the penalties of the NPC's fighter."""
    if _full_magia(npc.entry) and not npc.left["magia"] and ctx.narrates:
        raise refuse("sk-npc-asleep", name=npc.name)
    difficulty, attribute = checks.skill_difficulty(call), checks.attribute_of(call)
    score, hindrances = getattr(npc.entry, attribute), {}
    if fighting := _in_fight(ctx, npc):
        fight, actor = fighting
        score = getattr(actor.body, attribute)
        if actor.fighter.side == fight.side:
            hindrances = penalties(actor.fighter)
    skilled = npc.entry.trained or call.check in (*NATURAL, *npc.entry.skills) or spell_in(ctx, npc.entry, call)
    roll = new_roll(ctx, attribute, score, halved="untrained" in call.qualifiers or not skilled)
    return roll.plus(difficulty=difficulty, **hindrances)


def pay_for(ctx: Context, npc: Npc[FoeEntry], spell: SpellEntry) -> list[Text]:
    """Spend an NPC's Magia on a spell and, in a fight, an action. Return lines for the Guardián alone."""
    before = npc.left["magia"]
    if spell.magia > before:
        raise refuse("sk-short", what=label("magia"), left=before, asked=spell.magia)
    npcs.set_left(ctx, npc, {"magia": before - spell.magia})
    lines: list[Text] = [italic(spell.text), spaced(Markup("✨"), change(label("magia"), before, npc.left["magia"]))]
    drained = bool(before) and not npc.left["magia"]
    if drained:
        lines.append(T("sk-npc-drained"))
    fighting = _in_fight(ctx, npc)
    if fighting is None:
        npcs.set_left(ctx, npc, {"vida": npc.left["vida"] - drained})
        return lines
    fight, actor = fighting
    if fight.turn and not actor.fighter.withdrawn:
        turns.use_action(ctx, fight, actor)
    if drained:
        actor.body.vida -= 1
        actor.fighter.withdrawn = True
    turns.move_on_and_post(ctx, fight)
    return lines


class LastingNpcs(NpcRules[Fight, FoeEntry]):
    """This is what the library needs to know in order to run a Sketchthulhu NPC."""

    def vitals(self, entry: FoeEntry) -> list[Vital]:
        return [
            Vital("vida", label("vida"), entry.vida or entry.cuerpo),
            Vital("magia", label("magia"), _full_magia(entry), fatal=False, regained_in=HOUR),
        ]

    def shows_figures(self, entry: FoeEntry) -> bool:
        return entry.visible

    def newest(self, fight: Fight) -> int:
        return max(fighter.id for fighter in fight.fighters if fighter.npc)

    def left_in(self, fight: Fight, key: int) -> dict[str, int]:
        body = next((each.npc for each in fight.fighters if each.id == key), None)
        if body is None:
            return {}
        return {"vida": max(0, body.vida)}

    def resume(self, ctx: Context, fight: Fight, key: int, left: dict[str, int]) -> None:
        body = fight.fighters[key].npc
        assert body is not None
        body.vida = left["vida"]

    def checks(self, ctx: Context, entry: FoeEntry) -> list[Named[str]]:
        spells = [Named(spell.reference, spell.label) for spell in spells_of(ctx, entry)]
        return [*(each for each in LISTED if each.value != "cordura"), *spells]

    def vocabulary(self, check: str) -> Vocabulary:
        return checks.skill_vocabulary(check)

    def name_of(self, ctx: Context, entry: FoeEntry, call: CheckRequest) -> Text:
        return next(each.label for each in self.checks(ctx, entry) if each.value == call.check)

    def roll(self, ctx: Context, npc: Npc[FoeEntry], call: CheckRequest) -> NpcRoll:
        roll, spell = roll_of(ctx, npc, call), spell_in(ctx, npc.entry, call)
        paid = pay_for(ctx, npc, spell) if spell else []
        faces, name = roll_apart(ctx), self.name_of(ctx, npc.entry, call)
        result, comment = result_of(roll, faces), italic(call.comment)
        tone = Tone.GOOD if result.passed else Tone.BAD
        whole = Card(join([verdict(result), name], " · "), [comment, roll_line(roll, faces), *paid], tone=tone)
        bare = [T("success" if result.passed else "failed"), T("sk-spell") if spell else name]
        return NpcRoll(whole, Card(join(bare, " · "), [comment], tone=tone))


NPC_RULES = LastingNpcs()
