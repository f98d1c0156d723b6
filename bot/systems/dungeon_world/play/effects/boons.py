"""An option's healing and modifiers, and the question of whom they go to."""

from typing import NamedTuple

from bot.core.play import CANCEL, Decision, ask
from bot.core.state import Context, sheet_lookup
from bot.core.ui import Answer, Codec, Markup, MenuItem, Option, Prompt, Style, T, bold, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import OPTIONS, unless_shipped
from bot.systems.dungeon_world.content.effects import MoreDice
from bot.systems.dungeon_world.content.options import MOST_MODIFIER_DICE, Heal, MoveOption
from bot.systems.dungeon_world.content.terms import FIGURE, Stat
from bot.systems.dungeon_world.content.triggers import ExtraHealing
from bot.systems.dungeon_world.model.body import MemberBody
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier, Quarry
from bot.systems.dungeon_world.model.moves import Held
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.changes import Curing, Granting
from bot.systems.dungeon_world.play.party import roll_formula


class Recipient(NamedTuple):
    """The answer that says who gets an option's benefit."""

    member: str
    cured: Stat | None = None  # the debility that goes in place of the healing


RECIPIENT = Codec(Recipient)


def bestow(
    ctx: Context,
    giver: Character,
    option: MoveOption,
    member: Member | None,
    against: Quarry | None = None,
    times: int = 1,
) -> None:
    """Gives a member an option's healing and modifiers. For someone with no sheet, it only rolls the healing."""
    for healing in option.all(Heal):
        _heal(ctx, giver, healing, _extra_healing(giver, option, member), member, times)
    more_dice = sum(held.effect.value for held in giver.effects(MoreDice) if option.key in held.effect.applies)
    for entry in option.modifiers:
        modifier = Modifier.of(entry, against)
        modifier.value = max(-FIGURE, min(FIGURE, modifier.value * times))
        if modifier.die:
            modifier.dice = min(MOST_MODIFIER_DICE, (modifier.dice + more_dice) * times)
        give_modifier(ctx, modifier, member)


def share(ctx: Context, giver: Character, option: MoveOption, against: Quarry | None = None) -> None:
    """Gives an option's healing and modifiers to the whole party, or to all but the giver."""
    for each in sheet_lookup.party(ctx, Character):
        if option.to == "party" or each is not giver:
            bestow(ctx, giver, option, Member(each), against)


def give_modifier(ctx: Context, modifier: Modifier, member: Member | None) -> None:
    """Gives a modifier to a character. A follower, or someone with no sheet, cannot hold one."""
    if member and not member.follower:
        Granting(modifier=modifier).put(ctx, member)


def _extra_healing(healer: Character, option: MoveOption, member: Member | None) -> list[Held[ExtraHealing]]:
    oneself = member is not None and member.body is healer
    found = [held for held in healer.effects(ExtraHealing) if held.effect.own or not oneself]
    return [held for held in found if not held.effect.applies or option.key in held.effect.applies]


def _heal(
    ctx: Context, healer: Character, healing: Heal, extras: list[Held[ExtraHealing]], member: Member | None, times: int
) -> None:
    if member and not member.body.healable:
        return
    formula, sources = healing.amount or str(healer.max_hp), []
    for held in extras:
        added = held.effect.extra
        if held.effect.by_level:
            added += f"+{healer.casting_level(held.entry)}"
        if added:
            formula += added
            sources.append(held.source)
    result, shown = roll_formula(ctx, "+".join([formula] * times))
    if result.dice or sources or member is None:
        ctx.tell(join([shown, *sources], " · "))
    healed = max(0, result.total)
    if member:
        healed = min(healed, member.body.max_hp - member.body.hp)
        health.Healing(amount=healed).put(ctx, member)
    for held in extras:
        if held.effect.modifier and healed:
            give_modifier(ctx, Modifier.of(held.effect.modifier), member)
    if healing.transfers:
        health.tell_of(ctx, Member(healer), "🩸", health.hurt(ctx, Member(healer), healed))


def _offers_to(member: Member, option: MoveOption) -> list[MenuItem]:
    """Lists the ways in which the option could benefit that member, as answers to pick from."""
    healing, offers = option.all(Heal), []
    if healing:
        offers = party.patient_items([member])
    elif not (option.modifiers and member.follower):
        offers.append(MenuItem(member.ref, member.name))
    if any(each.cures for each in healing) and not member.follower:
        for stat in member.sheet.debilities:
            label = join([member.name, T("dw-cleared", what=labels.debility(stat))], ": ")
            offers.append(MenuItem(RECIPIENT.write(Recipient(member.ref, stat)), label))
    return offers


class Boon(Decision):
    """Asks whom an option benefits. An item that gives the option is spent only when that is answered."""

    KIND = "dungeon_world.boon"

    option: str
    own_entry: MoveOption | None = None  # a copy of the option, if it is not a shipped one
    item: int | None = None
    item_key: str | None = None
    holder: str = ""
    against: Quarry | None = None  # the foe that its modifiers are about

    @classmethod
    def of(cls, option: MoveOption, sheet: Character) -> "Boon":
        return cls(option=option.key, own_entry=unless_shipped(option, OPTIONS), sheet=sheet.id)

    @property
    def entry(self) -> MoveOption:
        """Returns the option. One that has left the catalogue keeps its name and does nothing."""
        found = self.own_entry or OPTIONS.get(self.option)
        return found or MoveOption.model_validate({"key": self.option, "name": OPTIONS.label(self.option)})

    def give(self, ctx: Context, sheet: Character, target: str) -> None:
        """Gives the option to whoever was named with the move, or asks if it would do them no good."""
        if any(offer.value == target for offer in self._offers(ctx)):
            self.resolve(ctx, Answer(target))
        else:
            ask(ctx, self, sheet)

    def _offers(self, ctx: Context) -> list[MenuItem]:
        if self.item_key and not self._source(ctx):
            return []
        option, offers = self.entry, []
        for member in party.alive(ctx):
            if option.to != "other" or member.ref != (self.holder or self.sheet):
                offers += _offers_to(member, option)
        return offers

    def _source(self, ctx: Context) -> tuple[MemberBody, Item] | None:
        """Returns the item that gives the option, with its holder, if they still have it."""
        holder = party.find(ctx, self.holder)
        if holder is None:
            return None
        item = holder.body.item(self.item)
        if item is None or item.key != self.item_key:
            return None
        return holder.body, item

    def prompt(self, ctx: Context) -> Prompt:
        answers = [*party.one_of(self._offers(ctx)), Option("else", T("dw-boon.else"), Style.OTHER)]
        if self.item_key:
            answers.append(CANCEL)
        return Prompt(self.entry.label, [T("dw-boon")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        option = self.entry
        if source := self._source(ctx):
            body, item = source
            ctx.tell(body.use_up(item, option.uses))
        recipient = RECIPIENT.read(answer.value)
        member = party.find(ctx, recipient.member)
        if member and recipient.cured:
            Curing(stat=recipient.cured).put(ctx, member)
        elif option.all(Heal) or (member and option.modifiers):
            bestow(ctx, ctx.get(Character, self.sheet), option, member, self.against)
        else:
            ctx.tell(spaced(Markup("🎯"), bold(member.name) if member else T("dw-boon.else")))
