"""Reads a class from a playbook in Markdown or plain text, or from a Foundry bundle, into a class and its moves."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.core import limits
from bot.core.content import (
    BULLET,
    FOUNDRY_LINK,
    Batch,
    Fault,
    Json,
    Part,
    Source,
    from_html,
    key_for,
    read_blocks,
    reader,
    require_few_entries,
    unmarked,
    value_at,
)
from bot.core.ui import Named, Refusal, T, Text, counted, exactly, meant, plain, refuse, shorten, spaced
from bot.i18n import LANGUAGES
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.catalogue import CLASSES, ITEMS, MOVES
from bot.systems.dungeon_world.content.classes import (
    BLANK,
    COINS,
    MOST_LOOKS,
    MOST_SUGGESTED_BONDS,
    OTHER_CLASS,
    ClassEntry,
)
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.tables import TABLES
from bot.systems.dungeon_world.content.terms import BOND, GAME, STATS
from bot.systems.dungeon_world.creation import move_texts
from bot.systems.dungeon_world.creation.move_texts import number, pattern, playbook_words
from bot.systems.dungeon_world.rules.tags import read_tags

LEVELS = {"advanced": 2, "mastery": 6}  # the sections of advanced moves, and the level from which each can be taken
ORIGINS, GOALS = ("races", "backgrounds"), ("alignments", "drives")
TITLED = ("starting", "picked", *LEVELS, *ORIGINS, *GOALS)  # the sections in which a title begins a move or an option
RACES = labels.named(TABLES.races, labels.race)
LONGEST_CUE = 170  # characters
FEWEST_MARKED = 12  # with fewer headings than this, a short line by itself is a title too
MOST_PASSAGES = 300
_BOLD_START = re.compile(r"[\s>*+-]*?(\*\*|__)(?P<title>[^*_]{1,60}?)(?:[:.]\1|\1\s*(?:[:.–—-]|(?=\()|$))")
BOXES = "□☐■◻ "  # for ticking a move on paper
_SHORT_TITLE = re.compile(r"(?:[¡¿…]|\.\.\.)?\w[^:;_()+]{1,45}(?:(?<![.,])|(?<=\.\.\.))(?: \([A-Z]\w+\))?")
_LABELLED = re.compile(r"([^.:]{1,40})(?::| [-–—]) +(.+)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


@dataclass
class Excerpt:
    """A move or an option under its title or, with no title, the loose lines of a section."""

    section: str
    title: str
    line: int
    text: str = ""
    stats: list[str] | None = None  # those that the file states apart from the text
    guessed: bool = False  # its title is no heading, and is only bold or set apart

    def add(self, part: Part) -> None:
        """Adds a line. One that only continues a wrapped line is joined to it."""
        if part.kind == "item":
            self.text += f"\n{BULLET}{part.text}"
        elif part.after_gap:
            self.text += f"\n\n{part.text}"
        else:
            open_ended = not self.text.endswith((".", ":", "!", "?", ")", "]"))
            runs_on = part.text[0].islower() or not part.text.strip("_.")  # a bond's blank may fall on its own line
            wrapped = part.level or self.text.endswith(",") or (open_ended and runs_on)
            if not open_ended and ":" in part.text and pattern("gear", "choice").match(part.text):
                wrapped = False  # Markdown takes a line just below a list for more of its last item
            self.text += (" " if wrapped else "\n") + re.sub("^[•●◦▪✴] *", BULLET, part.text)
        self.text = self.text.lstrip()

    @property
    def lines(self) -> list[str]:
        return [line.removeprefix(BULLET) for line in self.text.split("\n") if line]


@dataclass
class Playbook:
    """A class as its file lays it out, before any of it is an entry."""

    name: str
    passages: list[Excerpt] = field(default_factory=list)

    def of(self, *sections: str) -> list[Excerpt]:
        return [each for each in self.passages if each.section in sections]


# Text


def _section(text: str) -> str | None:
    """Returns the section that a title or a short line begins, if any."""
    words = text.strip(" :.").lower()
    if len(words) > LONGEST_CUE or re.search(r"[.!?] .*[.!?] ", words):
        return None
    cued = (name for name in playbook_words()["cues"] if pattern("cues", name).search(words))
    named = (name for name in playbook_words()["titles"] if pattern("titles", name).fullmatch(words))
    return next(cued, None) or next(named, None)


def _looks_like_a_title(part: Part, before: Part | None, after: Part | None) -> bool:
    """Whether a line of plain text is short, is no sentence, and is set before a passage and not inside one."""
    words, trigger = _without_stat(part.text.lstrip(BOXES)), pattern("moves", "trigger")
    if part.kind != "line" or part.level or after is None or not _SHORT_TITLE.fullmatch(words):
        return False
    if words[0].islower() or after.text[0].islower() or _opens_a_rule(words) or len(words.split()) > 9:
        return False
    if before and before.text.endswith(":") and not _section(before.text) and not trigger.match(after.text):
        return False  # it begins a list that has no bullets
    if before is None or part.after_gap or _section(before.text) or trigger.match(after.text):
        return True
    ended = before.kind != "line" or before.text.startswith(BULLET) or not before.text[-1].isalnum()
    return ended and not words.endswith("?")


def _opens_a_rule(words: str) -> bool:
    """Whether the words are a trigger or an instruction. `On The Move` is a title, by its capitals."""
    capitalized = words.istitle() and pattern("moves", "also_in_titles").match(words)
    return bool(pattern("instruction").search(words) or (pattern("moves", "trigger").match(words) and not capitalized))


def _with_titles(source: Source) -> Iterator[Part]:
    """Yields the parts, with a heading of level 7 for each title that is only bold, or only set apart."""
    parts, lines = source.parts, source.text.split("\n")
    marked = sum(part.kind == "heading" or bool(_BOLD_START.match(lines[part.line - 1])) for part in parts)
    heads: list[str] = []
    for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        bold = _BOLD_START.match(lines[part.line - 1]) if part.kind != "heading" else None
        if part.kind in ("header", "row"):
            heads = part.cells if part.kind == "header" else heads
            named = "; ".join(f"{head}: {cell}" for head, cell in zip(heads, part.cells, strict=False))
            yield part._replace(kind="line", text=named if len(heads) > 2 else ": ".join(part.cells), after_gap=True)
        elif bold and bold["title"][0].isupper() and not _opens_a_rule(bold["title"]):
            yield part._replace(kind="heading", text=unmarked(bold["title"]), level=7)
            yield part._replace(
                kind="line", text=unmarked(lines[part.line - 1][bold.end() :]), level=1, after_gap=False
            )
        elif marked < FEWEST_MARKED and _looks_like_a_title(part, before, after):
            yield part._replace(kind="heading", text=part.text.lstrip(BOXES), level=7)
        else:
            yield part


def _without_stat(title: str) -> str:
    """Takes the stat off a title such as `Hunt and Track (Wis)`."""
    name, _, brackets = title.partition(" (")
    return name if move_texts.stats_named(brackets) else title


def _from_text(source: Source, batch: Batch) -> Playbook:
    book = Playbook(source.name or source.title, [Excerpt("prose", "", 1)])
    section, section_level, title_level = "prose", 0, 7
    for part in (each for each in _with_titles(source) if each.text):
        titled, last = part.kind == "heading", book.passages[-1]
        # Some playbooks give their moves headings of the same level as their sections'.
        beside = section == "prose" or (section in TITLED and (not last.title or title_level == section_level))
        appendix = part.level == 7 and section in LEVELS and pattern("appendix").fullmatch(part.text)
        if part.kind != "item" and (titled or not part.text[0].islower()) and (begun := _section(part.text)):
            section, title_level = "mastery" if (section, begun) == ("mastery", "advanced") else begun, 7
            section_level = part.level if titled and part.level < 7 else section_level
            book.passages.append(Excerpt(section, "", part.line, part.text if section in ("picked", "prose") else ""))
        elif not titled:
            last.add(part)
        elif len(book.passages) == 1 and (not book.name or key_for(book.name) in key_for(part.text)):
            book.name = book.name or part.text
        elif part.level < section_level or (part.level == section_level and not beside) or appendix:
            section, section_level = "prose", section_level if appendix else part.level
            book.passages.append(Excerpt(section, "", part.line, part.text))
            batch.doubt(part.line, part.text, T("dw-playbook.unknown-section"))
        elif section in TITLED and (part.level <= title_level or not last.title):
            book.passages.append(Excerpt(section, _without_stat(part.text), part.line, guessed=part.level == 7))
            title_level = part.level
        elif section == "prose" and pattern("compendium").search(last.text):
            section = "starting"
            book.passages.append(Excerpt(section, part.text, part.line))
        else:
            last.add(part._replace(kind="line", text=f"{part.text}:", level=0, after_gap=True))
        if len(book.passages) > MOST_PASSAGES:
            raise refuse("dw-playbook.too-long", most=MOST_PASSAGES)
    book.name = book.name or source.stem
    return book


# Foundry


def _system(document: Json) -> Json:
    """Returns a document's fields, which are under `system` since Foundry 10 and under `data` before."""
    fields = document.get("system") or document.get("data")
    return fields if isinstance(fields, dict) else {}


