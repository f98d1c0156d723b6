"""`/table ask secret`: the GM rolls for the characters, and the table learns nothing until it is revealed."""

from bot.core import limits
from bot.core.play import Check, CheckRequest, Who, game_of, handler
from bot.core.rolls import PendingRoll, prepare, require_audience, tidy
from bot.core.state import Context, Document, Policy, Sheet
from bot.core.ui import Answer, Card, MenuItem, Mode, Reply, Style, T, Text, Tone, bold, italic, join, notice, refuse
from bot.features.rolls import macros
from bot.features.rolls.free_rolls import free_roll
from bot.features.rolls.requests import for_each_able, settled
from bot.features.rolls.understanding import understand


class UnknownRolls(Document):
    """The GM's hidden rolls for characters. Nothing is paid or settled yet, or the sheets would give them away."""

    KIND = "roll.unknown"
    LOAD_ON_CLICK = True
    POLICY = Policy.SECRET_STAYS

    held: dict[str, PendingRoll]  # by sheet

    def seated(self, ctx: Context) -> list[tuple[Sheet, PendingRoll]]:
        return [(sheet, held) for key, held in self.held.items() if (sheet := ctx.find(Sheet, key))]

    def panel(self, ctx: Context) -> Reply:
        rolls = self.seated(ctx)
        card = Card(T("unknown-rolls"), [_result(sheet, held) for sheet, held in rolls])
        card.footer = T("unknown-rolls.footer")
        reply = Reply([card], [reveal.button(T("secret-reveal"), self, style=Style.MAIN)], private=True)
        reply.controls.append(discard.button(T("secret-discard"), self))
        if len(rolls) > 1:
            items = [MenuItem(sheet.id, sheet.name) for sheet, _ in rolls]
            reply.controls.append(reveal.menu(T("unknown-rolls.one"), self, items[: limits.MENU], "one"))
        return reply


def _result(sheet: Sheet, held: PendingRoll) -> Text:
    return join([join([bold(sheet.name), bold(held.title)], " · "), held.text], "\n")


def roll(ctx: Context, what: str, characters: str | None) -> Reply:
    ctx.require_narrator()
    require_audience(ctx, "blind")
    what = macros.expand(ctx, None, tidy(what))
    held, refusals = for_each_able(ctx, characters, lambda sheet: _roll_for(ctx, sheet, what))
    reply = ctx.add(UnknownRolls(owner=ctx.user, held=held)).panel(ctx)
    reply.cards[0].lines += refusals
    return reply


def _roll_for(ctx: Context, sheet: Sheet, what: str) -> PendingRoll:
    call = understand(ctx, sheet, what)
    if isinstance(call, str):
        card, dice = free_roll(ctx, sheet, call)
        return PendingRoll.of(card, sheet, dice)
    check = _unasked_check(ctx, sheet, call)
    faces = tuple(ctx.roll(sides) for sides in check.sides())
    outcome = check.outcome(faces)
    card = sheet.card(outcome.title, italic(call.comment), *check.lines(faces), tone=outcome.tone)
    return PendingRoll.of(card, sheet, list(zip(check.sides(), faces, strict=True)), check)


def _unasked_check(ctx: Context, sheet: Sheet, call: CheckRequest) -> Check:
    """Prepare a check without asking its player anything, so that nothing optional is used."""
    if game_of(sheet).spends_in(call):
        raise refuse("unknown-rolls.no-spending")
    call.visibility, call.roller = "blind", ctx.user
    while True:
        check = prepare(ctx, sheet, call)
        check.require_dice()
        question = check.question(ctx, call)
        if question is None:
            return check
        if question.key in call.answers or not question.many:
            options = join(item.label for item in question.items)
            raise refuse("unknown-rolls.question", question=question.text, options=options)
        call.answers[question.key] = ""


def _require_gm(ctx: Context) -> None:
    if not ctx.is_gm:
        raise refuse("secret-gm-reveals")


@handler("unknown.reveal", UnknownRolls, Who.NARRATOR, lasting=True)
def reveal(ctx: Context, rolls: UnknownRolls, answer: Answer) -> Reply:
    chosen = [(sheet, held) for sheet, held in rolls.seated(ctx) if not answer.values or sheet.id == answer.value]
    _require_gm(ctx)
    if not chosen:
        raise refuse("sheet-gone")
    lines = []
    for sheet, held in chosen:
        del rolls.held[sheet.id]
        check = held.check.unpack() if held.check else None
        if isinstance(check, Check):
            check.pay(ctx)
        lines += [_result(sheet, held), *settled(ctx, sheet, held)]
    if rolls.seated(ctx):
        ctx.post(rolls.panel(ctx))
    else:
        ctx.remove(rolls)
    tone = chosen[0][1].tone if len(chosen) == 1 else Tone.PLAIN
    return Reply([Card(T("secret-revealed"), lines, tone=tone)], mode=Mode.SUPERSEDE)


@handler("unknown.discard", UnknownRolls, Who.NARRATOR, lasting=True)
def discard(ctx: Context, rolls: UnknownRolls, _: Answer) -> Reply:
    _require_gm(ctx)
    ctx.remove(rolls)
    return notice(T("unknown-rolls.discarded"), mode=Mode.REPLACE)
