"""The `cubilete` command."""

import os
import signal
import sys


def main() -> None:
    # Loading takes a second, and nothing is open yet. A bot that was told to stop has not failed; a subcommand has.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: os._exit(128 + received if sys.argv[1:] else 0))
    from bot.host.command import run

    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
