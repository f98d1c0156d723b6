"""Damage that a character deals, what follows from it, and taking up weapons or getting thrown ones back."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import Decision, Who, ask, handler, may_change, token
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Choice,
    Control,
    Markup,
    MenuItem,
    Option,
    Prompt,
    Reply,
    Route,
    Style,
    T,
    Text,
    bold,
    change,
    join,
    spaced,
)
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.model.body import Damage, MemberBody
from bot.systems.dungeon_world.model.fight import Blow, Fight, Foe
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Quarry
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.boons import Boon, bestow, share
from bot.systems.dungeon_world.play.effects.changes import gain
from bot.systems.dungeon_world.play.party import DETAILED, detailed, quarries, report, standing_foes
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.rules.damage import (
    DamageBonus,
    Swing,
    added,
    blow,
    counted_bonuses,
    general_bonuses,
    optional_bonuses,
    taken_by_foe,
)
from bot.systems.dungeon_world.views.moves import bonus_label

ATTACK_BACK = "dw.attack.back"  # the handler of the narrator's button after a blow that provokes


def _ask_whom(foes: Sequence[Foe], extra_targets: int) -> Prompt:
    items = party.foe_items(foes)
    if extra_targets:
        count = min(1 + extra_targets, len(items))
        return Prompt(T("dw-strike"), [T("dw-strike.whom")], [Choice("foes", T("dw-pick", n=count), items, 1, count)])
    answers = party.one_of(items) if len(items) <= party.BUTTONS else []
    answers.append(Option("0", T("dw-strike.nobody"), Style.OTHER))
    if len(items) > 1:
        answers.append(Choice("foes", T("dw-strike.several"), items, 1, len(items)))
    return Prompt(T("dw-strike"), [T("dw-strike.whom")], answers)


def _ask_bonuses(optional: Sequence[DamageBonus]) -> Prompt:
    items = [MenuItem(bonus.key, bonus_label(bonus)) for bonus in optional[: limits.MENU]]
    answers: list[Option | Choice] = []
    if len(items) > 1:
        answers.append(Choice("bonuses", T("dw-strike.bonuses"), items, 1, len(items)))
    answers.append(Option(detailed("bonus", ""), T("roll-with-none"), Style.GOOD))
    answers += [Option(detailed("bonus", item.value), item.label) for item in items[:4]]
    return Prompt(T("dw-strike"), [T("dw-ask-bonuses")], answers)


def _offer_attack_back(ctx: Context, sheet: Character, foes: Sequence[Foe]) -> None:
    """Offers the narrator the attack of the monsters struck. It comes with the blow, so one that falls makes it too."""
    fight = ctx.first(Fight)
    if fight is None or not foes:
        return
    fight.provoked[sheet.id] = [foe.id for foe in foes]
    names = join(foe.name for foe in foes)
    buttons: list[Control] = [Button(T("dw-attack.something-else"), Route("dw.screen", argument=sheet.id))]
    if any(foe.damage for foe in foes):
        route = Route(ATTACK_BACK, fight, detailed(token(str(fight.provoked[sheet.id])), sheet.id))
        buttons.insert(0, Button(T("dw-attack.back", foes=names), route, Style.DANGER))
    ctx.post(Reply([Card(lines=[T("dw-attack.exposed", foes=names, name=sheet.name)])], buttons))


class DamageRoll(Decision):
    """Asks for the targets and the bonuses of a character's damage, and then rolls and deals it."""

    KIND = "dungeon_world.strike"
    IN_PLACE = True

    how: str = "melee"
    weapon: int | None = None
    extra: str = ""
    fixed: int | None = None  # a number in place of the character's damage
    dice: str = ""  # dice in place of the character's damage
    move: str = ""
    extra_targets: int = 0  # paid for before the roll
    deals: bool = True
    sunders: bool = False
    provokes: bool = False
    foes: list[int] | None = None
    astray: bool = False  # its target is gone, so the player is asked even if only one monster is left
    bonuses: list[str] | None = None

    def _own_dice(self) -> str:
        """Returns the formula that replaces the character's damage, or nothing if theirs is used."""
        if self.fixed is not None:
            return str(self.fixed)
        return self.dice

    def _targets(self, ctx: Context) -> list[Foe]:
        if self.foes is None:
            return standing_foes(ctx)[:1]
        return [foe for foe in standing_foes(ctx) if foe.id in self.foes]

    def _swing(self, ctx: Context) -> Swing:
        weapon = ctx.get(Character, self.sheet).item(self.weapon)
        return Swing(self.how, weapon, self.move, quarries(ctx, [foe.id for foe in self._targets(ctx)]))

    def optional(self, ctx: Context) -> list[DamageBonus]:
        return optional_bonuses(ctx.get(Character, self.sheet), self._swing(ctx))

    def prompt(self, ctx: Context) -> Prompt:
        foes = standing_foes(ctx)
        assumed = 0 if self.astray else 1
        if self.foes is None and len(foes) > assumed:
            return _ask_whom(foes, self.extra_targets)
        optional = self.optional(ctx)
        if self.bonuses is None and self.deals and not self._own_dice() and optional:
            return _ask_bonuses(optional)
        return Prompt(T("dw-strike"), [], [Option("roll", T("roll-now"))])

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        sheet, chosen = ctx.get(Character, self.sheet), DETAILED.read(answer.key)
        if chosen.kind == "roll":
            return self._land(ctx, sheet)
        if chosen.kind == "bonuses":
            self.bonuses = list(answer.values)
        elif chosen.kind == "bonus":
            self.bonuses = [chosen.detail or ""]
        else:
            self.foes = [int(each) for each in answer.values or [answer.key]]
        return self.begin(ctx, sheet)

    def begin(self, ctx: Context, sheet: Character) -> Reply | None:
        """Deals the damage at once if nothing is left to choose, and otherwise asks."""
        self.sheet = sheet.id
        if self.prompt(ctx).only_answer():
            return self._land(ctx, sheet)
        ask(ctx, self, sheet)
        return None

    def _land(self, ctx: Context, sheet: Character) -> Reply:
        foes = self._targets(ctx)
        if self.sunders:
            for foe in foes:
                foe.armor = max(0, foe.armor - 1)
                ctx.tell(T("dw-sundered", name=foe.name))
        if self.provokes:
            _offer_attack_back(ctx, sheet, foes)
        if self.deals:
            return deal_to(ctx, sheet, self._damage(ctx, sheet), foes, move=self.move)
        return report(ctx, T("dw-sunder"), sheet)

    def _damage(self, ctx: Context, sheet: Character) -> Damage:
        """Works out the damage, names each bonus, and spends the modifiers and spells that it uses up."""
        if self._own_dice():
            return Damage(formula=with_general_bonuses(ctx, sheet, self._own_dice()))
        weapon = sheet.item(self.weapon)
        bonuses = counted_bonuses(sheet, self._swing(ctx), self.bonuses or [])
        spent = [bonus.modifier for bonus in bonuses]
        sheet.modifiers = [each for each in sheet.modifiers if each.id not in spent]
        for bonus in bonuses:
            if kept := sheet.magic.find_kept(bonus.spell):
                kept_spells.end(ctx, sheet, kept)
        named = [bonus_label(bonus) for bonus in bonuses if bonus.value or bonus.die or bonus.piercing]
        if weapon and not weapon.damage:
            named.insert(0, weapon.label)
        ctx.tell(join(named, " · "))
        return blow(sheet, weapon, self.extra, bonuses)


