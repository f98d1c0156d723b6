"""Damage that a character or follower takes, and what can be done before it lands."""

from bot.core.play import Who, ask, handler, may_change, pending
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Control,
    Mode,
    Option,
    Prompt,
    Refusal,
    Reply,
    Style,
    T,
    Text,
    bold,
    exactly,
    join,
    refuse,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.figures import MOST_TAGS
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party, rolling
from bot.systems.dungeon_world.play.effects.open_rolls import spend_point
from bot.systems.dungeon_world.play.effects.options import carry_out
from bot.systems.dungeon_world.play.party import MemberDecision, MemberEffect
from bot.systems.dungeon_world.play.scene import hidden, report

MOST_WAITING = 25


def defenders(ctx: Context) -> list[Character]:
    holding = (sheet for sheet in ctx.all(Character) if "defend" in sheet.hold)
    return [sheet for sheet in holding if sheet.state in ("up", "doomed") and not sheet.unconscious]


class Hit(MemberDecision):
    """Its victim rolls it. If anyone is defending, it then waits for the victim to take it."""

    KIND = "dungeon_world.hit"
    BEFORE_TIME = True

    damage: Damage
    attacker: str = ""
    foe: int | None = None  # 0 once its fight is over
    tag: str = ""  # a minor tag that the wound leaves
    total: int | None = None
    halved: bool = False
    guards: dict[str, int] = {}  # extra armour that the victim has called on
    deflected: int = 0  # the level of a spell ended with Defensa mágica

    @property
    def stamp(self) -> str:
        """A defender's click leaves the victim's button valid."""
        return "" if self.total is None else "rolled"

    def needed(self, member: Member) -> bool:
        return member.body.state != "dead"

    def _guards(self, ctx: Context, member: Member) -> dict[str, tuple[Text, int]]:
        if member.follower or "ignores_armor" in self.damage.tags:
            return {}
        sheet = member.sheet
        found: dict[str, tuple[Text, int]] = {str(f.id): (f.name, f.rank) for f in sheet.helpers("protector")}
        if sheet.companion and sheet.companion.armor:
            found["companion"] = (labels.move("animal_companion"), sheet.companion.armor)
        for burglar in () if self.attacker else party.helpers(ctx, "burglar"):
            found["burglar"] = (T("dw-hit.trap", name=burglar.name), burglar.rank)
        return {key: guard for key, guard in found.items() if key not in self.guards}

    def _deflections(self, member: Member) -> list[Option]:
        if member.follower or self.deflected or not self.attacker or not member.sheet.has("spell_defense"):
            return []
        levels = sorted({spell.spell_level for spell in member.sheet.spells if spell.spell_level})
        return [Option(f"spell.{n}", T("dw-hit.deflect", n=n), Style.OTHER) for n in levels]

    def title(self, member: Member) -> Text:
        return T("dw-hit.by" if self.attacker else "dw-hit", attacker=self.attacker, name=member.name)

    def prompt(self, ctx: Context) -> Prompt:
        member = party.get(ctx, self.target)
        total, detail = self.total, "" if self._secret(ctx) else self.damage.described()
        if self.damage.formula.isdecimal() and not self._secret(ctx):
            total, detail = self.damage.highest, self.damage.notes()
        lines: list[Text] = [T("dw-hit.coming", n=total)] if total is not None else []
        lines += [T("dw-hit.halved") if self.halved else "", detail]
        answers = [Option("go", T("dw-hit.roll" if total is None else "dw-hit.take"), Style.DANGER)]
        guards = self._guards(ctx, member).items()
        answers += [Option(key, T("dw-hit.guard", n=signed(n), name=name)) for key, (name, n) in guards]
        answers += self._deflections(member)
        return Prompt(self.title(member), lines, [*answers, Option("avoid", T("dw-hit.avoid"), Style.OTHER)])

    def show(self, ctx: Context) -> Reply | None:
        if (reply := super().show(ctx)) is None:
            return None
        for sheet in defenders(ctx):
            reply.controls += self.defence_buttons(sheet)
            reply.notify += [sheet.owner] if sheet.owner and self.total is not None else []
        return reply

    def defence_buttons(self, sheet: Character) -> list[Control]:
        which = f"{self.id}.{sheet.hold['defend']}"
        return [
            defend.button(join([sheet.name, labels.option(key)], ": "), sheet, f"{key}.{which}", new_row=n == 0)
            for n, key in enumerate(self.defences(sheet))
        ]

    def defences(self, sheet: Character) -> list[str]:
        useless = {"redirect": self.target == sheet.id, "halve": self.halved}
        return [key for key in MOVES["defend"].spend if not useless.get(key)]

    def _secret(self, ctx: Context) -> bool:
        return self.foe is not None and hidden(ctx)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        member = party.get(ctx, self.target)
        if answer.key == "avoid":
            if self.total is not None and not ctx.narrates:
                raise refuse("dw-hit.seen")
            ctx.tell(T("dw-hit.avoided", name=member.name))
            return report(ctx, self.title(member))
        if answer.key.startswith("spell."):
            self.deflected = int(answer.key.removeprefix("spell."))
            ctx.tell(T("dw-hit.deflect", n=self.deflected))
        elif answer.key != "go":
            name, self.guards[answer.key] = self._guards(ctx, member)[answer.key]
            ctx.tell(T("dw-hit.guard", n=signed(self.guards[answer.key]), name=name))
            for follower in member.sheet.followers:
                follower.rank_spent = min(99, follower.rank_spent + (str(follower.id) == answer.key))
        elif self.total is not None or not defenders(ctx):
            return self.land(ctx, member)
        else:
            # With secret figures the question itself gives the total, which is all that may be shown.
            self._roll(ctx, quietly=self._secret(ctx))
        ask(ctx, self)
        return None

    def _roll(self, ctx: Context, *, quietly: bool = False) -> int:
        if self.total is None:
            result, shown = rolling.roll(ctx, self.damage.formula)
            self.total = max(0, result.total)
            detail = [] if self._secret(ctx) else [shown if result.dice else "", self.damage.notes()]
            if not quietly:
                ctx.tell(join([T("dw-damage-title", n=self.total), *detail], " · "))
        return self.total

    def land(self, ctx: Context, member: Member) -> Reply:
        total = self._roll(ctx)
        lines: list[Text] = [T("dw-hit.half", n=total // 2)] if self.halved else []
        armor = self.damage.armor_left(member.body.armor() + sum(self.guards.values()))
        amount = (total // 2 if self.halved else total) - armor - self.deflected
        lines.append(spaced(signed(-self.deflected), labels.move("spell_defense")) if self.deflected else "")
        lines.append(T("dw-less-armor", n=armor) if armor else "")
        lines += [T("dw-stunned")] if "stun" in self.damage.tags else health.hurt(ctx, member, amount)
        body = member.body
        noted = exactly(self.tag, labels.named(body.tags, str))
        if self.tag and amount > 0 and not noted and len(body.tags) < MOST_TAGS:
            body.tags.append(self.tag)
            lines.append(self.tag)
        health.tell_of(ctx, member, "🩸", lines)
        return report(ctx, self.title(member))

    def aim(self, ctx: Context, member: Member) -> Reply | None:
        """A hazard lands at once, unless someone could still do something about it."""
        if not self.needed(member):
            raise refuse("dw-is-dead", name=member.name)
        if not self.attacker and may_change(ctx, member.sheet) and not defenders(ctx) and not self._guards(ctx, member):
            return self.land(ctx, member)
        if len(ctx.all(Hit)) >= MOST_WAITING:
            raise refuse("dw-too-many-hits", most=MOST_WAITING)
        self.put(ctx, member)
        return None


def only_hit(ctx: Context, sheet: Character, key: str) -> Hit | None:
    """The attack that a point of Defender must be meant for."""
    hits = [each for each in pending(ctx) if isinstance(each, Hit) and key in each.defences(sheet)]
    if len(hits) > 1 and key in ("redirect", "halve"):
        raise refuse("dw-which-hit")
    return hits[0] if len(hits) == 1 else None


def defend_against(ctx: Context, sheet: Character, key: str, hit: Hit) -> Reply:
    spend_point(ctx, sheet, "defend", labels.option(key))
    hit.halved |= key == "halve"
    if key == "redirect":
        hit.target, hit.sheet, hit.owner, hit.guards = sheet.id, sheet.id, sheet.owner, {}
        hit.deflected = 0
    reply = carry_out(ctx, sheet, [key], foe=hit.foe) or Reply([ctx.told_card(labels.move("defend"), sheet)])
    ask(ctx, hit)
    reply.mode = Mode.SUPERSEDE
    return reply


@handler("dw.defend", Character, Who.OWNER, lasting=True)
def defend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    key, which, held = answer.key.split(".")
    hit = ctx.get(Hit, which)
    if not hit.awake(ctx) or sheet not in defenders(ctx) or key not in hit.defences(sheet):
        raise refuse("click-stale")
    # The other two cannot be repeated on one hit, so they stay valid when a point is spent elsewhere.
    if key in ("opening", "counter") and int(held) != sheet.hold["defend"]:
        raise Refusal(T("click-stale"), hit.defence_buttons(sheet))
    ctx.act_as(sheet)
    return defend_against(ctx, sheet, key, hit)


class Harm(MemberEffect):
    """Damage that is already worked out, and that nobody can defend against."""

    KIND = "dungeon_world.harm"
    BEFORE_TIME = True

    amount: int

    def describe(self, ctx: Context) -> Text:
        return spaced(bold(party.get(ctx, self.target).name), T("dw-damage-title", n=self.amount))

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        health.tell_of(ctx, member, "🩸", health.hurt(ctx, member, self.amount))
