"""The terminal's own commands, shaped like the bot's so that one reader and one completer serve both."""

from functools import cache

from bot.core.content import Json
from bot.discord_io import tree
from bot.i18n import LANGUAGES, translate

STRING = 3
OWN = {"player": "name", "channel": "name", "language": "language", "buttons": "", "keys": "", "cancel": "", "quit": ""}


def _worded(part: str, key: str) -> Json:
    return {part: translate(key, "en"), f"{part}_localizations": {"es-ES": translate(key, "es")}}


def _node(key: str) -> Json:
    return _worded("name", key) | _worded("description", f"{key}.about")


def _option(name: str) -> Json:
    option = _node(f"play-opt-{name}") | {"type": STRING}
    if name == "language":
        choices = [_worded("name", f"language-{each}") | {"value": each} for each in LANGUAGES]
        option |= {"required": True, "choices": choices}
    return option


@cache
def whole_tree() -> list[Json]:
    own = [_node(f"play-cmd-{name}") | {"options": [_option(option)] if option else []} for name, option in OWN.items()]
    return [*tree.described(), *own]
