"""Uploaded pictures. Each is a document of its own, and an entry or a sheet holds only a reference to it."""

import hashlib
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from pydantic import StringConstraints, ValidationError

from bot.core import limits
from bot.core.state.documents import Document, Policy
from bot.core.ui import refuse

# A reference is the address by which a Discord embed names a file of its own message. The name is the picture's hash.
SCHEME = "attachment://"
REFERENCE = re.compile(rf"{SCHEME}[0-9a-f]{{32}}\.webp")
# Strict, because Discord refuses a whole message over one address that it cannot read.
ADDRESS = r"https?://([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?\.)+[A-Za-z]{2,}(:[0-9]{1,4})?([/?][^\s<>\\]*)?"
PictureLink = Annotated[
    str, StringConstraints(max_length=limits.PORTRAIT_URL, pattern=f"^({ADDRESS}|{REFERENCE.pattern})?$")
]
_DIGIT = "[A-Za-z0-9+/]"
_WEBP_IN_BASE64 = f"^UklG({_DIGIT}{{4}})+({_DIGIT}{{2}}==|{_DIGIT}{{3}}=)?$"


class Picture(Document):
    """One picture in a server. It has no owner or table: it is kept for as long as anything there refers to it."""

    KIND = "picture"
    LOAD_ON_CLICK = True
    POLICY = Policy.OFF_RECORD

    webp: Annotated[str, StringConstraints(max_length=(limits.PICTURE_BYTES + 2) // 3 * 4, pattern=_WEBP_IN_BASE64)]

    @classmethod
    def of(cls, content: bytes) -> Self:
        return cls.imported(b64encode(content).decode())

    @classmethod
    def imported(cls, webp: object) -> Self:
        """Read a picture as an export holds it. Its id comes from its bytes, so no file can replace another picture."""
        try:
            picture = cls.model_validate({"webp": webp})
        except ValidationError:
            raise refuse("picture-damaged") from None
        picture.id = f"pic-{hashlib.sha256(picture.content).hexdigest()[:32]}.webp"
        return picture

    @staticmethod
    def id_of(reference: str) -> str:
        return f"pic-{reference.removeprefix(SCHEME)}"

    @property
    def content(self) -> bytes:
        return b64decode(self.webp)

    @property
    def filename(self) -> str:
        return self.id.removeprefix("pic-")

    @property
    def reference(self) -> str:
        return SCHEME + self.filename


def references_in(texts: Iterable[str]) -> set[str]:
    """Find the uploaded pictures that these texts, such as the bodies of rows, refer to."""
    return {reference for text in texts for reference in REFERENCE.findall(text)}


def with_pictures(packs: Sequence[bytes], pictures: Iterable[Picture]) -> list[bytes]:
    """Add pictures to the last of these packs, and to new packs once that is full."""
    filled = list(packs)
    for picture in pictures:
        text = f'\n[picture.{picture.filename.removesuffix(".webp")}]\nwebp = "{picture.webp}"\n'.encode()
        if not filled or len(filled[-1]) + len(text) > limits.PACK_BYTES:
            filled.append(b"")
        filled[-1] += text
    return filled
