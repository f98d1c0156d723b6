"""Moves with no dice."""

from typing import NoReturn

from bot.core.play import Check, CheckRequest, Faces, Outcome, Question
from bot.core.state import Context
from bot.core.ui import MenuItem, Reply, T, Text, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.tables import MOVES
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.downtime import levels, rests, sessions, spells
from bot.systems.dungeon_world.play.moves import quests
from bot.systems.dungeon_world.views import cards


class Unrolled(Check):
    """A move with no dice: it does its bookkeeping, or else is read out."""

    KIND = "dungeon_world.unrolled"

    move: str
    custom: CustomMove | None = None
    variant: str | None = None

    def label(self) -> Text:
        return self.custom.name if self.custom else labels.move(self.move)

    def question(self, ctx: Context, call: CheckRequest) -> Question | None:
        items = [] if self.custom else [MenuItem(key, labels.variant(key)) for key in MOVES[self.move].variants]
        text = T("dw-ask-variant", move=self.label())
        return Question("variant", text, items) if items and not self.variant else None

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
        match self.move:
            case "make_camp":
                return rests.camp(ctx)
            case "recover":
                return rests.recover(ctx)
            case "bolster":
                return rests.bolster(ctx, sheet, long=self.variant == "month")
            case "quest":
                return quests.view(sheet)
            case "level_up":
                return levels.begin(ctx, sheet)
            case "end_of_session":
                return sessions.begin(ctx)
            case "commune" | "prepare_spells":
                return spells.begin(ctx, sheet)
        lines = cards.custom_lines(self.custom) if self.custom else [T(f"dw-move-{self.move}.about")]
        return Reply([sheet.card(self.label(), *lines, cards.load(sheet) if self.move == "encumbrance" else "")])
