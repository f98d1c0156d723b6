"""Calling on a spell that lasts: what it does later, or the spell that it holds. Neither is rolled for."""

from bot.core.play import CANCEL
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Option, Prompt, Reply, T
from bot.systems.dungeon_world.content.spells import SpellEntry, SpellHealing
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.play import kept_spells, party
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.spells import targets
from bot.systems.dungeon_world.play.spells.targets import Targets
from bot.systems.dungeon_world.play.spells.workings import Working


class Calling(MemberDecision):
    KIND = "dungeon_world.calling"

    kept: int
    key: str  # since a later spell may get the same id

    def needed(self, member: Member) -> bool:
        kept = member.sheet.magic.find_kept(self.kept)
        return kept is not None and kept.key == self.key

    def _spell(self, ctx: Context) -> tuple[SpellEntry, str | None]:
        """With the kind of target that it takes."""
        kept = party.get(ctx, self.target).sheet.magic.find_kept(self.kept)
        assert kept is not None
        if kept.stored:
            return kept.stored.entry, kept.stored.entry.target
        if kept.entry.all(SpellHealing):
            return kept.entry, "ally"
        return kept.entry, "area"

    def prompt(self, ctx: Context) -> Prompt:
        entry, kind = self._spell(ctx)
        items = targets.offered(ctx, entry, kind)
        if not items:
            return Prompt(entry.label, [], [Option(targets.ELSE, T("dw-spells.apply"))])
        answers = party.one_of([*items, targets.someone_else()])
        if kind == "area" and len(items) > 1:
            answers.append(Choice("several", T("dw-strike.several"), items, 1, len(items)))
        return Prompt(entry.label, [T("dw-spells.on-whom", spell=entry.label)], [*answers, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply:
        sheet, (entry, _) = party.get(ctx, self.target).sheet, self._spell(ctx)
        working = Working(ctx, sheet, entry, Targets.of(ctx, answer.values or [answer.key]))
        kept = sheet.magic.find_kept(self.kept)
        if kept and kept.stored:
            kept_spells.end(ctx, sheet, kept)
            ctx.tell(entry.text)
            return working.take_effect()
        return working.apply(entry.later)
