"""Primeros Auxilios: what the healer picks, and what it does to the patient."""

from collections.abc import Sequence
from typing import Literal

from bot.core import limits
from bot.core.play import ask, duration
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Choice,
    Markup,
    MenuItem,
    Mode,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    bold,
    join,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import FIGURE, STATS
from bot.systems.dungeon_world.model.body import MOST_TREATMENTS, AcceptedWound, MemberBody, Mending, Study
from bot.systems.dungeon_world.model.bonds import CopiedName
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health, party
from bot.systems.dungeon_world.play.effects.open_rolls import AfterRoll
from bot.systems.dungeon_world.play.followers.roster import Parted
from bot.systems.dungeon_world.play.party import DETAILED, AlwaysAsked, GmRuling, MemberEffect, detailed
from bot.systems.dungeon_world.rules.healing import (
    awaits_treatment,
    can_take_wound,
    faint_minutes,
    heal,
    mending_of,
    wound_heals,
)
from bot.systems.dungeon_world.views.cards import schedule

BENEFITS = ("knowledge", "revive", "more", "faster")  # and Eliminar efecto, once for each tag
SIDE_EFFECTS = ("slow", "harm", "faint", "scar")
ONLY_WITH = {"knowledge": "int", "faster": "wis"}
CLASHES = {"faster": "slow", "slow": "faster", "revive": "faint", "faint": "revive"}

RULE = TABLES.first_aid


def _label(key: str) -> Text:
    picked = DETAILED.read(key)
    if picked.detail:
        return T("dw-aid-option-remove", tag=picked.detail)
    return T(f"dw-aid-option-{key}")


class ForPatient(AfterRoll):
    """A choice that follows a roll of Primeros Auxilios."""

    BEFORE_TIME = True

    def awake(self, ctx: Context) -> bool:
        return super().awake(ctx) and not ctx.find(Parted, self.roll(ctx).plan.target)

    def patient(self, ctx: Context) -> Member | None:
        """Returns the patient, or None if the injury is healed, is no longer the latest or is past helping."""
        plan = self.roll(ctx).plan
        member = party.find(ctx, plan.target)
        if member and awaits_treatment(member.body, plan.injury):
            return member
        return None

    def too_late(self, ctx: Context) -> Prompt:
        close = Option("close", T("dw-close"), Style.OTHER)
        return Prompt(labels.procedure(ctx, "treatment"), [T("dw-aid.too-late")], [close])


