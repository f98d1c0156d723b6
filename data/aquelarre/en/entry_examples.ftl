## The examples in the library's forms: a name for each kind of entry, and its fields

example-aquelarre-block = Mastiff / Dexterity 5 / Endurance 6
example-aquelarre-foe = Mastiff
    .text = It guards the mill's door.
    .destreza = 5
    .resistencia = 12
example-aquelarre-item = Balm
    .text = It smells of rosemary.
    .price = 12
    .heals = 1d6
    .bolts = 15
    .when = At night
