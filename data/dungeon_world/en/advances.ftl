dw-handling = Poison
    .dangerous = It is dangerous for { $name }: one slip, and the GM may have them suffer it.
    .touch = On your weapon, it works by touch.
dw-advance = Advanced move for level { $level }
    .menu = Pick the move
    .by-hand = ✏️ Write another by hand
    .more = { $n ->
        [one] One more is still to be picked.
       *[other] { $n } more are still to be picked.
    }
    .button = 📖 Pick an advance: { $name }
    .none = { $name } has no advance left to pick.
    .done = Advance
    .which-class = Of which class?
    .from = { $of }, from level { $level }.
    .requires = Requires { $move }.
    .replaces = Replaces { $move }.
    .not-due = { $name } has no advance that allows it now.
    .grant = 🎁 The GM grants it
dw-swap = 📖 Swap for { $move }
    .title = 📖 Use the book's
    .about = These written moves are in the book. The book's act on the sheet by themselves.
    .done = { $move } is now the book's
    .by-hand = If you had added its armor or damage by hand, take them off with `/sheet edit`.
dw-offer = Three moves
    .draw = 🎲 Draw them at random
    .pick = 📖 Pick them from the lists
    .repeated = Pick three different moves.
dw-negate = Cancel the damage
    .animal-hurt = hurt: no ferocity until it rests