def _members(value: Any) -> list[Json]:
    """Lists the objects in a list, or in an object whose keys are numbers."""
    values = list(value.values()) if isinstance(value, dict) else value
    return [each for each in values if isinstance(each, dict)] if isinstance(values, list) else []


def _plain(html: Any) -> str:
    passage = Excerpt("", "", 0)
    for part in Source(from_html(FOUNDRY_LINK.sub(r"\1", str(html or "")))).parts:
        passage.add(part)
    return passage.text


def _foundry_move(name: str, move: Json) -> Excerpt:
    section = {"advanced": "mastery" if number(str(move.get("requiresLevel"))) > 5 else "advanced"}
    passage = Excerpt(section.get(str(move.get("moveType")), "starting"), name, 0, _plain(move.get("description")))
    results = move.get("moveResults")
    for mark, keys in (("10+", ("success", "sucess")), ("7–9", ("partial",)), ("6−", ("failure",))):
        words = "".join(_plain(value_at(results, f"{key}.value")) for key in keys)
        if words and words not in passage.text:
            passage.text += f"\n\n{mark}: {words}"
    if (choices := _plain(move.get("choices"))) not in passage.text:
        passage.text += f"\n{choices}"
    if move.get("requiresMove") and not move_texts.needed(passage.text):
        passage.text += f"\n\nRequires: {move['requiresMove']}"
    roll = str(move.get("rollType") or "").lower()
    if roll in (*STATS, "ask"):
        passage.stats = list(STATS) if roll == "ask" else [roll]
    elif roll in ("bond", "formula") and any(each.get("value") for each in _members(results)):
        passage.stats = []
    return passage


