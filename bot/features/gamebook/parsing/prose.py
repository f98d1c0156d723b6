"""Infers from a section's prose its checks, fight, gains, choices and ending, and words each as a directive.

What it cannot be sure of stays as text, with its links as plain choices.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cache

from bot.core import limits
from bot.core.play import FightResult
from bot.features.gamebook.parsing.book import BookFault
from bot.features.gamebook.parsing.directives import Directives
from bot.features.gamebook.parsing.foe_blocks import foes_in_prose
from bot.features.gamebook.parsing.glossary import AMOUNT, NUMBER, PHRASES, WORDS, Glossary, in_figures, phrase, says
from bot.features.gamebook.parsing.links import SENTENCE_END, ProseLink, doubtful, find_links
from bot.features.gamebook.parsing.places import chapter_of, cited
from bot.i18n import Language
from bot.words import fold, simplify

_VERB = re.compile(rf"\b(?:{PHRASES['gain']}|(?P<loss>{PHRASES['lose']}))\s")
_UNREAL = re.compile(rf"\b{PHRASES['unreal']}\s$")
_COUNTED = re.compile(rf"\+?(?P<amount>{AMOUNT})\s{PHRASES['points']}(?P<name>\w+(?:\s\w+){{0,3}})")
_NO_CHECK = re.compile(rf"\b{PHRASES['no_check']}\s[\w\s]*$")
_BETWEEN_THINGS = re.compile(rf",\s(?:{PHRASES['and']}\s)?|\s{PHRASES['and']}\s")
_BLOWS = re.compile(rf"\b({NUMBER})\s(?:o\smas\s|or\smore\s)?{PHRASES['blows']}\b")
_ROUNDS = re.compile(rf"\b({NUMBER})\s{PHRASES['rounds']}\b")
_AFTER_ROUND = {
    int(figure): re.compile(rf"\b{PHRASES['after_round']}\s(?:{words})\s{PHRASES['rounds']}\b")
    for figure, words in WORDS["ordinals"].items()
}
_LIST = 200  # characters after a verb in which its things are looked for


@cache
def _check_pattern(names: str) -> re.Pattern[str]:
    name_last = rf"(?:{PHRASES['check']}|(?P<another>{PHRASES['another_check']}))\s(?P<after>{names})\b"
    name_first = rf"(?P<before>{names})(?=(?:\s?[+-]\s?\d+)?\s{PHRASES['check_after']}\b)"
    lead = rf"(?:\s{PHRASES['check_after']})?,?\s?\(?{PHRASES['with_modifier']}?"
    sign = rf"(?:(?P<minus>-|{PHRASES['penalty']}\s-?)|\+|{PHRASES['bonus']}\s\+?)"
    modifier = rf"{lead}{sign}\s?(?P<figure>\d{{1,2}})\b(?!\s{PHRASES['if']}\s)"
    return re.compile(rf"\b(?:{name_last}|{name_first})(?:{modifier})?")


def count_checks(text: str, glossary: Glossary) -> int:
    return len(_check_pattern(glossary.check_names).findall(simplify(text)))


@dataclass
class _Call:
    """The prose calls for a check, and these links may be its outcomes."""

    start: int
    name: str
    modifier: str
    links: list[ProseLink] = field(default_factory=list)

    def is_named_in(self, link: ProseLink) -> bool:
        return fold(self.name) in fold(link.clause)


def _outcome(clause: str) -> str | None:
    return next((name for name in ("partial", "failure", "success", "otherwise") if says(name, clause)), None)


def _outcomes(links: list[ProseLink]) -> dict[str, ProseLink]:
    """Find the one link for each outcome of a check. An outcome that has several is left for the reader to choose."""
    found: dict[str, list[ProseLink]] = {}
    for link in links:
        outcome = _outcome(link.clause)
        if outcome == "otherwise" and len(found) == 1:
            outcome = "failure" if "success" in found else "success"
        if outcome and outcome != "otherwise":
            found.setdefault(outcome, []).append(link)
    return {outcome: each[0] for outcome, each in found.items() if len(each) == 1}


def _counted(pattern: re.Pattern[str], clause: str) -> int:
    found = pattern.search(simplify(clause))
    if found is None:
        return 0
    return min(int(in_figures(found[1])), limits.FIGHT_TERM)


def _fight_result(clause: str) -> tuple[FightResult | None, int]:
    """Return the fight's result that the clause speaks of, with the rounds or blows that it counts."""
    blows, rounds = _counted(_BLOWS, clause), _counted(_ROUNDS, clause)
    if says("fled", clause):
        rounds = rounds or next((n for n, pattern in _AFTER_ROUND.items() if pattern.search(simplify(clause))), 0)
        return None if says("not_fled", clause) else "fled", rounds
    if blows and says("same_round", clause):
        return "blows", blows
    if says("won", clause) and not says("lost", clause) and not says("not", clause):
        return None if rounds else "won", 0
    if rounds and says("lasts", clause):
        return "rounds", rounds
    if says("lost", clause) and not says("not", clause) and not re.search(rf"\b{AMOUNT}\b", simplify(clause)):
        return "lost", 0
    return None, 0


