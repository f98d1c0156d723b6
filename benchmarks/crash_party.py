"""The random group as the crash drill needs it: in several channels, and never looking at the database."""

from pathlib import Path

from tests.fake_discord import FakeDiscord
from tests.harness.random_player import RandomGroup
from tests.harness.wire import WireTable

# What chance would seldom reach in a few dozen moves. Each line is confirmed if it asks.
ERRANDS = [
    ["/sheet delete", "/sheet restore {name}"],
    ["/sheet note text:Una pista", "/undo", "/redo"],
    ["/sheet note text:Un secreto secret:owner"],
    ["/roll 2d6 visibility:private"],
    ["/sheet use {name}"],  # from the second table, this is announced at the first
    ["/sheet new system:{game} quick:true"],
]


class _Server(WireTable):
    def require_no_failure(self):
        """The drill reads the log itself, once a round."""


class Party(RandomGroup):
    """One server, with a table, a linked channel, a private thread and a second table. Half of them have a GM."""

    def __init__(self, fake: FakeDiscord, folder: Path, game: str, number: int, seed: int) -> None:
        table = _Server(fake, folder)
        channel = 10_000 + 10 * number
        for player in table.players.values():
            player.caller = player.at(server_id=channel, channel=channel).caller
        super().__init__(table, game, seed)
        self._elsewhere = [
            {"channel": channel + 1},
            {"channel": channel + 2, "parent": channel, "secluded": True},
            {"channel": channel + 3},
        ]
        self._players = [table.ana, table.ana, table.bruno, table.gm, table.dario]
        self._errands = self._opening(with_gm=number % 2 == 0)

    def _opening(self, *, with_gm: bool) -> list:
        table, new = self.table, f"/sheet new system:{self.game} quick:true name:"
        lines = [(table.ana, f"{new}Ana")]
        if with_gm:
            lines += [(table.gm, "/table setup gm:gm"), (table.gm, "/table invite bruno")]
        lines += [(player, new + player.caller.name) for player in (table.bruno, table.dario)]
        return [*lines, (table.gm.at(**self._elsewhere[0]), f"/table link table:{table.gm.caller.channel}")]

    async def step(self) -> None:
        player = self.random.choice(self._players)
        if self.random.random() < 0.2:
            player = player.at(**self.random.choice(self._elsewhere))
        if not self._errands and self.random.random() < 0.1:
            lines = self.random.choice(ERRANDS)
            self._errands = [(player, line.format(name=player.caller.name, game=self.game)) for line in lines]
        if not self._errands:
            await self._move(player)
            return
        player, line = self._errands.pop(0)
        seen = await player.do(line)
        if seen.private and seen.controls and not seen.refused:
            await self.use(player, player.posts[0], seen.controls[0])