def _foundry_gear(document: Json) -> str:
    """Writes a piece of equipment as a playbook would."""
    item = _system(document)
    tags = re.findall(r"""value['"]: ?['"]([^'"]+)""", str(item.get("tags")))
    figures = [f"{item[figure]} {figure}" for figure in ("weight", "uses") if number(str(item.get(figure)))]
    return f"{document.get('name')} ({', '.join(dict.fromkeys([*figures, *tags]))})"


def _from_foundry(data: Any, batch: Batch) -> Iterator[Playbook]:
    documents = _members(value_at(data, "items") or (data if isinstance(data, list) else [data]))
    require_few_entries(len(documents))
    documents = [each for each in documents if not str(each.get("name")).startswith("#[CF_")]  # folders
    gear = {str(each.get("_id")): _foundry_gear(each) for each in documents if each.get("type") == "equipment"}
    classes = [each for each in documents if each.get("type") == "class"]
    if not classes:
        raise refuse("dw-playbook.no-class")
    for document in classes:
        stated = _system(document)
        book = Playbook(str(document.get("name")), [Excerpt("prose", "", 0, _plain(stated.get("description")))])
        figures = (f"{figure}: {stated[figure]}" for figure in ("hp", "damage", "load") if figure in stated)
        book.passages.append(Excerpt("figures", "", 0, ".\n".join(figures)))
        for section in ("races", "alignments"):
            options = (each for each in _members(stated.get(section)) if each.get("description"))
            book.passages += [
                Excerpt(section, str(each.get("label")), 0, _plain(each["description"])) for each in options
            ]
        for group in _members(stated.get("equipment")):
            label, ids = str(group.get("label")), group["items"] if isinstance(group.get("items"), list) else []
            lines = [gear[key] for key in map(str, ids) if key in gear]
            if len(lines) < len(ids):
                batch.doubt(0, label, T("dw-playbook.gear-elsewhere", n=len(ids) - len(lines)))
            book.passages.append(Excerpt("gear", "", 0, "\n".join([f"{label.rstrip(':')}:", *lines])))
        for each in documents:
            name, fields = str(each.get("name")), _system(each)
            if each.get("type") == "move" and (len(classes) == 1 or fields.get("class") == book.name):
                book.passages.append(_foundry_move(name, fields))
            elif each.get("type") == "bond" and len(classes) == 1:
                book.passages.append(Excerpt("bonds", "", 0, name))
            elif each.get("type") == "spell" and document is classes[0]:
                batch.doubt(0, name, T("dw-playbook.spell"))
        yield book


