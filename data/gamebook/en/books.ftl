gamebook-report = A book for { $game }. Sections: { $sections } · chapters: { $chapters } · choices: { $choices } · checks: { $checks } · fights: { $fights } · foes: { $foes } · gains and losses: { $changes } · endings: { $endings }
    .faults = { $n ->
            [0] No faults.
            [one] ⚠️ It has one fault, but can be played:
           *[other] ⚠️ It has { $n } faults, but can be played:
        }
    .no-game = other rules, or none
    .played = { $n ->
            [0] Simulated readers reached every section that has a path to it.
           *[other] No simulated reader reached { $sections } ({ $n } in all). Check the requirements of the paths that lead there.
        }
    .in-file = The attached gamebook.txt lists them all.
    .script = The attached gamebook.md is the book as I understood it. Correct its lines that start with `@`, and load it again.
gamebook-fault = Line { $line }: { $cause }
    .broken = it leads to section { $what }, which does not exist.
    .repeated = the number { $what } is repeated; the first section with it counts.
    .unreachable = no path reaches section { $what }.
    .dead-end = section { $what } has no way out, and is not an ending.
    .stranded = a reader can reach section { $what } and find every way out closed. Add one that needs nothing.
    .trap = from section { $what } on, every path goes round in circles and none ends.
    .doubt = { $what } may be a link. The reader gets it as a button with a question mark.
    .appendix = what follows looks like appendices, and is left out. If it belongs to section { $what }, reword the title on that line, and start it with no #.
    .preface = the preface is too long, so only its last { $what } characters are kept.
    .figure = “{ $what }” looks like a figure of the sheet, but is none that a book can change. If it is an item, write it with no number.
    .item = no section gives the item “{ $what }”.
    .counter = no section sets or raises the counter “{ $what }”.
    .crowded = section { $what } has too many choices; the last are left out.
    .directive = I cannot read “{ $what }”.
    .ephemeral = Discord deletes that picture after a time. Post it in an ordinary message, and use that copy's link.
    .need = I cannot read the requirement “{ $what }”.
    .check = I know no check called “{ $what }”.
    .keyword = no section gives the keyword “{ $what }”.
    .foes = the foes of section { $what } are too many, their number is unclear, or their figures are out of bounds.
    .no-game = “{ $what }” needs a game's rules. Name the game with `@game`, or use a `@counter`.
    .no-foes = section { $what } has a fight's outcomes, but no foe.
gamebook-no-sections = I find no sections. Each starts with its number on a line of its own: `12`, `## 12` or `II 51`.
gamebook-format = That is a story in { $tool }, which I cannot read. I read books with numbered sections, as text, Markdown, PDF, DOCX or HTML.
gamebook-too-big = A book can take { $mb } MB at most. Split it into volumes.
    .sections = It has { $n } sections, and the most is { $most }. Split it into volumes.
    .section = The text that starts at line { $line } is over { $most } characters. Split it into several sections.
    .books = You already have { $most } books in this server. Remove one with `/gamebook remove`.
gamebook-overtaken = That book did not finish loading. Load it again with `/gamebook load`.
gamebook-replace = You already have a book called “{ $title }”. Replace it with this file? It cannot be undone, and anyone reading it will go on with the new one. To have both, change the title on the file's first line and load it again.
    .yes = Replace the book
    .no = Keep the earlier one
    .done = The book is replaced.
    .kept = “{ $title }” stays as it was.
gamebook-remove = Delete “{ $title }”? It cannot be undone. Anyone reading it can go on if you load it again.
    .yes = Delete the book
    .done = “{ $title }” is deleted.
    .not-yours = Only whoever loaded a book can delete it.
gamebook-cli = Check or convert a gamebook
    .check = Says what it understands of the book, and each fault with its line
    .convert = Writes the book with a directive for all that it inferred, to correct and load again
    .output = Where to write it. With no path, it is printed
    .converted = Book written to { $path }.
    .book = A .txt, .md, .pdf, .docx or .html file
    .map = Where to write the map of the sections: .mmd for Mermaid, .dot for Graphviz
    .drawn = Map written to { $path }.
    .same-file = That would overwrite the book. Give it another name.
    .file = Cannot use { $path }: { $detail }
    .refused = { $path }: { $cause }
