"""`/table ask`: one roll requested of several players, gathered in one message."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot import dice
from bot.core.play import Awaiting, CheckRequest, Spendable, Visibility, Who, game_of, handler
from bot.core.rolls import PendingRoll, RollCollector, luck_menu, perform, prepare, read_formula, require_audience, tidy
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import (
    Answer,
    Bilingual,
    Card,
    Control,
    Field,
    Form,
    MenuItem,
    Mode,
    Number,
    Refusal,
    Reply,
    Style,
    T,
    Text,
    Tone,
    bold,
    italic,
    join,
    mention,
    refuse,
    write,
)
from bot.features.rolls import macros
from bot.features.rolls.free_rolls import free_roll
from bot.features.rolls.understanding import asks_for_secrecy, other_name, understand

V = TypeVar("V")
LUCK = Number("luck", T("ask-luck-field"), 0, 99, default=0)
OPEN_REQUESTS = 10


class Request(RollCollector):
    """A roll that the narrator has asked of some characters, with the results so far."""

    KIND = "roll.request"
    MOST_ALIKE = OPEN_REQUESTS

    what: str
    label: Bilingual
    comment: str = ""
    blind: bool
    sheets: list[str]
    asked_in: int | None = None  # the private place where it was made, if it was
    results: dict[str, Bilingual] = {}  # what the table may read
    held: dict[str, PendingRoll] = {}  # blind rolls, until they are revealed

    @property
    def visibility(self) -> Visibility:
        return "blind" if self.blind else "public"

    def title(self) -> Text:
        return T("ask-title-blind" if self.blind else "ask-title", what=self.label)

    def awaited(self, ctx: Context) -> list[Sheet]:
        return [sheet for key in self.sheets if key not in self.results and (sheet := ctx.find(Sheet, key))]

    def awaits(self, ctx: Context) -> Awaiting | None:
        owners = [sheet.owner for sheet in self.awaited(ctx)]
        if owners:
            return Awaiting(T("awaited.roll"), owners, self.made, self.title())
        return Awaiting(T("awaited.reveal"), [ctx.table.gm], self.rev, phase="reveal")

    def collect(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> Reply:
        if sheet.id in self.results:
            raise refuse("ask-already", name=sheet.name)
        if ctx.in_private and ctx.caller.channel != self.asked_in:  # whoever asked might never see the result
            raise refuse("ask-elsewhere")
        if self.blind:
            self.held[sheet.id] = held
            self.results[sheet.id] = write(join([T("ask-rolled-blind"), *ctx.take_told()], "\n"))
        else:
            self.settle(ctx, sheet, held)
        if not self.awaited(ctx) and not self.held:
            ctx.remove(self)
        reply = self.show(ctx)
        reply.mode, reply.record = Mode.REPLACE, sheet.card(self.title(), self.results[sheet.id])
        if self.held and not self.awaited(ctx) and ctx.table.gm not in (None, ctx.user):
            reply.then.append(Reply([Card(lines=[T("ask-all-in")])], notify=[ctx.table.gm or 0]))
        return reply

    def settle(self, ctx: Context, sheet: Sheet, held: PendingRoll) -> None:
        self.results[sheet.id] = write(join([bold(held.title), held.text, *settled(ctx, sheet, held)], "\n"))

    def show(self, ctx: Context) -> Reply:
        fields = [
            Field(sheet.name, self.results.get(key) or T("ask-waiting", user=mention(sheet.owner or 0)), inline=False)
            for key in self.sheets
            if (sheet := ctx.find(Sheet, key))
        ]
        is_open = ctx.find(Request, self.id) is not None
        card = Card(self.title(), [italic(self.comment)], fields, Tone.LIVE if is_open else Tone.PLAIN)
        return Reply([card], self._controls(ctx) if is_open else [])

    def _spendables(self, ctx: Context, sheet: Sheet) -> list[Spendable]:
        """Return the spendables of which this character could put a point into the roll."""
        usable = []
        for spendable in game_of(sheet).spendables:
            with suppress(Refusal):
                call = understand(ctx, sheet, self.what)
                if isinstance(call, str):
                    break
                call.figures[spendable.box.id] = 1
                prepare(ctx, sheet, call)
                usable.append(spendable)
        return usable

    def _controls(self, ctx: Context) -> list[Control]:
        controls: list[Control] = []
        if awaited := self.awaited(ctx):
            games = [] if dice.looks_like_dice(self.what) else [(game_of(sheet), sheet) for sheet in awaited]
            most = max((game.luck(sheet) for game, sheet in games if game.luck), default=0)
            controls.append(luck_menu(answer_request, self, most))
            controls += [answer_request.button(T("roll-now"), self, "plain", Style.MAIN)]
            if usable := [each for _, sheet in games for each in self._spendables(ctx, sheet)]:
                controls.append(answer_request.button(usable[0].button, self, "form"))
        if self.held:
            controls += [peek.button(T("secret-see"), self), close_request.button(T("secret-reveal"), self, "reveal")]
        if awaited or not self.held:
            controls.append(close_request.button(T("ask-close"), self))
        else:
            controls.append(close_request.button(T("secret-discard"), self, "discard"))
        if ctx.table.gm:
            absent = [MenuItem(sheet.id, sheet.name) for sheet in awaited]
            controls.append(answer_request.menu(T("ask-for-absent"), self, absent, "for"))
        return controls


def settled(ctx: Context, sheet: Sheet, held: PendingRoll) -> list[Text]:
    """Apply one of several rolls, and return what that told. Any buttons of its result get a message of their own."""
    if controls := held.settle(ctx):
        ctx.post(Reply([sheet.card(held.title, tone=held.tone)], list(controls)))
    return ctx.take_told()


def for_each_able(
    ctx: Context, characters: str | None, attempt: Callable[[Sheet], V]
) -> tuple[dict[str, V], list[Text]]:
    """Return each sheet's result, and the refusals. A refusal is raised if its sheet was named, or if all refuse."""
    results: dict[str, V] = {}
    refusals: list[Text] = []
    for sheet in sheet_lookup.several(ctx, Sheet, characters):
        try:
            results[sheet.id] = attempt(sheet)
        except Refusal as refusal:
            refusals.append(join([bold(sheet.name), refusal.text], ": "))
    if refusals and (characters or not results):
        raise Refusal(refusals[0])
    return results, refusals