# Entries


def _figures(book: Playbook, batch: Batch) -> Json:
    """Finds the HP, damage and load outside the moves. A class with none of them may say that it is a compendium's."""
    loose = sorted((each for each in book.passages if not each.title), key=lambda each: each.section != "figures")
    text, found = "\n".join(each.text for each in loose), {}
    for figure, expressions in playbook_words()["figures"].items():
        matches = (re.search(expression, text, re.IGNORECASE) for expression in expressions)
        if match := next(filter(None, matches), None):
            found[figure] = match[1].lower()
    if not found and pattern("compendium").search(f"{book.name}\n{text}"):
        return {"compendium": True}
    for figure in ClassEntry.figures():
        if figure.field in playbook_words()["figures"] and figure.field not in found:
            found[figure.field] = getattr(OTHER_CLASS, figure.field)
            batch.doubt(0, book.name, T("dw-playbook.assumed", value=found[figure.field]), figure.label)
    return found


def _options(book: Playbook, sections: Sequence[str]) -> list[Excerpt]:
    """Lists the races or the alignments, whether each has a title or a line such as `Good: help someone`."""
    found = []
    for passage in book.of(*sections):
        labelled = [] if passage.title else filter(None, map(_LABELLED.fullmatch, passage.lines))
        found += [Excerpt(passage.section, each[1], passage.line, each[2]) for each in labelled]
        found += [passage] if passage.title else []
    return found


def _option(passage: Excerpt, usual: list[Named[str]]) -> Json:
    listed = exactly(passage.title, usual)
    return {"key": listed.value} if listed else {"name": shorten(passage.title, limits.NAME)}


def _items(line: str, doubt: Callable[[Text], None]) -> list[Json]:
    """Reads one line of gear, which may name several items, each with its figures in brackets."""
    found: list[Json] = []
    joint = pattern("gear", "conjunction").pattern
    for piece in re.split(rf"(?<=[)\]])(?:,? {joint} |, (?=\d|[^()]*\())|,? {joint} (?=\[?\d)", line.rstrip(". ")):
        if coins := pattern("gear", "coins").match(piece):
            found.append({"item": COINS, "quantity": coins[1]})
            continue
        words = " ".join(_BRACKETS.sub(" ", piece).split()).replace(" ,", ",")
        quantity, name = counted(pattern("gear", "describe").sub("", words))
        listed = meant(name, ITEMS.named())
        sides = re.split(f" {joint} ", name)
        if not listed and any(meant(side, ITEMS.named()) for side in sides):
            doubt(T("dw-playbook.one-item", name=shorten(name, limits.NAME)))
        own_name = shorten(name[:1].upper() + name[1:], limits.NAME)
        gear: Json = {"item": listed.value.key} if listed else {"name": own_name}
        try:
            figures = pattern("gear", "meals").sub(r"\1 uses, ration", ", ".join(_BRACKETS.findall(piece)))
            tags = read_tags(pattern("gear", "bare_ammo").sub("1 ammo", figures))
            gear |= tags.figures | ({"tags": tags.words} if tags.words else {})
            gear.pop("luck", None)
        except Refusal as refusal:
            doubt(refusal.text)
        found += [gear | {"quantity": min(quantity or 1, limits.QUANTITY)}] if name else []
    return found


