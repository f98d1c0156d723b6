"""A caster's card and a spell's, and their buttons: end, call on, learn, forget and swap."""

from typing import NamedTuple

from bot.core import limits
from bot.core.play import CANCEL, Who, already_asked, handler, require_unchanged, token
from bot.core.rolls import roll_check
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Button,
    Card,
    Choice,
    Codec,
    Control,
    MenuItem,
    Mode,
    Option,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    bold,
    change,
    refuse,
)
from bot.systems.dungeon_world.content.options import Heal
from bot.systems.dungeon_world.content.spells import SpellEntry
from bot.systems.dungeon_world.content.upgrades import spell_as_posted
from bot.systems.dungeon_world.model.magic import GIFT, Kept
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import CustomMove
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.custom_moves import Slot, form_button
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.play.spells import kept_spells, learning, targets
from bot.systems.dungeon_world.play.spells.targets import Targets
from bot.systems.dungeon_world.play.spells.workings import Working
from bot.systems.dungeon_world.rules import spells
from bot.systems.dungeon_world.views import spells as view


class SpellClick(NamedTuple):
    """The argument of a button about one spell."""

    verb: str
    which: str = ""
    token: str | None = None  # a token of the spell as it was shown, so that a double click acts once


SPELL_CLICK = Codec(SpellClick)


def _token(kept: Kept) -> str:
    return token(spell_as_posted(kept.model_dump_json()))


def _about_kept(verb: str, kept: Kept) -> str:
    return SPELL_CLICK.write(SpellClick(verb, str(kept.id), _token(kept)))


def _about_written(verb: str, written: CustomMove) -> str:
    return SPELL_CLICK.write(SpellClick(verb, str(written.id), token(written.name)))


def _kept_actions(kept: Kept) -> list[MenuItem]:
    name, found = view.kept_name(kept), []
    if kept.hold:
        found.append(MenuItem(_about_kept("spend", kept), T("dw-spells.spend", spell=name)))
    if kept.stored or kept.entry.later:
        called = kept.stored or kept
        found.append(MenuItem(_about_kept("call", kept), T("dw-spells.call", spell=called.entry.label)))
    return [*found, MenuItem(_about_kept("end", kept), T("dw-spells.end", spell=name))]


def _buttons_or_menu(sheet: Character, items: list[MenuItem], label: Text, argument: str) -> list[Control]:
    if len(items) > 5:
        return [tend.menu(label, sheet, items[: limits.MENU], argument)]
    return [tend.button(item.label, sheet, item.value, new_row=item is items[0]) for item in items]


def kept_controls(sheet: Character) -> list[Control]:
    """Returns the controls that end the spells that are kept up, spend their hold or call on them."""
    actions = [action for kept in sheet.magic.kept for action in _kept_actions(kept)]
    return _buttons_or_menu(sheet, actions, T("dw-spells.kept"), "kept")


def _swaps(sheet: Character, written: list[CustomMove]) -> list[MenuItem]:
    matching = [each for each in written if spells.namesake(sheet, each)]
    return [MenuItem(_about_written("swap", each), T("dw-spells.swap", spell=each.name)) for each in matching]


def keep_button(sheet: Character, written: CustomMove) -> list[Control]:
    """Returns the button that keeps up a written spell, since only its writer knows whether it is ongoing."""
    if not written.spell_level or all((each.id, each.name) != (written.id, written.name) for each in sheet.spells):
        return []
    return [tend.button(T("dw-spells.keep"), sheet, _about_written("keep", written))]


def written_controls(sheet: Character, written: CustomMove) -> list[Control]:
    if written not in sheet.spells:
        return []
    swaps = [tend.button(item.label, sheet, item.value, Style.GOOD) for item in _swaps(sheet, [written])]
    return [*swaps, *keep_button(sheet, written)]


def _write_button(sheet: Character) -> Control:
    return form_button(T("dw-spells.write"), Slot(f"m{sheet.id}"), "spell")


def _owed_button(sheet: Character) -> Button:
    return tend.button(T("dw-spells.owed", name=sheet.name), sheet, "owed", Style.GOOD)


def owed_buttons(ctx: Context, sheet: Character) -> list[Button]:
    """Returns the button for spells that are owed, unless `/table status` already lists their question."""
    if sheet.state != "dead" and spells.owed_picks(sheet) and not already_asked(ctx, learning.LearningSpell, sheet):
        return [_owed_button(sheet)]
    return []


