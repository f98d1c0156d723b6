"""Shows a section as a card with its buttons."""

import re
from typing import NamedTuple

from bot.core import limits
from bot.core.play import GAMES, Combat, Decision, show, token
from bot.core.state import Context, Sheet
from bot.core.ui import (
    Button,
    Card,
    Codec,
    Control,
    Markup,
    Menu,
    MenuItem,
    Mode,
    Refusal,
    Reply,
    Route,
    Style,
    T,
    Text,
    Tone,
    bold,
    join,
    spaced,
    to_panels,
)
from bot.features.gamebook.parsing.book import Battle, GainOrLoss, Section
from bot.features.gamebook.parsing.glossary import entry_of
from bot.features.gamebook.parsing.places import cited, number_of
from bot.features.gamebook.play.battles import fighting
from bot.features.gamebook.play.changes import describe, offer_label
from bot.features.gamebook.play.options import WayOption, check_for, open_offers, options, useful_luck
from bot.features.gamebook.play.progress import Membership, Progress, Vote
from bot.features.gamebook.play.shelf import pasted_key

# The handlers that `controls`, `by_hand` and `commands` register.
TAKE = "gamebook.take"
OFFER = "gamebook.offer"
LEAF = "gamebook.leaf"
GO_ON = "gamebook.go-on"
STAY = "gamebook.stay"
BACK = "gamebook.back"
CLOSE_VOTE = "gamebook.close"
JOIN = "gamebook.join"
RESTART = "gamebook.restart"
PASTE = "gamebook.paste"
TOGETHER = "gamebook.together"
ALONE = "gamebook.alone"
BY_HAND = "gamebook.by-hand"
DICE = "gamebook.dice"
STEP = "gamebook.step"
DOUBT = "gamebook.doubt"

_WAY_BUTTONS = 10
_LUCK_MENUS = 2
NARRATORS_ENTRIES = ("turn", "back", "foes", "terms", "counters", "pin")  # of the menu under a section
_DOUBTS = 5
_DICE = ("1d6", "2d6")
_STEPS = (-1, -2, 1)
_ENDING_TONES = {"good": Tone.GOOD, "plain": Tone.PLAIN, "bad": Tone.BAD, "death": Tone.BAD}


class Move(NamedTuple):
    """A click carries the option taken, and the luck spent on its check."""

    option: str
    luck: int = 0


MOVE = Codec(Move, "+")


def _button(action: str, label: Text, progress: Progress, argument: str = "", style: Style = Style.OTHER) -> Button:
    return Button(label, Route(action, progress, argument), style)


def join_buttons(progress: Progress) -> list[Control]:
    return [
        _button(JOIN, T("gamebook-join.quick"), progress, "quick", Style.GOOD),
        _button(JOIN, T("gamebook-join.own"), progress),
    ]


def invitation(ctx: Context, progress: Progress) -> Refusal:
    """Make the answer to someone who is not in this reading: they may join it or, with no GM, read by themselves."""
    controls = [_button(TOGETHER, T("gamebook-together.join"), progress, style=Style.MAIN)]
    if ctx.table.gm is None and progress.book != pasted_key(ctx):
        controls.append(_button(ALONE, T("gamebook-together.alone"), progress, style=Style.MAIN))
    return Refusal(T("gamebook-together", place=progress.cover.title), controls)


def restart_buttons(progress: Progress, *, finished: bool = False) -> list[Control]:
    """Offer to restart the chapter or the book. Whoever has finished the story is offered the book first."""
    extents = ["chapter"]
    if progress.start and progress.checkpoint and progress.start.key != progress.checkpoint.key:
        extents = ["book", "chapter"] if finished else ["chapter", "book"]
    styled = zip(extents, (Style.MAIN, Style.OTHER), strict=False)
    return [_button(RESTART, T(f"gamebook-restart.{extent}"), progress, extent, style) for extent, style in styled]


def preface_card(ctx: Context, progress: Progress, preface: str) -> Card:
    """Show the title with as much of the preface as one card holds."""
    game = T(f"game-{progress.cover.game}") if progress.cover.game else ""
    first, *more = to_panels(Card(progress.cover.title, [preface], author=game), ctx.table.language)
    card = first.as_card()
    card.footer = T("gamebook-preface.more") if more else ""
    return card


def cover_page(ctx: Context, progress: Progress, preface: str = "") -> Reply:
    """Show the title and preface, with a button to begin or the buttons to make a character."""
    card = preface_card(ctx, progress, preface)
    if progress.playable(ctx):
        return Reply([card], [_button(GO_ON, T("gamebook-begin"), progress, style=Style.MAIN)])
    return Reply([card, Card(lines=[T("gamebook-join")], tone=Tone.LIVE)], join_buttons(progress))


