"""Autocomplete for `/table rules`."""

from collections.abc import Iterable

from bot.core.state import Context
from bot.core.ui import Filled, Suggestion, among, match
from bot.features.tables import table_rules


def names(ctx: Context, typed: str, _: Filled) -> Iterable[Suggestion]:
    return among(typed, (rule.label for rule in table_rules.rule_names(ctx)))


def values(ctx: Context, typed: str, filled: Filled) -> Iterable[Suggestion]:
    rule = match(filled.get("rule", ""), table_rules.rule_names(ctx), "table-rule-unknown")
    return among(typed, (value.label for value in table_rules.rule_values(ctx, rule)))
