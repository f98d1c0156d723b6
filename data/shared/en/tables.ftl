table-title = The table
table-game = Game
table-gm = GM
table-no-gm = Nobody
table-language = Language
table-clock = Game time
language-es = Español
language-en = English
table-unopened = There is no table here yet. The first `/sheet new` opens it.
table-empty = There are no characters at this table yet. Make one with `/sheet new`.
table-no-game = This table has no game yet. Make a sheet with `/sheet new`, or pick one with `/table setup`.
game-off = { $game } is switched off in this bot. Its tables and sheets are kept as they were. Ask whoever hosts the bot to add it to CUBILETE_GAMES, or play another game in another channel.
table-gm-or-not = Name a GM or leave the table with none, but not both.
table-gm-bot = A bot cannot be the GM. Pick a person.
table-system-in-fight = A fight is under way. End it with `/combat end` before changing the game.
table-thread-own = This thread is now a table of its own. Bring your sheet with `/sheet use`; `/undo` returns it to the channel's table.
table-rules = Table rules
table-rule-which = Say which rule that value is for: { $options }.
table-rule-unknown = This game has no table rule "{ $typed }".
table-value-unknown = That rule does not take "{ $typed }".
status-fight = ⚔️ Fight
status-decision = ⏳ { $who }: { $what }
status-anyone = Anyone
status-idle = We are waiting for nobody.
party-title = The party

## Fights

combat-none = There is no fight. Start one with `/combat add` or `/combat start`.
combat-running = This table has a fight already: `/combat show` shows it and `/combat end` closes it.
combat-started = ⚔️ The fight begins
combat-foes-added = ⚔️ Foes in sight
combat-ended = 🏁 The fight is over
combat-add = + Foe
combat-end = 🏁 End
combat-how-many = How many
too-many-foes = A fight takes { $most } foes at most.

## Game time

time-years = { $n ->
        [one] { $n } year
       *[other] { $n } years
    }
time-months = { $n ->
        [one] { $n } month
       *[other] { $n } months
    }
time-weeks = { $n ->
        [one] { $n } week
       *[other] { $n } weeks
    }
time-days = { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
time-hours = { $n } h
time-minutes = { $n } min
time-unit-years = years
    .aka = year, y, yr, yrs
time-unit-months = months
    .aka = month, mo
time-unit-weeks = weeks
    .aka = week, w, wk, wks
time-unit-days = days
    .aka = day
time-unit-hours = hours
    .aka = hour, hr, hrs
time-unit-minutes = minutes
    .aka = minute, mins
time-and = and
time-unreadable = I cannot read "{ $typed }" as a time. Type an amount and a unit: `8h`, `3 days`, `2 months`, `1h 30min`.
time-whole = "{ $typed }" has decimals or a sign. Use whole, positive amounts, such as `1h 30min`.
time-minutes-or-months = Minutes or months? Type `{ $n } min` or `{ $n } months`.
time-range = You can let from a minute to { $most } pass.
time-passes = ⏳ Time passes: { $span }
time-nothing = Nothing changes on the sheets.
time-ask = **Before you let { $span } pass:**
time-anyway = Let it pass anyway

## History and undo

history-title = History
history-empty = There is nothing yet.
history-page = Page { $page }, newest first
history-newer = ◀ Newer
history-older = Older ▶
history-download = Download
    .file = It holds only what the whole table saw, so you can share it.
    .add-secrets = 🔒 Add what is secret
    .secret = ⚠️ It also holds your secret actions and rolls. Do not share it with the table.
history-file = The table's last { $n ->
        [one] action
       *[other] { $n } actions
    }, in order.
history-private = 🔒 A private action
history-undone = ↩️ undone:
history-someone = someone
history-no-character = No character
history-luck = Luck of the dice
    .about = Compares the dice recently rolled in public with their expected mean (actions: { $n }).
history-luck-line = d{ $sides } × { $n }: mean **{ $mean }**, expected { $expected } · { $verdict }
    .high = 🔺 higher than usual
    .low = 🔻 lower than usual
    .usual = nothing unusual
undo-title = ↩️ { $n ->
        [one] Undone
       *[other] { $n } actions undone
    }
undo-no-longer = No longer counts: { $action }
undo-nothing = There is no change left that you can undo at this table.
undo-fewer = You asked for { $asked } steps and can undo only { $n }. None was undone.
undo-dice-gm =
        Dice were rolled in that action, so only { $gm } can undo it:
        > { $action }
undo-touched =
        I cannot undo this:
        > { $action }
        Afterwards { $user } changed { $what } with this other action, which must be undone first:
        > { $later }
undo-touched-elsewhere =
        I cannot undo this:
        > { $action }
        Since then, a private action or one at another table changed { $what }. You can correct a sheet with `/sheet edit`, or undo a different change with the `action` option.
undo-the-sheet = the sheet of { $name }
undo-the-fight = the fight
undo-the-same = the same data
undo-second-fight = That would bring a fight back, and the table has another fight. End it first.
undo-table-in-use = This table is in use: it has sheets or things pending. Move them away before you undo it.
time-undecided = ⚠️ { $name } has a decision pending ({ $what }), which will not count until it is made.
