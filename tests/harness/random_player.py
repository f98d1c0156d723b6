"""A seeded group that types any command and presses whatever is offered. It knows no game."""

import random
import re

from bot.core.play import GAMES, Combat, Decision, Draft, Who
from bot.core.play.clicks import HANDLERS
from bot.core.state import Sheet, Table
from bot.discord_io.tree import top_commands
from bot.engine.messages import ShownMenu, ShownUpload
from bot.features.gamebook.play.progress import Membership
from bot.features.gamebook.play.reading import BookProgress
from bot.features.sheets.trading import Handover
from bot.terminal.lines import ATTACHMENT, BOOLEAN, INTEGER, USER
from tests.harness.playing import commands

WORDS = [
    "Lobo",
    "*El_Tuerto*",
    "@everyone <@101>",
    "Ñandú d'Oro",
    "x" * 60,
    "🐺" * 30,
    "a: b | c",
    "1",
    "3",
    "+2",
    "-1",
    "-1d6",
    "d8+1",
    "2d6",
]
FREE_TEXT = {
    "value": ["+1", "-1", "-3", "-1d6", "2", "5", "-", "Lobo"],
    "span": ["10 min", "1h", "8h", "3 días", "2 weeks", "2 meses"],
}
OFTEN = {
    ("roll",): 8,
    ("combat", "add"): 3,
    ("combat", "show"): 2,
    ("table", "status"): 2,
    ("sheet", "edit"): 3,
    ("sheet", "item", "add"): 3,
}
RARELY = {
    ("sheet", "delete"),
    ("combat", "end"),
    ("table", "setup"),
    ("sheet", "use"),
    ("table", "remove"),
    ("table", "new"),
    ("table", "away"),
    ("help",),
    ("history",),
    ("odds",),
}
IN_THE_OPEN = ("undo", "redo", "table.new")  # with no GM, these alone may touch another player's sheet
BOTS_OWN_FAULT = (
    *("No se puede, y no ha cambiado", "That cannot be done"),  # a model's validator stopped a rule
    *("Ese formulario ha cambiado", "That form has changed"),  # a form was read with other boxes than it opened with
)

GMS_ALONE = re.compile("Eso le corresponde a quien dirige|That is for the GM")
ANOTHERS = re.compile("Eso es cosa de|That is up to|es de otra persona|is someone else's")
NAMES_THE_GM = re.compile(r"🎩|\b(DJ|GM)\b")


