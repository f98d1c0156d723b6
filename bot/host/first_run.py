"""With no token: explain, and on a terminal offer to take one or to play without."""

import re
import sys
from getpass import getpass

from pydantic import SecretStr

from bot.config import ENV_FILE, bare_token
from bot.host.console import Stop, words
from bot.host.settings import save_token


def ask_for_token() -> SecretStr | None:
    """The token, now saved; or None to play in the terminal instead."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Stop("start-no-token", steps=words("start-steps"))
    print(words("first-run", steps=words("start-steps")))
    # Hidden too: people paste the token at the first prompt they see.
    while typed := bare_token(getpass(f"\n{words('first-run.prompt')} ")).get_secret_value():
        if re.fullmatch(r"[\w.-]{8,}", typed, re.ASCII) and not typed.isdigit():
            save_token(token := SecretStr(typed))
            print(words("first-run.saved", path=ENV_FILE.resolve()))
            return token
        print(words("first-run.not-a-token"))
    return None
