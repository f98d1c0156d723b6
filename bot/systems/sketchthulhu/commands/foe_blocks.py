"""Reads NPCs and creatures, from the game's own stat blocks and from those of Call of Cthulhu."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import mean

from bot.core import limits
from bot.core.content import (
    BULLET,
    PROSE,
    Batch,
    Block,
    Json,
    Part,
    Source,
    any_phrase,
    batch_of,
    printed_blocks,
    reader,
    shipped,
)
from bot.core.ui import Named, T, meant, spellings
from bot.systems.sketchthulhu.content import (
    BARE_HANDS,
    MOST_ATTACKS,
    SANITY_LOSS,
    TABLES,
    FoeEntry,
    Weapon,
    call_of_cthulhu,
    dice_range,
    horror_for_loss,
    skill_label,
)
from bot.words import count_of, fold, simplify

NATURAL = "natural"
_LONGEST = 2_000  # characters of a line in which figures are looked for
_FEWEST = 3  # characteristics that make a block one of Call of Cthulhu
_ROLLED = re.compile(r"\(?\b[0-9]{1,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3}\b(?![-d]))?\)?(?: ?[x*] ?5\)?)?")
_PERCENT = re.compile(r"\b([0-9]{1,3}) ?%(?: ?\([0-9/ ]+\))?")
_TITLE = re.compile(r"([^a-z,][^,:]{2,39}), (.*[^.])")  # a name, and then an age or a trade
_RATING = r"[+±-]?[0-9]{1,2} ?/ ?[0-9]{1,2}\b"


def _scaled(value: float) -> int:
    """Convert a figure of Call of Cthulhu's 6th edition to this game's scale, rounding half up."""
    times, over = call_of_cthulhu()["ruling"]["scale"]
    return int(value * times / over + 0.5)


@cache
def _weapons() -> list[Named[str]]:
    return [Named(weapon.key, weapon.label) for weapon in (BARE_HANDS, *shipped(Weapon))]


@cache
def _weapon_words() -> list[tuple[set[str], str]]:
    """List the words of each name that a weapon has in either game, with its key. The longest names come first."""
    names = [(name, each.value) for each in _weapons() for name in spellings(each.label)]
    names += [(name, key) for key, others in call_of_cthulhu()["weapons"].items() for name in others]
    return sorted(((set(name.split()), key) for name, key in names), key=lambda each: -len(each[0]))


def _weapon_within(text: str) -> str | None:
    """Find the listed weapon with the longest name whose words are all in a text, such as `.45 revolver`."""
    words = set(re.findall(r"\w+", fold(text)))
    return next((key for name, key in _weapon_words() if name <= words), None)


class _Conversion:
    """Finds the blocks of Call of Cthulhu in a document, and puts the converted figures before each one's own text."""

    def __init__(self) -> None:
        data = call_of_cthulhu()
        self._ruling = data["ruling"]
        self.has_converted = False
        self._keys = {word: key for key, words in data["characteristics"].items() for word in words}
        self._characteristic = re.compile(rf"\b({any_phrase(self._keys)})[\s:|=.]{{0,20}}([0-9]{{1,4}})\b")
        self._figures = {key: rf"\b{any_phrase(words)}" for key, words in data["figures"].items()}
        own = [*self._figures.values(), any_phrase(self._keys), *map(any_phrase, data["attacks"].values())]
        self._own_line = re.compile(rf"(?:{'|'.join(own)}).*[:0-9]|(?:{'|'.join(own)}) ?:|char|.*[0-9](?: ?%|d[0-9])")
        age = any_phrase(data["titles"]["age"])
        self._age = re.compile(rf"[0-9]{{1,4}} {age}|{age}[^,]{{1,12}}[0-9]")
        self._is_ours = re.compile(rf"\W*{any_phrase(FoeEntry.figures()[0].words)}\W*[0-9]")  # `Cuerpo 7`
        listed = {name: key for key in TABLES.skills for name in spellings(skill_label(key))}
        self._skills = listed | {name: key for key in TABLES.skills for name in data["skills"].get(key, ())}
        self._skill = re.compile(rf"\b{any_phrase(self._skills)}")
        self._attacks = {key: re.compile(rf"\b{any_phrase(words)}") for key, words in data["attacks"].items()}
        self._harms = re.compile(rf"[\s,;:.(]{{0,5}}(?:{any_phrase(data['attacks']['damage'])}|[0-9]{{1,2}}d[0-9])")

    def _characteristics(self, text: str) -> tuple[int, dict[str, int]]:
        """Return where a line's characteristics start, and their values. `STR 4D6 14` is 14."""
        bare = _ROLLED.sub(lambda dice: " " * len(dice[0]), simplify(text[:_LONGEST]))
        found = list(self._characteristic.finditer(bare))
        values = {self._keys[fold(each[1])]: int(each[2]) for each in reversed(found)}
        is_terse = len(bare.split()) <= 3 * len(re.findall(r"[0-9]\S*", bare)) + 1
        is_alone = found and not bare[: found[0].start()].strip(BULLET) and is_terse
        return (found[0].start(), values) if len(values) >= _FEWEST or is_alone else (0, {})

    def _title(self, text: str) -> re.Match[str] | None:
        """Split a name from its age or trade, which the table would otherwise read on every button."""
        title = _TITLE.fullmatch(text)
        if title and (self._age.match(simplify(title[2])) or (title[1].isupper() and len(text) > limits.NAME)):
            return title
        return None

    def reworded(self, parts: Sequence[Part]) -> Iterator[Part]:
        """Cut the document where a characteristic repeats, and convert each piece that has enough of them."""
        piece: list[Part] = []
        given: dict[str, int] = {}
        for part in parts:
            start, values = self._characteristics(part.text)
            if not values and (title := self._title(part.text)):
                piece.append(part._replace(text=title[1]))
                part = Part("line", part.line, title[2], mark=PROSE)
            if values and (not given or given.keys() & values.keys()):
                yield from self._converted(piece, given)
                piece, given = [], {}
                if name := part.text[:start].strip(f"{BULLET}:,.-–—("):
                    yield part._replace(text=name[: limits.NAME])
                    part = Part("line", part.line, part.text[start:])
            elif given and self._is_ours.match(simplify(part.text[:40])):
                yield from self._converted(piece, given)
                piece, given = [], {}
            given |= values
            piece.append(part)
        yield from self._converted(piece, given)

    def _converted(self, parts: list[Part], given: dict[str, int]) -> Iterator[Part]:
        """Yield a piece's converted figures, and then its lines as prose. A piece of this game is not converted."""
        if len(given) < _FEWEST:
            yield from map(self._own, parts)
            return
        self.has_converted = True
        is_own = [bool(self._own_line.match(simplify(part.text[:_LONGEST]).removeprefix(BULLET))) for part in parts]
        text = "\n".join(simplify(part.text[:_LONGEST]) for part, own in zip(parts, is_own, strict=True) if own)
        first = parts[0]
        for place, (field, value) in enumerate(self._figures_of(text, given).items()):
            yield Part("line", first.line, f"{field}: {value}", after_gap=first.after_gap and not place)
        for part, own in zip(parts, is_own, strict=True):
            yield part._replace(kind="line", mark=PROSE) if own or part is first else part

    def _own(self, part: Part) -> Part:
        """Rewrite `Cordura -2/1` in one of the game's own blocks as its horror, and `Ataques: garras` as its weapon."""
        plain = simplify(part.text[:_LONGEST])
        if part.mark == PROSE:
            return part
        if found := re.search(rf"{self._figures['sanity']}[ :]+(?={SANITY_LOSS}|{_RATING})", plain):
            return part._replace(text=f"{part.text[: found.start()]}horror: {part.text[found.end() :]}")
        if found := re.match(rf"\W*{self._figures['attacks']} ?: *(?=(?:[0-9] )?(?!p[eo]r )[a-z])", plain):
            return part._replace(text=f"weapon: {part.text[found.end() :]}")
        return part

    def _value(self, figure: str, text: str, value: str = r"[0-9]{1,4}\b") -> str:
        """Return what follows a figure's name in the text, or "" if the figure is not there."""
        found = re.search(rf"{self._figures[figure]}[ \t:=.]{{0,5}}({value})", text)
        return found[1] if found else ""

    def _figures_of(self, text: str, given: dict[str, int]) -> Json:
        """Convert a block of Call of Cthulhu, whose characteristics are `given`, to the fields of a foe."""
        ruling, hp, mp = self._ruling, self._value("hp", text), self._value("mp", text)
        bulk = mean([given[key] for key in ("con", "siz") if key in given] or [0])
        # The 6th edition's hit points are the mean of CON and SIZ, and the 7th's a fifth of that.
        is_seventh = int(hp) < bulk / 2 if hp and bulk else not any(value % 5 for value in given.values())
        over = ruling["seventh"] if is_seventh else 1

        def attribute(which: str) -> int:
            values = [given[key] / over for key in ruling[which] if key in given]
            return min(int(ruling["highest"]), _scaled(mean(values or [0])))

        loss = re.search(rf"{self._figures['sanity']}[^\n/]{{0,80}}?\b{SANITY_LOSS}", text)
        armour, dodge = int(self._value("armour", text) or 0), int(self._value("dodge", text) or 0)
        figures = {
            "cuerpo": max(1, attribute("cuerpo")),
            "mente": attribute("mente"),
            "vida": _scaled(int(hp) if hp else bulk / over),
            "magia": _scaled(int(mp) if mp else given.get("pow", 0) / over),
            "armour": -(-armour // ruling["armour"]),
            "horror": loss and horror_for_loss(loss["failed"]).key,
            "dodges": "yes" if dodge >= ruling["dodges"] else "",
            **self._combat(text, is_creature=bool(loss)),
        }
        return {field: value for field, value in figures.items() if value or field == "mente"}

    def _combat(self, text: str, *, is_creature: bool) -> Json:
        """Choose the attack to keep: a weapon before claws, claws before fists, and of each the likeliest to hit."""
        ruling = self._ruling
        unlisted = NATURAL if is_creature else "light"  # what an attack counts as if it names no listed weapon
        attacks, skills, start = [], [], 0
        for found in _PERCENT.finditer(text):
            before = text[max(start, found.start() - limits.NAME) : found.start()].rstrip(":, \t\n")
            name, chance, start = re.split("[;:,\n]", before)[-1], int(found[1]), found.end()
            is_any = self._attacks["any"].search(name)
            is_bare = self._attacks["unarmed"].search(name) or (is_any and not is_creature)
            if not (self._harms.match(text, start) or is_bare or is_any):
                if chance >= ruling["trained"] and (skill := self._skill.search(name)):
                    skills.append(self._skills[fold(skill[0])])
                continue
            key = _weapon_within(name) or (BARE_HANDS.key if is_bare else unlisted)
            attacks.append((key not in (BARE_HANDS.key, NATURAL), key != BARE_HANDS.key, chance, key))
        figures: Json = {"skills": ", ".join(dict.fromkeys(skills))}
        if not attacks:  # a table of weapons may give only their damage
            listed = (_weapon_within(line) for line in text.split("\n") if _ROLLED.search(line))
            return figures | {"weapon": next(filter(None, listed), None)}
        *_, chance, key = max(attacks)
        figures |= {"weapon": key, "trained": "no" if chance < ruling["trained"] and not is_creature else ""}
        if (shipped(Weapon).get(key) or BARE_HANDS).reach is None:
            bonus = self._value("bonus", text, r"[+-]? ?[0-9]{1,2}(?:d[0-9]{1,2})?")
            average = mean(dice_range(bonus.strip("+- ") or "0")) * (-1 if "-" in bonus else 1)
            count = min(MOST_ATTACKS, int(self._value("attacks", text, r"[0-9]{1,2}\b(?! ?%)") or 1))
            figures |= {"extra_damage": round(average / ruling["damage_bonus"]), "attacks": count if count > 1 else 0}
        return figures


def _settle(block: Block) -> Json:
    """Arm the foe with the first of its weapons or attacks, and keep the whole list in its text."""
    armed = block.take("weapon")
    if not armed:
        if "extra_damage" not in block.fields and not block.is_typed:
            block.doubts.append((block.line, T("sk-block-unarmed")))
        return {}
    line, typed = armed[0]
    if any(typed == weapon.value for weapon in _weapons()):  # a key, as a conversion gives
        return {"weapon": typed}
    first, *others = re.split(r"[,;](?![^()]*\))| (?:y|and) ", typed[:_LONGEST])
    if meant(typed, _weapons()):
        first, others = typed, []
    for said_on, points in block.take("extra_damage"):  # beside a weapon, it is that weapon's whole damage
        if said_on == line and re.fullmatch("[+-]?[0-9]{1,2}", points):
            first += f" {int(points):+}"
        else:
            block.say(FoeEntry, said_on, {"extra_damage": points})
    if others or armed[1:]:
        block.prose.append(", ".join(text for _, text in armed))
    return _arm(block, line, first)


def _arm(block: Block, line: int, typed: str) -> Json:
    """Read one attack, such as `revólver .45` or `2 tentáculos (daño +1)`."""
    if listed := meant(typed.strip(" ."), _weapons()):
        return {"weapon": listed.value}
    damage = re.search(r"[+-] ?[0-9]{1,2}\b(?!d)", simplify(typed))
    counted = re.search(r"^([0-9]) |\b([0-9]) at[at]|[x*] ?([0-9])\b", simplify(typed))
    name = re.split(r"[(+]|\s-|\b(?:de )?(?:daño|damage)|\s[x×] ?[0-9]|\s[0-9] at", typed, flags=re.IGNORECASE)[0]
    first, _, rest = name.strip(" .:").partition(" ")
    count = count_of(first) if rest else None
    if counted:
        count = int(max(counted.groups("")))
    name = rest if rest and (first.isdecimal() or count_of(first)) else name.strip(" .:")
    if re.search(r"[0-9]d[0-9]|%", simplify(typed)):
        block.doubts.append((line, T("block-unused", text=typed[:80])))
    figures: Json = {"attacks": count} if count and count > 1 else {}
    listed, points = meant(name, _weapons()), int(damage[0].replace(" ", "")) if damage else None
    weapon = shipped(Weapon).get(listed.value) if listed else None
    if points is None:
        return figures | {"weapon": listed.value if listed else name}
    if weapon:
        return figures | {"weapon": weapon.key, "extra_damage": points - weapon.damage}
    return figures | {"own_weapon": {"name": name[: limits.NAME] or typed, "damage": points}}


@reader(FoeEntry)
def read_foes(source: Source) -> Batch:
    conversion = _Conversion()
    batch = batch_of(FoeEntry, printed_blocks(FoeEntry, source, conversion.reworded), _settle)
    if conversion.has_converted:  # a doubt always leads to the preview
        batch.doubt(0, "", T("sk-block-converted"))
    return batch
