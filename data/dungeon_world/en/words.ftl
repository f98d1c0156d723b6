dw-with-advantage = with advantage
dw-with-disadvantage = with disadvantage
dw-damage-dice = Added damage dice
dw-modifier-one-die = A modifier is a number or one added die, from d4 to d12. For other dice, type them in the roll: `Hack and Slash -1d4`.
dw-a-tag = Tag
