## The GM's screen

dw-gm = 🎭 GM's move
    .moves = The GM's moves
    .then = Tell it without naming it, and ask what they do.
    .more = More lists…
    .principles = Principles
    .agenda = Agenda
    .dungeon = Dungeon moves
    .danger = Dangers, with their impulses and moves
    .fronts = Your fronts are written with `/library add` and read with `/library show`.
    .npc = Make up an NPC
    .another-npc = Another NPC
    .other-game = This table does not play Dungeon World. `/table setup` sets its game.
    .fate-modifier = I cannot add “{ $typed }”. With no sheet, this roll takes one number: `+1`.
dw-usual-attack = 👹 GM: a monster deals its damage…
dw-build = Build a monster
    .fight = Into the fight
    .keep = Keep in the library
    .again = Change the answers
    .attack = What does it attack with?
    .attack-example = For example: Claws
    .instinct = Instinct: what does it want?
    .instinct-hint = For example: To guard its nest
    .moves = Moves, one on each line
    .moves-hint = For example: Drag someone under the water
    .qualities = Special qualities, one on each line
    .qualities-hint = For example: Sees in the dark
    .too-many = “{ $label }” takes { $most } lines at most.
    .taken = You already have a monster called { $name }. Give it another name, or take that one out with `/library remove`.
    .kept = Kept in this table's library. `/combat add` finds it by name.
dw-treasure = Treasure
    .of = Roll the treasure of…
    .no-die = { $name } has no damage die. Give one in its place: `/dw treasure d8`.
    .unknown = No monster is called “{ $typed }”. Its damage die will do too: `d8`.

## Fronts

entry-dungeon_world-front = Front
    .stakes = Stakes
    .cast = Cast
dw-front = Front
    .tick = Tick or untick a portent…
    .dangers = Dangers…
    .add = Add: { $name }
    .edit = Edit: { $name }
    .remove = Remove: { $name }
    .name-hint = For example: The cult of the well
    .type = Type
    .impulse = Impulse, if not that of its type
    .impulse-hint = For example: To seize the valley
    .portents = Grim portents, one on each line
    .portents-hint = For example: The miller goes missing
    .doom = Impending doom
    .doom-comes = ⚠️ Its doom comes to pass
    .too-many-portents = A danger has { $most } portents at most, and you wrote { $n }.

## Commands

cmd-dw-gm = gm
    .about = The GM's screen: their moves, the monsters, a random NPC and building a monster
cmd-dw-treasure = treasure
    .about = Rolls a monster's treasure; only you see it
opt-dw-treasure-monster = monster
    .about = Its name, or its damage die
opt-dw-treasure-hoarder = hoarder
    .about = The better of two dice, though it lacks that tag
opt-dw-treasure-far = far
    .about = It is far from home, and carries food
opt-dw-treasure-lord = lord
    .about = It rules others: +1d4
opt-dw-treasure-ancient = ancient
    .about = It is old and renowned: +1d4
