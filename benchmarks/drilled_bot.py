"""The real bot with seeded dice, started again and again for the crash drill.

Loading takes longer than a round's play, so this process loads once and forks each bot, which then opens the database
and connects by itself. SIGUSR1 asks for the next one.
"""

import os
import signal
from itertools import count
from pathlib import Path

from bot.discord_io import tree
from bot.startup import document_versions
from bot.store.ledger import Ledger
from tests.harness import scripted_bot

# Files beside the database.
MEANT = "meant"  # each action that a bot meant to store, noted before it did
PID = "pid"  # of the bot, for as long as it lives


def _run_bot(folder: Path) -> None:
    (folder / PID).write_text(str(os.getpid()))
    record = Ledger.record
    with (folder / MEANT).open("a", buffering=1) as meant:

        def note_and_record(self, event, *rest):
            print(event.interaction, file=meant)
            record(self, event, *rest)

        Ledger.record = note_and_record
        scripted_bot.main()


def main() -> None:
    folder = Path(os.environ["CUBILETE_DATABASE"]).parent
    document_versions()
    tree.described()
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1, signal.SIGINT})
    for seed in count(int(os.environ["DICE_SEED"])):
        os.environ["DICE_SEED"] = str(seed)
        bot = os.fork()
        if bot == 0:
            signal.pthread_sigmask(signal.SIG_SETMASK, set())
            _run_bot(folder)
            return
        os.waitpid(bot, 0)
        (folder / PID).unlink()
        if signal.sigwait({signal.SIGUSR1, signal.SIGINT}) == signal.SIGINT:
            return


if __name__ == "__main__":
    main()
