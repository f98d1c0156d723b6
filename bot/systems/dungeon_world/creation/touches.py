"""What the last step offers and nobody has to answer: looks, and the names that some moves ask for."""

from bot.core.ui import Answer, Choice, Form, MenuItem, Option, Pick, Style, T, TextBox, join
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.rules import details


def _inputs(sheet: Character) -> list[TextBox | Pick]:
    inputs: list[TextBox | Pick] = []
    for key, options in details.asked_by_moves(sheet).items():
        now = sheet.details.get(key, "")
        if options:
            items = [MenuItem(option, details.worded(option)) for option in options]
            inputs.append(Pick(key, details.label(key), items).showing(now))
        else:
            inputs.append(TextBox(key, details.label(key), required=False).showing(now))
    return inputs


def offer(sheet: Character) -> list[Option | Choice]:
    answers: list[Option | Choice] = []
    for key, options in details.looks(sheet).items():
        items = [MenuItem(each, details.worded(each), chosen=each == sheet.details.get(key)) for each in options]
        answers.append(Choice(key, T("dw-new.optional", what=details.label(key)), items))
    if inputs := _inputs(sheet):
        label = join(each.label for each in inputs)
        answers.append(Option("details", label, Style.OTHER, Form(label, inputs)))
    return answers


def take(sheet: Character, chosen: dict[str, str], answer: Answer) -> None:
    if answer.values:
        chosen[answer.key] = answer.value
        return
    for each in _inputs(sheet):
        details.put(chosen, each.id, each.read(answer))
