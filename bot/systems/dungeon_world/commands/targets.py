"""The commands that land on characters, followers and monsters: damage, healing, falls, conditions and modifiers."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from bot.core import limits
from bot.core.play import (
    CheckRequest,
    Target,
    eligible,
    lone_sheet,
    read_targets,
    require_reach,
    sheet_targets,
    suggest_targets,
    take_aim,
    within_reach,
)
from bot.core.rolls import perform, read_amount, roll_amount
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import (
    Filled,
    Markup,
    Named,
    Reply,
    Suggestion,
    T,
    Text,
    among,
    bold,
    change,
    is_called,
    join,
    match,
    meant,
    refuse,
    signed,
    spaced,
    spellings,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.formulas import MOST_DAMAGE
from bot.systems.dungeon_world.content.terms import MOST_TAGS, STATS, Height, Stat
from bot.systems.dungeon_world.model.body import MemberBody
from bot.systems.dungeon_world.model.fight import Fight, Foe
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import DICE, Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.custom_moves import written_in_reach
from bot.systems.dungeon_world.play.effects.changes import Granting, debilitate
from bot.systems.dungeon_world.play.effects.strikes import deal, end_grudges, wound_foe
from bot.systems.dungeon_world.play.fight.hits import Hit
from bot.systems.dungeon_world.play.moves import checks
from bot.systems.dungeon_world.play.moves.falls import Surface
from bot.systems.dungeon_world.rules import advances, tags
from bot.systems.dungeon_world.rules.healing import require_healable

LARGEST_MODIFIER = 9
Someone: TypeAlias = Member | Foe
Remover: TypeAlias = Named[Callable[[], object]]  # the name of something on a sheet, and how to take it off


# Targets


def _everyone(ctx: Context) -> list[Target[Someone]]:
    """Lists every possible target: the characters, then their followers, and then the monsters."""
    fight = ctx.first(Fight)
    sheets = sheet_targets(ctx, Character, [sheet.id for sheet in fight.party(ctx)] if fight else None)
    found: list[Target[Someone]] = [Target(Member(each.value), each.name, each.side, each.value) for each in sheets]
    for each in sheets:
        for follower in each.value.followers:
            side = None if follower.state == "dead" else each.side
            found.append(Target(Member(each.value, follower), follower.name, side, each.value))
    return found + [Target(foe, foe.name, "foes") for foe in party.standing_foes(ctx)]


def _named(ctx: Context, who: str | None, *, helpful: bool = False) -> list[Target[Someone]]:
    """Reads the targets that were typed, without checking that the caller may act on them."""
    return read_targets(ctx, Character, who, _everyone(ctx), helpful=helpful)


def _reached(ctx: Context, who: str | None, *, helpful: bool = False) -> list[Target[Someone]]:
    """Reads the targets that were typed. A player may name only their own, and the narrator anyone."""
    targets = _named(ctx, who, helpful=helpful)
    require_reach(ctx, targets)
    return targets


def _require_alive(someone: Someone) -> None:
    if isinstance(someone, Member) and someone.body.state == "dead":
        raise refuse("dw-is-dead", name=someone.name)


def _tell_of(ctx: Context, someone: Someone, mark: str, line: Text) -> None:
    ctx.tell(spaced(Markup(mark), join([bold(someone.name), line], " · ")))


def anyone(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, _everyone(ctx)))


def patients(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, [each for each in _everyone(ctx) if each.sheet or ctx.narrates], helpful=True)


def members(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, [each for each in _everyone(ctx) if each.sheet]))


def characters(ctx: Context, typed: str, _: Filled) -> list[Suggestion]:
    return suggest_targets(typed, within_reach(ctx, [each for each in _everyone(ctx) if each.is_character]))


# Damage and healing


def damage(ctx: Context, amount: str, who: str | None, tag: str | None) -> Reply:
    amount, who = take_aim(amount, who, _everyone(ctx))
    targets = _reached(ctx, who)
    victims = eligible(ctx, targets, _require_alive)
    hit = Hit(damage=tags.read_damage(amount, lone_sheet(targets)), tag=labels.read_name(tag) if tag else "")
    if len(victims) == 1 and isinstance(victims[0], Member):
        return hit.aim(ctx, victims[0]) or Reply()
    return _damage_all(ctx, hit, victims)


def _damage_all(ctx: Context, hit: Hit, victims: list[Someone]) -> Reply:
    """Rolls the damage once for all the victims, and each takes off their own armour."""
    result, shown = party.roll_formula(ctx, hit.damage.formula)
    total = hit.total = max(0, result.total)
    ctx.tell(join([shown if result.dice else "", hit.damage.notes()], " · "))
    lines = []
    for victim in victims:
        if isinstance(victim, Foe):
            _damage_foe(ctx, hit, victim, total)
        elif landed := hit.model_copy(deep=True).aim(ctx, victim):
            lines += landed.cards[0].lines  # its card has taken the lines that were told so far
    ctx.tell(*lines, *ctx.take_told())
    end_grudges(ctx)
    return party.report(ctx, T("dw-damage-title", n=total))


def _damage_foe(ctx: Context, hit: Hit, foe: Foe, total: int) -> None:
    if foe.exposed:
        total = party.better_of_two(ctx, hit.damage.formula, total)
    wound_foe(ctx, foe, hit.damage, total)
    ctx.all(Fight)[0].last_blow = None  # a reroll of the last blow would undo this damage too
    if hit.tag and foe.hp:  # even if armour stopped it, which is the GM's secret
        _tag(ctx, foe, hit.tag)


def _require_healable(someone: Someone) -> None:
    if isinstance(someone, Member):
        require_healable(someone)


def heal(ctx: Context, amount: str, who: str | None) -> Reply:
    """Rolls the healing once and gives it to each target. Only the narrator may heal a monster."""
    amount, who = take_aim(amount, who, _everyone(ctx))
    targets = _named(ctx, who, helpful=True)
    require_reach(ctx, [each for each in targets if each.sheet is None])
    if not ctx.narrates:
        sheet_lookup.look_up(ctx, Character, None)  # a spell heals others, so any player may
    healable = eligible(ctx, targets, _require_healable)
    points = roll_amount(ctx, amount, T("dw-healing.title"), 0, MOST_DAMAGE, sheet_lookup.active(ctx, Character))
    for patient in healable:
        if isinstance(patient, Foe):
            _heal_foe(ctx, patient, points)
        else:
            health.Healing(amount=points).put(ctx, patient)
    return party.report(ctx, T("dw-healing.title"))


def _heal_foe(ctx: Context, foe: Foe, points: int) -> None:
    before, foe.hp = foe.hp, min(foe.max_hp, foe.hp + points)
    ctx.all(Fight)[0].last_blow = None
    figures = signed(points) if party.figures_hidden(ctx) else change(T("dw-hp"), before, foe.hp)
    _tell_of(ctx, foe, "💚", figures)


def strike(ctx: Context, ranged: bool, extra: str | None, character: str | None) -> Reply:
    sheet = sheet_lookup.acting(ctx, Character, character)
    return deal(ctx, sheet, ranged=ranged, extra=tags.read_extra_dice(extra or "", sheet))


def deal_with_dice(ctx: Context, sheet: Character, extra: str) -> Reply:
    return deal(ctx, sheet, extra=tags.read_extra_dice(extra, sheet))


def fall(ctx: Context, height: Height, surface: Surface, who: str | None) -> Reply:
    """Makes each target fall, with their own dice. `todos` means the party."""
    targets = _reached(ctx, who, helpful=True)
    for target in targets:
        if target.sheet is None:
            raise refuse("dw-fall-other.foe", name=target.name)
    reply = Reply()
    for member in eligible(ctx, targets, _require_alive):
        assert isinstance(member, Member)
        move = member.sheet.repertoire.key_of("falling")
        fallen = perform(ctx, member.sheet, CheckRequest(check=move, qualifiers=[height, surface, member.ref]))
        reply.cards += fallen.cards
        reply.controls += fallen.controls
    return reply


# Conditions and modifiers


def _conditions() -> list[Named[str]]:
    return [*labels.named(STATS, labels.debility), Named("unconscious", T("dw-unconscious"))]


class Marking(party.MemberEffect):
    """Gives a member a debility or a tag or, with neither, knocks them out."""

    KIND = "dungeon_world.marking"

    debility: Stat | None = None
    tag: str = ""

    def _label(self) -> Text:
        return labels.debility(self.debility) if self.debility else self.tag or T("dw-unconscious")

    def describe(self, ctx: Context) -> Text:
        return join([party.get(ctx, self.target).name, self._label()], ": ")

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        if self.debility:
            debilitate(ctx, member.sheet, self.debility)
        elif self.tag:
            _tag(ctx, member, self.tag)
        else:
            member.body.knocked_out = True
            _tell_of(ctx, member, "⚠️", self._label())


def _require_character(someone: Someone) -> None:
    if isinstance(someone, Foe):
        raise refuse("dw-foe-takes-tags")
    if someone.follower:
        raise refuse("dw-follower.no-stats")


def _tag(ctx: Context, someone: Someone, tag: str) -> None:
    """Gives someone a tag, unless they have it already."""
    had = someone.tags if isinstance(someone, Foe) else someone.body.tags
    if not is_called(tag, *had):
        if len(had) >= MOST_TAGS:
            raise refuse("dw-too-many-tags", most=MOST_TAGS, length=limits.NAME)
        had.append(tag)
    _tell_of(ctx, someone, "⚠️", tag)


def condition(ctx: Context, name: str, who: str | None) -> Reply:
    """Gives each target a debility or a tag, or knocks them out. On a monster, any condition is just a tag."""
    targets, found = _reached(ctx, who), meant(name, _conditions())
    debility = next((stat for stat in STATS if found and stat == found.value), None)

    def require_stats(someone: Someone) -> None:
        if debility and isinstance(someone, Member):
            _require_character(someone)

    for someone in eligible(ctx, targets, require_stats):
        if isinstance(someone, Foe):
            _tag(ctx, someone, labels.read_name(name))
        else:
            Marking(debility=debility, tag="" if found else labels.read_name(name)).put(ctx, someone)
    return ctx.told_reply(T("dw-conditions"))


def _tags_and_poisons(body: MemberBody | Foe) -> list[Remover]:
    found: list[Remover] = [Named(partial(body.tags.remove, tag), tag) for tag in body.tags]
    return found + [Named(partial(body.poisons.remove, each), each.name) for each in body.poisons]


def _removable(member: Someone) -> list[Remover]:
    """Lists what `/dw clear` can take off, each with the function that does it."""
    if isinstance(member, Foe):
        return _tags_and_poisons(member)
    body, sheet = member.body, member.sheet

    def wake() -> None:
        body.knocked_out, body.faint_minutes = False, 0

    def revive() -> None:
        body.state = "stable"

    def end_quest() -> None:
        sheet.quest = None

    found = _tags_and_poisons(body)
    if body.knocked_out or body.faint_minutes:
        found.append(Named(wake, T("dw-unconscious")))
    if body.wounds:
        found.append(Named(body.wounds.pop, T("dw-wound")))
    if not body.healable:
        found.append(Named(revive, T(f"dw-state.{body.state}")))
    if member.follower:
        return found
    found += [Named(partial(sheet.debilities.remove, each), labels.debility(each)) for each in sheet.debilities]
    found += [Named(partial(sheet.modifiers.remove, each), each.name or each.label) for each in sheet.modifiers]
    if sheet.quest:
        found.append(Named(end_quest, T("dw-quest")))
    found += [Named(partial(sheet.lose_hold, each), sheet.repertoire.label(each)) for each in sheet.hold]
    found += [Named(partial(advances.give_back, sheet, each), sheet.repertoire.label(each)) for each in sheet.learned]
    return found


def clear(ctx: Context, name: str, who: str | None) -> Reply:
    """Takes one thing off each target that has it. The name is matched once, so it means the same for all."""
    targets = _named(ctx, who)
    for target in targets:
        if target.sheet:
            ctx.act_as(target.sheet)
    require_reach(ctx, targets)
    held = dict.fromkeys(each.label for target in targets for each in _removable(target.value))
    label = match(name, [Named(each, each) for each in held], "dw-nothing-to-clear")
    for target in targets:
        alike = [each for each in _removable(target.value) if set(spellings(each.label)) & set(spellings(label))]
        if alike:
            alike[0].value()
            _tell_of(ctx, target.value, "✨", T("dw-cleared", what=alike[0].label))
    party.sweep(ctx)
    return ctx.told_reply(T("dw-conditions"))


def _scopes(ctx: Context, sheet: Character) -> list[Named[str]]:
    """Lists what a modifier on that character may apply to."""
    found = labels.named(["damage", *STATS], labels.scope)
    for check in checks.names(ctx, sheet):
        move = sheet.repertoire.get(check.value)
        if move and move.rolls:
            found.append(Named("casting" if move.casts else move.key, move.label))
    return found + [Named(each.move.name, each.move.name) for each in written_in_reach(ctx, sheet)]


def _read_modifier(ctx: Context, sheet: Sheet | None, typed: str) -> tuple[int, int]:
    """Reads a modifier as its value and its die, one of which is 0. A die is rolled each time that it counts."""
    amount = read_amount(typed, sheet).amount
    if not amount.dice_count:
        return roll_amount(ctx, typed, T("modifier"), -LARGEST_MODIFIER, LARGEST_MODIFIER, sheet), 0
    for sides in DICE:
        if amount.text == f"1d{sides}":
            return 0, sides
    raise refuse("dw-modifier-one-die")


def modifier(
    ctx: Context, typed: str, name: str | None, ongoing: bool, applies: str | None, conditional: bool, who: str | None
) -> Reply:
    """Gives each target a modifier of the table's own, for `/dw modifier`."""
    targets = _reached(ctx, who, helpful=True)
    receivers = [each for each in eligible(ctx, targets, _require_character) if isinstance(each, Member)]
    value, die = _read_modifier(ctx, lone_sheet(targets), typed)
    if not value and not die:
        raise refuse("dw-zero-modifier")
    scopes = dict.fromkeys(each for member in receivers for each in _scopes(ctx, member.sheet))
    scope = [match(applies, list(scopes), "check-unknown")] if applies else []
    label = f"+1d{die}" if die else f"{value:+}"
    if name:
        label = labels.read_name(name)
    made = Modifier.model_validate(
        {"name": label, "value": value, "die": die, "ongoing": ongoing, "conditional": conditional, "applies": scope}
    )
    for member in receivers:
        Granting(modifier=made.model_copy(deep=True)).put(ctx, member)
    return ctx.told_reply(T("dw-conditions"))


def condition_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    return among(typed, [each.label for each in _conditions()])


def removable_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    targets = [each.value for each in _named(ctx, filled.get("who")) if each.sheet or ctx.narrates]
    return among(typed, [each.label for target in targets for each in _removable(target)])


def scope_names(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheets = [each.sheet for each in _named(ctx, filled.get("who")) if isinstance(each.sheet, Character)]
    return among(typed, [each.label for sheet in sheets for each in _scopes(ctx, sheet)])
