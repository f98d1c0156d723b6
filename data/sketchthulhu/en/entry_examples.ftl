## The examples in the library's forms: a name for each kind of entry, and its fields

example-sketchthulhu-block = Cultist / Body 7 / Mind 5 / Weapon: knife
example-sketchthulhu-foe = Cultist
    .text = He smells of low tide.
    .cuerpo = 7
    .mente = 5
    .vida = 9
    .spells = Voice of the tide
example-sketchthulhu-weapon = Harpoon
    .text = Its point is rusty.
    .price = 12
example-sketchthulhu-horror = The drowned man
    .text = His lips still move.
    .modifier = -2
    .minimum = 1
example-sketchthulhu-book = The pilot's diary
    .text = Its last pages are missing.
    .language = Latin
    .time = 3 days
    .spells = Voice of the tide
example-sketchthulhu-spell = Voice of the tide
    .text = The victim walks towards the sea.
example-sketchthulhu-item = First-aid kit
    .text = Bandages, iodine and scissors.
    .price = 12
    .heals = 1d6
    .when = At night
