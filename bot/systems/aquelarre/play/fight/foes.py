"""The forms that add a foe to a fight and change its figures."""

from collections.abc import Sequence
from typing import Any

from bot.core import limits
from bot.core.play import HOW_MANY, TYPED_FOE, FoeEditor, Foes
from bot.core.state import Context
from bot.core.ui import Answer, Form, MenuItem, Named, Number, Pick, T, Text, TextBox, change, join, plain, refuse
from bot.systems.aquelarre.content import MOST_DESTREZA, MOST_MULTIPLIER, MOST_PROTECTION, MOST_RESISTENCIA, FoeEntry
from bot.systems.aquelarre.model.fight import Fight
from bot.systems.aquelarre.model.foes import Body, Foe
from bot.systems.aquelarre.play.fight import roster
from bot.systems.aquelarre.play.fight.rounds import advance
from bot.systems.aquelarre.views.labels import foe_figures, label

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
DESTREZA = Number("destreza", label("destreza"), 1, MOST_DESTREZA)
RESISTENCIA = Number("resistencia", label("resistencia"), 1, MOST_RESISTENCIA)
TRAITS = Pick("traits", T("aq-trait"), [MenuItem(each, T(f"aq-trait.{each}")) for each in _TRAIT_FIGURES], many=True)
_EDITABLE = (  # each box has the id of its figure in `Body`
    DESTREZA,
    Number("resistencia", T("aq-form-foe.resistencia"), 0, MOST_RESISTENCIA),
    Number("multiplier", T("aq-form-foe.multiplier"), 1, MOST_MULTIPLIER, default=1),
    Number("protection", T("aq-form-foe.protection"), 0, MOST_PROTECTION, default=0),
)
_ANYONE = MenuItem("any", T("aq-form-foe.anyone"))


class AquelarreFoes(Foes[Fight, FoeEntry]):
    kind = FoeEntry
    form = Form(T("aq-form-foe"), [NAME, DESTREZA, RESISTENCIA, HOW_MANY, TRAITS])

    def read(self, ctx: Context, answer: Answer) -> FoeEntry:
        figures = _figures_of(TRAITS.read_all(answer))
        figures["destreza"] = DESTREZA.read(answer)
        figures["resistencia"] = RESISTENCIA.read(answer)
        name = NAME.read(answer) or plain(T("aq-form-foe"), ctx.table.language)
        return FoeEntry.model_validate({"key": TYPED_FOE, "name": name, **figures})

    def hides_figures(self, ctx: Context) -> bool:
        """The book prints them for its reader, and the tracker shows them."""
        return False

    def names(self, fight: Fight) -> list[str]:
        return [foe.name for foe in fight.foes]

    def place(self, ctx: Context, fight: Fight, entry: FoeEntry, names: Sequence[str]) -> None:
        body = Body.of(entry)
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
