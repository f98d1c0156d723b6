"""`/table`: set-up, table rules, who we are waiting for, the party at a glance, and game time."""

from bot.core.play import clock
from bot.core.play.clicks import Who, handler, show
from bot.core.play.combat import Combat
from bot.core.play.decisions import Decision, pending
from bot.core.play.games import Span, game_of, table_game, table_rule
from bot.core.state.context import Context
from bot.core.state.documents import Document
from bot.core.state.sheets import Sheet
from bot.core.state.tables import Table, table_key
from bot.core.ui.forms import Answer
from bot.core.ui.names import Named, match
from bot.core.ui.refusal import refuse
from bot.core.ui.reply import Card, Control, Field, Mode, Reply, Style, notice
from bot.core.ui.text import Markup, T, Text, bold, change, join, mention, spaced
from bot.features.rolls.requests import Request
from bot.features.sheets.characters import cancel
from bot.i18n import Language

STATUS_BUTTONS = 20


def _settings(ctx: Context) -> list[Field]:
    table = ctx.table
    return [
        Field(T("table-game"), T(f"game-{table.system}") if table.system else ""),
        Field(T("table-gm"), mention(table.gm) if table.gm else T("table-no-gm")),
        Field(T("table-language"), T(f"language-{table.language}")),
    ]


def _split_off(ctx: Context) -> None:
    """The new table starts as its parent is, GM included, who can therefore undo this."""
    if ctx.first(Combat):  # the fight may be going on in this very thread
        ctx.require_set_up()
    ctx.table_id, ctx.table_open = ctx.caller.channel, True
    ctx.table = ctx.add(ctx.table.model_copy(update={"id": table_key(ctx.table_id), "opener": ctx.user}, deep=True))
    ctx.tell(T("table-thread-own"))


def setup(
    ctx: Context, gm: int | None, no_gm: bool, language: Language | None, system: str | None, *, gm_is_bot: bool
) -> Reply:
    if gm_is_bot:
        raise refuse("table-gm-bot")
    if gm and no_gm:
        raise refuse("table-gm-or-not")
    if ctx.table_id != ctx.caller.channel:  # a thread that has played at its parent's table until now
        _split_off(ctx)
    if gm or no_gm or language or system:
        ctx.require_set_up()
    if system and system != ctx.table.system and ctx.first(Combat):
        raise refuse("table-system-in-fight")
    ctx.open_table()
    before = _settings(ctx)
    ctx.table.gm = None if no_gm else gm or ctx.table.gm
    ctx.table.language = language or ctx.table.language
    ctx.table.system = system or ctx.table.system
    after = _settings(ctx)
    ctx.tell(
        *(
            change(new.name, old.value or Markup("—"), new.value)
            for old, new in zip(before, after, strict=True)
            if old != new
        )
    )
    card = ctx.told_card(T("table-title"))
    card.fields = after
    return Reply([card], notify=[gm] if gm else [])


def rule_names(ctx: Context) -> list[Named[str]]:
    return [Named(rule, T(f"table-rule-{rule}")) for rule in table_game(ctx).rules]


def rule_values(ctx: Context, rule: str) -> list[Named[str]]:
    return [Named(value, T(f"table-rule-{rule}-{value}")) for value in table_game(ctx).rules[rule]]


def rules(ctx: Context, rule: str | None, value: str | None) -> Reply:
    game = table_game(ctx)
    if not game.rules:
        return notice(T("table-rules-none", game=T(f"game-{game.id}")))
    if value and not rule:
        raise refuse("table-rule-which", options=join(each.label for each in rule_names(ctx)))
    if rule and value:
        chosen = match(rule, rule_names(ctx), "table-rule-unknown")
        return set_rule.run(
            ctx, ctx.table, Answer(f"{chosen}={match(value, rule_values(ctx, chosen), 'table-value-unknown')}")
        )
    return _rules_card(ctx)


