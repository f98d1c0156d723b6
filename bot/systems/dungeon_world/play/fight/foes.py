"""Adding monsters to a fight, correcting them, and keeping them between fights as NPCs."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.content import Json
from bot.core.play import HOW_MANY, TYPED_FOE, CheckRequest, FoeEditor, Foes, Npc, NpcRoll, NpcRules, Vital
from bot.core.rolls import read_amount, result_line
from bot.core.state import Context
from bot.core.ui import Answer, Card, Form, Named, Number, T, Text, TextBox, italic, join, refuse, signed, spaced
from bot.systems.dungeon_world.content.foes import FoeEntry
from bot.systems.dungeon_world.content.terms import FIGURE, MOST_HP
from bot.systems.dungeon_world.model.body import Damage
from bot.systems.dungeon_world.model.fight import Fight
from bot.systems.dungeon_world.play.party import figures_hidden
from bot.systems.dungeon_world.rules.tags import read_damage

NAME = TextBox("name", T("field-name"), T("dw-foe-form.name-example"))
HP = Number("hp", T("dw-foe-form.hp"), 1, MOST_HP, default=6)
HP_NOW = Number("hp", T("dw-foe-form.hp-now"), 0, MOST_HP)
ARMOR = Number("armor", T("dw-armor"), 0, FIGURE, default=0)
DAMAGE = TextBox("damage", T("dw-damage"), T("form-example", example="b[2d8]+2"), required=False, most=300)
TAGS = TextBox("tags", T("dw-foe-form.tags"), T("dw-foe-form.tags-example"), required=False, most=300)


def typed_damage(answer: Answer) -> Damage | None:
    """Reads a form's damage and its tags. The first box also takes a whole attack, as the book prints it."""
    formula, tags = DAMAGE.read(answer), TAGS.read(answer)
    if tags and not formula:
        raise refuse("dw-foe-form.only-tags")
    if not formula:
        return None
    return read_damage(f"{formula}, {tags}" if tags else formula)


class Monsters(Foes[Fight, FoeEntry]):
    """Adds monsters to a fight and corrects them, for `/combat`."""

    kind = FoeEntry
    form = Form(T("dw-foe-form"), [NAME, HP, ARMOR, replace(DAMAGE, hint=T("dw-foe-form.damage-example")), HOW_MANY])

    def read(self, ctx: Context, answer: Answer) -> FoeEntry:
        figures: Json = {"hp": HP.read(answer), "armor": ARMOR.read(answer)}
        if damage := typed_damage(answer):
            figures |= {"damage": damage.formula, "piercing": damage.piercing, "damage_tags": damage.tags}
        return FoeEntry.model_validate({"key": TYPED_FOE, "name": NAME.read(answer), **figures})

    def hides_figures(self, ctx: Context) -> bool:
        return figures_hidden(ctx)

    def names(self, fight: Fight) -> list[str]:
        """Lists the names that are taken. A fallen monster's name is free for a new one."""
        return [foe.name for foe in fight.standing]

    def place(self, ctx: Context, fight: Fight, entry: FoeEntry, names: Sequence[str]) -> None:
        fight.bring_in(entry, names)
        ctx.tell(join(names))

    def editable(self, fight: Fight) -> list[Named[str]]:
        return [Named(str(foe.id), foe.name) for foe in fight.foes]

    def editor(self, ctx: Context, fight: Fight, key: str) -> FoeEditor:
        foe = next((each for each in fight.foes if str(each.id) == key), None)
        if foe is None:
            raise refuse("click-gone")

        def save(answer: Answer, figures: list[int]) -> Text:
            foe.unrated = foe.unrated and figures[0] <= 1
            foe.hp, foe.armor = figures
            foe.max_hp = max(foe.max_hp, foe.hp)
            foe.name, foe.damage = NAME.read(answer), typed_damage(answer)
            fight.last_blow = None
            ctx.tell(join([foe.name, "" if foe.hp else T("dw-foe-falls")], " · "))
            return T("dw-foes.corrected")

        live = [HP_NOW.showing(foe.hp), ARMOR.showing(foe.armor)]
        damage = [DAMAGE, TAGS]
        if foe.damage:
            damage = [DAMAGE.showing(foe.damage.formula), TAGS.showing(foe.damage.notes())]
        return FoeEditor(Form(T("dw-foe-form"), [NAME.showing(foe.name), *live, *damage]), live, save)


MONSTERS = Monsters()


class LastingMonsters(NpcRules[Fight, FoeEntry]):
    """Lets a monster be an NPC that keeps its lost PG between fights. All that it can roll is its damage."""

    def vitals(self, entry: FoeEntry) -> list[Vital]:
        if not entry.hp:
            return []
        return [Vital("hp", T("dw-hp"), entry.hp)]

    def newest(self, fight: Fight) -> int:
        return fight.last_foe

    def left_in(self, fight: Fight, key: int) -> dict[str, int]:
        foe = fight.foe(key)
        return {"hp": foe.hp if foe else 0}

    def resume(self, ctx: Context, fight: Fight, key: int, left: dict[str, int]) -> None:
        foe = fight.foe(key)
        assert foe is not None
        foe.hp = left["hp"]

    def checks(self, ctx: Context, entry: FoeEntry) -> list[Named[str]]:
        return [Named("damage", T("dw-damage"))]

    def roll(self, ctx: Context, npc: Npc[FoeEntry], call: CheckRequest) -> NpcRoll:
        fight = ctx.first(Fight)
        fighter = fight.foe(npc.fighter) if fight else None
        formula = npc.entry.damage
        if fighter and fighter.blow:
            formula = fighter.blow.formula
        if formula is None:
            raise refuse("dw-npc-no-damage", name=npc.name)
        result = read_amount(formula).amount.roll(ctx)
        title, comment = spaced(T("dw-damage"), max(0, result.total + call.modifier)), italic(call.comment)
        added = signed(call.modifier) if call.modifier else ""
        return NpcRoll(Card(title, [comment, spaced(result_line(result), added)]), Card(title, [comment]))


NPC_RULES = LastingMonsters()
