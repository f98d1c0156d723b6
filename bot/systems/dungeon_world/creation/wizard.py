"""The wizard that makes a character, step by step."""

from collections.abc import Sequence
from functools import partial

from bot.core.content import Bound, Json
from bot.core.play import Draft, Step
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Choice,
    Field,
    Form,
    MenuItem,
    Number,
    Option,
    Pick,
    Prompt,
    Style,
    T,
    Text,
    TextBox,
    bold,
    join,
    plain,
    refuse,
    signed,
    spaced,
)
from bot.systems.dungeon_world.content import labels, terms
from bot.systems.dungeon_world.content.catalogue import CLASSES
from bot.systems.dungeon_world.content.classes import OTHER_CLASS, ClassEntry
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import BOND, FIGURE, STATS, Stat, modifier_of
from bot.systems.dungeon_world.creation import class_choices
from bot.systems.dungeon_world.creation.class_choices import WizardMenu, option_detail
from bot.systems.dungeon_world.model.bonds import Bond, suggested_bonds
from bot.systems.dungeon_world.model.sheet import DICE, MOST_BONDS, CarriedClass, Character
from bot.systems.dungeon_world.play.advances import class_answers
from bot.systems.dungeon_world.play.spells import learning
from bot.systems.dungeon_world.rules import spells, traits
from bot.systems.dungeon_world.rules.spells import SpellPick, owed_picks
from bot.systems.dungeon_world.views.cards import detail_lines
from bot.systems.dungeon_world.views.spells import name_and_level

CLASS_BUTTONS = 14  # three rows, with "Otra clase"; further classes go in menus
PREPARED = "prepared"  # among a draft's spells, the key of those that are prepared
MENUS = 4  # in one step, which leaves a row for buttons
CLASS_NAME = TextBox("name", T("dw-group-class"), T("form-example", example=join(TABLES.named_classes.values())))
BASE_HP = Number("hp", T("dw-new.hp"), 1, FIGURE, default=OTHER_CLASS.hp)
DIE = Pick("die", T("dw-damage-die"), [MenuItem(str(n), f"d{n}", chosen=n == OTHER_CLASS.die) for n in DICE])
LOAD = Number("load", T("dw-base-load"), 0, FIGURE, default=OTHER_CLASS.load)
BOND_TO = TextBox("to", T("dw-new.bond-to"), T("form-example", example="Bruno"))
BOND_TEXT = TextBox("text", T("dw-new.bond-text"), T("dw-new.bond-text-hint"), required=False, most=BOND)


def _with_spell_step(data: Json) -> Json:
    """Upgrades a draft from before the step for spells. One already past it keeps its place, and picks later."""
    place = {"wizard": 3, "cleric": 4}.get(data.get("character_class", ""))
    if place is not None and data.get("step", 0) >= place:
        return data | {"step": data["step"] + 1}
    return data