def _gear(book: Playbook, batch: Batch) -> Json:
    """Reads what the class carries, and each `Choose one:` with the lines below it."""
    carries: list[Json] = []
    groups: list[Json] = []
    for passage in book.of("gear"):
        group: Json | None = None
        doubt = partial(batch.doubt, passage.line, book.name)
        for line in (sentence for each in passage.lines for sentence in re.split(r"(?<=\.) (?=[A-Z])", each)):
            given, choice = pattern("gear", "carries").match(line), pattern("gear", "choice").match(line)
            if re.search(playbook_words()["figures"]["load"][0], line, re.IGNORECASE):
                continue
            if given or pattern("gear", "everything").search(line):
                group = None
                named = _BRACKETS.search(line) or pattern("gear", "describe").search(line)
                carries += _items(line[given.end() :], doubt) if given and named else []
            elif choice or line.endswith(":"):
                title, _, rest = line.partition(":")
                group = {"key": f"gear_{len(groups) + 1}", "name": shorten(title, limits.NAME), "options": []}
                group["picks"] = number(choice[1] if choice else None) or 1
                groups.append(group)
                either = filter(None, re.split(r"(?<=\)),? (?:or|o) ", rest.strip()))
                group["options"] += [_items(each, doubt) for each in either]
            elif group is None:
                carries += _items(line, doubt)
            elif (items := _items(line, doubt)) and items not in group["options"]:
                group["options"].append(items)
    groups = [each | {"picks": min(each["picks"], len(each["options"]))} for each in groups if each["options"]]
    return {"carries": carries, "gear": groups}


def _looks(book: Playbook) -> list[Json]:
    """Reads each line such as `Kind Eyes, Sad Eyes, or Wild Eyes`."""
    found: list[Json] = []
    for line in (line for passage in book.of("looks") for line in passage.lines):
        title, _, listed = line.rpartition(": ")
        names = re.split(r", (?:or |[ou] )?| (?:or|[ou]) ", listed.rstrip("."))
        options = {key_for(name): shorten(name, limits.NAME) for name in names if name.strip("_ ")}
        if 1 < len(options) <= limits.MENU:
            name = title or _both(spaced(T("dw-new.look"), len(found) + 1))
            found.append({"key": f"look_{len(found) + 1}", "name": name, "options": [*options.values()]})
    return found


def _bonds(book: Playbook, batch: Batch) -> list[str]:
    """Reads each line with a blank, and each question, to which it adds a blank for the answer."""
    lines = [line for passage in book.of("bonds") for line in passage.lines]
    bonds = [line if "_" in line else f"{line} _" for line in lines if "_" in line or line.endswith("?")]
    if len(bonds) > MOST_SUGGESTED_BONDS:
        batch.doubt(0, book.name, T("dw-playbook.first-only", most=MOST_SUGGESTED_BONDS), T("dw-bonds"))
    return [shorten(re.sub("_+", BLANK, each), BOND) for each in bonds[:MOST_SUGGESTED_BONDS]]


def _add_moves(passages: Sequence[Excerpt], of_class: str, batch: Batch) -> dict[str, list[str]]:
    """Adds an entry for each move, and returns their keys by section."""
    names = [Named(key_for(f"{of_class} {each.title}"), each.title) for each in passages]
    keys: dict[str, list[str]] = {}
    for passage, named in zip(passages, names, strict=True):
        doubt = partial(batch.doubt, passage.line, passage.title)
        if any(named.value in listed for listed in keys.values()):
            doubt(T("dw-playbook.twice"))
            continue
        opens_well = any(pattern("moves", name).match(passage.text) for name in ("trigger", "sentence"))
        if passage.guessed and passage.section not in ORIGINS and not opens_well:
            doubt(T("dw-playbook.maybe-no-move"))
        move: Json = {"key": named.value, "name": passage.title, "text": passage.text.strip()}
        move |= move_texts.mechanics(move["text"], doubt, passage.stats)
        if passage.section in LEVELS:
            move |= {"group": "advanced", "of_class": of_class, "level": LEVELS[passage.section]}
        elif passage.section in ORIGINS:
            move["group"] = "race"
        for need, name in move_texts.needed(passage.text).items():
            move[need] = move_texts.key_named(name, [*names, *labels.entries(MOVES)])
            if move[need] is None:
                doubt(T("dw-playbook.no-such-move", name=name))
        kept = len(batch.entries)
        batch.add(MoveEntry, move, partial(_fault, passage.line, passage.title))
        if len(batch.entries) > kept:
            keys.setdefault(passage.section, []).append(named.value)
    return keys


