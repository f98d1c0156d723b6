"""Experience and advances: how many a character is owed, which moves they may take, and what gaining one brings."""

from collections.abc import Collection, Iterable, Sequence

from bot.core.content import Catalogue, Catalogues
from bot.core.ui import Markup, Named, T, Text, Words, change, exactly, join, spaced
from bot.systems.dungeon_world.content.classes import ClassEntry, moves_naming
from bot.systems.dungeon_world.content.effects import BetterCompanion, GainMoves, MoreTraits, Multiclass
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import FIGURE
from bot.systems.dungeon_world.model.moves import Borrowing, CustomMove
from bot.systems.dungeon_world.model.sheet import MOST_XP, Character
from bot.systems.dungeon_world.rules import traits

FIRST_ADVANCE = 2  # the level that brings the first advance


def mark_xp(sheet: Character, points: int) -> Text:
    """Adds XP, or takes it away, and returns the line that shows the change."""
    before, sheet.xp = sheet.xp, max(0, min(MOST_XP, sheet.xp + points))
    ready = T("dw-can-level") if points > 0 and sheet.xp >= sheet.level_cost else ""
    return join([spaced(Markup("⭐"), change(T("dw-xp"), before, sheet.xp)), ready], " · ")


def own_list(sheet: Character) -> list[MoveEntry]:
    """Lists the advanced moves of the character's class, and then those of the compendium classes open to them.

    A compendium class gives only the move that opens it until the character has taken that.
    """
    moves, classes = sheet.catalogue(MoveEntry), sheet.catalogue(ClassEntry)
    rule = classes.get(sheet.character_class) or sheet.own_class  # the library's, so that new advances reach the sheet
    found = rule.advanced(moves) if rule else list(moves_naming(moves, sheet.character_class))
    for opened in filter(None, map(classes.get, sheet.compendia)):
        found += filter(None, map(moves.get, opened.moves))
        if known(sheet).issuperset(opened.moves):
            found += opened.advanced(moves)
    return list(dict.fromkeys(found))


def teachable(catalogue: Catalogues, character_class: str, had: Collection[str], level: int) -> list[MoveEntry]:
    """Lists the moves of a class that an outsider of that level may learn.

    It leaves out multiclass moves, and the starting moves that only come with another.
    """
    moves, rule = catalogue(MoveEntry), catalogue(ClassEntry).get(character_class)
    if rule is None:
        listed = list(moves_naming(moves, character_class))
    else:
        dependent = {key for others in rule.together.values() for key in others}
        starting = [move for move in map(moves.get, rule.starting) if move and move.key not in dependent]
        listed = list(dict.fromkeys([*starting, *rule.advanced(moves)]))
    return [move for move in listed if is_legal(move, had, level) and not (move.multiclasses or move.first_only)]


def _by_starting_move(classes: Catalogue[ClassEntry]) -> dict[str, ClassEntry]:
    return {key: rule for rule in reversed(list(classes)) for key in rule.starting}


def class_of(catalogue: Catalogues, move: MoveEntry) -> ClassEntry | None:
    """Returns the first class that starts with the move, or else the class that the move names."""
    classes = catalogue(ClassEntry)
    return classes.derived(_by_starting_move).get(move.key) or classes.get(move.of_class)


def _coming_with(sheet: Character, move: MoveEntry) -> Sequence[str]:
    rule = class_of(sheet.catalogue, move)
    return rule.together.get(move.key, ()) if rule else ()


def known(sheet: Character) -> set[str]:
    """Returns the keys of the character's moves. A replaced move is among them, since it still meets requirements."""
    return {*sheet.learned, *(move.key for move in sheet.repertoire.own)}


def is_legal(move: MoveEntry, had: Collection[str], level: int) -> bool:
    """Whether someone of that level, who has those moves, may take this one."""
    if move.key in had or move.level > level:
        return False
    if move.first_only and level != FIRST_ADVANCE:
        return False
    return all(key in had for key in (move.requires, move.replaces) if key)


def _brought_by(sheet: Character, move: MoveEntry) -> list[MoveEntry]:
    return sheet.repertoire.listed(key for effect in move.all(GainMoves) for key in effect.moves)


def _clashes(sheet: Character, move: MoveEntry) -> bool:
    """Whether the move would give the character a second way of casting, which nobody may have."""
    return sheet.repertoire.casting is not None and any(each.casts for each in (move, *_brought_by(sheet, move)))


def _names(move: MoveEntry) -> list[Named[MoveEntry]]:
    """Returns a move's name, both with and without the words in brackets that tell it from a common move."""
    short = Words(move.name.es.partition(" (")[0], move.name.en.partition(" (")[0])
    return [Named(move, move.label), Named(move, short)]


