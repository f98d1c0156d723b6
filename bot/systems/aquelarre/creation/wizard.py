"""The wizard: the dice fall once, then the player assigns them and picks belongings."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from bot.core.play import Draft, Step
from bot.core.state import Context
from bot.core.ui import Answer, Choice, Field, MenuItem, Option, Prompt, Style, T, Text, bold, join, spaced, struck
from bot.systems.aquelarre.content import TABLES, Profession
from bot.systems.aquelarre.model.items import Item
from bot.systems.aquelarre.model.sheet import RASGOS, Character, Rasgo
from bot.systems.aquelarre.rules.checks import DIE, ZERO, printed, score_of
from bot.systems.aquelarre.views.cards import DONES
from bot.systems.aquelarre.views.labels import described, label, listed


class Creation(Draft):
    KIND = "aquelarre.draft"
    GAME = "aquelarre"

    profession_die: int = 0
    rasgo_dice: list[int] = []  # as they fell, zeros included
    sabiduria_dice: list[int] = []
    assigned: list[int] = []  # Destreza, Percepción, Ingenio
    picked: list[str] = []  # item keys

    def begin(self, ctx: Context) -> None:
        self.profession_die = ctx.roll(DIE)
        while len(self.rasgo_dice) - self.rasgo_dice.count(ZERO) < len(RASGOS) + 1:
            self.rasgo_dice.append(ctx.roll(DIE))
        self.sabiduria_dice = [ctx.roll(DIE), ctx.roll(DIE)]

    @property
    def profession_key(self) -> str:
        return next(key for key, each in TABLES.professions.items() if self.profession_die in each.faces)

    @property
    def profession(self) -> Profession:
        return TABLES.professions[self.profession_key]

    @property
    def kept(self) -> list[int]:
        return sorted((face for face in self.rasgo_dice if face != ZERO), reverse=True)[: len(RASGOS)]

    @property
    def sabiduria(self) -> int:
        return max(self.sabiduria_dice) if self.profession.learned else min(self.sabiduria_dice)

    @property
    def picks_left(self) -> int:
        return self.profession.picks - sum(TABLES.items[key].picks for key in self.picked)

    def offered(self, group: str) -> list[str]:
        """What this profession may pick, one entry for each copy."""
        allowed = (
            (key, item) for key, item in TABLES.items.items() if item.only is None or self.profession_key in item.only
        )
        return [key for key, item in allowed if _group(key) == group for _ in range(item.most)]

    def steps(self) -> Sequence[Step[Any]]:
        return (Step(_ask_rasgos, _assign), Step(_ask_belongings, _pick))

    def fill_at_random(self, ctx: Context) -> None:
        """Playable as well as legal: the best die goes to Destreza, and the first pick is a melee weapon."""
        best, *others = self.kept
        self.assigned = [best, *ctx.pick([others, others[::-1]])]
        self.picked = [ctx.pick([key for key in self.offered("weapons") if TABLES.items[key].kind == "melee"])]
        left = [key for key in (*self.offered("gear"), *self.offered("bulky")) if not TABLES.items[key].bolts]
        while left := [key for key in left if TABLES.items[key].picks <= self.picks_left]:
            self.picked.append(ctx.pick(left))
            left.remove(self.picked[-1])
        self.name = self.name or ctx.pick(TABLES.names)

    def character(self) -> Character:
        destreza, percepcion, ingenio = (Rasgo(now=score, permanent=score) for score in self.assigned)
        sheet = Character(
            name=self.name or "…",
            profession=self.profession_key,
            destreza=destreza,
            percepcion=percepcion,
            ingenio=ingenio,
            sabiduria=self.sabiduria,
            suerte=0,
            maravedies=self.profession.maravedies,
        )
        sheet.suerte = sheet.fortuna
        for key in self.picked:
            sheet.take(Item.listed(key))
        return sheet

    def preview(self) -> list[Field]:
        fields = [Field(T(f"aq-profession-{self.profession_key}"), T("aq-money", n=self.profession.maravedies))]
        if self.step:
            sheet = self.character()
            for title, scores in ((T("aq-rasgos"), RASGOS), (T("aq-dones"), DONES)):
                fields.append(Field(title, join((spaced(label(s), bold(score_of(sheet, s))) for s in scores), "\n")))
            fields.append(Field(T("aq-belongings"), join([listed(sheet.items), *self.warnings()], "\n"), inline=False))
        return fields

    def warnings(self) -> list[Text]:
        crossbow = any(TABLES.items[key].kind == "crossbow" for key in self.picked)
        bolts = any(TABLES.items[key].bolts for key in self.picked)
        found: list[Text] = [T("aq-warn-no-bolts" if crossbow else "aq-warn-no-crossbow")] if crossbow != bolts else []
        return [*found, T("aq-warn-destreza")] if self.assigned[0] == 1 else found

    def dice_lines(self) -> list[Text]:
        return [
            T(
                "aq-rolled-profession",
                die=printed(self.profession_die),
                profession=T(f"aq-profession-{self.profession_key}"),
            ),
            T("aq-rolled-rasgos", dice=_kept_and_struck(self.rasgo_dice, self.kept)),
            T(
                "aq-rolled-sabiduria",
                dice=_kept_and_struck(self.sabiduria_dice, [self.sabiduria]),
                score=self.sabiduria,
            ),
        ]

    def build(self, ctx: Context) -> Character:
        ctx.tell(*self.dice_lines())
        return self.character()


def _kept_and_struck(faces: list[int], kept: list[int]) -> Text:
    left = list(kept)
    shown: list[Text] = []
    for face in faces:
        shown.append(bold(printed(face)) if face in left else struck(printed(face)))
        if face in left:
            left.remove(face)
    return join(shown)


def _group(key: str) -> str:
    """Picks are offered in groups so that no combination on offer is illegal."""
    return "weapons" if Item.listed(key).place == "weapons" else "bulky" if TABLES.items[key].picks > 1 else "gear"


def _ask_rasgos(ctx: Context, draft: Creation) -> Prompt:
    options = [
        Option(
            ",".join(map(str, order)), T("aq-assignment", des=order[0], per=order[1], ing=order[2]), new_row=n % 2 == 0
        )
        for n, order in enumerate(dict.fromkeys(permutations(draft.kept)))
    ]
    warning = T("aq-warn-destreza") if 1 in draft.kept else ""
    return Prompt(T("aq-step-rasgos"), [*draft.dice_lines(), T("aq-step-rasgos.about"), warning], options)


def _assign(ctx: Context, draft: Creation, answer: Answer) -> bool:
    draft.assigned = [int(score) for score in answer.key.split(",")]
    return True


def _ask_belongings(ctx: Context, draft: Creation) -> Prompt:
    answers: list[Option | Choice] = []
    for group in ("weapons", "gear"):
        keys = draft.offered(group)
        items = [
            MenuItem(f"{key}:{n}", described(Item.listed(key)), chosen=keys[:n].count(key) < draft.picked.count(key))
            for n, key in enumerate(keys)
        ]
        room = draft.picks_left + sum(item.chosen for item in items)
        if most := min(room, TABLES.capacity["weapons"] if group == "weapons" else len(items)):
            answers.append(Choice(group, T(f"aq-pick-{group}", n=most), items, 0, most))
    for key in draft.offered("bulky"):
        item, picks = T(f"aq-item-{key}"), TABLES.items[key].picks
        if key in draft.picked or picks <= draft.picks_left:
            answers.append(
                Option(key, T("aq-unpick" if key in draft.picked else "aq-pick-bulky", item=item, n=picks), Style.OTHER)
            )
    lines: list[Text] = [T("aq-step-belongings.about", most=draft.profession.picks, left=draft.picks_left)]
    return Prompt(T("aq-step-belongings"), lines, [*answers, Option("next", T("next"), Style.GOOD)])


def _pick(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key in ("weapons", "gear"):
        others = [key for key in draft.picked if _group(key) != answer.key]
        draft.picked = others + [value.partition(":")[0] for value in answer.values]
    elif answer.key in draft.picked:
        draft.picked.remove(answer.key)
    elif answer.key != "next":
        draft.picked.append(answer.key)
    return answer.key == "next"
