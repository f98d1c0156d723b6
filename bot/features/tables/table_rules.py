"""`/table rules`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.core.play import GAMES, Who, handler
from bot.core.state import SEATS_RULE, SEATS_VALUES, Context, Table
from bot.core.ui import (
    Answer,
    Codec,
    Control,
    Field,
    Filled,
    Markup,
    Mode,
    Named,
    Reply,
    Suggestion,
    T,
    among,
    change,
    join,
    match,
    refuse,
    spaced,
)


class Setting(NamedTuple):
    """A table rule and one of its values."""

    rule: str
    value: str


SETTING = Codec(Setting, "=")


def _rules(ctx: Context) -> dict[str, Sequence[str]]:
    """Return the game's rules and the one that every table has, each with its values, the default first."""
    game = GAMES.get(ctx.table.system or "")
    return {**(game.rules if game else {}), SEATS_RULE: SEATS_VALUES}


def _stored_as(ctx: Context, rule: str) -> str:
    return rule if rule == SEATS_RULE else f"{ctx.table.system}.{rule}"


def _value(ctx: Context, rule: str) -> str:
    return ctx.table.rules.get(_stored_as(ctx, rule), _rules(ctx)[rule][0])


def _rule_names(ctx: Context) -> list[Named[str]]:
    return [Named(rule, T(f"table-rule-{rule}")) for rule in _rules(ctx)]


def _rule_values(ctx: Context, rule: str) -> list[Named[str]]:
    return [Named(value, T(f"table-rule-{rule}-{value}")) for value in _rules(ctx)[rule]]


def rules(ctx: Context, rule: str | None, value: str | None) -> Reply:
    """Show the table's rules, after changing one if a value is given."""
    if not ctx.table_open:
        raise refuse("table-no-game")
    if value and not rule:
        raise refuse("table-rule-which", options=join(each.label for each in _rule_names(ctx)))
    if rule and value:
        chosen = match(rule, _rule_names(ctx), "table-rule-unknown")
        _set(ctx, Setting(chosen, match(value, _rule_values(ctx, chosen), "table-value-unknown")))
    return _rules_card(ctx)


def _rules_card(ctx: Context) -> Reply:
    card = ctx.told_card(T("table-rules"))
    controls: list[Control] = []
    for rule in _rule_names(ctx):
        now = _value(ctx, rule.value)
        name = join([rule.label, T(f"table-rule-{rule.value}-{now}")], ": ")
        card.fields.append(Field(name, T(f"table-rule-{rule.value}.about"), inline=False))
        for other in _rule_values(ctx, rule.value):
            if other.value != now and _may_set(ctx, rule.value):
                label = spaced(rule.label, Markup("→"), other.label)
                controls.append(set_rule.button(label, argument=SETTING.write(Setting(rule.value, other.value))))
    return Reply([card], controls)


def _may_set(ctx: Context, rule: str) -> bool:
    if rule != SEATS_RULE:
        return ctx.may_set_up
    return ctx.narrates if ctx.table.gm else ctx.may_name_gm


def _set(ctx: Context, setting: Setting) -> None:
    rule, value = setting
    if rule == SEATS_RULE and ctx.table.gm is None:
        ctx.require_may_name_gm()  # it would outlast the naming of a GM
    elif not _may_set(ctx, rule):
        ctx.require_narrator()
    if not ctx.table_open or value not in _rules(ctx).get(rule, ()):
        raise refuse("click-gone")
    was = _value(ctx, rule)
    ctx.table.rules[_stored_as(ctx, rule)] = value
    ctx.tell(change(T(f"table-rule-{rule}"), T(f"table-rule-{rule}-{was}"), T(f"table-rule-{rule}-{value}")))


@handler("table.rule", Table, Who.ANYONE, lasting=True)
def set_rule(ctx: Context, _: Table, answer: Answer) -> Reply:
    _set(ctx, SETTING.read(answer.key))
    return _rules_card(ctx).in_mode(Mode.REPLACE)


def suggest_rules(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return among(typed, (rule.label for rule in _rule_names(ctx)))


def suggest_values(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    rule = match(filled.get("rule", ""), _rule_names(ctx), "table-rule-unknown")
    return among(typed, (value.label for value in _rule_values(ctx, rule)))
