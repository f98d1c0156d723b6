"""How sheets, rolls, belongings and fighters are shown."""

from collections.abc import Iterable

from bot.core import limits
from bot.core.play import Faces
from bot.core.rolls import roll_check
from bot.core.state import Context
from bot.core.ui import (
    Card,
    Control,
    Field,
    Markup,
    MenuItem,
    Paper,
    PaperBox,
    Style,
    T,
    Text,
    bar,
    bold,
    italic,
    join,
    signed,
    spaced,
    struck,
)
from bot.systems.sketchthulhu.content import ATTRIBUTES, Horror, Weapon, in_use, label, skill_label
from bot.systems.sketchthulhu.model.fight import Actor, FightState, NpcBody
from bot.systems.sketchthulhu.model.sheet import Basket, Investigator, Item, Spell, TargetRoll
from bot.systems.sketchthulhu.rules import RollResult, penalties, result_of, target_of, wound_penalty

# Rolls


def verdict(result: RollResult) -> Text:
    """Name a result: its grade of success, a failure or a fumble."""
    if result.passed:
        return T(f"sk-grade.{result.grade}")
    return T("sk-fumble" if result.fumble else "failed")


def _formula(roll: TargetRoll) -> Text:
    """Show how the target was reached, as in `Cuerpo 7 ÷ 2, +2 dificultad`."""
    base = spaced(label(roll.base), roll.score, Markup("÷ 2") if roll.halved else "")
    modifiers = [spaced(signed(n), T(f"sk-modifier.{name}")) for name, n in roll.modifiers.items()]
    return join([base, *modifiers, *roll.items.lines()])


def roll_line(roll: TargetRoll, faces: Faces) -> Text:
    """Show the dice, the target with its formula, and the margin or degree."""
    result = result_of(roll, faces)
    dice = T("sk-dice", a=faces[0], b=faces[1], total=sum(faces), target=target_of(roll), formula=_formula(roll))
    if roll.degree_by_dice and result.passed:
        return join([dice, T("sk-degree", n=result.degree)], " · ")
    return join([dice, T("sk-margin", n=result.margin)], " · ")


def named_roll_line(name: Text, roll: TargetRoll, faces: Faces) -> Text:
    """Show in one line who rolled, and how it went."""
    result = result_of(roll, faces)
    line = spaced(Markup("✅" if result.passed else "❌"), bold(name), roll_line(roll, faces))
    if result.fumble:
        return join([line, T("sk-fumble")], " · ")
    return line


# Belongings and purchases


def described(weapon: Weapon) -> Text:
    """Show a weapon's range, attacks and damage."""
    parts: list[Text] = []
    if weapon.reach:
        parts.append(T(f"sk-reach.{weapon.reach}"))
    if weapon.magazine:
        parts.append(T("sk-attacks-of", n=weapon.attacks, magazine=weapon.magazine))
    elif weapon.attacks > 1:
        parts.append(T("sk-attacks", n=weapon.attacks))
    if weapon.halves:
        parts.append(T("sk-damage.half"))
    if weapon.damage or not weapon.halves:
        parts.append(T("sk-damage", n=signed(weapon.damage)))
    if weapon.close:
        parts.append(T("sk-damage.close", n=signed(weapon.close)))
    return join(parts)


def armed_line(item: Item) -> Text:
    """Show a weapon's name and what is left in its magazine."""
    magazine = item.figures.magazine
    if magazine:
        return spaced(item.label, Markup(f"({item.shots}/{magazine})"))
    return item.label


def item_line(item: Item) -> Text:
    """Show an item as the sheet lists it."""
    line = armed_line(item)
    if item.in_hand:
        line = spaced(Markup("✋"), line)
    if item.quantity > 1:
        line = spaced(line, Markup(f"× {item.quantity}"))
    if item.weapon:
        line = join([line, described(item.figures)], " · ")
    if item.gear:
        line = join([line, *item.gear.powers(item.uses)], " · ")
    return line


def weapon_choices(weapons: Iterable[Weapon]) -> list[MenuItem]:
    return [MenuItem(each.key, each.label, join([each.text, described(each)], " · ")) for each in weapons]


def basket_contents(basket: Basket) -> Text:
    names = [skill_label(key) for key in basket.skills]
    names += [lesson.skill.label for lesson in basket.lessons]
    names += [spell.name for spell in basket.spells]
    names += [spaced(label(key), signed(n)) for key, n in basket.steps.items() if n]
    return join(names)


def to_review(basket: Basket) -> list[Text]:
    """List what a player has priced for themselves, or sold, for the Guardián to look over."""
    lessons = [T("sk-shop.priced", what=each.skill.label, n=each.price) for each in basket.lessons]
    sold = [spaced(label(key), signed(n)) for key, n in basket.steps.items() if n < 0]
    lines: list[Text] = []
    if lessons:
        lines.append(T("sk-review.own", what=join(lessons)))
    if sold:
        lines.append(T("sk-review.sold", what=join(sold)))
    return lines


