"""How a sheet and its parts look, in Discord and on paper."""

from bot.core.play import HOUR, duration
from bot.core.state import Context
from bot.core.ui import Card, Field, Markup, Paper, PaperBox, T, Text, bar, bold, italic, join, signed, spaced, struck
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.classes import ClassEntry, ClassOption
from bot.systems.dungeon_world.content.terms import STATS, FollowerClass
from bot.systems.dungeon_world.model.body import MemberBody, Mending, Poisonable
from bot.systems.dungeon_world.model.fight import Foe
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import traits
from bot.systems.dungeon_world.views import spells
from bot.systems.dungeon_world.views.moves import move_heading


def vitals(body: MemberBody) -> Text:
    return spaced(bar(body.hp, body.max_hp), Markup(f"🛡️{body.armor()}") if body.armor() else "")


def state(body: MemberBody) -> Text:
    if body.state != "up":
        return T(f"dw-state.{body.state}")
    if body.faint_minutes:
        return T("dw-state.faint", span=duration(body.faint_minutes))
    if body.knocked_out:
        return T("dw-unconscious")
    return ""


def pools(sheet: Character) -> list[Text]:
    cover = [spaced(T("dw-cover"), bold(sheet.cover))] if sheet.cover else []
    return [*cover, *(spaced(sheet.repertoire.label(pool), bold(points)) for pool, points in sheet.hold.items())]


def poisons(victim: Poisonable) -> Text:
    return join(spaced(Markup("☠️"), each.name) for each in victim.poisons)


def shape(sheet: Character) -> Text:
    current = sheet.current_shape
    if current is None:
        return ""
    return join([T("dw-shape.now", name=current.name), *current.moves], " · ")


def ailments(body: MemberBody) -> list[Text]:
    """Returns the lines for a body's state, tags, poisons, treatments, Heridas and scars."""

    def penalty(stat: str | None) -> Text:
        return spaced(signed(-1), labels.stat(stat)) if stat else ""

    lines = [state(body), join(body.tags), poisons(body)]
    lines += [spaced(Markup("🩹"), join([schedule(each), penalty(each.penalty)], " · ")) for each in body.mending]
    lines += [join([T("dw-wound"), penalty(each.penalty)], " · ") for each in body.wounds]
    scars = {"visible": body.visible_scars, "hidden": body.hidden_scars}
    return lines + [T(f"dw-scars.{kind}", n=n) for kind, n in scars.items() if n]


def conditions(sheet: Character) -> list[Text]:
    """Returns the lines for everything temporary on a sheet: ailments, debilities, hold, modifiers and spells."""
    debilities = join(spaced(labels.debility(stat), signed(-1), labels.stat(stat)) for stat in sheet.debilities)
    modifiers = (spaced(Markup("📌"), each.described()) for each in sheet.modifiers)
    lines = [*ailments(sheet), debilities, join(pools(sheet), " · "), shape(sheet), *modifiers]
    lines += map(spells.kept_line, sheet.magic.kept)
    return [line for line in lines if line not in ("", join([]), join([], " · "))]


def load(sheet: Character) -> Text:
    over = T("dw-load.over") if sheet.weight > sheet.load else ""
    return join([spaced(T("dw-load"), Markup(f"{sheet.weight}/{sheet.load}")), over], " · ")


def _experience(sheet: Character) -> Text:
    ready = T("dw-can-level") if sheet.xp >= sheet.level_cost else ""
    return join([Markup(f"{sheet.xp}/{sheet.level_cost}"), ready], " · ")


def experience(sheet: Character) -> Text:
    return spaced(T("dw-xp"), _experience(sheet))


def alignment(sheet: Character) -> Text:
    goal = next((each for each in sheet.rule.goals if each.id == sheet.alignment), None)
    if goal is None:
        return labels.alignment(sheet.alignment)
    return join([goal.label(sheet.catalogue, "alignment"), goal.text or ""], ": ")


def _origin(sheet: Character) -> ClassOption | None:
    return next((each for each in sheet.rule.origins if each.id == sheet.race), None)


def _what(sheet: Character) -> Text:
    origin = _origin(sheet)
    race = origin.label(sheet.with_copies, "race") if origin else labels.race(sheet.race)
    return join([sheet.class_name, race, spaced(T("dw-level"), sheet.level)], " · ")


def summary(sheet: Character) -> list[Text]:
    followers = (join([each.name, Markup(f"{each.hp}/{each.max_hp}"), state(each)], " ") for each in sheet.followers)
    return [_what(sheet), vitals(sheet), experience(sheet), *conditions(sheet), join(followers)]


