"""The forms that add a foe to a fight, change its figures and correct who it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from bot.core import limits
from bot.core.play import HOW_MANY, TYPED_FOE, FoeEditor, Foes, Who, handler
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Card,
    Codec,
    Form,
    MenuItem,
    Named,
    Number,
    Pick,
    Reply,
    T,
    Text,
    TextBox,
    change,
    join,
    plain,
    refuse,
)
from bot.systems.aquelarre.content import (
    MOST_DESTREZA,
    MOST_MULTIPLIER,
    MOST_PROTECTION,
    MOST_RESISTENCIA,
    Arms,
    FoeEntry,
)
from bot.systems.aquelarre.model import Fight, Foe, FoeBody
from bot.systems.aquelarre.play.fight import roster
from bot.systems.aquelarre.play.fight.rounds import advance
from bot.systems.aquelarre.views import foe_figures, foe_kit, label

_TRAIT_FIGURES: dict[str, dict[str, Any]] = {  # two traits clash if they set the same figure
    "beast": {"arms": "beast"},
    "fists": {"arms": "fists"},
    "spare": {"arms": "armed", "spare": True},
    "immune": {"immune": True},
    "damage-2": {"multiplier": 2},
    "damage-3": {"multiplier": 3},
    "protection-1": {"protection": 1},
    "protection-2": {"protection": 2},
    "protection-3": {"protection": 3},
}
NAME = TextBox("name", T("field-name"), T("aq-form-foe.name"), required=False)
DESTREZA = Number("destreza", label("destreza"), 1, MOST_DESTREZA, example=5)
RESISTENCIA = Number("resistencia", label("resistencia"), 1, MOST_RESISTENCIA, example=12)
TRAITS = Pick("traits", T("aq-trait"), [MenuItem(each, T(f"aq-trait.{each}")) for each in _TRAIT_FIGURES], many=True)
_EDITABLE = (  # each box has the id of its figure in `FoeBody`
    DESTREZA,
    Number("resistencia", T("aq-form-foe.resistencia"), 0, MOST_RESISTENCIA),
    Number("multiplier", T("aq-form-foe.multiplier"), 1, MOST_MULTIPLIER, default=1),
    Number("protection", T("aq-form-foe.protection"), 0, MOST_PROTECTION, default=0),
)
_ANYONE = MenuItem("any", T("aq-form-foe.anyone"))


class AquelarreFoes(Foes[Fight, FoeEntry]):
    """This is how `/combat` reads, places and edits Aquelarre's foes."""

    kind = FoeEntry
    form = Form(T("aq-form-foe"), [NAME, DESTREZA, RESISTENCIA, HOW_MANY, TRAITS])

    def read(self, ctx: Context, answer: Answer) -> FoeEntry:
        figures = _figures_of(TRAITS.read_all(answer))
        figures["destreza"] = DESTREZA.read(answer)
        figures["resistencia"] = RESISTENCIA.read(answer)
        name = NAME.read(answer) or plain(T("aq-form-foe"), ctx.table.language)
        return FoeEntry.model_validate({"key": TYPED_FOE, "name": name, **figures})

    def hides_figures(self, ctx: Context) -> bool:
        """Hide nothing: the book prints a foe's figures for its reader, and the tracker shows them."""
        return False

    def names(self, fight: Fight) -> list[str]:
        return [foe.name for foe in fight.foes]

    def place(self, ctx: Context, fight: Fight, entry: FoeEntry, names: Sequence[str]) -> None:
        body = FoeBody.of(entry)
        fight.foes += [Foe(name=name, body=body, fresh=body) for name in names]
        ctx.tell(join([join(names), foe_figures(fight.foes[-1])], ": "))

    def editable(self, fight: Fight) -> list[Named[str]]:
        return [Named(str(place), foe.name) for place, foe in fight.living_foes()]

    def editor(self, ctx: Context, fight: Fight, key: str) -> FoeEditor:
        foe = fight.foe(int(key))
        targets = [_ANYONE, *(MenuItem(sheet.id, sheet.name) for _, sheet in roster.standing(ctx, fight))]
        target = Pick("target", T("aq-form-foe.target"), targets[: limits.MENU]).showing(foe.target or _ANYONE.value)
        boxes = [box.showing(getattr(foe.body, box.id)) for box in _EDITABLE]

        def save(answer: Answer, figures: list[int]) -> Text:
            foe.target = target.read(answer)
            _set_figures(ctx, foe, figures)
            advance(ctx, fight)
            return T("field-edited", label=foe.name)

        return FoeEditor(Form(foe.name, [*boxes, target]), boxes, save)


FOES = AquelarreFoes()


