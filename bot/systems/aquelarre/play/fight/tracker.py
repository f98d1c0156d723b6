"""The fight as the table sees it: everyone's state and the buttons, with those to flee and to see a duel's odds."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core import limits
from bot.core.play import (
    Awaiting,
    CheckRequest,
    Decision,
    Handler,
    Who,
    add_foe,
    already_asked,
    ask,
    end_fight,
    handler,
    targets,
)
from bot.core.state import Context, Sheet
from bot.core.ui import (
    Answer,
    Card,
    Control,
    Markup,
    MenuItem,
    Named,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    Tone,
    Work,
    bold,
    join,
    mention,
    percent,
    refuse,
    spaced,
    struck,
)
from bot.systems.aquelarre import rules
from bot.systems.aquelarre.model import Character, Fight, Fighter
from bot.systems.aquelarre.play.fight import attacks, gm, roster
from bot.systems.aquelarre.play.fight.rounds import advance, keep_blows
from bot.systems.aquelarre.views import fighter_field, foe_field, foe_figures, label, listed


class TrackedFight(Fight):
    """This is the stored fight, with its tracker."""

    KIND = "aquelarre.fight"
    ALSO_CHECKS = ("destreza",)

    def begin(self, ctx: Context, party: Sequence[Sheet]) -> None:
        self.fighters = [Fighter(sheet=sheet.id) for sheet in party]
        self.truce = self.ambush == "party"

    def wrap_up(self, ctx: Context) -> None:
        for fighter, sheet in roster.present(ctx, self):
            settle_dropped(ctx, fighter, sheet)
        keep_blows(ctx, self)

    def waiting(self, ctx: Context) -> list[Text]:
        if not self.foes:
            return [T("aq-add-foes")]
        if self.ambush_due:
            return [T("aq-ambush")]
        ready = [spaced(bold(sheet.name), mention(sheet.owner or 0)) for sheet in roster.ready(ctx, self)]
        if not ready:
            return []
        return [T("aq-to-move", who=join(ready))]

    def awaits(self, ctx: Context) -> Awaiting | None:
        users = [sheet.owner for sheet in roster.ready(ctx, self)]
        return Awaiting(T("awaited.fight"), users, self.rev, phase=self.stamp)

    def attacks(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        weapons = [Named(str(item.id), item.label) for item in ctx.get(Character, sheet.id).weapons()]
        return [*weapons, Named(attacks.FISTS.value, attacks.FISTS.label), Named("destreza", label("destreza"))]

    def attackable(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        if any(fighter.sheet == sheet.id for fighter in self.fighters):  # a latecomer joins only by attacking
            roster.mover(ctx, self, sheet.id)
        return [Named(f"foe{place}", foe.name) for place, foe in self.engaged_foes()]

    def attack(self, ctx: Context, sheet: Sheet, call: CheckRequest, foe: str) -> Reply:
        fighter, character = roster.mover(ctx, self, sheet.id)
        weapon = next((item for item in character.weapons() if str(item.id) == call.check), None)
        if call.check == "destreza":
            weapon = character.melee_weapon(fighter.dropped)
        elif weapon and weapon.id in fighter.dropped:
            raise refuse("post-attack.dropped", weapon=weapon.label)
        return attacks.strike(ctx, self, fighter, int(foe.removeprefix("foe")), weapon, call.luck, call.modifier)

    def pass_turn(self, ctx: Context, sheet: Sheet) -> None:
        if sheet in roster.ready(ctx, self):  # everyone is away, so the round would wait for them
            self.fighter(sheet.id).acted = True
        advance(ctx, self)

    def show(self, ctx: Context) -> Reply:
        ready, deciding = roster.ready(ctx, self), roster.deciding(ctx, self)
        fields = [fighter_field(fighter, sheet, sheet.id in deciding) for fighter, sheet in roster.present(ctx, self)]
        fields += [foe_field(foe) for _, foe in self.living_foes()]
        round_shown = self.round - self.foes_opened
        notify = []
        if self.nobody_has_acted:
            # Players are called when a round opens, and not again after each companion's move.
            notify = [sheet.owner for sheet in ready if sheet.owner]
            if deciding and not ready:  # only the last round's blows are left
                round_shown -= 1
        title = T("aq-round", n=round_shown) if round_shown else T("fight-terms.foes-first")
        card = Card(title, [*self.waiting(ctx), *_state_lines(self)], fields, Tone.LIVE)
        return Reply([card], _controls(ctx, self, ready), notify=notify)


def _state_lines(fight: Fight) -> list[Text]:
    lines: list[Text] = []
    fallen = [struck(foe.name) for foe in fight.foes if foe.body.dead]
    if fallen:
        lines.append(spaced(Markup("💀"), join(fallen)))
    terms = fight.terms
    if isinstance(terms.flight, int):
        terms = terms.model_copy(update={"flight": fight.rounds_before_flight})
    if terms.lines():
        lines.append(spaced(Markup("📜"), join(terms.lines(), " · ")))
    if fight.shooting:
        lines.append(T("aq-narrated.allow"))
    if fight.truce:
        lines.append(T("aq-narrated.truce"))
    return lines


def _controls(ctx: Context, fight: Fight, ready: list[Character]) -> list[Control]:
    in_a_group = len(roster.standing(ctx, fight)) > 1
    if not ready and roster.deciding(ctx, fight):
        # Alone, the question takes their place. In a group, the narrator can go on past an absent player.
        return gm.menus(fight) if in_a_group else []
    end = end_fight.button(T("combat-end"), fight)
    if not fight.foes:
        return [add_foe.button(T("combat-add"), style=Style.MAIN), end]
    if fight.ambush_due:
        spring = gm.narrate.button(T("aq-ambush.spring"), fight, "foes-first", Style.DANGER)
        return [spring, add_foe.button(T("combat-add")), end]
    if not ready and fight.fighters:
        return [gm.go_on.button(T("aq-go-on"), fight, style=Style.MAIN), end]
    controls = _targets(attacks.attack, "aq-attack", fight)
    if fight.shooting and any(sheet.ranged_weapon() for sheet in ready):
        controls += _targets(attacks.shoot, "aq-shoot", fight)
    controls.append(attacks.attack.menu(T("aq-attack.luck"), fight, _lucky_attacks(fight, ready), "luck"))
    controls.append(attacks.choose_attack.button(T("aq-attack.other"), fight, new_row=True))
    if in_a_group:
        controls.append(attacks.hold_back.button(T("aq-hold"), fight))
    elif len(fight.living_foes()) == 1 and ready and fight.plain_rules:
        controls.append(duel_odds.button(T("aq-duel"), fight))
    if fight.terms.flight != "never" and not fight.rounds_before_flight:
        controls.append(flee.button(T("aq-flee"), fight))
    if gm.menu_is_full(fight):
        controls.append(gm.set_terms.button(T("aq-terms"), fight))
    if ctx.table.gm and in_a_group:
        return [*controls, *gm.menus(fight, ready)]
    return [*controls, *gm.menus(fight)]


def _targets(move: Handler[Fight], key: str, fight: Fight) -> list[Control]:
    foes = [MenuItem(str(place), foe.name, foe_figures(foe)) for place, foe in fight.engaged_foes()]
    return targets(move, fight, foes, T(f"{key}.menu"), label=lambda foe: T(key, foe=foe.label))


def _lucky_attacks(fight: Fight, ready: list[Character]) -> list[MenuItem]:
    """List each foe with each useful amount of Suerte, or nothing if they would not fit a menu."""
    modifier = fight.terms.modifier
    most = max((rules.useful_luck(sheet.destreza.now + modifier, sheet.suerte) for sheet in ready), default=0)
    items = []
    for place, foe in fight.engaged_foes():
        for luck in range(1, most + 1):
            value = attacks.ATTACK.write(attacks.AttackChoice(place, luck))
            items.append(MenuItem(value, T("aq-attack.lucky", foe=foe.name, n=luck)))
    if len(items) > limits.MENU:
        return []
    return items


@handler("aq.flee", Fight, Who.ANYONE)
def flee(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Flee, or ask the narrator's leave to. The rules have no roll for it: the book or the narrator decides."""
    _, sheet = roster.mover(ctx, fight, answer.key)
    if fight.terms.flight == "never":
        raise refuse("aq-terms.no-flight")
    if fight.rounds_before_flight:
        raise refuse("aq-terms.not-yet", n=fight.rounds_before_flight)
    flight = Flight(sheet=sheet.id, parent=fight.id)
    if ctx.narrates or fight.terms.flight is not None:
        flight.resolve(ctx, Answer("allow"))
        return fight.report(ctx, T("aq-flight"), sheet)
    ask(ctx, already_asked(ctx, Flight, sheet) or flight)
    return Reply()


