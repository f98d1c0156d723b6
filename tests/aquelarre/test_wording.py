import re

from tests.harness.playing import TESTS

DATA = TESTS.parent / "data" / "aquelarre"


def test_no_spanish_text_uses_coger():
    files = [*DATA.glob("es/*.ftl"), *DATA.glob("catalogue/*.toml")]
    text = "".join(file.read_text("utf-8") for file in files)
    assert "Se lleva" in text
    assert re.findall(r"\b(?:c[oó]g[eií]\w*|c[oó]j[ao]\w*)", text, re.IGNORECASE) == []
