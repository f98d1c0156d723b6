"""Trials: rolls that take several people or several tries, whether assisted, extended, opposed or all three."""

from typing import Self

from bot.core.content import Json, Model
from bot.core.play import (
    Awaiting,
    CheckRequest,
    ClickGuard,
    Who,
    affect,
    duration,
    gather_figures,
    handler,
    require_unchanged,
    supersede,
    unmarked,
)
from bot.core.rolls import PendingRoll, RollCollector, luck_menu, perform
from bot.core.state import Context, Document, Sheet, sheet_lookup
from bot.core.ui import (
    Answer,
    Bilingual,
    Button,
    Card,
    Control,
    Field,
    Form,
    Markup,
    MenuItem,
    Number,
    Pick,
    Reply,
    Style,
    T,
    Text,
    Tone,
    bar,
    bold,
    italic,
    join,
    mention,
    notice,
    refuse,
    signed,
    spaced,
    write,
)
from bot.systems.sketchthulhu.content import TOP, in_use, label
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.rolling import RollCheck, new_roll, roll_apart, wait_button
from bot.systems.sketchthulhu.play.sanity import Calmed
from bot.systems.sketchthulhu.rules import MOST_SPENT, RollResult, most_luck, result_of
from bot.systems.sketchthulhu.views import named_roll_line

OPEN_TRIALS = 10


class Party(Model):
    """A party is one side of a trial: characters, or an NPC if it has no `call`."""

    name: str = ""
    call: CheckRequest | None = None
    lead: str | None = None  # the only sheet that may roll for it; with None, anyone's
    may_be_helped: bool = True
    helpers: dict[str, int] = {}  # the bonus that each gives to the next roll
    held: PendingRoll | None = None  # unseen until both sides have rolled, so that Suerte is declared blind
    progress: int = 0

    score: int | None = None  # an NPC's, once the Guardián has given it
    visible: bool = False
    needs_leave: bool = False  # a player named a hidden NPC, which rolls only once the Guardián agrees
    last_roll: Bilingual = Bilingual()

    @classmethod
    def led_by(cls, sheet: Investigator, call: CheckRequest) -> Self:
        return cls(name=sheet.name, call=call, lead=sheet.id)

    @property
    def label(self) -> Text:
        return self.name or T("party-title")

    @property
    def ready(self) -> bool:
        """A side is ready when its character has rolled, or when its NPC has a score and leave to roll."""
        if self.call:
            return self.held is not None
        return self.score is not None and not self.needs_leave

    @property
    def hidden(self) -> bool:
        return self.call is None and not self.visible


def _with_figures(data: Json) -> Json:
    """Upgrade a stored trial, whose requests were saved before they had `figures`."""
    parties = [party | {"call": party["call"] and gather_figures(party["call"])} for party in data["parties"]]
    return data | {"parties": parties}