def missing_page(ctx: Context, progress: Progress, key: str, *, book_here: bool) -> Reply:
    """Say that the story leads to a section that the book lacks, or that is yet to be pasted."""
    controls: list[Control] = [_button(STAY, T("gamebook-missing.stay"), progress)]
    line = T("gamebook-missing", place=cited(key))
    if not book_here:
        line = T("gamebook-missing.book", title=progress.cover.title)
    elif progress.book == pasted_key(ctx):
        line = T("gamebook-missing.unpasted", place=cited(key))
        controls.insert(0, Button(T("gamebook-paste.next", place=cited(key)), Route(PASTE), Style.MAIN))
    return Reply([Card(lines=[*ctx.take_told(), line])], controls)


def page(ctx: Context, progress: Progress, leaf: int = 0) -> Reply:
    """Show one leaf of the open section and what can be done there. If nothing is left to choose, show the way on."""
    section = progress.section
    if section is None:
        return cover_page(ctx, progress)
    if progress.visit.due:
        return standing(ctx, progress)
    title = join([cited(section.key), section.title], " · ")
    whole = Card(title, [progress.text_of(section)], author=progress.cover.title, picture=section.picture)
    if any(each.reading != progress.id for each in ctx.all(Membership)):  # several readings share the channel
        whole.author = join([whole.author, join(sheet.name for sheet in progress.party(ctx))], " · ")
    panels = to_panels(whole, ctx.table.language)
    leaf %= len(panels)
    card = panels[leaf].as_card()
    if len(progress.memory.trail) > 1:
        card.footer = T("gamebook-trail", sections=join([cited(key) for key in progress.memory.trail], " → "))
    reply = standing(ctx, progress)
    reply.cards.insert(0, card)
    if len(panels) > 1:
        card.footer = join([card.footer, T("page", page=leaf + 1, pages=len(panels))], " · ")
        turns = {"◀": leaf - 1, "▶": leaf + 1}
        arrows = [
            _button(LEAF, Markup(arrow), progress, str(to)) for arrow, to in turns.items() if 0 <= to < len(panels)
        ]
        reply.controls[:0] = arrows
    return reply


def standing(ctx: Context, progress: Progress) -> Reply:
    """Show what goes under the text: an open question, or else what the story offers, the counters and the menu."""
    if progress.visit.held and (questions := progress.questions(ctx)):
        return _held_up(ctx, questions)
    reply = _story(ctx, progress)
    if counters := progress.memory.counters:
        listed = join((spaced(name, bold(Markup(str(value)))) for name, value in counters.items()), " · ")
        reply.cards.insert(0, Card(lines=[spaced(Markup("🔢"), listed)], tone=Tone.LIVE))
    if progress.section:
        reply.controls += [*_dice_and_steps(ctx, progress), _by_hand(ctx, progress)]
    return reply


def follow_up(ctx: Context, progress: Progress, *cards: Card) -> Reply:
    """Answer a click with these cards and what was told, and move the section's buttons under them."""
    told = ctx.told_reply("").cards
    reply = standing(ctx, progress)
    reply.cards = [*cards, *told, *reply.cards] or [Card(progress.place())]
    return reply.in_mode(Mode.SUPERSEDE)


def _is_over(ctx: Context, progress: Progress) -> bool:
    ending = progress.visit.ended or (progress.section and progress.section.ending)
    return bool(ending) and not options(ctx, progress)


def _story(ctx: Context, progress: Progress) -> Reply:
    """Show an ending, the fight, the choices or the way on."""
    section, readers = progress.section, progress.living(ctx)
    fight = ctx.find(Combat, progress.visit.fight)
    if section and _is_over(ctx, progress):
        return _ending(ctx, progress, section)
    if fight and (readers or (progress.battle and "lost" in progress.battle.exits)):
        return Reply([], [show.button(T("status-fight"), fight, style=Style.MAIN)])
    if not readers and progress.party(ctx):
        card = Card(T("gamebook-ending.death"), [T("gamebook-ending.fallen")], tone=Tone.BAD)
        return Reply([card], restart_buttons(progress))
    if not readers and progress.cover.game:
        return Reply([Card(lines=[T("gamebook-join")], tone=Tone.LIVE)], join_buttons(progress))
    if not progress.visit.due:
        return _choices(ctx, progress, readers)
    label = T("gamebook-turn", place=cited(progress.visit.due))
    return Reply(
        [Card(lines=[T("gamebook-go-on")], tone=Tone.LIVE)], [_button(GO_ON, label, progress, style=Style.MAIN)]
    )


