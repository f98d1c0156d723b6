"""A group roll's card, and what its buttons do."""

from bot.core.play import Awaiting, Who, handler, require_unchanged, supersede, unmarked
from bot.core.rolls import luck_menu
from bot.core.state import Context, seats
from bot.core.ui import (
    Answer,
    Card,
    Control,
    Field,
    Form,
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
)
from bot.systems.sketchthulhu.content import TOP, in_use, label
from bot.systems.sketchthulhu.model.group_rolls import Party
from bot.systems.sketchthulhu.model.sheet import Investigator
from bot.systems.sketchthulhu.play.group_rolls import Trial, roll_in
from bot.systems.sketchthulhu.rules.rolls import MOST_SPENT, most_luck

LUCK = Number("luck", T("ask-luck-field"), 0, MOST_SPENT, default=0)
CREDIT = Number("credit", T("sk-ask-credit-field"), 0, MOST_SPENT, default=0)
SCORE = Number("score", T("sk-rival-score"), 0, TOP)
SHOWN = Pick(
    "shown", T("sk-figures"), [MenuItem("hidden", T("sk-figures.hidden")), MenuItem("visible", T("sk-trait.visible"))]
)


class ShownTrial(Trial):
    KIND = "sketchthulhu.trial"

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

    def waiting(self, ctx: Context) -> list[Text]:
        """The first line also labels a button, where a mention would show as a number."""
        return [self.title, join((self._state(ctx, party) for party in self.parties if not party.ready), " · ")]

    def awaits(self, ctx: Context) -> Awaiting | None:
        users = [self._awaited(ctx, party) for party in self.parties if not party.ready]
        return Awaiting(T("awaited.group-roll"), users, self.rev)

    def show(self, ctx: Context) -> Reply:
        card = Card(self.title, [italic(self.comment)], tone=Tone.LIVE)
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
            most = max(map(most_luck, seats.party(ctx, Investigator)), default=0)
            controls.append(take_part.button(T("sk-trial.options"), self, "form"))
            controls.append(luck_menu(take_part, self, most))
        controls = self.moves.marked(controls)
        rival = self.parties[-1]
        if rival.needs_leave:
            controls.append(allow_rival.button(T("sk-trial.allow"), self, style=Style.GOOD, new_row=True))
        if rival.call is None:
            controls.append(set_rival.button(T("sk-trial.rival"), self, new_row=not rival.needs_leave))
            controls.append(see_rival.button(T("sk-trial.see"), self))
        return [*controls, close.button(T("ask-close"), self)]


@handler("sk.trial", Trial, Who.ANYONE, lasting=True)
def take_part(ctx: Context, trial: Trial, answer: Answer) -> Reply:
    answer, seen = unmarked(answer)
    leads = [sheet for party in trial.parties if not party.held and (sheet := ctx.find(Investigator, party.lead))]
    own = next((sheet for sheet in leads if sheet.owner == ctx.user), None) or seats.active(ctx, Investigator)
    if own and answer.key != "form":
        trial.moves.require_fresh(own.id, seen, trial)
        if answer.key == "luck":
            return roll_in(ctx, trial, own, "roll", int(answer.value))
        return roll_in(ctx, trial, own, answer.key)
    sheets = [sheet for sheet in seats.reachable(ctx, Investigator) if ctx.controls(sheet)]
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
    """By form, because anyone can read the options of a slash command."""
    rival = trial.parties[-1]
    if answer.fields is None:
        score = SCORE if rival.score is None else SCORE.showing(rival.score)
        return set_rival.form(Form(rival.name, [score, SHOWN.showing("visible" if rival.visible else "")]), trial)
    rival.score, rival.visible = SCORE.read(answer), SHOWN.read(answer) == "visible"
    rival.needs_leave = False
    return trial.compare(ctx) or supersede(ctx, trial, Card(T("sk-npc-changed", name=rival.name)))


@handler("sk.rival.allow", Trial, Who.NARRATOR, lasting=True)
def allow_rival(ctx: Context, trial: Trial, _: Answer) -> Reply:
    rival = trial.parties[-1]
    require_unchanged(True, rival.needs_leave)
    rival.needs_leave = False
    return trial.compare(ctx) or supersede(ctx, trial, Card(T("sk-trial.allowed", name=rival.name)))


@handler("sk.rival.see", Trial, Who.NARRATOR, lasting=True)
def see_rival(ctx: Context, trial: Trial, _: Answer) -> Reply:
    rival = trial.parties[-1]
    score = T("sk-trial.no-score") if rival.score is None else spaced(label("score"), rival.score)
    return notice(join([bold(rival.name), score], " · "), rival.last_roll)


@handler("sk.trial.close", Trial, Who.ANYONE, lasting=True)
def close(ctx: Context, trial: Trial, _: Answer) -> Reply:
    """Once dice have fallen, only the narrator may drop them."""
    if ctx.user != trial.opener or any(party.held or party.progress for party in trial.parties):
        ctx.require_narrator()
    ctx.remove(trial)
    reached = [spaced(party.label, bar(party.progress, trial.goal)) for party in trial.parties if trial.goal]
    return supersede(ctx, trial, Card(T("sk-trial.closed", what=trial.title), [*reached]))
