"""`/dw bond`."""

from bot.core.state import Context, sheet_lookup
from bot.core.ui import Filled, Named, Reply, Suggestion, T, among, exactly, match, refuse
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import BOND
from bot.systems.dungeon_world.model.bonds import Bond, suggested_bonds
from bot.systems.dungeon_world.model.sheet import MOST_BONDS, Character


def bond(ctx: Context, to: str, text: str | None, character: str | None) -> Reply:
    """Writes a bond. With no text, it strikes out the newest bond with that character."""
    sheet = sheet_lookup.acting(ctx, Character, character)
    to = labels.read_name(to)
    words = " ".join((text or "").split())
    if not words:
        found = match(to, [Named(each, each.name) for each in reversed(sheet.bonds)], "dw-no-such-bond")
        sheet.bonds.remove(found)
        ctx.tell(T("dw-cleared", what=found.described()))
    elif len(words) > BOND:
        raise refuse("too-long", label=T("dw-bonds"), most=BOND, length=len(words))
    elif len(sheet.bonds) >= MOST_BONDS:
        raise refuse("dw-too-many-bonds", most=MOST_BONDS)
    else:
        listed = exactly(words, suggested_bonds(sheet.rule, to))
        written = Bond(name=to, text=words)
        if listed:
            written = Bond.suggested(to, sheet.rule, listed.value, ctx.caller.language)
        sheet.bonds.append(written.linked(each for each in ctx.all(Character) if each is not sheet))
        ctx.tell(sheet.bonds[-1].described())
    return Reply([ctx.told_card(T("dw-bonds"), sheet)])


def bond_texts(ctx: Context, typed: str, filled: Filled) -> list[Suggestion]:
    sheet = sheet_lookup.look_up(ctx, Character, filled.get("character"))
    listed = suggested_bonds(sheet.rule, filled.get("to", "…"))
    return among(typed, [each.label for each in listed])