class Creation(Draft, Bound):
    """A character in the making."""

    KIND = "dungeon_world.draft"
    GAME = terms.GAME
    UPGRADES = (_with_spell_step,)

    character_class: str = ""
    own_figures: dict[str, int] = {}  # of a class that is not listed
    own_class: CarriedClass | None = None  # a copy of a library's class, so that the steps stay as they are
    order: list[Stat] = []  # the stats, from the highest score down
    picks: dict[str, list[str]] = {}
    spells: dict[str, list[str]] = {}  # by the source of each pick
    details: dict[str, str] = {}
    bonds: list[Bond] = []

    @property
    def rule(self) -> ClassEntry:
        if listed := self.own_class or self.catalogue(ClassEntry).get(self.character_class):
            return listed
        figures = {"hp": OTHER_CLASS.hp, "die": OTHER_CLASS.die, "load": OTHER_CLASS.load} | self.own_figures
        return OTHER_CLASS.model_copy(update={"damage": f"d{figures.pop('die')}", **figures})

    @property
    def casts(self) -> bool:
        """Whether the class starts with spells to pick."""
        return any(move and move.casts for move in map(self.catalogue(MoveEntry).get, self.rule.moves))

    @property
    def scores(self) -> dict[Stat, int]:
        given = dict(zip(self.order, TABLES.scores, strict=False))
        return {stat: given[stat] for stat in STATS if stat in given}

    def questions(self) -> list[WizardMenu]:
        rule = self.rule
        own = class_choices.trait_questions(rule, self.picks)
        return [*class_choices.identity(rule), *own, *class_choices.gear_questions(rule)]

    def steps(self) -> Sequence[Step["Creation"]]:
        rule = self.rule
        identity = class_choices.identity(rule)
        title: Text = join(each.title for each in identity)
        if rule.races and rule.alignments:
            title = T("dw-new.identity")
        steps = [Step(_ask_class, _take_class), *_menus(title, identity), Step(_ask_scores, _take_scores)]
        steps += _menus(T("dw-new.traits"), class_choices.trait_questions(rule, self.picks))
        if rule.spells or self.casts:
            steps.append(Step(_ask_spells, _take_spells))
        steps += _menus(T("dw-new.gear"), class_choices.gear_questions(rule))
        return [*steps, Step(_ask_bonds, _take_bonds)]

    def last_step(self) -> int | None:
        """Returns None on the first step, because the number of steps depends on the class."""
        return super().last_step() if self.step else None

    def touches(self) -> Sequence[Option | Choice]:
        """Offers the looks, and the names that some moves ask for."""
        sheet = self.so_far()
        answers: list[Option | Choice] = []
        for key, options in traits.looks_of(sheet).items():
            now = sheet.details.get(key)
            items = [MenuItem(each, traits.detail_text(sheet, key, each), chosen=each == now) for each in options]
            answers.append(Choice(key, T("dw-new.optional", what=traits.detail_label(sheet, key)), items))
        if inputs := _detail_inputs(sheet):
            label = join(each.label for each in inputs)
            answers.append(Option("details", label, Style.OTHER, Form(label, inputs)))
        return answers

    def touch_up(self, answer: Answer) -> None:
        if answer.values:
            self.details[answer.key] = answer.value
            return
        for each in _detail_inputs(self.so_far()):
            traits.set_detail(self.details, each.id, each.read(answer))

    def begin(self, ctx: Context) -> None:
        self.bind(ctx.library.shown_to(self.owner))  # a quick character's draft is never stored

    def classes(self) -> dict[str, ClassEntry]:
        """Returns the classes that a new character can have."""
        return {rule.key: rule for rule in self.catalogue(ClassEntry) if not rule.compendium}

    def choose_class(self, key: str) -> None:
        copy = None if key in CLASSES else self.classes().get(key)
        if (key, copy) != (self.character_class, self.own_class):
            self.character_class, self.own_class, self.order, self.bonds = key, copy, [], []
            self.spells, self.details, self.picks = {}, {}, {}
            self.picks = {each.key: list(each.options) for each in self.questions() if len(each.options) == each.wanted}

    def give_spells(self, sheet: Character) -> None:
        """Gives the sheet the spells that were picked, but for any that a change of race has made illegal."""

        def picked(pick: SpellPick) -> list[SpellEntry]:
            return [entry for entry in pick.among if entry.key in self.spells.get(pick.source, ())][: pick.count]

        for pick in owed_picks(sheet):
            for entry in picked(pick):
                pick.take(sheet, entry)
        sheet.magic.prepared = [entry.key for entry in picked(_to_prepare(sheet))]

    def suggest_spells(self, sheet: Character) -> None:
        """Makes every pick of spells that is still waiting, with those that the class suggests first."""
        order = {key: place for place, key in enumerate(self.rule.spells)}
        while pick := _next_spell_pick(sheet):
            best = sorted(pick.among, key=lambda entry: order.get(entry.key, len(order)))
            self.spells[pick.source] = [entry.key for entry in best[: pick.count]]
            self.give_spells(sheet)

    def fill_at_random(self, ctx: Context) -> None:
        taken = {sheet.character_class for sheet in sheet_lookup.party(ctx, Character)}
        self.choose_class(ctx.pick([key for key in self.classes() if key not in taken] or list(self.classes())))
        self.order = self.rule.best_stats
        while unsettled := [each for each in self.questions() if not each.settled(self.picks)]:
            question = unsettled[0]  # one at a time, since a choice may bring another
            chosen = self.picks[question.key] = []
            for _ in range(question.wanted):
                chosen.append(ctx.pick([key for key in question.options if key not in chosen]))
        self.suggest_spells(self.so_far())
        self.details = {key: ctx.pick(options) for key, options in traits.looks_of(self.so_far()).items()}
        own = [each.value for each in suggested_bonds(self.rule, "")]
        if own and (others := _companions(ctx)):
            self.bonds = [Bond.suggested(ctx.pick(others), self.rule, ctx.pick(own), ctx.caller.language)]
        names = plain(T("dw-new.names"), ctx.caller.language).split(", ")
        used = {sheet.name for sheet in ctx.all(Character)}
        self.name = self.name or ctx.pick([name for name in names if name not in used] or names)

    def preview(self) -> list[Field]:
        if not self.character_class:
            return []
        name = self.own_class.label if self.own_class else labels.character_class(self.character_class, self.catalogue)
        fields = [Field(name, self.rule.figures_line())]
        if scores := self.scores.items():
            shown = (spaced(labels.stat(stat), bold(n), signed(modifier_of(n))) for stat, n in scores)
            fields.append(Field(T("dw-stats"), join(shown, " · ")))
        for question in self.questions():
            if question.wanted and question.settled(self.picks):
                chosen = (option.label(self.catalogue, question.key) for option in question.picked(self.picks))
                fields.append(Field(question.title, join(chosen, "\n")))
        if self.spells or self.details:
            sheet = self.so_far()
            if sheet.known_spells:
                fields.append(Field(T("dw-spells"), join(map(name_and_level, sheet.known_spells), "\n")))
            if prepared := [spell.entry.label for spell in sheet.listed_spells if spell.prepared and spell.cost]:
                fields.append(Field(T("dw-spells.prepared"), join(prepared, "\n")))
            if lines := detail_lines(sheet):
                fields.append(Field(T("dw-new.touches"), join(lines, "\n"), inline=False))
        if self.bonds:
            fields.append(Field(T("dw-bonds"), join((bond.described() for bond in self.bonds), "\n"), inline=False))
        return fields

    def so_far(self) -> Character:
        """Builds the sheet that the choices add up to, with stand-ins for those still to be made."""
        rule = self.rule
        scores = dict.fromkeys(STATS, 10) | self.scores
        identity = {
            each.key: next(iter(self.picks.get(each.key, each.options))) for each in class_choices.identity(rule)
        }
        sheet = Character.model_validate(
            {
                "name": self.name or "?",
                "character_class": self.character_class,
                **{"race": "", "alignment": ""} | identity,
                "own_class": self.own_class,
                "scores": scores,
                "base_hp": rule.hp,
                "hp": rule.hp + scores["con"],
                "damage_die": rule.die,
                "base_load": rule.load,
            }
        )
        sheet.bind(self.catalogue)
        class_choices.equip(sheet, rule, self.picks)
        if self.own_class or self.character_class in self.classes():
            sheet.adopt(rule)
        self.give_spells(sheet)
        chosen = dict(self.details)
        for form in self.picks.get("form", ()):
            chosen.setdefault(traits.PRECISE, form)
        asked = traits.looks_of(sheet) | traits.details_asked(sheet)
        sheet.details = {key: value for key, value in chosen.items() if key in asked}
        return sheet

    def build(self, ctx: Context) -> Character:
        sheet = self.so_far()
        sheet.bonds = [bond.linked(ctx.all(Character)) for bond in self.bonds]
        twins = [each for each in sheet_lookup.party(ctx, Character) if each.character_class == self.character_class]
        if twins and twins[0].owner != ctx.user:
            ctx.tell(T("dw-new.same-class", name=twins[0].name))
        if not self.bonds:
            ctx.tell(T("dw-new.bonds-later"))
        if owed_picks(sheet):
            ctx.tell(T("dw-spells.still-owed"))
        if not self.rule.moves:
            ctx.tell(T("dw-new.own-class"))
        return sheet