def with_general_bonuses(ctx: Context, sheet: Character, formula: str) -> str:
    """Adds to a formula the bonuses that count on all of the character's damage, and names them."""
    bonuses = general_bonuses(sheet)
    if bonuses:
        ctx.tell(join(map(bonus_label, bonuses), " · "))
    return formula + added(bonuses)


def deal_to(
    ctx: Context, sheet: Character, damage: Damage, foes: list[Foe], *, move: str = "", again: bool = False
) -> Reply:
    """Rolls damage once and deals it to each foe. With `again` it is a reroll, so nothing follows from it anew."""
    result, shown = party.roll_formula(ctx, damage.formula)
    ctx.count_dice(sheet, result.dice)
    total = max(0, result.total)
    ctx.tell(join([shown if result.dice else "", damage.notes()], " · "))
    better = total
    if any(foe.exposed for foe in foes):
        better = party.better_of_two(ctx, damage.formula, total)
    if all(foe.exposed for foe in foes):
        total = better
    taken = {foe.id: wound_foe(ctx, foe, damage, better if foe.exposed else total) for foe in foes}
    fight = ctx.first(Fight)
    if fight and taken:
        fight.blows += 1
        dealer = fight.last_blow.sheet if again and fight.last_blow else sheet.id
        dealt = Blow(number=fight.blows, sheet=dealer, total=total, damage=damage, taken=taken)
        fight.last_blow = dealt if result.dice else None
    end_grudges(ctx)
    if not again:
        follow_through(ctx, sheet, move, foes)
    return report(ctx, T("dw-damage-title", n=total), sheet)


