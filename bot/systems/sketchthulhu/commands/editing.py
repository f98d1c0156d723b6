"""What `/sheet edit` can change."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from bot.core import limits
from bot.core.play import NumberField, TextField
from bot.core.state import Context
from bot.core.ui import Named, T, Text, is_called, join, match, refuse
from bot.systems.sketchthulhu.content import TABLES, TOP, label, skill_label
from bot.systems.sketchthulhu.model.sheet import MOST_POINTS, Crisis, Investigator, OwnSkill
from bot.systems.sketchthulhu.play import gear, health, sanity
from bot.systems.sketchthulhu.rules import add_disorder, add_own_skill
from bot.systems.sketchthulhu.views import skill_names
from bot.words import plain_signs


def editable(ctx: Context, sheet: Investigator) -> list[NumberField | TextField]:
    """List the fields that `/sheet edit` offers for an investigator."""

    def put(name: str, value: int) -> None:
        with sanity.changing(ctx, sheet, tell=False):
            setattr(sheet, name, value)

    def figure(name: str, low: int, high: int, set_to: Callable[[int], None] | None = None) -> NumberField:
        pool = name in ("vida", "magia", "cordura", "cordura_stable")
        return NumberField(label(name), getattr(sheet, name), set_to or partial(put, name), low, high, clamps=pool)

    def set_vida(vida: int) -> None:
        health.lose_vida(ctx, sheet, max(0, sheet.vida - vida))
        sheet.vida = vida

    def set_permanent(credito: int) -> None:
        sheet.credito = max(0, sheet.credito + credito - sheet.credito_permanent)
        put("credito_permanent", credito)

    def listing(name: str, shown: Text, edit: Callable[[Investigator, str, bool], None]) -> TextField:
        return TextField(label(name), shown, partial(_edit_list, sheet, name, edit))

    return [
        figure("vida", -sheet.vida_max, sheet.vida_max, set_vida),
        figure("cordura", 0, sheet.cordura_stable),
        figure("magia", 0, sheet.magia_max, partial(health.set_magia, ctx, sheet)),
        figure("suerte", 0, MOST_POINTS),
        figure("credito", 0, sheet.credito_permanent),
        gear.purse(sheet),
        figure("credito_permanent", 0, TOP, set_permanent),
        figure("cordura_stable", 0, sheet.cordura_max),
        figure("mitos", 0, TOP),
        figure("points", 0, MOST_POINTS),
        figure("cuerpo", 1, TOP),
        figure("mente", 1, TOP),
        figure("vida_max", 1, TOP, lambda most: put("vida_bought", most - sheet.cuerpo)),
        figure("magia_max", 1, TOP, lambda most: put("magia_bought", most - sheet.mente)),
        figure("cordura_initial", 0, 2 * TOP),
        figure("age", 1, MOST_POINTS),
        NumberField(label("cordura_max"), sheet.cordura_max),
        TextField(label("crisis"), T(f"sk-crisis-is-{sheet.crisis}"), partial(_set_crisis, sheet)),
        TextField(label("treated"), T("yes" if sheet.treated else "no"), partial(_set_treated, sheet)),
        listing("skills", skill_names(sheet), _edit_skills),
        listing("languages", join(each.label for each in sheet.languages), _edit_languages),
        listing("disorders", join(sheet.disorders), _edit_disorders),
        listing("spells", join(spell.public_name for spell in sheet.spells), partial(_edit_spells, ctx)),
    ]


def _set_crisis(sheet: Investigator, typed: str) -> None:
    states: list[Named[Crisis]] = [Named(state, T(f"sk-crisis-is-{state}")) for state in get_args(Crisis)]
    state = match(typed, states, "sk-unknown") if typed else "none"
    if state != "none" and sheet.cordura:
        raise refuse("sk-crisis-needs-zero")
    sheet.crisis = state


def _set_treated(sheet: Investigator, typed: str) -> None:
    sheet.treated = bool(typed) and match(typed, [Named(True, T("yes")), Named(False, T("no"))], "sk-unknown")


def _edit_list(sheet: Investigator, field: str, edit: Callable[[Investigator, str, bool], None], typed: str) -> None:
    """Add a name to one of the sheet's lists, or remove it if it is typed with a minus, as in `-Latín`."""
    name = " ".join(typed[1:].split() if plain_signs(typed).startswith(("+", "-")) else typed.split())
    if not 0 < len(name) <= limits.NAME:
        raise refuse("sk-list-edit", label=label(field), most=limits.NAME)
    edit(sheet, name, not plain_signs(typed).startswith("-"))


def _edit_skills(sheet: Investigator, name: str, adds: bool) -> None:
    if adds:
        key = match(name, [Named(key, skill_label(key)) for key in TABLES.skills], "sk-unknown")
        sheet.skills = list(dict.fromkeys([*sheet.skills, key]))
        return
    known = [Named(key, skill_label(key)) for key in sheet.skills]
    known += [Named(skill.key, skill.label) for skill in sheet.own_skills]
    key = match(name, known, "sk-unknown")
    sheet.skills = [each for each in sheet.skills if each != key]
    sheet.own_skills = [each for each in sheet.own_skills if each.key != key]


def _edit_languages(sheet: Investigator, name: str, adds: bool) -> None:
    if adds:
        add_own_skill(sheet, OwnSkill(name=name, group="language"))
    else:
        sheet.own_skills.remove(match(name, [Named(each, each.label) for each in sheet.languages], "sk-unknown"))


def _edit_disorders(sheet: Investigator, name: str, adds: bool) -> None:
    if not adds:
        sheet.disorders.remove(match(name, [Named(each, each) for each in sheet.disorders], "sk-unknown"))
    elif not is_called(name, *sheet.disorders):
        add_disorder(sheet, name)


def _edit_spells(ctx: Context, sheet: Investigator, name: str, adds: bool) -> None:
    if adds:
        raise refuse("sk-spells-are-learned")
    spell = match(name, [Named(each, each.name) for each in sheet.spells], "sk-unknown")
    if spell.secret:
        ctx.carries_secret()
    sheet.spells.remove(spell)