def show(sheet: Character) -> Reply:
    """Shows a caster's spells, with the controls that cast and manage them."""
    ready = [spell.entry for spell in sheet.listed_spells if spell.prepared][: limits.MENU]
    items = [MenuItem(spells.check_of(entry.key), entry.label, view.figures(entry)) for entry in ready]
    controls: list[Control] = [roll_check.menu(T("dw-scope-casting"), sheet, items)]
    if preparing := sheet.repertoire.running("spell_preparation"):
        controls.append(roll_check.button(preparing.label, sheet, preparing.key, Style.MAIN))
    if spells.owed_picks(sheet):
        controls.append(_owed_button(sheet))
    controls += [_write_button(sheet), *kept_controls(sheet)]
    controls += _buttons_or_menu(sheet, _swaps(sheet, sheet.spells), T("dw-spells.swaps"), "swaps")
    return Reply([view.page(sheet)], controls)


def show_entry(ctx: Context, entry: SpellEntry, sheet: Character | None) -> Reply:
    """Shows one spell. One that the table has not seen is shown to the caller alone."""
    card, secret = Card(entry.label, view.entry_lines(entry)), ctx.library.is_hidden(entry)
    if sheet is None:
        return Reply([card], private=secret)
    controls: list[Control] = []
    own = next((spell for spell in sheet.listed_spells if spell.entry.key == entry.key), None)
    if own is None and not ctx.narrates and spells.source_for(sheet, entry) == GIFT:
        card.lines.append(T("dw-spells.gm-gives", name=sheet.name))
    elif own is None:
        controls.append(learn.button(T("dw-spells.learn", name=sheet.name), sheet, entry.key, Style.GOOD))
    elif own.prepared:
        controls.append(roll_check.button(T("dw-scope-casting"), sheet, spells.check_of(entry.key), Style.MAIN))
    if ctx.narrates and any(each.key == entry.key for each in sheet.magic.known):
        forgetting = SPELL_CLICK.write(SpellClick("unlearn", entry.key))
        controls.append(tend.button(T("dw-spells.unlearn"), sheet, forgetting, Style.DANGER))
    return Reply([card], [*controls, _write_button(sheet)], private=secret)


