"""Falling. It is a check so that it has odds: unhurt, hurt, or down to 0 PG."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from bot.core.play import Check, CheckRequest, Faces, Outcome, Question, Vocabulary
from bot.core.state import Context
from bot.core.ui import (
    Control,
    Markup,
    MenuItem,
    Named,
    T,
    Text,
    Tone,
    Words,
    bold,
    join,
    refuse,
    signed,
    spaced,
    struck,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import Height
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.changes import Harm
from bot.systems.dungeon_world.rules.damage import fall_damage, fall_dice, kept_dice

Surface: TypeAlias = Literal["plain", "soft", "hard", "sharp", "soft_sharp", "hard_sharp"]
SURFACES: tuple[Surface, ...] = get_args(Surface)
TYPED_SURFACES = ("plain", "soft", "hard", "sharp")


def _word(key: str) -> Text:
    return T(f"dw-fall-{key}")


def heights_and_surfaces() -> list[Named[str]]:
    return labels.named([*TABLES.falls, *TYPED_SURFACES], _word)


def vocabulary(ctx: Context) -> Vocabulary:
    who = [Named(member.ref, member.name) for member in party.members(ctx)]
    return Vocabulary(qualifiers=[*heights_and_surfaces(), *who])


class FallCheck(Check):
    """The roll of a fall's damage."""

    KIND = "dungeon_world.fall"

    target: str
    name: str  # the name of the follower who falls, or empty for the character
    height: Height
    surfaces: list[str]
    armor: int
    hp: int
    modifier: int = 0
    title: Words = labels.procedure(None, "falling")  # these two are the table's names for those moves
    last_breath: Words = labels.procedure(None, "death")

    def _words(self) -> Text:
        return join(map(_word, [self.height, *(each for each in self.surfaces if each != "plain")]))

    def label(self) -> Text:
        return T("dw-fall-odds", how=self._words())

    def sides(self) -> tuple[int, ...]:
        return fall_dice(self.height, self.surfaces)

    def damage(self, faces: Faces) -> int:
        return fall_damage(self.surfaces, faces, self.modifier, self.armor)

    def outcome(self, faces: Faces) -> Outcome:
        if not faces:
            return Outcome(join([self.title, self.last_breath], " · "), Tone.BAD)
        damage = self.damage(faces)
        tone = Tone.MIXED
        if not damage:
            tone = Tone.GOOD
        elif damage >= self.hp:
            tone = Tone.BAD
        return Outcome(join([T("dw-damage-title", n=damage), self.title], " · "), tone)

    def chance_label(self) -> Text:
        """Shows no chance, since it means little until both the height and the ground are known."""
        return ""

    def outcome_name(self, tone: Tone) -> Text:
        return T(f"dw-fall-odds.{tone}")

    def lines(self, faces: Faces) -> list[Text]:
        lines: list[Text] = [join([bold(self.name), self._words()], " · ")]
        if faces:
            counted = zip(faces, kept_dice(self.surfaces, faces), strict=True)
            shown = join(face if kept else struck(face) for face, kept in counted)
            dice = join([Markup(f"d{self.sides()[0]} ["), shown, Markup("]")], "")
            armor = T("dw-less-magical-armor" if self.height == "high" else "dw-less-armor", n=self.armor)
            extra = signed(self.modifier) if self.modifier else ""
            lines.append(spaced(dice, extra, armor if self.armor else "", "=", bold(self.damage(faces))))
        return lines

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        member = party.get(ctx, self.target)
        if member.body.state == "dead":
            raise refuse("dw-is-dead", name=member.name)
        words, gm = _given(call), ctx.table.gm is not None
        if not words.intersection(TABLES.falls):
            heights = [MenuItem(key, T(f"dw-fall-{key}.about")) for key in TABLES.falls]
            return Question("height", T("dw-ask-height"), heights, for_narrator=gm)
        # Words that were not understood may describe the ground, so it is not taken to be plain.
        if self.height != "great" and ("height" in call.answers or call.comment) and not self.surfaces:
            surfaces = [MenuItem(key, join(map(_word, key.split("_")))) for key in SURFACES]
            return Question("surface", T("dw-ask-surface"), surfaces, for_narrator=gm)
        return None

    def settle(self, ctx: Context, faces: Faces) -> Sequence[Control]:
        if member := party.find(ctx, self.target):
            amount = self.damage(faces) if faces else max(1, member.body.hp)
            if amount:
                Harm(amount=amount).put(ctx, member)
        return ()


def _given(call: CheckRequest) -> set[str]:
    """Returns the words that were typed or answered, with `soft_sharp` split in two."""
    return {word for each in (*call.qualifiers, *call.answers.values()) for word in each.split("_")}


def prepare(ctx: Context, sheet: Character, call: CheckRequest) -> FallCheck:
    """Builds a fall from the words given: its height, its ground, and who falls."""
    words = _given(call)
    heights = [key for key in TABLES.falls if key in words]
    if heights[1:] or {"soft", "hard"} <= words:
        raise refuse("dw-fall-clash")
    height = heights[0] if heights else "modest"
    member = next((each for each in party.members(ctx) if each.ref in words), Member(sheet))
    if member.sheet.id != sheet.id:
        raise refuse("dw-fall-other", name=member.name)
    return FallCheck(
        sheet=sheet.id,
        target=member.ref,
        name=member.name if member.follower else "",
        height=height,
        surfaces=[] if height == "great" else [key for key in TYPED_SURFACES if key in words],
        armor=member.body.armor(magical_only=height == "high"),
        hp=member.body.hp,
        modifier=call.modifier,
        title=labels.procedure(ctx, "falling"),
        last_breath=labels.procedure(ctx, "death"),
    )
