entry-table = Table
    .aka = random table
    .rows = Rows, one to a line
    .rows-aka = rows
    .dice = Dice
    .unreadable = write some dice, such as 1d20 or 2d6
    .near = If you meant a table, type its whole name: { $names }.
    .gap = { $dice } can roll { $roll }, and no row has that result. If those numbers are amounts, number the rows: “1: 10 coins”
    .clash = row { $faces } overlaps another, or cannot be rolled with { $dice }
    .count = { $n ->
        [one] 1 row
       *[other] { $n } rows
    }
    .too-many = A table can be rolled from 1 to { $most } times at once.
    .modifier = “{ $typed }” is not a modifier. After a table's name, write one such as `+2` or `-1d4`.
    .too-hard = The dice of { $name } are too many to work out the chance of each row.
    .stopped = Some rolls inside the rows were not made: tables nest { $depth } deep, for { $most } rolls and one message at most.
    .drawn = it had come up, so: { $faces }
    .reshuffled = Every row had come up, so they all go back.
    .left = { $n ->
        [one] 1 row has not come up yet.
       *[other] { $n } rows have not come up yet.
    }
    .hidden-macro = Others can read that macro, and { $name } is hidden. Reveal it first, or keep the macro for yourself with `scope`.
table-doubt = Doubts about a table
    .title = I took “{ $typed }” for its title. If it is a row, write a title above it
    .untitled = it has no title, so it is named after its first row. Write a title above the rows, ending in a colon
    .joined = “{ $typed }” has no roll or bullet, so I joined it to the row above
    .unused = “{ $typed }” looks like a row, but fits no table, so it is kept as text
    .repeated = “{ $typed }” is left out, since the rows above have its rolls
    .overlap = two rows have the same roll, so this one now starts at { $roll }
    .gap = no row had { $roll }, so this one now starts there
    .dice = its rows fit no dice that it names, so it is rolled with { $dice }
    .beyond = it has rows that { $dice } reaches only with a modifier
    .highest = I took each number for the highest roll of its row
    .weights = I took the numbers for weights: a row with 3 comes up three times as often as one with 1
    .not-weights = I took the numbers for rolls. If they are weights, write “Weight” above their column
    .amounts = I took the numbers for amounts, so all rows are as likely. If they are rolls, write ranges such as “1-3”
    .description = "{ $typed }" looks like a description and not a title, so check the table's name
    .steps = it names no die, and may be a list of steps and not a table. If they are steps, delete it from the file
    .skipped = it names no dice and does not look like a table to roll on, so it is left out
    .several = write one table here, with no headings
