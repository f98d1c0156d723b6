"""Rolls that take several people or several tries: assisted, extended, opposed, or all three at once."""

from bot.core.content import Json
from bot.core.play import (
    CheckRequest,
    ClickGuard,
    affect,
    gather_figures,
    supersede,
)
from bot.core.rolls import PendingRoll, RollCollector, perform
from bot.core.state import Context, Sheet
from bot.core.ui import (
    Bilingual,
    MenuItem,
    Reply,
    T,
    Text,
    bar,
    bold,
    join,
    refuse,
    signed,
    write,
)
from bot.systems.sketchthulhu.model.group_rolls import Party
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play import rival_rolls
from bot.systems.sketchthulhu.play.rolling import RollCheck, new_roll, roll_apart
from bot.systems.sketchthulhu.play.sanity import Calmed
from bot.systems.sketchthulhu.rules.rolls import Result, result_of
from bot.systems.sketchthulhu.views.rolls import named_roll_line


def _with_figures(data: Json) -> Json:
    parties = [party | {"call": party["call"] and gather_figures(party["call"])} for party in data["parties"]]
    return data | {"parties": parties}


class Trial(RollCollector):
    """How its rolls are gathered and compared. `ShownTrial` adds its card and controls."""

    UPGRADES = (_with_figures,)

    title: Bilingual
    comment: str = ""
    opener: int
    parties: list[Party]
    goal: int | None = None  # with none, one roll settles it
    patient: str | None = None  # whom it calms
    moves: ClickGuard = ClickGuard()

    def _role(self, answers: dict[str, str]) -> tuple[Party, bool]:
        return self.parties[int(answers["party"])], answers["role"] == "help"

    def admit(self, sheet: Investigator, call: CheckRequest) -> int:
        """Refuse a roll that has no place here now. Return the bonus that helpers have earned for it."""
        party, helps = self._role(call.answers)
        if party.held:
            raise refuse("ask-already", name=party.label)
        if sheet.id == self.patient or (helps and any(each.lead == sheet.id for each in self.parties)):
            raise refuse("sk-trial.not-helper", name=sheet.name)
        if helps and any(sheet.id in each.helpers for each in self.parties):
            raise refuse("sk-trial.has-helped", name=sheet.name)
        if not helps and party.lead not in (None, sheet.id):
            raise refuse("sk-trial.not-lead", name=party.label)
        return 0 if helps else sum(bonus for helper, bonus in party.helpers.items() if helper != sheet.id)

    def collect(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> Reply:
        party, helps = self._role(_check(held).answers)
        self.moves.record(sheet.id)
        if helps:
            held.settle(ctx)
            party.helpers[sheet.id] = bonus = _result(held).help
            ctx.tell(T("sk-trial.helps", n=signed(bonus)))
            return supersede(ctx, self, sheet.card(held.title, held.text, *ctx.take_told(), tone=held.tone))
        party.held, party.helpers = held, {}
        if len(self.parties) == 1:
            self._score(ctx, party, self._reveal(ctx, party, told=False).degree)
            return supersede(ctx, self, sheet.card(held.title, held.text, *ctx.take_told(), tone=held.tone))
        return self.compare(ctx) or supersede(ctx, self, ctx.told_card(T("sk-trial.rolled"), sheet))

    def _reveal(self, ctx: Context, party: Party, *, told: bool = True) -> Result:
        if held := party.held:
            party.held = None
            if told:
                roller = ctx.find(Investigator, held.sheet)
                ctx.tell(join([bold(roller.name if roller else party.label), held.title], ": "), held.text)
            held.settle(ctx)
            return _result(held)
        roll, faces = new_roll(ctx, "score", party.score or 0), roll_apart(ctx)
        party.last_roll = write(named_roll_line(party.name, roll, faces))
        ctx.tell(party.last_roll if party.visible else T("sk-rolls-hidden", name=party.name))
        return result_of(roll, faces)

    def compare(self, ctx: Context) -> Reply | None:
        """Settle a round of an opposed roll, if both sides are ready."""
        if not all(party.ready for party in self.parties):
            return None
        paid = ctx.take_told()
        first, second = (self._reveal(ctx, party) for party in self.parties)
        ctx.tell(*paid)
        winner = self.parties[0 if first.lead_over(second) else 1]
        lead = first.lead_over(second) or second.lead_over(first)
        self._score(ctx, winner, lead)
        reply = supersede(ctx, self, ctx.told_card(self._verdict(winner, lead)))
        rival = self.parties[-1]
        if rival.hidden and not ctx.find(Trial, self.id):
            reply.controls.append(rival_rolls.keep(ctx, self.id, rival.last_roll))
        return reply

    def _verdict(self, winner: Party, lead: int) -> Text:
        if not lead:
            return T("sk-trial.tie")
        if winner.hidden and self.goal is None:  # its lead would tell of its score, and no rule needs it
            return T("sk-trial.wins-hidden", name=winner.label)
        return T("sk-trial.wins", name=winner.name or T("sk-trial.party"), n=lead)

    def _score(self, ctx: Context, party: Party, points: int) -> None:
        party.progress += points
        if self.goal is None:
            ctx.remove(self)
            return
        if points or len(self.parties) == 1:
            ctx.tell(T("sk-trial.scores", n=signed(points), bar=bar(party.progress, self.goal)))
        if party.progress >= self.goal:
            ctx.remove(self)
            ctx.tell(T("sk-trial.complete", name=party.label, what=self.title))
            if patient := ctx.find(Investigator, self.patient):
                affect(ctx, patient, Calmed())

    def roles(self) -> list[MenuItem]:
        """What a character can do here now."""
        roles = []
        if any(party.call and not party.held for party in self.parties):
            roles.append(MenuItem("roll", T("roll-now")))
        for place, party in enumerate(self.parties):
            if party.call and party.may_be_helped and not party.held:
                named = T("sk-trial.help-to", name=party.name) if party.name else T("sk-trial.help-button")
                roles.append(MenuItem(str(place), named))
        return roles


def _check(held: PendingRoll) -> RollCheck:
    check = held.check.unpack() if held.check else None
    assert isinstance(check, RollCheck)
    return check


def _result(held: PendingRoll) -> Result:
    return result_of(_check(held).roll, tuple(face for _, face in held.dice))


def roll_in(ctx: Context, trial: Trial, sheet: Investigator, role: str, luck: int = 0, credit: int = 0) -> Reply:
    """`role` is `roll`, or the place of the side to help."""
    ctx.act_as(sheet)
    if (patient := ctx.find(Investigator, trial.patient)) and patient.crisis != "raving":
        raise refuse("sk-not-raving", name=patient.name)
    own = next((place for place, party in enumerate(trial.parties) if party.lead == sheet.id), 0)
    place = own if role == "roll" else int(role)
    asked = trial.parties[place].call
    assert asked is not None
    answers = {"party": str(place), "role": "lead" if role == "roll" else "help"}
    call = asked.model_copy(
        update={"luck": luck, "figures": asked.figures | {"credit": credit}, "collector": trial.id, "answers": answers}
    )
    return perform(ctx, sheet, call)