def _listed(text: str, verb: re.Match[str], glossary: Glossary) -> list[str]:
    """Word the things that follow a verb of gain or loss, each as `+2 Suerte`."""
    if _UNREAL.search(simplify(text[max(0, verb.start() - 10) : verb.start()])):
        return []
    listed = " ".join(re.split(r"[.;:!?]", text[verb.end() : verb.end() + _LIST])[0].split())
    plain, changes = simplify(listed), []
    for start in [0, *(between.end() for between in _BETWEEN_THINGS.finditer(plain))]:
        if _VERB.search(plain, 0, start) or _VERB.match(plain, start):
            break
        if change := _change(listed[start:], glossary, loss=bool(verb["loss"])):
            changes.append(change)
    return changes


def _change(thing: str, glossary: Glossary, *, loss: bool) -> str | None:
    found = _COUNTED.match(simplify(thing), simplify(thing).startswith("-"))
    if found is None:
        return None
    words = thing[found.start("name") : found.end()].split()
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        if kind := glossary.kind_of(name):
            after = simplify(thing[found.start("name") + len(name) :]).lstrip()
            if kind != "item" and phrase("anothers").match(after):
                return None
            is_loss = loss or found.start() or phrase("harm").fullmatch(simplify(name))
            return f"{'-' if is_loss else '+'}{in_figures(found['amount'])} {name}"
    return None


def count_changes(text: str, glossary: Glossary) -> int:
    return sum(len(_listed(text, verb, glossary)) for verb in _VERB.finditer(simplify(text)))


