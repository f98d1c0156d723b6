"""An option that benefits someone whom the player names."""

from bot.core.play import CANCEL, Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Markup, MenuItem, Option, Prompt, Style, T, bold, join, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party, rolling
from bot.systems.dungeon_world.play.effects.changes import Curing, Granting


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
        result, shown = rolling.roll(ctx, rule.heal)
        ctx.tell(shown if result.dice or member is None else "")
        healed = min(result.total, member.body.max_hp - member.body.hp) if member else result.total
        if member:
            health.Healing(amount=healed).put(ctx, member)
        if rule.transfers:
            health.tell_of(ctx, healer, "🩸", health.hurt(ctx, healer, healed))
