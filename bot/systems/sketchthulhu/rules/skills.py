"""What can be rolled by name, and adding a skill of one's own."""

from bot.core.ui import Named, exactly, refuse
from bot.systems.sketchthulhu.content import ATTRIBUTES, TABLES, label, skill_label
from bot.systems.sketchthulhu.model.sheet import MOST_OWN_SKILLS, Investigator
from bot.systems.sketchthulhu.model.skills import OwnSkill

NATURAL = (*ATTRIBUTES, "cordura", "mitos")  # rolled with no skill
LISTED = [Named(key, label(key)) for key in NATURAL] + [Named(key, skill_label(key)) for key in TABLES.skills]


def require_new_name(name: str) -> None:
    if exactly(name, LISTED):
        raise refuse("sk-name-listed", name=name)


def add_own_skill(sheet: Investigator, skill: OwnSkill) -> None:
    require_new_name(skill.name)
    if sheet.knows(skill.key):
        raise refuse("sk-already-has", name=skill.name)
    if len(sheet.own_skills) >= MOST_OWN_SKILLS:
        raise refuse("sk-too-many", what=label("skills"), most=MOST_OWN_SKILLS)
    sheet.own_skills.append(skill)