def custom_lines(move: CustomMove) -> list[Text]:
    """Returns the lines that show a move or a spell written by hand."""
    head: list[Text] = []
    if move.spell_level is not None:
        head.append(T("dw-spell-level", n=move.spell_level))
        if not move.prepared:
            head.append(T("dw-unprepared"))
    if move.stat == "nothing":
        head.append(Markup("2d6"))
    elif move.stat:
        head.append(join([Markup("+"), labels.stat(move.stat)], ""))
    return [italic(join(head, " · ")), move.text, *move.entry.workings()]


def _written(moves: list[CustomMove]) -> list[Field]:
    return [
        Field(move.name if move.prepared else struck(move.name), join(custom_lines(move), "\n"), inline=False)
        for move in moves
    ]


def _belongings(body: MemberBody) -> Text:
    """Lists what a body carries. Items with uses are stored apart, but are shown together while they are alike."""
    alike: dict[Text, Item] = {}
    for item in body.items:
        none = item.model_copy(update={"quantity": 0})
        alike.setdefault(none.described(), none).quantity += item.quantity
    return join([*(item.described() for item in alike.values()), T("dw-coins-count", n=body.coins)], "\n")


def _loyalty(follower: Follower) -> Text:
    lines: list[Text] = [signed(follower.loyalty)]
    if follower.cost:
        lines.append(join([T("dw-hire.cost"), labels.hireling_cost(follower.cost)], ": "))
    if follower.unpaid:
        lines.append(spaced(signed(-1), T("dw-hire.unpaid")))
    if follower.mood:
        lines.append(spaced(signed(follower.mood), T("dw-forward")))
    return join(lines, "\n")


def _skill(follower: Follower, skill: FollowerClass) -> Field:
    title = spaced(T(f"dw-hireling-{skill}"), follower.rank_in(skill))
    return Field(title, T(f"dw-hireling-{skill}.about"), inline=False)


def follower_card(sheet: Character, follower: Follower) -> Card:
    kind = follower.follower_class
    what: list[Text] = [
        T(f"dw-hireling-{kind}"),
        sheet.class_name if follower.subclass == sheet.character_class else labels.subclass(follower.subclass or ""),
        spaced(T("dw-level"), follower.level),
    ]
    mentor = T("dw-mentor.is" if follower.mentored else "dw-mentor.none", name=sheet.name)
    if follower.cost and not follower.mentored:
        mentor = T("dw-hire.serves", name=sheet.name)
    lines: list[Text] = [
        join(what, " · "),
        mentor,
        join(map(labels.alignment, follower.alignments)),
        italic(follower.personality),
    ]
    card = Card(follower.name, [*lines, *ailments(follower)], author=T("dw-hire" if follower.cost else "dw-follower"))
    group: Text = T("dw-follower.no-group-move")
    for move in follower.group_move:
        group = join([bold(move.name), *custom_lines(move)], "\n")
    card.fields = [
        Field(T("dw-hp"), vitals(follower)),
        Field(T("dw-loyalty"), _loyalty(follower)),
        Field(spaced(T("dw-follower.rank"), follower.rank), T(f"dw-hireling-{kind}.about"), inline=False),
        *(_skill(follower, skill) for skill in follower.skills),
        Field(T("dw-gear"), _belongings(follower), inline=False),
        Field(T("dw-follower.group-move"), group, inline=False),
        *(Field(move.label, move.text, inline=False) for move in follower.listed_moves),
        *_written(follower.moves),
    ]
    return card


def damage_roll(sheet: Character) -> Text:
    bonus = signed(sheet.damage_bonus) if sheet.damage_bonus else ""
    return spaced(Markup(f"d{sheet.damage_die}"), sheet.damage_dice, bonus)


def _front(sheet: Character) -> Card:
    card = sheet.card(T("game-dungeon_world"), _what(sheet), alignment(sheet))
    scores = [spaced(labels.stat(s), bold(signed(sheet.modifier(s))), f"({sheet.scores[s]})") for s in STATS]
    damage = spaced(T("dw-damage"), damage_roll(sheet))
    luck = spaced(T("dw-luck"), signed(sheet.luck)) if sheet.luck else ""
    card.fields = [
        Field(T("dw-hp"), join([bar(sheet.hp, sheet.max_hp), spaced(T("dw-armor"), sheet.armor()), damage], "\n")),
        Field(T("dw-xp"), join([_experience(sheet), luck], "\n")),
        Field(T("dw-stats"), join([join(scores[:3], " · "), join(scores[3:], " · ")], "\n"), inline=False),
    ]
    if now := conditions(sheet):
        card.fields.append(Field(T("dw-conditions"), join(now, "\n"), inline=False))
    card.fields.append(Field(join([T("dw-gear"), load(sheet)], " · "), _belongings(sheet), inline=False))
    if sheet.quest:
        card.fields.append(Field(T("dw-quest"), join(sheet.quest.described(), "\n"), inline=False))
    if sheet.bonds:
        card.fields.append(Field(T("dw-bonds"), join((bond.described() for bond in sheet.bonds), "\n"), inline=False))
    return card


