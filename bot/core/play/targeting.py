"""Reads and suggests whom an effect falls on, such as `Ana, goblins` or `todos`."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from bot.core import limits
from bot.core.play.combat import Side
from bot.core.play.games import game_of
from bot.core.state import Context, Sheet, sheet_lookup
from bot.core.ui import (
    Markup,
    Named,
    Refusal,
    Suggestion,
    T,
    exactly,
    is_called,
    join,
    match,
    meant,
    ranked,
    refuse,
    require_short,
    without_article,
)
from bot.words import fold

S = TypeVar("S", bound=Sheet)
V = TypeVar("V")
V_co = TypeVar("V_co", covariant=True)

_NUMBER = re.compile(r" \d+$")  # what tells foes of one kind apart


@dataclass(frozen=True, eq=False)
class Target(Generic[V_co]):
    """A character, a follower or a foe that a command can name."""

    value: V_co  # what the game acts on
    name: str
    side: Side | None  # with none it is out of the scene, and is reached only by its name
    sheet: Sheet | None = None  # the one that holds it; a foe has none

    @property
    def is_character(self) -> bool:
        return self.sheet is not None and self.sheet.name == self.name


Crowd: TypeAlias = Named[list[Target[V]]]


def sheet_targets(ctx: Context, kind: type[S], fighting: Collection[str] | None = None) -> list[Target[S]]:
    """Return every sheet here as a target. Those `fighting`, or with no fight the party, are in the scene."""
    in_scene = fighting
    if in_scene is None:
        in_scene = [sheet.id for sheet in sheet_lookup.party(ctx, kind)]
    sheets = sorted(sheet_lookup.reachable(ctx, kind), key=lambda sheet: sheet.id)
    return [Target(sheet, sheet.name, "party" if sheet.id in in_scene else None, sheet) for sheet in sheets]


def take_aim(amount: str, names: str | None, known: Sequence[Target[V]]) -> tuple[str, str | None]:
    """Split `4 a Bruno` into the amount and the names. Words that name nobody stay in the amount."""
    require_short(T("roll-text"), amount, limits.WHAT)
    words = amount.split()
    for place, word in enumerate(words[1:], 1):
        rest = " ".join(words[place:])
        if is_called(word, T("targets-link")):
            rest = " ".join(words[place + 1 :])
            aimed = any(_may_be_someone(name, known) for name in sheet_lookup.listed_names(rest)[:1])
        else:
            aimed = any(_namesakes(name, known) for name in sheet_lookup.listed_names(rest)[:1])
            aimed = aimed and not is_called(words[place - 1], T("targets-source"))
        if aimed and names:
            raise refuse("targets-twice", typed=rest[:100], option=names[:100])
        if aimed:
            return " ".join(words[:place]).rstrip(","), rest
    return amount, names


def _may_be_someone(name: str, known: Sequence[Target[V]]) -> bool:
    """Say whether a word looks like a name. A mistyped one counts, or the caller would be hurt in its place."""
    if name[0].isupper() or _crowd_meant(name, known, helpful=False):
        return True
    return bool(ranked(without_article(name), [Named(None, each.name) for each in known]))


def read_targets(
    ctx: Context, kind: type[Sheet], typed: str | None, known: Sequence[Target[V]], *, helpful: bool = False
) -> list[Target[V]]:
    """Return each target once, in the order typed. With nothing typed, the target is the caller's character.

    For a `helpful` effect, such as healing, `todos` leaves out the foes.
    """
    whole = (typed or "").strip()
    names = sheet_lookup.listed_names(whole)
    if not names:
        if ctx.is_gm and known and not any(each.sheet and each.sheet.owner == ctx.user for each in known):
            raise refuse("targets-missing")
        return [_of_sheet(sheet_lookup.look_up(ctx, kind, None), known)]
    if _namesakes(whole, known):  # a name may hold a comma
        names = [whole]
    return list(dict.fromkeys(each for name in names for each in _read_one(ctx, kind, name, known, helpful)))


def _read_one(ctx: Context, kind: type[Sheet], name: str, known: Sequence[Target[V]], helpful: bool) -> list[Target[V]]:
    namesakes = _namesakes(name, known)
    if ctx.find(kind, name) or (namesakes and namesakes[0].is_character):
        return [_of_sheet(sheet_lookup.look_up(ctx, kind, name), known)]  # which tells namesakes apart
    if namesakes:
        return namesakes[:1]
    if crowd := _crowd_meant(name, known, helpful):
        if not crowd.value:
            raise refuse("targets-nobody", typed=name)
        return crowd.value
    named = [Named(each, each.name) for each in known]
    if any(is_called(name, sheet.name) for sheet in ctx.mine(kind)):
        raise refuse("sheet-elsewhere", name=name)
    unknown = "sheet-unknown"
    if any(each.side == "foes" for each in known):
        unknown = "targets-unknown"
    elif ctx.is_gm and not ranked(name, named):
        unknown = "targets-unknown.no-fight"
    return [match(without_article(name), named, unknown)]


def _namesakes(name: str, known: Sequence[Target[V]]) -> list[Target[V]]:
    return [each for each in known if is_called(name, each.name)]


def _of_sheet(sheet: Sheet, known: Sequence[Target[V]]) -> Target[V]:
    return next(each for each in known if each.sheet is sheet)


def _sides(known: Sequence[Target[V]], helpful: bool) -> list[Crowd[V]]:
    party = [each for each in known if each.side == "party"]
    foes = [each for each in known if each.side == "foes"]
    everyone = party if helpful else party + foes
    return [Named(everyone, T("targets-everyone")), Named(party, T("targets-party")), Named(foes, T("targets-foes"))]


def _kinds(known: Sequence[Target[V]]) -> list[Crowd[V]]:
    """Group the foes in the scene whose names differ only in their number."""
    kinds: dict[str, list[Target[V]]] = {}
    for each in known:
        if each.side and each.sheet is None:
            kinds.setdefault(_NUMBER.sub("", each.name), []).append(each)
    return [Named(alike, name) for name, alike in kinds.items()]


def _crowd_meant(name: str, known: Sequence[Target[V]], helpful: bool) -> Crowd[V] | None:
    """Find the side or the kind of foe that a name means. A kind needs `goblins` or `todos los goblins`."""
    sides = _sides(known, helpful)
    if side := exactly(name, sides):
        return side
    first, _, rest = name.partition(" ")
    says_all = is_called(first, T("targets-everyone"))
    if says_all:
        name = rest
    is_plural = any(word.endswith("s") for word in fold(name).split())
    if (says_all or is_plural) and (alike := meant(name, _kinds(known))):
        return alike
    return exactly(without_article(name), sides)


def require_reach(ctx: Context, targets: Sequence[Target[V]]) -> None:
    """Refuse unless the caller narrates, or controls every target."""
    for target in targets:
        if target.sheet is None or not ctx.controls(target.sheet):
            ctx.require_narrator()
        if target.sheet:
            ctx.involve(target.sheet)


def within_reach(ctx: Context, known: Sequence[Target[V]]) -> list[Target[V]]:
    """Return the targets that `require_reach` would allow."""
    return [each for each in known if ctx.narrates or (each.sheet and ctx.controls(each.sheet))]


def eligible(ctx: Context, targets: Sequence[Target[V]], require: Callable[[V], None]) -> list[V]:
    """Return the targets that `require` accepts, and tell why it refused the rest. Refuse if none is left."""
    kept, refusals = [], []
    for target in targets:
        try:
            require(target.value)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            kept.append(target.value)
    if not kept:
        raise refusals[0]
    ctx.tell(*dict.fromkeys(refusal.text for refusal in refusals))
    return kept


def lone_sheet(targets: Sequence[Target[V]]) -> Sheet | None:
    """Return the sheet of a single target, whose values an amount may name. With several, return None."""
    return targets[0].sheet if len(targets) == 1 else None


def suggest_targets(typed: str, known: Sequence[Target[V]], *, helpful: bool = False) -> list[Suggestion]:
    """Complete the last name of a list. The label of a word such as `todos` says whom it includes."""
    *done, last = (part.strip() for part in typed.split(","))
    crowds = _sides(known, helpful)
    crowds += [Named(each.value, T("targets-all-of", name=each.label)) for each in _kinds(known)]
    options = [Named([each], each.name) for each in known if fold(each.name) not in map(fold, done)]
    options += [crowd for crowd in crowds if len(crowd.value) > 1]
    return [_suggestion(done, option, known) for option in ranked(last, options)]


def _suggestion(done: Sequence[str], option: Crowd[V], known: Sequence[Target[V]]) -> Suggestion:
    first, *others = option.value
    text = join([*done, option.label])
    if others:
        return Suggestion(text, join([text, join(each.name for each in option.value)], " · "))
    namesakes = _namesakes(first.name, known)
    if len(namesakes) > 1 and first.sheet and first.is_character:
        details = [Markup(f"#{namesakes.index(first) + 1}"), *game_of(first.sheet).summary(first.sheet)[:2]]
        return Suggestion(join([*done, first.sheet.id]), join([text, *details], " · "))
    return Suggestion(text)