def wound_foe(ctx: Context, foe: Foe, damage: Damage, total: int) -> int:
    """Deals rolled damage to a monster, less its armour, and returns the PG that it lost."""
    if "stun" in damage.tags:
        ctx.tell(T("dw-stunned-foe", name=foe.name))
        return 0
    armor, taken = damage.armor_left(foe.armor), taken_by_foe(foe, damage, total)
    lines: list[Text] = [bold(foe.name)]
    if not party.figures_hidden(ctx):
        if armor:
            lines.append(T("dw-less-armor", n=armor))
        lines.append(change(T("dw-hp"), foe.hp, foe.hp - taken))
    foe.hp -= taken
    lines.append(T("dw-foe-stands" if foe.hp else "dw-foe-falls"))
    ctx.tell(spaced(Markup("⚔️"), join(lines, " · ")))
    return taken


def deal(ctx: Context, sheet: Character, *, ranged: bool = False, extra: str = "") -> Reply:
    """Deals the character's damage with no move before it."""
    sheet.require_able()
    how = "ranged" if ranged else "melee"
    weapon = sheet.weapon(how)
    return DamageRoll(how=how, weapon=weapon.id if weapon else None, extra=extra).begin(ctx, sheet) or Reply()


@handler("dw.deal", Character, Who.ACTOR, lasting=True)
def deal_button(ctx: Context, sheet: Character, _: Answer) -> Reply:
    return deal(ctx, sheet)


def follow_through(ctx: Context, sheet: Character, move: str, foes: Sequence[Foe]) -> None:
    """Carries out the character's triggers for dealing damage. A modifier aimed at a foe needs one that survives."""
    against = next(iter(quarries(ctx, [foe.id for foe in foes])), None)
    for held in sheet.triggers("damage"):
        if held.effect.applies and move not in held.effect.applies:
            continue
        option = held.option()
        gain(ctx, sheet, [action for action in held.effect.do if action not in option.effects], held.entry)
        if not option.effects or (foes and not against and any(each.aimed for each in option.modifiers)):
            continue
        if option.to == "self":
            bestow(ctx, sheet, option, Member(sheet), against)
        elif option.to in ("party", "allies"):
            share(ctx, sheet, option, against)
        else:
            _pass_on(ctx, sheet, option, against)


def _pass_on(ctx: Context, sheet: Character, option: MoveOption, against: Quarry | None) -> None:
    """Gives an option to an ally, asking which if there are several. The last blow's unanswered question lapses."""
    for earlier in ctx.all(Boon):
        if earlier.sheet == sheet.id and earlier.option == option.key:
            ctx.remove(earlier)
    allies = [each for each in sheet_lookup.party(ctx, Character) if each is not sheet]
    boon = Boon.of(option, sheet)
    boon.against = against
    if allies:
        boon.give(ctx, sheet, allies[0].id if len(allies) == 1 else "")


def end_grudges(ctx: Context) -> None:
    """Takes off the modifiers that were about a monster that has now fallen."""
    fight = ctx.first(Fight)
    if fight is None:
        return
    for sheet in ctx.all(Character):
        for modifier in list(sheet.modifiers):
            against = modifier.against
            if against and against.fight == fight.id and not fight.foe(against.foe) and may_change(ctx, sheet):
                sheet.modifiers.remove(modifier)
                health.tell_of(ctx, Member(sheet), "✨", [T("dw-cleared", what=modifier.label)])


def wield(ctx: Context, body: MemberBody, weapon: Item) -> None:
    if isinstance(body, Character):  # a follower's damage is not rolled
        body.wielding = [weapon.id, *(each for each in body.wielding if each != weapon.id)][:2]
    ctx.tell(T("dw-gear.wields", item=weapon.described()))


def _thrown(sheet: Character) -> list[Item]:
    return [item for item in sheet.items if item.away]


def recover_thrown(ctx: Context, item: Item) -> None:
    item.away = 0
    ctx.tell(T("dw-thrown.recovered", item=item.described()))
    party.sweep(ctx)


class Retrieving(party.MemberDecision):
    """Asks, when a fight ends, whether there was time to pick up the weapons that were thrown."""

    KIND = "dungeon_world.retrieving"

    def needed(self, member: Member) -> bool:
        return bool(_thrown(member.sheet))

    def prompt(self, ctx: Context) -> Prompt:
        items = [item.described() for item in _thrown(ctx.get(Character, self.sheet))]
        answers = [Option("back", T("dw-thrown.back"), Style.GOOD), Option("lost", T("dw-thrown.lost"), Style.OTHER)]
        return Prompt(T("dw-thrown.title"), [join(items, "\n")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        for item in _thrown(sheet):
            if answer.key == "back":
                recover_thrown(ctx, item)
            else:
                ctx.tell(T("dw-thrown.gone", item=item.label, n=item.away))
                sheet.lose(item, item.away)


def ask_to_recover(ctx: Context, sheet: Character) -> None:
    if _thrown(sheet) and sheet.state != "dead":
        Retrieving.put_once(ctx, sheet)
