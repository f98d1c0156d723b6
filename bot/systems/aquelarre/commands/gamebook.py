"""How a gamebook reaches Aquelarre's rules."""

from bot.core.play import FightResult, FightTerms, GamebookRules, Opening, already_asked, ask
from bot.core.state import Context
from bot.core.ui import Text
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import Character
from bot.systems.aquelarre.play.chapters import Purchases
from bot.systems.aquelarre.play.fight.rounds import advance, foes_turn
from bot.systems.aquelarre.play.health import Harm, Healing
from bot.systems.aquelarre.rules.allocation import healable
from bot.systems.aquelarre.views.labels import label, profession_name


class Rules(GamebookRules[Character, Fight]):
    money = label("maravedies")

    def fallen(self, sheet: Character) -> bool:
        return sheet.dead

    def trinket(self, name: str) -> Item:
        return Item(name=name)

    def result(self, ctx: Context, fight: Fight) -> FightResult | None:
        if fight.stopped_by:
            return fight.stopped_by
        if not fight.living_foes():
            return "won"
        if any(fighter.fled for fighter in fight.fighters):
            return "fled"
        return None

    def callings(self, sheet: Character) -> list[Text]:
        return [profession_name(sheet.profession, feminine) for feminine in (False, True)]

    def open_fight(self, ctx: Context, fight: Fight, terms: FightTerms, opening: Opening) -> None:
        fight.terms, fight.shooting = terms, opening.shooting
        if opening.foes_first:
            foes_turn(ctx, fight)
            advance(ctx, fight)

    def harm(self, ctx: Context, sheet: Character, points: int) -> None:
        ask(ctx, Harm(points=points), sheet)

    def hurt(self, sheet: Character) -> bool:
        return any(healable(sheet, None))

    def heal(self, ctx: Context, sheet: Character, points: int) -> None:
        ask(ctx, Healing(points=points, only=None), sheet)

    def end_chapter(self, ctx: Context, sheet: Character) -> None:
        ask(ctx, already_asked(ctx, Purchases, sheet) or Purchases(), sheet)

    def mark_place(self, sheet: Character, chapter: int, section: str) -> None:
        sheet.chapter = chapter or sheet.chapter
        sheet.section = section
