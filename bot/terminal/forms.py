"""Asks for a form field by field."""

from pathlib import Path

from bot.core.ui import Answer, Refusal, T, bold, refuse
from bot.engine.messages import ShownEntry, ShownForm, ShownMenu, ShownUpload
from bot.features.sheets.transfer import require_size_in_form
from bot.terminal.channel import offers_of, pick, values
from bot.terminal.keyboard import Lines
from bot.terminal.lines import file_at
from bot.terminal.screen import Screen

NEW_LINE = "\\n"


class Dismissed(Exception):
    """The player left a form. `line` is the command that they typed in place of an answer, if any."""

    def __init__(self, line: str) -> None:
        super().__init__(line)
        self.line = line


async def fill(form: ShownForm, lines: Lines, screen: Screen) -> Answer:
    """Ask for each of a form's inputs until it is valid, and return the answers.

    It raises `Dismissed` if the player leaves.
    """
    screen.console.print()
    screen.say(bold(form.title))
    screen.say(T("play-form"), "dim")
    fields: dict[str, tuple[str, ...]] = {}
    files: dict[str, bytes] = {}
    for each in form.inputs:
        if isinstance(each, ShownMenu):
            screen.offers(offers_of(each))
        elif isinstance(each, ShownEntry):
            screen.say(each.hint, "dim")
        while each.custom_id not in fields and each.custom_id not in files:
            try:
                if isinstance(each, ShownUpload):
                    files[each.custom_id] = _contents(each, await _ask_for_file(each, lines))
                elif isinstance(each, ShownMenu):
                    fields[each.custom_id] = await _choose(each, lines)
                else:
                    fields[each.custom_id] = await _write(each, lines)
            except Refusal as refusal:
                screen.refuse(refusal.text)
    return Answer(fields=fields, files=files)


async def _ask(lines: Lines, prompt: str, default: str, draft: str = "") -> str:
    typed = await lines.field(f"{prompt} [{default}]: " if default else f"{prompt}: ", draft)
    if typed is None or (typed.startswith("/") and typed != draft):
        raise Dismissed(typed or "")
    return typed.strip()


async def _ask_for_file(upload: ShownUpload, lines: Lines) -> Path:
    """Ask for a file's path. A path may begin with a slash, so only a line with no other slash is a command."""
    typed = (await lines.field(f"{upload.label}: ", "") or "").strip()
    if not typed or typed.rfind("/") == 0:
        raise Dismissed(typed)
    return file_at(typed)


def _contents(upload: ShownUpload, path: Path) -> bytes:
    require_size_in_form(upload.custom_id, path.stat().st_size)
    return path.read_bytes()


async def _write(entry: ShownEntry, lines: Lines) -> tuple[str, ...]:
    """Ask for a text. A long box's text is put on the line to be edited, and a short one's is offered in brackets."""
    before = entry.text.replace("\n", NEW_LINE)
    if entry.long:
        typed = await _ask(lines, entry.label, "", before)
        typed = typed.replace(NEW_LINE, "\n")
    else:
        typed = await _ask(lines, entry.label, before)
    text = typed or entry.text
    if typed == "-":
        text = ""
    if entry.required and not text:
        raise refuse("form-empty", label=entry.label)
    if len(text) > entry.most:
        raise refuse("too-long", label=entry.label, most=entry.most, length=len(text))
    return (text,)


async def _choose(menu: ShownMenu, lines: Lines) -> tuple[str, ...]:
    offers = offers_of(menu)
    chosen = [offer for offer in offers if offer.item and offer.item.chosen]
    typed = await _ask(lines, menu.label, ", ".join(offer.label for offer in chosen))
    if not typed or (typed == "-" and not menu.fewest):
        return () if typed else values(chosen)
    if picked := pick(typed, offers, [offers]):
        return values(picked)
    raise refuse("line-unknown-choice", typed=typed[:100])
