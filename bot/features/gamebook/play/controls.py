"""Handles the clicks on a section's buttons."""

from bot.core.play import Who, game_of, handler, stale
from bot.core.rolls import perform
from bot.core.state import Context
from bot.core.ui import Answer, Card, Markup, Mode, Reply, T, italic, join, refuse, spaced
from bot.features.gamebook.parsing.glossary import rules_of
from bot.features.gamebook.play import battles, counters, pages, turning
from bot.features.gamebook.play.options import WayOption, buy, offer_mark, open_offers, options, request_for
from bot.features.gamebook.play.progress import Vote
from bot.features.gamebook.play.readers import acting_sheet, require_reader
from bot.features.gamebook.play.reading import BookProgress
from bot.features.sheets import characters


@handler(pages.TAKE, BookProgress, Who.ANYONE)
def take(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Follow the way that was clicked or, when several read together, count the click as a vote for it."""
    if not reading.playable(ctx):
        return _again(ctx, reading, Mode.SUPERSEDE)
    require_reader(ctx, reading)
    turning.require_nothing_open(ctx, reading)
    move = pages.MOVE.read(answer.value)
    ways = {option.key: option for option in options(ctx, reading)}
    if move.option not in ways:
        raise stale(reading)
    voters, own = reading.living(ctx), reading.own_sheet(ctx)
    if len(voters) <= 1 or len(ways) == 1:
        return _follow(ctx, reading, ways[move.option], move.luck)
    if own is None:
        return _decided(ctx, reading, ways[move.option])
    vote = reading.vote(ctx) or ctx.add(Vote(reading=reading.id))
    vote.cast[own.id] = move.option
    ctx.involve(own)
    if 2 * len(vote.tally(voters)[move.option]) > len(voters):
        return _decided(ctx, reading, ways[move.option])
    reply = _again(ctx, reading, Mode.REPLACE)
    reply.record = own.card(T("gamebook-vote.cast"), ways[move.option].label)
    return reply


def _again(ctx: Context, reading: BookProgress, mode: Mode, leaf: int = -1) -> Reply:
    """Show the page again, by default at its last leaf, where readers choose."""
    return pages.page(ctx, reading, leaf).in_mode(mode)


@handler(pages.CLOSE_VOTE, BookProgress, Who.NARRATOR)
def close_vote(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    """Follow the option with most votes. A die breaks a tie. With no GM, most readers must have voted."""
    turning.require_open_reading(ctx, reading)
    turning.require_nothing_open(ctx, reading)
    vote, voters = reading.vote(ctx), reading.living(ctx)
    if vote is None:
        raise stale(reading)
    tally = vote.tally(voters)
    voted = [option for option in options(ctx, reading) if option.key in tally]
    if not voted:
        raise refuse("gamebook-vote.empty")
    if not ctx.is_gm and 2 * len(vote.awaited(voters)) >= len(voters):
        raise refuse("gamebook-together.quorum", needed=len(voters) // 2 + 1)
    most = max(len(tally[option.key]) for option in voted)
    leading = [option for option in voted if len(tally[option.key]) == most]
    if len(leading) > 1:
        ctx.tell(T("gamebook-vote.tie"))
    return _decided(ctx, reading, ctx.pick(leading))


def _decided(ctx: Context, reading: BookProgress, option: WayOption) -> Reply:
    """Close the vote and follow its option. A check waits for a player to roll it, with their own luck."""
    turning.close_vote(ctx, reading)
    if option.way.kind != "check" or option.target:
        return _follow(ctx, reading, option)
    reading.visit.agreed = option.key
    ctx.tell(T("gamebook-vote.agreed", what=option.label))
    return pages.follow_up(ctx, reading)


def _follow(ctx: Context, reading: BookProgress, option: WayOption, luck: int = 0) -> Reply:
    """Do what an option stands for: roll its check, turn the page, open the fight or end the chapter."""
    way = option.way
    if way.kind == "check" and not option.target:
        sheet = acting_sheet(ctx, reading)
        request = request_for(ctx, sheet, way, luck)
        request.collector, reading.visit.rolling = reading.id, option.place
        return perform(ctx, sheet, request)
    reading.note_taken(option.place)
    if option.target or way.kind == "random":
        ctx.tell(spaced(Markup("➜"), italic(option.label)))
        return turning.turn_to(ctx, reading, option.target or ctx.pick(way.targets))
    if way.kind == "fight" and reading.battle:
        return battles.open_fight(ctx, reading, reading.battle)
    return _end_chapter(ctx, reading, way.targets)


def _end_chapter(ctx: Context, reading: BookProgress, targets: list[str]) -> Reply:
    """Run the game's end of chapter for each reader, and turn to the next one once they have no questions open."""
    for sheet in reading.living(ctx):
        rules_of(sheet.GAME).end_chapter(ctx, sheet)
    reply = Reply([ctx.told_card(T("gamebook-way.chapter"))], mode=Mode.SUPERSEDE)
    reading.visit.held = bool(reading.questions(ctx))
    if targets and reading.visit.held:
        reading.visit.due = targets[0]
    elif targets:
        turning.turn_to(ctx, reading, targets[0])
    else:
        reading.visit.ended = "plain"
        ctx.post(pages.standing(ctx, reading))
    return reply


@handler(pages.OFFER, BookProgress, Who.ANYONE)
def take_offer(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Give the readers an offer's gains, or sell them to whoever clicked."""
    require_reader(ctx, reading)
    place = next((place for place in open_offers(reading) if str(place) == answer.key), None)
    if place is None or reading.section is None:
        raise stale(reading)
    offer = reading.section.offers[place]
    counters.require_kept(reading.memory.counters, offer.changes)
    takers = [acting_sheet(ctx, reading)] if reading.cover.game else []
    reading.keep_for_restart(reading.living(ctx))
    reading.visit.offers.append(place)
    if offer.once:
        reading.memory.tried.append(offer_mark(reading.section, place))
    if offer.price is None:
        reading.bestow(ctx, sorted(reading.living(ctx), key=lambda each: each.id != takers[0].id), offer.changes)
    else:
        buy(ctx, reading, takers, offer, offer.price)
    reading.visit.held = bool(reading.questions(ctx))
    changed = Card(lines=ctx.take_told())
    reply = _again(ctx, reading, Mode.REPLACE)
    if changed.lines:
        reply.cards.insert(1, changed)
    reply.record = Card(reading.place(), changed.lines)
    return reply


@handler(pages.LEAF, BookProgress, Who.ANYONE)
def turn_leaf(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    return _again(ctx, reading, Mode.REPLACE, int(answer.key))


@handler(pages.GO_ON, BookProgress, Who.ANYONE)
def go_on(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    require_reader(ctx, reading)
    turning.require_nothing_open(ctx, reading)
    if reading.visit.due is None:
        raise stale(reading)
    return turning.turn_to(ctx, reading, reading.visit.due)


@handler(pages.STAY, BookProgress, Who.ANYONE)
def stay(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    """Return to the open section when the next one turns out to be missing."""
    require_reader(ctx, reading)
    if reading.section:
        reading.visit.due = None
    return _again(ctx, reading, Mode.SUPERSEDE)


@handler(pages.BACK, BookProgress, Who.ANYONE)
def go_back(ctx: Context, reading: BookProgress, _: Answer) -> Reply:
    """Return to the previous section from one that has no way out."""
    require_reader(ctx, reading)
    if options(ctx, reading):
        raise stale(reading)
    if reading.visit.rolled or reading.visit.ended:  # coming back here would give another try
        ctx.require_narrator()
    return turning.turn_back(ctx, reading)


@handler(pages.RESTART, BookProgress, Who.NARRATOR)
def restart(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    return turning.restart(ctx, reading, whole_book=answer.key == "book")


@handler(pages.JOIN, BookProgress, Who.ANYONE, lasting=True)
def join_in(ctx: Context, reading: BookProgress, answer: Answer) -> Reply:
    """Make a character for whoever clicked, or show the page if they already have a living one."""
    turning.require_included(ctx, reading)
    if reading.own_sheet(ctx) or not reading.cover.game:
        return _again(ctx, reading, Mode.SUPERSEDE)
    reply = characters.new(ctx, reading.cover.game, None, quick=answer.key == "quick")
    if answer.key != "quick":
        return reply
    if sheet := reading.own_sheet(ctx):  # in brief, so that the story is what fills the screen
        about = join(game_of(sheet).summary(sheet), " · ")
        reply = Reply([sheet.card(T("sheet-created", name=sheet.name), about, T("gamebook-join.made"))])
    if reading.visit.held and sheet:
        reply.mode = Mode.SUPERSEDE
        reading.carry_on(ctx)
    elif ctx.is_member:
        ctx.post(reading.show(ctx))
    return reply
