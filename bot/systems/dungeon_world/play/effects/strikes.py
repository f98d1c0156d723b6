"""Damage that a character deals."""

from bot.core import limits
from bot.core.play import Decision, Who, ask, handler
from bot.core.state import Context, seats
from bot.core.ui import (
    Answer,
    Choice,
    Markup,
    MenuItem,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    bold,
    change,
    join,
    refuse,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.fight import Blow, Fight, Foe
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party, rolling
from bot.systems.dungeon_world.play.scene import hidden, report, standing

HALFLING_THIEF = 2


def _optional(sheet: Character) -> dict[str, Modifier]:
    """Bonuses to damage that are the player's call."""
    found = {f"m{each.id}": each for each in sheet.modifiers if "damage" in each.applies and each.conditional}
    found |= {f"f{each.id}": Modifier(name=each.name, value=each.rank) for each in sheet.helpers("warrior")}
    return found


def _offers(sheet: Character) -> list[MenuItem]:
    offers = [MenuItem(key, spaced(each.amount, each.label)) for key, each in _optional(sheet).items()]
    if sheet.companion and sheet.companion.ferocity:
        offers.append(MenuItem("companion", spaced(signed(sheet.companion.ferocity), labels.move("animal_companion"))))
    return offers[: limits.MENU]


class Strike(Decision):
    KIND = "dungeon_world.strike"

    how: str = "melee"
    weapon: int | None = None
    extra: str = ""
    fixed: int | None = None  # in place of the character's damage
    deals: bool = True
    sunders: bool = False
    foes: list[int] | None = None
    astray: bool = False  # the monster that it was meant for is gone, so even a lone other is not assumed
    bonuses: list[str] | None = None

    def prompt(self, ctx: Context) -> Prompt:
        foes = [MenuItem(str(foe.id), foe.name) for foe in standing(ctx)]
        if self.foes is None and len(foes) > (not self.astray):
            buttons = party.one_of(foes) if len(foes) <= party.BUTTONS else []
            several = Choice("foes", T("dw-strike.several"), foes, 1, len(foes))
            nobody = Option("0", T("dw-strike.nobody"), Style.OTHER)
            return Prompt(T("dw-strike"), [T("dw-strike.whom")], [*buttons, nobody, *([several] if foes[1:] else [])])
        offers = _offers(ctx.get(Character, self.sheet))
        if self.bonuses is None and self.deals and self.fixed is None and offers:
            answers = [Choice("bonuses", T("dw-strike.bonuses"), offers, 1, len(offers))] if offers[1:] else []
            singles = [Option(f"bonus.{each.value}", each.label) for each in offers[:4]]
            plain = Option("bonus.", T("roll-with-none"), Style.GOOD)
            return Prompt(T("dw-strike"), [T("dw-ask-bonuses")], [*answers, plain, *singles])
        return Prompt(T("dw-strike"), [], [Option("roll", T("roll-now"))])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if answer.key == "roll":
            return self._land(ctx, ctx.get(Character, self.sheet))
        if answer.key.startswith("bonus"):
            self.bonuses = list(answer.values) or [answer.key.removeprefix("bonus.")]
        else:
            self.foes = [int(each) for each in answer.values or [answer.key]]
        return self.begin(ctx, ctx.get(Character, self.sheet))

    def begin(self, ctx: Context, sheet: Character) -> Reply | None:
        """Land it at once if nothing is left to choose."""
        self.sheet = sheet.id
        if self.prompt(ctx).only_answer():
            return self._land(ctx, sheet)
        ask(ctx, self, sheet)
        return None

    def _land(self, ctx: Context, sheet: Character) -> Reply:
        foes = standing(ctx)
        foes = foes[:1] if self.foes is None else [foe for foe in foes if foe.id in self.foes]
        for foe in foes if self.sunders else ():
            foe.armor = max(0, foe.armor - 1)
            ctx.tell(T("dw-sundered", name=foe.name))
        if self.deals:
            return _deal(ctx, sheet, self._damage(ctx, sheet), foes)
        return report(ctx, labels.option("sunder"), sheet)

    def _damage(self, ctx: Context, sheet: Character) -> Damage:
        """Also names each bonus, and uses up those that were forward."""
        if self.fixed is not None:
            return Damage(formula=str(self.fixed))
        weapon, chosen = sheet.item(self.weapon), self.bonuses or []
        parts: list[tuple[Text, int, int]] = [(T("dw-damage-bonus"), sheet.damage_bonus, 0)]
        if weapon:
            parts.append((weapon.label, weapon.damage, 0))
        if self.how == "ranged" and sheet.has("thief_halfling"):
            parts.append((labels.race("halfling"), HALFLING_THIEF, 0))
        if sheet.companion and "companion" in chosen:
            parts.append((labels.move("animal_companion"), sheet.companion.ferocity, 0))
        counted = [each for each in sheet.modifiers if "damage" in each.applies and not each.conditional]
        counted += [each for key, each in _optional(sheet).items() if key in chosen]
        parts += [(each.label, each.value, each.die) for each in counted]
        sheet.modifiers = [each for each in sheet.modifiers if each.ongoing or each not in counted]
        named = (spaced(signed(n) if n else "", f"+1d{d}" if d else "", label) for label, n, d in parts if n or d)
        ctx.tell(join([weapon.label if weapon and not weapon.damage else "", *named], " · "))
        flat = sum(n for _, n, _ in parts)
        dice = "".join(f"+1d{die}" for _, _, die in parts if die)
        effects = [tag for tag in ("messy", "forceful", "stun", "ignores_armor") if weapon and weapon.has(tag)]
        if weapon and sheet.has("musclebound"):
            effects = list(dict.fromkeys(["messy", "forceful", *effects]))
        formula = f"1d{sheet.damage_die}{self.extra}{dice}{f'{flat:+}' if flat else ''}"
        return Damage(formula=formula, piercing=weapon.piercing if weapon else 0, tags=effects)


def _deal(ctx: Context, sheet: Character, damage: Damage, foes: list[Foe]) -> Reply:
    result, shown = rolling.roll(ctx, damage.formula)
    ctx.count_dice(sheet, result.dice)
    total = max(0, result.total)
    ctx.tell(join([shown if result.dice else "", damage.notes()], " · "))
    taken = {foe.id: _wound(ctx, foe, damage, total) for foe in foes}
    if (fight := ctx.first(Fight)) and taken:
        fight.blows += 1
        fight.last_blow = Blow(number=fight.blows, damage=damage, taken=taken) if result.dice else None
    return report(ctx, T("dw-damage-title", n=total), sheet)


def _wound(ctx: Context, foe: Foe, damage: Damage, total: int) -> int:
    if "stun" in damage.tags:
        ctx.tell(T("dw-stunned-foe", name=foe.name))
        return 0
    armor = damage.armor_left(foe.armor)
    taken = min(foe.hp, max(0, total - armor))
    figures = [T("dw-less-armor", n=armor) if armor else "", change(T("dw-hp"), foe.hp, foe.hp - taken)]
    foe.hp -= taken
    lines = [bold(foe.name), *([] if hidden(ctx) else figures), T("dw-foe-stands" if foe.hp else "dw-foe-falls")]
    ctx.tell(spaced(Markup("⚔️"), join(lines, " · ")))
    return taken


def rerollers(ctx: Context, fight: Fight) -> list[Character]:
    able = (sheet for sheet in seats.party(ctx, Character) if sheet.state == "up" and not sheet.unconscious)
    return [sheet for sheet in able if sheet.has("fighter_human") and sheet.id not in fight.rerolled]


@handler("dw.reroll", Character, Who.OWNER, lasting=True)
def reroll(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    fight = ctx.first(Fight)
    blow = fight.last_blow if fight else None
    if not fight or not blow or answer.key != f"{fight.id}.{blow.number}" or sheet not in rerollers(ctx, fight):
        raise refuse("click-stale")
    ctx.act_as(sheet)
    fight.rerolled.append(sheet.id)
    foes = [foe for foe in fight.foes if foe.id in blow.taken]
    for foe in foes:
        foe.hp = min(foe.max_hp, foe.hp + blow.taken[foe.id])
    ctx.tell(T("dw-reroll.done"))
    return _deal(ctx, sheet, blow.damage, foes)


def deal(ctx: Context, sheet: Character, *, ranged: bool = False, extra: str = "") -> Reply:
    """The character's damage, with no move before it."""
    sheet.require_able()
    how = "ranged" if ranged else "melee"
    weapon = sheet.weapon(how)
    return Strike(how=how, weapon=weapon.id if weapon else None, extra=extra).begin(ctx, sheet) or Reply()


@handler("dw.deal", Character, Who.ACTOR, lasting=True)
def deal_button(ctx: Context, sheet: Character, _: Answer) -> Reply:
    return deal(ctx, sheet)
