"""What Primeros Auxilios does to its patient."""

from collections.abc import Sequence
from typing import Literal

from bot.core import limits
from bot.core.play import duration
from bot.core.state import Context
from bot.core.ui import Answer, Markup, Option, Prompt, T, Text, join, signed, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FIGURE, STATS
from bot.systems.dungeon_world.model.body import MOST_TREATMENTS, Body
from bot.systems.dungeon_world.model.bonds import Someone
from bot.systems.dungeon_world.model.injuries import Mending, Study, Wound
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.party import GmRuling, MemberEffect
from bot.systems.dungeon_world.rules.first_aid import awaits_treatment, faint_minutes, mending_of, wound_heals
from bot.systems.dungeon_world.rules.healing import heal
from bot.systems.dungeon_world.views.cards import schedule

RULE = TABLES.first_aid


class Treatment(MemberEffect):
    KIND = "dungeon_world.treatment"
    BEFORE_TIME = True

    healer: Someone
    injury: int
    benefits: list[str]
    removed: list[str]
    effects: list[str]

    def needed(self, member: Member) -> bool:
        return awaits_treatment(member.body, self.injury)

    def describe(self, ctx: Context) -> Text:
        picks = [T(f"dw-aid-option-{key}") for key in (*self.benefits, *self.effects)]
        picks += [T("dw-aid-option-remove", tag=tag) for tag in self.removed]
        return T("dw-aid.offer", healer=self.healer.name, name=party.get(ctx, self.target).name, picks=join(picks))

    def apply(self, ctx: Context) -> None:
        member = party.get(ctx, self.target)
        body = member.body
        faces = [ctx.roll(RULE.die) for _ in range(max(1, len(self.effects)))]
        more = self.benefits.count("more")
        mending = mending_of(body.injury, faces, self.benefits, self.effects)
        body.mending, body.treated = [*body.mending, mending][-MOST_TREATMENTS:], True
        rolled = spaced(Markup(f"{len(faces)}d{RULE.die} {faces}"), signed(more) if more else "")
        health.tell_of(ctx, member, "🩹", [rolled, schedule(mending)])
        self._benefits(ctx, body)
        if "faint" in self.effects:
            face = ctx.roll(RULE.faint_die)
            constitution = 0 if member.follower else member.sheet.modifier("con")
            body.faint_minutes = faint_minutes(face, constitution)
            ctx.tell(T("dw-aid.faints", die=face, con=signed(constitution), span=duration(body.faint_minutes)))
        if "scar" in self.effects:
            mending.scar = "visible" if ctx.roll(2) == 1 else "hidden"
            ctx.tell(T(f"dw-aid.will-scar-{mending.scar}"))
        if "harm" in self.effects:
            Penalty(of="mending", injury=mending.injury).put(ctx, member)

    def _benefits(self, ctx: Context, body: Body) -> None:
        body.tags = [tag for tag in body.tags if tag not in self.removed]
        if studied := self.benefits.count("knowledge"):
            bonus = min(FIGURE, body.knowledge_of(self.healer.name) + studied)
            others = [each for each in body.studied_by if each.name != self.healer.name]
            body.studied_by = [*others, Study(**self.healer.model_dump(), bonus=bonus)][-limits.SEATS :]
            ctx.tell(T("dw-aid.studied", healer=self.healer.name, n=signed(bonus)))
        if "revive" in self.benefits:
            body.state, body.knocked_out, body.faint_minutes = "up", False, 0
            ctx.tell(spaced(body.name, T("dw-wakes")))


class Penalty(GmRuling):
    """The stat that Daño necesario, or a further Herida, weakens."""

    KIND = "dungeon_world.penalty"

    of: Literal["mending", "wounds"]
    injury: int

    def _cause(self, member: Member) -> Mending | Wound | None:
        causes: Sequence[Mending | Wound] = member.body.wounds
        if self.of == "mending":
            causes = member.body.mending
        return next((each for each in reversed(causes) if each.injury == self.injury), None)

    def needed(self, member: Member) -> bool:
        return self._cause(member) is not None

    def prompt(self, ctx: Context) -> Prompt:
        title = T("dw-wound" if self.of == "wounds" else "dw-aid-option-harm")
        return Prompt(title, [T("dw-penalty")], [Option(stat, labels.stat(stat)) for stat in STATS])

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        if cause := self._cause(member):
            cause.penalty = next(stat for stat in STATS if stat == answer.key)
            ctx.tell(T(f"dw-penalty.{self.of}", stat=labels.stat(answer.key)))


def accept_wound(ctx: Context, member: Member) -> None:
    body = member.body
    body.wounds.append(Wound(injury=body.injury))
    lines = [*heal(body, wound_heals(member)), T("dw-wound.count", n=len(body.wounds))]
    health.tell_of(ctx, member, "🩹", lines)
    if body.wounds[1:] and member.follower is None:
        Penalty(of="wounds", injury=body.injury).put(ctx, member)