def _figures_of(traits: Sequence[str]) -> dict[str, Any]:
    """Turn the traits picked in the form into an entry's figures, refusing two that clash."""
    figures: dict[str, Any] = {}
    for trait in traits:
        own = _TRAIT_FIGURES[trait]
        clashing = [other for other in traits if own.keys() & _TRAIT_FIGURES[other].keys()]
        if len(clashing) > 1:
            raise refuse("aq-traits-clash", traits=join(T(f"aq-trait.{each}") for each in clashing))
        figures |= own
    return figures


def _set_figures(ctx: Context, foe: Foe, figures: list[int]) -> None:
    destreza, resistencia, multiplier, protection = figures
    before = foe.body
    foe.body = before._replace(destreza=destreza, resistencia=resistencia, multiplier=multiplier, protection=protection)
    for box, now in zip(_EDITABLE, figures, strict=True):
        was = getattr(before, box.id)
        if was != now:
            ctx.tell(change(label(box.id), was, now))


# Correcting who a foe is: its name, what it fights with, and whether a 1 kills it

_ARMS: dict[str, Arms] = {each: each for each in get_args(Arms)}
NEW_NAME = replace(NAME, required=True)
ARMS = Pick("arms", T("aq-correct.arms"), [MenuItem(each, T(f"aq-arms-of.{each}")) for each in _ARMS])
SPARE = MenuItem("spare", T("aq-trait.spare"))
IMMUNE = MenuItem("immune", T("aq-trait.immune"))
NEW_TRAITS = Pick("traits", T("aq-trait"), [SPARE, IMMUNE], many=True)


class Opened(NamedTuple):
    """This argument records a foe's weapons when its form opened, so that one broken meanwhile stays broken."""

    place: int
    arms: Arms = "armed"
    spare: bool = False


OPENED = Codec(Opened)


def choose_foe(ctx: Context, fight: Fight) -> Reply:
    """Ask which foe to correct, or open the form if there is only one."""
    foes = [MenuItem(str(place), foe.name, foe_kit(foe.body)) for place, foe in fight.living_foes()]
    if not foes:
        raise refuse("aq-no-foes")
    if len(foes) == 1:
        return correct.run(ctx, fight, Answer(foes[0].value))
    return Reply([Card(T("aq-narrator.correct"))], [correct.menu(T("aq-correct"), fight, foes)], private=True)


@handler("aq.correct", Fight, Who.NARRATOR, lasting=True)
def correct(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Open the form that corrects a foe, or apply it."""
    opened = OPENED.read(answer.value)
    foe = fight.foe(opened.place)
    if answer.fields is None:
        traits = [each.value for each in (SPARE, IMMUNE) if getattr(foe.body, each.value)]
        form = Form(foe.name, [NEW_NAME.showing(foe.name), ARMS.showing(foe.body.arms), NEW_TRAITS.showing(*traits)])
        return correct.form(form, fight, OPENED.write(Opened(opened.place, foe.body.arms, foe.body.spare)))
    _rename(ctx, fight, foe, NEW_NAME.read(answer))
    before = foe.body
    foe.body = _corrected(foe, opened, answer)
    if foe.body != before:
        ctx.tell(change("", foe_kit(before), foe_kit(foe.body)))
        _correct_threats(fight, opened.place, foe.body)
    return fight.report(ctx, T("field-edited", label=foe.name))


def _rename(ctx: Context, fight: Fight, foe: Foe, name: str) -> None:
    if name == foe.name:
        return
    if any(other.name == name for other in fight.foes):
        raise refuse("aq-correct.taken", name=name)
    ctx.tell(change(T("field-name"), foe.name, name))
    foe.name = name


def _corrected(foe: Foe, opened: Opened, answer: Answer) -> FoeBody:
    arms, traits = _ARMS[ARMS.read(answer)], NEW_TRAITS.read_all(answer)
    spare = SPARE.value in traits
    if spare and arms != "armed":
        raise refuse("aq-traits-clash", traits=join([T(f"aq-arms-of.{arms}"), SPARE.label]))
    body = foe.body._replace(immune=IMMUNE.value in traits)
    if (arms, spare) == (opened.arms, opened.spare):
        return body
    if body.arms == "fists" and arms != "fists" and body.multiplier == 1:
        body = body._replace(multiplier=foe.fresh.multiplier)  # losing the weapon had reset it
    return body._replace(arms=arms, spare=spare)


def _correct_threats(fight: Fight, place: int, body: FoeBody) -> None:
    """Give the foe's attacks that are still to be rolled its corrected arms."""
    for fighter in fight.fighters:
        for threat in fighter.threats:
            if threat.foe == place:
                threat.body = threat.body._replace(arms=body.arms, multiplier=body.multiplier)
