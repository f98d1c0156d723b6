"""The words that mean something after a check's name, as a game declares them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.ui.names import Named
from bot.core.ui.text import T, Text


@dataclass(frozen=True)
class Doubt:
    """A word that names a mechanic and cannot be applied as it stands. It is asked about."""

    word: Text
    question: Text
    figures: Sequence[int] = ()  # modifiers that it may stand for; one typed beside it settles the doubt
    instead: Text = ""  # another roll that may have been meant


@dataclass(frozen=True)
class Vocabulary:
    choices: Sequence[Sequence[Named[str]]] = ()  # a check takes one qualifier from each, such as a stat and a target
    qualifiers: Sequence[Named[str]] = ()  # and any number of these
    implied: Sequence[Text] = ()  # they say what the check does anyway
    doubts: Sequence[Doubt] = ()
    links: Sequence[Text] = ()  # passed over before a qualifier, besides the usual prepositions and articles
    more_dice: bool = False  # whether it takes advantage and extra dice

    def suggested(self) -> list[Named[str]]:
        return [*(each for choice in self.choices for each in choice), *self.qualifiers]


# No game's text gives these a figure.
UNRATED_DIFFICULTIES = (
    Doubt(T("check-word-hard"), T("check-no-figure"), figures=(-1, -2, -4)),
    Doubt(T("check-word-easy"), T("check-no-figure"), figures=(1, 2)),
)