def _rules_card(ctx: Context) -> Reply:
    game = table_game(ctx)
    card = ctx.told_card(T("table-rules"))
    controls: list[Control] = []
    for rule in rule_names(ctx):
        now = table_rule(ctx, game.id, rule.value)
        name = join([rule.label, T(f"table-rule-{rule.value}-{now}")], ": ")
        card.fields.append(Field(name, T(f"table-rule-{rule.value}.about"), inline=False))
        controls += [
            set_rule.button(spaced(rule.label, Markup("→"), other.label), argument=f"{rule.value}={other.value}")
            for other in rule_values(ctx, rule.value)
            if other.value != now
        ]
    return Reply([card], controls)


@handler("table.rule", Table, Who.ANYONE, lasting=True)
def set_rule(ctx: Context, table: Table, answer: Answer) -> Reply:
    if not ctx.may_set_up:
        ctx.require_narrator()
    game = table_game(ctx)
    rule, _, value = answer.key.partition("=")
    if value not in game.rules.get(rule, ()):
        raise refuse("click-gone")
    was = table_rule(ctx, game.id, rule)
    table.rules[f"{game.id}.{rule}"] = value
    ctx.tell(change(T(f"table-rule-{rule}"), T(f"table-rule-{rule}-{was}"), T(f"table-rule-{rule}-{value}")))
    reply = _rules_card(ctx)
    reply.mode = Mode.REPLACE
    return reply


def status(ctx: Context) -> Reply:
    if not ctx.table_open:
        return notice(T("table-unopened"))
    lines: list[Text] = []
    controls: list[Control] = []
    if fight := ctx.first(Combat):
        lines += [bold(T("status-fight")), *fight.waiting(ctx)]
        controls.append(show.button(T("status-fight"), fight))
    for decision in sorted(pending(ctx), key=lambda each: each.answerer(ctx) != ctx.user):
        sheet, user = ctx.find(Sheet, decision.sheet), decision.answerer(ctx)
        label = join([decision.prompt(ctx).title, sheet.name if sheet else ""], " · ")
        lines.append(T("status-decision", who=mention(user) if user else T("status-anyone"), what=label))
        controls.append(show.button(label, decision))
    for request in ctx.all(Request):
        awaited = request.awaited(ctx)
        who = join(mention(sheet.owner or 0) for sheet in awaited) if awaited else T("table-gm")
        lines.append(T("status-decision", who=who, what=request.title()))
        controls.append(show.button(request.title(), request))
    for other in ctx.all(Document):
        if not isinstance(other, Combat | Decision | Request) and (waiting := other.waiting(ctx)):
            lines += waiting
            controls.append(show.button(waiting[0], other))
    fields = _settings(ctx)
    if ctx.table.minutes:
        fields.append(Field(T("table-clock"), clock.duration(ctx.table.minutes)))
    return Reply([Card(T("table-title"), lines or [T("status-idle")], fields)], controls[:STATUS_BUTTONS])


def party(ctx: Context) -> Reply:
    sheets = ctx.all(Sheet)
    if not sheets:
        raise refuse("table-empty")
    fields = [Field(each.name, join([mention(each.owner or 0), *game_of(each).summary(each)], "\n")) for each in sheets]
    return Reply([Card(T("party-title"), fields=fields)])


def time(ctx: Context, typed: str, calm: bool) -> Reply:
    ctx.require_narrator()
    span = Span(clock.read_duration(typed), calm)
    if warnings := clock.warnings(ctx, span):
        go_on = pass_anyway.button(
            T("time-anyway"), argument=f"{span.minutes}:{calm:d}:{ctx.table.minutes}", style=Style.DANGER
        )
        return notice(
            T("time-ask", span=clock.duration(span.minutes)), *warnings, controls=[go_on, cancel.button(T("cancel"))]
        )
    return _pass(ctx, span)


def _pass(ctx: Context, span: Span) -> Reply:
    clock.pass_time(ctx, span)
    if not ctx.told and not ctx.asked:
        ctx.tell(T("time-nothing"))
    return Reply([ctx.told_card(T("time-passes", span=clock.duration(span.minutes)))], mode=Mode.SUPERSEDE)


@handler("table.time", Table, Who.NARRATOR, lasting=True)
def pass_anyway(ctx: Context, table: Table, answer: Answer) -> Reply:
    minutes, calm, asked_at = map(int, answer.key.split(":"))
    if asked_at != table.minutes:
        raise refuse("click-stale")
    return _pass(ctx, Span(minutes, bool(calm)))
