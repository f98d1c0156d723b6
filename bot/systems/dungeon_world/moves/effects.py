"""What a chosen option does. Moves, hold and items all come here."""

from collections.abc import Sequence

from bot.core.play import CANCEL, Decision, ask
from bot.core.state import Context, seats
from bot.core.ui import Answer, Markup, MenuItem, Option, Prompt, Reply, Style, T, Text, bold, change, join, spaced
from bot.systems.dungeon_world import health, labels, party, tags
from bot.systems.dungeon_world.fight.state import standing
from bot.systems.dungeon_world.fight.strikes import Strike
from bot.systems.dungeon_world.model.parts import FIGURE, Modifier
from bot.systems.dungeon_world.model.sheet import MOST_OWN_MODIFIERS, MOST_XP, Character
from bot.systems.dungeon_world.party import Change, Member
from bot.systems.dungeon_world.tables import TABLES, Stat

STACKING = ("strain", "turned_away", "watch", "ministry")


def grant(ctx: Context, sheet: Character, modifier: Modifier) -> bool:
    """False if the character had it already."""
    had = sheet.boost(modifier.key) if modifier.key else None
    if had and modifier.key in STACKING:
        had.value = max(-FIGURE, min(FIGURE, had.value + modifier.value))
    elif modifier.key is None and sum(each.key is None for each in sheet.modifiers) >= MOST_OWN_MODIFIERS:
        ctx.tell(T("dw-too-many-modifiers", name=sheet.name, most=MOST_OWN_MODIFIERS))
        return False
    health.tell_of(ctx, Member(sheet), "📌", [(had or sheet.add_modifier(modifier)).described()])
    return had is None


def mark_xp(sheet: Character, points: int) -> Text:
    before, sheet.xp = sheet.xp, max(0, min(MOST_XP, sheet.xp + points))
    ready = T("dw-can-level") if points > 0 and sheet.xp >= sheet.level_cost else ""
    return join([spaced(Markup("⭐"), change(T("dw-xp"), before, sheet.xp)), ready], " · ")


def shift_cover(ctx: Context, sheet: Character, points: int) -> int:
    """Returns how far it really moved."""
    before, sheet.cover = sheet.cover, max(0, min(FIGURE, sheet.cover + points))
    ctx.tell(change(labels.move("cover"), before, sheet.cover), "" if sheet.cover else T("dw-cover.over"))
    return sheet.cover - before


def cure(sheet: Character, stat: Stat) -> Text:
    sheet.debilities = [each for each in sheet.debilities if each != stat]
    return T("dw-cleared", what=labels.debility(stat))


class Granting(Change):
    KIND = "dungeon_world.granting"

    modifier: Modifier

    def describe(self, ctx: Context) -> Text:
        return self.modifier.described()

    def apply(self, ctx: Context) -> None:
        grant(ctx, party.get(ctx, self.target).sheet, self.modifier)


class Curing(Change):
    KIND = "dungeon_world.curing"

    stat: Stat

    def describe(self, ctx: Context) -> Text:
        return T("dw-cleared", what=labels.debility(self.stat))

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        health.tell_of(ctx, member, "💚", [cure(member.sheet, self.stat)])


def carry_out(
    ctx: Context,
    sheet: Character,
    keys: Sequence[str],
    *,
    how: str = "melee",
    weapon: int | None = None,
    foe: int | None = None,
    target: str = "",
) -> Reply | None:
    """Returns the reply of a blow that landed; anything else is told or asked."""
    rules = [TABLES.option(key) for key in keys]
    for key in keys:
        _on_characters(ctx, sheet, key, target)
    fixed = sheet.level if any(rule.level_damage for rule in rules) else None
    deals, sunders = fixed is not None or any(rule.damage for rule in rules), any(rule.sunders for rule in rules)
    if not deals and not sunders:
        return None
    foes = [each.id for each in standing(ctx) if each.id == foe] or None
    extra = "".join(rule.extra for rule in rules)
    strike = Strike(how=how, weapon=weapon, extra=extra, fixed=fixed, deals=deals, sunders=sunders, foes=foes)
    strike.astray = foe is not None and foes is None
    return strike.begin(ctx, sheet)


