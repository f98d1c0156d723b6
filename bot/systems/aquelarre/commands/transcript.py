"""Copies a character from paper."""

from collections.abc import Mapping

from bot.core import limits
from bot.core.content import FigureReader
from bot.core.play import NumberField, PaperList, PaperPool, Transcript, Written, require_space
from bot.core.state import Context
from bot.core.ui import Named, T
from bot.systems.aquelarre.commands.items import Belongings
from bot.systems.aquelarre.content import TABLES, ItemEntry
from bot.systems.aquelarre.model import LAST_CHAPTER, RASGOS, Character, Item, Rasgo
from bot.systems.aquelarre.views import label, profession_name


class Copy(Transcript[Character]):
    """This is a character while it is copied."""

    REQUIRED = tuple(label(which) for which in (*RASGOS, "sabiduria"))

    @classmethod
    def words(cls, ctx: Context) -> list[Named[tuple[str, str]]]:
        forms = {"masculine": False, "feminine": True}
        return [Named((form, key), profession_name(key, forms[form])) for form in forms for key in TABLES.professions]

    def blank(self, chosen: Mapping[str, str]) -> Character:
        form, profession = next(reversed([*chosen.items()]), ("", next(iter(TABLES.professions))))
        if not chosen:
            self.doubts.append(T("paper.assumed", label=label("profession"), value=profession_name(profession, False)))
        rasgos = {which: Rasgo(now=1, permanent=1) for which in RASGOS}
        figures = {"profession": profession, "feminine": form == "feminine", "sabiduria": 1, "suerte": 0}
        return Character.model_validate({"name": "?", **figures, **rasgos})

    def pools(self) -> list[PaperPool]:
        sheet = self.sheet
        pools = [PaperPool(NumberField.stored(label("suerte"), sheet, "suerte", 0, sheet.fortuna))]
        for which in RASGOS:
            now = NumberField.stored(label(which), sheet.rasgo(which), "now", 0, sheet.rasgo(which).permanent)
            pools.append(PaperPool(now, label(f"{which}-permanent")))
        return pools

    def fields(self) -> list[NumberField]:
        return [NumberField.stored(T("aq-paper-chapter"), self.sheet, "chapter", 1, LAST_CHAPTER)]

    def listings(self) -> list[PaperList]:
        def add(written: Written) -> None:
            require_space(self.sheet.items)
            self.sheet.take(written.found or Item(name=written.name[: limits.NAME]))

        return [PaperList(T("aq-small-things"), add, Belongings(self.ctx, self.sheet).listed)]

    def item(self, written: Written) -> Item:
        """Make an item. One that is not listed is a weapon if it multiplies damage, and armour if it protects."""
        said = FigureReader(ItemEntry).said_in(written.details) or []
        figures = {
            each.field: int(typed) for each, typed in said if each.field in Item.model_fields and typed.isdecimal()
        }
        if written.found:
            return Item.model_validate(written.found.model_dump() | figures)
        if written.details and not figures:
            self.doubts.append(T("block-unused", text=written.details[:80]))
        if "multiplier" in figures:
            return Item.model_validate({"name": written.name, "kind": "melee", **figures})
        if "protection" in figures:
            return Item.model_validate({"name": written.name, "kind": "armour", **figures})
        return Item.model_validate({"name": written.name, "slots": 1, **figures})
