"""The boxes of a printed Dungeon World sheet."""

from bot.core.state import Context
from bot.core.ui import Card, Field, Figure, Markup, Paper, T, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import STATS
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.views.cards import damage_roll
from bot.systems.dungeon_world.views.spells import entry_lines


def paper(ctx: Context, sheet: Character) -> Paper:
    stats = []
    for stat in STATS:
        tick = Markup("☒" if stat in sheet.debilities else "☐")
        title = join([labels.stat(stat), sheet.scores[stat]], " · ")
        stats.append(Figure(title, signed(sheet.modifier(stat)), spaced(tick, labels.debility(stat))))
    vitals = [
        Figure.pool(T("dw-hp"), sheet.hp, sheet.max_hp),
        Figure(T("dw-armor"), sheet.armor()),
        Figure(T("dw-damage"), damage_roll(sheet)),
        Figure(T("dw-xp"), join([sheet.xp, sheet.level_cost], " / "), squares=sheet.level_cost, used=sheet.xp),
    ]
    if sheet.luck:
        vitals.append(Figure(T("dw-luck"), signed(sheet.luck)))
    return Paper(
        [stats, vitals],
        instead_of=[T("dw-hp"), T("dw-xp"), T("dw-stats")],
        always=[T("dw-bonds"), T("dw-conditions")],
        appendix=[_unprepared(sheet)],
    )


def _unprepared(sheet: Character) -> Card:
    """In full, since the caster may prepare them before printing again."""
    entries = sorted((spell.entry for spell in sheet.listed_spells if not spell.prepared), key=lambda each: each.level)
    fields = [Field(spaced(Markup("☐"), entry.label), join(entry_lines(entry), "\n")) for entry in entries]
    return Card(join([T("dw-spells"), T("dw-spells.unprepared")], " · "), fields=fields)