class Picking(ForPatient, AlwaysAsked):
    """Asks the healer for benefits and side effects. Nothing is spent or rolled until all are picked."""

    KIND = "dungeon_world.first_aid"

    benefits: list[str] = []
    effects: list[str] = []
    supply: int | None = None

    def start_again(self) -> None:
        self.benefits, self.effects, self.supply = [], [], None

    def _owed(self, ctx: Context) -> int:
        """Returns how many benefits are still to be picked. Spending a supply buys one more."""
        bought = self.supply is not None and self._supply(ctx) is not None
        return RULE.benefits[self.roll(ctx).tier] + bought - len(self.benefits)

    def _supply(self, ctx: Context) -> MenuItem | None:
        return next((item for item in self._supplies(ctx) if item.value == detailed("supply", str(self.supply))), None)

    def _supplies(self, ctx: Context) -> list[MenuItem]:
        """Offers one of each kind of supply that the healer carries: the one chosen, or else the nearest to empty."""
        held = sorted(ctx.get(Character, self.sheet).items, key=lambda item: (item.id == self.supply, -item.uses))
        kinds = {item.label: item for item in held if item.has("supply")}
        return [MenuItem(detailed("supply", item.id), T("dw-aid.supply", item=label)) for label, item in kinds.items()]

    def _open(self, keys: tuple[str, ...], unusable: dict[str, bool]) -> list[str]:
        """Keeps the picks that are usable and that clash with none made so far."""
        picked = [*self.benefits, *self.effects]
        return [key for key in keys if CLASHES.get(key) not in picked and not unusable.get(key)]

    def _benefits(self, ctx: Context, patient: Member) -> list[Option | Choice]:
        unusable = {key: stat != self.roll(ctx).plan.stat for key, stat in ONLY_WITH.items()}
        unusable["revive"] = "revive" in self.benefits or not patient.body.unconscious
        answers: list[Option | Choice] = [Option(key, _label(key)) for key in self._open(BENEFITS, unusable)]
        removals = [detailed("tag", tag) for tag in patient.body.tags]
        tags = [MenuItem(key, _label(key)) for key in removals if key not in self.benefits]
        return [*answers, Choice("tag", T("dw-aid.tags"), tags)] if tags else answers

    def _side_effects(self, ctx: Context, patient: Member) -> list[str]:
        if self.roll(ctx).tier != "weak" or len(self.effects) == 2:
            return []
        unusable = {"faint": patient.body.unconscious, "harm": patient.follower is not None}
        return self._open(SIDE_EFFECTS, unusable | dict.fromkeys(self.effects, True))

    def _complete(self, ctx: Context) -> bool:
        return self._owed(ctx) == 0 and (self.roll(ctx).tier != "weak" or bool(self.effects))

    def prompt(self, ctx: Context) -> Prompt:
        patient = self.patient(ctx)
        if patient is None:
            return self.too_late(ctx)
        lines: list[Text] = [labels.bullet(_label(key)) for key in (*self.benefits, *self.effects)]
        answers: list[Option | Choice] = []
        owed = self._owed(ctx)
        if owed > 0:
            answers = self._benefits(ctx, patient)
            lines.append(bold(T("dw-aid.benefits", n=owed)))
            explained = [each.key for each in answers if isinstance(each, Option)]
        else:
            explained = self._side_effects(ctx, patient)
            answers = [Option(key, _label(key), Style.DANGER) for key in explained]
            if explained:
                lines.append(bold(T("dw-aid.second" if self.effects else "dw-aid.side-effect")))
        lines += [join([_label(key), T(f"dw-aid-option-{key}.about")], ": ") for key in explained]
        last = [Option("apply", T("dw-aid.apply"), Style.GOOD)] if self._complete(ctx) else []
        if self.supply is None:
            last += [Option(item.value, item.label, Style.OTHER) for item in self._supplies(ctx)[:3]]
        if self.benefits or self.supply is not None:
            last.append(Option("reset", T("dw-aid.reset"), Style.OTHER))
        answers += [Option(each.key, each.label, each.style, new_row=each is last[0]) for each in last]
        return Prompt(join([labels.procedure(ctx, "treatment"), patient.name], " → "), lines, answers)

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        patient = self.patient(ctx)
        if patient is None:
            ctx.remove(self.roll(ctx))
            ctx.tell(T("dw-aid.too-late"))
            return None
        key, first = answer.value, not self.benefits and self.supply is None
        picked = DETAILED.read(key)
        if key == "reset":
            self.start_again()
        elif picked.kind == "supply" and picked.detail:
            self.supply = int(picked.detail)
        elif key in SIDE_EFFECTS:
            self.effects.append(key)
        elif key != "apply":
            self.benefits.append(key)
        more = self._side_effects(ctx, patient) or (self.supply is None and self._supplies(ctx))
        if key == "apply" or (self._complete(ctx) and not more):
            self._apply(ctx, patient)
            return None
        ask(ctx, self)
        # The first pick is made on the roll's own message, which must stay; later ones redraw the question.
        reply = self.show(ctx) or Reply()
        reply.mode = Mode.SUPERSEDE if first else Mode.REPLACE
        reply.notify = []
        return reply

    def _apply(self, ctx: Context, patient: Member) -> None:
        healer, roll = ctx.get(Character, self.sheet), self.roll(ctx)
        ctx.tell(join(map(_label, (*self.benefits, *self.effects)), " · "))
        supply = healer.item(self.supply)
        if supply and self._supply(ctx):
            ctx.tell(healer.use_up(supply))
        ctx.remove(roll)
        picks = [DETAILED.read(key) for key in self.benefits]
        removed = [pick.detail for pick in picks if pick.detail]
        benefits = [pick.kind for pick in picks if not pick.detail]
        by = CopiedName(name=healer.name, sheet=healer.id)
        given = Treatment(healer=by, injury=roll.plan.injury, benefits=benefits, removed=removed, effects=self.effects)
        given.put(ctx, patient)


class WoundOffer(ForPatient, AlwaysAsked):
    """Offers the patient a Herida after a miss. The patient answers it, so its `sheet` is theirs."""

    KIND = "dungeon_world.wound"

    def prompt(self, ctx: Context) -> Prompt:
        patient = self.patient(ctx)
        if patient is None or not can_take_wound(patient):
            return self.too_late(ctx)
        about = T("dw-wound.about", name=patient.name, n=wound_heals(patient))
        answers = [Option("accept", T("dw-wound.accept"), Style.DANGER), Option("close", T("decline"), Style.OTHER)]
        return Prompt(T("dw-wound"), [about], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        patient = self.patient(ctx)
        ctx.remove(self.roll(ctx))
        if patient is None or answer.key != "accept":
            ctx.tell(T("dw-wound.declined"))
            return
        body = patient.body
        body.wounds.append(AcceptedWound(injury=body.injury))
        lines = [*heal(body, wound_heals(patient)), T("dw-wound.count", n=len(body.wounds))]
        health.tell_of(ctx, patient, "🩹", lines)
        if body.wounds[1:] and patient.follower is None:
            Penalty(of="wounds", injury=body.injury).put(ctx, patient)


class Treatment(MemberEffect):
    """Applies the healer's picks to the patient, and starts their PG mending."""

    KIND = "dungeon_world.treatment"
    BEFORE_TIME = True

    healer: CopiedName
    injury: int
    benefits: list[str]
    removed: list[str]
    effects: list[str]

    def needed(self, member: Member) -> bool:
        return awaits_treatment(member.body, self.injury)

    def describe(self, ctx: Context) -> Text:
        picks = [T(f"dw-aid-option-{key}") for key in (*self.benefits, *self.effects)]
        picks += [T("dw-aid-option-remove", tag=tag) for tag in self.removed]
        return T("dw-aid.offer", healer=self.healer.name, name=self.member(ctx).name, picks=join(picks))

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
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

    def _benefits(self, ctx: Context, body: MemberBody) -> None:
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
    """Asks the GM which stat is weakened by Daño necesario, or by a Herida after the first."""

    KIND = "dungeon_world.penalty"

    of: Literal["mending", "wounds"]
    injury: int

    def _cause(self, member: Member) -> Mending | AcceptedWound | None:
        causes: Sequence[Mending | AcceptedWound] = member.body.wounds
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
