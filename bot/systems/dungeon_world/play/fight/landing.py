"""How much of a hit gets through, and what it leaves."""

from collections.abc import Sequence

from bot.core.state import Context
from bot.core.ui import (
    Reply,
    T,
    Text,
    exactly,
    join,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import DeflectWithSpell
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_TAGS
from bot.systems.dungeon_world.content.triggers import EmbracePain, NegateHit
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier
from bot.systems.dungeon_world.model.repertoire import Held
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, kept_spells, party, rolling
from bot.systems.dungeon_world.play.effects.changes import grant
from bot.systems.dungeon_world.play.effects.open_rolls import make_final
from bot.systems.dungeon_world.play.fight import negations
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.scene import hidden, report
from bot.systems.dungeon_world.rules.damage import halved, optional_armor


class Incoming(MemberDecision):
    """A hit's figures. `Hit` puts the question."""

    damage: Damage
    attacker: str = ""
    attackers: int = 1  # how many that names
    foe: int | None = None  # 0 once its fight is over
    tag: str = ""  # a minor tag that the wound leaves
    total: int | None = None
    halved: bool = False
    guards: dict[str, int] = {}  # extra armour that the victim has called on
    deflected: int = 0  # the level of a spell ended to soften it

    def needed(self, member: Member) -> bool:
        return member.body.state != "dead"

    def _guards(self, ctx: Context, member: Member) -> dict[str, tuple[Text, int]]:
        """The extra armour that the victim can still call on."""
        if member.follower or "ignores_armor" in self.damage.tags:
            return {}
        found = optional_armor(member.sheet)
        if not self.attacker:
            for burglar in party.helpers(ctx, "burglar"):
                found["burglar"] = (T("dw-hit.trap", name=burglar.name), burglar.rank)
        return {key: guard for key, guard in found.items() if key not in self.guards}

    def _pains(self, member: Member) -> list[Held[EmbracePain]]:
        if member.follower or "stun" in self.damage.tags:
            return []
        return member.sheet.effects(EmbracePain)[:1]

    def _armor(self, member: Member) -> int:
        return self.damage.armor_left(max(0, member.body.armor() + sum(self.guards.values())))

    def title(self, member: Member) -> Text:
        if not self.attacker:
            return T("dw-hit", name=member.name)
        return T("dw-hit.by", attacker=self.attacker, n=self.attackers, name=member.name)

    def _secret(self, ctx: Context) -> bool:
        return self.foe is not None and hidden(ctx)

    def negate(self, ctx: Context, sheet: Character, held: Held[NegateHit]) -> Reply:
        victim = party.get(ctx, self.target)
        negations.pay(ctx, sheet, held, victim, self.foe)
        return report(ctx, self.title(victim))

    def _call_on(self, ctx: Context, member: Member, key: str) -> None:
        name, armor = self._guards(ctx, member)[key]
        self.guards[key] = armor
        ctx.tell(T("dw-hit.guard", n=signed(armor), name=name))
        for follower in member.sheet.followers:
            if str(follower.id) == key:
                follower.rank_spent = min(FIGURE, follower.rank_spent + 1)

    def _roll(self, ctx: Context, *, quietly: bool = False) -> int:
        if self.total is not None:
            return self.total
        result, shown = rolling.roll(ctx, self.damage.formula)
        self.total = max(0, result.total)
        parts: list[Text] = [T("dw-damage-title", n=self.total)]
        if not self._secret(ctx):
            parts += [shown if result.dice else "", self.damage.notes()]
        if not quietly:
            ctx.tell(join(parts, " · "))
        return self.total

    def land(self, ctx: Context, member: Member, pains: Sequence[Held[EmbracePain]] = ()) -> Reply:
        if self.attacker and not member.follower and kept_spells.decoyed(ctx, member.sheet):
            return report(ctx, self.title(member))
        body, amount = member.body, self._roll(ctx)
        if body.exposed:
            amount = rolling.better_of_two(ctx, self.damage.formula, amount)
        lines: list[Text] = []
        if self.halved:
            amount = halved(amount)
            lines.append(T("dw-hit.half", n=amount))
        if self.deflected:
            amount -= self.deflected
            sources = [held.label for held in member.sheet.effects(DeflectWithSpell)]
            lines.append(spaced(signed(-self.deflected), *sources[:1]))
        armor = self._armor(member)
        if armor:
            amount -= armor
            lines.append(T("dw-less-armor", n=armor))
        if not member.follower and "ignores_armor" not in self.damage.tags:
            _use_up_armor(ctx, member.sheet)
        for pain in pains:
            (face,) = ctx.roll_for(member.sheet, pain.effect.die)
            amount = max(0, amount) + face
            lines.append(spaced(signed(face), pain.source))
        if "stun" in self.damage.tags:
            lines.append(T("dw-stunned"))
        else:
            lines += health.hurt(ctx, member, amount)
        noted = exactly(self.tag, labels.named(body.tags, str))
        if self.tag and amount > 0 and not noted and len(body.tags) < MOST_TAGS:
            body.tags.append(self.tag)
            lines.append(self.tag)
        health.tell_of(ctx, member, "🩸", lines)
        for pain in pains:
            grant(ctx, member.sheet, Modifier.of(pain.effect.modifier))
        return report(ctx, self.title(member))


def _use_up_armor(ctx: Context, sheet: Character) -> None:
    spent = [each for each in sheet.armor_modifiers if not each.ongoing]
    make_final(ctx, sheet, lambda roll: any(each.key in roll.given.boosts for each in spent))
    sheet.modifiers = [each for each in sheet.modifiers if each not in spent]
