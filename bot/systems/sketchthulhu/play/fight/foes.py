"""NPCs in a fight: how an entry becomes a fighter, the forms that describe one, and the Cordura roll on seeing it.

An NPC has more figures than a form has room for. The first form has those that every NPC needs, and the second has
its details, which start with the usual values.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import limits
from bot.core.content import Json, Wording
from bot.core.play import (
    HOW_MANY,
    TYPED_FOE,
    CheckRequest,
    Decision,
    FoeEditor,
    Foes,
    Handler,
    Who,
    ask,
    bring_in,
    handler,
    open_fight,
    subject_of,
)
from bot.core.rolls import perform, prepare
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Button,
    Choice,
    Codec,
    Form,
    MenuItem,
    Named,
    Number,
    Option,
    Pick,
    Prompt,
    Reply,
    T,
    Text,
    TextBox,
    Words,
    bold,
    join,
    notice,
    refuse,
)
from bot.systems.sketchthulhu import content
from bot.systems.sketchthulhu.content import BANDS, BARE_HANDS, MOST_VIDA, TOP, FoeEntry, Horror, Weapon, label
from bot.systems.sketchthulhu.model.fight import Fighter, NpcBody
from bot.systems.sketchthulhu.model.sheet import Investigator, Item
from bot.systems.sketchthulhu.play.fight import strikes, turns
from bot.systems.sketchthulhu.play.fight.turns import Fight
from bot.systems.sketchthulhu.rules import most_luck
from bot.systems.sketchthulhu.views import weapon_choices

NAME = TextBox("name", T("field-name"), T("sk-npc.name-hint"))
CUERPO = Number("cuerpo", label("cuerpo"), 1, TOP, example=7)
MENTE = Number("mente", label("mente"), 0, TOP, example=5)
VIDA = Number("vida", T("sk-npc.vida"), 0, MOST_VIDA, example=4)
VIDA_MAX = Number("vida_max", label("vida_max"), 1, MOST_VIDA, example=9)
EXTRA_DAMAGE = Number("extra_damage", T("entry-sketchthulhu-foe.extra_damage"), -TOP, TOP, default=0)
TRAITS = Pick(
    "traits",
    T("sk-trait"),
    [MenuItem(key, T(f"sk-trait.{key}")) for key in ("untrained", "dodges", "medium", "long", "visible", "ally")],
    many=True,
)


class NpcForm(NamedTuple):
    """This says which of an NPC's two forms a button opens."""

    fighter: int
    details: bool = False
    copies: int = 1  # how many NPCs came in together, starting with `fighter`; the details apply to them all


NPC_FORM = Codec(NpcForm)


def details_button(opens: Handler[Fight], fight: Fight, fighter: int, copies: int = 1) -> Button:
    return opens.button(T("sk-npc.details"), fight, NPC_FORM.write(NpcForm(fighter, True, copies)))


def _weapon_pick(ctx: Context, held: Weapon = BARE_HANDS) -> Pick:
    """Make the form's menu of as many weapons as fit, with `held` among them and chosen."""
    weapons = {weapon.key: weapon for weapon in [BARE_HANDS, *ctx.catalogue(Weapon)][: limits.MENU - 1]}
    weapons[held.key] = held
    return Pick("weapon", T("sk-form.weapon"), weapon_choices(weapons.values())).showing(held.key)


def _weapon_of(ctx: Context, foe: FoeEntry) -> Weapon:
    if foe.own_weapon:
        return foe.own_weapon
    if foe.weapon is None:
        return BARE_HANDS
    return ctx.library.in_full(Weapon, foe).needed(foe.weapon) or content.weapon_or_stand_in(foe.weapon)


def _npc(ctx: Context, foe: FoeEntry, name: str) -> NpcBody:
    """Make the figures with which an entry comes into a fight."""
    vida = foe.vida or foe.cuerpo
    weapon = _weapon_of(ctx, foe)
    if foe.attacks:
        weapon = weapon.model_copy(update={"attacks": foe.attacks})
    return NpcBody(
        name=name,
        cuerpo=foe.cuerpo,
        mente=foe.mente,
        vida=vida,
        vida_max=vida,
        weapon=Item.armed(weapon),
        armour=foe.armour,
        horror=foe.horror,
        extra_damage=foe.extra_damage,
        trained=foe.trained or weapon.skill in foe.skills,
        dodges=foe.dodges,
        visible=foe.visible,
        band=foe.band,
    )


def _require_npc(ctx: Context, fight: Fight, key: int) -> tuple[Fighter, NpcBody]:
    fighter = fight.require_actor(ctx, key).fighter
    if fighter.npc is None:
        raise refuse("sk-target-gone")
    return fighter, fighter.npc