def _by_hand(ctx: Context, progress: Progress) -> Menu:
    """Make the menu of what a reader can do by hand, without the entries that make no sense now."""
    visit, has_sheet = progress.visit, bool(progress.living(ctx))
    before_fight = has_sheet and progress.battle is not None and not visit.fight and visit.fought != "over"
    entries = {
        "map": bool(progress.map),
        "turn": True,
        "back": len(progress.memory.trail) > 1,
        **dict.fromkeys(("foes", "terms"), before_fight),
        "roll": True,
        **dict.fromkeys(("take", "drop", "change"), has_sheet),
        **dict.fromkeys(("counters", "note", "reread", "pin"), True),
        "end": not _is_over(ctx, progress),
    }
    # The whole table shares this menu, so the entries that only its GM may use say so.
    gms = [*NARRATORS_ENTRIES]
    if options(ctx, progress) or visit.fight or visit.due:
        gms.append("end")
    items = [
        MenuItem(name, T(f"gamebook-hand.{name}"), T("gamebook-hand.gm-only") if ctx.table.gm and name in gms else "")
        for name, offered in entries.items()
        if offered
    ]
    return Menu(T("gamebook-hand"), Route(BY_HAND, progress), items)


def counter_steps(progress: Progress) -> dict[str, GainOrLoss]:
    """Return the small changes that one pick makes to each of the first counters, by their value in the menu."""
    names = list(progress.memory.counters)[: limits.MENU // len(_STEPS)]
    return {
        f"{token(name)}{step:+}": GainOrLoss(kind="counter", name=name, amount=str(abs(step)), loss=step < 0)
        for name in names
        for step in _STEPS
    }


def _dice_and_steps(ctx: Context, progress: Progress) -> list[Control]:
    """Give a book with no game what its reader needs to play its rules by hand."""
    if progress.cover.game or _is_over(ctx, progress):
        return []
    dice = [Button(Markup(f"🎲 {each}"), Route(DICE, progress, each), new_row=each == _DICE[0]) for each in _DICE]
    steps = [
        MenuItem(value, spaced(each.name, Markup(f"{'−' if each.loss else '+'}{each.amount}")))
        for value, each in counter_steps(progress).items()
    ]
    return [*dice, Menu(T("gamebook-counters"), Route(STEP, progress), steps)]


def _held_up(ctx: Context, questions: list[Decision]) -> Reply:
    """Point to the question that holds the story up. The choices follow the last answer, as the newest buttons."""
    if ctx.has_asked:
        return Reply()
    first = questions[0]
    card = Card(lines=[T("gamebook-busy", name=ctx.get(Sheet, first.sheet).name)], tone=Tone.LIVE)
    return Reply([card], [show.button(T("show-decision"), first)])


def _ending(ctx: Context, progress: Progress, section: Section) -> Reply:
    kind = section.ending or progress.visit.ended or "plain"
    card = Card(T(f"gamebook-ending.{kind}"), [bold(section.ending_title)], tone=_ENDING_TONES[kind])
    card.lines.append(T("gamebook-ending.read", n=len(progress.memory.visited)))
    again = restart_buttons(progress, finished=kind in ("good", "plain"))
    return Reply([card], [*_offer_buttons(ctx, progress), *again])


def _choices(ctx: Context, progress: Progress, readers: list[Sheet]) -> Reply:
    ways = options(ctx, progress)
    controls = [*_offer_buttons(ctx, progress), *_way_controls(progress, ways), *_lesser_buttons(ctx, progress)]
    checks = [option for option in ways if option.way.kind == "check" and not option.target]
    if len(readers) == 1 or len(ways) == 1:
        controls += [_luck_menu(ctx, progress, readers, option) for option in checks[:_LUCK_MENUS]]
    lines: list[Text] = []
    if len(readers) > 1:
        lines += [_chances(ctx, readers, option) for option in checks]
    if progress.battle and any(option.way.kind == "fight" for option in ways):
        lines += _battle_lines(ctx, progress, progress.battle)
    if vote := progress.vote(ctx):
        lines += _votes(vote, readers, ways)
        controls.append(Button(T("gamebook-vote.close"), Route(CLOSE_VOTE, progress), new_row=True))
    if not ways:
        lines.append(T("gamebook-dead-end"))
        turn = spaced(Markup("🎩") if ctx.table.gm else "", T("gamebook-hand.turn"))  # under a GM, it is theirs
        controls += [
            _button(BY_HAND, turn, progress, "turn"),
            _button(BY_HAND, T("gamebook-hand.end"), progress, "end"),
        ]
        controls += _ways_back(ctx, progress)
    return Reply([Card(lines=lines, tone=Tone.LIVE)] if lines else [], controls)


def _lesser_buttons(ctx: Context, progress: Progress) -> list[Control]:
    """Offer each number that may be a link, the chapter's map and, on the first page, a place in the reading."""
    section = progress.section
    buttons: list[Control] = []
    if section and section.doubts:
        numbers = re.findall(r"\d+", progress.text_of(section))  # a paragraph that is not shown gives none
        for key in [key for key in section.doubts if number_of(key) in numbers][:_DOUBTS]:
            buttons.append(_button(DOUBT, T("gamebook-doubt", place=cited(key)), progress, key))
    if progress.map:
        buttons.append(_button(BY_HAND, T("gamebook-map"), progress, "map"))
    if len(progress.memory.visited) == 1 and not all(progress.includes(ctx, user) for user in ctx.players()):
        buttons.append(_button(TOGETHER, T("gamebook-together.join"), progress))
    return buttons


def _battle_lines(ctx: Context, progress: Progress, battle: Battle) -> list[Text]:
    """List the foes and the terms, which a reader weighs before choosing to fight."""
    game = progress.cover.game
    lines: list[Text] = []
    for foe in fighting(progress, battle):
        parts: list[Text] = [spaced(Markup("⚔️"), bold(foe.name), Markup(f"×{foe.count}") if foe.count > 1 else "")]
        if not GAMES[game].foes.hides_figures(ctx):
            parts += entry_of(game, foe).card().lines
        lines.append(join(parts, " · "))
    if battle.changes:
        lines.append(T("gamebook-foes.meanwhile", changes=describe(ctx, None, battle.changes)))
    return [*lines, join([*battle.opening.lines(), *battle.terms.lines()], " · ")]


def _ways_back(ctx: Context, progress: Progress) -> list[Control]:
    controls = restart_buttons(progress)
    if len(progress.memory.trail) > 1:
        controls.insert(0, _button(BACK, T("gamebook-turn", place=cited(progress.memory.trail[-2])), progress))
    if progress.book == pasted_key(ctx):
        controls.insert(0, Button(T("gamebook-paste"), Route(PASTE), Style.MAIN))
    return controls


def _offer_buttons(ctx: Context, progress: Progress) -> list[Control]:
    offers, sheet = open_offers(progress), next(iter(progress.living(ctx)), None)
    if sheet is None and progress.cover.game:
        return []
    return [_button(OFFER, offer_label(ctx, sheet, each), progress, str(n), Style.GOOD) for n, each in offers.items()]


def _way_controls(progress: Progress, ways: list[WayOption]) -> list[Control]:
    if len(ways) > _WAY_BUTTONS:
        items = [MenuItem(option.key, option.label) for option in ways[: limits.MENU]]
        return [Menu(T("choose"), Route(TAKE, progress), items)]
    return [Button(each.label, Route(TAKE, progress, each.key), Style.MAIN, new_row=each is ways[0]) for each in ways]


def _luck_menu(ctx: Context, progress: Progress, readers: list[Sheet], option: WayOption) -> Menu:
    """Offer each amount of luck that betters someone's chance. A menu with no items is not shown."""
    items = []
    for luck in sorted({luck for sheet in readers for luck in useful_luck(ctx, sheet, option.way)}):
        parts: list[Text] = [T("odds-luck", n=luck)]
        if len(readers) == 1 and (check := check_for(ctx, readers[0], option.way, luck)):
            parts.append(check.chance_label())
        items.append(MenuItem(MOVE.write(Move(option.key, luck)), join(parts, " · ")))
    placeholder = T("ask-with-luck")
    if option.way.label:
        placeholder = T("gamebook-with-luck", check=option.way.label)
    return Menu(placeholder, Route(TAKE, progress, f"luck{option.key}"), items)


def _chances(ctx: Context, readers: list[Sheet], option: WayOption) -> Text:
    each = [
        spaced(sheet.name, check.chance_label()) for sheet in readers if (check := check_for(ctx, sheet, option.way))
    ]
    return join([option.label, join(each, " · ")], ": ")


def _votes(vote: Vote, readers: list[Sheet], ways: list[WayOption]) -> list[Text]:
    tally = vote.tally(readers)
    lines: list[Text] = [bold(T("gamebook-vote", needed=len(readers) // 2 + 1))]
    for option in ways:
        if voters := tally.get(option.key):
            lines.append(join([option.label, join(sheet.name for sheet in voters)], ": "))
    return [*lines, *vote.awaited_lines(readers)]
