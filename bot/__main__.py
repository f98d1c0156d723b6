"""The `cubilete` command."""

import asyncio
import logging
import os
import sys

from pydantic import ValidationError

from bot.config import Settings
from bot.dice import RandomDice
from bot.discord_io.client import StartFailure, run_bot
from bot.i18n import language_of, translate
from bot.store.schema import UnusableDatabase

NEEDS_A_PERSON = 78  # EX_CONFIG: restarting would not help


def _stop(key: str, status: int = NEEDS_A_PERSON, **arguments: str) -> None:
    print(translate(key, language_of(os.environ.get("LANG", "")), arguments), file=sys.stderr)
    raise SystemExit(status)


def main() -> None:
    try:
        settings = Settings()
        logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        logging.getLogger("discord").setLevel(logging.WARNING)  # its debug lines hold tokens and what players wrote
        logging.getLogger("aiosqlite").setLevel(logging.WARNING)
        if not settings.token.get_secret_value().strip():
            _stop("start-no-token")
        asyncio.run(run_bot(settings, RandomDice()))
    except ValidationError as error:
        fault = error.errors()[0]
        _stop("start-bad-setting", name=f"CUBILETE_{fault['loc'][0]}".upper(), cause=fault["msg"])
    except UnusableDatabase as error:
        _stop(error.key, path=str(error.path), detail=error.detail)
    except StartFailure as error:
        _stop(error.key, 1 if error.passing else NEEDS_A_PERSON, detail=error.detail)


if __name__ == "__main__":
    main()