class Trial(RollCollector):
    """A trial gathers the rolls of one or two sides and compares them."""

    KIND = "sketchthulhu.trial"
    UPGRADES = (_with_figures,)
    MOST_ALIKE = OPEN_TRIALS

    title: Bilingual
    comment: str = ""
    opener: int
    parties: list[Party]
    goal: int | None = None  # with none, one roll settles it
    patient: str | None = None  # whom it calms
    every: int = 0  # minutes of game time between one character's rolls
    next_roll: dict[str, int] = {}  # by sheet: when it may roll again, on the table's clock
    moves: ClickGuard = ClickGuard()

    def _role(self, answers: dict[str, str]) -> tuple[Party, bool]:
        """Return the side that a roll is for, and whether the roll only helps it."""
        return self.parties[int(answers["party"])], answers["role"] == "help"

    @property
    def under_way(self) -> bool:
        """Whether a roll is held or has scored."""
        return any(party.held or party.progress for party in self.parties)

    def admit(self, ctx: Context, sheet: Investigator, call: CheckRequest) -> int:
        """Refuse a roll that has no place here now. Return the bonus that helpers have earned for it."""
        party, helps = self._role(call.answers)
        if party.held:
            raise refuse("ask-already", name=party.label)
        if (left := self.next_roll.get(sheet.id, 0) - ctx.table.minutes) > 0:
            raise refuse("sk-trial.too-soon", name=sheet.name, every=duration(self.every), left=duration(left))
        if sheet.id == self.patient or (helps and any(each.lead == sheet.id for each in self.parties)):
            raise refuse("sk-trial.not-helper", name=sheet.name)
        if helps and any(sheet.id in each.helpers for each in self.parties):
            raise refuse("sk-trial.has-helped", name=sheet.name)
        if not helps and party.lead not in (None, sheet.id):
            raise refuse("sk-trial.not-lead", name=party.label)
        return 0 if helps else sum(bonus for helper, bonus in party.helpers.items() if helper != sheet.id)

    def collect(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> Reply:
        """Take a character's roll: as help, as progress, or to hold unseen until the other side has rolled."""
        party, helps = self._role(_check(held).answers)
        self.moves.record(sheet.id)
        if self.every:
            self.next_roll[sheet.id] = ctx.table.minutes + self.every
        if helps:
            held.settle(ctx)
            party.helpers[sheet.id] = bonus = _result(held).help
            ctx.tell(T("sk-trial.helps", n=signed(bonus)))
        elif len(self.parties) == 1:
            held.settle(ctx)
            party.helpers = {}
            self._score(ctx, party, _result(held).degree)
        else:
            party.held, party.helpers = held, {}
            return self.compare(ctx) or supersede(ctx, self, ctx.told_card(T("sk-trial.rolled"), sheet))
        return supersede(ctx, self, sheet.card(held.title, held.text, *ctx.take_told(), tone=held.tone))

    def _reveal(self, ctx: Context, party: Party) -> RollResult:
        """Tell and return a side's result, settling its held roll or rolling for its NPC."""
        if held := party.held:
            party.held = None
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
            reply.controls.append(_keep_rival_roll(ctx, self.id, rival.last_roll))
        return reply

    def _verdict(self, winner: Party, lead: int) -> Text:
        if not lead:
            return T("sk-trial.tie")
        if winner.hidden and self.goal is None:  # its lead would tell of its score, and no rule needs it
            return T("sk-trial.wins-hidden", name=winner.label)
        return T("sk-trial.wins", name=winner.name or T("sk-trial.party"), n=lead)

    def _score(self, ctx: Context, party: Party, points: int) -> None:
        """Add to a side's progress, and close the trial if that ends it."""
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
        """List what a character can do in the trial now: roll, or help a side."""
        roles = []
        if any(party.call and not party.held for party in self.parties):
            roles.append(MenuItem("roll", T("roll-now")))
        for place, party in enumerate(self.parties):
            if party.call and party.may_be_helped and not party.held:
                named = T("sk-trial.help-to", name=party.name) if party.name else T("sk-trial.help-button")
                roles.append(MenuItem(str(place), named))
        return roles

    def _awaited(self, ctx: Context, party: Party) -> int | None:
        if party.call is None:
            return ctx.table.gm
        lead = ctx.find(Investigator, party.lead)
        return lead.owner if lead else None

    def _state(self, ctx: Context, party: Party) -> Text:
        if party.ready:
            return T("ask-rolled-blind") if party.call else T("sk-trial.npc-ready")
        user = self._awaited(ctx, party)
        who = mention(user) if user else T("status-anyone")
        if party.call:
            return T("ask-waiting", user=who)
        if party.needs_leave:
            return T("sk-trial.needs-leave", user=who)
        return T("sk-trial.needs-score", user=who)

    def time_passes(self, ctx: Context) -> None:
        """Post the trial again once everyone who has rolled may roll again."""
        if self.next_roll and max(self.next_roll.values()) <= ctx.table.minutes:
            self.next_roll = {}
            ctx.post(self.show(ctx))

    def waiting(self, ctx: Context) -> list[Text]:
        """Say whom the trial waits for. The first line has no mention, since it also labels a button."""
        return [self.title, join((self._state(ctx, party) for party in self.parties if not party.ready), " · ")]

    def awaits(self, ctx: Context) -> Awaiting | None:
        users = [self._awaited(ctx, party) for party in self.parties if not party.ready]
        return Awaiting(T("awaited.group-roll"), users, self.rev)

    def show(self, ctx: Context) -> Reply:
        card = Card(self.title, [italic(self.comment)], tone=Tone.LIVE)
        if self.every:
            card.lines.append(T("sk-trial.every", span=duration(self.every)))
        for party in self.parties:
            helped = T("sk-trial.help", n=signed(sum(party.helpers.values()))) if party.helpers else ""
            score = spaced(label("score"), party.score or 0) if party.visible else ""
            lines = [bar(party.progress, self.goal) if self.goal else "", score, helped, self._state(ctx, party)]
            card.fields.append(Field(party.label, join(lines, "\n")))
        awaited = (self._awaited(ctx, party) for party in self.parties if not party.ready)
        return Reply([card], self._controls(ctx), notify=[user for user in awaited if user])

    def _controls(self, ctx: Context) -> list[Control]:
        roles = self.roles()
        controls: list[Control] = [
            take_part.button(role.label, self, role.value, Style.MAIN if role.value == "roll" else Style.OTHER)
            for role in roles
        ]
        if roles:
            most = max(map(most_luck, sheet_lookup.party(ctx, Investigator)), default=0)
            controls.append(take_part.button(T("sk-trial.options"), self, "form"))
            controls.append(luck_menu(take_part, self, most))
        controls = self.moves.marked(controls)
        if (left := max(self.next_roll.values(), default=0) - ctx.table.minutes) > 0:
            controls.append(wait_button(ctx, left))
        rival = self.parties[-1]
        if rival.needs_leave:
            controls.append(allow_rival.button(T("sk-trial.allow"), self, style=Style.GOOD, new_row=True))
        if rival.call is None:
            controls.append(set_rival.button(T("sk-trial.rival"), self, new_row=not rival.needs_leave))
            controls.append(see_rival.button(T("sk-trial.see"), self))
        gms = ctx.table.gm and (self.opener == ctx.table.gm or self.under_way)
        return [*controls, close.button(spaced(Markup("🎩") if gms else "", T("ask-close")), self)]


def _check(held: PendingRoll) -> RollCheck:
    check = held.check.unpack() if held.check else None
    assert isinstance(check, RollCheck)
    return check


def _result(held: PendingRoll) -> RollResult:
    return result_of(_check(held).roll, tuple(face for _, face in held.dice))


def roll_in(ctx: Context, trial: Trial, sheet: Investigator, role: str, luck: int = 0, credit: int = 0) -> Reply:
    """Roll for a character in a trial. `role` is `roll`, or the index of the side to help."""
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


# What a trial's buttons do

LUCK = Number("luck", T("ask-luck-field"), 0, MOST_SPENT, default=0)
CREDIT = Number("credit", T("sk-ask-credit-field"), 0, MOST_SPENT, default=0)
SCORE = Number("score", T("sk-rival-score"), 0, TOP, example=7)
SHOWN = Pick(
    "shown", T("sk-figures"), [MenuItem("hidden", T("sk-figures.hidden")), MenuItem("visible", T("sk-trait.visible"))]
)


@handler("sk.trial", Trial, Who.ANYONE, lasting=True)
def take_part(ctx: Context, trial: Trial, answer: Answer) -> Reply:
    """Roll or help for the caller's character, or open the form that asks who rolls and with what."""
    answer, seen = unmarked(answer)
    leads = [sheet for party in trial.parties if not party.held and (sheet := ctx.find(Investigator, party.lead))]
    own = next((sheet for sheet in leads if sheet.owner == ctx.user), None) or sheet_lookup.active(ctx, Investigator)
    if own and answer.key != "form":
        trial.moves.require_fresh(own.id, seen, trial)
        if answer.key == "luck":
            return roll_in(ctx, trial, own, "roll", int(answer.value))
        return roll_in(ctx, trial, own, answer.key)
    sheets = [sheet for sheet in sheet_lookup.reachable(ctx, Investigator) if ctx.controls(sheet)]
    if not sheets or not trial.roles():
        raise refuse("ask-not-you")
    who = Pick("who", T("sk-trial.who"), [MenuItem(sheet.id, sheet.name) for sheet in sheets])
    role = Pick("role", T("sk-trial.role"), trial.roles())
    if answer.fields is None:
        inputs = [who.showing((own or next(iter(leads), sheets[0])).id), role.showing(answer.key)]
        spent = [LUCK.showing(int(answer.value) if answer.key == "luck" else 0)]
        if in_use(ctx, "credit"):
            spent.append(CREDIT)
        form = Form(trial.title, [*inputs, *spent])
        return take_part.form(form, trial, trial.moves.mark("form"))
    sheet = ctx.get(Investigator, who.read(answer))
    trial.moves.require_fresh(sheet.id, seen, trial)
    return roll_in(ctx, trial, sheet, role.read(answer), LUCK.read(answer), CREDIT.read(answer))


@handler("sk.rival", Trial, Who.NARRATOR, lasting=True)
def set_rival(ctx: Context, trial: Trial, answer: Answer) -> Reply:
    """Ask the Guardián for an NPC's score in a form, since anyone can read the options of a slash command."""
    rival = trial.parties[-1]
    if answer.fields is None:
        score = SCORE if rival.score is None else SCORE.showing(rival.score)
        return set_rival.form(Form(rival.name, [score, SHOWN.showing("visible" if rival.visible else "")]), trial)
    rival.score, rival.visible = SCORE.read(answer), SHOWN.read(answer) == "visible"
    rival.needs_leave = False
    return trial.compare(ctx) or supersede(ctx, trial, Card(T("sk-npc-changed", name=rival.name)))


@handler("sk.rival.allow", Trial, Who.NARRATOR, lasting=True)
def allow_rival(ctx: Context, trial: Trial, _: Answer) -> Reply:
    """Let a hidden NPC that a player named roll."""
    rival = trial.parties[-1]
    require_unchanged(True, rival.needs_leave)
    rival.needs_leave = False
    return trial.compare(ctx) or supersede(ctx, trial, Card(T("sk-trial.allowed", name=rival.name)))


@handler("sk.rival.see", Trial, Who.NARRATOR, lasting=True)
def see_rival(ctx: Context, trial: Trial, _: Answer) -> Reply:
    """Show the Guardián, in private, the NPC's score and its last roll."""
    rival = trial.parties[-1]
    score = T("sk-trial.no-score") if rival.score is None else spaced(label("score"), rival.score)
    return notice(join([bold(rival.name), score], " · "), rival.last_roll)


@handler("sk.trial.close", Trial, Who.ANYONE, lasting=True)
def close(ctx: Context, trial: Trial, _: Answer) -> Reply:
    """Close a trial. Its opener may until a roll is held or has scored; after that, only the narrator may."""
    if trial.under_way or trial.opener == ctx.table.gm:
        ctx.require_narrator()
    elif ctx.user != trial.opener and not ctx.narrates:
        raise refuse("not-yours", owner=mention(trial.opener))
    ctx.remove(trial)
    reached = [spaced(party.label, bar(party.progress, trial.goal)) for party in trial.parties if trial.goal]
    return supersede(ctx, trial, Card(T("sk-trial.closed", what=trial.title), [*reached]))


# Hidden NPCs' rolls, kept for the Guardián once their trials are over

RIVAL_ROLLS_KEPT = 10


class RivalRolls(Document):
    """This document keeps the last rolls of hidden NPCs whose trials are over, for the Guardián to look at."""

    KIND = "sketchthulhu.rival_rolls"

    by_trial: dict[str, Bilingual] = {}  # oldest first


def _keep_rival_roll(ctx: Context, trial: str, roll: Bilingual) -> Button:
    """Store a hidden NPC's roll, and return the button that shows it to the Guardián."""
    kept = ctx.first(RivalRolls) or ctx.add(RivalRolls())
    latest = [*kept.by_trial.items(), (trial, roll)][-RIVAL_ROLLS_KEPT:]
    kept.by_trial = dict(latest)
    return see_roll.button(T("sk-trial.see"), kept, trial)


@handler("sk.rival.roll", RivalRolls, Who.NARRATOR, lasting=True)
def see_roll(ctx: Context, kept: RivalRolls, answer: Answer) -> Reply:
    if answer.key not in kept.by_trial:
        raise refuse("sk-trial.forgotten", most=RIVAL_ROLLS_KEPT)
    return notice(kept.by_trial[answer.key])
