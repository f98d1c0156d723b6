play-cmd-player = player
    .about = Play as someone else; with no name, list the players
play-cmd-channel = channel
    .about = Move to another table; with no name, list the tables
play-cmd-language = language
    .about = Change your language and this table's
play-cmd-buttons = buttons
    .about = Number the buttons of the latest messages
play-cmd-keys = keys
    .about = How to play in the terminal
play-cmd-cancel = cancel
    .about = Close a form and change nothing
play-cmd-quit = quit
    .about = Leave; everything is already saved
play-opt-name = name
    .about = A known one or a new one
play-opt-language = language
    .about = Spanish or English

play-first-player = you
play-first-table = main
play-welcome = 🎲 **Cubilete** · `/` commands · a number presses its button · `?` help · `/quit`
play-start = Make a character with `/sheet new`, or try `/roll 2d6+1`. Everything is saved as you go.
play-resume = This is where you left off. `/history` shows what happened last.
play-keys-hint = In the terminal, `?` explains buttons, forms and switching player.
play-keys =
        {"*"}*How to play in the terminal**
        `/roll 2d6+1        ` A command, with any `option:value`. Tab completes
        `2                  ` Presses button [2]. Its label works too
        `2 5 6              ` Picks several entries of a menu
        `/buttons           ` Or an empty line: the buttons of earlier messages
        `/player Ana        ` Play as someone else, with their own sheets
        `/channel other     ` Move to another table
        `/language es       ` Change your language and the table's
        `/help              ` The commands, and each game's rules
        `/quit              ` Or Ctrl-D. Everything is already saved
play-seated = You play as **{ $player }** at table **{ $table }**.
play-known-player = Players: { $names }. Switch with `/player name`.
play-known-table = Tables: { $names }. Switch with `/channel name`.
play-language = Now in English.
play-private = 🔒 Private · { $player }
play-several = ({ $fewest } to { $most } numbers, with spaces between)
play-none = None
play-form = Enter keeps what is [in brackets], `-` empties it and `/cancel` closes.
play-saved = 💾 Saved as { $path }

play-not-saved = I could not save the file in this folder: { $cause }
play-bad-name = A name has 1 to { $most } characters.
play-unknown = “{ $typed }” is neither a button nor a command. Commands start with `/`; `?` gives help.
play-ambiguous = “{ $typed }” could be { $options }. Type its number or its whole label.
play-no-number = The numbers go from 1 to { $most }. `/buttons` shows them.
play-no-buttons = No buttons are numbered now. `/table status` shows what is pending.
play-one-control = Pick one button, or several entries of the same menu.
play-how-many = “{ $menu }” takes { $fewest } to { $most }.
play-same-numbers = ↑ The numbers above still work; Enter shows them again.