# The sheet


def conditions(sheet: Investigator) -> list[Text]:
    if sheet.dead:
        return [T("sk-state.dead")]
    states = {
        "bleeding": sheet.bleeding,
        "stable": sheet.vida <= 0 and sheet.treated,
        "fainted": sheet.fainted,
        "raving": sheet.crisis == "raving",
        "calmed": sheet.crisis == "calmed",
        "psychiatrist": sheet.therapy == "psychiatrist",
        "asylum": sheet.therapy == "asylum",
        "reading": bool(sheet.unread),
    }
    cared = [T("sk-state.cared", name=sheet.carer.name)] if sheet.carer else []
    return [*(T(f"sk-state.{state}") for state, holds in states.items() if holds), *cared]


def _scores(sheet: Investigator, *which: str, separator: str = " · ") -> Text:
    return join((spaced(label(each), bold(getattr(sheet, each))) for each in which), separator)


def summary(sheet: Investigator) -> list[Text]:
    """Sum up a sheet in a few lines."""
    pools = (("vida", sheet.vida_max), ("cordura", sheet.cordura_stable), ("magia", sheet.magia_max))
    return [
        _scores(sheet, *ATTRIBUTES),
        join((spaced(label(name), join([bold(getattr(sheet, name)), most], "/")) for name, most in pools), " · "),
        _scores(sheet, "suerte", *(["credito"] if sheet.credito_permanent else [])),
        *conditions(sheet),
    ]


def skill_names(sheet: Investigator) -> Text:
    return join(
        [*map(skill_label, sheet.skills), *(each.label for each in sheet.own_skills if each.group != "language")]
    )


def spell_line(spell: Spell) -> Text:
    return join([T("sk-spell.cost", n=spell.magia), T("sk-spell.resisted") if spell.resisted else ""], " · ")


def sheet_fields(sheet: Investigator, *, credit: bool) -> list[Field]:
    sanity = join(
        [
            bar(sheet.cordura, sheet.cordura_stable),
            T("sk-cordura-bounds", stable=sheet.cordura_stable, most=sheet.cordura_max),
        ],
        "\n",
    )
    wealth = spaced(label("credito"), join([bold(sheet.credito), sheet.credito_permanent], "/")) if credit else ""
    made = [
        Field(label("vida"), bar(sheet.vida, sheet.vida_max)),
        Field(label("cordura"), sanity),
        Field(label("magia"), bar(sheet.magia, sheet.magia_max)),
        Field(T("sk-attributes"), _scores(sheet, *ATTRIBUTES, "mitos", separator="\n")),
        Field(T("sk-resources"), join([_scores(sheet, "suerte"), wealth, _scores(sheet, "points")], "\n")),
        Field(label("languages"), join(each.label for each in sheet.languages)),
        Field(label("skills"), skill_names(sheet), inline=False),
    ]
    lists: dict[str, list[Text]] = {
        "weapons": [item_line(item) for item in sheet.items if item.weapon],
        "things": [*_money(sheet), *(item_line(item) for item in sheet.items if not item.weapon)],
        "disorders": [*sheet.disorders],
    }
    return made + [Field(label(name), join(lines, "\n"), inline=False) for name, lines in lists.items() if lines]


def _money(sheet: Investigator) -> list[Text]:
    if not sheet.money:
        return []
    return [T("give.counted", what=T("sk-money"), n=sheet.money)]


def pages(ctx: Context, sheet: Investigator) -> list[Card]:
    """Make the sheet's cards: the main one, and a second if it has books or spells."""
    order = T(f"choice-sketchthulhu-order-order-{sheet.order}") if sheet.order != "ask" else ""
    card = sheet.card(T("game-sketchthulhu"), join([T("sk-years", n=sheet.age), *conditions(sheet), order], " · "))
    card.fields = sheet_fields(sheet, credit=in_use(ctx, "credit"))
    books: list[Text] = [*sheet.books, *(T("sk-secret.book") for _ in sheet.secret_books)]
    if not (sheet.spells or books):
        return [card]
    lore = sheet.card(T("sk-lore"))
    for spell in sheet.spells:
        about = T("sk-secret.about") if spell.secret else join([spell_line(spell), italic(spell.effect)], "\n")
        lore.fields.append(Field(spell.public_name, about, inline=False))
    if books:
        lore.fields.append(Field(label("books"), join(books, "\n"), inline=False))
    return [card, lore]


def _horror_choice(horror: Horror) -> MenuItem:
    figures = T("sk-horror-figures", modifier=signed(horror.modifier), minimum=horror.minimum)
    value = f"cordura|{horror.key}"  # as `CheckRequest.from_control` reads it
    return MenuItem(value, horror.label, join([horror.text, figures], " · "))