def ask(ctx: Context, what: str, characters: str | None, blind: bool) -> Reply:
    ctx.require_narrator()
    require_audience(ctx, "blind" if blind else "public")
    if len(ctx.all(Request)) >= OPEN_REQUESTS:
        raise refuse("ask-too-many", most=OPEN_REQUESTS)
    what = macros.expand(ctx, None, tidy(what))
    able, refusals = for_each_able(ctx, characters, lambda sheet: _describe(ctx, sheet, what))
    label, comment = next(iter(able.values()))
    if not blind and asks_for_secrecy(what, comment):
        raise refuse("roll-secret-in-words.asked", typed=comment)
    what = _for_the_players(ctx, ctx.get(Sheet, next(iter(able))), what)
    request = ctx.add(Request(what=what, label=write(label), comment=comment, blind=blind, sheets=list(able)))
    if ctx.in_private:
        request.asked_in = ctx.caller.channel
    reply = request.show(ctx)
    reply.cards[0].lines += refusals
    reply.notify = [sheet.owner for sheet in request.awaited(ctx) if sheet.owner]
    return reply


def _for_the_players(ctx: Context, sheet: Sheet, what: str) -> str:
    """Return the roll with figures in place of any entry that the players have not been shown, so they can make it."""
    call = understand(ctx, sheet, what)
    return what if isinstance(call, str) else game_of(sheet).spelt_out(ctx, call) or what


def _describe(ctx: Context, sheet: Sheet, what: str) -> tuple[Text, str]:
    """Return the roll's name and comment, or refuse as the roll itself would."""
    call = understand(ctx, sheet, what)
    if isinstance(call, CheckRequest):
        if game_of(sheet).spends_in(call):
            raise refuse("check-spend-later")
        check = prepare(ctx, sheet, call)
        check.require_dice()
        return join([other_name(ctx, sheet, what), check.label()], " · "), call.comment
    command = read_formula(ctx, sheet, call)
    return join(dict.fromkeys(map(str, command.formulas)), "; "), command.comment