@handler("dw.spell.learn", Character, Who.ACTOR, lasting=True)
def learn(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Teaches the character the spell. If they are owed no pick for it, only the narrator may do so."""
    entry = sheet.catalogue(SpellEntry).get(answer.key) or ctx.catalogue(SpellEntry).clicked(answer.key)
    if any(each.key == entry.key for each in sheet.magic.known):
        raise refuse("click-stale")
    source = spells.source_for(sheet, entry)
    if source == GIFT:
        ctx.require_narrator()
    sheet.learn_spell(entry, source)
    party.sweep(ctx)
    ctx.tell(bold(entry.label), *view.entry_lines(entry), T("dw-spells.to-prepare"))
    return Reply([ctx.told_card(T("dw-spells"), sheet)])


def _unlearn(ctx: Context, sheet: Character, key: str) -> None:
    """Takes a learnt spell away. Only the narrator may, since the pick that it used is then owed again."""
    ctx.require_narrator()
    known = next((each for each in sheet.magic.known if each.key == key), None)
    if known is None:
        raise refuse("click-stale")
    sheet.magic.known.remove(known)
    sheet.magic.prepared = [each for each in sheet.magic.prepared if each != key]
    ctx.tell(T("dw-cleared", what=known.entry_in(sheet.catalogue(SpellEntry)).label))


def _swap(ctx: Context, sheet: Character, written: CustomMove) -> None:
    """Replaces a written spell with the listed one of its name, which stays prepared if there is room."""
    entry = spells.namesake(sheet, written)
    if entry is None:
        raise refuse("click-stale")
    sheet.moves.remove(written)
    if spells.listed(sheet, spells.check_of(entry.key)) is None:
        sheet.learn_spell(entry, spells.source_for(sheet, entry))
    party.sweep(ctx)
    if written.prepared and any(each.key == spells.check_of(entry.key) for each in spells.preparable(sheet)):
        before = sheet.magic.prepared
        sheet.magic.prepared = list(dict.fromkeys([*before, entry.key]))
        if spells.overprepared(sheet):
            sheet.magic.prepared = before
    elif not written.prepared and entry.key not in sheet.magic.lost:
        sheet.magic.lost.append(entry.key)
    ctx.tell(T("dw-spells.swapped", spell=entry.label), *view.entry_lines(entry))


def _tend_written(ctx: Context, sheet: Character, clicked: SpellClick) -> None:
    written = next((each for each in sheet.spells if str(each.id) == clicked.which), None)
    if written is None:
        raise refuse("click-gone")
    require_unchanged(clicked.token, token(written.name))
    if clicked.verb == "swap":
        _swap(ctx, sheet, written)
        return
    figures = {"key": f"written_{written.id}", "name": written.name, "level": written.spell_level, "ongoing": True}
    kept = Kept.of(SpellEntry.model_validate(figures))
    if any(each.entry == kept.entry for each in sheet.magic.kept):
        raise refuse("dw-spells.kept-already", spell=written.name)
    kept_spells.keep(ctx, sheet, kept)


def _tend_kept(ctx: Context, sheet: Character, clicked: SpellClick) -> Reply:
    kept = sheet.magic.find_kept(clicked.which)
    if kept is None:
        raise refuse("dw-spells.over")
    require_unchanged(clicked.token, _token(kept), kept_controls(sheet))
    if clicked.verb == "call":
        Calling(kept=kept.id, key=kept.key).put(ctx, Member(sheet))
        return Reply()
    if clicked.verb == "spend":
        ctx.tell(change(T("dw-hold-of", move=kept.entry.label), kept.hold, kept.hold - 1))
        kept.hold -= 1
    if clicked.verb == "end" or not kept.hold:
        kept_spells.end(ctx, sheet, kept)
        party.sweep(ctx)
    return Reply([ctx.told_card(T("dw-spells"), sheet)], kept_controls(sheet), mode=Mode.SUPERSEDE)


@handler("dw.spell", Character, Who.ACTOR, lasting=True)
def tend(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Takes the buttons that end, call on, keep up, swap or unlearn a spell, and the one for spells owed."""
    clicked = SPELL_CLICK.read(answer.value)
    if clicked.verb == "owed":
        if not spells.owed_picks(sheet):
            raise refuse("click-stale")
        learning.after_advance(ctx, sheet)
        return Reply()
    if clicked.verb == "unlearn":
        _unlearn(ctx, sheet, clicked.which)
    elif clicked.verb in ("swap", "keep"):
        _tend_written(ctx, sheet, clicked)
    else:
        return _tend_kept(ctx, sheet, clicked)
    return Reply([ctx.told_card(T("dw-spells"), sheet)])


@handler("dw.spells", Character, Who.OWNER, lasting=True)
def open_card(ctx: Context, sheet: Character, _: Answer) -> Reply:
    return show(sheet)


class Calling(MemberDecision):
    """Asks for the targets of a lasting spell's later effect, or of the spell that it holds. Neither is rolled."""

    KIND = "dungeon_world.calling"

    kept: int
    key: str  # kept too, since a later spell may get the same id

    def needed(self, member: Member) -> bool:
        kept = member.sheet.magic.find_kept(self.kept)
        return kept is not None and kept.key == self.key

    def _spell(self, ctx: Context) -> tuple[SpellEntry, str | None]:
        """Returns the spell that is called on, and the kind of target that it takes."""
        kept = self.member(ctx).sheet.magic.find_kept(self.kept)
        assert kept is not None
        if kept.stored:
            return kept.stored.entry, kept.stored.entry.target
        if kept.entry.all(Heal):
            return kept.entry, "ally"
        return kept.entry, "area"

    def prompt(self, ctx: Context) -> Prompt:
        entry, kind = self._spell(ctx)
        items = targets.offered(ctx, entry, kind)
        if not items:
            return Prompt(entry.label, [], [Option(targets.ELSE, T("dw-spells.apply"))])
        answers = party.one_of([*items, targets.someone_else()])
        if kind == "area" and len(items) > 1:
            answers.append(Choice("several", T("dw-strike.several"), items, 1, len(items)))
        return Prompt(entry.label, [T("dw-spells.on-whom", spell=entry.label)], [*answers, CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> Reply:
        sheet, (entry, _) = self.member(ctx).sheet, self._spell(ctx)
        working = Working(ctx, sheet, entry, Targets.of(ctx, answer.values or [answer.key]))
        kept = sheet.magic.find_kept(self.kept)
        if kept and kept.stored:
            kept_spells.end(ctx, sheet, kept)
            ctx.tell(entry.text)
            return working.take_effect()
        return working.apply(entry.later)