def _keys_named(moves: Catalogue[MoveEntry], name: str) -> tuple[str, ...]:
    listed = [move for move in moves.fitting(name) if move.group in ("class", "advanced")]
    return tuple(move.key for move in listed if exactly(name, _names(move)))


def named_like(sheet: Character, name: str) -> list[MoveEntry]:
    """Lists the class moves of that name: only those of the character's own class, if it has any."""
    found = sheet.repertoire.listed(sheet.catalogue(MoveEntry).derived(_keys_named, name))
    own = [move for move in found if move in own_list(sheet) or move in sheet.repertoire.own]
    return own or found


def learnable(sheet: Character, move: MoveEntry) -> bool:
    return move.key not in known(sheet) and not _clashes(sheet, move)


def written_moves(sheet: Character) -> list[CustomMove]:
    return [move for move in sheet.moves if move.spell_level is None]


def _unborrowed(sheet: Character, group: str) -> list[MoveEntry]:
    borrowed = {key for borrowing in sheet.borrowings for key in borrowing.moves}
    moves = [sheet.repertoire.get(key) for key in sheet.learned if key not in borrowed]
    return [move for move in moves if move and move.group == group]


def _unlisted_advances(sheet: Character) -> int:
    """Estimates the advances spent on written moves and other classes' moves, for a sheet that kept no count."""
    learnt = _unborrowed(sheet, "class")
    dependent = {key for move in learnt for key in _coming_with(sheet, move)}
    foreign = sum(move.key not in dependent for move in learnt)
    written = written_moves(sheet)
    matches = [match for move in written for match in named_like(sheet, move.name)[:1]]
    present = known(sheet) | {move.key for move in matches}
    erased = sum(move.replaces not in present for move in matches if move.replaces)
    # A written multiclass move and the move that it brought are one advance.
    bringers = sum(move.multiclasses or bool(move.all(GainMoves)) for move in matches)
    brought = foreign + sum(move.of_class != sheet.character_class for move in matches)
    return len(written) + erased + foreign - min(bringers, brought)


def _unspent(sheet: Character) -> int:
    return sheet.level - 1 - len(_unborrowed(sheet, "advanced"))


def open_compendium(sheet: Character, rule: ClassEntry) -> None:
    """Adds a compendium class's moves to the advances on offer. It leaves the number of advances owed as it is."""
    set_owed(sheet, owed(sheet))
    sheet.compendia.append(rule.key)


def owed(sheet: Character) -> int:
    """Returns how many advances the character has yet to take."""
    if sheet.level == 1 or not own_list(sheet):
        return 0
    others = sheet.other_advances
    if others is None:
        others = _unlisted_advances(sheet)
    return max(0, min(sheet.level - 1, _unspent(sheet) - others))


def set_owed(sheet: Character, count: int) -> None:
    """Fixes how many advances are owed, so that writing a move or being given one no longer spends any."""
    sheet.other_advances = _unspent(sheet) - count


def next_level(sheet: Character) -> int:
    """Returns the level of the oldest advance owed. Its move must be legal at that level."""
    return sheet.level - owed(sheet) + 1


def offered(sheet: Character) -> list[MoveEntry]:
    """Lists the moves that the character may take with their next advance."""
    if not owed(sheet):
        return []
    had, level = known(sheet), next_level(sheet)
    legal = [move for move in own_list(sheet) if is_legal(move, had, level)]
    return [move for move in legal if not _clashes(sheet, move)]


def borrowable(sheet: Character, borrowing: Borrowing) -> dict[str, list[MoveEntry]]:
    """Lists, by class, the moves that a multiclass pick may take. Other multiclass moves are left out."""
    via, had, found = sheet.repertoire.get(borrowing.via), known(sheet), {}
    for effect in via.all(Multiclass) if via else []:
        level = max(1, borrowing.level - effect.levels_lower)
        for other in effect.classes or [rule.key for rule in sheet.catalogue(ClassEntry) if not rule.compendium]:
            moves = [move for move in teachable(sheet.catalogue, other, had, level) if not _clashes(sheet, move)]
            if moves and other != sheet.character_class:
                found[other] = moves
    return found


def open_borrowing(sheet: Character) -> Borrowing | None:
    """Returns a multiclass pick that the character has yet to make, if any."""
    return next((each for each in sheet.borrowings if not each.moves and borrowable(sheet, each)), None)


def anything_due(sheet: Character) -> bool:
    """Whether the character has a trait, a multiclass move or an advance to pick."""
    if sheet.state == "dead":
        return False
    return bool(traits.due(sheet) or open_borrowing(sheet) or owed(sheet))