def detail_lines(sheet: Character) -> list[Text]:
    looks: list[Text] = []
    lines: list[Text] = []
    for key, value in sorted(sheet.details.items()):
        if key in traits.looks_of(sheet):
            looks.append(traits.detail_text(sheet, key, value))
        else:
            lines.append(join([bold(traits.detail_label(sheet, key)), traits.detail_text(sheet, key, value)], ": "))
    if looks:
        lines.insert(0, join([bold(T("dw-new.look")), join(looks)], ": "))
    return lines


def _trait(sheet: Character, group: str, key: str) -> Text:
    """Names a trait, with its text. One that is only a move is left out, since the moves are listed anyway."""
    option = traits.option_of(sheet, group, key)
    if option and option.move and not option.name:
        return ""
    return join([traits.label(sheet, group, key), option.text if option else ""], " — ")


def _moves(sheet: Character) -> Card:
    card = sheet.card(T("dw-moves"), *detail_lines(sheet))
    if (origin := _origin(sheet)) and origin.text:
        card.lines.append(join([bold(origin.label(sheet.with_copies, "race")), origin.text], ": "))
    for group in dict.fromkeys(trait.partition("-")[0] for trait in sheet.traits):
        if chosen := [line for key in traits.chosen(sheet, group) if (line := _trait(sheet, group, key))]:
            card.lines.append(join([bold(traits.title(sheet, group)), join(chosen)], ": "))
    if sheet.compendia:
        opened = map(sheet.catalogue(ClassEntry).label, sheet.compendia)
        card.lines.append(join([bold(T("dw-class.compendium")), join(opened)], ": "))
    if sheet.companion:
        figures = (spaced(T(f"dw-companion-{key}"), signed(n)) for key, n in sheet.companion.model_dump().items())
        card.lines.append(join([*figures, T("dw-negate.animal-hurt") if sheet.companion_hurt else ""], " · "))
    for move in sheet.repertoire.own:
        card.fields.append(Field(move_heading(move), move.text, inline=False))
    card.fields += _written(sheet.moves)
    return card


def pages(ctx: Context, sheet: Character) -> list[Card]:
    magic = [spells.page(sheet)] if sheet.listed_spells else []
    return [_front(sheet), _moves(sheet), *magic, *(follower_card(sheet, follower) for follower in sheet.followers)]


def schedule(mending: Mending) -> Text:
    if mending.every == HOUR:
        return T("dw-schedule.hourly", n=mending.left, points=mending.points)
    return T("dw-schedule", n=mending.left, points=mending.points, every=duration(mending.every))


def foe_figures(foe: Foe) -> Text:
    armor = spaced(T("dw-armor"), foe.armor) if foe.armor else ""
    vitality = T("dw-foe-no-figures") if foe.unrated and foe.hp else bar(foe.hp, foe.max_hp)
    return join(
        [vitality, join([armor, foe.blow.described() if foe.blow else ""], " · "), poisons(foe), join(foe.tags)], "\n"
    )


def paper(ctx: Context, sheet: Character) -> Paper:
    """Lays out the boxes of the printed sheet."""
    stats = []
    for stat in STATS:
        tick = Markup("☒" if stat in sheet.debilities else "☐")
        title = join([labels.stat(stat), sheet.scores[stat]], " · ")
        stats.append(PaperBox(title, signed(sheet.modifier(stat)), spaced(tick, labels.debility(stat))))
    vitals = [
        PaperBox.pool(T("dw-hp"), sheet.hp, sheet.max_hp),
        PaperBox(T("dw-armor"), sheet.armor()),
        PaperBox(T("dw-damage"), damage_roll(sheet)),
        PaperBox(T("dw-xp"), join([sheet.xp, sheet.level_cost], " / "), squares=sheet.level_cost, used=sheet.xp),
    ]
    if sheet.luck:
        vitals.append(PaperBox(T("dw-luck"), signed(sheet.luck)))
    return Paper(
        [stats, vitals],
        instead_of=[T("dw-hp"), T("dw-xp"), T("dw-stats")],
        always=[T("dw-bonds"), T("dw-conditions")],
        appendix=[_unprepared(sheet)],
    )


def _unprepared(sheet: Character) -> Card:
    """Prints the unprepared spells in full, since the caster may prepare them before printing again."""
    entries = sorted((spell.entry for spell in sheet.listed_spells if not spell.prepared), key=lambda each: each.level)
    fields = [Field(spaced(Markup("☐"), entry.label), join(spells.entry_lines(entry), "\n")) for entry in entries]
    return Card(join([T("dw-spells"), T("dw-spells.unprepared")], " · "), fields=fields)
