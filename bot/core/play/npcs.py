"""NPCs that last. A foe of the library keeps its wounds at a table, as long as it enters each fight alone."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from pydantic import NonNegativeInt

from bot.core import limits
from bot.core.content import Entry, Key, Wording, shipped
from bot.core.play.combat import Combat
from bot.core.play.foes import TYPED_FOE, Npc, NpcRules, Vital
from bot.core.play.games import GAMES, table_game
from bot.core.play.interactive import Interactive
from bot.core.play.story import Aftermath
from bot.core.state import Context, Policy, Sheet, sheet_lookup
from bot.core.ui import Button, Named, Refusal, Route, Suggestion, T, exactly, match, plain, ranked


class NpcRecord(Aftermath):
    """What an NPC has lost at a table. It does not store what is left, so that an edit of the entry counts."""

    KIND = "npc.record"
    POLICY = Policy.SECRET
    MOST_ALIKE = limits.ENTRIES

    key: Key
    label: Wording
    known: bool = False  # it has been in play, under that label
    lost: dict[str, int] = {}
    lost_at: dict[str, int] = {}  # on the table's clock
    fighter: NonNegativeInt | None = None  # its key in the fight under way, which holds its wounds meanwhile
    full: dict[str, int] = {}  # its full vitals when it entered that fight

    def note(self, ctx: Context, vital: str, lost: int) -> None:
        self.lost[vital] = max(0, lost)
        self.lost_at[vital] = ctx.table.minutes

    def left(self, ctx: Context, vital: Vital) -> int:
        lost = self.lost.get(vital.key, 0)
        if vital.regained_in:
            lost -= max(0, ctx.table.minutes - self.lost_at.get(vital.key, 0)) // vital.regained_in
        return max(0, vital.full - max(0, lost))

    def fight_ends(self, ctx: Context, fight: Interactive) -> None:
        rules = table_game(ctx).npcs
        if rules is None or self.fighter is None:
            return
        for vital, left in rules.left_in(fight, self.fighter).items():
            self.note(ctx, vital, self.full.get(vital, 0) - left)
        self.fighter, self.full = None, {}


def rules_of(ctx: Context) -> NpcRules[Any, Any]:
    rules = table_game(ctx).npcs
    assert rules is not None
    return rules


def lasts(ctx: Context, entry: Entry) -> bool:
    """Say whether a foe is an individual. A shipped foe, a GM's version of one and a typed foe are only kinds."""
    game = table_game(ctx)
    if game.npcs is None or not isinstance(entry, game.foes.kind):
        return False
    return entry.key != TYPED_FOE and entry.key not in shipped(type(entry))


def vitals_of(ctx: Context, entry: Entry) -> Sequence[Vital]:
    return rules_of(ctx).vitals(entry)


def _stored(ctx: Context, entry: Entry) -> NpcRecord | None:
    return next((each for each in ctx.all(NpcRecord) if each.key == entry.key), None)


def _record(ctx: Context, entry: Entry) -> NpcRecord:
    return _stored(ctx, entry) or ctx.add(NpcRecord(key=entry.key, label=entry.name, known=ctx.table.gm is None))


def as_it_stands(ctx: Context, entry: Entry, *, revealed: bool = False) -> Npc[Any]:
    """Return an NPC with its present wounds, and with how much the table knows of it."""
    rules, fight = rules_of(ctx), ctx.first(Combat)
    record = _stored(ctx, entry) or NpcRecord(key=entry.key, label=entry.name)
    npc = Npc(entry, plain(entry.name, ctx.table.language))
    npc.left = {vital.key: record.left(ctx, vital) for vital in rules.vitals(entry)}
    if fight and record.fighter is not None:
        npc.fighter = record.fighter
        npc.left |= rules.left_in(fight, record.fighter)
    npc.known = (record.known and record.label == entry.name) or revealed or ctx.table.gm is None
    npc.in_view = revealed or rules.shows_figures(entry) or not table_game(ctx).foes.hides_figures(ctx)
    return npc


def _standing(ctx: Context, entry: Entry) -> Npc[Any]:
    shown = ctx.library.shown(type(entry)).get(entry.key)
    if shown and ctx.library.is_shipped(shown):  # a player who looks one up gets no figures
        shown = None
    npc = as_it_stands(ctx, entry, revealed=shown == entry)
    if shown and shown.name == entry.name:
        npc.known = True
    return npc


def _characters(ctx: Context) -> list[Named[Sheet]]:
    return [Named(sheet, sheet.name) for sheet in sheet_lookup.reachable(ctx, Sheet)]


def _kind_for(ctx: Context, typed: str | None) -> type[Entry] | None:
    """Return the kind of the game's NPCs, if `typed` may name one. A character of the same name comes first."""
    game = GAMES.get(ctx.table.system or "")
    if not (typed and typed.strip() and game and game.npcs):
        return None
    return None if ctx.find(Sheet, typed) or exactly(typed, _characters(ctx)) else game.foes.kind


