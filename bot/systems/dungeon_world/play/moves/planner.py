"""A plan in the making, with the first thing that must be asked before the dice."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.play import CheckRequest, Question
from bot.core.state import Context
from bot.core.ui import MenuItem, Refusal, T, Text, refuse
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play.custom_moves import places
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.rules.plan import Aimed, Plan


class Planner:
    """It refuses only for what was typed. What else stands in the way is an `obstacle`, so the odds still show."""

    def __init__(self, ctx: Context, sheet: Character, call: CheckRequest) -> None:
        self.ctx, self.sheet, self.call = ctx, sheet, call
        self.question: Question | None = None
        self.obstacle: Refusal | None = None
        self.plan = self._which_move()

    def block(self, obstacle: Refusal) -> None:
        self.obstacle = self.obstacle or obstacle

    def ask(self, question: Question) -> None:
        self.question = self.question or question

    def choose(self, key: str, text: Text, items: Sequence[MenuItem], *, sure: bool = True) -> str | None:
        """What was answered or typed, or the only choice; failing those, it becomes the question."""
        values = [item.value for item in items]
        for given in (self.call.answers.get(key), *self.call.qualifiers):
            if given in values:
                return given
        if sure and len(values) == 1:
            return values[0]
        if items:
            self.ask(Question(key, text, items[: limits.MENU]))
        return None

    def choose_target(self, text: Text, among: Sequence[Member]) -> Member | None:
        items = [MenuItem(each.ref, each.name) for each in among]
        # A comment may be a misspelt name, so then even a lone candidate is confirmed.
        ref = self.choose("target", text, items, sure=not self.call.comment)
        for member in among:
            if member.ref == ref:
                self.plan.target, self.plan.target_name = member.ref, member.name
                return member
        return None

    def _which_move(self) -> Plan:
        repertoire = self.sheet.repertoire
        move = repertoire.get(self.call.check)
        if move and move.casts:
            return self._casting(move, self._which_spell())
        if move:
            return Plan.of(move)
        if spells.listed(self.sheet, self.call.check):
            return self._casting(self._casting_move(), self.call.check)
        custom = places.find(self.ctx, self.sheet, self.call.check)
        if custom is None:
            raise refuse("check-gone", name=self.sheet.name)
        if custom.spell_level is None:
            return Plan.of(None, custom)
        if not custom.prepared:
            self.block(refuse("dw-not-prepared", name=custom.name))
        return Plan.of(self._casting_move(), custom)

    def _casting_move(self) -> MoveEntry:
        repertoire, usual = self.sheet.repertoire, TABLES.usual_moves.casting
        move = repertoire.casting or repertoire.get(usual)
        return move or MoveEntry.model_validate({"key": usual, "name": repertoire.label(usual), "adds": "nothing"})

    def _which_spell(self) -> str:
        """The cantrips go last."""
        everything = sorted(spells.castable(self.sheet), key=lambda spell: not spell.cost)
        for spell in everything:
            if spell.key in self.call.qualifiers:
                return spell.key
        items = [MenuItem(spell.key, spell.label) for spell in everything if spell.prepared][: limits.MENU - 1]
        if not items:
            return ""
        return self.choose("spell", T("dw-ask-spell"), [*items, MenuItem("other", T("dw-ask-spell.other"))]) or ""

    def _casting(self, move: MoveEntry, key: str) -> Plan:
        for spell in spells.castable(self.sheet):
            if spell.key == key and not spell.prepared:
                self.block(refuse("dw-not-prepared", name=spell.label))
        plan = Plan.of(move, next((each for each in self.sheet.spells if str(each.id) == key), None))
        if entry := spells.listed(self.sheet, key):
            plan.spell = Aimed.of(entry)
        return plan
