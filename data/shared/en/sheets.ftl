no-sheet = You have no sheet yet. Make one with `/sheet new`.
sheet-which-game = This table has no game yet. Run `/sheet new` again and pick one in the `system` option: { $games }.
no-sheet-here = You have no sheet at this table. If this channel is part of a game in another, its GM can join them with `/table link`. If it is a different game, `/sheet use` takes your sheet out of that one, and `/sheet new` makes another.
no-sheet-gm = Say which character you act for with the `character` option.
no-sheet-of-game = You have no { $game } sheet at this table. Make one with `/sheet new` or, as the GM, use the `character` option.
sheet-gone = That character is no longer at this table.
sheet-unknown = There is no character called "{ $typed }".
sheet-namesakes = Several characters are called "{ $name }". Pick one from the list that appears as you type.
sheet-elsewhere = { $name } is not at this table. `/sheet use` brings the sheet, and takes it from where it is; to play one game in several channels, use `/table link`.
sheet-which = Which one? Name it with the `character` option: { $options }.
sheet-not-own = You have no sheet called "{ $typed }" in this server.
sheet-in-use = Active sheet: { $name }
sheet-moved = Leaves the table of { $channel } and comes to this one.
    .in-fight = **{ $name }** is at the table of { $channel }, where there is a fight, and would leave it. If this channel is part of the same game, its GM can join them with `/table link`.
    .anyway = Bring the sheet anyway
sheet-created = 📜 { $name } joins the table
sheet-list = Your sheets in this server
sheet-active = ⭐ active here
sheet-draft = ✏️ { $game } draft: carry on with `/sheet new`.
sheet-delete-ask = Delete the sheet of **{ $name }**? You can restore it for { $days } days.
sheet-delete-yes = Delete
sheet-deleted = 🗑️ Sheet deleted: { $name }
    .undo = `/sheet restore` brings it back for { $days } days.
sheet-too-big = The sheet of { $name } would exceed { $kb } KB, and could no longer be exported and imported. Remove a note or some long text first.
too-many-sheets = You have { $most } sheets in this server, which is the limit. Export and delete one.
table-full = This table already has { $most } sheets, the most it takes. `/table remove` makes room without deleting any.
    .own = You already have { $most } sheets at this table, the most where others play too. Take one off with `/table remove`.
table-plays-other = ℹ️ This table plays { $game }. To change its game: `/table setup`.

## The wizard

wizard-step = { $game } · Step { $step } of { $steps }
    .uncounted = { $game } · Step { $step }
wizard-resumed = You carry on where you left off, with the same dice.
wizard-review = A last look
    .about = When you finish, the sheet is posted for the table.
wizard-name = The character's name
wizard-name-and-finish = Name and finish
wizard-rename = Finish with another name
wizard-finish = Finish
wizard-done = ✅ The sheet of **{ $name }** is ready.

## Editing

field-name = Name
field-portrait = Portrait
    .aka = picture, image, portrait URL
field-description = Description
field-unknown = The sheet has no field "{ $typed }".
field-derived = { $label } is worked out from other values: change those.
field-number = { $label } needs a value such as `7`, `+2`, `-1` or `-1d6`, with no decimals or thousands mark; you typed "{ $typed }".
field-brackets = "{ $typed }" can be read in two ways. To take it all away, type -({ $rest }).
field-range = { $label } runs from { $low } to { $high }: it is { $now } and would become { $n }.
field-stops = { $label } stops at its limit: { $n }.
field-edited = ✏️ { $label }
field-same = It stays as it was.
picture-ephemeral = Discord deletes that picture after a time, because it was uploaded with a command or is in a message that only you can see. Post it in an ordinary message, and use that copy's link.
portrait-bad = The portrait must be an image's address (`https://…`, up to { $most } characters), `upload` to choose one from your computer or phone, or `-` to remove it.

## Notes and items

counters = Counters
counter-removed = The counter { $name } was removed.
counter-unknown = The sheet has no counter “{ $typed }”.
counter-short = It costs { $n } { $counter }, and { $name } has { $has }.
counter-full = A sheet holds up to { $most } counters. To remove one, give `/sheet counter` the value `-`.
counter-bad-name = A roll would not read “{ $typed }” as a name. Start it with a word, such as Fury.
counter-taken = The sheet already has { $label }. Give the counter another name.
sheet-notes = Notes
    .owner = 🔒 Secret notes: player and GM
    .gm = 🔒 Secret notes: GM only
notes-none = There are no notes. Add one with `/sheet note text:…`.
note-added = 📝 Note added
note-removed = 📝 Note removed
note-unknown = There is no note number { $n }: there are { $count } in all.
too-many-notes = There are already { $most } notes, which is the limit. Take one out with the `remove` option.
item-not-carried = They carry nothing called "{ $typed }".
item-fewer = They carry only { $n } of "{ $name }".
too-many-items = A sheet takes { $most } different items. Remove one first.

## Export and import

export-title = Sheet exported
    .about = The `.json` comes back with `/sheet import` on any server; the `.md` is plain text to read.
import-done = 📜 Sheet imported: { $name }
import-too-big = The file is { $kb } KB, and a sheet is { $most } KB at most.
import-not-json = The file is not valid JSON (line { $line }, column { $column }). Upload the `.json` that `/sheet export` gives.
import-not-utf8 = The file is not UTF-8 text. Save it with that encoding and upload it again.
import-not-sheet = The file is not a Cubilete sheet: the field "{ $field }" is missing or wrong. Upload the `.json` that `/sheet export` gives.
import-game = Field "game": this bot does not have the game { $game }. It has: { $games }.
import-newer = Field "version": the sheet is version { $version }, and this bot reads up to { $most }. Ask for it to be updated.
import-fault = It cannot be imported. { $fault }
import-namesake = ℹ️ You had another sheet called { $name }, which is still there. Rename one with `/sheet edit`, or delete it.
