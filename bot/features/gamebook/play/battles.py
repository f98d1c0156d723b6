"""A section's fight: what its readers may change beforehand, how it opens, and what is put right when it ends."""

from bot.core import limits
from bot.core.play import GAMES, Combat, start_fight
from bot.core.state import Context, Sheet
from bot.core.ui import Answer, MenuItem, Pick, Reply, T, refuse
from bot.features.gamebook.parsing.book import Battle, BookFoe, GainOrLoss
from bot.features.gamebook.parsing.glossary import book_calls, entry_of, rules_of
from bot.features.gamebook.play.changes import shift
from bot.features.gamebook.play.progress import Loan, Progress


def _points(each: GainOrLoss) -> int:
    return -int(each.amount) if each.loss else int(each.amount)


def settle_terms(game: str, battle: Battle) -> None:
    """Forbid a flight that the book does not grant, and make a change to the attack's figure the fight's modifier."""
    if battle.terms.flight is None and "fled" not in battle.exits:
        battle.terms.flight = "never"
    on_attacks = [each for each in battle.changes if book_calls(each.name, rules_of(game).attack)]
    battle.changes = [each for each in battle.changes if each not in on_attacks]
    modifier = battle.terms.modifier + sum(map(_points, on_attacks))
    battle.terms.modifier = max(-limits.MODIFIER, min(limits.MODIFIER, modifier))


def fighting(progress: Progress, battle: Battle) -> list[BookFoe]:
    return [foe for place, foe in enumerate(battle.foes) if place not in progress.visit.left_out]


def _one_by_one(battle: Battle) -> list[BookFoe]:
    """List the foes with each of a kind apart, so that one of four friars can be left out."""
    foes = []
    for foe in battle.foes:
        names = [f"{foe.name[: limits.NAME - 3]} {n + 1}" for n in range(foe.count)] if foe.count > 1 else [foe.name]
        foes += [BookFoe(name=name, figures=foe.figures) for name in names]
    return foes[: limits.MENU]


def _is_unarmed(game: str, foe: BookFoe) -> bool:
    unarmed = rules_of(game).unarmed
    return entry_of(game, foe).model_dump(include=set(unarmed)) == unarmed


def foe_picks(progress: Progress, battle: Battle) -> list[Pick]:
    """Make the menu of who fights and, if the game's foes can be unarmed, that of who is."""
    game, foes = progress.cover.game, dict(enumerate(_one_by_one(battle)))
    present = [MenuItem(str(n), foe.name, chosen=n not in progress.visit.left_out) for n, foe in foes.items()]
    picks = [Pick("foes", T("gamebook-foes.present"), present, many=True)]
    if rules_of(game).unarmed:
        bare = [MenuItem(str(n), foe.name, chosen=_is_unarmed(game, foe)) for n, foe in foes.items()]
        picks.append(Pick("unarmed", T("gamebook-foes.unarmed"), bare, many=True))
    return picks


def choose_foes(progress: Progress, battle: Battle, answer: Answer) -> None:
    """Apply the answers to `foe_picks`."""
    present, *arms = foe_picks(progress, battle)
    if not present.read_all(answer):
        raise refuse("gamebook-foes.none")
    battle.foes, unarmed = _one_by_one(battle), rules_of(progress.cover.game).unarmed
    progress.visit.left_out = [n for n in range(len(battle.foes)) if str(n) not in present.read_all(answer)]
    for pick in arms:
        for item, foe in zip(pick.items, battle.foes, strict=True):
            if item.value in pick.read_all(answer):
                foe.figures = foe.figures | unarmed
            elif item.chosen:
                foe.figures = {name: value for name, value in foe.figures.items() if name not in unarmed}


def open_fight(ctx: Context, progress: Progress, battle: Battle) -> Reply:
    """Start the fight with the readers, and lend them the figures that the book changes while it lasts."""
    if ctx.first(Combat):
        raise refuse("gamebook-together.fight")
    game, readers = GAMES[progress.cover.game], [sheet for sheet in progress.living(ctx) if sheet.present]
    settle_terms(game.id, battle)
    progress.keep_for_restart(readers)
    if not readers:
        raise refuse("nobody-present")
    fight = start_fight(ctx, game, ", ".join(sheet.id for sheet in readers))
    progress.visit.fight = fight.id
    for foe in fighting(progress, battle):
        game.foes.spawn(ctx, fight, entry_of(game.id, foe), foe.count)
    for sheet in (sheet for sheet in readers if progress.may_change(ctx, sheet)):
        for each in battle.changes:
            points = shift(ctx, sheet, each.name, _points(each), harmless=True)
            progress.visit.lent.append(Loan(sheet=sheet.id, name=each.name, points=points))
    rules_of(game.id).open_fight(ctx, fight, battle.terms.model_copy(), battle.opening)
    return fight.report(ctx, T("combat-started"))


def forget_fight(ctx: Context, progress: Progress) -> None:
    """Note that the fight is over, and take back what was lent for it."""
    for loan in reversed(progress.visit.lent):
        sheet = ctx.find(Sheet, loan.sheet)
        if sheet and not rules_of(sheet.GAME).fallen(sheet):
            shift(ctx, sheet, loan.name, -loan.points, harmless=True)
    progress.visit.fight, progress.visit.lent = None, []


def leave_fight(ctx: Context, progress: Progress) -> None:
    """End the section's fight, with no outcome."""
    fight = ctx.find(Combat, progress.visit.fight)
    forget_fight(ctx, progress)
    if fight:
        ctx.tell(T("combat-ended"))
        fight.end(ctx)
