"""Reads what an author states exactly, on lines that start with `@`. docs/en/gamebooks.md lists the directives."""

import re
from typing import get_args

from bot.core import limits
from bot.core.play import FightResult
from bot.core.state import PORTRAIT
from bot.core.ui import Refusal, require_lasting
from bot.features.gamebook.parsing.book import (
    OUTCOMES,
    STAY,
    Battle,
    EndingKind,
    GainOrLoss,
    Offer,
    Requirement,
    RequirementKind,
    Section,
    Way,
)
from bot.features.gamebook.parsing.foe_blocks import named_foe
from bot.features.gamebook.parsing.glossary import AMOUNT, PHRASES, WORDS, Glossary, in_figures, leading_word, phrase
from bot.features.gamebook.parsing.places import Contents, chapter_of, read_place
from bot.words import ARTICLES, fold, simplify

_THING = re.compile(rf"(?:[+-]?(?P<amount>{AMOUNT})\s{PHRASES['points']})?(?P<name>.+)")
_FIGURE_NEED = re.compile(r"(.+?)\s?(?:>=|≥)?\s?(\d{1,7})")
_COUNTER = re.compile(rf"(?P<name>.*?[^\s=+-])\s?(?P<sign>[=+-]?)\s?\b(?P<amount>{AMOUNT})")
_NEEDS: dict[str | None, RequirementKind] = {kind: kind for kind in get_args(RequirementKind)}
_ENDINGS: dict[str | None, EndingKind] = {kind: kind for kind in get_args(EndingKind)}


class UnreadableDirective(Exception):
    """A directive cannot be read. `kind` and `what` go into the book's fault."""

    def __init__(self, kind: str = "directive", what: str = "") -> None:
        super().__init__(kind, what)
        self.kind, self.what = kind, what


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]


def _around(word: str, text: str) -> tuple[str, str]:
    """Split the text around the first match of that phrase."""
    found = phrase(word).search(simplify(text))
    if found is None:
        return text.strip(), ""
    return text[: found.start()].strip(), text[found.end() :].strip()


def _number(text: str, low: int, high: int) -> int:
    found = re.fullmatch(r"([+-]?)\s?(\d{1,7})(?:\s\D+)?", simplify(text.strip()))
    if found is None or not low <= int(found[1] + found[2]) <= high:
        raise UnreadableDirective
    return int(found[1] + found[2])


def address(text: str) -> str:
    """Return a picture's address, if Discord can show it and will keep it."""
    if len(text) > limits.PORTRAIT_URL or not re.fullmatch(PORTRAIT, text):
        raise UnreadableDirective
    try:
        require_lasting(text)
    except Refusal:
        raise UnreadableDirective("ephemeral") from None
    return text


