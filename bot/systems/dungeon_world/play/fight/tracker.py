"""The fight as the table sees it, and the buttons under it."""

from typing import NamedTuple

from bot.core.play import (
    Awaiting,
    CheckRequest,
    Who,
    add_foe,
    end_fight,
    handler,
    may_change,
    require_unchanged,
    targets,
)
from bot.core.rolls import perform
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import (
    Answer,
    Card,
    Codec,
    Control,
    Field,
    Markup,
    MenuItem,
    Named,
    Reply,
    Style,
    T,
    Text,
    Tone,
    bold,
    italic,
    join,
    refuse,
    spaced,
    struck,
)
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects import strikes
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll, close_settled
from bot.systems.dungeon_world.play.effects.options import Confirming
from bot.systems.dungeon_world.play.effects.strikes import ask_to_recover, deal_to
from bot.systems.dungeon_world.play.fight import gm
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.party import figures_hidden, foe_qualifier
from bot.systems.dungeon_world.play.spells import kept_spells
from bot.systems.dungeon_world.views import cards

ATTACK_MARKS = {"melee": "⚔️", "ranged": "🏹"}


class AimedMove(NamedTuple):
    """The argument of an attack button: a move and its target, as `CheckRequest.from_control` reads them."""

    move: str
    foe: str


AIMED = Codec(AimedMove, "|")


def _ends_with_the_fight(move: MoveEntry) -> bool:
    return move.procedure == "guard" or any(modifier.until == "fight_ends" for modifier in move.modifiers)


def _conditions(foe: Foe) -> Text:
    return italic(f"({', '.join(foe.tags)})") if foe.tags else ""


def _hp(figures: Text) -> Text:
    return spaced(T("dw-hp"), figures)