class RandomGroup:
    def __init__(self, table, game, seed):
        self.table, self.game, self.random = table, game, random.Random(seed)
        left_out = {f"cogs.{name}" for name in {*GAMES, "privacy"} - {game}}  # a game's cog bears its id
        roots = {command.name for command in top_commands() if command.module not in left_out}
        self.commands = [(path, node) for path, node in commands() if path[0] in roots and path != ("sheet", "import")]
        self.accepted = 0
        self._offered = {}  # by player and control, in answer to that player: whether in private, and who was the GM
        self._client = random.Random(seed)  # apart, so that what Discord's client does changes no choice of theirs

    async def play(self, steps):
        for _ in range(steps):
            player = await self._someone()
            if player is not self.table.gm and not getattr(await player.sheet(), "table", None):
                await player.do(f"/sheet new system:{self.game} quick:true")
            before, offers = await self._others_sheets(player), await self._open_offers()
            readings = await self._readings()
            undoing = await self._move(player)
            if before and not undoing and not await self._gm():
                await self._require_unchanged(player, before, offers, readings)

    async def _someone(self):
        table = self.table
        return self.random.choice([table.ana, table.ana, table.bruno, *([table.gm] * 2 if await self._gm() else [])])

    async def _gm(self):
        return next((each.gm for each in await self.table.documents(Table)), None)

    async def _others_sheets(self, player):
        if await self._gm():
            return None
        others = [sheet for sheet in await self.table.documents(Sheet) if sheet.owner != player.id]
        # A Sketchthulhu fight takes over the tally of fresh wounds and hands it back, whoever starts or ends it.
        return {sheet.id: sheet.model_dump(exclude={"rev", "recent_damage"}) for sheet in others}

    async def _open_offers(self):
        """By offer, its giver's sheet, which accepting it changes with that player's leave."""
        return {offer.id: offer.giver.partition("-")[0] for offer in await self.table.documents(Handover)}

    async def _readings(self):
        """By reading and its revision, the sheets of those who joined it, and so agreed to what its book does."""
        sheets, joined = await self.table.documents(Sheet), await self.table.documents(Membership)
        reads = {each.owner: each.reading for each in joined}
        return {
            (reading.id, reading.rev): {sheet.id for sheet in sheets if reads.get(sheet.owner) == reading.id}
            for reading in await self.table.documents(BookProgress)
        }

    async def _require_unchanged(self, player, before, offers, readings):
        after, still_open = await self._others_sheets(player), await self._open_offers()
        givers = {sheet for offer, sheet in offers.items() if offer not in still_open}
        unmoved = await self._readings()
        readers = {sheet for reading, sheets in readings.items() if reading not in unmoved for sheet in sheets}
        changed = {sheet for sheet in {*before, *after} if before.get(sheet) != after.get(sheet)}
        assert changed <= givers | readers, "with no GM, a player changed another's sheet"

    async def _move(self, player):
        posts = [post for post in player.posts[:12] if post.controls]
        if posts and self.random.random() < 0.68:
            post = posts[min(int(self.random.expovariate(1.5)), len(posts) - 1)]
            control = self.random.choice(post.controls)
            await self.use(player, post, control)
            return control.custom_id.split(":")[0] in IN_THE_OPEN
        weights = [
            OFTEN.get(path, 0.3 if path in RARELY else 1 if path[0] in ("sheet", "macro", "table") else 1.5)
            for path, _ in self.commands
        ]
        path, node = self.random.choices(self.commands, weights)[0]
        await self.finish(player, await player.do(await self._line(player, path, node)))
        return path[0] in IN_THE_OPEN

    async def use(self, player, post, control):
        values = self._some(control) if isinstance(control, ShownMenu) else ()
        seen = await player.click(post, control, values)
        await self._require_usable(player, control, values, seen)
        return await self.finish(player, seen)

    async def _require_usable(self, player, control, values, seen):
        """No answer offers its reader a control that they have no right to use.

        The whole table reads a public answer, so it may also hold a question for someone else, and controls for the GM
        that say so in their handler or their label.
        """
        private, gm = self._offered.get((player.id, control.custom_id), (None, None))
        if private is None or not seen.refused or gm != await self._gm():
            return
        action, labels = control.custom_id.split(":")[0], [control.label]
        labels += [f"{item.label} {item.detail}" for item in getattr(control, "items", ()) if item.value in values]
        if private:
            assert not ANOTHERS.search(seen.text), f"{labels} is offered to one who may not use it"
        elif action == "decide" or HANDLERS[action].who is Who.NARRATOR or NAMES_THE_GM.search(" ".join(labels)):
            return
        assert not GMS_ALONE.search(seen.text), f"{labels} is offered to a player, and is for the GM"

    def _some(self, menu):
        count = self.random.choice(
            [menu.fewest, menu.fewest, max(1, menu.fewest), self.random.randint(menu.fewest, menu.most)]
        )
        return [item.value for item in self.random.sample(list(menu.items), count)]

    async def finish(self, player, seen):
        if seen.form:
            seen = await player.submit({each.custom_id: self._input(each) for each in seen.form.inputs})
            assert not seen.form, "Discord cannot answer a form with a form"
        assert not (seen.refused and any(text in seen for text in BOTS_OWN_FAULT)), seen
        self.accepted += not seen.refused
        gm = await self._gm()
        self._offered |= {(player.id, control.custom_id): (seen.private, gm) for control in seen.controls}
        return seen

    def _input(self, each):
        if isinstance(each, ShownUpload):
            return self.random.choice(WORDS).encode()
        if isinstance(each, ShownMenu):
            return self._some(each)
        if self.random.random() < 0.05:
            return self.random.choice(WORDS)[: each.most]
        if (each.text or not each.required) and self.random.random() < 0.6:
            return each.text
        if span := re.match(r"(?:De|From) (−?\d+) (?:a|to) (−?\d+)", each.hint):
            low, high = (int(end.replace("−", "-")) for end in span.groups())
            return self.random.randint(max(low, min(high, -2)), min(high, max(low, 0) + 7))
        example = re.split("Por ejemplo: |For example: ", each.hint)[-1]
        return (example if example and self.random.random() < 0.7 else self.random.choice(WORDS))[: each.most]

    async def _line(self, player, path, node):
        line = f"/{' '.join(path)}"
        for option in node.get("options", ()):
            stands_in = option["name"] == "character" and player is self.table.gm
            if option.get("required") or self.random.random() < (0.85 if stands_in else 0.25):
                line += f" {option['name']}:"
                line += str(await self._value(player, line, option))
        return line

    async def _value(self, player, line, option):
        pick = self.random.choice
        if option["name"] == "system":
            return self.game
        if option.get("choices"):
            return pick(option["choices"])["value"]
        if option.get("autocomplete") and self.random.random() < 0.85 and (offered := await player.suggestions(line)):
            label, value = pick(list(offered.items()))
            return label if isinstance(value, str) and self._client.random() < 0.3 else value
        if option["type"] == INTEGER:
            low = option.get("min_value", 0)
            return self.random.randint(max(low, -2), min(option.get("max_value", 9), max(low, 0) + pick([1, 3, 12])))
        return pick(
            {BOOLEAN: ["true", "false"], USER: ["gm"], ATTACHMENT: [""]}.get(option["type"])
            or FREE_TEXT.get(option["name"], WORDS)
        )

    async def settle(self):
        """No dead end: every draft can be finished, every decision answered, and the fight ended."""
        table = self.table
        by_id = {player.id: player for player in table.players.values()}
        for draft in await table.documents(Draft):
            await self._finish_draft(by_id[draft.owner], draft)
        narrator = by_id.get(await self._gm(), table.gm)
        for _ in range(400):
            await narrator.do("/table status")
            status, waiting = narrator.posts[0], {each.id: each for each in await table.documents(Decision)}
            button = next((c for c in status.controls if c.custom_id.split(":")[1] in waiting), None)
            if button is None:
                break
            player = by_id.get(waiting[button.custom_id.split(":")[1]].owner, narrator)
            seen = await player.click(status, button)
            assert seen.controls, f"a decision with no answer: {seen}"
            post = next(post for post in player.posts if post.controls)
            await self.use(player, post, self.random.choice(post.controls))
        else:
            raise AssertionError(f"decisions that never end: {waiting}")
        if await table.documents(Combat):
            assert not (await narrator.do("/combat show")).refused
            assert not (await narrator.do("/combat end")).refused

    async def _finish_draft(self, player, draft):
        await player.do(f"/sheet new system:{draft.GAME}")
        post = player.posts[0]
        for _ in range(300):
            if not (forward := [c for c in post.controls if not c.custom_id.startswith("wizard.back")]):
                break
            await self.use(player, post, forward[-1] if self.random.random() < 0.4 else self.random.choice(forward))
        assert draft.id not in [each.id for each in await self.table.documents(Draft)], f"the wizard is stuck at {post}"