def _on_characters(ctx: Context, sheet: Character, key: str, target: str) -> None:
    rule = TABLES.option(key)
    if rule.ammo and (ammo := sheet.carrying("ammo")):
        ctx.tell(sheet.use_up(ammo))
    if rule.cover:
        shift_cover(ctx, sheet, -rule.cover)
    if rule.state and sheet.state == "dying":
        health.set_state(ctx, Member(sheet), rule.state)
    if rule.to in ("other", "anyone"):
        Boon(option=key, sheet=sheet.id).give(ctx, sheet, target)
    elif rule.boost:
        for each in seats.party(ctx, Character) if rule.to == "party" else [sheet]:
            Granting(modifier=Modifier.listed(rule.boost)).put(ctx, Member(each))


class Boon(Decision):
    """Whom an option benefits. An item that gives it is spent only then."""

    KIND = "dungeon_world.boon"

    option: str
    item: int | None = None
    item_key: str | None = None
    holder: str = ""

    def give(self, ctx: Context, sheet: Character, target: str) -> None:
        """To whoever was named with the move, if it can do them any good."""
        if any(offer.value == target for offer in self._offers(ctx)):
            self.resolve(ctx, Answer(target))
        else:
            ask(ctx, self, sheet)

    def _offers(self, ctx: Context) -> list[MenuItem]:
        rule, offers = TABLES.option(self.option), []
        if self.item_key and not self._source(ctx):
            return []
        for member in party.members(ctx):
            body = member.body
            if (member.ref == (self.holder or self.sheet) and rule.to == "other") or body.state == "dead":
                continue
            if not (rule.boost and member.follower) and (not rule.heal or (body.healable and body.hp < body.max_hp)):
                offers.append(
                    MenuItem(member.ref, spaced(member.name, f"{body.hp}/{body.max_hp}" if rule.heal else ""))
                )
            for stat in member.sheet.debilities if rule.cures and not member.follower else ():
                label = join([member.name, T("dw-cleared", what=labels.debility(stat))], ": ")
                offers.append(MenuItem(f"{member.ref}.{stat}", label))
        return offers

    def _source(self, ctx: Context) -> Member | None:
        holder = party.find(ctx, self.holder)
        item = holder.body.item(self.item) if holder else None
        return holder if item and item.key == self.item_key else None

    def prompt(self, ctx: Context) -> Prompt:
        answers = [*party.one_of(self._offers(ctx)), Option("else", T("dw-boon.else"), Style.OTHER)]
        if self.item_key:
            answers.append(CANCEL)
        return Prompt(labels.option(self.option), [T("dw-boon")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        if (holder := self._source(ctx)) and (item := holder.body.item(self.item)):
            ctx.tell(holder.body.use_up(item))
        ref, _, stat = answer.value.partition(".")
        rule, member = TABLES.option(self.option), party.find(ctx, ref)
        if member and stat:
            Curing.model_validate({"stat": stat}).put(ctx, member)
        elif rule.heal:
            self._heal(ctx, member)
        elif member and rule.boost:
            Granting(modifier=Modifier.listed(rule.boost)).put(ctx, member)
        else:
            ctx.tell(spaced(Markup("🎯"), bold(member.name) if member else T("dw-boon.else")))

    def _heal(self, ctx: Context, member: Member | None) -> None:
        rule, healer = TABLES.option(self.option), Member(ctx.get(Character, self.sheet))
        result, shown = tags.roll(ctx, rule.heal)
        ctx.tell(shown if result.dice or member is None else "")
        healed = min(result.total, member.body.max_hp - member.body.hp) if member else result.total
        if member:
            health.Healing(amount=healed).put(ctx, member)
        if rule.transfers:
            health.tell_of(ctx, healer, "🩸", health.hurt(ctx, healer, healed))