def _learn(sheet: Character, moves: Iterable[MoveEntry]) -> list[MoveEntry]:
    had = known(sheet)
    new = [move for move in moves if move.key not in had]
    for move in new:
        sheet.learn(move)
        rule = class_of(sheet.catalogue, move)
        if rule:
            sheet.gain_counters(rule.counters_for(move))
        for group in rule.traits if rule else ():
            if group.move == move.key:
                traits.begin(sheet, group.key)
    return new


def _with_companions(sheet: Character, move: MoveEntry) -> list[MoveEntry]:
    return [move, *sheet.repertoire.listed(_coming_with(sheet, move))]


def _gain(sheet: Character, move: MoveEntry, level: int) -> tuple[list[MoveEntry], list[MoveEntry]]:
    """Learns a move and applies its effects. Returns the moves that count as this one, and those that it brings."""
    gained = _learn(sheet, _with_companions(sheet, move))
    if move.multiclasses:
        sheet.borrowings.append(Borrowing(via=move.key, level=level))
    brought = _learn(sheet, dict.fromkeys(_brought_by(sheet, move)))
    if brought:
        sheet.borrowings.append(Borrowing(via=move.key, level=level, moves=[each.key for each in brought]))
    sheet.traits_due += [effect.group for effect in move.all(MoreTraits)]
    for better in move.all(BetterCompanion):
        if sheet.companion:
            sheet.companion.ferocity = min(FIGURE, sheet.companion.ferocity + better.ferocity)
            sheet.companion.instinct = min(FIGURE, sheet.companion.instinct + better.instinct)
    return gained, brought


def take(sheet: Character, move: MoveEntry) -> list[MoveEntry]:
    """Spends an advance on the move, and returns every move gained."""
    level, left = next_level(sheet), owed(sheet) - 1
    gained, brought = _gain(sheet, move, level)
    set_owed(sheet, left)
    return gained + brought


def borrow(sheet: Character, borrowing: Borrowing, move: MoveEntry) -> list[MoveEntry]:
    """Spends a multiclass pick on the move, and returns every move gained."""
    gained, brought = _gain(sheet, move, borrowing.level)
    borrowing.moves = [each.key for each in gained]
    return gained + brought


def be_given(sheet: Character, move: MoveEntry) -> list[MoveEntry]:
    """Gives the move without spending an advance, and returns every move gained."""
    left = owed(sheet)
    gained, brought = _gain(sheet, move, sheet.level)
    if not move.multiclasses:
        sheet.borrowings.append(Borrowing(via=move.key, level=sheet.level, moves=[each.key for each in gained]))
    set_owed(sheet, left)
    return gained + brought


def give_back(sheet: Character, key: str) -> None:
    """Unlearns a move and those that came with it, and takes back the picks, gear and figures that they brought."""
    had = sheet.repertoire.listed(sheet.learned)
    asked = set(traits.details_asked(sheet))
    sheet.unlearn(key)
    for detail in asked - set(traits.details_asked(sheet)):
        sheet.details.pop(detail, None)
    for move in had:
        if move.key in sheet.learned:
            continue
        rule = class_of(sheet.catalogue, move)
        if rule and move.key not in known(sheet):
            traits.drop_those_of(sheet, rule, move.key)
        for effect in move.all(MoreTraits):
            traits.drop_extra(sheet, effect.group)
        for better in move.all(BetterCompanion):
            if sheet.companion:
                sheet.companion.ferocity = max(0, sheet.companion.ferocity - better.ferocity)
                sheet.companion.instinct = max(0, sheet.companion.instinct - better.instinct)


def swap(sheet: Character, written: CustomMove, move: MoveEntry) -> list[MoveEntry]:
    """Replaces a written move with the listed one, and returns every move gained. Its picks are not asked again."""
    left = owed(sheet)
    sheet.moves.remove(written)
    replaced = sheet.repertoire.listed([move.replaces or ""])
    gained = _learn(sheet, [*_with_companions(sheet, move), *replaced, *_brought_by(sheet, move)])
    if written.name in sheet.hold:
        sheet.hold[move.key] = sheet.hold.pop(written.name)
    for modifier in sheet.modifiers:
        modifier.applies = [move.key if scope == written.name else scope for scope in modifier.applies]
    set_owed(sheet, left)
    return [each for each in gained if each not in replaced]


def swappable(sheet: Character) -> list[tuple[CustomMove, MoveEntry]]:
    """Pairs each of the character's written moves with any listed move of its name that could replace it."""
    pairs = [(written, move) for written in written_moves(sheet) for move in named_like(sheet, written.name)]
    return [(written, move) for written, move in pairs if move.key in known(sheet) or learnable(sheet, move)]