def _fault(line: int, name: str, path: Sequence[str], cause: Text) -> Fault:
    return Fault(line, name[: limits.NAME], ".".join(path), cause)


def _identity(of_class: str, origins: Sequence[Excerpt], goals: Sequence[Excerpt]) -> Json:
    """Returns the races and the alignments. Backgrounds or drives that a class has besides those become `traits`."""
    alignments = labels.named(TABLES.alignments, labels.alignment)
    by_section: dict[str, dict[str, Json]] = {}
    for each in origins:
        move = key_for(f"{of_class} {each.title}")
        option = {"key": key_for(each.title), "move": move} | _option(each, RACES)
        by_section.setdefault(each.section, {})[move] = option
    for each in goals:
        by_section.setdefault(each.section, {})[each.title] = {"text": each.text} | _option(each, alignments)
    found: Json = {section: [*options.values()] for section, options in by_section.items()} | {"traits": []}
    for (usual, other), title in ((ORIGINS, "dw-group-background"), (GOALS, "dw-group-drive")):
        if usual in found and other in found:
            found["traits"].append({"key": other, "name": _both(T(title)), "options": found.pop(other)})
    return found


def _add_class(book: Playbook, batch: Batch) -> None:
    """Adds the playbook's class to the batch, and then its moves."""
    name = pattern("article").sub("", re.sub(r" *[(|].*| [-–—] .*", "", book.name)).strip()
    key = key_for(name) if key_for(name) not in CLASSES else key_for(f"{name} 2")  # the book's class stays as it is
    rule: Json = {"key": key, "name": name, **_figures(book, batch), **_gear(book, batch)}
    for passage in book.of("starting"):
        if rule.get("compendium"):
            passage.section = "advanced"
        elif exactly(passage.title, RACES):
            passage.section = "races"
    origins = _options(book, ORIGINS)
    rule |= _identity(key, origins, _options(book, GOALS))

    titled = [each for each in book.of("starting", "picked", *LEVELS) if each.title]
    first = len(batch.entries)
    keys = _add_moves([*titled, *origins], key, batch)
    rule |= {"moves": keys.get("starting", []), "advances": [*keys.get("advanced", []), *keys.get("mastery", [])]}
    if rule.get("compendium"):
        rule["moves"], rule["advances"] = rule["advances"][:1], rule["advances"][1:]
    if picked := keys.get("picked"):
        said = " ".join(each.text for each in book.of("picked") if not each.title)
        picks = min(len(picked), next(filter(None, map(number, re.findall(r"\w+", said))), 1))
        choice = {"key": "move", "name": _both(T("dw-class.starting")), "picks": picks}
        rule["traits"].insert(0, choice | {"options": [{"move": each} for each in picked]})
        rule["advances"] += picked if pattern("moves", "also_advances").search(said) else []

    prose = [each.text for each in book.of("prose", "starting", *LEVELS) if each.text and not each.title]
    rule |= {"bonds": _bonds(book, batch), "looks": _looks(book)[:MOST_LOOKS], "text": "\n\n".join(prose)}
    rolled = Counter(stat for move in batch.entries[first:] if isinstance(move, MoveEntry) for stat in move.stats)
    rule["suggested"] = [stat for stat, _ in rolled.most_common()]
    if not rule["moves"] and not picked:
        batch.doubt(0, name, T("dw-playbook.none"), T("dw-class.starting"))
    if not rule["advances"]:
        batch.doubt(0, name, T("dw-playbook.none"), T("dw-class.advanced"))
    moves, batch.entries[first:] = batch.entries[first:], []  # the class goes first, so that the preview shows it
    batch.add(ClassEntry, rule, partial(_fault, 0, name))
    batch.entries += moves


def _both(text: Text) -> Json:
    return {language: plain(text, language) for language in LANGUAGES}


@reader(ClassEntry)
def read_classes(source: Source) -> Batch:
    """Reads a Foundry bundle or a playbook. A text with no moves in it is read as a stat block."""
    batch = Batch(GAME, keyed=True)
    books = [_from_text(source, batch)] if source.data is None else list(_from_foundry(source.data, batch))
    if source.data is None and not any(passage.title for passage in books[0].passages):
        return read_blocks(ClassEntry, source.text, source.name)
    for book in books:
        _add_class(book, batch)
    return batch