def acting(ctx: Context, typed: str | None) -> Npc[Any] | None:
    """Find the NPC that a narrator acts as: any foe by its whole name, or the library's by a part of it."""
    kind = _kind_for(ctx, typed)
    if not (kind and typed and ctx.narrates):
        return None
    options = ctx.library.options(typed, [kind])
    own = [each for each in options if not ctx.library.is_shipped(each.value)]
    fits_a_character = bool(ranked(typed, _characters(ctx)))
    if whole := exactly(typed, own if fits_a_character else options):
        return _standing(ctx, whole.value)
    if not fits_a_character:
        with suppress(Refusal):  # the refusal would list hidden names
            return _standing(ctx, match(typed, own, "library-unknown"))
    return None


def facing(ctx: Context, typed: str | None) -> Npc[Any] | None:
    """Find a rival by its whole name, since any other may be someone new. A player finds only those they know of."""
    kind = _kind_for(ctx, typed)
    if not (kind and typed and (ctx.is_member or ctx.narrates)):
        return None
    met = [Named((each.key, each.label), each.label) for each in ctx.all(NpcRecord) if each.known]
    met += [Named((each.key, each.name), each.label) for each in _prepared(ctx, kind, typed)]
    named = exactly(typed, met)
    if named is None:
        return None
    key, name = named.value
    entry = ctx.library.in_full(kind).get(key)
    if entry is None or entry.name != name:  # a name that it was given since is still a secret
        return None
    return _standing(ctx, entry)


def _prepared(ctx: Context, kind: type[Entry], typed: str) -> list[Entry]:
    return [each for each in ctx.catalogue(kind).fitting(typed) if not ctx.library.is_shipped(each)]


def with_suggestions(ctx: Context, typed: str, others: Iterable[Suggestion]) -> list[Suggestion]:
    """Add the library's foes to a narrator's suggestions. What was typed, if it is offered, stays last."""
    game, found = GAMES.get(ctx.table.system or ""), list(others)
    if game and game.npcs and ctx.narrates:
        foes = [Named(each, each.label) for each in _prepared(ctx, game.foes.kind, typed)]
        found += [Suggestion(each.value.name) for each in ranked(typed, foes)]
    return sorted(found, key=lambda each: each.value == typed)


def has_fallen(ctx: Context, npc: Npc[Any]) -> bool:
    return any(vital.fatal and npc.left[vital.key] <= 0 for vital in vitals_of(ctx, npc.entry))


def require_standing(ctx: Context, npc: Npc[Any]) -> None:
    if has_fallen(ctx, npc):
        raise Refusal(T("npc-fallen", name=npc.name))


def set_left(ctx: Context, npc: Npc[Any], left: dict[str, int]) -> None:
    """Record what an NPC has left of these vitals, which no fight may be holding at the moment."""
    npc.left |= left
    if not lasts(ctx, npc.entry):
        return
    for vital in vitals_of(ctx, npc.entry):
        if vital.key in left:
            _record(ctx, npc.entry).note(ctx, vital.key, vital.full - left[vital.key])


def reset(ctx: Context, npc: Npc[Any]) -> None:
    set_left(ctx, npc, {vital.key: vital.full for vital in vitals_of(ctx, npc.entry)})


def forget(ctx: Context, entry: Entry) -> None:
    """Drop the record of a removed entry, so that another written under that name starts unhurt."""
    record = _stored(ctx, entry) if lasts(ctx, entry) else None
    if record:
        ctx.remove(record)


def introduce(ctx: Context, entry: Entry) -> None:
    """Record that the table has heard an NPC's name."""
    if lasts(ctx, entry):
        record = _record(ctx, entry)
        record.known, record.label = True, entry.name


def enter(ctx: Context, fight: Combat, entry: Entry, count: int) -> None:
    """Bring foes into a fight. A lone NPC brings its wounds; several, or a second of it, are fresh copies."""
    npc = None
    if count == 1 and lasts(ctx, entry):
        npc = as_it_stands(ctx, entry)
    if npc and npc.fighter is None and has_fallen(ctx, npc):
        anew = Button(T("npc-button.anew"), Route("npc.anew", argument=entry.reference))
        raise Refusal(T("npc-fallen", name=npc.name), [anew])
    table_game(ctx).foes.spawn(ctx, fight, entry, count)
    introduce(ctx, entry)
    if npc is None or npc.fighter is not None:
        return
    rules, record = rules_of(ctx), _record(ctx, entry)
    record.fighter = rules.newest(fight)
    record.full = rules.left_in(fight, record.fighter)
    if any(npc.left[vital] < full for vital, full in record.full.items() if vital in npc.left):
        rules.resume(ctx, fight, record.fighter, npc.left)
        ctx.tell(T("npc-still-hurt", name=npc.name))
