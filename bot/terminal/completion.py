"""Completion as you type: commands, options, choices, the bot's own autocomplete, and the labels on offer."""

import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.core.content import Json
from bot.core.ui import Named, Refusal, T, plain, ranked
from bot.features.help.command_names import subcommands
from bot.i18n import Language
from bot.terminal.lines import BOOLEAN, OWN, Line, named, read_line, wording
from bot.terminal.markdown import printable
from bot.words import fold


def _branches(nodes: Sequence[Json]) -> Iterator[tuple[Json, ...]]:
    """Yield each command as its path of nodes from the top of the tree."""
    for node in nodes:
        for below in _branches(children) if (children := subcommands(node)) else [()]:
            yield (node, *below)


def _starts(node: Json, word: str, language: Language) -> bool:
    return fold(wording(node, "name", language)).startswith(fold(word))


@dataclass
class LineCompleter(Completer):
    """Completes a line at the prompt: a command with its options, or the label of a control."""

    tree: Sequence[Json]
    language: Language
    labels: Sequence[str]
    suggest: Callable[[Line, Json], Awaitable[list[tuple[str, str]]]]  # an option's values, each with its label

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        return ()  # the prompt only calls the asynchronous one

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        for completion in await self.completions(document.text_before_cursor.lstrip()):
            yield completion

    async def completions(self, text: str) -> list[Completion]:
        if not text.startswith("/"):
            labels = ranked(text, [Named(each, each) for each in self.labels]) if text[:1].isalpha() else []
            return [Completion(printable(each.value), -len(text)) for each in labels]
        try:
            line = read_line(text, self.tree)
        except Refusal:
            return self._commands(text)
        if not re.match(rf"/\s*(?:\S+\s+){{{len(line.path)}}}", text):
            return self._commands(text)
        return await self._arguments(line, text)

    def _commands(self, text: str) -> list[Completion]:
        """Complete a command's name in the player's language, or in the other if only that name fits."""
        words = text[1:].split()
        found: dict[int, Completion] = {}
        languages: tuple[Language, ...] = (self.language, "en" if self.language == "es" else "es")
        for language in languages:
            for branch in sorted(_branches(self.tree), key=lambda each: (each[0]["name"] in OWN, len(each))):
                if len(words) <= len(branch) and all(map(_starts, branch, words, [language] * len(words))):
                    name = "/" + " ".join(wording(node, "name", language) for node in branch)
                    about = wording(branch[-1], "description", self.language)
                    found.setdefault(id(branch[-1]), Completion(name, -len(text), display_meta=about))
        return list(found.values())

    async def _arguments(self, line: Line, text: str) -> list[Completion]:
        """Complete the value of the option being typed, and the names of the options still free."""
        options: list[Json] = line.node.get("options", [])
        if not options:
            return []
        current = line.option(next(reversed(line.typed))) if line.typed else options[0]
        value, word = line.typed.get(current["name"], ""), re.split(r"\s", text)[-1]
        start = text.rfind(value) - len(text) if value else 0
        values = [
            Completion(printable(each), start, printable(label))
            for each, label in await self._values(line, current, value)
        ]
        names = [
            Completion(
                f"{wording(option, 'name', self.language)}:",
                -len(word),
                display_meta=wording(option, "description", self.language),
            )
            for option in options
            if (option["name"] not in line.typed or (option is current and word == value))
            and any(fold(str(each.label)).startswith(fold(word)) for each in named([option]))
            and not word.endswith(":")
        ]
        return names + values if value and word != value else values + names

    async def _values(self, line: Line, option: Json, typed: str) -> list[tuple[str, str]]:
        if choices := option.get("choices"):
            names = [wording(each.value, "name", self.language) for each in ranked(typed, named(choices))]
        elif option["type"] == BOOLEAN:
            names = [
                plain(each.label, self.language) for each in ranked(typed, [Named(1, T("yes")), Named(0, T("no"))])
            ]
        else:
            return await self.suggest(line, option)
        return [(name, name) for name in dict.fromkeys(names)]