class TrackedFight(Fight):
    """A fight with its tracker: the card that shows it, and the buttons that play it."""

    KIND = "dungeon_world.fight"

    def wrap_up(self, ctx: Context) -> None:
        """Ends the hold, modifiers and spells that last for one fight, and asks about thrown weapons."""
        for sheet in ctx.all(Character):
            if may_change(ctx, sheet):
                sheet.hold.pop(sheet.repertoire.key_of("guard"), None)
                sheet.end_modifiers("fight_ends")
                kept_spells.end_at(ctx, sheet, "fight_ends")
            ask_to_recover(ctx, sheet)
        for roll in ctx.all(OpenRoll):
            roller = ctx.find(Character, roll.sheet)
            if roller and _ends_with_the_fight(roll.plan.rule):
                close_settled(ctx, roller, roll.plan.key)
        self._forget_foes(ctx)

    def _forget_foes(self, ctx: Context) -> None:
        """Clears this fight's monsters from what is pending, since the next fight reuses their numbers."""
        for hit in ctx.all(Hit):
            if hit.foe:
                hit.foe = 0
        for roll in ctx.all(OpenRoll):
            if roll.plan.foe:
                roll.plan.foe, roll.plan.more_foes = 0, []
        for confirming in ctx.all(Confirming):
            if confirming.given.foe:
                confirming.given.foe, confirming.given.more_foes = 0, []
        for strike in ctx.all(strikes.DamageRoll):
            if strike.foes:
                strike.foes = []

    def waiting(self, ctx: Context) -> list[Text]:
        if not self.standing:
            return [T("dw-fight.won" if self.foes else "dw-fight.empty")]
        if self.surprise:
            return [T(f"dw-ambush.{self.surprise}")]
        able = [sheet for sheet in self.party(ctx) if sheet.active]
        behind = [bold(sheet.name) for sheet in self._least_seen(able)]
        if len(behind) == len(able):
            return [T("dw-fight.even")]
        return [T("dw-fight.spotlight", who=join(behind), n=len(behind))]

    def awaits(self, ctx: Context) -> Awaiting | None:
        """Waits for those who have had the least of the spotlight, since there are no turns."""
        if not self.standing or self.questions(ctx):
            return None
        behind = self._least_seen([sheet for sheet in self.party(ctx) if sheet.active])
        moves = max((self.spotlight.get(sheet.id, 0) for sheet in behind), default=0)
        return Awaiting(T("awaited.fight"), [sheet.owner for sheet in behind], self.rev, phase=str(moves))

    def attacks(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        """Lists only weapons, since a move that is rolled by its own name is already the attack."""
        items = ctx.get(Character, sheet.id).items
        return [Named(str(item.id), item.label) for item in items if item.attacks("melee") or item.attacks("ranged")]

    def attackable(self, ctx: Context, sheet: Sheet) -> list[Named[str]]:
        return [Named(foe_qualifier(foe), foe.name) for foe in self.standing]

    def attack(self, ctx: Context, sheet: Sheet, call: CheckRequest, foe: str) -> Reply:
        """Takes up the weapon and makes its usual move. One that can also be thrown is used in melee."""
        character = ctx.get(Character, sheet.id)
        weapon = next(item for item in character.items if str(item.id) == call.check)
        how = "melee" if weapon.attacks("melee") else "ranged"
        usual = map(character.repertoire.get, TABLES.usual_moves.fight_buttons)
        move = next((each for each in usual if each and each.attack == how), None)
        if move is None:
            raise refuse("check-gone", name=sheet.name)
        if character.weapon(how) is not weapon:
            strikes.wield(ctx, character, weapon)
        return perform(ctx, sheet, call.model_copy(update={"check": move.key, "qualifiers": [foe]}))

    def pass_turn(self, ctx: Context, sheet: Sheet) -> None:
        self.called = [key for key in self.called if key != sheet.id]

    def _least_seen(self, able: list[Character]) -> list[Character]:
        least = min((self.spotlight.get(sheet.id, 0) for sheet in able), default=0)
        return [sheet for sheet in able if self.spotlight.get(sheet.id, 0) == least]

    def show(self, ctx: Context) -> Reply:
        lines = self.waiting(ctx)
        fields = [
            Field(member.name, join([_hp(cards.vitals(member.body)), *self._standing_of(member)], "\n"))
            for sheet in self.party(ctx)
            for member in household(sheet)
        ]
        if figures_hidden(ctx):
            lines.append(join(spaced(Markup("👹"), bold(foe.name), _conditions(foe)) for foe in self.standing))
        else:
            fields += [Field(spaced(Markup("👹"), foe.name), _hp(cards.foe_figures(foe))) for foe in self.standing]
        if fallen := [struck(foe.name) for foe in self.foes if not foe.hp]:
            lines.append(spaced(Markup("💀"), join(fallen)))
        return Reply([Card(T("dw-fight"), lines, fields, Tone.LIVE)], self._controls(ctx))

    def _standing_of(self, member: Member) -> list[Text]:
        if member.follower:
            return [cards.state(member.body)]
        moves = T("dw-fight.moves", n=self.spotlight.get(member.sheet.id, 0))
        return [join([moves, cards.state(member.body), *cards.pools(member.sheet)], " · ")]

    def _attacks(self, move: MoveEntry, mark: Markup) -> list[Control]:
        items = [
            MenuItem(AIMED.write(AimedMove(move.key, foe_qualifier(foe))), spaced(mark, foe.name))
            for foe in self.standing
        ]
        label = spaced(mark, move.label)
        if len(items) == 1:
            return [act.button(label, self, items[0].value, Style.MAIN)]
        return targets(act, self, items, label, move.key)

    def _moves(self, ctx: Context) -> list[Control]:
        usual = map(ctx.library.shown(MoveEntry).get, TABLES.usual_moves.fight_buttons)
        can_shoot = any(sheet.weapon("ranged") for sheet in self.party(ctx))
        controls: list[Control] = []
        new_row = len(self.standing) > 1
        for move in filter(None, usual):
            if move.attack is None:
                controls.append(act.button(move.label, self, move.key, new_row=new_row))
                new_row = False
            elif move.attack == "melee" or can_shoot:
                controls += self._attacks(move, Markup(ATTACK_MARKS[move.attack]))
        if any(sheet.repertoire.casting for sheet in self.party(ctx)):
            controls.append(cast.button(T("dw-scope-casting"), self))
        return controls

    def _controls(self, ctx: Context) -> list[Control]:
        panel = gm.look.button(T("dw-foes"), self)
        if not self.standing:
            controls = [*reroll_buttons(ctx, self), add_foe.button(T("combat-add"))]
            if self.foes:
                controls.append(panel)
            return [*controls, end_fight.button(T("combat-end"), self)]
        controls = [*self._moves(ctx), *reroll_buttons(ctx, self)]
        if self.surprise == "party":
            controls.append(strike_unawares.button(T("dw-ambush"), self, style=Style.GOOD))
        return [*controls, panel, *gm.usual_attacks(ctx, self)]


@handler("dw.act", Fight, Who.ANYONE)
def act(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Makes the button's move with the character of whoever clicks."""
    return perform(ctx, sheet_lookup.acting(ctx, Character, None), CheckRequest.from_control(answer.value))


@handler("dw.unawares", Fight, Who.ANYONE)
def strike_unawares(ctx: Context, fight: Fight, _: Answer) -> Reply:
    """Deals damage to an ambushed foe, against whom there is no move to roll."""
    if fight.surprise != "party":
        raise refuse("dw-ambush.over")
    sheet = sheet_lookup.acting(ctx, Character, None)
    fight.take_in(ctx, sheet)
    return strikes.deal(ctx, sheet, ranged=not sheet.weapon("melee") and bool(sheet.weapon("ranged")))


@handler("dw.cast", Fight, Who.ANYONE)
def cast(ctx: Context, fight: Fight, _: Answer) -> Reply:
    sheet = sheet_lookup.acting(ctx, Character, None)
    move = sheet.repertoire.casting
    if move is None:
        raise refuse("dw-spells.no-caster", name=sheet.name)
    return perform(ctx, sheet, CheckRequest(check=move.key))


class Again(NamedTuple):
    """The argument of the button that rolls a blow's damage again."""

    fight: str
    blow: int


AGAIN = Codec(Again)


def _rerollers(ctx: Context, fight: Fight) -> list[Character]:
    able = [sheet for sheet in fight.party(ctx) if sheet.active]
    return [sheet for sheet in able if sheet.following("reroll_damage") and sheet.id not in fight.rerolled]


def reroll_buttons(ctx: Context, fight: Fight) -> list[Control]:
    """Returns the buttons that reroll the last blow. Each names that roll: its total, who dealt it and to whom."""
    last = fight.last_blow
    if last is None:
        return []
    again, dealer = AGAIN.write(Again(fight.id, last.number)), ctx.find(Character, last.sheet)
    whom = join([dealer.name if dealer else "", join(foe.name for foe in fight.foes if foe.id in last.taken)], " → ")
    roll = join(["" if last.total is None else str(last.total), whom], ", ")
    rerollers = _rerollers(ctx, fight)[:2]
    return [reroll.button(T("dw-reroll", name=sheet.name, roll=roll), sheet, again) for sheet in rerollers]


@handler("dw.reroll", Character, Who.OWNER, lasting=True)
def reroll(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes back the last damage dealt to monsters and rolls it again. A character may do so once in a fight."""
    fight = ctx.first(Fight)
    if fight is None or fight.last_blow is None or sheet not in _rerollers(ctx, fight):
        raise refuse("click-stale")
    last = fight.last_blow
    require_unchanged(AGAIN.read(answer.key), Again(fight.id, last.number))
    ctx.act_as(sheet)
    fight.rerolled.append(sheet.id)
    foes = [foe for foe in fight.foes if foe.id in last.taken]
    for foe in foes:
        foe.hp = min(foe.max_hp, foe.hp + last.taken[foe.id])
    ctx.tell(T("dw-reroll.done"))
    return deal_to(ctx, sheet, last.damage, foes, again=True)
