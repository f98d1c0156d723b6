cmd-privacy = privacy
    .about = Download or erase what the bot keeps about you
cmd-privacy-export = export
    .about = Download your data from every server
cmd-privacy-forget = forget
    .about = Erase your data in every server, once you confirm
cmd-privacy-wipe = wipe
    .about = Erase all of this server's data, once you confirm; administrators only

privacy-export = Your data
    .ask = I will send a file, for your eyes only, with your sheets, drafts, macros, library and history from **every server** and DM. It leaves out the results of unrevealed secret rolls and the contents of waiting questions.
    .yes = Send my data
    .part = File { $part } of { $n }.
    .done = Download it now: this message is not kept. README.txt says what is in it.
privacy-readme =
        What Cubilete keeps about Discord user { $user }.
        sheets/: each sheet, ready for /sheet import.
        documents.json: your sheets (with deleted ones, and the copies kept by tables that they left), drafts, macros, library and seats. Secret rolls and waiting questions are listed as "withheld", without their contents, which may be the GM's secret.
        pictures/: the uploaded pictures of your sheets and library.
        tables.json: the tables that you opened or run.
        history.json: your actions, and what others did to your sheets in the table's sight. Your private actions read as you saw them. Dice totals are only of those that the table saw.
        earlier.json: the earlier versions that are kept for /undo.
        A long list goes on in name-2.json, and in further zip files if need be.
privacy-forget = Erase all your data?
    .ask =
        This erases your sheets (**{ $n }**), drafts, macros, library, rolls and history in **every server** and DM, and takes your name and your characters' out of other people's history. A table that you run is left with no GM.
        {"*"}*It cannot be undone.** `/privacy export` gives you a copy first.
    .kept = Other people's work stays: what their sheets say about your characters, and the library entries that someone else wrote with you. If a moderator or a GM removed you from a table, I keep your Discord id there, only so that the removal holds.
    .yes = Erase my data
    .done = Your data has been erased
privacy-wipe = Erase all of this server's data?
    .ask =
        This erases **everyone's** data in this server. Tables: **{ $tables }**. Sheets: **{ $sheets }**. Recorded actions: **{ $events }**. Fights, drafts and macros go too.
        {"*"}*It cannot be undone.** Each player can first keep their own with `/privacy export`.
    .yes = Wipe the server
    .done = This server's data has been erased
    .who = Only a server's administrator can wipe it, from within that server. To erase your own data, use `/privacy forget`.
privacy-unfinished = The erasure has begun, but the database failed before it ended. I will finish it when the bot next starts, so tell whoever hosts it.
privacy-remains = Messages already posted stay on Discord. The host's backups keep the data until they expire; the host's privacy policy says when.
privacy-someone = someone
privacy-erased = Erased at a player's request
