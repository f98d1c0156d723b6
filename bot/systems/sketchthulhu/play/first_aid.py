"""Trying first aid on someone, by command or from the tracker."""

from bot.core.play import CheckRequest
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Reply
from bot.systems.sketchthulhu.model.sheet import Investigator


def give_aid(ctx: Context, sheet: Investigator, hurt: Investigator, luck: int = 0, difficulty: int = 0) -> Reply:
    skill = "medicina" if sheet.knows("medicina") and not sheet.knows("primeros_auxilios") else "primeros_auxilios"
    call = CheckRequest(
        check=skill, modifier=difficulty, luck=luck, comment=f"🩹 {hurt.name}", answers={"patient": hurt.id}
    )
    return perform(ctx, sheet, call)