class Directives:
    """Adds a section's directives to it. The method `read_<name>` takes the rest of that directive's line."""

    def __init__(self, section: Section, glossary: Glossary, contents: Contents) -> None:
        self.section, self.glossary, self.contents = section, glossary, contents
        self.battle = Battle()
        self.battle.terms.flight = "never"
        self.battle_line = 0
        self.line = 0
        self.conditions: dict[int, list[Requirement]] = {}  # by the line of each `@if`

    def read(self, line: int, text: str) -> None:
        name, rest = leading_word(WORDS["directives"], text.removeprefix("@").lstrip())
        if name is None or name in ("game", "start", "exact"):
            raise UnreadableDirective
        self.line = line
        getattr(self, f"read_{name}")(rest.removeprefix(":").strip())

    def close(self) -> None:
        """Add the fight that the directives described, once all of them are read."""
        if self.battle.foes:
            self.section.battle = self.battle
            fight = Way(kind="fight", targets=list(self.battle.exits.values()), line=self.battle_line)
            self.section.ways.insert(0, fight)
        elif self.battle.exits or self.battle.changes:
            raise UnreadableDirective("no-foes")

    # Ways out

    def _place(self, text: str) -> str:
        place = read_place(text)
        if place is None:
            raise UnreadableDirective
        return self.contents.meant(chapter_of(self.section.key), *place)

    def _places(self, text: str) -> list[str]:
        return [self._place(part) for part in _parts(text)]

    def needs(self, text: str) -> list[Requirement]:
        """Read needs with commas between them. In `item rope or ladder`, the ladder is an item too."""
        needs = []
        for part in filter(None, _parts(text)):
            options: list[Requirement] = []
            while part:
                option, part = _around("or", part)
                options.append(self._need(option, options[-1].kind if options else "figure"))
            needs.append(options[0].model_copy(update={"alternatives": options[1:]}))
        return needs

    def _need(self, text: str, usual: RequirementKind) -> Requirement:
        negated, text = leading_word({"not": PHRASES["not"]}, text)
        word, name = leading_word(WORDS["needs"], text)
        counted = _FIGURE_NEED.fullmatch(name)
        is_figure = counted is not None and self.glossary.knows_figure(counted[1])
        need = Requirement(
            kind=_NEEDS.get(word, "figure" if is_figure else usual), name=fold(name), negated=bool(negated)
        )
        if need.kind == "visited":
            need.name = self._place(name)
        elif need.kind == "money":
            need.name, need.amount = "", _number(name, 0, limits.MONEY)
        elif need.kind in ("figure", "counter"):
            if counted is None or (need.kind == "figure" and not is_figure and self.glossary.game):
                raise UnreadableDirective("need", text)
            need.name, need.amount = counted[1], int(counted[2])
        elif (need.kind == "once") == bool(name):
            raise UnreadableDirective("need", text)
        if not self.glossary.game and need.kind in ("money", "profession"):
            raise UnreadableDirective("no-game", text)
        if not self.glossary.game and need.kind in ("figure", "item"):
            need.kind, need.amount = "counter", need.amount if counted else 1
        return need

    def read_if(self, text: str) -> None:
        self.conditions[self.line] = self.needs(text.partition(":")[0])

    def read_doubt(self, text: str) -> None:
        self.section.doubts += self._places(text)

    def read_choice(self, text: str) -> None:
        head, _, label = text.partition(":")
        place, needs = _around("if", head)
        targets = [self._place(place)]
        self.section.ways.append(
            Way(kind="choice", targets=targets, line=self.line, label=label.strip(), needs=self.needs(needs))
        )

    def read_check(self, text: str) -> None:
        head, _, rest = text.partition(":")
        places, _, label = rest.partition(":")
        check, needs = _around("if", head)
        targets = [STAY if part in ("", "-") else self._place(part) for part in _parts(simplify(places))]
        if len(targets) == 1:
            targets.append(STAY)
        if len(targets) not in OUTCOMES:
            raise UnreadableDirective
        way = Way(kind="check", targets=targets, line=self.line, label=label.strip(), check=check)
        way.needs = self.needs(needs)
        self.section.ways.append(way)
        if not self.glossary.knows_check(check):
            raise UnreadableDirective("check", check)

    def read_random(self, text: str) -> None:
        places, _, label = text.partition(":")
        self.section.ways.append(Way(kind="random", targets=self._places(places), line=self.line, label=label.strip()))

    def read_chapter(self, text: str) -> None:
        targets = [self._place(text)] if text else []
        self.section.ways.append(Way(kind="chapter", targets=targets, line=self.line))

    def read_ending(self, text: str) -> None:
        kind, title = leading_word(WORDS["endings"], text)
        self.section.ending = _ENDINGS.get(kind, "plain")
        self.section.ending_title = title.removeprefix(":").strip()

    # On arrival

    def _change(self, text: str, *, loss: bool) -> GainOrLoss:
        found = _THING.fullmatch(simplify(text))
        if found is None or len(found["name"]) > limits.NAME or found["name"].isdecimal():
            raise UnreadableDirective
        name = text[found.start("name") :]
        if re.match(r"[+-]?\d*d\d", name):  # dice that `AMOUNT` does not take, such as `1d0`
            raise UnreadableDirective
        kind = self.glossary.kind_of(name) if self.glossary.game else "counter"
        if kind is None and found["amount"] not in (None, *ARTICLES) and self.glossary.is_like_a_figure(name):
            raise UnreadableDirective("figure", name)
        loss = loss or found.string.startswith("-")
        return GainOrLoss(kind=kind or "item", name=name, amount=in_figures(found["amount"] or "1"), loss=loss)

    def _changes(self, text: str, *, loss: bool = False) -> list[GainOrLoss]:
        return [self._change(part, loss=loss) for part in _parts(text)]

    def _health(self, text: str, *, loss: bool) -> None:
        if not self.glossary.game:
            raise UnreadableDirective("no-game")
        if not re.fullmatch(AMOUNT, simplify(text)):
            raise UnreadableDirective
        self.section.changes.append(GainOrLoss(kind="health", amount=in_figures(simplify(text)), loss=loss))

    def read_gain(self, text: str) -> None:
        self.section.changes += self._changes(text)

    def read_lose(self, text: str) -> None:
        self.section.changes += self._changes(text, loss=True)

    def read_damage(self, text: str) -> None:
        self._health(text, loss=True)

    def read_heal(self, text: str) -> None:
        self._health(text, loss=False)

    def read_offer(self, text: str) -> None:
        things, price = text, ""
        if found := re.search(rf"\s{PHRASES['for']}\s(?=\d)", simplify(text)):
            things, price = text[: found.start()], text[found.end() :]
        offer = Offer(changes=self._changes(things), once=True)
        if price:
            offer.price = self._change(price, loss=True)
            if offer.price.kind not in ("figure", "counter") or not offer.price.amount.isdecimal():
                raise UnreadableDirective
        self.section.offers.append(offer)

    def read_button(self, text: str) -> None:
        self.section.offers.append(Offer(changes=self._changes(text)))

    def read_keyword(self, text: str) -> None:
        self.section.keywords |= {fold(word): True for word in _parts(text)}

    def read_forget(self, text: str) -> None:
        self.section.keywords |= {fold(word): False for word in _parts(text)}

    def read_once(self, _: str) -> None:
        self.section.once = True

    def read_counter(self, text: str) -> None:
        for part in _parts(text):
            found = _COUNTER.fullmatch(simplify(part))
            if found is None or len(found["name"]) > limits.NAME:
                raise UnreadableDirective
            change = GainOrLoss(kind="counter", name=part[: found.end("name")], amount=in_figures(found["amount"]))
            change.loss, change.sets = found["sign"] == "-", found["sign"] in ("", "=")
            self.section.changes.append(change)

    def read_picture(self, text: str) -> None:
        self.section.picture = address(text)

    def read_map(self, text: str) -> None:
        self.section.map = address(text)

    # Fights

    def read_foe(self, text: str) -> None:
        name, _, figures = text.partition(":")
        if not self.glossary.game:
            raise UnreadableDirective("no-game")
        found = self.glossary.foe_runs(figures)
        if len(found) != 1 or (figures[: found[0].start] + figures[found[0].end :]).strip(" ,."):
            raise UnreadableDirective
        foe = named_foe(name.strip(), found[0].values)
        total = foe.count + sum(each.count for each in self.battle.foes)
        if not foe.count or total > limits.FOES or not self.glossary.allows(foe):
            raise UnreadableDirective
        self.battle.foes.append(foe)
        self.battle_line = self.battle_line or self.line

    def _limit(self, result: FightResult, text: str) -> int:
        """Read `3: 40`, which ends a fight after that many rounds or blows. Keep its exit, and return the count."""
        count, _, place = text.partition(":")
        limit = _number(count, 1, limits.FIGHT_TERM)
        self.battle.exits[result] = self._place(place)
        return limit

    def read_win(self, text: str) -> None:
        self.battle.exits["won"] = self._place(text)

    def read_defeat(self, text: str) -> None:
        self.battle.exits["lost"] = self._place(text)

    def read_during(self, text: str) -> None:
        changes = self._changes(text)
        if any(each.kind != "figure" or not each.amount.isdecimal() for each in changes):
            raise UnreadableDirective
        self.battle.changes += changes

    def read_flee(self, text: str) -> None:
        place, rounds = _around("after", text)
        self.battle.exits["fled"] = self._place(place)
        self.battle.terms.flight = _number(rounds or "0", 0, limits.FIGHT_TERM)

    def read_rounds(self, text: str) -> None:
        self.battle.terms.rounds = self._limit("rounds", text)

    def read_blows(self, text: str) -> None:
        self.battle.terms.blows = self._limit("blows", text)

    def read_modifier(self, text: str) -> None:
        self.battle.terms.modifier = _number(text, -limits.MODIFIER, limits.MODIFIER)

    def read_each_round(self, text: str) -> None:
        self.battle.terms.damage = _number(text, 1, limits.FIGHT_TERM)

    def read_one_at_a_time(self, _: str) -> None:
        self.battle.terms.one_at_a_time = True

    def read_foes_first(self, _: str) -> None:
        self.battle.opening.foes_first = True

    def read_shooting(self, _: str) -> None:
        self.battle.opening.shooting = True