class Prose:
    """Finds the directives that a section's prose implies, in the kinds that its author has not stated.

    Each step takes from `links` those that it accounts for. `needs` holds, by line, those of conditional paragraphs,
    from which only links are read.
    """

    def __init__(self, stated: Directives, lines: list[str], needs: dict[int, str], language: Language) -> None:
        self.stated, self.section, self.glossary = stated, stated.section, stated.glossary
        self.needs, self.wordings = needs, WORDS[f"written_{language}"]
        self.text = "\n".join(lines)
        numbered = enumerate(lines, self.section.line + 1)
        self.always = "\n".join(" " * len(line) if at in needs else line for at, line in numbered)
        self.plain = simplify(self.always).replace("\n", " ")
        self.sentence_ends = [0, *(end.end() for end in SENTENCE_END.finditer(self.always)), len(self.text)]
        self.links: list[ProseLink] = []
        self.directives: list[tuple[int, str]] = []  # each with its line
        self.faults: list[BookFault] = []

    def line_at(self, position: int) -> int:
        return self.section.line + 1 + self.text.count("\n", 0, position)

    def _sentence(self, position: int) -> str:
        end = min(bisect_right(self.sentence_ends, position), len(self.sentence_ends) - 1)
        start = max(self.sentence_ends[end - 1], position - _LIST)
        return self.plain[start : min(self.sentence_ends[end], position + _LIST)].strip()

    def _write(self, position: int, name: str, /, **values: object) -> None:
        self.directives.append((self.line_at(position), self.wordings[name].format(**values).rstrip(": ")))

    def infer(self) -> None:
        section, here, contents = self.section, chapter_of(self.section.key), self.stated.contents
        named = {*self.stated.battle.exits.values(), *section.doubts}
        named.update(target for way in section.ways for target in way.targets)
        every = find_links(self.text, here, contents)
        links = [link for link in every if link.target not in named]
        conditional = [link for link in links if self.line_at(link.start) in self.needs]
        self.links = [link for link in links if link not in conditional]
        if not any(way.kind == "check" for way in section.ways):
            self._checks()
        has_fight = self._fight()
        if not section.changes and not section.offers:
            self._changes(has_fight=has_fight)
        named.update([section.key], (link.target for link in every))
        doubts = {
            each.target: each for each in doubtful(self.always, every, here, contents) if each.target not in named
        }
        if not (section.ways or section.ending or has_fight or conditional):
            self._ends(is_last=not links and not doubts)
        for link in sorted(self.links + conditional, key=lambda link: link.start):
            needs = self.needs.get(self.line_at(link.start))
            self._write(
                link.start, "choice_if" if needs else "choice", to=cited(link.target), needs=needs, label=link.label
            )
        for doubt in doubts.values():
            self._write(doubt.start, "doubt", to=cited(doubt.target))
            self.faults.append(BookFault(self.line_at(doubt.start), "doubt", cited(doubt.target)))

    def _is_plain(self, link: ProseLink) -> bool:
        """Whether a link can be followed unasked. One whose clause gives or takes something waits for the reader."""
        return not count_changes(link.clause, self.glossary)

    def _calls(self) -> list[_Call]:
        """List the checks that are called for. `Si superaste la prueba de Ingenio` only looks back on one."""
        calls: list[_Call] = []
        for found in _check_pattern(self.glossary.check_names).finditer(self.plain):
            start, end = found.span("after" if found["after"] else "before")
            name, sentence = " ".join(self.text[start:end].split()), self._sentence(start)
            looks_back = _outcome(sentence) and phrase("if").match(sentence)
            if looks_back and any(fold(call.name) == fold(name) for call in calls):
                continue
            if (found["another"] and not calls) or _NO_CHECK.search(self.plain, max(0, start - 40), start):
                continue
            modifier = f" {'-' if found['minus'] else '+'}{found['figure']}" if found["figure"] else ""
            calls.append(_Call(found.start(), name, modifier))
            if len(calls) == limits.MENU:
                break
        return calls

    def _is_understood(self, call: _Call) -> bool:
        """Whether a check has no modifier but the one that was read. Any other is left for the reader to roll."""
        sentence = self._sentence(call.start)
        following = self.plain[call.start : call.start + _LIST]
        until_outcomes = re.split(rf"[.;]\s+{PHRASES['if']}\s", following)[0]
        return bool(call.modifier) or not (says("modifying", sentence) or says("other_modifier", until_outcomes))

    def _checks(self) -> None:
        calls = self._calls()
        unclaimed = [call for call in calls if not any(map(call.is_named_in, self.links))]
        owner, last_link = None, -1
        for link in self.links:
            earlier = [call for call in calls if call.start < link.start]
            fresh = [call for call in earlier if call.start > last_link]
            if named := [call for call in earlier if call.is_named_in(link)]:
                owner = named[-1] if len({fold(call.name) for call in named}) == 1 else None
            elif fresh or (owner and owner not in unclaimed and _outcome(link.clause) == "success"):
                fitting = [call for call in fresh or earlier if call in unclaimed] or fresh
                owner = fitting[0] if len(fitting) == 1 else None
            if owner and not says("several_checks", link.clause):
                owner.links.append(link)
            last_link = link.start
        for call in filter(self._is_understood, calls):
            outcomes = {name: link for name, link in _outcomes(call.links).items() if self._is_plain(link)}
            order = ["success", "partial", "failure"] if "partial" in outcomes else ["success", "failure"]
            places = ", ".join(cited(outcomes[name].target) if name in outcomes else "-" for name in order)
            once = len(outcomes) < len(order) and says("once", self.always)
            self._write(call.start, "check_once" if once else "check", check=call.name + call.modifier, to=places)
            self.links = [link for link in self.links if link not in outcomes.values()]

    def _fight(self) -> bool:
        """Write the foes, exits and terms that are not stated. Return whether the section has a fight."""
        battle = self.stated.battle
        if not battle.foes:
            foes = foes_in_prose(self.always, self.glossary)
            if not foes:
                return False
            if (
                not all(self.glossary.allows(each.foe) for each in foes)
                or sum(each.foe.count for each in foes) > limits.FOES
            ):
                self.faults.append(BookFault(self.line_at(foes[0].start), "foes", cited(self.section.key)))
                return False
            for start, foe, figures in foes:
                self._write(start, "foe", name=foe.name + (f" x{foe.count}" if foe.count > 1 else ""), figures=figures)
            if says("one_at_a_time", self.always) and not battle.terms.one_at_a_time:
                self._write(foes[0].start, "one_at_a_time")
        results = [(link, *_fight_result(link.clause or link.lead)) for link in self.links]
        kinds = [result for _, result, _ in results]
        for link, result, count in results:
            is_only = result and kinds.count(result) == 1 and result not in battle.exits
            if result and is_only and (result != "won" or self._is_plain(link)):
                self._write(
                    link.start, "fled_after" if result == "fled" and count else result, to=cited(link.target), n=count
                )
                self.links.remove(link)
        return True

    def _changes(self, *, has_fight: bool) -> None:
        """Offer each gain or loss. One that lasts for a time is kept only if that time is this fight."""
        once = says("once", self.always)
        for verb in _VERB.finditer(self.plain):
            listed, sentence = _listed(self.always, verb, self.glossary), self._sentence(verb.start())
            if not listed:
                continue
            if not says("for_a_time", sentence):
                self._write(verb.start(), "offer" if once else "button", things=", ".join(listed))
            elif has_fight and says("for_the_fight", sentence) and not says("not_always", sentence):
                are_figures = all(self.glossary.kind_of(each.partition(" ")[2]) == "figure" for each in listed)
                if are_figures and not self.stated.battle.changes and not re.search(r"d\d", "".join(listed)):
                    self._write(verb.start(), "during", things=", ".join(listed))

    def _ends(self, *, is_last: bool) -> None:
        """Write the end of a chapter or, if the section leads nowhere, of the story."""
        ends_chapter = phrase("chapter_end").search(self.plain)
        has_check = bool(self._calls())
        if ends_chapter and len(self.links) <= 1 and not has_check:
            following = self.stated.contents.first_of.get(chapter_of(self.section.key) + 1)
            target = self.links.pop().target if self.links else following
            self._write(ends_chapter.start(), "chapter", to=cited(target) if target else "")
        elif is_last and not has_check:
            deaths = [self._sentence(found.start()) for found in phrase("bad_end").finditer(self.plain)]
            if not all(says("if", sentence) for sentence in deaths):
                self._write(0, "end" if says("good_news", self.always[-_LIST:]) else "bad_end")
            elif says("end", self.always):
                self._write(0, "end")
