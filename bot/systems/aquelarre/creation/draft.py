"""A character in the making: its dice, and the choices made so far."""

from bot.core.content import shipped
from bot.core.play import Draft
from bot.core.state import Context
from bot.systems.aquelarre.content import TABLES, ItemEntry, Profession
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import Character, Rasgo
from bot.systems.aquelarre.rules import creation


class Choices(Draft):
    GAME = "aquelarre"

    profession_die: int = 0
    feminine: bool = False
    rasgo_dice: list[int] = []  # as they fell, zeros included
    sabiduria_dice: list[int] = []
    assigned: list[int] = []  # Destreza, Percepción, Ingenio
    picked: list[str] = []  # item keys
    copies: dict[str, ItemEntry] = {}  # of their entries; where a key has none, the shipped entry stands in

    @property
    def profession_key(self) -> str:
        return creation.profession_of(self.profession_die)

    @property
    def profession(self) -> Profession:
        return TABLES.professions[self.profession_key]

    @property
    def kept(self) -> list[int]:
        return creation.kept_dice(self.rasgo_dice)

    @property
    def sabiduria(self) -> int:
        return creation.sabiduria(self.profession, self.sabiduria_dice)

    @property
    def belongings(self) -> list[ItemEntry]:
        """A pick of which nothing is known any more is given back."""
        known = shipped(ItemEntry).under(self.copies.values())
        return [known.entries[key] for key in self.picked if key in known]

    @property
    def picks_left(self) -> int:
        return creation.picks_left(self.profession, self.belongings)

    def offered(self, ctx: Context) -> list[ItemEntry]:
        """What was picked stays on offer, so that it can be put back."""
        catalogue = ctx.catalogue(ItemEntry).under(self.copies.values())
        return creation.starting_list(catalogue, self.profession_key)

    def pick(self, entries: list[ItemEntry]) -> None:
        self.picked = [entry.key for entry in entries]
        self.copies = {entry.key: entry for entry in entries}

    def character(self) -> Character:
        destreza, percepcion, ingenio = (Rasgo(now=score, permanent=score) for score in self.assigned)
        sheet = Character(
            name=self.name or "…",
            profession=self.profession_key,
            feminine=self.feminine,
            destreza=destreza,
            percepcion=percepcion,
            ingenio=ingenio,
            sabiduria=self.sabiduria,
            suerte=0,
            maravedies=self.profession.maravedies,
        )
        sheet.suerte = sheet.fortuna
        for entry in self.belongings:
            sheet.take(Item.of(entry))
        return sheet
