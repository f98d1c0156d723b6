"""The real bot with seeded dice, which lists in a file each action that it means to store, before it does."""

import os
from pathlib import Path

from bot.store.ledger import Ledger
from tests.harness import scripted_bot

MEANT = "meant"  # the file, beside the database


def main() -> None:
    record = Ledger.record
    with Path(os.environ["CUBILETE_DATABASE"]).with_name(MEANT).open("a", buffering=1) as meant:

        def note_and_record(self, event, *rest):
            print(event.interaction, file=meant)
            record(self, event, *rest)

        Ledger.record = note_and_record
        scripted_bot.main()


if __name__ == "__main__":
    main()
