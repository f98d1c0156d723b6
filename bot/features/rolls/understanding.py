"""What a typed roll is: a macro, a check of the character's game, or dice."""

import re

from bot.core import limits
from bot.core.play import CheckRequest, Visibility, game_of
from bot.core.rolls import after_links, is_formula, leading, read_formula, read_request, tidy
from bot.core.state import Context, Sheet
from bot.core.ui import Refusal, T, exactly, plain, refuse, require_short
from bot.dice.reader import LETTER
from bot.dice.vocabulary import ADVANTAGE, DIE, NUMBERS, OPERATORS, PICKS, WORD_START, WORDS, any_of
from bot.features.rolls import macros
from bot.i18n import LANGUAGES
from bot.words import fold, simplify

SPOILER = "||"
_MODIFIER = re.compile(r"[-+]\s*[0-9]+\s")
_DICE = re.compile(WORD_START + DIE)
_LABEL_FIRST = re.compile(rf"({LETTER}+(?: {LETTER}+)*)[:\s]\s*(?={DIE})")
_SECRECY = re.compile(WORD_START + any_of(WORDS["secrecy"]))


class NeedsSheet(Refusal):
    """Refuses a roll by name for someone who has no sheet."""


def understand(ctx: Context, sheet: Sheet | None, typed: str) -> CheckRequest | str:
    """Return the check that `typed` calls for, or else the dice notation that it stands for."""
    require_short(T("roll-text"), typed, limits.WHAT)
    text = macros.expand(ctx, sheet, tidy(typed))
    text = _with_plain_roll(ctx, sheet, _with_label(ctx, sheet, _in_order(ctx, sheet, text)))
    if is_formula(ctx, sheet, text):
        return text
    if sheet is None:
        raise NeedsSheet(T("roll-needs-sheet", typed=text[:100]))
    return read_request(ctx, sheet, text)


def other_name(ctx: Context, sheet: Sheet, what: str) -> str:
    """Return the name by which a check was typed, such as Descubrir for Mente, or "" if it is the check's own."""
    checks = game_of(sheet).checks(ctx, sheet)
    key, end = leading(what, checks) or ("", 0)
    typed = what[:end]
    own = [plain(each.label, language) for each in checks if each.value == key for language in LANGUAGES]
    if not exactly(typed, checks) or any(fold(typed) in fold(name) for name in own):
        return ""
    return typed[0].upper() + typed[1:]


def require_meant_in_public(ctx: Context, sheet: Sheet | None, typed: str, call: CheckRequest | str) -> None:
    """Refuse a public roll whose words ask for secrecy, such as `Ingenio en secreto`."""
    if not _SECRECY.search(simplify(typed)):  # most rolls, which need not be read twice
        return
    comment = read_formula(ctx, sheet, call).comment if isinstance(call, str) else call.comment
    if asks_for_secrecy(typed, comment):
        raise refuse("roll-secret-in-words", typed=comment)


def without_spoilers(ctx: Context, typed: str, visibility: Visibility) -> tuple[str, Visibility]:
    """Return a roll without Discord's spoiler marks, and who sees it. One that had any is not rolled in the open."""
    if typed.count(SPOILER) < 2:
        return typed, visibility
    if visibility == "public":
        visibility = "gm" if ctx.table.gm else "private"
    return typed.replace(SPOILER, ""), visibility


def asks_for_secrecy(typed: str, comment: str) -> bool:
    """Say whether the whole comment asks for secrecy. `busco una puerta secreta`, or any after ` # `, does not."""
    return " # " not in typed and bool(_SECRECY.fullmatch(simplify(comment.strip(" ,()[]"))))


def _name_end(ctx: Context, sheet: Sheet | None, text: str) -> int:
    """Return where the name of the check that starts the text ends, or 0 if there is none."""
    found = leading(text, game_of(sheet).checks(ctx, sheet)) if sheet else None
    return found[1] if found else 0


def _in_order(ctx: Context, sheet: Sheet | None, text: str) -> str:
    """Move a leading advantage or modifier, as in `ventaja 1d20` or `-2 a Destreza`, to where it is read."""
    advantage = ADVANTAGE.match(simplify(text))
    first = advantage or _MODIFIER.match(simplify(text))
    if first is None or _name_end(ctx, sheet, text):
        return text
    words, rest = text[: first.end()].strip(), text[first.end() :].lstrip(" ,:")
    if advantage:
        rest = _with_plain_roll(ctx, sheet, macros.expand(ctx, sheet, rest))
        if is_formula(ctx, sheet, rest):
            return f"({words}) {rest}"
    for check in (rest, after_links(rest)):
        if end := _name_end(ctx, sheet, check):
            return f"{check[:end]} {words}{check[end:]}"
    return text


def _with_label(ctx: Context, sheet: Sheet | None, text: str) -> str:
    """Rewrite `Ataque: 1d20+4` as `(Ataque) 1d20+4`."""
    label = _LABEL_FIRST.match(simplify(text))
    if label is None or is_formula(ctx, sheet, text) or _name_end(ctx, sheet, text):
        return text
    if any(word in NUMBERS or word in OPERATORS or word in PICKS for word in label[1].split()):  # `dos d6`
        return text
    return f"({text[: label.end(1)]}) {text[label.end() :]}"


def _with_plain_roll(ctx: Context, sheet: Sheet | None, text: str) -> str:
    """Put the game's dice before `+FUE` or `Fuerza`, in a game where a stat is added to them."""
    if sheet is None or not game_of(sheet).plain_roll or _DICE.search(simplify(text.partition(" # ")[0])):
        return text
    game, name = game_of(sheet), text.removeprefix("+").lstrip()
    value = leading(name, game.all_values(sheet))
    if value and value[1] > _name_end(ctx, sheet, name):
        return f"{game.plain_roll}+{name}"
    return text
