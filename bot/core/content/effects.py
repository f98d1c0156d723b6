"""What an entry does, declared as data."""

from typing import Any, Self

from pydantic import ConfigDict, ModelWrapValidatorHandler, model_validator

from bot.core.content.entries import Wording
from bot.core.content.models import Model
from bot.core.ui.refusal import InvalidField
from bot.core.ui.text import T


class DeclaredEffect(Model):
    """One word of a game's vocabulary of effects.

    A game subclasses it once for its vocabulary, and that class once for each effect, with `effect` as a `Literal`
    default. A field of the type `tuple[SerializeAsAny[Vocabulary], ...]` then reads `{ effect = "armor", value = 1 }`
    as the class of that name.
    """

    model_config = ConfigDict(frozen=True)

    effect: str
    when: Wording | None = None  # a condition in the fiction: the player is asked whether it holds

    @classmethod
    def vocabulary(cls) -> dict[str, type[Self]]:
        """The effects that descend from this class, by name."""
        found: dict[str, type[Self]] = {}
        for subclass in cls.__subclasses__():
            name = subclass.model_fields["effect"]
            if not name.is_required():
                found[name.default] = subclass
            found |= subclass.vocabulary()
        return found

    @model_validator(mode="wrap")
    @classmethod
    def _as_its_own_class(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, dict) or not cls.model_fields["effect"].is_required():
            return validate(data)
        vocabulary = cls.vocabulary()
        name = str(data.get("effect"))
        if name not in vocabulary:
            raise InvalidField("effect", T("invalid-enum", expected=", ".join(vocabulary)))
        return vocabulary[name].model_validate(data)
