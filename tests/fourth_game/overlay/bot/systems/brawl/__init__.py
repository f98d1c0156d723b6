"""Brawl, a whole game in one file: roll a d6 under your Might, and knock foes out."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.core import limits
from bot.core.content import Entry, Name
from bot.core.play import (
    TYPED_FOE,
    Check,
    Clock,
    Combat,
    Draft,
    FoeEditor,
    Foes,
    GameSystem,
    Happening,
    Inventory,
    NumberField,
    Outcome,
    Step,
    Who,
    add_foe,
    handler,
    register,
    require_space,
)
from bot.core.rolls import roll_check
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import Card, Form, Named, Option, Prompt, Reply, T, TextBox, Tone, change, join, refuse, spaced
from bot.core.ui import Field as CardField

MIGHT, BRUISES = T("brawl-might"), T("brawl-bruises")
NAME = TextBox("name", T("field-name"), T("form-example", example="Bruno"))


class Brawler(Sheet):
    KIND = "brawl.sheet"
    GAME = "brawl"

    might: Annotated[int, Field(ge=1, le=5)]
    bruises: Annotated[int, Field(ge=0, le=9)] = 0
    things: Annotated[list[Name], Field(max_length=limits.ITEMS)] = []

    def summary(self):
        return [T("game-brawl"), spaced(MIGHT, self.might), spaced(BRUISES, self.bruises)]


class Creation(Draft):
    KIND = "brawl.draft"
    GAME = "brawl"

    might: int = 3

    def steps(self):
        return [Step(lambda *_: Prompt(MIGHT, [], [Option(str(n), n) for n in (2, 3, 4)]), self.choose)]

    def choose(self, ctx, draft, answer):
        self.might = int(answer.key)
        return True

    def fill_at_random(self, ctx):
        self.might, self.name = ctx.pick([2, 3, 4]), self.name or "Brawler"

    def preview(self):
        return [CardField(MIGHT, self.might)]

    def build(self, ctx):
        return Brawler(name=self.name, might=self.might)


class Punch(Check):
    KIND = "brawl.check"

    target: int

    def label(self):
        return MIGHT

    def sides(self):
        return (6,)

    def outcome(self, faces):
        return Outcome(T("success"), Tone.GOOD) if faces[0] <= self.target else Outcome(T("failed"), Tone.BAD)

    def lines(self, faces):
        return [spaced(faces[0], "≤", self.target)]

    def settle(self, ctx, faces):
        sheet = ctx.get(Brawler, self.sheet)
        if faces[0] > self.target and sheet.bruises < 9:
            ctx.tell(change(BRUISES, sheet.bruises, sheet.bruises + 1))
            sheet.bruises += 1
        return ()


class Brawl(Combat):
    KIND = "brawl.fight"
    GAME = "brawl"

    foes: list[str] = []

    @property
    def stamp(self):
        return ""

    def begin(self, ctx, party):
        ctx.tell(join(sheet.name for sheet in party))

    def waiting(self, ctx):
        return [join(self.foes)]

    def show(self, ctx):
        controls = [
            hit.button(T("brawl-hit"), self),
            add_foe.button(T("combat-add")),
            rename.button(T("field-name"), self),
        ]
        return Reply([Card(T("game-brawl"), self.waiting(ctx), tone=Tone.LIVE)], controls)


@handler("brawl.hit", Brawl, Who.ANYONE)
def hit(ctx, fight, _):
    sheet = sheet_lookup.acting(ctx, Brawler, None)
    punch = Punch(sheet=sheet.id, target=sheet.might)
    outcome = punch.outcome(ctx.roll_for(sheet, 6))
    fight.foes = fight.foes[outcome.tone is Tone.GOOD :]
    return fight.report(ctx, outcome.title, sheet, outcome.tone)


class Rival(Entry):
    GAME = "brawl"
    KIND = "foe"


class Rivals(Foes):
    kind = Rival
    form = Form(T("combat-add"), [NAME])

    def read(self, ctx, answer):
        return Rival(key=TYPED_FOE, name=NAME.read(answer))

    def names(self, fight):
        return fight.foes

    def place(self, ctx, fight, entry, names):
        fight.foes += names

    def editor(self, ctx, fight, key):
        if not fight.foes:
            raise refuse("click-gone")

        def save(answer, figures):
            fight.foes[0] = NAME.read(answer)
            return T("done")

        return FoeEditor(Form(fight.foes[0], [NAME]), [], save)


@handler("brawl.rename", Brawl, Who.NARRATOR)
def rename(ctx, fight, answer):
    return Rivals().edit(ctx, fight, answer, rename)


class Thing(NamedTuple):
    label: str


@dataclass
class Pockets(Inventory):
    ctx: Context
    sheet: Brawler

    def items(self):
        return [Thing(name) for name in self.sheet.things]

    def listed(self, typed):
        return []

    def receive(self, item, quantity):
        require_space(self.items(), quantity)
        self.sheet.things += [item.label] * quantity
        return self.report(join(self.sheet.things))

    def receive_unlisted(self, name, quantity):
        return self.receive(Thing(name), quantity)

    def give_up(self, parts):
        for thing, _ in parts:
            self.sheet.things.remove(thing.label)
        return self.report()

    def use_item(self, item):
        return self.give_up([(item, 1)])

    def edit_item(self, item):
        return self.report(item.label)  # a thing has no figures

    def report(self, *lines):
        return Reply([self.sheet.card(T("done"), *lines)])


def _mend(ctx, sheets, span):
    for sheet in sheets:
        yield Happening(0, sheet, change(BRUISES, sheet.bruises, 0))
        sheet.bruises = 0


def boast(ctx, character):
    sheet = sheet_lookup.acting(ctx, Brawler, character)
    return Reply([sheet.card(T("brawl-boast"), *sheet.summary())])


register(
    GameSystem(
        id="brawl",
        sheet=Brawler,
        draft=Creation,
        combat=Brawl,
        pages=lambda ctx, sheet: [sheet.card(*sheet.summary(), join(sheet.things))],
        buttons=lambda ctx, sheet: [roll_check.button(MIGHT, sheet, "might")],
        summary=Brawler.summary,
        fields=lambda ctx, sheet: [NumberField(MIGHT, sheet.might, partial(setattr, sheet, "might"), 1, 5)],
        inventory=Pockets,
        foes=Rivals(),
        checks=lambda ctx, sheet: [Named("might", MIGHT)],
        prepare=lambda ctx, sheet, call: Punch(sheet=sheet.id, target=sheet.might + call.modifier),
        values=lambda sheet: [Named(sheet.might, MIGHT)],
        clock=Clock(lambda sheet: sheet.bruises > 0, _mend),
    )
)
