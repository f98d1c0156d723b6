"""What can be rolled by name, and adding a skill of one's own."""

from bot.core.ui import exactly, refuse
from bot.systems.sketchthulhu.content import label
from bot.systems.sketchthulhu.model.sheet import MOST_OWN_SKILLS, Investigator
from bot.systems.sketchthulhu.model.skills import LISTED, OwnSkill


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
