"""The wizard: the dice fall once, then the player assigns them and picks belongings."""

from collections.abc import Sequence
from typing import Any

from bot.core.play import Step
from bot.core.state import Context
from bot.core.ui import Field, T, join
from bot.systems.aquelarre.content import DONES, TABLES
from bot.systems.aquelarre.creation import belongings, rasgos
from bot.systems.aquelarre.creation.draft import Choices
from bot.systems.aquelarre.model.sheet import RASGOS, Character
from bot.systems.aquelarre.rules.checks import DIE
from bot.systems.aquelarre.rules.creation import enough_rasgo_dice
from bot.systems.aquelarre.views.labels import listed, profession_name, scores


class Creation(Choices):
    KIND = "aquelarre.draft"

    def begin(self, ctx: Context) -> None:
        self.profession_die = ctx.roll(DIE)
        while not enough_rasgo_dice(self.rasgo_dice):
            self.rasgo_dice.append(ctx.roll(DIE))
        self.sabiduria_dice = [ctx.roll(DIE), ctx.roll(DIE)]

    def steps(self) -> Sequence[Step[Any]]:
        return (Step(rasgos.prompt, rasgos.resolve), Step(belongings.prompt, belongings.resolve))

    def fill_at_random(self, ctx: Context) -> None:
        """Playable as well as legal: the best die goes to Destreza."""
        best, *others = self.kept
        self.assigned = [best, *ctx.pick([others, others[::-1]])]
        belongings.pick_at_random(ctx, self)
        self.name = self.name or ctx.pick(TABLES.names)
        self.feminine = self.feminine or self.name in TABLES.feminine_names

    def preview(self) -> list[Field]:
        profession = Field(
            profession_name(self.profession_key, self.feminine), T("aq-money", n=self.profession.maravedies)
        )
        if not self.step:
            return [profession]
        sheet = self.character()
        lines = [listed(sheet.items), *belongings.warnings(self)]
        if sheet.destreza.now == 1:
            lines.append(T("aq-warn-destreza"))
        return [
            profession,
            Field(T("aq-rasgos"), scores(sheet, RASGOS)),
            Field(T("aq-dones"), scores(sheet, DONES)),
            Field(T("aq-belongings"), join(lines, "\n"), inline=False),
        ]

    def build(self, ctx: Context) -> Character:
        ctx.tell(*rasgos.dice_lines(self))
        return self.character()