class Flight(Decision):
    """A flight asks the narrator whether a character may flee."""

    KIND = "aquelarre.flight"

    def prompt(self, ctx: Context) -> Prompt:
        answers = [Option("allow", T("aq-flight.allow"), Style.GOOD), Option("deny", T("aq-flight.deny"), Style.DANGER)]
        return Prompt(T("aq-flight"), [T("aq-flight.ask", name=ctx.get(Character, self.sheet).name)], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        fight, sheet = ctx.get(Fight, self.parent), ctx.get(Character, self.sheet)
        if answer.key == "deny" or sheet.dead:
            ctx.tell(T("aq-flight.denied", name=sheet.name))
            return
        fighter = fight.fighter(sheet.id)
        fighter.fled = True
        fighter.threats = []
        ctx.tell(T("aq-flight.done", name=sheet.name))
        settle_dropped(ctx, fighter, sheet)
        advance(ctx, fight)


def settle_dropped(ctx: Context, fighter: Fighter, sheet: Character) -> None:
    """Settle the dropped weapons as a character leaves the fight: they are picked up, or lost if they fled."""
    dropped = [item for item in sheet.items if item.id in fighter.dropped]
    if not dropped or sheet.dead:
        return
    if not fighter.fled:
        ctx.tell(T("aq-recovers", name=sheet.name, items=listed(dropped)))
        return
    for item in dropped:
        sheet.lose(item)
    ctx.tell(T("aq-abandons", name=sheet.name, items=listed(dropped)))


@handler("aq.duel", Fight, Who.ANYONE)
def duel_odds(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Show the caller, in private, the chance of winning a fight of one against one."""
    standing, foes = roster.standing(ctx, fight), fight.living_foes()
    if len(standing) != 1 or len(foes) != 1 or not roster.ready(ctx, fight) or fight.truce:
        raise refuse("aq-duel.not-one")
    if not fight.plain_rules:
        raise refuse("aq-terms.no-odds")
    fighter, sheet = standing[0]
    foe = foes[0][1]
    me = rules.Duellist.of(sheet, fighter)
    if rules.duel_cost(me, foe.body) > rules.DUEL_BUDGET:
        raise refuse("aq-duel.too-long")

    def answer(chance: float) -> Reply:
        title = T("aq-duel.title", chance=percent(Fraction(chance)), foe=foe.name)
        return Reply([sheet.card(title, T("aq-duel.about"))], private=True)

    return Reply(work=Work(rules.winning_chance, (me, foe.body), answer))
