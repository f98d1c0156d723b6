"""An entry for a thing that is no weapon."""

from collections.abc import Mapping
from typing import Literal

from bot.core.play import PoweredEntry
from bot.core.ui import T, Text
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.model.skills import LISTED


class Gear(PoweredEntry):
    GAME = content.GAME
    KIND = "item"
    FORM = ("uses", "heals")

    restores: Literal["vida", "magia", "cordura"] = "vida"  # what it heals

    @classmethod
    def choices(cls) -> Mapping[str, Mapping[str, Text]]:
        restores = {which: content.label(which) for which in ("vida", "magia", "cordura")}
        return {"applies": {each.value: each.label for each in LISTED}, "restores": restores}

    def healing(self) -> Text:
        return T("sk-gear.heals", amount=self.heals, what=content.label(self.restores))