def _figures_editor(ctx: Context, fight: Fight, key: int) -> FoeEditor:
    """Make the form for an NPC's name, attributes, weapon and remaining Vida."""
    _, npc = _require_npc(ctx, fight, key)
    held = npc.weapon.figures
    weapons, vida = _weapon_pick(ctx, held), VIDA.showing(max(0, npc.vida))

    def save(answer: Answer, live: list[int]) -> Text:
        npc.name, npc.cuerpo, npc.mente = NAME.read(answer), CUERPO.read(answer), MENTE.read(answer)
        npc.vida_max, npc.vida = max(live[0], npc.vida_max), live[0]
        chosen = weapons.read(answer)
        if chosen != held.key:  # otherwise it keeps its ammunition, and any figures of its own
            npc.weapon = Item.armed(ctx.catalogue(Weapon).get(chosen) or BARE_HANDS)
        strikes.go_on(ctx, fight)
        return T("sk-npc-changed", name=npc.name)

    attributes = [CUERPO.showing(npc.cuerpo), MENTE.showing(npc.mente)]
    return FoeEditor(Form(npc.name, [NAME.showing(npc.name), *attributes, vida, weapons]), [vida], save)


def _details_editor(ctx: Context, fight: Fight, keys: range) -> FoeEditor:
    """Make the form for the maximum Vida, extra damage and traits of some NPCs.

    It opens with the first one's. The others take only what is changed, since each may have details of its own.
    """
    group = [_require_npc(ctx, fight, key) for key in keys]
    names = join(npc.name for _, npc in group)
    fighter, npc = group[0]
    shown = npc.model_dump(include={"vida_max", "extra_damage", "trained", "dodges", "visible", "band"})
    shown["ally"] = fighter.side == "party"

    def save(answer: Answer, _: list[int]) -> Text:
        changed = {field: value for field, value in _read_details(answer).items() if value != shown[field]}
        for each in group:
            _take_details(*each, changed)
        turns.start_if_opposed(ctx, fight)
        strikes.go_on(ctx, fight)
        return T("sk-npc-changed", name=names)

    flags = [field for field in ("dodges", "visible", "ally") if shown[field]]
    traits = TRAITS.showing(npc.band, *flags, *([] if npc.trained else ["untrained"]))
    form = Form(names, [VIDA_MAX.showing(npc.vida_max), EXTRA_DAMAGE.showing(npc.extra_damage), traits])
    return FoeEditor(form, [], save)


def _read_details(answer: Answer) -> Json:
    traits = TRAITS.read_all(answer)
    bands = [band for band in BANDS if band in traits]
    if len(bands) > 1:
        raise refuse("sk-npc.one-band")
    details: Json = {"vida_max": VIDA_MAX.read(answer), "extra_damage": EXTRA_DAMAGE.read(answer)}
    details |= {field: field in traits for field in ("dodges", "visible", "ally")}
    return details | {"trained": "untrained" not in traits, "band": bands[0] if bands else "short"}


def _take_details(fighter: Fighter, npc: NpcBody, details: Json) -> None:
    """Give an NPC those details. A higher maximum adds as much Vida, unless the NPC has fallen."""
    if npc.vida > 0 and (vida_max := details.get("vida_max")):
        npc.vida = min(vida_max, npc.vida + max(0, vida_max - npc.vida_max))
    for field, value in details.items():
        if field == "ally":
            fighter.side = "party" if value else "foes"
        else:
            setattr(npc, field, value)