def awaiting(ctx: Context, sheet: Sheet, call: CheckRequest | str, visibility: Visibility) -> Request | None:
    """Find the oldest request that waits for just this roll. A secret roll answers only a blind request."""
    for request in ctx.all(Request):
        if sheet not in request.awaited(ctx) or not (request.blind or visibility == "public"):
            continue
        with suppress(Refusal):
            if _essence(ctx, sheet, understand(ctx, sheet, request.what)) == _essence(ctx, sheet, call):
                return request
    return None


def _essence(ctx: Context, sheet: Sheet, call: CheckRequest | str) -> object:
    """Reduce a roll to what must match a request, leaving out its comment and the points spent."""
    if isinstance(call, str):
        return read_formula(ctx, sheet, call).formulas
    spendable = {each.box.id for each in game_of(sheet).spendables}
    figures = {name: value for name, value in call.figures.items() if name not in spendable}
    return call.check, set(call.qualifiers), call.modifier, call.advantage, sorted(call.extra_dice), figures


def answer_with_dice(ctx: Context, request: Request, sheet: Sheet, formula: str) -> Reply:
    card, faces = free_roll(ctx, sheet, formula)
    return request.collect(ctx, sheet, PendingRoll.of(card, sheet, faces))


@handler("ask.roll", Request, Who.ANYONE, lasting=True)
def answer_request(ctx: Context, request: Request, answer: Answer) -> Reply:
    """Roll for the caller's character or, from the GM's menu, for an absent player's."""
    if answer.key == "for":
        wanted = [each for each in request.awaited(ctx) if each.id == answer.value]
    else:
        wanted = [each for each in request.awaited(ctx) if each.owner == ctx.user]
    if not wanted:
        raise refuse("ask-not-you")
    sheet = wanted[0]
    ctx.act_as(sheet)
    if isinstance(call := understand(ctx, sheet, request.what), str):
        return answer_with_dice(ctx, request, sheet, call)
    spendables = game_of(sheet).spendables
    if answer.key == "form" and answer.fields is None:
        title = spendables[0].button if spendables else T("ask-with-luck")
        return answer_request.form(Form(title, [LUCK, *(each.box for each in spendables)]), request, "form")
    call.luck = int(answer.value) if answer.key == "luck" else LUCK.read(answer)
    call.figures |= {each.box.id: each.box.read(answer) for each in spendables}
    call.comment, call.collector, call.visibility = "", request.id, request.visibility
    return perform(ctx, sheet, call)


@handler("ask.see", Request, Who.ANYONE, lasting=True)
def peek(ctx: Context, request: Request, _: Answer) -> Reply:
    if not ctx.is_gm:
        raise refuse("secret-not-for-you")
    return Reply([held.card(ctx) for held in request.held.values()], private=True)


@handler("ask.close", Request, Who.NARRATOR, lasting=True)
def close_request(ctx: Context, request: Request, answer: Answer) -> Reply:
    """Close, reveal or discard a request. After closing, blind rolls stay held until revealed or discarded."""
    title = T("ask-closed")
    note: Text = ""
    if answer.key == "reveal":
        if not ctx.is_gm:
            raise refuse("secret-gm-reveals")
        for key in list(request.held):
            if sheet := ctx.find(Sheet, key):
                request.settle(ctx, sheet, request.held.pop(key))
        title, note = T("secret-revealed"), T("secret-sheet-away") if request.held else ""
    else:
        request.sheets = [key for key in request.sheets if key in request.results]
        if answer.key == "discard":
            request.held, note = {}, T("ask-closed.discarded")
        elif request.held:
            note = T("ask-closed.held")
    if not request.awaited(ctx) and not request.held:
        ctx.remove(request)
    reply = request.show(ctx)
    reply.cards[0].lines.append(note)
    results = (join([bold(field.name), field.value], ": ") for field in reply.cards[0].fields)
    reply.mode, reply.record = Mode.REPLACE, Card(title, [request.title(), *results, note])
    return reply