def _companions(ctx: Context) -> list[str]:
    return [sheet.name for sheet in sheet_lookup.party(ctx, Character) if sheet.owner != ctx.user]


def _ask_class(ctx: Context, draft: Creation) -> Prompt:
    classes = draft.classes()
    lines: list[Text] = [join([bold(rule.label), rule.figures_line()], " · ") for rule in classes.values()]
    own = Option("own", T("dw-new.own"), Style.OTHER, Form(T("dw-new.own"), [CLASS_NAME, BASE_HP, DIE, LOAD]))
    names = {key: rule.label for key, rule in classes.items()}
    answers = class_answers(names, Style.MAIN, CLASS_BUTTONS, menus=2)
    answers.insert(CLASS_BUTTONS, own)
    return Prompt(T("dw-group-class"), [*lines[:CLASS_BUTTONS], T("dw-new.figures-about")], answers)


def _take_class(ctx: Context, draft: Creation, answer: Answer) -> bool:
    key = answer.value or answer.key
    if answer.fields is not None:
        key = labels.class_named(CLASS_NAME.read(answer), draft.catalogue)
        if key in list(draft.classes())[:CLASS_BUTTONS]:
            raise refuse("dw-new.listed", name=draft.classes()[key].label)
        if key not in draft.classes() and (compendium := draft.catalogue(ClassEntry).get(key)):
            raise refuse("dw-class.not-a-base", name=compendium.name)
        draft.own_figures = {"hp": BASE_HP.read(answer), "die": int(DIE.read(answer)), "load": LOAD.read(answer)}
    draft.choose_class(key)
    return True


