"""The fight as the table sees it."""

from bot.core.play import CheckRequest, Who, add_foe, end_fight, handler, targets
from bot.core.rolls import perform
from bot.core.state import Context, seats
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
    bold,
    join,
    spaced,
    struck,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.model.member import Member, household
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.effects import strikes
from bot.systems.dungeon_world.play.effects.open_rolls import OpenRoll, close_settled
from bot.systems.dungeon_world.play.fight import gm
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.scene import hidden
from bot.systems.dungeon_world.views import cards


def _hp(figures: Text) -> Text:
    return spaced(T("dw-hp"), figures)


class TrackedFight(Fight):
    KIND = "dungeon_world.fight"
    FOE_FORM = gm.FOE_FORM

    def add_foes(self, ctx: Context, answer: Answer) -> None:
        gm.add_foes(ctx, self, answer)

    def wrap_up(self, ctx: Context) -> None:
        super().wrap_up(ctx)
        for sheet in ctx.all(Character):
            close_settled(ctx, sheet, "defend")
            close_settled(ctx, sheet, "challenge")
        # The next fight numbers its monsters from 1 again.
        for hit in ctx.all(Hit):
            hit.foe = hit.foe and 0
        for roll in ctx.all(OpenRoll):
            roll.plan.foe = roll.plan.foe and 0
        for strike in ctx.all(strikes.Strike):
            strike.foes = strike.foes and []

    def waiting(self, ctx: Context) -> list[Text]:
        if not self.standing:
            return [T("dw-fight.won" if self.foes else "dw-fight.empty")]
        able = [sheet for sheet in seats.party(ctx, Character) if sheet.state == "up" and not sheet.unconscious]
        least = min((self.spotlight.get(sheet.id, 0) for sheet in able), default=0)
        behind = [bold(sheet.name) for sheet in able if self.spotlight.get(sheet.id, 0) == least]
        return [
            T("dw-fight.spotlight", who=join(behind), n=len(behind)) if len(behind) < len(able) else T("dw-fight.even")
        ]

    def show(self, ctx: Context) -> Reply:
        lines = self.waiting(ctx)
        fields = [
            Field(member.name, join([_hp(cards.vitals(member.body)), *self._standing_of(member)], "\n"))
            for sheet in seats.party(ctx, Character)
            for member in household(sheet)
        ]
        if hidden(ctx):
            lines.append(join(spaced(Markup("👹"), bold(foe.name)) for foe in self.standing))
        else:
            fields += [Field(spaced(Markup("👹"), foe.name), _hp(cards.figures(foe))) for foe in self.standing]
        if fallen := [struck(foe.name) for foe in self.foes if not foe.hp]:
            lines.append(spaced(Markup("💀"), join(fallen)))
        return Reply([Card(T("dw-fight"), lines, fields, Tone.LIVE)], self._controls(ctx))

    def _standing_of(self, member: Member) -> list[Text]:
        if member.follower:
            return [cards.state(member.body)]
        moves = T("dw-fight.moves", n=self.spotlight.get(member.sheet.id, 0))
        return [join([moves, cards.state(member.body), *cards.pools(member.sheet)], " · ")]

    def _attacks(self, key: str, mark: str) -> list[Control]:
        items = [MenuItem(f"{key}|foe{foe.id}", spaced(Markup(mark), foe.name)) for foe in self.standing]
        move = spaced(Markup(mark), labels.move(key))
        if len(items) == 1:
            return [act.button(move, self, items[0].value, Style.MAIN)]
        return targets(act, self, items, move, key)

    def _controls(self, ctx: Context) -> list[Control]:
        controls = self._attacks("hack_and_slash", "⚔️")
        if any(sheet.weapon("ranged") for sheet in seats.party(ctx, Character)):
            controls += self._attacks("volley", "🏹")
        if self.standing:
            controls += [
                act.button(labels.move("defend"), self, "defend", new_row=len(self.standing) > 1),
                act.button(labels.move("defy_danger"), self, "defy_danger"),
            ]
        for sheet in strikes.rerollers(ctx, self)[:2] if self.last_blow else ():
            assert self.last_blow is not None
            again = f"{self.id}.{self.last_blow.number}"
            controls.append(strikes.reroll.button(T("dw-reroll", name=sheet.name), sheet, again))
        if self.standing:
            controls.append(gm.attack.button(T("dw-attack"), self, style=Style.DANGER, new_row=True))
        if self.foes:
            controls.append(gm.look.button(T("dw-foes"), self))
        return [*controls, add_foe.button(T("combat-add")), end_fight.button(T("combat-end"), self)]


@handler("dw.act", Fight, Who.ANYONE)
def act(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """A move by the character of whoever clicks."""
    return perform(ctx, seats.acting(ctx, Character, None), CheckRequest.from_control(answer.value))
