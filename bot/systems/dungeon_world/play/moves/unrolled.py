"""Moves with no dice."""

from typing import NoReturn

from bot.core.play import Check, CheckRequest, Faces, Outcome, Question
from bot.core.state import Context
from bot.core.ui import MenuItem, Reply, T, Text, refuse
from bot.systems.dungeon_world.content.catalogue import MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.downtime import levels, rests, sessions, spells
from bot.systems.dungeon_world.play.effects import uses
from bot.systems.dungeon_world.play.moves import holds, quests
from bot.systems.dungeon_world.views import cards


class Unrolled(Check):
    """A move with no dice: it does its bookkeeping, or else is read out."""

    KIND = "dungeon_world.unrolled"

    move: str
    entry: MoveEntry | None = None
    custom: CustomMove | None = None
    variant: str | None = None

    def label(self) -> Text:
        if self.custom:
            return self.custom.name
        if self.entry:
            return self.entry.label
        return MOVES.label(self.move)

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        if self.variant or self.entry is None or not self.entry.variants:
            return None
        items = [MenuItem(variant.key, variant.label) for variant in self.entry.variants]
        return Question("variant", T("dw-ask-variant", move=self.label()), items)

    def sides(self) -> tuple[int, ...]:
        return ()

    def require_dice(self) -> NoReturn:
        raise refuse("dw-procedure-no-dice", what=self.label())

    def outcome(self, faces: Faces) -> Outcome:
        self.require_dice()

    def lines(self, faces: Faces) -> list[Text]:
        return []

    def chance_label(self) -> Text:
        return ""

    def perform_unrolled(self, ctx: Context) -> Reply:
        sheet = ctx.get(Character, self.sheet)
        if self.entry:
            return _make(ctx, sheet, self.entry, self.variant)
        lines = cards.custom_lines(self.custom) if self.custom else []
        return Reply([sheet.card(self.label(), *lines)])


def _make(ctx: Context, sheet: Character, move: MoveEntry, variant: str | None) -> Reply:
    match move.procedure:
        case "camp":
            return rests.camp(ctx)
        case "recovery":
            return rests.recover(ctx)
        case "preparation":
            return rests.bolster(ctx, sheet, move, long=variant == "month")
        case "oath":
            return quests.view(sheet, move)
        case "advancement":
            return levels.begin(ctx, sheet)
        case "session_end":
            return sessions.begin(ctx)
        case "spell_preparation":
            return spells.begin(ctx, sheet)
        case "load":
            return Reply([sheet.card(move.label, move.text, cards.load(sheet))])
    return Reply(
        [sheet.card(move.label, move.text)], [*uses.buttons(sheet, move), *holds.buttons(ctx, sheet, move.key)]
    )
