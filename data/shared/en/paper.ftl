## Stat blocks

block-unused = “{ $text }” was not used as a figure
block-left-out = the section “{ $text }” has no figures, and is not imported
block-no-attack = I find no attack, so it will deal no damage
block-tag-in-name = “{ $tag }” is kept in the name. If it is a tag, write it on the line below
block-edit = Edit before importing…
block-section = Stats
    .aka = statistics, stat block, characteristics, attributes, profile, combat, attacks, weapons, skills, abilities, powers, special powers, description, tactics, moves, custom moves, custom move, monster moves, resources

## A character written as text

paper = Written sheet
    .box = Paste the sheet here
    .hint = The name, the figures and titled lists. For example: Irene, Body 7, Mind 8. Gear: lantern, rope
    .preview = 📥 Import { $name }?
    .no-doubts = Above is the sheet as I understood it. It has not been saved yet.
    .correct = Correct the text
    .no-figures = I cannot find a character's figures. Write each with its name: `Dexterity 7, Perception 5, Wits 4, Wisdom 6` in Aquelarre, `Body 7, Mind 8` in Sketchthulhu, or Dungeon World's six scores, such as `STR 16` (and not its modifier, `STR +2`).
    .too-long = A written sheet has at most { $most } characters and { $lines } lines. Leave only one character, without the rules.
    .too-many = The sheet's lists hold more than { $most } things.
    .second-sheet = the figures of another character or of a follower start here, and I read no further
    .modifier = { $typed } is a modifier; write the score
    .differs = it says { $typed }, but by the rules it is { $n }
    .missing = it is missing, and I put { $n }
    .assumed = { $label }: it is missing, and I put { $value }
    .cut = only { $most } characters fit
    .no-weapon = I do not know this weapon, so it is a plain item; give it its figures with `/sheet item edit`
paper-weapons = Weapons
    .aka = weapon, weapons and armor, weapons and armour, weapons and protection, arms and armor, arms and armour
paper-gear = Gear
    .aka = equipment, inventory, items, belongings, possessions, backpack, purse
paper-notes = Notes
    .aka = background, backstory
