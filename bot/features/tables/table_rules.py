"""`/table rules`."""

from bot.core.play import Who, handler, table_game, table_rule
from bot.core.state import Context, Table
from bot.core.ui import (
    Answer,
    Control,
    Field,
    Markup,
    Mode,
    Named,
    Reply,
    T,
    change,
    join,
    match,
    notice,
    refuse,
    spaced,
)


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