def buttons(ctx: Context, sheet: Investigator) -> list[Control]:
    """Make the sheet's controls, which roll its attributes, skills, Cordura and spells."""
    if sheet.dead:
        return []
    skills = [MenuItem(key, skill_label(key)) for key in sheet.skills]
    skills += [MenuItem(skill.key, skill.label) for skill in sheet.own_skills]
    horrors = [_horror_choice(horror) for horror in ctx.library.shown(Horror)]
    spells = [MenuItem(spell.key, spell.name, spell_line(spell)) for spell in sheet.spells if not spell.secret]
    return [
        *(roll_check.button(spaced(Markup("🎲"), label(which)), sheet, which, Style.MAIN) for which in ATTRIBUTES),
        roll_check.menu(T("sk-menu.skill"), sheet, skills[: limits.MENU], "skill"),
        roll_check.menu(T("sk-menu.horror"), sheet, horrors[: limits.MENU], "horror"),
        roll_check.menu(T("sk-menu.spell"), sheet, spells, "spell"),
    ]


def paper(ctx: Context, sheet: Investigator) -> Paper:
    """Lay out the boxes of the printed sheet."""
    scores = [PaperBox(label(which), getattr(sheet, which)) for which in (*ATTRIBUTES, "mitos", "suerte", "points")]
    bounds = T("sk-cordura-bounds", stable=sheet.cordura_stable, most=sheet.cordura_max)
    pools = [
        PaperBox.pool(label("vida"), sheet.vida, sheet.vida_max),
        PaperBox.pool(label("cordura"), sheet.cordura, sheet.cordura_stable, bounds),
        PaperBox.pool(label("magia"), sheet.magia, sheet.magia_max),
    ]
    if in_use(ctx, "credit"):
        pools.append(PaperBox.pool(label("credito"), sheet.credito, sheet.credito_permanent))
    return Paper(
        [scores, pools],
        instead_of=[label("vida"), label("cordura"), label("magia"), T("sk-attributes"), T("sk-resources")],
        always=[label("weapons"), label("things"), label("disorders")],
    )


# Fighters


def npc_figures(npc: NpcBody) -> list[Text]:
    scores = join((spaced(label(which), bold(getattr(npc, which))) for which in ATTRIBUTES), " · ")
    traits = [armed_line(npc.weapon)]
    if npc.extra_damage:
        traits.append(T("sk-npc.extra", n=signed(npc.extra_damage)))
    if npc.armour:
        traits.append(spaced(T("entry-sketchthulhu-foe.armour"), npc.armour))
    if not npc.trained:
        traits.append(T("sk-trait.untrained"))
    if npc.dodges:
        traits.append(T("sk-trait.dodges"))
    return [spaced(label("vida"), bar(npc.vida, npc.vida_max)), scores, join(traits, " · ")]


def fighter_field(fight: FightState, actor: Actor) -> Field:
    """Show a fighter on the public tracker. Nothing in it may depend on a hidden NPC's figures."""
    lines, inline = _state(actor), not actor.sheet
    if not actor.standing:
        return Field(struck(actor.name), join(lines, "\n"), inline)
    in_turn = actor.fighter.side == fight.side
    lines += _notes(actor, in_turn=in_turn)
    return Field(spaced(Markup(_mark(actor, in_turn=in_turn)), actor.name), join(lines, "\n"), inline)


def _state(actor: Actor) -> list[Text]:
    body = actor.body
    if isinstance(body, NpcBody):
        band = T(f"sk-trait.{body.band}")
        return [*npc_figures(body), band] if body.visible else [band]
    kit = join([spaced(Markup("🍀"), body.suerte), armed_line(actor.weapon)], " · ")
    return [spaced(label("vida"), bar(body.vida, body.vida_max)), kit, *conditions(body)]


def _notes(actor: Actor, *, in_turn: bool) -> list[Text]:
    fighter = actor.fighter
    wound = fighter.wound if in_turn else wound_penalty(fighter.damage)
    several, left = penalties(fighter)["actions"], fighter.declared - fighter.used
    notes: list[Text] = []
    # The penalty, beside the damage that was announced, would give a hidden NPC's armour away.
    tells_armour = actor.hidden and fighter.npc and fighter.npc.armour
    if wound and not tells_armour:
        notes.append(T("sk-note.wound", n=signed(-wound)))
    if several and not in_turn:
        notes.append(T("sk-note.dodged", n=signed(several)))
    elif several and left:
        notes.append(T("sk-note.actions", left=left, n=signed(several)))
    if fighter.burst and not actor.hidden:
        notes.append(T("sk-note.burst", n=fighter.burst))
    if fighter.aimed is not None:
        notes.append(T("sk-note.aims"))
    if fighter.guard != "full":
        notes.append(T(f"sk-guard.{fighter.guard}"))
    return notes


def _mark(actor: Actor, *, in_turn: bool) -> str:
    if in_turn:
        return "☑️" if actor.fighter.done else "▶️"
    return "👹" if actor.fighter.side == "foes" else "🕵️"
