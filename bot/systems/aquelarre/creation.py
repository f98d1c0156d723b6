"""The wizard: the dice fall once, then the player assigns them and picks belongings."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any, NamedTuple

from bot.core import limits
from bot.core.content import shipped
from bot.core.play import Draft, Step
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Choice,
    Codec,
    Field,
    MenuItem,
    Option,
    Prompt,
    Style,
    T,
    Text,
    bold,
    join,
    plain,
    refuse,
    struck,
)
from bot.systems.aquelarre import rules
from bot.systems.aquelarre.content import DONES, TABLES, ItemEntry, Profession
from bot.systems.aquelarre.model import RASGOS, Character, Item, Rasgo, capacity_rule, overfull
from bot.systems.aquelarre.play.health import SPLIT
from bot.systems.aquelarre.rules import DIE, Split, enough_rasgo_dice, may_start_with, printed
from bot.systems.aquelarre.views import described, listed, profession_name, scores


class Creation(Draft):
    """A creation holds the dice and the choices of a character in the making."""

    KIND = "aquelarre.draft"
    GAME = "aquelarre"

    profession_die: int = 0
    feminine: bool = False
    rasgo_dice: list[int] = []  # as they fell, zeros included
    sabiduria_dice: list[int] = []
    assigned: list[int] = []  # Destreza, Percepción, Ingenio
    picked: list[str] = []  # item keys
    copies: dict[str, ItemEntry] = {}  # of the picked entries; a key with no copy uses the shipped entry

    @property
    def profession_key(self) -> str:
        return rules.profession_of(self.profession_die)

    @property
    def profession(self) -> Profession:
        return TABLES.professions[self.profession_key]

    @property
    def kept(self) -> list[int]:
        return rules.kept_dice(self.rasgo_dice)

    @property
    def sabiduria(self) -> int:
        return rules.sabiduria(self.profession, self.sabiduria_dice)

    @property
    def belongings(self) -> list[ItemEntry]:
        """These are the entries that were picked, leaving out any that no longer exists."""
        known = shipped(ItemEntry).under(self.copies.values())
        return [known.entries[key] for key in self.picked if key in known]

    @property
    def picks_left(self) -> int:
        return rules.picks_left(self.profession, self.belongings)

    def offered(self, ctx: Context) -> list[ItemEntry]:
        """List what the profession may pick. What was picked stays on offer, so that it can be put back."""
        catalogue = ctx.library.shown(ItemEntry, self.owner).under(self.copies.values())
        return rules.starting_list(catalogue, self.profession_key)

    def pick(self, entries: list[ItemEntry]) -> None:
        self.picked = [entry.key for entry in entries]
        self.copies = {entry.key: entry for entry in entries}

    def character(self) -> Character:
        """Make the character from the choices so far."""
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

    def begin(self, ctx: Context) -> None:
        self.profession_die = ctx.roll(DIE)
        while not enough_rasgo_dice(self.rasgo_dice):
            self.rasgo_dice.append(ctx.roll(DIE))
        self.sabiduria_dice = [ctx.roll(DIE), ctx.roll(DIE)]

    def steps(self) -> Sequence[Step[Any]]:
        return (Step(_ask_rasgos, _assign_rasgos), Step(_ask_belongings, _pick_belongings))

    def fill_at_random(self, ctx: Context) -> None:
        """Make a playable character at random: the best die goes to Destreza."""
        best, *others = self.kept
        self.assigned = [best, *ctx.pick([others, others[::-1]])]
        _pick_at_random(ctx, self)
        self.name = self.name or ctx.pick(TABLES.names)
        self.feminine = self.feminine or self.name in TABLES.feminine_names

    def preview(self) -> list[Field]:
        profession = Field(
            profession_name(self.profession_key, self.feminine), T("aq-money", n=self.profession.maravedies)
        )
        if not self.step:
            return [profession]
        sheet = self.character()
        lines = [listed(sheet.items), *_warnings(self)]
        if sheet.destreza.now == 1:
            lines.append(T("aq-warn-destreza"))
        return [
            profession,
            Field(T("aq-rasgos"), scores(sheet, RASGOS)),
            Field(T("aq-dones"), scores(sheet, DONES)),
            Field(T("aq-belongings"), join(lines, "\n"), inline=False),
        ]

    def build(self, ctx: Context) -> Character:
        ctx.tell(*_dice_lines(self))
        return self.character()


# The first step: which die goes to which Rasgo, and the gender of the profession

GENDER = "gender"


def _ask_rasgos(ctx: Context, draft: Creation) -> Prompt:
    options = []
    for n, order in enumerate(dict.fromkeys(permutations(draft.kept))):
        split = Split(*order)
        text = T("aq-assignment", des=split.destreza, per=split.percepcion, ing=split.ingenio)
        options.append(Option(SPLIT.write(split), text, new_row=n % 2 == 0))
    other_form = profession_name(draft.profession_key, not draft.feminine)
    language = ctx.caller.language
    if plain(other_form, language) != plain(profession_name(draft.profession_key, draft.feminine), language):
        options.append(Option(GENDER, T("aq-call-me", profession=other_form), Style.OTHER, new_row=True))
    lines = [*_dice_lines(draft), T("aq-step-rasgos.about")]
    if 1 in draft.kept:
        lines.append(T("aq-warn-destreza"))
    return Prompt(T("aq-step-rasgos"), lines, options)


def _assign_rasgos(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == GENDER:
        draft.feminine = not draft.feminine
        return False
    draft.assigned = list(SPLIT.read(answer.key))
    return True


def _dice_lines(draft: Creation) -> list[Text]:
    profession = profession_name(draft.profession_key, draft.feminine)
    sabiduria_dice = _kept_and_struck(draft.sabiduria_dice, [draft.sabiduria])
    return [
        T("aq-rolled-profession", die=printed(draft.profession_die), profession=profession),
        T("aq-rolled-rasgos", dice=_kept_and_struck(draft.rasgo_dice, draft.kept)),
        T("aq-rolled-sabiduria", dice=sabiduria_dice, score=draft.sabiduria),
    ]


def _kept_and_struck(faces: list[int], kept: list[int]) -> Text:
    left = list(kept)
    shown = []
    for face in faces:
        if face in left:
            left.remove(face)
            shown.append(bold(printed(face)))
        else:
            shown.append(struck(printed(face)))
    return join(shown)


# The second step: what the character starts with

MENUS = ("weapons", "gear")
NEXT = Option("next", T("next"), Style.GOOD)
BULKY_BUTTONS = 10


class ItemChoice(NamedTuple):
    """This is the value of a button or a menu entry that picks an item."""

    key: str
    copy: int | None = None  # tells apart entries that would have the same value


ITEM_CHOICE = Codec(ItemChoice, ":")


def _group(entry: ItemEntry) -> str:
    """Say which menu offers an entry. A menu can only count entries, so one that costs several picks gets a button."""
    if entry.picks > 1:
        return "bulky"
    if entry.place == "weapons":
        return "weapons"
    return "gear"


def _in_group(entries: list[ItemEntry], group: str) -> list[ItemEntry]:
    return [entry for entry in entries if _group(entry) == group]


def _ask_belongings(ctx: Context, draft: Creation) -> Prompt:
    offered = draft.offered(ctx)
    answers: list[Option | Choice] = []
    for group in MENUS:
        menu = _menu(draft, group, _in_group(offered, group)[: limits.MENU])
        if menu.most:
            answers.append(menu)
    bulky = {entry.key: entry for entry in _in_group(offered, "bulky")[:BULKY_BUTTONS]}
    for entry in bulky.values():
        if entry.key in draft.picked:
            answers.append(Option(_button_key(entry), T("aq-unpick", item=entry.label), Style.OTHER))
        elif entry.picks <= draft.picks_left:
            text = T("aq-pick-bulky", item=entry.label, n=entry.picks)
            answers.append(Option(_button_key(entry), text, Style.OTHER))
    lines: list[Text] = [T("aq-step-belongings.about", most=draft.profession.picks, left=draft.picks_left)]
    return Prompt(T("aq-step-belongings"), lines, [*answers, NEXT])


def _button_key(entry: ItemEntry) -> str:
    """Return the key of a bulky item's button, which must differ from the keys of the step's other controls."""
    if entry.key in (*MENUS, NEXT.key):
        return ITEM_CHOICE.write(ItemChoice(entry.key, 0))
    return ITEM_CHOICE.write(ItemChoice(entry.key))


def _menu(draft: Creation, group: str, entries: list[ItemEntry]) -> Choice:
    unmarked = list(draft.picked)
    items = []
    for n, entry in enumerate(entries):
        chosen = entry.key in unmarked
        if chosen:
            unmarked.remove(entry.key)
        items.append(MenuItem(ITEM_CHOICE.write(ItemChoice(entry.key, n)), described(Item.of(entry)), chosen=chosen))
    most = min(len(items), draft.picks_left + sum(item.chosen for item in items))
    if group == "weapons":
        most = min(most, TABLES.capacity["weapons"])
    return Choice(group, T(f"aq-pick-{group}", n=most), items, 0, most)


def _pick_belongings(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == NEXT.key:
        return True
    offered = {entry.key: entry for entry in draft.offered(ctx)}
    if answer.key in MENUS:
        picked = [entry for entry in draft.belongings if _group(entry) != answer.key]
        picked += [offered[ITEM_CHOICE.read(value).key] for value in answer.values]
    else:
        key = ITEM_CHOICE.read(answer.key).key
        picked = [entry for entry in draft.belongings if entry.key != key]
        if key not in draft.picked:
            picked.append(offered[key])
    if place := overfull(picked):
        items = [Item.of(entry) for entry in picked if entry.place == place]
        raise refuse("aq-never-fits", items=listed(items), rule=capacity_rule(place))
    draft.pick(picked)
    return False


def _pick_at_random(ctx: Context, draft: Creation) -> None:
    """Pick belongings at random. The first is a melee weapon, and no pick is spent on bolts."""
    offered = draft.offered(ctx)
    picked = []
    melee = [entry for entry in _in_group(offered, "weapons") if entry.kind == "melee"]
    if melee:
        picked.append(ctx.pick(melee))
    left = [*_in_group(offered, "gear"), *_in_group(offered, "bulky")]
    while True:
        left = [entry for entry in left if not entry.bolts and may_start_with(draft.profession, [*picked, entry])]
        if not left:
            break
        picked.append(ctx.pick(left))
        left.remove(picked[-1])
    draft.pick(picked)


def _warnings(draft: Creation) -> list[Text]:
    """Warn of a crossbow with no bolts, or of bolts with no crossbow."""
    crossbow = any(entry.kind == "crossbow" for entry in draft.belongings)
    bolts = any(entry.bolts for entry in draft.belongings)
    if crossbow and not bolts:
        return [T("aq-warn-no-bolts")]
    if bolts and not crossbow:
        return [T("aq-warn-no-crossbow")]
    return []
