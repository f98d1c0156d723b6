"""The wizard: attributes, age, the shop and weapons."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core import limits
from bot.core.play import Draft, Step
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Field, Form, Number, Option, Prompt, Refusal, Style, T, TextBox, plain
from bot.systems.sketchthulhu import content, views
from bot.systems.sketchthulhu.content import TABLES, Weapon, in_use, label, weapon_or_stand_in
from bot.systems.sketchthulhu.creation.shop import Shop
from bot.systems.sketchthulhu.model.sheet import MOST_POINTS, Basket, Investigator, Item, OwnSkill
from bot.systems.sketchthulhu.play.gear import weapons_on_offer
from bot.systems.sketchthulhu.rules import cost_of, require_new_name, starting_points
from bot.systems.sketchthulhu.views import to_review, weapon_choices

SPLIT = 15
SHARES = range(5, 11)
USUAL_AGES = range(16, 81)
QUICK_AGES = range(24, 61)
AGE_BUTTONS = (20, 30, 40, 50, 60)
AGE = Number("age", label("age"), 1, MOST_POINTS, example=35)
TONGUE = TextBox("tongue", T("sk-step-age.tongue"), T("form-example", example=T("sk-tongue-english")))


class Creation(Draft):
    """This draft holds the wizard's answers until the investigator is made."""

    KIND = "sketchthulhu.draft"
    GAME = content.GAME

    cuerpo: int = 7
    age: int = 30
    tongue: str = ""
    credit: bool = True  # whether the table plays with Crédito
    basket: Basket = Basket()
    weapons: list[str] = []
    entries: list[Weapon] = []  # copies of those among them that are not shipped

    def begin(self, ctx: Context) -> None:
        self.tongue = plain(T("sk-mother-tongue"), ctx.table.language)
        self.credit = in_use(ctx, "credit")

    def steps(self) -> Sequence[Step[Any]]:
        return (Step(_ask_split, _split), Step(_ask_age, _age), Step(_ask_skills, _shop), Step(_ask_weapons, _arm))

    def chosen_weapons(self) -> list[Weapon]:
        own = {entry.key: entry for entry in self.entries}
        return [own.get(key) or weapon_or_stand_in(key) for key in self.weapons]

    def choose_weapons(self, weapons: Sequence[Weapon]) -> None:
        self.weapons = [weapon.key for weapon in weapons]
        self.entries = [weapon for weapon in weapons if Item.armed(weapon).entry]

    def shop(self) -> Shop:
        """Return the shop for this draft, with the sheet as it stands before any purchase."""
        mente = SPLIT - self.cuerpo
        bare = Investigator(
            name=self.name or "…",
            age=self.age,
            cuerpo=self.cuerpo,
            mente=mente,
            vida=self.cuerpo,
            magia=mente,
            cordura=mente,
            cordura_stable=mente,
            cordura_initial=mente,
            points=starting_points(self.age),
            own_skills=[OwnSkill(name=self.tongue, group="language")],
            items=[Item.armed(weapon) for weapon in self.chosen_weapons()],
        )
        if bare.items:
            bare.wield(max(bare.items, key=lambda item: item.figures.skill in self.basket.skills))
        return Shop(bare, self.basket, self.credit, creating=True)

    def recheck(self, ctx: Context) -> None:
        """Empty the basket if a change to an earlier answer has made it illegal."""
        try:
            self.shop().result()
        except Refusal as refusal:
            self.basket = Basket()
            ctx.tell(refusal.text, T("sk-shop.emptied"))

    def fill_at_random(self, ctx: Context) -> None:
        """Make a playable investigator at random: the first skill is one to fight with, and comes with its weapon."""
        self.cuerpo, self.age = ctx.pick(SHARES), ctx.pick(QUICK_AGES)
        self.basket.skills = []
        if starters := [weapon for weapon in ctx.library.shown(Weapon) if weapon.starter]:
            weapon = ctx.pick(starters)
            self.choose_weapons([weapon])
            self.basket.skills.append(weapon.skill)
        while affordable := self._affordable_skills():
            self.basket.skills.append(ctx.pick(affordable))
        taken = {sheet.name for sheet in ctx.all(Investigator)}
        self.name = self.name or ctx.pick([name for name in TABLES.names if name not in taken] or TABLES.names)

    def _affordable_skills(self) -> list[str]:
        left = starting_points(self.age) - cost_of(self.basket)
        return [key for key, skill in TABLES.skills.items() if key not in self.basket.skills and skill.price <= left]

    def preview(self) -> list[Field]:
        return views.sheet_fields(self.shop().result(), credit=self.credit) if self.step > 1 else []

    def build(self, ctx: Context) -> Investigator:
        sheet = self.shop().result()
        age = T("sk-years", n=self.age)
        ctx.tell(T("sk-created", age=age, points=starting_points(self.age), left=sheet.points), *to_review(self.basket))
        if self.age not in USUAL_AGES:
            ctx.tell(T("sk-review.age", age=age))
        return sheet


def _ask_split(ctx: Context, draft: Creation) -> Prompt:
    options = [
        Option(str(n), T("sk-step-split.option", cuerpo=n, mente=SPLIT - n), new_row=place % 2 == 0)
        for place, n in enumerate(SHARES)
    ]
    return Prompt(T("sk-step-split"), [T("sk-step-split.about")], options)


def _split(ctx: Context, draft: Creation, answer: Answer) -> bool:
    draft.cuerpo = int(answer.key)
    draft.recheck(ctx)
    return True


def _ask_age(ctx: Context, draft: Creation) -> Prompt:
    form = Form(T("sk-step-age"), [AGE.showing(draft.age), TONGUE.showing(draft.tongue)])
    options = [Option(str(age), T("sk-years", n=age)) for age in AGE_BUTTONS]
    options.append(Option("other", T("sk-step-age.other"), Style.OTHER, form))
    return Prompt(T("sk-step-age"), [T("sk-step-age.about", tongue=draft.tongue)], options)


def _age(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == "other":
        draft.age, draft.tongue = AGE.read(answer), TONGUE.read(answer)
        require_new_name(draft.tongue)
    else:
        draft.age = int(answer.key)
    draft.recheck(ctx)
    return True


def _ask_skills(ctx: Context, draft: Creation) -> Prompt:
    return draft.shop().prompt(T("sk-shop"), Option("next", T("next"), Style.GOOD))


def _shop(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key != "next":
        draft.shop().answer(answer)
    return answer.key == "next"


def _ask_weapons(ctx: Context, draft: Creation) -> Prompt:
    offered = weapons_on_offer(ctx, draft.chosen_weapons(), limits.MENU)
    items = [replace(item, chosen=item.value in draft.weapons) for item in weapon_choices(offered.values())]
    answers: list[Option | Choice] = [
        Choice("weapons", label("weapons"), items, 0, len(items)),
        Option("next", T("next"), Style.GOOD),
    ]
    return Prompt(label("weapons"), [T("sk-step-weapons")], answers)


def _arm(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == "weapons":
        offered = weapons_on_offer(ctx, draft.chosen_weapons(), limits.MENU)
        draft.choose_weapons([offered[key] for key in answer.values])
    return True