def _menus(title: Text, questions: list[WizardMenu]) -> list[Step[Creation]]:
    screens = [questions[at : at + MENUS] for at in range(0, len(questions), MENUS)]
    return [Step(partial(_ask_menus, title, each), partial(_take_menus, each)) for each in screens]


def _ask_menus(title: Text, questions: list[WizardMenu], ctx: Context, draft: Creation) -> Prompt:
    answers: list[Option | Choice] = []
    for question in questions:
        key, count = question.key, question.wanted
        chosen = draft.picks.get(key, []) if question.settled(draft.picks) else []
        items = [
            MenuItem(value, each.label(draft.catalogue, key), option_detail(draft.catalogue, each), value in chosen)
            for value, each in question.options.items()
        ]
        if count:
            label = join([question.title, T("dw-pick", n=count) if count > 1 else ""], " · ")
            answers.append(Choice(key, label, items, count, count))
    if all(question.settled(draft.picks) for question in questions):
        answers.append(Option("next", T("next"), Style.GOOD))
    return Prompt(title, [], answers)


def _take_menus(questions: list[WizardMenu], ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.values:
        draft.picks[answer.key] = list(answer.values)
    now = {each.key: each for each in draft.questions()}  # a pick may change how many another menu takes
    for question in now.values():
        if not question.wanted:
            draft.picks.pop(question.key, None)
    return all(now[each.key].settled(draft.picks) for each in questions if each.key in now)


def _ask_scores(ctx: Context, draft: Creation) -> Prompt:
    order = draft.order if len(draft.order) < len(STATS) else []
    suggested = join(spaced(labels.stat(s), n) for s, n in zip(draft.rule.best_stats, TABLES.scores, strict=True))
    lines: list[Text] = [T("dw-new.scores", n=TABLES.scores[len(order)], suggested=suggested)]
    answers = [Option(stat, labels.stat(stat)) for stat in STATS if stat not in order]
    if order:
        answers.append(Option("reset", T("dw-aid.reset"), Style.OTHER, new_row=True))
    elif draft.order:
        answers.append(Option("next", T("next"), Style.GOOD, new_row=True))
    return Prompt(T("dw-stats"), lines, [*answers, Option("suggested", T("dw-new.suggested"), Style.GOOD)])


def _take_scores(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == "suggested":
        draft.order = draft.rule.best_stats
    elif answer.key == "reset":
        draft.order = []
    elif answer.key != "next":
        if len(draft.order) == len(STATS):
            draft.order = []
        draft.order += [stat for stat in STATS if stat == answer.key]
        left = [stat for stat in STATS if stat not in draft.order]
        if len(left) == 1:
            draft.order += left
    return len(draft.order) == len(STATS)


def _to_prepare(sheet: Character) -> SpellPick:
    """Returns the pick of the spells to prepare. At level 1, each spell takes one level of the allowance."""
    among = [spell.entry for spell in sheet.listed_spells if spell.cost == 1]
    return SpellPick(PREPARED, T("dw-spells"), among, min(len(among), spells.allowance(sheet)))


def _next_spell_pick(sheet: Character) -> SpellPick | None:
    """Returns the next pick to make, if any: those that the caster is owed come first, and then those to prepare."""
    if picks := owed_picks(sheet):
        return picks[0]
    preparing = _to_prepare(sheet)
    return preparing if len(sheet.magic.prepared) < preparing.count else None


def _ask_spells(ctx: Context, draft: Creation) -> Prompt:
    pick = _next_spell_pick(draft.so_far())
    reset = [Option("reset", T("dw-aid.reset"), Style.OTHER)] if draft.spells else []
    if pick is None:
        return Prompt(T("dw-spells"), [], [*reset, Option("next", T("next"), Style.GOOD)])
    asking = T("dw-spells.pick-prepared", n=pick.count) if pick.source == PREPARED else learning.asking(pick)
    suggested = Option("suggested", T("dw-spells.suggested"), Style.GOOD)
    return Prompt(pick.label, [asking], [*learning.menus(pick), *reset, suggested])


def _take_spells(ctx: Context, draft: Creation, answer: Answer) -> bool:
    sheet = draft.so_far()
    if answer.key == "reset":
        draft.spells = {}
        return False
    if answer.key == "suggested":
        draft.suggest_spells(sheet)
    elif pick := _next_spell_pick(sheet):
        draft.spells[pick.source] = list(answer.values)
        draft.give_spells(sheet)
    return _next_spell_pick(sheet) is None


def _bond_pick(draft: Creation) -> Pick:
    listed = [MenuItem(each.value, each.label) for each in suggested_bonds(draft.rule, "…")]
    return Pick("bond", T("dw-bonds"), [*listed, MenuItem("own", T("dw-new.bond-own"))])


def _ask_bonds(ctx: Context, draft: Creation) -> Prompt:
    unbonded = (name for name in _companions(ctx) if all(bond.name != name for bond in draft.bonds))
    form = Form(T("dw-bonds"), [BOND_TO.showing(next(unbonded, "")), _bond_pick(draft), BOND_TEXT])
    answers = [Option("add", T("dw-new.bond-add"), form=form)] if len(draft.bonds) < MOST_BONDS else []
    if draft.bonds:
        answers += [Option("undo", T("dw-new.bond-undo"), Style.OTHER), Option("next", T("next"), Style.GOOD)]
    elif not _companions(ctx):  # the first to sit down has nobody to name yet
        answers.append(Option("next", T("dw-new.bond-skip"), Style.OTHER))
    return Prompt(T("dw-bonds"), [T("dw-new.bonds")], answers)


def _take_bonds(ctx: Context, draft: Creation, answer: Answer) -> bool:
    if answer.key == "undo":
        draft.bonds.pop()
    elif answer.key == "add":
        to, key, text = BOND_TO.read(answer), _bond_pick(draft).read(answer), BOND_TEXT.read(answer)
        if key == "own" and not text:
            raise refuse("form-empty", label=BOND_TEXT.label)
        draft.bonds.append(
            Bond(name=to, text=text) if text else Bond.suggested(to, draft.rule, key, ctx.caller.language)
        )
    return answer.key == "next"


def _detail_inputs(sheet: Character) -> list[TextBox | Pick]:
    inputs: list[TextBox | Pick] = []
    for key, options in traits.details_asked(sheet).items():
        now = sheet.details.get(key, "")
        if options:
            items = [MenuItem(option, traits.detail_text(sheet, key, option)) for option in options]
            inputs.append(Pick(key, traits.detail_label(sheet, key), items).showing(now))
        else:
            hint = T("form-example", example=TABLES.details[key].example)
            inputs.append(TextBox(key, traits.detail_label(sheet, key), hint, required=False).showing(now))
    return inputs