class Npcs(Foes[Fight, FoeEntry]):
    """This is how `/combat` reads, places and edits Sketchthulhu's NPCs."""

    kind = FoeEntry

    def form_for(self, ctx: Context) -> Form:
        return Form(T("sk-npc"), [NAME, CUERPO, MENTE, _weapon_pick(ctx), HOW_MANY])

    def read(self, ctx: Context, answer: Answer) -> FoeEntry:
        """Read the first form, and offer the second in private for the NPCs that are about to come in."""
        name, cuerpo, mente = NAME.read(answer), CUERPO.read(answer), MENTE.read(answer)
        fight = ctx.get(Fight, open_fight(ctx).id)
        details = details_button(edit_npc, fight, len(fight.fighters), HOW_MANY.read(answer))
        ctx.post(notice(T("sk-npc.usual-details", name=name, vida=cuerpo), controls=[details]))
        weapon = _weapon_pick(ctx).read(answer)
        return FoeEntry(key=TYPED_FOE, name=Words(name, name), cuerpo=cuerpo, mente=mente, weapon=weapon)

    def names(self, fight: Fight) -> list[str]:
        return [fighter.npc.name for fighter in fight.fighters if fighter.npc]

    def place(self, ctx: Context, fight: Fight, entry: FoeEntry, names: Sequence[str]) -> None:
        behold(ctx, fight, entry)
        for name in names:
            npc = _npc(ctx, entry, name)
            fight.fighters.append(Fighter(id=len(fight.fighters), side="party" if entry.ally else "foes", npc=npc))
        ctx.tell(T("sk-npc.enter", n=len(names), names=join(map(bold, names))))
        turns.start_if_opposed(ctx, fight)

    def editable(self, fight: Fight) -> list[Named[str]]:
        return [Named(str(fighter.id), fighter.npc.name) for fighter in fight.fighters if fighter.npc]

    def editor(self, ctx: Context, fight: Fight, key: str) -> FoeEditor:
        fighter, details, copies = NPC_FORM.read(key)
        if details:
            return _details_editor(ctx, fight, range(fighter, fighter + copies))
        return _figures_editor(ctx, fight, fighter)

    def edit(
        self, ctx: Context, fight: Fight, answer: Answer, handler: Handler[Fight], *, quietly: bool = False
    ) -> Reply:
        """Add the details' button to the private reply of `/combat edit`, which itself opens only the first form."""
        reply = super().edit(ctx, fight, answer, handler, quietly=quietly)
        if reply.private:
            reply.controls.append(details_button(handler, fight, NPC_FORM.read(subject_of(answer)).fighter))
        return reply


NPCS = Npcs()


@handler("sk.npc", Fight, Who.NARRATOR, lasting=True)
def edit_npc(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    return NPCS.edit(ctx, fight, answer, edit_npc)


@handler("sk.ally", Fight, Who.NARRATOR, lasting=True)
def add_ally(ctx: Context, fight: Fight, answer: Answer) -> Reply:
    """Bring in NPCs on the investigators' side. Unlike a foe, an ally starts no turn."""
    if answer.fields is None:
        return add_ally.form(NPCS.form_for(ctx), fight)
    ally = NPCS.read(ctx, answer).model_copy(update={"ally": True})
    return bring_in(ctx, ally, HOW_MANY.read(answer), title="sk-npc.allies-added")


def behold(ctx: Context, fight: Fight, foe: FoeEntry) -> None:
    """Ask each standing investigator for the Cordura roll of a foe that is about to be placed.

    A horror that is already in the fight asks for no second roll.
    """
    if foe.horror is None or any(each.npc and each.npc.horror == foe.horror for each in fight.fighters):
        return
    horror = content.rated_horror(foe.horror) or ctx.library.in_full(Horror, foe).needed(foe.horror)
    if horror is None:
        raise refuse("library-missing", kind=Horror.kind_label(), key=foe.horror)
    for actor in fight.actors(ctx):
        if actor.sheet and actor.standing:
            ask(ctx, Sighting(creature=foe.name, modifier=horror.modifier, minimum=horror.minimum), actor.sheet)


class Sighting(Decision):
    """A sighting asks a player to roll Cordura for a creature that has just come into the fight."""

    KIND = "sketchthulhu.sighting"
    BEFORE_TIME = True

    creature: Wording
    modifier: int
    minimum: int

    def _call(self, luck: int = 0) -> CheckRequest:
        return CheckRequest(check="cordura", modifier=self.modifier, figures={"pair": self.minimum}, luck=luck)

    def prompt(self, ctx: Context) -> Prompt:
        sheet, title = ctx.get(Investigator, self.sheet), T("sk-sighting", name=self.creature)
        if not sheet.conscious:
            return Prompt(title, [T("sk-sighting.moot")], [Option("on", T("next"))])
        answers: list[Option | Choice] = [Option("0", T("roll-now"))]
        luck = [MenuItem(str(n), T("odds-luck", n=n)) for n in range(1, most_luck(sheet) + 1)]
        if luck:
            answers.append(Choice("luck", T("ask-with-luck"), luck))
        return Prompt(title, [T("sk-sighting.about", what=prepare(ctx, sheet, self._call()).label())], answers)

    def foregone_answer(self, ctx: Context) -> None:
        """Always ask, even with no Suerte to spend: the player makes the roll, after the creature has come in."""

    def resolve(self, ctx: Context, answer: Answer) -> Reply | None:
        if answer.key == "on":
            ctx.tell(T("sk-sighting.moot"))
            return None
        return perform(ctx, ctx.get(Investigator, self.sheet), self._call(int(answer.value)))
