"""The base of everything that is read from a file or a row."""

from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, ConfigDict, StringConstraints

from bot.core import limits

Json: TypeAlias = dict[str, Any]
_ONE_LINE = r"^\P{Cc}*[^\s\p{Cc}]\P{Cc}*$"  # not blank, and with no control character
Name = Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME, pattern=_ONE_LINE)]


class Model(BaseModel):
    """A part of a document. An unknown key is an error, so that nothing imported is silently dropped."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
