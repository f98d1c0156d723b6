yes = yes
    .aka = y, true
no = no
    .aka = false
accept = Accept
decline = Decline
cancel = Cancel
cancelled = Cancelled: nothing changed.
back = ◀ Back
next = Next ▶
choose = Choose…
done = Done.
page = Page { $page } of { $pages }
decimal = { $whole }.{ $part }
percent = { $n } %
percent-under = <{ $n } %
percent-over = >{ $n } %
success = ✅ Success
failed = ❌ Failure
modifier = modifier

## Refusals that any command can give

name-ambiguous = "{ $typed }" could be { $options }. Type the whole name.
name-near = Did you mean { $options }?
name-options = You can choose from: { $options }.
form-empty = "{ $label }" needs filling in.
form-range = From { $low } to { $high }. For example: { $example }
form-example = For example: { $example }
form-reopen = Correct it
    .gone = That form is no longer kept. Open it again, and copy in what you had typed.
form-returned = What you had typed
form-outdated = That form has changed since you opened it, so I have not saved it. Open it again.
form-too-late = I could not open the form in time. Try again.
too-long = "{ $label }" takes up to { $most } characters, and you typed { $length }.
number-range = "{ $label }" must be a whole number from { $low } to { $high }; you typed "{ $typed }".
only-gm = That is for the GM, { $gm }.
only-players = That is for this table's players. Make a character with `/sheet new`, or bring one with `/sheet use`.
not-yours = That is up to { $owner }. Only the GM can do it for them.
gm-stands-in = 🎩 The GM acts for { $owner }.
click-personal = That button is someone else's.
click-stale = That button has been used, or is out of date: nothing changed. `/table status` shows what is pending.
click-gone = That is settled, or no longer at this table. `/table status` shows what is still pending.
show-current = Show it as it is now
show-decision = Show the decision
already-done = That action was done already and is not repeated. It is in `/history`.
reply-lost = Discord did not take my reply. What you did is saved: see `/history` and `/table status`.
failure = Sorry, something went wrong and nothing was changed. Reference for the bot's host: `{ $reference }`.
    .full = The bot's disk is full, so nothing was changed. Tell its host (reference `{ $reference }`).
    .locked = Another program has locked the database, so nothing was changed. Try again in a moment (reference `{ $reference }`).
    .damaged = The database is damaged and nothing was changed. The bot's host should run `cubilete doctor` (reference `{ $reference }`).
    .unwritable = I cannot write to the disk (it may be full), so nothing was changed. Tell the bot's host (reference `{ $reference }`).

## Why a value is not valid, by the kind of pydantic error

invalid-change = That cannot be done, and nothing changed. { $fault }
invalid-field = Field "{ $field }": { $cause }.
invalid-other = it has a type of value that this field does not take
invalid-twice = it appears twice
invalid-missing = it is missing
invalid-extra-forbidden = this sheet has no such field
invalid-int-type = it must be a whole number, with no quotes
invalid-bool-type = it must be true or false
invalid-string-type = it must be text in quotes
invalid-list-type = it must be a list
invalid-greater-than-equal = it cannot be below { $ge }
invalid-greater-than = it must be above { $gt }
invalid-less-than-equal = it cannot be above { $le }
invalid-string-too-long = it takes up to { $max_length } characters
invalid-string-too-short = it cannot be empty
invalid-string-pattern-mismatch = it is blank, or has line breaks or other characters that this field does not take
invalid-key = it is not a name that I know. Check it or, if it is a key, use up to 40 plain lower-case letters, digits or `_`
invalid-address = it must be a picture's address, such as `https://example.org/map.png`
invalid-too-long = it takes up to { $max_length } entries
invalid-too-short = it needs at least { $min_length } entries
invalid-literal-error = it must be one of these: { $expected }
invalid-enum = it must be one of these: { $expected }

## Decisions

decision-for = ⏳ { $user } decides.
decision-for-anyone = ⏳ Anyone at the table decides.
effect-title = A change to your sheet
effect-declined = Declined: { $effect }
